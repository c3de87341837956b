"""Reading an answer as a learner writes it. Its twin is questions/answers.js.

The page is given these patterns and words, so the patterns mean the same in JavaScript.
"""

import re
from fractions import Fraction
from math import inf
from numbers import Rational, Real
from typing import NamedTuple

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._maths.numbers import MAX_COUNT
from .._maths.scales import POINT, Scale, Value
from .._text.names import bare, metrics_by_name
from .._text.phrasebook import LANGUAGES, phrases
from .._text.typed import read_count, read_decimal, tidy
from .arithmetic import GROUPED, LEAST_DIGITS, NUMBER, TOKEN, WORD, Quantity, work_out
from .mistakes import MISTAKE_BY_REPLY, WRITING_SLIPS

FLOAT_DIGITS = 15  # with this many, a number was pasted from a program
# Words become signs, in this order.
REWRITES = (
    (r"\.\.\.", "…"),
    (r" ?(?:입니다)?[.。]?$", ""),
    (r" ?(?:times|배)$|(?<=[0-9]) ?(?:[명개건통]|people|cases)", ""),
    (r"per ?cent|퍼센트|프로", "%"),
    (r"about|approximately|approx\.?|roughly|약|[≈≒≅~∼→]| is | or |[은는] |(?<![0-9]):", "="),
    (r"(?<!%) (?:out of|of|in|over)(?: every)? ", "/"),
    (r"[×·⋅∗x]", "*"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
)
FORMS = {
    "number": f"^[+-]? ?{NUMBER}$",
    "grouped": f"^{GROUPED}$",
    "spaced_places": r"[.,](?:[0-9]{3} )+[0-9]",  # 0.903 225 806
    "restated": r"(?:(?<=[0-9%]) ?|(?<=\)) )\((-?[^()+*-]+)\)$",  # 0.79 (79%)
    "bracketed": r"^\(([^()]+)\)$",
    # Korean names the denominator first: "66명 중 56명", "66분의 56".
    "bottom_first": r"^(.+?) ?(?:중에서|중에|중|가운데|분의) ?(.+)$",
    "times_100": r"\* ?100(?![0-9])|(?<![0-9.,])100 ?\*",
}


class Claim(NamedTuple):
    """One way to read a stated value."""

    value: Value | None  # None is "undefined"
    step: Fraction = Fraction(0)  # what one unit in the last place is worth; 0 if it is exact
    digits: int = 0  # how many are significant
    has_percent: bool = False
    goes_on: bool = False  # it ends in an ellipsis, so its digits may be cut off
    working: Quantity | None = None  # if it is arithmetic


class Answer(NamedTuple):
    sides: list[list[Claim]]  # between any equals signs, each with its readings, likeliest first
    named: list[Metric]  # by the sides that are only a name, which are not among those
    has_numbers: bool  # whether some side is made of numbers alone


def words_for(meaning: str) -> list[str]:
    """The ways to say "undefined" or "infinite" in any language, without their spaces."""
    lists = (phrases(language, "textbook")[f"exercise.{meaning}_words"] for language in LANGUAGES)
    return ",".join(lists).replace(" ", "").split(",")


def answer_rules() -> dict[str, object]:
    """What the page needs in order to read answers in the same way."""
    return {
        "rewrites": REWRITES,
        "forms": FORMS | {"token": TOKEN, "word": f"^{WORD}", "starts_grouped": f"^{GROUPED}"},
        "words": {meaning: words_for(meaning) for meaning in ("undefined", "infinite")},
        "metricsByName": [(name, metric.key) for name, metric in metrics_by_name().items()],
        "floatDigits": FLOAT_DIGITS,
        "writingSlips": WRITING_SLIPS,
        "mistakeByReply": MISTAKE_BY_REPLY,
    }


def read_answer(answer: object, cells: Cells, scale: Scale) -> Answer | None:
    """None if any side is unreadable."""
    names = metrics_by_name()
    if isinstance(answer, Real) and not isinstance(answer, Rational):
        claims = _read_float(answer, cells, scale)
        return Answer([claims], [], True) if claims else None
    texts = _split_sides(str(answer))
    named = [names[bare(text)] for text in texts if bare(text) in names]
    stated = [text for text in texts if bare(text) not in names]
    sides = [_read_side(text, cells, scale) for text in stated]
    has_numbers = any(_read_side(text, None, scale) for text in stated)
    return Answer(sides, named, has_numbers) if texts and all(sides) else None


def read_cell(text: str) -> int | None:
    """A count in a table, with any working: "81명", "990 − 89 = 901"."""
    counts = set(map(_read_count_side, _split_sides(text)))
    return counts.pop() if len(counts) == 1 else None


def _read_count_side(text: str) -> int | None:
    if re.match(FORMS["number"], text):
        return read_count(text)
    worked = _work_out(text, None)
    if not worked or not isinstance(worked.value, Fraction) or worked.value.denominator != 1:
        return None
    return int(worked.value) if 0 <= worked.value <= MAX_COUNT else None


def _split_sides(answer: str) -> list[str]:
    text = tidy(answer)
    for pattern, sign in REWRITES:
        text = re.sub(pattern, sign, text)
    text = re.sub(FORMS["spaced_places"], lambda match: match[0].replace(" ", ""), text)
    sides = (side.strip() for side in re.sub(FORMS["restated"], r"=\1", text).split("="))
    return [re.sub(FORMS["bracketed"], r"\1", side).strip() for side in sides if side]


def _read_float(number: Real, cells: Cells, scale: Scale) -> list[Claim]:
    """A float keeps no trailing zeros: 0.9 may be 0.90, and 90.0 is 90."""
    claims = _read_side(str(number).removesuffix(".0"), cells, scale)
    for claim in claims[:1]:
        claims.append(claim._replace(step=claim.step / 10, digits=claim.digits + 1))
        if not isinstance(number, float) and isinstance(claim.value, Fraction):
            # The last digits of NumPy's shorter floats are noise.
            claims.append(claim._replace(step=abs(claim.value) / 10**5))
    return claims


def _read_side(text: str, cells: Cells | None, scale: Scale) -> list[Claim]:
    for meaning, value in ("undefined", None), ("infinite", inf):
        if text.replace(" ", "") in words_for(meaning):
            return [Claim(value)]
    if re.match(FORMS["number"], text):
        # "1,250" is 1.25 to some readers and 1250 to others.
        spellings = [text, re.sub("[, ]", "", text)] if re.match(FORMS["grouped"], text) else [text]
        return [claim for spelling in spellings if (claim := _read_decimal(spelling, scale))]
    worked = _work_out(text, cells)
    if worked is None or not isinstance(worked.value, Fraction):
        return [Claim(worked.value)] if worked else []
    if scale.highest == inf:
        return [_as_claim(worked, 1, scale)]
    # A fraction of whole numbers is never a percentage: 200/20 is 10% upside down.
    if abs(worked.value) > scale.highest and (worked.step or re.search(FORMS["times_100"], text)):
        return [_as_claim(worked, 100, scale)]
    units = (1, 100) if re.search(FORMS["times_100"], text) else (1,)
    return [_as_claim(worked, unit, scale) for unit in units]


def _work_out(text: str, cells: Cells | None) -> Quantity | None:
    """With `cells`, it may use their tags and the metrics' names."""

    def look_up(word: str) -> Value | None:
        name = bare(word)
        if cells is None:
            raise KeyError(name)
        return Fraction(getattr(cells, name)) if name in CELLS else names[name].exact(cells)

    names = metrics_by_name()
    return work_out(re.sub(FORMS["bottom_first"], r"(\2)/(\1)", text), look_up)


def _as_claim(worked: Quantity, unit: int, scale: Scale) -> Claim:
    """However coarse its decimals, working has to give about two significant digits."""
    assert isinstance(worked.value, Fraction)
    value = worked.value / unit
    step = min(worked.step / unit, abs(value) / 10)
    if scale.highest != inf:
        step = min(step, POINT)
    return Claim(value, step, LEAST_DIGITS if step else 0, working=worked)


def _read_decimal(text: str, scale: Scale) -> Claim | None:
    typed = read_decimal(text.replace("…", ""))
    if not typed:
        return None
    # A bare number that is too large for its scale can only be a percentage.
    unit = 100 if typed.has_percent or abs(typed.value) > scale.highest else 1
    return Claim(
        typed.value / unit, typed.step / unit, typed.digits, typed.has_percent, "…" in text
    )
