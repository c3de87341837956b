"""Checks on settings. Each takes a name and a value, and returns the clean value or raises."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np

from .phrasebook import LANGUAGES
from .settings import CONVENTIONS, Wording

T = TypeVar("T")
Check = Callable[[str, Any], T]

MAX_NAME_LENGTH = 200
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def optional(check: Check[T]) -> Check[T | None]:
    return lambda name, value: None if value is None else check(name, value)


def one_of(choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> Check[str]:
    def check(name: str, value: object) -> str:
        word = str(value).strip().lower()
        word = (aliases or {}).get(word, word)
        if word not in choices:
            raise ValueError(f"{name} cannot be {value!r}. Choose from: {', '.join(choices)}.")
        return word

    return check


def list_of(check: Check[str]) -> Check[tuple[str, ...]]:
    """A list of names, or one text with commas between them. Repeats are dropped."""

    def check_each(name: str, value: object) -> tuple[str, ...]:
        if not isinstance(value, Iterable):
            raise TypeError(f"{name} must be a list of names, not {value!r}.")
        words = value.split(",") if isinstance(value, str) else value
        return tuple(dict.fromkeys(check(name, word) for word in words))

    return check_each


def as_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def as_literal(name: str, value: object, longest: int = MAX_NAME_LENGTH) -> str:
    """Text of the user's own, to be shown as it is."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {value!r}. Put it in quotes.")
    if len(value) > longest:
        raise ValueError(f"{name} has {len(value):,} characters. Pass at most {longest:,}.")
    if not value.strip():
        raise ValueError(f"{name} is blank. Give some text, or None for the default.")
    refuse_undecoded(name, value)
    return str.__str__(value)  # str() would give the member's name for an enum of strings


def refuse_undecoded(name: str, text: str) -> None:
    if found := _HALF_A_CHARACTER.search(text):
        raise ValueError(
            f"{name} holds {found[0]!r}, which is a byte that was never decoded and cannot be "
            "shown or saved. Read the text again with its file's own encoding."
        )


as_language = one_of(LANGUAGES)
as_convention = one_of(CONVENTIONS, {"scikit-learn": "sklearn"})
as_class_name = optional(as_literal)


def checked_wording(
    language: object,
    convention: object,
    positive_name: object = None,
    negative_name: object = None,
) -> Wording:
    return Wording(
        as_language("language", language),
        as_convention("convention", convention),
        as_class_name("positive_name", positive_name),
        as_class_name("negative_name", negative_name),
    )
