"""The exercises' pictures, which give nothing away until they are told to."""

from collections.abc import Mapping

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._text.readings import read
from .._text.settings import Wording
from . import measure
from .marks import Picture, Text
from .parts.bars import draw_bar
from .parts.matrix import SIZE, draw_matrix
from .sheet import Column, Row, across, side_by_side
from .sizes import FULL_WIDTH, GRID, TYPE


def draw_alone(cells: Cells, metric: Metric | None, wording: Wording, *, tags: bool) -> Row:
    """One matrix in the middle, with this metric's denominator outlined."""

    def draw(width: float) -> list[Picture]:
        return [draw_matrix(width, cells, wording, metric, tags=tags)]

    return [Column(FULL_WIDTH, draw(FULL_WIDTH), draw)]


def draw_solved(cells: Cells, metric: Metric, wording: Wording) -> Row:
    bar = draw_bar(GRID.column, read(metric, cells, wording), wording)
    return side_by_side([draw_matrix(GRID.column, cells, wording, metric)], [bar])


def draw_matrices(
    matrices: Mapping[str, Cells], metric: Metric | None, wording: Wording, *, tags: bool
) -> list[Row]:
    """Two to a row, each under its name and above the metric's bar. A lone one may be named ""."""
    if "" in matrices:
        return [draw_alone(matrices[""], metric, wording, tags=tags)]
    lines = [measure.rough_lines(name, TYPE.value, GRID.column) for name in matrices]
    # Two rows of full height would push the buttons out of the window.
    height = SIZE.lowCell if len(matrices) > 2 else SIZE.cellHeight
    columns = []
    for name, cells in matrices.items():
        heading = Picture(max(lines) * TYPE.value * TYPE.leading)
        still, _ = heading.pens(0, heading.height / 2)
        still.paragraph(0, 0, name, TYPE.name, box=(GRID.column, heading.height), bold=True)
        matrix = draw_matrix(GRID.column, cells, wording, metric, tags=tags, cell_height=height)
        pictures = [heading, matrix]
        if metric:
            pictures.append(draw_bar(GRID.column, read(metric, cells, wording), wording))
        columns.append(Column(GRID.column, pictures))
    return [row for row in (columns[:2], columns[2:]) if row]


def draw_table(cells: Cells | None, wording: Wording, *, tags: bool) -> Row:
    """`cells` is None for a table that is still to be filled in."""
    matrix = draw_matrix(FULL_WIDTH, cells or Cells(0, 0, 0, 0), wording, None, tags=tags)
    if cells is None:
        matrix.moving = [
            m for m in matrix.moving if isinstance(m, Text) and m.text.lower() in CELLS
        ]
    return across(matrix)
