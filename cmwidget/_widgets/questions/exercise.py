"""Work a metric out from a matrix."""

from __future__ import annotations

from html import escape
from typing import Any, ClassVar, Self

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._picture.questions import draw_alone, draw_solved
from ..._picture.sheet import Row
from ..._questions.answers import answer_rules
from ..._questions.draws import random_cells
from ..._questions.feedback import Feedback
from ..._questions.grading import example
from ..._questions.kinds import NumberQuestion, as_question_text
from ..._questions.tables import describe_by_axes
from ..._text.checks import as_flag, optional
from ..._text.explanation import explain
from ..._text.names import find_metric
from ..._text.readings import describe_counts
from ..._text.settings import Convention, Wording
from ..._web.spec import base_spec
from ..._web.table import matrix_table
from ..live import LivePicture
from ..options import Option, with_usage
from .typed_question import TypedWidget


def _described(question: NumberQuestion) -> str:
    describe = describe_counts if question.tags else describe_by_axes
    return describe(question.cells, question.wording)


def _solution(question: NumberQuestion) -> str:
    return explain(question.cells, question.metric, question.wording).html


def exercise_spec(question: NumberQuestion) -> dict[str, Any]:
    return {
        **base_spec("exercise", question.wording, ["matrix", "bars"], {"exercise"}),
        **answer_rules(),
        **question.marking_spec(),
        "question": question.text,
        "hint": question.hint,
        "solution": _solution(question),
        "tags": question.tags,
        "matrix": question.shows_matrix,
        "spoken": _described(question),
    }


class Exercise(TypedWidget[NumberQuestion]):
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

    question = Option[str | None, str | None](None, optional(as_question_text))
    """Literal text in place of the stock question, or None."""
    matrix = Option[bool, bool](True, as_flag)
    """Whether the matrix is shown before the hint."""

    _FIELDS: ClassVar = {"question": "own_text", "matrix": "shows_matrix", "tags": "tags"}

    @with_usage("Write Exercise(Counts(tp=56, fn=10, fp=6, tn=215), 'recall').")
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
        cells = cells_of(as_counts("counts", counts))
        wording = Wording(language, convention, positive_name, negative_name)
        super().__init__(
            NumberQuestion(find_metric(metric), cells, wording, question, tags, matrix)
        )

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
        return counts_of(self._question.cells)

    @property
    def answer(self) -> float:
        """The true value; nan when it is undefined."""
        return self._question.metric.value(self._question.cells)

    def check(self, answer: str | float) -> Feedback:
        """Mark an answer such as "90.3%", 0.903 or "56/(56+6)". The widget does not change."""
        return self._question.check(answer)

    def _mark(self, attempt: list[str]) -> Feedback:
        return self.check(attempt[0])

    def _quote(self, attempt: list[str]) -> str:
        return attempt[0].strip()

    def _solution(self) -> str:
        return _solution(self._question)

    def _shows_matrix(self) -> bool:
        return self.matrix or bool(self._help) or self._is_solved()

    def _spoken(self) -> str:
        return _described(self._question) if self._shows_matrix() else ""

    def _draw(self) -> list[Row]:
        cells, metric = self._question.cells, self._question.metric
        if self._is_solved():
            return [draw_solved(cells, metric, self._wording)]
        if not self._shows_matrix():
            return []
        return [draw_alone(cells, metric if self._help else None, self._wording, tags=self.tags)]

    def _on_open(self) -> list[Any]:
        self._picture = LivePicture()
        (self._box,) = self._make_entry("answer")
        return self._frame(self._picture.box, self._box)

    def _on_redraw(self) -> None:
        self._paint(self._picture)
        self._box.description = self._wording.say("exercise.answer")
        self._box.placeholder = example(self._question.metric.scale, self._wording)
        super()._on_redraw()

    def _spec(self) -> dict[str, Any]:
        return exercise_spec(self._question)

    def _without_scripts(self) -> str:
        table = matrix_table(self._question.cells, self._wording, tags=self.tags)
        return f"<p>{escape(self._question.text)}</p>{table if self.matrix else ''}"

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves out whatever the learner is to find.
        counts = self.counts if self.tags and self.matrix else "..."
        asked = f"question={self.question!r}" if self.question else repr(self._question.metric.key)
        return f"Exercise({counts}, {asked})"
