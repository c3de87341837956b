"""The exercises' pictures, which give nothing away until they are told to."""

from .._maths.cells import Cells
from .._maths.metrics import Metric
from .._text.colours import MUTED
from .._text.readings import read
from .._text.settings import Wording
from .marks import Picture
from .parts.bars import draw_bar
from .parts.matrix import draw_matrix
from .sheet import Row, side_by_side
from .sizes import GRID, TYPE

UNKNOWN = 24


def draw_exercise(
    cells: Cells, metric: Metric, wording: Wording, helped: bool, solved: bool
) -> Row:
    matrix = draw_matrix(GRID.column, cells, wording, metric if helped or solved else None)
    answer = draw_bar(GRID.column, read(metric, cells, wording), wording)
    if not solved:
        answer = Picture(answer.height)
        still, _ = answer.pens(GRID.column / 2, answer.height / 2)
        name = wording.say(f"{metric.key}.name")
        still.text(0, 0, f"{name} = ?", UNKNOWN, MUTED, align=0.5, room=GRID.column)
    return side_by_side([matrix], [answer])


def draw_prediction(states: dict[str, Cells], metric: Metric | None, wording: Wording) -> Row:
    """`metric` is None until the learner has committed."""
    columns = []
    for name, cells in states.items():
        matrix = draw_matrix(GRID.column, cells, wording, metric)
        still, _ = matrix.pens()
        still.text(0, TYPE.line / 2, wording.say(f"prediction.{name}"), TYPE.name, bold=True)
        bars = [draw_bar(GRID.column, read(metric, cells, wording), wording)] if metric else []
        columns.append([matrix, *bars])
    return side_by_side(*columns)
