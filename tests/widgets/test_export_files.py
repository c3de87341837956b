"""What `to_html(path)` does to the files that are there."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from cmwidget import ConfusionMatrixWidget
from cmwidget._files import write_together

resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def files_stop_at(size):
    """As on a disk that fills up."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def not_root():
    """No permission stops root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("panel.html")


@pytest.mark.parametrize("old", [None, "old", "old" * 100_000], ids=["new", "short", "long"])
def test_a_failed_export_leaves_things_as_they_were(page, old):
    panel = ConfusionMatrixWidget()
    if old:
        page.write_text(old)
    with pytest.raises(OSError, match="too large"), files_stop_at(20_000):
        panel.to_html(page)
    assert {path: path.read_text() for path in Path().iterdir()} == ({page: old} if old else {})


def test_an_export_replaces_a_longer_file_whole_and_keeps_its_mode_and_links(page):
    page.write_text("old" * 100_000)
    page.chmod(0o640)
    Path("link.html").symlink_to(page)
    panel = ConfusionMatrixWidget()
    panel.to_html("link.html")
    assert page.read_text(encoding="utf-8") == panel.to_html()
    assert (page.stat().st_mode & 0o777, Path("link.html").is_symlink()) == (0o640, True)


def test_a_read_only_file_is_refused_even_in_a_writable_folder(page):
    page.write_text("old")
    page.chmod(0o444)
    Path().chmod(0o777)
    with not_root(), pytest.raises(PermissionError, match=r"panel\.html"):
        write_together({page: b"new"})
    assert page.read_text() == "old"


def test_a_writable_file_is_written_even_in_a_read_only_folder(page, tmp_path):
    page.write_text("old")
    page.chmod(0o666)
    tmp_path.chmod(0o555)
    with not_root():
        write_together({page: b"new"})
    tmp_path.chmod(0o755)
    assert page.read_text() == "new"


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    ConfusionMatrixWidget().to_html("~/panel.html")
    assert os.listdir(tmp_path) == ["panel.html"]
