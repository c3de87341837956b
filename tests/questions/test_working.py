from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget._questions.answers import read_cell
from cmwidget._questions.arithmetic import work_out
from tests.questions.test_grading import mark
from tests.questions.working import RIGHT, WRONG


@pytest.mark.parametrize(("answers", "verdict"), [(RIGHT, True), (WRONG, False)])
def test_every_side_of_the_working_is_marked(answers, verdict):
    others = [
        answer
        for (cells, metric), texts in answers.items()
        for answer in texts
        if mark(answer, metric, cells).correct != verdict
    ]
    assert others == []


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("recall = 0.903", "another metric’s name"),
        ("TP/(TP+FP)", "Put the numbers in"),
        ("56/56+6", "in brackets"),
    ],
)
def test_a_slip_in_the_working_is_named(answer, reply):
    assert reply in mark(answer).message


def test_120_characters_and_no_more():
    longest = "0+" * 57 + "056/62"
    assert (len(longest), mark(longest).correct) == (120, True)
    assert not mark("0" + longest).readable


@given(st.integers(1, 500), st.integers(1, 500))
def test_a_short_float_is_as_right_as_a_long_one(hits, misses):
    for tp, fn in (78, 4), (hits, misses):
        assert mark(np.float32(tp / (tp + fn)), "recall", (tp, fn, 5, 5)).correct


def joined(left, sign, right):
    (a, x), (b, y) = left, right
    results = {"+": x + y, "-": x - y, "*": x * y, "/": x / y if y else None}
    return f"({a}{sign}{b})", results[sign]


sums = st.recursive(
    st.integers(0, 99).map(lambda n: (str(n), Fraction(n))),
    lambda inner: st.builds(joined, inner, st.sampled_from("+-*/"), inner).filter(
        lambda made: made[1] is not None
    ),
    max_leaves=8,
)


@given(sums)
def test_arithmetic_is_exact(made):
    text, value = made
    assert work_out(text, {}.__getitem__).value == value


def test_products_go_before_sums_and_from_the_left():
    values = [work_out(text, {}.__getitem__).value for text in ("2+3*4", "8/4/2", "8-4-2", "-2*-3")]
    assert values == [14, 1, 2, 6]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *((text, 81) for text in ("81명", "81 people", "90-9", "0.9 × 90 = 81", "８１")),
        *((text, None) for text in ("81.5", "9-90", "90-9 = 80", "TP", "9" * 30, "1.000", "81%")),
    ],
)
def test_a_tables_cell_takes_a_unit_or_working(text, count):
    assert read_cell(text) == count
