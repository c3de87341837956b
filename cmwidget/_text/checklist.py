"""A goal in words."""

from .._maths.cells import Cells
from .._maths.goals import Condition
from .settings import View, Wording

TICKS = {True: "✓", False: "✗"}


def describe_range(condition: Condition, wording: Wording) -> str:
    """Such as "at least 99%"."""
    metric, low, high = condition
    if low == high:
        kind = "exactly"
    elif high == metric.scale.highest:
        kind = "at_least"
    else:
        kind = "at_most" if low == metric.scale.lowest else "between"
    show = metric.scale.show_bound
    return wording.say(f"goal.{kind}", low=show(low), high=show(high))


def checklist(cells: Cells, view: View) -> str:
    """HTML with a tick or a cross for each condition."""
    items = ""
    for condition in view.goal:
        is_met = condition.is_met(cells)
        verdict = "yes" if is_met else "no"
        items += (
            f'<li class="cmw-{verdict}"><b aria-hidden="true">{TICKS[is_met]}</b> '
            f"{view.say(f'{condition.metric.key}.name')} {describe_range(condition, view.wording)}"
            f'<span class="cmw-spoken">: {view.say(f"goal.{verdict}")}</span></li>'
        )
    all_met = all(condition.is_met(cells) for condition in view.goal)
    title = f"<strong>{view.say('goal.met' if all_met else 'goal.title')}</strong>"
    return f'<div class="cmw-goal{" cmw-met" if all_met else ""}">{title}<ul>{items}</ul></div>'
