"""threshold_for, against trying every threshold."""

from decimal import Decimal
from fractions import Fraction
from itertools import count as count_up
from math import floor, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from .scores import EVERY, any_scores, count, every_point, sweep_of

SHARES = {
    "recall": lambda tp, fn, fp, tn: (tp, tp + fn),
    "precision": lambda tp, fn, fp, tn: (tp, tp + fp),
    "specificity": lambda tp, fn, fp, tn: (tn, fp + tn),
}
SHARES |= {"sensitivity": SHARES["recall"], "ppv": SHARES["precision"]}
LABELS, SCORES = [0, 1, 1, 0, 1, 0], [0.93, 0.871, 0.64, 0.638, 0.25, 0.1]


def check(labels, scores, way, name, least):
    """Returns the threshold and the scores, both turned so that high is positive."""
    sweep, sign = sweep_of(labels, scores, way), 1 if way == "high" else -1
    scores = np.asarray(scores)
    turned = sign * (scores if scores.dtype.kind == "f" else scores.astype(float))
    points = [tuple(map(int, point)) for point in every_point(labels, turned)[1:]]
    if not SHARES[name](*points[0])[1]:
        with pytest.raises(ValueError, match=f"{name} is undefined"):
            sweep.threshold_for(**{name: least})
        return None
    shares = {point: Fraction(*SHARES[name](*point)) for point in points}
    meeting = [point for point in points if shares[point] >= least]
    if not meeting:
        with pytest.raises(ValueError, match="No threshold") as error:
            sweep.threshold_for(**{name: least})
        assert Fraction(str(error.value).split(" is ")[1].split(",")[0]) == max(shares.values())
        return None
    if name in ("recall", "sensitivity"):
        best = min(meeting, key=lambda point: point[0] + point[2])
    else:
        best = max(meeting, key=lambda point: (point[0], -point[2]))
    threshold = sweep.threshold_for(**{name: least})
    assert type(threshold) is float
    assert count(labels, turned, sign * threshold) == best == sweep.cells(threshold)
    return sign * threshold, turned


ways, names = st.sampled_from(["high", "low"]), st.sampled_from(list(SHARES))
floors = st.fractions(0, 1, max_denominator=12)


@given(any_scores(), ways, names, floors)
def test_any_scores_get_the_best_counts_that_meet_the_floor(data, way, name, least):
    check(*data, way, name, least)


@pytest.mark.parametrize("data", ["float32 near 1", "0 to 100", "the smallest", "large integers"])
@pytest.mark.parametrize("name", ["recall", "precision", "specificity"])
def test_hard_scores_get_the_best_counts_too(data, name):
    check(*EVERY[data], "high", name, Fraction(9, 10))


@given(
    st.lists(st.tuples(st.booleans(), st.integers(-120, 120)), min_size=1, max_size=12),
    st.sampled_from([(1, np.int8), (100, np.float32), (100, float), (7, np.float32), (700, float)]),
    ways,
    names,
    floors,
)
def test_the_number_is_the_shortest_and_then_the_nearest(rows, kind, way, name, least):
    labels, whole = np.array(rows).T
    if not (found := check(labels, (whole / kind[0]).astype(kind[1]), way, name, least)):
        return
    threshold, scores = found
    last, cells = float(scores[scores >= threshold].min()), count(labels, scores, threshold)
    for scale in (10**places for places in count_up()):
        around = [(floor(last * scale) + step) / scale for step in range(-12, 13)]
        if same := [number for number in around if count(labels, scores, number) == cells]:
            assert threshold == min(same, key=lambda number: abs(number - last))
            return


@pytest.mark.parametrize(
    ("floor", "threshold"),
    [
        ({"recall": 1}, 0.2),
        ({"recall": 2 / 3}, 0.64),
        ({"recall": 0}, 0.9),  # someone is always flagged
        ({"precision": 0.6}, 0.2),
        ({"precision": Fraction(3, 5) + Fraction(1, 10**30)}, 0.64),
        ({"specificity": Decimal("0.5")}, 0.64),
        ({"specificity": np.float32(0.3)}, 0.2),
    ],
)
def test_a_floor_is_read_exactly(floor, threshold):
    assert sweep_of(LABELS, SCORES).threshold_for(**floor) == threshold


@pytest.mark.parametrize(
    ("floors", "error", "phrase"),
    [
        ({"recall": None}, TypeError, "given none"),
        ({"recall": 0.9, "ppv": 0.5}, TypeError, "given recall and ppv"),
        ({"recall": 95}, ValueError, "For 95%, write 0.95"),
        ({"recall": -0.1}, ValueError, "from 0 to 1"),
        ({"recall": nan}, ValueError, "finite"),
        ({"ppv": "90%"}, TypeError, "ppv must be a number"),
        ({"ppv": True}, TypeError, "ppv must be a number"),
        ({"precision": 0.9}, ValueError, r"best precision .* 2/3, or 66\.7%"),
    ],
)
def test_a_bad_floor_is_refused(floors, error, phrase):
    with pytest.raises(error, match=phrase):
        sweep_of(LABELS, SCORES).threshold_for(**floors)
