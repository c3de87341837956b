"""A test in a population: the people that its rates give, and what rounding them does."""

from collections.abc import Iterable
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from .cells import Cells
from .metrics import Metric
from .numbers import MAX_COUNT
from .rounding import half_up


class Rates(NamedTuple):
    total: int
    prevalence: Fraction
    recall: Fraction
    specificity: Fraction

    def whole_people(self) -> Cells:
        """Rounded half up: first the positives, then TP and TN."""
        positives = half_up(self.prevalence, self.total)
        negatives = self.total - positives
        tp, tn = half_up(self.recall, positives), half_up(self.specificity, negatives)
        return Cells(tp, positives - tp, negatives - tn, tn)

    def shares(self) -> list[Fraction]:
        """Each cell's share of everyone, unrounded."""
        ill, well = self.prevalence, 1 - self.prevalence
        found, cleared = ill * self.recall, well * self.specificity
        return [found, ill - found, well - cleared, cleared]

    def exact_cells(self) -> Cells:
        """Counts in exactly those shares, of a population as large as that takes."""
        shares = self.shares()
        everyone = lcm(*(share.denominator for share in shares))
        return Cells(*(int(share * everyone) for share in shares))

    def rounding_misleads(self, metrics: Iterable[Metric]) -> bool:
        """Whether whole people empty a cell, or put one of these metrics off by a point."""
        rounded, exact = self.whole_people(), self.exact_cells()
        if any(share and not count for count, share in zip(rounded, exact, strict=True)):
            return True
        for metric in metrics:
            shown, true = metric.exact(rounded), metric.exact(exact)
            if shown is None or true is None:
                if shown != true:
                    return True
            elif metric.scale.differ_by_a_point(shown, true):
                return True
        return False

    def large_enough_total(self, metrics: list[Metric]) -> int | None:
        """The next power of ten at which rounding does not mislead, if one is within the limit."""
        total = 10 ** len(str(self.total))
        while total <= MAX_COUNT and self._replace(total=total).rounding_misleads(metrics):
            total *= 10
        return total if total <= MAX_COUNT else None
