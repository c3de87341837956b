"""The ROC and precision-recall curves: their exact areas, their hull, and points to draw."""

from fractions import Fraction
from math import nan
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._maths.cells import Cells
from .columns import Mask, Scores
from .thresholds import Classes

# Not NumPy's index type, which has 32 bits in a browser: products of counts would overflow.
Tallies: TypeAlias = NDArray[np.int64]

BLOCK = 2**15  # thresholds at a time, so that temporary arrays stay small
MOST_EXACT_POINTS = 250
VISIBLE_SHARE = 0.01  # of a class, which is two or three pixels of a curve


class Summary(NamedTuple):
    auc: Fraction | None
    average_precision: float
    hull: list[Cells]  # by rising threshold; the last calls nothing positive


def summarise(classes: Classes) -> Summary:
    """One pass over the positives' distinct scores: recall changes nowhere else."""
    positives, negatives = classes
    edges = np.flatnonzero(_tie_edges(positives))
    half_wins, precisions = 0, 0.0
    corners: list[tuple[int, int]] = []
    for start in range(0, len(edges) - 1, BLOCK):
        block = edges[start : start + BLOCK + 1].astype(np.int64)
        fn, found = block[:-1], np.diff(block)
        tn, tn_with_ties = _count_below(negatives, positives[fn])
        half_wins += int(found @ (tn + tn_with_ties))
        tp = len(positives) - fn
        precisions += float((found * (tp / (tp + len(negatives) - tn))).sum())
        corners += _drop_most_dents(fn, tn)
    corners.append((len(positives), len(negatives)))
    pairs = len(positives) * len(negatives)
    return Summary(
        auc=Fraction(half_wins, 2 * pairs) if pairs else None,
        average_precision=precisions / len(positives) if len(positives) else nan,
        hull=[classes.cells_below(fn, tn) for fn, tn in _convex_hull(corners)],
    )


def _tie_edges(scores: Scores) -> Mask:
    """True where each run of equal sorted scores starts, and once more past the last."""
    edges = np.ones(len(scores) + 1, dtype=bool)
    np.not_equal(scores[1:], scores[:-1], out=edges[1:-1])
    return edges


def _count_below(scores: Scores, thresholds: Scores) -> tuple[Tallies, Tallies]:
    """For each ascending threshold, the scores below it, and those below or equal."""
    start = scores.searchsorted(thresholds[0])
    near = scores[start : scores.searchsorted(thresholds[-1], "right")]
    if len(near) < len(thresholds) / 4:  # quicker to look the few up among the many
        passed = thresholds.searchsorted(near, "right"), thresholds.searchsorted(near, "left")
        below, with_ties = (
            np.bincount(at, minlength=len(thresholds) + 1)[:-1].cumsum(dtype=np.int64)
            for at in passed
        )
    else:
        below = near.searchsorted(thresholds).astype(np.int64)
        with_ties = below.copy()
        tied = near[np.minimum(below, len(near) - 1)] == thresholds  # the rest need no new search
        with_ties[tied] = near.searchsorted(thresholds[tied], "right")
    return below + start, with_ties + start


def _drop_most_dents(fn: Tallies, tn: Tallies) -> list[tuple[int, int]]:
    """A quick first sieve: a point that is no better than its neighbours' mix is off the hull."""
    while True:
        across, up = np.diff(fn), np.diff(tn)
        keep = np.ones(len(fn), dtype=bool)
        keep[1:-1] = up[:-1] * across[1:] > up[1:] * across[:-1]
        kept = np.flatnonzero(keep)
        fn, tn = fn[kept], tn[kept]
        if len(kept) >= 0.9 * len(keep) - 50:  # from here on, a plain loop is quicker
            return list(zip(fn.tolist(), tn.tolist(), strict=True))


def _convex_hull(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Andrew's monotone chain, on the side with more true negatives."""
    hull: list[tuple[int, int]] = []
    for fn, tn in points:
        while len(hull) > 1:
            (fn_0, tn_0), (fn_1, tn_1) = hull[-2:]
            if (tn_1 - tn_0) * (fn - fn_1) > (tn - tn_1) * (fn_1 - fn_0):
                break
            hull.pop()
        hull.append((fn, tn))
    return hull


def trace(classes: Classes) -> list[Cells]:
    """Operating points from nothing positive to everything positive."""
    thresholds = _every_score(classes)
    if thresholds is None:
        # More of the positives, since the precision-recall curve steps only at those.
        thresholds = np.concatenate(
            [_spread(classes.positives, 110), _spread(classes.negatives, 50)]
        )
    below, with_ties = (
        np.column_stack([scores.searchsorted(thresholds, side) for scores in classes])
        for side in ("left", "right")
    )
    sizes = [len(scores) for scores in classes]
    # Where one score makes a visible step, both its ends are needed to keep the corner.
    is_step = (with_ties - below > VISIBLE_SHARE * np.array(sizes)).any(axis=1)
    points = np.unique(np.vstack([below, with_ties[is_step], sizes]), axis=0)
    return [classes.cells_below(fn, tn) for fn, tn in points[::-1].tolist()]


def _every_score(classes: Classes) -> Scores | None:
    """The distinct scores, unless they are too many to draw."""
    starts = [_tie_edges(scores)[:-1] for scores in classes]
    if max(map(np.count_nonzero, starts)) > MOST_EXACT_POINTS:
        return None
    distinct = np.union1d(classes.positives[starts[0]], classes.negatives[starts[1]])
    return distinct if len(distinct) <= MOST_EXACT_POINTS else None


def _spread(scores: Scores, count: int) -> Scores:
    """Scores at even ranks, and at closer ones near the top, where precision swings widely."""
    if not len(scores):
        return scores
    even = np.linspace(1, len(scores), count)
    top = np.geomspace(1, max(1, len(scores) / 20), count // 3)
    picked: Scores = scores[-np.concatenate([even, top]).round().astype(int)]
    return picked
