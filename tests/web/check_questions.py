"""The exercises on the exported page, against Python."""

import random
import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from cmwidget import Choice, Exercise, Prediction, TableExercise
from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.mistakes import mistakes
from cmwidget._questions.tables import grade_typed_table
from cmwidget._text.settings import Wording
from tests.learner import CELLS, counts
from tests.questions.working import RIGHT, WRONG
from tests.showcase import BLOCKS, HOSTILE

STORY = "Of 1,000 people, 10 are ill. The test finds 9, and flags 89 of the rest."
TRUTH = Cells(9, 1, 89, 901)
# Types each attempt into the real boxes, presses Check, and reads the reply.
ANSWER_ALL = """([boxes, attempts]) => attempts.map((texts) => {
    boxes.forEach((box, i) => { document.querySelector(`.cmw-${box} input`).value = texts[i]; });
    document.querySelector(".cmw-check").click();
    const reply = document.querySelector(".cmw-feedback");
    return reply.textContent.slice(reply.firstChild.textContent.length + 1);
})"""
FIXED = [
    *("undefined", "정의되지 않음.", "0/0", "1/0", "-1/0", "∞", "무한대입니다", "Inf", "0", "1"),
    *("100", "-1/3", "–0.33", "1/(1-4)", "56/(56+6)", "(62 - 6) of 62", "62명 중 56명", "6/62"),
    *("0.9", ".90", "90,3%", "1,250", "1 300", "1e-2", "1e999", "９０％", "9⁰", "\u200b90\x85%"),
    *("½", "alert(1)", "$1", "constructor", "1+1", ".", "%", "=", "()/()", "9" * 130, "𝟗" * 70),
    *("0.9 = 9", "90.4", "0.9035", "0.908", "31.2", "31.4", "31.5"),  # near precision and LR+
    *("0.85/0.027", "85%/2.7%", "85 / 2.7", ".85/(1 - .973)", ".027/.85", "0.9/0", "0/0.5"),
    *("(56/66)/(6/221)", "(56/(56+10))/(1-215/221)", "(1-2)/0.5", "(1/0)/0.5", "1.000/2", "./."),
]
DRESSINGS = "{}", "≈{}", "{}.", "about {}", "{}...", "{}0", "-{}", "{}배", "{} percent", "{} = 0.85"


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


def corpus(cells, metric, chance):
    """Right values and usual mistakes, written in many ways and with slips of the finger."""
    truth = metric.exact(cells)
    values = [value for value, _ in mistakes(cells, metric, Wording())]
    values = chance.sample(values, min(len(values), 12))
    answers = chance.sample(FIXED, 15)
    if truth is not None and truth != float("inf"):
        values += [truth] * 12 + [truth * 100, truth / 100]
        answers += [f"{truth} = {float(truth):.{places}f}" for places in (1, 2)]
    for value in values:
        number, places = float(value), chance.randrange(5)
        cut = f"{number:.9f}"[: places - 8]
        forms = repr(number), f"{number:,.{places}f}", f"{number:.{places}%}", cut, str(value)
        for form in chance.sample([*forms, f"{100 * number:.{places}f}", f"{number:#.2g}"], 2):
            answers.append(chance.choice(DRESSINGS[:1] * 6 + DRESSINGS).format(form))
    answers += ["".join(chance.choices("0159.,/%e-+ ()=", k=4)) + "1" for _ in range(5)]
    return list(dict.fromkeys(answers))


EXERCISES = [
    *(((56, 10, 6, 215), key) for key in METRICS),
    *((cells, "lr_positive") for cells in [(5, 1, 0, 9), (0, 5, 0, 9), (627, 373, 1, 1999)]),
    *((cells, "recall") for cells in [(5, 3, 9, 40), (0, 0, 3, 4), (1, 10**12, 7, 10**12)]),
    *(((1, 2, 2, 1), key) for key in ("mcc", "kappa")),
]


@pytest.mark.parametrize(("cells", "key"), EXERCISES)
def test_answers_are_marked_alike(page, cells, key):
    chance = random.Random(f"{cells} {key}")
    language, question = chance.choice(["en", "ko"]), chance.choice([None, "Which?"])
    exercise = Exercise(counts(*cells), key, language=language, question=question)
    answers = corpus(Cells(*cells), METRICS[key], chance)
    if key in ("precision", "lr_positive"):
        answers = list(dict.fromkeys(answers + FIXED))
    show(page, exercise)
    replies = page.evaluate(ANSWER_ALL, [["answer"], [[answer] for answer in answers]])
    assert dict(zip(answers, replies, strict=True)) == {
        answer: as_shown(exercise.check(answer)) for answer in answers
    }


@pytest.mark.parametrize(("cells", "key"), RIGHT)
def test_working_is_marked_alike(page, cells, key):
    exercise = Exercise(counts(*cells), key)
    texts = RIGHT[cells, key] + WRONG.get((cells, key), [])
    show(page, exercise)
    replies = page.evaluate(ANSWER_ALL, [["answer"], [[text] for text in texts]])
    assert replies == [as_shown(exercise.check(text)) for text in texts]


@pytest.mark.parametrize(("language", "convention"), [("en", "sklearn"), ("ko", "medical")])
def test_tables_are_marked_alike(page, language, convention):
    chance, wording = random.Random(language), Wording(language, convention, HOSTILE)
    pool = [*map(str, [*TRUTH, 10, 98, 902, 990, 8, 2]), "1,000", "", "x", "９", "89명", "990-89"]
    attempts = {tuple(map(str, order)) for order in permutations(TRUTH)}
    attempts |= {("8", "2", "89", "901"), ("9", "2", "89", "900")}
    for _ in range(150):
        attempts.add(tuple(chance.choice([str(n), chance.choice(pool)]) for n in TRUTH))
    attempts = sorted(attempts)
    options = {"language": language, "convention": convention, "positive_name": HOSTILE}
    show(page, TableExercise(counts(*TRUTH), STORY, **options))
    replies = page.evaluate(ANSWER_ALL, [CELLS, attempts])
    assert replies == [as_shown(grade_typed_table(texts, TRUTH, wording)) for texts in attempts]
    assert page.locator("img").count() == 0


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
