"""A question that is answered with a button. Its twin is scripts/questions/button_question.js."""

from html import escape
from typing import Any, TypeVar

import ipywidgets

from ..._maths.metrics import Metric
from ..._picture.questions import draw_matrices
from ..._picture.sheet import Row
from ..._questions.kinds import ChoiceQuestion, PredictionQuestion
from ..._questions.tables import describe_by_axes
from ..._text.readings import list_cells
from ..._web.spec import base_spec
from ..._web.table import matrix_table
from ..live import LivePicture, unstyled
from .question import QuestionWidget

Q = TypeVar("Q", bound=ChoiceQuestion | PredictionQuestion)


def _described(question: ChoiceQuestion | PredictionQuestion) -> str:
    sentences = []
    for name, cells in question.matrices.items():
        told = (
            f"{list_cells(cells)}." if question.tags else describe_by_axes(cells, question.wording)
        )
        sentences.append(f"{name}: {told}" if name else told)
    return " ".join(sentences)


def buttons_spec(question: ChoiceQuestion | PredictionQuestion) -> dict[str, Any]:
    return base_spec("buttons", question.wording, ["matrix", "bars"], set()) | {
        "question": question.text,
        "metric": question.metric.key if isinstance(question, PredictionQuestion) else None,
        "tags": question.tags,
        "spoken": _described(question),
        "matrices": list(question.matrices.items()),  # an object would put "2" before "New"
        "labels": question.labels,
        "replies": {key: vars(question.check(key)) for key in question.labels},
    }


class ButtonWidget(QuestionWidget[Q]):
    _attempt: str | None = None  # a key of the question's labels
    _predicted: Metric | None = None  # with one, the first answer stands, and its bars are shown

    def _state(self) -> dict[str, Any]:
        return {"guess": self._attempt}

    def _is_locked(self) -> bool:
        return self._predicted is not None and self._attempt is not None

    def _on_edit(self, edits: dict[str, Any]) -> None:
        if not self._is_locked():
            self._attempt = edits.get("guess", self._attempt)

    def _spoken(self) -> str:
        return _described(self._question)

    def _draw(self) -> list[Row]:
        is_out = self._is_locked() or bool(self._verdict())
        metric = self._predicted if is_out else None
        return draw_matrices(
            self._question.matrices, metric, self._wording, tags=self.tags or is_out
        )

    def _on_open(self) -> list[Any]:
        self._picture = LivePicture()
        self._buttons = {key: unstyled(ipywidgets.Button)() for key in self._question.labels}
        for key, button in self._buttons.items():
            button.on_click(lambda _, key=key: self._apply_edits({"guess": key}))
        return self._frame(self._picture.box, *self._buttons.values())

    def _on_redraw(self) -> None:
        self._paint(self._picture)
        labels = self._question.labels
        for key, button in self._buttons.items():
            button.description = labels[key]
            button.disabled = self._is_locked()
            button._dom_classes = [f"cmw-{key}", *(["cmw-chosen"] if key == self._attempt else [])]
        self._ask()
        self._tell(self._verdict(), labels.get(self._attempt or "", ""))

    def _spec(self) -> dict[str, Any]:
        return buttons_spec(self._question)

    def _without_scripts(self) -> str:
        html = f"<p>{escape(self._question.text)}</p>"
        for name, cells in self._question.matrices.items():
            html += matrix_table(cells, self._wording, name, tags=self.tags)
        return html + "".join(f"<p>{escape(line)}</p>" for line in self._listed())
