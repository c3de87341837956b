"""The exported page, as text."""

import json
import re

import numpy as np
import pytest

from cmwidget import ConfusionMatrixWidget, Exercise, ThresholdWidget, examples
from tests.showcase import HOSTILE, KINDS, crowded


def page_data(widget):
    return json.loads(re.search(r"const data = (.*);\n", widget.to_html())[1])


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_fullest_page_is_small_and_self_contained(kind, language):
    html = crowded(
        kind, language=language, positive_name="<" * 200, negative_name="암" * 200
    ).to_html()
    assert len(html.encode()) <= (100_000 if kind == "threshold" else 60_000)
    assert f'<html lang="{language}">' in html
    assert not re.search(r"https?:|\bsrc=|url\(|@import|^import |fetch\(", html, re.MULTILINE)


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_name_cannot_end_the_script(kind):
    html = crowded(kind, positive_name=HOSTILE, negative_name="<!--<script>").to_html()
    assert html.count("</script>") == html.count("<script") == 1
    assert "<img" not in html


def test_a_path_gets_the_same_page_as_utf8(tmp_path):
    widget = ConfusionMatrixWidget(language="ko")
    assert widget.to_html(tmp_path / "panel.html") is None
    assert (tmp_path / "panel.html").read_text(encoding="utf-8") == widget.to_html()


@pytest.mark.parametrize("spread", [1, 60], ids=["logits", "forty orders of magnitude"])
def test_a_threshold_page_holds_counts_and_no_rows(spread):
    random = np.random.default_rng(0)
    labels = random.integers(0, 2, 200_000)
    scores = (random.normal(size=len(labels)) + labels) * 10 ** random.uniform(
        -spread, 0, len(labels)
    )
    widget = ThresholdWidget(labels, scores, threshold=0.123456789, language="ko")
    data = page_data(widget)
    assert len(widget.to_html().encode()) <= 100_000
    assert len(data["stops"]) <= 500
    threshold, *_, cells = data["stops"][data["start"]["stop"]]
    flagged = scores >= 0.123456789
    assert threshold == 0.123456789
    assert (cells[0], cells[2]) == (flagged[labels == 1].sum(), flagged[labels == 0].sum())


@pytest.mark.parametrize(
    ("renderer", "kinds"),
    [
        (None, {"image/png", "application/vnd.jupyter.widget-view+json"}),
        ("widget", {"image/png", "application/vnd.jupyter.widget-view+json"}),
        ("png", {"image/png"}),
        ("html", {"text/html"}),
    ],
)
@pytest.mark.parametrize("kind", KINDS)
def test_the_renderer_decides_what_is_displayed(kind, renderer, kinds, monkeypatch):
    from IPython.core.formatters import DisplayFormatter

    monkeypatch.delenv("CMWIDGET_RENDERER", raising=False)
    if renderer:
        monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    bundle, _ = DisplayFormatter().format(KINDS[kind]())
    assert set(bundle) == kinds | {"text/plain"}


def test_an_unknown_renderer_is_refused(monkeypatch):
    exercise = Exercise(examples.CONTENT_BLOCKS, "recall")
    monkeypatch.setenv("CMWIDGET_RENDERER", "svg")
    for action in ConfusionMatrixWidget, exercise._repr_mimebundle_:
        with pytest.raises(ValueError, match=r"'svg'.*widget, html, png"):
            action()
