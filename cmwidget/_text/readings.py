"""What to show for one metric: its words and the parts of its bar, with no drawing."""

from collections.abc import Iterator
from math import inf, isnan
from typing import NamedTuple

from .._maths.cells import CELLS, GROUPS, Cells, group_size, larger_class, run_model
from .._maths.metrics import Metric
from .._maths.rates import STUDY_INTERVALS, Study
from .._maths.scales import Value
from .checklist import TICKS, describe_range
from .settings import View, Wording


class Segment(NamedTuple):
    cell: str
    share: float
    solid: bool


class Note(NamedTuple):
    """A labelled stretch of a bar, from 0 to 1. It has no span while its value is undefined."""

    kind: str
    text: str = ""
    span: tuple[float, float] | None = None


class Reading(NamedTuple):
    metric: Metric
    name: str
    exact: Value | None
    value: str
    fraction: str
    reason: str  # why it is undefined or infinite, if it is
    segments: list[Segment]
    notes: list[Note]

    @property
    def detail(self) -> str:
        return ", ".join(
            filter(None, [self.reason or self.fraction, *(n.text for n in self.notes)])
        )


def show(metric: Metric, exact: Value | None, wording: Wording) -> str:
    return wording.say("bar.undefined") if exact is None else metric.scale.show(exact)


def reason(metric: Metric, cells: Cells, exact: Value | None, wording: Wording) -> str:
    if exact is None:
        return wording.say(f"empty.{metric.empty_group(cells)}")
    return wording.say(f"{metric.key}.infinite") if exact == inf else ""


def read(metric: Metric, cells: Cells, wording: Wording) -> Reading:
    exact, ratios = metric.exact(cells), metric.formula.ratios
    terms = ratios[0].terms(cells) if len(ratios) == 1 else ()
    return Reading(
        metric,
        name=wording.say(f"{metric.key}.name"),
        exact=exact,
        value=show(metric, exact, wording),
        fraction=" / ".join(f"{term:,}" for term in terms),
        reason=reason(metric, cells, exact, wording),
        segments=[] if exact is None else _segments(metric, cells),
        notes=[],
    )


def table_for(metric: Metric, cells: Cells, study: Study | None) -> Cells:
    return study.table_for(metric, cells) if study else cells


def read_all(cells: Cells, view: View, study: Study | None = None) -> list[Reading]:
    """One reading per bar, with the notes that the view asks for."""
    readings = [read(each, table_for(each, cells, study), view.wording) for each in view.bars]
    for reading in readings:
        reading.notes.extend(_notes(reading, cells, view, study))
    return readings


def _segments(metric: Metric, cells: Cells) -> list[Segment]:
    segments, shares = [], metric.formula.shares
    for ratio in shares:
        whole = ratio.terms(cells)[1] * len(shares)
        weights = zip(CELLS, cells, ratio.numerator, ratio.denominator, strict=True)
        for cell, count, top, bottom in weights:
            if count and bottom:
                segments.append(Segment(cell, bottom * count / whole, solid=top > 0))
    return sorted(segments, key=lambda segment: not segment.solid)


def interval_method(metric: Metric, study: Study | None) -> str | None:
    if study is None:
        return metric.formula.interval_method
    return STUDY_INTERVALS[metric.key][0] if metric.key in STUDY_INTERVALS else None


def interval_note(metric: Metric, cells: Cells, wording: Wording, study: Study | None) -> Note:
    low, high = study.interval(metric) if study else metric.interval(cells)
    if isnan(low):
        why = wording.say("study.empty_cell" if study else "bar.no_interval")
        return Note("interval", "" if metric.empty_group(cells) else why)
    scale = metric.scale
    text = wording.say("bar.interval", low=scale.show(low), high=scale.show(high))
    return Note("interval", text, (scale.position(low), scale.position(high)))


def _other(kind: str, metric: Metric, cells: Cells, wording: Wording) -> tuple[Value | None, str]:
    """The metric of the baseline or of the pinned counts, and its label."""
    exact = metric.exact(cells)
    text = wording.say(f"bar.{kind}", value=show(metric, exact, wording))
    if exact is None:
        its_own = wording.phrases.get(f"empty.{kind}.{metric.empty_group(cells)}")
        text += f": {its_own or reason(metric, cells, None, wording)}"
    return exact, text


def _notes(reading: Reading, cells: Cells, view: View, study: Study | None) -> Iterator[Note]:
    # Which notes a bar has never depends on the counts, so that nothing moves during a drag.
    metric, exact, wording = reading.metric, reading.exact, view.wording
    place = metric.scale.position
    if view.baseline:
        always = run_model(f"always_{larger_class(cells)}", cells)
        score, text = _other("baseline", metric, always, wording)
        yield Note("baseline", text, None if score is None else (place(score), place(score)))
    if view.intervals and interval_method(metric, study):
        yield interval_note(metric, cells, wording, study)
    if view.pinned is not None:
        before, text = _other("pinned", metric, table_for(metric, view.pinned, study), wording)
        if before is not None and exact is not None:
            text += " · " + _change(metric, before, exact, wording)
        span = None if before is None else (place(metric.scale.origin), place(before))
        yield Note("pinned", text, span)
    for goal in view.goal:
        if goal.metric is metric:
            is_met = goal.is_met(cells)
            looks_met = reading.value in map(metric.scale.show, (goal.low, goal.high))
            phrase = "goal.just_missed" if looks_met and not is_met else "goal.mark"
            text = f"{TICKS[is_met]} {wording.say(phrase, range=describe_range(goal, wording))}"
            yield Note("goal", text, (place(goal.low), place(goal.high)))


def _change(metric: Metric, before: Value, after: Value, wording: Wording) -> str:
    if before == after:
        return wording.say("bar.unchanged")
    size = metric.scale.show_change(before, after)
    if metric.scale.in_percent:
        size = wording.say("bar.points", size=size.removesuffix("%"))
    return f"{'↑' if after > before else '↓'} {size}".strip()


def list_cells(cells: Cells) -> str:
    return " · ".join(f"{cell.upper()} {n:,}" for cell, n in zip(CELLS, cells, strict=True))


def count_facts(cells: Cells) -> dict[str, str]:
    """Each cell and each group of cells, printed, by name."""
    counts = dict(zip(CELLS, cells, strict=True)) | {g: group_size(g, cells) for g in GROUPS}
    return {name: f"{count:,}" for name, count in counts.items()}


def describe_counts(cells: Cells, wording: Wording) -> str:
    """The matrix as text, for screen readers."""
    counts = (f"{wording.say(f'cell.{c}')}: {n:,}." for c, n in zip(CELLS, cells, strict=True))
    return " ".join([wording.say("matrix.classes", **wording.class_names), *counts])


def describe_readings(readings: list[Reading]) -> str:
    return " ".join(
        f"{reading.name}: {', '.join(filter(None, [reading.value, reading.detail]))}."
        for reading in readings
    )
