"""The exported page where people use it: a file, a sandbox, a phone, a screen reader."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cmwidget import ConfusionMatrixWidget, Counts
from tests.driver import centre, drag
from tests.showcase import HOSTILE, KINDS, crowded

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def visit(browser, tmp_path):
    """Open HTML from a file, and afterwards check that it asked for nothing and raised nothing."""
    path, pages, incidents = tmp_path / "page.html", [], []

    def open_page(html, **options):
        path.write_text(html, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.on("request", lambda r: r.url == path.as_uri() or incidents.append(r.url))
        page.on("pageerror", lambda error: incidents.append(error))
        page.on("dialog", lambda dialog: incidents.append(dialog.dismiss()))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert incidents == []


def test_mouse_and_keyboard_move_the_numbers_and_the_bars(visit):
    page = visit(ConfusionMatrixWidget().to_html())
    drag(page, page.get_by_role("slider", name="False negative"), 400)
    recall = page.locator(".bar", has_text="Recall")
    expect(recall.locator("small")).to_have_text("56 / 156")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_contain_text("Recall: 36.1%, 56 / 155.")
    solid, track = (recall.locator(part).bounding_box() for part in (".solid rect", ".track"))
    assert solid["width"] / track["width"] == pytest.approx(56 / 155, abs=0.005)


def test_a_finger_drags_a_slider(visit):
    page = visit(ConfusionMatrixWidget().to_html(), **PHONE)
    x, y = centre(page.locator("#tp"))
    touch = page.context.new_cdp_session(page)
    for kind, shift in ("Start", 8), ("Move", 30), ("Move", 60), ("Move", 140), ("End", None):
        points = [] if shift is None else [{"x": x + shift, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator(".matrix .cmw-tp .count")).to_have_text("100")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", KINDS)
def test_it_fits_a_phone_and_passes_axe(visit, kind, language):
    page = visit(crowded(kind, language=language, positive_name=HOSTILE).to_html(), **PHONE)
    if kind == "exercise":
        page.fill("input", "90.3%")
        page.tap(".cmw-check")
    if kind == "prediction":
        page.tap(".cmw-up")
    assert HOSTILE in page.locator(".matrix p").all_text_contents()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    violations = Axe().run(page).response["violations"]
    assert [v for v in violations if v["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("metric", ["accuracy", "mcc"])
def test_the_largest_counts_fit_a_phone(visit, metric):
    counts = Counts(tp=10**12, fn=10**12, fp=10**12, tn=10**12)
    page = visit(ConfusionMatrixWidget(counts, highlight=metric).to_html(), **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_sandboxed_frames_are_independent_and_fit_their_content(visit, monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", "html")
    widgets = [KINDS[kind]() for kind in ("matrix", "matrix", "exercise")]
    frames = "".join(widget._repr_mimebundle_()[0]["text/html"] for widget in widgets)
    page = visit(f'<meta charset="utf-8">{frames}')
    first, second, exercise = (page.frame_locator(f"iframe >> nth={n}") for n in range(3))
    first.locator("#tp").press("ArrowRight")
    expect(first.locator(".cmw-tp .count")).to_have_text("57")
    expect(second.locator(".cmw-tp .count")).to_have_text("56")
    exercise.locator("input").fill("84.8%")
    exercise.locator("input").press("Enter")
    expect(exercise.locator(".cmw-feedback")).to_contain_text("That is recall")
    exercise.get_by_role("button", name="Hint").click()
    exercise.get_by_role("button", name="Show solution").click()
    expect(exercise.locator(".cmw-card")).to_contain_text("90.3%")
    for frame in page.frames[1:]:
        assert frame.frame_element().get_attribute("sandbox") == "allow-scripts"
        frame.frame_element().scroll_into_view_if_needed()
        frame.wait_for_function("[0, 1, 2].includes(innerHeight - document.body.offsetHeight)")


def test_a_typed_threshold_snaps_and_shows_where(visit):
    page = visit(KINDS["threshold"](threshold=0.4321).to_html())
    box = page.get_by_role("textbox", name="Threshold")
    expect(box).to_have_value("0.4321")
    box.fill("0.2987")
    box.press("Enter")
    expect(box).to_have_value("0.3")
    expect(page.get_by_role("status")).to_contain_text("threshold 0.3, AUC 0.831")


def test_without_scripts_the_numbers_are_a_table(visit):
    page = visit(ConfusionMatrixWidget().to_html(), java_script_enabled=False)
    rows = [row.split() for row in page.locator("tr").all_inner_texts()]
    assert ["FN", "False", "negative", "10"] in rows
    assert ["Recall", "84.8%", "56", "/", "66"] in rows
