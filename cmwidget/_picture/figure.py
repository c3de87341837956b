"""Painting a picture as an ordinary matplotlib Figure, for print."""

import io
from typing import Any

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from .._text.colours import WHITE
from .fonts import font
from .marks import Box, Dots, Line, Text
from .sheet import Sheet
from .sizes import GRID, SCALE

UNITS_PER_INCH = 100
POINTS = 72 / UNITS_PER_INCH
THIN = 3  # at a low resolution, a thinner box snapped to whole pixels may vanish
ALIGNMENTS = {0: "left", 0.5: "center", 1: "right"}


class NotebookFigure(Figure):
    """Shows as a cell's last value even if pyplot has never been used."""

    def draw(self, renderer: Any) -> None:
        # At a low resolution, hinting would widen small text until it met its neighbour.
        with matplotlib.rc_context({"text.hinting": "none"}):
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        encoded = io.BytesIO()
        self.savefig(encoded, format="png", dpi="figure")
        return encoded.getvalue()


def figure(sheet: Sheet) -> Figure:
    # Artists read rcParams as they are made; the context puts the user's back afterwards.
    with matplotlib.style.context("default"):
        size = GRID.width / UNITS_PER_INCH, sheet.height / UNITS_PER_INCH
        result = NotebookFigure(size, dpi=UNITS_PER_INCH * SCALE)
        axes: Any = result.add_axes((0, 0, 1, 1), xlim=(0, GRID.width), ylim=(sheet.height, 0))
        axes.set_axis_off()
        # A sheet of our own, since a dark style would change the colour that savefig uses.
        marks = [Box(0, 0, GRID.width, sheet.height, WHITE), *sheet.marks()]
        for order, mark in enumerate(marks):
            match mark:
                case Text(x, y, text, size_in_units, colour, bold, align, turned):
                    artist = axes.text(x, y, text, color=colour, parse_math=False)
                    artist.set(
                        fontproperties=font(text, bold, size_in_units * POINTS),
                        horizontalalignment=ALIGNMENTS[align],
                        rotation=90 if turned else 0,
                        rotation_mode="anchor",
                    )
                case Box(x, y, width, height, colour):
                    artist = axes.add_patch(Rectangle((x, y), width, height, fc=colour, lw=0))
                    if min(width, height) < THIN:
                        artist.set_snap(False)
                case Line(points, colour, width, dashes):
                    artist = axes.add_line(_through(points, color=colour, lw=width * POINTS))
                    if dashes:  # matplotlib counts them in line widths
                        artist.set_dashes([length / width for length in dashes])
                case Dots(points, radius, colour, edge):
                    artist = axes.add_line(_through(points, ls="", marker="o", mfc=colour))
                    artist.set(ms=2 * radius * POINTS, mec=edge, mew=radius * GRID.dotEdge * POINTS)
            artist.set_zorder(order)
    return result


def _through(points: tuple[tuple[float, float], ...], **style: Any) -> Line2D:
    return Line2D([x for x, _ in points], [y for _, y in points], **style)
