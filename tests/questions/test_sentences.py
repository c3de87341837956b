"""Answers with words around them, and answers to a question that gives rates."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.answers import read_cell
from cmwidget._questions.grading import grade, tells_counts
from cmwidget._text.settings import Wording
from tests.questions.sentences import BLOCKS, RIGHT, SCREENING, UNREADABLE, WHOLE_PEOPLE, WRONG
from tests.questions.test_grading import mark


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [(RIGHT, (True, True)), (WRONG, (False, True)), (UNREADABLE, (False, False))],
    ids=["right", "wrong", "unreadable"],
)
def test_a_number_among_words(answers, verdict):
    marks = [
        (text, mark(text, key, cells)) for (cells, key), texts in answers.items() for text in texts
    ]
    assert [text for text, each in marks if (each.correct, each.readable) != verdict] == []


@given(
    st.sampled_from(RIGHT[BLOCKS, "precision"]),
    st.sampled_from([" or ", ", ", " maybe ", "; ", " 또는 "]),
)
def test_no_right_answer_survives_a_second_one(right, joint):
    assert not mark(f"{right}{joint}71%")
    assert not mark(f"71%{joint}{right}")


@given(
    st.sampled_from(RIGHT[BLOCKS, "precision"]), st.sampled_from(["not {}", "below {}", "{} 미만"])
)
def test_no_right_answer_survives_a_word_that_changes_it(right, form):
    assert not mark(form.format(right)).readable


def test_a_false_step_is_named():
    feedback = mark("56+7=62, 56/62")
    assert (feedback.mistake, "steps" in feedback.message) == ("arithmetic", True)


def test_a_tables_cell_takes_words_too():
    texts = "81 women", "환자 81명", "about 81", "not 81", "81 or 82"
    assert list(map(read_cell, texts)) == [81, 81, 81, None, None]


def from_rates(answer, metric="precision", cells=SCREENING, language="en"):
    return grade(answer, Cells(*cells), METRICS[metric], Wording(language), True, True)


@pytest.mark.parametrize(
    ("answer", "mistake", "said"),
    [
        ("95%", "specificity", "That is specificity, one of the rates"),
        ("90%", "recall", "runs the other way"),
        ("1%", "prevalence", "That is prevalence, one of the rates"),
        ("5%", "fpr", "That is false positive rate, one of the rates"),
        ("94.95%", "accuracy", "That is accuracy"),
        ("50%", "other", "Picture 10,000 cases"),
    ],
)
def test_a_rate_that_the_question_gave_is_named_first(answer, mistake, said):
    feedback = from_rates(answer)
    assert (feedback.mistake, from_rates(answer, language="ko").mistake) == (mistake, mistake)
    assert said in feedback.message


def test_rounded_people_must_agree_to_two_digits():
    assert {answer: from_rates(answer).correct for answer in WHOLE_PEOPLE} == WHOLE_PEOPLE


def test_a_fraction_is_exact_where_there_are_counts():
    assert not mark("9/59", cells=SCREENING)


def test_a_wrong_method_is_not_excused_as_rounded_people():
    # The NPV is 7200/7400, or 97.3%. The specificity, 7200/7440, is 97% too.
    cells = 2360, 200, 240, 7200
    assert from_rates("72/74", "npv", cells)
    assert from_rates("720/744", "npv", cells).mistake == "specificity"


def test_a_story_tells_counts_when_it_gives_a_cell_of_each_class():
    cells = Cells(*SCREENING)
    assert tells_counts("Of 100 who are ill it finds 90, and it clears 9,405 of 9,900.", cells)
    assert not tells_counts("Of 10,000, 1% are ill. It finds 90%, and clears 95%.", cells)
    assert not tells_counts("It finds 90 of 100, and clears 95% of the rest.", cells)
