import dataclasses
import inspect
import math
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk
from statsmodels.stats.proportion import proportion_confint

from cmwidget import Counts, examples
from tests.learner import CELLS, METRICS, counts

BLOCKS = counts(56, 10, 6, 215)
ALIASES = {"sensitivity": "recall", "tpr": "recall", "tnr": "specificity", "ppv": "precision"}
any_count = st.integers(0, 50) | st.integers(0, 10**12)
any_counts = st.builds(counts, any_count, any_count, any_count, any_count)


def proportions(c):
    return {
        "accuracy": (c.tp + c.tn, c.tp + c.fn + c.fp + c.tn),
        "recall": (c.tp, c.tp + c.fn),
        "precision": (c.tp, c.tp + c.fp),
        "specificity": (c.tn, c.tn + c.fp),
        "fpr": (c.fp, c.tn + c.fp),
        "fnr": (c.fn, c.tp + c.fn),
        "npv": (c.tn, c.tn + c.fn),
        "prevalence": (c.tp + c.fn, c.tp + c.fn + c.fp + c.tn),
    }


def printed(c, metric):
    return str(c.explain(metric)).splitlines()[1].rpartition(" = ")[2]


@pytest.mark.parametrize(
    ("table", "published"),
    [
        pytest.param(
            (231, 27, 32, 54),
            "accuracy .8285 recall .8953 specificity .6279 precision .8783 npv .6667 "
            "balanced_accuracy .7616",
            id="Altman and Bland 1994",
        ),
        pytest.param(
            (20, 10, 180, 1820),
            "accuracy .9064 precision .10 npv .9945 recall .667 specificity .91 f1 .174",
            id="Wikipedia's faecal occult blood test",
        ),
        pytest.param((1, 8, 1, 90), "accuracy .91 precision .5 recall .11", id="ML Crash Course"),
    ],
)
def test_published_tables(table, published):
    for metric, value in zip(published.split()[::2], published.split()[1::2], strict=True):
        assert round(getattr(counts(*table), metric), len(value) - 1) == float(value), metric


def test_named_examples():
    named = examples.CONTENT_BLOCKS, examples.LIVER_SCAN, examples.SCREENING
    assert named == (BLOCKS, counts(231, 27, 32, 54), counts(20, 10, 180, 1820))
    assert (BLOCKS.positives, BLOCKS.negatives, BLOCKS.total) == (66, 221, 287)


@given(st.tuples(*[st.integers(1, 10**4)] * 4))
def test_metrics_agree_with_scikit_learn(cells):
    c, rows = counts(*cells), ([1, 1, 0, 0], [1, 0, 1, 0])
    (npv, precision), (specificity, recall), (_, f1), _ = sk.precision_recall_fscore_support(
        *rows, sample_weight=cells, average=None
    )
    assert (c.npv, c.precision, c.specificity, c.recall, c.f1) == pytest.approx(
        (npv, precision, specificity, recall, f1)
    )
    scorers = sk.accuracy_score, sk.balanced_accuracy_score, sk.matthews_corrcoef
    expected = [scorer(*rows, sample_weight=cells) for scorer in scorers]
    assert [c.accuracy, c.balanced_accuracy, c.mcc] == pytest.approx(expected)


@given(any_counts)
def test_proportions_are_exact_or_nan(c):
    for metric, (top, bottom) in proportions(c).items():
        value = getattr(c, metric)
        assert type(value) is float
        assert value == top / bottom if bottom else math.isnan(value)


@pytest.mark.parametrize(
    ("cells", "undefined"),
    [
        ((0, 0, 0, 0), " ".join(METRICS)),
        ((0, 0, 3, 4), "recall fnr balanced_accuracy mcc"),
        ((3, 4, 0, 0), "specificity fpr balanced_accuracy mcc"),
        ((0, 3, 0, 4), "precision mcc"),
        ((3, 0, 4, 0), "npv mcc"),
        ((0, 0, 0, 4), "recall precision fnr f1 balanced_accuracy mcc"),
        ((0, 3, 4, 0), ""),
    ],
)
def test_which_metrics_are_undefined(cells, undefined):
    assert [m for m in METRICS if math.isnan(getattr(counts(*cells), m))] == undefined.split()


def test_f1_is_zero_when_only_precision_is_undefined():
    assert counts(0, 3, 0, 4).f1 == 0


def test_mcc_does_not_overflow():
    assert counts(*np.array([60_000, 20_000, 20_000, 60_000], np.int32)).mcc == 0.5
    assert counts(10**12, 0, 0, 10**12).mcc == 1
    assert counts(0, 10**12, 10**12, 0).mcc == -1


@pytest.mark.parametrize(("alias", "metric"), ALIASES.items())
def test_aliases_and_any_letter_case(alias, metric):
    assert getattr(BLOCKS, alias) == getattr(BLOCKS, metric)
    assert BLOCKS.interval(alias.upper()) == BLOCKS.interval(metric)
    assert str(BLOCKS.explain(alias.title())) == str(BLOCKS.explain(metric))


@pytest.mark.parametrize("method", [BLOCKS.explain, BLOCKS.interval])
def test_an_unknown_metric_lists_the_known_ones(method):
    with pytest.raises(ValueError, match="recal'") as error:
        method("recal")
    assert all(metric in str(error.value) for metric in METRICS)


def test_counts_are_keyword_only_frozen_hashable_and_not_iterable():
    with pytest.raises(TypeError):
        Counts(56, 10, 6, 215)
    with pytest.raises(TypeError):
        iter(BLOCKS)
    for name in "tp", "recall":
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(BLOCKS, name, 1)
    assert len({BLOCKS, counts(56.0, 10, 6, 215), BLOCKS.replace(fp=16)}) == 2
    assert repr(BLOCKS) == "Counts(tp=56, fn=10, fp=6, tn=215)"


def test_replace():
    assert BLOCKS.replace(fp=16, tn=205) == counts(56, 10, 16, 205)
    with pytest.raises(TypeError, match="TP"):
        BLOCKS.replace(TP=1)


@pytest.mark.parametrize(
    "count", [0, -0.0, 56.0, 1e12, 10**12, np.uint8(200), np.int64(56), np.float32(2**35)], ids=repr
)
def test_whole_numbers_are_stored_as_python_ints(count):
    stored = counts(count, count, 0, 0)
    assert type(stored.tp) is int
    assert stored.positives == 2 * int(count)


@pytest.mark.parametrize(
    "bad",
    [-1, 2.9, math.nan, math.inf, 10**12 + 1, 1e300, True, np.True_, "56", None, [5], 5j],
    ids=repr,
)
def test_anything_else_is_refused_by_the_name_of_its_cell(bad):
    for cell in CELLS:
        with pytest.raises((TypeError, ValueError), match=f"^{cell} "):
            BLOCKS.replace(**{cell: bad})


@pytest.mark.parametrize(
    ("hits", "cases", "text"),
    [
        (1, 16, "6.3%"),
        (29, 2000, "1.5%"),  # 0.0145 * 100 is just under 1.45 as a float
        (0, 5, "0.0%"),
        (5, 5, "100.0%"),
        (1, 2000, "0.1%"),
        (1, 2001, "<0.1%"),
        (1998, 1999, "99.9%"),
        (1999, 2000, ">99.9%"),
        (10**12, 10**12 + 1, ">99.9%"),
    ],
)
def test_percentages_round_half_up_and_never_fake_an_extreme(hits, cases, text):
    assert printed(counts(hits, cases - hits, 0, 0), "recall") == text


@given(st.integers(1, 900), st.integers(1, 900))
def test_percentages_agree_with_decimal(tp, fn):
    expected = (Decimal(100 * tp) / (tp + fn)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    assert printed(counts(tp, fn, 0, 0), "recall") == f"{expected}%"


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ((3, 1, 1, 3), "0.500"),
        ((1, 2, 2, 1), "−0.333"),
        ((17, 15, 15, 17), "0.063"),  # exactly 1/16
        ((1, 1, 1, 1), "0.000"),
        ((1, 0, 0, 1), "1.000"),
        ((10**6, 1, 0, 10**6), ">0.999"),
    ],
)
def test_mcc_has_three_decimals(cells, text):
    assert printed(counts(*cells), "mcc") == text


@pytest.mark.parametrize(
    ("hits", "cases", "bounds"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilson_intervals_from_newcombe_1998(hits, cases, bounds):
    low, high = counts(hits, cases - hits, 0, 0).interval("recall")
    assert (round(low, 4), round(high, 4)) == bounds


@given(any_counts, st.sampled_from([0.5, 0.9, 0.95, 0.999]))
def test_wilson_intervals_agree_with_statsmodels(c, level):
    for metric, (hits, cases) in proportions(c).items():
        low, high = c.interval(metric, level=level)
        if not cases:
            assert np.isnan([low, high]).all()
            continue
        expected = proportion_confint(float(hits), float(cases), 1 - level, "wilson")
        assert (low, high) == pytest.approx(expected, abs=1e-12)
        assert 0 <= low <= hits / cases <= high <= 1
        assert (low == 0, high == 1) == (hits == 0, hits == cases)


@pytest.mark.parametrize("metric", ["f1", "balanced_accuracy", "mcc"])
def test_only_plain_proportions_have_intervals(metric):
    with pytest.raises(ValueError, match=metric):
        BLOCKS.interval(metric)


@pytest.mark.parametrize(("level", "hint"), [(0, "0.95"), (1, "0.95"), (90, "0.9"), (-1, "level")])
def test_impossible_levels(level, hint):
    with pytest.raises(ValueError, match=hint):
        BLOCKS.interval("recall", level=level)


@pytest.mark.parametrize(
    ("total", "prevalence", "recall", "specificity", "cells"),
    [
        (10_000, 0.01, 0.9, 0.91, (90, 10, 891, 9009)),
        (50, 0.29, 1, 1, (15, 0, 0, 35)),  # 14.5, though 0.29 * 50 is less as a float
        (50, np.float32(0.29), 1, 1, (15, 0, 0, 35)),
        (10, 0.45, 0.5, 0.5, (3, 2, 2, 3)),  # positives first, then TP and TN
        (1100, Fraction(1, 11), Decimal("0.9"), 0.91, (90, 10, 90, 910)),
        (300, 0.01, 1 / 6, 0.5, (0, 3, 148, 149)),  # 3 × 0.16666666666666666 is under a half
        (300, 0.01, Fraction(1, 6), 0.5, (1, 2, 148, 149)),
        (1e7, 1e-7, 1, 0, (1, 0, 9_999_999, 0)),
        (0, 0.5, 0.5, 0.5, (0, 0, 0, 0)),
    ],
)
def test_from_rates(total, prevalence, recall, specificity, cells):
    rates = {"prevalence": prevalence, "recall": recall, "specificity": specificity}
    assert Counts.from_rates(total=total, **rates) == counts(*cells)


@given(any_count, st.floats(0, 1), st.floats(0, 1), st.floats(0, 1))
def test_from_rates_keeps_everyone(total, prevalence, recall, specificity):
    c = Counts.from_rates(
        total=total, prevalence=prevalence, recall=recall, specificity=specificity
    )
    assert c.total == total
    assert (c.positives, c.tp, c.tn) == pytest.approx(
        (prevalence * total, recall * c.positives, specificity * c.negatives), abs=0.501
    )


@pytest.mark.parametrize("name", ["prevalence", "recall", "specificity"])
@pytest.mark.parametrize("bad", [90, 1.01, 101, -0.1, math.nan, "90%", True, None])
def test_from_rates_names_a_bad_rate_and_spots_a_percentage(name, bad):
    rates = {"prevalence": 0.1, "recall": 0.1, "specificity": 0.1} | {name: bad}
    with pytest.raises((TypeError, ValueError), match=f"^{name} ") as error:
        Counts.from_rates(total=100, **rates)
    assert ("%, write 0." in str(error.value)) == (bad in (90, 1.01))


@pytest.mark.parametrize("given", [([[215, 6], [10, 56]],), (56, 10, 6, 215), ([0, 1], [1, 1])])
def test_unnamed_cells_are_shown_the_calls_that_work(given):
    with pytest.raises(TypeError, match=r"Counts\(tp=56.*from_matrix.*from_predictions"):
        Counts(*given)
    assert list(inspect.signature(Counts).parameters) == ["tp", "fn", "fp", "tn"]
