"""Costs, rival models and cases on the threshold panel."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score

from cmwidget import Counts, PrevalenceWidget, ThresholdWidget, examples
from tests.learner import (
    box,
    choose,
    drag,
    drawn,
    in_sight,
    press,
    redraws,
    slider,
    state,
    type_in,
    words,
)

RANDOM = np.random.default_rng(1)
LABELS = RANDOM.random(300) < 0.2
MODELS = {
    "Shares": RANDOM.beta(1 + 2 * LABELS, 3).round(2),
    "Points": (100 + 10 * RANDOM.normal(LABELS)).round(),
}
COSTS = {"fn": 10, "fp": 2}


@pytest.fixture
def panel():
    return ThresholdWidget(LABELS, MODELS, costs=COSTS)


def test_everything_is_of_the_chosen_model(panel):
    assert (panel.model, ThresholdWidget([0, 1], [0.2, 0.6]).model) == ("Shares", None)
    for panel.model, scores in MODELS.items():
        assert panel.auc == pytest.approx(roc_auc_score(LABELS, scores))
        assert panel.average_precision == pytest.approx(average_precision_score(LABELS, scores))
        assert panel.value == Counts.from_scores(LABELS, scores, threshold=panel.threshold)
        missed = pd.Series(scores).iloc[panel.rows("fn")]
        assert list(missed.index) == list(np.flatnonzero(LABELS & (scores < panel.threshold)))


@pytest.mark.parametrize("order", [["model", "threshold"], ["threshold", "model"]])
def test_a_threshold_set_with_the_model_stays_though_the_old_model_had_it(panel, order):
    with panel.hold_trait_notifications():
        for name in order:
            setattr(panel, name, {"model": "Points", "threshold": 0.5}[name])
    assert (panel.threshold, panel.value.fn + panel.value.tn) == (0.5, 0)


def test_a_threshold_set_before_the_switch_stays_behind(panel):
    with panel.hold_trait_notifications():
        panel.threshold = 0.5
    panel.model = "Points"
    assert panel.threshold == np.median(MODELS["Points"])


def test_each_model_remembers_its_threshold_until_reset():
    panel, values = ThresholdWidget(LABELS, MODELS, model="Points", threshold=111), []
    panel.observe(values.append, "value")
    with redraws(panel) as frames:
        choose(panel, "model", "Shares")
    assert (panel.threshold, len(frames), len(values)) == (0.5, 1, 1)
    type_in(panel, "threshold", "0.3")
    panel.model = "Points"
    assert (panel.threshold, box(panel, "threshold").value) == (111, "111")
    panel.model = "Shares"
    assert panel.threshold == 0.3
    press(panel, "reset")
    assert (panel.model, panel.threshold) == ("Points", 111)
    with panel.hold_trait_notifications():
        panel.threshold, panel.model = 0.25, "Shares"
    assert panel.threshold == 0.25
    press(panel, "reset")
    panel.model = "Shares"
    assert panel.threshold == 0.5


@settings(max_examples=15)
@given(st.integers(1, 30), st.integers(1, 30), st.sampled_from(list(MODELS)))
def test_the_button_goes_to_the_highest_of_the_cheapest_thresholds(fn, fp, model):
    panel = ThresholdWidget(LABELS, MODELS, model=model, costs={"fn": fn, "fp": fp}, show=[])
    scores = MODELS[model]
    every = [
        Counts.from_scores(LABELS, scores, threshold=t)
        for t in [math.inf, *np.unique(scores)[::-1]]
    ]
    press(panel, "cheapest")
    assert panel.threshold == panel.cheapest_threshold < math.inf
    assert panel.value == min(every, key=lambda c: c.cost(fn=fn, fp=fp))


@pytest.mark.parametrize("sign", ["≈", "≈ ", "~", ""])
def test_the_box_has_a_short_number_that_can_be_typed_back(sign):
    panel = ThresholdWidget([0, 1], [0.1, 0.2974123456789012], costs=COSTS)
    press(panel, "cheapest")
    cheapest = panel.value
    assert box(panel, "threshold").value == "≈0.2974"
    panel.threshold = 0.9
    type_in(panel, "threshold", f"{sign}0.2974")
    assert (panel.threshold, panel.value) == (0.2974, cheapest)


def test_a_drag_prices_a_miss_and_keeps_the_false_alarm(panel):
    assert box(panel, "cost").value == "5"
    drag(panel, "cost", slider(panel, "cost").value + 1)
    assert panel.costs == {"fn": 12, "fp": 2}
    type_in(panel, "cost", "0,15")
    assert panel.costs == {"fn": 0.3, "fp": 2}
    for text in "0", "-1", "many", "1e30":
        type_in(panel, "cost", text)
        assert (panel.costs["fn"], box(panel, "cost").value) == (0.3, "0.15")
        assert "above 0" in words(panel)


def test_costs_and_cases_bring_their_parts_and_controls():
    y_true, y_score, cases = examples.messages()
    panel = ThresholdWidget(y_true, y_score, cases=cases)
    assert "Lunch tomorrow?" in drawn(panel)
    assert (panel.cheapest_threshold, in_sight(panel, ["cost", "cheapest"])) == (None, [])
    panel.costs = {"FP": 1, "FN": 10}
    assert in_sight(panel, ["cost", "cheapest"]) == ["cost", "cheapest"]
    assert "10 × 2 + 1 = 21" in words(panel)
    panel.show = ["cost"]
    press(panel, "reset")
    assert (panel.costs, panel.show) == (None, None)


@pytest.mark.parametrize(
    ("option", "bad", "error"),
    [
        ("costs", {"fn": -1, "fp": 1}, "negative"),
        ("costs", {"fn": math.nan, "fp": 1}, "finite"),
        ("costs", {"fn": 0, "fp": 1}, "above 0"),
        ("costs", {"fn": 10}, "keys are"),
        ("costs", {"fn": 10, "fp": 1, "tp": 2}, "keys are"),
        ("costs", (10, 1), "cost of a miss"),
        ("costs", None, "'cost', which needs costs="),
        ("model", "Tree", "Choose from: 'Shares', 'Points'"),
        ("show", ["cases"], "needs cases=.*choose from: matrix"),
        ("show", ["lift"], "Choose from: .*roc"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(panel, option, bad, error):
    panel.show = ["cost"]
    before = getattr(panel, option), state(panel)
    with pytest.raises((TypeError, ValueError), match=error):
        setattr(panel, option, bad)
    with pytest.raises((TypeError, ValueError), match=error):
        ThresholdWidget(LABELS, MODELS, **{"costs": COSTS, "show": ["cost"], option: bad})
    assert (getattr(panel, option), state(panel)) == before


@pytest.mark.parametrize("name", ["x" * 201, "a\udc80"], ids=["long", "undecoded"])
def test_a_rivals_name_must_be_fit_to_show(name):
    with pytest.raises(ValueError, match="A model's name"):
        ThresholdWidget(LABELS, MODELS | {name: MODELS["Points"]})


def test_another_panel_lists_the_parts_that_it_can_draw():
    with pytest.raises(
        ValueError, match=r"'roc'. Choose from: matrix, bars, people, tree, post_test"
    ):
        PrevalenceWidget(show=["roc"])


def test_costs_change_only_by_assignment(panel):
    with pytest.raises(TypeError, match="Assign"):
        panel.costs["fn"] = 99


@pytest.mark.parametrize(
    ("scores", "cause"),
    [
        (1 - MODELS["Shares"], "predict_proba column"),
        ((MODELS["Shares"] > 0.4).astype(int), "labels from predict"),
    ],
)
def test_a_likely_slip_is_named_with_its_model(panel, scores, cause):
    assert "predict_proba" not in words(panel)
    slipped = ThresholdWidget(LABELS, MODELS | {"<Mine>": scores})
    for text in words(slipped), " ".join(drawn(slipped)):
        assert "<Mine>: " in text
        assert cause in text


def test_an_undefined_area_comes_with_its_reason():
    assert "AUC undefined, there are no actual positives" in words(ThresholdWidget([0, 0], [1, 2]))
