"""The four cells of a confusion matrix, and everything that follows from them.

Pickles name this module, so it keeps its path.
"""

from __future__ import annotations

import dataclasses
from functools import wraps
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from ._data.labels import count_predictions, count_scores
from ._data.thresholds import PositiveWhen
from ._maths.cells import CELLS, Cells
from ._maths.costs import Costs, as_cost
from ._maths.metrics import METRICS
from ._maths.numbers import as_count, as_level, as_rate
from ._maths.rates import Rates
from ._text.checks import as_convention, checked_wording
from ._text.explanation import Explanation, explain
from ._text.names import find_metric
from ._text.settings import CONVENTIONS, Convention

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

T = TypeVar("T")

_SAME: Any = ...  # not None, which is a missing count and must be refused
_TABLE_HINT = 'For a 2×2 table, use Counts.from_matrix(table, convention="sklearn").'


def _cells_by_name(cls: type[T]) -> type[T]:
    """Say which calls work, where Python would only count the positional arguments."""
    init = cls.__init__

    @wraps(init)  # so that help shows the true signature
    def checked(self: T, *unnamed: object, **cells: object) -> None:
        if unnamed:
            raise TypeError(
                "Counts takes each cell by name, as in Counts(tp=56, fn=10, fp=6, tn=215). "
                f"{_TABLE_HINT} For labels, use Counts.from_predictions(y_true, y_pred)."
            )
        init(self, **cells)

    cls.__init__ = checked  # type: ignore[assignment]
    return cls


@_cells_by_name
@dataclasses.dataclass(frozen=True, kw_only=True)
class Counts:
    """How many cases fell into each cell of a binary confusion matrix.

    >>> counts = Counts(tp=56, fn=10, fp=6, tn=215)
    >>> round(counts.accuracy, 3), round(counts.recall, 3)
    (0.944, 0.848)

    Each metric is a float property, which is nan when it would divide zero by zero. To make counts
    from your own data, use `from_predictions`, `from_scores`, `from_matrix` or `from_rates`.

    Parameters
    ----------
    tp, fn
        The actual positives that were found, and those that were missed.
    fp, tn
        The actual negatives that were flagged by mistake, and those that were cleared.
    """

    tp: int
    fn: int
    fp: int
    tn: int

    def __post_init__(self) -> None:
        for cell in CELLS:
            object.__setattr__(self, cell, as_count(cell, getattr(self, cell)))

    @property
    def positives(self) -> int:
        """The actual positives, TP + FN."""
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        """The actual negatives, FP + TN."""
        return self.fp + self.tn

    @property
    def total(self) -> int:
        """All cases."""
        return self.positives + self.negatives

    def _metric(self, key: str) -> float:
        return METRICS[key].value(cells_of(self))

    @property
    def accuracy(self) -> float:
        """The share of all cases that are right: (TP + TN) / total."""
        return self._metric("accuracy")

    @property
    def error_rate(self) -> float:
        """The share of all cases that are wrong: (FN + FP) / total."""
        return self._metric("error_rate")

    @property
    def recall(self) -> float:
        """Recall, sensitivity or TPR, the share of actual positives found: TP / (TP + FN)."""
        return self._metric("recall")

    @property
    def precision(self) -> float:
        """Precision or PPV, the share of predicted positives that are right: TP / (TP + FP)."""
        return self._metric("precision")

    @property
    def specificity(self) -> float:
        """Specificity or TNR, the share of actual negatives that are cleared: TN / (FP + TN)."""
        return self._metric("specificity")

    @property
    def fpr(self) -> float:
        """The false positive rate: FP / (FP + TN)."""
        return self._metric("fpr")

    @property
    def fnr(self) -> float:
        """The false negative rate: FN / (TP + FN)."""
        return self._metric("fnr")

    @property
    def npv(self) -> float:
        """The negative predictive value: TN / (FN + TN)."""
        return self._metric("npv")

    @property
    def prevalence(self) -> float:
        """The share of all cases that are positive: (TP + FN) / total."""
        return self._metric("prevalence")

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall: 2TP / (2TP + FN + FP)."""
        return self._metric("f1")

    @property
    def balanced_accuracy(self) -> float:
        """The mean of recall and specificity."""
        return self._metric("balanced_accuracy")

    @property
    def mcc(self) -> float:
        """The Matthews correlation coefficient, from -1 to 1."""
        return self._metric("mcc")

    @property
    def kappa(self) -> float:
        """Cohen's kappa: agreement beyond chance, from -1 to 1."""
        return self._metric("kappa")

    @property
    def lr_positive(self) -> float:
        """The positive likelihood ratio, recall / FPR; infinite if only FP is 0."""
        return self._metric("lr_positive")

    @property
    def lr_negative(self) -> float:
        """The negative likelihood ratio, FNR / specificity; infinite if only TN is 0."""
        return self._metric("lr_negative")

    sensitivity = tpr = recall
    ppv = precision
    tnr = specificity

    def replace(
        self, *, tp: float = _SAME, fn: float = _SAME, fp: float = _SAME, tn: float = _SAME
    ) -> Counts:
        """A copy with some cells changed, as in ``counts.replace(fp=16)``."""
        given: dict[str, Any] = {"tp": tp, "fn": fn, "fp": fp, "tn": tn}
        return dataclasses.replace(self, **{c: n for c, n in given.items() if n is not _SAME})

    def cost(self, *, fn: float, fp: float) -> float:
        """What the mistakes cost in all, given the cost of one miss and of one false alarm.

        >>> Counts(tp=56, fn=10, fp=6, tn=215).cost(fn=10, fp=1)
        106
        """
        costs = Costs(as_cost("The cost fn", fn), as_cost("The cost fp", fp))
        total = costs.total(cells_of(self))
        return int(total) if isinstance(fn, Integral) and isinstance(fp, Integral) else float(total)

    def explain(
        self,
        metric: str,
        *,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> Explanation:
        """The metric in symbols, in words and in these numbers. str() gives it as plain text."""
        wording = checked_wording(language, convention, positive_name, negative_name)
        return explain(cells_of(self), find_metric(metric), wording)

    def interval(self, metric: str, *, level: float = 0.95) -> tuple[float, float]:
        """The confidence interval (low, high) for a proportion or a likelihood ratio.

        A proportion gets Wilson's interval, and a likelihood ratio gets the log method's. Both
        ends are nan if the metric is undefined, or if an empty cell defeats the log method.

        >>> low, high = Counts(tp=9, fn=1, fp=0, tn=0).interval("recall")
        >>> round(low, 2), round(high, 2)
        (0.6, 0.98)
        """
        row = find_metric(metric)
        if not row.formula.interval_method:
            others = ", ".join(key for key in METRICS if METRICS[key].formula.interval_method)
            raise ValueError(
                f"{row.key} is not a plain proportion, so it has no Wilson interval. "
                f"Choose from: {others}."
            )
        return row.interval(cells_of(self), as_level(level))

    @classmethod
    def from_matrix(cls, matrix: ArrayLike, *, convention: Convention) -> Counts:
        """Read a 2×2 table by position. "sklearn" is the order of its `confusion_matrix`.

        >>> Counts.from_matrix([[215, 6], [10, 56]], convention="sklearn")
        Counts(tp=56, fn=10, fp=6, tn=215)
        """
        order = CONVENTIONS[as_convention("convention", convention)]
        table: Any = np.ma.asarray(matrix, dtype=object)  # so that a masked cell is refused
        if table.shape != (2, 2):
            raise ValueError(
                f"matrix must have 2 rows of 2 counts, but its shape is {table.shape}. Leave out "
                "any totals; if a class is absent, pass labels=[0, 1] to confusion_matrix."
            )
        return cls(**dict(zip(order, table.flat, strict=True)))

    @classmethod
    def from_rates(
        cls,
        *,
        total: int,
        prevalence: float,
        recall: float | None = None,
        specificity: float,
        sensitivity: float | None = None,
    ) -> Counts:
        """The expected counts, rounded half up: first the positives, then TP and TN.

        Give `recall`, or the same rate as `sensitivity`.

        >>> Counts.from_rates(total=10_000, prevalence=0.01, recall=0.9, specificity=0.91)
        Counts(tp=90, fn=10, fp=891, tn=9009)
        """
        if recall is None and sensitivity is None:
            raise TypeError("recall is missing. Pass it, or the same rate as sensitivity.")
        rates = Rates(
            as_count("total", total),
            as_rate("prevalence", prevalence),
            as_rate(*recall_or_sensitivity(recall, sensitivity)),
            as_rate("specificity", specificity),
        )
        return cls(**rates.whole_people()._asdict())

    @classmethod
    def from_predictions(
        cls, y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: object = None
    ) -> Counts:
        """Count predicted labels against true ones.

        `pos_label` may be left out only for labels 0/1, -1/1 or booleans.

        >>> Counts.from_predictions(["spam", "ham"], ["spam", "spam"], pos_label="spam")
        Counts(tp=1, fn=0, fp=1, tn=0)
        """
        return cls(**count_predictions(y_true, y_pred, pos_label)._asdict())

    @classmethod
    def from_scores(
        cls,
        y_true: ArrayLike,
        y_score: ArrayLike,
        *,
        threshold: float | None = None,
        pos_label: object = None,
        positive_when: PositiveWhen = "high",
    ) -> Counts:
        """Count scores against true labels; a case is predicted positive when score >= threshold.

        With `positive_when="low"`, a case is predicted positive when score <= threshold.
        The threshold is 0.5 for scores within 0 to 1, and must be given for any other scores.

        >>> Counts.from_scores([0, 1, 0, 1], [0.2, 0.5, 0.5, 1.0], threshold=0.5)
        Counts(tp=2, fn=0, fp=1, tn=1)
        """
        return cls(**count_scores(y_true, y_score, threshold, pos_label, positive_when)._asdict())


def cells_of(counts: Counts) -> Cells:
    return Cells(counts.tp, counts.fn, counts.fp, counts.tn)


def counts_of(cells: Cells) -> Counts:
    return Counts(**cells._asdict())


def as_counts(name: str, counts: Any) -> Counts:
    if isinstance(counts, Counts):
        return counts
    is_a_table = hasattr(counts, "shape") or (
        isinstance(counts, list | tuple) and len(counts) == 2 and np.iterable(counts[0])
    )
    raise TypeError(
        f"{name} must be a Counts, such as Counts(tp=56, fn=10, fp=6, tn=215), "
        f"not a {type(counts).__name__}.{f' {_TABLE_HINT}' if is_a_table else ''}"
    )


def recall_or_sensitivity(
    recall: float | None, sensitivity: float | None
) -> tuple[str, float | None]:
    """The name that the caller used, and the rate."""
    if recall is not None and sensitivity is not None:
        raise TypeError("recall and sensitivity are two names for one rate. Pass only one.")
    return ("recall", recall) if sensitivity is None else ("sensitivity", sensitivity)
