"""Scores sorted once, so that the counts at any threshold take two binary searches."""

from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import count, pairwise
from math import floor

import numpy as np
from numpy.typing import NDArray

from ._data.labels import Scored, cutoff
from ._metrics import Cells
from ._numbers import round_up_to_step, short_number

MOST_STEPS = 160  # on the slider
RUNGS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
MOST_DECADES = 20  # keeps a stretched slider under 500 stops
LARGEST_SCORE = 1e300  # leaves room for round stops beyond the scores
BINS = 40  # roughly, in the histogram
ROC_POINTS = 200  # beyond those at the slider's stops


class Sweep:
    def __init__(self, scored: Scored) -> None:
        # Indexing copies, so later changes to the caller's arrays do not reach us.
        self._classes = scored.scores[scored.is_positive], scored.scores[~scored.is_positive]
        for scores in self._classes:
            scores.sort()
        sample = self._sample(2000)
        if (size := np.abs(sample).max()) > LARGEST_SCORE:
            raise ValueError(
                f"y_score reaches {size:.3g} in size, and the slider ends at {LARGEST_SCORE:g}. "
                "Clip or rank the scores first."
            )
        self.auc = self._area()
        self.default_threshold = 0.5 if sample[0] >= 0 and sample[-1] <= 1 else self._median()
        self.stretched = _is_packed_near_zero(sample)
        self.stops = self._stops(sample)
        self.stop_cells = [self.cells(stop) for stop in self.stops]
        self.histogram = self._histogram()
        self.ticks = self._ticks()
        self.roc = self._roc()

    def cells(self, threshold: float) -> Cells:
        positives, negatives = self._classes
        fn, tn = (int(np.searchsorted(s, cutoff(s, threshold))) for s in self._classes)
        return len(positives) - fn, fn, len(negatives) - tn, tn

    def position(self, threshold: float) -> float:
        """Where a threshold lies along the slider, from 0 to 1."""
        return float(np.interp(threshold, self.stops, np.linspace(0, 1, len(self.stops))))

    def _area(self) -> Fraction | None:
        """The chance that a positive outscores a negative, with a tie counting half."""
        positives, negatives = self._classes
        if not (len(positives) and len(negatives)):
            return None
        below = int(np.searchsorted(negatives, positives, "left").sum())
        below_or_tied = int(np.searchsorted(negatives, positives, "right").sum())
        return Fraction(below + below_or_tied, 2 * len(positives) * len(negatives))

    def _median(self) -> float:
        scores = np.concatenate(self._classes, dtype=np.float64)
        return float(np.median(scores, overwrite_input=True))

    def _sample(self, size: int) -> NDArray[np.float64]:
        """Scores at evenly spaced ranks of each class, both extremes among them, sorted."""
        total = sum(map(len, self._classes))
        picks = [
            scores[np.linspace(0, len(scores) - 1, 2 + size * len(scores) // total).astype(int)]
            for scores in self._classes
            if len(scores)
        ]
        return np.sort(np.concatenate(picks, dtype=np.float64))

    def _stops(self, sample: NDArray[np.float64]) -> list[float]:
        """Round thresholds, from one where everything is positive to one where nothing is."""
        low, high = float(sample[0]), float(sample[-1])
        if low == high:  # give the slider room on both sides
            room = abs(low) / 2 or 0.5
            low, high = low - room, high + room
        if self.stretched:
            candidates = _log_stops(sample)
        else:
            # A step finer than the scores' own precision would not change the counts.
            precision = float(np.finfo(self._classes[0].dtype).eps) * max(-low, high)
            candidates = _even_stops(low, high, precision)
        stops: list[float] = []
        for stop in candidates:
            tp, _, fp, _ = self.cells(stop)
            stops.append(stop)
            if tp + fp == 0 and stop >= high and (self.stretched or len(stops) % 5 == 1):
                break
        return sorted(set(stops))

    def _histogram(self) -> list[tuple[float, float, int, int]]:
        """Each bin's two edges along the slider, then how many positives and negatives it holds."""
        last = len(self.stops) - 1
        edges = [*range(0, last, max(1, round(last / BINS))), last]
        bins = []
        for left, right in pairwise(edges):
            (tp, _, fp, _), (tp_next, _, fp_next, _) = self.stop_cells[left], self.stop_cells[right]
            bins.append((left / last, right / last, tp - tp_next, fp - fp_next))
        return bins

    def _ticks(self) -> list[tuple[float, str]]:
        """Labels for the roundest stops, kept apart."""
        last = len(self.stops) - 1
        if self.stretched:
            marked = [
                i for i, stop in enumerate(self.stops) if f"{abs(stop):.1e}"[:3] in ("0.0", "1.0")
            ]
        else:
            step = Fraction(str(self.stops[-1])) - Fraction(str(self.stops[0]))
            step = round_up_to_step(step / 6)
            marked = [i for i, stop in enumerate(self.stops) if Fraction(str(stop)) % step == 0]
        ticks: list[tuple[float, str]] = []
        for index in marked:
            if not ticks or index / last - ticks[-1][0] >= 0.15:
                ticks.append((index / last, short_number(self.stops[index])))
        return ticks

    def _roc(self) -> list[tuple[float, float]]:
        """Points (FPR, TPR) on the curve; none when a class is missing."""
        if self.auc is None:
            return []
        every = {*self.stop_cells, *map(self.cells, self._sample(ROC_POINTS).tolist())}
        return sorted({(fp / (fp + tn), tp / (tp + fn)) for tp, fn, fp, tn in every})


def _is_packed_near_zero(sample: NDArray[np.float64]) -> bool:
    """Whether even steps would leave nine scores in ten within the first few."""
    sizes = np.abs(sample[sample != 0])
    return bool(len(sizes) and np.quantile(sizes, 0.9) < sizes.max() / 20)


def _even_stops(low: float, high: float, precision: float) -> Iterator[float]:
    span = Fraction(high) - Fraction(low)
    step = round_up_to_step(max(span / MOST_STEPS, Fraction(precision)))
    # Whole fives of steps, so that probabilities run from 0 to 1 and not from 0.01 to 0.99.
    first = 5 * floor(Fraction(str(low)) / step / 5)
    return (float(index * step) for index in count(first))


def _log_stops(sample: NDArray[np.float64]) -> Iterator[float]:
    """1, 1.2, 1.5, 2, … in each power of ten that the scores use, either side of zero."""
    sizes = np.abs(sample[sample != 0])
    top = floor(np.log10(sizes.max())) + 1
    bottom = max(floor(np.log10(np.quantile(sizes, 0.05))), top - MOST_DECADES)
    ladder = [float(f"{rung}e{power}") for power in range(bottom, top + 1) for rung in RUNGS]
    stops = [*(-stop for stop in reversed(ladder)), 0.0, *ladder]
    return iter(stops[bisect_right(stops, sample[0]) - 1 :])
