"""Reading numbers as people type them. Nothing typed is ever evaluated.

The patterns mean the same in JavaScript, so the exported page uses them too.
"""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from .._maths.numbers import MAX_COUNT

MAX_LENGTH = 120
SHORT_NUMBER = 11  # letters; a longer number leaves its slider no room in the same row
LONGEST_NUMBER = 24  # the letters of the longest float
PATTERNS = {
    # "1.000" is left out: it is 1 to some readers and 1,000 to others.
    "count": r"^\+?([0-9]+|[1-9][0-9]{0,2}(?:[, ][0-9]{3})+)(?:\.0{0,2})?$",
    "decimal": r"^([+-]?) ?(?=[.,]?[0-9])([0-9]*)[.,]?([0-9]*)(?:e([+-]?[0-9]{1,3}))? ?(%?)$",
    # "1,200" could be 1.2 or 1200.
    "ambiguous": r"^[+-]? ?[1-9][0-9]{0,2},[0-9]{3}$",
    # A rounded threshold is shown with this sign, and may be typed back with it.
    "about": "^[≈~] ?",
    # Word processors turn a typed hyphen into any of these.
    "minus": "[−‐‒–—]",
    # The two languages differ over what \s is, and pasted text brings spaces of no width.
    "space": r"[\s\x1c-\x1f\x85\u200b\ufeff]+",
    # Normalising would turn 10⁶ into 106.
    "superscript": "[⁰¹²³⁴-⁹]",
}


class Typed(NamedTuple):
    value: Fraction
    step: Fraction  # what one unit in the last typed place is worth
    digits: int  # how many are significant
    has_percent: bool


def tidy(text: str) -> str:
    """Full-width forms, odd spaces, signs and capitals become their plain selves."""
    if len(text) > MAX_LENGTH or re.search(PATTERNS["superscript"], text):
        return ""
    plain = unicodedata.normalize("NFKC", text).lower()
    plain = re.sub(PATTERNS["minus"], "-", plain)
    return re.sub(PATTERNS["space"], " ", re.sub("[÷⁄]", "/", plain)).strip()


def read_count(text: str, most: int = MAX_COUNT) -> int | None:
    match = re.match(PATTERNS["count"], tidy(text))
    count = int(re.sub("[, ]", "", match[1])) if match else None
    return None if count is None or count > most else count


def read_decimal(text: str) -> Typed | None:
    match = re.match(PATTERNS["decimal"], tidy(text))
    if not match:
        return None
    sign, whole, decimals, exponent, percent = match.groups("0")
    step = Fraction(10) ** (int(exponent) - len(decimals))
    digits = whole + decimals
    return Typed(int(sign + digits) * step, step, len(digits.lstrip("0")), bool(percent))


def read_percentage(text: str) -> float | None:
    """A rate from a box that is marked as holding a percentage."""
    typed = read_decimal(text)
    return float(typed.value / 100) if typed and 0 <= typed.value <= 100 else None


def read_number(text: str) -> float | None:
    plain = re.sub(PATTERNS["about"], "", tidy(text))
    typed = read_decimal(plain)
    if not typed or typed.has_percent or re.match(PATTERNS["ambiguous"], plain):
        return None
    return float(typed.value) if abs(typed.value) < 10**308 else None


# What a number box may take. The phrase "typed.count", and so on, asks for each.
READERS: dict[str, Callable[[str], float | None]] = {
    "count": read_count,
    "percent": read_percentage,
    "number": read_number,
    "cost": read_number,
}
