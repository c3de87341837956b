"""The four subcommands of an installed copy, run outside the checkout. .ci/run installs it."""

import subprocess

import nbformat
import pytest
from playwright.sync_api import expect

from tests.driver import HANDLE, drag, jupyterlab
from tests.publishing.building import ROOT, contents, fitted, frame_with, offline, parse, slider

pytestmark = pytest.mark.browser
BIN = ROOT / ".envs/installed/bin"
LESSON = "en/01_four_cells"


@pytest.fixture(autouse=True)
def outside_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def cmwidget(folder, *arguments):
    command = [BIN / "cmwidget", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")


def expect_a_drag_to_change(page, handle, words):
    before = words.text_content()
    drag(page, handle, 60)
    expect(words).not_to_have_text(before)


def test_lab_copies_the_course_and_its_panels_are_live(browser, tmp_path):
    with jupyterlab(browser, tmp_path, BIN / "python", module="cmwidget lab") as lab:
        page = lab.open(f"{LESSON}.ipynb")
        lab.command("notebook:run-all-cells")
        panel = page.locator(".cmw-live:has(.cmw-fn .slider-container)").first
        handle = panel.locator(".cmw-fn").locator(HANDLE)
        expect_a_drag_to_change(page, handle, panel.locator(".cmw-spoken"))
        assert ".envs/installed" in lab.evaluate("__import__('cmwidget').__file__")
    assert (tmp_path / "cmwidget-course/README.md").is_file()


def test_an_edited_copy_builds_into_a_site_like_ours(browser, tmp_path):
    cmwidget(tmp_path, "lessons", "course")
    for path in (tmp_path / "course").glob("??/*.ipynb"):
        if path.stem != LESSON[3:]:  # they would only make this slower
            title = nbformat.read(path, as_version=4).cells[:1]
            nbformat.write(nbformat.v4.new_notebook(cells=title), path)
    mine = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("# My own")])
    nbformat.write(mine, tmp_path / "course/mine.ipynb")
    with (tmp_path / "course/README.md").open("a", encoding="utf-8") as syllabus:
        syllabus.write("\n[My own](mine.ipynb)\n")
    cmwidget(tmp_path, "site", "course", "--fold-code", "--title", "Stats 101")
    index, lesson = (parse(tmp_path / f"site/{name}.html") for name in ("index", LESSON))
    assert (index.title.text, index.select_one("[href='mine.html']").text) == (
        "Stats 101",
        "My own",
    )
    assert lesson.select_one("header a[lang=ko]")
    assert lesson.select_one("details.code")
    assert not [name for name in contents(tmp_path / "site") if name.endswith(".ipynb")]
    with offline(browser, tmp_path / f"site/{LESSON}.html") as page:
        panel = frame_with(page, ".cmw-control.cmw-fn")
        expect_a_drag_to_change(page, slider(panel, "fn"), panel.get_by_role("status"))


def test_the_lecture_builds_into_a_live_deck(browser, tmp_path):
    cmwidget(tmp_path, "slides")
    with offline(browser, tmp_path / "slides/ko.html") as page:
        page.wait_for_function("Reveal.isReady()")
        page.evaluate(
            "Reveal.slide(Reveal.getSlides().findIndex((s) => s.querySelector('iframe')))"
        )
        panel = fitted(page.locator("section.present iframe").element_handle().content_frame())
        handle = panel.locator("input[type=range]").first
        expect_a_drag_to_change(page, handle, panel.get_by_role("status"))
