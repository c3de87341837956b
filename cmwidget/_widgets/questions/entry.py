"""Text boxes that hand in their answer on Enter or Check, and not when the learner leaves them.

On Enter the front end first says "submit", and then sends the text if it has changed, as it also
does when the box is left. So a submit waits a moment for its text. Sending every keystroke instead
would not do: the submit overtakes those that a slow connection holds back.
"""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

PATIENCE = 0.25  # seconds


class Entry:
    def __init__(self, names: Iterable[str], hand_in: Callable[[list[str]], None]) -> None:
        self._hand_in = hand_in
        self._waiting: asyncio.TimerHandle | None = None
        self.boxes = [
            ipywidgets.Text(continuous_update=False, _dom_classes=[f"cmw-{name}"]) for name in names
        ]
        self.check = ipywidgets.Button(_dom_classes=["cmw-check"])
        self.check.on_click(lambda _: self._submit())
        for box in self.boxes:
            box.on_msg(self._entered)
            box.observe(self._changed, "value")

    def _entered(self, box: Any, content: dict[str, Any], buffers: object) -> None:
        if content.get("event") != "submit" or self._waiting:
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # outside a kernel, no further message is on its way
            self._submit()
        else:
            self._waiting = loop.call_later(PATIENCE, self._submit)

    def _changed(self, _: object) -> None:
        if self._waiting:
            self._submit()

    def _submit(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        self._hand_in([box.value for box in self.boxes])
