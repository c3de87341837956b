"""Use an installed copy under Python for Windows. .ci/run runs this file in Wine.

The folders have Korean names, which Windows's Western code page cannot spell.
"""

import csv
import locale
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

import cmwidget
from cmwidget import (
    ConfusionMatrixWidget,
    Counts,
    Homework,
    PrevalenceWidget,
    ThresholdWidget,
    examples,
)

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "통계 수업").mkdir()
    return tmp_path / "통계 수업"


def run(*arguments):
    command = [sys.executable, "-I", "-m", "cmwidget", *arguments]
    result = subprocess.run(command, capture_output=True, errors="replace", check=False)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr


def test_this_is_an_installed_copy_on_windows():
    assert (sys.platform, locale.getpreferredencoding()) == ("win32", "cp1252")
    assert Path(cmwidget.__file__).is_relative_to(sys.prefix)


@pytest.mark.parametrize(
    ("kind", "data", "change", "counts"),
    [
        (ConfusionMatrixWidget, (), ("value", examples.SCREENING), (20, 10, 180, 1820)),
        (PrevalenceWidget, (), ("prevalence", 0.1), (900, 100, 810, 8190)),
        (ThresholdWidget, examples.tumour_scores(), ("threshold", 0), (212, 0, 357, 0)),
    ],
    ids=["counts", "prevalence", "threshold"],
)
def test_a_panel_redraws_and_exports_in_korean(folder, kind, data, change, counts):
    panel = kind(*data, language="ko", title="선별 검사")
    before, _ = panel._repr_mimebundle_()
    setattr(panel, *change)
    after, _ = panel._repr_mimebundle_()
    tp, fn, fp, tn = counts
    assert panel.value == Counts(tp=tp, fn=fn, fp=fp, tn=tn)
    assert before["image/png"] != after["image/png"]

    panel.to_html(folder / "쪽.html")
    assert "선별 검사" in (folder / "쪽.html").read_text(encoding="utf-8")
    panel.to_figure().savefig(folder / "그림.pdf")
    assert "선별 검사" in PdfReader(folder / "그림.pdf").pages[0].extract_text()


def test_a_homework_is_written_exported_and_marked(folder):
    homework = Homework(["0041", "김민수"], phrase="비밀", problems=["recall"], language="ko")
    homework.write(folder)
    assert "김민수" in PdfReader(folder / "homework.pdf").pages[1].extract_text()
    with (folder / "key.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["student"], second["student"]) == ("0041", "김민수")

    recall = int(first["tp"]) / (int(first["tp"]) + int(first["fn"]))
    marks = homework.mark({"0041": [f"{recall:.4f}"], "김민수": ["0"]})
    assert list(marks["correct"]) == [True, False]

    homework.to_moodle(folder / "숙제.xml")
    assert "재현율" in "".join(ElementTree.parse(folder / "숙제.xml").getroot().itertext())
    homework.to_canvas(folder / "숙제.zip")
    with ZipFile(folder / "숙제.zip") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}


def test_lessons_copies_every_notebook(folder):
    run("lessons", folder)
    lessons = list(NOTEBOOKS.glob("??/*.ipynb"))
    assert lessons
    for lesson in lessons:
        copy = folder / lesson.relative_to(NOTEBOOKS)
        assert nbformat.read(copy, as_version=4) == nbformat.read(lesson, as_version=4)


def test_site_runs_a_notebook_and_publishes_its_panel(folder):
    cells = [
        nbformat.v4.new_markdown_cell("# 첫 수업"),
        nbformat.v4.new_code_cell("import cmwidget\ncmwidget.ConfusionMatrixWidget(language='ko')"),
        nbformat.v4.new_code_cell("import sys\nprint(sys.platform, 6 * 7)"),
    ]
    (folder / "강의").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "강의/첫째.ipynb")
    run("site", folder / "강의", "--out", folder / "site")
    index, page = (
        BeautifulSoup((folder / "site" / name).read_text(encoding="utf-8"), "html.parser")
        for name in ("index.html", "첫째.html")
    )
    assert index.find("a", string="첫 수업")
    assert "win32 42" in page.text
    assert "84.8%" in page.select_one("iframe.cmwidget")["srcdoc"]  # the recall, 56 / 66
