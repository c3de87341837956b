"""The price of mistakes."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from .cells import Cells
from .numbers import as_exact


class Cut(NamedTuple):
    """A threshold, and the counts that it gives."""

    threshold: float
    cells: Cells


class Costs(NamedTuple):
    fn: Fraction
    fp: Fraction

    def total(self, cells: Cells) -> Fraction:
        return self.fn * cells.fn + self.fp * cells.fp

    def cheapest(self, cuts: Iterable[Cut]) -> Cut:
        """The highest threshold on a tie."""
        miss, alarm = (self.fn / self.fp).as_integer_ratio()  # whole numbers compare quicker
        return min(cuts, key=lambda c: (miss * c.cells.fn + alarm * c.cells.fp, -c.threshold))


def as_cost(name: str, number: object) -> Fraction:
    cost = as_exact(name, number)
    if cost < 0:
        raise ValueError(f"{name} cannot be negative, as {number} is. Give what one mistake costs.")
    return cost
