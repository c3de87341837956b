"""The text that stands for each row."""

from collections.abc import Iterator
from datetime import date
from reprlib import repr as short_repr
from uuid import UUID

import numpy as np

from .columns import Column, decoded, is_missing, is_number_type, refuse_missing

DATES_AND_IDS = date, np.datetime64, UUID


class Cases:
    """A checked copy of a column. A value becomes text when it is asked for, as few ever are."""

    def __init__(self, column: Column) -> None:
        self._values = tuple(column) if isinstance(column, list | tuple) else np.array(column)
        if isinstance(self._values, tuple) or self._values.dtype.kind not in "biufMU":
            _check_each(self._values)
        elif self._values.dtype.kind in "fM":
            refuse_missing("cases", np.isnan(self._values))

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, row: int) -> str:
        value = self._values[row]
        if isinstance(value, str | bytes):
            return decoded("cases", value)
        if isinstance(value, np.datetime64):
            return str(np.datetime_as_string(value, unit="auto"))
        return str(value).removesuffix(".0")  # a column of IDs often turns into floats


def _check_each(values: Column) -> None:
    kinds = {kind for kind in set(map(type, values)) if not issubclass(kind, str | int)}
    if not kinds:
        return
    # Blank text is not missing here: a message may have no subject.
    doubtful = {kind for kind in kinds if not issubclass(kind, bytes)}
    refuse_missing("cases", [type(value) in doubtful and is_missing(value) for value in values])
    others = {k for k in kinds if not (issubclass(k, DATES_AND_IDS) or is_number_type(k))}
    for value in (value for value in values if type(value) in others):
        if not isinstance(value, bytes):
            raise TypeError(
                f"cases has the {type(value).__name__} {short_repr(value)} where a text or an ID "
                "should be. Convert each case with str."
            )
        decoded("cases", value)
