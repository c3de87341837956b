"""Confidence intervals for an AUC, and for the difference between two AUCs on the same rows.

DeLong's standard error (Biometrics 44, 1988) comes from placements. A case's placement is the
share of the other class that scores below it, with ties counting half.
"""

from functools import lru_cache
from math import exp, sqrt
from typing import Literal, NamedTuple, get_args

from .columns import Scores
from .thresholds import Classes

Method = Literal["robust", "delong"]
Interval = tuple[float, float]


class Estimate(NamedTuple):
    """An AUC, its standard error, and the sizes of the two classes."""

    auc: float
    error: float
    positives: int
    negatives: int


def placements(classes: Classes) -> list[Scores]:
    """Those of the positives, then those of the negatives, each in the order of their scores."""
    return [
        (others.searchsorted(own, "left") + others.searchsorted(own, "right")) / (2 * len(others))
        for own, others in (classes, classes[::-1])
    ]


def standard_error(placed: list[Scores]) -> float:
    return sqrt(sum(float(own.var(ddof=1)) / len(own) for own in placed))


def as_method(method: object) -> str:
    if (name := str(method).strip().lower()) not in get_args(Method):
        raise ValueError(f"method cannot be {method!r}. Choose from: robust, delong.")
    return name


@lru_cache(maxsize=16)  # the legend asks again at each step of a drag
def interval(estimate: Estimate, z: float, method: str) -> Interval:
    """DeLong's interval is too narrow in small samples, so "robust" spans two better ones."""
    auc, margin = estimate.auc, z * estimate.error
    if method == "delong":
        return max(auc - margin, 0.0), min(auc + margin, 1.0)
    ends = [_newcombe_end(estimate, z, limit) for limit in (0.0, 1.0)]
    if margin:  # DeLong's interval on the logit scale
        odds_factor = exp(margin / (auc * (1 - auc)))
        ends += [auc / (auc + (1 - auc) * factor) for factor in (odds_factor, 1 / odds_factor)]
    return min(ends), max(ends)


def _newcombe_end(estimate: Estimate, z: float, limit: float) -> float:
    """The end towards 0 or 1 of Newcombe's method 5 (Statistics in Medicine 25, 2006)."""
    auc, _, m, n = estimate
    inside, outside = auc, limit
    while (t := (inside + outside) / 2) not in (inside, outside):
        spread = 1 + ((m + n) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))
        if (t - auc) ** 2 <= z**2 * t * (1 - t) * spread / (m * n):
            inside = t
        else:
            outside = t
    return inside


def margins(first: Estimate, second: Estimate, paired_error: float, z: float) -> Interval:
    """How far the robust interval of first − second reaches down and up, by the MOVER rule."""
    product = first.error * second.error
    r = (first.error**2 + second.error**2 - paired_error**2) / (2 * product) if product else 0
    (low_1, high_1), (low_2, high_2) = (interval(each, z, "robust") for each in (first, second))

    def combine(p: float, q: float) -> float:
        return sqrt(max(p * p + q * q - 2 * r * p * q, 0))

    return (
        combine(first.auc - low_1, high_2 - second.auc),
        combine(high_1 - first.auc, second.auc - low_2),
    )
