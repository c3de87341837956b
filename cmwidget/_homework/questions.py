"""One student's questions as plain data, from which every destination is written."""

from fractions import Fraction
from typing import Any, NamedTuple

from .._counts import counts_of
from .._maths.cells import Cells
from .._maths.metrics import Metric
from .._questions.choices import LETTERS, grade_choice
from .._questions.feedback import Feedback
from .._questions.grading import grade
from .._questions.mistakes import Mistake, mistakes
from .._text.settings import Wording
from .._widgets.questions.choice import Choice
from .._widgets.questions.exercise import Exercise


class NumberQuestion(NamedTuple):
    metric: Metric
    cells: Cells
    wording: Wording
    in_words: str | None = None
    tags: bool = True
    from_rates: bool = False

    @property
    def text(self) -> str:
        name = self.wording.say(f"{self.metric.key}.name")
        return self.in_words or self.wording.say("exercise.question", name=name)

    @property
    def matrices(self) -> dict[str, Cells]:
        return {} if self.from_rates else {"": self.cells}

    @property
    def truth(self) -> Fraction:
        return Fraction(self.metric.formula.compute(self.cells))  # no cell is 0, so it is finite

    def mistakes(self) -> list[Mistake]:
        return mistakes(self.cells, self.metric, self.wording, bool(self.in_words), self.from_rates)

    def check(self, answer: object) -> Feedback:
        in_words = bool(self.in_words)
        return grade(answer, self.cells, self.metric, self.wording, in_words, self.from_rates)

    def widget(self) -> Exercise:
        return Exercise(
            counts_of(self.cells),
            self.metric.key,
            question=self.in_words,
            matrix=not self.from_rates,
            **_looks(self),
        )


class ChoiceQuestion(NamedTuple):
    kind: str
    text: str
    wording: Wording
    replies: dict[str, str]  # by option, in the order of the letters
    right: str
    matrices: dict[str, Cells]
    tags: bool = True

    @property
    def letter(self) -> str:
        return LETTERS[list(self.replies).index(self.right)]

    def check(self, answer: object) -> Feedback:
        return grade_choice(answer, self.replies, self.right, self.wording)

    def widget(self) -> Choice:
        counts = {name: counts_of(cells) for name, cells in self.matrices.items()}
        return Choice(self.text, self.replies, self.right, counts=counts, **_looks(self))


Question = NumberQuestion | ChoiceQuestion


class Assignment(NamedTuple):
    student: str
    questions: list[Question]


def _looks(question: Question) -> dict[str, Any]:
    return {"tags": question.tags, **vars(question.wording)}
