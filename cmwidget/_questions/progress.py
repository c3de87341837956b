"""The rules of practice: which question comes next, and when the learner is done.

`Progress` has a twin in scripts/questions/practice.js.
"""

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from numbers import Integral
from typing import Any

from .._text.settings import Wording
from .draws import identity
from .feedback import Feedback
from .kinds import ChoiceQuestion, DrawnQuestion
from .mistakes import mistake_labels
from .problems import CheckedProblem, Problem, draw_question

MOST_IN_A_ROW = 20
USED_UP = 200  # after so many repeats in a row, a problem is taken to have no new question


def as_in_a_row(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"in_a_row must be a whole number, such as 3, not {value!r}.")
    if not 1 <= int(value) <= MOST_IN_A_ROW:
        raise ValueError(f"in_a_row is {value}. Give from 1 to {MOST_IN_A_ROW}.")
    return int(value)


def practice_seed(seed: object) -> str:
    """It holds no space, and a homework's always does, so practice never deals out homework."""
    given = secrets.token_hex() if seed is None else identity(seed)
    return hashlib.sha256(given.encode()).hexdigest()


class Series:
    """One problem's questions. None comes twice until all have come."""

    def __init__(self, problem: CheckedProblem, seed: str, wording: Wording, topic: str | None):
        self._draws = (draw_question(problem, f"{seed}|{n}", wording, topic) for n in count())
        self._found: dict[object, DrawnQuestion] = {}
        self._repeats = 0

    def first(self, many: int) -> list[DrawnQuestion]:
        """Or all of them, if there are fewer."""
        while len(self._found) < many and self._repeats < USED_UP:
            question = next(self._draws)
            facts = question.text, *question.matrices.values()  # shuffled options are nothing new
            self._repeats = self._repeats + 1 if facts in self._found else 0
            self._found.setdefault(facts, question)
        return list(self._found.values())[:many]

    def __getitem__(self, number: int) -> DrawnQuestion:
        questions = self.first(number + 1)
        return questions[number % len(questions)]


def take_turns(series: list[Series], many: int) -> Iterator[tuple[int, DrawnQuestion]]:
    """So many different questions in all, each with the index of its problem."""
    turns = (
        (problem, question)
        for number in range(many)
        for problem, each in enumerate(series)
        for question in each.first(number + 1)[number:]
    )
    return islice(turns, many)


class Progress:
    """Problems are known by their index, and each problem's questions by their number."""

    def __init__(self, problems: list[CheckedProblem], in_a_row: int) -> None:
        self.problems = [each for at, each in enumerate(problems) if each not in problems[:at]]
        self.in_a_row = in_a_row
        self._is_choice = [isinstance(each, ChoiceQuestion) for each in self.problems]
        self.needed = [1 if is_choice else in_a_row for is_choice in self._is_choice]
        self.numbers = [-1] * len(self.problems)  # of each problem's latest question
        self.tries: list[tuple[int, Feedback]] = []
        self.move_to(0)

    def move_to(self, problem: int, number: int | None = None) -> None:
        self.problem = problem
        self.numbers[problem] = self.numbers[problem] + 1 if number is None else number
        self.was_right: bool | None = None  # the first try at this question, once there is one

    def record(self, feedback: Feedback, had_help: bool) -> None:
        """An answer that could not be read is no try, and one that follows a hint is no test."""
        if self.was_right is None and feedback.readable and not had_help:
            self.was_right = feedback.correct
            self.tries.append((self.problem, feedback))

    def run(self, problem: int) -> int:
        """Right answers in a row. A problem that is finished stays so."""
        run = 0
        for tried, feedback in self.tries:
            if tried == problem and run < self.needed[problem]:
                run = run + 1 if feedback.correct else 0
        return run

    @property
    def done(self) -> bool:
        return all(self.run(problem) == needed for problem, needed in enumerate(self.needed))

    def next_problem(self) -> int:
        if self.was_right is False:
            return self.problem
        size = len(self.problems)
        turns = [(self.problem + step) % size for step in range(1, size + 1)]
        return next((each for each in turns if self.run(each) < self.needed[each]), turns[0])

    def _name(self, index: int, wording: Wording) -> str:
        problem = self.problems[index]
        if isinstance(problem, str):
            return wording.say(f"practice.kind.{problem}")
        if isinstance(problem, Problem) and problem == Problem(problem.metric):
            return wording.say(f"{problem.metric}.name")
        return wording.say("practice.own", number=index + 1)  # its metric may be the puzzle

    def lines(self, wording: Wording) -> list[str]:
        lines = []
        for problem, needed in enumerate(self.needed):
            run, name = self.run(problem), self._name(problem, wording)
            key = "practice.finished" if run == needed else "practice.line"
            lines.append(wording.say(key, name=name, run=run, needed=needed))
        return lines

    def summary(self, wording: Wording) -> list[str]:
        if not self.done:
            return []
        labels = mistake_labels(wording)
        made: Counter[str] = Counter()
        for problem, feedback in self.tries:
            if feedback.mistake and self._is_choice[problem]:
                made[wording.say("practice.chose", option=feedback.mistake)] += 1
            elif feedback.mistake and feedback.mistake != "other":  # which has no name to give
                made[labels[feedback.mistake]] += 1
        return [wording.say("practice.done")] + [
            wording.say("practice.repeated", mistake=label, times=times)
            for label, times in made.items()
            if times > 1
        ]

    def spec(self, wording: Wording) -> dict[str, Any]:
        return {
            "problems": [self._name(index, wording) for index in range(len(self.problems))],
            "needed": self.needed,
            "mistakeLabels": mistake_labels(wording),
            "isChoice": self._is_choice,
        }

    def state(self, answer: dict[str, Any]) -> dict[str, Any]:
        return {
            "shown": [self.problem, self.numbers[self.problem], answer],
            "numbers": list(self.numbers),
            "wasRight": self.was_right,
            "tries": [[problem, each.mistake] for problem, each in self.tries],
        }
