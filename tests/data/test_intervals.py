"""The AUC's intervals, against R's pROC 1.18, their definitions, and simulated samples."""

from math import nan, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq
from scipy.special import expit, logit
from scipy.stats import norm

from cmwidget import ThresholdWidget, examples
from cmwidget._data import intervals
from tests import learner
from tests.picture.drawing import Drawing

from .scores import COMPANIES, sweep_of

HEART = examples.heart()
MARKERS = {"max_heart_rate": "low", "st_depression": "high", "cholesterol": "high"}


def heart_panel(**options):
    scores = {name: HEART[name] for name in MARKERS}
    return ThresholdWidget(HEART["disease"], scores, positive_when=MARKERS, **options)


def company_panel(**options):
    scores = {name: COMPANIES[name] for name in ("forest", "logistic")}
    return ThresholdWidget(COMPANIES["bankrupt"], scores, **options)


@pytest.mark.parametrize(
    ("make", "model", "auc", "robust", "procs"),
    [
        (company_panel, "forest", 0.824, (0.800, 0.846), (0.801, 0.847)),
        (company_panel, "logistic", 0.793, (0.764, 0.819), (0.766, 0.820)),
        (heart_panel, "max_heart_rate", 0.745, (0.686, 0.796), (0.690, 0.801)),
        (heart_panel, "st_depression", 0.735, (0.675, 0.788), (0.679, 0.792)),
        (heart_panel, "cholesterol", 0.570, (0.504, 0.634), (0.505, 0.635)),
    ],
)
def test_the_default_and_the_legend_are_robust_and_delongs_is_procs(
    make, model, auc, robust, procs
):
    panel = make(model=model, show="roc", intervals=True)
    assert panel.auc_interval() == pytest.approx(robust, abs=5e-4)
    assert "{:.3f} ({:.3f}–{:.3f})".format(auc, *robust) in Drawing(panel).words
    assert panel.auc_interval(method="DeLong") == pytest.approx(procs, abs=5e-4)


def test_the_paired_difference_is_robust_and_delongs_is_procs():
    panel = company_panel(show="roc")
    robust = panel.auc_difference("forest", "logistic")
    assert robust == pytest.approx((0.031, 0.011, 0.053), abs=5e-4)
    procs = panel.auc_difference("forest", "logistic", method="delong")
    assert procs == pytest.approx((0.031, 0.010, 0.052), abs=5e-4)


def test_six_cases_in_perfect_order_prove_little():
    labels = [0, 0, 0, 1, 1, 1]
    scores = {"A": range(6), "alike": np.exp(range(6)), "B": [2, 1, 0, 5, 4, 3]}
    panel = ThresholdWidget(labels, scores, show="matrix")
    assert panel.auc_interval() == (pytest.approx(0.501, abs=5e-4), 1)
    assert panel.auc_difference("A", "alike") == (0, 0, 0)
    assert panel.auc_difference("A", "B") == pytest.approx((0, -0.499, 0.499), abs=5e-4)


@pytest.mark.parametrize(("positives", "negatives", "auc"), [(5, 5, 0.9), (10, 60, 0.97)])
def test_the_robust_intervals_hold_the_truth_where_delongs_does_not(positives, negatives, auc):
    random, labels = np.random.default_rng(0), np.arange(positives + negatives) < positives
    held = []
    for _ in range(300):
        shared, *own = random.normal(size=(3, len(labels)))
        first, second = (
            sweep_of(labels, labels * sqrt(2) * norm.ppf(area) + (shared + noise) / sqrt(2))
            for area, noise in zip((auc, auc - 0.1), own, strict=True)
        )
        ends = (
            first.auc_interval(0.95),
            first.auc_difference(second, 0.95)[1:],
            first.auc_interval(0.95, "delong"),
        )
        held.append(
            [low <= t <= high for t, (low, high) in zip((auc, 0.1, auc), ends, strict=True)]
        )
    robust, difference, delong = np.mean(held, axis=0)
    assert min(robust, difference) >= 0.93
    assert delong < 0.85


def wins(labels, scores):
    """For each pair of a positive and a negative: 1 if the positive is higher, a half on a tie."""
    return (1 + np.sign(scores[labels, None] - scores[~labels])) / 2


def error_of(table):
    rows, columns = table.mean(axis=1), table.mean(axis=0)
    return sqrt(rows.var(ddof=1) / len(rows) + columns.var(ddof=1) / len(columns))


def delongs(table, z):
    return table.mean() + error_of(table) * np.array([0, -z, z])


def robusts(table, z):
    a, (m, n) = table.mean(), table.shape

    def excess(t):
        k = (m + n) / 2 - 1
        variance = t * (1 - t) * (1 + k * ((1 - t) / (2 - t) + t / (1 + t))) / (m * n)
        return (t - a) ** 2 - z**2 * variance

    low = brentq(excess, 0, a - 1e-9) if a > 0 else 0
    high = brentq(excess, a + 1e-9, 1) if a < 1 else 1
    if error := error_of(table):
        margin = z * error / (a * (1 - a))
        return min(low, expit(logit(a) - margin)), max(high, expit(logit(a) + margin))
    return low, high


def movers(first, second, z):
    (a1, l1, u1), (a2, l2, u2) = ((table.mean(), *robusts(table, z)) for table in (first, second))
    covariance = sum(
        np.cov(first.mean(axis), second.mean(axis))[0, 1] / first.shape[1 - axis] for axis in (0, 1)
    )
    errors = error_of(first) * error_of(second)
    r = covariance / errors if errors else 0
    down, up = (
        sqrt(abs(p**2 + q**2 - 2 * r * p * q)) for p, q in [(a1 - l1, u2 - a2), (u1 - a1, a2 - l2)]
    )
    return a1 - a2 + np.array([0, -down, up])


@given(st.data(), st.integers(2, 12), st.integers(2, 12), st.sampled_from([0.5, 0.95, 0.999]))
def test_any_tied_scores_agree_with_a_count_of_pairs(data, positives, negatives, level):
    labels = np.array(data.draw(st.permutations([True] * positives + [False] * negatives)))
    column = st.lists(st.integers(0, 6), min_size=len(labels), max_size=len(labels)).map(np.array)
    a, b = data.draw(column), data.draw(column)
    high, low = sweep_of(labels, a), sweep_of(labels, b.astype(np.uint8), "low")
    first, second, z = wins(labels, a), wins(labels, -b), norm.ppf((1 + level) / 2)
    for sweep, table in (high, first), (low, second):
        expected = delongs(table, z)[1:].clip(0, 1)
        assert sweep.auc_interval(level, "delong") == pytest.approx(expected)
        assert sweep.auc_interval(level) == pytest.approx(robusts(table, z))
    expected = delongs(first - second, z).clip(-1, 1)
    assert high.auc_difference(low, level, "delong") == pytest.approx(expected)
    is_alike = (np.sign(a[:, None] - a) == np.sign(b - b[:, None])).all()
    expected = (0, 0, 0) if is_alike else movers(first, second, z)
    assert high.auc_difference(low, level) == pytest.approx(expected, abs=1e-6)
    assert high.auc_difference(sweep_of(labels, -3 * a, "low"), level) == (0, 0, 0)


@pytest.mark.parametrize(("labels", "lead"), [([1, 0, 0], -1), ([1, 1, 0], -1), ([0, 0, 0], nan)])
def test_fewer_than_two_of_a_class_give_no_interval(labels, lead):
    panel = ThresholdWidget(labels, {"A": [1, 2, 3], "B": [3, 2, 1]}, intervals=True, show="roc")
    assert panel.auc_interval() == pytest.approx((nan, nan), nan_ok=True)
    assert panel.auc_difference("A", "B") == pytest.approx((lead, nan, nan), nan_ok=True)
    assert ("1.000 (undefined)" if any(labels) else "undefined") in Drawing(panel).words


def test_a_bad_level_method_or_model_is_refused():
    panel = heart_panel(show="matrix")
    for level in 0, 1, 95, -0.5, nan, "0.95":
        with pytest.raises((TypeError, ValueError), match="level must"):
            panel.auc_interval(level)
        with pytest.raises((TypeError, ValueError), match="level must"):
            panel.auc_difference("cholesterol", "st_depression", level)
    with pytest.raises(ValueError, match=r"method cannot be 'bootstrap'. Choose from: robust"):
        panel.auc_interval(method="bootstrap")
    with pytest.raises(ValueError, match=r"cannot be 'age'. Choose from: 'max_heart_rate'"):
        panel.auc_difference("cholesterol", "age")


def test_an_interval_is_computed_once_and_only_when_asked_for(monkeypatch):
    calls, placements = [], intervals.placements
    monkeypatch.setattr(
        intervals, "placements", lambda *given: calls.append(1) or placements(*given)
    )
    panel = heart_panel(show="roc")
    panel.to_html()
    assert not calls
    panel.intervals = True
    learner.drag(panel, "threshold", 20)
    panel.auc_interval(0.9)
    assert len(calls) == len(MARKERS)
