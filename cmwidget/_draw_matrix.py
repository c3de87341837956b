"""The labelled matrix with its totals."""

from functools import cache
from typing import NamedTuple

from . import _fonts
from ._colours import CELL, FAINT, FILL, INK, MUTED, PALE
from ._metrics import CELLS, GROUPS, Cells, Metric, weigh
from ._options import CONVENTIONS, Wording
from ._picture import COLUMN, Picture, Point

LEFT, CELL_WIDTH, CELL_HEIGHT, GAP = 98, 106, 98, 2
TOTALS = LEFT + 2 * CELL_WIDTH + 7
LETTERS = {"positives": "P =", "negatives": "N ="}


class Side(NamedTuple):
    """A row or a column."""

    axis: str  # "actual" or "predicted"
    name: str  # "positive" or "negative"
    group: str


@cache
def sides(convention: str) -> tuple[list[Side], list[Side]]:
    """The two rows and the two columns."""

    def side(*pair: str) -> Side:
        group = next(g for g in GROUPS if GROUPS[g] == tuple(int(c in pair) for c in CELLS))
        axis = "predicted" if group.startswith("predicted") else "actual"
        return Side(axis, group.removeprefix("predicted_").removesuffix("s"), group)

    a, b, c, d = CONVENTIONS[convention]
    return [side(a, b), side(c, d)], [side(a, c), side(b, d)]


@cache
def outline(metric: Metric, convention: str) -> tuple[set[str], list[tuple[Point, Point]]]:
    """The cells in a metric's denominators, and the edges around each, on a 2 × 2 grid."""
    inside: set[str] = set()
    edges: list[tuple[Point, Point]] = []
    for weights in [ratio.denominator for ratio in metric.ratios] or [GROUPS["total"]]:
        border: set[tuple[Point, Point]] = set()
        for place, cell in enumerate(CONVENTIONS[convention]):
            if weights[CELLS.index(cell)]:
                inside.add(cell)
                y, x = divmod(place, 2)
                a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
                border ^= {(a, b), (a, c), (b, d), (c, d)}  # an edge that two cells share cancels
        edges += sorted(border)
    return inside, edges


def draw_matrix(
    picture: Picture, x: float, y: float, cells: Cells, wording: Wording, metric: Metric | None
) -> float:
    """Draw it with this metric's denominator outlined, and return where it ends."""
    top = _draw_names(picture, x, y, wording)
    still, moving = picture.pens(x + LEFT, top)
    inside, edges = outline(metric, wording.convention) if metric else (set(CELLS), [])
    for place, cell in enumerate(CONVENTIONS[wording.convention]):
        left, upper = place % 2 * CELL_WIDTH + GAP, place // 2 * CELL_HEIGHT + GAP
        width, height = CELL_WIDTH - 2 * GAP, CELL_HEIGHT - 2 * GAP
        count = cells[CELLS.index(cell)]
        ground, fill, ink = (CELL, FILL, INK) if cell in inside else (FAINT, PALE, MUTED)
        filled = height * count / (sum(cells) or 1)
        still.box(left, upper, width, height, ground[cell])
        moving.box(left, upper + height - filled, width, filled, fill[cell])
        moving.text(left + 7, upper + 14, cell.upper(), 14, ink, bold=True)
        centre = left + width / 2, upper + height / 2 + 4
        moving.text(*centre, f"{count:,}", 32, ink, bold=True, align=0.5, room=width - 8)
    for edge in edges:
        moving.line([(i * CELL_WIDTH, j * CELL_HEIGHT) for i, j in edge], INK, 3)
    _draw_totals(picture, x, top, cells, wording, metric.divisors if metric else [])
    return top + 2 * CELL_HEIGHT + 36


def _draw_names(picture: Picture, x: float, y: float, wording: Wording) -> float:
    """Return where the cells start."""
    still, _ = picture.pens(x, y)
    rows, columns = sides(wording.convention)
    names, room = wording._class_names, CELL_WIDTH - 8
    widest = max(_fonts.width(name) for name in names.values())
    header = 22 if widest * 12 <= room else 44 if widest < 24 else 64
    top = 22 + header
    column_title, row_title = (wording._say(f"matrix.{side[0].axis}") for side in (columns, rows))
    still.text(LEFT + CELL_WIDTH, 9, column_title, 14, MUTED, align=0.5)
    if _fonts.HANGUL.search(row_title):  # Korean runs down the page upright
        box = 14, 2 * CELL_HEIGHT
        still.paragraph(7, top + CELL_HEIGHT, " ".join(row_title), 14, MUTED, box=box, align=0.5)
    else:
        still.text(7, top + CELL_HEIGHT, row_title, 14, MUTED, align=0.5, turned=True)
    for index, (row, column) in enumerate(zip(rows, columns, strict=True)):
        across, down = LEFT + (index + 0.5) * CELL_WIDTH, top + (index + 0.5) * CELL_HEIGHT
        still.paragraph(
            across, 19 + header / 2, names[column.name], 15, box=(room, header), align=0.5
        )
        still.paragraph(LEFT - 7, down, names[row.name], 15, box=(72, CELL_HEIGHT - 8), align=1)
    total = wording._say("matrix.total")
    still.text(TOTALS, top - 14, total, 13, MUTED)
    still.text(LEFT - 7, top + 2 * CELL_HEIGHT + 18, total, 13, MUTED, align=1)
    return y + top


def _draw_totals(
    picture: Picture, x: float, top: float, cells: Cells, wording: Wording, divisors: list[str]
) -> None:
    _, moving = picture.pens(x, top)

    def total(x: float, y: float, group: str, prefix: str, room: float, align: float) -> None:
        text, bold = f"{prefix} {weigh(GROUPS[group], cells):,}", group in divisors
        colour = INK if bold else MUTED
        moving.paragraph(x, y, text, 15, colour, box=(room, 29), bold=bold, align=align)

    below, beside = 2 * CELL_HEIGHT + 18, COLUMN + 6 - TOTALS
    for index, (row, column) in enumerate(zip(*sides(wording.convention), strict=True)):
        middle = (index + 0.5) * CELL_HEIGHT + 4
        bold = row.group in divisors
        moving.text(TOTALS, middle - 22, LETTERS.get(row.group, ""), 14, MUTED, bold=bold)
        total(TOTALS, middle, row.group, "", beside, 0)
        across = LEFT + (index + 0.5) * CELL_WIDTH
        total(across, below, column.group, LETTERS.get(column.group, ""), CELL_WIDTH - 8, 0.5)
    total(TOTALS, below, "total", "", beside, 0)
