"""Building a threshold panel from a million rows: python -m benchmarks.building

The panel has both curves and costs, and is measured against scikit-learn's roc_auc_score plus
average_precision_score, as a ratio of CPU times within this run. Memory is the peak that
tracemalloc sees, as a multiple of the two columns' size. With the AUC's interval too, it is
measured against roc_auc_score alone. threshold_for is measured against precision_recall_curve, and
the growth of auc_difference with ten times the rows against that of a sort.
The exit status is 1 if a target is missed.
"""

import sys
from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.metrics import average_precision_score, precision_recall_curve, roc_auc_score

from cmwidget import ThresholdWidget

from .counting import memory_multiple, timed
from .panels import COSTS, FIVE_PARTS
from .targets import at_most, finish

ROWS = 1_000_000
MIN_SPEED = 4
MAX_MEMORY = 6
REPEATS = 5


def inputs() -> Iterator[tuple[str, Any, Any]]:
    random = np.random.default_rng(0)
    chance, noise = random.random(ROWS), random.normal(size=ROWS)
    half, rare, most = chance < 0.5, chance < 0.01, chance < 0.99
    logits = noise + half - 0.5
    yield "int64, float64", half.astype(np.int64), expit(logits)
    yield "bool, float32", half, expit(logits).astype(np.float32)
    yield "bool, float32 logits", half, logits.astype(np.float32)
    yield "1% positive", rare, expit(noise + 2 * rare - 5)
    yield "99% positive, float32", most, (noise + most).astype(np.float32)
    yield "packed near 1", half, expit(10 + 2 * logits)
    yield "two decimals", half, expit(logits).round(2)


def build(y_true: Any, y_score: Any) -> tuple[float, float]:
    panel = ThresholdWidget(y_true, y_score, costs=COSTS, show=FIVE_PARTS)
    areas = panel.auc, panel.average_precision
    panel.close()
    return areas


def scikit_learn(y_true: Any, y_score: Any) -> tuple[float, float]:
    return roc_auc_score(y_true, y_score), average_precision_score(y_true, y_score)


def measure(name: str, y_true: Any, y_score: Any) -> bool:
    ours = theirs = inf
    for _ in range(REPEATS):  # taking turns spreads the machine's moods evenly
        our_time, areas = timed(partial(build, y_true, y_score), 1)
        their_time, expected = timed(partial(scikit_learn, y_true, y_score), 1)
        ours, theirs = min(ours, our_time), min(theirs, their_time)
    if not np.allclose(areas, expected, rtol=0, atol=1e-9):
        sys.exit(f"{name}: {areas} disagrees with scikit-learn's {expected}")

    speed = theirs / ours
    memory = memory_multiple(partial(build, y_true, y_score), y_true, y_score)
    met = speed >= MIN_SPEED and memory <= MAX_MEMORY
    print(
        f"{name:24}{ours * 1000:>9.1f}{speed:>8.1f}x{memory:>8.2f}x{'' if met else '  MISSED'}",
        flush=True,
    )
    return met


def measure_interval(y_true: Any, y_score: Any) -> Iterator[bool]:
    def with_interval() -> None:
        panel = ThresholdWidget(y_true, y_score)
        panel.auc_interval()
        panel.close()

    ours, _ = timed(with_interval, REPEATS)
    theirs, _ = timed(partial(roc_auc_score, y_true, y_score), REPEATS)
    yield at_most("a panel and auc_interval(): time, against roc_auc_score's", ours / theirs, 1)
    memory = memory_multiple(with_interval, y_true, y_score)
    yield at_most("a panel and auc_interval(): memory, against the columns'", memory, 8)


def measure_floors(y_true: Any, y_score: Any) -> Iterator[bool]:
    panel = ThresholdWidget(y_true, y_score)
    theirs, _ = timed(partial(precision_recall_curve, y_true, y_score), REPEATS)
    for name in "recall", "precision", "specificity":
        ours, _ = timed(partial(panel.threshold_for, **{name: 0.8}), REPEATS)
        yield at_most(f"threshold_for({name}), against precision_recall_curve", ours / theirs, 1)
    panel.close()


def measure_difference() -> bool:
    shares = []
    for rows in ROWS, 10 * ROWS:
        random = np.random.default_rng(0)
        y_true = random.random(rows) < 0.5
        scores = {name: random.normal(size=rows) + y_true for name in "AB"}
        panel = ThresholdWidget(y_true, scores)
        ours, _ = timed(partial(panel.auc_difference, "A", "B"), 3)
        sort, _ = timed(scores["A"].argsort, 3)
        shares.append(ours / sort)
        panel.close()
    return at_most("auc_difference(): growth, against argsort's", shares[1] / shares[0], 1.25)


def main() -> Iterator[bool]:
    print(f"{'input':24}{'ms':>9}{'speed':>9}{'memory':>9}")
    yield from (measure(*case) for case in inputs())
    print(f"{'target':33}{MIN_SPEED:>8}x{MAX_MEMORY:>8}x")
    _, y_true, y_score = next(inputs())
    yield from measure_interval(y_true.astype(bool), y_score)
    yield from measure_floors(y_true, y_score)
    yield measure_difference()


if __name__ == "__main__":
    finish(main())
