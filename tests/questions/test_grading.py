import math
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.grading import grade
from cmwidget._questions.mistakes import mistakes
from cmwidget._text.settings import Wording

BLOCKS = 56, 10, 6, 215  # recall 56/66 and precision 56/62
EPI_R = 670, 74, 202, 640  # epiR prints LR+ 3.75 and LR− 0.13
LIVER = 231, 27, 32, 54  # caret prints kappa 0.5336


def mark(answer, metric="precision", cells=BLOCKS, in_words=False, **wording):
    return grade(answer, Cells(*cells), METRICS[metric], Wording(**wording), in_words)


def mark_share(answer, hits, cases):
    return mark(answer, "recall", (hits, cases - hits, 37, 501))


@pytest.mark.parametrize(
    "answer",
    [
        *("0.903", ".90", "90.3", "90.3 %", "90%", "90,3%", "56/62", "28/31"),
        *("90", "0,903", "90.32%", " 56 / 62 ", "56÷62", "５６／６２", "９０．３％", "90.3\xa0%"),
        *("9.03e-1", "+.903", "5,600/6,200", 0.903, np.float32(0.903), Fraction(28, 31)),
        *("56/(56+6)", "56 / ( 56 + 6 )", "(62-6)/62", "(50+6)/(50+6+6)", "（５６）／（５６＋６）"),
        *("56 of 62", "56 Out Of 62", "28 in 31", "28 in every 31", "56 over 62"),
        *("62명 중 56명", "62건 중에서 56건", "62분의 56", "62개 가운데 56개"),
        *("90 percent", "90.3 per cent", "90퍼센트", "90 프로", "약 90%입니다."),
        *("≈0.90", "~ 90%", "about 0.903", "approx. 90%", "= 0.903", "≒0.903"),
        *("56/62=0.90", "56/(56+6) = 56/62 ≈ 90.3%", "0.903 = 90.3%", "56/62 = about 90%"),
        *("0.903.", "90%.", "56/62.", "0.903。", "0.9032...", "0.903225…", "90.32…%"),
        *(Decimal("0.90"), np.float32(56 / 62), np.float64(56 / 62), np.int64(90)),
    ],
)
def test_right_answers(answer):
    feedback = mark(answer)
    assert (feedback.correct, feedback.readable, feedback.message) == (True, True, "Right.")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("84.8%", "recall: you divided by the actual positives"),
        ("56/(56+10)", "recall"),
        ("56/66 = 0.85", "recall"),
        ("0.944", "accuracy"),
        ("87.5", "F1"),
        ("31.3", "LR+"),
        *((answer, "upside down") for answer in ("62/56", "1.107", "110.7%", "56분의 62")),
        ("56/287", "divided by all cases"),
        ("9.33", "denominator is too small"),
        ("6/62", "1 minus the answer"),
        *((answer, "two significant digits") for answer in ("0.9", "56/62=0.9", Decimal("0.9"))),
        ("0.903%", "% sign"),
        *((answer, "It is defined") for answer in ("undefined", "0/0")),
        *((answer, "It is finite") for answer in ("inf", "5/0")),
        *((answer, "but the rounding is not") for answer in ("90.0", "0.900", "90.30%", "0.90322")),
        *((answer, "very close") for answer in ("90.4", "0.9035")),
        *((answer, "sides are not equal") for answer in ("56/62=0.85", "56/66 = 0.903")),
        *((answer, "Check which cells") for answer in ("-0.903", "9/10", "0", "1e999", "2800/31")),
    ],
)
def test_wrong_answers_get_their_likely_cause(answer, cause):
    feedback = mark(answer)
    assert (feedback.correct, feedback.readable) == (False, True)
    assert cause in feedback.message


@pytest.mark.parametrize(
    "answer",
    [
        *("", " ", "abc", "%", ".", "=", "90..3", "90.3%%", "9⁰", None, True, -math.inf),
        *("56/(56+6", "56/()", "56/(56+)", "-5/0", "5/62=?", "0.9/", "(1-2)/0", "(1/0)/0.5"),
        *("9**9**9", "3^2/10", "exit()", "1e99999999", "9" * 5000),
    ],
    ids=lambda answer: repr(answer)[:20],
)
def test_unreadable_text_is_never_evaluated(answer):
    feedback = mark(answer)
    assert (feedback.correct, feedback.readable) == (False, False)
    assert "could not be read" in feedback.message


@given(
    st.text("0123456789.,/%e-+ ()=…∞", max_size=10) | st.text(max_size=8) | st.floats(),
    st.sampled_from(list(METRICS)),
    st.tuples(*[st.integers(0, 3)] * 4),
)
def test_any_answer_gets_a_reply(answer, metric, cells):
    feedback = mark(answer, metric, cells)
    assert feedback.message
    assert feedback.readable or not feedback.correct


@pytest.mark.parametrize(
    ("hits", "cases", "right", "wrong"),
    [
        (1, 2, "0.5 50 .50 1/2 50%", "0.5% 5 1"),
        (0, 7, "0 0.0 0% 0/7", "1 0/0 undefined"),
        (7, 7, "1 100 100% 1.000 7/7", "1% 99.9"),
        (24, 25, "96 0.96", "100 100% 1"),
        (1, 100, "1% 0.01 1.0%", "1 1.0"),
        (99, 10_000, "0.99% 0.0099 1.0%", "0.99 1% 0.01"),
        (1, 16, "6.3% 6.2% 6.25 0.063 0.062", "6.1% 6.4% 6% 0.06"),
        (5, 8, "0.62 0.63 62% 63%", "0.61 0.64 0.620 0.6"),
        (33, 80, "0.412 0.413 0.41", "0.411 0.42"),
        (56, 66, "0.85 0.8484... 0.84…", "0.850 0.8484 0.83…"),
        (1, 10**6, "0.0001% 1e-6", "0 0.0% 0.00"),
    ],
)
def test_right_at_the_precision_typed(hits, cases, right, wrong):
    answers = f"{right} {wrong}".split()
    assert [a for a in answers if mark_share(a, hits, cases).correct] == right.split()


def test_one_in_ten():
    assert mark("1 in 10", cells=(20, 10, 180, 1820)).correct


@given(st.integers(1, 400), st.integers(0, 400), st.integers(2, 12))
def test_any_number_of_places_but_not_one_unit_off(hits, misses, digits):
    share = Decimal(hits) / (hits + misses)
    unit = Decimal(10) ** (share.adjusted() + 1 - digits)
    low, high = (share.quantize(unit, way) for way in (ROUND_HALF_DOWN, ROUND_HALF_UP))
    typed = [f"{number.scaleb(2):f}%" for number in (low - unit, low, high, high + unit)]
    marks = [mark_share(text, hits, hits + misses).correct for text in typed]
    assert marks == [False, True, True, False]


@given(st.tuples(*[st.integers(1, 3000)] * 4), st.sampled_from(list(METRICS)), st.integers(2, 17))
def test_what_python_prints_is_right(cells, metric, digits):
    value = METRICS[metric].value(Cells(*cells))
    for answer in value, repr(value), f"{value:#.{digits}g}", float(f"{value:.{digits}g}"):
        assert mark(answer, metric, cells).correct, answer


def test_float_noise_is_forgiven_and_no_more():
    assert mark(1 - 6 / 62).correct
    assert mark(56 / 62 * 100).correct
    assert mark(0.9 / (1 - 0.9999), "lr_positive", (9, 1, 1, 9999)).correct
    assert not mark(56 / 62 + 1e-9).correct


def test_a_float_has_no_trailing_zeros():
    assert mark(round(56 / 62, 2)).correct
    assert mark(round(100 * 56 / 62, 0)).correct
    assert mark_share(round(503 / 10_000, 3), 503, 10_000).correct
    assert "two significant digits" in mark_share(0.9, 93, 100).message


@pytest.mark.parametrize(
    ("cells", "metric", "right", "wrong"),
    [
        (EPI_R, "lr_positive", "3.75 3.8 3.75배 3,75", "3.75% 375 4"),
        (EPI_R, "lr_positive", "0.9/0.24 90/24 90%/24% .9/(1-.76) 0.9/(100%-76%)", "0.9/0.25"),
        (
            EPI_R,
            "lr_positive",
            "(670/744)/(202/842) (670/(670+74))/(1-640/842)",
            "(670/744)/(203/842)",
        ),
        (EPI_R, "lr_negative", "0.13 .131 0.1/0.76 (1-0.9)/0.76 10/76", "13 0.1 0.76/0.1 10/0.76"),
        ((9, 1, 0, 9), "lr_positive", "0.9/0 0.9/(1-1)", "0/0.9 0.0/0.0"),
        ((81, 19, 1, 99), "lr_positive", "81 81.0 81/1", "81% 0.81 80"),
        ((627, 373, 1, 1999), "lr_positive", "1254 1,254 1,250 1300 1.3e3", "1200 1000 1300.0"),
        ((96, 4, 1, 99), "lr_positive", "96", "100"),
        ((5, 1, 0, 9), "lr_positive", "∞ inf Infinite infinity 무한대 5/0", "undefined 0/0 0 1e99"),
        ((5, 1, 9, 0), "lr_negative", "∞ 무한대입니다.", "nan 100%"),
        ((0, 5, 0, 9), "lr_positive", "undefined 0/0", "∞ 0 1"),
        ((0, 5, 1, 9), "lr_positive", "0 0/1", "∞ undefined"),
        (LIVER, "kappa", "0.5336 0.53 53% 53", "0.5 -0.53"),
        (LIVER, "error_rate", "17.2% 17 59/344 (27+32)/344", "82.8"),
        ((1, 2, 2, 1), "mcc", "-0.33 −.333 –0.33 —1/3 -(4-1)/9 (1-4)/9 -33", "0.33 1/3"),
    ],
)
def test_each_scale_is_read_in_its_own_way(cells, metric, right, wrong):
    marks = {answer: mark(answer, metric, cells) for answer in f"{right} {wrong}".split()}
    assert [answer for answer, feedback in marks.items() if feedback.correct] == right.split()
    assert all(feedback.readable for feedback in marks.values())


@pytest.mark.parametrize(
    ("cells", "metric", "answer", "cause"),
    [
        (BLOCKS, "recall", "84%", "method is right, but the rounding is not"),
        (BLOCKS, "recall", "0.850", "a zero at the end"),
        (BLOCKS, "fpr", "6/62", "divided by the predicted positives"),
        (BLOCKS, "fnr", "4.4%", "divided by the predicted negatives"),
        (EPI_R, "lr_positive", "0.24/0.9", "upside down"),
        (BLOCKS, "fpr", "97.3%", "specificity: the denominator is right"),
        ((99, 9901, 5, 5), "recall", "0.99", "proportion. If you mean a percentage"),
        ((20, 10, 180, 1820), "f1", "38.3%", "plain average"),
        ((18, 6, 22, 154), "prevalence", "20%", "share predicted positive"),
        ((1, 5, 5, 1), "mcc", "-0.66", "method is right"),
        (LIVER, "error_rate", 285 / 344, "accuracy: the denominator is right"),
        (LIVER, "kappa", (258 * 263 + 86 * 81) / 344**2, "expected by chance"),
        (LIVER, "kappa", 285 / 344 - (258 * 263 + 86 * 81) / 344**2, "Now divide it"),
        (LIVER, "kappa", (285 / 344 - 0.5) / 0.5, "one half"),
        (LIVER, "kappa", "82.8%", "accuracy"),
        (EPI_R, "lr_positive", "0.13", "LR−"),
        (EPI_R, "lr_positive", "90.1", "recall"),
        (EPI_R, "lr_positive", "3.75%", "a ratio, not a percentage"),
        (EPI_R, "lr_negative", "13", "a ratio, not a percentage"),
        (EPI_R, "lr_positive", (202 / 842) / (670 / 744), "upside down"),
        (EPI_R, "lr_positive", "670/202", "one count by another"),
        (EPI_R, "lr_positive", (670 / 744) / (640 / 842), "The numerator is right"),
        (EPI_R, "lr_positive", (74 / 744) / (202 / 842), "The denominator is right"),
        (EPI_R, "lr_negative", (74 / 744) / (202 / 842), "The numerator is right"),
        (EPI_R, "lr_positive", 670 * 640 / (74 * 202), "odds ratio"),
        ((5, 1, 0, 9), "lr_positive", "undefined", "the numerator is not"),
        ((5, 1, 0, 9), "lr_positive", "5", "Look at the denominator"),
        ((0, 5, 0, 9), "lr_positive", math.inf, "look at the numerator too"),
    ],
)
def test_causes_for_each_metric(cells, metric, answer, cause):
    feedback = mark(answer, metric, cells)
    assert not feedback.correct
    assert cause in feedback.message


def test_undefined_is_right_when_it_is_true():
    right = "undefined", " Undefined. ", "not defined", "NaN", "0/(0+0)", "0/0 = undefined"
    for answer in *right, "정의되지 않음", "정의되지 않습니다.", math.nan:
        assert mark(answer, cells=(0, 66, 0, 221)).correct, answer
    for answer in "0", "0%", "100%", "0/66", "0/0 = 0":
        assert not mark(answer, cells=(0, 66, 0, 221)).correct, answer


def test_in_words_another_metric_is_told_its_question():
    assert mark("56/66", in_words=True).message == (
        "That is recall, which answers another question: "
        "“Of the actual positives, what share is found?”"
    )


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("convention", ["textbook", "medical"])
def test_in_words_no_reply_names_the_metric(language, convention):
    wording = Wording(language, convention)
    for key, metric in METRICS.items():
        name = wording.say(f"{key}.name").lower().removesuffix(" score")
        replies = mistakes(Cells(*EPI_R), metric, wording, in_words=True)
        assert len(replies) >= len(METRICS) - 1
        assert [reply for reply in replies if name in reply.message.lower()] == []
