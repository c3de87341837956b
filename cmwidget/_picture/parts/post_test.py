"""The chance after each result, against the chance before the test."""

from fractions import Fraction
from math import log10

from ..._maths.cells import Cells, group_size
from ..._maths.metrics import METRICS
from ..._maths.rounding import amount, fine_percent
from ..._text.colours import SOLID
from ..._text.readings import read
from .. import plot
from ..marks import Picture
from ..scene import Scene

SHAPE = "curve"
SIZE = plot.SIZE
PERCENT_TICKS = (0, "0%"), (0.5, "50%"), (1, "100%")
RESULTS = {"positive": ("tp", ()), "negative": ("tn", SIZE.dashes[1])}


def _test(scene: Scene) -> tuple[Fraction, Cells]:
    """The chance before, and counts with the test's rates: given rates are taken unrounded."""
    if scene.rates:
        return scene.rates.prevalence, scene.rates._replace(prevalence=Fraction(1, 2)).exact_cells()
    return Fraction(group_size("positives", scene.cells), sum(scene.cells) or 1), scene.cells


def _decades(before: Fraction) -> int:
    """How many the axes span. It is 0, for plain axes, unless those would hide the dot."""
    if not 0 < before < Fraction(1, 100):
        return 0
    return min(len(str(int(1 / before))) // 2 * 2 + 2, int(SIZE.mostDecades))


def _plot(scene: Scene) -> plot.Plot:
    before, cells = _test(scene)
    decades = _decades(before)

    def along(chance: float) -> float:
        return max(1 + log10(chance) / decades, 0) if decades and chance else chance

    labels = [scene.say(f"post_test.{axis}") for axis in ("before", "after")]
    ticks: plot.Ticks = PERCENT_TICKS
    if decades:
        labels = [scene.say("post_test.log", axis=label) for label in labels]
        ticks = [
            (i / 2, f"{amount(Fraction(100, 10 ** (decades * (2 - i) // 2)))}%") for i in range(3)
        ]
    reason = read(METRICS["balanced_accuracy"], cells, scene.wording).reason  # of an empty class
    steps = [index / SIZE.samples for index in range(SIZE.samples + 1)]
    # Closer together near the ends, where the curves bend.
    chances = [
        10 ** (decades * (t - 1)) if decades else t**3 / (t**3 + (1 - t) ** 3) for t in steps
    ]
    curves, dots, legend, after = [] if reason else [plot.DIAGONAL], [], [], {}
    for result, (cell, dashes) in RESULTS.items():
        metric, stroke = METRICS[f"lr_{result}"], plot.Stroke(SOLID[cell], SIZE.thick, dashes)
        reading = read(metric, cells, scene.wording)
        legend.append(plot.Entry(scene.say(f"post_test.{result}"), reading.value, stroke))
        after[result] = scene.say("bar.undefined")
        if reading.exact is None:
            continue
        ill, well = (Fraction(*ratio.terms(cells)) for ratio in metric.formula.ratios)
        a, b = float(ill), float(well)
        possible = (p for p in chances if p * a + (1 - p) * b)
        points = tuple((along(p), along(p * a / (p * a + (1 - p) * b))) for p in possible)
        curves.append(plot.Curve(points, stroke))
        if everyone := before * ill + (1 - before) * well:
            chance = before * ill / everyone
            after[result] = fine_percent(chance)
            dots.append(((along(float(before)), along(float(chance))), SOLID[cell]))
    title = scene.say("post_test.title", before=fine_percent(before), **after)
    return plot.Plot(
        scene.say("post_test.undefined") if reason else title,
        labels[0],
        labels[1],
        curves,
        dots,
        legend,
        x_ticks=ticks,
        y_ticks=ticks,
        note=reason,
        curves_move=True,
        title_lines=2,
    )


def draw(scene: Scene, width: float) -> list[Picture]:
    return plot.draw_plot(width, _plot(scene))


def describe(scene: Scene) -> str:
    return plot.describe_plot(_plot(scene))
