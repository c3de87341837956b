"""Drag a panel and answer an exercise in each Jupyter front end.

These need more than the `test` extra, so the file is named to escape `make test`; .ci/run
passes it to pytest by name, after building the environment with Colab's versions.
"""

import secrets
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.driver import HANDLE, drag, jupyterlab, serve, write_notebook

pytestmark = pytest.mark.browser

COLAB_PYTHON = Path(__file__).parents[2] / ".envs/colab/bin/python"
CELLS = (
    "from cmwidget import *\nConfusionMatrixWidget(highlight='recall')",
    "Exercise(examples.CONTENT_BLOCKS, 'precision')",
    "PrevalenceWidget(language='ko')",
    "ThresholdWidget(*examples.tumour_scores())",
    "Prediction(examples.CONTENT_BLOCKS, examples.CONTENT_BLOCKS.replace(fp=16), 'recall')",
)
PATIENCE = 60_000


@contextmanager
def opened(browser, url):
    with browser.new_page(viewport={"width": 1100, "height": 1100}) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        yield page


@contextmanager
def jupyterlab_4(browser, folder):
    with jupyterlab(browser, folder) as lab:
        yield lab.run(*CELLS)


@contextmanager
def notebook_7(browser, folder):
    token = secrets.token_hex(16)
    arguments = "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"
    with (
        serve(folder, "notebook", *arguments, "--expose-app-in-browser") as url,
        opened(browser, f"{url}/notebooks/widgets.ipynb?token={token}") as page,
    ):
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        yield page


@contextmanager
def voila(browser, folder):
    token = secrets.token_hex(16)
    with (
        serve(folder, "voila", "--Voila.ip=127.0.0.1", f"--token={token}", "widgets.ipynb") as url,
        opened(browser, f"{url}/?token={token}") as page,
    ):
        yield page


@contextmanager
def classic_notebook_on_colab_versions(browser, folder):
    token = secrets.token_hex(16)
    arguments = "--allow-root", "--ip=127.0.0.1", f"--NotebookApp.token={token}"
    with (
        serve(folder, "notebook", *arguments, python=COLAB_PYTHON) as url,
        opened(browser, f"{url}/notebooks/widgets.ipynb?token={token}") as page,
    ):
        page.wait_for_function(
            """() => window.Jupyter?.notebook?.kernel?.info_reply.status === "ok"
                && Jupyter.notebook.kernel.widget_manager"""
        )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        yield page


@pytest.fixture(
    scope="module",
    params=[jupyterlab_4, notebook_7, voila, classic_notebook_on_colab_versions],
    ids=lambda host: host.__name__,
)
def page(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    write_notebook(folder / "widgets.ipynb", CELLS)
    expect.set_options(timeout=PATIENCE)
    with request.param(browser, folder) as page:
        expect(page.locator(".cmw-live")).to_have_count(len(CELLS))
        yield page


def panel(page, index):
    return page.locator(".cmw-live").nth(index)


def pixels(widget):
    """The picture as the browser has decoded it."""
    return widget.locator("img").evaluate(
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
