"""The exercises on the exported page, against Python."""

import re

import pytest
from playwright.sync_api import expect

from cmwidget import Choice, Exercise, Prediction, TableExercise
from cmwidget._maths.cells import Cells
from tests.learner import counts
from tests.showcase import BLOCKS, HOSTILE

STORY = "Of 1,000 people, 10 are ill. The test finds 9, and flags 89 of the rest."
TRUTH = Cells(9, 1, 89, 901)


@pytest.fixture(scope="module")
def page(browser):
    page, errors = browser.new_page(viewport={"width": 900, "height": 700}), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def show(page, widget):
    html = widget.to_html()
    assert len(html.encode()) <= 120_000
    page.goto("about:blank")
    page.set_content(html)


def as_shown(feedback):
    return f"{'✓' if feedback.correct else '✗'} {feedback.message}"


def test_an_exercise_in_words_from_first_try_to_solution(page):
    show(page, Exercise(BLOCKS, "precision", question=HOSTILE, tags=False))
    box, reply = page.get_by_role("textbox"), page.locator(".cmw-reply")
    page.click(".cmw-check")
    expect(reply).to_have_text("Type an answer first.")
    box.fill("0.8")
    box.blur()
    expect(reply).to_have_text("Type an answer first.")
    box.fill("0.85")
    box.press("Enter")
    expect(reply).to_contain_text("That is recall, which answers another question")
    box.press("Enter")
    expect(reply).to_contain_text("Same answer as before.")
    assert HOSTILE in page.inner_text("main")
    assert not re.search(
        r"[Pp]recision|\bTP\b|True positive", page.inner_html("main") + page.title()
    )
    page.dblclick(".cmw-hint")
    assert "Precision = TP / (TP + FP)" in page.inner_text("main")
    assert "90.3" not in page.inner_html("main")
    page.click(".cmw-solution")
    assert {"90.3%", "TP"} <= set(page.locator("svg text").all_text_contents())


@pytest.mark.parametrize("convention", ["textbook", "sklearn", "medical"])
def test_each_box_lies_under_its_column_and_beside_its_row(page, convention):
    names = {"positive_name": "Ill", "negative_name": "Well"}
    show(page, TableExercise(counts(*TRUTH), STORY, convention=convention, tags=False, **names))

    def heading(box, direction, start, size):
        middle = box[start] + box[size] / 2
        spans = [page.locator(f".cmw-axis-{direction}{number}") for number in (1, 2)]
        span = min(spans, key=lambda s: abs(middle - (b := s.bounding_box())[start] - b[size] / 2))
        return page.inner_text(f".cmw-axis-{direction}s"), span.inner_text()

    medical = {"Condition": "Ill", "Test result": "Negative"}
    box = page.locator(".cmw-fn").bounding_box()
    assert dict([heading(box, "row", "y", "height"), heading(box, "column", "x", "width")]) == (
        medical if convention == "medical" else {"Actual": "Ill", "Predicted": "Well"}
    )


@pytest.mark.parametrize("guess", ["up", "down", "same"])
def test_predictions_are_judged_alike(page, guess):
    prediction = Prediction(BLOCKS, BLOCKS.replace(fp=0), "LR+", question="Better?", tags=False)
    show(page, prediction)
    assert not re.search(r"LR|\bFP\b|∞", page.inner_html("main"))
    page.click(f".cmw-{guess}")
    assert page.text_content(".cmw-feedback").endswith(as_shown(prediction.check(guess)))
    assert {"31.3", "∞", "FP"} <= set(page.locator("svg text").all_text_contents())
    assert page.locator("button:enabled").count() == 0


@pytest.mark.parametrize("kind", ["exercise", "table"])
def test_a_page_that_fills_a_projector_has_room_for_the_reply(browser, kind):
    widget = Exercise(BLOCKS, "recall") if kind == "exercise" else TableExercise(BLOCKS, STORY)
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.set_content(widget.to_html())
        page.get_by_role("textbox").first.fill("1")
        page.click(".cmw-check")
        page.click(".cmw-hint")
        assert page.evaluate("document.documentElement.scrollHeight") == 720
        assert (
            page.evaluate("parseFloat(getComputedStyle(document.querySelector('main')).fontSize)")
            > 14
        )


def test_enter_goes_to_the_next_empty_cell_and_then_hands_in(page):
    show(page, TableExercise(counts(*TRUTH), STORY, convention="medical"))
    page.click(".cmw-fp input")
    page.keyboard.type("89\n1\n901\n")
    expect(page.locator(".cmw-tp input")).to_be_focused()
    assert page.inner_text(".cmw-reply") == ""
    page.keyboard.type("9\n")
    expect(page.locator(".cmw-reply")).to_contain_text("Right.")


def test_a_choice_by_keyboard(page):
    asked = Choice("Which?", {"Recall": "Lost.", HOSTILE: HOSTILE}, "A", counts={HOSTILE: BLOCKS})
    show(page, asked)
    assert "Lost." not in page.inner_html("main")
    page.focus(".cmw-B")
    page.keyboard.press("Enter")
    assert page.text_content(".cmw-feedback").endswith(as_shown(asked.check("B")))
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    assert page.text_content(".cmw-feedback").endswith("✓ Right. Lost.")
    assert page.locator("img").count() == 0
