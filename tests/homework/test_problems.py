import itertools
import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget import Choice, Counts, Exercise, Homework, Problem
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.problems import as_problems, pose
from cmwidget._text.settings import Wording
from tests.homework.classes import AWKWARD, KINDS, homework

CLASS = 200
FORMULAS = {
    "precision": lambda tp, fn, fp, tn: Fraction(tp, tp + fp),
    "recall": lambda tp, fn, fp, tn: Fraction(tp, tp + fn),
    "fnr": lambda tp, fn, fp, tn: Fraction(fn, tp + fn),
    "npv": lambda tp, fn, fp, tn: Fraction(tn, tn + fn),
    "specificity": lambda tp, fn, fp, tn: Fraction(tn, tn + fp),
    "accuracy": lambda tp, fn, fp, tn: Fraction(tp + tn, tp + fn + fp + tn),
}


both_topics = pytest.mark.parametrize("topic", [None, "medicine"])
THREE_RATES = "{prevalence} are ill. It finds {sensitivity}, and clears {specificity}."


def questions(size, problem, topic=None, **wording):
    problems = as_problems(problem)
    return [pose(problems, f"phrase {n}", Wording(**wording), topic)[0] for n in range(size)]


def numbers(text):
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", text)]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", KINDS)
@both_topics
def test_a_class_gets_at_least_five_stories_all_marked_as_invented(topic, kind, language):
    texts = [question.text for question in questions(80, kind, topic, language=language)]
    assert len({re.sub(r"[\d,]", "", text)[:45] for text in texts}) >= 5
    mark = {"en": "(Invented example.)", "ko": "(가상의 사례)"}[language]
    assert all(text.startswith(mark) and "{" not in text for text in texts)


@pytest.mark.parametrize("kind", ["words", "rates"])
def test_the_usual_mistakes_land_away_from_the_answer(kind):
    asked = questions(CLASS, kind)
    assert len({question.cells for question in asked}) > 0.95 * CLASS
    for question in asked:
        values = {key: formula(*question.cells) for key, formula in FORMULAS.items()}
        truth = values.pop(question.metric.key)
        assert question.truth == truth
        assert all(abs(value - truth) > 0.02 for value in [*values.values(), 1 - truth])


@both_topics
def test_words_have_rare_positives_no_tags_and_no_metrics_name(topic):
    for question in questions(CLASS, "words", topic):
        assert question.cells.tp + question.cells.fn <= 0.04 * sum(question.cells)
        assert numbers(question.text) == [sum(question.cells)]
        assert not question.tags
        assert not re.search("precision|recall|sensitivity| rate", question.text, re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "ko"])
@both_topics
def test_the_printed_rates_give_the_answer_by_bayes_rule(topic, language):
    for question in questions(CLASS, "rates", topic, language=language):
        ill, finds, clears = (Fraction(number, 100) for number in numbers(question.text))
        if question.metric.key == "precision":
            true, false = ill * finds, (1 - ill) * (1 - clears)
        else:
            true, false = (1 - ill) * clears, ill * (1 - finds)
        assert question.truth == true / (true + false)
        assert question.matrices == {}


@pytest.mark.parametrize("language", ["en", "ko"])
@both_topics
def test_the_cheaper_model_is_right_and_accuracy_misleads_about_half_the_time(topic, language):
    misled = 0
    for question in questions(CLASS, "cost", topic, language=language):
        miss, alarm, total = numbers(question.text)
        models = question.matrices
        cost = {name: miss * cells.fn + alarm * cells.fp for name, cells in models.items()}
        assert question.right == min(cost, key=cost.get)
        assert min(cost.values()) < 0.9 * max(cost.values())
        assert {(cells.tp + cells.fn, sum(cells)) for cells in models.values()} == {
            (models[question.right].tp + models[question.right].fn, total)
        }
        assert all(cost[name] in numbers(reply) for name, reply in question.replies.items())
        misled += question.right != min(models, key=lambda name: models[name].fn + models[name].fp)
    assert 0.4 < misled / CLASS < 0.6


@pytest.mark.parametrize(("kind", "letters"), [("cost", "AB"), ("purpose", "ABC")])
def test_no_letter_is_usually_right(kind, letters):
    right = Counter(question.letter for question in questions(CLASS, kind))
    assert all(abs(right[letter] / CLASS - 1 / len(letters)) < 0.1 for letter in letters)


@both_topics
def test_no_metric_is_right_for_more_than_half_of_the_purposes(topic):
    right = {question.text: question.right for question in questions(CLASS, "purpose", topic)}
    assert max(Counter(right.values()).values()) <= len(right) / 2


@pytest.mark.parametrize("kind", ["words", "rates", "cost"])
def test_clinical_classes_read_well_under_the_heading_condition(kind):
    for question in questions(30, kind, "medicine", language="ko", convention="medical"):
        names = question.wording.positive_name, question.wording.negative_name
        assert names == ("질환 있음", "질환 없음")
        assert "표에서" not in question.text


@given(st.none() | st.integers(10, 99_990), st.sampled_from(list(METRICS)))
def test_the_rates_in_a_story_are_exactly_those_of_its_matrix(in_100_000, metric):
    prevalence = in_100_000 and in_100_000 / 100_000
    (question,) = questions(1, Problem(metric, story=THREE_RATES, prevalence=prevalence))
    tp, fn, fp, tn = question.cells
    printed = [Fraction(rate) / 100 for rate in re.findall(r"([\d.]+)%", question.text)]
    ill = Fraction(tp + fn, tp + fn + fp + tn)
    assert printed == [ill, Fraction(tp, tp + fn), Fraction(tn, tn + fp)]
    assert in_100_000 in (None, 100_000 * ill)


@pytest.mark.parametrize("metric", FORMULAS)
def test_the_usual_mistakes_land_away_from_the_answer_to_a_story(metric):
    for question in questions(40, Problem(metric, story=THREE_RATES, matrix=False)):
        values = {key: formula(*question.cells) for key, formula in FORMULAS.items()}
        truth = values.pop(metric)
        assert all(abs(value - truth) > 0.02 for value in values.values())
        assert question.matrices == {}


def test_no_blind_guess_at_a_storys_npv_is_right_for_many():
    asked = questions(CLASS, Problem("npv", story=THREE_RATES))
    assert max(Counter(round(100 * each.truth) for each in asked).values()) < 0.12 * CLASS


def test_a_story_of_counts_changes_no_draw_and_only_its_own_braces_are_filled():
    story = "{{{tp}}} <b>{fn}</b> {fp} {tn} {positives} {negatives} {total}"
    (told,) = questions(1, Problem("npv", story=story, question="{tp}?", prevalence=0.02))
    tp, fn, fp, tn = told.cells
    assert told.cells == questions(1, Problem("npv", prevalence=0.02))[0].cells
    totals = f"{tp + fn:,} {fp + tn:,} {tp + fn + fp + tn:,}"
    assert told.text == f"{{{tp}}} <b>{fn}</b> {fp:,} {tn:,} {totals} {{tp}}?"


def test_a_story_with_no_question_is_followed_by_the_stock_one():
    assert questions(1, Problem("npv", story="A test."))[0].text == "A test. Work it out: NPV = ?"


def test_a_choice_is_the_same_for_everyone_in_the_language_of_the_homework():
    counts, options = Counts(tp=1, fn=2, fp=3, tn=4), {"Z": "No.", "Y": "Yes.", "X": "No."}
    choice = Choice("Which?", options, "Y", counts=counts, positive_name="Ill")
    for question in questions(3, choice, language="ko"):
        assert (question.kind, question.letter, question.replies) == ("choice", "B", options)
        assert question.matrices == {"": (1, 2, 3, 4)}
        assert question.wording == Wording("ko", positive_name="Ill")


def test_a_metrics_name_gives_the_released_matrix_and_a_repeat_another():
    first, other, second = homework(1, ["PPV", "cost", "precision"]).exercises("id0000")
    assert first.counts == Exercise.random("swordfish id0000", "precision").counts
    assert second.counts != first.counts
    assert other.question == homework(1, ["cost"]).exercises("id0000")[0].question


@given(st.integers(1, 9999), st.sampled_from(list(METRICS)))
def test_a_prevalence_is_met_exactly_and_no_cell_is_empty(in_ten_thousand, metric):
    (question,) = questions(1, Problem(metric, prevalence=in_ten_thousand / 10_000))
    tp, fn, fp, tn = question.cells
    assert Fraction(tp + fn, tp + fn + fp + tn) == Fraction(in_ten_thousand, 10_000)
    assert min(question.cells) > 0


def test_the_widgets_carry_every_setting():
    widgets = homework(2, language="ko", convention="medical").exercises(" ID0001 ")
    assert [type(each) for each in widgets] == [Exercise] * 3 + [Choice] * 2 + [Exercise] * 3
    assert {(each.language, each.convention) for each in widgets} == {("ko", "medical")}
    _, words, rates, _, _, own, *_ = widgets
    assert (words.tags, words.matrix, rates.matrix) == (False, True, False)
    assert (own.question, own.tags, own.positive_name) == (AWKWARD, False, "<Ill $x$>")
    assert "swordfish" not in repr(homework(2))


def test_the_language_and_the_convention_change_no_answer():
    usual, other = (
        [getattr(each, "cells", None) or each.letter for _, row in w._assign() for each in row]
        for w in (homework(10), homework(10, language="ko", convention="sklearn"))
    )
    assert usual == other


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"students": itertools.count()}, "more than 5,000"),
        ({"students": ["7", 7.0]}, "'7' and '7.0' could not be told apart"),
        ({"students": ["a", " A"]}, "told apart"),
        ({"problems": itertools.repeat("cost")}, "from 1 to 12"),
        ({"problems": []}, "from 1 to 12"),
        ({"problems": {"cost", "rates"}}, "must be a list"),
        ({"problems": ["costs"]}, "stock kinds are words, rates, cost, purpose"),
        ({"problems": [3]}, "a name, a Problem"),
        ({"phrase": " "}, "phrase is blank"),
    ],
)
def test_homework_refuses(options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Homework(**{"students": ["s1"], "phrase": "phrase", "problems": ["cost"]} | options)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"metric": "auc"}, "Unknown metric"),
        ({"prevalence": 2}, "For 2%, write 0.02"),
        ({"prevalence": 0}, "needs both classes"),
        ({"prevalence": 1}, "needs both classes"),
        ({"question": ""}, "blank"),
        ({"tags": "no"}, "True or False"),
        ({"story": "{recall}"}, "holds {recall}, which names no number. The names are tp, "),
        ({"story": "{tp.real}"}, "names no number"),
        ({"story": "{tp:>9}"}, "names no number"),
        ({"story": "{}"}, "names no number"),
        ({"story": "a } b"}, "For a brace itself, write {{ or }}"),
        ({"story": "{sensitivity}% of them"}, "its own % sign"),
        ({"story": "{tp}" * 400}, "Shorten"),
        ({"story": "a" * 1500, "question": "b" * 600}, "Shorten"),
        ({"matrix": False}, "needs a story"),
        ({"matrix": False, "story": "{sensitivity} {specificity} {total}"}, "needs a story"),
        ({"matrix": False, "story": "{positives} {negatives} {tp} {fn}"}, "needs a story"),
        ({"story": THREE_RATES, "prevalence": 1 / 3}, "cannot print exactly"),
    ],
)
def test_a_problem_refuses(options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Problem(**{"metric": "npv"} | options)
