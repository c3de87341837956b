"""What a learner is told about an answer."""

import warnings
from dataclasses import dataclass
from html import escape
from typing import Any

from .._text.colours import BAD, BAD_GROUND, GOOD, GOOD_GROUND, INK


@dataclass(frozen=True, repr=False)
class Feedback:
    """Whether an answer is right, and what to tell the learner.

    Attributes
    ----------
    correct : bool
    message : str
        Plain text. Any lines after the first are the case on which a function failed.
    readable : bool
        False when the answer was not understood; `correct` is then False too.
    """

    correct: bool
    message: str
    readable: bool = True

    def __bool__(self) -> bool:
        # Always true, since programs use `if exercise.feedback:` to mean "has answered".
        if not self.correct:
            warnings.warn(
                "A Feedback is true even when the answer is wrong, as this one is. Test its "
                "`.correct`; or `is not None`, to learn whether there has been an answer.",
                stacklevel=2,
            )
        return True

    def __repr__(self) -> str:
        unreadable = "" if self.readable else ", readable=False"
        return f"Feedback(correct={self.correct}, message={self.message!r}{unreadable})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(f"{tick(self)} {self.message}")

    def _repr_html_(self) -> str:
        # Inline styles, since this stands alone as a cell's output, in a light or a dark theme.
        edge, ground = (GOOD, GOOD_GROUND) if self.correct else (BAD, BAD_GROUND)
        box = (
            f"max-width:44em;padding:.5em .8em;border-left:4px solid {edge};border-radius:4px;"
            f"background:{ground};color:{INK};font-size:15px;line-height:1.4;"
            "word-break:keep-all;overflow-wrap:anywhere"
        )
        code = (
            "margin:.5em 0 0;background:none;color:inherit;white-space:pre-wrap;word-break:normal"
        )
        verdict, _, case = escape(self.message).partition("\n")
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="{box}">'
            f'<b style="color:{edge}">{tick(self)}</b> {verdict}'
            + (f'<pre style="{code}">{case}</pre>' if case else "")
            + "</div>"
        )


def tick(feedback: Feedback) -> str:
    return "✓" if feedback.correct else "✗"
