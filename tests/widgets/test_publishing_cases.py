"""The texts of `cases` leave the kernel only when they are on show, or with permission."""

import json
import re
from base64 import b64decode

import pytest

from cmwidget import ThresholdWidget


def patients(prefix="Patient", **options):
    rows = range(250)
    cases = [f"{prefix} {row}" for row in rows]
    return ThresholdWidget([row % 3 == 0 for row in rows], list(rows), cases=cases, **options)


def named(data):
    return {int(row) for row in re.findall(r"Patient (\d+)", json.dumps(data))}


def footnotes(page):
    return re.search(r'"footnotes":(.*?\]\])', page)[1]


@pytest.mark.parametrize("renderer", ["widget", "browser", "html", "png"])
def test_a_page_has_row_numbers_and_says_why(renderer, monkeypatch):
    pytest.importorskip("anywidget" if renderer == "browser" else "ipywidgets")
    monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    panel = patients()
    assert named(panel.to_html()) == set()
    assert '"row 249"' in panel.to_html()
    assert "pass publish_cases=True" in footnotes(panel.to_html())
    panel.publish_cases = True
    assert named(panel.to_html()) == set(range(250))
    assert "publish_cases" not in footnotes(panel.to_html())


def test_the_picture_behind_a_frame_tells_no_more_than_the_frame(monkeypatch):
    def picture(panel):
        return b64decode(panel._repr_mimebundle_()[0]["image/png"])

    assert picture(patients()) != picture(patients("Other"))
    monkeypatch.setenv("CMWIDGET_RENDERER", "html")
    assert picture(patients()) == picture(patients("Other"))
    assert named(patients()._repr_mimebundle_()) == set()


def test_the_browser_renderer_holds_only_the_twelve_texts_on_show(monkeypatch):
    pytest.importorskip("anywidget")
    monkeypatch.setenv("CMWIDGET_RENDERER", "browser")
    panel = patients(threshold=100)
    (view,) = panel.children
    assert named(view.get_state()) == set(range(94, 106))
    panel.threshold = 200
    assert named(view.get_state()) == set(range(194, 206))
    assert "publish_cases" not in str(view.spec["footnotes"])
    panel.show = ["matrix"]
    assert named(view.get_state()) == set()
