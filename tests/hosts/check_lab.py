"""`cmwidget lab`: what it copies and trusts, and a notebook that is opened again."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from cmwidget._publish.lab import _folders_and_options
from tests.driver import HANDLE, drag, jupyterlab, write_notebook
from tests.publishing.building import ROOT, cmwidget

pytestmark = pytest.mark.browser
PLAYGROUND = "en/00_playground.ipynb"
PATIENCE = 60_000


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with jupyterlab(browser, tmp_path_factory.mktemp("lab"), module="cmwidget lab") as lab:
        yield lab


def is_trusted(lab, name):
    with lab.browser.new_context() as client:
        model = client.request.get(f"{lab.url}/api/contents/{name}?token={lab.token}").json()
    return all(c["metadata"]["trusted"] for c in model["content"]["cells"] if "outputs" in c)


def test_only_the_copy_is_trusted(lab):
    other = nbformat.read(ROOT / "notebooks" / PLAYGROUND, as_version=4)
    other.cells.pop()
    nbformat.write(other, lab.folder / "cmwidget-course/other.ipynb")
    assert (is_trusted(lab, PLAYGROUND), is_trusted(lab, "other.ipynb")) == (True, False)


def test_a_folder_that_was_there_is_not_trusted(browser, tmp_path):
    shutil.copytree(ROOT / "notebooks", tmp_path / "cmwidget-course")
    with jupyterlab(browser, tmp_path, module="cmwidget lab") as lab:
        assert not is_trusted(lab, PLAYGROUND)


def test_a_panel_is_live_after_one_cell_a_save_and_a_reload(lab):
    page = lab.open(PLAYGROUND)
    lab.command("notebook:run-cell")
    page.wait_for_selector(".cmw-live")
    lab.command("docmanager:save")
    page.reload()
    words = page.locator(".cmw-spoken").first
    before = words.text_content()
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    drag(page, page.locator(".cmw-fn").locator(HANDLE).first, 60)
    expect(words).not_to_have_text(before, timeout=PATIENCE)


def test_the_last_picture_outlasts_its_kernel_and_three_runs_take_the_room_of_one(lab):
    path, sizes = lab.folder / "cmwidget-course/mine.ipynb", []
    write_notebook(path, ["import cmwidget\ncmwidget.ConfusionMatrixWidget()"])
    lab.open(path.name)
    for _ in range(3):
        lab.command("notebook:run-all-cells")
        lab.page.wait_for_selector(".cmw-live img")
        lab.command("docmanager:save")
        sizes.append(path.stat().st_size)
    assert max(sizes) < 1.1 * sizes[0]
    for _ in "the next day", "the day after":
        page = lab.open(path.name)  # with a new kernel
        expect(page.locator(".cmw-live img").first).to_be_visible(timeout=PATIENCE)
        lab.command("notebook:insert-cell-below")
        lab.command("docmanager:save")


def test_the_syllabus_leads_to_its_korean_half(lab):
    with lab.browser.new_page() as page:
        page.set_default_timeout(PATIENCE)
        page.goto(f"{lab.url}/?token={lab.token}")
        heading = page.locator(".jp-RenderedMarkdown h2", has_text="한국어")
        heading.wait_for()
        expect(heading).not_to_be_in_viewport()
        page.locator("a[href='#korean']").click()
        expect(heading).to_be_in_viewport()


@pytest.mark.parametrize(
    ("line", "folders"),
    [
        ("--log-level WARN", []),
        ("--ServerApp.base_url /a/ mine --port 9", ["mine"]),
        ("--no-browser mine", ["mine"]),
        ("--port=9 mine -y", ["mine"]),
    ],
)
def test_an_options_value_is_no_folder(line, folders):
    assert _folders_and_options(line.split())[0] == folders


@pytest.mark.parametrize("refused", ["--log-level=LOUD", "--port=high", "second"])
def test_nothing_is_copied_for_a_command_line_that_is_refused(tmp_path, refused):
    home = {"JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_DATA_DIR": str(tmp_path)}
    result = cmwidget("lab", tmp_path / "new/course", "--no-browser", refused, **home)
    assert result.returncode
    assert not (tmp_path / "new").exists()


def test_a_file_is_not_taken_for_a_folder():
    assert "Name the folder that holds it" in cmwidget("lab", ROOT / "README.md").stderr
