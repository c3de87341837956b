"""The live picture's pixels, mark by mark."""

import io

import numpy as np
import pytest
from PIL import Image

from cmwidget._picture.frames import frame, png
from cmwidget._picture.marks import Picture
from cmwidget._picture.sheet import Sheet, Tile
from cmwidget._picture.sizes import GRID, SCALE
from cmwidget._text.colours import INK, SOLID, WHITE

HEIGHT = 200
MIDDLE = 100, 100
MARKS = {
    "text": lambda pen: pen.text(0, 0, "Wg 1,234", 30, align=0.5),
    "turned text": lambda pen: pen.text(0, 0, "Wg 1,234", 30, align=0.5, turned=True),
    "line": lambda pen: pen.line([(-20, -20), (20, 20)], INK, 6),
    "dots": lambda pen: pen.dots([(0, 0)], 12, SOLID["tp"], INK),
    "box": lambda pen: pen.box(-20, -20, 40, 40, INK),
}


def painted(draw, x, y, encode=frame):
    picture = Picture(HEIGHT)
    draw(picture.pens()[1])
    encoded = encode(Sheet(HEIGHT, [Tile(x, y, picture)], (), HEIGHT))
    return np.asarray(Image.open(io.BytesIO(encoded)).convert("RGB"))


@pytest.mark.parametrize("draw", MARKS.values(), ids=MARKS)
def test_a_mark_is_cut_off_at_the_edges(draw):
    whole, at = painted(draw, *MIDDLE), round(MIDDLE[0] * SCALE)
    first, last = painted(draw, 0, 0), painted(draw, GRID.width, HEIGHT)
    assert first.min() < 99 > last.min()
    assert np.array_equal(first[:at, :at], whole[at : 2 * at, at : 2 * at])
    assert np.array_equal(last[-at:, -at:], whole[:at, :at])
    assert first[:, at:].min() == last[:, :-at].min() == 255


def test_the_saved_picture_has_the_live_one_s_pixels():
    draw = MARKS["text"]
    assert np.array_equal(painted(draw, *MIDDLE, png), painted(draw, *MIDDLE))


def test_a_ring_has_its_area():
    radius = 30
    pixels = painted(lambda pen: pen.dots([(0, 0)], radius, WHITE, INK), *MIDDLE)
    inked = (255 - pixels[..., 0]).sum() / (255 - int(INK[1:3], 16)) / SCALE**2
    assert inked == pytest.approx(2 * np.pi * radius * radius * GRID.dotEdge, rel=0.01)
