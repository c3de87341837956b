"""What the exercises share: a question, a picture, a row of controls and the reply."""

from html import escape
from typing import Any

import ipywidgets

from ..._marking.feedback import Feedback
from ..._picture.printed import draw_words
from ..._picture.sheet import Row, Sheet, across, stack
from ..._picture.sizes import TYPE
from ..display import Display
from ..live import LivePicture, html_part


class Question(Display):
    def _question(self) -> str:
        raise NotImplementedError

    def _draw(self) -> Row:
        raise NotImplementedError

    def _spoken(self) -> str:
        """The picture in words."""
        raise NotImplementedError

    def _frame(self, *controls: Any) -> list[Any]:
        self._asking, self._reply = html_part("cmw-question"), html_part("cmw-text")
        self._picture = LivePicture()
        row = ipywidgets.HBox(controls, _dom_classes=["cmw-toolbar"])
        return [self._asking, self._picture.box, row, self._reply]

    def _fill(self, feedback: Feedback | None, more: str = "") -> None:
        self._picture.show(stack([self._draw()]), self._wording.say("title"))
        asking = (
            f'<p>{escape(self._question())}</p><p class="cmw-spoken">{escape(self._spoken())}</p>'
        )
        self._asking.value = f'<div lang="{self.language}">{asking}</div>'
        if feedback:
            kind, tick = ("cmw-yes", "✓") if feedback.correct else ("cmw-no", "✗")
            message = f'<b aria-hidden="true">{tick}</b> {escape(feedback.message)}'
            more = f'<p class="cmw-feedback {kind}" role="alert">{message}</p>{more}'
        self._reply.value = f'<div lang="{self.language}">{more}</div>' if more else ""

    def _printed(self) -> Sheet:
        return stack([across(draw_words(self._question(), TYPE.name, bold=True)), self._draw()])

    def _describe(self) -> str:
        return f"{self._question()} {self._spoken()}"
