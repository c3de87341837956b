"""The four-slider panel."""

from fractions import Fraction
from typing import Any

from ._counts import Counts, as_counts
from ._display import html_part
from ._goal import Condition, as_goal, checklist, conditions
from ._metrics import CELLS, MODELS, run_model
from ._numbers import MAX_COUNT, as_count, round_up_to_step
from ._options import CONVENTIONS, Option, as_flag, optional
from ._panel import Panel
from ._toolbar import NOTHING
from ._typed import read_count
from .examples import _SCENARIOS, CONTENT_BLOCKS

PARTNER = {"tp": "fn", "fn": "tp", "fp": "tn", "tn": "fp"}  # the other cell of the same class


def _as_slider_max(name: str, value: object) -> int:
    count = as_count(name, value)
    if count == 0:
        raise ValueError(f"{name} must be at least 1, or None to fit the counts.")
    return count


def _range_for(count: int) -> int:
    """A round range with some room to spare."""
    return min(int(round_up_to_step(Fraction(max(count, 8) * 5, 4))), MAX_COUNT)


class ConfusionMatrixWidget(Panel):
    """Drag TP, FN, FP and TN, and watch the matrix and the metrics follow.

    >>> panel = ConfusionMatrixWidget(highlight="recall")
    >>> panel.value = panel.value.replace(fp=16)
    >>> panel
    ConfusionMatrixWidget(Counts(tp=56, fn=10, fp=16, tn=215))
    """

    value = Option(CONTENT_BLOCKS, as_counts, "The Counts shown; by default the content blocks.")
    slider_max = Option(
        None, optional(_as_slider_max), "Where the range starts; by default fitted to each class."
    )
    lock_totals = Option(False, as_flag, "Keep each class's total: raising TP lowers FN.")
    goal = Option(None, optional(as_goal), "Ranges to reach, such as {'recall': (0.9, 1)}.")
    goal_met = Option(False, as_flag, "Whether every condition holds.", read_only=True)

    def __init__(self, value: Counts | None = None, **options: Any) -> None:
        super().__init__(value=CONTENT_BLOCKS if value is None else value, **options)
        self._ranges: dict[str, int] = {}
        self._scenario_counts: Counts | None = None
        self._checklist = html_part("cmw-checklist")
        self._build(CELLS, self._checklist, scenario=self._choose_scenario, lock=self._lock)

    def _counts(self) -> Counts:
        return self.value

    def _conditions(self) -> dict[str, Condition]:
        return conditions(self.goal)

    def _class_total(self, cell: str) -> int:
        return self.value.positives if cell in ("tp", "fn") else self.value.negatives

    def _with(self, cell: str, count: int) -> Counts | None:
        """The counts after the learner sets one cell; None if a locked class cannot hold it."""
        cells = {cell: count}
        if self.lock_totals:
            cells[PARTNER[cell]] = self._class_total(cell) - count
        fits = all(0 <= count <= MAX_COUNT for count in cells.values())
        return self.value.replace(**cells) if fits else None

    def _dragged(self, name: str, position: int) -> None:
        if counts := self._with(name, position):
            self.value = counts
        else:
            self._accept("value", None, self._say("typed.count"))

    def _typed(self, name: str, text: str) -> None:
        count, total = read_count(text), self._class_total(name)
        complaint = self._say("typed.count")
        if count is not None and self.lock_totals and count > total:
            key = "locked" if "lock" in self._toolbar.visible(self) else "locked_always"
            complaint = self._say(f"typed.{key}", total=f"{total:,}")
        self._accept("value", None if count is None else self._with(name, count), complaint)

    def _lock(self, locked: bool) -> None:
        self.lock_totals = locked

    def _choose_scenario(self, key: str) -> None:
        if key in MODELS:
            cells = run_model(key, self.value._cells)
            if max(cells) > MAX_COUNT:
                self._accept("value", None, self._say("typed.count"))
                return
            options: dict[str, Any] = {"value": Counts._from_cells(cells)}
        elif key in _SCENARIOS:
            options = {
                "value": _SCENARIOS[key],
                "positive_name": self._say(f"scenario.{key}.positive"),
                "negative_name": self._say(f"scenario.{key}.negative"),
            }
        else:
            return
        self._scenario_counts = options["value"]
        self._set_together(options)

    def _reset(self, _: object) -> None:
        self._scenario_counts = None
        super()._reset(_)

    def _set_together(self, options: dict[str, Any]) -> None:
        """Scenario and Reset also refit the ranges, even if the counts stay as they are."""
        self._ranges.clear()
        super()._set_together(options)
        self._show_controls(set())

    def _fit_ranges(self) -> None:
        """A range only ever widens, and only for a count beyond it: so never during a drag."""
        for cell in CELLS:
            start = self.slider_max or _range_for(self._class_total(cell))
            largest = max(getattr(self.value, name) for name in (cell, PARTNER[cell]))
            if largest > self._ranges.setdefault(cell, start):
                self._ranges[cell] = _range_for(largest)

    def _show_controls(self, changed: set[str]) -> None:
        if "slider_max" in changed:
            self._ranges.clear()
        self._fit_ranges()
        for cell, control in self._controls.items():
            count = getattr(self.value, cell)
            last = self._class_total(cell) if self.lock_totals else self._ranges[cell]
            control.show(count, min(last, MAX_COUNT), f"{count:,}")
            if changed & {"language", "convention"}:
                control.label(cell.upper(), self._say(f"cell.{cell}"))
        if "convention" in changed:
            self._rows.children = [self._controls[c].row for c in CONVENTIONS[self.convention]]
        if "lock_totals" in changed:
            self._toolbar.show("lock", self.lock_totals)
        if self.value != self._scenario_counts:
            self._toolbar.show("scenario", NOTHING)

    def _publish(self, counts: Counts) -> None:
        goal, cells = self._conditions(), counts._cells
        self._checklist.value = checklist(goal, cells, self) if goal else ""
        self.set_trait("goal_met", bool(goal) and all(c.is_met(cells) for c in goal.values()))

    def _page(self) -> tuple[str, dict[str, Any], str]:
        scenarios = {key: counts._cells for key, counts in _SCENARIOS.items()}
        start = {"cells": self.value._cells, "locked": self.lock_totals, "ranges": self._ranges}
        start["scenario"] = NOTHING
        data = {"start": start, "scenarios": scenarios, "partner": PARTNER}
        return self._panel_page("counts", data | {"sliderMax": self.slider_max})
