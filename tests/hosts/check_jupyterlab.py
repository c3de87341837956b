"""The live widgets in real JupyterLab, worked with the mouse and the keyboard."""

import io

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget, examples
from cmwidget._picture.sizes import GRID, TYPE
from cmwidget._text.colours import SOLID
from tests.driver import HANDLE, centre, drag, sway
from tests.learner import frame

pytestmark = pytest.mark.browser
BLOCKS = examples.CONTENT_BLOCKS
PICTURE = """async (image) =>
    [...new Uint8Array(await (await fetch(image.src)).arrayBuffer())]"""
# What every frame of the browser showed: the handle, the panel's height and the picture's size.
RECORD = """(panel) => {
    const frames = (window.recorded = []);
    const handle = panel.querySelector(".cmw-tp .noUi-handle");
    const image = panel.querySelector(".cmw-picture img");
    (function look() {
        const position = Number(handle.ariaValueNow);
        frames.push([position, panel.offsetHeight, image.offsetHeight, image.src]);
        if (panel.isConnected) requestAnimationFrame(look);
    })();
}"""
EVERY_SHAPE = """
y, s = examples.tumour_scores()
rivals = {"Logistic regression": s, "Squared": s**2}
display(
    ConfusionMatrixWidget(highlight="mcc", goal={"recall": (0.9, 1)}),
    PrevalenceWidget(language="ko", convention="medical"),
    ThresholdWidget(y, s, threshold=0.123),
    ThresholdWidget(y, s * 1e-12, show=["scores", "bars"]),
    ThresholdWidget(y, rivals, costs={"fn": 5, "fp": 1}, show=["scores", "roc", "pr", "cost"]),
)"""
MEASURE = """(panel) => {
    const seen = (selector) =>
        [...panel.querySelectorAll(selector)].filter((e) => e.offsetWidth > 1);
    return {
        image: seen("img")[0].getBoundingClientRect().width,
        tracks: seen(".noUi-target").map((track) => track.offsetWidth),
        cut: seen(".widget-label, button")
            .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent),
        overflow: panel.scrollWidth - panel.clientWidth,
    };
}"""


@pytest.fixture(scope="module")
def page(lab):
    return lab.run("import os, time\nfrom cmwidget import *", "")


@pytest.fixture
def show(lab, page):
    """Run some code in the second cell, and return the panels that it displays."""

    def run(code, count=1):
        lab.run_in_last_cell(code)
        panels = page.locator(".cmw-live")
        expect(panels.locator(".cmw-spoken").first).to_be_attached()
        expect(panels).to_have_count(count)
        return panels

    return run


def handle(panel, name):
    return panel.locator(f".cmw-{name}").locator(HANDLE)


def box(panel, name):
    return panel.locator(f".cmw-{name} input")


def position(panel, name):
    return int(float(handle(panel, name).get_attribute("aria-valuenow")))


def type_into(field, text):
    field.fill(text)
    field.press("Enter")


def expect_counts(panel, counts):
    for cell in "tp", "fn", "fp", "tn":
        expect(box(panel, cell)).to_have_value(f"{getattr(counts, cell):,}")
        expect(handle(panel, cell)).to_have_attribute("aria-valuenow", f"{getattr(counts, cell)}.0")


def expect_picture_of(panel, twin):
    """The browser holds the very pixels that a new widget in this state has."""
    shown = bytes(panel.locator(".cmw-picture img").first.evaluate(PICTURE))
    ours, theirs = (Image.open(io.BytesIO(data)) for data in (shown, frame(twin)))
    assert np.array_equal(ours, theirs)


def test_a_drag_updates_the_numbers_and_the_picture_before_it_ends(lab, page, show):
    panel = show("w = ConfusionMatrixWidget(highlight='recall')\nw")
    x, y = centre(handle(panel, "fn"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y, steps=10)
    counts = BLOCKS.replace(fn=position(panel, "fn"))
    assert counts.fn > 30
    expect_counts(panel, counts)
    page.mouse.up()
    expect(panel.get_by_role("status")).to_contain_text(f"56 / {counts.positives}.")
    expect(panel.locator(".cmw-sentence")).to_contain_text(f"misses {counts.fn}")
    expect_picture_of(panel, ConfusionMatrixWidget(counts, highlight="recall"))
    assert lab.evaluate("w.value") == repr(counts)


def test_the_keyboard_steps_and_a_typed_count_widens_the_range(show):
    panel = show("ConfusionMatrixWidget()")
    panel.get_by_role("slider").first.press("ArrowRight")
    expect_counts(panel, BLOCKS.replace(tp=57))
    type_into(box(panel, "fn"), "1,234,567")
    expect_counts(panel, BLOCKS.replace(tp=57, fn=1_234_567))
    type_into(box(panel, "fp"), "2.9")
    expect(panel.get_by_role("alert")).to_contain_text("whole number")
    expect_counts(panel, BLOCKS.replace(tp=57, fn=1_234_567))


@pytest.mark.parametrize("hindrance", ["busy", "delayed"])
def test_the_answer_to_one_box_leaves_what_is_being_typed_in_another(lab, page, show, hindrance):
    panel = show("w = ConfusionMatrixWidget()\nw")
    with getattr(lab, hindrance)():
        type_into(box(panel, "fp"), "1200")
        box(panel, "tn").select_text()
        page.keyboard.type("90")
    expect(box(panel, "fp")).to_have_value("1,200")
    lab.catch_up()
    page.keyboard.type("00\n")
    expect_counts(panel, BLOCKS.replace(fp=1200, tn=9000))


def test_quick_tabbing_over_a_delayed_connection(lab, page, show):
    panel = show("ConfusionMatrixWidget()")
    box(panel, "tp").select_text()
    with lab.delayed(200):
        # Tab stops at each slider on its way to the next box.
        for text in "1200", "34000", "560000":
            page.keyboard.type(text, delay=70)
            page.keyboard.press("Tab")
            page.keyboard.press("Tab")
        page.keyboard.type("7800000\n", delay=70)
    expect_counts(panel, Counts(tp=1200, fn=34_000, fp=560_000, tn=7_800_000))


def test_counts_set_from_code_come_through_the_browser_unchanged(lab, show):
    panel = show("w = ConfusionMatrixWidget()\nw")
    for counts, locked in [
        (Counts(tp=10**12 - 1, fn=7, fp=123_456_789_011, tn=10**12), False),
        (Counts(tp=0, fn=0, fp=3, tn=1), True),
        (Counts(tp=98_765, fn=4_321, fp=0, tn=0), True),
        (BLOCKS, False),
    ]:
        lab.evaluate(f"setattr(w, 'lock_totals', {locked}), setattr(w, 'value', {counts})")
        expect_counts(panel, counts)
        assert lab.evaluate("w.value") == repr(counts)


def test_scenarios_and_reset_refit_the_sliders_without_clamping(show):
    panel = show("ConfusionMatrixWidget()")
    panel.locator(".cmw-scenario select").select_option("Bowel cancer screening")
    expect_counts(panel, examples.SCREENING)
    names = {"positive_name": "Cancer", "negative_name": "No cancer"}
    expect_picture_of(panel, ConfusionMatrixWidget(examples.SCREENING, **names))
    panel.locator(".cmw-scenario select").select_option("Always negative")
    expect_counts(panel, Counts(tp=0, fn=30, fp=0, tn=2000))
    panel.get_by_role("button", name="Reset").click()
    expect_counts(panel, BLOCKS)


def test_lock_pin_and_goal(page, show):
    panel = show("ConfusionMatrixWidget(goal={'recall': (1, 1)}, baseline=True, intervals=True)")
    panel.get_by_role("button", name="Pin").click()
    panel.get_by_label("Keep class totals").check()
    expect(handle(panel, "tp")).to_have_attribute("aria-valuemax", "66.0")
    drag(page, handle(panel, "tp"), 150)
    expect_counts(panel, BLOCKS.replace(tp=66, fn=0))
    expect(panel.locator(".cmw-goal")).to_contain_text("Goal met")
    expect(panel.get_by_role("status")).to_contain_text("pinned 84.8% · ↑ 15.2 pts")
    type_into(box(panel, "tp"), "67")
    expect(panel.get_by_role("alert")).to_contain_text("holds only 66")
    expect_counts(panel, BLOCKS.replace(tp=66, fn=0))


@pytest.mark.parametrize("locked", [False, True])
def test_a_long_drag_holds_still_and_ends_where_the_handle_does(lab, page, show, locked):
    options = {"highlight": "precision", "intervals": True, "lock_totals": locked}
    panel = show(f"w = ConfusionMatrixWidget(Counts(tp=0, fn=2000, fp=0, tn=5), **{options})\nw")
    page.wait_for_function("document.querySelector('.cmw-picture img').naturalWidth")
    page.mouse.move(*centre(handle(panel, "tp")))
    panel.evaluate(RECORD)
    page.mouse.down()
    sway(page, handle(panel, "tp"), seconds=5)
    page.mouse.up()
    tp = position(panel, "tp")
    counts = Counts(tp=tp, fn=2000 - tp * locked, fp=0, tn=5)
    lab.catch_up()
    assert lab.evaluate("w.value") == repr(counts)
    expect_counts(panel, counts)
    expect_picture_of(panel, ConfusionMatrixWidget(counts, **options))
    _, heights, picture_heights, pictures = map(set, zip(*page.evaluate("recorded"), strict=True))
    assert len(heights) == len(picture_heights) == 1
    assert len(pictures) > 3


@pytest.mark.parametrize("locked", [False, True])
def test_the_handle_never_jumps_back_when_the_kernel_is_late(page, show, locked):
    panel = show(
        f"w = ConfusionMatrixWidget(Counts(tp=0, fn=80, fp=6, tn=9), lock_totals={locked})\n"
        "w.observe(lambda _: time.sleep(0.2), 'value')\nw"
    )
    x, y = centre(handle(panel, "tp"))
    panel.evaluate(RECORD)
    page.mouse.move(x, y)
    page.mouse.down()
    for step in range(1, 30):
        page.mouse.move(x + 4 * step, y)
        page.wait_for_timeout(30)
    tp = position(panel, "tp")
    page.mouse.up()
    expect_counts(panel, Counts(tp=tp, fn=80 - tp * locked, fp=6, tn=9))
    positions = [seen[0] for seen in page.evaluate("recorded")]
    assert positions == sorted(positions)
    assert len(set(positions)) > 10


def test_a_failing_observer_does_not_freeze_the_panel(show):
    panel = show("w = ConfusionMatrixWidget()\nw.observe(lambda _: 1 / 0, 'value')\nw")
    for tp in 57, 58:
        handle(panel, "tp").press("ArrowRight")
        expect_counts(panel, BLOCKS.replace(tp=tp))
    expect_picture_of(panel, ConfusionMatrixWidget(BLOCKS.replace(tp=58)))


def test_one_panel_shown_twice_stays_in_step_and_closes_everywhere(lab, page, show):
    panels = show("w = ConfusionMatrixWidget()\ndisplay(w, w, ConfusionMatrixWidget())", count=3)
    handle(panels.nth(1), "tn").press("ArrowLeft")
    expect_counts(panels.nth(0), BLOCKS.replace(tn=214))
    expect_counts(panels.nth(2), BLOCKS)
    lab.evaluate("w.close()")
    expect(panels).to_have_count(1)


@pytest.mark.parametrize("delay", [0, 0.15], ids=["prompt kernel", "late kernel"])
def test_the_prevalence_panel(lab, page, show, delay):
    panel = show(f"w = PrevalenceWidget()\nw.observe(lambda _: time.sleep({delay}), 'value')\nw")
    drag(page, handle(panel, "prevalence"), 60)
    lab.catch_up()  # or the answer to the drag's last move could overwrite what is typed
    expect(box(panel, "prevalence")).to_have_value(lab.evaluate("round(100 * w.prevalence)"))
    assert lab.evaluate("w.prevalence > 0.1") == "True"
    type_into(box(panel, "prevalence"), "10 %")
    expect(panel.get_by_role("status")).to_contain_text("900 of the 1,710 who test positive")
    expect_picture_of(panel, PrevalenceWidget(prevalence=0.1))


def test_the_threshold_panel(lab, page, show):
    panel = show("w = ThresholdWidget(*examples.tumour_scores())\nw")
    drag(page, handle(panel, "threshold"), -300)
    expect(panel.get_by_role("status")).to_contain_text("Recall: 100.0%, 212 / 212")
    lab.catch_up()
    expect(box(panel, "threshold")).to_have_value("0")
    type_into(box(panel, "threshold"), "0.4321")
    expect(panel.get_by_role("status")).to_contain_text("threshold 0.4321")
    assert lab.evaluate("w.threshold") == "0.4321"


def test_a_complaint_covers_nothing_and_can_be_dismissed(show):
    panel = show("ConfusionMatrixWidget()")
    type_into(box(panel, "fp"), "2.9")
    expect(panel.get_by_role("alert")).to_be_visible()
    notice, picture = (
        panel.locator(f".cmw-{part}").bounding_box() for part in ("notice", "picture")
    )
    assert notice["y"] + notice["height"] <= picture["y"]
    panel.get_by_role("button", name="Dismiss").click()
    expect(panel.locator(".cmw-notice")).to_be_hidden()


def test_all_agree_after_drags_and_a_click_while_the_kernel_is_busy(lab, page, show):
    # The first move keeps the thread that handles widgets busy, whichever thread that is.
    (lab.folder / "busy").touch()
    panel = show(
        "def work(_):\n    while os.path.exists('busy'): time.sleep(0.05)\n"
        "w = ConfusionMatrixWidget()\nw.observe(work, 'value')\nw"
    )
    drag(page, handle(panel, "fn"), 70, steps=5)
    panel.get_by_role("button", name="Reset").click()
    page.wait_for_timeout(1500)  # longer than any answer of a free kernel
    (lab.folder / "busy").unlink()
    lab.catch_up()
    counts = BLOCKS.replace(fn=int(lab.evaluate("w.value.fn")))
    expect_counts(panel, counts)
    expect_picture_of(panel, ConfusionMatrixWidget(counts))


def test_the_height_holds_when_rounding_starts_to_mislead(show):
    panel = show("PrevalenceWidget(recall=0.999, specificity=0.9999, total=10**8)")
    assert box(panel, "total").evaluate("box => box.scrollWidth <= box.clientWidth")
    panel.locator("img").first.evaluate("image => image.decode()")
    height = panel.bounding_box()["height"]
    type_into(box(panel, "total"), "100")
    expect(panel.locator(".cmw-warning")).to_contain_text("Exactly")
    assert panel.bounding_box()["height"] == height


@pytest.mark.parametrize("window", [683, 800, 1000, 1280])
def test_every_width_beside_the_file_browser(page, show, window):
    panels = show(EVERY_SHAPE, count=5)
    page.set_viewport_size({"width": window, "height": 1100})
    page.evaluate("jupyterapp.shell.expandLeft()")
    try:
        page.wait_for_function("[...document.images].every((image) => image.complete)")
        page.wait_for_timeout(300)
        measured = [panel.evaluate(MEASURE) for panel in panels.all()]
        for each in measured:
            assert TYPE.small * each["image"] / GRID.width >= 10
            assert min(each["tracks"]) >= 120
            assert (each["cut"], each["overflow"]) == ([], 0)
        for panel in panels.all()[2:]:
            assert abs(handle_from_line(panel)) <= 2.5
    finally:
        page.evaluate("jupyterapp.shell.collapseLeft()")
        page.set_viewport_size({"width": 1100, "height": 1100})


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_name_of_a_model_squeezes_the_costs_track(show, language):
    panels = show(
        "y, s = examples.tumour_scores()\n"
        f"options = dict(costs=dict(fn=5, fp=1), show=['cost'], language='{language}')\n"
        "for letters in (5, 20, 30):\n"
        "    display(ThresholdWidget(y, {'n' * letters: s, 'B': s}, **options))",
        count=3,
    )
    for panel in panels.all():
        for width in range(300, 901, 20):
            panel.evaluate("(panel, width) => (panel.style.width = `${width}px`)", width)
            found = panel.evaluate(MEASURE)
            assert min(found["tracks"]) >= 120, width
            assert (found["cut"], found["overflow"]) == ([], 0), width


def test_a_wide_panel_shows_nothing_of_the_narrow_copy(show):
    picture = show("ThresholdWidget(*examples.tumour_scores())").locator(".cmw-picture")
    picture.locator("img").first.evaluate("image => image.decode()")
    bottom = np.asarray(Image.open(io.BytesIO(picture.screenshot())).convert("L"))[-9:-1]
    assert bottom.min() == 255


def handle_from_line(panel):
    """In pixels. The histogram's line is the darkest column at the top of the picture."""
    picture = panel.locator(".cmw-picture")
    picture.evaluate("picture => picture.scrollIntoView({block: 'start'})")
    area, knob = picture.bounding_box(), handle(panel, "threshold").bounding_box()
    scale = panel.evaluate(MEASURE)["image"] / GRID.width
    clip = area | {"y": area["y"] + 30 * scale, "height": 140 * scale}
    pixels = np.asarray(Image.open(io.BytesIO(panel.page.screenshot(clip=clip))).convert("RGB"))
    line = pixels.max(axis=2).mean(axis=0).argmin() + 0.5
    return knob["x"] + knob["width"] / 2 - area["x"] - line


def test_each_handle_has_the_colour_of_its_cell(show):
    panel = show("ConfusionMatrixWidget()")
    for cell, colour in SOLID.items():
        rgb = f"rgb{tuple(bytes.fromhex(colour[1:]))}"
        expect(handle(panel, cell)).to_have_css("background-color", rgb)
        handle(panel, cell).click()
        expect(handle(panel, cell)).to_have_css("background-color", rgb)


def test_class_names_stay_text(show):
    name = "$x^2$ <img src=x> &amp;"
    panel = show(f"ConfusionMatrixWidget(highlight='recall', positive_name={name!r})")
    expect(panel.locator(".cmw-sentence")).to_contain_text(name)
    expect(panel.locator("mjx-container, .cmw-text img")).to_have_count(0)


def test_it_is_readable_at_600_pixels_in_the_dark_theme(lab, page, show):
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    panel = show("ConfusionMatrixWidget(highlight='mcc', goal={'recall': (0.9, 1)})")
    panel.evaluate("panel => { panel.style.width = '600px'; }")
    expect(panel.locator(".cmw-goal")).to_be_visible()
    assert panel.evaluate("panel => panel.scrollWidth") <= 600
    for track in panel.locator(".noUi-target").all():
        assert track.bounding_box()["width"] > 130
    violations = Axe().run(page, context=".cmw-live").response["violations"]
    # ipywidgets gives a slider's handle no name; the number box beside it has one.
    assert {violation["id"] for violation in violations} <= {"aria-input-field-name"}


def test_the_last_of_thirty_panels_answers(page, show):
    panels = show("for _ in range(30):\n    display(ConfusionMatrixWidget())", count=30)
    handle(panels.last, "tp").press("ArrowRight")
    expect_counts(panels.last, BLOCKS.replace(tp=57))
    expect_counts(panels.first, BLOCKS)
