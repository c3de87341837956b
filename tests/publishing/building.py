"""Write notebooks, build them as a user would, and look at the result with no network."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Whatever of a formula lies outside its paragraph, or outside the screen.
CUT_FORMULAS = """() => [...document.querySelectorAll("math, math *")].filter((part) => {
    const box = part.getBoundingClientRect(), room = part.closest("p, li, td, div, main");
    const {left, right} = room.getBoundingClientRect();
    return box.width && (box.left < left - 1 || box.right > right + 1);
}).map((part) => part.textContent)"""


def typed(source, kind):
    return text(source, slideshow={"slide_type": kind})


def text(source, attachments=None, **metadata):
    pasted = {"attachments": attachments} if attachments else {}
    return nbformat.v4.new_markdown_cell(source, metadata=metadata, **pasted)


def code(source, **metadata):
    return nbformat.v4.new_code_cell(source, metadata=metadata)


def save(path, *cells, kernel="python3", language="python", **metadata):
    path.parent.mkdir(parents=True, exist_ok=True)
    kernelspec = {"name": kernel, "display_name": kernel, "language": language}
    metadata["kernelspec"] = kernelspec
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata), path)


def cmwidget(*arguments, **environment):
    command = [sys.executable, "-m", "cmwidget", *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment
    )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@contextmanager
def offline(browser, path, **options):
    """Open a page, and afterwards check that all it asked for was there and it raised nothing."""
    incidents = []
    with browser.new_page(offline=True, **options) as page:
        page.on("requestfailed", lambda request: incidents.append(request.url))
        page.on("pageerror", lambda error: incidents.append(error))
        page.goto(path.as_uri())
        yield page
    assert incidents == []


def fitted(frame):
    """A panel's frame, once it is as tall as the page in it."""
    frame.frame_element().scroll_into_view_if_needed()
    frame.wait_for_function(
        "Math.abs(innerHeight - document.documentElement.getBoundingClientRect().height) <= 2"
    )
    return frame


def frame_with(page, selector):
    """The first panel that has such a part."""
    return fitted(next(f for f in page.main_frame.child_frames if f.locator(selector).count()))


def slider(frame, name):
    return frame.locator(f".cmw-control.cmw-{name} input[type=range]")
