"""A picture as a list of plain marks, which either painter can draw.

Units are like CSS pixels, with y growing downwards.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from .._text.colours import INK
from . import measure
from .fonts import drawable
from .sizes import TYPE

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float
    dashes: tuple[float, ...] = ()  # lengths on and off


class Dots(NamedTuple):
    points: tuple[Point, ...]
    radius: float
    colour: str
    edge: str


class Text(NamedTuple):
    x: float
    y: float  # with x, a point on the baseline
    text: str
    size: float
    colour: str
    bold: bool
    align: float  # 0 starts the text at that point, 0.5 centres it and 1 ends it there
    turned: bool  # reading upwards


Mark = Box | Line | Dots | Text


@dataclass
class Pen:
    """Adds marks relative to an origin."""

    marks: list[Mark]
    x: float
    y: float

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        if width > 0 and height > 0:
            self.marks.append(Box(self.x + x, self.y + y, width, height, colour))

    def line(
        self,
        points: Iterable[Point],
        colour: str = INK,
        width: float = 1,
        dashes: tuple[float, ...] = (),
    ) -> None:
        self.marks.append(Line(self._place(points), colour, width, dashes))

    def frame(
        self, x: float, y: float, width: float, height: float, colour: str, stroke: float = 1
    ) -> None:
        right, bottom = x + width, y + height
        self.line([(x, y), (right, y), (right, bottom), (x, bottom), (x, y)], colour, stroke)

    def dots(self, points: Iterable[Point], radius: float, colour: str, edge: str) -> None:
        if placed := self._place(points):
            self.marks.append(Dots(placed, radius, colour, edge))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        align: float = 0,
        room: float = inf,
        turned: bool = False,
    ) -> None:
        """One line centred on y, shrunk if it is wider than `room`."""
        if not text:
            return
        text = drawable(text)
        size = min(size, room / (measure.width(text, bold) or 1))
        drop = TYPE.drop * size
        x, y = (x + drop, y) if turned else (x, y + drop)
        self.marks.append(Text(self.x + x, self.y + y, text, size, colour, bold, align, turned))

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = INK,
        *,
        box: tuple[float, float],
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """Lines centred on y, wrapped and then shrunk to fit a box of this width and height."""
        lines, size = measure.wrap(drawable(text), *box, size, bold)
        for index, line in enumerate(lines):
            offset = (index - (len(lines) - 1) / 2) * size * TYPE.leading
            self.text(x, y + offset, line, size, colour, bold=bold, align=align)

    def _place(self, points: Iterable[Point]) -> tuple[Point, ...]:
        if not (self.x or self.y):  # a cached curve is then not copied for every frame
            return tuple(points)
        return tuple((self.x + x, self.y + y) for x, y in points)


@dataclass
class Picture:
    """`still` marks do not change during a drag, and lie beneath the `moving` ones."""

    height: float = 0
    still: list[Mark] = field(default_factory=list)
    moving: list[Mark] = field(default_factory=list)

    def pens(self, x: float = 0, y: float = 0) -> tuple[Pen, Pen]:
        return Pen(self.still, x, y), Pen(self.moving, x, y)
