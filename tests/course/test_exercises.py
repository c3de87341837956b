"""The course's exercises can be got right only by the right method, and keep their secrets."""

import re
from fractions import Fraction

import ipywidgets
import pytest

from cmwidget import Counts, Exercise, TableExercise
from tests import learner

from .lessons import (
    LESSONS,
    both_languages,
    every_lesson,
    every_notebook,
    read,
    shown,
    widgets,
    wording,
)


def terms(tp, fn, fp, tn):
    """Each metric's numerator and denominator, written out apart from the package's own table."""
    total = tp + fn + fp + tn
    return {
        "accuracy": (tp + tn, total),
        "error_rate": (fn + fp, total),
        "recall": (tp, tp + fn),
        "fnr": (fn, tp + fn),
        "precision": (tp, tp + fp),
        "specificity": (tn, fp + tn),
        "fpr": (fp, fp + tn),
        "npv": (tn, fn + tn),
        "prevalence": (tp + fn, total),
        "f1": (2 * tp, 2 * tp + fn + fp),
        "lr_positive": (tp * (fp + tn), fp * (tp + fn)),
        "lr_negative": (fn * (fp + tn), tn * (tp + fn)),
    }


def usual_mistakes(c, metric):
    """What each wrong method gives, as a numerator and a denominator."""
    wrong = terms(c.tp, c.fn, c.fp, c.tn)
    top, bottom = wrong.pop(metric)
    if not metric.startswith("lr_"):  # nobody works out a likelihood ratio in place of a share
        del wrong["lr_positive"], wrong["lr_negative"]
    if metric not in ("accuracy", "error_rate", "prevalence"):
        wrong["over the total"] = (top, c.total)
    if metric not in ("accuracy", "error_rate", "f1"):  # these treat FN and FP alike
        wrong["transposed"] = terms(c.tp, c.fp, c.fn, c.tn)[metric]
    if metric not in ("accuracy", "error_rate"):
        wrong["classes swapped"] = terms(c.tn, c.fp, c.fn, c.tp)[metric]
    wrong |= {
        "upside down": (bottom, top),
        "odds": (top, bottom - top),
        "complement": (bottom - top, bottom),
        "false discovery rate": (c.fp, c.tp + c.fp),
        "false omission rate": (c.fn, c.fn + c.tn),
    }
    return {name: Fraction(*pair) for name, pair in wrong.items() if pair[1]}


def as_typed(value):
    """A result as a fraction, and rounded as coarsely as a learner might: 0.13, 1.04 or 10."""
    decimal = f"{float(value):#.2g}" if value < 1 else f"{float(value):.3g}"
    return f"{value.numerator}/{value.denominator}", decimal


def mistakes_marked_right(exercise, metric):
    return [
        name
        for name, value in usual_mistakes(exercise.counts, metric).items()
        for typed in as_typed(value)
        if exercise.check(typed).correct
    ]


def placeholders_marked_right(exercise):
    examples = re.findall(
        r"\d[\d./]*%?", learner.find(exercise, "answer", ipywidgets.Text).placeholder
    )
    assert examples
    return [example for example in examples if exercise.check(example).correct]


@every_notebook
def test_only_the_right_method_gives_an_exercises_answer(name):
    for exercise, _, _, (c, metric) in shown(name, Exercise):
        top, bottom = terms(c.tp, c.fn, c.fp, c.tn)[metric]
        assert exercise.check(f"{top}/{bottom}").correct
        assert mistakes_marked_right(exercise, metric) == []


@every_notebook
@both_languages
def test_no_example_in_the_empty_box_is_the_answer(name, language):
    for exercise in widgets(name, Exercise, language):
        assert placeholders_marked_right(exercise) == []


def test_a_badly_chosen_matrix_is_caught():
    exercise = Exercise(Counts(tp=3, fn=9, fp=1, tn=987), "precision")
    assert "fnr" in mistakes_marked_right(exercise, "precision")
    assert "3/4" in placeholders_marked_right(exercise)
    # Upside down, 20/200 is 10, and a bare 10 is read as 10%.
    exercise = Exercise(Counts(tp=20, fn=10, fp=180, tn=1820), "precision")
    assert mistakes_marked_right(exercise, "precision") == ["upside down"]


@every_lesson
def test_no_slip_gives_a_tables_answer(name):
    for table, _, _, (c, _) in shown(name, TableExercise):
        assert table.check(c).correct
        # With four different counts, no cell can be right in another's place.
        assert len({c.tp, c.fn, c.fp, c.tn}) == 4


@every_lesson
@both_languages
def test_a_cell_that_holds_its_answer_is_collapsed_behind_a_blank_title(name, language):
    asking = {item.position for item in shown(name, Exercise | TableExercise)}
    for position, cell in enumerate(read(name, language).cells):
        if position in asking:
            assert wording(cell)
            assert cell.metadata == {"cellView": "form", "jupyter": {"source_hidden": True}}
            title = r"# @title (Exercise \d|문제 \d|Fill in the table|표 채우기)"
            assert re.fullmatch(title, cell.source.splitlines()[0])
        else:
            assert "jupyter" not in cell.metadata


@pytest.mark.parametrize(
    ("language", "metric_names"),
    [
        ("en", r"accuracy|\brate\b|recall|precision|sensitiv|specific|[PN]PV|F1|LR|ratio"),
        ("ko", r"정확도(?!가 91%)|오분류율|재현율|정밀도|민감도|특이도|예측도|유병률|F1|우도비"),
    ],
)
def test_at_least_ten_exercises_leave_the_metric_to_the_learner(language, metric_names):
    asking = [(name, item) for name in LESSONS for item in shown(name, Exercise, language)]
    assert len(asking) >= 10
    for name, item in asking:
        question = wording(read(name, language).cells[item.position])
        assert question in learner.words(item.widget)
        assert not re.search(metric_names, question + item.text, re.IGNORECASE)


def test_lesson_1s_matrices_must_be_read_by_their_axes():
    exercises = widgets("01_four_cells", Exercise)
    assert [exercise.convention for exercise in exercises] == ["sklearn", "medical"]
    for exercise in exercises:
        assert not re.search(r"\b(TP|FN|FP|TN)\b", " ".join(learner.drawn(exercise)))
