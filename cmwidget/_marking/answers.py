"""Reading an answer as a learner writes it. Nothing typed is ever evaluated.

The page is given these patterns and words, so the patterns mean the same in JavaScript.
"""

import re
from fractions import Fraction
from math import inf
from numbers import Rational, Real
from typing import NamedTuple

from .._maths.scales import Scale, Value
from .._text.phrasebook import LANGUAGES, phrases
from .._text.typed import PATTERNS, read_decimal, tidy

LEAST_DIGITS = 2
RATES_STEP = Fraction(1, 25)  # of its value: a ratio of rounded rates may be off by 2%

# Words become signs, in this order.
REWRITES = (
    (r"\.\.\.", "…"),
    (r" ?(?:입니다)?[.。]?$", ""),
    (r"per ?cent|퍼센트|프로", "%"),
    (r" ?(?:times|배)$", ""),
    (r"about|approximately|approx\.?|roughly|약|[≈≒≅~∼]", "="),
    (r" (?:out of|of|in|over)(?: every)? ", "/"),
)
FORMS = {
    "fraction": r"^(-?) ?([^/]+)/([^/]+)$",
    # Korean names the denominator first: "66명 중 56명", "66분의 56".
    "bottom_first": r"^(.+?)[명개건]? ?(?:중에서|중에|중|가운데|분의) ?(.+?)[명개건]?$",
    "sum": r"^\((.+)\)$",
    "rates": r"^(\(.+?\)|[^/()]+?) ?/ ?(\(.+\)|[^/()]+)$",
    "complement": r"^(?:1|100 ?%) ?-(.+)$",
    "grouped": r"^[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?:\.[0-9]+)?$",
}


class Claim(NamedTuple):
    """One way to read a stated value."""

    value: Value | None  # None is "undefined"
    step: Fraction = Fraction(0)  # what one unit in the last place is worth; 0 if it is exact
    digits: int = 0  # how many are significant
    has_percent: bool = False
    goes_on: bool = False  # it ends in an ellipsis, so its digits may be cut off


def words_for(meaning: str) -> list[str]:
    """The ways to say "undefined" or "infinite" in any language, without their spaces."""
    lists = (phrases(language, "textbook")[f"exercise.{meaning}_words"] for language in LANGUAGES)
    return ",".join(lists).replace(" ", "").split(",")


def answer_rules() -> dict[str, object]:
    """What the page needs in order to read answers in the same way."""
    words = {meaning: words_for(meaning) for meaning in ("undefined", "infinite")}
    return {"rewrites": REWRITES, "forms": FORMS, "words": words}


def read_answer(answer: object, scale: Scale) -> list[list[Claim]]:
    """For each side of any equals signs, its readings, likeliest first. Empty if unreadable."""
    if isinstance(answer, Real) and not isinstance(answer, Rational):
        sides = [_read_float(answer, scale)]
    else:
        text = tidy(str(answer))
        for pattern, sign in REWRITES:
            text = re.sub(pattern, sign, text)
        sides = [_read_side(side.strip(), scale) for side in text.split("=") if side.strip()]
    return sides if all(sides) else []


def _read_float(number: Real, scale: Scale) -> list[Claim]:
    """A float keeps no trailing zeros: 0.9 may be 0.90, and 90.0 is 90."""
    # The last digits of NumPy's shorter floats are noise.
    text = str(number) if isinstance(number, float) else f"{float(number):.6g}"
    claims = _read_side(text.removesuffix(".0"), scale)
    return claims + [c._replace(step=c.step / 10, digits=c.digits + 1) for c in claims]


def _read_side(text: str, scale: Scale) -> list[Claim]:
    for meaning, value in ("undefined", None), ("infinite", inf):
        if text.replace(" ", "") in words_for(meaning):
            return [Claim(value)]
    if match := re.match(FORMS["bottom_first"], text):
        text = f"{match[2]}/{match[1]}"
    if "/" in text:
        return _read_fraction(text) + (_read_rates(text, scale) if scale.highest == inf else [])
    # "1,250" is 1.25 to some readers and 1250 to others.
    spellings = [text, re.sub("[, ]", "", text)] if re.match(FORMS["grouped"], text) else [text]
    return [claim for spelling in spellings if (claim := _read_decimal(spelling, scale))]


def _divide(top: Fraction | int, bottom: Fraction | int) -> list[Claim]:
    if bottom:
        return [Claim(Fraction(top, bottom))]
    return [] if top < 0 else [Claim(inf if top else None)]


def _read_fraction(text: str) -> list[Claim]:
    match = re.match(FORMS["fraction"], text)
    if not match:
        return []
    top, bottom = _read_sum(match[2].strip()), _read_sum(match[3].strip())
    return [] if top is None or bottom is None else _divide(-top if match[1] else top, bottom)


def _read_rates(text: str, scale: Scale) -> list[Claim]:
    """A likelihood ratio as its formula has it: 0.9/(1-0.76), 90/24 or (9/10)/(6/25)."""
    match = re.match(FORMS["rates"], text)
    above = match and _read_rate(match[1], scale)
    below = match and _read_rate(match[2], scale)
    if not (above and below):
        return []
    (top, top_step), (bottom, bottom_step) = above, below
    if not (top and bottom and (top_step or bottom_step)):
        return _divide(top, bottom)
    return [Claim(top / bottom, top / bottom * RATES_STEP, LEAST_DIGITS)]


def _read_rate(term: str, scale: Scale) -> tuple[Fraction, Fraction] | None:
    """With its step. It may be a percentage without the sign, so it runs to 100."""
    text = re.sub(FORMS["sum"], r"\1", term).strip()
    complement = re.match(FORMS["complement"], text)
    text = complement[1].strip() if complement else text
    claim = next(iter(_read_fraction(text)), None) or _read_decimal(text, scale)
    if not claim or not isinstance(claim.value, Fraction):
        return None
    rate = 1 - claim.value if complement else claim.value
    return (rate, claim.step) if 0 <= rate <= 100 else None


def _read_sum(text: str) -> int | None:
    """A whole number, or several added and subtracted in brackets."""
    bracketed = re.match(FORMS["sum"], text)
    total = 0
    for term in re.split("(?=[+-])", bracketed[1]) if bracketed else [text]:
        count = re.match(PATTERNS["count"], re.sub("^[+-]", "", term).strip())
        if not count:
            return None
        total += int(re.sub("[, ]", "", count[1])) * (-1 if term.startswith("-") else 1)
    return total


def _read_decimal(text: str, scale: Scale) -> Claim | None:
    cut = re.sub("…( ?%)?$", r"\1", text)
    typed = read_decimal(cut)
    if not typed:
        return None
    # A bare number that is too large for its scale can only be a percentage.
    unit = 100 if typed.has_percent or abs(typed.value) > scale.highest else 1
    return Claim(
        typed.value / unit, typed.step / unit, typed.digits, typed.has_percent, cut != text
    )
