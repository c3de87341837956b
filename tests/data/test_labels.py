"""What from_predictions and from_scores accept, and how they refuse the rest."""

import enum
import subprocess
import sys
import tracemalloc
import unicodedata
from collections import Counter, deque
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import inf, nan

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix

from cmwidget import Counts
from cmwidget._data.labels import read_labels
from cmwidget._data.spellings import BLOCK_ROWS
from cmwidget._data.thresholds import cutoff

ACTUAL = [1, 0, 0, 1, 0, 1, 0, 0, 1, 0]
PREDICTED = [0, 0, 1, 1, 0, 0, 1, 0, 0, 0]
EXPECTED = Counts(tp=1, fn=3, fp=2, tn=4)
BOTH_RIGHT = Counts(tp=1, fn=0, fp=0, tn=1)


def words(bits):
    return ["spam" if bit else "ham" for bit in bits]


def polars_series(values, dtype=None):
    polars = pytest.importorskip("polars")
    if dtype == "Enum":
        return polars.Series(values, dtype=polars.Enum(sorted({*values, "unused"} - {None})))
    return polars.Series(values).cast(getattr(polars, dtype)) if dtype else polars.Series(values)


def arrow_strings(values):
    pytest.importorskip("pyarrow", exc_type=ImportError)  # it refuses NumPy 1
    return pd.Series(values, dtype="string[pyarrow]")


def numpy_strings(values, **options):
    if not hasattr(np.dtypes, "StringDType"):
        pytest.skip("StringDType came with NumPy 2")
    return np.array(values, dtype=np.dtypes.StringDType(**options))


def each(makers):
    return pytest.mark.parametrize("make", makers.values(), ids=makers.keys())


def refusal(count, *columns, error=ValueError, **options):
    with pytest.raises(error) as caught:
        count(*columns, **options)
    return str(caught.value)


ANY_VALUES = {
    "list": list,
    "tuple": tuple,
    "deque": deque,
    "rows": lambda values: [(value,) for value in values],
    "array": np.array,
    "object array": lambda values: np.array(values, dtype=object),
    "(n, 1)": lambda values: np.array(values)[:, None],
    "nothing masked": lambda values: np.ma.array(values, mask=False),
    "pandas": pd.Series,
    "pandas shuffled": lambda values: pd.Series(values, index=range(len(values), 0, -1)),
    "pandas index": pd.Index,
    "pandas nullable": lambda values: pd.Series(values).convert_dtypes(),
    "pandas category": lambda values: pd.Series(values, dtype="category"),
    "pandas frame": lambda values: pd.DataFrame({"y": values}),
    "polars": polars_series,
    "polars frame": lambda values: polars_series(values).to_frame(),
}
TEXT_ONLY = {
    "bytes": lambda values: np.array([value.encode() for value in values]),
    "StringDType": numpy_strings,
    "pandas arrow": arrow_strings,
    "unused category": lambda values: pd.Categorical(values, ["unused", *set(values)]),
    "polars Enum": lambda values: polars_series(values, "Enum"),
    "polars Categorical": lambda values: polars_series(values, "Categorical"),
}


@each(ANY_VALUES)
@pytest.mark.parametrize("kind", [int, bool, float])
def test_numbers_count_alike_in_every_container(make, kind):
    actual, predicted = make([*map(kind, ACTUAL)]), make([*map(kind, PREDICTED)])
    assert Counts.from_predictions(actual, predicted) == EXPECTED
    assert Counts.from_predictions(actual, PREDICTED) == EXPECTED
    assert Counts.from_predictions(np.array(ACTUAL, dtype=bool), predicted) == EXPECTED
    assert Counts.from_scores(actual, predicted) == EXPECTED


@each(ANY_VALUES | TEXT_ONLY)
def test_text_counts_alike_in_every_container(make):
    actual, predicted = make(words(ACTUAL)), make(words(PREDICTED))
    assert Counts.from_predictions(actual, predicted, pos_label="spam") == EXPECTED
    assert Counts.from_predictions(words(ACTUAL), predicted, pos_label="spam") == EXPECTED
    assert Counts.from_scores(actual, PREDICTED, pos_label="spam") == EXPECTED


def test_counting_imports_neither_pandas_nor_polars():
    script = (
        "import sys; from cmwidget import Counts;"
        "Counts.from_predictions(['a', 'b'], ['a', 'a'], pos_label='a');"
        "Counts.from_scores([0, 1], [0.1, 0.9]);"
        "print(sorted({'pandas', 'polars'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("actual", "predicted", "pos_label", "cells"),
    [
        ([1, -1, -1], [1, 1, -1], None, (1, 0, 1, 1)),
        ([0, 0], [0, 0], None, (0, 0, 0, 2)),
        ([-1], [-1], None, (0, 0, 0, 1)),
        ([1, 1], [True, 1.0], None, (2, 0, 0, 0)),
        ([0, 0], [0, 1], None, (0, 0, 1, 1)),
        ([0, 0, 1], [0, 1, 1], 0, (1, 1, 0, 1)),
        ([1, 2, 2], [2, 2, 2], np.int8(2), (2, 0, 1, 0)),
        ([0.5, 1.5], [0.5, 0.5], 1.5, (0, 1, 0, 1)),
        (np.array([2**62, 2**62 + 1]), [2**62] * 2, 2**62, (1, 0, 1, 0)),
        (["ham"], ["ham"], "spam", (0, 0, 0, 1)),
        (["ham"], ["ham"], "ham", (1, 0, 0, 0)),
        (["spam", "ham"], ["spam", "spam"], " SPAM", (1, 0, 1, 0)),
        (["spam", "ham"], [b"spam", b"spam"], b"spam", (1, 0, 1, 0)),
        (["Straße", "Weg"], ["STRASSE", "weg"], "straße", (1, 0, 0, 1)),
        (["None", "NA"], ["None", "None"], "None", (1, 0, 1, 0)),
        (np.array(["nan", "<NA>"]), ["nan", "nan"], "nan", (1, 0, 1, 0)),
    ],
)
def test_the_positive_class(actual, predicted, pos_label, cells):
    counts = Counts.from_predictions(actual, predicted, pos_label=pos_label)
    assert (counts.tp, counts.fn, counts.fp, counts.tn) == cells


def test_an_enum_of_strings_is_its_text():
    mail = enum.Enum("Mail", {"JUNK": "spam", "GOOD": "ham"}, type=str)
    assert Counts.from_predictions(list(mail), ["spam", "ham"], pos_label=mail.JUNK) == BOTH_RIGHT


@pytest.mark.parametrize(
    "labels", [["fraud", "ok"], ["양성", "음성"], [1, 2], [-1, 0], ["1", "0"], ["a"]]
)
def test_other_labels_need_pos_label(labels):
    for message in (
        refusal(Counts.from_predictions, np.array(labels), labels),
        refusal(Counts.from_scores, labels, [0.5] * len(labels)),
    ):
        assert " and ".join(map(repr, labels)) in message
        assert "pos_label" in message


@pytest.mark.parametrize(
    ("labels", "pos_label", "phrase"),
    [
        (["spam", "ham"], "eggs", "'spam' and 'ham'"),
        ([0, 1], 2, "0 and 1"),
        ([0, 1], "1", "text never equals a number"),
        ([1, 1], "1", "text never equals a number"),
        (["1", "1"], 1, "text never equals a number"),
        ([0, 0], nan, "must name the positive class"),
        (["a", "a"], " ", "must name the positive class"),
        ([0, 1], pd.NA, "must name the positive class"),
    ],
)
def test_a_pos_label_that_cannot_be_meant(labels, pos_label, phrase):
    message = refusal(Counts.from_predictions, labels, labels, pos_label=pos_label)
    assert message.startswith("pos_label")
    assert phrase in message


def test_pos_label_is_one_label():
    with pytest.raises(TypeError, match="pos_label has the list"):
        Counts.from_predictions([0, 1], [0, 1], pos_label=[1])


@each(ANY_VALUES | TEXT_ONLY)
def test_spellings_of_a_class_are_merged(make):
    actual = make(["Spam", "spam ", "spam", "\tSPAM\u00a0", "ham", " Ham"])
    counts = Counts.from_predictions(actual, ["spam"] * 5 + ["HAM"], pos_label="spam")
    assert counts == Counts(tp=4, fn=0, fp=1, tn=1)


def test_composed_and_decomposed_hangul_are_one_class():
    composed = ["양성", "음성"]
    decomposed = [unicodedata.normalize("NFD", label) for label in composed]
    assert Counts.from_predictions(composed, decomposed, pos_label=decomposed[0]) == BOTH_RIGHT


@pytest.mark.parametrize(("actual", "predicted"), [(["A", "a"], ["A", "a"]), (["A"], ["a"])])
def test_merging_down_to_a_single_class_is_refused(actual, predicted):
    with pytest.raises(ValueError, match=r"'A', 'a'.* single class"):
        Counts.from_predictions(actual, predicted, pos_label="A")


WITH_GAPS = {
    "None": lambda: [1, None, 0, None],
    "nan": lambda: np.array([1, nan, 0, nan]),
    "nan among text": lambda: ["a", nan, "b", np.float32("nan")],
    "NA and NaT": lambda: ["a", pd.NA, "b", pd.NaT],
    "NumPy NaT": lambda: np.array(["2020", "NaT", "2021", "NaT"], dtype="datetime64[Y]"),
    "Decimal nan": lambda: [1, Decimal("nan"), 0, Decimal("nan")],
    "blank": lambda: np.array(["a", "", "b", " \u3000"]),
    "blank bytes": lambda: np.array([b"a", b"", b"b", b" "]),
    "blank and null": lambda: pd.Series(["a", "", "b", None], dtype="string"),
    "masked": lambda: np.ma.array([1, 1, 0, nan], mask=[0, 1, 0, 0]),
    "masked (n, 1)": lambda: np.ma.array([1, 1, 0, 0], mask=[0, 1, 0, 1])[:, None],
    "masked in a list": lambda: [1, np.ma.masked, 0, np.ma.masked],
    "StringDType None": lambda: numpy_strings(["a", None, "b", None], na_object=None),
    "StringDType nan": lambda: numpy_strings(["a", nan, "b", nan], na_object=nan),
    "StringDType NA": lambda: numpy_strings(["a", pd.NA, "b", pd.NA], na_object=pd.NA),
    "pandas Int64": lambda: pd.Series([1, None, 0, None], dtype="Int64"),
    "pandas boolean": lambda: pd.Series([True, None, False, None], dtype="boolean"),
    "pandas category": lambda: pd.Series(["a", None, "b", None], dtype="category"),
    "pandas arrow": lambda: arrow_strings(["a", None, "b", None]),
    "pandas frame": lambda: pd.DataFrame({"y": ["a", None, "b", None]}),
    "polars null and nan": lambda: polars_series([1.0, None, 0.0, nan]),
    "polars Boolean": lambda: polars_series([True, None, False, None]),
    "polars String": lambda: polars_series(["a", None, "b", None]),
    "polars Enum": lambda: polars_series(["a", None, "b", None], "Enum"),
}


@each(WITH_GAPS)
def test_missing_values_are_counted_and_located(make):
    gaps, whole = make(), [0, 1, 0, 1]
    where = "has 2 missing values, at positions 1, 3 "
    assert f"y_true {where}" in refusal(Counts.from_predictions, gaps, whole)
    assert f"y_pred {where}" in refusal(Counts.from_predictions, whole, gaps)
    assert f"y_true {where}" in refusal(Counts.from_scores, gaps, whole)
    assert f"y_score {where}" in refusal(Counts.from_scores, whole, gaps)


def test_many_missing_values_list_only_the_first():
    message = refusal(Counts.from_predictions, np.full(2000, nan), np.zeros(2000))
    assert "2,000 missing values, at positions 0, 1, 2, 3, 4, … " in message


@pytest.mark.parametrize(
    ("actual", "predicted", "phrase"),
    [
        (["a", "A", "b", "c"], ["a"] * 4, "y_true has 'a' (2 rows), 'b' (1 row), 'c' (1 row);"),
        ([0, 1, 1], np.array([0, 2, 2]), "y_pred has 2 (2 rows), 0 (1 row)"),
        ([-1, 1], [0, 1], "3 labels"),
        (range(20), [0] * 20, "4 (1 row) and 15 more"),
        (["1", "0"], [1, 0], "y_true has text such as '1', but y_pred has numbers such as 1"),
        ([1, "a"], [1, 1], "y_true has numbers such as 1, but y_true has text such as 'a'"),
        ([[1], ["1"]], [1, 1], "text never equals a number"),
        ([0.1, 0.7, 0.9], [0, 1, 1], "true labels come first"),
        ([b"\xff", b"a"], ["a", "a"], "y_true has bytes that are not UTF-8"),
    ],
)
def test_labels_that_are_not_two_classes(actual, predicted, phrase):
    assert phrase in refusal(Counts.from_predictions, actual, predicted)


def test_a_million_different_values_get_a_short_refusal():
    message = refusal(Counts.from_predictions, np.arange(10**6), np.zeros(10**6))
    assert "y_true has more than 255 different values" in message
    assert len(message) < 300


@each({"array": np.array, "pandas": pd.Categorical, "polars": polars_series})
def test_values_that_first_appear_late_in_a_long_column(make):
    early = ["ham"] * BLOCK_ROWS
    labels = make([*early, "spam", "ham", "Spam"])
    counts = Counts.from_predictions(labels, labels, pos_label="spam")
    assert counts == Counts(tp=2, fn=0, fp=0, tn=BLOCK_ROWS + 1)
    blank = make([*early, "spam", "ham", ""])
    assert f"at position {BLOCK_ROWS + 2} " in refusal(Counts.from_predictions, labels, blank)


def test_the_last_spelling_that_fits_is_still_a_label():
    labels = ["b"] + ["a" + " " * spaces for spaces in range(254)]
    counts = Counts.from_predictions(labels, labels, pos_label="a")
    assert counts == Counts(tp=254, fn=0, fp=0, tn=1)


@pytest.mark.parametrize(
    ("actual", "scores"),
    [
        ([0, 1], [0.2, 0.9]),
        ([0, 0], [0.3, 0.3]),
        (["a", "b"], np.float32([-2.5, 1])),
        ([0, 1, 1], [10, 55, 90]),
        ([0, 1], [[0.8, 0.2], [0.1, 0.9]]),
        ([0, 1] * 500, np.linspace(0, 1, 1000)),
    ],
)
def test_scores_as_predictions_point_to_from_scores(actual, scores):
    assert "from_scores" in refusal(Counts.from_predictions, actual, scores)


@pytest.mark.parametrize(
    ("column", "error", "phrase"),
    [
        ("01", TypeError, "single string"),
        (b"01", TypeError, "single string"),
        ({0, 1}, TypeError, "not a set"),
        ({0: 1, 1: 0}, TypeError, "not a dict"),
        ((bit for bit in (0, 1)), TypeError, "not a generator. Pass list("),
        (None, TypeError, "one value for each case"),
        (np.int64(1), TypeError, "single value"),
        ([[0], [0, 1]], TypeError, "list"),
        ([0, (1,)], TypeError, "tuple"),
        ([np.zeros((2, 2)), np.zeros((2, 3))], TypeError, "ndarray"),
        (np.array([1j, 0]), TypeError, "complex"),
        (np.array([1, 0], dtype="timedelta64[s]"), TypeError, "timedelta64"),
        ([], ValueError, "is empty"),
        (pd.DataFrame({"y": []}), ValueError, "is empty"),
        ([0, 1, 1], ValueError, "differ in length"),
        (np.zeros((1, 3)), ValueError, "shape is (1, 3)"),
        (np.zeros((2, 1, 1)), ValueError, "shape is (2, 1, 1)"),
    ],
)
def test_what_is_not_a_column_is_refused_by_name(column, error, phrase):
    for name, message in {
        "y_true": refusal(Counts.from_predictions, column, [0, 1], error=error),
        "y_pred": refusal(Counts.from_predictions, [0, 1], column, error=error),
        "y_score": refusal(Counts.from_scores, [0, 1], column, error=error),
    }.items():
        assert name in message
        assert phrase in message


@each({"list": list, "array": np.array, "frame": pd.DataFrame})
def test_two_columns_of_scores_suggest_the_positive_one(make):
    message = refusal(Counts.from_scores, [0, 1], make([[0.8, 0.2], [0.1, 0.9]]))
    assert "positive class's column, such as predict_proba(X)[:, 1]" in message


@pytest.mark.parametrize(
    ("scores", "error", "phrase"),
    [
        ([0.1, inf], ValueError, "1 infinite value, at position 1 "),
        (np.float32([-inf, 0]), ValueError, "1 infinite value, at position 0 "),
        ([0.1, "0.9"], TypeError, "not text such as '0.9'"),
        (np.array(["0.1", "0.9"]), TypeError, "not text such as '0.1'"),
        (pd.Series(["0.1", "0.9"]), TypeError, "not text such as '0.1'"),
        (np.array([0, 2**53 + 1]), ValueError, "beyond 2**53"),
    ],
)
def test_unusable_scores(scores, error, phrase):
    assert phrase in refusal(Counts.from_scores, [0, 1], scores, error=error)


@pytest.mark.parametrize("count", [Counts.from_predictions, Counts.from_scores])
@pytest.mark.parametrize("kinds", [*product([pd.Series, pd.DataFrame], repeat=2)])
def test_different_indexes_are_refused_and_both_remedies_work(count, kinds):
    actual, other = kinds[0]([0, 1], index=[7, 8]), kinds[1]([0, 1], index=[8, 7])
    with pytest.raises(ValueError, match=r"different indexes.*to_numpy\(\).*loc\[y_true.index\]"):
        count(actual, other)
    assert count(actual, other.to_numpy()) == BOTH_RIGHT
    assert count(actual, other.loc[actual.index]) == Counts(tp=0, fn=1, fp=1, tn=0)


@pytest.mark.parametrize(
    ("threshold", "tp", "fp"),
    [(0.5, 2, 1), (Fraction(1, 2), 2, 1), (np.int8(1), 1, 0), (inf, 0, 0), (-inf, 2, 2)],
)
def test_a_score_at_the_threshold_is_positive(threshold, tp, fp):
    counts = Counts.from_scores([0, 1, 0, 1], [0.2, 0.5, Decimal("0.5"), 1], threshold=threshold)
    assert counts == Counts(tp=tp, fn=2 - tp, fp=fp, tn=2 - fp)


@pytest.mark.parametrize("threshold", [nan, True, np.True_, "0.5", [0.5]])
def test_a_threshold_is_a_number(threshold):
    with pytest.raises(ValueError if threshold is nan else TypeError, match="threshold must be"):
        Counts.from_scores([0, 1], [0.1, 0.9], threshold=threshold)


@each(
    {
        "array": np.float32,
        "list": lambda values: list(np.float32(values)),
        "pandas": lambda values: pd.Series(values, dtype="Float32"),
        "polars": lambda values: polars_series(values, "Float32"),
    }
)
def test_a_float32_score_of_0_7_reaches_0_7(make):
    assert Counts.from_scores([1, 0], make([0.7, 0.6]), threshold=0.7) == BOTH_RIGHT


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("threshold", [0.7, 0.1, 1e-60, 65001.0, -65510.0, 1e300, -1e300, inf])
def test_cutoff_agrees_with_the_users_own_comparison(dtype, threshold):
    largest = np.finfo(dtype).max
    scores = np.array([-largest, 0, 0.1, 0.7, 64992, largest], dtype=dtype)
    with np.errstate(over="ignore"):
        expected = np.count_nonzero(scores >= threshold)
    assert Counts.from_scores([1] * 6, scores, threshold=threshold).tp == expected
    assert 6 - np.searchsorted(scores, cutoff(scores, threshold)) == expected


@pytest.mark.parametrize(
    ("labels", "pos_label", "names"),
    [
        (np.array(["ham", " Spam ", "spam"]), "SPAM", ("Spam", "ham")),
        (["ham"] * 3, "spam", (None, "ham")),
        ([b"spam"] * 3, "spam", ("spam", None)),
        ([0, 1, 1], None, (None, None)),
    ],
)
def test_class_names_are_the_first_spellings(labels, pos_label, names):
    assert read_labels(labels, pos_label)[1:] == names


@each(
    {
        "bool": np.asarray,
        "category": lambda bits: pd.Categorical.from_codes(bits.view("i1"), [0, 1]),
    }
)
def test_memory_stays_within_three_times_one_byte_labels(make):
    labels = make(np.arange(200_000) % 2 == 0)
    tracemalloc.start()
    try:
        Counts.from_predictions(labels, labels)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak <= 3 * 2 * labels.nbytes


def by_loop(actual, predicted):
    pairs = Counter(zip(actual, predicted, strict=True))
    return Counts(tp=pairs[1, 1], fn=pairs[1, 0], fp=pairs[0, 1], tn=pairs[0, 0])


def by_sklearn(actual, predicted, labels):
    tn, fp, fn, tp = confusion_matrix(actual, predicted, labels=labels).ravel()
    return Counts(tp=tp, fn=fn, fp=fp, tn=tn)


CONTAINERS = st.sampled_from([list, np.array, pd.Series, pd.Categorical])


@given(
    st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1),
    st.sampled_from([(0, 1), (1, 0), (-1, 1), (False, True), (2.0, 1.0), ("음성", "양성")]),
    CONTAINERS,
    CONTAINERS,
)
def test_predictions_agree_with_sklearn_and_a_loop(rows, labels, make_true, make_pred):
    bits = list(zip(*rows, strict=True))
    actual, predicted = ([labels[bit] for bit in column] for column in bits)
    counts = Counts.from_predictions(make_true(actual), make_pred(predicted), pos_label=labels[1])
    assert counts == by_loop(*bits) == by_sklearn(actual, predicted, list(labels))


TENTHS = st.integers(-10, 10).map(lambda tenths: tenths / 10)


@given(
    st.lists(st.tuples(st.booleans(), TENTHS | st.floats(-9, 9)), min_size=1),
    TENTHS,
    st.sampled_from([np.float16, np.float32, np.float64]),
)
def test_scores_agree_with_sklearn_and_a_loop(rows, threshold, dtype):
    actual, values = zip(*rows, strict=True)
    scores = np.array(values, dtype=dtype)
    counts = Counts.from_scores(actual, scores, threshold=threshold)
    assert counts == by_loop(actual, [bool(score >= dtype(threshold)) for score in scores])
    assert counts == by_sklearn(actual, scores >= threshold, [False, True])
