"""Doing what the learner did in the order that they did it.

While the kernel is busy, the front end sends a control's first change and keeps the rest back
until that one is answered. A click on Reset or Pin overtakes those. The times at which the
messages were sent give such a latecomer away, and it is put back in its place.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from IPython.core.getipython import get_ipython

Action = Callable[[], str | None]  # it returns its complaint, if it has one
KEPT_BACK = 0.5  # seconds: a change sent this soon after the answer was waiting for it


@dataclass
class Step:
    control: str
    action: Action
    sent: float  # by the browser's clock
    answered: float = inf  # by ours
    before: Any = None


def _sent_at() -> float | None:
    """When the browser sent the message that is being handled, if one is."""
    kernel: Any = getattr(get_ipython(), "kernel", None)
    header = kernel.get_parent().get("header", {}) if hasattr(kernel, "get_parent") else {}
    is_dated = header.get("msg_type") == "comm_msg" and hasattr(header.get("date"), "timestamp")
    return header["date"].timestamp() if is_dated else None


class Arrivals:
    def __init__(self, save: Callable[[], Any], restore: Callable[[Any], None]) -> None:
        self._save, self._restore = save, restore
        self._steps: list[Step] = []
        self._offset = inf  # from the browser's clock to ours, by the quickest message so far

    def perform(self, control: str, action: Action, *, is_click: bool) -> str | None:
        sent = _sent_at()
        if sent is None:
            return action()
        self._offset = min(self._offset, time.time() - sent)
        while self._steps and self._steps[0].answered + KEPT_BACK < sent + self._offset:
            del self._steps[0]
        step = Step(control, action, sent)
        place = len(self._steps) if is_click else self._place(step)
        if place < len(self._steps):
            step.sent = self._steps[place - 1].sent
            self._restore(self._steps[place].before)
        self._steps.insert(place, step)
        for each in self._steps[place:]:
            each.before = self._save()
            complaint = each.action()
        return complaint

    def answered(self) -> None:
        for step in self._steps:
            step.answered = min(step.answered, time.time())

    def _place(self, step: Step) -> int:
        """Right after the same control's last change, if others were sent before its answer."""
        for index in reversed(range(len(self._steps) - 1)):
            last, following = self._steps[index : index + 2]
            if following.control == step.control:
                break
            if last.control == step.control and following.sent + self._offset < last.answered:
                return index + 1
        return len(self._steps)
