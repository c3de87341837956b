"""Finding the few different values in a column of labels, without sorting it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from reprlib import repr as short_repr
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .columns import (
    SHOWN,
    Column,
    Mask,
    as_scalar,
    decoded,
    holds_arrays,
    is_missing,
    is_number_type,
    refuse_missing,
)

Label: TypeAlias = str | float

BLOCK_ROWS = 2**17  # a block stays in the processor's cache, and its temporary arrays are small
MAX_COMPARED = 4  # each costs a pass over the column; beyond a few, one pass of hashing is quicker
MAX_SPELLINGS = 255  # a row's code is one byte
MISSING = MAX_SPELLINGS  # the one code left over
SAMPLE_ROWS = 1000
SCORES_HINT = "If y_pred holds probabilities or other scores, use Counts.from_scores."


class Spellings(NamedTuple):
    """A column's different labels, in order of appearance."""

    labels: list[Label]
    keys: Sequence[Any]  # what stands for each label in `column`: its raw value, or a code
    column: Column

    def rows(self, wanted: list[Label], block: slice = slice(None)) -> Mask:
        values = self.column[block]
        rows = np.zeros(len(values), dtype=bool)
        for label, key in zip(self.labels, self.keys, strict=True):
            if label in wanted:
                rows |= np.asarray(values == key, dtype=bool)
        return rows


def blocks(column: Column) -> list[slice]:
    return [slice(start, start + BLOCK_ROWS) for start in range(0, len(column), BLOCK_ROWS)]


def find_spellings(name: str, column: Column) -> Spellings:
    try:
        return _find_plain_spellings(name, column)
    except (TypeError, ValueError):
        if not holds_arrays(column):  # asked only now, as it would double a long list's time
            raise
    return _find_plain_spellings(name, list(map(as_scalar, column)))


def _find_plain_spellings(name: str, column: Column) -> Spellings:
    if values := _by_comparing(column):
        return Spellings([as_label(name, value) for value in values], values, column)
    values, codes = _by_hashing(name, column)
    return Spellings([as_label(name, value) for value in values], range(len(values)), codes)


def as_label(name: str, value: Any) -> Label:
    if isinstance(value, str | bytes):
        return decoded(name, value)
    if not is_number_type(type(value)):
        raise TypeError(
            f"{name} has the {type(value).__name__} {short_repr(value)} where a label should be. "
            "Give each case one label: text, a number or a boolean."
        )
    number: float = value.item() if isinstance(value, np.generic) else value
    return number


def _by_comparing(column: Column) -> list[Any] | None:
    """The fast way, for a typed column with few values and none missing; otherwise None."""
    if isinstance(column, list | tuple):
        return None
    if isinstance(column, np.ndarray) and column.dtype.kind not in "biufSUT":
        return None
    values: list[Any] = []
    for rows in blocks(column):
        block = column[rows]
        seen = np.zeros(len(block), dtype=bool)
        for position in range(MAX_COMPARED):
            if position == len(values):
                values.append(block[int(seen.argmin())])
                if is_missing(values[position]):
                    return None
            seen |= np.asarray(block == values[position], dtype=bool)
            if seen.all():
                break
        else:
            return None
    return values


class _CodeBook(dict[Any, int]):
    """Gives each new value the next code."""

    def __missing__(self, value: Any) -> int:
        if is_missing(value):
            return MISSING  # not stored, as every nan would be a new key
        if len(self) == MAX_SPELLINGS:
            raise OverflowError
        return self.setdefault(value, len(self))


def _by_hashing(name: str, column: Column) -> tuple[list[Any], NDArray[np.uint8]]:
    book = _CodeBook()
    try:
        codes = np.frombuffer(bytearray(map(book.__getitem__, column)), dtype=np.uint8)
    except TypeError:  # something unhashable: a masked entry, or not a label at all
        refuse_missing(name, [is_missing(value) for value in column])
        for value in column:
            as_label(name, value)
        raise
    except OverflowError:
        rows = min(len(column), SAMPLE_ROWS)
        sample = Counter(as_label(name, v) for v in islice(column, rows) if not is_missing(v))
        remedy = SCORES_HINT if name == "y_pred" else "Check that it is the column of true labels."
        raise ValueError(
            f"{name} has more than {MAX_SPELLINGS} different values, but there can be only two "
            f"classes. Its first {rows:,} rows hold {list_frequencies(sample)}. {remedy}"
        ) from None
    refuse_missing(name, codes == MISSING)
    return list(book), codes


def list_frequencies(frequencies: Counter[Label]) -> str:
    listed = ", ".join(
        f"{short_repr(label)} ({count:,} row{'s' * (count > 1)})"
        for label, count in frequencies.most_common(SHOWN)
    )
    others = len(frequencies) - SHOWN
    return f"{listed} and {others:,} more" if others > 0 else listed
