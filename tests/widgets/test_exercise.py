import asyncio
import math
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from matplotlib.colors import to_hex
from traitlets import TraitError

from cmwidget import Exercise, Feedback
from cmwidget._text.colours import CELL
from cmwidget._widgets.questions import typed_question
from tests.learner import box, counts, drawn, find, in_sight, markup, press, state, type_in, words
from tests.showcase import BLOCKS
from tests.widgets.answering import answer, everything_shown

HELP = "hint", "solution"
ASKED = "How often is a kept block <b>really</b> content?"


def observed(exercise):
    heard = []
    exercise.observe(lambda change: heard.append(change.new), "feedback")
    return heard


def press_enter(exercise):
    box(exercise, "answer")._handle_custom_msg({"event": "submit"}, [])


def in_a_thread(function, *arguments):
    """Away from the event loop that Playwright may be holding in this one."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(function, *arguments).result()


def test_counts_answer_and_repr():
    exercise = Exercise(BLOCKS, "precision")
    assert (exercise.counts, exercise.answer) == (BLOCKS, 56 / 62)
    assert repr(exercise) == "Exercise(Counts(tp=56, fn=10, fp=6, tn=215), 'precision')"
    assert math.isnan(Exercise(counts(0, 66, 0, 221), "ppv").answer)
    assert Exercise(counts(5, 1, 0, 9), "LR+").answer == math.inf


def test_check_changes_nothing():
    exercise = Exercise(BLOCKS, "precision")
    before = state(exercise)
    assert exercise.check("90.3%") == Feedback(True, "Right.")
    assert (state(exercise), exercise.feedback) == (before, None)


def test_the_matrix_is_shown_and_the_answer_is_not():
    exercise = Exercise(BLOCKS, "precision")
    assert {"56", "10", "6", "215", "TP"} <= set(drawn(exercise))
    assert "True positive: 56" in words(exercise)
    assert "%" not in everything_shown(exercise)


def test_cause_then_hint_then_solution():
    exercise = Exercise(BLOCKS, "precision")
    assert not in_sight(exercise, HELP)
    answer(exercise, "84.8%")
    assert "✗ That is recall" in words(exercise)
    assert "TP + FP" not in words(exercise)
    assert in_sight(exercise, HELP) == ["hint"]
    for _ in range(2):  # a double click
        press(exercise, "hint")
        assert "TP / (TP + FP)" in words(exercise)
        assert "90.3" not in everything_shown(exercise)
    hint = find(exercise, "hint")
    press(exercise, "solution")
    hint.click()  # a click that was already on its way
    assert "56 / 62 = 90.3%" in words(exercise)
    assert not in_sight(exercise, HELP)


@pytest.mark.parametrize(
    ("cells", "metric", "typed", "shown"),
    [
        ((56, 10, 6, 215), "precision", "28/31", "90.3%"),
        ((670, 74, 202, 640), "LR+", "3.75", "3.75"),
        ((5, 1, 0, 9), "LR+", "infinite", "∞"),
        ((231, 27, 32, 54), "kappa", "0.53", "0.534"),
    ],
)
def test_a_right_answer_reveals_the_bar(cells, metric, typed, shown):
    exercise = Exercise(counts(*cells), metric)
    assert ("%" in box(exercise, "answer").placeholder) == ("%" in shown)
    answer(exercise, typed)
    assert "✓ Right" in words(exercise)
    assert shown in drawn(exercise)


def test_leaving_the_box_marks_nothing_and_enter_does():
    exercise = Exercise(BLOCKS, "precision")
    type_in(exercise, "answer", "0.")
    assert (exercise.feedback, "✗" in words(exercise)) == (None, False)
    in_a_thread(press_enter, exercise)
    assert "✗" in words(exercise)


def test_enter_waits_for_the_text_that_follows_it(monkeypatch):
    monkeypatch.setattr(typed_question, "PATIENCE", 0.01)
    exercise = Exercise(BLOCKS, "precision")
    heard = observed(exercise)

    async def learner():
        type_in(exercise, "answer", "0.")  # left half typed
        press_enter(exercise)  # the front end sends these two in this order
        type_in(exercise, "answer", "0.903")
        assert heard == [Feedback(True, "Right.")]
        type_in(exercise, "answer", "0.85")
        await asyncio.sleep(0.03)
        assert len(heard) == 1
        press_enter(exercise)  # the text is unchanged, so none follows
        await asyncio.sleep(0.03)
        assert [feedback.correct for feedback in heard] == [True, False]

    in_a_thread(asyncio.run, learner())


def test_every_check_gets_a_reaction():
    exercise = Exercise(BLOCKS, "precision")
    heard, seen = observed(exercise), {markup(exercise)}
    for text, reply in [
        *[("", "Type an answer first.")] * 2,
        ("0.5", "Not yet"),
        *[("0.5", "Same answer as before.")] * 2,
        (" ", "Type an answer first."),
    ]:
        answer(exercise, text)
        assert reply in words(exercise)
        assert markup(exercise) not in seen
        seen.add(markup(exercise))
    assert len(heard) == 1


def test_feedback_is_a_read_only_trait_that_reports_each_new_answer():
    exercise = Exercise(BLOCKS, "precision")
    heard, typed = observed(exercise), ["what", "0.5", "0.6", "90%"]
    for text in typed:
        answer(exercise, text)
    exercise.language = "ko"
    exercise.language = "en"
    assert heard == [exercise.check(text) for text in typed]
    assert heard[1] == heard[2]
    assert exercise.feedback.correct
    with pytest.raises(TraitError, match="read-only"):
        exercise.feedback = None


def test_an_observer_that_raises_does_not_cost_the_learner_the_reply():
    exercise = Exercise(BLOCKS, "precision")
    exercise.observe(lambda change: 1 / 0, "feedback")
    type_in(exercise, "answer", "90%")
    press(exercise, "check")  # ipywidgets logs a callback's error
    assert "✓ Right" in words(exercise)


@pytest.mark.parametrize(("language", "name"), [("en", "precision"), ("ko", "정밀도")])
@pytest.mark.parametrize("way_out", ["hint", "right"])
def test_a_question_in_words_keeps_the_metric_back(language, name, way_out):
    exercise = Exercise(BLOCKS, "precision", question=ASKED, language=language)
    answer(exercise, "56/66")
    assert ASKED in words(exercise)
    assert "?”" in words(exercise)  # the question that was answered instead
    assert not re.search(f"{name}|precision", everything_shown(exercise).lower())
    press(exercise, "hint") if way_out == "hint" else answer(exercise, "56/62")
    assert name in words(exercise).lower()
    assert not any("= ?" in text for text in drawn(exercise))  # which would look like the box


@pytest.mark.parametrize("way_out", ["hint", "right"])
def test_without_the_matrix_the_table_comes_with_the_hint(way_out):
    exercise = Exercise(counts(18, 2, 178, 1802), "ppv", question="1% are ill.", matrix=False)
    answer(exercise, "90%")
    assert "That is the sensitivity" in words(exercise)
    assert "178" not in everything_shown(exercise)
    assert not in_sight(exercise, ["picture"])
    press(exercise, "hint") if way_out == "hint" else answer(exercise, "9.2%")
    assert "178" in drawn(exercise)
    assert "178" in words(exercise)
    assert in_sight(exercise, ["picture"])


def test_from_rates_the_converse_is_named_even_when_the_two_rates_are_equal():
    c = counts(90, 10, 990, 8910)
    assert "is the sensitivity" in Exercise(c, "ppv", matrix=False).check("0.9").message
    assert "is the specificity" in Exercise(c, "npv", matrix=False).check("0.9").message


def test_a_verdict_quotes_the_answer_that_it_is_for():
    exercise = Exercise(BLOCKS, "precision")
    answer(exercise, " 56/62 ")
    type_in(exercise, "answer", "<b>")
    assert "56/62 ✓ Right." in words(exercise)
    press(exercise, "check")
    assert "<b> ✗" in words(exercise)


def test_without_tags_only_the_axes_name_the_cells():
    def colours():
        patches = exercise.to_figure().axes[0].patches
        return {to_hex(patch.get_facecolor()) for patch in patches} & set(CELL.values())

    exercise = Exercise(BLOCKS, "accuracy", tags=False, convention="sklearn")
    shown = re.sub("<[^>]*>", " ", everything_shown(exercise))
    assert not re.search(r"\b(tp|fn|fp|tn|true positive|p =)", shown.lower())
    assert "actual “Negative”, predicted “Positive”: 6." in words(exercise)
    assert not colours()
    answer(exercise, "271/287")
    assert len(colours()) == 4


def test_options_can_be_changed():
    exercise = Exercise(BLOCKS, "precision", convention="medical", positive_name="암")
    answer(exercise, "84.8")
    assert "That is sensitivity" in words(exercise)
    exercise.language = "ko"
    assert "민감도입니다" in words(exercise)
    assert find(exercise, "check").description == "확인"
    assert "암" in drawn(exercise)
    exercise.question, exercise.tags = ASKED, False
    assert ASKED in words(exercise)
    assert "TP" not in drawn(exercise)


@pytest.mark.parametrize(
    ("arguments", "options", "error"),
    [
        (((56, 10, 6, 215), "recall"), {}, "must be a Counts"),
        ((BLOCKS, "auc"), {}, "Unknown metric"),
        ((BLOCKS, "recall"), {"highlight": "recall"}, "highlight"),
        ((BLOCKS, "recall"), {"question": " "}, "question is blank"),
        ((BLOCKS, "recall"), {"question": "?" * 2001}, "at most 2,000"),
        ((BLOCKS, "recall"), {"tags": "no"}, "True or False"),
    ],
)
def test_refused_when_built(arguments, options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Exercise(*arguments, **options)


def test_random_takes_the_same_options_and_they_do_not_move_its_matrix():
    exercise = Exercise.random(7, "PPV", question=ASKED, tags=False, language="ko")
    assert exercise.counts == counts(58, 8, 19, 351)
    assert (exercise.question, exercise.tags, exercise.language) == (ASKED, False, "ko")


def test_a_story_of_counts_leaves_nothing_to_round():
    story = "It finds 56 of 66, and flags 6 of 221."
    exercise = Exercise(BLOCKS, "ppv", question=story, matrix=False)
    assert exercise.check("56/62")
    assert not exercise.check("55/61")
