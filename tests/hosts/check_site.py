"""The site of our own course, with no network."""

import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.driver import drag
from tests.publishing.building import CUT_FORMULAS, PHONE, ROOT, frame_with, offline, parse, slider

pytestmark = pytest.mark.browser

NOTEBOOKS = sorted(ROOT.glob("notebooks/??/*.ipynb"))


def page_of(notebook):
    return f"{notebook.parent.name}/{notebook.stem}.html"


def last_of_each_path(site):
    return [a["href"] for a in parse(site / "index.html").select("tr:last-child > :first-child a")]


def is_code_shown(cell):
    asks = re.search(r"\b(Choice|Exercise|Practice|Prediction|TableExercise)[(.]", cell.source)
    is_wanted = not asks or "show-code" in cell.metadata.get("tags", ())
    return is_wanted and not cell.metadata.get("jupyter", {}).get("source_hidden")


def shown_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if "jupyter-only" not in cell.metadata.get("tags", ())]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=page_of)
def test_a_page_has_its_language_title_panels_and_formulas(site, path):
    page = parse(site / page_of(path))
    outputs = [out.get("data", {}) for cell in shown_cells(path) for out in cell.get("outputs", ())]
    widgets = [
        data for data in outputs if "image/png" in data and "Figure" not in data["text/plain"]
    ]
    assert page.html["lang"] == path.parent.name
    assert page.h1.text == page.title.text
    assert len(page.select("iframe[sandbox=allow-scripts]")) == len(widgets)
    assert not page.select("link:not([href^='data:']), [src]:not([src^='data:'])")
    prose = "".join(part.text for part in page.select("main p, main li, main td"))
    assert not any(raw in prose for raw in ("$$", "\\", "**", "]("))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=page_of)
def test_a_page_leaves_out_set_up_and_the_code_that_holds_answers(site, path):
    page = parse(site / page_of(path))
    code = [cell for cell in shown_cells(path) if cell.cell_type == "code"]
    expected = [c.source for c in code if is_code_shown(c)]
    prose = "".join(cell.source for cell in shown_cells(path) if cell.cell_type == "markdown")
    shown = [block.text.strip() for block in page.select(".highlight")]
    assert [block for block in shown if f"{block}\n```" not in prose] == expected
    assert "Run All" not in page.main.text


def test_every_link_leads_somewhere_and_the_index_lists_every_lesson(site):
    for path in site.rglob("*.html"):
        for link in parse(path).select("a[href]"):
            url = urlsplit(link["href"])
            if not url.scheme:
                target = path.parent / unquote(url.path) if url.path else path
                assert target.is_file(), (path, link)
                assert not url.fragment or parse(target).find(id=unquote(url.fragment)), link
    listed = [link["href"] for link in parse(site / "index.html").select("main a[href$=html]")]
    assert sorted(set(listed)) == list(map(page_of, NOTEBOOKS))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=page_of)
def test_the_next_button_agrees_with_the_lesson(site, path):
    page = parse(site / page_of(path))
    if page_of(path) in last_of_each_path(site):
        assert not page.select(".next")
    else:
        assert page.select_one(".next")["href"] in [a["href"] for a in page.select("main a")]


def test_a_reader_goes_from_the_index_to_the_next_lesson_and_into_korean(browser, site):
    with offline(browser, site / "index.html") as page:
        page.locator("main a[href^='en/01']").click()
        page.locator("footer .next").click()
        expect(page.locator("h1")).to_contain_text("Five metrics")
        page.locator("header").get_by_role("link", name="한국어").click()
        expect(page.locator("html")).to_have_attribute("lang", "ko")
        assert page.url.endswith("ko/02_five_metrics.html")


@pytest.mark.parametrize("name", ["index.html", "en/00_playground.html"])
def test_a_panel_is_dragged(browser, site, name):
    with offline(browser, site / name) as page:
        panel = frame_with(page, ".cmw-control.cmw-fn")
        drag(page, slider(panel, "fn"), 400)
        expect(panel.get_by_role("status")).to_contain_text("Recall: 35.9%, 56 / 156.")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_an_exercise_is_answered(browser, site, language):
    with offline(browser, site / language / "02_five_metrics.html") as page:
        exercise = frame_with(page, ".cmw-answer")
        for answer, verdict in ("231/258", ".cmw-no"), ("231/263", ".cmw-yes"):
            exercise.get_by_role("textbox").fill(answer)
            exercise.get_by_role("textbox").press("Enter")
            expect(exercise.locator(verdict)).to_be_visible()


def test_the_notebook_is_saved_from_a_page_that_is_opened_as_a_file(browser, site):
    with offline(browser, site / "ko/01_four_cells.html") as page:
        with page.expect_download() as started:
            page.locator("header a[download]").click()
        assert started.value.suggested_filename == "01_four_cells.ipynb"
        assert started.value.path().read_bytes() == (site / "ko/01_four_cells.ipynb").read_bytes()


def test_a_formula_is_set_as_a_fraction(browser, site):
    with offline(browser, site / "en/02_five_metrics.html") as page:
        parts = page.locator(".formula", has_text="recall").locator("mfrac").first.locator("> *")
        assert parts.all_text_contents() == ["TP", "TP+FN"]
        above, below = (part.bounding_box() for part in parts.all())
        assert above["y"] + above["height"] <= below["y"]


def on_a_phone(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.wait_for_function(f"({CUT_FORMULAS})().length === 0")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("path", NOTEBOOKS, ids=page_of)
def test_a_page_and_its_formulas_fit_a_phone(browser, site, path):
    with offline(browser, site / page_of(path), **PHONE) as page:
        on_a_phone(page)
        sizes = page.locator("math").evaluate_all(
            "all => all.map((math) => parseFloat(getComputedStyle(math).fontSize))"
        )
        assert [size for size in sizes if size < 12] == []


@pytest.mark.parametrize(
    "name", ["index.html", "ko/01_four_cells.html", "en/07_your_own_model.html"]
)
def test_a_page_passes_axe(browser, site, name):
    with offline(browser, site / name, **PHONE) as page:
        on_a_phone(page)
        found = Axe().run(page, options={"iframes": False}).response["violations"]
    assert [rule["id"] for rule in found if rule["impact"] in ("serious", "critical")] == []
