import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, zero_one_loss
from statsmodels.stats.contingency_tables import Table2x2

from tests.learner import counts

some_cells = st.tuples(*[st.integers(1, 40)] * 4)


def labels(tp, fn, fp, tn):
    return [1] * (tp + fn) + [0] * (fp + tn), [1] * tp + [0] * fn + [1] * fp + [0] * tn


def test_the_example_of_epi_tests():
    c = counts(670, 74, 202, 640)
    for metric, printed in ("lr_positive", [3.75, 3.32, 4.24]), ("lr_negative", [0.13, 0.11, 0.16]):
        assert [round(x, 2) for x in (getattr(c, metric), *c.interval(metric))] == printed


@pytest.mark.parametrize(
    ("cells", "kappa"), [((231, 27, 32, 54), 0.5336), ((20, 10, 180, 1820), 0.1521)]
)
def test_kappa_as_caret_prints_it(cells, kappa):
    assert round(counts(*cells).kappa, 4) == kappa


@given(some_cells, st.sampled_from([0.9, 0.95, 0.99]))
def test_against_scikit_learn_and_statsmodels(cells, level):
    c, (tp, fn, fp, tn) = counts(*cells), cells
    assert c.kappa == pytest.approx(cohen_kappa_score(*labels(*cells)), abs=1e-12)
    assert c.error_rate == pytest.approx(zero_one_loss(*labels(*cells)))
    for metric, table in (
        ("lr_positive", [[tp, fn], [fp, tn]]),
        ("lr_negative", [[fn, tp], [tn, fp]]),
    ):
        risks = Table2x2(table)
        assert getattr(c, metric) == pytest.approx(risks.riskratio)
        assert c.interval(metric, level=level) == pytest.approx(risks.riskratio_confint(1 - level))


@pytest.mark.parametrize(
    ("cells", "positive", "negative", "kappa"),
    [
        ((9, 1, 0, 10), math.inf, 0.1, 0.9),
        ((9, 1, 10, 0), 0.9, math.inf, -0.1),
        ((0, 5, 0, 5), math.nan, 1, 0),
        ((5, 0, 5, 0), 1, math.nan, 0),
        ((0, 5, 5, 0), 0, math.inf, -1),
        ((3, 2, 0, 0), math.nan, math.nan, 0),
        ((4, 0, 0, 0), math.nan, math.nan, math.nan),
        ((0, 0, 0, 4), math.nan, math.nan, math.nan),
        ((0, 0, 0, 0), math.nan, math.nan, math.nan),
    ],
)
def test_zero_cells(cells, positive, negative, kappa):
    c = counts(*cells)
    expected = pytest.approx([positive, negative, kappa], nan_ok=True)
    assert [c.lr_positive, c.lr_negative, c.kappa] == expected
    assert all(map(math.isnan, c.interval("LR+"))) == (cells != (9, 1, 10, 0))


def test_kappa_has_no_interval():
    with pytest.raises(ValueError, match=r"kappa.*Choose from.*lr_positive"):
        counts(1, 2, 3, 4).interval("kappa")


@pytest.mark.parametrize(
    ("cells", "printed"),
    [
        ((670, 74, 202, 640), "3.75"),
        ((90, 10, 891, 9009), "10.0"),
        ((1, 0, 1, 1249), "1,250"),
        ((1, 89, 1, 0), "0.011"),
        ((1, 7, 1, 0), "0.13"),  # 0.125 goes up
        ((9996, 4, 1, 9), "10.0"),  # and not 10.00
        ((999, 1, 1, 0), "≈1.00"),
        ((0, 1, 1, 1), "0"),
        ((1, 1, 0, 1), "∞"),
    ],
)
def test_how_a_ratio_prints(cells, printed):
    assert str(counts(*cells).explain("LR+")).splitlines()[1].endswith(f"= {printed}")


def test_infinity_comes_with_its_reason():
    assert "no false positives" in str(counts(9, 1, 0, 10).explain("LR+"))
    assert "no true negatives" in str(counts(9, 1, 10, 0).explain("LR-"))


@given(some_cells)
def test_odds_before_times_the_ratio_are_the_odds_after(cells):
    c = counts(*cells)
    assert c.positives / c.negatives * c.lr_positive == pytest.approx(float(Fraction(c.tp, c.fp)))
