"""Which notebooks a build runs, with which kernel, and what it says when one fails."""

import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from cmwidget._publish import BuildError
from cmwidget._publish.documents import read, working_copy
from tests.publishing.building import cmwidget, code, contents, parse, save, text


def test_a_failing_cell_is_named_and_the_last_good_site_stays(tmp_path):
    source, site = tmp_path / "course", tmp_path / "site"
    save(source / "a.ipynb", text("# First"))
    assert cmwidget("site", source, "--out", site, "--title", "A & <b>").returncode == 0
    assert parse(site / "index.html").h1.text == parse(site / "a.html").header.text == "A & <b>"
    good = contents(site)

    save(source / "a.ipynb", text("# Changed"))
    save(source / "b 둘.ipynb", text("# Second"), code("x = 1"), code("x / 0"))
    result = cmwidget("site", source, "--out", site)
    assert result.returncode == 1
    assert "b 둘.ipynb, cell 3, failed." in result.stderr
    assert "ZeroDivisionError" in result.stderr
    assert "nbclient" not in result.stderr
    assert contents(site) == good


def test_the_log_of_a_kernel_that_ran_every_cell_is_not_among_the_warnings(tmp_path):
    source, site = tmp_path / "course", tmp_path / "site"
    save(source / "a.ipynb", code("import os; os.write(2, b'Assertion failed');"), code("6 * 7"))
    result = cmwidget("site", source, "--out", site)
    assert result.returncode == 0
    assert "Assertion failed" not in result.stderr
    assert parse(site / "a.html").select("samp")[-1].text == "42"


def test_a_cell_that_stops_its_kernel_is_named_with_the_last_words(tmp_path):
    source = tmp_path / "course"
    crash = "import os; os.write(2, b'Out of ' + b'memory \\xff'); os._exit(1)"
    save(source / "a.ipynb", code("x = 1"), code(crash))
    result = cmwidget("site", source, "--out", tmp_path / "site")
    assert result.returncode == 1
    assert "a.ipynb, cell 2, stopped its kernel." in result.stderr
    assert "Out of memory" in result.stderr


def test_a_kernel_that_cannot_start_is_reported_with_its_reason(tmp_path):
    source = tmp_path / "course"
    save(source / "a.ipynb", code("x = 1"))
    (source / "ipykernel_launcher.py").write_text("raise SystemExit('Broken install')")
    result = cmwidget("site", source, "--out", tmp_path / "site")
    assert result.returncode == 1
    assert "The kernel for a.ipynb did not start." in result.stderr
    assert "Broken install" in result.stderr
    assert "nbclient" not in result.stderr


@pytest.mark.parametrize("content", ["", "<<<<<<< HEAD", "{}", "[]"])
def test_a_broken_notebook_is_named(tmp_path, content):
    (tmp_path / "week 1.ipynb").write_text(content)
    with pytest.raises(BuildError, match=r"week 1\.ipynb cannot be read"):
        read(tmp_path, tmp_path / "week 1.ipynb")


def test_a_huge_folder_is_refused_before_it_is_copied(tmp_path):
    with (tmp_path / "films.zip").open("wb") as file:
        file.truncate(3 * 10**9)  # takes no room on the disk
    with pytest.raises(BuildError, match="over 2 GB"), working_copy(tmp_path):
        pass


def test_ctrl_c_during_a_cell_is_one_word_and_stops_the_kernel(tmp_path):
    started = tmp_path / "started"
    cell = f"import time\nopen({str(started)!r}, 'w').close()\ntime.sleep(90)"
    save(tmp_path / "course/a.ipynb", code(cell))
    command = [sys.executable, "-m", "cmwidget", "site", "course"]
    # A job that a shell starts in the background ignores Ctrl-C, and so would its children.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": subprocess.PIPE, "text": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, cwd=tmp_path, **options) as build:
        while not started.exists() and build.poll() is None:
            time.sleep(0.1)
        kernels = psutil.Process(build.pid).children()
        build.send_signal(signal.SIGINT)
        assert (build.communicate(timeout=60)[1], build.returncode) == ("\nStopped.\n", 130)
    assert [kernel.is_running() for kernel in kernels] == [False]
    assert not (tmp_path / "site").exists()


def test_the_copy_of_a_read_only_folder_is_writable(tmp_path):
    save(tmp_path / "course/week/a.ipynb")
    for path in tmp_path.rglob("*"):
        path.chmod(0o555)
    with working_copy(tmp_path / "course") as copy:
        assert [bool(p.stat().st_mode & 0o200) for p in (copy, *copy.rglob("*"))] == [True] * 3
