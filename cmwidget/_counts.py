"""The four cells of a confusion matrix, and everything that follows from them."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING

from ._labels import count_predictions, count_scores
from ._metrics import CELLS, METRIC_NAMES, METRICS, Cells, find_metric
from ._numbers import as_count, as_rate, half_up

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ._explanation import Explanation


@dataclasses.dataclass(frozen=True, kw_only=True)
class Counts:
    """How many cases fell into each cell of a binary confusion matrix.

    Each metric is a property: accuracy, recall (sensitivity, tpr), precision (ppv),
    specificity (tnr), fpr, fnr, npv, prevalence, f1, balanced_accuracy and mcc.
    A metric that would divide by zero is nan.

    >>> counts = Counts(tp=56, fn=10, fp=6, tn=215)
    >>> round(counts.accuracy, 3), round(counts.recall, 3)
    (0.944, 0.848)
    """

    tp: int
    fn: int
    fp: int
    tn: int

    if TYPE_CHECKING:  # the metrics are added from their table, below

        def __getattr__(self, metric: str) -> float: ...

    def __post_init__(self) -> None:
        for cell in CELLS:
            object.__setattr__(self, cell, as_count(cell, getattr(self, cell)))

    @classmethod
    def _from_cells(cls, cells: Cells) -> Counts:
        return cls(**dict(zip(CELLS, cells, strict=True)))

    @property
    def _cells(self) -> Cells:
        return self.tp, self.fn, self.fp, self.tn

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

    def replace(self, **cells: int) -> Counts:
        """A copy with some cells changed, as in ``counts.replace(fp=16)``."""
        return dataclasses.replace(self, **cells)

    def explain(
        self,
        metric: str,
        *,
        language: str = "en",
        convention: str = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> Explanation:
        """The metric in symbols, words and these numbers: rich in a notebook, plain by str()."""
        # Imported here because the wording is itself built on Counts.
        from ._explanation import explain
        from ._options import Wording

        wording = Wording(
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )
        return explain(self._cells, find_metric(metric), wording)

    def interval(self, metric: str, *, level: float = 0.95) -> tuple[float, float]:
        """The Wilson score interval (low, high) of a plain proportion; (nan, nan) for 0/0.

        >>> low, high = Counts(tp=9, fn=1, fp=0, tn=0).interval("recall")
        >>> round(low, 2), round(high, 2)
        (0.6, 0.98)
        """
        row = find_metric(metric)
        if not row.is_proportion:
            proportions = ", ".join(key for key in METRICS if METRICS[key].is_proportion)
            raise ValueError(
                f"{row.key} is not a plain proportion, so it has no Wilson interval. "
                f"Choose from: {proportions}."
            )
        confidence = as_rate("level", level)
        if confidence in (0, 1):
            raise ValueError(f"level must lie strictly between 0 and 1, such as 0.95, not {level}.")
        return row.interval(self._cells, float(confidence))

    @classmethod
    def from_rates(
        cls, *, total: int, prevalence: float, recall: float, specificity: float
    ) -> Counts:
        """The expected counts, rounded half up: first the positives, then TP and TN.

        >>> Counts.from_rates(total=10_000, prevalence=0.01, recall=0.9, specificity=0.91)
        Counts(tp=90, fn=10, fp=891, tn=9009)
        """
        total = as_count("total", total)
        positives = half_up(as_rate("prevalence", prevalence), total)
        tp = half_up(as_rate("recall", recall), positives)
        tn = half_up(as_rate("specificity", specificity), total - positives)
        return cls(tp=tp, fn=positives - tp, fp=total - positives - tn, tn=tn)

    @classmethod
    def from_predictions(
        cls, y_true: ArrayLike, y_pred: ArrayLike, *, pos_label: object = None
    ) -> Counts:
        """Count predicted labels against true ones.

        `pos_label` may be left out only for labels 0/1, -1/1 or booleans.

        >>> Counts.from_predictions(["spam", "ham"], ["spam", "spam"], pos_label="spam")
        Counts(tp=1, fn=0, fp=1, tn=0)
        """
        return cls._from_cells(count_predictions(y_true, y_pred, pos_label))

    @classmethod
    def from_scores(
        cls,
        y_true: ArrayLike,
        y_score: ArrayLike,
        *,
        threshold: float = 0.5,
        pos_label: object = None,
    ) -> Counts:
        """Count scores against true labels; a case is predicted positive when score >= threshold.

        >>> Counts.from_scores([0, 1, 0, 1], [0.2, 0.5, 0.5, 1.0], threshold=0.5)
        Counts(tp=2, fn=0, fp=1, tn=1)
        """
        return cls._from_cells(count_scores(y_true, y_score, threshold, pos_label))


def _metric_property(name: str) -> property:
    metric = METRIC_NAMES[name]
    return property(
        lambda counts: metric.value(counts._cells),
        doc=f"The {metric.key} as a float; nan when it is undefined.",
    )


for _name in METRIC_NAMES:
    setattr(Counts, _name, _metric_property(_name))


def as_counts(name: str, counts: object) -> Counts:
    if not isinstance(counts, Counts):
        raise TypeError(
            f"{name} must be a Counts, such as Counts(tp=56, fn=10, fp=6, tn=215), "
            f"not a {type(counts).__name__}."
        )
    return counts
