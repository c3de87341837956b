"""Lesson 7, with the one cell that it invites the learner to change."""

from copy import deepcopy

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix, precision_score, recall_score

from .lessons import both_languages, code_blocks, execute, read, run

NAME = "07_your_own_model"


def rerun(setting, language="en"):
    """The lesson after these lines are added to its one cell of settings."""
    notebook = deepcopy(read(NAME, language).cells)
    (cell,) = (cell for cell in notebook if "\npositive = " in cell.source)
    cell.source += f"\n{setting}"
    return execute(notebook)


@pytest.mark.parametrize(
    ("setting", "language"),
    [
        ("y, positive = 1 - y, 1", "en"),
        ("positive = 1", "ko"),
        ("y, positive = y.map({0: 'malignant', 1: 'benign'}), 'malignant'", "en"),
        ("y, positive = y.map({0: '암', 1: '정상'}), '암'", "ko"),
        ("X, y, positive = X.to_numpy(), y.to_numpy() == 0, True", "en"),
        ("y = list(y)", "en"),
    ],
    ids=[
        *("cancer is 1", "benign is positive", "text, sorted last", "text, sorted first"),
        *("arrays", "list"),
    ],
)
def test_everything_follows_from_the_one_cell(setting, language):
    n = rerun(setting, language)
    # Fitted on "is it the positive label?", column 1 is the positive class whatever the labels.
    model = deepcopy(n.model).fit(n.X_train, np.asarray(n.y_train) == n.positive)
    validation, test = (np.asarray(labels) == n.positive for labels in (n.y_val, n.y_test))
    scores = model.predict_proba(n.X_val)[:, 1]

    assert n.panel.value.precision == pytest.approx(precision_score(validation, scores >= 0.5))
    assert n.panel.value.recall == pytest.approx(recall_score(validation, scores >= 0.5))

    highest = max(t for t in scores if (scores[validation] >= t).mean() >= 0.95)
    assert list(scores >= n.chosen) == list(scores >= highest)
    matrix = confusion_matrix(test, model.predict_proba(n.X_test)[:, 1] >= n.chosen)
    assert [n.final.tn, n.final.fp, n.final.fn, n.final.tp] == list(matrix.ravel())


@pytest.mark.parametrize(
    "setting",
    [
        "from sklearn.neighbors import KNeighborsClassifier; model = KNeighborsClassifier()",
        "from sklearn.tree import DecisionTreeClassifier as Tree; model = Tree(random_state=0)",
    ],
    ids=["neighbours", "tree"],
)
def test_a_model_that_cannot_meet_the_goal_still_gets_its_recall_and_its_report(setting):
    n = rerun(setting)
    n.panel.threshold = n.chosen
    assert n.panel.value.recall >= 0.95
    assert not n.panel.goal_met
    assert n.report.value.total == len(n.y_test)


@both_languages
def test_a_label_that_is_not_in_the_data_is_refused_by_name(language):
    with pytest.raises(ValueError, match="malignant"):
        rerun("positive = 'malignant'", language)


def test_files_are_written_only_when_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = rerun("")
    assert not list(tmp_path.iterdir())
    (snippet,) = code_blocks(NAME)
    exec(snippet, vars(lesson))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["report.pdf"]


def test_no_score_is_near_enough_to_a_threshold_to_vary_between_machines():
    n = run(NAME)
    for scores, threshold in (n.scores, 0.5), (n.scores, n.chosen), (n.test_scores, n.chosen):
        assert abs(scores - threshold).min() > 5e-4
