"""Goals: ranges that metrics should fall into."""

from fractions import Fraction
from math import inf, ulp
from typing import NamedTuple

from .cells import Cells
from .metrics import Metric
from .scales import Value


class Condition(NamedTuple):
    metric: Metric
    low: Value
    high: Value

    @property
    def reach(self) -> tuple[Value, Value]:
        """The bounds, widened by a float's rounding, so that `counts.mcc` as a bound is met."""
        return self.low - _rounding(self.low), self.high + _rounding(self.high)

    def is_met(self, cells: Cells) -> bool:
        value, (low, high) = self.metric.exact(cells), self.reach
        return value is not None and low <= value <= high


def _rounding(bound: Value) -> Fraction:
    return Fraction() if bound in (0, inf) else Fraction(ulp(bound))


def condition(metric: Metric, low: object, high: object) -> Condition:
    ends = [metric.scale.as_bound(f"A bound on {metric.key}", end) for end in (low, high)]
    if ends[0] > ends[1]:
        raise ValueError(f"The goal for {metric.key} has low above high: {low, high}. Swap them.")
    return Condition(metric, *ends)
