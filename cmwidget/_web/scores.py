"""A threshold panel's data for the scripts: counts at some thresholds, and never all the rows."""

from typing import Any

import numpy as np

from .._data.models import Model
from .._maths.cells import Cells
from .._maths.rounding import plain_number
from .._picture.parts import cases, pr, roc
from .._picture.scene import AtThreshold, Scene
from .._text.settings import View
from .page import as_json

MOST_CASES = 300
MOST_CASE_BYTES = 36_000


def cut_state(model: Model, threshold: float) -> dict[str, Any]:
    """A threshold with its own counts, wherever it lies between the slider's stops."""
    cells, stop = model.sweep.cells(threshold), model.axis.index(threshold)
    text = model.axis.text(threshold)
    return {"at": plain_number(threshold), "text": text, "cells": list(cells), "stop": stop}


def _flagged(many: list[Cells]) -> list[list[int]]:
    """The steps in TP and in FP, which are shorter than the counts. The rest follows from them."""
    return np.diff([[0, *(c.tp for c in many)], [0, *(c.fp for c in many)]]).tolist()  # type: ignore[no-any-return]


def _model(model: Model, state: AtThreshold, view: View) -> dict[str, Any]:
    name, sweep, axis = model
    entry: dict[str, Any] = {
        "name": name,
        "scoreName": axis.name,
        "direction": sweep.direction,
        "sides": sweep.direction.sides,
        "stops": axis.stops,
        "stopCounts": _flagged(axis.cells),
        "bins": axis.bins,
        "ticks": axis.ticks,
        "stretched": axis.stretched,
        "auc": roc.area(model, view),
        "averagePrecision": pr.average(model, view.wording),
    }
    if {"roc", "pr"} & set(view.show):
        entry["curveCounts"] = _flagged(sweep.curve)
    if state.costs:
        entry["hull"] = [[threshold, axis.index(threshold)] for threshold, _ in sweep.hull]
        entry["hullCounts"] = _flagged([cells for _, cells in sweep.hull])
    held = [*axis.stops, *(threshold for threshold, _ in entry.get("hull", ()))]
    texts = {plain_number(threshold): axis.text(threshold) for threshold in held}
    entry["rounded"] = {at: text for at, text in texts.items() if text.startswith("≈")}
    return entry


def _sample(state: AtThreshold, size: int) -> list[int]:
    """Those now beside the line, then an even spread of each class, so that a rare one is in it."""
    sweep = state.chosen.sweep
    order, (tp, _, fp, _) = sweep.order, sweep.cells(state.threshold)
    if len(order) <= size:
        return list(range(len(order)))
    rows = set(order[max(tp + fp - cases.SIZE.rows, 0) : tp + fp + cases.SIZE.rows].tolist())
    classes = sorted((order[sweep.is_positive[order] == flag] for flag in (True, False)), key=len)
    for members, share in zip(classes, (2, 1), strict=True):
        count = min((size - len(rows)) // share, len(members))
        rows.update(members[np.linspace(0, len(members) - 1, count).astype(int)].tolist())
    return sorted(rows)


def _cases(state: AtThreshold) -> dict[str, Any]:
    assert state.cases is not None
    size = MOST_CASES
    while True:
        rows = _sample(state, size)
        entry = {
            "texts": [cases.case_text(state.cases, row) for row in rows],
            "positive": state.chosen.sweep.is_positive[rows].astype(int).tolist(),
            "ranked": [_ranked(model, rows) for model in state.models],
        }
        if len(as_json(entry).encode()) <= MOST_CASE_BYTES or size <= 3 * cases.SIZE.rows:
            return entry
        size = size * 9 // 10


def _ranked(model: Model, rows: list[int]) -> list[tuple[int, int, float]]:
    """Highest first: a case's index in the sample, its rank among all rows, and its score."""
    order, index_of = model.sweep.order, {row: index for index, row in enumerate(rows)}
    is_sampled = np.zeros(len(order), dtype=bool)
    is_sampled[rows] = True
    ranks = np.flatnonzero(is_sampled[order])
    pairs = zip(ranks.tolist(), order[ranks].tolist(), strict=True)
    return [(index_of[row], rank, model.sweep.score(row)) for rank, row in pairs]


def neighbours(scene: Scene) -> dict[str, Any] | None:
    """The true cases beside the line, where a sample may lack them, and whose they are."""
    if "cases" not in scene.view.show:
        return None
    sides = [[case._asdict() for case in side] for side in cases.window(scene)]
    return {"model": scene.at_threshold.chosen.name, "cells": list(scene.cells), "sides": sides}


def scores_spec(state: AtThreshold, view: View) -> dict[str, Any]:
    spec: dict[str, Any] = {"rivals": [_model(model, state, view) for model in state.models]}
    if "cases" in view.show:
        spec["cases"] = _cases(state)
    return spec
