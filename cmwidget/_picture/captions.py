"""The words that go with a panel's picture: its footnotes, and the picture as text."""

from fractions import Fraction
from typing import NamedTuple

from .._maths.cells import CELLS, Cells
from .._maths.metrics import METRICS, Metric
from .._maths.numbers import MAX_COUNT
from .._maths.rates import Rates, Study
from .._maths.rounding import amount, fine_percent
from .._text.readings import describe_counts, read, show
from .._text.settings import View, Wording
from .parts import PARTS
from .scene import RowNumbers, Scene


class Footnote(NamedTuple):
    text: str
    is_warning: bool = False
    room: str = ""  # a longer text that may take its place during a drag


def fixed_footnotes(scene: Scene) -> list[Footnote]:
    """Those that no drag can change."""
    notes = []
    for name, sweep, _ in scene.threshold_state.models if scene.threshold_state else ():
        if sweep.doubt:
            text = scene.say(f"threshold.{sweep.doubt}", other=sweep.direction.opposite)
            named = text if name is None else scene.say("threshold.of_model", model=name, text=text)
            notes.append(Footnote(named, is_warning=True))
    if "scores" in scene.view.show:
        notes.append(Footnote(scene.say("scores.heights")))
    if "cases" in scene.view.show and isinstance(scene.at_threshold.cases, RowNumbers):
        notes.append(Footnote(scene.say("cases.withheld")))
    if scene.study:
        notes.append(Footnote(_study_note(scene.study, scene.wording)))
    if scene.rates and scene.view.intervals:
        notes.append(Footnote(scene.say("study.whiskers" if scene.study else "rates.hypothetical")))
    return notes


def footnotes(scene: Scene) -> list[Footnote]:
    if scene.rates is None:
        return fixed_footnotes(scene)
    note, room = _rounding_note(scene.rates, scene.view), _longest_rounding_note(scene.view)
    # It comes last, so that the room kept for it is no gap between the notes.
    return [
        *fixed_footnotes(scene),
        Footnote(note or scene.say("rates.expected"), bool(note), room),
    ]


def _study_note(study: Study, wording: Wording) -> str:
    readings = (read(METRICS[key], study.cells, wording) for key in ("recall", "specificity"))
    rates = " · ".join(f"{each.name} {each.value} ({each.fraction})" for each in readings)
    return wording.say("study.rates", rates=rates)


def _rounding_note(rates: Rates, view: View) -> str:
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


def _longest_rounding_note(view: View) -> str:
    """A stand-in for which a panel keeps room, so that its height holds when the note appears."""
    return _note(view, [">99.9%"] * len(view.bars), ["≈9,999.99"] * len(CELLS), MAX_COUNT)


def _note(view: View, values: list[str], counts: list[str], total: int | None) -> str:
    names = [view.say(f"{metric.key}.name") for metric in view.bars] + [c.upper() for c in CELLS]
    figures = " · ".join(map(" ".join, zip(names, values + counts, strict=True)))
    advice = view.say("rates.larger", total=f"{total:,}") if total else view.say("rates.largest")
    return f"{view.say('rates.exact', figures=figures)} {advice}"


def describe(scene: Scene) -> str:
    sentences = [describe_counts(scene.cells, scene.wording)]
    if scene.threshold_state:
        sentences.insert(0, f"{scene.threshold_label}.")
    sentences += [PARTS[name].describe(scene) for name in scene.view.show]
    return " ".join(filter(None, sentences))
