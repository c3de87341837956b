import re
from html import escape
from itertools import product

import pytest

from tests.learner import METRICS, counts
from tests.showcase import BLOCKS, HOSTILE


def lines(c, metric, **options):
    return str(c.explain(metric, **options)).splitlines()


@pytest.mark.parametrize(
    ("metric", "symbols", "numbers"),
    [
        ("accuracy", "(TP + TN) / (TP + FN + FP + TN)", "271 / 287 = 94.4%"),
        ("recall", "TP / (TP + FN)", "56 / 66 = 84.8%"),
        ("precision", "TP / (TP + FP)", "56 / 62 = 90.3%"),
        ("specificity", "TN / (FP + TN)", "215 / 221 = 97.3%"),
        ("fpr", "FP / (FP + TN)", "6 / 221 = 2.7%"),
        ("fnr", "FN / (TP + FN)", "10 / 66 = 15.2%"),
        ("npv", "TN / (FN + TN)", "215 / 225 = 95.6%"),
        ("prevalence", "(TP + FN) / (TP + FN + FP + TN)", "66 / 287 = 23.0%"),
        ("f1", "2TP / (2TP + FN + FP)", "112 / 128 = 87.5%"),
        (
            "balanced_accuracy",
            "(TP / (TP + FN) + TN / (FP + TN)) ÷ 2",
            "(56 / 66 + 215 / 221) ÷ 2 = 91.1%",
        ),
        (
            "mcc",
            "(TP × TN − FP × FN) / √((TP + FN)(FP + TN)(TP + FP)(FN + TN))",
            "(56 × 215 − 6 × 10) / √(66 × 221 × 62 × 225) = 0.840",
        ),
    ],
)
def test_symbols_then_words_then_numbers(metric, symbols, numbers):
    for language, convention in product(["en", "ko"], ["textbook", "sklearn", "medical"]):
        formula = lines(BLOCKS, metric, language=language, convention=convention)[1]
        first, in_words, last = formula.split(" = ", 2)
        assert (first, last) == (symbols, numbers)
        assert re.search("[가-힣]" if language == "ko" else "[a-z]", in_words)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("metric", "facts"),
    {
        "accuracy": "287 271 16",
        "recall": "66 Yes 56 10",
        "precision": "62 Yes 56 6",
        "specificity": "221 No 215 6",
        "fpr": "221 No 6",
        "fnr": "66 Yes 10",
        "npv": "225 No 215 10",
        "prevalence": "287 Yes 66",
        "f1": "56 10 6",
        "balanced_accuracy": "56 66 Yes 215 221 No",
    }.items(),
)
def test_the_sentence_speaks_of_the_right_counts_and_class(metric, facts, language):
    sentence = lines(BLOCKS, metric, language=language, positive_name="Yes", negative_name="No")[2]
    assert sorted(re.findall(r"\d+|Yes|No", sentence)) == sorted(facts.split())


def test_metrics_that_are_not_proportions_say_so():
    caveats = {m: line for m in METRICS for line in lines(BLOCKS, m)[3:]}
    assert list(caveats) == ["f1", "balanced_accuracy", "mcc"]
    assert all(" is not a " in caveat for caveat in caveats.values())


@pytest.mark.parametrize(
    ("cells", "metric", "reason"),
    [
        *(((0, 0, 0, 0), metric, "no cases") for metric in METRICS),
        ((0, 0, 3, 4), "recall", "no actual positives"),
        ((0, 3, 0, 4), "precision", "nothing was predicted positive"),
        ((3, 0, 4, 0), "npv", "nothing was predicted negative"),
        ((3, 4, 0, 0), "fpr", "no actual negatives"),
        ((3, 4, 0, 0), "balanced_accuracy", "no actual negatives"),
        ((0, 3, 0, 4), "mcc", "nothing was predicted positive"),
        ((0, 0, 0, 4), "f1", "no actual or predicted positives"),
    ],
)
def test_undefined_comes_with_its_reason(cells, metric, reason):
    _, formula, sentence, *_ = lines(counts(*cells), metric)
    assert formula.endswith("= undefined")
    assert reason in sentence
    assert lines(counts(*cells), metric, language="ko")[1].endswith("= 정의되지 않음")


def test_counts_print_in_full():
    assert "1,234,567 / 1,000,001,234,567" in lines(counts(1_234_567, 10**12, 0, 0), "recall")[1]


@pytest.mark.parametrize("name", ["$$", "<b>&", "&amp;", "암 아님", "{0}", r"\1", HOSTILE])
def test_class_names_stay_literal(name):
    explanation = BLOCKS.explain("recall", positive_name=name)
    assert f"“{name}”" in str(explanation)
    assert f"“{escape(name)}”" in explanation._repr_html_()
    assert "mathjax_ignore" in explanation._repr_html_()


def test_rich_in_a_notebook_and_plain_elsewhere():
    explanation = counts(1, 10**6, 0, 0).explain("recall")
    assert "&lt;0.1%" in explanation._repr_html_()
    assert re.findall("<.*", str(explanation)) == ["<0.1%"]
    assert repr(explanation) == str(explanation)


@pytest.mark.parametrize(
    "option",
    [
        {"language": "fr"},
        {"convention": "excel"},
        {"positive_name": 1},
        {"negative_name": "x" * 201},
    ],
)
def test_bad_options_are_named(option):
    with pytest.raises((TypeError, ValueError), match=next(iter(option))):
        BLOCKS.explain("recall", **option)
