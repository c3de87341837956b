"""Lesson 11's folded solutions, pasted into its cells as a learner would."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from cmwidget import examples

from .lessons import both_languages, cells, code_blocks, run

NAME = "11_write_it_yourself"


def tasks(language):
    """Each exercise's cell as given, and with its solution in place of the unfinished function."""
    given = [cell.source for cell in cells(NAME, "code", language) if "..." in cell.source]
    for source, solution in zip(given, code_blocks(NAME, language), strict=True):
        stub, check = source.split("\n\n\n")
        assert solution.splitlines()[0] == stub.splitlines()[0]
        yield source, f"{solution}\n{check}"


def feedback(source, language):
    """What the last line of this cell says."""
    *definition, check = source.splitlines()
    variables = dict(vars(run(NAME, language)))
    exec("\n".join(definition), variables)
    return eval(check, variables)


@both_languages
def test_each_function_fails_as_given_and_passes_with_its_solution(language):
    verdicts = [[feedback(source, language).correct for source in task] for task in tasks(language)]
    assert verdicts == [[False, True]] * 4


@pytest.mark.parametrize(("language", "word"), [("en", "brackets"), ("ko", "괄호")])
def test_a_denominator_without_its_brackets_is_told_so(language, word):
    _, (_, recall), _, _ = tasks(language)
    assert word in feedback(recall.replace("(tp + fn)", "tp + fn"), language).message


def test_counting_pairs_gives_scikit_learns_auc():
    variables = {}
    exec(code_blocks(NAME)[-1], variables)
    y_true, y_score = examples.tumour_scores()
    tied = np.round(y_score, 1)
    assert variables["auc"](y_true, tied) == pytest.approx(roc_auc_score(y_true, tied))
    assert variables["auc"](*examples.messages()[:2]) == 32 / 35
