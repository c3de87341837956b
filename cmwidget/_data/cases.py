"""The text that stands for each row."""

from collections.abc import Iterator
from datetime import date
from reprlib import repr as short_repr
from uuid import UUID

import numpy as np

from .columns import Column, as_text, is_missing, is_number_type, refuse_missing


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
            return as_text("cases", value)
        if isinstance(value, np.datetime64):
            return str(np.datetime_as_string(value, unit="auto"))
        return str(value).removesuffix(".0")  # a column of IDs often turns into floats


def _check_each(values: Column) -> None:
    if all(issubclass(kind, str | int) for kind in set(map(type, values))):
        return
    # Blank text is not missing here: a message may have no subject.
    refuse_missing("cases", [not isinstance(v, str | bytes) and is_missing(v) for v in values])
    for value in values:
        if isinstance(value, str | bytes):
            as_text("cases", value)
        elif not (isinstance(value, date | np.datetime64 | UUID) or is_number_type(type(value))):
            raise TypeError(
                f"cases has the {type(value).__name__} {short_repr(value)} where a text or an ID "
                "should be. Convert each case with str."
            )
