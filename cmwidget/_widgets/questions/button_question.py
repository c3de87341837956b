"""A question that is answered with a button. Its twin is scripts/questions/button_question.js."""

from html import escape
from typing import Any

import ipywidgets

from ..._maths.cells import Cells
from ..._maths.metrics import Metric
from ..._picture.questions import draw_matrices
from ..._picture.sheet import Row
from ..._questions.feedback import Feedback
from ..._questions.tables import describe_by_axes
from ..._text.readings import list_cells
from ..._web.spec import base_spec
from ..._web.table import plain_table
from ..live import LivePicture
from .question import Question


class ButtonQuestion(Question):
    _attempt: str | None = None  # a key of `_labels`
    _is_final = False  # whether the first answer stands, right or wrong
    _measured: Metric | None = None  # its bars come with the answer

    def _labels(self) -> dict[str, str]:
        """What the buttons say, each under an answer that `check` takes."""
        raise NotImplementedError

    def _matrices(self) -> dict[str, Cells]:
        raise NotImplementedError

    def check(self, answer: str) -> Feedback:
        raise NotImplementedError

    def _mark(self, attempt: str) -> Feedback:
        return self.check(attempt)

    def _state(self) -> dict[str, Any]:
        return {"guess": self._attempt}

    def _is_locked(self) -> bool:
        return self._is_final and self._attempt is not None

    def _on_edit(self, edits: dict[str, Any]) -> None:
        if not self._is_locked():
            self._attempt = edits.get("guess", self._attempt)

    def _spoken(self) -> str:
        sentences = []
        for name, cells in self._matrices().items():
            told = f"{list_cells(cells)}." if self.tags else describe_by_axes(cells, self._wording)
            sentences.append(f"{name}: {told}" if name else told)
        return " ".join(sentences)

    def _draw(self) -> list[Row]:
        verdict = self._verdict()
        is_out = verdict is not None and (self._is_final or verdict.correct)
        metric = self._measured if is_out else None
        return draw_matrices(self._matrices(), metric, self._wording, tags=self.tags or is_out)

    def _on_open(self) -> list[Any]:
        self._picture = LivePicture()
        self._buttons = {key: ipywidgets.Button() for key in self._labels()}
        for key, button in self._buttons.items():
            button.on_click(lambda _, key=key: self._apply_edits({"guess": key}))
        return self._frame(self._picture.box, *self._buttons.values())

    def _on_redraw(self) -> None:
        self._paint(self._picture)
        labels = self._labels()
        for key, button in self._buttons.items():
            button.description = labels[key]
            button.disabled = self._is_locked()
            button._dom_classes = [f"cmw-{key}", *(["cmw-chosen"] if key == self._attempt else [])]
        self._ask()
        self._tell(self._verdict(), labels.get(self._attempt or "", ""))

    def _spec(self) -> dict[str, Any]:
        return base_spec("buttons", self._wording, ["matrix", "bars"], set()) | {
            "question": self._question(),
            "metric": self._measured and self._measured.key,
            "isFinal": self._is_final,
            "tags": self.tags,
            "spoken": self._spoken(),
            "matrices": list(self._matrices().items()),  # an object would put "2" before "New"
            "labels": self._labels(),
            "replies": {key: vars(self.check(key)) for key in self._labels()},
        }

    def _without_scripts(self) -> str:
        html = f"<p>{escape(self._question())}</p>"
        for name, cells in self._matrices().items():
            html += plain_table(cells, self._wording, name, self.tags)
        return html + "".join(f"<p>{escape(line)}</p>" for line in self._listed())
