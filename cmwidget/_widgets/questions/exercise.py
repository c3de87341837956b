"""Work a metric out from a matrix."""

from html import escape
from typing import Any, Self

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._picture.questions import draw_alone, draw_solved
from ..._picture.sheet import Row
from ..._questions.answers import answer_rules
from ..._questions.feedback import Feedback
from ..._questions.grading import example, grade
from ..._questions.mistakes import mistakes
from ..._questions.tables import describe_by_axes
from ..._questions.variants import random_cells
from ..._text.checks import as_flag, optional
from ..._text.explanation import explain, symbols, without_tags
from ..._text.names import find_metric
from ..._text.readings import describe_counts
from ..._text.settings import Convention
from ..._web.spec import as_pair, base_spec
from ..._web.table import plain_table
from ..live import LivePicture
from ..options import Option
from .question import as_question
from .typed_question import TypedQuestion


class Exercise(TypedQuestion):
    """Show a matrix without its bars, and ask the learner to work a metric out.

    Parameters
    ----------
    counts : Counts
        The matrix to show.
    metric : str
        What to work out, such as "precision" or "LR+".
    question : str, optional
        Literal text in place of the stock question. Nothing then names the metric until the
        learner takes the hint or is right.
    matrix : bool
        False keeps the matrix back until then too, for a question that gives rates instead.
    tags : bool
        False hides the TP, FN, FP and TN tags and their colours until the answer is out.
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> exercise = Exercise(Counts(tp=56, fn=10, fp=6, tn=215), "precision")
    >>> exercise.check("90.3%").correct
    True
    >>> exercise.check("84.8%").message
    'That is recall: you divided by the actual positives.'
    """

    question = Option[str | None, str | None](None, optional(as_question))
    """Literal text in place of the stock question, or None."""
    matrix = Option[bool, bool](True, as_flag)
    """Whether the matrix is shown before the hint."""

    def __init__(
        self,
        counts: Counts,
        metric: str,
        *,
        question: str | None = None,
        matrix: bool = True,
        tags: bool = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        self._cells, self._metric = cells_of(as_counts("counts", counts)), find_metric(metric)
        super().__init__(
            question=question,
            matrix=matrix,
            tags=tags,
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )
        self._start()

    @classmethod
    def random(
        cls,
        seed: float | str,
        metric: str,
        *,
        question: str | None = None,
        matrix: bool = True,
        tags: bool = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> Self:
        """An exercise of its own for each seed or student ID, the same on every machine.

        The usual mistakes miss the right answer on its matrix. The other arguments are
        those of `Exercise`.
        """
        return cls(
            counts_of(random_cells(seed, find_metric(metric))),
            metric,
            question=question,
            matrix=matrix,
            tags=tags,
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )

    @property
    def counts(self) -> Counts:
        """The matrix that is shown."""
        return counts_of(self._cells)

    @property
    def answer(self) -> float:
        """The true value; nan when it is undefined."""
        return self._metric.value(self._cells)

    def check(self, answer: str | float) -> Feedback:
        """Mark an answer such as "90.3%", 0.903 or "56/(56+6)". The widget does not change."""
        return grade(
            answer, self._cells, self._metric, self._wording, bool(self.question), not self.matrix
        )

    def _mark(self, attempt: list[str]) -> Feedback:
        return self.check(attempt[0])

    def _quote(self, attempt: list[str]) -> str:
        return attempt[0].strip()

    @property
    def _name(self) -> str:
        return self._wording.say(f"{self._metric.key}.name")

    def _question(self) -> str:
        return self.question or self._wording.say("exercise.question", name=self._name)

    def _hint(self) -> str:
        formula = without_tags(symbols(self._metric))
        return self._wording.say("exercise.hint_text", name=self._name, formula=formula)

    def _solution(self) -> str:
        return explain(self._cells, self._metric, self._wording).html

    def _shows_matrix(self) -> bool:
        return self.matrix or bool(self._help) or self._is_solved()

    def _described(self) -> str:
        return (describe_counts if self.tags else describe_by_axes)(self._cells, self._wording)

    def _spoken(self) -> str:
        return self._described() if self._shows_matrix() else ""

    def _draw(self) -> list[Row]:
        if self._is_solved():
            return [draw_solved(self._cells, self._metric, self._wording)]
        if not self._shows_matrix():
            return []
        outlined = self._metric if self._help else None
        return [draw_alone(self._cells, outlined, self._wording, tags=self.tags)]

    def _on_open(self) -> list[Any]:
        self._picture = LivePicture()
        (self._box,) = self._make_entry("answer")
        return self._frame(self._picture.box, self._box)

    def _on_redraw(self) -> None:
        self._paint(self._picture)
        self._box.description = self._wording.say("exercise.answer")
        self._box.placeholder = example(self._metric.scale, self._wording)
        super()._on_redraw()

    def _spec(self) -> dict[str, Any]:
        wrong = mistakes(
            self._cells, self._metric, self._wording, bool(self.question), not self.matrix
        )
        messages = list(dict.fromkeys(message for _, message in wrong))
        return {
            **base_spec("exercise", self._wording, ["matrix", "bars"], {"exercise"}),
            **self._typed_spec(),
            **answer_rules(),
            "metric": self._metric.key,
            "counts": self._cells,
            "tags": self.tags,
            "matrix": self.matrix,
            "spoken": self._described(),
            "example": example(self._metric.scale, self._wording),
            "messages": messages,
            "mistakes": [[as_pair(value), messages.index(message)] for value, message in wrong],
        }

    def _without_scripts(self) -> str:
        table = plain_table(self._cells, self._wording, "", self.tags) if self.matrix else ""
        return f"<p>{escape(self._question())}</p>{table}"

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves out whatever the learner is to find.
        counts = self.counts if self.tags and self.matrix else "..."
        asked = f"question={self.question!r}" if self.question else repr(self._metric.key)
        return f"Exercise({counts}, {asked})"
