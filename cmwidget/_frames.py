"""Painting a picture quickly, for the live panel.

Marks go straight to matplotlib's Agg renderer, over a cached background and with cached text
outlines. No Figure is involved, so the user's rcParams have nothing to act on.
"""

import io
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from ._fonts import outline
from ._picture import DOT_EDGE, SCALE, WIDTH, Box, Dots, Line, Mark, Picture, Text

# All panels share the cached canvases, and a kernel may run widget callbacks in a second thread.
_painting = threading.Lock()
_rgba = cache(to_rgba)


def frame(picture: Picture) -> bytes:
    """A JPEG, which is the quickest to encode and to decode."""
    return _encode(picture, "JPEG", quality=92, subsampling=0)


def png(picture: Picture) -> bytes:
    """A small PNG, to be saved with the notebook."""
    return _encode(picture, "PNG")


def _encode(picture: Picture, format: str, **settings: Any) -> bytes:
    encoded = io.BytesIO()
    with _painting:
        renderer, background = _canvas(round(picture.height * SCALE), tuple(picture.still))
        renderer.restore_region(background)
        _paint(renderer, picture.moving)
        size = int(renderer.width), int(renderer.height)
        image = Image.frombuffer("RGBX", size, renderer.buffer_rgba(), "raw", "RGBX", 0, 1)
        if format == "PNG":
            image = image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
        image.save(encoded, format, **settings)
    return encoded.getvalue()


@lru_cache(maxsize=3)
def _canvas(height: int, still: tuple[Mark, ...]) -> tuple[Any, Any]:
    # At 72 dpi, a line width in points is a width in pixels.
    renderer: Any = RendererAgg(round(WIDTH * SCALE), height, 72)  # type: ignore[no-untyped-call]
    np.asarray(renderer.buffer_rgba()).fill(255)
    _paint(renderer, still)
    return renderer, renderer.copy_from_bbox(Bbox.from_bounds(0, 0, renderer.width, height))


def _paint(renderer: Any, marks: Iterable[Mark]) -> None:
    def place(x: float, y: float, xx: float, yx: float, xy: float, yy: float) -> Affine2D:
        origin = x * SCALE, renderer.height - y * SCALE
        return Affine2D.from_values(xx * SCALE, yx * SCALE, xy * SCALE, yy * SCALE, *origin)

    fill, stroke = renderer.new_gc(), renderer.new_gc()
    fill.set_linewidth(0)
    stroke.set_capstyle("projecting")
    for context in fill, stroke:
        context.set_snap(False)
    page = place(0, 0, 1, 0, 0, -1)
    for mark in marks:
        colour = _rgba(mark.colour)
        match mark:
            case Text(x, y, text, size, _, bold, align, turned):
                path, width = outline(text, bold)
                shift = width * size * align
                if turned:
                    where = place(x, y + shift, 0, size, -size, 0)
                else:
                    where = place(x - shift, y, size, 0, 0, size)
                renderer.draw_path(fill, path, where, colour)
            case Box(x, y, width, height):
                where = place(x, y, width, 0, 0, -height)
                renderer.draw_path(fill, Path.unit_rectangle(), where, colour)
            case Line(points, _, width):
                stroke.set_foreground(colour, isRGBA=True)
                stroke.set_linewidth(width * SCALE)
                renderer.draw_path(stroke, Path(points), page)
            case Dots(points, radius, _, edge):
                stroke.set_foreground(_rgba(edge), isRGBA=True)
                stroke.set_linewidth(radius * DOT_EDGE * SCALE)
                dot = Affine2D().scale(radius * SCALE)
                renderer.draw_markers(stroke, Path.unit_circle(), dot, Path(points), page, colour)
