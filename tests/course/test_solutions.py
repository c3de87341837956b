"""Lesson 10's folded solutions, pasted into its cells as a learner would."""

import ast

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from cmwidget import check_function, examples

from .lessons import both_languages, cells, code_blocks

NAME = "10_write_it_yourself"


def tasks(language):
    """Each exercise's unfinished function, the line that checks it, and its solution."""
    trees = (ast.parse(cell.source) for cell in cells(NAME, "code", language))
    stubs = [tree.body for tree in trees if isinstance(tree.body[0], ast.FunctionDef)]
    for (stub, check), solution in zip(stubs, code_blocks(NAME, language), strict=True):
        yield ast.unparse(stub), ast.unparse(check), solution


@both_languages
def test_each_function_fails_as_given_and_passes_with_its_solution(language):
    variables, verdicts = {"check_function": check_function}, []
    for stub, check, solution in tasks(language):
        assert solution.splitlines()[0] == stub.splitlines()[0]
        for source in stub, solution:
            exec(source, variables)
            verdicts.append(eval(check, variables).correct)
    assert verdicts == [False, True] * 4


def test_counting_pairs_gives_scikit_learns_auc():
    variables = {}
    exec(code_blocks(NAME)[-1], variables)
    y_true, y_score = examples.tumour_scores()
    tied = np.round(y_score, 1)
    assert variables["auc"](y_true, tied) == pytest.approx(roc_auc_score(y_true, tied))
    assert variables["auc"](*examples.messages()[:2]) == 32 / 35
