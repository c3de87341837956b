"""Painting a picture quickly, for the live panel.

A pixel is one byte, its place in the palette, from the first mark to the finished PNG. The moving
marks go over a cached background, through the stencils that matplotlib has drawn for them.
"""

import io
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .._text.colours import PALETTE, WHITE
from . import stencils
from .marks import Box, Dots, Line, Mark, Text
from .sheet import Sheet
from .sizes import GRID, SCALE

Pixels = NDArray[np.uint8]
_RGB = b"".join(bytes.fromhex(colour[1:]) for colour in PALETTE)


def frame(sheet: Sheet) -> bytes:
    """A PNG that is quick to make: flat colours compress well as plain runs."""
    return _encode(sheet, zlib.Z_RLE)


def png(sheet: Sheet) -> bytes:
    """A small PNG, to be saved with the notebook."""
    return _encode(sheet, zlib.Z_DEFAULT_STRATEGY)


def _encode(sheet: Sheet, strategy: int) -> bytes:
    pixels, encoded = _pixels(sheet), io.BytesIO()
    image = Image.frombuffer("P", pixels.shape[::-1], pixels, "raw", "P", 0, 1)
    image.putpalette(_RGB)
    image.save(encoded, "PNG", compress_type=strategy)
    return encoded.getvalue()


def _pixels(sheet: Sheet) -> Pixels:
    still = tuple((x, y, tuple(picture.still)) for x, y, picture in sheet.tiles)
    pixels = _background(sheet.height, still).copy()
    for x, y, picture in sheet.tiles:
        _paint(pixels, x, y, picture.moving)
    return pixels


@lru_cache(maxsize=8)
def _background(height: float, still: tuple[tuple[float, float, tuple[Mark, ...]], ...]) -> Pixels:
    pixels = np.full((round(height * SCALE), round(GRID.width * SCALE)), _index(WHITE), np.uint8)
    for x, y, marks in still:
        _paint(pixels, x, y, marks)
    return pixels


def _paint(pixels: Pixels, left: float, top: float, marks: Iterable[Mark]) -> None:
    for mark in marks:
        match mark:
            case Box(x, y, width, height, colour):
                pixels[_span(top + y, height), _span(left + x, width)] = _index(colour)
            case Text(x, y, text, size, colour, bold, align, turned):
                stencil = stencils.text(text, size, bold, align, turned)
                _ink(pixels, stencil, colour, round((left + x) * SCALE), round((top + y) * SCALE))
            case Line(points, colour, width, dashes):
                _ink(pixels, stencils.line(left, top, points, width, dashes), colour)
            case Dots(points, radius, colour, edge):
                rim = radius * GRID.dotEdge / 2
                _ink(pixels, stencils.discs(left, top, points, radius + rim), edge)
                _ink(pixels, stencils.discs(left, top, points, radius - rim), colour)


def _span(start: float, length: float) -> slice:
    """Whole pixels keep edges sharp."""
    return slice(max(round(start * SCALE), 0), round((start + length) * SCALE))


def _ink(pixels: Pixels, stencil: stencils.Stencil, colour: str, x: int = 0, y: int = 0) -> None:
    cover, x, y = stencil.cover, x + stencil.left, y + stencil.top
    cover = cover[max(-y, 0) :, max(-x, 0) :]
    ground = pixels[max(y, 0) :, max(x, 0) :][: cover.shape[0], : cover.shape[1]]
    cover = cover[: ground.shape[0], : ground.shape[1]]
    ground[:] = _blends(colour).take(np.left_shift(cover, 8, dtype=np.uint16) | ground)


@cache
def _blends(colour: str) -> Pixels:
    """For each level of cover and each ground, the palette's nearest to the colour over it."""
    grounds = np.frombuffer(_RGB, np.uint8).reshape(-1, 3).astype(float)
    ink = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8)
    table = np.zeros((stencils.FULL + 1, 256), np.uint8)
    for level, row in enumerate(table):
        mixed = grounds + (ink - grounds) * level / stencils.FULL
        # The squared distance, less a term that is the same for every candidate.
        row[: len(grounds)] = ((grounds**2).sum(axis=1) - 2 * mixed @ grounds.T).argmin(axis=1)
    return table


@cache
def _index(colour: str) -> int:
    return int(_blends(colour)[stencils.FULL, 0])
