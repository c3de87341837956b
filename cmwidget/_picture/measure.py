"""Measuring, outlining and fitting text, once, so that a frame need not."""

import re
import unicodedata
from functools import lru_cache
from math import ceil

import numpy as np
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from .fonts import EM, drawable, font
from .sizes import TYPE


@lru_cache(maxsize=4096)
def _advance(text: str, bold: bool) -> float:
    def ink(text: str) -> float:
        return float(text_to_path.get_text_width_height_descent(text, font(text, bold), False)[0])

    # The bars make leading and trailing space count.
    return (ink(f"|{drawable(text)}|") - ink("||")) / EM


@lru_cache(maxsize=4096)
def width(text: str, bold: bool = False) -> float:
    """At size 1 and without kerning, which is close enough for layout and needs no new lookups."""
    return sum(_advance(character, bold) for character in text)


@lru_cache(maxsize=1024)
def outline(text: str, bold: bool) -> tuple[Path, float]:
    """The text's outline at size 1, and its width."""
    vertices, codes = text_to_path.get_text_path(font(text, bold), text, ismath=False)
    return Path(np.reshape(vertices, (-1, 2)) / EM, codes), _advance(text, bold)


@lru_cache(maxsize=512)
def wrap(text: str, room: float, height: float, size: float, bold: bool) -> tuple[list[str], float]:
    """Lines, and the largest size up to `size`, that fit `room` across and `height` down."""
    while True:
        limit = room / size
        fitted = _break(text, limit, bold, within_words=size <= TYPE.unbroken)
        if len(fitted) * size * TYPE.leading <= height and all(
            width(row, bold) <= limit for row in fitted
        ):
            return fitted, size
        size *= 0.95


def _break(text: str, limit: float, bold: bool, within_words: bool) -> list[str]:
    pieces: list[str] = []
    for word in text.split():
        parts = [word]
        if within_words and width(word, bold) > limit:
            # A long number breaks after its commas, a long word anywhere.
            parts = re.findall(r"\d{1,3},|\d{3}$|.", word)
        pieces += [" " + parts[0], *parts[1:]]
    rows: list[str] = []
    for piece in pieces:
        if rows and width(rows[-1] + piece, bold) <= limit:
            rows[-1] += piece
        else:
            rows.append(piece.lstrip())
    return rows


@lru_cache(maxsize=512)
def shorten(text: str, limit: float, bold: bool) -> str:
    """Cut with an ellipsis where it would be wider than `limit` at size 1."""
    if width(text, bold) <= limit:
        return text
    end, used = 0, width("…", bold)
    while (used := used + width(text[end], bold)) <= limit:
        end += 1
    return text[:end].rstrip() + "…"


def rough_width(text: str) -> float:
    """At size 1, in any font. Heights rest on this, so that they are the same on the page."""
    composed = unicodedata.normalize("NFC", text)
    return sum(1 if ord(character) >= TYPE.firstWide else TYPE.average for character in composed)


def rough_lines(text: str, size: float, room: float) -> int:
    return ceil(size * rough_width(text) / room)
