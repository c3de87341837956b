"""Painting a picture quickly, for the live panel.

Marks go straight to matplotlib's Agg renderer, over a cached background and with text that it
has already rendered. No Figure is involved, so the user's rcParams have nothing to act on.
"""

import io
import re
import sys
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from .._text.colours import PALETTE
from .fonts import RIGHT_TO_LEFT
from .marks import Box, Dots, Line, Mark, Text
from .measure import outline
from .sheet import Sheet
from .sizes import GRID, SCALE

# All panels share the cached canvases, and a kernel may run widget callbacks in a second thread.
_painting = threading.Lock()
_RUNS = re.compile(r"\d|\D+")
TALLEST_PNG = 560  # every widget with its default options is shorter


def frame(sheet: Sheet) -> tuple[str, bytes]:
    """A format and the bytes. A PNG is sharper and a third the size, but slow when it is tall."""
    if sheet.height > TALLEST_PNG:
        return "jpeg", _encode(sheet, "JPEG", quality=92)
    return "png", _encode(sheet, "PNG", compress_level=1)


def png(sheet: Sheet) -> bytes:
    """A small PNG, to be saved with the notebook."""
    return _encode(sheet, "PNG")


def _encode(sheet: Sheet, format: str, **settings: Any) -> bytes:
    encoded = io.BytesIO()
    with _painting:
        still = tuple((x, y, tuple(picture.still)) for x, y, picture in sheet.tiles)
        renderer, background = _canvas(round(sheet.height * SCALE), still)
        renderer.restore_region(background)
        for x, y, picture in sheet.tiles:
            _paint(renderer, x, y, picture.moving)
        size = int(renderer.width), int(renderer.height)
        image = Image.frombuffer("RGBX", size, renderer.buffer_rgba(), "raw", "RGBX", 0, 1)
        if format == "PNG":
            image = image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)
        image.save(encoded, format, **settings)
    return encoded.getvalue()


@cache
def _palette() -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(b"".join(bytes.fromhex(colour[1:]) for colour in PALETTE))
    return holder


@lru_cache(maxsize=3)
def _canvas(
    height: int, still: tuple[tuple[float, float, tuple[Mark, ...]], ...]
) -> tuple[Any, Any]:
    renderer = _renderer(round(GRID.width * SCALE), height)
    np.asarray(renderer.buffer_rgba()).fill(255)
    for x, y, marks in still:
        _paint(renderer, x, y, marks)
    return renderer, renderer.copy_from_bbox(Bbox.from_bounds(0, 0, renderer.width, height))


def _paint(renderer: Any, left: float, top: float, marks: Iterable[Mark]) -> None:
    pixels = np.asarray(renderer.buffer_rgba()).view(np.uint32)
    page = Affine2D.from_values(SCALE, 0, 0, -SCALE, left * SCALE, renderer.height - top * SCALE)
    stroke = renderer.new_gc()
    stroke.set_snap(False)
    for mark in marks:
        match mark:
            case Text():
                _write(renderer, stroke, left, top, mark)
            case Box(x, y, width, height, colour):
                pixels[_span(top + y, height), _span(left + x, width)] = _pixel(colour)
            case Line(points, colour, width, dashes):
                stroke.set_capstyle("butt" if dashes else "projecting")
                stroke.set_dashes(0, [length * SCALE for length in dashes] or None)
                stroke.set_foreground(colour)
                stroke.set_linewidth(width * SCALE)
                renderer.draw_path(stroke, Path(points), page)
            case Dots(points, radius, colour, edge):
                stroke.set_dashes(0, None)
                stroke.set_foreground(edge)
                stroke.set_linewidth(radius * GRID.dotEdge * SCALE)
                dot = Path.unit_circle(), Affine2D().scale(radius * SCALE)
                renderer.draw_markers(stroke, *dot, Path(points), page, to_rgba(colour))


def _span(start: float, length: float) -> slice:
    """Whole pixels keep edges sharp."""
    return slice(max(round(start * SCALE), 0), round((start + length) * SCALE))


@cache
def _pixel(colour: str) -> int:
    return int.from_bytes(bytes.fromhex(f"{colour[1:]}ff"), sys.byteorder)


def _write(renderer: Any, context: Any, dx: float, dy: float, mark: Text) -> None:
    # Digits are stamped singly, so that a new number costs no layout; the words between them
    # whole, so that they keep their kerning.
    x, y, text, size, colour, bold, align, turned = mark
    runs = [text] if RIGHT_TO_LEFT.search(text) else _RUNS.findall(text)
    stamps = [_stamp(run, size * SCALE, colour, bold, turned) for run in runs]
    x, y = (dx + x) * SCALE, renderer.height - (dy + y) * SCALE
    along = -align * sum(stamp.advance for stamp in stamps)
    for pixels, left, bottom, advance in stamps:
        place = (round(x), round(y + along)) if turned else (round(x + along), round(y))
        renderer.draw_image(context, place[0] + left, place[1] + bottom, pixels)
        along += advance


class Stamp(NamedTuple):
    """Text on a clear ground, bottom row first, and where it lies from the text's origin."""

    pixels: Any
    left: int
    bottom: int
    advance: float


@lru_cache(maxsize=1024)
def _stamp(text: str, size: float, colour: str, bold: bool, turned: bool) -> Stamp:
    path, advance = outline(text, bold)
    place = Affine2D().scale(size).rotate_deg(90 * turned)
    points = place.transform(path.vertices)
    left, bottom = map(floor, points.min(axis=0, initial=0))
    right, top = map(ceil, points.max(axis=0, initial=1))
    renderer = _renderer(right - left, top - bottom)
    context = renderer.new_gc()
    context.set_linewidth(0)
    context.set_snap(False)
    renderer.draw_path(context, path, place.translate(-left, -bottom), to_rgba(colour))
    return Stamp(np.flipud(renderer.buffer_rgba()).copy(), left, bottom, advance * size)


def _renderer(width: int, height: int) -> Any:
    # At 72 dpi, a line width in points is a width in pixels.
    return RendererAgg(width, height, 72)  # type: ignore[no-untyped-call]
