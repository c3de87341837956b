"""What a user's type checker and editor make of the package."""

import inspect
import pydoc
import re
import subprocess
import sys
from pathlib import Path

import jedi
import pytest

import cmwidget
from tests.learner import ALL_METRICS

ROOT = Path(__file__).parents[1]
RIGHT = """
import math
from cmwidget import *

c = Counts(tp=56, fn=10, fp=6, tn=215)
share: float = c.recall + c.lr_positive + c.cost(fn=10, fp=1) + c.interval("recall")[0]
panel = ConfusionMatrixWidget(c, highlight="f1", baseline=True, show=["matrix"], metrics="mcc")
panel.value = panel.value.replace(fp=3)
panel.goal = {"LR+": (10, math.inf), "recall": [0.5, 1]}
panel.metrics = ["recall"]
panel.observe(print, "value")
panel.layout.width = "50%"
met: bool = panel.goal_met
page: str = panel.to_html()
people = PrevalenceWidget(sensitivity=0.9, title="A test", toolbar=["reset"])
people.prevalence = 0.5
people.study = c
w = ThresholdWidget([0, 1], {"A": [0.1, 0.9]}, costs={"fn": 10, "fp": 1}, cases=["a", "b"])
area: float = w.auc + w.average_precision + w.threshold + len(w.rows("fn"))
right: bool = Exercise.random("s1", "recall", language="ko").check("3/4").correct
Prediction(c, c, "recall", convention="medical").close()
w.show = ["roc", "matrix"]
w.costs = {"fn": 2.5, "fp": 1}
panel.convention = "sklearn"
name: str = "any metric"
panel.highlight = name
"""
WRONG = [
    "c.recal",
    "c.replace(tpp=3)",
    "c.tp = 3",
    "text: str = c.precision",
    "Counts.from_matrix([[1, 2], [3, 4]])",
    'ConfusionMatrixWidget(hilight="f1")',
    'ConfusionMatrixWidget(baseline="yes")',
    "ConfusionMatrixWidget((1, 2, 3, 4))",
    'panel.hilight = "f1"',
    'panel.intervals = "yes"',
    "panel.value.recal",
    'PrevalenceWidget(prevalence="1%")',
    "ThresholdWidget([0, 1], [0.1, 0.9], treshold=0.3)",
    'ConfusionMatrixWidget(convention="sklean")',
    'panel.convention = "sklean"',
    'c.explain("recall", convention="sklean")',
    'Exercise(c, "recall", convention="sklean")',
    'ConfusionMatrixWidget(show=["roc"])',
    'PrevalenceWidget(show="roc")',
    'panel.show = ["roc"]',
    'ThresholdWidget([0, 1], [0.1, 0.9], show=["rock"])',
    'ConfusionMatrixWidget(toolbar=["rest"])',
    'ThresholdWidget([0, 1], [0.1, 0.9], costs={"miss": 1})',
    'w.costs = {"fn": 1}',
    "w.cheapest_threshold + 1",
    'Exercise(c, "recall", highlight="f1")',
    'Exercise.random(1, "recall", langauge="ko")',
    'Exercise(c, "recall").check("1").corect',
]


def test_mypy_passes_right_code_and_catches_each_mistake(tmp_path):
    pytest.importorskip("mypy")
    program = tmp_path / "program.py"
    program.write_text(RIGHT + "\n".join(WRONG))
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", program]
    report = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stdout
    lines = program.read_text().splitlines()
    flagged = {lines[int(number) - 1] for number in re.findall(r"program.py:(\d+): error", report)}
    assert flagged == set(WRONG), report


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("Counts(tp=1, fn=1, fp=1, tn=1).", {*ALL_METRICS, "sensitivity", "ppv"}),
        ("ConfusionMatrixWidget(", {"highlight=", "show=", "lock_totals=", "language="}),
        ("ThresholdWidget([], []).", {"costs", "cheapest_threshold", "goal_met", "to_html"}),
    ],
)
def test_jedi_offers_the_names(code, names):
    source = f"from cmwidget import Counts, ConfusionMatrixWidget, ThresholdWidget\n{code}"
    offered = jedi.Script(source, project=jedi.Project(ROOT)).complete()
    assert names <= {completion.name for completion in offered}


CLASSES = [name for name in cmwidget.__all__ if inspect.isclass(getattr(cmwidget, name))]


@pytest.mark.parametrize("name", CLASSES)
def test_shift_tab_opens_with_a_short_signature_and_help_explains_every_trait(name):
    public = getattr(cmwidget, name)
    assert len(str(inspect.signature(public))) < 1000
    assert not public.__doc__.startswith(f"{name}(")  # as a dataclass without a docstring has it
    text = " ".join(pydoc.plain(pydoc.render_doc(public)).replace("|", " ").split())
    for key, trait in getattr(public, "class_traits", dict)().items():
        if trait.this_class.__module__.startswith("cmwidget"):
            assert trait.__doc__ not in (None, type(trait).__doc__), key
            assert f" {key} {' '.join(trait.__doc__.split())} " in text


@pytest.mark.parametrize(
    ("guess", "works"),
    [
        ("ConfusionMatrixWidget(y_true, y_pred)", "Counts.from_predictions(y_true, y_pred))"),
        ("ConfusionMatrixWidget(y_true=y_true, y_pred=y_pred)", "Counts.from_predictions("),
        ("ConfusionMatrixWidget(tp=56, fn=10, fp=6, tn=215)", "Widget(Counts(tp=56, fn=10, "),
        ("ConfusionMatrixWidget(56, 10, 6, 215)", "Widget(Counts(tp=56, fn=10, "),
        ("ConfusionMatrixWidget([[215, 6], [10, 56]])", "Counts.from_matrix("),
        ("PrevalenceWidget(0.01, 0.9, 0.91)", "Widget(prevalence=0.01, sensitivity=0.9, "),
        ("PrevalenceWidget(examples.SCREENING)", "Widget(study=Counts("),
        ("ThresholdWidget(y_pred)", "ThresholdWidget(y_true, y_score)"),
        ("ThresholdWidget(y_true, y_pred, 0.3)", "threshold=0.3"),
    ],
)
def test_a_newcomers_first_guess_is_shown_the_call_that_works(guess, works):
    names = {name: getattr(cmwidget, name) for name in cmwidget.__all__}
    with pytest.raises(TypeError, match=re.escape(works)):
        eval(guess, names | {"y_true": [0, 1, 1], "y_pred": [0, 1, 0]})
