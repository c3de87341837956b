"""Fill in a matrix from a story."""

from __future__ import annotations

from html import escape
from typing import Any, ClassVar

import ipywidgets

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._maths.cells import CELLS
from ..._picture.questions import draw_table
from ..._picture.sheet import Row
from ..._questions.answers import answer_rules
from ..._questions.feedback import Feedback
from ..._questions.kinds import TableQuestion, as_question_text
from ..._questions.tables import (
    describe_by_axes,
    grade_typed_table,
    name_cell,
    table_slips,
)
from ..._text.readings import count_facts
from ..._text.settings import CONVENTIONS, Convention, Wording
from ..._web.spec import base_spec
from ..._web.table import axis_labels, matrix_table
from ..live import html_part
from ..options import Option, with_usage
from .typed_question import TypedWidget


class TableExercise(TypedWidget[TableQuestion]):
    """Tell a story, and ask the learner to fill in its matrix.

    Parameters
    ----------
    counts : Counts
        The solution.
    story : str
        Literal text from which the four counts follow.
    tags : bool
        False hides the TP, FN, FP and TN tags and their colours.
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> story = "Of 1,000 people, 10 are ill. The test finds 9, and flags 89 of the rest."
    >>> table = TableExercise(Counts(tp=9, fn=1, fp=89, tn=901), story)
    >>> table.check(Counts(tp=9, fn=89, fp=1, tn=901)).message.split(":")[0]
    'The table is transposed'
    """

    story = Option[str, str]("?", as_question_text)
    """Literal text from which the four counts follow."""

    _FIELDS: ClassVar = {"story": "text", "tags": "tags"}

    @with_usage("Write TableExercise(Counts(tp=9, fn=1, fp=89, tn=901), 'Of 1,000 people, ...').")
    def __init__(
        self,
        counts: Counts,
        story: str,
        *,
        tags: bool = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        wording = Wording(language, convention, positive_name, negative_name)
        super().__init__(TableQuestion(story, cells_of(as_counts("counts", counts)), wording, tags))

    @property
    def counts(self) -> Counts:
        """The solution."""
        return counts_of(self._question.cells)

    def check(self, answer: Counts) -> Feedback:
        """Mark a table, and name its likely slip. The widget does not change."""
        return self._question.check(cells_of(as_counts("answer", answer)))

    def _mark(self, attempt: list[str]) -> Feedback:
        return grade_typed_table(attempt, self._question.cells, self._wording)

    def _quote(self, attempt: list[str]) -> str:
        texts = dict(zip(CELLS, attempt, strict=True))
        return " | ".join(texts[cell].strip() or "?" for cell in CONVENTIONS[self.convention])

    def _solution(self) -> str:
        facts = count_facts(self._question.cells) | self._wording.class_names
        sentence = escape(self._wording.say("table.solution", **facts))
        return f"{matrix_table(self._question.cells, self._wording, tags=False)}<p>{sentence}</p>"

    def _spoken(self) -> str:
        if self._is_solved():
            return describe_by_axes(self._question.cells, self._wording)
        return self._wording.say("table.task")

    def _draw(self) -> list[Row]:
        cells = self._question.cells if self._is_solved() else None
        return [draw_table(cells, self._wording, tags=self.tags)]

    def _on_open(self) -> list[Any]:
        self._boxes = dict(zip(CELLS, self._make_entry(*CELLS), strict=True))
        for box in self._boxes.values():
            if box.has_trait("description_allow_html"):  # ipywidgets 7 always allows it
                box.description_allow_html = True
        self._labels, self._grid = html_part("cmw-labels"), ipywidgets.Box()
        return self._frame(self._grid)

    def _on_redraw(self) -> None:
        self._labels.value = axis_labels(self._wording)
        for cell, box in self._boxes.items():
            box.description = escape(name_cell(cell, self._wording))
        # In reading order, which is then also the order of the Tab key.
        self._grid.children = [self._labels, *map(self._boxes.get, CONVENTIONS[self.convention])]
        self._grid._dom_classes = ["cmw-grid", "cmw-tagged"] if self.tags else ["cmw-grid"]
        super()._on_redraw()

    def _spec(self) -> dict[str, Any]:
        return {
            **base_spec("table", self._wording, [], {"exercise", "table"}),
            "question": self.story,
            "hint": self._question.hint,
            "solution": self._solution(),
            **answer_rules(),
            "counts": self._question.cells,
            "tags": self.tags,
            "labels": axis_labels(self._wording),
            "places": {cell: name_cell(cell, self._wording) for cell in CELLS},
            "slips": table_slips(self._question.cells, self._wording),
        }

    def _without_scripts(self) -> str:
        return f"<p>{escape(self.story)}</p>{matrix_table(None, self._wording, tags=False)}"

    def __repr__(self) -> str:
        return f"TableExercise(..., {self.story!r})"  # a notebook stores this, so no solution
