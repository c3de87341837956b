import pytest

from cmwidget import Prediction
from tests.learner import counts, drawn, find, press, state, words
from tests.showcase import BLOCKS
from tests.widgets.answering import everything_shown

MORE_ALARMS = BLOCKS.replace(fp=16)
WAYS = ("up", "down", "same")
HUGE = 10**12


@pytest.mark.parametrize(
    ("before", "after", "metric", "answer", "reason"),
    [
        (BLOCKS, MORE_ALARMS, "recall", "same", "FP is not in the formula"),
        (BLOCKS, MORE_ALARMS, "PPV", "down", "FP is in the denominator only"),
        (BLOCKS, MORE_ALARMS, "fpr", "up", "FP is in both"),
        (BLOCKS, MORE_ALARMS, "balanced_accuracy", "down", "FP is in the denominator only"),
        (BLOCKS, MORE_ALARMS, "mcc", "down", "FP counts against"),
        (BLOCKS, BLOCKS.replace(tn=1528), "f1", "same", "TN is not in the formula"),
        (BLOCKS, BLOCKS, "accuracy", "same", "stays at 94.4%"),
        (BLOCKS, counts(168, 30, 18, 645), "mcc", "same", "comes out the same"),
        # As floats, 0.1 + 0.2 is not 0.3 + 0.
        (counts(1, 9, 8, 2), counts(3, 7, 10, 0), "balanced_accuracy", "same", "the same"),
        # As floats, these are equal.
        (counts(HUGE - 1, 1, 0, 0), counts(HUGE, 1, 0, 0), "recall", "up", "too small to show"),
        (counts(HUGE, 1, 1, HUGE), counts(HUGE - 1, 1, 1, HUGE), "mcc", "down", "too small"),
    ],
)
def test_the_answer_is_exact_and_explained_by_cells(before, after, metric, answer, reason):
    prediction = Prediction(before, after, metric)
    assert prediction.answer == answer
    assert [way for way in WAYS if prediction.check(way).correct] == [answer]
    assert all(reason in prediction.check(way).message for way in WAYS)


def test_check_reads_loosely_and_changes_nothing():
    prediction = Prediction(BLOCKS, MORE_ALARMS, "precision")
    before = state(prediction)
    assert all(prediction.check(guess).correct for guess in (" Down ", "DOWN", "goes down"))
    for unreadable in "sideways", "", None:
        feedback = prediction.check(unreadable)
        assert not feedback.correct
        assert "%" not in feedback.message
    assert state(prediction) == before


@pytest.mark.parametrize(("guess", "verdict"), [("down", "✓ Right"), ("up", "✗"), ("same", "✗")])
def test_nothing_is_revealed_until_the_learner_commits(guess, verdict):
    prediction = Prediction(BLOCKS, MORE_ALARMS, "precision")
    assert "FP 6 → 16" in words(prediction)
    assert "%" not in " ".join([*drawn(prediction), words(prediction), repr(prediction)])
    press(prediction, guess)
    assert verdict in words(prediction)
    assert "from 90.3% to 77.8%" in words(prediction)
    assert {"90.3%", "56 / 62", "77.8%", "56 / 72"} <= set(drawn(prediction))


def test_the_first_guess_stands():
    prediction = Prediction(BLOCKS, MORE_ALARMS, "precision")
    press(prediction, "up")
    assert all(find(prediction, way).disabled for way in WAYS)
    find(prediction, "down").click()  # a click that was already on its way
    assert "✗" in words(prediction)


def test_language_convention_and_class_names():
    prediction = Prediction(
        BLOCKS, MORE_ALARMS, "recall", language="ko", convention="medical", negative_name="암 아님"
    )
    assert prediction.check(find(prediction, "same").description).correct
    press(prediction, "same")
    assert "민감도 값은 그대로 84.8%" in words(prediction)
    assert "암 아님" in drawn(prediction)


@pytest.mark.parametrize(
    ("before", "after", "error"),
    [
        (counts(0, 5, 0, 5), BLOCKS, "undefined before.*nothing was predicted positive"),
        (BLOCKS, counts(0, 5, 0, 5), "undefined after"),
        (BLOCKS, {"fp": 16}, "after must be a Counts"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(before, after, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Prediction(before, after, "precision")


def test_a_question_in_words_keeps_the_metric_back_until_the_learner_commits():
    prediction = Prediction(BLOCKS, MORE_ALARMS, "precision", question="Is an alarm worth more?")
    assert "Is an alarm worth more?" in words(prediction)
    assert "precision" not in everything_shown(prediction).lower()
    assert prediction.feedback is None
    press(prediction, "down")
    assert "Precision goes down" in words(prediction)
    assert prediction.feedback == prediction.check("down")


def test_without_tags_the_question_names_no_cell():
    prediction = Prediction(BLOCKS, MORE_ALARMS, "precision", tags=False)
    assert "FP" not in everything_shown(prediction)
    press(prediction, "down")
    assert "FP" in drawn(prediction)


def test_a_likelihood_ratio_can_go_to_infinity():
    prediction = Prediction(BLOCKS, BLOCKS.replace(fp=0), "LR+")
    press(prediction, "up")
    assert "✓ Right. LR+ goes up, from 31.3 to ∞." in words(prediction)
    assert "∞" in drawn(prediction)
