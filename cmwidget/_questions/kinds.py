"""The four kinds of question. Each marks an answer; widgets, paper and platforms only show it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from .._maths.cells import Cells
from .._maths.metrics import Metric
from .._text.checks import as_literal
from .._text.explanation import symbols, without_tags
from .._text.settings import Wording
from .choices import LETTERS, grade_choice, lettered
from .feedback import Feedback
from .grading import grade, marking_spec, tells_counts
from .mistakes import mistakes
from .predictions import MOVEMENTS, describe_change, judge, movement
from .tables import grade_table, table_hint

LONGEST_TEXT = 2000


def as_question_text(name: str, value: object) -> str:
    if isinstance(value, str) and not value.strip():
        raise ValueError(f"{name} is blank. Give the text that the learner is to read.")
    return as_literal(name, value, LONGEST_TEXT)


@dataclass(frozen=True)
class NumberQuestion:
    """Work a metric out."""

    metric: Metric
    cells: Cells
    wording: Wording
    own_text: str | None = None  # in place of the stock question, which names the metric
    tags: bool = True
    shows_matrix: bool = True

    @property
    def text(self) -> str:
        return self.own_text or self.wording.say("exercise.question", name=self._name)

    @property
    def hint(self) -> str:
        formula = without_tags(symbols(self.metric))
        return self.wording.say("exercise.hint_text", name=self._name, formula=formula)

    @property
    def matrices(self) -> dict[str, Cells]:
        return {"": self.cells} if self.shows_matrix else {}

    @property
    def truth(self) -> Fraction:
        """The right answer of a question that was drawn, and so has no empty cell."""
        return Fraction(self.metric.formula.compute(self.cells))

    @property
    def _name(self) -> str:
        return self.wording.say(f"{self.metric.key}.name")

    @property
    def _setting(self) -> tuple[Cells, Metric, Wording, bool, bool]:
        """What marking rests on."""
        in_words = bool(self.own_text)
        from_rates = not (self.shows_matrix or tells_counts(self.text, self.cells))
        return self.cells, self.metric, self.wording, in_words, from_rates

    def mistakes(self) -> list[tuple[Fraction, str]]:
        return [(mistake.value, mistake.message) for mistake in mistakes(*self._setting)]

    def marking_spec(self) -> dict[str, object]:
        """What grading.js needs to know about this question, besides `answer_rules`."""
        return marking_spec(*self._setting)

    def check(self, answer: object) -> Feedback:
        return grade(answer, *self._setting)


@dataclass(frozen=True)
class TableQuestion:
    """Fill in a matrix from a story."""

    text: str
    cells: Cells
    wording: Wording
    tags: bool = True

    @property
    def hint(self) -> str:
        return table_hint(self.cells, self.wording)

    def check(self, answer: Cells) -> Feedback:
        return grade_table(answer, self.cells, self.wording)


@dataclass(frozen=True)
class ChoiceQuestion:
    """Choose among options that each have their own reply."""

    text: str
    replies: Mapping[str, str]  # by option, in the order of the letters
    right: str
    wording: Wording
    matrices: Mapping[str, Cells] = field(default_factory=dict)  # a lone one may be named ""
    tags: bool = True
    kind: str = "choice"  # or the stock kind that drew it
    mistake_names: Mapping[str, str] = field(default_factory=dict)  # by option; else its own text

    @property
    def labels(self) -> dict[str, str]:
        """What each button says, under an answer that `check` takes."""
        return lettered(self.replies)

    @property
    def letter(self) -> str:
        """Of the right option."""
        return LETTERS[list(self.replies).index(self.right)]

    def check(self, answer: object) -> Feedback:
        return grade_choice(answer, self.replies, self.right, self.wording, self.mistake_names)


@dataclass(frozen=True)
class PredictionQuestion:
    """Say which way a metric moves between two matrices."""

    metric: Metric
    before: Cells
    after: Cells
    wording: Wording
    own_text: str | None = None  # in place of the stock question, which names the metric
    tags: bool = True

    def __post_init__(self) -> None:
        movement(self.before, self.after, self.metric)  # refuses a metric that is undefined

    @property
    def text(self) -> str:
        say, change = self.wording.say, describe_change(self.before, self.after, self.wording)
        key = "prediction.question" if self.tags else "prediction.untagged"
        return self.own_text or say(key, change=change, name=say(f"{self.metric.key}.name"))

    @property
    def matrices(self) -> dict[str, Cells]:
        say = self.wording.say
        return {say("prediction.before"): self.before, say("prediction.after"): self.after}

    @property
    def labels(self) -> dict[str, str]:
        """What each button says, under an answer that `check` takes."""
        return {way: self.wording.say(f"prediction.{way}") for way in MOVEMENTS}

    @property
    def right(self) -> str:
        return movement(self.before, self.after, self.metric)

    def check(self, answer: object) -> Feedback:
        return judge(str(answer), self.before, self.after, self.metric, self.wording)


DrawnQuestion = NumberQuestion | ChoiceQuestion  # what a problem becomes for one student
Question = DrawnQuestion | TableQuestion | PredictionQuestion
