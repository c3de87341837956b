"""The people who test positive, as an array of dots."""

from fractions import Fraction
from math import ceil, sqrt

from ._colours import MUTED, SOLID, WHITE
from ._explanation import count_facts
from ._metrics import Cells
from ._numbers import round_up_to_step
from ._options import Wording
from ._picture import COLUMN, Picture

ACROSS, DOWN = 29, 7
MOST_DOTS = 200  # two fewer than the grid holds at least, as each group may end in a part dot
PITCH, RADIUS, TOP = COLUMN / ACROSS, 4.4, 46
# Filled against hollow, so that colour is not the only cue.
REAL, ALARM = (SOLID["tp"], SOLID["tp"]), (WHITE, SOLID["fp"])


def people_per_dot(cells: Cells) -> int:
    tp, _, fp, _ = cells
    return int(round_up_to_step(max(Fraction(tp + fp, MOST_DOTS), Fraction(1))))


def people_sentence(cells: Cells, wording: Wording) -> str:
    tp, _, fp, _ = cells
    key = "nobody" if not tp + fp else "sentence_one" if tp == 1 else "sentence"
    return wording._say(f"people.{key}", **count_facts(cells))


def draw_people(picture: Picture, x: float, y: float, cells: Cells, wording: Wording) -> float:
    still, moving = picture.pens(x, y)
    tp, _, fp, _ = cells
    unit = people_per_dot(cells)
    moving.paragraph(0, 20, people_sentence(cells, wording), 15, box=(COLUMN, 40), bold=True)
    first = 0
    for people, style in (tp, REAL), (fp, ALARM):
        whole, rest = divmod(people, unit)
        places = range(first, first + ceil(people / unit))
        points = [((i % ACROSS + 0.5) * PITCH, TOP + (i // ACROSS + 0.5) * PITCH) for i in places]
        moving.dots(points[:whole], RADIUS, *style)
        moving.dots(points[whole:], RADIUS * sqrt(rest / unit), *style)
        first = places.stop
    key = TOP + DOWN * PITCH + 12
    for left, name, style in (0, "real", REAL), (140, "alarm", ALARM):
        still.dots([(left + PITCH / 2, key)], RADIUS, *style)
        still.text(left + 17, key, wording._say(f"people.{name}"), 13)
    legend = wording._say("people.unit_one" if unit == 1 else "people.unit", unit=f"{unit:,}")
    moving.text(0, key + 18, legend, 12.5, MUTED, room=COLUMN)
    return y + key + 34
