"""One model's scores, and what every threshold makes of them.

The arithmetic beneath takes high scores to be positive. A `Sweep` turns the scores and thresholds
that go in, and turns back those that come out, so that nothing else has to mind the direction.
"""

from fractions import Fraction
from functools import cached_property
from math import inf, nan, sqrt

import numpy as np
from numpy.typing import NDArray

from .._maths.cells import CELLS, Cells
from .._maths.costs import Cut
from .._maths.metrics import z_score
from .._maths.numbers import as_level
from . import intervals
from .columns import Mask, Scores
from .curves import summarise, trace
from .floors import meet_floor
from .stops import Stops, choose_stops
from .thresholds import USUAL_THRESHOLD, Direction, cutoff, sort_classes

LARGEST_SCORE = 1e300  # leaves room for round stops beyond the scores


class Sweep:
    def __init__(self, is_positive: Mask, scores: Scores, direction: Direction) -> None:
        self.is_positive, self.direction = is_positive.copy(), direction
        self._turn = direction.turn
        self._scores = _own_copy(self._turn(scores))
        self._classes = sort_classes(self.is_positive, self._scores)
        if (size := max(-self._classes.lowest, self._classes.highest)) > LARGEST_SCORE:
            raise ValueError(
                f"y_score reaches {size:.3g} in size, and the slider ends at {LARGEST_SCORE:g}. "
                "Clip or rank the scores first."
            )
        self.auc, self.average_precision, self._hull = summarise(self._classes)

    def score(self, row: int) -> float:
        """A float32 score of 0.7 comes back as 0.7, and not as 0.699999988."""
        return self._turn(float(str(self._scores[row])))

    def cells(self, threshold: float) -> Cells:
        return self._classes.cells(self._turn(threshold))

    def rows(self, cell: str, threshold: float) -> NDArray[np.intp]:
        """The positions of the rows in one cell, ascending."""
        name = cell.strip().lower() if isinstance(cell, str) else None
        if name not in CELLS:
            raise ValueError(f"cell must be one of {', '.join(map(repr, CELLS))}, not {cell!r}.")
        actual = self.is_positive == (name in ("tp", "fn"))
        is_flagged = self._scores >= cutoff(self._scores, self._turn(threshold))
        return np.flatnonzero(actual & (is_flagged == (name in ("tp", "fp"))))

    def threshold_for(self, **floors: object) -> float:
        return self._turn(meet_floor(self._classes, floors))

    def auc_interval(self, level: object, method: object = "robust") -> tuple[float, float]:
        z, method = z_score(as_level(level)), intervals.as_method(method)
        return intervals.interval(self._estimate, z, method) if self._estimate else (nan, nan)

    def auc_difference(
        self, other: "Sweep", level: object, method: object = "robust"
    ) -> tuple[float, float, float]:
        """This AUC less that of other scores for the same rows, then the interval's ends."""
        z, method = z_score(as_level(level)), intervals.as_method(method)
        lead = nan if self.auc is None or other.auc is None else float(self.auc - other.auc)
        if not (self._estimate and other._estimate):
            return lead, nan, nan
        pairs = zip(self._placements_by_row(), other._placements_by_row(), strict=True)
        error = intervals.standard_error([own - others for own, others in pairs])
        down = up = z * error
        # Models that rank the rows alike cannot differ, however unsure each one's AUC is.
        if method == "robust" and (error or not np.array_equal(self._ranks(), other._ranks())):
            down, up = intervals.margins(self._estimate, other._estimate, error, z)
        return lead, max(lead - down, -1.0), min(lead + up, 1.0)

    @cached_property
    def _estimate(self) -> intervals.Estimate | None:
        """None unless each class has the two cases that a standard error needs."""
        sizes = len(self._classes.positives), len(self._classes.negatives)
        if self.auc is None or min(sizes) < 2:
            return None
        error = intervals.standard_error(intervals.placements(self._classes))
        return intervals.Estimate(float(self.auc), error, *sizes)

    def _placements_by_row(self) -> list[Scores]:
        """Found in the scores' order and then put back, as searching for unsorted ones is slow."""
        placed = intervals.placements(self._classes)
        for own, rows in zip(placed, (self.is_positive, ~self.is_positive), strict=True):
            own[self._scores[rows].argsort()] = own.copy()
        return placed

    def _ranks(self) -> NDArray[np.intp]:
        return np.unique(self._scores, return_inverse=True)[1]

    @cached_property
    def order(self) -> NDArray[np.intp]:
        """Row positions from the most positive score to the least; tied rows keep their order."""
        return np.argsort(-self._scores, kind="stable")

    @cached_property
    def default_threshold(self) -> float:
        """0.5 for probabilities. Otherwise the median, unless that would flag everyone."""
        if all(0 <= self._turn(end) <= 1 for end in (self._classes.lowest, self._classes.highest)):
            return USUAL_THRESHOLD
        median = float(np.median(self._scores.astype(np.float64), overwrite_input=True))
        _, fn, _, tn = self._classes.cells(median)
        if fn + tn == 0 and len(higher := self._scores[self._scores > self._classes.lowest]):
            return self._turn(float(str(higher.min())))
        return self._turn(median)

    @cached_property
    def doubt(self) -> str | None:
        """The slip that the scores suggest: "labels" for predictions, or "reversed"."""
        if all(((scores == 0) | (scores == self._turn(1))).all() for scores in self._classes):
            return "labels"
        if self.auc is None:
            return None
        # A small sample must fall further: two standard errors of guessing, within these bounds.
        positives, negatives = map(len, self._classes)
        error = sqrt((positives + negatives + 1) / (12 * positives * negatives))
        margin = min(max(2 * error, 0.1), 0.25)
        return "reversed" if Fraction(1, 2) - self.auc > margin else None

    @cached_property
    def stops(self) -> Stops:
        """Ascending, from where everything is positive to where nothing is, or the reverse."""
        thresholds, stretched = choose_stops(self._classes)
        return Stops(sorted(map(self._turn, thresholds)), stretched)

    @cached_property
    def hull(self) -> list[Cut]:
        """The cuts that can be cheapest, ever stricter: at scores, then at the slider's end."""
        thresholds = [float(self._classes.positives[cells.fn]) for cells in self._hull[:-1]]
        thresholds.append(max(map(self._turn, self.stops.thresholds)))
        return list(map(Cut, map(self._turn, thresholds), self._hull))

    @cached_property
    def curve(self) -> list[Cells]:
        """Operating points from nothing positive to everything positive, thinned for drawing."""
        return trace(self._classes)


def _own_copy(scores: Scores) -> Scores:
    """In native byte order, and in a type whose every value can be a threshold."""
    if scores.itemsize <= 8:
        return scores.astype(scores.dtype.newbyteorder("="))
    # Rounded down, a long double stays on its side of every threshold.
    with np.errstate(over="ignore"):
        nearest = scores.astype(np.float64)
    return np.where(nearest > scores, np.nextafter(nearest, -inf), nearest)
