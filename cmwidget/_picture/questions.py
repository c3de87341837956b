"""The exercises' pictures, which give nothing away until they are told to."""

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._text.colours import MUTED
from .._text.readings import read
from .._text.settings import Wording
from .marks import Picture, Text
from .parts.bars import draw_bar
from .parts.matrix import draw_matrix
from .sheet import Row, across, side_by_side
from .sizes import FULL_WIDTH, GRID, TYPE

UNKNOWN = 24


def draw_exercise(
    cells: Cells, metric: Metric, wording: Wording, *, unknown: str | None, helped: bool, tags: bool
) -> Row:
    """`unknown` stands in the bar's place, and is None once the exercise is solved."""
    solved = unknown is None
    outlined = metric if helped or solved else None
    matrix = draw_matrix(GRID.column, cells, wording, outlined, tags=tags or solved)
    answer = draw_bar(GRID.column, read(metric, cells, wording), wording)
    if unknown is not None:
        answer = Picture(answer.height)
        still, _ = answer.pens(GRID.column / 2, answer.height / 2)
        still.text(0, 0, unknown, UNKNOWN, MUTED, align=0.5, room=GRID.column)
    return side_by_side([matrix], [answer])


def draw_prediction(
    states: dict[str, Cells], metric: Metric | None, wording: Wording, *, tags: bool
) -> Row:
    """`metric` is None until the learner has committed."""
    columns = []
    for name, cells in states.items():
        matrix = draw_matrix(GRID.column, cells, wording, metric, tags=tags or bool(metric))
        still, _ = matrix.pens()
        still.text(0, TYPE.line / 2, wording.say(f"prediction.{name}"), TYPE.name, bold=True)
        bars = [draw_bar(GRID.column, read(metric, cells, wording), wording)] if metric else []
        columns.append([matrix, *bars])
    return side_by_side(*columns)


def draw_table(cells: Cells | None, wording: Wording, *, tags: bool) -> Row:
    """`cells` is None for a table that is still to be filled in."""
    matrix = draw_matrix(FULL_WIDTH, cells or Cells(0, 0, 0, 0), wording, None, tags=tags)
    if cells is None:
        matrix.moving = [
            m for m in matrix.moving if isinstance(m, Text) and m.text.lower() in CELLS
        ]
    return across(matrix)
