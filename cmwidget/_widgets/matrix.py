"""The four-slider panel."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from .._counts import Counts, as_counts, cells_of, counts_of
from .._maths.cells import CELLS, MODELS, Cells, run_model
from .._maths.numbers import MAX_COUNT, as_count
from .._maths.rounding import round_up_to_step
from .._picture.scene import Scene
from .._text.checks import as_flag, optional
from .._text.settings import CONVENTIONS, Convention
from ..examples import CONTENT_BLOCKS
from .controls import SCENARIOS
from .options import GivenGoal, Names, Option, Parts, Tools, with_usage
from .panel import USUAL_METRICS, Panel
from .state import Edit, Setting, State

PARTNER = {"tp": "fn", "fn": "tp", "fp": "tn", "tn": "fp"}  # the other cell of the same class
TOO_WIDE = 10  # a range this many times the one that would fit is of no use


def _as_slider_max(name: str, value: object) -> int:
    count = as_count(name, value)
    if count == 0:
        raise ValueError(f"{name} must be at least 1, or None to fit the counts.")
    return count


def _range_for(count: int) -> int:
    """A round range with some room to spare."""
    return min(int(round_up_to_step(Fraction(max(count, 8) * 5, 4))), MAX_COUNT)


@dataclass(frozen=True, eq=False, kw_only=True)
class CountsState(State):
    KIND, CONTROLS = "counts", CELLS
    TOOLS = ("explain", "scenario", "lock", "pin", "reset")

    value: Counts
    slider_max: int | None
    lock_totals: bool
    scenario: str | None = None  # the one that gave these counts
    ranges: dict[str, int] = field(default_factory=dict)  # where each cell's slider ends

    def edited(self, edit: Edit) -> Self:
        """A key may also be a cell, such as {"tp": 60}. A scenario brings its own counts."""
        cells = self._cells_after(edit)
        if min(cells) < 0:
            total = self._class_total(next(cell for cell in CELLS if cell in edit))
            phrase = "typed.locked" if "lock" in self.tools else "typed.locked_always"
            return self.refusing(phrase, total=f"{total:,}")
        if max(cells) > MAX_COUNT:
            return self.refusing("typed.count")
        changes = {key: edit[key] for key in edit if key not in CELLS}
        changes["value"] = counts_of(cells)
        if changes["value"] != self.value:
            changes.setdefault("scenario", None)
        if (scenario := edit.get("scenario")) and "value" not in edit:
            changes = self._class_names_of(scenario) | {"ranges": {}} | changes
        if edit.get("slider_max", self.slider_max) != self.slider_max:
            changes["ranges"] = {}
        after = super().edited(changes)
        # A range never narrows under the hand.
        before = after.value if edit.get("dragged") else self.value
        return replace(after, ranges={cell: after._range(cell, before) for cell in CELLS})

    def _cells_after(self, edit: Edit) -> Cells:
        """They may be below 0 or above the largest count."""
        if "value" in edit:
            return cells_of(edit["value"])
        cells = cells_of(self.value)
        if key := edit.get("scenario"):
            return run_model(key, cells) if key in MODELS else cells_of(SCENARIOS[key])
        for cell in edit.keys() & CELLS:
            rest = {PARTNER[cell]: self._class_total(cell) - edit[cell]} if self.lock_totals else {}
            cells = cells._replace(**{cell: edit[cell]}, **rest)
        return cells

    def _class_total(self, cell: str) -> int:
        return self.value.positives if cell in ("tp", "fn") else self.value.negatives

    def _class_names_of(self, scenario: str) -> Edit:
        sides = ("positive", "negative") if scenario in SCENARIOS else ()
        return {f"{side}_name": self.wording.say(f"scenario.{scenario}.{side}") for side in sides}

    def _range(self, cell: str, before: Counts) -> int:
        """It widens for a count beyond it, and narrows when new counts leave it far too wide."""
        pair = [getattr(self.value, name) for name in (cell, PARTNER[cell])]
        start = self.slider_max or _range_for(sum(pair))
        fitting = start if max(pair) <= start else _range_for(max(pair))
        now = self.ranges.get(cell, fitting)
        if max(pair) > now:
            return _range_for(max(pair))
        is_new = pair != [getattr(before, name) for name in (cell, PARTNER[cell])]
        return fitting if is_new and now > TOO_WIDE * fitting else now

    @cached_property
    def scene(self) -> Scene:
        return Scene(cells_of(self.value), self.view("matrix", "bars"))

    def settings(self) -> dict[str, Setting]:
        settings = {}
        for cell in CONVENTIONS[self.convention]:
            count, label = getattr(self.value, cell), self.wording.say(f"cell.{cell}")
            last = self._class_total(cell) if self.lock_totals else self.ranges[cell]
            stops = range(min(last, MAX_COUNT) + 1)
            text, letters = f"{count:,}", len(f"{stops[-1]:,}")
            settings[cell] = Setting(label, stops, count, text, "count", letters, cell.upper())
        return settings

    def spec(self) -> dict[str, Any]:
        return super().spec() | {
            "scenarios": {key: cells_of(counts) for key, counts in SCENARIOS.items()},
            "partner": PARTNER,
            "sliderMax": self.slider_max,
            "tooWide": TOO_WIDE,
        }

    def for_scripts(self) -> dict[str, Any]:
        return super().for_scripts() | {
            "cells": list(cells_of(self.value)),
            "locked": self.lock_totals,
            "ranges": self.ranges,
            "scenario": self.scenario or "",
        }

    def from_scripts(self, changed: dict[str, Any]) -> Edit:
        now = self.for_scripts() | changed
        return super().from_scripts(changed) | {
            "value": counts_of(Cells(*now["cells"])),
            "lock_totals": now["locked"],
            "ranges": now["ranges"],
            "scenario": now["scenario"] or None,
            "dragged": True,  # the scripts have fitted the ranges already
        }


class ConfusionMatrixWidget(Panel[CountsState]):
    """Drag TP, FN, FP and TN, and watch the matrix and the metrics follow.

    >>> panel = ConfusionMatrixWidget(highlight="recall")
    >>> panel.value = panel.value.replace(fp=16)
    >>> panel
    ConfusionMatrixWidget(Counts(tp=56, fn=10, fp=16, tn=215))

    Parameters
    ----------
    value
        The Counts shown; by default the content blocks.
    slider_max
        Where the sliders' range starts; by default it is fitted to each class.
    lock_totals
        Keep each class's total: raising TP lowers FN.
    show
        The parts, in order, out of: matrix, bars, people, tree, post_test.
    title
        Literal text above the panel.
    metrics, highlight
        Which bars to show, in order, and the metric to explain.
    baseline, intervals, pinned
        Mark what always predicting the larger class scores, 95% intervals, or other Counts.
    goal
        Ranges to reach, such as {"recall": (0.9, 1)}; `goal_met` says whether they are.
    toolbar
        True, False, or some of: explain, scenario, lock, pin, reset.
    language, convention
        "en" or "ko"; "textbook", "sklearn" or "medical".
    positive_name, negative_name
        The classes, as literal text.
    """

    value = Option[Counts, Counts](CONTENT_BLOCKS, as_counts)
    """The counts shown."""
    slider_max = Option[int | None, int | None](None, optional(_as_slider_max))
    """Where the sliders' range starts; None fits it to each class."""
    lock_totals = Option[bool, bool](False, as_flag)
    """Keep each class's total: raising TP lowers FN."""

    @with_usage(
        "For four counts, write ConfusionMatrixWidget(Counts(tp=56, fn=10, fp=6, tn=215)). "
        "For labels, write ConfusionMatrixWidget(Counts.from_predictions(y_true, y_pred))."
    )
    def __init__(
        self,
        value: Counts | None = None,
        *,
        slider_max: int | None = None,
        lock_totals: bool = False,
        show: Parts | None = None,
        title: str | None = None,
        metrics: Names = USUAL_METRICS,
        highlight: str | None = None,
        baseline: bool = False,
        intervals: bool = False,
        pinned: Counts | None = None,
        goal: GivenGoal | None = None,
        toolbar: Tools = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        value = CONTENT_BLOCKS if value is None else value
        super().__init__(CountsState(**self._checked(locals())).edited({}))
