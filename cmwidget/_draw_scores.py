"""The two classes' scores cut by the threshold, and the ROC curve."""

from . import _fonts
from ._colours import GHOST, INK, MUTED, SLATE, SOLID, WHITE
from ._metrics import Cells
from ._numbers import short_number, three_decimals
from ._options import Wording
from ._picture import MARGIN, WIDTH, Picture
from ._sweep import Sweep

LEFT, LENGTH = 98, 452  # of the score axis
TOP, HALF = 24, 62  # positives rise from the axis and negatives hang from it
ROC_SIDE = 2 * HALF + 10


def auc_label(sweep: Sweep, wording: Wording) -> str:
    value = wording._say("bar.undefined") if sweep.auc is None else three_decimals(sweep.auc)
    return wording._say("scores.auc", value=value)


def axis_label(sweep: Sweep, wording: Wording) -> str:
    return wording._say("scores.stretched" if sweep.stretched else "scores.axis")


def threshold_label(threshold: float, wording: Wording) -> str:
    return wording._say("scores.line", threshold=short_number(threshold))


def draw_scores(
    picture: Picture, y: float, sweep: Sweep, threshold: float, cells: Cells, wording: Wording
) -> float:
    still, moving = picture.pens(MARGIN + LEFT, y + TOP)
    line = LENGTH * sweep.position(threshold)
    tp, _, fp, _ = cells
    halves = ("positive", "fn", "tp", tp, -1), ("negative", "tn", "fp", fp, 1)
    for index, (name, below, above, flagged, direction) in enumerate(halves):
        middle = HALF + direction * HALF / 2
        still.paragraph(-9, middle, wording._class_names[name], 15, box=(86, HALF - 4), align=1)
        tallest = max(row[2 + index] for row in sweep.histogram) or 1
        for row in reversed(sweep.histogram):
            left, right, count = LENGTH * row[0], LENGTH * row[1] - 1, row[2:][index]
            # The counts decide, not the line: a bin's scores may all lie to one side of it.
            cut = left if flagged >= count else right if flagged <= 0 else min(line, right)
            flagged -= count
            height = max((HALF - 17) * count / tallest, 1.5) if count else 0
            top = HALF + 1 if direction > 0 else HALF - 1 - height
            moving.box(left, top, cut - left, height, SOLID[below])
            moving.box(cut, top, right - cut, height, SOLID[above])
        edge = HALF + direction * (HALF - 8)
        if line > 42:
            moving.text(line - 6, edge, f"← {below.upper()}", 13, bold=True, align=1)
        if line < LENGTH - 42:
            moving.text(line + 6, edge, f"{above.upper()} →", 13, bold=True)
    still.box(0, HALF - 0.5, LENGTH, 1, GHOST)
    still.box(0, 2 * HALF + 2, LENGTH, 1, SLATE)
    for position, label in sweep.ticks:
        still.box(LENGTH * position - 0.5, 2 * HALF + 2, 1, 5, SLATE)
        still.text(LENGTH * position, 2 * HALF + 16, label, 12.5, MUTED, align=0.5, room=62)
    axis = axis_label(sweep, wording)
    still.text(LENGTH / 2, 2 * HALF + 34, axis, 13, MUTED, align=0.5, room=LENGTH)
    moving.box(line - 1, -4, 2, 2 * HALF + 7, INK)
    label = threshold_label(threshold, wording)
    half = 7 * _fonts.width(label, True)
    moving.text(min(max(line, half), LENGTH - half), -14, label, 14, bold=True, align=0.5)
    _draw_roc(picture, y + TOP, sweep, cells, wording)
    return y + TOP + 2 * HALF + 54


def _draw_roc(picture: Picture, y: float, sweep: Sweep, cells: Cells, wording: Wording) -> None:
    side = ROC_SIDE
    still, moving = picture.pens(WIDTH - MARGIN - side - 4, y)
    still.text(side / 2, -14, wording._say("scores.roc"), 14, align=0.5)
    still.line([(0, side), (0, 0), (side, 0), (side, side), (0, side), (side, 0)], GHOST)
    still.text(side / 2, side + 12, "FPR", 12.5, MUTED, align=0.5)
    still.text(-12, side / 2, "TPR", 12.5, MUTED, align=0.5, turned=True)
    for x, top, label in (-10, side + 10, "0"), (side - 3, side + 12, "1"), (-11, 5, "1"):
        still.text(x, top, label, 12.5, MUTED, align=0.5)
    if sweep.roc:
        tp, fn, fp, tn = cells
        still.line([(side * fpr, side * (1 - tpr)) for fpr, tpr in sweep.roc], SLATE, 2)
        moving.dots([(side * fp / (fp + tn), side * fn / (tp + fn))], 5.5, INK, WHITE)
    # Below the frame, because a curve can pass through any corner of it.
    still.text(side / 2, side + 29, auc_label(sweep, wording), 14, bold=True, align=0.5, room=side)
