"""The exercises in a real JupyterLab, whose boxes report Enter and leaving in their own way."""

import re

import pytest
from playwright.sync_api import expect

SETUP = """
import os
os.environ["CMWIDGET_RENDERER"] = "{renderer}"
from cmwidget import Counts, Exercise, Prediction, TableExercise

c = Counts(tp=56, fn=10, fp=6, tn=215)
asked = Exercise(c, "precision"), TableExercise(c, "A story."), Prediction(c, c, "recall")
heard = []
for widget in asked:
    widget.observe(lambda change: heard.append(change.new.correct), "feedback")
display(*asked)
"""
PRACTICE = """
import os
os.environ["CMWIDGET_RENDERER"] = "{renderer}"
from cmwidget import Practice

practice = Practice(["recall", "purpose"], in_a_row=1, seed=1)
practice
"""
KEEP_BUSY = """() => {
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    kernel.requestExecute({code: "import time; time.sleep(3)", silent: true});
}"""


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_only_enter_and_check_hand_an_answer_to_the_feedback_trait(lab, renderer):
    page = lab.run(SETUP.format(renderer=renderer))
    exercise, table, prediction = (page.locator(".cmw").nth(index) for index in range(3))
    box, reply = exercise.get_by_role("textbox"), exercise.locator(".cmw-reply")

    def hears(*verdicts):
        lab.catch_up()
        assert lab.evaluate("heard") == repr(list(verdicts))

    box.press("Enter")
    expect(reply).to_have_text("Type an answer first.")
    box.fill("0.")
    box.blur()
    hears()
    box.press("End")
    page.keyboard.type("85\n")
    expect(reply).to_contain_text("That is recall")
    box.press("Enter")
    expect(reply).to_contain_text("Same answer as before.")
    hears(False)

    exercise.locator(".cmw-hint").dblclick(delay=150)
    expect(exercise.locator(".cmw-card")).to_have_text("Hint: Precision = TP / (TP + FP)")
    box.fill("56/62")
    exercise.locator(".cmw-check").click()
    expect(reply).to_contain_text("Right.")

    table.get_by_role("textbox", name="actual “Positive”, predicted “Positive”").click()
    for count, key in ("56", "Tab"), ("10", "Tab"), ("6", "Tab"), ("215", "Enter"):
        page.keyboard.type(count)
        page.keyboard.press(key)
        expect(table.locator("input:focus")).to_have_value(count if count == "215" else "")
    expect(table.locator(".cmw-reply")).to_contain_text("Right.")
    prediction.locator(".cmw-up").click()
    expect(prediction.locator(".cmw-reply")).to_contain_text("Not this time.")
    hears(False, True, True, False)


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_with_a_slow_kernel_a_verdict_shows_the_answer_that_it_is_for(lab, renderer):
    page = lab.run(SETUP.format(renderer=renderer))
    exercise = page.locator(".cmw").first
    box, reply = exercise.get_by_role("textbox"), exercise.locator(".cmw-reply")
    box.wait_for()
    page.evaluate(KEEP_BUSY)
    for text in "0.85", "0.903":
        box.fill(text)
        box.press("Enter")
    lab.catch_up()
    expect(reply).to_contain_text(re.compile(r"0\.903\s*✓ Right\."))
    assert lab.evaluate("heard[-1]") == "True"
    box.fill("0.5")
    expect(reply.locator("q")).to_have_text("0.903")


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_enter_that_ends_a_korean_syllable_hands_in_no_half_word(lab, renderer):
    page = lab.run(SETUP.format(renderer=renderer))
    exercise = page.locator(".cmw").first
    exercise.get_by_role("textbox").click()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.insertText", {"text": "90퍼센"})
    keyboard.send("Input.imeSetComposition", {"text": "ㅌ", "selectionStart": 1, "selectionEnd": 1})
    # An input method reports its keys as 229, and sends no keypress.
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **enter})
    lab.catch_up()
    assert lab.evaluate("heard") == "[]"
    keyboard.send("Input.insertText", {"text": "트"})
    page.keyboard.press("Enter")
    expect(exercise.locator(".cmw-reply")).to_contain_text(re.compile("90퍼센트.*Right"))
    lab.catch_up()
    assert lab.evaluate("heard") == "[True]"


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_no_digit_lands_in_a_cell_that_was_not_seen_to_have_the_cursor(lab, renderer):
    page = lab.run(SETUP.format(renderer=renderer))
    table = page.locator(".cmw").nth(1)
    boxes, reply = table.get_by_role("textbox"), table.locator(".cmw-reply")

    def typed(keys, delay):
        for box in boxes.all():
            box.fill("")
        boxes.first.click()
        with lab.delayed(delay):
            page.keyboard.type(keys, delay=60)
        lab.catch_up()
        return [box.input_value() for box in boxes.all()]

    expect(boxes).to_have_count(4)
    for delay in 0, 400:
        texts = typed("16\n4\n7\n53\n", delay)
        if renderer == "browser":  # the scripts move the cursor at once
            assert texts == ["16", "4", "7", "53"]
        else:
            assert texts == ["164753", "", "", ""]
            expect(reply).to_contain_text("Press Tab")
    for box, count in zip(boxes.all(), ["56", "10", "6", ""], strict=True):
        box.fill(count)
    with lab.delayed(400):
        page.keyboard.type("215\n")
    expect(reply).to_contain_text("Right.")


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_practice_by_keyboard_reaches_python(lab, renderer):
    page = lab.run(PRACTICE.format(renderer=renderer))
    progress, reply = page.locator(".cmw-progress"), page.locator(".cmw-reply")
    box = page.locator(".cmw-answer input")
    box.click()
    page.keyboard.type("0.001\n")
    expect(reply).to_contain_text("✗")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(box).to_have_value("")
    lab.catch_up()
    page.keyboard.press("Tab")
    page.keyboard.type(lab.evaluate("practice.question.answer") + "\n")
    expect(progress).to_contain_text("Recall: done")
    lab.evaluate("practice.next()")
    right = lab.evaluate("practice.question.answer").strip("'")
    page.locator(".cmw-toolbar").get_by_role("button", name=right).press("Space")
    expect(page.locator(".cmw-summary")).to_contain_text("You have finished")
    lab.catch_up()
    heard = lab.evaluate("[each.correct for each in practice.results], practice.done")
    assert heard == "([False, True, True], True)"

    # While the kernel is busy, no answer may be marked against a question that is yet to be seen.
    page.click(".cmw-another")
    box.wait_for()
    lab.catch_up()
    right = lab.evaluate("practice.question.answer")
    with lab.busy():
        box.fill(right)
        page.click(".cmw-check")
        page.click(".cmw-another")
        if renderer == "widget":  # the old question is still there
            box.fill("0.001")
            page.click(".cmw-check")
    expect(page.locator(".cmw-A")).to_be_visible()
    lab.catch_up()
    assert lab.evaluate("[each.correct for each in practice.results[3:]]") == "[True]"
