"""Choosing fonts that have a text's characters."""

import dataclasses
import re
import unicodedata
import warnings
from functools import cache, lru_cache
from importlib import metadata

import matplotlib
from matplotlib.font_manager import FontEntry, FontProperties, fontManager, get_font, weight_dict
from matplotlib.textpath import text_to_path

HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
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
EM = text_to_path.FONT_SCALE
PROBLEMS = {
    "korean": "No Korean font was found, so Hangul is drawn as boxes. "
    "Run `pip install koreanize-matplotlib` (cmwidget's `ko` extra) and restart Python.",
    "other": "No installed font has some of the characters in your text, so they are drawn as "
    "boxes. Install one that has them, such as Noto Sans CJK, delete fontlist-*.json from the "
    "folder that matplotlib.get_cachedir() names, and restart Python.",
    "reversed": "Hebrew and Arabic need matplotlib 3.11 or later; this version draws them "
    "backwards. Run `pip install --upgrade matplotlib` and restart Python.",
}


@cache
def _warn_once(problem: str) -> None:
    warnings.warn(PROBLEMS[problem], stacklevel=2)


@cache
def _installed_families() -> list[str]:
    """The Korean ones first."""
    for package in metadata.distributions(name="koreanize-matplotlib"):
        for file in package.files or ():
            if file.name in ("NanumGothic.ttf", "NanumGothicBold.ttf"):
                fontManager.addfont(str(file.locate()))
    # Last Resort has every character, as a box.
    names = {
        face.name
        for face in fontManager.ttflist
        if face.style == "normal" and not face.name.startswith("Last Resort")
    }
    return [name for name in KOREAN_FAMILIES if name in names] + sorted(names)


def _faces(family: str) -> list[FontEntry]:
    """Its upright faces nearest to regular and to bold."""
    faces = [f for f in fontManager.ttflist if f.name == family and f.style == "normal"]
    return [
        min(faces, key=lambda f: (f.stretch != "normal", abs(_weight(f) - weight)))
        for weight in (REGULAR, BOLD)
    ]


def _weight(face: FontEntry) -> int:
    return face.weight if isinstance(face.weight, int) else weight_dict[face.weight]


@lru_cache(maxsize=16)
def _glyphs(family: str) -> frozenset[str]:
    """The characters that a family has in both weights."""
    try:
        regular, heavy = (get_font(face.fname).get_charmap().keys() for face in _faces(family))
    except (OSError, RuntimeError):  # matplotlib's list outlives a font that was removed
        return frozenset()
    return frozenset(map(chr, regular & heavy))


@cache
def _adopt(family: str) -> str:
    # matplotlib logs a complaint unless a family has exactly the weights asked for.
    for face, weight in zip(_faces(family), (REGULAR, BOLD), strict=True):
        if face.weight != weight:
            fontManager.ttflist.append(dataclasses.replace(face, weight=weight))
    return family


@lru_cache(maxsize=4096)
def _family_with(characters: frozenset[str]) -> str | None:
    return next((_adopt(f) for f in _installed_families() if characters <= _glyphs(f)), None)


def _families(text: str) -> list[str]:
    lacking = frozenset(text) - _glyphs(LATIN)
    if not lacking:
        return [LATIN]
    # One font for all of them if there is one, so that a word is not a patchwork.
    whole = _family_with(lacking)
    others = [whole] if whole else [_family_with(frozenset(c)) for c in sorted(lacking)]
    return [LATIN, *dict.fromkeys(filter(None, others))]


def drawable(text: str) -> str:
    """Boxes for what the fonts lack: matplotlib would otherwise warn about each character."""
    if text.isascii() and text.isprintable():
        return text
    if matplotlib.__version_info__ < (3, 11) and RIGHT_TO_LEFT.search(text):
        _warn_once("reversed")
    return "".join(map(_drawable_character, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=4096)
def _drawable_character(character: str) -> str:
    if character in _glyphs(LATIN):
        return character
    if not character.isprintable():
        return " " if character.isspace() else "□"
    if _has_font(character):
        return character
    _warn_once(_problem_with(character))
    return "□"


def _has_font(character: str) -> bool:
    return character in _glyphs(LATIN) or bool(_family_with(frozenset(character)))


def _problem_with(character: str) -> str:
    return "korean" if HANGUL.search(character) else "other"


def refuse_undrawable(text: str) -> None:
    """For paper, on which boxes would be noticed only after printing."""
    for character in unicodedata.normalize("NFC", text):
        if character.isprintable() and not _has_font(character):
            problem = PROBLEMS[_problem_with(character)]
            raise ValueError(
                f"{text[:80]!r} cannot be printed, because of {character!r}. {problem}"
            )


def font(text: str, bold: bool, size: float = EM) -> FontProperties:
    # Every property is given, since a missing one would come from the user's rcParams.
    return FontProperties(
        family=_families(text),
        style="normal",
        variant="normal",
        stretch="normal",
        weight=BOLD if bold else REGULAR,
        size=size,
    )
