"""What to show for one metric: its words and the parts of its bar, with no drawing."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ._goal import TICKS, Condition
from ._metrics import CELLS, METRICS, Cells, Metric, run_model
from ._numbers import percent, three_decimals
from ._options import View, Wording


class Segment(NamedTuple):
    cell: str
    share: float
    solid: bool


class Note(NamedTuple):
    """A labelled stretch of a bar's scale. It has no span while its value is undefined."""

    kind: str
    text: str = ""
    span: tuple[float, float] | None = None


class Reading(NamedTuple):
    metric: Metric
    name: str
    exact: Fraction | None
    value: str
    fraction: str
    reason: str  # why it is undefined, if it is
    segments: list[Segment]
    notes: list[Note]


def show(metric: Metric, exact: Fraction | None, wording: Wording) -> str:
    if exact is None:
        return wording._say("bar.undefined")
    return three_decimals(exact) if metric.is_correlation else percent(exact)


def read(metric: Metric, cells: Cells, wording: Wording) -> Reading:
    exact = metric.exact(cells)
    terms = metric.ratios[0].terms(cells) if len(metric.ratios) == 1 else ()
    return Reading(
        metric,
        name=wording._say(f"{metric.key}.name"),
        exact=exact,
        value=show(metric, exact, wording),
        fraction=" / ".join(f"{term:,}" for term in terms),
        reason=wording._say(f"empty.{metric.empty_group(cells)}") if exact is None else "",
        segments=[] if exact is None else _segments(metric, cells),
        notes=[],
    )


def read_all(cells: Cells, view: View, goal: Mapping[str, Condition]) -> list[Reading]:
    """One reading per bar, with the notes that the view asks for."""
    keys = dict.fromkeys([*view.metrics, *goal, *filter(None, [view.highlight])])
    readings = [read(METRICS[key], cells, view) for key in keys]
    for reading in readings:
        reading.notes.extend(_notes(reading, cells, view, goal.get(reading.metric.key)))
    return readings


def _segments(metric: Metric, cells: Cells) -> list[Segment]:
    segments = []
    for ratio in metric.ratios:
        whole = ratio.terms(cells)[1] * len(metric.ratios)
        for cell, count, top, bottom in zip(CELLS, cells, *ratio, strict=True):
            if count and bottom:
                segments.append(Segment(cell, bottom * count / whole, solid=top > 0))
    return sorted(segments, key=lambda segment: not segment.solid)


def larger_class(cells: Cells) -> str:
    tp, fn, fp, tn = cells
    return "positive" if tp + fn > fp + tn else "negative"


def interval_bounds(metric: Metric, cells: Cells) -> dict[str, str]:
    low, high = metric.interval(cells)
    return {"low": percent(Fraction(low)), "high": percent(Fraction(high))}


def _notes(reading: Reading, cells: Cells, view: View, goal: Condition | None) -> Iterator[Note]:
    # Which notes a bar has never depends on the counts, so that nothing moves during a drag.
    metric, exact = reading.metric, reading.exact
    if view.baseline:
        score = metric.exact(run_model(f"always_{larger_class(cells)}", cells))
        text = view._say("bar.baseline", value=show(metric, score, view))
        yield Note("baseline", text, None if score is None else (float(score), float(score)))
    if view.intervals and metric.is_proportion:
        if exact is None:
            yield Note("interval")
        else:
            text = view._say("bar.interval", **interval_bounds(metric, cells))
            yield Note("interval", text, metric.interval(cells))
    if view.pinned is not None:
        before = metric.exact(view.pinned._cells)
        text = view._say("bar.pinned", value=show(metric, before, view))
        if before is not None and exact is not None:
            text += " · " + _change(metric, exact - before, view)
        yield Note("pinned", text, None if before is None else (0, float(before)))
    if goal:
        text = view._say("goal.mark", range=goal.describe(view))
        yield Note(
            "goal", f"{TICKS[goal.is_met(cells)]} {text}", (float(goal.low), float(goal.high))
        )


def _change(metric: Metric, change: Fraction, wording: Wording) -> str:
    if not change:
        return wording._say("bar.unchanged")
    size = show(metric, abs(change), wording)
    if not metric.is_correlation:
        size = wording._say("bar.points", size=size.removesuffix("%"))
    return f"{'↑' if change > 0 else '↓'} {size}"


def list_cells(cells: Cells) -> str:
    return " · ".join(f"{cell.upper()} {n:,}" for cell, n in zip(CELLS, cells, strict=True))


def keys(cells: Cells, view: View, has_bars: bool) -> list[str]:
    """The short lines that say how to read the picture."""
    if not has_bars:
        return [view._say("key.fill")]
    lines = [view._say("key.fill"), view._say("key.bar")]
    if view.baseline:
        lines.append(view._say(f"key.baseline_{larger_class(cells)}"))
    if view.intervals:
        lines.append(view._say("key.interval"))
    if view.pinned is not None:
        lines.append(view._say("key.pinned", cells=list_cells(view.pinned._cells)))
    return lines


def summary(cells: Cells, readings: list[Reading], wording: Wording) -> str:
    """The picture as text, for screen readers."""
    sentences = [wording._say("matrix.classes", **wording._class_names)]
    for cell, count in zip(CELLS, cells, strict=True):
        sentences.append(f"{wording._say(f'cell.{cell}')}: {count:,}.")
    for reading in readings:
        parts = [reading.value, reading.reason or reading.fraction]
        parts += [note.text for note in reading.notes]
        sentences.append(f"{reading.name}: {', '.join(filter(None, parts))}.")
    return " ".join(sentences)
