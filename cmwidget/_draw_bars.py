"""The metric bars, each with the notes that hang beneath it."""

from . import _fonts
from ._colours import GHOST, INK, MUTED, ON_SOLID, PALE, PANEL, SLATE, SOLID, WHITE
from ._metrics import Metric
from ._options import Wording
from ._picture import COLUMN, MARGIN, RIGHT, Pen, Picture
from ._readings import Note, Reading

BAR_TOP, BAR_HEIGHT, NOTE_HEIGHT, NOTE_SIZE = 25, 21, 16, 12.5
ROW_HEIGHT = BAR_TOP + BAR_HEIGHT + 9
MOST_IN_ONE_COLUMN = 6


def draw_bars(
    picture: Picture,
    tops: tuple[float, float],
    readings: list[Reading],
    wording: Wording,
    highlight: str | None,
) -> float:
    """Fill the right column from its top; a long list flows under the matrix too."""
    ends = {RIGHT: tops[1], MARGIN: tops[0]}
    columns: dict[int, list[Reading]] = {RIGHT: [], MARGIN: []}
    for reading in readings:
        x = min(ends, key=ends.__getitem__) if len(readings) > MOST_IN_ONE_COLUMN else RIGHT
        columns[x].append(reading)
        ends[x] += _height(reading, False)
    ends = {RIGHT: tops[1], MARGIN: tops[0]}
    for x, column in columns.items():
        shares = [reading for reading in column if not reading.metric.is_correlation]
        for reading in column:
            chosen, scale = reading.metric.key == highlight, reading in shares[-1:]
            ends[x] = draw_bar(picture, x, ends[x], reading, wording, chosen=chosen, scale=scale)
    return max(ends.values())


def _height(reading: Reading, scale: bool) -> float:
    metric = reading.metric
    has_footer = scale or metric.is_correlation or metric.lower_is_better
    return ROW_HEIGHT + NOTE_HEIGHT * (len(reading.notes) + has_footer)


def draw_bar(
    picture: Picture,
    x: float,
    y: float,
    reading: Reading,
    wording: Wording,
    *,
    chosen: bool,
    scale: bool,
) -> float:
    still, moving = picture.pens(x, y)
    metric, height = reading.metric, _height(reading, scale)
    if chosen:
        still.box(-7, 0, COLUMN + 14, height - 1, PANEL)
    still.text(0, 13, reading.name, 15.5, bold=chosen)
    _draw_numbers(moving, reading, 15.5 * _fonts.width(reading.name, chosen))
    _draw_track(moving, reading)
    line = BAR_TOP + BAR_HEIGHT + NOTE_HEIGHT / 2 + 1
    for note in reading.notes:
        _draw_note(moving, line, note, metric)
        line += NOTE_HEIGHT
    footer = ["−1", "0", "1"] if metric.is_correlation else ["0%", "50%", "100%"] * scale
    if metric.lower_is_better:
        footer[:1] = [" ".join([*footer[:1], wording._say("bar.lower")])]
    for index, label in enumerate(footer):
        still.text(COLUMN * index / 2, line + 1, label, NOTE_SIZE, MUTED, align=index / 2)
    return y + height


def _along(metric: Metric, value: float) -> float:
    return COLUMN * (value - metric.lowest) / (1 - metric.lowest)


def _draw_numbers(pen: Pen, reading: Reading, name_width: float) -> None:
    size = 18 if reading.exact is not None else 14
    pen.text(COLUMN, 13, reading.value, size, bold=True, align=1)
    end = COLUMN - max(size * _fonts.width(reading.value, True), 66) - 10
    room = end - name_width - 10
    if 10 * _fonts.width(reading.fraction) <= room:
        pen.text(end, 13, reading.fraction, 14, MUTED, align=1, room=room)
    else:
        top, bottom = reading.fraction.split(" / ")
        pen.text(end, 7, top + " /", 10, MUTED, align=1, room=room)
        pen.text(end, 18.5, bottom, 10, MUTED, align=1, room=room)


def _draw_track(pen: Pen, reading: Reading) -> None:
    middle, bottom = BAR_TOP + BAR_HEIGHT / 2, BAR_TOP + BAR_HEIGHT
    if reading.exact is None:
        # An empty frame with the reason in it cannot be mistaken for a bar at 0%.
        corners = [(0, BAR_TOP), (COLUMN, BAR_TOP), (COLUMN, bottom), (0, bottom), (0, BAR_TOP)]
        pen.line(corners, GHOST)
        pen.text(COLUMN / 2, middle, reading.reason, 13, MUTED, align=0.5, room=COLUMN - 8)
    elif reading.metric.is_correlation:
        zero, end = COLUMN / 2, _along(reading.metric, float(reading.exact))
        pen.box(0, BAR_TOP, COLUMN, BAR_HEIGHT, GHOST)
        pen.box(min(zero, end), BAR_TOP, abs(end - zero), BAR_HEIGHT, SLATE)
        pen.box(zero - 1, BAR_TOP - 2, 2, BAR_HEIGHT + 4, INK)
    x = 0.0
    for cell, share, solid in reading.segments:
        width = COLUMN * share
        pen.box(x, BAR_TOP, width, BAR_HEIGHT, SOLID[cell] if solid else PALE[cell])
        if x and width > 3:  # a separator would hide a thinner segment
            pen.box(x, BAR_TOP, 1.2, BAR_HEIGHT, WHITE)
        if width >= 24:
            ink = ON_SOLID[cell] if solid else INK
            pen.text(x + width / 2, middle, cell.upper(), 12.5, ink, bold=solid, align=0.5)
        x += width


def _draw_note(pen: Pen, y: float, note: Note, metric: Metric) -> None:
    if note.span is None:
        pen.text(0, y, note.text, NOTE_SIZE, MUTED)
        return
    start, end = sorted(_along(metric, value) for value in note.span)
    if note.kind == "pinned":
        pen.box(start, y - 7, max(end - start, 1), 14, GHOST)
        pen.text(4, y, note.text, NOTE_SIZE)
        return
    if note.kind == "baseline":
        pen.text(start, y - 3, "▲", 14, align=0.5)
    else:
        pen.box(start, y - 1, end - start, 2, INK)
        if note.kind == "goal":
            pen.box(start, y - 4, end - start, 8, SLATE)
        for x in start, end:
            pen.box(x - 1, y - 5, 2, 10, INK)
    width = min(NOTE_SIZE * _fonts.width(note.text), COLUMN - 16)
    if max(start, COLUMN - end) >= width + 9:
        left = start - 9 - width if start >= COLUMN - end else end + 9
    else:  # no room beside it, so the label interrupts it
        left = min(max((start + end - width) / 2, 8), COLUMN - 8 - width)
        pen.box(left - 4, y - 7.5, width + 8, 15, WHITE)
    pen.text(left, y, note.text, NOTE_SIZE, room=width)
