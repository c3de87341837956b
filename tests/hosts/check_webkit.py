"""Drag pages in WebKitGTK, which shares its engine with Safari.

.ci/run installs Debian's webkit2gtk-driver, and gives the browser a virtual screen.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cmwidget import ConfusionMatrixWidget, Exercise, ThresholdWidget, examples

# Selenium's own WebKitGTK class makes the call that Selenium warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

LESSON = Path(__file__).parents[2] / "notebooks/en/01_four_cells.ipynb"
PICTURE = "svg[role=img]"
STATUS = "[role=status]"
FITS_ITS_FRAME = (
    "return Math.abs(innerHeight - document.documentElement.getBoundingClientRect().height) <= 2"
)


@pytest.fixture(scope="module")
def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.implicitly_wait(30)
        driver.set_window_size(1100, 1000)
        yield driver


def wait_until(webkit, condition):
    WebDriverWait(webkit, 30, poll_frequency=0.1).until(lambda _: condition())


def show(webkit, widget, folder):
    widget.to_html(folder / "page.html")
    webkit.get((folder / "page.html").as_uri())


def slider(webkit, name):
    return webkit.find_element(By.CSS_SELECTOR, f".cmw-control.cmw-{name} input[type=range]")


def words(webkit, selector):
    return webkit.find_element(By.CSS_SELECTOR, selector).get_attribute("textContent")


def drag_to_an_end(webkit, handle, way):
    pixels = way * (handle.size["width"] // 2 + 5)
    webdriver.ActionChains(webkit).drag_and_drop_by_offset(handle, pixels, 0).perform()


@pytest.mark.parametrize(
    ("make", "name", "way", "recall", "fraction"),
    [
        (lambda: ConfusionMatrixWidget(slider_max=244), "fn", 1, "18.7%", "56 / 300"),
        (
            lambda: ThresholdWidget(*examples.tumour_scores()),
            "threshold",
            -1,
            "100.0%",
            "212 / 212",
        ),
    ],
    ids=["counts", "threshold"],
)
def test_a_drag_changes_the_numbers_and_the_picture(
    webkit, tmp_path, make, name, way, recall, fraction
):
    show(webkit, make(), tmp_path)
    assert recall not in words(webkit, PICTURE)
    drag_to_an_end(webkit, slider(webkit, name), way)
    wait_until(webkit, lambda: f"Recall: {recall}, {fraction}." in words(webkit, STATUS))
    wait_until(webkit, lambda: recall in words(webkit, PICTURE))


def test_a_page_marks_a_typed_answer(webkit, tmp_path):
    show(webkit, Exercise(examples.CONTENT_BLOCKS, "recall"), tmp_path)
    box = webkit.find_element(By.CSS_SELECTOR, ".cmw-answer input")
    box.send_keys("56/66", webdriver.Keys.ENTER)
    wait_until(webkit, lambda: webkit.find_element(By.CLASS_NAME, "cmw-yes").is_displayed())


def test_a_lesson_on_a_site_fits_its_panel_and_follows_a_drag(webkit, tmp_path):
    (tmp_path / "course").mkdir()
    shutil.copy(LESSON, tmp_path / "course")
    command = [sys.executable, "-m", "cmwidget", "site", tmp_path / "course"]
    subprocess.run([*command, "--out", tmp_path / "site"], check=True)
    webkit.get((tmp_path / "site" / f"{LESSON.stem}.html").as_uri())
    frame = webkit.find_element(By.CSS_SELECTOR, "iframe.cmwidget")
    webkit.execute_script("arguments[0].scrollIntoView()", frame)
    webkit.switch_to.frame(frame)
    handle = slider(webkit, "fn")
    wait_until(webkit, lambda: webkit.execute_script(FITS_ITS_FRAME))
    at_the_end = f"False negative: {handle.get_attribute('max')}."
    assert at_the_end not in words(webkit, STATUS)
    drag_to_an_end(webkit, handle, 1)
    wait_until(webkit, lambda: at_the_end in words(webkit, STATUS))
