from math import inf, isnan

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import confusion_matrix, roc_auc_score

from cmwidget import Counts, ThresholdWidget, examples
from tests.learner import box, drawn, slider, type_in, words

RANDOM = np.random.default_rng(0)
LABELS = RANDOM.integers(0, 2, 400)
LOGITS = RANDOM.normal(LABELS * 2 - 1, 2)
PROBABILITIES = 1 / (1 + np.exp(-LOGITS))


@st.composite
def scored(draw):
    size = draw(st.integers(1, 12))
    width = draw(st.sampled_from([16, 32, 64]))
    largest = min(float(np.finfo(f"float{width}").max), 1e300)
    any_finite = st.floats(-largest, largest, width=width)
    elements = draw(st.sampled_from([any_finite, st.floats(0, 1, width=width)]))
    return draw(arrays(bool, size)), draw(arrays(f"float{width}", size, elements=elements))


def test_the_worked_example():
    panel = ThresholdWidget([0, 1, 0, 1], [0.2, 0.5, 0.5, 1])
    assert (panel.threshold, panel.auc) == (0.5, 0.875)
    assert panel.value == Counts(tp=2, fn=0, fp=1, tn=1)
    assert "AUC 0.875" in drawn(panel)


def test_the_tumour_scores_agree_with_scikit_learn():
    y_true, y_score = examples.tumour_scores()
    panel = ThresholdWidget(y_true, y_score, threshold=0.3)
    tn, fp, fn, tp = confusion_matrix(y_true, y_score >= 0.3).ravel()
    assert panel.value == Counts(tp=tp, fn=fn, fp=fp, tn=tn)
    assert panel.auc == pytest.approx(roc_auc_score(y_true, y_score), abs=1e-12)


@given(scored())
@example(([0, 1], np.array([0.0, 0.0])))
@example(([0, 1], np.array([0.7, 0.7], np.float32)))
@example(([0, 1], np.array([1, np.nextafter(1, 2)])))
@example(([0, 1], np.array([0, 5e-324])))
@example(([0, 1], np.array([5e-324, 5e-324])))
@example(([0, 1], np.array([-1e300, 1e300])))
@example(([0, 1], np.array([1e300, 1e300])))
@example(([0, 1], np.array([-1, 1], np.float16) * np.finfo(np.float16).max))
@example(([0, 1] * 15, np.array([*np.full(29, 1e-300), 1e300])))
@example(([0, 1] * 15, np.array([*np.full(29, 1e-300), -1e300])))
@example(([0, 1] * 15, np.array([*np.full(29, -1e-3), -1])))
def test_any_scores_give_a_slider_from_everything_to_nothing(data):
    panel = ThresholdWidget(*data)
    handle = slider(panel, "threshold")
    assert 1 <= handle.max < 499
    handle.value = handle.max // 2 + 1
    handle.value = 0
    assert panel.value.fn + panel.value.tn == 0
    handle.value = handle.max
    assert panel.value.tp + panel.value.fp == 0
    assert panel.value == Counts.from_scores(*data, threshold=panel.threshold)
    panel.close()


def test_scores_too_large_for_a_slider_are_refused():
    with pytest.raises(ValueError, match=r"1e\+300. Clip"):
        ThresholdWidget([0, 1], np.nan_to_num([-inf, 2]))


def test_the_default_is_a_half_for_probabilities_and_otherwise_the_median():
    assert ThresholdWidget([0, 1, 1], [0.0, 0.1, 0.2]).threshold == 0.5
    assert ThresholdWidget([0, 1, 1, 0], [-3, 20, 90, 10]).threshold == 15
    assert ThresholdWidget([0, 1, 1], [-3, 20, 90], threshold=0).threshold == 0


@pytest.mark.parametrize("threshold", [0.123456789, -5, 7, inf, -inf])
def test_a_threshold_from_code_is_used_exactly(threshold):
    panel = ThresholdWidget(LABELS, PROBABILITIES)
    panel.threshold = threshold
    assert panel.threshold == threshold
    assert panel.value == Counts.from_scores(LABELS, PROBABILITIES, threshold=threshold)


@pytest.mark.parametrize("typed", ["0.12345", " .12345 ", "0,12345", "1.2345e-1"])
def test_a_typed_threshold_is_used_exactly(typed):
    panel = ThresholdWidget([0, 1], [0.12344, 0.12345])
    type_in(panel, "threshold", typed)
    assert (panel.threshold, box(panel, "threshold").value) == (0.12345, "0.12345")
    assert panel.value == Counts(tp=1, fn=0, fp=0, tn=1)


def test_a_bad_threshold_changes_nothing():
    panel = ThresholdWidget(LABELS, PROBABILITIES)
    type_in(panel, "threshold", "high")
    assert (panel.threshold, box(panel, "threshold").value) == (0.5, "0.5")
    assert "Nothing was changed" in words(panel)
    with pytest.raises(ValueError, match="threshold"):
        panel.threshold = float("nan")
    assert panel.threshold == 0.5


def test_float32_scores_count_as_the_users_own_comparison_does():
    scores = np.array([0.7, 0.7, 0.1], np.float32)
    assert (scores >= 0.7).tolist() == [True, True, False]
    assert ThresholdWidget([1, 0, 1], scores, threshold=0.7).value == Counts(tp=1, fn=1, fp=1, tn=0)


def test_equal_scores_have_an_area_of_a_half_and_one_class_has_none():
    assert ThresholdWidget([0, 1, 1], [0.3] * 3).auc == 0.5
    panel = ThresholdWidget([0, 0], [0.2, 0.4])
    assert isnan(panel.auc)
    assert panel.value == Counts(tp=0, fn=0, fp=0, tn=2)
    assert "AUC undefined" in drawn(panel)


def test_text_labels_name_the_classes_unless_names_are_given():
    data = ["ok", "Fraud ", "fraud"], [0.1, 0.9, 0.4]
    panel = ThresholdWidget(*data, pos_label="fraud")
    assert (panel.positive_name, panel.negative_name) == ("Fraud", "ok")
    assert ThresholdWidget(*data, pos_label="fraud", negative_name="Fine").negative_name == "Fine"
    with pytest.raises(ValueError, match="pos_label"):
        ThresholdWidget(*data)


def test_the_callers_arrays_are_neither_changed_nor_followed():
    labels, scores = np.array([1, 0, 1]), np.array([0.9, 0.6, 0.2])
    panel = ThresholdWidget(labels, scores)
    assert scores.tolist() == [0.9, 0.6, 0.2]
    labels[:], scores[:] = 0, 0
    panel.threshold = 0.7
    assert panel.value == Counts(tp=1, fn=1, fp=0, tn=1)


def test_value_is_read_only_and_reports_each_change_once():
    panel, seen = ThresholdWidget([0, 1], [0.2, 0.6]), []
    panel.observe(lambda change: seen.append(change.new), "value")
    panel.threshold = 0.55
    panel.threshold = 0.1
    assert seen == [Counts(tp=1, fn=0, fp=1, tn=0)]
    with pytest.raises(Exception, match="read-only"):
        panel.value = examples.CONTENT_BLOCKS
