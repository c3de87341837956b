"""Text boxes that hand in their answer on Enter or Check, and not when the learner leaves them.

On Enter the front end first says "submit", and then sends the text if it has changed, as it also
does when the box is left. So a submit waits a moment for its text. Sending every keystroke instead
would not do: the submit overtakes those that a slow connection holds back.

Enter never moves the cursor. The kernel could only move it late, in the middle of the next number.
"""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from ..live import unstyled

PATIENCE = 0.25  # seconds


class Entry:
    def __init__(self, names: Iterable[str], hand_in: Callable[[list[str], bool], None]) -> None:
        """`hand_in` gets the texts, and whether Enter sent them."""
        self._hand_in = hand_in
        self._waiting: asyncio.TimerHandle | None = None
        self.boxes = [
            unstyled(ipywidgets.Text)(continuous_update=False, _dom_classes=[f"cmw-{name}"])
            for name in names
        ]
        self.check = unstyled(ipywidgets.Button)(_dom_classes=["cmw-check"])
        self.check.on_click(lambda _: self._submit(by_enter=False))
        for box in self.boxes:
            box.on_msg(self._entered)
            box.observe(lambda _: self._waiting and self._submit(), "value")

    def _entered(self, box: Any, content: dict[str, Any], buffers: object) -> None:
        if content.get("event") != "submit" or self._waiting:
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # outside a kernel, no further message is on its way
            self._submit()
        else:
            self._waiting = loop.call_later(PATIENCE, self._submit)

    def _submit(self, by_enter: bool = True) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        self._hand_in([box.value for box in self.boxes], by_enter)
