"""Marking a choice among options that each have their own reply."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from .._text.names import bare, metrics_by_name
from .._text.settings import Wording
from .feedback import Feedback
from .sentences import any_listed, any_name, sentence_rules

LETTERS = "ABCDEF"
_LETTER = f"(?<![a-z0-9])[{LETTERS.lower()}](?![a-z0-9])"
_GAP = r"(?:[ ():,=]|[-–—.](?![0-9]))*"  # a dash or a point before a digit belongs to the number


def lettered(options: Iterable[str]) -> dict[str, str]:
    """Each option as it is shown, by its letter."""
    return {letter: f"{letter}. {text}" for letter, text in zip(LETTERS, options, strict=False)}


def find_options(answer: object, options: Iterable[str]) -> list[str]:
    """Those that an answer chooses: by letter, by text or by both, and perhaps with a reason."""
    text, by_letter = _plain(str(answer)), dict(zip(LETTERS.lower(), options, strict=False))
    exact = [option for letter, option in by_letter.items() if text in (letter, _plain(option))]
    if exact:
        return exact
    before, after, because = map(any_listed, ("choice.before", "choice.after", "choice.because"))
    mentions = {option: _mention(letter, option) for letter, option in by_letter.items()}
    for option, mention in mentions.items():
        choice = f"(?:{before}{_GAP}){{0,3}}[(]?(?:{mention}(?: ?{after})?{_GAP}){{1,3}}"
        if found := re.fullmatch(f"{choice}(?P<reason>{because})?", text):
            # A reason may compare letters, as in "A because B costs more". But one that ends in
            # "or B", or spells out another option, may be a second answer.
            reason = found["reason"] or ""
            rivals = "|".join(mentions[other] for other in mentions if other != option)
            is_hedged = re.search(f"(?<![a-z]){any_listed('choice.or')} {_LETTER}$", reason)
            return [] if is_hedged or re.search(rivals, re.sub(_LETTER, "", reason)) else [option]
    return []


def _mention(letter: str, option: str) -> str:
    """A pattern for an option's letter, its text, or any name of the metric that it is."""
    names = metrics_by_name()
    aliases = [name for name, metric in names.items() if metric is names.get(bare(option))]
    ways = [letter, re.escape(_plain(option)), *([any_name(aliases)] if aliases else [])]
    return f"(?<![a-z0-9])(?:{'|'.join(ways)})(?![a-z0-9])"


def _plain(text: str) -> str:
    visible = re.sub(sentence_rules()["invisible"], "", text)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split()).removesuffix(".")


def grade_choice(
    answer: object,
    replies: Mapping[str, str],
    right: str,
    wording: Wording,
    mistake_names: Mapping[str, str],
) -> Feedback:
    """`replies` is by option, in the order of the letters, and `right` is one of those options."""
    chosen = [] if answer is None else find_options(answer, replies)
    if not chosen:
        message = wording.say("choice.unreadable", last=LETTERS[len(replies) - 1])
        return Feedback(False, message, readable=False)
    option = chosen[0]
    if option == right:
        return Feedback(True, f"{wording.say('exercise.right')} {replies[option]}")
    message = f"{wording.say('choice.wrong')} {replies[option]}"
    return Feedback(False, message, mistake=mistake_names.get(option, option))
