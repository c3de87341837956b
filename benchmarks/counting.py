"""Counting against scikit-learn's confusion_matrix: python -m benchmarks.counting

Speed is a ratio of CPU times within this run. Memory is the peak that tracemalloc sees, as a
multiple of the two columns' size; it cannot see what polars or Arrow allocate. The exit status
is 1 if a target is missed.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import polars as pl
from sklearn.metrics import confusion_matrix

from cmwidget import Counts

SIZES = (1_000_000, 10_000_000)
MAX_MEMORY = 3
REPEATS = 3
WORDS = np.array(["ham", "spam"])


class Case(NamedTuple):
    name: str
    from_bits: Callable[[Any], Any]
    pos_label: object
    min_speed: int | None  # None: measured, but with no target
    sizes: tuple[int, ...] = SIZES


def as_objects(bits: Any) -> Any:
    return WORDS[bits].astype(object)


CASES = [
    Case("NumPy int64", np.asarray, 1, 20),
    Case("NumPy int8", lambda bits: bits.astype(np.int8), 1, 20),
    Case("pandas int64", pd.Series, 1, 20),
    Case("NumPy str", WORDS.take, "spam", 10),
    Case("NumPy object", as_objects, "spam", 10),
    Case("pandas str", lambda bits: pd.Series(as_objects(bits)), "spam", 10),
    Case("polars String", lambda bits: pl.Series(WORDS).gather(bits), "spam", 10),
    # At the smaller size only, because scikit-learn's side would add minutes.
    Case(
        "pandas category",
        partial(pd.Categorical.from_codes, categories=WORDS),
        "spam",
        10,
        SIZES[:1],
    ),
    Case("list of str", lambda bits: WORDS[bits].tolist(), "spam", 10, SIZES[:1]),
    # Merely reading a list's Python integers takes over a twentieth of scikit-learn's time.
    Case("list of int", np.ndarray.tolist, 1, None, SIZES[:1]),
]


def timed(run: Callable[[], Any], repeats: int) -> tuple[float, Any]:
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        result = run()
        seconds.append(time.process_time() - start)
    return min(seconds), result


def size_of(column: Any) -> int:
    """The column's own bytes; leaving out the strings it points to makes the target stricter."""
    if isinstance(column, pl.Series):
        return int(column.estimated_size())
    return sys.getsizeof(column) if isinstance(column, list) else int(column.nbytes)


def memory_multiple(run: Callable[[], Any], *columns: Any) -> float:
    tracemalloc.start()
    run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / sum(map(size_of, columns))


def measure_predictions(case: Case, actual: Any, predicted: Any) -> bool:
    y_true, y_pred = case.from_bits(actual), case.from_bits(predicted)
    count = partial(Counts.from_predictions, y_true, y_pred, pos_label=case.pos_label)
    ours, counts = timed(count, repeats=REPEATS)
    # On strings it runs for seconds, which is long enough to be steady without repeats.
    repeats = 1 if isinstance(case.pos_label, str) else REPEATS
    theirs, matrix = timed(partial(confusion_matrix, y_true, y_pred), repeats)
    if matrix.tolist() != [[counts.tn, counts.fp], [counts.fn, counts.tp]]:
        sys.exit(f"{case.name}: {counts} disagrees with scikit-learn's {matrix.tolist()}")

    speed, memory = theirs / ours, memory_multiple(count, y_true, y_pred)
    met = speed >= (case.min_speed or 0) and memory <= MAX_MEMORY
    target = f"{case.min_speed}x" if case.min_speed else "none"
    print(
        f"{case.name:20}{len(actual):>11,}{ours * 1000:>9.1f}{speed:>8.1f}x{target:>8}"
        f"{memory:>8.2f}x{'' if met else '  MISSED'}",
        flush=True,
    )
    return met


def measure_scores(y_true: Any, y_score: Any) -> bool:
    count = partial(Counts.from_scores, y_true, y_score)
    seconds, _ = timed(count, repeats=REPEATS)
    memory = memory_multiple(count, y_true, y_score)
    met = memory <= MAX_MEMORY
    print(
        f"{'from_scores float32':20}{len(y_true):>11,}{seconds * 1000:>9.1f}"
        f"{memory:>25.2f}x{'' if met else '  MISSED'}"
    )
    return met


def main() -> int:
    print(f"{'input':20}{'rows':>11}{'ms':>9}{'speed':>9}{'target':>8}{'memory':>9}")
    random = np.random.default_rng(0)
    met = []
    for rows in SIZES:
        actual, predicted = random.integers(0, 2, (2, rows))
        met += [measure_predictions(c, actual, predicted) for c in CASES if rows in c.sizes]
        met.append(measure_scores(actual == 1, random.random(rows, dtype=np.float32)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
