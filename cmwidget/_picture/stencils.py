"""How much of each pixel a text, a line or some discs cover, as drawn by matplotlib's Agg.

No Figure is involved, so the user's rcParams have nothing to act on.
"""

import re
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from .fonts import RIGHT_TO_LEFT
from .marks import Point
from .measure import outline
from .sizes import SCALE

FULL = 31  # a pixel's cover runs from 0 to this
_RUNS = re.compile(r"\d|\D+")
_BLACK = 0, 0, 0, 1


class Stencil(NamedTuple):
    cover: NDArray[np.uint8]
    left: int  # in pixels, from a text's own point or else from the sheet's corner
    top: int


class _Canvas:
    """Just large enough for the points and a margin around them, in pixels."""

    def __init__(self, points: NDArray[np.float64], margin: float) -> None:
        self.left, self.top = map(floor, points.min(axis=0) - margin)
        right, bottom = map(ceil, points.max(axis=0) + margin)
        # At 72 dpi, a line width in points is a width in pixels.
        self.agg: Any = RendererAgg(right - self.left, bottom - self.top, 72)  # type: ignore[no-untyped-call]
        self.place = Affine2D.from_values(1, 0, 0, -1, -self.left, bottom)
        self.stroke = self.agg.new_gc()
        self.stroke.set_snap(False)
        self.stroke.set_linewidth(0)

    def stencil(self) -> Stencil:
        alpha = np.asarray(self.agg.buffer_rgba())[..., 3]
        return Stencil(alpha // (256 // (FULL + 1)), self.left, self.top)


@lru_cache(maxsize=64)
def line(
    x: float, y: float, points: tuple[Point, ...], width: float, dashes: tuple[float, ...]
) -> Stencil:
    placed = np.add(points, (x, y)) * SCALE
    canvas = _Canvas(placed, width * SCALE)
    canvas.stroke.set_capstyle("butt" if dashes else "projecting")
    canvas.stroke.set_dashes(0, [length * SCALE for length in dashes] or None)
    canvas.stroke.set_linewidth(width * SCALE)
    canvas.agg.draw_path(canvas.stroke, Path(placed), canvas.place)
    return canvas.stencil()


@lru_cache(maxsize=64)
def discs(x: float, y: float, centres: tuple[Point, ...], radius: float) -> Stencil:
    placed = np.add(centres, (x, y)) * SCALE
    canvas = _Canvas(placed, radius * SCALE + 1)
    disc = Path.unit_circle(), Affine2D().scale(radius * SCALE)
    canvas.agg.draw_markers(canvas.stroke, *disc, Path(placed), canvas.place, _BLACK)
    return canvas.stencil()


@lru_cache(maxsize=512)
def text(words: str, size: float, bold: bool, align: float, turned: bool) -> Stencil:
    # Digits are drawn singly, so that a new number costs no layout; the words between them
    # whole, so that they keep their kerning.
    runs = [words] if RIGHT_TO_LEFT.search(words) else _RUNS.findall(words)
    drawn = [_run(run, size * SCALE, bold) for run in runs]
    along, boxes = -align * sum(advance for _, advance in drawn), []
    for (cover, left, top), advance in drawn:
        left += round(along)
        boxes.append((left, top, left + cover.shape[1], top + cover.shape[0]))
        along += advance
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    x, y = min(lefts), min(tops)
    whole = np.zeros((max(bottoms) - y, max(rights) - x), np.uint8)
    for (stencil, _), (left, top, right, bottom) in zip(drawn, boxes, strict=True):
        whole[top - y : bottom - y, left - x : right - x] |= stencil.cover
    return Stencil(np.rot90(whole), y, -max(rights)) if turned else Stencil(whole, x, y)


@lru_cache(maxsize=1024)
def _run(words: str, size: float, bold: bool) -> tuple[Stencil, float]:
    """With how far it moves the pen."""
    path, advance = outline(words, bold)
    points = np.multiply(path.vertices, (size, -size))
    canvas = _Canvas(points if len(points) else np.zeros((1, 2)), 0.01)
    canvas.agg.draw_path(canvas.stroke, Path(points, path.codes), canvas.place, _BLACK)
    return canvas.stencil(), advance * size
