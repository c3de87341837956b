import csv
import math
from pathlib import Path

import numpy as np
import pytest

from cmwidget._maths.cells import CELLS, Cells
from cmwidget._maths.formulas import MeanOfRatios, Ratio
from cmwidget._maths.metrics import METRICS, Metric
from cmwidget._questions.draws import random_cells
from cmwidget._questions.grading import grade
from cmwidget._questions.mistakes import mistakes
from cmwidget._text.settings import Wording
from tests.learner import METRICS as FIRST_ELEVEN


def test_a_metric_added_to_the_table_moves_no_matrix(monkeypatch):
    before = [random_cells(seed, METRICS[key]) for key in METRICS for seed in range(3)]
    keys, ratio = list(METRICS), Ratio(Cells(0, 0, 1, 0), "predicted_positives")
    monkeypatch.setitem(METRICS, "fdr", Metric("fdr", MeanOfRatios(ratio)))
    assert [random_cells(seed, METRICS[key]) for key in keys for seed in range(3)] == before
    assert min(random_cells(1, METRICS["fdr"])) > 0


def test_the_later_metrics_matrices_never_change():
    # Recorded once, like those of tests/released: answer keys depend on them.
    with Path(__file__).with_name("later_matrices.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert {row["metric"] for row in rows} == {"error_rate", "kappa", "lr_positive", "lr_negative"}
    for row in rows:
        assert random_cells(row["seed"], METRICS[row["metric"]]) == tuple(
            int(row[c]) for c in CELLS
        )


def test_one_student_has_one_matrix_however_the_id_was_read():
    ids = [20241234, "20241234", " 20241234 ", np.int64(20241234), 20241234.0, "２０２４１２３４"]
    assert len({random_cells(seed, METRICS["precision"]) for seed in ids}) == 1
    assert random_cells("AB12", METRICS["kappa"]) == random_cells("ab12", METRICS["kappa"])


@pytest.mark.parametrize("seed", [None, True, math.nan, " ", [1], "a\udc80"], ids=ascii)
def test_a_missing_or_broken_seed_is_refused(seed):
    with pytest.raises((TypeError, ValueError), match="seed"):
        random_cells(seed, METRICS["recall"])


@pytest.mark.parametrize("key", METRICS)
def test_matrices_differ_and_no_usual_mistake_passes(key):
    metric, wording = METRICS[key], Wording()
    matrices = {random_cells(f"s{student}", metric) for student in range(4)}
    assert len(matrices) == 4
    for cells in matrices:
        truth = metric.value(cells)
        if key in FIRST_ELEVEN:
            wrong = [METRICS[other].value(cells) for other in FIRST_ELEVEN if other != key]
        else:
            wrong = [float(mistake.value) for mistake in mistakes(cells, metric, wording)]
        if metric.is_proportion:
            wrong += [1 - truth, 1 / truth, truth / (1 - truth)]
        typed = [f"{value:.2f}" if value < 10 else f"{value:.0f}" for value in wrong]
        assert not any(grade(text, cells, metric, wording).correct for text in typed)
        assert grade(truth, cells, metric, wording).correct
