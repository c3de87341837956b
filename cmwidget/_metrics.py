"""The table of metrics, and their exact arithmetic."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt, nan, prod, sqrt
from statistics import NormalDist
from typing import NamedTuple

CELLS = ("tp", "fn", "fp", "tn")
Cells = tuple[int, int, int, int]  # counts or weights, in the order of CELLS

# MCC is usually irrational. Cut off here, it still rounds and compares as the true value does:
# two different MCCs of counts up to 10**12 lie more than 10**-110 apart.
MCC_DIGITS = 120


def weigh(weights: Cells, cells: Cells) -> int:
    return sum(weight * count for weight, count in zip(weights, cells, strict=True))


class Ratio(NamedTuple):
    """Some cells divided by some cells."""

    numerator: Cells
    denominator: Cells

    def terms(self, cells: Cells) -> tuple[int, int]:
        return weigh(self.numerator, cells), weigh(self.denominator, cells)


# The sums that a metric may divide by. Each has a phrase that says why it is zero.
GROUPS: dict[str, Cells] = {
    "total": (1, 1, 1, 1),
    "positives": (1, 1, 0, 0),
    "negatives": (0, 0, 1, 1),
    "predicted_positives": (1, 0, 1, 0),
    "predicted_negatives": (0, 1, 0, 1),
    "any_positives": (2, 1, 1, 0),
}
MARGINS = ("positives", "negatives", "predicted_positives", "predicted_negatives")

# Models to compare with, as the two cells into which each puts the positives and the negatives.
MODELS = {"always_positive": ("tp", "fp"), "always_negative": ("fn", "tn"), "perfect": ("tp", "tn")}


def run_model(model: str, cells: Cells) -> Cells:
    """The counts that one of MODELS gets on the same class totals."""
    tp, fn, fp, tn = cells
    filled = dict(zip(MODELS[model], (tp + fn, fp + tn), strict=True))
    tp, fn, fp, tn = (filled.get(cell, 0) for cell in CELLS)
    return tp, fn, fp, tn


@dataclass(frozen=True)
class Metric:
    """The mean of its ratios; most metrics have one. MCC alone has none."""

    key: str
    ratios: tuple[Ratio, ...]
    aliases: tuple[str, ...] = ()
    lower_is_better: bool = False

    @property
    def is_correlation(self) -> bool:
        return not self.ratios

    @property
    def is_proportion(self) -> bool:
        """Whether this is a plain share of cases, each counted once."""
        return len(self.ratios) == 1 and max(self.ratios[0].denominator) == 1

    @property
    def lowest(self) -> int:
        return -1 if self.is_correlation else 0

    @property
    def divisors(self) -> list[str]:
        """The groups that this metric divides by."""
        denominators = [ratio.denominator for ratio in self.ratios]
        return [name for name in GROUPS if GROUPS[name] in denominators] or list(MARGINS)

    def empty_group(self, cells: Cells) -> str | None:
        """The group whose emptiness makes this metric undefined, if there is one."""
        if not any(cells):
            return "total"
        return next((name for name in self.divisors if not weigh(GROUPS[name], cells)), None)

    def exact(self, cells: Cells) -> Fraction | None:
        if self.is_correlation:
            return _correlation(cells)
        terms = [ratio.terms(cells) for ratio in self.ratios]
        if not all(denominator for _, denominator in terms):
            return None
        return sum((Fraction(top, bottom * len(terms)) for top, bottom in terms), Fraction())

    def value(self, cells: Cells) -> float:
        exact = self.exact(cells)
        return nan if exact is None else float(exact)

    def interval(self, cells: Cells, level: float = 0.95) -> tuple[float, float]:
        """The Wilson score interval of a plain proportion."""
        hits, cases = map(float, self.ratios[0].terms(cells))
        if not cases:
            return nan, nan
        z = z_score(level)
        centre = hits + z * z / 2
        margin = z * sqrt(hits * (cases - hits) / cases + z * z / 4)
        low, high = (centre - margin) / (cases + z * z), (centre + margin) / (cases + z * z)
        return (low if hits else 0.0), (high if hits < cases else 1.0)


def z_score(level: float) -> float:
    return -NormalDist().inv_cdf((1 - level) / 2)


def _correlation(cells: Cells) -> Fraction | None:
    tp, fn, fp, tn = cells
    margins = prod(weigh(GROUPS[name], cells) for name in MARGINS)
    if not margins:
        return None
    top, scale = tp * tn - fp * fn, 10**MCC_DIGITS
    size = Fraction(isqrt((top * scale) ** 2 // margins), scale)
    return size if top >= 0 else -size


_RECALL = Ratio((1, 0, 0, 0), GROUPS["positives"])
_SPECIFICITY = Ratio((0, 0, 0, 1), GROUPS["negatives"])

METRICS = {
    metric.key: metric
    for metric in (
        Metric("accuracy", (Ratio((1, 0, 0, 1), GROUPS["total"]),)),
        Metric("recall", (_RECALL,), aliases=("sensitivity", "tpr")),
        Metric("precision", (Ratio((1, 0, 0, 0), GROUPS["predicted_positives"]),), ("ppv",)),
        Metric("specificity", (_SPECIFICITY,), aliases=("tnr",)),
        Metric("fpr", (Ratio((0, 0, 1, 0), GROUPS["negatives"]),), lower_is_better=True),
        Metric("fnr", (Ratio((0, 1, 0, 0), GROUPS["positives"]),), lower_is_better=True),
        Metric("npv", (Ratio((0, 0, 0, 1), GROUPS["predicted_negatives"]),)),
        Metric("prevalence", (Ratio((1, 1, 0, 0), GROUPS["total"]),)),
        Metric("f1", (Ratio((2, 0, 0, 0), GROUPS["any_positives"]),)),
        Metric("balanced_accuracy", (_RECALL, _SPECIFICITY)),
        Metric("mcc", ()),
    )
}
METRIC_NAMES = {name: row for row in METRICS.values() for name in (row.key, *row.aliases)}


def find_metric(name: object) -> Metric:
    """Look a metric up by its name or an alias, in any letter case."""
    if not isinstance(name, str):
        raise TypeError(f"A metric is named by text, such as 'recall', not by {name!r}.")
    key = "_".join(name.lower().replace("-", " ").split())
    if key not in METRIC_NAMES:
        raise ValueError(f"Unknown metric {name!r}. Choose from: {', '.join(METRIC_NAMES)}.")
    return METRIC_NAMES[key]
