from fractions import Fraction
from math import inf, isfinite, isnan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score

from cmwidget._data import curves
from cmwidget._data.axis import Axis
from cmwidget._maths.cells import CELLS
from cmwidget._maths.costs import Costs

from .scores import EVERY, LABELS, PROBABILITIES, Z, any_scores, count, every_point, sweep_of

PRICES = [(1, 1), (10, 1), (1, 10), (2, 1), (3, 7), (10**9, 1), (1, 10**9)]
each_set = pytest.mark.parametrize("data", EVERY.values(), ids=EVERY)


def check_areas(labels, scores):
    sweep, actual = sweep_of(labels, scores), np.asarray(labels) == 1
    ranks = np.unique(scores, return_inverse=True)[1]  # scikit-learn overflows on extremes
    if actual.any():
        expected = average_precision_score(actual, ranks)
        assert sweep.average_precision == pytest.approx(expected, abs=1e-12)
    else:
        assert isnan(sweep.average_precision)
    if actual.any() and not actual.all():
        half_wins = 1 + np.sign(ranks[actual, None] - ranks[~actual])
        assert sweep.auc == Fraction(int(half_wins.sum()), 2 * half_wins.size)
        assert float(sweep.auc) == pytest.approx(roc_auc_score(actual, ranks), abs=1e-12)
    else:
        assert sweep.auc is None


def check_cheapest(labels, scores, prices):
    sweep, points = sweep_of(labels, scores), every_point(labels, scores)
    for miss, alarm in prices:
        threshold, cells = Costs(Fraction(miss), Fraction(alarm)).cheapest(sweep.hull)
        totals = [miss * int(fn) + alarm * int(fp) for _, fn, fp, _ in points]
        assert cells == points[totals.index(min(totals))] == count(labels, scores, threshold)
        assert isfinite(threshold)
        if cells.tp + cells.fp:
            assert threshold in np.asarray(scores).tolist()
        else:
            assert threshold == Axis(sweep).stops[-1]


@each_set
def test_the_areas_equal_scikit_learns_and_a_count_of_pairs(data):
    check_areas(*data)


@each_set
def test_the_hull_holds_the_cheapest_threshold_and_the_highest_on_a_tie(data):
    check_cheapest(*data, PRICES)


@given(any_scores(), st.integers(1, 6), st.integers(1, 6))
def test_any_scores_give_exact_areas_and_the_cheapest_threshold(data, miss, alarm):
    check_areas(*data)
    check_cheapest(*data, [(miss, alarm)])


@pytest.mark.parametrize("name", ["probabilities", "float16", "one large tie"])
def test_blocks_do_not_change_the_results(name, monkeypatch):
    whole = sweep_of(*EVERY[name]).hull
    monkeypatch.setattr(curves, "BLOCK", 7)
    check_areas(*EVERY[name])
    assert sweep_of(*EVERY[name]).hull == whole
    assert len(whole) < 40


class NarrowIndexes(np.ndarray):
    """Searches give 32-bit positions, which also add up in 32 bits, as they do in a browser."""

    def searchsorted(self, *arguments):
        found = np.asarray(self).searchsorted(*arguments).astype(np.int32)
        return found.view(NarrowIndexes) if found.ndim else found

    def sum(self):
        return np.asarray(self).sum(dtype=self.dtype)


@pytest.mark.parametrize("gap", [100, 1])
def test_nothing_overflows_where_indexes_have_32_bits(gap, monkeypatch):
    labels = np.arange(400_000) % 2
    scores = np.random.default_rng(0).normal(gap * labels)
    wide = sweep_of(labels, scores)._classes
    expected = curves.summarise(wide)
    assert float(expected.auc) == pytest.approx(roc_auc_score(labels, scores), abs=1e-12)
    flatnonzero = np.flatnonzero
    monkeypatch.setattr(np, "flatnonzero", lambda mask: flatnonzero(mask).astype(np.int32))
    narrow = wide._make(scores.view(NarrowIndexes) for scores in wide)
    assert curves.summarise(narrow) == expected


@given(any_scores(), st.floats(allow_nan=False), st.integers(0, 39))
def test_cells_and_rows_agree_with_the_users_own_comparison(data, anywhere, row):
    labels, scores = data
    sweep = sweep_of(labels, scores)
    for threshold in anywhere, float(str(scores[row % len(scores)])), inf, -inf:
        expected = count(labels, scores, threshold)
        assert sweep.cells(threshold) == expected
        for position, cell in enumerate(CELLS):
            rows = sweep.rows(cell, threshold)
            assert rows.tolist() == sorted(set(rows.tolist()))
            assert len(rows) == expected[position]
            assert count(labels[rows], scores[rows], threshold)[position] == len(rows)


def test_a_cell_is_named_in_either_case():
    sweep = sweep_of([1, 0, 1, 1], [0.1, 0.9, 0.8, 0.2])
    assert sweep.rows("FN", 0.5).tolist() == [0, 3]
    for cell in "misses", 1, None:
        with pytest.raises(ValueError, match="'tp', 'fn', 'fp', 'tn'"):
            sweep.rows(cell, 0.5)


def test_a_float32_score_reaches_the_threshold_that_it_prints_as():
    assert sweep_of([1, 0, 1], np.array([0.7, 0.7, 0.1], np.float32)).cells(0.7) == (1, 1, 1, 0)


def test_a_long_double_stays_on_its_side_of_the_threshold():
    scores = np.array([np.nextafter(np.longdouble(1), 0), 1])
    assert sweep_of([0, 1], scores).cells(1) == (1, 0, 0, 1)


def test_order_descends_and_keeps_tied_rows_in_place():
    scores = PROBABILITIES.round(1)
    assert sweep_of(LABELS, scores).order.tolist() == sorted(range(1000), key=lambda i: -scores[i])


@each_set
def test_the_curve_is_exact_when_short_and_close_when_thinned(data):
    curve, exact = sweep_of(*data).curve, every_point(*data)
    if len(exact) <= 251:
        assert curve == exact
        return
    kept = set(curve)
    assert curve == [point for point in exact if point in kept]
    assert (curve[:3], curve[-1]) == (exact[:3], exact[-1])
    assert len(curve) < 330
    tp, fn, fp, tn = np.array(curve).T
    every_tp, _, every_fp, _ = np.array(exact).T
    if fn[0] and tn[0]:
        # Along the diagonal, so that the distance between the two ROC curves is a number.
        drawn = np.interp(every_tp / fn[0] + every_fp / tn[0], tp / fn[0] + fp / tn[0], tp / fn[0])
        assert abs(drawn - every_tp / fn[0]).max() < 0.012
        found = np.flatnonzero(np.diff(every_tp)) + 1
        step = np.searchsorted(tp, every_tp[found])
        errors = abs(tp[step] / (tp + fp)[step] - every_tp[found] / (every_tp + every_fp)[found])
        assert np.average(errors, weights=np.diff(every_tp)[found - 1]) < 0.005
        assert errors.max() < 0.06


def test_the_default_is_a_half_for_probabilities_and_otherwise_the_median():
    assert sweep_of([0, 1, 1], [0.0, 0.1, 0.2]).default_threshold == 0.5
    sweep = sweep_of([0, 1, 1, 0], [90.0, 20, -3, 10])
    assert sweep.default_threshold == 15
    assert list(map(sweep.score, range(4))) == [90, 20, -3, 10]


@pytest.mark.parametrize(
    ("scores", "way", "threshold"),
    [
        ([0, 0, 0, 0, 4, 6], "high", 4),
        ([0, 0, 0, 0, 4, 6], "low", 0),
        ([30, 30, 30, 30, 24, 12], "low", 24),
        (np.float32([0, 0, 0, 0, 4.7, 6]), "high", 4.7),
        ([7] * 6, "high", 7),
        ([0, 0, 0, 0, 0.4, 0.6], "high", 0.5),
    ],
)
def test_a_median_that_flags_everyone_gives_way_to_the_next_score(scores, way, threshold):
    assert sweep_of([0, 0, 0, 0, 1, 1], scores, way).default_threshold == threshold


@pytest.mark.parametrize(
    ("labels", "scores", "doubt"),
    [
        (LABELS, PROBABILITIES, None),
        (LABELS, 1 - PROBABILITIES, "reversed"),
        (LABELS, 0.4 * LABELS - Z, "reversed"),  # the wrong column of a weak model
        (LABELS, Z - 1.1 * LABELS, None),  # no better than guessing
        ([1, 0, 1, 0, 0], [1, 2, 4, 3, 5], None),  # 1/3 is within chance for five rows
        ([1, 0], [0.1, 0.9], "reversed"),
        (LABELS, Z > 0, "labels"),
        (LABELS, 1 - LABELS, "labels"),
        (LABELS, LABELS * 0, "labels"),
        ([0, 1, 1], [0, 0.5, 1], None),
        ([1, 1], [0.2, 0.4], None),
    ],
)
def test_likely_slips_are_named(labels, scores, doubt):
    assert sweep_of(labels, scores).doubt == doubt


def test_scores_too_large_for_a_slider_are_refused():
    with pytest.raises(ValueError, match=r"1e\+300. Clip"):
        sweep_of([0, 1], np.nan_to_num([-inf, 2]))


def test_the_callers_arrays_are_neither_changed_nor_followed():
    labels, scores = np.array([True, False, True]), np.array([0.9, 0.6, 0.2])
    sweep = sweep_of(labels, scores)
    assert scores.tolist() == [0.9, 0.6, 0.2]
    labels[:], scores[:] = False, 0
    assert sweep.cells(0.7) == (1, 1, 0, 1)
    assert sweep.rows("fn", 0.7).tolist() == [2]
