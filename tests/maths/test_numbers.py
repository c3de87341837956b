import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix

from cmwidget import ConfusionMatrixWidget, Counts, Exercise
from cmwidget._maths.rounding import amount, short_number
from tests.learner import counts
from tests.showcase import BLOCKS


@given(st.integers(0, 10**4), st.sampled_from([100, 10**4, 10**6]))
def test_a_whole_number_up_to_float_error_is_that_number(count, total):
    count = min(count, total)
    share = count / total
    c = Counts(
        tp=share * total, fn=(1 - share) * total, fp=np.float64(share) * total, tn=0.07 * 100
    )
    assert c == counts(count, total - count, count, 7)


def test_a_float32_has_an_error_of_its_own():
    assert BLOCKS.replace(tp=np.float32(0.53) * np.float32(100)).tp == 53


@pytest.mark.parametrize(
    "count",
    [7.5, np.float32(4_000_000.5), 7.000001, 10**11 + 0.01, -1e-6, Decimal("7.0000000000001")],
)
def test_what_is_not_whole_stays_refused(count):
    with pytest.raises(ValueError, match="whole number"):
        BLOCKS.replace(tp=count)


def test_none_is_not_a_count_to_leave_alone():
    with pytest.raises(TypeError, match="tp"):
        BLOCKS.replace(tp=None)


def test_costs_are_exact_and_not_negative():
    assert repr(BLOCKS.cost(fn=10, fp=1)) == "106"
    assert counts(0, 1, 1, 0).cost(fn=0.1, fp=0.2) == 0.3
    assert BLOCKS.cost(fn=0, fp=np.int64(2)) == 12
    for bad in -1, math.nan, math.inf, "10", None, True:
        with pytest.raises((TypeError, ValueError), match="cost fn"):
            BLOCKS.cost(fn=bad, fp=1)


def test_a_table_is_read_by_position_in_the_convention_named():
    y_true, y_pred = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 1, 1, 1, 0, 0, 0, 0]
    table = confusion_matrix(y_true, y_pred)
    for form in table, table.tolist(), pd.DataFrame(table), table.astype(float):
        assert Counts.from_matrix(form, convention="sklearn") == counts(1, 2, 3, 4)
    assert Counts.from_matrix([[1, 2], [3, 4]], convention="textbook") == counts(1, 2, 3, 4)
    assert Counts.from_matrix([[1, 3], [2, 4]], convention="medical") == counts(1, 2, 3, 4)


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ([[4]], r"labels=\[0, 1\]"),
        (np.eye(3), r"\(3, 3\)"),
        ([[1, 2], [3]], "2 rows of 2"),
        ([[0.5, 0.5], [0, 1]], "whole number"),
        (np.ma.masked_equal([[1, 2], [3, 4]], 4), "tp must be a number"),
    ],
)
def test_what_is_not_a_table_of_counts_is_refused(table, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Counts.from_matrix(table, convention="sklearn")


@pytest.mark.parametrize("table", [np.eye(2), [[1, 2], [3, 4]], pd.DataFrame(np.eye(2))])
def test_a_table_in_place_of_counts_is_pointed_to_from_matrix(table):
    for build in ConfusionMatrixWidget, lambda given: Exercise(given, "recall"):
        with pytest.raises(TypeError, match="from_matrix"):
            build(table)


def test_a_shortened_number_says_so():
    numbers = 0.5, -1200.0, 0.18344812345, 0.999999999999928, 1e-243, math.inf
    printed = "0.5 −1200 ≈0.183448 ≈0.9999999999999 1e−243 inf"
    assert " ".join(map(short_number, numbers)) == printed
    amounts = 2210, Fraction(5, 2), Fraction(1, 3), Fraction(1, 2500), Fraction(99999, 1000)
    assert [amount(Fraction(x)) for x in amounts] == ["2,210", "2.5", "≈0.33", "0.0004", "≈100"]
