"""`cmwidget lessons`, and what every subcommand shares."""

import re
import subprocess
import sys
from types import ModuleType, SimpleNamespace

import nbformat
import pytest

from cmwidget import __version__
from cmwidget.__main__ import main
from cmwidget._publish.colab import install_url
from tests.publishing.building import ROOT, cmwidget, contents

LESSONS = sorted(path.name for path in ROOT.glob("notebooks/en/*.ipynb"))
URL = "git+file:///a/$HOME/{x}'\"`id`;.git"


def prose(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


@pytest.mark.parametrize("languages", [["en"], ["ko"], ["en", "ko"]], ids="+".join)
def test_a_copy_is_complete_and_its_links_work(tmp_path, languages):
    main(["lessons", str(tmp_path), *([] if languages[1:] else ["--language", *languages])])
    lessons = {f"{language}/{name}" for language in languages for name in LESSONS}
    lectures = {f"lecture/{language}.ipynb" for language in languages}
    assert set(contents(tmp_path)) == {"README.md", *lessons, *lectures}
    linked = {
        (tmp_path / name).parent.joinpath(target).resolve()
        for name in contents(tmp_path)
        for target in re.findall(r"\]\(([^):#]+)[)#]", prose(tmp_path / name))
    }
    assert linked == {tmp_path / name for name in ("README.md", *lessons)}


def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(SystemExit, match=r"README\.md"):
        main(["lessons", str(tmp_path)])
    assert contents(tmp_path) == {"README.md": b"mine"}


@pytest.mark.parametrize("url", ["https://example.org/cmwidget.git", "cmwidget", "git+x y"])
def test_an_address_that_pip_cannot_install_is_refused_with_an_example(tmp_path, capsys, url):
    with pytest.raises(SystemExit):
        main(["lessons", str(tmp_path), "--colab", url])
    assert "git+https://" in capsys.readouterr().err
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("on_colab", [False, True])
@pytest.mark.parametrize("installed", [False, True])
def test_the_first_cell_installs_only_what_is_missing(tmp_path, monkeypatch, installed, on_colab):
    main(["lessons", str(tmp_path), "--language=ko", "--colab", URL])
    notebook = nbformat.read(tmp_path / "ko" / LESSONS[0], as_version=4)
    nbformat.validate(notebook)
    commands, environment = [], {}

    def run(command, **_):
        commands.append(command)
        return SimpleNamespace(returncode=0)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", run)
        patch.setattr("os.environ", environment)
        if not installed:
            patch.setattr("importlib.util.find_spec", lambda _: None)
        if on_colab:
            patch.setitem(sys.modules, "google.colab", ModuleType("google.colab"))
        exec(notebook.cells[0].source, {})
    assert notebook.cells[0].metadata.tags == ["jupyter-only"]
    assert [c[-1] for c in commands] == ([] if installed else [f"cmwidget[browser,ko] @ {URL}"])
    assert environment == ({"CMWIDGET_RENDERER": "browser"} if on_colab else {})


@pytest.mark.parametrize(
    ("command", "extra"), [("lab", "course"), ("site", "site"), ("slides", "site")]
)
def test_a_missing_extra_is_one_line(monkeypatch, command, extra):
    monkeypatch.setattr("cmwidget.__main__.find_spec", lambda _: None)
    with pytest.raises(SystemExit, match=rf'^[^\n]*pip install "cmwidget\[{extra}\]"$'):
        main([command])


@pytest.mark.parametrize(
    "url",
    [
        "git+https://me:s3cret@example.org/a.git",
        "git+https://s3cret@example.org/a.git",
        "git+ssh://me:s3cret@example.org/a.git",
        "https://example.org/a.whl?private_token=s3cret",
        "https://example.org/a.whl?v=1&X-Amz-Signature=s3cret",
        "https://me:s3cret@example.org/not-a-wheel",
    ],
)
def test_an_address_with_a_secret_is_refused_and_not_repeated(tmp_path, capsys, url):
    with pytest.raises(SystemExit):
        main(["lessons", str(tmp_path), "--colab", url])
    error = capsys.readouterr().err
    assert ("a login or a token" in error, "s3cret" in error) == (True, False)


@pytest.mark.parametrize(
    "url",
    [
        "git+ssh://git@example.org/a.git",
        "git+https://example.org:8443/a.git@v0.4.0#subdirectory=code",
        "https://example.org/a.whl?raw=true#sha256=00",
    ],
)
def test_a_public_address_is_accepted(url):
    assert install_url(url) == url


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"cmwidget {__version__}\n"


def test_a_korean_name_is_printed_where_the_output_has_no_korean(tmp_path):
    result = cmwidget("lessons", tmp_path / "강의", "--language=en", PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("\\uac15\\uc758\n")
