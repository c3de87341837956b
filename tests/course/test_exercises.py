"""The course's exercises can be got right only by the right method, and keep their secrets."""

import re
from collections import Counter
from fractions import Fraction

import ipywidgets
import pytest

from cmwidget import Choice, Counts, Exercise, TableExercise
from tests import learner

from .lessons import (
    LESSONS,
    both_languages,
    cells,
    every_lesson,
    every_notebook,
    prose,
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
    for item in shown(name, Exercise):
        exercise, (c, metric) = item.widget, item.arguments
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
    for item in shown(name, TableExercise):
        table, (c, _) = item.widget, item.arguments
        assert table.check(c).correct
        # With four different counts, no cell can be right in another's place.
        assert len({c.tp, c.fn, c.fp, c.tn}) == 4


@every_lesson
@both_languages
def test_a_cell_that_holds_its_answer_is_folded_and_a_note_says_so(name, language):
    asking = {item.position for item in shown(name, Choice | Exercise | TableExercise)}
    for position in asking:
        cell = read(name, language).cells[position]
        assert cell.metadata.cellView == "form"  # Colab
        assert cell.metadata.jupyter.source_hidden
        assert cell.source.startswith("# @title "), "a folded cell shows its first line"
    notes = [
        cell
        for cell in cells(name, "markdown", language)
        if re.search("folded code|접힌 코드", cell.source)
    ]
    assert [cell.metadata.tags for cell in notes] == ([["jupyter-only"]] if asking else [])


def places(name, language):
    """For each choice, where its answer stands in the list."""
    return [list(choice.options).index(choice.answer) for choice in widgets(name, Choice, language)]


@every_lesson
def test_a_choice_has_the_same_answer_in_both_languages(name):
    assert places(name, "ko") == places(name, "en")


def test_no_place_in_the_list_answers_most_choices():
    times = Counter(place for name in LESSONS for place in places(name, "en"))
    assert times.total() >= 8
    assert max(times.values()) < times.total() / 2


@both_languages
def test_the_longest_option_does_not_answer_most_choices(language):
    choices = [choice for name in LESSONS for choice in widgets(name, Choice, language)]
    longest = [
        choice
        for choice in choices
        if all(len(other) < len(choice.answer) for other in choice.options.keys() - {choice.answer})
    ]
    assert len(longest) < len(choices) / 2


@pytest.mark.parametrize("name", ["04_base_rates", "12_likelihood_ratios", "13_trusting_a_study"])
def test_the_chance_after_a_test_is_asked_from_rates_alone(name):
    (exercise,) = (item.widget for item in shown(name, Exercise) if "precision" in item.arguments)
    assert not exercise.matrix


@pytest.mark.parametrize(
    ("language", "metric_names"),
    [
        ("en", r"accuracy|\brate\b|recall|precision|sensitiv|specific|[PN]PV|F1|LR|ratio"),
        ("ko", r"정확도(?!가 91%)|오분류율|재현율|정밀도|민감도|특이도|예측도|유병률|F1|우도비"),
    ],
)
def test_exercises_leave_the_metric_to_the_learner(language, metric_names):
    asking = [(name, item) for name in LESSONS for item in shown(name, Exercise, language)]
    # F1 answers no question that anyone would put in words.
    asking = [(name, item) for name, item in asking if "f1" not in item.arguments]
    assert asking
    for name, item in asking:
        question = wording(read(name, language).cells[item.position])
        assert question in learner.words(item.widget)
        assert not re.search(metric_names, question + item.text, re.IGNORECASE)


@both_languages
def test_lesson_1_is_read_by_its_axes_and_names_no_metric_before_its_time(language):
    # An Exercise would name whichever metric a wrong answer happens to be.
    assert not shown("01_four_cells", Exercise, language)
    choices = widgets("01_four_cells", Choice, language)
    assert [choice.convention for choice in choices] == ["sklearn", "medical"]
    for choice in choices:
        assert not re.search(r"\b(TP|FN|FP|TN)\b", " ".join(learner.drawn(choice)))
    later = "recall|sensitivity|precision|specificity|재현율|민감도|정밀도|특이도"
    assert not re.search(later, prose("01_four_cells", language))
