"""The base-rate panel's notes: where its rates come from, and what rounding does to them."""

from fractions import Fraction

from .._maths.cells import CELLS, Cells
from .._maths.metrics import METRICS, Metric
from .._maths.numbers import MAX_COUNT
from .._maths.rates import Rates, Study
from .._maths.rounding import amount, fine_percent
from .readings import read, show
from .settings import View, Wording


def study_note(study: Study, wording: Wording) -> str:
    readings = (read(METRICS[key], study.cells, wording) for key in ("recall", "specificity"))
    rates = " · ".join(f"{each.name} {each.value} ({each.fraction})" for each in readings)
    return wording.say("study.rates", rates=rates)


def rounding_note(rates: Rates, view: View) -> str:
    """The exact figures if the rounded ones mislead, and otherwise nothing."""
    if not rates.rounding_misleads(view.bars):
        return ""
    exact = rates.exact_cells()
    values = [_exactly(metric, exact, view) for metric in view.bars]
    counts = [amount(share * rates.total) for share in rates.shares()]
    return _note(view, values, counts, rates.large_enough_total(view.bars))


def _exactly(metric: Metric, cells: Cells, view: View) -> str:
    value = metric.exact(cells)
    text = show(metric, value, view.wording)
    return fine_percent(Fraction(value)) if value and text == "<0.1%" else text


def longest_rounding_note(view: View) -> str:
    """A stand-in for which a panel keeps room, so that its height holds when the note appears."""
    return _note(view, [">99.9%"] * len(view.bars), ["≈9,999.99"] * len(CELLS), MAX_COUNT)


def _note(view: View, values: list[str], counts: list[str], total: int | None) -> str:
    names = [view.say(f"{metric.key}.name") for metric in view.bars] + [c.upper() for c in CELLS]
    figures = " · ".join(map(" ".join, zip(names, values + counts, strict=True)))
    advice = view.say("rates.larger", total=f"{total:,}") if total else view.say("rates.largest")
    return f"{view.say('rates.exact', figures=figures)} {advice}"
