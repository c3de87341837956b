"""A build changes only files that a build of the same kind wrote, and all of them or none."""

import json
import os
import re
import shutil
from itertools import count

import pytest

from cmwidget import _files
from cmwidget.__main__ import main
from cmwidget._publish import BuildError, destination
from cmwidget._publish.destination import MANIFEST
from cmwidget._publish.documents import notebooks, working_copy
from tests.publishing.building import ROOT, code, contents, save, text

# Written by commit 8c4764f, which built a site and then a deck, talk.html, into one folder.
VERSION_1 = ROOT / "tests/released/built" / MANIFEST
# Written by commit df6b8a5, which built a site and then deck.html into that same folder.
VERSION_2 = ROOT / "tests/released/built_df6b8a5"


def write_build(files, folder, kind):
    destination.write_build({name: held.encode() for name, held in files.items()}, folder, kind)


def texts(folder):
    return {name: held.decode() for name, held in contents(folder).items() if name != MANIFEST}


def refused(files, folder, kind, message):
    before = contents(folder.parent)
    with pytest.raises(BuildError, match=re.escape(message)):
        write_build({"first.html": "new"} | files, folder, kind)
    assert contents(folder.parent) == before


@pytest.fixture
def www(tmp_path):
    (tmp_path / "www").mkdir()
    return tmp_path / "www"


def test_a_rebuild_removes_its_own_old_files_and_no_others(www, capsys):
    (www / "CNAME").write_text("mine")
    write_build({"index.html": "1", "week/a.html": "1", "b.html": "1"}, www, "site")
    (www / "b.html").write_text("edited")
    write_build({"index.html": "2"}, www, "site")
    assert texts(www) == {"CNAME": "mine", "index.html": "2", "b.html": "edited"}
    assert not (www / "week").exists()
    assert "b.html: it is withdrawn, but has been edited" in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["site", "slides"])
@pytest.mark.parametrize(
    ("own", "built", "named"),
    [("a.html", "a.html", "a.html"), ("en", "en/a.html", "en"), ("a.html/b", "a.html", "a.html")],
)
def test_someone_elses_file_in_the_way_is_named(www, kind, own, built, named):
    (www / own).parent.mkdir(exist_ok=True)
    (www / own).write_text("mine")
    refused({built: "new"}, www, kind, f"{www / named} is in the way")


def test_a_page_that_was_edited_after_the_build_is_not_replaced(www):
    write_build({"index.html": "1"}, www, "site")
    (www / "index.html").write_text("mine")
    refused({"index.html": "2"}, www, "site", "index.html has been changed")


@pytest.mark.parametrize("link", ["en", "en/a.html", MANIFEST])
@pytest.mark.parametrize("broken", [False, True])
def test_nothing_is_written_through_a_symbolic_link(tmp_path, www, link, broken):
    write_build({"en/a.html": "1"}, www, "site")
    if link == MANIFEST:
        (www / "en/a.html").unlink()
    (www / link).rename(tmp_path / "elsewhere")
    (www / link).symlink_to(tmp_path / ("nowhere" if broken else "elsewhere"))
    refused({"en/a.html": "2"}, www, "site", f"{www / link} is a symbolic link")


def test_nothing_is_deleted_through_a_symbolic_link(tmp_path, www):
    write_build({"en/a.html": "1"}, www, "site")
    (www / "en").rename(tmp_path / "elsewhere")
    (www / "en").symlink_to(tmp_path / "elsewhere")
    write_build({"index.html": "2"}, www, "site")
    assert texts(tmp_path / "elsewhere") == {"a.html": "1"}


def test_slides_and_a_site_share_a_folder_and_a_picture_but_no_page(www):
    write_build({"talk.html": "deck", "a.png": "picture"}, www, "slides")
    write_build({"index.html": "1", "a.png": "picture"}, www, "site")
    write_build({"index.html": "2"}, www, "site")
    assert texts(www) == {"talk.html": "deck", "index.html": "2", "a.png": "picture"}
    refused({"talk.html": "page"}, www, "site", "talk.html belongs to the slides")
    refused({"index.html": "deck"}, www, "slides", "index.html belongs to the site")


def test_a_folder_of_version_1_is_moved_aside_once(tmp_path, www, capsys):
    old = dict.fromkeys(json.loads(VERSION_1.read_text()), "edited")
    shutil.copy(VERSION_1, www)
    for name in [*old, "own.html"]:
        (www / name).parent.mkdir(exist_ok=True)
        (www / name).write_text("edited")
    (tmp_path / "www-old-1").write_text("mine")
    save(tmp_path / "course/week 1.ipynb", text("# Week"))
    for _ in range(2):
        main(["site", str(tmp_path / "course"), f"--out={www}"])
        assert set(os.listdir(www)) == {MANIFEST, "index.html", "week 1.html", "own.html"}
        assert "<h1" in texts(www)["week 1.html"]
        assert texts(tmp_path / "www-old-2") == old
    assert capsys.readouterr().out.count(f"{tmp_path}/www-old") == 1


def test_a_folder_of_version_2_keeps_its_own_lists_and_loses_those_it_carried(tmp_path, www):
    shutil.copytree(VERSION_2, www, dirs_exist_ok=True)
    save(tmp_path / "course/week 1.ipynb", text("# Week"))
    main(["site", str(tmp_path / "course"), f"--out={www}"])
    assert set(texts(www)) == {"index.html", "week 1.html", "key.csv"}
    assert set(texts(tmp_path / "www-old-1")) == {"data.csv", "extra/둘.html", "talk.html"}
    assert set(json.loads((www / MANIFEST).read_text())) == {"site", "slides"}
    write_build({"deck.html": "with no link"}, www, "slides")
    assert set(texts(www)) == {"index.html", "week 1.html", "deck.html"}


@pytest.mark.parametrize("stored", ["", "3", '{"site": 3}', '["../a.html"]', '["/a.html"]'])
def test_a_damaged_manifest_is_named(www, stored):
    (www / MANIFEST).write_text(stored)
    refused({}, www, "site", f"{MANIFEST} is damaged")


@pytest.mark.parametrize("failure", [OSError("No space left"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_last_build(tmp_path, www, monkeypatch, failure):
    shutil.copytree(VERSION_2, www, dirs_exist_ok=True)
    before, real = (contents(tmp_path), sorted(tmp_path.rglob("*"))), _files._put
    for failing in count():
        calls = count()

        def fail_once(*arguments, calls=calls, failing=failing):
            real(*arguments)
            if next(calls) == failing:
                raise failure

        monkeypatch.setattr(_files, "_put", fail_once)
        try:
            write_build({"index.html": "2", "new/b.html": "2"}, www, "site")
            break
        except type(failure):
            assert (contents(tmp_path), sorted(tmp_path.rglob("*"))) == before
    assert failing >= 10
    assert texts(www) == {"index.html": "2", "new/b.html": "2", "key.csv": "b,2\n"}


@pytest.mark.parametrize("out", ["course", "course/a.ipynb", "www"])
def test_a_refusal_comes_before_any_notebook_runs(tmp_path, www, capsys, out):
    (www / "index.html").write_text("mine")
    save(tmp_path / "course/a.ipynb", code("1 / 0"))
    with pytest.raises(SystemExit, match=rf"(?s){re.escape(str(tmp_path / out))}.*--out"):
        main(["site", str(tmp_path / "course"), f"--out={tmp_path / out}"])
    assert "Notebook 1" not in capsys.readouterr().out


def test_builds_inside_the_source_neither_hide_nor_double_its_notebooks(tmp_path):
    save(tmp_path / "week2/a.ipynb", text("# A"))
    (tmp_path / "README.md").write_text("[A](week2/a.ipynb)")
    write_build({"talk.html": "deck"}, tmp_path / "week2", "slides")
    main(["site", str(tmp_path), f"--out={tmp_path / 'site'}", "--notebooks"])
    assert (tmp_path / "site/week2/a.ipynb").is_file()
    with working_copy(tmp_path) as copy:
        assert list(notebooks(copy)) == ["week2/a.ipynb"]
