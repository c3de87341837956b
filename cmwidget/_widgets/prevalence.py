"""The base-rate panel: a fixed test in populations where the condition is rarer or commoner."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from .._counts import Counts, as_counts, cells_of, recall_or_sensitivity
from .._maths.numbers import as_count, as_rate
from .._maths.rates import Rates, Study
from .._maths.rounding import plain_number
from .._picture.scene import Scene
from .._text.checks import list_of, optional
from .._text.settings import Convention
from .._web.spec import as_pair
from .controls import nearest
from .options import GivenGoal, Names, Option, Parts, Tools, as_metric, with_usage
from .panel import Panel
from .state import Edit, Setting, State

USUAL_METRICS = ("precision", "npv", "accuracy")
# The sliders' positions in hundredths of a percent. Prevalence gives each power of ten a
# similar stretch of track, so that 0.1% is as easy to reach as 50%.
_TEST_STOPS = [*range(0, 10_000, 100), 9_950, 9_990, 10_000]
STOPS = {
    "prevalence": [
        *range(10),
        *range(10, 100, 5),
        *range(100, 1000, 50),
        *range(1000, 10_001, 500),
    ],
    "recall": _TEST_STOPS,
    "specificity": _TEST_STOPS,
}
OF_THE_TEST = "recall", "specificity"  # the rates that a study sets
TOTALS = [*(step * 10**power for power in range(2, 8) for step in (1, 2, 5)), 10**8]


def _as_given_rate(name: str, rate: float) -> float:
    as_rate(name, rate)
    return rate


def _as_study(name: str, value: object) -> Counts:
    study = as_counts(name, value)
    for group, rate in ("positives", "sensitivity"), ("negatives", "specificity"):
        if not getattr(study, group):
            raise ValueError(
                f"{name} has no actual {group}, so it gives no {rate}. "
                "Pass a study with cases of both classes."
            )
    return study


def _as_typed(percentage: Fraction) -> str:
    """A rate given as 1/30 would overflow its box."""
    text = plain_number(percentage)
    return text if len(text) < 15 else plain_number(float(f"{float(percentage):.6g}"))


@dataclass(frozen=True, eq=False, kw_only=True)
class RatesState(State):
    KIND, CONTROLS = "rates", ("prevalence", "total", *OF_THE_TEST)
    TOOLS = ("explain", "pin", "reset")

    total: int
    prevalence: float
    study: Counts | None
    recall: float = 0.9
    specificity: float = 0.91

    def edited(self, edit: Edit) -> Self:
        """The key "sensitivity" is the same as "recall". A study sets both of the test's rates."""
        changes = {"recall" if key == "sensitivity" else key: edit[key] for key in edit}
        if study := edit.get("study", self.study):
            if changes.keys() & OF_THE_TEST:
                raise ValueError(
                    "The study sets the sensitivity (recall) and the specificity, so neither can "
                    "be given as well. To choose them yourself, set study to None."
                )
            changes["recall"] = Fraction(study.tp, study.positives)
            changes["specificity"] = Fraction(study.tn, study.negatives)
        elif self.study:  # the sliders take over from it
            changes = {name: float(getattr(self, name)) for name in OF_THE_TEST} | changes
        return super().edited(changes)

    @property
    def sensitivity(self) -> float:
        return self.recall

    @property
    def controls(self) -> list[str]:
        return [name for name in self.CONTROLS if not (self.study and name in OF_THE_TEST)]

    @cached_property
    def rates(self) -> Rates:
        return Rates(self.total, *(as_rate(name, getattr(self, name)) for name in STOPS))

    @cached_property
    def scene(self) -> Scene:
        rates, view = self.rates, self.view("matrix", "people", "bars")
        study = Study(cells_of(self.study), rates.prevalence) if self.study else None
        return Scene(rates.whole_people(), view, rates=rates, study=study)

    def settings(self) -> dict[str, Setting]:
        say = self.wording.say
        letters = len(f"{TOTALS[-1]:,}")  # for all four, so that their tracks are alike
        position, text = nearest(TOTALS, self.total), f"{self.total:,}"
        settings = {"total": Setting(say("rates.total"), TOTALS, position, text, "count", letters)}
        for name, stops in STOPS.items():
            rate, label = getattr(self.rates, name), f"{say(f'{name}.name')} (%)"
            position, text = nearest(stops, float(rate) * 10_000), _as_typed(rate * 100)
            shares = [stop / 10_000 for stop in stops]
            settings[name] = Setting(label, shares, position, text, "percent", letters)
        return {name: settings[name] for name in self.controls}

    def spec(self) -> dict[str, Any]:
        return super().spec() | {"controls": self.controls, "stops": STOPS | {"total": TOTALS}}

    def for_scripts(self) -> dict[str, Any]:
        pairs = {name: as_pair(getattr(self.rates, name)) for name in STOPS}
        return super().for_scripts() | pairs | {"total": self.total}

    def from_scripts(self, changed: dict[str, Any]) -> Edit:
        edit = super().from_scripts(changed)
        for name in changed.keys() & self.controls:
            given = changed[name]
            edit[name] = given if name == "total" else float(Fraction(*map(int, given)))
        return edit


class PrevalenceWidget(Panel[RatesState]):
    """Hold a test fixed, drag the prevalence, and see what a positive result is worth.

    >>> PrevalenceWidget(prevalence=0.01, sensitivity=0.9, specificity=0.91)
    PrevalenceWidget(Counts(tp=90, fn=10, fp=891, tn=9009))

    Parameters
    ----------
    total
        How many people are tested.
    prevalence
        The share who have the condition, from 0 to 1.
    recall, sensitivity
        Two names for the share of real cases that the test finds; by default 0.9. Give one.
    specificity
        The share of the others that the test clears; by default 0.91.
    study
        A study's Counts, in place of the sensitivity and specificity. The intervals are then
        the study's, whatever the total.
    show
        The parts, in order, out of: matrix, people, bars, tree, post_test.
    title
        Literal text above the panel.
    metrics, highlight
        Which bars to show, in order, and the metric to explain.
    baseline, intervals, pinned
        Mark what always predicting the larger class scores, 95% intervals, or other Counts.
    goal
        Ranges to reach, such as {"recall": (0.9, 1)}; `goal_met` says whether they are.
    toolbar
        True, False, or some of: explain, pin, reset.
    language, convention
        "en" or "ko"; "textbook", "sklearn" or "medical".
    positive_name, negative_name
        The classes, as literal text.
    """

    total = Option[int, int](10_000, as_count)
    """How many people are tested."""
    prevalence = Option[float, float](0.01, _as_given_rate)
    """The share who have the condition."""
    recall = Option[float, float](0.9, _as_given_rate)
    """The share of real cases that the test finds."""
    sensitivity = Option[float, float](0.9, _as_given_rate)
    """Another name for `recall`: each follows the other."""
    specificity = Option[float, float](0.91, _as_given_rate)
    """The share of the others that the test clears."""
    study = Option[Counts | None, Counts | None](None, optional(_as_study))
    """A study's counts, which set the sensitivity, the specificity and the intervals; or None."""
    metrics = Option[tuple[str, ...], Names](USUAL_METRICS, list_of(as_metric))
    """Which bars to show, in order."""

    @with_usage(
        "Write PrevalenceWidget(prevalence=0.01, sensitivity=0.9, specificity=0.91), "
        "or PrevalenceWidget(study=Counts(tp=45, fn=5, fp=10, tn=40), prevalence=0.05)."
    )
    def __init__(
        self,
        *,
        total: int = 10_000,
        prevalence: float = 0.01,
        recall: float | None = None,
        sensitivity: float | None = None,
        specificity: float | None = None,
        study: Counts | None = None,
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
        arguments = dict(locals())
        recall_or_sensitivity(recall, sensitivity)  # refuses both at once
        rates = {name: arguments.pop(name) for name in ("sensitivity", *OF_THE_TEST)}
        given = self._checked({name: rate for name, rate in rates.items() if rate is not None})
        super().__init__(RatesState(**self._checked(arguments)).edited(given))
