from datetime import date
from math import inf, nan

import numpy as np
import pandas as pd
import pytest

from cmwidget import ThresholdWidget

LABELS = [0, 1, 1]
GOOD, POOR = [0.1, 0.9, 0.8], [50, 20, 70]


def read_models(y_true, y_score):
    return list(ThresholdWidget(y_true, y_score)._now.models.values())


def read_cases(cases, y_true):
    return ThresholdWidget(y_true, GOOD, cases=cases, show="matrix")._now.cases


def test_one_column_is_one_model_without_a_name():
    panel = ThresholdWidget(["ok", "Fraud ", "fraud"], GOOD, pos_label="fraud")
    assert (panel.model, panel.auc) == (None, 1)
    assert (panel.positive_name, panel.negative_name) == ("Fraud", "ok")


def test_each_named_model_has_its_own_scale():
    good, poor = read_models(LABELS, {"Good": GOOD, "Poor": POOR})
    assert [(m.name, m.sweep.auc) for m in (good, poor)] == [("Good", 1), ("Poor", 0.5)]
    assert good.axis.stops[-1] <= 1 < 20 <= poor.axis.stops[0]


@pytest.mark.parametrize("names", ["a", "abcd"])
def test_one_to_four_models_are_taken(names):
    models = read_models(LABELS, dict.fromkeys(names, GOOD))
    assert [model.name for model in models] == list(names)


@pytest.mark.parametrize(
    ("y_score", "error", "phrase"),
    [
        ({}, ValueError, "0 models"),
        (dict.fromkeys("abcde"), ValueError, "5 models, but a panel compares 1 to 4"),
        ({1: GOOD}, TypeError, "text for a name, not the int 1"),
        ({None: GOOD}, TypeError, "text for a name"),
        ({" ": GOOD}, ValueError, "blank name"),
        ({"a": GOOD, "b": GOOD[:2]}, ValueError, "Model 'b'.*3 and 2"),
        ({"a": GOOD, "b": [0, nan, 1]}, ValueError, "Model 'b'.*missing"),
        ({"a": [0, inf, 1], "b": GOOD}, ValueError, "Model 'a'.*infinite"),
        ({"a": [0, 1e301, 1]}, ValueError, "Model 'a'.*Clip"),
        ({"a": list("xyz")}, TypeError, "Model 'a'.*not text"),
        ({"a": np.ones((3, 2))}, ValueError, "Model 'a'.*predict_proba"),
        ([0, nan, 1], ValueError, "^y_score has 1 missing"),
    ],
)
def test_bad_models_are_refused_by_name(y_score, error, phrase):
    with pytest.raises(error, match=phrase):
        read_models(LABELS, y_score)


def test_a_fault_in_the_labels_blames_no_model():
    with pytest.raises(ValueError, match=r"^y_true has 1 missing"):
        read_models([0, None, 1], {"a": GOOD})


def test_each_models_index_must_match():
    scores = {"a": pd.Series(GOOD), "b": pd.Series(GOOD)[::-1]}
    with pytest.raises(ValueError, match=r"Model 'b'.*different indexes"):
        read_models(pd.Series(LABELS), scores)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_frame_of_models_gets_a_remedy_that_works(library):
    frame = pytest.importorskip(library).DataFrame({"a": GOOD, "b": POOR})
    with pytest.raises(ValueError, match=r"dict\(frame\), or frame.to_dict\(\) in polars"):
        read_models(LABELS, frame)
    columns = dict(frame) if library == "pandas" else frame.to_dict()
    assert [model.name for model in read_models(LABELS, columns)] == ["a", "b"]
    assert read_models(LABELS, frame[["a"]])[0].sweep.auc == 1


def polars_column(values):
    return pytest.importorskip("polars").Series(values)


def arrow_column(values):
    arrow = pytest.importorskip("pyarrow", exc_type=ImportError)
    return arrow.chunked_array([arrow.array(values).dictionary_encode()])


CONTAINERS = {
    "list": list,
    "array": np.array,
    "pandas": lambda values: pd.Series(values, index=[2, 0, 1]),
    "pandas nullable": pd.array,
    "pandas category": pd.Categorical,
    "pandas index": pd.Index,
    "polars": polars_column,
    "arrow": arrow_column,
}


@pytest.mark.parametrize("make", CONTAINERS.values(), ids=CONTAINERS)
def test_cases_are_text_from_any_column_and_none_is_missing(make):
    for values in ["<b>$x$", "", "v1.0"], [7, 2**60 + 1, -1]:
        cases = read_cases(make(values), LABELS)
        assert list(cases) == list(map(str, values))
        assert type(cases[np.int64(1)]) is str
        with pytest.raises(ValueError, match="cases has 1 missing value, at position 1"):
            read_cases(make([values[0], None, values[2]]), LABELS)


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        (range(3), ["0", "1", "2"]),
        (np.array([1001, 2.5, 0]), ["1001", "2.5", "0"]),
        ([1, "가".encode(), date(2020, 1, 2)], ["1", "가", "2020-01-02"]),
        (pd.date_range("2020-01-01", periods=3), ["2020-01-01", "2020-01-02", "2020-01-03"]),
    ],
)
def test_identifiers_become_text(values, texts):
    assert list(read_cases(values, LABELS)) == texts


@pytest.mark.parametrize(
    ("cases", "error", "phrase"),
    [
        (["a", "b"], ValueError, "y_true and cases differ in length: 3 and 2"),
        ("abc", TypeError, "single string"),
        (["a", {"b": 1}, "c"], TypeError, "the dict"),
        ([b"a", b"\xff", b"c"], ValueError, "UTF-8"),
        (pd.Series(list("abc"), index=[2, 1, 0]), ValueError, r"cases.loc\[y_true.index\]"),
        (pd.DataFrame({"a": GOOD, "b": GOOD}), ValueError, "Pass one column"),
    ],
)
def test_bad_cases_are_refused(cases, error, phrase):
    with pytest.raises(error, match=phrase):
        read_cases(cases, pd.Series(LABELS))


@pytest.mark.parametrize("make", [list, np.array, pd.Series])
def test_the_callers_cases_are_not_followed(make):
    texts = make(["a", "b", "c"])
    cases = read_cases(texts, LABELS)
    texts[0] = "z"
    assert cases[0] == "a"
