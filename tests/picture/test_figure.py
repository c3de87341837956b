"""What to_figure() adds for print."""

import io
import re
from itertools import cycle

import pytest
from matplotlib.figure import Figure
from PIL import Image

from cmwidget import ConfusionMatrixWidget, PrevalenceWidget
from tests.learner import counts, drawn
from tests.picture.drawing import Drawing
from tests.showcase import HOSTILE, KINDS


def test_the_title_stands_above_everything_as_literal_text():
    drawing = Drawing(ConfusionMatrixWidget(title=HOSTILE))
    first, second, *_ = sorted(drawing.texts, key=lambda text: text.get_position()[1])
    assert first.get_text() == HOSTILE
    assert drawing.ink(first).y0 > drawing.ink(second).y1


def test_a_highlighted_metric_brings_its_formula():
    panel = ConfusionMatrixWidget(show="people")
    assert "TP + FP" not in drawn(panel)
    panel.highlight = "precision"
    drawing = Drawing(panel)
    assert drawing.beside("TP") == ["TP", "the positives found", "56"]
    assert drawing.beside("62") == ["TP + FP", "the predicted positives", "62"]
    (x, top), (same_x, bottom) = drawing.at("56"), drawing.at("62")
    assert x == same_x
    assert any(box.x < x < box.x + box.width and top < box.y < bottom for box in drawing.boxes)
    assert "= 90.3%" in drawing.words
    assert "gets 56 of 62 right and 6 wrong." in " ".join(drawing.words)


def test_the_figure_owns_up_to_rounding():
    panel = PrevalenceWidget(prevalence=4e-5, recall=0.999, specificity=0.9999)
    assert "Exactly: Precision 28.6%" in " ".join(drawn(panel))
    panel.total = 10**8
    assert "Exactly" not in " ".join(drawn(panel))


def test_an_exact_figure_is_a_number_however_small():
    panel = PrevalenceWidget(prevalence=4e-5, recall=0.9, specificity=0.9)
    assert "Exactly: Precision 0.036%" in " ".join(drawn(panel))  # 36 / 100,032


@pytest.mark.parametrize("dpi", [60, 72, 80, 96])
def test_fraction_bars_survive_a_low_resolution(dpi):
    drawing = Drawing(ConfusionMatrixWidget(show="matrix", highlight="recall"), dpi=dpi)
    bars = [patch for patch in drawing.axes.patches if patch.get_height() == 1]
    assert len(bars) == 3
    drawn_with_bars = drawing.pixels()
    bars[0].set_visible(False)
    assert (drawing.pixels() != drawn_with_bars).any()


@pytest.mark.parametrize(("kind", "language"), list(zip(KINDS, cycle(["ko", "en"]))))
def test_saving_for_print(kind, language, caplog):
    figure, saved = KINDS[kind](language=language).to_figure(), {}
    for format in "png", "svg", "pdf":
        saved[format] = io.BytesIO()
        figure.savefig(saved[format], format=format, dpi=50)
    assert Image.open(saved["png"]).convert("L").getextrema()[0] < 100
    assert b"<image" not in saved["svg"].getvalue()
    assert re.search(rb"^%PDF.*/Font", saved["pdf"].getvalue(), re.DOTALL)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_each_figure_is_new_and_shows_without_pyplot():
    panel = ConfusionMatrixWidget(metrics=[])
    figure = panel.to_figure()
    panel.value = counts(1, 2, 3, 4)
    assert isinstance(figure, Figure)
    assert "215" in [text.get_text() for text in figure.axes[0].texts]
    assert "215" not in drawn(panel)
    assert figure._repr_png_().startswith(b"\x89PNG")
