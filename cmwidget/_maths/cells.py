"""The four cells, and the groups that they add up to."""

from typing import NamedTuple


class Cells(NamedTuple):
    """Counts, or the weights with which to add counts up."""

    tp: int
    fn: int
    fp: int
    tn: int


CELLS = Cells._fields

# The sums that a metric may divide by. Each has a phrase that says why it is zero.
GROUPS = {
    "total": Cells(1, 1, 1, 1),
    "positives": Cells(1, 1, 0, 0),
    "negatives": Cells(0, 0, 1, 1),
    "predicted_positives": Cells(1, 0, 1, 0),
    "predicted_negatives": Cells(0, 1, 0, 1),
    "any_positives": Cells(2, 1, 1, 0),
    "any_negatives": Cells(0, 1, 1, 2),
}
MARGINS = ("positives", "negatives", "predicted_positives", "predicted_negatives")

# Models to compare with, as the two cells into which each puts the positives and the negatives.
MODELS = {"always_positive": ("tp", "fp"), "always_negative": ("fn", "tn"), "perfect": ("tp", "tn")}


def weigh(weights: Cells, cells: Cells) -> int:
    a, b, c, d = weights
    tp, fn, fp, tn = cells
    return a * tp + b * fn + c * fp + d * tn


def group_size(group: str, cells: Cells) -> int:
    return weigh(GROUPS[group], cells)


def run_model(model: str, cells: Cells) -> Cells:
    """The counts that one of MODELS gets on the same class totals."""
    tp, fn, fp, tn = cells
    filled = dict(zip(MODELS[model], (tp + fn, fp + tn), strict=True))
    return Cells(*(filled.get(cell, 0) for cell in CELLS))


def larger_class(cells: Cells) -> str:
    return "positive" if cells.tp + cells.fn > cells.fp + cells.tn else "negative"
