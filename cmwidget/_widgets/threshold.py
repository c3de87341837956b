"""The threshold panel: models' scores, every matrix that they can give, and what each costs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from math import nan
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from traitlets import validate

from .._counts import Counts, as_counts
from .._data.cases import Cases
from .._data.columns import Rows
from .._data.intervals import Method
from .._data.models import Model, for_each_model, name_columns, read_models
from .._data.thresholds import PositiveWhen, as_direction, as_threshold
from .._maths.costs import Costs
from .._maths.numbers import as_exact
from .._maths.rounding import plain_number
from .._picture.parts import PARTS, ScorePartName
from .._picture.scene import Scene, ThresholdState
from .._text.checks import as_literal, list_of, one_of, optional
from .._text.settings import Convention
from .._text.typed import read_number
from .._web.scores import cut_state, neighbours
from .._web.spec import as_pair
from .controls import Setting, nearest
from .options import (
    ConflictError,
    GivenGoal,
    Names,
    Option,
    Prices,
    ScoreParts,
    Tools,
    as_costs,
    is_a_usable_cost,
)
from .panel import USUAL_METRICS, Panel

# How many false alarms one miss is worth, along the slider.
RATIOS = [
    *(0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9),
    *(10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000),
]


class _Threshold(Option[float, float]):
    """Notes an assignment among others, which traitlets ignores if the value is the same."""

    def set(self, panel: Any, value: float) -> None:
        super().set(panel, value)
        panel._is_threshold_held = panel._cross_validation_lock


class ThresholdWidget(Panel):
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

    threshold = _Threshold(0.5, as_threshold)
    """Of the chosen model. Each model remembers its own."""
    model = Option[str | None, str | None](None, optional(as_literal))
    """The chosen model's name; None for one column of scores."""
    costs = Option[Prices | None, Prices | None](None, optional(as_costs))
    """The cost of a miss and of a false alarm, such as {"fn": 10, "fp": 1}."""
    show = Option[tuple[ScorePartName, ...] | None, ScoreParts | None](  # type: ignore[assignment]
        None, optional(list_of(one_of(PARTS)))
    )
    """The parts to draw, in order; None is the panel's default."""
    value = Option[Counts, Counts](Counts(tp=0, fn=0, fp=0, tn=0), as_counts, read_only=True)
    """The counts at the threshold. Read-only."""

    _KIND, _CONTROLS = "threshold", ("cost", "threshold")
    _TOOLS = ("explain", "cheapest", "pin", "reset")
    _ALSO_RESET = ("_thresholds", "_last_model")
    _is_threshold_held = False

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
        columns = name_columns(y_score)
        directions = for_each_model(columns, "positive_when", positive_when, as_direction)
        score_names = for_each_model(columns, "score_name", score_name, optional(as_literal))
        rows = Rows(y_true)
        models, positive, negative = read_models(rows, columns, pos_label, directions, score_names)
        self._models = {optional(as_literal)("A model's name", each.name): each for each in models}
        self._cases = None if cases is None else Cases(rows.pair("cases", cases))
        self._thresholds = {each.name: each.sweep.default_threshold for each in models}
        self._last_model = self._as_model(models[0].name if model is None else model)
        super().__init__(
            threshold=self._thresholds[self._last_model] if threshold is None else threshold,
            model=self._last_model,
            costs=costs,
            show=show,
            title=title,
            metrics=metrics,
            highlight=highlight,
            baseline=baseline,
            intervals=intervals,
            pinned=pinned,
            goal=goal,
            toolbar=toolbar,
            language=language,
            convention=convention,
            positive_name=positive if positive_name is None else positive_name,
            negative_name=negative if negative_name is None else negative_name,
        )
        self._start()

    @property
    def auc(self) -> float:
        """The chosen model's exact area under the ROC curve; nan if there is only one class."""
        area = self._chosen.sweep.auc
        return nan if area is None else float(area)

    def auc_interval(
        self, level: float = 0.95, *, method: Method = "robust"
    ) -> tuple[float, float]:
        """The confidence interval (low, high) for the chosen model's AUC.

        The "robust" method suits small samples too. "delong" gives the same figures as R's pROC.
        Both ends are nan if either class has fewer than two cases.
        """
        return self._chosen.sweep.auc_interval(level, method)

    def auc_difference(
        self, first: str, second: str, level: float = 0.95, *, method: Method = "robust"
    ) -> tuple[float, float, float]:
        """The first model's AUC less the second's, with its interval: (difference, low, high).

        The interval allows for both models having scored the same rows. `method` is as in
        `auc_interval`.
        """
        one, other = (self._models[self._as_model(name)].sweep for name in (first, second))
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
        return self._chosen.sweep.threshold_for(
            recall=recall,
            sensitivity=sensitivity,
            precision=precision,
            ppv=ppv,
            specificity=specificity,
        )

    @property
    def average_precision(self) -> float:
        """The chosen model's, as scikit-learn defines it; nan if there are no positives."""
        return self._chosen.sweep.average_precision

    @property
    def cheapest_threshold(self) -> float | None:
        """Where the chosen model costs least; None without costs. A tie flags the fewest cases."""
        costs = self._exact_costs()
        return costs.cheapest(self._chosen.sweep.hull).threshold if costs else None

    def rows(self, cell: str) -> NDArray[np.intp]:
        """The positions of the rows in "tp", "fn", "fp" or "tn", ascending, for `frame.iloc`."""
        return self._chosen.sweep.rows(cell, self.threshold)

    def _as_model(self, name: str | None) -> str | None:
        if not isinstance(name, str | None) or name not in self._models:
            remedy = f"Choose from: {', '.join(map(repr, self._models))}."
            if None in self._models:
                remedy = "There is one column of scores; to name models, pass y_score as a dict."
            raise ConflictError(f"model cannot be {name!r}. {remedy}")
        return name

    @validate("model", "show", "costs")
    def _refuse_conflict(self, proposal: Any) -> Any:
        options: dict[str, Any] = {"model": self.model, "show": self.show, "costs": self.costs}
        options[proposal.trait.name] = proposal.value
        self._as_model(options["model"])
        needs = {"cost": options["costs"], "cases": self._cases}
        lacking = [part for part, data in needs.items() if data is None]
        for part in set(lacking) & set(options["show"] or ()):
            example = "costs={'fn': 10, 'fp': 1}" if part == "cost" else "cases=, one text per row"
            raise ConflictError(
                f"show names the part {part!r}, which needs {example}. Give that, or choose from: "
                f"{', '.join(name for name in PARTS if name not in lacking)}."
            )
        return proposal.value

    @property
    def _chosen(self) -> Model:
        return self._models[self.model]

    def _exact_costs(self) -> Costs | None:
        return Costs(*(as_exact(*item) for item in self.costs.items())) if self.costs else None

    def _scene(self) -> Scene:
        costs, models = self._exact_costs(), tuple(self._models.values())
        state = ThresholdState(models, self._chosen, self.threshold, costs, self._cases)
        absent = {"cost": costs is None, "cases": self._cases is None}
        usual = (
            p for p in ("scores", "roc", "cost", "cases", "matrix", "bars") if not absent.get(p)
        )
        cells = self._chosen.sweep.cells(self.threshold)
        return Scene(cells, self._view(*usual), threshold_state=state)

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        try:
            with super().hold_trait_notifications():
                yield
        finally:
            self._is_threshold_held &= self._cross_validation_lock

    def _on_change(self) -> None:
        # A switch brings the model's own threshold back, unless a new one came with the switch.
        if not self._is_threshold_held and self.threshold == self._thresholds[self._last_model]:
            self.threshold = self._thresholds[self.model]
        self._thresholds = self._thresholds | {self.model: self.threshold}
        self._last_model, self._is_threshold_held = self.model, False
        super()._on_change()

    def _price_a_miss(self, false_alarms: float) -> str | None:
        if self.costs is None:  # the control's message crossed their removal
            return None
        price = as_exact("ratio", false_alarms) * as_exact("fp", self.costs["fp"])
        if not is_a_usable_cost(price):
            return self._wording.say("typed.cost")
        self._set_miss(price)
        return None

    def _set_miss(self, price: Fraction) -> None:
        assert self.costs
        miss = int(price) if price == int(price) else float(price)
        self.costs = {"fn": miss, "fp": self.costs["fp"]}

    def _on_drag(self, name: str, position: int) -> str | None:
        if name == "cost":
            return self._price_a_miss(RATIOS[position])
        stops = self._chosen.axis.stops
        self.threshold = stops[min(position, len(stops) - 1)]  # it may cross a switch of model
        return None

    def _on_type(self, name: str, text: str) -> str | None:
        number = read_number(text)
        if number is None:
            return self._wording.say("typed.cost" if name == "cost" else "typed.number")
        if name == "cost":
            return self._price_a_miss(number)
        self.threshold = number
        return None

    def _on_tool(self, tool: str, value: Any) -> str | None:
        if tool == "model":
            self.model = value
        elif tool == "cheapest" and (cheapest := self.cheapest_threshold) is not None:
            self.threshold = cheapest
        return super()._on_tool(tool, value)

    def _tools(self) -> list[str]:
        return [tool for tool in super()._tools() if tool != "cheapest" or self.costs]

    def _settings(self) -> dict[str, Setting]:
        say, axis, settings = self._wording.say, self._chosen.axis, {}
        if costs := self._exact_costs():
            ratio = float(costs.fn / costs.fp)
            position, text = nearest(RATIOS, ratio), plain_number(ratio)
            settings["cost"] = Setting(say("threshold.cost"), position, len(RATIOS) - 1, text)
        position, text = axis.index(self.threshold), plain_number(self.threshold)
        settings["threshold"] = Setting(say("threshold.name"), position, len(axis.stops) - 1, text)
        return settings

    def _spec(self) -> dict[str, Any]:
        spec = super()._spec() | {"ratios": RATIOS, "priced": bool(self.costs)}
        if bool(self._state_as_built["costs"]) != spec["priced"]:  # that much of Reset needs a spec
            spec["asBuilt"] = self._state_as_built | {"costs": self._state()["costs"]}
        return spec

    def _state(self) -> dict[str, Any]:
        costs = self._exact_costs()
        return super()._state() | {
            "model": list(self._models).index(self.model),
            "cuts": [cut_state(self._models[name], at) for name, at in self._thresholds.items()],
            "neighbours": neighbours(self._scene()) if self._in_browser else None,
            "costs": costs and [as_pair(price) for price in costs],
        }

    def _on_edit(self, edits: dict[str, Any]) -> None:
        super()._on_edit(edits)
        if "cuts" in edits:
            wanted = (float(cut.get("typed", cut["at"])) for cut in edits["cuts"])
            self._thresholds = dict(zip(self._models, wanted, strict=True))
        if "model" in edits:
            self.model = self._last_model = list(self._models)[edits["model"]]
        self.threshold = self._thresholds[self.model]
        if edits.get("costs") and self.costs:
            self._set_miss(Fraction(*map(int, edits["costs"][0])))
