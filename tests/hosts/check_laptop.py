"""What a learner with a small screen sees in JupyterLab, under either renderer."""

import pytest
from playwright.sync_api import expect

from cmwidget._picture.sizes import GRID, TYPE

pytestmark = pytest.mark.browser
PANELS = {"widget": ".cmw-live", "browser": ".cmw"}
VIEW = ".jp-Notebook .jp-WindowedPanel-outer"
each_renderer = pytest.mark.parametrize("renderer", PANELS)


def beside_the_file_browser(lab, renderer, width, code="ConfusionMatrixWidget()", height=768):
    set_up = f"import os; os.environ['CMWIDGET_RENDERER'] = {renderer!r}; from cmwidget import *"
    page = lab.run(set_up, code, width=width, height=height)
    page.evaluate("jupyterapp.shell.expandLeft()")
    panel = page.locator(PANELS[renderer])
    panel.locator(".cmw-picture").wait_for()
    page.wait_for_timeout(1000)  # for the sidebar, and the picture's new layout
    return page, panel


def edges(locator):
    box = locator.bounding_box()
    return box["y"], box["y"] + box["height"]


@each_renderer
@pytest.mark.parametrize("language", ["en", "ko"])
def test_sliders_matrix_and_bars_fit_together_at_1024_by_768(lab, renderer, language):
    code = f"ConfusionMatrixWidget(language={language!r})"
    page, panel = beside_the_file_browser(lab, renderer, 1024, code)
    (top, _), picture = edges(panel), panel.locator(".cmw-picture")
    assert edges(picture)[1] - top <= page.locator(VIEW).bounding_box()["height"]
    assert TYPE.small * picture.bounding_box()["width"] / GRID.width >= 10


@each_renderer
def test_in_a_narrow_window_the_sliders_stay_in_view_with_the_last_bar(lab, renderer):
    page, panel = beside_the_file_browser(lab, renderer, 800)
    panel.locator(".cmw-picture").evaluate("picture => picture.scrollIntoView({block: 'end'})")
    page.wait_for_timeout(300)
    top, bottom = edges(page.locator(VIEW))
    assert edges(panel)[0] < top - 50
    assert top - 1 <= edges(panel.locator(".cmw-controls"))[0] < top + 20
    assert edges(panel.locator(".cmw-picture"))[1] <= bottom + 1


@each_renderer
def test_after_a_restart_one_line_says_what_to_do(lab, renderer):
    page, panel = beside_the_file_browser(lab, renderer, 1024)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".jupyter-widgets-disconnected").first).to_be_attached()
    inserted = page.locator(".jp-OutputArea *").evaluate_all(
        "parts => parts.filter((part) => part.checkVisibility())"
        ".map((part) => getComputedStyle(part, '::before').content)"
    )
    lines = [content for content in inserted if content not in ("none", '""')]
    assert lines == ['"The kernel has restarted. Run this cell again."']
    expect(panel.locator(".slider-container:visible")).to_have_count(0)


@each_renderer
def test_the_thresholds_slider_stays_in_view_with_the_last_bar(lab, renderer):
    code = "ThresholdWidget(*examples.tumour_scores(), costs={'fn': 10, 'fp': 1})"
    page, panel = beside_the_file_browser(lab, renderer, 1024, code)
    panel.locator(".cmw-picture").evaluate("picture => picture.scrollIntoView({block: 'end'})")
    top, _ = edges(page.locator(VIEW))
    assert edges(panel)[0] < top - 50
    assert top - 1 <= edges(panel.locator(".cmw-control.cmw-threshold"))[0] < top + 20


@each_renderer
def test_a_choice_with_three_matrices_fits_a_900_pixel_window_with_its_buttons(lab, renderer):
    code = """Choice(
        "For another clinic, one miss is as bad as 3 false alarms. Which threshold should it use?",
        dict.fromkeys(["0.1", "0.25", "0.5"], "A reply."),
        answer="0.25",
        counts=dict.fromkeys(["0.1", "0.25", "0.5"], examples.SCREENING),
    )"""
    page, panel = beside_the_file_browser(lab, renderer, 1440, code, height=900)
    assert panel.locator("button").count() == 3
    assert panel.bounding_box()["height"] <= page.locator(VIEW).bounding_box()["height"]
