"""Marking a whole class's answers, as a spreadsheet hands them back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from .._data.columns import is_missing
from .._questions.feedback import Feedback
from .._questions.kinds import DrawnQuestion, NumberQuestion
from .._text.typed import tidy
from .key import facts
from .roster import FORMULA, Assignment

# Below this many readable answers to a problem, a weak class looks like a mismatched one.
ENOUGH_ANSWERS = 20
ONE_NUMBER = re.compile(r"(\D*?)(?=[.,]?\d)(\d*)(?:[.,](\d+))?(\D*)")
# What a spreadsheet makes of the fraction 7/8: 7/8/2026, 2026-07-08, or the day's number, 46211.
DATE = re.compile(r"\d{1,4}([-/.]) ?\d\d?\1 ?\d{1,4}\.?([ t]\d+:.*)?|[1-7]\d{4}(\.0+)?")


class Marked(NamedTuple):
    """One student's answer to one problem. The fields are the columns that `mark` returns."""

    student: str
    problem: int
    correct: bool
    readable: bool
    message: str
    submitted: bool
    given: str
    expected: str
    mistake: str | None


def mark_class(assignments: Iterable[Assignment], answers: dict[str, list[Any]]) -> list[Marked]:
    rows = []
    for student, questions in assignments:
        for index, question in enumerate(questions):
            answer = answers[student][index] if student in answers else None
            verdict = _mark(question, answer)
            given = "" if is_missing(answer) else _as_cell(str(answer))
            outcome = verdict.correct, verdict.readable, verdict.message, student in answers
            details = given, facts(question)[-1], verdict.mistake and _as_cell(verdict.mistake)
            rows.append(Marked(student, index + 1, *outcome, *details))
    return rows


def _as_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    return text if re.fullmatch(r"[+-][\d.]+%?", text) else FORMULA.sub("'", text)


def _mark(question: DrawnQuestion, answer: object) -> Feedback:
    say, text = question.wording.say, tidy(str(answer))
    verdict = None if is_missing(answer) else question.check(answer)
    if verdict is None or (text == "-" and not verdict.readable):  # Moodle writes - for a blank
        return Feedback(False, say("homework.no_answer"), readable=False)
    if not isinstance(question, NumberQuestion):  # an option may be a number too
        readings = verdict, *map(question.check, _respellings(text))
        return next((each for each in readings if each.readable), verdict)
    if verdict.correct:
        return verdict
    if DATE.fullmatch(text):
        return Feedback(False, say("homework.date"), readable=False)
    verdicts = verdict, *map(question.check, _respellings(text))
    return min(verdicts, key=lambda each: (not each.correct, each.mistake in ("other", None)))


def _respellings(text: str) -> Iterator[str]:
    """What may have been typed, since a spreadsheet turns 71.3% into 71.30%, and 0.60 into 0.6."""
    if not (match := ONE_NUMBER.fullmatch(text)):
        return
    before, whole, decimals, after = match.groups("")
    if len((whole + decimals).lstrip("0")) == 1:
        yield f"{before}{whole}.{decimals}0{after}"
    while decimals.endswith("0"):
        decimals = decimals[:-1]
        yield before + f"{whole or 0}.{decimals}".removesuffix(".") + after


def refuse_strays(rows: list[Marked], questions: list[DrawnQuestion]) -> None:
    """A class that answers our questions is often right, or shares a mistake. Chance is neither."""
    for number, question in enumerate(questions, 1):
        read = [row for row in rows if row.problem == number and row.readable]
        outcomes = Counter(row.mistake for row in read if row.mistake != "other")  # None is right
        commonest = max(outcomes.values(), default=0)
        is_telling = isinstance(question, NumberQuestion) and len(read) >= ENOUGH_ANSWERS
        if is_telling and commonest < max(len(read) / 10, 3):
            raise ValueError(
                f"The answers to problem {number} seem to belong to other questions: of "
                f"{len(read)}, {outcomes[None]} are right, and no usual mistake is common. Check "
                "that they are this homework's, that the columns are in the problems' order, and "
                "that each row has its own ID. To mark them anyway, pass force=True."
            )
