"""The live picture, against the figure."""

import io
from types import SimpleNamespace

import ipywidgets
import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from cmwidget import ConfusionMatrixWidget
from cmwidget._picture import frames
from cmwidget._picture.figure import figure
from cmwidget._picture.layout import arrange
from cmwidget._picture.marks import Picture
from cmwidget._picture.sheet import across, stack
from cmwidget._picture.sizes import SCALE, TYPE
from cmwidget._text.colours import MUTED
from tests.learner import METRICS, drag, find, frame, slider
from tests.picture.drawing import Drawing
from tests.picture.hard import PANELS
from tests.showcase import KINDS

ALIKE = 12


def grey(image):
    return ndimage.gaussian_filter(np.asarray(image.convert("L"), np.float32), 1)


def difference(live, printed, height):
    """In the worst patch of about a letter's size. The painters round a letter's place
    differently, so each patch may shift by a pixel or two."""
    live, printed = (grey(image)[: int(height * SCALE) - 2] for image in (live, printed))
    halfway = (printed + np.roll(printed, 1, axis=1)) / 2
    shifted = (
        np.roll(image, (down, right), axis=(0, 1))
        for image in (printed, halfway)
        for down in (-1, 0, 1)
        for right in (-2, -1, 0, 1, 2)
    )
    least = np.inf
    for image in shifted:
        least = np.minimum(least, ndimage.uniform_filter((live - image) ** 2, (20, 10)))
    return np.sqrt(least.max())


@pytest.mark.parametrize(
    ("build", "control"),
    [
        (KINDS["matrix"], "fp"),
        (lambda: KINDS["prevalence"](show=["people", "tree", "post_test"]), "prevalence"),
        (lambda: KINDS["threshold"](language="ko", highlight="recall"), "threshold"),
        (PANELS["five rows"], "threshold"),
    ],
    ids=["matrix", "prevalence", "threshold", "costs and cases"],
)
def test_after_a_drag_the_live_picture_is_the_figure(build, control):
    panel = build()
    for position in 1, slider(panel, control).max * 2 // 3:
        drag(panel, control, position)
    live, printed = Image.open(io.BytesIO(frame(panel))), Image.fromarray(Drawing(panel).pixels())
    assert difference(live, printed, stack(arrange(panel._scene())).height) < ALIKE


@pytest.mark.parametrize("digit", "0123456789")
def test_one_wrong_digit_in_the_faintest_type_is_seen(digit):
    def sheet(digit):
        picture = Picture(TYPE.line)
        picture.pens()[1].text(9, 9, f"1{digit}.5%", TYPE.small, MUTED)
        return stack([across(picture)])

    corner, drawing = (
        (0, 0, 140, 50),
        Drawing(SimpleNamespace(to_figure=lambda: figure(sheet(digit)))),
    )
    printed = Image.fromarray(drawing.pixels()).crop(corner)
    for other in "0123456789":
        live = Image.open(io.BytesIO(frames.png(sheet(other)))).crop(corner)
        assert (difference(live, printed, 30) < ALIKE) == (other == digit), other


@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_the_live_picture_keeps_the_colour_of_every_box(kind):
    widget = KINDS[kind]()
    drawing = Drawing(widget)
    wanted = {box.colour for box in drawing.boxes if box.height > 20}
    live = Image.open(io.BytesIO(frame(widget))).convert("RGB")
    assert len(wanted) >= 4
    assert wanted <= {f"#{bytes(colour).hex()}" for _, colour in live.getcolors()}


def test_the_image_names_its_format_as_the_picture_grows():
    panel = ConfusionMatrixWidget()
    image = find(panel, "picture", ipywidgets.Image)
    assert (image.format, Image.open(io.BytesIO(frame(panel))).format) == ("png", "PNG")
    panel.metrics, panel.baseline, panel.intervals = METRICS, True, True
    assert (image.format, Image.open(io.BytesIO(frame(panel))).format) == ("jpeg", "JPEG")
