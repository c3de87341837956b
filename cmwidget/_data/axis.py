"""The axis that the slider and the histogram share. Stop i lies at i / (len(stops) - 1)."""

from bisect import bisect_left
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from .._maths.rounding import plain_number, round_up_to_step
from .stops import steps_per_bin
from .sweep import Sweep

Tick = tuple[float, str]  # a position from 0 to 1, and its label

MOST_TICKS = 6
# In pixels, on the narrowest axis that is drawn.
LENGTH, DIGIT_WIDTH, LABEL_GAP, TICK_GAP = 270, 8.3, 10, 40


class Axis:
    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self.stops, self.stretched = sweep.stops
        self.cells = [sweep.cells(stop) for stop in self.stops]
        last = len(self.stops) - 1
        self.bins = [*range(0, last, steps_per_bin(last) or 1), last]
        even = [] if self.stretched else _even_ticks(self.stops)
        self.ticks = even or _roundest_ticks(self.stops)

    def index(self, threshold: float) -> int:
        """The nearer stop beside a threshold, unless only the other has the same counts."""
        above = bisect_left(self.stops, threshold)
        cells = self._sweep.cells(threshold)
        beside = [index for index in (above - 1, above) if 0 <= index < len(self.stops)]
        return min(beside, key=lambda i: (self.cells[i] != cells, abs(self.stops[i] - threshold)))


def _even_ticks(stops: list[float]) -> list[Tick]:
    """Multiples of the smallest round step whose labels fit; none if there is no such step."""
    exact = [Fraction(str(stop)) for stop in stops]
    for parts in range(MOST_TICKS, 0, -1):
        step = round_up_to_step((exact[-1] - exact[0]) / parts)
        ticks = [_tick(stops, index) for index, stop in enumerate(exact) if stop % step == 0]
        if 2 <= len(ticks) <= MOST_TICKS and _fit(ticks):
            return ticks
    return []


def _roundest_ticks(stops: list[float]) -> list[Tick]:
    """As many stops as fit, the roundest first."""
    ticks: list[Tick] = []
    for index in sorted(range(len(stops)), key=lambda index: _roughness(stops[index])):
        more = sorted([*ticks, _tick(stops, index)])
        if len(more) <= MOST_TICKS and _fit(more):
            ticks = more
    return ticks if len(ticks) > 1 else [_tick(stops, 0), _tick(stops, len(stops) - 1)]


def _roughness(stop: float) -> tuple[int, bool, int]:
    """Fewer digits are rounder, and then those that end in a 0, 1 or 5."""
    digits = Decimal(str(stop)).normalize().as_tuple().digits
    return len(digits), digits[-1] not in (0, 1, 5), len(_label(abs(stop)))


def _tick(stops: list[float], index: int) -> Tick:
    return index / (len(stops) - 1), _label(stops[index])


def _label(stop: float) -> str:
    """Every digit, so that neighbours differ; with an exponent where that saves much room."""
    plain, scientific = plain_number(stop), f"{Decimal(str(stop)).normalize():e}"
    return (scientific if len(plain) > len(scientific) + 3 else plain).replace("-", "−")


def _fit(ticks: list[Tick]) -> bool:
    return all(
        (right[0] - left[0]) * LENGTH >= TICK_GAP and _span(right)[0] - _span(left)[1] >= LABEL_GAP
        for left, right in pairwise(ticks)
    )


def _span(tick: Tick) -> tuple[float, float]:
    """The room for a label, whether it is centred on its tick or pushed in from an end."""
    centre, width = tick[0] * LENGTH, len(tick[1]) * DIGIT_WIDTH
    return min(centre - width / 2, LENGTH - width), max(centre + width / 2, width)
