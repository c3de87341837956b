"""Each class's scores in order, so that the counts at any threshold take two binary searches."""

from typing import NamedTuple

import numpy as np

from .._maths.cells import Cells
from .columns import Mask, Scores
from .labels import cutoff


class Classes(NamedTuple):
    """Both arrays ascend, and one may be empty."""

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


def tie_edges(scores: Scores) -> Mask:
    """True where each run of equal sorted scores starts, and once more past the last."""
    edges = np.ones(len(scores) + 1, dtype=bool)
    np.not_equal(scores[1:], scores[:-1], out=edges[1:-1])
    return edges
