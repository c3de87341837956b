import copy
import math
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from traitlets import TraitError

from cmwidget import ConfusionMatrixWidget
from tests.learner import (
    ALL_METRICS,
    CELLS,
    box,
    choose,
    counts,
    drag,
    drawn,
    find,
    press,
    redraws,
    slider,
    type_in,
    words,
)
from tests.showcase import BLOCKS, KINDS


def labels(panel, start):
    return [text for text in drawn(panel) if text.startswith(start)]


def test_locked_totals_move_cases_within_a_class():
    panel = ConfusionMatrixWidget()
    press(panel, "lock")
    assert panel.lock_totals
    with redraws(panel) as frames:
        drag(panel, "tp", 60)
        type_in(panel, "fp", "21")
    assert (panel.value, len(frames)) == (counts(60, 6, 21, 200), 2)
    panel.lock_totals = False
    assert not find(panel, "lock").value
    drag(panel, "tp", 61)
    assert panel.value == counts(61, 6, 21, 200)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(CELLS), st.floats(0, 1)), min_size=1, max_size=4))
def test_no_drags_change_locked_totals(moves):
    panel = ConfusionMatrixWidget(lock_totals=True, slider_max=20)
    for cell, along in moves:
        position = round(along * slider(panel, cell).max)
        drag(panel, cell, position)
        assert getattr(panel.value, cell) == position
    assert (panel.value.positives, panel.value.negatives) == (66, 221)
    assert counts(*(slider(panel, cell).value for cell in CELLS)) == panel.value


@pytest.mark.parametrize("toolbar", [True, False])
def test_typing_more_than_the_class_holds_says_so(toolbar):
    panel = ConfusionMatrixWidget(lock_totals=True, toolbar=toolbar)
    type_in(panel, "tp", "67")
    assert (panel.value, box(panel, "tp").value) == (BLOCKS, "56")
    assert "holds only 66" in words(panel)
    assert ("untick" in words(panel)) == toolbar
    type_in(panel, "tp", "66")
    assert panel.value == BLOCKS.replace(tp=66, fn=0)


def test_code_sets_new_totals_even_for_an_empty_class():
    panel = ConfusionMatrixWidget(counts(0, 0, 5, 5), lock_totals=True)
    assert slider(panel, "tp").disabled
    panel.value = counts(1, 0, 500, 500)
    drag(panel, "fn", 1)
    drag(panel, "tn", 1000)
    assert panel.value == counts(0, 1, 0, 1000)


@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_the_pin_button_pins_and_unpins(kind):
    panel = KINDS[kind]()
    press(panel, "pin")
    assert (panel.pinned, find(panel, "pin").description) == (panel.value, "Unpin")
    assert "no change" in words(panel)
    press(panel, "pin")
    assert (panel.pinned, find(panel, "pin").description) == (None, "Pin")
    assert not labels(panel, "pinned")


def test_the_change_from_the_pin_is_in_points_from_exact_values():
    panel = ConfusionMatrixWidget(metrics=["recall", "precision", "fpr", "mcc"], pinned=BLOCKS)
    drag(panel, "fp", 16)
    assert labels(panel, "pinned") == [
        "pinned 84.8% · no change",
        "pinned 90.3% · ↓ 12.5 pts",  # 56/62 − 56/72
        "pinned 2.7% · ↑ 4.2 pts",  # 16/231 − 6/221
        "pinned 0.840 · ↓ 0.084",  # by scikit-learn, 0.0839
    ]


def test_there_is_no_change_to_or_from_undefined():
    panel = ConfusionMatrixWidget(
        counts(0, 5, 0, 5), metrics=["recall", "precision"], pinned=counts(0, 0, 5, 5)
    )
    assert labels(panel, "pinned") == [
        "pinned undefined: there are no actual positives",
        "pinned 0.0%",
    ]


@pytest.mark.parametrize(
    ("cells", "accuracy_recall_precision"),
    [
        ((56, 10, 6, 215), "77.0% 0.0% undefined"),
        ((231, 27, 32, 54), "75.0% 100.0% 75.0%"),
        ((9, 1, 9, 1), "50.0% 0.0% undefined"),  # negative on a tie
    ],
)
def test_the_baseline_always_predicts_the_larger_class(cells, accuracy_recall_precision):
    panel = ConfusionMatrixWidget(counts(*cells), metrics="accuracy,recall,ppv", baseline=True)
    scores = accuracy_recall_precision.split()
    reason = {"undefined": ": it never predicts positive"}
    assert labels(panel, "baseline") == [f"baseline {s}{reason.get(s, '')}" for s in scores]
    assert drawn(panel).count("▲") == len(scores) - scores.count("undefined")


@pytest.mark.parametrize(
    ("tn", "label"),
    [
        (1000, "✗ goal: at least 99%"),
        (1527, "✗ goal: at least 99%, missed by a hair"),  # 1,583 of 1,599 prints as 99.0%
        (1528, "✓ goal: at least 99%"),
    ],
)
def test_a_goal_that_only_rounding_reaches_says_so(tn, label):
    panel = ConfusionMatrixWidget(counts(56, 10, 6, tn), goal={"accuracy": (0.99, 1)})
    assert labels(panel, ("✗", "✓"))[:1] == [label]


def test_intervals_are_drawn_and_explained():
    panel = ConfusionMatrixWidget(counts(81, 182, 0, 0), metrics=["recall", "fpr", "f1"])
    choose(panel, "explain", "Recall")
    assert "Wilson" not in words(panel)
    panel.intervals = True
    assert "95% Wilson interval: 25.5% to 36.6%" in words(panel)  # Newcombe's 81/263
    assert [text for text in drawn(panel) if "% to " in text] == [
        "25.5% to 36.6%",
        "95% Wilson interval: 25.5% to 36.6%.",
    ]
    choose(panel, "explain", "F1 score")
    assert "no Wilson interval" in words(panel)


def test_a_goal_ticks_as_the_learner_gets_there():
    panel = ConfusionMatrixWidget(goal={"accuracy": (0.99, 1), "TPR": (0, 0.1)})
    events = []
    panel.observe(lambda change: events.append(change.new), "goal_met")
    assert "✗ Accuracy at least 99%" in words(panel)
    drag(panel, "tp", 1)
    assert "✓ Recall at most 10%" in words(panel)
    assert not panel.goal_met
    type_in(panel, "tn", "5000")
    assert "Goal met" in words(panel)
    assert labels(panel, "✓") == ["✓ goal: at least 99%", "✓ goal: at most 10%"]
    panel.goal = None
    assert "Goal" not in words(panel)
    assert events == [True, False]


@pytest.mark.parametrize(
    ("cells", "goal", "met"),
    [
        ((9, 1, 0, 0), {"recall": (0.9, 1)}, True),  # the float 0.9 is above 9/10
        ((3, 7, 0, 0), {"recall": [0, 0.3]}, True),  # the float 0.3 is below 3/10
        ((8999, 1001, 0, 0), {"recall": (0.9, 1)}, False),  # though it prints as 90.0%
        ((3, 1, 1, 3), {"mcc": (0.5, 0.5)}, True),
        ((1, 3, 3, 1), {"mcc": (-1, -0.5)}, True),
        ((0, 5, 0, 5), {"precision": (0, 1)}, False),
        ((5, 1, 0, 0), {"recall": (5 / 6, 1)}, True),
        ((2, 1, 0, 0), {"recall": (1 - 1 / 3, 2 / 3)}, True),  # two different floats
        ((10**12 - 1, 1, 0, 0), {"recall": (1, 1)}, False),
        ((9, 1, 0, 9), {"LR+": (10, math.inf)}, True),
        ((9, 1, 0, 9), {"LR+": (math.inf, math.inf)}, True),
        ((9, 1, 0, 9), {"LR+": (10, 1e9)}, False),
        ((0, 1, 0, 9), {"LR+": (0, math.inf)}, False),
        ((9, 1, 1, 9), {"lr_positive": (9, 9), "lr_negative": (0, 1 / 9)}, True),
    ],
)
def test_bounds_are_inclusive_decimals_and_undefined_meets_none(cells, goal, met):
    assert ConfusionMatrixWidget(counts(*cells), goal=goal).goal_met is met


@settings(max_examples=25)
@given(st.tuples(*[st.integers(1, 10**12)] * 4))
def test_a_metrics_own_float_is_a_bound_that_it_meets(cells):
    c = counts(*cells)
    goal = {metric: (getattr(c, metric),) * 2 for metric in ALL_METRICS}
    assert ConfusionMatrixWidget(c, goal=goal, show=[]).goal_met


@pytest.mark.parametrize(
    ("kind", "option", "value"), [("prevalence", "recall", 1), ("threshold", "threshold", 0)]
)
def test_every_panel_takes_a_goal(kind, option, value):
    panel, events = KINDS[kind](goal={"recall": (0.99, 1)}), []
    panel.observe(lambda change: events.append(change.new), "goal_met")
    assert "✗ Recall at least 99%" in words(panel)
    setattr(panel, option, value)
    assert "Goal met" in words(panel)
    assert events == [True]


def test_a_goal_can_be_copied_edited_and_pickled():
    panel = ConfusionMatrixWidget(goal={"recall": (0.5, 1)})
    for again in copy.deepcopy(panel.goal), pickle.loads(pickle.dumps(panel.goal)), panel.goal | {}:
        again["f1"] = (0, 1)
        assert again == {"recall": (0.5, 1), "f1": (0, 1)}
    assert panel.goal == {"recall": (0.5, 1)}


def test_a_goal_gains_a_bar_and_is_translated():
    panel = ConfusionMatrixWidget(goal={"f1": (0.575, 0.9), "mcc": (-1, -0.5)}, language="ko")
    assert {"F1 점수", "✓ 목표: 57.5% 이상 90% 이하", "✗ 목표: −0.5 이하"} <= set(drawn(panel))


def test_a_goal_changes_only_by_assignment():
    goal = {"recall": [0.5, 1]}
    panel = ConfusionMatrixWidget(goal=goal)
    goal["recall"][0] = 0.99
    with pytest.raises(TypeError):
        panel.goal["recall"] = (0.99, 1)
    with pytest.raises(TraitError):
        panel.goal_met = False
    assert (panel.goal, panel.goal_met) == ({"recall": (0.5, 1)}, True)


@pytest.mark.parametrize(
    ("goal", "error"),
    [
        ({"recall": (0.9, 0.1)}, "low above high"),
        ({"recall": (90, 100)}, "For 90%, write 0.9"),
        ({"recall": (-0.5, 1)}, "from 0 to 1"),
        ({"recall": (math.nan, 1)}, "finite"),
        ({"recall": (0, math.inf)}, "finite"),
        ({"LR+": (-1, 5)}, "from 0 to math.inf"),
        ({"recall": 0.9}, r"\(low, high\)"),
        ({"recall": (0.9, None)}, "number"),
        ({"recall": (0, 1), "tpr": (0, 1)}, "twice"),
        ({"auc": (0, 1)}, "Unknown metric"),
        ({}, "empty"),
        ("recall > 0.9", "must map"),
    ],
)
def test_a_goal_that_cannot_be_asked_is_refused(goal, error):
    with pytest.raises((TypeError, ValueError), match=error):
        ConfusionMatrixWidget(goal=goal)
