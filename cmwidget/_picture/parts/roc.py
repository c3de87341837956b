"""The ROC curve."""

from functools import lru_cache

from ..._data.models import Model
from ..._maths.cells import Cells
from ..._maths.metrics import METRICS
from ..._maths.rounding import three_decimals
from ..._text.colours import SOLID
from ..._text.readings import read
from ..._text.settings import Wording
from .. import plot
from ..marks import Picture, Point
from ..scene import Scene

SHAPE = "curve"
SIZE = plot.SIZE


def area(model: Model, wording: Wording) -> str:
    auc = model.sweep.auc
    return wording.say("bar.undefined") if auc is None else three_decimals(auc)


def _point(cells: Cells) -> Point:
    tp, fn, fp, tn = cells
    return fp / (fp + tn), tp / (tp + fn)


@lru_cache(maxsize=16)
def _points(curve: tuple[Cells, ...]) -> tuple[Point, ...]:
    return tuple(map(_point, curve))


def _plot(scene: Scene) -> plot.Plot:
    # Like the curve, balanced accuracy needs both classes.
    reason = read(METRICS["balanced_accuracy"], scene.cells, scene.wording).reason
    curves = [] if reason else plot.model_curves(scene, lambda m: _points(tuple(m.sweep.curve)))
    return plot.Plot(
        scene.say("roc.title"),
        scene.say("fpr.name"),
        scene.say("recall.name"),
        curves=[] if reason else [plot.DIAGONAL, *curves],
        dots=[] if reason else [(_point(scene.cells), SOLID["tp"])],
        legend=plot.model_legend(scene, scene.say("roc.measure"), lambda m: area(m, scene.wording)),
        note=reason,
    )


def draw(scene: Scene, width: float) -> list[Picture]:
    return plot.draw_plot(width, _plot(scene))


def describe(scene: Scene) -> str:
    return plot.describe_plot(_plot(scene))
