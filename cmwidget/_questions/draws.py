"""Chance that is the same on every machine. Answer keys rest on it, so no draw may change.

It comes from a hash, because the `random` module does not promise the same draws in every release.
"""

import hashlib
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from itertools import count
from numbers import Real
from typing import TypeVar

from .._maths.cells import Cells
from .._maths.metrics import METRICS, Metric
from .._text.checks import refuse_undecoded
from .mistakes import misreadings, slips

T = TypeVar("T")

# A metric is kept apart from those of its own release and earlier ones, never from later ones.
TABLE_SIZES = (11, 15)  # at each release; a new metric goes at the end of the table


def check_seed(name: str, seed: object) -> None:
    if isinstance(seed, bool) or not isinstance(seed, str | Real):
        raise TypeError(f"{name} must be a number or a student ID as text, not {seed!r}.")
    if seed != seed or not str(seed).strip():
        raise ValueError(f"{name} is missing ({seed!r}). Give a number or a student ID.")
    refuse_undecoded(name, str(seed))


def identity(seed: object) -> str:
    """Seeds with the same identity get the same matrices."""
    check_seed("seed", seed)
    # An ID is the same ID whether it was typed, or read from a roster as a number.
    text = str(seed) if isinstance(seed, str) else str(seed).removesuffix(".0")
    return unicodedata.normalize("NFKC", text).strip().casefold()


class Draws:
    def __init__(self, seed: str, kind: str) -> None:
        self._prefix, self._turns = f"{identity(seed)}|{kind}|draw", count()

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        digest = hashlib.sha256(f"{self._prefix}|{next(self._turns)}".encode()).digest()
        return low + int.from_bytes(digest[:8]) % (high - low + 1)

    def one_of(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[self.between(0, len(listed) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.between(0, last)) for last in reversed(range(len(left)))]

    def share(self, whole: int, low: int, high: int) -> int:
        """From `low` to `high` per cent of a whole number."""
        return self.between(whole * low // 100, whole * high // 100)


def random_cells(seed: object, metric: Metric) -> Cells:
    """A matrix in which every usual mistake lands well away from the right answer."""
    student, attempts = identity(seed), count()
    while True:
        digest = hashlib.sha256(f"{student}|{metric.key}|{next(attempts)}".encode()).digest()
        a, b, c, d = (int.from_bytes(digest[start : start + 4]) for start in (0, 4, 8, 12))
        cells = Cells(30 + a % 120, 5 + b % 60, 5 + c % 60, 60 + d % 340)
        if clearance(cells, metric) > 1:
            return cells


def clearance(cells: Cells, metric: Metric) -> Fraction:
    """From the right answer to the nearest usual mistake. Above 1, no rounding confuses them."""
    truth = _value(metric, cells)
    wrong = [_value(other, cells) for other in _rivals(metric)]
    wrong += [value for _, value in slips(cells, metric)]
    wrong += [misread for value in wrong for misread in misreadings(value, metric)]
    margin = truth / 10 if truth > 1 else Fraction(1, 50)  # wider than rounding to two digits
    return min(abs(value - truth) for value in wrong) / margin if truth > 0.05 else Fraction(0)


def _value(metric: Metric, cells: Cells) -> Fraction:
    return Fraction(metric.formula.compute(cells))  # no cell is 0, so it is finite


def _rivals(metric: Metric) -> list[Metric]:
    table = list(METRICS.values())
    place = table.index(metric)
    known = next((size for size in TABLE_SIZES if place < size), place)
    return [other for other in table[:known] if other is not metric]
