"""Drag a panel and answer an exercise in each Jupyter front end.

These need more than the `test` extra, so the file is named to escape `make test`; .ci/run
passes it to pytest by name, after building the environment with Colab's versions.
"""

import pytest
from playwright.sync_api import expect

from tests.driver import HANDLE, drag
from tests.hosts.front_ends import (
    PATIENCE,
    classic_notebook_on_colab_versions,
    jupyterlab_4,
    notebook_7,
    voila,
)

pytestmark = pytest.mark.browser

CELLS = (
    "from cmwidget import *\nConfusionMatrixWidget(highlight='recall')",
    "Exercise(examples.CONTENT_BLOCKS, 'precision')",
    "PrevalenceWidget(language='ko')",
    "ThresholdWidget(*examples.tumour_scores())",
    "Prediction(examples.CONTENT_BLOCKS, examples.CONTENT_BLOCKS.replace(fp=16), 'recall')",
)


@pytest.fixture(
    scope="module",
    params=[jupyterlab_4, notebook_7, voila, classic_notebook_on_colab_versions],
    ids=lambda host: host.__name__,
)
def page(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    expect.set_options(timeout=PATIENCE)
    with request.param(browser, folder, CELLS) as page:
        expect(page.locator(".cmw-live")).to_have_count(len(CELLS))
        yield page


def panel(page, index):
    return page.locator(".cmw-live").nth(index)


def pixels(widget):
    """The picture as the browser has decoded it."""
    return widget.locator(".cmw-picture > img").first.evaluate(
        """async (image) => {
            await image.decode();
            const canvas = document.createElement("canvas");
            canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
            return canvas.toDataURL();
        }"""
    )


@pytest.mark.parametrize(
    ("index", "control", "distance", "text"),
    [
        (0, "fn", 400, "Recall: 35.9%, 56 / 156."),
        (2, "recall", -400, "참 양성: 0. 거짓 음성: 100."),
        (3, "threshold", -600, "Recall: 100.0%, 212 / 212."),
    ],
    ids=["counts", "base rates", "threshold"],
)
def test_a_drag_changes_the_numbers_and_the_picture(page, index, control, distance, text):
    widget = panel(page, index)
    before = pixels(widget)
    expect(widget).not_to_contain_text(text)
    drag(page, widget.locator(f".cmw-control.cmw-{control}").locator(HANDLE), distance)
    expect(widget.get_by_role("status")).to_contain_text(text)
    assert pixels(widget) != before


def test_an_exercise_marks_answers(page):
    exercise = panel(page, 1)
    exercise.get_by_role("textbox").fill("84.8%")
    exercise.get_by_role("textbox").press("Enter")
    expect(exercise.locator(".cmw-no")).to_contain_text("That is recall")
    exercise.get_by_role("textbox").fill("90.3%")
    exercise.locator(".cmw-check").click()
    expect(exercise.locator(".cmw-yes")).to_be_visible()


def test_a_prediction_is_marked(page):
    panel(page, 4).locator(".cmw-same").click()
    expect(panel(page, 4).locator(".cmw-yes")).to_be_visible()
