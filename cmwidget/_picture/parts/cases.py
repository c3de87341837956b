"""The cases either side of the threshold, the most positive score first."""

from bisect import bisect_left, bisect_right
from types import SimpleNamespace
from typing import NamedTuple

from ..._data.cases import Cases
from ..._data.models import Model
from ..._maths.rounding import plain_number, to_digits
from ..._text.colours import CELL, INK, MUTED, ON_SOLID, SOLID
from .. import measure
from ..fonts import drawable
from ..marks import Picture
from ..scene import Scene
from ..sizes import GRID, TYPE

SHAPE = "column"
SIZE = SimpleNamespace(rows=12, row=25, between=2, line=24, tag=34, score=52, stroke=1.6)
LONGEST_TEXT = 110  # more than a whole row can show


class Case(NamedTuple):
    cell: str
    score: float
    text: str


def case_text(cases: Cases, row: int, longest: int = LONGEST_TEXT) -> str:
    text = " ".join(cases[row].split(maxsplit=longest))
    text = text.encode(errors="replace").decode()  # a byte that was never decoded shows as "?"
    return text if len(text) <= longest else text[:longest].rstrip() + "…"


def _rounded_score(case: Case, model: Model, threshold_text: str) -> str:
    """Three digits, or as many as keep a score on its side of the printed line and of each stop."""
    stops, turn = model.axis.stops, model.sweep.direction.turn
    line = float(threshold_text.lstrip("≈").replace("−", "-"))

    def is_in_place(number: float) -> bool:
        return (turn(number) >= turn(line)) == (case.cell in ("tp", "fp")) and all(
            find(stops, number) == find(stops, case.score) for find in (bisect_left, bisect_right)
        )

    # If no rounding will do, the score equals the line in its own precision, such as float32.
    rounded = (to_digits(case.score, digits) for digits in range(3, 18))
    return plain_number(next(filter(is_in_place, rounded), line)).replace("-", "−")


def window(scene: Scene) -> tuple[list[Case], list[Case]]:
    """Those above the line and those below: half each, unless one side runs out."""
    sweep, texts = scene.at_threshold.chosen.sweep, scene.at_threshold.cases
    assert texts is not None
    flagged = scene.cells.tp + scene.cells.fp
    first = max(min(flagged - SIZE.rows // 2, len(texts) - SIZE.rows), 0)

    def side(start: int, stop: int, cells: tuple[str, str]) -> list[Case]:
        return [
            Case(cells[bool(sweep.is_positive[row])], sweep.score(row), case_text(texts, row))
            for row in sweep.order[start:stop].tolist()
        ]

    return side(first, flagged, ("fp", "tp")), side(flagged, first + SIZE.rows, ("tn", "fn"))


def describe(scene: Scene) -> str:
    above, below = window(scene)
    texts = (
        f"{side[0].cell.upper()} {side[0].text}" if side else scene.say("cases.none")
        for side in (above[-1:], below)
    )
    return scene.say("cases.spoken", **dict(zip(("above", "below"), texts, strict=True)))


def draw(scene: Scene, width: float) -> list[Picture]:
    above, below = window(scene)
    picture = Picture((len(above) + len(below)) * SIZE.row + SIZE.line)
    _, pen = picture.pens()
    height, left = SIZE.row - SIZE.between, SIZE.tag + SIZE.score + 2 * GRID.pad
    model, threshold = scene.at_threshold.chosen, scene.at_threshold.text
    for index, case in enumerate(above + below):
        cell, score = case.cell, _rounded_score(case, model, threshold)
        y = index * SIZE.row + (SIZE.line if index >= len(above) else 0)
        middle, is_mistake = y + height / 2, cell in ("fn", "fp")
        pen.box(0, y, width, height, CELL[cell])
        pen.box(0, y, SIZE.tag, height, SOLID[cell])
        pen.text(
            SIZE.tag / 2, middle, cell.upper(), TYPE.small, ON_SOLID[cell], bold=True, align=0.5
        )
        pen.text(SIZE.tag + GRID.pad, middle, score, TYPE.small, MUTED, room=SIZE.score)
        text = measure.shorten(
            drawable(case.text), (width - left - GRID.pad) / TYPE.body, is_mistake
        )
        pen.text(left, middle, text, TYPE.body, bold=is_mistake)
    y = len(above) * SIZE.row + (SIZE.line - SIZE.between) / 2
    name = measure.shorten(
        drawable(scene.wording.class_names["called_positive"]), width / 3 / TYPE.small, True
    )
    label = scene.say("cases.line", name=name, threshold=threshold)
    room = width - 2 * SIZE.tag
    rule = (
        width - min(TYPE.small * measure.rough_width(label) * TYPE.leading, room)
    ) / 2 - GRID.pad
    pen.text(
        width / 2, y, label, TYPE.small, bold=True, align=0.5, room=width - 2 * rule - GRID.pad
    )
    for x in 0, width - rule:
        pen.box(x, y - SIZE.stroke / 2, rule, SIZE.stroke, INK)
    return [picture]
