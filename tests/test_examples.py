import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from cmwidget import Counts, examples


@pytest.mark.parametrize(
    ("model", "auc", "average_precision", "recall"),
    [("logistic", 0.79, 0.36, 0.10), ("forest", 0.82, 0.36, 0.19)],
)
def test_both_company_models_are_accurate_and_miss_most(model, auc, average_precision, recall):
    columns = examples.companies()
    data = columns["bankrupt"], columns[model]
    counts = Counts.from_scores(*data)
    assert (counts.total, counts.positives) == (5797, 404)
    assert (round(counts.accuracy, 2), round(counts.recall, 2)) == (0.93, recall)
    assert round(roc_auc_score(*data), 2) == auc
    assert round(average_precision_score(*data), 2) == average_precision


def test_the_logistic_scores_come_from_the_shipped_ratios():
    *ratios, bankrupt, logistic, _ = examples.companies().values()
    assert (len(ratios), bankrupt.dtype) == (8, np.int64)
    model = make_pipeline(StandardScaler(), LogisticRegression(solver="newton-cholesky", tol=1e-10))
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    features = np.column_stack(ratios)
    scores = cross_val_predict(model, features, bankrupt, cv=folds, method="predict_proba")
    assert abs(scores[:, 1] - logistic).max() < 1e-5


def test_every_company_column_is_described_with_the_credit():
    described = examples.companies.__doc__
    assert all(f"`{name}`" in described for name in examples.companies())
    assert "doi:10.24432/C5F600, CC BY 4.0" in described


@pytest.mark.parametrize(
    ("language", "false_alarm"),
    [("en", "Congratulations! Your job offer"), ("ko", "축하합니다! 최종 합격 안내")],
)
def test_the_messages_give_lesson_ones_matrix(language, false_alarm):
    y_true, y_score, cases = examples.messages(language)
    assert Counts.from_scores(y_true, y_score) == Counts(tp=3, fn=2, fp=1, tn=6)
    assert len(set(cases)) == 12
    assert np.array(cases)[(y_true == 0) & (y_score >= 0.5)].tolist() == [false_alarm]


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match=r"language.*en, ko"):
        examples.messages("score")


def test_changing_an_example_does_not_change_the_next():
    examples.companies()["forest"][:] = 0
    assert examples.companies()["forest"].any()
