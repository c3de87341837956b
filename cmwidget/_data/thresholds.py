"""What a threshold does to scores: which side of it is positive, and the counts that it gives."""

from enum import StrEnum
from math import inf, isnan
from typing import Any, Literal, NamedTuple, TypeVar, cast

import numpy as np

from .._maths.cells import Cells
from .columns import Mask, Scores, as_scalar, is_number_type

PositiveWhen = Literal["high", "low"]
Floats = TypeVar("Floats", bound=Any)

USUAL_THRESHOLD = 0.5  # for probabilities


class Direction(StrEnum):
    HIGH = "high"
    LOW = "low"

    def turn(self, numbers: Floats) -> Floats:
        """From the score's own units to a scale on which high is positive, or back again."""
        if self is Direction.HIGH:
            return numbers
        return cast(Floats, 0 - numbers)  # -numbers would give -0.0

    @property
    def opposite(self) -> "Direction":
        return Direction.LOW if self is Direction.HIGH else Direction.HIGH

    @property
    def sides(self) -> list[tuple[str, str]]:
        """The cells below and above a threshold: the actual positives', then the negatives'."""
        if self is Direction.HIGH:
            return [("fn", "tp"), ("tn", "fp")]
        return [("tp", "fn"), ("fp", "tn")]


def as_direction(name: str, value: object) -> Direction:
    try:
        return Direction(str(value).strip().lower())
    except ValueError:
        raise ValueError(
            f'{name} cannot be {value!r}. Pass "high" if a case is positive when score >= '
            'threshold, or "low" if it is when score <= threshold.'
        ) from None


def as_threshold(name: str, value: Any) -> float:
    """Infinities are allowed, because scikit-learn's roc_curve starts from one."""
    value = as_scalar(value)
    if isinstance(value, bool | np.bool_) or not is_number_type(type(value)):
        raise TypeError(f"{name} must be a number, not the {type(value).__name__} {value!r}.")
    try:
        threshold = float(value)
    except OverflowError:
        return inf if value > 0 else -inf
    if isnan(threshold):
        raise ValueError(f"{name} must be a number such as 0.5, not nan.")
    return threshold


def cutoff(scores: Scores, threshold: float) -> np.floating[Any]:
    """The threshold in the scores' own precision, where `scores >= threshold` compares it.

    searchsorted would compare in float64, in which a float32 score of 0.7 is below 0.7.
    """
    if scores.dtype == np.float64:
        return np.float64(threshold)
    with np.errstate(over="ignore"):
        nearest: np.floating[Any] = scores.dtype.type(threshold)
        # NumPy 1 does compare in a wider type when the threshold nears the type's limit.
        if not (np.array([nearest]) >= float(threshold))[0]:
            nearest = np.nextafter(nearest, scores.dtype.type(inf))
    return nearest


class Classes(NamedTuple):
    """Each class's scores in rising order, so that counting is a search. One may be empty."""

    positives: Scores
    negatives: Scores

    @property
    def lowest(self) -> float:
        return min(float(scores[0]) for scores in self if len(scores))

    @property
    def highest(self) -> float:
        return max(float(scores[-1]) for scores in self if len(scores))

    def cells(self, threshold: float) -> Cells:
        lowest_positive = cutoff(self.positives, threshold)
        fn, tn = (int(scores.searchsorted(lowest_positive)) for scores in self)
        return self.cells_below(fn, tn)

    def cells_below(self, fn: int, tn: int) -> Cells:
        """The counts when so many of each class lie below the threshold."""
        return Cells(len(self.positives) - fn, fn, len(self.negatives) - tn, tn)

    def between(self, low: float, high: float) -> "Classes":
        """The scores that change sides as the threshold rises from low to high."""
        ends = np.array([cutoff(self.positives, low), cutoff(self.positives, high)])
        return Classes(*(scores[slice(*scores.searchsorted(ends).tolist())] for scores in self))


def sort_classes(is_positive: Mask, scores: Scores) -> Classes:
    classes = Classes(np.compress(is_positive, scores), np.compress(~is_positive, scores))
    for own in classes:
        own.sort()
    return classes
