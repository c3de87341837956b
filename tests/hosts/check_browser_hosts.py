"""CMWIDGET_RENDERER=browser in the hosts other than JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.driver import drag
from tests.hosts.front_ends import (
    PATIENCE,
    classic_notebook_on_colab_versions,
    marimo,
    voila,
)
from tests.web.visits import box, grip, slider, type_in

pytestmark = pytest.mark.browser
# Only Python joins the two panels, so what the second shows has been to the kernel and back.
PREPARE = """import os
os.environ["CMWIDGET_RENDERER"] = "browser"
from cmwidget import ConfusionMatrixWidget, ThresholdWidget, examples
scores = ThresholdWidget(*examples.tumour_scores())
counts = ConfusionMatrixWidget(language="ko")
def follow(change):
    counts.value, counts.title = scores.value, f"At {change.new}!"
scores.observe(follow, "threshold")"""


@pytest.fixture(
    scope="module",
    params=[voila, classic_notebook_on_colab_versions, marimo],
    ids=lambda host: host.__name__,
)
def page(request, browser, tmp_path_factory):
    host = request.param
    both = "marimo.vstack([scores, counts])" if host is marimo else "display(scores, counts)"
    cells = [PREPARE, f"import marimo\n{both}" if host is marimo else both]
    expect.set_options(timeout=PATIENCE)
    with host(browser, tmp_path_factory.mktemp(host.__name__), cells) as page:
        expect(page.locator(".cmw")).to_have_count(2)
        yield page


def test_a_drag_reaches_an_observer_and_its_changes_come_back(page):
    scores, counts = page.locator(".cmw").all()
    drag(page, grip(scores, "line"), -450, steps=5)
    expect(counts.get_by_role("heading")).to_have_text("At 0.0!")
    expect(box(counts, "tp")).to_have_value("212")
    expect(box(scores, "threshold")).to_have_value("0")


def test_a_typed_threshold_is_exact_and_reset_undoes_it(page):
    scores, counts = page.locator(".cmw").all()
    type_in(scores, "threshold", "0.2949")
    expect(counts.get_by_role("heading")).to_have_text("At 0.2949!")
    expect(scores.locator("svg")).to_contain_text("threshold 0.2949")
    scores.locator(".cmw-reset").click()
    expect(counts.get_by_role("heading")).to_have_text("At 0.5!")


def test_keys_stay_in_the_panel(page):
    scores, counts = page.locator(".cmw").all()
    cells = page.locator(".cell, .jp-Cell")
    before = cells.count()
    type_in(scores, "threshold", "0.7")
    slider(scores, "threshold").focus()
    page.keyboard.type("ab")
    for _ in range(5):
        page.keyboard.press("ArrowUp")
    expect(counts.get_by_role("heading")).to_have_text("At 0.75!")
    assert cells.count() == before
    if page.evaluate("Boolean(window.Jupyter?.notebook)"):
        page.keyboard.press("Shift+Enter")
        expect(cells).to_have_count(before + 1)
