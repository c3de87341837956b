import math
import sys
import warnings

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from sklearn import metrics

from cmwidget import Counts, Feedback, check_function
from cmwidget._maths.metrics import METRICS


def four(y_true, y_pred):
    rows = list(zip(y_true, y_pred, strict=True))
    return tuple(rows.count(row) for row in [(1, 1), (1, 0), (0, 1), (0, 0)])


def from_cells(formula):
    return lambda y_true, y_pred: formula(*four(y_true, y_pred))


def pair_counter(tie):
    def auc(y_true, y_score):
        gaps = np.subtract.outer(y_score[y_true == 1], y_score[y_true == 0])
        return ((gaps > 0) + tie * (gaps == 0)).mean()

    return auc


def by_sorting(y_true, y_score):
    ranked = y_true[np.argsort(y_score, kind="stable")]
    return np.cumsum(1 - ranked)[ranked == 1].sum() / (ranked.sum() * (1 - ranked).sum())


def library_auc(y_true, y_score):
    return metrics.roc_auc_score(y_true, y_score) if len(set(y_true)) == 2 else None


def library_counts(y_true, y_pred):
    return metrics.confusion_matrix(y_true, y_pred, labels=[0, 1])


@pytest.mark.parametrize(
    ("function", "task"),
    [
        (four, "counts"),
        (lambda y, p: np.array(four(y, p), dtype=float), " Counts "),
        (lambda y, p: metrics.recall_score(y, p, zero_division=np.nan), "sensitivity"),
        (lambda y, p: (y & p).sum() / p.sum(), "precision"),
        (lambda y, p: np.float32((y == p).mean()), "accuracy"),
        (from_cells(lambda tp, fn, fp, tn: tp / (tp + fn) if tp + fn else None), "recall"),
        (lambda y, p: p[y == 1].mean() / p[y == 0].mean(), "LR+"),
        (pair_counter(0.5), "AUC"),
        (library_auc, "auc"),
    ],
)
def test_right_functions_pass(function, task):
    assert check_function(function, task).correct


@pytest.mark.parametrize("task", METRICS)
def test_each_metric_passes_its_own_task_and_names_itself_in_another(task):
    def function(y_true, y_pred):
        return getattr(
            Counts(**dict(zip(("tp", "fn", "fp", "tn"), four(y_true, y_pred), strict=True))), task
        )

    assert check_function(function, task).correct
    other = check_function(function, "npv" if task == "recall" else "recall")
    assert not other.correct
    assert other.message.startswith("That is ")


@pytest.mark.parametrize(
    ("function", "task", "cause"),
    [
        (from_cells(lambda tp, fn, fp, tn: tp / (tp + fp)), "recall", "That is precision"),
        (from_cells(lambda tp, fn, fp, tn: tp / fn), "recall", "denominator is too small"),
        (metrics.recall_score, "recall", "0/0 is not 0"),
        (lambda y, p: (y & p).sum() / (y.sum() + 1e-9), "recall", "0/0 is not 0"),
        (from_cells(lambda tp, fn, fp, tn: tp / (tp + fn)), "recall", "it comes to 0/0"),
        (
            from_cells(lambda tp, fn, fp, tn: tp / (tp + fn) if tp else None),
            "recall",
            "defined here",
        ),
        (lambda y, p: 100 * (y == p).mean(), "accuracy", "100 times"),
        (lambda y, p: round((y == p).mean(), 2), "accuracy", "do not round"),
        (lambda y, p: p[y == 1].mean() / (p[y == 0].mean() or math.nan), "LR+", "is infinite"),
        (lambda y, p: library_counts(y, p).ravel(), "counts", "order is scikit-learn’s"),
        (lambda y, p: four(p, y), "counts", "FN and FP are swapped"),
        (from_cells(lambda tp, fn, fp, tn: (tp, tn, fp, fn)), "counts", "is TP, TN, FP, FN"),
        (lambda y, p: (0, 0, 0, 0), "counts", "Nothing is counted yet"),
        (lambda y, p: four(y[1:], p[1:]), "counts", "Not yet"),
        *((f, "auc", "a tie counts half") for f in (pair_counter(0), pair_counter(1), by_sorting)),
        (lambda y, s: library_auc(y, -s), "auc", "1 minus the AUC"),
        (lambda y, s: library_auc(y, s >= 0.5), "auc", "into labels"),
        (lambda y, s: np.greater.outer(s[y == 1], s[y == 0]).sum(), "auc", "number of pairs"),
        (lambda y, s: np.nan_to_num(pair_counter(0.5)(y, s)), "auc", "0/0 is not 0"),
        (lambda y, p: print(1), "recall", "returned None on every case"),
        (from_cells(lambda tp, fn, *_: tp / (tp + fn) if tp else None), "recall", "Expected: 0.0"),
        (lambda y, p: p[y == 1].mean() if len(y) < 4 else None, "recall", "returned None where"),
        (lambda y, p: ..., "recall", "not written yet"),
        (lambda y: 1, "recall", "TypeError"),
        (lambda y, p: sys.exit(), "recall", "SystemExit"),
        (lambda y, p: 0.5, "recall", "Not yet"),
    ],
)
def test_a_known_confusion_is_named(function, task, cause):
    english, korean = (check_function(function, task, language=name) for name in ("en", "ko"))
    assert not english.correct
    assert cause in english.message
    assert not korean.correct
    assert "정답: " in korean.message


@pytest.mark.parametrize(
    ("formula", "task", "mistake"),
    [
        (lambda tp, fn, fp, tn: tp / tp + fn, "recall", "brackets"),
        (lambda tp, fn, fp, tn: tp / fp + tp, "precision", "brackets"),
        (lambda tp, fn, fp, tn: tp + tn / (tp + fn + fp + tn), "accuracy", "brackets"),
        (lambda tp, fn, fp, tn: 2 * tp / 2 * tp + fp + fn, "f1", "brackets"),
        (lambda tp, fn, fp, tn: tp + tn, "accuracy", "other"),
    ],
)
def test_a_sum_without_its_brackets_is_named(formula, task, mistake):
    feedback = check_function(from_cells(formula), task)
    assert feedback.mistake == mistake
    assert ("in brackets" in feedback.message) == (mistake == "brackets")


@pytest.mark.parametrize(("error", "passes"), [(5e-7, True), (2e-6, False), (-2e-6, False)])
def test_a_value_must_be_within_a_millionth(error, passes):
    assert check_function(lambda y, p: (y == p).mean() + error, "accuracy").correct == passes


def test_the_smallest_failing_case_is_shown():
    feedback = check_function(lambda y, p: (y == p)[:2].mean(), "accuracy")
    assert feedback.message.splitlines()[1:] == [
        "y_true = [1, 1, 1]",
        "y_pred = [1, 0, 1]",
        "Expected: 0.6666666666666666",
        "Got:      0.5",
    ]


@pytest.mark.parametrize(
    ("function", "task"),
    [
        *((lambda y, p, value=value: value, "recall") for value in ("1", [1], True, 1j, 10**400)),
        (lambda y, p: y == p, "accuracy"),
        (library_counts, "counts"),
        (lambda y, p: four(y, p)[:3], "counts"),
        (0.5, "recall"),
    ],
)
def test_a_wrong_type_is_unreadable(function, task):
    feedback = check_function(function, task)
    assert (feedback.correct, feedback.readable) == (False, False)


def test_an_error_comes_with_its_line_and_what_was_printed(capsys):
    def recall(y_true, y_pred):
        print("rows:", len(y_true))
        warnings.warn("noise", stacklevel=1)
        return y_true[5]

    filters = list(warnings.filters)
    error, line, printed = check_function(recall, "recall").message.splitlines()[-3:]
    assert error.startswith("Raised:   IndexError: index 5")
    assert (line, printed) == ("At:       return y_true[5]", "Printed:  rows: 1")
    assert capsys.readouterr() == ("", "")
    assert warnings.filters == filters


def test_a_function_may_overwrite_its_inputs():
    def accuracy(y_true, y_pred):
        y_true -= y_pred
        return (y_true == 0).mean()

    assert check_function(accuracy, "accuracy").correct
    assert check_function(four, "counts").correct


def test_an_interrupt_is_not_swallowed():
    def stuck(y_true, y_pred):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check_function(stuck, "recall")


def test_an_unknown_task_lists_the_choices():
    with pytest.raises(ValueError, match=r"'counts', 'auc' or a metric.*recall"):
        check_function(four, "loss")


def test_feedback_displays_as_text_and_as_escaped_html():
    shown, _ = DisplayFormatter().format(Feedback(False, "No <b>.\nGot: '<i>'"))
    assert shown["text/plain"] == "✗ No <b>.\nGot: '<i>'"
    assert "No &lt;b&gt;.<pre" in shown["text/html"]
    assert "<i>" not in shown["text/html"]


def test_the_repr_mentions_readable_only_when_it_is_not():
    assert repr(Feedback(True, "Right.")) == "Feedback(correct=True, message='Right.')"
    assert repr(Feedback(False, "?", readable=False)).endswith("'?', readable=False)")


def test_a_counts_will_do_for_the_four_numbers():
    assert check_function(Counts.from_predictions, "counts").correct
    assert "swapped" in check_function(lambda y, p: Counts.from_predictions(p, y), "counts").message
