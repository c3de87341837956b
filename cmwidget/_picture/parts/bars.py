"""The metric bars, each with the notes that hang beneath it."""

from types import SimpleNamespace

from ..._maths.cells import larger_class
from ..._text.colours import GHOST, INK, MUTED, ON_SOLID, PALE, PANEL, SLATE, SOLID, WHITE
from ..._text.readings import Note, Reading, describe_readings, list_cells
from ..._text.settings import Wording
from .. import measure
from ..marks import Pen, Picture
from ..scene import Scene
from ..sizes import GRID, TYPE

SHAPE = "column"
SIZE = SimpleNamespace(
    head=25,
    track=21,
    after=9,
    value=66,  # the least room kept for it, so that the fraction holds still
    space=9,
    tiny=10,  # the type of a fraction that needs two lines
    tag=24,  # the narrowest segment that is named
    separator=1.2,
    stroke=2,
    whisker=10,
    band=8,
    lower=0.27,  # how far along "lower is better" stands, clear of the ticks either side
)


def draw(scene: Scene, width: float) -> list[Picture]:
    readings, view = scene.readings, scene.view
    # Shares are many and alike, so the last one's ticks serve them all.
    last_share = [reading for reading in readings if reading.metric.scale.in_percent][-1:]
    pictures = [
        draw_bar(
            width,
            reading,
            view.wording,
            chosen=reading.metric.key == view.highlight,
            ticks=not reading.metric.scale.in_percent or reading is last_share[0],
        )
        for reading in readings
    ]
    for line in _keys(scene) if pictures else ():
        still, _ = pictures[-1].pens(0, pictures[-1].height + TYPE.line / 2)
        still.text(0, 0, line, TYPE.small, MUTED, room=width)
        pictures[-1].height += TYPE.line
    return pictures


def describe(scene: Scene) -> str:
    return describe_readings(scene.readings)


def _keys(scene: Scene) -> list[str]:
    """The short lines that say how to read the bars."""
    view, lines = scene.view, []
    if any(reading.metric.formula.shares for reading in scene.readings):
        lines.append(view.say("key.bar"))
    if view.baseline:
        lines.append(view.say(f"key.baseline_{larger_class(scene.cells)}"))
    if view.intervals:
        lines.append(view.say("key.interval"))
    if view.pinned is not None:
        lines.append(view.say("key.pinned", cells=list_cells(view.pinned)))
    return lines


def draw_bar(
    width: float, reading: Reading, wording: Wording, *, chosen: bool = False, ticks: bool = True
) -> Picture:
    metric = reading.metric
    labels = metric.scale.ticks if ticks else ()
    footer = [(index / (len(labels) - 1), label) for index, label in enumerate(labels)]
    if metric.lower_is_better:
        # Among many ticks it replaces one on the worse side, since goals lie on the better.
        place = (1 - SIZE.lower if len(labels) > 3 else SIZE.lower) if labels else 0
        footer = [(place, wording.say("bar.lower")), *(t for t in footer if not 0.5 < t[0] < 1)]
    top = SIZE.head + SIZE.track
    picture = Picture(top + SIZE.after + TYPE.line * (len(reading.notes) + bool(footer)))
    still, moving = picture.pens()
    ground = PANEL if chosen else WHITE
    if chosen:
        still.box(-GRID.bleed, 0, width + 2 * GRID.bleed, picture.height - 1, ground)
    still.text(0, TYPE.small, reading.name, TYPE.name, bold=chosen)
    _draw_numbers(moving, width, reading, TYPE.name * measure.width(reading.name, chosen))
    _draw_track(moving, width, reading)
    y = top + TYPE.line / 2 + 1
    for note in reading.notes:
        _draw_note(moving, width, y, note, ground)
        y += TYPE.line
    for along, label in footer:
        align = along if along in (0, 1) else 0.5
        still.text(width * along, y + 1, label, TYPE.small, MUTED, align=align)
    return picture


def _draw_numbers(pen: Pen, width: float, reading: Reading, name_width: float) -> None:
    size, y = TYPE.body if reading.exact is None else TYPE.value, TYPE.small
    pen.text(width, y, reading.value, size, bold=True, align=1)
    end = width - max(size * measure.width(reading.value, True), SIZE.value) - SIZE.space
    room = end - name_width - SIZE.space
    detail = reading.fraction or ("" if reading.exact is None else reading.reason)
    if SIZE.tiny * measure.width(reading.fraction) <= room:
        pen.text(end, y, detail, TYPE.body, MUTED, align=1, room=room)
    else:
        top, bottom = reading.fraction.split(" / ")
        half = SIZE.tiny * TYPE.leading / 2
        pen.text(end, y - half, top + " /", SIZE.tiny, MUTED, align=1, room=room)
        pen.text(end, y + half, bottom, SIZE.tiny, MUTED, align=1, room=room)


def _draw_track(pen: Pen, width: float, reading: Reading) -> None:
    top, height, scale = SIZE.head, SIZE.track, reading.metric.scale
    middle = top + height / 2
    if reading.exact is None:
        # An empty frame with the reason in it cannot be mistaken for a bar at 0%.
        pen.frame(0, top, width, height, GHOST)
        room = width - GRID.pad
        pen.text(width / 2, middle, reading.reason, TYPE.small, MUTED, align=0.5, room=room)
    elif not reading.segments:
        origin, end = (width * scale.position(value) for value in (scale.origin, reading.exact))
        pen.box(0, top, width, height, GHOST)
        pen.box(min(origin, end), top, abs(end - origin), height, SLATE)
        _upright(pen, origin, middle, height + 2 * SIZE.stroke)
    x = 0.0
    for cell, share, solid in reading.segments:
        length = width * share
        pen.box(x, top, length, height, SOLID[cell] if solid else PALE[cell])
        if x and length > 2 * SIZE.separator:  # a separator would hide a thinner segment
            pen.box(x, top, SIZE.separator, height, WHITE)
        if length >= SIZE.tag:
            ink = ON_SOLID[cell] if solid else INK
            pen.text(x + length / 2, middle, cell.upper(), TYPE.small, ink, bold=solid, align=0.5)
        x += length


def _upright(pen: Pen, x: float, y: float, height: float) -> None:
    pen.box(x - SIZE.stroke / 2, y - height / 2, SIZE.stroke, height, INK)


def _draw_note(pen: Pen, width: float, y: float, note: Note, ground: str) -> None:
    if note.span is None:
        pen.text(0, y, note.text, TYPE.small, MUTED, room=width)
        return
    start, end = sorted(width * along for along in note.span)
    if note.kind == "pinned":
        pen.box(start, y - TYPE.name / 2, max(end - start, 1), TYPE.name, GHOST)
        pen.text(GRID.pad / 2, y, note.text, TYPE.small, room=width - GRID.pad)
        return
    if note.kind == "baseline":
        pen.text(start, y - SIZE.stroke, "▲", TYPE.body, align=0.5)
    else:
        thickness, colour = (SIZE.band, SLATE) if note.kind == "goal" else (SIZE.stroke, INK)
        pen.box(start, y - thickness / 2, end - start, thickness, colour)
        for x in start, end:
            _upright(pen, x, y, SIZE.whisker)
    length = min(TYPE.small * measure.width(note.text), width - 2 * SIZE.space)
    if max(start, width - end) >= length + SIZE.space:
        left = start - SIZE.space - length if start >= width - end else end + SIZE.space
    else:  # no room beside it, so the label interrupts it
        left = min(max((start + end - length) / 2, SIZE.space), width - SIZE.space - length)
        pen.box(left - GRID.pad / 2, y - TYPE.name / 2, length + GRID.pad, TYPE.name, ground)
    pen.text(left, y, note.text, TYPE.small, room=length)
