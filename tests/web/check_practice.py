"""Practice on the exported page, against Python."""

import random

import pytest
from playwright.sync_api import expect

from cmwidget import Choice, Practice, Problem
from tests.learner import press, words
from tests.showcase import HOSTILE
from tests.web.visits import PHONE, barriers
from tests.widgets.answering import answer

FROM_THE_START = "<script>Math.random = () => 0</script>"


def text_of(page, selector):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_learner_meets_the_same_on_the_page_as_in_python(visit, language):
    own = Problem("npv", story="<img src=x> $$ {tn}", positive_name=HOSTILE)
    choice = Choice(HOSTILE, {HOSTILE: "No.", "constructor": "Yes."}, "B")
    practice = Practice(["recall", "cost", own, choice], in_a_row=2, seed=3, language=language)
    page = visit(practice.to_html().replace("<body>", f"<body>{FROM_THE_START}"))
    chance = random.Random(5)
    for _ in range(28):
        question = practice.question
        assert text_of(page, ".cmw-question") == " ".join(question._question.text.split())
        for _ in range(chance.choice([0, 1, 1, 1, 2])):
            if isinstance(question, Choice):
                letter = chance.choice("AB")
                press(practice, letter)
                page.click(f".cmw-{letter}")
            else:
                typed = str(chance.choice([*[question.answer] * 4, 1 - question.answer, "?"]))
                answer(practice, typed)
                page.fill("input", typed)
                page.press("input", "Enter")
        assert words(practice).startswith(text_of(page, ".cmw-progress li"))
        summary = " ".join(practice._progress.summary(practice._wording))
        assert text_of(page, ".cmw-summary p") == summary
        practice.next()
        page.click(".cmw-another")
    assert page.locator(".cmw-summary p").count() > 1  # it is done, and a mistake was repeated
    assert page.locator("img").count() == 0


def test_an_answer_copied_from_the_solution_is_no_first_try(visit):
    page = visit(Practice("recall").to_html())
    page.fill("input", "?")
    for button in "check", "hint", "solution":
        page.click(f".cmw-{button}")
    page.fill("input", page.inner_text(".cmw-numbers b"))
    page.click(".cmw-check")
    expect(page.locator(".cmw-reply")).to_contain_text("Right.")
    expect(page.locator(".cmw-progress")).to_have_text("Recall: 0 of 3 in a row")


def test_a_page_starts_anywhere_and_repeats_nothing_until_it_must(visit):
    page, firsts, seen = visit(Practice("purpose", seed=1).to_html()), set(), []
    for _ in range(9):  # all alike once in 14 ** 8
        page.reload()
        firsts.add(page.inner_text(".cmw-question"))
    assert len(firsts) > 1
    page.focus(".cmw-another")
    for _ in range(15):
        seen.append(page.inner_text(".cmw-question"))
        page.keyboard.press("Enter")
    assert (len(set(seen)), seen[14]) == (14, seen[0])


def test_the_button_stays_under_the_pointer(visit):
    page, places = visit(Practice(["recall", "rates", "cost"]).to_html()), []
    for _ in range(3):
        places.append(page.locator(".cmw-another").bounding_box())
        page.click(".cmw-another")
    assert places[0] == places[1] == places[2]


def test_by_touch_on_a_phone(visit):
    page = visit(Practice(["cost", "words"], in_a_row=1, language="ko").to_html(), **PHONE)
    page.tap(".cmw-A")
    expect(page.locator(".cmw-feedback")).to_be_visible()
    page.tap(".cmw-another")
    expect(page.locator(".cmw-feedback")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert barriers(page) == []
