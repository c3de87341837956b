"""Markers where low is ill, and the AUC's interval."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget import ThresholdWidget, examples
from cmwidget._text.colours import SOLID
from tests.learner import counts, drag, drawn, press, slider, type_in, words
from tests.picture.drawing import Drawing, Plot
from tests.showcase import HOSTILE

HEART = examples.heart()
ILL, RATE = HEART["disease"], HEART["max_heart_rate"]
WAYS = {"max_heart_rate": "low", "st_depression": "high", "cholesterol": "high"}


def marker(**options):
    return ThresholdWidget(ILL, RATE, **{"positive_when": "low", "threshold": 147} | options)


def markers(**options):
    return ThresholdWidget(
        ILL, {name: HEART[name] for name in WAYS}, **{"positive_when": WAYS} | options
    )


def test_every_number_is_in_the_markers_own_units():
    panel = marker(score_name=HOSTILE, cases=range(len(ILL)), costs={"fn": 164, "fp": 139})
    assert (panel.value, panel.cheapest_threshold) == (counts(89, 50, 38, 126), 147)
    assert list(panel.rows("tp")) == list(np.flatnonzero((ILL == 1) & (RATE <= 147)))
    assert {"AUC 0.745", "threshold 147", "147", "148"} <= {*drawn(panel)}
    assert any(text.startswith(HOSTILE) and "≤" in text for text in drawn(panel))
    assert not any(re.search(r"−\d", text) for text in drawn(panel))


def test_a_threshold_for_a_floor_is_in_those_units_and_leaves_the_panel_alone():
    panel = marker(show="matrix")
    slowest_first = np.sort(RATE[ILL == 1])
    assert panel.threshold_for(sensitivity=0.95) == slowest_first[132]  # 133 of 139 is 95.7%
    assert panel.threshold == 147


def test_the_slider_rises_to_the_right_and_flags_more():
    panel = marker()
    drag(panel, "threshold", 0)
    assert (panel.threshold < RATE.min(), panel.value) == (True, counts(0, 139, 0, 164))
    drag(panel, "threshold", slider(panel, "threshold").max)
    assert (panel.threshold >= RATE.max(), panel.value) == (True, counts(139, 0, 164, 0))


def test_the_histogram_colours_the_low_side_as_flagged():
    boxes = Drawing(marker(show="scores")).boxes
    places = {cell: [box.x for box in boxes if box.colour == hue] for cell, hue in SOLID.items()}
    assert max(places["tp"]) < min(places["fn"])
    assert max(places["fp"]) < min(places["tn"])


def test_a_marker_taken_the_wrong_way_offers_the_other():
    assert 'positive_when="low"' in words(marker(positive_when="high"))
    assert "positive_when" not in words(marker())


def test_the_legend_has_each_models_interval():
    plot = Plot(markers(intervals=True, show="roc"))
    expected = ["0.745 (0.686–0.796)", "0.735 (0.675–0.788)", "0.570 (0.504–0.634)"]
    assert [plot.value_of(name) for name in WAYS] == expected


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        (lambda: marker(positive_when="lower"), '"high".*"low"'),
        (lambda: marker(positive_when={"rate": "low"}), "single value"),
        (lambda: markers(positive_when={"cholesterol": "high"}), "for each of those"),
        (lambda: markers(score_name=WAYS | {"age": "Age"}), "for each of those"),
        (lambda: markers().auc_difference("cholesterol", "age"), "Choose from: 'max_heart_rate'"),
        (lambda: marker().auc_interval(95), "level"),
        (lambda: markers().auc_difference("cholesterol", "st_depression", 0), "level"),
    ],
)
def test_mistakes_are_named(mistake, remedy):
    with pytest.raises(ValueError, match=remedy):
        mistake()


@given(
    rows=st.lists(st.tuples(st.booleans(), st.integers(0, 7)), min_size=2, max_size=12),
    unit=st.sampled_from([1 / 3, 1 / 7, -1 / 3, 5.57e-9 / 3, 1e6 / 3]),
    offset=st.sampled_from([0, 1000]),
    way=st.sampled_from(["high", "low"]),
)
def test_a_printed_threshold_gives_its_counts_when_typed_back(rows, unit, offset, way):
    labels, scores = [label for label, _ in rows], [offset + n * unit for _, n in rows]
    panel = ThresholdWidget(
        labels, scores, positive_when=way, costs={"fn": 2, "fp": 1}, show="cost"
    )
    press(panel, "cheapest")
    cheapest = panel.value
    (said,) = (text.split()[-1] for text in drawn(panel) if text.startswith("▲ cheapest"))
    type_in(panel, "threshold", said.lstrip("≈") + " ")
    assert (panel.value, "Nothing was changed" in words(panel)) == (cheapest, False)
    panel.close()
