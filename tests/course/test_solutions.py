"""Lesson 10's folded solutions, pasted into its cells as a learner would."""

from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from cmwidget import check_function, examples

from .lessons import both_languages, cells, code_blocks, run

NAME = "11_write_it_yourself"


def tasks(language):
    """Each exercise's cell as given, and with its solution in place of the unfinished function."""
    given = [cell.source for cell in cells(NAME, "code", language) if "..." in cell.source]
    for source, solution in zip(given, code_blocks(NAME, language), strict=True):
        stub, check = source.split("\n\n\n")
        assert solution.splitlines()[0] == stub.splitlines()[0]
        yield source, f"{solution}\n{check}"


def verdicts(sources, language):
    """Each task that these cells check when run in turn, and whether it passes."""
    said = []

    def check(function, task, **options):
        said.append((task, check_function(function, task, **options).correct))
        return SimpleNamespace(correct=said[-1][1])

    variables = vars(run(NAME, language)) | {"check_function": check}
    for source in sources:
        exec(source, variables)
    return said


@both_languages
def test_each_function_fails_as_given_and_passes_with_its_solution(language):
    said = verdicts([source for task in tasks(language) for source in task], language)
    for task in "counts", "recall", "precision", "auc":
        assert [correct for checked, correct in said if checked == task][:2] == [False, True]


@both_languages
def test_a_right_function_is_not_blamed_for_unfinished_counts(language, capsys):
    (unfinished, _), (_, recall), (_, precision), _ = tasks(language)
    said = verdicts([unfinished, recall, precision], language)
    assert set(said) == {("counts", False)}
    assert capsys.readouterr().out.count("four_counts") == 2


def test_counting_pairs_gives_scikit_learns_auc():
    variables = {}
    exec(code_blocks(NAME)[-1], variables)
    y_true, y_score = examples.tumour_scores()
    tied = np.round(y_score, 1)
    assert variables["auc"](y_true, tied) == pytest.approx(roc_auc_score(y_true, tied))
    assert variables["auc"](*examples.messages()[:2]) == 32 / 35
