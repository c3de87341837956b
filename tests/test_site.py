"""Whole lessons outside Jupyter: the built site, and nbconvert's pages, with no network."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.driver import drag, write_notebook

# The tests that read only the HTML are marked too, so that one marker spares the whole build.
pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted(ROOT.glob("notebooks/??/*.ipynb"))
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def page_of(notebook):
    return f"{notebook.parent.name}/{notebook.stem}.html"


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "scripts/build_site.py", folder], check=True)
    return folder


@pytest.fixture
def visit(browser, site):
    """Open a page offline, and afterwards check that it asked for nothing and raised nothing."""
    pages, incidents = [], []

    def requested(request):
        if not (request.is_navigation_request() and request.url.startswith(site.as_uri())):
            incidents.append(request.url)

    def open_page(name, **options):
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("request", requested)
        page.on("pageerror", lambda error: incidents.append(error))
        page.goto((site / name).as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert incidents == []


def frame_with(page, selector):
    """The first panel that has such a part, once its frame has been fitted to it."""
    frame = next(frame for frame in page.main_frame.child_frames if frame.locator(selector).count())
    frame.frame_element().scroll_into_view_if_needed()
    frame.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 2")
    return frame


@pytest.mark.parametrize("path", NOTEBOOKS, ids=page_of)
def test_a_page_has_its_language_title_panels_and_formulas(site, path):
    page, cells = parse(site / page_of(path)), nbformat.read(path, as_version=4).cells
    outputs = [out.get("data", {}) for cell in cells for out in cell.get("outputs", ())]
    widgets = [
        data for data in outputs if "image/png" in data and "Figure" not in data["text/plain"]
    ]
    assert page.html["lang"] == path.parent.name
    assert page.h1.get_text().startswith(page.title.get_text())
    assert len(page.select("iframe[sandbox=allow-scripts]")) == len(widgets) > 0
    assert not page.select("link:not([href^='data:']), [src]:not([src^='data:'])")
    prose = "".join(part.get_text() for part in page.select("main p, main li, main td"))
    assert not any(raw in prose for raw in ("$$", "\\", "**", "]("))


def test_every_link_leads_somewhere_and_the_index_lists_every_lesson(site):
    for path in site.rglob("*.html"):
        for link in parse(path).select("a[href]:not(.anchor-link)"):
            url = urlsplit(link["href"])
            if not url.scheme:
                target = path.parent / url2pathname(url.path) if url.path else path
                assert target.is_file(), (path, link)
                assert not url.fragment or parse(target).find(id=url.fragment), (path, link)
    listed = [link["href"] for link in parse(site / "index.html").select("main a")]
    assert listed == list(map(page_of, NOTEBOOKS))


def test_a_reader_goes_from_the_index_to_the_next_lesson_and_into_korean(visit):
    page = visit("index.html")
    page.locator("main a[href^='en/01']").click()
    page.locator("footer .next").click()
    expect(page.locator("h1")).to_contain_text("Five metrics")
    page.locator("header").get_by_role("link", name="한국어").click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    assert page.url.endswith("ko/02_five_metrics.html")


def test_a_panel_is_dragged(visit):
    page = visit("en/00_playground.html")
    panel = frame_with(page, "#fn")
    drag(page, panel.locator("#fn"), 400)
    expect(panel.get_by_role("status")).to_contain_text("Recall: 35.9%, 56 / 156.")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_an_exercise_is_answered(visit, language):
    exercise = frame_with(visit(f"{language}/02_five_metrics.html"), ".cmw-answer")
    for answer, verdict in ("231/258", ".cmw-no"), ("231/263", ".cmw-yes"):
        exercise.get_by_role("textbox").fill(answer)
        exercise.get_by_role("textbox").press("Enter")
        expect(exercise.locator(verdict)).to_be_visible()


def test_a_formula_is_set_as_a_fraction(visit):
    fraction = visit("en/02_five_metrics.html").locator("math", has_text="recall").locator("mfrac")
    above, below = fraction.first.locator("> *").all()
    assert (above.text_content(), below.text_content()) == ("TP", "TP+FN")
    assert above.bounding_box()["y"] + above.bounding_box()["height"] <= below.bounding_box()["y"]


@pytest.mark.parametrize(
    "name", ["index.html", "ko/01_four_cells.html", "en/07_your_own_model.html"]
)
def test_a_page_fits_a_phone_and_passes_axe(visit, name):
    page = visit(name, **PHONE)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    expect(page.locator("iframe").last).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = Axe().run(page, options={"iframes": False}).response["violations"]
    assert [rule["id"] for rule in found if rule["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("exporter", ["html", "slides"])
def test_nbconvert_keeps_a_panel_alive(browser, tmp_path, exporter):
    write_notebook(tmp_path / "talk.ipynb", ["import cmwidget\ncmwidget.ConfusionMatrixWidget()"])
    options = "--execute", "--ExecutePreprocessor.store_widget_state=False", "--to", exporter
    subprocess.run(
        [sys.executable, "-m", "nbconvert", *options, tmp_path / "talk.ipynb"],
        env=os.environ | {"CMWIDGET_RENDERER": "html"},
        check=True,
    )
    with browser.new_page(offline=True) as page:
        page.goto(next(tmp_path.glob("*.html")).as_uri())
        panel = frame_with(page, "#fn")
        panel.locator("#fn").press("End")
        expect(panel.get_by_role("status")).to_contain_text("Recall: 35.9%, 56 / 156.")
