"""Pictures placed on one sheet, in rows of columns."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .marks import Box, Mark, Picture, Text
from .sizes import FULL_WIDTH, GRID


class Column(NamedTuple):
    width: float
    pictures: list[Picture]
    redraw: Callable[[float], list[Picture]] | None = None  # at another width

    @property
    def height(self) -> float:
        return sum(picture.height for picture in self.pictures)


Row = list[Column]


class Tile(NamedTuple):
    x: float
    y: float
    picture: Picture


class Strip(NamedTuple):
    """A column's place on the sheet. A narrow notebook panel shows these one above another."""

    x: float
    y: float
    width: float
    height: float


class Sheet(NamedTuple):
    height: float
    tiles: list[Tile]
    strips: tuple[Strip, ...]
    wide_height: float  # below this lie the narrow copies, if there are any

    def marks(self) -> Iterator[Mark]:
        """In the order of painting, at their places on the sheet."""
        for layer in "still", "moving":
            for left, top, picture in self.tiles:
                for mark in getattr(picture, layer):
                    if isinstance(mark, Box | Text):
                        yield mark._replace(x=left + mark.x, y=top + mark.y)
                    else:
                        points = tuple((left + x, top + y) for x, y in mark.points)
                        yield mark._replace(points=points)


def across(picture: Picture) -> Row:
    return [Column(FULL_WIDTH, [picture])]


def side_by_side(left: list[Picture], right: list[Picture]) -> Row:
    return [Column(GRID.column, left), Column(GRID.column, right)]


def stack(rows: list[Row], *, narrow_copies: bool = False) -> Sheet:
    """The kernel cannot know how wide a live picture is shown. With `narrow_copies`, a column
    that would be unreadable when narrow is drawn again beneath, for CSS to show instead."""
    tiles: list[Tile] = []

    def place(column: Column, x: float, y: float) -> Strip:
        strip = Strip(x - GRID.bleed, y - 2, column.width + 2 * GRID.bleed, column.height + 4)
        for picture in column.pictures:
            tiles.append(Tile(x, y, picture))
            y += picture.height
        return strip

    placed, y = [], GRID.top
    for row in rows:
        x = GRID.margin
        for column in row:
            placed.append((column, place(column, x, y)))
            x += column.width + GRID.gutter
        y += max(column.height for column in row) + GRID.gap
    wide_height, strips = y, []
    for column, strip in placed:
        if narrow_copies and column.redraw and column.width > GRID.column:
            copy = Column(GRID.column, column.redraw(GRID.column))
            strip = place(copy, GRID.margin, y)
            y += copy.height + GRID.gap
        strips.append(strip)
    return Sheet(y, tiles, tuple(strips), wide_height)
