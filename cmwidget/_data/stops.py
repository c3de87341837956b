"""Choosing the slider's stops: round numbers, evenly spaced where that reaches the scores."""

from fractions import Fraction
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from .._maths.rounding import round_up_to_step
from .columns import Scores
from .thresholds import Classes, cutoff

FEWEST_STEPS, USUAL_STEPS, MOST_STEPS = 80, 160, 255
LARGEST_MOVE = 0.05  # of either class in one step, unless it is all one score
FEWEST_BINS, USUAL_BINS, MOST_BINS = 25, 40, 55


class Stops(NamedTuple):
    """Ascending thresholds: at the first everything is positive, and at the last nothing."""

    thresholds: list[float]
    stretched: bool


def choose_stops(classes: Classes) -> Stops:
    grids = [_even_stops(classes, step) for step in _round_steps(classes)]
    for grid in grids:
        if len(grid) <= MOST_STEPS + 1 and all(
            _divisible_move(classes, *step) <= LARGEST_MOVE for step in pairwise(grid)
        ):
            return Stops(grid, stretched=False)
    # Packed scores get most of the slider, if there are enough of them to fill it.
    mostly_even, by_rank = (grids[0], FEWEST_STEPS), (grids[0][::5], USUAL_STEPS)
    plans = (by_rank, mostly_even) if _is_packed(classes, grids[0]) else (mostly_even, by_rank)
    stops = _subdivide(classes, *plans[0])
    if not FEWEST_STEPS <= len(stops) - 1 <= MOST_STEPS:
        other = _subdivide(classes, *plans[1])
        stops = min(stops, other, key=lambda stops: (len(stops) - 1 > MOST_STEPS, -len(stops)))
    return Stops(_fill_last_bin(stops), stretched=True)


def steps_per_bin(steps: int) -> int | None:
    """A width that divides the slider into a histogram's equal bins, if there is one."""
    widths = [w for w in range(1, 11) if steps % w == 0 and FEWEST_BINS <= steps // w <= MOST_BINS]
    return min(widths, key=lambda width: abs(steps // width - USUAL_BINS), default=None)


def _extent(classes: Classes) -> tuple[float, float]:
    low, high = classes.lowest, classes.highest
    room = (abs(low) / 2 or 0.5) if low == high else 0  # a lone score sits mid-slider
    return low - room, high + room


def _round_steps(classes: Classes) -> list[Fraction]:
    """The usual step, then perhaps a finer one."""
    low, high = _extent(classes)
    span = Fraction(high) - Fraction(low)
    # A step finer than the scores' own precision would not change the counts.
    limits = np.finfo(classes.positives.dtype)
    finest = Fraction(max(float(limits.eps) * max(-low, high), float(limits.smallest_subnormal)))
    usual, finer = (round_up_to_step(max(span / n, finest)) for n in (USUAL_STEPS, MOST_STEPS))
    if usual == finer:
        return [usual]
    return [usual, finer] if span / usual > FEWEST_STEPS - 5 else [finer]


def _even_stops(classes: Classes, step: Fraction) -> list[float]:
    low, high = _extent(classes)
    # Whole fives of steps, so that probabilities run from 0 to 1 and not from 0.01 to 0.99.
    first = 5 * floor(Fraction(str(low)) / step / 5)
    last = 5 * ceil(Fraction(str(high)) / step / 5)
    while cutoff(classes.positives, float(last * step)) <= np.float64(classes.highest):
        last += 5
    if not steps_per_bin(last - first):  # whole tens always divide
        first, last = first - first % 10, last + last % 10
    return [float(index * step) for index in range(first, last + 1)]


def _shares(part: Classes, classes: Classes) -> list[float]:
    return [len(some) / (len(every) or 1) for some, every in zip(part, classes, strict=True)]


def _divisible_move(classes: Classes, low: float, high: float) -> float:
    """The larger share of a class that a step moves, or 0 if no stop could divide the step."""
    crossed = classes.between(low, high)
    move = max(_shares(crossed, classes))
    return move if move and crossed.lowest < crossed.highest else 0


def _is_packed(classes: Classes, stops: list[float]) -> bool:
    """Whether a tenth of the steps hold most of both classes."""
    moves = sorted(sum(_shares(classes.between(*step), classes)) for step in pairwise(stops))
    return sum(moves[-len(moves) // 10 :]) > 0.8 * sum(moves)


def _subdivide(classes: Classes, stops: list[float], fewest_steps: int) -> list[float]:
    """Halve the step that moves most, until there are enough and none moves too much."""
    steps = [(-_divisible_move(classes, *step), step) for step in pairwise(stops)]
    heapify(steps)
    while move := -steps[0][0]:
        if move <= LARGEST_MOVE and len(steps) >= fewest_steps and steps_per_bin(len(steps)):
            break
        _, (low, high) = heappop(steps)
        middle = _dividing_stop(classes, classes.between(low, high))
        for half in (low, middle), (middle, high):
            heappush(steps, (-_divisible_move(classes, *half), half))
    return [*sorted(low for _, (low, _) in steps), stops[-1]]


def _dividing_stop(classes: Classes, crossed: Classes) -> float:
    """A round threshold near the median of the class that the step moves most."""
    shares = _shares(crossed, classes)
    scores = crossed[shares.index(max(shares))]
    outer = (len(scores) - 1) * 2 // 5
    low, high = scores[outer], scores[-1 - outer]
    if low == high:  # one score fills the middle, so cut right beside it
        below = [s[i - 1] for s in crossed if (i := s.searchsorted(low))]
        above = [s[i] for s in crossed if (i := s.searchsorted(low, "right")) < len(s)]
        low, high = (max(below), high) if below else (low, min(above))
    return _roundest(scores, float(low), float(high))


def _roundest(scores: Scores, low: float, high: float) -> float:
    """The shortest decimal that, in the scores' precision, is above low and at most high."""
    middle = (Fraction(low) + Fraction(high)) / 2
    power = Fraction(10) ** (floor(np.log10(high - low)) + 2)
    for step in (power / parts for parts in (1, 10, 20, 100, 200, 1000)):
        steps = middle / step
        for multiple in dict.fromkeys([round(steps), ceil(steps)]):
            if low < float(cutoff(scores, stop := float(multiple * step))) <= high:
                return stop
    return high


def _fill_last_bin(stops: list[float]) -> list[float]:
    """Halve a step or two more, where that makes the histogram's bins equal."""
    filled = set(stops)
    for low, high in pairwise(stops):
        if steps_per_bin(len(filled) - 1):
            break
        third = (high - low) / 3
        if low < low + third < high - third:
            filled.add(_roundest(np.empty(0), low + third, high - third))
    return sorted(filled)
