"""A test in a population: the people that its rates give, and what rounding them does."""

from collections.abc import Iterable
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from .cells import Cells
from .metrics import METRICS, Metric
from .numbers import MAX_COUNT
from .rounding import half_up

# For each metric that a study gives an interval for: the method, and whose interval it starts from.
STUDY_INTERVALS = {
    **{key: ("wilson", key) for key in ("recall", "fnr", "specificity", "fpr")},
    **{key: ("log", key) for key in ("lr_positive", "lr_negative")},
    "precision": ("odds", "lr_positive"),
    "npv": ("odds", "lr_negative"),
}


class Study(NamedTuple):
    """A study's counts, taken to a population with another prevalence."""

    cells: Cells
    prevalence: Fraction

    def table_for(self, metric: Metric, cells: Cells) -> Cells:
        """The study's own counts, if `cells` is the study in whole people and the metric is one
        that no prevalence changes. Rounding could take such a metric outside its interval."""
        tp, fn, fp, tn = self.cells
        is_ours = (cells.tp, cells.tn) == (
            half_up(Fraction(tp, tp + fn), cells.tp + cells.fn),
            half_up(Fraction(tn, fp + tn), cells.fp + cells.tn),
        )
        is_of_the_test = metric.key in (source for _, source in STUDY_INTERVALS.values())
        return self.cells if is_ours and is_of_the_test else cells

    def interval(self, metric: Metric) -> tuple[float, float]:
        """PPV and NPV carry a likelihood ratio's through the odds (Mercaldo and others, 2007)."""
        method, source = STUDY_INTERVALS[metric.key]
        low, high = METRICS[source].interval(self.cells)
        if method != "odds":
            return low, high
        ill, well = float(self.prevalence), float(1 - self.prevalence)
        if metric.key == "npv":
            return well / (well + ill * high), well / (well + ill * low)
        return ill * low / (well + ill * low), ill * high / (well + ill * high)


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
