"""Reading the values that an answer states. Its twin is questions/answers.js."""

import re
from fractions import Fraction
from itertools import combinations
from math import inf
from numbers import Rational, Real
from typing import NamedTuple

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._maths.numbers import MAX_COUNT
from .._maths.scales import LOGARITHMIC, POINT, Scale, Value
from .._text.names import bare, metrics_by_name
from .._text.typed import read_count, read_decimal
from .arithmetic import GROUPED, LEAST_DIGITS, NUMBER, TOKEN, WORD, Quantity, work_out
from .mistakes import MISTAKE_BY_REPLY, WRITING_SLIPS
from .sentences import Part, sentence_rules, split_parts

FLOAT_DIGITS = 15  # with this many, a number was pasted from a program
NOISE, RELATIVE_NOISE = Fraction(1, 10**14), Fraction(1, 10**11)  # in such a number's last digits
CLOSE = Fraction(1, 200)  # a wrong value within this share of the truth is told that it is close
COARSEST = Fraction(1, 10)  # a bare 1 does not restate 90%
FORMS = {
    "number": f"^[+-]? ?{NUMBER}$",
    "grouped": f"^{GROUPED}$",
    # Korean names the denominator first: "66명 중 56명", "66분의 56".
    "bottom_first": "^(.+)AMONG(.+)$",
    "times_100": r"\* ?100(?![0-9])|(?<![0-9.,])100 ?\*",
    "sum_of_counts": "^[^/%.]*[-+*a-z][^/%.]*$",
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
    sides: list[list[Claim]]  # each value that it states, with its readings, likeliest first
    named: list[Metric]  # what its words call that value
    has_numbers: bool = True  # whether some side is made of numbers alone
    steps_are_true: bool = True
    is_hedged: bool = False  # its parts state different values


def answer_rules() -> dict[str, object]:
    """What the page needs in order to read and mark any answer in the same way."""
    margins = {"point": POINT, "close": CLOSE, "coarsest": COARSEST}
    margins |= {"noise": NOISE, "relativeNoise": RELATIVE_NOISE}
    return {
        "sentences": sentence_rules(),
        "forms": FORMS | {"token": TOKEN, "word": f"^{WORD}", "starts_grouped": f"^{GROUPED}"},
        "metricsByName": [(name, metric.key) for name, metric in metrics_by_name().items()],
        "digits": {"least": LEAST_DIGITS, "float": FLOAT_DIGITS},
        "margins": {name: margin.as_integer_ratio() for name, margin in margins.items()},
        "writingSlips": WRITING_SLIPS,
        "mistakeByReply": MISTAKE_BY_REPLY,
    }


def read_answer(answer: object, cells: Cells, scale: Scale, from_rates: bool) -> Answer | None:
    """None if any side is unreadable."""
    if isinstance(answer, Real) and not isinstance(answer, Rational):
        claims = _read_float(answer, cells, scale)
        return Answer([claims], []) if claims else None
    parts = [part for part in split_parts(str(answer)) if part.sides or part.named]
    if not parts or not all(_read_side(text, cells, scale) for p in parts for text in p.sides):
        return None
    steps = [part for at, part in enumerate(parts) if _is_step(part, parts[at + 1 :])]
    stated = [part for part in parts if all(part is not step for step in steps)]
    texts = [text for part in stated for text in part.sides]
    results = [_read_side(part.sides[-1], cells, scale)[0] for part in stated if part.sides]
    return Answer(
        [_read_side(text, cells, scale) for text in texts],
        [metric for part in stated for metric in part.named],
        any(_read_side(text, None, scale) for text in texts),
        all(_is_true(step, cells, from_rates) for step in steps),
        not _agree([claim._replace(step=min(claim.step, COARSEST)) for claim in results]),
    )


def _is_step(part: Part, later: list[Part]) -> bool:
    """A step is an equation that finds a count, or a number that a later part uses."""
    used = [token for each in later for side in each.sides for token in re.findall(TOKEN, side)]
    if not (used and part.sides and part.is_equation):
        return False
    finds_a_count = len(part.sides) > 1 and re.match(FORMS["sum_of_counts"], "".join(part.sides))
    return bool(finds_a_count) or part.sides[-1] in used


def _is_true(step: Part, cells: Cells, from_rates: bool) -> bool:
    # From rates a learner may picture any number of cases, so no count can be held to "TP".
    known = None if from_rates else cells
    claims = [claim for side in step.sides for claim in _read_side(side, known, LOGARITHMIC)[-1:]]
    return _agree(claims + [Claim(metric.exact(cells)) for metric in step.named])


def _agree(claims: list[Claim]) -> bool:
    """Whether they are one value, as far as the decimals that were written out can tell."""

    def are_alike(a: Claim, b: Claim) -> bool:
        if not (isinstance(a.value, Fraction) and isinstance(b.value, Fraction)):
            return a.value == b.value
        return 2 * abs(a.value - b.value) <= max(0 if c.working else c.step for c in (a, b))

    return all(are_alike(a, b) for a, b in combinations(claims, 2))


def read_cell(text: str) -> int | None:
    """A count in a table, with any working: "81명", "990 − 89 = 901"."""
    counts = {_read_count_side(side) for part in split_parts(text) for side in part.sides}
    return counts.pop() if len(counts) == 1 else None


def _read_count_side(text: str) -> int | None:
    if re.match(FORMS["number"], text):
        return read_count(text)
    worked = _work_out(text, None)
    if not worked or not isinstance(worked.value, Fraction) or worked.value.denominator != 1:
        return None
    return int(worked.value) if 0 <= worked.value <= MAX_COUNT else None


def _read_float(number: Real, cells: Cells, scale: Scale) -> list[Claim]:
    """A float keeps no trailing zeros: 0.9 may be 0.90, and 90.0 is 90."""
    text = {"nan": "0/0", "inf": "1/0"}.get(str(number), str(number).removesuffix(".0"))
    claims = _read_side(text, cells, scale)
    for claim in claims[:1]:
        claims.append(claim._replace(step=claim.step / 10, digits=claim.digits + 1))
        if not isinstance(number, float) and isinstance(claim.value, Fraction):
            # The last digits of NumPy's shorter floats are noise.
            claims.append(claim._replace(step=abs(claim.value) / 10**5))
    return claims


def _read_side(text: str, cells: Cells | None, scale: Scale) -> list[Claim]:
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
