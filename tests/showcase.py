"""One of each widget, plain or with everything switched on."""

from functools import partial

from cmwidget import (
    ConfusionMatrixWidget,
    Exercise,
    Prediction,
    PrevalenceWidget,
    ThresholdWidget,
    examples,
)
from tests.learner import METRICS

BLOCKS = examples.CONTENT_BLOCKS
HOSTILE = "</script><img src=x onerror=alert(1)> $$ {tp} $&"
KINDS = {
    "matrix": ConfusionMatrixWidget,
    "prevalence": PrevalenceWidget,
    "threshold": partial(ThresholdWidget, *examples.tumour_scores()),
    "exercise": partial(Exercise, BLOCKS, "precision"),
    "prediction": partial(Prediction, BLOCKS, BLOCKS.replace(fp=16), "precision"),
}
EVERY_OPTION = {
    "metrics": list(METRICS),
    "highlight": "recall",
    "baseline": True,
    "intervals": True,
    "pinned": BLOCKS.replace(tp=40),
}
GOAL = {"accuracy": (0.9, 1), "recall": (0.1, 0.9), "mcc": (-1, 0.5)}


def crowded(kind, **options):
    if kind == "matrix":
        options = {"goal": GOAL} | options
    if kind not in ("exercise", "prediction"):
        options = EVERY_OPTION | options
    return KINDS[kind](**options)
