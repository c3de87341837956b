"""A lone panel's state in its address. People store these, so each one here must keep opening."""

import re

import pytest
from playwright.sync_api import expect

from cmwidget import ConfusionMatrixWidget, Counts, Exercise, PrevalenceWidget, examples
from cmwidget._web.page import iframe
from tests.driver import drag
from tests.web.visits import box, slider, two_models, type_in

pytestmark = pytest.mark.browser
DAMAGED = "could not be read"


def shown(page):
    """The boxes, the menus, and every word of the picture."""
    inputs = "all => all.map((i) => /radio|checkbox/.test(i.type) ? i.checked : i.value)"
    controls = page.locator("input:not([type=range]), select").evaluate_all(inputs)
    return controls, page.locator("svg text").all_text_contents()


def boxes(page):
    return [each.input_value() for each in page.locator(".cmw-control [type=text]").all()]


def has_address(page, address):
    expect(page).to_have_url(re.compile(re.escape(f".html{address}") + "$"), timeout=20_000)


def open_afresh(page, address):
    url = page.url.partition("#")[0]
    page.goto("about:blank")
    page.goto(url + address)


def survives_a_reload(page, address):
    has_address(page, address)
    before = shown(page)
    page.reload()
    assert shown(page) == before
    expect(page.locator(".cmw-notice")).to_be_hidden()


def test_counts_are_kept_with_no_history_and_reset_goes_back_to_the_page_as_built(visit):
    page = visit(ConfusionMatrixWidget().to_html())
    as_built, history = shown(page), page.evaluate("history.length")
    drag(page, slider(page, "fn"), 60)
    type_in(page, "fn", "40")
    has_address(page, "#tp=56&fn=40&fp=6&tn=215")
    assert page.evaluate("history.length") == history
    survives_a_reload(page, "#tp=56&fn=40&fp=6&tn=215")
    page.click(".cmw-reset")
    has_address(page, "")
    assert shown(page) == as_built


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_tools_are_kept(visit, language):
    page = visit(ConfusionMatrixWidget(language=language).to_html())
    page.select_option(".cmw-scenario select", "screening")
    page.click(".cmw-pin")
    type_in(page, "tn", "1,900")
    page.check(".cmw-lock input")
    page.select_option(".cmw-explain select", "npv")
    counts = "tp=20&fn=10&fp=180&tn=1900"
    survives_a_reload(page, f"#scenario=screening&{counts}&lock=yes&explain=npv&pin=20,10,180,1820")


def test_rates_are_kept_as_percentages(visit):
    page = visit(PrevalenceWidget(highlight="npv").to_html())
    type_in(page, "prevalence", "0.5")
    page.select_option(".cmw-explain select", "")
    survives_a_reload(page, "#prevalence=0.5&total=10000&recall=90&specificity=91&explain=")
    page = visit(PrevalenceWidget(study=Counts(tp=45, fn=5, fp=10, tn=40)).to_html())
    type_in(page, "prevalence", "5")
    survives_a_reload(page, "#prevalence=5&total=10000")


def test_the_model_the_cost_and_each_threshold_are_kept(visit):
    page = visit(two_models().to_html())
    type_in(page, "threshold", "0.2")
    page.click(".cmw-model label:has-text('forest')")
    type_in(page, "cost", "5")
    page.click(".cmw-cheapest")
    cheapest = box(page, "threshold").input_value().lstrip("≈")
    survives_a_reload(page, f"#model=forest&cost=5&threshold={cheapest}&threshold.logistic=0.2")
    page.click(".cmw-model label:has-text('logistic')")
    expect(box(page, "threshold")).to_have_value("0.2")
    open_afresh(page, "#threshold=0.30001")
    expect(page.locator(".cmw-notice")).to_contain_text("0.30001 became the nearest, 0.3.")


def test_an_edited_address_is_followed_and_a_damaged_one_shows_the_page_as_built(visit):
    page = visit(ConfusionMatrixWidget().to_html())
    page.evaluate("location.hash = 'tn=9000&tp=1'")
    expect(box(page, "tp")).to_have_value("1")
    assert boxes(page) == ["1", "10", "6", "9,000"]
    for damage in (
        *("fn=", "fn=-1", "fn=2.5", "fn=1e99", "tp=2", "colour=red", "%E0%A4%A", "lock=maybe"),
        *("explain=constructor", "scenario=<img>", "pin=1,2,3", "pin=1,2,3,x"),
    ):
        open_afresh(page, f"#tp=1&{damage}")
        assert boxes(page) == ["56", "10", "6", "215"], damage
        expect(page.locator(".cmw-notice")).to_contain_text(DAMAGED)


def test_an_address_cannot_change_totals_that_the_page_has_fixed(visit):
    page = visit(ConfusionMatrixWidget(lock_totals=True, toolbar=False).to_html())
    open_afresh(page, "#tp=26&fn=40")
    assert boxes(page) == ["26", "40", "6", "215"]
    for address in "#tp=56&fn=40", "#lock=no":
        open_afresh(page, address)
        expect(page.locator(".cmw-notice")).to_contain_text(DAMAGED)


def test_frames_and_exercises_leave_the_address_alone(visit):
    page = visit(iframe(ConfusionMatrixWidget().to_html(), "A panel", 400))
    page.clock.install()
    open_afresh(page, "#tp=1")
    frame = page.frame_locator("iframe")
    expect(box(frame, "tp")).to_have_value("56")
    type_in(frame, "tp", "7")
    page.clock.run_for(1000)
    assert [each.url.partition("#")[2] for each in page.frames] == ["tp=1", ""]
    page = visit(Exercise(examples.CONTENT_BLOCKS, "recall").to_html())
    page.clock.install()
    page.fill("input", "85%")
    page.keyboard.press("Enter")
    page.clock.run_for(1000)
    assert "#" not in page.url
