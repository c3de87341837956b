"""A study's test, taken to another prevalence."""

from fractions import Fraction
from math import log, sqrt

import pytest
import traitlets
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from scipy.stats import norm

from cmwidget import ConfusionMatrixWidget, PrevalenceWidget
from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._maths.rates import Study
from tests.learner import (
    ALL_METRICS,
    counts,
    drag,
    drawn,
    frame_size,
    in_sight,
    press,
    slider,
    state,
    type_in,
    words,
)

STUDY = counts(45, 5, 10, 40)
CONTROLS = ["prevalence", "total", "recall", "specificity"]


@pytest.fixture
def panel():
    return PrevalenceWidget(study=STUDY, prevalence=0.05, intervals=True, metrics=ALL_METRICS)


def intervals(panel):
    notes = ((each.metric.key, note) for each in panel._scene().readings for note in each.notes)
    return {key: note.text for key, note in notes}


def test_the_intervals_are_the_studys_whatever_the_total(panel):
    expected = {
        "recall": "78.6% to 95.7%",  # Wilson's for 45/50 and 40/50, by scipy.stats.binomtest
        "fnr": "4.3% to 21.4%",
        "specificity": "67.0% to 88.8%",
        "fpr": "11.2% to 33.0%",
        "lr_positive": "2.57 to 7.89",
        "lr_negative": "0.054 to 0.29",
        "precision": "11.9% to 29.4%",
        "npv": "98.5% to 99.7%",
    }
    for panel.total in 1000, 10**9:
        assert intervals(panel) == expected
    assert {"4.50", "2.57 to 7.89", "19.1%", "11.9% to 29.4%"} <= set(drawn(panel))


@given(st.tuples(*[st.integers(1, 5000)] * 4), st.integers(1, 999))
def test_predictive_values_have_mercaldos_logit_intervals(cells, thousandths):
    tp, fn, fp, tn = cells
    ill, well, p = tp + fn, fp + tn, thousandths / 1000
    se, sp = tp / ill, tn / well
    logits_and_variances = {
        "precision": (log(se * p / (1 - sp) / (1 - p)), (1 - se) / se / ill + sp / (1 - sp) / well),
        "npv": (log(sp * (1 - p) / (1 - se) / p), se / (1 - se) / ill + (1 - sp) / sp / well),
    }
    study = Study(Cells(*cells), Fraction(thousandths, 1000))
    for key, (logit, variance) in logits_and_variances.items():
        expected = expit(norm.interval(0.95, logit, sqrt(variance)))
        assert study.interval(METRICS[key]) == pytest.approx(expected, rel=1e-9)


def test_the_panel_says_where_its_figures_come_from(panel):
    panel.highlight = "ppv"
    for text in words(panel), " ".join(drawn(panel)):
        assert "From the study: Recall 90.0% (45 / 50) · Specificity 80.0% (40 / 50)." in text
        assert "The whiskers show how sure the study is" in text
        assert "interval from the study: 11.9% to 29.4%" in text
        assert "hypothetical" not in text
    panel.highlight = "accuracy"
    assert "The study gives no interval" in words(panel)


@pytest.mark.parametrize("prevalence", [0, 0.001, 0.0137, 1])
def test_the_tests_own_metrics_are_the_studys_at_any_prevalence(prevalence):
    own = ["recall", "specificity", "LR+", "LR-"]
    panel = PrevalenceWidget(study=counts(96, 4, 10, 90), prevalence=prevalence, metrics=own)
    panel.highlight = "recall"
    press(panel, "pin")
    readings = panel._scene().readings
    assert [each.value for each in readings] == ["96.0%", "90.0%", "9.60", "0.044"]
    assert all(each.notes[0].text.startswith(f"pinned {each.value}") for each in readings)
    assert "96 / 100 = 96.0%" in words(panel)
    panel.pinned = counts(50, 50, 10, 90)  # another test
    assert panel._scene().readings[0].notes[0].text.startswith("pinned 50.0%")


def test_without_its_study_a_panel_has_floats_again(panel):
    panel.study = None
    assert f"{panel.recall:.1%} {panel.specificity:.1%}" == "90.0% 80.0%"


def test_an_empty_cell_leaves_out_only_the_intervals_that_need_it(panel):
    panel.study = STUDY.replace(fp=0)
    lacking = {key for key, text in intervals(panel).items() if "the study has a 0" in text}
    assert lacking == {"lr_positive", "precision"}


def test_the_rates_are_exact_and_only_the_population_can_be_dragged():
    panel = PrevalenceWidget(study=counts(1, 5, 1, 2), total=18, prevalence=0.5)
    assert (panel.sensitivity, panel.specificity) == (Fraction(1, 6), Fraction(2, 3))
    assert panel.value == counts(2, 7, 3, 6)  # a sixth of 9 is exactly 1.5, which rounds up
    assert in_sight(panel, CONTROLS) == ["prevalence", "total"]
    size = frame_size(panel)
    for position in 0, slider(panel, "prevalence").max:
        drag(panel, "prevalence", position)
        assert (panel.recall, frame_size(panel)) == (Fraction(1, 6), size)


def test_another_panel_can_feed_it_and_none_brings_the_sliders_back():
    source, panel, heard = ConfusionMatrixWidget(STUDY), PrevalenceWidget(), []
    hidden = slider(panel, "recall")
    traitlets.dlink((source, "value"), (panel, "study"))
    panel.observe(lambda change: heard.append(change.new), "sensitivity")
    type_in(source, "fn", "45")
    hidden.value = 3  # a drag that was on its way
    assert (heard, panel.value.tp) == ([0.5], 50)
    panel.study = None
    assert (in_sight(panel, CONTROLS), panel.recall) == (CONTROLS, 0.5)
    panel.study = STUDY
    press(panel, "reset")
    assert state(panel) == state(PrevalenceWidget())


@pytest.mark.parametrize(
    ("name", "bad", "error"),
    [
        ("study", counts(0, 0, 3, 4), "no actual positives"),
        ("study", counts(3, 4, 0, 0), "no actual negatives"),
        ("study", (45, 5, 10, 40), "must be a Counts"),
        ("sensitivity", 0.9, "set study to None"),
        ("recall", Fraction(9, 10), "set study to None"),
        ("specificity", 0.91, "set study to None"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(name, bad, error):
    panel, heard = PrevalenceWidget(study=STUDY), []
    before = getattr(panel, name), state(panel)
    panel.observe(heard.append)
    with pytest.raises((TypeError, ValueError), match=error):
        setattr(panel, name, bad)
    with pytest.raises((TypeError, ValueError), match=error):
        PrevalenceWidget(**{"study": STUDY, name: bad})
    assert (getattr(panel, name), state(panel), heard) == (*before, [])
