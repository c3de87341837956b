import csv
import math
import re
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

from cmwidget import Exercise, Homework, Problem
from cmwidget._homework import homework, progress_bar
from cmwidget._homework.paper import MOST_QUESTIONS
from cmwidget._maths.metrics import METRICS
from tests.learner import CELLS, counts

STUDENTS = ["0041", "2024/17", 'O"Neil, $x$', np.int64(20241234), "김하나"]


def write(students, folder, **options):
    Homework(students, **options).write(folder)


def read_key(folder):
    with (folder / "key.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class") / "new" / "week 3"
    before = dict(matplotlib.rcParams)
    write(iter(STUDENTS), folder, phrase="swordfish", problems=["PPV", "LR+"])
    assert dict(matplotlib.rcParams) == before
    return folder


def test_the_key_holds_the_matrices_of_exercise_random(folder):
    assert sorted(path.name for path in folder.iterdir()) == ["homework.pdf", "key.csv"]
    assert (
        (folder / "key.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,metric,tp,fn,fp,tn,an")
    )
    rows = read_key(folder)
    assert [(row["student"], row["metric"]) for row in rows] == [
        (str(student), metric) for student in STUDENTS for metric in ("precision", "lr_positive")
    ]
    for row in rows:
        exercise = Exercise.random(f"swordfish {row['student']}", row["metric"])
        assert exercise.counts == counts(*(int(row[cell]) for cell in CELLS))
        assert exercise.check(row["answer"]).correct


def test_one_a4_page_for_each_student_with_no_solution(folder):
    pages, rows = PdfReader(folder / "homework.pdf").pages, read_key(folder)
    assert len(pages) == len(STUDENTS)
    for page, student in zip(pages, map(str, STUDENTS), strict=True):
        text = page.extract_text()
        assert [round(side * 25.4 / 72) for side in page.mediabox.upper_right] == [210, 297]
        assert student in text
        assert "swordfish" not in text
        assert "%" not in text
        for row in (row for row in rows if row["student"] == student):
            assert all(row[cell] in text for cell in CELLS)
            assert row["answer"][:4] not in text


@pytest.mark.parametrize("start", range(0, len(METRICS), MOST_QUESTIONS))
def test_every_answer_in_a_key_passes(tmp_path, start):
    metrics = list(METRICS)[start : start + MOST_QUESTIONS]
    write(range(5), tmp_path, phrase="phrase", problems=metrics, language="ko")
    assert len(PdfReader(tmp_path / "homework.pdf").pages) == 5
    for row in read_key(tmp_path):
        exercise = Exercise.random(f"phrase {row['student']}", row["metric"])
        assert all(exercise.check(a).correct for a in (row["answer"], float(row["answer"]))), row


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    write(["s1"], "~/week", phrase="phrase")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert len(read_key(tmp_path / "home" / "week")) == 2


@pytest.mark.parametrize(
    ("students", "options", "error"),
    [
        (["s1", "s2", "S1 "], {}, "'s1' and 'S1 '"),
        (["s1", "s2", ""], {}, r"students\[2\] \(row 4 .* is blank"),
        (["2.02612E+11"], {}, "shortened a long ID"),
        ({"s1": 41}, {}, "name of 's1' must be text"),
        (["s1"], {"title": " "}, "title is blank"),
        ([41, "41"], {}, "'41' and '41'"),
        *(
            ([text], {}, "as a formula")
            for text in ("=A1", "+82", "-1", "@x", " =1", "＝1", "a;=1")
        ),
        *(([text], {}, "does not print") for text in ("s1\n", "\ufeffs1", "\ts1")),
        *((["s1", gap], {}, r"students\[1\]") for gap in (None, math.nan, pd.NA, " ", "a\udc80")),
        ([], {}, "empty"),
        ("s1", {}, "list of IDs"),
        (pd.DataFrame({"id": ["s1"]}), {}, "one column"),
        (["s1"], {"phrase": ""}, "phrase is blank"),
        (["s1"], {"phrase": None}, "phrase must be text"),
        (["s1"], {"problems": []}, "from 1 to 12"),
        (["s1"], {"problems": list(METRICS)[:13]}, "from 1 to 12"),
        (["s1"], {"problems": ["auc"]}, "Unknown metric"),
        (["s1"], {"language": "fr"}, "language"),
    ],
    ids=ascii,
)
def test_a_refusal_writes_nothing(tmp_path, students, options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        write(students, tmp_path / "week", **{"phrase": "phrase"} | options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["key.csv", "homework.pdf"])
def test_earlier_homework_is_kept(tmp_path, name):
    (tmp_path / name).write_text("earlier")
    with pytest.raises(FileExistsError, match=name):
        write(["s1"], str(tmp_path), phrase="phrase")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_key_that_cannot_be_written_takes_the_pdf_with_it(tmp_path, monkeypatch):
    def open_until_full(path, *arguments, real=Path.open, **options):
        if path.name == "key.csv":
            raise OSError("No space left on device")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    with pytest.raises(OSError, match="No space"):
        write(["s1"], tmp_path, phrase="phrase")
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def nothing_is_drawn(monkeypatch):
    monkeypatch.setattr(homework, "pdf", lambda *_: pytest.fail("A page was drawn."))


@pytest.mark.parametrize("place", ["file", "file/week", "new/" + "x" * 300])
def test_a_folder_that_cannot_be_made_is_refused_first(tmp_path, nothing_is_drawn, place):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="cannot be made"):
        write(["s1"], tmp_path / place, phrase="phrase")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(
    "options",
    [
        {"students": ["s1", "s\U00016fe1"]},
        {"students": {"s1": "\U00016fe1"}},
        {"title": "\U00016fe1"},
        {"problems": [Problem("npv", question="\U00016fe1")]},
        {"problems": [Problem("npv", negative_name="\U00016fe1")]},
    ],
    ids=ascii,
)
def test_text_with_no_font_is_refused_first(tmp_path, nothing_is_drawn, monkeypatch, options):
    monkeypatch.setattr("cmwidget._picture.fonts._family_with", lambda characters: None)
    with pytest.raises(ValueError, match=r"cannot be printed.*Install"):
        write(**{"students": ["s1"]} | options, folder=tmp_path, phrase="phrase")


def page_texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_the_title_and_the_names_are_printed_and_change_nothing_else(tmp_path):
    named = Homework({"s1": "Kim $x$", "s2": math.nan}, phrase="phrase", title="Week <3>")
    named.write(tmp_path / "named")
    write(["s1", "s2"], tmp_path / "plain", phrase="phrase")
    assert read_key(tmp_path / "named") == read_key(tmp_path / "plain")
    first, second = page_texts(tmp_path / "named" / "homework.pdf")
    assert all(text in first for text in ("Week <3>", "s1", "Kim $x$"))
    assert all(text in second for text in ("Week <3>", "s2", "Name"))
    assert "Kim" not in second
    named.to_moodle(tmp_path / "week.xml")
    assert b"Kim" not in (tmp_path / "week.xml").read_bytes()


@pytest.mark.parametrize(
    ("problems", "owners"),
    [(["rates"], ["s1", "", "s2", ""]), (["cost"] * 3, ["s1", "s1", "s2", "s2"])],
)
def test_two_sided_starts_each_student_on_a_new_sheet(tmp_path, problems, owners):
    Homework(["s1", "s2"], phrase="phrase", problems=problems).write(tmp_path, two_sided=True)
    pages = page_texts(tmp_path / "homework.pdf")
    assert ["".join(re.findall(r"ID: (s\d)", page)) for page in pages] == owners


def test_separate_writes_a_safely_named_file_for_each_student(tmp_path):
    students = ["0041", "../" + "x" * 197, "..\\" + "x" * 197, "CON"]
    week = Homework(students, phrase="phrase", problems=["rates"])
    week.write(tmp_path, separate=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["key.csv", "students"]
    files = {path.name: page_texts(path) for path in (tmp_path / "students").iterdir()}
    assert len(files) == len(students)
    assert all(re.fullmatch(r"(?!CON\.)\w{1,60}\.pdf", name) for name in files)
    assert "ID: 0041" in files["0041.pdf"][0]
    assert all(len(pages) == 1 for pages in files.values())
    (tmp_path / "key.csv").unlink()
    with pytest.raises(FileExistsError, match="students"):
        week.write(tmp_path, separate=True)


@pytest.mark.parametrize("is_slow", [False, True])
def test_only_a_slow_run_shows_a_progress_bar(tmp_path, monkeypatch, capsys, is_slow):
    monkeypatch.setattr(progress_bar, "PATIENCE", -1 if is_slow else math.inf)
    monkeypatch.setattr(progress_bar.tqdm, "monitor_interval", 0)  # or its thread outlives the test
    week = Homework(["s1", "s2"], phrase="phrase", problems=["rates"])
    for method, argument in [
        (week.write, tmp_path),
        (week.to_moodle, tmp_path / "week.xml"),
        (week.to_canvas, tmp_path / "week.zip"),
        (week.mark, {}),
    ]:
        method(argument)
        printed, bar = capsys.readouterr()
        assert (printed, bool(bar), "1/2" in bar) == ("", is_slow, is_slow)
    assert [row["student"] for row in read_key(tmp_path)] == ["s1", "s2"]
