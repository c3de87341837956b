"""In Chromium, the exported page says exactly what the notebook widget says.

Each test does the same things to both, through their controls, and compares all their text.
"""

import random
import re
from html import unescape

import pytest

from cmwidget import Counts, Exercise, Prediction
from cmwidget._metrics import CELLS, METRICS
from tests.showcase import BLOCKS, HOSTILE, crowded

pytestmark = pytest.mark.browser

VOICES = [
    {"language": "en", "convention": "textbook", "positive_name": HOSTILE},
    {"language": "ko", "convention": "medical"},
    {"language": "en", "convention": "sklearn"},
]
EDGES = [
    (0, 0, 0, 0),
    (0, 0, 3, 4),
    (0, 5, 0, 4),
    (3, 4, 0, 0),
    (0, 0, 0, 9),
    (1, 15, 3, 13),  # 6.25% and 81.25%
    (1, 1999, 1999, 1),  # 0.05%, 99.95%
    (17, 15, 15, 17),  # MCC 0.0625
    (15, 17, 17, 15),
    (9, 1, 1, 9),  # on the goal's bounds
    (10**12, 1, 1, 10**12),
    (1, 10**12, 10**12, 1),
    (10**12, 10**12, 10**12, 10**12 - 1),
]
ACT = """([selector, value]) => {
    const control = document.querySelector(selector);
    if (value === null) return control.click();
    control.value = value;
    const kind = control.type === "range" ? "input" : "change";
    control.dispatchEvent(new Event(kind, {bubbles: true}));
}"""
READ = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = (selector) => all(selector).map((node) => node.textContent).join("");
    return {
        text: text(".cmw-text") + text("main > [role=status]"),
        goal: text(".cmw-checklist"),
        notice: text(".cmw-notice"),
        boxes: all(".cmw-control [type=text]").map((box) => box.value),
        sliders: all("[type=range]").map((slider) => [+slider.value, Math.max(slider.max, 1)]),
        drawn: all(".matrix text, .total, .head > *, .note, .key, .people b")
            .map((n) => n.textContent),
    };
}"""


def squeeze(text):
    return re.sub(r"[\s\u200b]", "", text)


def text_of(html):
    return squeeze(unescape(re.sub("<[^>]*>", "", html)))


class Twins:
    def __init__(self, page, widget):
        self.page, self.widget = page, widget
        page.goto("about:blank")
        page.set_content(widget.to_html())

    def type(self, name, text):
        self.widget._controls[name].box.value = text + " "  # always a change, as in the page
        self.page.evaluate(ACT, [f"#{name} + input", text])

    def drag(self, name, share):
        slider = self.widget._controls[name].slider
        position = round(share * slider.max)
        if position != slider.value and not slider.disabled:
            slider.value = position
            self.page.evaluate(ACT, [f"#{name}", position])

    def choose(self, tool, key):
        if self.widget._toolbar.tools[tool].value != key:
            self.widget._toolbar.tools[tool].value = key
            self.page.evaluate(ACT, [f".cmw-{tool} select", key])

    def press(self, tool):
        control = self.widget._toolbar.tools[tool]
        if tool == "lock":
            control.value = not control.value
        else:
            control.click()
        self.page.evaluate(ACT, [".cmw-lock input" if tool == "lock" else f".cmw-{tool}", None])

    def compare(self):
        shown, widget = self.page.evaluate(READ), self.widget
        assert squeeze(shown["text"]) == text_of(widget._text.value)
        assert squeeze(shown["notice"]) == text_of(widget._notice.value)
        if hasattr(widget, "goal"):
            assert squeeze(shown["goal"]) == text_of(widget._checklist.value)
        rows = [row.children for row in widget._rows.children]
        assert shown["boxes"] == [box.value for _, box in rows]
        assert shown["sliders"] == [[slider.value, slider.max] for slider, _ in rows]
        picture = widget._picture()
        words = squeeze("".join(getattr(m, "text", "") for m in picture.still + picture.moving))
        assert len(shown["drawn"]) > 40
        assert [text for text in shown["drawn"] if squeeze(text) not in words] == []


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.mark.parametrize("voice", VOICES, ids=lambda voice: voice["convention"])
def test_four_sliders(page, voice):
    chance, twins = random.Random(voice["convention"]), Twins(page, crowded("matrix", **voice))
    for cells in EDGES:
        for cell, count in zip(CELLS, cells, strict=True):
            twins.type(cell, f"{count:,}")
            twins.compare()
        twins.choose("explain", chance.choice(list(METRICS)))
        twins.compare()
    twins.press("reset")
    scenarios = [key for _, key in twins.widget._toolbar.tools["scenario"].options[1:]]
    typed = ["2.9", "-1", "1.000", "1 820", "５６", "7.0", "", "1e3", str(10**12 + 1), "900"]
    actions = [
        lambda: twins.type(chance.choice(CELLS), str(chance.randrange(10 ** chance.randint(1, 9)))),
        lambda: twins.type(chance.choice(CELLS), chance.choice(typed)),
        lambda: twins.drag(chance.choice(CELLS), chance.random()),
        lambda: twins.choose("explain", chance.choice(["", *METRICS])),
        lambda: twins.choose("scenario", chance.choice(scenarios)),
        lambda: twins.press(chance.choice(["lock", "pin", "pin", "reset"])),
    ]
    for _ in range(60):
        chance.choice(actions)()
        twins.compare()


@pytest.mark.parametrize(("voice", "total"), [*zip(VOICES, [10_000, 50, 10**12], strict=True)])
def test_base_rates(page, voice, total):
    chance, twins = random.Random(total), Twins(page, crowded("prevalence", total=total, **voice))
    for text in "29", "0,5 %", "0", "100", "101", "often", "0.00001", "2":
        twins.type("prevalence", text)
        twins.compare()
    for _ in range(20):
        twins.drag(chance.choice(["prevalence", "recall", "specificity"]), chance.random())
        twins.compare()
        dots = [m for m in twins.widget._picture().moving if hasattr(m, "radius")]
        assert page.locator(".people > svg circle").count() == sum(len(d.points) for d in dots)


@pytest.mark.parametrize("voice", VOICES[:2], ids=lambda voice: voice["convention"])
def test_thresholds(page, voice):
    twins = Twins(page, crowded("threshold", **voice))
    for step in range(13):
        twins.drag("threshold", step / 12)
        twins.compare()
    for text in "0,3", "1,200", "half":
        twins.type("threshold", text)
        twins.compare()


@pytest.mark.parametrize(
    ("counts", "metric"),
    [
        (BLOCKS, "precision"),
        (BLOCKS, "recall"),
        (BLOCKS, "f1"),
        (Counts(tp=1, fn=15, fp=99, tn=9901), "fpr"),
        (Counts(tp=1, fn=15, fp=0, tn=9), "recall"),
        (Counts(tp=1, fn=2, fp=2, tn=1), "mcc"),
        (Counts(tp=0, fn=5, fp=0, tn=9), "precision"),
    ],
)
def test_answers_are_marked_alike(page, counts, metric):
    exercise = Exercise(counts, metric, language="ko" if metric == "recall" else "en")
    page.set_content(exercise.to_html())
    answers = [
        *(
            "undefined",
            "정의되지 않음",
            "0/0",
            "1/0",
            "-1/3",
            "56 / 62",
            "62/56",
            "56/287",
            "1/2/3",
        ),
        *("0", "1", "0.9", ".90", "90,3%", "84%", "6.2", "6.3", "0.99", "0.99%", "0.903%", "−33%"),
        *("87.6", "1e-2", "９０％", "alert(1)", "1+1", ".", "%", "9" * 70),
    ]
    for key in METRICS:
        value = getattr(counts, key)
        answers += [f"{value:.2f}", f"{value:.1%}"]
    for answer in answers:
        page.evaluate(ACT, ["input", answer])
        feedback = exercise.check(answer)
        expected = f"{'✓' if feedback.correct else '✗'} {feedback.message}"
        assert page.text_content(".cmw-feedback") == expected, answer


@pytest.mark.parametrize("guess", ["up", "down", "same"])
def test_predictions_are_judged_alike(page, guess):
    prediction = Prediction(BLOCKS, BLOCKS.replace(fp=16), "precision")
    page.set_content(prediction.to_html())
    assert "%" not in page.inner_text("main")
    page.click(f".cmw-{guess}")
    assert page.text_content(".cmw-feedback")[2:] == prediction.check(guess).message
    assert page.locator(".head b").all_text_contents() == ["90.3%", "77.8%"]
    assert page.locator("button:enabled").count() == 0
