"""Turning what callers pass into checked columns, with one value for each case.

pandas, polars and Arrow objects are known by their attributes, so none of them is imported.
"""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from math import inf, prod
from numbers import Rational, Real
from reprlib import repr as short_repr
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# A list, a tuple, a 1-D array, or a pandas or polars column of text or categories.
# Those stay as they came: np.asarray is slow on them, and turns [1, "a"] into text.
Column: TypeAlias = Any
Mask: TypeAlias = NDArray[np.bool_]
Scores: TypeAlias = NDArray[np.floating[Any]]

SHOWN = 5  # positions or labels listed in one message
LARGEST_INTEGER = 2**53  # up to which floats hold every one
NUMBER = re.compile(r"\s*[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?\s*")


class Rows:
    """y_true, and the check that every other column's rows pair up with it and with each other."""

    def __init__(self, y_true: object) -> None:
        self.labels = as_column("y_true", y_true)
        self._indexed: tuple[str, Any] | None = None  # the first pandas column's name and index
        self._compare_index("y_true", y_true)

    def pair(self, name: str, values: object, key: str | None = None) -> Column:
        """The argument called `name`, or its entry under `key`."""
        column = as_column(name, values)
        if len(column) != len(self.labels):
            raise ValueError(
                f"y_true and {name} differ in length: {len(self.labels):,} and {len(column):,}. "
                "Both need one value for each case, from the same split of the data."
            )
        self._compare_index(name if key is None else f"{name}[{key!r}]", values)
        return column

    def _compare_index(self, name: str, values: object) -> None:
        index: Any = getattr(values, "index", None)
        if not hasattr(index, "equals"):
            return
        first, first_index = self._indexed = self._indexed or (name, index)
        if not first_index.equals(index):
            raise ValueError(
                f"{first} and {name} have different indexes, so pairing their rows by position and "
                f"by index would differ. Pass {name}.to_numpy() to pair by position, or "
                f"{name}.loc[{first}.index] to pair by index."
            )


def as_column(name: str, values: Any) -> Column:
    need = f"{name} must be a list, array or column with one value for each case"
    if isinstance(values, str | bytes | bytearray):
        raise TypeError(f"{need}, not the single string {values[:40]!r}.")
    if isinstance(values, Set | Mapping):
        raise TypeError(f"{need}, not a {type(values).__name__}. Pass a list in the cases' order.")
    if isinstance(values, Sequence):
        column: Column = values if isinstance(values, list | tuple) else list(values)
        if holds_arrays(column[:1]):
            column = list(map(as_scalar, column))
        if column and isinstance(column[0], list | tuple | np.ndarray):
            column = _stack_rows(column)
    elif hasattr(values, "__array__"):
        column = _unwrap(values)
    else:
        remedy = f" Pass list({name})." if hasattr(values, "__iter__") else ""
        raise TypeError(f"{need}, not a {type(values).__name__}.{remedy}")

    shape = getattr(column, "shape", None)
    if shape == ():
        raise TypeError(f"{need}, not a single value.")
    if len(column) == 0:
        raise ValueError(f"{name} is empty. There must be at least one case to count.")
    if shape is None or len(shape) == 1:
        return column
    if shape[1:] == (1,):
        return column[:, 0]
    remedy = "Pass one column."
    if shape[1:] == (2,) and name == "y_score":
        remedy = (
            "Pass the positive class's column, such as predict_proba(X)[:, 1]; "
            "the model's classes_ gives the order of the columns."
        )
    elif shape[1:] == (2,) and name == "y_pred":
        remedy = "Pass one column of labels, or give one column of scores to Counts.from_scores."
    raise ValueError(f"{need}, but its shape is {shape}. {remedy}")


def holds_arrays(values: Column) -> bool:
    """A training loop collects one small array or tensor for each case."""
    return any(map(_is_array_type, set(map(type, values))))


def _is_array_type(kind: type) -> bool:
    return hasattr(kind, "item") and not issubclass(kind, np.generic)


def as_scalar(value: Any) -> Any:
    """The one value in an array or tensor, in its own precision; anything else as it is."""
    if not _is_array_type(type(value)) or prod(value.shape) != 1:
        return value
    try:
        return np.asanyarray(value).flat[0]
    except (RuntimeError, TypeError):  # a tensor that tracks gradients, or is on a GPU
        return value.item()


def _stack_rows(rows: Column) -> Column:
    try:
        return np.array(rows, dtype=object)
    except ValueError:  # ragged rows; the first one is refused later, as a label or a score
        return rows


def _unwrap(values: Any) -> Column:
    if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
        return np.where(np.ma.getmaskarray(values), np.array(None), values.data.astype(object))
    if getattr(values, "shape", ())[1:] == (1,):
        if hasattr(values, "iloc"):
            values = values.iloc[:, 0]
        elif hasattr(values, "get_columns"):
            values = values.to_series()
        elif hasattr(values, "column_names"):
            values = values.column(0)
    values = _decode_dictionary(values)
    find_nulls = getattr(values, "isna", None) or getattr(values, "is_null", None)
    dtype = getattr(values, "dtype", None)
    if find_nulls is None or dtype is None or isinstance(dtype, np.dtype):
        return np.asarray(values)
    if find_nulls().any():
        return list(values)
    if str(dtype).lower().startswith(("str", "large_string", "categor", "enum")):
        return getattr(values, "array", values)  # a pandas Series would look rows up by index
    # Older pandas turns nullable numbers into objects unless it is given their NumPy type.
    return np.asarray(values, dtype=getattr(dtype, "numpy_dtype", None))


def _decode_dictionary(values: Any) -> Any:
    """NumPy would give each null in a chunked Arrow dictionary column some category's value."""
    if hasattr(getattr(getattr(values, "dtype", None), "pyarrow_dtype", None), "index_type"):
        values = getattr(values, "array", values).__arrow_array__()
    if hasattr(getattr(values, "type", None), "index_type"):
        return values.cast(values.type.value_type)
    return values


def is_number_type(kind: type) -> bool:
    return kind is not np.timedelta64 and issubclass(kind, Real | Decimal | np.bool_)


def is_missing(value: Any) -> bool:
    if isinstance(value, str | bytes):
        return not value.strip()
    if isinstance(value, float | Decimal | np.generic):
        return bool(value != value)  # nan and NaT
    return value is None or type(value).__name__ in ("NAType", "NaTType", "MaskedConstant")


def refuse_missing(name: str, rows: Mask | list[bool]) -> None:
    remedy = "None, nan, NA, masked and blank entries are never dropped for you: fill them in"
    _refuse_rows(name, rows, "missing", f"{remedy}, or remove those rows from both columns.")


def _refuse_rows(name: str, rows: Mask | list[bool], fault: str, remedy: str) -> None:
    positions = np.flatnonzero(rows)
    if count := len(positions):
        plural = "s" * (count > 1)
        listed = ", ".join(map(str, positions[:SHOWN])) + ", …" * (count > SHOWN)
        raise ValueError(
            f"{name} has {count:,} {fault} value{plural}, at position{plural} {listed} "
            f"(counting from 0). {remedy}"
        )


def as_scores(column: Column) -> Scores:
    """Finite floats, in the precision they came in."""
    if not (isinstance(column, np.ndarray) and column.dtype.kind in "biuf"):
        values = column if isinstance(column, list | tuple) else list(column)
        if not _are_numbers(values) and not _are_numbers(values := list(map(as_scalar, values))):
            refuse_missing("y_score", [is_missing(value) for value in values])
            raise TypeError(_why_not_scores(values))
        column = np.array(values)
        # NumPy keeps the largest integers as objects, and rounds those that stand beside a float.
        if column.dtype == object or float(np.abs(column).max()) >= LARGEST_INTEGER:
            _refuse_large(value for value in values if isinstance(value, Rational | Decimal))
    if column.dtype.kind in "iu":
        _refuse_large([int(column.min()), int(column.max())])
    scores: Scores = column if column.dtype.kind == "f" else column.astype(np.float64)
    if not np.isfinite(scores).all():
        refuse_missing("y_score", np.isnan(scores))
        _refuse_rows("y_score", np.isinf(scores), "infinite", "Clip the scores to a finite range.")
    return scores


def _refuse_large(exact: Iterable[Any]) -> None:
    if any(not is_missing(number) and LARGEST_INTEGER < abs(number) < inf for number in exact):
        raise ValueError(
            "y_score has integers beyond 2**53, which floats cannot tell apart. "
            "Shift or rank the scores first."
        )


def _are_numbers(values: Column) -> bool:
    return all(map(is_number_type, set(map(type, values))))


def _why_not_scores(values: Column) -> str:
    odd = [value for value in values if not is_number_type(type(value))]
    if not isinstance(odd[0], str | bytes):
        return (
            f"y_score must hold one number for each case, but has the {type(odd[0]).__name__} "
            f"{short_repr(odd[0])}. Pass the positive class's scores alone."
        )
    # One stray entry makes a whole column text when a file is read, so that entry is named.
    texts = [decoded("y_score", value) for value in odd if isinstance(value, str | bytes)]
    text = next((text for text in texts if not NUMBER.fullmatch(text)), texts[0])
    if NUMBER.fullmatch(text):
        remedy = "Convert it with float, or give predicted labels to Counts.from_predictions."
    elif text.lstrip().startswith(tuple("<>≤≥")):
        remedy = (
            'Replace a result that is beyond a limit with a number beyond it, such as 4 for "<5". '
            "Every threshold between the limits then counts that case rightly."
        )
    elif len(odd) < len(values) or any(map(NUMBER.search, texts)):
        remedy = "Write each score as a plain number, and remove the rows that have none."
    else:
        remedy = (
            "Number ordered ratings from lowest to highest, as .cat.codes does for an ordered "
            "pandas category and .to_physical() for a polars Enum, or give predicted labels to "
            "Counts.from_predictions."
        )
    return f"y_score must hold numbers, not text such as {short_repr(text)}. {remedy}"


def decoded(name: str, text: str | bytes) -> str:
    try:
        # str() would give the member's name, not its text, for an enum of strings.
        return text.decode() if isinstance(text, bytes) else str.__str__(text)
    except UnicodeDecodeError:
        raise ValueError(f"{name} has bytes that are not UTF-8. Decode them first.") from None
