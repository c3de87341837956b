import pytest

from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.predictions import judge, movement
from cmwidget._text.settings import Wording

BEFORE = Cells(tp=90, fn=10, fp=9, tn=91)


@pytest.mark.parametrize(
    ("metric", "change", "way", "reason"),
    [
        ("lr_positive", {"fp": 0}, "up", "from 10.0 to ∞"),
        ("lr_positive", {"tn": 191}, "up", "TN affects only the denominator, 1 − specificity."),
        ("lr_negative", {"tp": 190}, "down", "TP affects only the numerator, 1 − recall."),
        ("lr_positive", {"tp": 180, "fn": 20}, "same", "the result comes out the same"),
        ("precision", {"fp": 30}, "down", "It was 90 / 99, and is now 90 / 120."),
        ("kappa", {"fn": 30}, "down", "FN counts against the model."),
        ("error_rate", {"tn": 191}, "down", "TN is in the denominator only."),
    ],
)
def test_the_way_and_its_reason(metric, change, way, reason):
    feedback = judge(way, BEFORE, BEFORE._replace(**change), METRICS[metric], Wording())
    assert feedback.correct
    assert reason in feedback.message


def test_infinite_before_and_after_is_the_same():
    assert movement(Cells(5, 1, 0, 9), Cells(6, 0, 0, 9), METRICS["lr_positive"]) == "same"


@pytest.mark.parametrize(
    ("guess", "correct", "readable"),
    [
        *((guess, True, True) for guess in (" UP ", "Goes up.", "올라간다")),
        ("down", False, True),
        *((guess, False, False) for guess in ("", "sideways")),
    ],
)
def test_a_guess_is_read_in_either_language(guess, correct, readable):
    feedback = judge(guess, BEFORE, BEFORE._replace(fn=0), METRICS["recall"], Wording())
    assert (feedback.correct, feedback.readable) == (correct, readable)
