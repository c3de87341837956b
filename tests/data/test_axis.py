import decimal
from fractions import Fraction
from itertools import pairwise
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from cmwidget._data.axis import Axis

from .scores import EVERY, HARD, LABELS, ORDINARY, Z, any_scores, count, flagged, sweep_of

USUAL = HARD | ORDINARY


def axis_of(labels, scores):
    return Axis(sweep_of(labels, scores))


def width(label):
    font = FontProperties(family="DejaVu Sans", size=13)
    return text_to_path.get_text_width_height_descent(label, font, ismath=False)[0]


def check_axis(labels, scores):
    axis, scores = axis_of(labels, scores), np.asarray(scores)
    stops, last = axis.stops, len(axis.stops) - 1
    assert stops == sorted(set(stops))
    assert len(stops) <= 260
    assert axis.cells == [count(labels, scores, stop) for stop in stops]
    first, final = axis.cells[0], axis.cells[-1]
    assert first.fn + first.tn == final.tp + final.fp == 0
    for (low, before), (high, after) in pairwise(zip(stops, axis.cells, strict=True)):
        if 20 * (after.fn - before.fn) > first.tp or 20 * (after.tn - before.tn) > first.fp:
            assert len(set(scores[flagged(scores, low) & ~flagged(scores, high)])) == 1
    if 0 <= scores.min() <= 0.5 <= scores.max() <= 1:
        assert 0.5 in stops
    if not axis.stretched:
        steps = np.diff(stops)
        assert np.ptp(steps) <= 2 * np.spacing(max(map(abs, stops)))

    assert (axis.bins[0], axis.bins[-1]) == (0, last)
    assert len(set(np.diff(axis.bins)[:-1])) <= 1
    assert len(axis.bins) <= 56

    assert 2 <= len(axis.ticks) <= 6
    for position, label in axis.ticks:
        assert float(label.replace("−", "-")) == stops[round(position * last)]
    for (left, one), (right, other) in pairwise(axis.ticks):
        assert (right - left) * 270 > (width(one) + width(other)) / 2 + 4
    return axis


@pytest.mark.parametrize("name", EVERY)
def test_the_slider_reaches_the_scores(name):
    axis = check_axis(*EVERY[name])
    if name in USUAL:
        assert len(axis.stops) >= 76
        assert len(axis.bins) > 25
        assert len(set(np.diff(axis.bins))) == 1


@given(any_scores())
def test_the_slider_reaches_any_scores(data):
    check_axis(*data)


@pytest.mark.parametrize("name", HARD)
def test_packed_scores_stretch_the_axis(name):
    assert axis_of(*HARD[name]).stretched


def test_five_close_scores_give_all_six_matrices():
    assert len(set(axis_of(*HARD["five rows"]).cells)) == 6


def test_most_of_the_slider_goes_to_where_the_scores_are():
    stops = axis_of(*HARD["an outlier"]).stops
    assert sum(95 < stop < 105 for stop in stops) > 0.7 * len(stops)
    assert max(len(str(stop)) for stop in stops) <= len("100.125")


@pytest.mark.parametrize("name", ["tumours", "messages", "ties"])
def test_round_even_stops_stay_where_they_are_enough(name):
    axis = axis_of(*ORDINARY[name])
    assert not axis.stretched
    assert axis.stops == [index / 100 for index in range(106 if name == "ties" else 101)]
    assert [label for _, label in axis.ticks] == ["0", "0.2", "0.4", "0.6", "0.8", "1"]


@pytest.mark.parametrize("name", ["logistic", "forest"])
def test_a_crowded_end_only_adds_short_stops_to_the_even_ones(name):
    axis = axis_of(*ORDINARY[name])
    assert axis.stretched
    assert {index / 100 for index in range(90)} < set(axis.stops)
    assert all((Fraction(str(stop)) * 10_000).denominator == 1 for stop in axis.stops)


def test_the_users_decimal_context_does_not_reach_the_labels():
    expected = axis_of(LABELS, 1.7e9 + Z).ticks
    with decimal.localcontext(prec=2):
        assert axis_of(LABELS, 1.7e9 + Z).ticks == expected


@given(any_scores(), st.floats(allow_nan=False) | st.floats(0, 1))
def test_any_threshold_sits_at_a_neighbouring_stop(data, threshold):
    axis = axis_of(*data)
    index = axis.index(threshold)
    assert [-inf, *axis.stops][index] <= threshold <= [*axis.stops, inf][index + 1]
    assert axis.index(axis.stops[index]) == index
    if (cells := count(*data, threshold)) in axis.cells:
        assert axis.cells[index] == cells


def test_a_threshold_prefers_the_same_counts_to_the_nearer_stop():
    axis = axis_of([0, 1, 1], [0, 0.502, 1])
    assert [axis.stops[axis.index(t)] for t in (0.501, 0.503, 0.301, 0.309)] == [
        0.5,
        0.51,
        0.3,
        0.31,
    ]


def test_a_threshold_beyond_every_score_sits_at_an_end():
    axis = axis_of(*ORDINARY["all tiny"])
    last = len(axis.stops) - 1
    assert [axis.index(t) for t in (-inf, -1, 0.5, inf)] == [0, 0, last, last]
