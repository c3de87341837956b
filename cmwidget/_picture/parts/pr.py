"""Precision against recall, in the steps whose area is the average precision."""

from fractions import Fraction
from functools import lru_cache
from math import isnan

from ..._data.models import Model
from ..._maths.cells import Cells
from ..._maths.rounding import percent, three_decimals
from ..._text.colours import GHOST, SOLID
from ..._text.settings import Wording
from .. import plot
from ..marks import Picture, Point
from ..scene import Scene

SHAPE = "curve"
SIZE = plot.SIZE


def average(model: Model, wording: Wording) -> str:
    value = model.sweep.average_precision
    # Rounded first, so that the error of a sum of floats cannot turn 1 into ">0.999".
    return (
        wording.say("bar.undefined") if isnan(value) else three_decimals(Fraction(f"{value:.12f}"))
    )


def _point(cells: Cells) -> Point:
    tp, fn, fp, _ = cells
    return tp / (tp + fn), tp / (tp + fp)


@lru_cache(maxsize=16)
def _steps(curve: tuple[Cells, ...]) -> tuple[Point, ...]:
    points: list[Point] = []
    for recall, precision in (_point(cells) for cells in curve if cells.tp + cells.fp):
        points += [(points[-1][0] if points else 0, precision), (recall, precision)]
    return tuple(points)


def _plot(scene: Scene) -> plot.Plot:
    tp, fn, fp, _ = cells = scene.cells
    empty = plot.Plot(
        scene.say("pr.title"),
        scene.say("recall.name"),
        scene.say("precision.name"),
        curves=[],
        dots=[],
        legend=plot.model_legend(
            scene, scene.say("pr.measure"), lambda m: average(m, scene.wording)
        ),
    )
    if not tp + fn:
        return empty._replace(note=scene.say("empty.positives"))
    level = Fraction(tp + fn, sum(cells))
    guessing = plot.Curve(((0, float(level)), (1, float(level))), plot.Stroke(GHOST, SIZE.thick))
    return empty._replace(
        curves=[guessing, *plot.model_curves(scene, lambda m: _steps(tuple(m.sweep.curve)))],
        dots=[(_point(cells), SOLID["tp"])] if tp + fp else [],
        legend=[
            *empty.legend,
            plot.Entry(scene.say("pr.guessing"), percent(level), guessing.stroke),
        ],
    )


def draw(scene: Scene, width: float) -> list[Picture]:
    return plot.draw_plot(width, _plot(scene))


def describe(scene: Scene) -> str:
    return plot.describe_plot(_plot(scene))
