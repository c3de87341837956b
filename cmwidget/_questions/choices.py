"""Marking a choice among options that each have their own reply."""

import unicodedata
from collections.abc import Iterable, Mapping

from .._text.settings import Wording
from .feedback import Feedback

LETTERS = "ABCDEF"


def lettered(options: Iterable[str]) -> dict[str, str]:
    """Each option as it is shown, by its letter."""
    return {letter: f"{letter}. {text}" for letter, text in zip(LETTERS, options, strict=False)}


def find_options(answer: object, options: Iterable[str]) -> list[str]:
    """Those that an answer names, by letter, by text or by both."""
    name = _plain(str(answer))
    return [
        text
        for letter, text in zip(LETTERS, options, strict=False)
        if name.strip("(). ") == letter.lower()
        or name in (_plain(text), _plain(f"{letter}. {text}"), _plain(f"{letter}) {text}"))
    ]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).removesuffix(".")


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
