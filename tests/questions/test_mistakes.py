"""A Feedback's truth, and the name that it gives to a mistake."""

import pytest

from cmwidget import Choice, Exercise, Homework, Prediction, TableExercise, check_function
from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.mistakes import MISTAKE_BY_REPLY, mistake_labels, mistakes
from cmwidget._text.settings import Wording
from tests.learner import counts

BLOCKS = counts(56, 10, 6, 215)
both_languages = pytest.mark.parametrize("language", ["en", "ko"])


def test_a_feedback_is_true_only_when_it_is_correct():
    check = Exercise(BLOCKS, "precision").check
    assert [bool(check(answer)) for answer in ("90%", "1%", "no idea")] == [True, False, False]


@both_languages
@pytest.mark.parametrize("question", [None, "How often is a kept block content?"])
def test_a_numbers_mistake_is_the_same_in_every_language_and_story(language, question):
    check = Exercise(BLOCKS, "precision", question=question, language=language).check
    expected = {
        **{"90%": None, "?": None, "56/66": "recall", "6/62": "complement", "12%": "other"},
        **{"0.9": "rounding", "90.0": "rounding", "0.903%": "percent", "56/56+6": "brackets"},
        **{"0/0": "division_by_zero", "56/62 = 0.7": "arithmetic", "recall = 90%": "other_name"},
    }
    assert {answer: check(answer).mistake for answer in expected} == expected


@both_languages
def test_a_choices_mistake_is_what_was_chosen(language):
    def named(kind):
        homework = Homework(range(12), phrase="a long phrase", problems=[kind], language=language)
        choices = [homework.exercises(student)[0] for student in range(12)]
        return {choice.check(option).mistake for choice in choices for option in choice.options}

    assert named("cost") == {None, "more_accurate", "less_accurate"}
    assert named("purpose") == {None, "recall", "precision", "accuracy"}
    own = Choice("Which?", {"This": "Yes.", "That": "No."}, "This", language=language)
    assert [own.check(answer).mistake for answer in "ABC"] == [None, "That", None]


def test_a_predictions_mistake_is_the_way_that_was_chosen():
    check = Prediction(BLOCKS, BLOCKS.replace(fp=16), "recall").check
    assert [check(way).mistake for way in ("same", "Goes down", "?")] == [None, "down", None]


def test_a_tables_mistake():
    check = TableExercise(counts(9, 1, 89, 901), "A story.").check
    tables = (9, 1, 89, 901), (9, 89, 1, 901), (1, 9, 89, 901), (10, 1, 89, 901), (8, 1, 89, 901)
    names = [check(counts(*cells)).mistake for cells in tables]
    assert names == [None, "transposed", "misplaced", "total_in_cell", "other"]


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda y, p: p[y == 1].mean(), None),
        (lambda y, p: "high", None),
        (lambda y, p: y[p == 1].mean(), "precision"),
        (lambda y, p: p[y == 1].mean().round(2), "rounding"),
        (lambda y, p: 100 * p[y == 1].mean(), "percent"),
        (lambda y, p: (y & p).sum() / max(y.sum(), 1), "division_by_zero"),
        (lambda y, p: 0.5, "other"),
    ],
)
def test_a_functions_mistake(function, mistake):
    assert check_function(function, "recall").mistake == mistake


@both_languages
def test_every_mistake_of_a_problem_has_words_for_the_learner(language):
    wording, cells = Wording(language), Cells(56, 10, 6, 215)
    usual = {m.name for metric in METRICS.values() for m in mistakes(cells, metric, wording)}
    names = {*usual, *MISTAKE_BY_REPLY.values(), "more_accurate", "less_accurate"}
    assert mistake_labels(wording).keys() == names
