"""The view options, declared once for every widget, and the checks on their values."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from traitlets import HasTraits, TraitType

from ._counts import as_counts
from ._metrics import find_metric
from ._phrases import LANGUAGES, phrases

T = TypeVar("T")
Check = Callable[[str, Any], T]

MAX_NAME_LENGTH = 200
TOOLS = ("explain", "scenario", "lock", "pin", "reset")
# Each convention's cells in reading order.
CONVENTIONS = {
    "textbook": ("tp", "fn", "fp", "tn"),
    "sklearn": ("tn", "fp", "fn", "tp"),
    "medical": ("tp", "fp", "fn", "tn"),
}


class Option(TraitType, Generic[T]):  # type: ignore[type-arg]
    """A trait whose check returns the clean value, or raises before anything has changed."""

    def __init__(self, default: T, check: Check[T], help: str, *, read_only: bool = False):
        super().__init__(default, help=help, read_only=read_only)
        self.check = check

    def validate(self, owner: HasTraits, value: object) -> T:
        return self.check(str(self.name), value)

    if TYPE_CHECKING:

        def __get__(self, owner: object, cls: object = None) -> T: ...  # type: ignore[override]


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


def as_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def as_metric(name: str, value: object) -> str:
    return find_metric(value).key


def _as_words(name: str, value: object, check: Check[str]) -> tuple[str, ...]:
    if not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a list of names, not {value!r}.")
    words = value.split(",") if isinstance(value, str) else value
    return tuple(dict.fromkeys(check(name, word) for word in words))


def as_metrics(name: str, value: object) -> tuple[str, ...]:
    return _as_words(name, value, as_metric)


def _as_toolbar(name: str, value: object) -> bool | tuple[str, ...]:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    return _as_words(name, value, one_of(TOOLS))


def _as_class_name(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {value!r}. Put it in quotes.")
    if len(value) > MAX_NAME_LENGTH:
        raise ValueError(
            f"{name} has {len(value):,} characters. Pass one of at most {MAX_NAME_LENGTH}."
        )
    if not value.strip():
        raise ValueError(f"{name} is blank. Give a name, or None for the default.")
    return str(value)


class Wording(HasTraits):
    """The options that decide what things are called."""

    positive_name = Option(None, optional(_as_class_name), "The positive class, as literal text.")
    negative_name = Option(None, optional(_as_class_name), "The negative class, as literal text.")
    language = Option("en", one_of(LANGUAGES), f"One of: {', '.join(LANGUAGES)}.")
    convention = Option(
        "textbook",
        one_of(CONVENTIONS, {"scikit-learn": "sklearn"}),
        "'textbook' (TP first), 'sklearn' (TN first) or 'medical' (test result in rows).",
    )

    @property
    def _phrases(self) -> dict[str, str]:
        return phrases(self.language, self.convention)

    def _say(self, key: str, /, **facts: object) -> str:
        return self._phrases[key].format_map(facts)

    @property
    def _class_names(self) -> dict[str, str]:
        return {
            "positive": self.positive_name or self._say("matrix.positive"),
            "negative": self.negative_name or self._say("matrix.negative"),
        }


class View(Wording):
    """The options that decide what a panel shows."""

    metrics: Option[tuple[str, ...]] = Option(
        ("accuracy", "recall", "precision", "specificity", "fpr"),
        as_metrics,
        "Which bars to show, in order.",
    )
    highlight = Option(None, optional(as_metric), "The metric to explain.")
    baseline = Option(False, as_flag, "Mark what always predicting the larger class scores.")
    intervals = Option(False, as_flag, "Show 95% Wilson intervals as whiskers.")
    pinned = Option(None, optional(as_counts), "A Counts to compare with.")
    toolbar: Option[bool | tuple[str, ...]] = Option(
        True, _as_toolbar, f"True, False, or some of: {', '.join(TOOLS)}."
    )
