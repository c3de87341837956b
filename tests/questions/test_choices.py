"""Reading a choice as a learner writes it."""

import pytest

from cmwidget._questions.choices import find_options
from tests.questions.sentences import lines

METRICS = ["Precision", "Recall", "Accuracy"]
MODELS = ["Model A", "Model B"]


@pytest.mark.parametrize(
    "answer",
    lines("""
        B - recall ¦ B – Recall ¦ (B) Recall ¦ B.Recall ¦ B: recall ¦ B, recall ¦ B (recall) ¦ b)
        Recall (B) ¦ option B ¦ Answer: B ¦ The answer is (b). ¦ I think it's B ¦ B is correct
        sensitivity ¦ TPR ¦ true positive rate ¦ B. Sensitivity ¦ recall (sensitivity) ¦ \u200eB
        B because it is cheaper ¦ B, because a miss is worse ¦ Recall, since we must not miss one
        B번 ¦ B 번입니다 ¦ 정답은 B ¦ 답: B ¦ 재현율 ¦ B. 민감도 ¦ 재현율입니다.
        B, 놓치면 안 되기 때문입니다
    """),
)
def test_ways_to_choose_an_option(answer):
    assert find_options(answer, METRICS) == ["Recall"]


@pytest.mark.parametrize(
    "answer",
    lines("""
        A miss is worse ¦ A - recall ¦ (C) Recall ¦ A. Sensitivity ¦ B - F1 ¦ B. Precison ¦ D ¦ AB
        A or B ¦ B or A ¦ A, B ¦ B/C ¦ recall or precision ¦ not B ¦ B is wrong ¦ B? ¦ ~B ¦ Be
        B because it is cheaper, or else C ¦ B because precision matters ¦ B since then, maybe a
        because ¦ option ¦ balanced accuracy ¦ 균형 정확도 ¦ B가 아님 ¦ A 또는 B ¦ A번 재현율
        B 아님, 비싸기 때문 ¦ B 말고 다른 것, 비싸기 때문 ¦ A miss 때문 ¦ B는 비싸기 때문에 제외
    """),
)
def test_a_doubtful_choice_is_unreadable(answer):
    assert find_options(answer, METRICS) == []


def test_options_that_hold_a_letter():
    answers = "model b", "B. Model B", "Model B because it costs less", "A. Model B"
    assert [find_options(answer, MODELS) for answer in answers] == [["Model B"]] * 3 + [[]]


@pytest.mark.parametrize(
    "form",
    lines("""
        {0}, because {1} costs more ¦ {0} because it is cheaper than {1} ¦ {0} is cheaper than {1}
        Model {0} because Model {1} misses a lot ¦ {0}, {1}는 더 비싸기 때문입니다
    """),
)
def test_a_reason_that_compares_letters_counts_alike_for_each_letter(form):
    assert find_options(form.format("A", "B"), MODELS) == ["Model A"]
    assert find_options(form.format("B", "A"), MODELS) == ["Model B"]


def test_an_options_own_text_goes_before_another_name_for_it():
    assert find_options("sensitivity", ["Recall", "Sensitivity"]) == ["Sensitivity"]


def test_a_sign_or_a_point_belongs_to_its_number():
    answers = "A - 3", "A -3", "A .3", "B -3", "(-3)"
    assert [find_options(answer, ["3", "-3"]) for answer in answers] == [
        ["3"],
        [],
        [],
        ["-3"],
        ["-3"],
    ]
