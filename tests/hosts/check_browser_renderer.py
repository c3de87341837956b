"""CMWIDGET_RENDERER=browser in real JupyterLab. check_browser_hosts.py has the other hosts."""

import json

import pytest
from playwright.sync_api import expect

from cmwidget import Counts, examples
from tests.driver import centre, drag
from tests.web.visits import barriers, box, grip, slider, type_in

pytestmark = pytest.mark.browser
PREPARE = """import os, time, ipywidgets
os.environ["CMWIDGET_RENDERER"] = "browser"
from cmwidget import *
data = examples.companies()
def two_models(**options):
    models = {name: data[name] for name in ("logistic", "forest")}
    return ThresholdWidget(data["bankrupt"], models, **options)"""
PRICED = "p = two_models(costs={'fn': 10, 'fp': 1}); p"
# The slider's position in every frame that the browser shows.
RECORD = """(slider) => {
    const positions = (window.recorded = []);
    (function look() {
        positions.push(Number(slider.value));
        if (slider.isConnected) requestAnimationFrame(look);
    })();
}"""


@pytest.fixture(scope="module")
def page(lab):
    return lab.run(PREPARE, "")


@pytest.fixture
def show(lab, page):
    """Run some code in the second cell, and return the panels that it displays."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))

    def run(code, count=1):
        lab.run_in_last_cell(code)
        panels = page.locator(".cmw")
        expect(panels).to_have_count(count)
        return panels

    yield run
    assert errors == []


@pytest.fixture
def python(lab):
    return lambda statement: lab.evaluate(f"exec({statement!r})")


@pytest.fixture
def becomes(lab, page):
    """Widget messages may still be on their way when a question arrives."""

    def wait(expression, value):
        for _ in range(100):
            if lab.evaluate(expression) == repr(value):
                return
            page.wait_for_timeout(100)
        assert lab.evaluate(expression) == repr(value)

    return wait


def press(page, target, key, times):
    target.focus()
    for _ in range(times):
        page.keyboard.press(key)


def test_a_drag_reaches_observers_links_and_a_second_view_in_a_box(page, show, becomes):
    panels = show(
        """p, q, seen = ConfusionMatrixWidget(), ConfusionMatrixWidget(language="ko"), []
p.observe(lambda change: seen.append(change.new.fn), "value")
ipywidgets.link((p, "value"), (q, "value"))
display(ipywidgets.VBox([p, q]), p)""",
        count=3,
    )
    drag(page, slider(panels.first, "fn"), 400, steps=4)
    becomes("seen[-1], q.value.fn", (100, 100))
    for panel in panels.all():
        expect(box(panel, "fn")).to_have_value("100")
    type_in(panels.nth(1), "tp", "1,820")
    expect(panels.last.get_by_role("status")).to_contain_text("True positive: 1,820.")


def test_every_option_set_in_python_shows(show, python):
    panel = show(PRICED)
    for statement, text in {
        "p.threshold = 0.123456": "threshold 0.123456",
        "p.model = 'forest'": "True positive: 75.",
        "p.costs = {'fn': 7, 'fp': 2}": "7 × 329 + 2 × 65",
        "p.highlight = 'npv'": "5,328 / 5,657",
        "p.positive_name = 'Fails'": "Fails",
        "p.negative_name = 'Lasts'": "Lasts",
        "p.pinned = p.value": "Unpin",
        "p.title = 'Which <b>fail</b>?'": "Which <b>fail</b>?",
        "p.metrics = ['f1']": "150 / 544",
        "p.goal = {'recall': (0.1, 1)}": "Goal met",
        "p.intervals = True": "95%",
        "p.baseline = True": "always",
        "p.convention = 'medical'": "Sensitivity: 18.6%",
        "p.show = ['pr', 'bars']": "0.363",
        "p.language = 'ko'": "절단값",
    }.items():
        expect(panel).not_to_contain_text(text)
        python(statement)
        expect(panel).to_contain_text(text)
    python("p.costs = None; p.toolbar = False")
    expect(panel.locator(".cmw-cost, .cmw-reset")).to_have_count(0)


@pytest.mark.parametrize(
    "hindrance",
    ["time.sleep(0.15)", "setattr(p, 'title', str(p.value.tn))"],
    ids=["slow observer", "observer that sets an option"],
)
def test_nothing_pulls_the_handle_back(page, show, becomes, hindrance):
    panel = show(f"p = ConfusionMatrixWidget(); p.observe(lambda _: {hindrance}, 'value'); p")
    slider(panel, "fp").evaluate(RECORD)
    x, y = centre(slider(panel, "fp"))
    page.mouse.move(x - 20, y)
    page.mouse.down()
    for step in range(12):
        page.mouse.move(x + step**2, y)
        page.wait_for_timeout(40)
    becomes("p.value.fp", 500)
    page.mouse.up()
    positions = page.evaluate("recorded")
    assert positions == sorted(positions)
    assert len(set(positions)) > 5
    press(page, slider(panel, "tn"), "ArrowRight", 10)
    becomes("p.value.tn", 225)
    expect(slider(panel, "tn")).to_be_focused()
    expect(box(panel, "tn")).to_have_value("225")


@pytest.mark.parametrize("hand", ["mouse", "keyboard"])
def test_a_read_queued_behind_a_busy_cell_sees_what_the_panel_shows(lab, page, show, becomes, hand):
    panel = show("p, read = ConfusionMatrixWidget(), None; p")
    with lab.busy():
        if hand == "mouse":
            drag(page, slider(panel, "fp"), 60)
        else:
            press(page, slider(panel, "fp"), "ArrowRight", 5)
        shown = int(box(panel, "fp").input_value())
        lab.queue("read = p.value.fp")
    assert shown > 7
    becomes("read", shown)


def test_observers_hear_every_answer_given_while_the_kernel_is_busy(lab, page, show, becomes):
    exercise = show(
        """e, heard, read = Exercise(examples.CONTENT_BLOCKS, "precision"), [], None
e.observe(lambda change: heard.append(change.new.correct), "feedback"); e"""
    )
    with lab.busy():
        for answer in "10%", "84.8%", "20%", "90.3%":
            exercise.get_by_role("textbox").fill(answer)
            page.keyboard.press("Enter")
        lab.queue("read = list(heard)")
    becomes("read", [False, False, False, True])


def test_it_works_while_the_kernel_is_busy_and_python_catches_up(lab, page, show, becomes):
    panel = show(PRICED)
    with lab.busy():
        panel.get_by_text("forest").first.click()
        press(page, grip(panel, "line"), "ArrowLeft", 10)
        expect(panel.locator("svg")).to_contain_text("threshold 0.4")
        slider(panel, "threshold").evaluate(RECORD)
    becomes("p.model, p.threshold", ("forest", 0.4))
    assert len(set(page.evaluate("recorded"))) == 1


def test_a_typed_threshold_is_exact(show, becomes):
    panel = show("p = ThresholdWidget(*examples.tumour_scores()); p")
    type_in(panel, "threshold", "0.2949")
    becomes("p.threshold", 0.2949)
    expect(box(panel, "threshold")).to_have_value("0.2949")
    counts = Counts.from_scores(*examples.tumour_scores(), threshold=0.2949)
    assert counts != Counts.from_scores(*examples.tumour_scores(), threshold=0.29)
    expect(panel.get_by_role("status")).to_contain_text(f"False positive: {counts.fp}.")
    expect(panel.get_by_role("alert")).to_be_hidden()


def test_a_typed_threshold_is_provisional_while_the_kernel_is_busy(lab, show, becomes):
    panel = show("p = ThresholdWidget(*examples.tumour_scores()); p")
    with lab.busy():
        type_in(panel, "threshold", "0.2949")
        expect(box(panel, "threshold")).to_have_value("0.2949")
        expect(panel.get_by_role("alert")).to_contain_text("Provisional")
        panel.locator(".cmw-pin").click()
        type_in(panel, "threshold", "0.8")
        expect(panel.get_by_role("alert")).to_contain_text("0.2949")
    counts = Counts.from_scores(*examples.tumour_scores(), threshold=0.2949)
    becomes("p.pinned, p.threshold", (counts, 0.8))
    expect(panel.get_by_role("alert")).to_be_hidden()
    expect(panel.locator("svg")).to_contain_text(f"FP {counts.fp} ·")


def test_a_study_takes_the_place_of_two_sliders(show, python, becomes):
    panel = show("p = PrevalenceWidget(intervals=True); p")
    python("p.study = Counts(tp=45, fn=5, fp=10, tn=40)")
    expect(slider(panel, "recall")).to_have_count(0)
    type_in(panel, "prevalence", "5")
    expect(panel.get_by_role("status")).to_contain_text("11.9% to 29.4%")
    becomes("p.value.fp", 1900)
    panel.locator(".cmw-reset").click()
    expect(box(panel, "specificity")).to_have_value("91")


def test_a_kernel_replaces_the_sample_of_cases_with_the_true_neighbours(show):
    panel = show(
        "rows = range(2000)\nThresholdWidget([row % 20 == 0 for row in rows], list(rows), "
        "cases=[f'case {row}' for row in rows], show='cases')"
    )
    type_in(panel, "threshold", "1234")
    nearest = [f"case {row}" for row in range(1239, 1227, -1)]
    expect(panel.locator("svg text", has_text="case ")).to_contain_text(nearest)


def test_the_four_sliders_tools(show, becomes):
    panel = show("p = ConfusionMatrixWidget(); p")
    panel.locator(".cmw-pin").click()
    panel.get_by_role("combobox", name="Scenario").select_option(index=2)
    panel.get_by_role("checkbox").check()
    grip(panel, "recall").click()
    becomes("p.pinned.tp, p.value.tn, p.lock_totals, p.highlight", (56, 1820, True, "recall"))
    expect(panel.get_by_role("combobox", name="Scenario")).not_to_have_value("")
    panel.locator(".cmw-reset").click()
    becomes("p.pinned, p.value.tn, p.lock_totals, p.positive_name", (None, 215, False, None))


@pytest.mark.parametrize("built", [{"fn": 10, "fp": 1}, None], ids=["priced", "unpriced"])
def test_cheapest_the_model_switch_and_a_reset_that_changes_the_controls(
    show, python, becomes, built
):
    panel = show(f"p = two_models(costs={built}); p")
    python("p.costs = {'fn': 10, 'fp': 1}")
    slider(panel, "cost").press("ArrowRight")
    panel.get_by_text("forest").first.click()
    panel.locator(".cmw-cheapest").click()
    becomes("p.costs['fn'], p.model, p.threshold == p.cheapest_threshold", (12, "forest", True))
    if built:
        python("p.costs = None")
    python("p.language = 'ko'")
    panel.get_by_role("button", name="초기화").click()
    becomes("p.costs and p.costs['fn'], p.model, p.threshold", (built and 10, "logistic", 0.5))
    expect(panel.get_by_role("status")).to_contain_text("True positive: 42.")
    expect(slider(panel, "cost")).to_have_count(1 if built else 0)


def test_letters_stay_in_the_panel_but_shift_enter_runs_the_cell(lab, page, show, becomes):
    panel = show("runs = globals().get('runs', 0) + 1; ConfusionMatrixWidget()")
    for control in slider(panel, "tp"), box(panel, "tp"), grip(panel, "recall"):
        control.focus()
        page.keyboard.type("abddm")
        expect(control).to_be_focused()
    expect(page.locator(".jp-CodeCell")).to_have_count(2)
    slider(panel, "tp").press("Shift+Enter")
    becomes("runs", 2)
    expect(page.locator(".jp-CodeCell")).to_have_count(3)
    lab.command("notebook:delete-cell")


def test_it_is_legible_and_accessible_when_narrow_and_dark(lab, page, show):
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    panel = show("two_models(costs={'fn': 10, 'fp': 1}, highlight='recall')")
    page.set_viewport_size({"width": 560, "height": 1100})
    expect(panel).to_have_attribute("data-columns", "1")
    assert panel.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    for name in "Threshold", "One miss = how many false alarms?":
        assert panel.get_by_role("slider", name=name, exact=True).bounding_box()["width"] > 145
    assert barriers(page, ".jp-OutputArea-output") == []
    page.set_viewport_size({"width": 1100, "height": 1100})


def test_closing_removes_it(show, python):
    panel = show("p = PrevalenceWidget(); p")
    python("p.close()")
    expect(panel).to_have_count(0)


def test_ctrl_s_saves_a_picture_and_a_reload_brings_the_panel_back(lab, page, show, becomes):
    panel = show("p = PrevalenceWidget(); p")
    type_in(panel, "prevalence", "12.5")
    becomes("p.prevalence", 0.125)
    with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
        page.keyboard.press("Control+s")
    path = lab.folder / page.evaluate("jupyterapp.shell.currentWidget.context.path")
    assert "image/png" in json.loads(path.read_text())["cells"][1]["outputs"][0]["data"]
    page.reload()
    expect(box(panel, "prevalence")).to_have_value("12.5")
    type_in(panel, "total", "800")
    becomes("p.total, p.prevalence", (800, 0.125))
