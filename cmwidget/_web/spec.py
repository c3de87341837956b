"""Python's tables, phrases, colours and sizes, as the data that the scripts draw from."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf
from typing import Any

from .._maths.cells import CELLS, GROUPS, MODELS
from .._maths.metrics import EXACT_DIGITS, LEVEL, METRICS, Metric, z_score
from .._maths.numbers import MAX_COUNT
from .._maths.rates import STUDY_INTERVALS
from .._maths.scales import Scale, Value
from .._picture.captions import fixed_footnotes
from .._picture.parts import PARTS, matrix
from .._picture.scene import Scene
from .._picture.sizes import GRID, TYPE
from .._text.checklist import describe_range
from .._text.colours import PLAIN, RIVALS, SHADES
from .._text.settings import CONVENTIONS, Wording
from .._text.typed import MAX_LENGTH, PATTERNS, SHORT_NUMBER
from .scores import scores_spec

# The phrases, or whole sections of them, that each kind of panel needs besides its parts' own.
SECTIONS = {
    "counts": {"scenario", "typed.count", "typed.locked", "typed.locked_always"},
    "rates": {"rates", "study", "typed.count", "typed.percent"},
    "threshold": {"threshold", "typed.number", "typed.cost", "typed.snapped"},
}


def as_pair(number: Value) -> list[str]:
    """A fraction's terms as text, because JavaScript would round them. Infinity is 1/0."""
    return ["1", "0"] if number == inf else list(map(str, Fraction(number).as_integer_ratio()))


def _scale(scale: Scale) -> dict[str, Any]:
    names = "lowest", "origin", "ticks"
    return {name: getattr(scale, name) for name in names} | {"inPercent": scale.in_percent}


def _metric(metric: Metric, is_explained: bool) -> dict[str, Any]:
    formula = metric.formula
    entry: dict[str, Any] = {
        "kind": formula.kind,
        "ratios": formula.ratios,
        "scale": metric.scale.name,
        "needs": formula.needs,
        "divisors": formula.divisors != formula.needs and formula.divisors,
        "interval": formula.interval_method,
        "lower": metric.lower_is_better,
        "written": is_explained and [formula.symbols, formula.numbers],
    }
    return {key: value for key, value in entry.items() if value or key == "ratios"}


def base_spec(
    kind: str, wording: Wording, show: Iterable[str], sections: set[str], explains: bool = False
) -> dict[str, Any]:
    """What any widget's scripts need, with the phrases under these sections."""
    show = list(show)
    sections = {*sections, *show, "title", "cell", "matrix", "key", "bar", "empty"}
    if explains:
        sections |= {"explain", *METRICS}
    return {
        "kind": kind,
        "language": wording.language,
        "show": show,
        "phrases": {
            key: phrase
            for key, phrase in wording.phrases.items()
            if ({key, key.split(".")[0]} & sections and not key.endswith(".asks"))
            or key.removesuffix(".name").removesuffix(".infinite") in METRICS
        },
        "cellNames": CELLS,
        "groups": GROUPS,
        "models": MODELS,
        "metrics": {key: _metric(metric, explains) for key, metric in METRICS.items()},
        "scales": {metric.scale.name: _scale(metric.scale) for metric in METRICS.values()},
        "order": CONVENTIONS[wording.convention],
        "sides": matrix.sides(wording.convention),
        "letters": matrix.LETTERS,
        "names": [wording.positive_name, wording.negative_name],
        "patterns": PATTERNS,
        "limits": {"count": MAX_COUNT, "length": MAX_LENGTH, "digits": EXACT_DIGITS},
        "colours": {**PLAIN, **SHADES, "rivals": RIVALS},
        "grid": vars(GRID),
        "type": vars(TYPE),
        "parts": {name: {"shape": PARTS[name].SHAPE, **vars(PARTS[name].SIZE)} for name in show},
    }


def panel_spec(kind: str, scene: Scene, tools: list[str]) -> dict[str, Any]:
    view = scene.view
    sections = SECTIONS[kind] | {"tool"} | ({"goal"} if view.goal else set())
    spec = base_spec(kind, view.wording, view.show, sections, explains=True)
    del spec["names"]  # a scenario changes them, so a panel's are in its state
    spec |= {
        "title": view.title,
        "bars": view.metrics,
        "baseline": view.baseline,
        "intervals": view.intervals,
        "tools": tools,
        "shortNumber": SHORT_NUMBER,
        "z": z_score(LEVEL),
        "goal": {
            each.metric.key: {
                "reach": [as_pair(bound) for bound in each.reach],
                "span": [each.metric.scale.position(bound) for bound in (each.low, each.high)],
                "range": describe_range(each, view.wording),
                "printed": [each.metric.scale.show(bound) for bound in (each.low, each.high)],
            }
            for each in view.goal
        },
        "footnotes": fixed_footnotes(scene),
    }
    if scene.study:
        spec["study"] = {"cells": scene.study.cells, "intervals": STUDY_INTERVALS}
    if scene.threshold_state:
        spec |= scores_spec(scene.threshold_state, view)
    return spec
