"""Columns as Parquet files and training loops give them, and scores that suggest a slip."""

import numpy as np
import pandas as pd
import pytest

from cmwidget import Counts

LABELS, SCORES = [1, 0, 1, 0], [0.7, 0.7, 0.2, 0.1]
ONE_EACH = Counts(tp=1, fn=1, fp=1, tn=1)


@pytest.fixture
def arrow():
    return pytest.importorskip("pyarrow", exc_type=ImportError)  # it refuses NumPy 1


def in_chunks(arrow, values, **encoding):
    halves = arrow.array(values)[:2], arrow.array(values)[2:]
    return arrow.chunked_array([half.dictionary_encode(**encoding) for half in halves])


ARROW = {
    "array": lambda pa, v: pa.array(v),
    "chunks": lambda pa, v: pa.chunked_array([pa.array(v)[:2], pa.array(v)[2:]]),
    "dictionary": lambda pa, v: pa.array(v).dictionary_encode(),
    "dictionary in one chunk": lambda pa, v: pa.chunked_array([pa.array(v).dictionary_encode()]),
    "dictionary in chunks": in_chunks,
    "null as a category": lambda pa, v: in_chunks(pa, v, null_encoding="encode"),
    "table": lambda pa, v: pa.table({"x": in_chunks(pa, v)}),
    "batch": lambda pa, v: pa.record_batch([pa.array(v).dictionary_encode()], names=["x"]),
    "in pandas": lambda pa, v: pd.Series(pd.arrays.ArrowExtensionArray(in_chunks(pa, v))),
    "in pandas, null as a category": lambda pa, v: pd.Series(
        pd.arrays.ArrowExtensionArray(in_chunks(pa, v, null_encoding="encode"))
    ),
}


@pytest.mark.parametrize("make", ARROW.values(), ids=ARROW)
@pytest.mark.parametrize("labels", [["spam", "ham"] * 2, LABELS, [True, False] * 2])
def test_arrow_columns_count_and_their_nulls_are_missing(arrow, make, labels):
    def count(y_true, y_score):
        return Counts.from_scores(make(arrow, y_true), make(arrow, y_score), pos_label=labels[0])

    assert count(labels, SCORES) == ONE_EACH
    gap = [*labels[:2], None, labels[3]]
    with pytest.raises(ValueError, match="y_true has 1 missing value, at position 2"):
        count(gap, SCORES)
    with pytest.raises(ValueError, match="y_score has 1 missing value, at position 2"):
        count(labels, [0.7, 0.7, None, 0.1])
    with pytest.raises(ValueError, match="y_pred has 1 missing value, at position 2"):
        Counts.from_predictions(labels, make(arrow, gap), pos_label=labels[0])


class Tensor:
    """As PyTorch's: hashed by identity, and not converted while it tracks gradients."""

    def __init__(self, value, requires_grad=False):
        self._array, self._requires_grad = np.array(value), requires_grad
        self.shape = self._array.shape

    def item(self):
        return self._array.item()

    def __array__(self, dtype=None, copy=None):
        if self._requires_grad:
            raise RuntimeError("Can't call numpy() on Tensor that requires grad.")
        return self._array


COLLECTED = {
    "0-d arrays": lambda values: [np.array(v) for v in values],
    "arrays of one": lambda values: [np.array([v]) for v in values],
    "mixed": lambda values: (values[0], *map(np.array, values[1:])),
    "tensors": lambda values: [Tensor(v) for v in values],
    "mixed with tensors": lambda values: [values[0], *map(Tensor, values[1:])],
    "tensors of one": lambda values: [Tensor([v]) for v in values],
    "tensors with gradients": lambda values: [Tensor(v, requires_grad=True) for v in values],
    "a Series of tensors": lambda values: pd.Series([Tensor(v) for v in values]),
}


@pytest.mark.parametrize("collect", COLLECTED.values(), ids=COLLECTED)
def test_values_collected_one_at_a_time_are_a_column(collect):
    assert Counts.from_scores(collect(LABELS), collect(SCORES)) == ONE_EACH
    assert Counts.from_predictions(collect(list("abab")), list("aabb"), pos_label="a") == ONE_EACH
    with pytest.raises(ValueError, match="y_score has 1 missing value, at position 1"):
        Counts.from_scores(LABELS, collect([0.7, np.nan, 0.2, 0.1]))


@pytest.mark.parametrize("wrap", [np.array, Tensor])
def test_a_collected_score_keeps_its_precision(wrap):
    scores = [wrap(np.float32(score)) for score in SCORES]
    assert Counts.from_scores(LABELS, scores, threshold=wrap(0.7), pos_label=wrap(1)) == ONE_EACH


@pytest.mark.parametrize("masked", [np.ma.masked, np.ma.array(1, mask=True)])
def test_a_collected_masked_value_is_missing(masked):
    with pytest.raises(ValueError, match="y_true has 1 missing value, at position 0"):
        Counts.from_scores([masked, np.array(0)], [0.1, 0.2])


def test_ordered_ratings_get_a_remedy_that_works():
    ratings = pd.Series(["high", "high", "low", "low"])
    ratings = ratings.astype(pd.CategoricalDtype(["low", "high"], ordered=True))
    with pytest.raises(TypeError, match=r"\.cat\.codes") as refusal:
        Counts.from_scores([1, 1, 0, 0], ratings)
    assert "float" not in str(refusal.value)
    assert Counts.from_scores([1, 1, 0, 0], ratings.cat.codes, threshold=1).accuracy == 1
    with pytest.raises(TypeError, match="Convert it with float"):
        Counts.from_scores([0, 1], ["0.1", "0.9"])


@pytest.mark.parametrize("scores", [[-2, 0.3, 4], [-0.1, 0.3, 1], [0, 0.3, 1.5]])
def test_scores_that_are_not_probabilities_are_refused_until_a_threshold_is_passed(scores):
    with pytest.raises(ValueError, match=r"runs from .* Pass a threshold"):
        Counts.from_scores([0, 1, 1], scores)
    assert Counts.from_scores([0, 1, 1], scores, threshold=0.5) == Counts(tp=1, fn=1, fp=0, tn=1)
    assert Counts.from_scores([0, 1, 1], scores, threshold=0.3).recall == 1
    assert Counts.from_scores([0, 1, 1], [0, 0.3, 1]) == Counts(tp=1, fn=1, fp=0, tn=1)


@pytest.mark.parametrize(
    ("scores", "advice"),
    [
        (["12.5", "<5", "80"], "'<5'. Replace a result that is beyond a limit"),
        ([12.5, 7, " ≥ 200"], "' ≥ 200'. Replace a result"),
        (["1e-3", "pending", "-.5"], "'pending'. Write each score as a plain number"),
        ([12.5, "pending", 80], "'pending'. Write each"),
        (["5 mg", "12 mg", "80 mg"], "'5 mg'. Write each"),
    ],
)
def test_a_lab_value_is_named_and_is_not_taken_for_a_rating(scores, advice):
    for column in scores, pd.Series(scores):
        with pytest.raises(TypeError, match=advice):
            Counts.from_scores([0, 1, 1], column, threshold=10)
