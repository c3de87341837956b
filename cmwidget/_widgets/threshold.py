"""The threshold panel: models' scores, every matrix that they can give, and what each costs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import nan
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._counts import Counts, counts_of
from .._data.cases import Cases
from .._data.columns import Rows
from .._data.intervals import Method
from .._data.models import Model, for_each_model, name_columns, read_models
from .._data.thresholds import PositiveWhen, as_direction, as_threshold
from .._maths.costs import Costs
from .._maths.numbers import as_exact
from .._maths.rounding import plain_number
from .._picture.parts import PARTS, ScorePartName
from .._picture.scene import AtThreshold, RowNumbers, Scene
from .._text.checks import as_flag, as_literal, list_of, one_of, optional
from .._text.settings import Convention
from .._web.scores import cut_state, neighbours
from .._web.spec import as_pair
from .controls import nearest
from .options import (
    GivenGoal,
    Names,
    Option,
    Prices,
    ScoreParts,
    Tools,
    as_costs,
    is_a_usable_cost,
    with_usage,
)
from .panel import USUAL_METRICS, Panel
from .state import Edit, Setting, State

USUAL_PARTS = "scores", "roc", "cost", "cases", "matrix", "bars"
# How many false alarms one miss is worth, along the slider.
RATIOS = [
    *(0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9),
    *(10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000),
]


@dataclass(frozen=True, eq=False, kw_only=True)
class ScoresState(State):
    KIND, CONTROLS = "threshold", ("cost", "threshold")
    TOOLS = ("explain", "cheapest", "pin", "reset")

    models: dict[str | None, Model]
    model: str | None
    thresholds: dict[str | None, float]  # each model remembers its own
    costs: Prices | None
    cases: Cases | None
    publish_cases: bool

    def edited(self, edit: Edit) -> Self:
        """A key may also be "threshold", which is of the model that the edit leaves chosen.

        "cost" is how many false alarms one miss is worth, and "cheapest" presses that button.
        """
        changes = dict(edit)
        if (false_alarms := changes.pop("cost", None)) is not None and self.costs:
            price = as_exact("cost", false_alarms) * as_exact("fp", self.costs["fp"])
            if not is_a_usable_cost(price):
                return self.refusing("typed.cost")
            miss = int(price) if price == int(price) else float(price)
            changes["costs"] = {"fn": miss, "fp": self.costs["fp"]}
        if changes.pop("cheapest", False) and self.costs:
            changes["threshold"] = self.cheapest_threshold
        if "threshold" in changes:
            moved = {edit.get("model", self.model): changes.pop("threshold")}
            changes["thresholds"] = self.thresholds | moved
        after = super().edited(changes)
        after._refuse_conflicts()
        return after

    def _refuse_conflicts(self) -> None:
        self.model_named(self.model)
        lacking = self._lacking_parts()
        for part in set(lacking) & set(self.show or ()):
            example = "costs={'fn': 10, 'fp': 1}" if part == "cost" else "cases=, one text per row"
            raise ValueError(
                f"show names the part {part!r}, which needs {example}. Give that, or choose from: "
                f"{', '.join(name for name in PARTS if name not in lacking)}."
            )

    def _lacking_parts(self) -> list[str]:
        needs = {"cost": self.costs, "cases": self.cases}
        return [part for part, data in needs.items() if data is None]

    def model_named(self, name: str | None) -> Model:
        if not isinstance(name, str | None) or name not in self.models:
            remedy = f"Choose from: {', '.join(map(repr, self.models))}."
            if None in self.models:
                remedy = "There is one column of scores; to name models, pass y_score as a dict."
            raise ValueError(f"model cannot be {name!r}. {remedy}")
        return self.models[name]

    @property
    def chosen(self) -> Model:
        return self.models[self.model]

    @property
    def threshold(self) -> float:
        return self.thresholds[self.model]

    @property
    def exact_costs(self) -> Costs | None:
        return Costs(*(as_exact(*item) for item in self.costs.items())) if self.costs else None

    @property
    def cheapest_threshold(self) -> float | None:
        costs = self.exact_costs
        return costs.cheapest(self.chosen.sweep.hull).threshold if costs else None

    @property
    def tools(self) -> list[str]:
        return [tool for tool in super().tools if tool != "cheapest" or self.costs]

    @cached_property
    def scene(self) -> Scene:
        models = tuple(self.models.values())
        state = AtThreshold(models, self.chosen, self.threshold, self.exact_costs, self.cases)
        view = self.view(*(part for part in USUAL_PARTS if part not in self._lacking_parts()))
        return Scene(self.chosen.sweep.cells(self.threshold), view, threshold_state=state)

    def settings(self) -> dict[str, Setting]:
        say, axis, settings = self.wording.say, self.chosen.axis, {}
        if costs := self.exact_costs:
            ratio = float(costs.fn / costs.fp)
            position, text = nearest(RATIOS, ratio), plain_number(ratio)
            settings["cost"] = Setting(say("threshold.cost"), RATIOS, position, text, "cost")
        # With a plain hyphen, a negative threshold can be pasted into a program.
        position, text = axis.index(self.threshold), axis.text(self.threshold).replace("−", "-")
        settings["threshold"] = Setting(say("threshold.name"), axis.stops, position, text, "number")
        return settings

    def published(self) -> Self:
        if self.cases is None or self.publish_cases:
            return self
        return replace(self, cases=RowNumbers(len(self.cases), self.wording))

    def spec(self) -> dict[str, Any]:
        return super().spec() | {"ratios": RATIOS, "priced": bool(self.costs)}

    def for_scripts(self) -> dict[str, Any]:
        costs = self.exact_costs
        return super().for_scripts() | {
            "model": list(self.models).index(self.model),
            "cuts": [cut_state(self.models[name], at) for name, at in self.thresholds.items()],
            "costs": costs and [as_pair(price) for price in costs],
            "neighbours": None,
            "pinnedAt": None,
        }

    def from_scripts(self, changed: dict[str, Any]) -> Edit:
        """The scripts know the counts at some thresholds only. They mark any other as "typed"."""
        edit, names = super().from_scripts(changed), list(self.models)
        if "model" in changed:
            edit["model"] = names[changed["model"]]
        if "cuts" in changed:
            wanted = (float(cut.get("typed", cut["at"])) for cut in changed["cuts"])
            edit["thresholds"] = dict(zip(names, wanted, strict=True))
        if changed.get("costs"):
            miss, false_alarm = (Fraction(*map(int, pair)) for pair in changed["costs"])
            edit["cost"] = miss / false_alarm
        if cut := changed.get("pinnedAt"):
            sweep = self.models[names[cut["model"]]].sweep
            edit["pinned"] = counts_of(sweep.cells(float(cut["typed"])))
        return edit


class ThresholdWidget(Panel[ScoresState]):
    """Drag a threshold over a model's scores. A case is positive when score >= threshold.

    >>> panel = ThresholdWidget([0, 1, 0, 1], [0.2, 0.5, 0.5, 1.0], costs={"fn": 1, "fp": 3})
    >>> panel.value, panel.auc, panel.cheapest_threshold
    (Counts(tp=2, fn=0, fp=1, tn=1), 0.875, 1.0)

    Parameters
    ----------
    y_true, y_score
        The true labels, and one column of scores or a dict of up to four by model name.
    threshold
        Of the chosen model. The default is 0.5 for scores within 0 to 1. For other scores it is
        the median, or the next score if the median would flag everyone.
    pos_label
        The positive label. It may be left out only for labels 0/1, -1/1 or booleans.
    positive_when
        "high", or "low" for a score that is positive when score <= threshold; or a dict by model.
    score_name
        What the score measures, as literal text for its axis; or a dict by model.
    model
        The name of the chosen model; by default the first.
    costs
        The cost of a miss and of a false alarm, such as {"fn": 10, "fp": 1}.
    cases
        One text for each row, to show beside the threshold.
    publish_cases
        Let a page or a site hold those texts. By default a page shows row numbers instead.
    show
        The parts, in order, out of: scores, roc, pr, cost, cases, matrix, bars, people, tree,
        post_test.
    title
        Literal text above the panel.
    metrics, highlight
        Which bars to show, in order, and the metric to explain.
    baseline, intervals, pinned
        Mark what always predicting the larger class scores, 95% intervals, or other Counts.
    goal
        Ranges to reach, such as {"recall": (0.9, 1)}; `goal_met` says whether they are.
    toolbar
        True, False, or some of: explain, cheapest, pin, reset.
    language, convention
        "en" or "ko"; "textbook", "sklearn" or "medical".
    positive_name, negative_name
        The classes, as literal text.
    """

    threshold = Option[float, float](0.5, as_threshold)
    """Where the chosen model's scores are cut. Each model remembers its own."""
    model = Option[str | None, str | None](None, optional(as_literal))
    """The chosen model's name; None for one column of scores."""
    costs = Option[Prices | None, Prices | None](None, optional(as_costs))
    """The cost of a miss and of a false alarm, such as {"fn": 10, "fp": 1}."""
    show = Option[tuple[ScorePartName, ...] | None, ScoreParts | None](  # type: ignore[assignment]
        None, optional(list_of(one_of(PARTS)))
    )
    """The parts to draw, in order; None is the panel's default."""
    publish_cases = Option[bool, bool](False, as_flag)
    """Whether a page may hold the texts of `cases`. Anyone who has the page can read them."""

    @with_usage(
        "Write ThresholdWidget(y_true, y_score), with any option by name, such as threshold=0.3. "
        "For a scikit-learn model, y_score is model.predict_proba(X)[:, 1]."
    )
    def __init__(
        self,
        y_true: ArrayLike,
        y_score: ArrayLike | Mapping[str, ArrayLike],
        *,
        threshold: float | None = None,
        pos_label: object = None,
        positive_when: PositiveWhen | Mapping[str, PositiveWhen] = "high",
        score_name: str | Mapping[str, str | None] | None = None,
        model: str | None = None,
        costs: Prices | None = None,
        cases: ArrayLike | None = None,
        publish_cases: bool = False,
        show: ScoreParts | None = None,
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
        arguments = dict(locals())
        columns = name_columns(y_score)
        directions = for_each_model(columns, "positive_when", positive_when, as_direction)
        score_names = for_each_model(columns, "score_name", score_name, optional(as_literal))
        rows = Rows(y_true)
        models, positive, negative = read_models(rows, columns, pos_label, directions, score_names)
        by_name = {optional(as_literal)("A model's name", each.name): each for each in models}
        defaults = {"model": models[0].name, "positive_name": positive, "negative_name": negative}
        arguments |= {name: value for name, value in defaults.items() if arguments[name] is None}
        del arguments["threshold"]  # it is an edit to the chosen model's default
        state = ScoresState(
            models=by_name,
            thresholds={name: each.sweep.default_threshold for name, each in by_name.items()},
            cases=None if cases is None else Cases(rows.pair("cases", cases)),
            **self._checked(arguments),
        )
        edit = {} if threshold is None else self._checked({"threshold": threshold})
        super().__init__(state.edited(edit))

    @property
    def auc(self) -> float:
        """The chosen model's exact area under the ROC curve; nan if there is only one class."""
        area = self._now.chosen.sweep.auc
        return nan if area is None else float(area)

    def auc_interval(
        self, level: float = 0.95, *, method: Method = "robust"
    ) -> tuple[float, float]:
        """The confidence interval (low, high) for the chosen model's AUC.

        The "robust" method suits small samples too. "delong" gives the same figures as R's pROC.
        Both ends are nan if either class has fewer than two cases.
        """
        return self._now.chosen.sweep.auc_interval(level, method)

    def auc_difference(
        self, first: str, second: str, level: float = 0.95, *, method: Method = "robust"
    ) -> tuple[float, float, float]:
        """The first model's AUC less the second's, with its interval: (difference, low, high).

        The interval allows for both models having scored the same rows. `method` is as in
        `auc_interval`.
        """
        one, other = (self._now.model_named(name).sweep for name in (first, second))
        return one.auc_difference(other, level, method)

    def threshold_for(
        self,
        *,
        recall: float | None = None,
        sensitivity: float | None = None,
        precision: float | None = None,
        ppv: float | None = None,
        specificity: float | None = None,
    ) -> float:
        """The threshold at which the chosen model reaches one floor. The panel does not change.

        For a recall, the threshold flags the fewest cases. For a precision or a specificity, the
        threshold finds the most positives. If the floor is out of reach, a ValueError names the
        best that can be had.

        >>> ThresholdWidget([0, 1, 0, 1], [0.12, 0.47, 0.55, 0.93]).threshold_for(recall=1)
        0.4
        """
        return self._now.chosen.sweep.threshold_for(
            recall=recall,
            sensitivity=sensitivity,
            precision=precision,
            ppv=ppv,
            specificity=specificity,
        )

    @property
    def average_precision(self) -> float:
        """The chosen model's, as scikit-learn defines it; nan if there are no positives."""
        return self._now.chosen.sweep.average_precision

    @property
    def cheapest_threshold(self) -> float | None:
        """Where the chosen model costs least; None without costs. A tie flags the fewest cases."""
        return self._now.cheapest_threshold

    def rows(self, cell: str) -> NDArray[np.intp]:
        """The positions of the rows in "tp", "fn", "fp" or "tn", ascending, for `frame.iloc`."""
        return self._now.chosen.sweep.rows(cell, self.threshold)

    def _spec(self) -> dict[str, Any]:
        spec = super()._spec()
        if bool(self._as_built.costs) != spec["priced"]:  # that much of Reset needs a new spec
            spec["asBuilt"]["costs"] = self._now.for_scripts()["costs"]
        return spec

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"neighbours": neighbours(self._scene())}
