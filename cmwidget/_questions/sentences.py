"""Taking the words out of an answer, to leave its arithmetic. Its twin is questions/sentences.js.

A word beside a number is ignored, unless it is a metric's name or one of the phrases' words that
change the meaning. Words between two numbers split the answer into parts, as a comma does.

The page is given these patterns, so they must mean the same in JavaScript.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from .._maths.cells import CELLS
from .._maths.metrics import Metric
from .._text.names import bare, metrics_by_name
from .._text.phrasebook import LANGUAGES, phrases
from .._text.typed import tidy

# A cell's tag is no word, and neither are letters that touch a digit, as in 2TP, 1e5 or 90k.
_NO_WORD = f"(?:{'|'.join(CELLS)})(?![a-z])|lr ?[+-]"
_WORD = f"(?:(?<![a-z0-9])(?:f1|lr ?[+-]|(?!{_NO_WORD})[a-z]+)(?![a-z0-9])|[가-힣]+(?![가-힣]))"
_WORDS = f"{_WORD}(?:[ -]*{_WORD})*"
_AFTER_NUMBER, _BEFORE_NUMBER = "(?<=[0-9%…)])", r"(?=[0-9]| [+-]?[0-9.(])"
# These come before the search for words that change the meaning, and may use such a word up.
SPELLINGS = (
    ("(?<![0-9])[\"'‘’“”]|[\"'‘’“”](?![0-9])", ""),
    (r"\.\.\.", "…"),
    (r" ?(?:입니다)?[.。!]?$", ""),
    (r"_|(?<=[a-z가-힣])\.(?![0-9]) ?", " "),
    (r"(?<=[0-9]) ?(?:[명개건통]|people|cases|배(?![^0-9]*[0-9])|x$|times(?=$| out of | in ))", ""),
    (r"(?<=[0-9…]) ?(?:per ?cent|pct|퍼센트|퍼|프로)", "%"),
    (r"(?<=[0-9%)]) or (?=[0-9.(])", ";"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
)
# The signs are + - * / and =, a semicolon between parts, and AMONG for a fraction in Korean.
SIGNS = (
    (r"(?<![a-z])pr?\([^()0-9]*\)", "p"),  # P(ill | positive)
    (r"[×·⋅∗]|(?<=[0-9%)]) ?x|(?<=[a-z]) x (?!=)", "*"),
    (rf"(?<=[0-9)])(?<!f1) (?:(?:{_WORDS} )?out of|of|in|over)(?: every| the| all)* ", "/"),
    (r"(?<=[0-9)])[가-힣 ]*(?:중|가운데|분의)[가-힣 ]*(?=[0-9(])", "AMONG"),
    (r"[≈≒≅]|(?<=[a-z]) is |(?<![0-9]):|(?<=f1):", "="),
    (r"[=-]>|[→~∼]|(?<![0-9]),(?![0-9])|, |(?<=[0-9%)])\. ", ";"),
    (rf"{_AFTER_NUMBER} ?(?={_WORDS}{_BEFORE_NUMBER})", ";"),
)


class Part(NamedTuple):
    """A stretch of an answer that states one value."""

    sides: list[str]  # between any equals signs, without their words
    named: list[Metric]  # by those words
    is_equation: bool


def any_name(names: Iterable[str]) -> str:
    """A pattern for these names as whole words, with or without their spaces and hyphens."""
    ordered = sorted(names, key=len, reverse=True)
    spelt = ("[ -]?".join(name.replace(" ", "")).replace("+", r"\+") for name in ordered)
    return f"(?<![a-z])(?:{'|'.join(spelt)})(?![a-z])"


def _listed(key: str) -> list[str]:
    """One of the phrases' lists of words, in every language."""
    lists = (phrases(language, "textbook")[f"answer_words.{key}"] for language in LANGUAGES)
    return [word.strip() for word in ",".join(lists).split(",")]


def any_listed(key: str) -> str:
    """A pattern for any entry of a list of patterns."""
    return f"(?:{'|'.join(_listed(key))})"


@cache
def _metric_name() -> str:
    """The page builds this long pattern itself."""
    return any_name(metrics_by_name())


@cache
def sentence_rules() -> dict[str, Any]:
    values = [
        (f"(?<![0-9]){any_name(_listed(meaning))}(?![0-9가-힣])", fraction)
        for meaning, fraction in [("undefined", "0/0"), ("infinite", "1/0")]
    ]
    return {
        "invisible": r"[\x00-\x08\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]",
        "spellings": [*SPELLINGS, *values],
        "changing": f"(?<![a-z]){any_listed('changing')}(?![a-z])",
        "signs": SIGNS,
        "aside": rf" \(({_WORDS}) ?\)",  # 85% (rounded)
        "spaced_places": r"[.,](?:[0-9]{3} )+[0-9]",  # 0.903 225 806
        "restated": r"(?:(?<=[0-9%]) ?|(?<=\)) )\((-?[^()+*-]+)\)$",  # 0.79 (79%)
        "bracketed": r"^\(([^()]+)\)$",
        "prose": f"^{_WORDS}(?:$|{_BEFORE_NUMBER})|{_AFTER_NUMBER} ?{_WORDS}(?=$| ?[/)])",
        "symbol": "[a-z]{2}|[가-힣]",
    }


def split_parts(answer: str) -> list[Part]:
    """An answer with a word that changes its meaning has no parts."""
    rules = sentence_rules()
    text = tidy(re.sub(rules["invisible"], "", answer).replace("\n", ";"))
    for pattern, spelling in rules["spellings"]:
        text = re.sub(pattern, spelling, text)
    if re.search(rules["changing"], re.sub(_metric_name(), " ", text)):
        return []
    text = re.sub(rules["aside"], r" \1", text)
    for pattern, sign in SIGNS:
        text = re.sub(pattern, sign, text)
    text = re.sub(rules["spaced_places"], lambda match: match[0].replace(" ", ""), text)
    return [_read_part(part) for part in re.sub(rules["restated"], r";\1", text).split(";")]


def _read_part(text: str) -> Part:
    rules = sentence_rules()
    sides, named = [], []
    for worded in text.split("="):
        side = re.sub(rules["bracketed"], r"\1", worded.strip()).strip()
        # A formula such as 2 TP or 1 - FNR keeps its words, for the arithmetic to look up.
        if not re.search(rules["symbol"], numbers := re.sub(rules["prose"], "", side).strip()):
            named += [metrics_by_name()[bare(name)] for name in re.findall(_metric_name(), side)]
            side = numbers
        sides += [side] if side else []
    return Part(sides, named, "=" in text)
