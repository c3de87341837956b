"""Marking a typed answer to "work it out"."""

from fractions import Fraction

from .._maths.cells import Cells
from .._maths.metrics import EXACT_DIGITS, Metric
from .._maths.numbers import MAX_COUNT
from .._maths.rounding import half_up
from .._text.phrasebook import LANGUAGES, phrases
from .._text.settings import Wording
from .._text.typed import Typed, read_count, read_decimal, tidy
from .feedback import Feedback
from .mistakes import mistakes


def undefined_words() -> list[str]:
    """The ways to say "undefined" in any language, without their spaces."""
    lists = (phrases(language, "textbook")["exercise.undefined_words"] for language in LANGUAGES)
    return ",".join(lists).replace(" ", "").split(",")


def grade(answer: str | float, cells: Cells, metric: Metric, wording: Wording) -> Feedback:
    def reply(key: str) -> Feedback:
        return Feedback(key == "right", wording.say(f"exercise.{key}"), key != "unreadable")

    truth = metric.exact(cells)
    if tidy(str(answer)).replace(" ", "") in undefined_words():
        return reply("right" if truth is None else "is_defined")
    typed = _read_answer(str(answer))
    if typed is None:
        return reply("unreadable")
    if truth is None:
        return reply("is_undefined")
    truth = Fraction(truth)
    if _matches(typed, truth):
        return reply("right")
    if _rounds_to(typed, truth) and (typed.value or typed.step < 1):
        return reply("more_digits")
    if typed.digits >= 2 and int(truth / typed.step) * typed.step == typed.value:
        return reply("truncated")
    if _matches(typed, truth / 100 if typed.has_percent else truth * 100):
        return reply("extra_percent" if typed.has_percent else "needs_percent")
    for mistake in mistakes(cells, metric, wording):
        if _matches(typed, mistake.value):
            return Feedback(False, mistake.message)
    return reply("wrong")


def _read_answer(text: str) -> Typed | None:
    top, slash, bottom = tidy(text).partition("/")
    if slash:
        numerator, denominator = (
            read_count(term, 4 * MAX_COUNT) for term in (top.removeprefix("-"), bottom)
        )
        if numerator is None or not denominator:
            return None
        value = Fraction(-numerator if top.startswith("-") else numerator, denominator)
        return Typed(value, Fraction(1, 10**EXACT_DIGITS), 0, False)
    typed = read_decimal(text)
    if typed and (typed.has_percent or abs(typed.value) > 1):
        return Typed(typed.value / 100, typed.step / 100, typed.digits, typed.has_percent)
    return typed


def _rounds_to(typed: Typed, value: Fraction) -> bool:
    size = half_up(abs(value) / typed.step) * typed.step
    return typed.value == (size if value >= 0 else -size)


def _matches(typed: Typed, value: Fraction) -> bool:
    # The last digits of a pasted float are noise: Python prints 2/3 as 0.6666666666666666.
    places = 14 if typed.digits >= 15 else EXACT_DIGITS  # MCC is held to that many digits
    is_exact = abs(typed.value - value) * 10**places < 1
    return is_exact or (typed.digits >= 2 and _rounds_to(typed, value))
