"""The fixed cases on which a student's function is tried, and running it on one."""

import io
import reprlib
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import is_dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from .._maths.cells import CELLS, Cells

LONGEST_SHOWN = 300  # characters of an error, or of what was printed

# In these no cell is empty and no two are alike, so that they tell one method from another.
TELLING_CELLS = (Cells(3, 1, 2, 5), Cells(2, 5, 3, 7), Cells(7, 4, 1, 3))
# Every matrix of one to four cases comes first.
LABEL_CELLS = (
    *sorted((Cells(*c) for c in product(range(4, -1, -1), repeat=4) if 0 < sum(c) <= 4), key=sum),
    *TELLING_CELLS,
)


class Case(NamedTuple):
    y_true: tuple[int, ...]
    y_other: tuple[float, ...]  # the predictions or the scores


SCORE_CASES = (
    Case((1, 0), (0.8, 0.3)),
    Case((1, 0), (0.2, 0.6)),
    Case((0, 1), (0.1, 0.4)),
    Case((1, 0), (0.5, 0.5)),
    Case((0, 1), (0.5, 0.5)),
    Case((1, 1), (0.7, 0.4)),
    Case((0, 0), (0.7, 0.4)),
    Case((1, 0, 1), (0.9, 0.6, 0.3)),
    Case((0, 1, 0), (0.9, 0.7, 0.6)),
    Case((1, 0, 0), (0.7, 0.7, 0.2)),
    Case((1, 1, 0), (0.6, 0.6, 0.1)),
    Case((0, 1, 0, 1), (0.502, 0.503, 0.504, 0.505)),
    Case((0, 1, 1, 0, 0), (-1.5, 2.0, -0.5, 1.2, 0.0)),
    Case((1, 0, 1, 0, 0, 1), (0.4, 0.4, 0.8, 0.1, 0.4, 0.4)),
    Case((0, 1, 0, 0, 1, 0, 1), (0.35, 0.9, 0.1, 0.7, 0.45, 0.2, 0.6)),
    Case((1, 0, 0, 1, 0, 1, 0, 0), (0.3, 0.8, 0.3, 0.8, 0.1, 0.95, 0.55, 0.2)),
)


def label_case(cells: Cells) -> Case:
    """Rows with these counts, dealt out in turn so that they are not sorted by class."""
    labels = [(1, 1), (1, 0), (0, 1), (0, 0)]
    piles = list(zip(labels, cells, strict=True))
    rows = [row for turn in range(max(cells)) for row, count in piles if turn < count]
    return Case(*zip(*rows, strict=True))


def pairs(case: Case) -> list[tuple[float, float]]:
    """Each positive's score with each negative's."""
    rows = list(zip(*case, strict=True))
    return [(a, b) for actual, a in rows if actual for other, b in rows if not other]


def pair_share(case: Case) -> Fraction | None:
    """The AUC by its definition."""
    halves = [2 if a > b else 1 if a == b else 0 for a, b in pairs(case)]
    return Fraction(sum(halves), 2 * len(halves)) if halves else None


class Outcome(NamedTuple):
    returned: object
    error: BaseException | None
    printed: str

    @property
    def shown(self) -> str:
        if self.error is None:
            return reprlib.repr(self.returned)
        text = traceback.format_exception_only(self.error)[-1].strip()
        return text[:LONGEST_SHOWN]


def _plain(value: object) -> object:
    """Without NumPy's wrappers, which print differently in each version; a Counts as a tuple."""
    if is_dataclass(value) and all(hasattr(value, cell) for cell in CELLS):
        return tuple(getattr(value, cell) for cell in CELLS)
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value


def run(function: Callable[..., Any], case: Case) -> Outcome:
    """Call it on arrays of its own. Its prints and warnings would repeat for every case."""
    returned, error = None, None
    with redirect_stdout(io.StringIO()) as output, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            returned = function(np.array(case.y_true), np.array(case.y_other))
        except (Exception, SystemExit) as raised:
            error = raised
    return Outcome(_plain(returned), error, output.getvalue().strip()[:LONGEST_SHOWN])


def failing_line(function: Callable[..., Any], error: BaseException) -> str:
    """The line of the student's own function that raised, if its source can be found."""
    own = getattr(function, "__code__", None)
    frames = [(f, n) for f, n in traceback.walk_tb(error.__traceback__) if f.f_code is own]
    summary = traceback.StackSummary.extract(iter(frames[-1:]))
    return (summary[0].line or "") if summary else ""
