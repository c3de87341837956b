"""Run the recipes of docs/embedding.md as they stand there, and drag a slider in each result.

.ci/run installs Jupyter Book in .envs/book, and puts Quarto, Firefox and geckodriver on PATH.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cmwidget import ConfusionMatrixWidget, Exercise, ThresholdWidget, examples
from tests.driver import drag
from tests.publishing.building import ROOT, code, fitted, save, slider, text

pytestmark = pytest.mark.browser

PANEL = "import cmwidget\ncmwidget.ConfusionMatrixWidget()"
DRAGGED = "Recall: 35.9%, 56 / 156."  # with FN at the end of its slider


def recipe(heading):
    """The code blocks under a heading."""
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    section = re.search(rf"(?ms)^##+ {heading}\n(.*?)^##", manual)[1]
    return re.findall(r"(?ms)^```\w+\n(.*?)^```", section)


def run(commands, folder, environment=sys.prefix):
    """Run them beside a notebook, which they must leave as it is."""
    lesson = folder / "lesson.ipynb"
    save(lesson, text("# Lesson"), text("## Drag"), code(PANEL), text("## Afterwards"))
    before = lesson.read_bytes()
    path = f"{environment}/bin{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        ["bash", "-ec", commands], cwd=folder, env=os.environ | {"PATH": path}, check=True
    )
    assert lesson.read_bytes() == before


def drag_the_panel(page):
    panel = fitted(page.locator("iframe.cmwidget").element_handle().content_frame())
    expect(panel.get_by_role("status")).not_to_contain_text(DRAGGED)
    drag(page, slider(panel, "fn"), 400)
    expect(panel.get_by_role("status")).to_contain_text(DRAGGED)


@pytest.fixture
def page(browser):
    with browser.new_page(offline=True) as page:
        yield page


@pytest.mark.parametrize("late", [False, True], ids=["early", "late"])
def test_the_frame_script_fits_the_frame_whenever_it_starts(page, tmp_path, late):
    ConfusionMatrixWidget().to_html(tmp_path / "panel.html")
    [host] = recipe("In a frame")
    frame, script = re.fullmatch(r"(?s)(.*)<script>(.*)</script>\n", host).groups()
    (tmp_path / "host.html").write_text(frame if late else host)
    page.goto((tmp_path / "host.html").as_uri())
    if late:
        expect(slider(page.frames[1], "fn")).to_be_visible()
        page.wait_for_timeout(500)  # for the page's own messages to go unheard
        expect(page.locator("iframe")).to_have_css("height", "700px")
        page.add_script_tag(content=script)
    expect(page.locator("iframe")).not_to_have_css("height", "700px")
    drag_the_panel(page)
    page.evaluate("document.body.style.height = '5000px'")
    page.keyboard.press("PageDown")
    page.wait_for_function("scrollY > innerHeight / 2")


def test_nbconvert(page, tmp_path):
    run(*recipe("nbconvert"), tmp_path)
    for name in "lesson.html", "lesson.slides.html":
        page.goto((tmp_path / name).as_uri())
        drag_the_panel(page)


def test_quarto_makes_a_page_and_slides_of_a_notebook(page, tmp_path):
    run(recipe("Quarto")[0], tmp_path)
    page.goto((tmp_path / "lesson.html").as_uri())
    drag_the_panel(page)
    page.goto((tmp_path / "slides.html").as_uri() + "#/drag")
    expect(page.locator("section.present h2")).to_have_text("Drag")
    drag_the_panel(page)
    page.keyboard.press("PageDown")
    expect(page.locator("section.present h2")).to_have_text("Afterwards")


def test_quarto_runs_its_own_format(page, tmp_path):
    (tmp_path / "notes.qmd").write_text(f"# Notes\n\n```{{python}}\n{PANEL}\n```\n")
    run(recipe("Quarto")[1], tmp_path)
    page.goto((tmp_path / "notes.html").as_uri())
    drag_the_panel(page)


def test_jupyter_book_1(page, tmp_path):
    *settings, commands = recipe("Jupyter Book 1")
    for content in settings:
        (tmp_path / content.splitlines()[0].removeprefix("# ")).write_text(content)
    run(commands, tmp_path, ROOT / ".envs/book")
    page.goto((tmp_path / "_build/html/lesson.html").as_uri())
    drag_the_panel(page)


@pytest.fixture(scope="module")
def firefox():
    geckodriver = Path(shutil.which("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = str(geckodriver.with_name("FirefoxApp") / "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(str(geckodriver))) as driver:
        driver.set_window_size(1100, 1000)
        yield driver


def show(firefox, widget, folder):
    widget.to_html(folder / "page.html")
    firefox.get((folder / "page.html").as_uri())


def slider_in(firefox, name):
    return firefox.find_element(By.CSS_SELECTOR, f".cmw-control.cmw-{name} input[type=range]")


def status(firefox):
    return firefox.find_element(By.CSS_SELECTOR, "[role=status]").get_attribute("textContent")


@pytest.mark.parametrize(
    ("make", "name", "way", "reading"),
    [
        (ConfusionMatrixWidget, "fn", 1, DRAGGED),
        (
            lambda: ThresholdWidget(*examples.tumour_scores()),
            "threshold",
            -1,
            "Recall: 100.0%, 212 / 212.",
        ),
    ],
    ids=["counts", "threshold"],
)
def test_firefox_drags_an_exported_page(firefox, tmp_path, make, name, way, reading):
    show(firefox, make(), tmp_path)
    assert reading not in status(firefox)
    handle = slider_in(firefox, name)
    pixels = way * (handle.size["width"] // 2 + 5)
    webdriver.ActionChains(firefox).drag_and_drop_by_offset(handle, pixels, 0).perform()
    WebDriverWait(firefox, 10).until(lambda _: reading in status(firefox))


def test_firefox_marks_an_exercise(firefox, tmp_path):
    show(firefox, Exercise(examples.CONTENT_BLOCKS, "recall"), tmp_path)
    firefox.find_element(By.CSS_SELECTOR, ".cmw-answer input").send_keys(
        "56/66", webdriver.Keys.ENTER
    )
    WebDriverWait(firefox, 10).until(lambda _: firefox.find_elements(By.CLASS_NAME, "cmw-yes"))


@pytest.mark.parametrize(
    ("cell", "colour"), [("tp", "0072b2"), ("fn", "c44e00"), ("fp", "e69f00"), ("tn", "008562")]
)
def test_firefox_gives_a_thumb_its_cells_colour(firefox, tmp_path, cell, colour):
    show(firefox, ConfusionMatrixWidget(), tmp_path)
    slider_in(firefox, cell).screenshot(str(tmp_path / "slider.png"))
    with Image.open(tmp_path / "slider.png") as picture:
        areas = {rgb: area for area, rgb in picture.convert("RGB").getcolors(100_000)}
    assert areas.get(tuple(bytes.fromhex(colour)), 0) > 150
