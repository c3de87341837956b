"""The page from a phone to a projector."""

import pytest
from playwright.sync_api import expect

from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget, ThresholdWidget
from tests.driver import centre
from tests.showcase import HOSTILE, KINDS, crowded
from tests.web.visits import PHONE, barriers, grip, slider, two_models, visiting

pytestmark = pytest.mark.browser
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
HUGE = Counts(tp=10**12, fn=10**12, fp=10**12, tn=10**12)
MEASURE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isOutside = (node) => {
        const { left, right } = node.getBoundingClientRect();
        return left < 0 || right > document.documentElement.clientWidth;
    };
    const thumb = 1.6 * parseFloat(getComputedStyle(all("main")[0]).fontSize);
    const size = (text) => text.getAttribute("font-size") * all("svg")[0].getScreenCTM().a;
    const isCut = (node) => node.scrollWidth > node.clientWidth + 1;
    return {
        label: Math.min(...all("text").map(size)),
        track: Math.min(...all("[type=range]").map((range) => range.offsetWidth - thumb)),
        cut: [
            ...all("text, input, select, button, label").filter(isOutside),
            ...all(".cmw-control :is(span, [type=text])").filter(isCut),
        ].map((node) => node.value ?? node.textContent),
        spill: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    };
}"""


@pytest.fixture
def visit(browser, tmp_path):
    with visiting(browser, tmp_path) as open_page:
        yield open_page


def resize(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_it_is_legible_and_whole_at_every_width(visit, kind, language):
    widget = two_models(language=language) if kind == "threshold" else None
    page = visit((widget or crowded(kind, language=language)).to_html())
    for width in 360, 639, 641, 857, 1366:
        resize(page, width)
        found = page.evaluate(MEASURE)
        assert (found["cut"], found["spill"]) == ([], 0), width
        assert found["label"] >= 10, width
        assert found["track"] >= 120, width


@pytest.mark.parametrize("letters", [5, 20, 30])
def test_no_name_of_a_model_squeezes_the_costs_track(visit, letters):
    models = {"n" * letters: [0.1, 0.9], "B": [0.4, 0.6]}
    page = visit(ThresholdWidget([0, 1], models, costs={"fn": 5, "fp": 1}).to_html())
    for width in range(780, 1001, 20):
        resize(page, width)
        found = page.evaluate(MEASURE)
        assert (found["cut"], found["spill"]) == ([], 0), width
        assert found["track"] >= 120, width


@pytest.mark.parametrize(
    "make",
    [
        lambda: ConfusionMatrixWidget(HUGE, highlight="mcc"),
        lambda: PrevalenceWidget(total=10**12, prevalence=0.00012345, highlight="accuracy"),
        lambda: KINDS["threshold"](threshold=0.999999999999928),
    ],
    ids=["counts", "base rates", "threshold"],
)
def test_the_longest_numbers_are_whole(visit, make):
    page = visit(make().to_html())
    for width in 360, 641, 857:
        resize(page, width)
        found = page.evaluate(MEASURE)
        assert (found["cut"], found["spill"]) == ([], 0), width
        assert found["track"] >= 120, width


@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_it_fills_a_projector_without_scrolling(visit, kind):
    page = visit(KINDS[kind]().to_html(), **PROJECTOR)
    main = page.locator("main")
    area = main.bounding_box()
    assert area["width"] * area["height"] > 0.65 * 1920 * 1080
    assert area["x"] == pytest.approx((1920 - area["width"]) / 2, abs=1)
    assert page.evaluate(MEASURE)["label"] >= 16
    columns = main.get_attribute("data-columns")
    grip(page, "accuracy").click()
    page.locator(".cmw-pin").click()
    expect(main).to_have_attribute("data-columns", columns)
    assert page.evaluate("document.documentElement.scrollHeight") <= 1080


def test_the_fullest_panel_fits_a_projector_in_three_columns(visit):
    page = visit(two_models(highlight="recall", title="Who fails?").to_html(), **PROJECTOR)
    expect(page.locator("main")).to_have_attribute("data-columns", "3")
    assert page.evaluate("document.documentElement.scrollHeight") <= 1080
    assert page.evaluate(MEASURE)["label"] >= 12


def test_an_exercise_stays_on_a_projector_as_it_grows(visit):
    page = visit(KINDS["exercise"]().to_html(), **PROJECTOR)
    page.get_by_role("textbox").fill("84.8%")
    page.keyboard.press("Enter")
    for name in "Hint", "Show solution":
        page.get_by_role("button", name=name).click()
        assert page.evaluate("document.documentElement.scrollHeight") <= 1080


@pytest.mark.parametrize("show", [None, ["roc", "scores", "bars"]], ids=str)
def test_the_handle_is_over_the_line_at_every_width(visit, show):
    page = visit(two_models(show=show).to_html())
    track = slider(page, "threshold")
    for width in 360, 600, 641, 857, 1920:
        resize(page, width)
        for key, share in ("Home", 0), ("End", 1):
            track.press(key)
            line, _ = centre(grip(page, "line"))
            thumb = 1.6 * track.evaluate("(node) => parseFloat(getComputedStyle(node).fontSize)")
            place = track.bounding_box()
            handle = place["x"] + thumb / 2 + share * (place["width"] - thumb)
            assert handle == pytest.approx(line, abs=1), (width, key)
        assert page.evaluate(MEASURE)["cut"] == [], width


@pytest.mark.parametrize(
    ("kind", "language"), [("matrix", "en"), ("prevalence", "ko"), ("threshold", "en")]
)
def test_on_a_phone_it_passes_axe_and_keeps_names_as_text(visit, kind, language):
    page = visit(crowded(kind, language=language, positive_name=HOSTILE).to_html(), **PHONE)
    assert HOSTILE in page.get_by_role("status").text_content()
    assert barriers(page) == []
