"""The live picture, against the figure."""

import io
from functools import cache

import numpy as np
import pytest
from matplotlib.font_manager import FontProperties, findfont
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from cmwidget import ConfusionMatrixWidget
from cmwidget._picture import measure
from cmwidget._picture.layout import arrange
from cmwidget._picture.sheet import stack
from cmwidget._picture.sizes import SCALE
from tests.learner import counts, drag, frame, slider
from tests.picture.drawing import Drawing, size_of
from tests.picture.hard import PANELS
from tests.showcase import KINDS

DIGITS = "0123456789"
FINER = 4  # a digit is drawn this much larger, to place it between pixels


def live(widget):
    return Image.open(io.BytesIO(frame(widget))).convert("RGB")


def standardised(patches):
    rows = patches.reshape(-1, patches.shape[-2] * patches.shape[-1]).astype(np.float32)
    rows -= rows.mean(axis=1, keepdims=True)
    return rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6)


@cache
def specimens(size, weight):
    """The ten digits as Pillow draws them, each at two places within a pixel."""
    font = ImageFont.truetype(
        findfont(FontProperties(family="DejaVu Sans", weight=weight)), round(size * FINER)
    )
    width, height = round(font.getlength("0") / FINER), round(0.8 * size)
    images = []
    for digit in DIGITS:
        for nudge in 0, FINER // 2:
            image = Image.new("L", (width * FINER, height * FINER))
            ImageDraw.Draw(image).text((nudge, height * FINER), digit, 255, font, anchor="ls")
            images.append(np.asarray(image.reduce(FINER)))
    return (height, width), standardised(np.array(images))


def misread(image, drawing, height):
    """Reads a digit off the image wherever the figure has one, and lists those that differ."""
    grey, wrong = np.pad(np.asarray(image.convert("L")), 9, "edge"), []
    for text, words in zip(drawing.texts, drawing.words, strict=True):
        (x, y), size, bold = text.get_position(), size_of(text), text.get_weight() == 700
        x -= (
            size
            * measure.width(words, bold)
            * {"left": 0, "center": 0.5, "right": 1}[text.get_ha()]
        )
        for index, digit in enumerate(words):
            if digit in DIGITS and y < height:
                (down, across), shapes = specimens(size * SCALE, text.get_weight())
                left = 9 + round((x + size * measure.width(words[:index], bold)) * SCALE)
                foot = 9 + round(y * SCALE)
                near = grey[foot - down - 1 : foot + 1, left - 4 : left + across + 4]
                likeness = abs(shapes @ standardised(sliding_window_view(near, (down, across))).T)
                if DIGITS[likeness.max(axis=1).argmax() // 2] != digit:
                    wrong.append((words, digit))
    return wrong


def largest_difference(image, drawing, height):
    """Blurred, because the two painters round places to pixels differently."""
    rows = int(height * SCALE) - 2
    difference = np.asarray(image, np.float32)[:rows] - drawing.pixels()[:rows]
    return abs(ndimage.uniform_filter(difference, (11, 11, 1))).max()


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
    # Below this, the live picture has its narrow copies and the figure its footnotes.
    both = live(panel), Drawing(panel), stack(arrange(panel._scene())).height
    assert misread(*both) == []
    assert largest_difference(*both) < 90


def test_one_wrong_digit_is_seen():
    one, other = (ConfusionMatrixWidget(counts(56, 10, 6, 215), positive_name=n) for n in "68")
    assert misread(live(one), Drawing(other), 400) == [("8", "8")] * 2


@pytest.mark.parametrize("kind", KINDS)
def test_the_live_picture_keeps_the_colour_of_every_box(kind):
    widget = KINDS[kind]()
    drawing = Drawing(widget)
    wanted = {box.colour for box in drawing.boxes if box.height > 20}
    colours = {f"#{bytes(colour).hex()}" for _, colour in live(widget).getcolors()}
    assert len(wanted) >= 4
    assert wanted <= colours
