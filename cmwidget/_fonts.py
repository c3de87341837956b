"""Choosing fonts, and measuring and outlining text once so that a frame need not."""

import dataclasses
import re
import warnings
from functools import cache, lru_cache
from importlib import metadata

import numpy as np
from matplotlib.font_manager import FontProperties, fontManager, get_font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]")
LATIN = "DejaVu Sans"
# Noto comes last because matplotlib may see only its thinnest weight.
KOREAN_FAMILIES = (
    "NanumGothic",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "AppleGothic",
    "Noto Sans CJK KR",
    "Noto Sans CJK JP",
    "Noto Sans KR",
)
REGULAR, BOLD = 400, 700
LEADING = 1.2
EM = text_to_path.FONT_SCALE
SMALLEST_UNBROKEN = 10.5  # below this size, breaking a word reads better than shrinking it


@cache
def _korean_family() -> str | None:
    for package in metadata.distributions(name="koreanize-matplotlib"):
        for file in package.files or ():
            if file.name in ("NanumGothic.ttf", "NanumGothicBold.ttf"):
                fontManager.addfont(str(file.locate()))
    for family in KOREAN_FAMILIES:
        if faces := [face for face in fontManager.ttflist if face.name == family]:
            # matplotlib logs a complaint unless a family has exactly the weights asked for.
            for weight in REGULAR, BOLD:
                closest = min(faces, key=lambda face: abs(int(face.weight) - weight))
                if closest.weight != weight:
                    fontManager.ttflist.append(dataclasses.replace(closest, weight=weight))
            return family
    return None


@cache
def _warn_of_boxes() -> None:
    warnings.warn(
        "No Korean font was found, so Hangul is drawn as boxes. "
        "Run `pip install koreanize-matplotlib` (cmwidget's `ko` extra) and restart Python.",
        stacklevel=2,
    )


@cache
def _glyphs(family: str) -> frozenset[str]:
    """The characters that a family has in both weights."""
    paths = (fontManager.findfont(_properties([family], bold, EM)) for bold in (False, True))
    regular, heavy = (get_font(path).get_charmap().keys() for path in paths)
    return frozenset(map(chr, regular & heavy))


def _families(text: str) -> list[str]:
    if _glyphs(LATIN).issuperset(text):
        return [LATIN]
    korean = _korean_family()
    if not korean and HANGUL.search(text):
        _warn_of_boxes()
    return [LATIN, korean] if korean else [LATIN]


def drawable(text: str) -> str:
    """Boxes for what the fonts lack: matplotlib would otherwise warn about each character."""
    if _glyphs(LATIN).issuperset(text):
        return text
    fonts = [_glyphs(family) for family in _families(text)]
    return "".join(c if any(c in glyphs for glyphs in fonts) else "□" for c in text)


def font(text: str, bold: bool, size: float = EM) -> FontProperties:
    return _properties(_families(text), bold, size)


def _properties(families: list[str], bold: bool, size: float) -> FontProperties:
    # Every property is given, since a missing one would come from the user's rcParams.
    return FontProperties(
        family=families,
        style="normal",
        variant="normal",
        stretch="normal",
        weight=BOLD if bold else REGULAR,
        size=size,
    )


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
        fitted = _break(text, limit, bold, within_words=size <= SMALLEST_UNBROKEN)
        if len(fitted) * size * LEADING <= height and all(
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
