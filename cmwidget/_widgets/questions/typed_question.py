"""A question whose answer is typed, with a hint and then the solution on request.

Its twin is scripts/questions/typed_question.js.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Iterable
from html import escape
from typing import Any, TypeVar

import ipywidgets

from ..._questions.kinds import NumberQuestion, TableQuestion
from ..live import html_part, set_visible, unstyled
from .question import QuestionWidget

PATIENCE = 0.25  # seconds that Enter waits for its text
HINTED, SHOWN = 1, 2
UNANSWERED: dict[str, Any] = {
    "attempt": None,  # one text for each box
    "note": None,  # "empty", "again" or "tab", if the last check brought no new answer
    "checks": 0,
    "help": 0,
}
Q = TypeVar("Q", bound=NumberQuestion | TableQuestion)


class Entry:
    """Text boxes that hand in their answer on Enter or Check, and not when they are left.

    On Enter the front end first says "submit", and then sends the text if it has changed, as it
    also does when the box is left. So a submit waits a moment for its text. Sending every keystroke
    instead would not do: the submit overtakes those that a slow connection holds back.

    Enter never moves the cursor. The kernel would move it late, in the middle of the next number.
    """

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


class TypedWidget(QuestionWidget[Q]):
    _attempt, _note, _checks, _help = UNANSWERED.values()

    @abstractmethod
    def _solution(self) -> str:
        """As HTML."""

    @abstractmethod
    def _quote(self, attempt: list[str]) -> str:
        """The boxes' texts, as the verdict repeats them."""

    def _state(self) -> dict[str, Any]:
        return {key: getattr(self, f"_{key}") for key in UNANSWERED}

    def _on_edit(self, edits: dict[str, Any]) -> None:
        self._attempt = edits.get("attempt", self._attempt)
        self._note = edits.get("note", self._note)
        self._checks = edits.get("checks", self._checks)
        self._help = max(edits.get("help", 0), self._help)

    def _hand_in(self, texts: list[str], by_enter: bool) -> None:
        edits: dict[str, Any] = {"checks": self._checks + 1}
        filled = [bool(text.strip()) for text in texts]
        if not any(filled):
            edits["note"] = "empty"
        elif by_enter and not all(filled):
            edits["note"] = "tab"
        elif texts == self._attempt:
            edits["note"] = "again"
        else:
            edits |= {"note": None, "attempt": texts}
        self._apply_edits(edits)

    def _is_solved(self) -> bool:
        verdict = self._verdict()
        return self._help == SHOWN or (verdict is not None and verdict.correct)

    def _make_entry(self, *names: str) -> list[Any]:
        self._entry = Entry(names, self._hand_in)
        return self._entry.boxes

    def _frame(self, middle: Any, *controls: Any) -> list[Any]:
        # Two buttons, so that a double click on the first cannot reach the second.
        self._hint_button = unstyled(ipywidgets.Button)(_dom_classes=["cmw-hint"])
        self._solution_button = unstyled(ipywidgets.Button)(_dom_classes=["cmw-solution"])
        self._hint_button.on_click(lambda _: self._apply_edits({"help": HINTED}))
        self._solution_button.on_click(lambda _: self._apply_edits({"help": SHOWN}))
        self._card = html_part("cmw-text")
        buttons = self._entry.check, self._hint_button, self._solution_button
        return [*super()._frame(middle, *controls, *buttons), self._card]

    def _on_redraw(self) -> None:
        say, solved = self._wording.say, self._is_solved()
        self._ask()
        self._entry.check.description = say("exercise.check")
        self._hint_button.description = say("exercise.hint")
        self._solution_button.description = say("exercise.solution")
        set_visible(self._hint_button, self._attempt is not None and not solved)
        set_visible(self._solution_button, self._help == HINTED and not solved)
        note = say(f"exercise.{self._note}") if self._note else ""
        verdict = None if self._note in ("empty", "tab") else self._verdict()
        self._tell(verdict, self._quote(self._attempt) if self._attempt else "", note, self._checks)
        card = self._solution() if solved else escape(self._question.hint) if self._help else ""
        self._card.value = card and self._in_language(f'<div class="cmw-card">{card}</div>')
