"""The labelled matrix with its totals."""

from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

from ..._maths.cells import CELLS, GROUPS, Cells, group_size
from ..._maths.metrics import Metric
from ..._text.colours import CELL, FAINT, FILL, INK, MUTED, PALE, PANEL
from ..._text.settings import CONVENTIONS, Wording
from .. import measure
from ..fonts import HANGUL
from ..marks import Pen, Picture, Point
from ..scene import Scene
from ..sizes import GRID, TYPE

SHAPE = "column"
SIZE = SimpleNamespace(
    names=98,  # left of the cells
    mostNames=116,  # where a long word gets as much room beside a row as above a column
    totals=64,  # right of them
    mostTotals=84,
    longestTotal=14,  # in characters; a longer one leaves the cells their room, and takes two lines
    widest=170,
    cellHeight=98,
    lowCell=64,  # where matrices stand in two rows
    gauge=0.16,  # of a cell's height: a strip along its foot, clear of its digits
    shortTotal=999,  # up to this, a row's letter and its total fit on one line
    inset=2,
    title=22,
    nameLine=21,
    mostNameLines=3,
    below=36,
    totalHeight=29,
    count=0.33,  # of a cell's height, at most
    outline=3,
)
LETTERS = {"positives": "P", "negatives": "N"}


class Side(NamedTuple):
    """A row or a column."""

    axis: str  # "actual" or "predicted"
    name: str  # a key of Wording.class_names
    group: str


@cache
def sides(convention: str) -> tuple[list[Side], list[Side]]:
    """The two rows and the two columns."""

    def side(*pair: str) -> Side:
        group = next(g for g in GROUPS if GROUPS[g] == tuple(int(c in pair) for c in CELLS))
        axis = "predicted" if group.startswith("predicted") else "actual"
        return Side(axis, group.replace("predicted", "called").removesuffix("s"), group)

    a, b, c, d = CONVENTIONS[convention]
    return [side(a, b), side(c, d)], [side(a, c), side(b, d)]


@cache
def outline(metric: Metric, convention: str) -> tuple[set[str], list[tuple[Point, Point]]]:
    """The cells in a metric's denominators, and the edges around each, on a 2 × 2 grid."""
    inside: set[str] = set()
    edges: list[tuple[Point, Point]] = []
    for weights in [ratio.denominator for ratio in metric.formula.ratios] or [GROUPS["total"]]:
        border: set[tuple[Point, Point]] = set()
        for place, cell in enumerate(CONVENTIONS[convention]):
            if getattr(weights, cell):
                inside.add(cell)
                y, x = divmod(place, 2)
                a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
                border ^= {(a, b), (a, c), (b, d), (c, d)}  # an edge that two cells share cancels
        edges += sorted(border)
    return inside, edges


def draw(scene: Scene, width: float) -> list[Picture]:
    picture = draw_matrix(width, scene.cells, scene.wording, scene.view.highlighted)
    still, _ = picture.pens(width / 2, picture.height + TYPE.line / 2)
    still.text(0, 0, scene.say("key.fill"), TYPE.small, MUTED, align=0.5, room=width)
    picture.height += TYPE.line
    return [picture]


def describe(scene: Scene) -> str:
    return ""  # every panel's description starts with the counts


def draw_matrix(
    width: float,
    cells: Cells,
    wording: Wording,
    metric: Metric | None,
    *,
    tags: bool = True,
    cell_height: float = SIZE.cellHeight,
) -> Picture:
    """With this metric's denominator outlined. Without `tags`, only the axes name the cells."""
    totals = _totals_width(width, f"{sum(cells):,}")
    names, columns = wording.class_names, sides(wording.convention)[1]
    longest = max(map(measure.rough_width, " ".join(names.values()).split()), default=0)
    margin = min(max(TYPE.name * longest, SIZE.names), SIZE.mostNames)
    side, usual = (min((width - margin - t) / 2, SIZE.widest) for t in (totals, SIZE.totals))
    left = (width + margin - totals) / 2 - side
    lines = max(measure.rough_lines(names[column.name], TYPE.small, usual) for column in columns)
    header = SIZE.nameLine * min(lines, SIZE.mostNameLines)
    picture = Picture(SIZE.title + header + 2 * cell_height + SIZE.below)
    still, moving = picture.pens(left, SIZE.title + header)
    _draw_names(still, (side, cell_height), margin, header, wording)
    inside, edges = outline(metric, wording.convention) if metric else (set(CELLS), [])
    across, down = side - 2 * SIZE.inset, cell_height - 2 * SIZE.inset
    room, gauge = across - GRID.pad, round(SIZE.gauge * cell_height)
    # One size for all four, or the smallest count would look the largest.
    fitting = max(room / measure.width(f"{max(cells):,}", True), TYPE.name)
    large = min(fitting, round(SIZE.count * cell_height))
    for place, cell in enumerate(CONVENTIONS[wording.convention]):
        x, y = place % 2 * side + SIZE.inset, place // 2 * cell_height + SIZE.inset
        count = getattr(cells, cell)
        ground, fill, ink = (CELL, FILL, INK) if cell in inside else (FAINT, PALE, MUTED)
        still.box(x, y, across, down, ground[cell] if tags else PANEL)
        if tags:
            filled = across * count / (sum(cells) or 1)
            moving.box(x, y + down - gauge, filled, gauge, fill[cell])
            moving.text(x + GRID.pad, y + TYPE.body, cell.upper(), TYPE.body, ink, bold=True)
        centre = x + across / 2, y + cell_height / 2 + SIZE.inset
        moving.text(*centre, f"{count:,}", large, ink, bold=True, align=0.5, room=room)
    for edge in edges:
        moving.line([(i * side, j * cell_height) for i, j in edge], INK, SIZE.outline)
    divisors = metric.formula.divisors if metric else ()
    _draw_totals(moving, (side, cell_height), totals, cells, wording, divisors, tags)
    return picture


def _totals_width(width: float, total: str) -> float:
    spare = width - SIZE.names - 2 * SIZE.widest
    most = max(spare, SIZE.mostTotals if len(total) <= SIZE.longestTotal else 0)
    return float(max(min(TYPE.body * measure.rough_width(total), most), SIZE.totals))


def _draw_names(pen: Pen, cell: Point, margin: float, header: float, wording: Wording) -> None:
    (side, height), (rows, columns) = cell, sides(wording.convention)
    names, edge = wording.class_names, GRID.pad - margin
    column_title, row_title = (wording.say(f"matrix.{side[0].axis}") for side in (columns, rows))
    pen.text(side, -header - TYPE.small, column_title, TYPE.body, MUTED, align=0.5)
    if HANGUL.search(row_title):  # Korean runs down the page upright
        box = TYPE.body, 2 * height
        pen.paragraph(edge, height, " ".join(row_title), TYPE.body, MUTED, box=box, align=0.5)
    else:
        pen.text(edge, height, row_title, TYPE.body, MUTED, align=0.5, turned=True)
    for index, (row, column) in enumerate(zip(rows, columns, strict=True)):
        x, box = (index + 0.5) * side, (side - GRID.pad, header)
        pen.paragraph(
            x, -header / 2 - SIZE.inset, names[column.name], TYPE.name, box=box, align=0.5
        )
        y, box = (index + 0.5) * height, (-edge - TYPE.value, height - GRID.pad)
        pen.paragraph(-GRID.pad, y, names[row.name], TYPE.name, box=box, align=1)
    total = wording.say("matrix.total")
    pen.text(2 * side + GRID.pad, -TYPE.small, total, TYPE.small, MUTED)
    pen.text(-GRID.pad, 2 * height + SIZE.below / 2, total, TYPE.small, MUTED, align=1)


def _draw_totals(
    pen: Pen,
    cell: Point,
    totals: float,
    cells: Cells,
    wording: Wording,
    divisors: tuple[str, ...],
    tags: bool,
) -> None:
    def total(x: float, y: float, group: str, letter: str, room: float, align: float) -> None:
        count, bold = f"{group_size(group, cells):,}", group in divisors
        text = f"{letter} = {count}" if letter else count
        box, colour = (room, SIZE.totalHeight), INK if bold else MUTED
        pen.paragraph(x, y, text, TYPE.name, colour, box=box, bold=bold, align=align)

    (side, cell_height), letters = cell, LETTERS if tags else {}
    beside, below = 2 * side + GRID.pad, 2 * cell_height + SIZE.below / 2
    for index, (row, column) in enumerate(zip(*sides(wording.convention), strict=True)):
        middle, bold = (index + 0.5) * cell_height + 2 * SIZE.inset, row.group in divisors
        letter = letters.get(row.group, "")
        if sum(cells) > SIZE.shortTotal:
            pen.text(beside, middle - SIZE.title, letter, TYPE.body, MUTED, bold=bold)
            letter = ""
        total(beside, middle, row.group, letter, totals, 0)
        letter = letters.get(column.group, "")
        total((index + 0.5) * side, below, column.group, letter, side - GRID.pad, 0.5)
    total(beside, below, "total", "", totals, 0)
