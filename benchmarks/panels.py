"""The large panels that several benchmarks measure."""

import numpy as np

from cmwidget import ThresholdWidget, examples
from tests.learner import ALL_METRICS
from tests.showcase import EVERY_OPTION, GOAL

COSTS = {"fn": 10, "fp": 1}
FIVE_PARTS = ["scores", "roc", "pr", "cost", "bars"]


def threshold_panel(rows, **options):
    random = np.random.default_rng(0)
    labels = random.random(rows) < 0.3
    return ThresholdWidget(labels, random.beta(2 + 2 * labels, 4 - 2 * labels), **options)


def fullest():
    """Four models, all ten parts, all fifteen bars and every option."""
    data = examples.companies()
    logistic, forest = data["logistic"], data["forest"]
    return ThresholdWidget(
        data["bankrupt"],
        {
            "logistic": logistic,
            "forest": forest,
            "mean": (logistic + forest) / 2,
            "higher": np.maximum(logistic, forest),
        },
        costs=COSTS,
        cases=[
            f"Company {row}, debt {debt:.0%} of assets" for row, debt in enumerate(data["debt"])
        ],
        show=[
            "scores",
            "roc",
            "pr",
            "cost",
            "post_test",
            "cases",
            "matrix",
            "people",
            "tree",
            "bars",
        ],
        goal=GOAL,
        **EVERY_OPTION | {"metrics": ALL_METRICS},
    )
