"""What programs and stored files rely on.

The lists of calls, members and lessons are those of the latest release, df6b8a5, less the breaks in
CHANGELOG.md. The other files are data that a release stored. Never regenerate those.
"""

import ast
import csv
import inspect
import json
import pickle
from operator import attrgetter
from pathlib import Path

import pytest

import cmwidget
from cmwidget import Counts, Exercise
from tests.showcase import KINDS

HERE = Path(__file__).parent


def released(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def each_entry(name):
    return [pytest.param(key, promised, id=key) for key, promised in released(name).items()]


CALLS = released("calls")
ABOUT_THE_DATA = "y_true", "y_score", "pos_label", "positive_when", "score_name", "cases"


@pytest.mark.parametrize(("name", "promised"), each_entry("calls"))
def test_a_released_call_takes_the_same_arguments(name, promised):
    now = inspect.signature(attrgetter(name)(cmwidget)).parameters
    now = {key: p for key, p in now.items() if key != "self" and "VAR" not in p.kind.name}
    positional = [key for key, (kind, _) in promised.items() if kind != "KEYWORD_ONLY"]
    assert list(now)[: len(positional)] == positional
    assert all(now[key].kind.name == "POSITIONAL_OR_KEYWORD" for key in positional)
    assert set(promised) <= set(now)
    for key, parameter in now.items():
        default = promised.get(key, [None, None])[1]
        if parameter.default is parameter.empty:
            assert default == "required", key
        elif default not in (None, "required") and parameter.default is not None:
            assert repr(parameter.default) == default, key


@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_an_option_that_is_left_out_has_its_released_value(kind):
    panel = KINDS[kind]()
    defaults = {key: default for key, (_, default) in CALLS[type(panel).__name__].items()}
    for key in defaults.keys() - {"value", "threshold", "recall", "sensitivity", *ABOUT_THE_DATA}:
        assert repr(getattr(panel, key)) == defaults[key], key


@pytest.mark.parametrize(("name", "promised"), each_entry("members"))
def test_released_members_are_still_there(name, promised):
    assert name in cmwidget.__all__
    assert set(promised) <= set(dir(getattr(cmwidget, name)))


def test_answer_keys_stay_valid():
    with (HERE / "random_matrices.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            exercise = Exercise.random(row.pop("seed"), row.pop("metric"))
            assert exercise.counts == Counts(**{cell: int(n) for cell, n in row.items()})
            exercise.close()


@pytest.mark.filterwarnings("ignore:Unknown solver options")  # an old scikit-learn on a new SciPy
@pytest.mark.parametrize(("name", "cells"), each_entry("lessons"))
def test_a_released_lesson_runs_and_shows_the_same(name, cells):
    namespace = {"display": print}  # a notebook has it without an import
    for source, shown in cells:
        code = ast.parse(source)
        last = code.body.pop() if shown else None
        exec(compile(code, name, "exec"), namespace)
        assert shown is None or repr(eval(ast.unparse(last), namespace)) == shown


def test_pickled_counts_open():
    blocks, huge = pickle.loads((HERE / "counts.pickle").read_bytes())
    assert (blocks, blocks.recall) == (Counts(tp=56, fn=10, fp=6, tn=215), 56 / 66)
    assert hash(huge) == hash(Counts(tp=10**12, fn=0, fp=1, tn=0))
