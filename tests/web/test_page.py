"""The exported page: its size, what it holds, and how its own fonts fit."""

import json
import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from cmwidget import ConfusionMatrixWidget, ThresholdWidget, examples
from cmwidget._web.page import iframe
from tests.data.scores import LABELS, PROBABILITIES
from tests.picture.hard import EVERY_PART, PANELS
from tests.showcase import HOSTILE, KINDS, crowded

ROWS = [f"row {row}." for row in range(len(LABELS))]


def page_data(html):
    """The spec and the state."""
    return json.loads("[" + re.search(r"startPage\(\n(.*,\n.*)\);", html)[1] + "]")


def load(tab, widget):
    tab.goto("about:blank")
    tab.set_content(widget.to_html())


def large_data(spread):
    random = np.random.default_rng(0)
    labels = random.integers(0, 2, 100_000)
    scores = random.normal(labels, size=(4, len(labels)))
    return labels, scores * 10 ** random.uniform(-spread, 0, scores.shape)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_default_parts_make_a_small_and_self_contained_page(kind, language):
    for widget in KINDS[kind](language=language), crowded(kind, language=language):
        html = widget.to_html()
        assert len(html.encode()) <= (180_000 if kind == "threshold" else 120_000)
        assert f'<html lang="{language}">' in html
        assert not re.search(r"https?:|\bsrc=|url\(|@import|^import |fetch\(", html, re.MULTILINE)


@pytest.mark.parametrize("spread", [1, 60], ids=["logits", "sixty orders of magnitude"])
def test_a_threshold_page_holds_counts_and_no_rows(spread):
    labels, (scores, *_) = large_data(spread)
    html = ThresholdWidget(labels, scores, threshold=0.123456789, language="ko").to_html()
    spec, state = page_data(html)
    assert len(html.encode()) <= 180_000
    assert len(spec["rivals"][0]["stops"]) <= 500
    (cut,), flagged = state["cuts"], scores >= 0.123456789
    assert cut["at"] == "0.123456789"
    assert cut["cells"][::2] == [flagged[labels == 1].sum(), flagged[labels == 0].sum()]


@pytest.mark.parametrize(("spread", "text"), [(1, "아주 긴 글입니다. "), (60, "<가>"), (60, "x")])
def test_four_models_with_costs_and_cases_fit_250_kb(spread, text):
    labels, scores = large_data(spread)
    models = {f"{'긴 이름 ' * 10}{index}": column for index, column in enumerate(scores)}
    options = {"costs": {"fn": 10, "fp": 1}, "cases": [text * 200] * len(labels), "language": "ko"}
    html = ThresholdWidget(labels, models, show=EVERY_PART, publish_cases=True, **options).to_html()
    assert len(html.encode()) <= 250_000
    assert 50 <= len(page_data(html)[0]["cases"]["texts"]) <= 300


def test_a_page_holds_at_most_300_cases_and_none_unless_they_are_shown():
    panel = ThresholdWidget(LABELS, PROBABILITIES, cases=ROWS, publish_cases=True)
    assert 280 <= len(re.findall(r"row \d+\.", panel.to_html())) <= 300
    panel.show = ["scores", "bars"]
    assert not re.search(r"row \d+\.", panel.to_html())


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_name_cannot_end_the_script(kind):
    html = crowded(kind, positive_name=HOSTILE, negative_name="<!--<script>").to_html()
    assert html.count("</script>") == html.count("<script") == 1
    assert "<img" not in html


def test_a_path_gets_the_same_page_as_utf8(tmp_path):
    widget = ConfusionMatrixWidget(language="ko")
    assert widget.to_html(tmp_path / "panel.html") is None
    assert (tmp_path / "panel.html").read_text(encoding="utf-8") == widget.to_html()


@pytest.mark.browser
def test_users_text_stays_text(tab):
    title, model, case = (f"{name}<i>&lt;</title>{{tp}}$&" for name in "TMC")
    models = {model: [0.2, 0.8], HOSTILE: [0.4, 0.3]}
    panel = ThresholdWidget(
        [0, 1], models, title=title, cases=[case, HOSTILE], publish_cases=True, show="cases"
    )
    load(tab, panel)
    assert tab.title() == tab.text_content("h3") == title
    assert tab.locator(".cmw-model label").all_text_contents() == [model, HOSTILE]
    assert {case, HOSTILE} <= set(tab.locator("svg text").all_text_contents())
    assert tab.locator("main i, img").count() == 0


@pytest.mark.browser
def test_a_sample_says_so_and_keeps_each_case_on_its_side_of_the_line(tab):
    load(tab, ThresholdWidget(LABELS, PROBABILITIES, cases=ROWS, publish_cases=True, show="cases"))
    for threshold in 0.5, 0.2, 0.85:
        tab.fill(".cmw-threshold [type=text]", str(threshold))
        tab.keyboard.press("Enter")
        words = " ".join(tab.locator("svg text").all_text_contents())
        shown = [(cell, int(row)) for cell, row in re.findall(r"([TF][PN]) \S+ row (\d+)", words)]
        assert re.search(r"(2\d\d|300) of 1,000 cases, favouring the rare class", words)
        assert [cell[1] for cell, _ in shown] == ["P"] * 6 + ["N"] * 6
        for cell, row in shown:
            assert (cell[1] == "P") == (threshold <= PROBABILITIES[row])
            assert (cell in ("TP", "FN")) == LABELS[row]
    load(
        tab,
        ThresholdWidget(
            LABELS[:300], PROBABILITIES[:300], cases=ROWS[:300], publish_cases=True, show="cases"
        ),
    )
    assert "favouring" not in tab.text_content("svg")


# A text's box includes the space between lines, so it is trimmed to the height of its digits.
INK = """() => JSON.stringify([...document.querySelectorAll("svg, svg text")].map((node) => {
    const {left, top, right, bottom} = node.getBoundingClientRect();
    if (node.tagName === "svg") return ["", left, top, right, bottom];
    const [x, y] = node.getAttribute("transform")
        ? [(right - left) / 5, 0] : [0, (bottom - top) / 5];
    return [node.textContent, left + x, top + y, right - x, bottom - y];
}))"""


def resize(tab, width, height):
    tab.set_viewport_size({"width": width, "height": height})
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.browser
@pytest.mark.parametrize(
    ("name", "language"),
    list(
        zip(
            ["huge", "infinite", "rarest", "four models", "tiny", "thirds"],
            ["en", "ko"] * 3,
            strict=True,
        )
    ),
)
def test_in_the_browsers_font_no_text_is_clipped_or_overlaps(tab, name, language):
    load(tab, PANELS[name](language=language))
    for width in 900, 360, 1920:
        resize(tab, width, 1080)
        (_, *sheet), *texts = json.loads(tab.evaluate(INK))
        for words, left, top, right, bottom in texts:
            assert sheet[0] - 1 <= left < right <= sheet[2] + 1, (width, words)
            assert sheet[1] - 1 <= top < bottom <= sheet[3] + 1, (width, words)
        for (a, *one), (b, *other) in combinations(texts, 2):
            is_apart = any(
                one[i + 2] <= other[i] + 0.5 or other[i + 2] <= one[i] + 0.5 for i in (0, 1)
            )
            assert is_apart, (width, a, b)


@pytest.mark.browser
@pytest.mark.parametrize("costs", [None, {"fn": 10, "fp": 1}])
def test_on_a_projector_a_threshold_panel_takes_two_rows_and_keeps_its_bars_together(tab, costs):
    load(tab, ThresholdWidget(*examples.tumour_scores(), costs=costs))
    resize(tab, 1920, 1080)
    corners = {words: (left, top) for words, left, top, *_ in json.loads(tab.evaluate(INK))}
    assert tab.get_attribute("main", "data-columns") == "3"
    assert corners["Accuracy"][0] == pytest.approx(corners["Specificity"][0], abs=2)
    assert corners["Accuracy"][1] == pytest.approx(corners["Predicted"][1], abs=15)
    assert corners["ROC curve"][1] == pytest.approx(corners["threshold 0.5"][1], abs=15)


@pytest.mark.browser
def test_in_a_narrow_frame_the_bars_come_directly_under_the_scores(tab):
    def downwards(page):
        headings = page.locator(
            "svg text", has_text=re.compile("^(threshold 0.5|ROC curve|F1 score)$")
        )
        expect(headings).to_have_count(3)
        found = sorted((each.bounding_box()["y"], each.text_content()) for each in headings.all())
        return [words for _, words in found]

    panel = ThresholdWidget(*examples.tumour_scores(), metrics="f1")
    resize(tab, 360, 740)
    load(tab, panel)
    assert downwards(tab) == ["threshold 0.5", "ROC curve", "F1 score"]
    tab.set_content(iframe(panel.to_html(), "A panel", 900))
    assert downwards(tab.frame_locator("iframe")) == ["threshold 0.5", "F1 score", "ROC curve"]
