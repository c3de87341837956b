"""What a learner is told about an answer."""

from dataclasses import dataclass
from html import escape
from typing import Any

from .._text.colours import BAD, BAD_GROUND, GOOD, GOOD_GROUND, INK


@dataclass(frozen=True, repr=False)
class Feedback:
    """Whether an answer is right, and what to tell the learner.

    A Feedback is true only when the answer is correct, so `assert exercise.check(answer)` works.

    Attributes
    ----------
    correct : bool
    message : str
        Plain text. Any lines after the first are the case on which a function failed.
    readable : bool
        False when the answer was not understood; `correct` is then False too.
    mistake : str or None
        A short name for what went wrong, which is the same in every language: another metric
        such as "recall", a slip such as "rounding", the option that was chosen, or "other".
        None for a right or an unreadable answer.
    """

    correct: bool
    message: str
    readable: bool = True
    mistake: str | None = None

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        unreadable = "" if self.readable else ", readable=False"
        mistake = "" if self.mistake is None else f", mistake={self.mistake!r}"
        return f"Feedback(correct={self.correct}, message={self.message!r}{unreadable}{mistake})"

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
