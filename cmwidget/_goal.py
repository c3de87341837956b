"""Goals: ranges that metrics should fall into."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from ._metrics import METRICS, Cells, Metric, find_metric
from ._numbers import as_decimal, as_rate, plain_number
from ._options import Wording

Goal = Mapping[str, tuple[float, float]]
TICKS = {True: "✓", False: "✗"}


def as_goal(name: str, goal: object) -> Goal:
    example = "such as {'accuracy': (0.99, 1)}"
    if not isinstance(goal, Mapping):
        raise TypeError(f"{name} must map metrics to (low, high), {example}, not {goal!r}.")
    if not goal:
        raise ValueError(f"{name} is empty. Give a condition, {example}, or None for no goal.")
    ranges = {}
    for metric_name, bounds in goal.items():
        metric = find_metric(metric_name)
        if metric.key in ranges:
            raise ValueError(f"{name} names {metric.key} twice. Keep one range for it.")
        if isinstance(bounds, str) or not isinstance(bounds, Sequence) or len(bounds) != 2:
            raise TypeError(f"The goal for {metric.key} must be (low, high), not {bounds!r}.")
        low, high = (as_rate(f"A bound on {metric.key}", end, metric.lowest) for end in bounds)
        if low > high:
            raise ValueError(f"The goal for {metric.key} has low above high: {bounds}. Swap them.")
        ranges[metric.key] = (bounds[0], bounds[1])
    # Read-only, since a change in place would skip both these checks and the redraw.
    return MappingProxyType(ranges)


class Condition(NamedTuple):
    metric: Metric
    low: Fraction
    high: Fraction

    def is_met(self, cells: Cells) -> bool:
        value = self.metric.exact(cells)
        return value is not None and self.low <= value <= self.high

    def describe(self, wording: Wording) -> str:
        """The range in words, such as "at least 99%"."""
        if self.low == self.high:
            kind = "exactly"
        elif self.high == 1:
            kind = "at_least"
        else:
            kind = "at_most" if self.low == self.metric.lowest else "between"
        scale, unit = (1, "") if self.metric.is_correlation else (100, "%")
        ends = (plain_number(end * scale) + unit for end in (self.low, self.high))
        low, high = (end.replace("-", "−") for end in ends)
        return wording._say(f"goal.{kind}", low=low, high=high)


def conditions(goal: Goal | None) -> dict[str, Condition]:
    return {
        key: Condition(METRICS[key], as_decimal(key, low), as_decimal(key, high))
        for key, (low, high) in (goal or {}).items()
    }


def checklist(goal: Mapping[str, Condition], cells: Cells, wording: Wording) -> str:
    """HTML with a tick or a cross for each condition."""
    verdicts = {key: "yes" if goal[key].is_met(cells) else "no" for key in goal}
    items = "".join(
        f'<li class="cmw-{verdict}"><b aria-hidden="true">{TICKS[verdict == "yes"]}</b> '
        f"{wording._say(f'{key}.name')} {goal[key].describe(wording)}"
        f'<span class="cmw-spoken">: {wording._say(f"goal.{verdict}")}</span></li>'
        for key, verdict in verdicts.items()
    )
    state = "title" if "no" in verdicts.values() else "met"
    title = f"<strong>{wording._say(f'goal.{state}')}</strong>"
    return f'<div class="cmw-goal{" cmw-met" * (state == "met")}">{title}<ul>{items}</ul></div>'
