"""Chance that is the same on every machine. Homework rests on it, so it never changes."""

import hashlib
from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from .._questions.variants import identity

T = TypeVar("T")


class Draws:
    """A hash, because the `random` module does not promise the same draws in every release."""

    def __init__(self, seed: str, kind: str) -> None:
        self._prefix, self._turns = f"{identity(seed)}|{kind}|draw", count()

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        digest = hashlib.sha256(f"{self._prefix}|{next(self._turns)}".encode()).digest()
        return low + int.from_bytes(digest[:8]) % (high - low + 1)

    def one_of(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[self.between(0, len(listed) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.between(0, last)) for last in reversed(range(len(left)))]

    def share(self, whole: int, low: int, high: int) -> int:
        """From `low` to `high` per cent of a whole number."""
        return self.between(whole * low // 100, whole * high // 100)
