"""The course as a student meets it: from the syllabus, and with each task on one screen."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.course.lessons import COURSE, PANELS, both_languages, cells, every_lesson, prose, widgets
from tests.driver import jupyterlab
from tests.publishing.building import PHONE, fitted, frame_with, offline, slider
from tests.web.visits import swipe

pytestmark = pytest.mark.browser

PATIENCE = 120_000
CURRENT = "jupyterapp.shell.currentWidget"
# A panel's whole picture has to fit, apart from these, whose curves make them taller than a phone.
# The key is the lesson and the panel; the value is its lowest number to watch, as it starts.
WATCHED_ON_A_PHONE = {
    ("05_thresholds", 2): "60.8%",
    ("08_rare_positives", 0): "53.6%",
}


def span(first, last):
    top, bottom = first.bounding_box(), last.bounding_box()
    return bottom["y"] + bottom["height"] - top["y"]


def panel_count(name):
    return len(widgets(name, PANELS))


def test_letters_typed_in_a_menu_choose_from_it_and_leave_the_cells_alone(browser, tmp_path):
    with jupyterlab(browser, tmp_path, module="cmwidget lab .") as lab:
        page = lab.run("from cmwidget import *\nw = ConfusionMatrixWidget()\nw")
        page.locator(".cmw-explain select").focus()
        for key in "m", "a", "b", "x", "d", "d", "Shift+M":
            page.keyboard.press(key)
        page.wait_for_timeout(1500)  # a menu takes quick letters for one word
        page.keyboard.press("r")
        expect(page.locator(".cmw-title")).to_contain_text("Recall")
        expect(page.locator(".jp-Cell")).to_have_count(1)


def test_cmwidget_lab_opens_the_syllabus_rendered_and_it_leads_to_every_notebook(browser, tmp_path):
    with jupyterlab(browser, tmp_path, module="cmwidget lab") as lab, browser.new_page() as page:
        page.set_default_timeout(PATIENCE)
        page.goto(f"{lab.url}/?token={lab.token}")
        links = page.locator(".jp-MarkdownViewer a[href*='.ipynb']")
        expect(links).to_have_count(len(list(COURSE.glob("??/*.ipynb"))), timeout=PATIENCE)
        opened = set()
        for link in links.all():
            link.click()
            page.wait_for_function(f"{CURRENT}.context.path.endsWith('.ipynb')")
            path = COURSE / page.evaluate(f"{CURRENT}.context.path")
            notebook = page.locator(f"[id='{page.evaluate(f'{CURRENT}.id')}']")
            title = prose(path.stem, path.parent.name).splitlines()[0].removeprefix("# ")
            expect(notebook.locator("h1")).to_contain_text(title, timeout=PATIENCE)
            opened.add(path)
            notebook.get_by_role("link", name=re.compile("^(Syllabus|강의 목록)$")).click()
            page.wait_for_function(f"{CURRENT}.context.path === 'README.md'")
            page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        assert opened == set(COURSE.glob("??/*.ipynb"))


@every_lesson
@both_languages
def test_in_jupyterlab_a_panel_fits_a_laptop_and_no_answer_shows(lab, name, language):
    shutil.copy(COURSE / language / f"{name}.ipynb", lab.folder / f"{language}_{name}.ipynb")
    page = lab.open(f"{language}_{name}.ipynb", width=1280, height=720)
    lab.command("notebook:run-all-cells")
    panels = page.locator(".cmw-live:has(.cmw-control .slider-container)")
    expect(panels).to_have_count(panel_count(name), timeout=PATIENCE)
    screen = page.locator(".jp-Notebook .jp-WindowedPanel-outer").bounding_box()["height"]
    # Beside the file browser the picture is smaller, but the controls take more rows.
    for sidebar in "collapseLeft", "expandLeft":
        page.evaluate(f"jupyterapp.shell.{sidebar}()")
        for panel in panels.all():
            panel.scroll_into_view_if_needed()
            picture = panel.locator(".cmw-picture")
            picture.locator("img").first.evaluate("image => image.decode()")
            assert 100 < span(panel.locator(".cmw-control:visible").first, picture) <= screen

    hidden = [cell for cell in cells(name, "code", language) if "jupyter" in cell.metadata]
    titles = page.locator(".jp-InputPlaceholder .jp-Placeholder-content:visible")
    expect(titles).to_have_text([cell.source.splitlines()[0] for cell in hidden])
    assert "Exercise(" not in page.locator(".jp-Notebook").inner_text()


@every_lesson
@both_languages
def test_on_the_site_a_panel_fits_a_phone_and_no_answer_shows(browser, site, name, language):
    with offline(browser, site / language / f"{name}.html", **PHONE) as page:
        frames = [fitted(frame) for frame in page.main_frame.child_frames]
        panels = [frame for frame in frames if frame.locator("input[type=range]").count()]
        assert len(panels) == panel_count(name)
        for index, panel in enumerate(panels):
            last = panel.locator(".cmw-picture")
            if number := WATCHED_ON_A_PHONE.get((name, index)):
                last = last.locator("text", has_text=number).first
            first = panel.locator(".cmw-control").first
            assert 100 < span(first, last) <= PHONE["viewport"]["height"], index
        assert "Exercise(" not in page.locator("main").text_content()


@both_languages
def test_on_a_phone_a_finger_meets_the_goal_of_the_last_lesson(browser, site, language):
    with offline(browser, site / language / "13_trusting_a_study.html", **PHONE) as page:
        panel = frame_with(page, ".cmw-goal")
        met = panel.get_by_text(re.compile("Goal met|목표 달성"))
        expect(met).to_have_count(0)
        cut_off = slider(panel, "threshold")
        swipe(page, cut_off, across=0.08 * cut_off.bounding_box()["width"], down=0)
        expect(met.first).to_be_visible()
