import math
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget import Exercise, Feedback
from tests.learner import METRICS, counts, drawn, find, in_sight, press, state, type_in, words
from tests.showcase import BLOCKS


@pytest.fixture(scope="module")
def precision():
    return Exercise(BLOCKS, "precision")  # 56/62


def recall_of(hits, cases):
    return Exercise(counts(hits, cases - hits, 37, 501), "recall")


def test_counts_answer_and_repr(precision):
    assert (precision.counts, precision.answer) == (BLOCKS, 56 / 62)
    assert repr(precision) == "Exercise(Counts(tp=56, fn=10, fp=6, tn=215), 'precision')"
    assert isinstance(precision.check("1"), Feedback)


@pytest.mark.parametrize(
    "answer",
    [
        *("0.903", ".90", "90.3", "90.3 %", "90%", "90,3%", "56/62", "28/31"),
        *("90", "0,903", "90.32%", " 56 / 62 ", "56÷62", "５６／６２", "９０．３％", "90.3\xa0%"),
        *("9.03e-1", "+.903", "5,600/6,200", 0.903, np.float32(0.903), Fraction(28, 31)),
    ],
)
def test_right_answers(precision, answer):
    assert precision.check(answer).correct


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("84.8%", "recall: you divided by the actual positives"),
        ("56/66", "recall"),
        ("0.944", "accuracy"),
        ("87.5", "F1"),
        ("62/56", "upside down"),
        ("1.107", "upside down"),
        ("110.7%", "upside down"),
        ("56/287", "divided by all cases"),
        ("9.33", "denominator is too small"),
        ("6/62", "1 minus the answer"),
        ("0.9", "two significant digits"),
        ("0.903%", "% sign"),
        ("undefined", "It is defined"),
        *((wrong, "Not yet") for wrong in ("0.900", "90.4", "-0.903", "9/10", "0", "1e999")),
    ],
)
def test_wrong_answers_get_their_likely_cause(precision, answer, cause):
    feedback = precision.check(answer)
    assert not feedback.correct
    assert cause in feedback.message


@pytest.mark.parametrize(
    "answer",
    [
        *("", " ", "abc", "%", ".", "90..3", "90.3%%", "1/2/3", "5/0", "inf", "9⁰", None),
        *("56/(56+6)", "0.9+0.003", "9**9**9", "exit()", "1e99999999", "9" * 5000),
    ],
    ids=lambda answer: repr(answer)[:20],
)
def test_unreadable_text_is_never_evaluated(precision, answer):
    feedback = precision.check(answer)
    assert not feedback.correct
    assert "could not be read" in feedback.message


@given(st.text("0123456789.,/%e-+ ", max_size=8) | st.text(max_size=8))
def test_any_text_gets_a_reply(precision, text):
    assert precision.check(text).message


@pytest.mark.parametrize(
    ("hits", "cases", "right", "wrong"),
    [
        (1, 2, "0.5 50 .50 1/2 50%", "0.5% 5 1"),
        (0, 7, "0 0.0 0% 0/7", "1 0/0 undefined"),
        (7, 7, "1 100 100% 1.000 7/7", "1% 99.9"),
        (1, 100, "1% 0.01 1.0%", "1 1.0"),
        (99, 10_000, "0.99% 0.0099 1.0%", "0.99 1% 0.01"),
        (1, 16, "6.3% 6.25 0.063", "6.2% 6% 0.06"),
        (1, 10**6, "0.0001% 1e-6", "0 0.0% 0.00"),
    ],
)
def test_right_at_the_precision_typed(hits, cases, right, wrong):
    exercise = recall_of(hits, cases)
    answers = f"{right} {wrong}".split()
    assert [answer for answer in answers if exercise.check(answer).correct] == right.split()


@pytest.mark.parametrize(("hits", "cases"), [(2, 3), (56, 66), (3, 10), (1, 7), (6, 221)])
def test_a_float_pasted_from_python_is_right(hits, cases):
    exercise = recall_of(hits, cases)
    for pasted in exercise.answer, hits / cases * 100, 1 - (cases - hits) / cases:
        assert exercise.check(repr(pasted)).correct, pasted
    assert not exercise.check(exercise.answer + 1e-9).correct


@given(st.integers(2, 12))
def test_any_number_of_places_but_not_one_unit_off(precision, places):
    unit = Decimal(10) ** -places
    rounded = (Decimal(56) / 62).quantize(unit, ROUND_HALF_UP)
    marks = [precision.check(f"{rounded + step * unit}").correct for step in (-1, 0, 1)]
    assert marks == [False, True, False]


@pytest.mark.parametrize(
    ("cells", "metric", "answer", "cause"),
    [
        ((56, 10, 6, 215), "recall", "84%", "method is right, but the rounding is not"),
        ((56, 10, 6, 215), "recall", "0.84", "method is right"),
        ((56, 10, 6, 215), "fpr", "97.3%", "specificity: the denominator is right"),
        ((99, 9901, 5, 5), "recall", "0.99", "proportion. If you mean a percentage"),
        ((20, 10, 180, 1820), "f1", "38.3%", "plain average"),
        ((18, 6, 22, 154), "prevalence", "20%", "share predicted positive"),
        ((1, 5, 5, 1), "mcc", "-0.66", "method is right"),
    ],
)
def test_causes_for_other_metrics(cells, metric, answer, cause):
    feedback = Exercise(counts(*cells), metric).check(answer)
    assert not feedback.correct
    assert cause in feedback.message


def test_a_negative_mcc():
    exercise = Exercise(counts(1, 2, 2, 1), "MCC")
    marks = [exercise.check(a).correct for a in ("-0.33", "−.333", "-1/3", "0.33", "1/3")]
    assert marks == [True, True, True, False, False]


def test_undefined_is_right_when_it_is_true():
    exercise = Exercise(counts(0, 66, 0, 221), "ppv")
    assert math.isnan(exercise.answer)
    for answer in (
        "undefined",
        " Undefined ",
        "not defined",
        "NaN",
        "0/0",
        "정의되지 않음",
        math.nan,
    ):
        assert exercise.check(answer).correct, answer
    assert not any(exercise.check(answer).correct for answer in ("0", "0%", "100%", "0/66"))


def test_check_changes_nothing(precision):
    before = state(precision)
    precision.check("90.3%")
    assert state(precision) == before


def test_the_matrix_is_shown_and_the_answer_is_not(precision):
    assert {"56", "10", "6", "215"} <= set(drawn(precision))
    assert "True positive: 56" in words(precision)
    assert "%" not in " ".join([*drawn(precision), words(precision)])


def test_cause_then_hint_then_solution():
    exercise = Exercise(BLOCKS, "precision")
    press(exercise, "check")  # with nothing typed
    assert not in_sight(exercise, ["more"])
    type_in(exercise, "answer", "84.8%")
    assert "✗ That is recall" in words(exercise)
    assert "TP + FP" not in words(exercise)
    assert find(exercise, "more").description == "Hint"
    press(exercise, "more")
    assert "TP / (TP + FP)" in words(exercise)
    assert "90.3" not in " ".join([*drawn(exercise), words(exercise)])
    solution = find(exercise, "more")
    assert solution.description == "Show solution"
    for _ in range(2):  # a double click
        solution.click()
        assert "56 / 62 = 90.3%" in words(exercise)
        assert not in_sight(exercise, ["more"])


def test_a_right_answer_reveals_the_bar():
    exercise = Exercise(BLOCKS, "precision")
    type_in(exercise, "answer", "28/31")
    press(exercise, "check")
    assert "✓ Right" in words(exercise)
    assert "90.3%" in drawn(exercise)


def test_language_convention_and_class_names():
    exercise = Exercise(BLOCKS, "precision", convention="medical", positive_name="암")
    type_in(exercise, "answer", "84.8")
    assert "That is sensitivity" in words(exercise)
    exercise.language = "ko"
    assert "민감도입니다" in words(exercise)
    assert find(exercise, "check").description == "확인"
    assert "암" in drawn(exercise)


@pytest.mark.parametrize(
    ("arguments", "options", "error"),
    [
        (((56, 10, 6, 215), "recall"), {}, "must be a Counts"),
        ((BLOCKS, "auc"), {}, "Unknown metric"),
        ((BLOCKS, "recall"), {"highlight": "recall"}, "highlight"),
    ],
)
def test_refused_when_built(arguments, options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Exercise(*arguments, **options)


def test_random_matrices_never_change():
    # Recorded values: a teacher's answer key depends on them, on every machine and release.
    assert Exercise.random(7, "precision").counts == counts(58, 8, 19, 351)
    assert Exercise.random("학번-2024", "recall").counts == counts(88, 59, 15, 62)


def test_one_student_has_one_matrix_however_the_id_was_read():
    ids = [20241234, "20241234", " 20241234 ", np.int64(20241234), 20241234.0, "２０２４１２３４"]
    assert len({Exercise.random(seed, "PPV").counts for seed in ids}) == 1
    assert Exercise.random("AB12", "ppv").counts == Exercise.random("ab12", "precision").counts


@pytest.mark.parametrize("seed", [None, True, math.nan, " ", [1]])
def test_a_missing_seed_is_refused(seed):
    with pytest.raises((TypeError, ValueError), match="seed"):
        Exercise.random(seed, "recall")


@pytest.mark.parametrize("metric", METRICS)
def test_random_matrices_differ_and_no_usual_mistake_passes(metric):
    exercises = [Exercise.random(f"s{student}", metric) for student in range(5)]
    assert len({exercise.counts for exercise in exercises}) == len(exercises)
    for exercise in exercises:
        c, truth = exercise.counts, exercise.answer
        wrong = [getattr(c, other) for other in METRICS if other != metric]
        if metric in METRICS[:8]:
            wrong += [1 - truth, 1 / truth, truth / (1 - truth)]
        typed = [text for value in wrong for text in (f"{value:.2f}", f"{value:.0%}")]
        assert not any(exercise.check(text).correct for text in typed)
        assert exercise.check(truth).correct
