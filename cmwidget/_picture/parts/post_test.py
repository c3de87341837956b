"""The chance after each result, against the chance before the test."""

from fractions import Fraction
from math import log10

from ..._maths.cells import Cells, group_size
from ..._maths.metrics import METRICS
from ..._maths.rounding import amount, fine_percent
from ..._text.colours import SOLID
from ..._text.readings import read, table_for
from .. import plot
from ..marks import Picture, Point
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


def _decades(chance: Fraction) -> int:
    """How many an axis spans to show this chance. It is 0, for a plain axis, unless it is rare."""
    if not 0 < chance < Fraction(1, 100):
        return 0
    return min((len(str(int(1 / chance))) + 1) // 2 * 2, int(SIZE.mostDecades))


def _along(chance: float, decades: int) -> float:
    """Below 0 for a chance that is off the axis."""
    if not decades:
        return chance
    return 1 + log10(chance) / decades if chance else -1


def _tick(decades: int) -> str:
    label = f"{amount(Fraction(100, 10**decades))}%"
    return label if len(label) <= SIZE.longestTick else f"{plot.ten_to(2 - decades)}%"


def _axis(scene: Scene, name: str, decades: int) -> tuple[str, plot.Ticks]:
    label = scene.say(f"post_test.{name}")
    if not decades:
        return label, PERCENT_TICKS
    ticks = [(index / 2, _tick(power)) for index, power in enumerate((decades, decades // 2, 0))]
    return scene.say("post_test.log", axis=label), ticks


def _after(before: Fraction, ill: Fraction, well: Fraction) -> Fraction | None:
    """Bayes' rule, from how often the ill and the well get a result."""
    everyone = before * ill + (1 - before) * well
    return before * ill / everyone if everyone else None


def _curve(rates: list[Fraction], across: int, up: int) -> tuple[Point, ...]:
    ill, well = map(float, rates)
    steps = (index / SIZE.samples for index in range(SIZE.samples + 1))
    # They lie closer together near the ends at which the curves bend.
    chances = (
        10 ** (-across * (1 - t) ** 2) if across else t**3 / (t**3 + (1 - t) ** 3) for t in steps
    )
    points = (
        (_along(p, across), _along(p * ill / everyone, up))
        for p in chances
        if (everyone := p * ill + (1 - p) * well)
    )
    return tuple(point for point in points if point[1] >= 0)


def _plot(scene: Scene) -> plot.Plot:
    before, cells = _test(scene)
    reason = read(METRICS["balanced_accuracy"], cells, scene.wording).reason  # of an empty class
    readings = {result: read(METRICS[f"lr_{result}"], cells, scene.wording) for result in RESULTS}
    rates = {
        result: [Fraction(*ratio.terms(cells)) for ratio in reading.metric.formula.ratios]
        for result, reading in readings.items()
        if reading.exact is not None
    }
    after = {result: _after(before, *rates[result]) for result in rates}
    across = _decades(before)
    up = across and _decades(min(filter(None, [before, *after.values()])))
    curves = (
        [] if reason else [plot.Curve(_curve([Fraction(1)] * 2, across, up), plot.DIAGONAL.stroke)]
    )
    dots, legend, printed = [], [], {}
    for result, (cell, dashes) in RESULTS.items():
        stroke, chance = plot.Stroke(SOLID[cell], SIZE.thick, dashes), after.get(result)
        ratio, metric = readings[result].value, readings[result].metric
        bar = read(metric, table_for(metric, scene.cells, scene.study), scene.wording)
        if ratio != bar.value:
            ratio = scene.say("post_test.unrounded", value=ratio)
        legend.append(plot.Entry(scene.say(f"post_test.{result}"), ratio, stroke))
        printed[result] = scene.say("bar.undefined") if chance is None else fine_percent(chance)
        if result in rates and (points := _curve(rates[result], across, up)):
            curves.append(plot.Curve(points, stroke))
        if chance is not None:
            x, y = _along(float(before), across), _along(float(chance), up)
            dots.append(((max(x, 0), max(y, 0)), SOLID[cell]))
    title = scene.say("post_test.title", before=fine_percent(before), **printed)
    (x_label, x_ticks), (y_label, y_ticks) = (
        _axis(scene, "before", across),
        _axis(scene, "after", up),
    )
    return plot.Plot(
        scene.say("post_test.undefined") if reason else title,
        x_label,
        y_label,
        curves,
        dots,
        legend,
        x_ticks,
        y_ticks,
        note=reason,
        curves_move=True,
    )


def draw(scene: Scene, width: float) -> list[Picture]:
    return plot.draw_plot(width, _plot(scene))


def describe(scene: Scene) -> str:
    return plot.describe_plot(_plot(scene))
