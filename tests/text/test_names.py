import unicodedata
from itertools import product

import pytest

from cmwidget import ConfusionMatrixWidget
from cmwidget._text.names import find_metric
from tests.learner import ALL_METRICS, drawn, menu


@pytest.mark.parametrize(
    ("key", "names"),
    {
        "f1": ["F1 score", "f1-score", "f1_score", " F1 ", "F1 점수"],
        "fpr": ["false positive rate", "False-positive rate", "위양성률"],
        "recall": ["재현율", unicodedata.normalize("NFD", "민감도"), "recall_score", "TPR"],
        "mcc": ["matthews_corrcoef"],
        "kappa": ["cohen_kappa_score", "Cohen’s kappa"],
        "balanced_accuracy": ["balanced_accuracy_score", "Balanced-Accuracy"],
        "lr_positive": ["LR+", "lr +", "positive likelihood ratio"],
        "lr_negative": ["LR-", "LR−", "LR–", "음성 우도비"],
    }.items(),
)
def test_names_as_people_write_them(key, names):
    assert {find_metric(name).key for name in names} == {key}


@pytest.mark.parametrize("name", ["LR", "score", "", "f2", "rate"])
def test_a_name_that_could_be_several_is_refused(name):
    with pytest.raises(ValueError, match="Choose from"):
        find_metric(name)


def test_every_name_that_a_panel_prints_is_understood():
    for language, convention in product(["en", "ko"], ["textbook", "medical"]):
        panel = ConfusionMatrixWidget(language=language, convention=convention)
        panel.metrics = menu(panel, "explain")[1:]
        assert panel.metrics == ALL_METRICS


def test_the_medical_axes_tell_the_condition_from_the_result():
    panel = ConfusionMatrixWidget(convention="medical", show=["matrix"])
    labels = "Present", "Absent", "Positive", "Negative"
    assert [drawn(panel).count(label) for label in labels] == [1, 1, 1, 1]
    panel.positive_name = "Cancer"
    assert [drawn(panel).count(label) for label in ("Cancer", *labels)] == [1, 0, 1, 1, 1]
