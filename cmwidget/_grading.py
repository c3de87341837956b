"""Marking a typed answer to "work it out", and naming the likely mistake."""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from numbers import Real
from typing import NamedTuple

from ._metrics import GROUPS, MCC_DIGITS, METRICS, Cells, Metric, weigh
from ._numbers import MAX_COUNT, half_up
from ._options import Wording
from ._phrases import LANGUAGES, phrases
from ._typed import Typed, read_count, read_decimal, tidy


@dataclass(frozen=True)
class Feedback:
    """Whether an answer is right, and what to tell the learner."""

    correct: bool
    message: str


class Mistake(NamedTuple):
    value: Fraction
    message: str


def undefined_words() -> list[str]:
    """The ways to say "undefined" in any language, without their spaces."""
    lists = (phrases(language, "textbook")["exercise.undefined_words"] for language in LANGUAGES)
    return ",".join(lists).replace(" ", "").split(",")


def grade(answer: str, cells: Cells, metric: Metric, wording: Wording) -> Feedback:
    def reply(key: str) -> Feedback:
        return Feedback(key == "right", wording._say(f"exercise.{key}"))

    truth = metric.exact(cells)
    if tidy(answer).replace(" ", "") in undefined_words():
        return reply("right" if truth is None else "is_defined")
    typed = _read_answer(answer)
    if typed is None:
        return reply("unreadable")
    if truth is None:
        return reply("is_undefined")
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
        return Typed(value, Fraction(1, 10**MCC_DIGITS), 0, False)
    typed = read_decimal(text)
    if typed and (typed.has_percent or abs(typed.value) > 1):
        return Typed(typed.value / 100, typed.step / 100, typed.digits, typed.has_percent)
    return typed


def _rounds_to(typed: Typed, value: Fraction) -> bool:
    size = half_up(abs(value) / typed.step) * typed.step
    return typed.value == (size if value >= 0 else -size)


def _matches(typed: Typed, value: Fraction) -> bool:
    # The last digits of a pasted float are noise: Python prints 2/3 as 0.6666666666666666.
    places = 14 if typed.digits >= 15 else MCC_DIGITS  # MCC is held to that many digits
    is_exact = abs(typed.value - value) * 10**places < 1
    return is_exact or (typed.digits >= 2 and _rounds_to(typed, value))


def mistakes(
    cells: Cells, metric: Metric, wording: Wording, others: Iterable[Metric] = METRICS.values()
) -> list[Mistake]:
    """What the usual wrong methods give for these counts, likeliest first."""
    found = []
    for other in sorted(others, key=lambda row: not _share_a_term(row, metric)):
        value = other.exact(cells)
        if other is metric or value is None:
            continue
        if not (other.is_proportion and metric.is_proportion):
            kind = "other_metric"
        else:
            kind = "other_top" if other.divisors == metric.divisors else "other_bottom"
        name, top, bottom = (wording._say(f"{other.key}.{p}") for p in ("name", "top", "bottom"))
        name = name.lower() if name[1:].islower() and name[1].isalpha() else name  # "NPV" stays
        message = wording._say(f"exercise.{kind}", other=name, top=top, bottom=bottom)
        found.append(Mistake(value, message))
    slips = list(_slips(cells, metric))
    # Typed bare, a result above 1 is read as a percentage.
    slips += [(key, value / 100) for key, value in slips if value > 1]
    return found + [Mistake(value, wording._say(f"exercise.{key}")) for key, value in slips]


def _share_a_term(one: Metric, other: Metric) -> bool:
    return any(a[0] == b[0] or a[1] == b[1] for a in one.ratios[:1] for b in other.ratios[:1])


def _slips(cells: Cells, metric: Metric) -> Iterator[tuple[str, Fraction]]:
    if metric.is_proportion:
        top, bottom = metric.ratios[0].terms(cells)
        slips = {
            "upside_down": (bottom, top),
            "odds": (top, bottom - top),
            "complement": (bottom - top, bottom),
        }
        if metric.divisors != ["total"]:
            slips["over_total"] = (top, sum(cells))
        if metric.key == "prevalence":
            slips["predicted_share"] = (weigh(GROUPS["predicted_positives"], cells), bottom)
        yield from ((key, Fraction(*terms)) for key, terms in slips.items() if terms[1])
    precision, recall = (METRICS[key].exact(cells) for key in ("precision", "recall"))
    if metric.key == "f1" and precision is not None and recall is not None:
        yield "plain_mean", (precision + recall) / 2


def random_cells(seed: object, metric: Metric) -> Cells:
    """A matrix in which every usual mistake lands well away from the right answer."""
    if isinstance(seed, bool) or not isinstance(seed, str | Real):
        raise TypeError(f"seed must be a number or a student ID as text, not {seed!r}.")
    if seed != seed or not str(seed).strip():
        raise ValueError(f"seed is missing ({seed!r}). Give a number or a student ID.")
    # An ID is the same ID whether it was typed, or read from a roster as a number.
    text = str(seed) if isinstance(seed, str) else str(seed).removesuffix(".0")
    identity = unicodedata.normalize("NFKC", text).strip().casefold()
    attempts = count()
    # The first eleven only, so that a metric added later changes no student's matrix.
    others = list(METRICS.values())[:11]
    while True:
        # A hash, because the `random` module does not promise the same draws in every release.
        digest = hashlib.sha256(f"{identity}|{metric.key}|{next(attempts)}".encode()).digest()
        a, b, c, d = (int.from_bytes(digest[start : start + 4]) for start in (0, 4, 8, 12))
        cells = (30 + a % 120, 5 + b % 60, 5 + c % 60, 60 + d % 340)
        truth = metric.exact(cells)
        wrong = (mistake.value for mistake in mistakes(cells, metric, Wording(), others))
        if truth and truth > 0.05 and all(abs(value - truth) > 0.02 for value in wrong):
            return cells
