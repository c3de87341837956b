"""The people who test positive, as an array of dots."""

from fractions import Fraction
from math import ceil, sqrt
from types import SimpleNamespace

from ..._maths.rounding import round_up_to_step
from ..._text.colours import MUTED, SOLID, WHITE
from ..._text.readings import count_facts
from ..marks import Picture
from ..scene import Scene
from ..sizes import GRID, TYPE

SHAPE = "column"
SIZE = SimpleNamespace(
    most=200,  # each group may end in a part dot, so the grid holds two more
    pitch=12.6,
    radius=4.4,
    sentence=42,
    key=150,
)
# Filled against hollow, so that colour is not the only cue.
REAL, ALARM = (SOLID["tp"], SOLID["tp"]), (WHITE, SOLID["fp"])


def describe(scene: Scene) -> str:
    tp, _, fp, _ = scene.cells
    few = {(0, 0): "nobody", (1, 0): "only_real", (0, 1): "only_alarm"}
    key = few.get((tp, fp), "sentence_one" if tp == 1 else "sentence")
    return scene.say(f"people.{key}", **count_facts(scene.cells))


def draw(scene: Scene, width: float) -> list[Picture]:
    tp, _, fp, _ = scene.cells
    unit = int(round_up_to_step(max(Fraction(tp + fp, SIZE.most), Fraction(1))))
    pitch, across = SIZE.pitch, int(width / SIZE.pitch)
    key = SIZE.sentence + ceil((SIZE.most + 2) / across) * pitch + TYPE.small
    picture = Picture(key + TYPE.line * 1.5)
    still, moving = picture.pens()
    box = width, SIZE.sentence - GRID.top
    moving.paragraph(0, box[1] / 2, describe(scene), TYPE.name, box=box, bold=True)
    first = 0
    for people, style in (tp, REAL), (fp, ALARM):
        whole, rest = divmod(people, unit)
        places = range(first, first + whole + bool(rest))
        points = [
            ((i % across + 0.5) * pitch, SIZE.sentence + (i // across + 0.5) * pitch)
            for i in places
        ]
        moving.dots(points[:whole], SIZE.radius, *style)
        moving.dots(points[whole:], SIZE.radius * sqrt(rest / unit), *style)
        first = places.stop
    for left, name, style in (0, "real", REAL), (SIZE.key, "alarm", ALARM):
        still.dots([(left + pitch / 2, key)], SIZE.radius, *style)
        still.text(left + TYPE.line, key, scene.say(f"people.{name}"), TYPE.small)
    legend = scene.say("people.unit_one" if unit == 1 else "people.unit", unit=f"{unit:,}")
    moving.text(0, key + TYPE.line, legend, TYPE.small, MUTED, room=width)
    return [picture]
