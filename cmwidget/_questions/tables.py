"""Marking a table that was filled in from a story."""

from collections.abc import Sequence
from typing import NamedTuple

from .._maths.cells import CELLS, GROUPS, MARGINS, Cells, group_size
from .._text.settings import CONVENTIONS, Wording
from .answers import read_cell
from .feedback import Feedback

# Where each slip takes TP, FN, FP and TN from.
REARRANGEMENTS = {
    "transposed": ("tp", "fp", "fn", "tn"),
    "classes_swapped": ("tn", "fp", "fn", "tp"),
    "predictions_swapped": ("fn", "tp", "tn", "fp"),
    "actual_swapped": ("fp", "tn", "tp", "fn"),
}


class TableSlips(NamedTuple):
    """What to say about the usual wrong tables. The page is given this as data."""

    rearranged: list[tuple[Cells, str]]
    totals: list[tuple[int, int, str]]  # a cell's position, a total that includes it, a message
    one_wrong: list[str]  # by position


def name_cell(cell: str, wording: Wording) -> str:
    """A cell by its row and column, which is all that a table without tags shows."""
    names = wording.class_names
    return wording.say(
        "table.cell",
        actual=names["positive" if cell in ("tp", "fn") else "negative"],
        called=names["called_positive" if cell in ("tp", "fp") else "called_negative"],
    )


def table_slips(truth: Cells, wording: Wording) -> TableSlips:
    def say(key: str, **facts: str) -> str:
        return wording.say(f"table.{key}", **wording.class_names, **facts)

    places = [name_cell(cell, wording) for cell in CELLS]
    return TableSlips(
        [
            (Cells(*(getattr(truth, cell) for cell in order)), say(key))
            for key, order in REARRANGEMENTS.items()
        ],
        [
            (index, group_size(group, truth), say("total_in_cell", cell=place, total=say(group)))
            for index, place in enumerate(places)
            for group in (*MARGINS, "total")
            if GROUPS[group][index]
        ],
        [say("one_wrong", cell=place) for place in places],
    )


def grade_typed_table(typed: Sequence[str], truth: Cells, wording: Wording) -> Feedback:
    """Mark the texts of the four boxes, in the order TP, FN, FP, TN."""
    counts = [count for text in typed if (count := read_cell(text)) is not None]
    if len(counts) == len(CELLS):
        return grade_table(Cells(*counts), truth, wording)
    key = "unreadable" if all(text.strip() for text in typed) else "empty"
    return Feedback(False, wording.say(f"table.{key}"), readable=False)


def grade_table(given: Cells, truth: Cells, wording: Wording) -> Feedback:
    if given == truth:
        return Feedback(True, wording.say("exercise.right"))
    mistake, message = _cause(given, truth, wording)
    return Feedback(False, message, mistake=mistake)


def _cause(given: Cells, truth: Cells, wording: Wording) -> tuple[str, str]:
    """The mistake's name, and what to say about it."""
    slips = table_slips(truth, wording)
    wrong = [index for index in range(len(CELLS)) if given[index] != truth[index]]
    for name, (cells, message) in zip(REARRANGEMENTS, slips.rearranged, strict=True):
        if given == cells:
            return name, message
    if sorted(given) == sorted(truth):
        return "misplaced", wording.say("table.misplaced")
    for index, total, message in slips.totals:
        if index in wrong and given[index] == total:
            return "total_in_cell", message
    if len(wrong) == 1:
        return "other", slips.one_wrong[wrong[0]]
    if sum(given) != sum(truth):
        return "other", wording.say("table.wrong_sum", sum=f"{sum(given):,}")
    has_class_totals = group_size("positives", given) == group_size("positives", truth)
    return "other", wording.say("table.wrong_split" if has_class_totals else "table.wrong_classes")


def describe_by_axes(cells: Cells, wording: Wording) -> str:
    """The matrix for screen readers, with no word of true and false positives."""
    order = CONVENTIONS[wording.convention]
    return " ".join(f"{name_cell(c, wording)}: {getattr(cells, c):,}." for c in order)


def table_hint(truth: Cells, wording: Wording) -> str:
    totals = {group: f"{group_size(group, truth):,}" for group in ("positives", "negatives")}
    return wording.say("table.hint", **totals, **wording.class_names)
