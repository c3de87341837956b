"""The lecture on a 1280 by 720 projector, with a clicker and no network."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.driver import CHROMIUM, centre, drag
from tests.publishing.building import cmwidget, code, contents, fitted, offline, save, slider, text

pytestmark = pytest.mark.browser

# The size on screen of the smallest text that shows in an element.
SMALLEST_TEXT = """(root) => Math.min(...[...root.querySelectorAll("*")]
    .filter((part) => [...part.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().height > 2)
    .filter((part) => !part.closest("[role=status]"))
    .map((part) => {
        const {a, b} = part.getScreenCTM?.() ?? {a: 1, b: 0};
        return parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b);
    }))"""
OFF_THE_SLIDE = """(root) => [...root.querySelectorAll("*")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width && (box.left < 0 || box.top < 0 || box.right > 1280 || box.bottom > 720);
}).map((part) => part.tagName)"""


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slides")
    result = cmwidget("slides", "--out", folder)
    assert (result.returncode, result.stderr) == (0, "")
    return folder


@contextmanager
def projected(browser, path):
    with offline(browser, path, viewport={"width": 1280, "height": 720}) as page:
        page.wait_for_function("Reveal.isReady()")
        yield page


def sheet(page):
    return page.locator("section.present .sheet")


def panels(page):
    frames = [
        fitted(frame.content_frame()) for frame in sheet(page).locator("iframe").element_handles()
    ]
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return frames


def shrinkage(page):
    return sheet(page).locator(".body").evaluate("(body) => Number(body.style.scale)")


def test_a_deck_is_one_file(decks):
    assert [name for name in sorted(contents(decks)) if name[0] != "."] == ["en.html", "ko.html"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_slide_fits_and_is_readable_from_the_back(browser, decks, language):
    with projected(browser, decks / f"{language}.html") as page:
        expect(page.locator("html")).to_have_attribute("lang", language)
        seen = 0
        for number in range(page.evaluate("Reveal.getTotalSlides()")):
            page.evaluate("(number) => Reveal.slide(number, 0, 9)", number)
            for panel in panels(page):
                seen += 1
                assert panel.locator("body").evaluate(SMALLEST_TEXT) * shrinkage(page) >= 16, number
            assert sheet(page).evaluate(OFF_THE_SLIDE) == [], number
            assert sheet(page).evaluate(SMALLEST_TEXT) * shrinkage(page) >= 30, number
        assert seen == 11


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_clicker_goes_on_after_a_drag_and_leaves_the_slider_alone(browser, decks, language):
    with projected(browser, decks / f"{language}.html") as page:
        numbers = page.evaluate(
            "Reveal.getSlides().flatMap((slide, i) => slide.querySelector('iframe') ? [i] : [])"
        )
        assert numbers
        for number in numbers:
            key, step = ("PageUp", -1) if number == numbers[0] else ("PageDown", 1)
            page.evaluate("(number) => Reveal.slide(number)", number)
            [panel] = panels(page)
            status = panel.locator("[role=status]")
            before = status.text_content()
            drag(page, panel.locator("input[type=range]").first, -100, steps=3)
            expect(status).not_to_have_text(before)
            dragged = panel.locator("input[type=range]").first.input_value()
            page.keyboard.press(key)
            page.wait_for_function(f"Reveal.getIndices().h === {number + step}")
            assert panel.locator("input[type=range]").first.input_value() == dragged
            assert page.evaluate("document.activeElement.tagName") == "BODY"


@pytest.mark.parametrize(("language", "button"), [("en", "Cheapest"), ("ko", "최소 비용")])
def test_the_cost_slide_does_what_its_notes_say(browser, decks, language, button):
    with projected(browser, decks / f"{language}.html") as page:
        slide = page.locator("section:has(iframe)", has_text=button).first
        slide.evaluate("(slide) => Reveal.slide(Reveal.getSlides().indexOf(slide))")
        expect(page.locator("section.present .notes")).to_contain_text(button)
        [panel] = panels(page)
        panel.get_by_role("button", name=button).click()
        expect(panel.locator("[role=status]")).to_contain_text("57.3%")
        price, threshold = panel.get_by_role("textbox").all()
        price.fill("1")
        price.press("Enter")
        panel.get_by_role("button", name=button).click()
        expect(threshold).to_have_value(re.compile(r"^0\.38"))


def test_a_clicker_alone_reaches_the_end(browser, decks):
    with projected(browser, decks / "en.html") as page:
        for _ in range(page.locator("section, .fragment").count() - 1):
            assert not page.evaluate("Reveal.isLastSlide()")
            page.keyboard.press("PageDown")
        expect(sheet(page).locator("h2")).to_have_text("Sources")


def test_the_notes_open_in_a_window_of_their_own(browser, decks):
    with projected(browser, decks / "ko.html") as page:
        expect(page.locator("section.present .notes")).to_be_hidden()
        with page.expect_popup() as opened:
            page.keyboard.press("s")
        notes = opened.value.locator(".speaker-controls-notes")
        expect(notes).to_contain_text("여섯 번 투표")
        page.keyboard.press("PageDown")
        expect(notes).to_contain_text("읽기 모드")


def test_an_instructors_tall_slide_shrinks_and_stays_live(browser, tmp_path):
    panel = "import cmwidget\ncmwidget.ConfusionMatrixWidget(highlight='recall')"
    save(tmp_path / "내 발표.ipynb", text("## Tall\n\nOne.\n\nTwo."), code(panel))
    cmwidget("slides", tmp_path / "내 발표.ipynb", "--out", tmp_path / "out")
    with projected(browser, tmp_path / "out/내 발표.html") as page:
        [frame] = panels(page)
        assert shrinkage(page) < 1
        assert sheet(page).evaluate(OFF_THE_SLIDE) == []
        slider(frame, "fn").press("End")
        expect(frame.get_by_role("status")).to_contain_text("Recall: 35.9%, 56 / 156.")


@pytest.fixture(scope="module")
def own_deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    wide = "import pandas\npandas.DataFrame({f'a long heading {n}': [n] for n in range(7)})"
    panel = "import cmwidget\ncmwidget.ConfusionMatrixWidget(toolbar=False)"
    save(folder / "a.ipynb", text("## Wide"), code(wide), text("## Panel"), code(panel))
    cmwidget("slides", folder / "a.ipynb", "--out", folder / "out")
    return folder / "out/a.html"


def test_a_wide_table_keeps_its_last_column(browser, own_deck):
    with projected(browser, own_deck) as page:
        panels(page)
        expect(sheet(page).locator("th", has_text="heading 6")).to_be_in_viewport(ratio=1)
        assert sheet(page).evaluate(OFF_THE_SLIDE) == []


def test_the_decks_keys_work_after_a_drag_and_the_overview_opens_a_panel(browser, own_deck):
    with projected(browser, own_deck) as page:
        page.evaluate("Reveal.slide(1)")
        [panel] = panels(page)
        for key in "b", ".":
            drag(page, slider(panel, "fn"), 20, steps=2)
            page.keyboard.press(key)
            page.wait_for_function("Reveal.isPaused()")
            page.keyboard.press(key)
            expect(page.locator(".pause-overlay")).to_be_hidden()
        drag(page, slider(panel, "fn"), 20, steps=2)
        page.keyboard.press("Escape")
        page.wait_for_function("Reveal.isOverview()")
        page.wait_for_timeout(1000)  # for the zoom
        page.mouse.click(*centre(sheet(page).locator("iframe")))
        page.wait_for_function("!Reveal.isOverview()")


def test_a_fitted_frame_has_no_scrollbar_where_scrollbars_show(browser, own_deck, site):
    options = {"executable_path": CHROMIUM, "ignore_default_args": ["--hide-scrollbars"]}
    with browser.browser_type.launch(**options) as with_bars:
        for path, start in (own_deck, "Reveal.slide(1)"), (site / "en/01_four_cells.html", "0"):
            with offline(with_bars, path) as page:
                page.evaluate(start)
                assert page.main_frame.child_frames
                for frame in map(fitted, page.main_frame.child_frames):
                    frame.wait_for_function("innerWidth === document.documentElement.clientWidth")
