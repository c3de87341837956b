"""Panels whose data is hard to draw."""

from math import inf

import numpy as np

from cmwidget import ConfusionMatrixWidget, PrevalenceWidget, ThresholdWidget
from tests.data.scores import COMPANIES, HARD, LABELS, PROBABILITIES
from tests.learner import counts
from tests.showcase import HOSTILE

FOR_COUNTS = ("matrix", "bars", "people", "tree", "post_test")
EVERY_PART = ("scores", "roc", "pr", "cost", "cases", *FOR_COUNTS)
HUGE = counts(10**12, 10**12 - 1, 888_888_888_888, 10**12)
LONG = "Patients with a histologically confirmed malignant neoplasm."
NAMES = {"positive_name": LONG, "negative_name": HOSTILE}
NOTES = {
    "metrics": ["accuracy", "fpr", "balanced_accuracy", "kappa", "lr_positive", "lr_negative"],
    "baseline": True,
    "intervals": True,
    "pinned": HUGE,
    "goal": {"lr_positive": (10, inf), "recall": (0.1, 0.9)},
}
_noise = np.random.default_rng(0).normal(size=len(COMPANIES["forest"]))
FOUR_MODELS = {
    "Logistic regression with balanced class weights, C=0.1": COMPANIES["logistic"],
    "Logistic regression with balanced class weights, C=10": COMPANIES["logistic"] + _noise / 50,
    "나무 오백 그루로 만든 랜덤 포레스트, 두 번째 시도": COMPANIES["forest"],
    HOSTILE: 1000 * (COMPANIES["forest"] + _noise / 5),
}


def _of_counts(value, **given):
    return lambda **more: ConfusionMatrixWidget(value, show=FOR_COUNTS, **given, **more)


def _of_rates(**given):
    return lambda **more: PrevalenceWidget(show=FOR_COUNTS, **given, **more)


def _of_scores(labels, scores, fn=10, fp=1, show=("scores", "roc", "pr", "cost", "cases"), **given):
    given |= {"costs": {"fn": fn, "fp": fp}, "cases": [LONG] * len(labels), "show": show}
    return lambda **more: ThresholdWidget(labels, scores, **given, **more)


PANELS = {
    "huge": _of_counts(HUGE, highlight="mcc", title=LONG * 3, **NAMES, **NOTES),
    "zeros": _of_counts(counts(0, 0, 0, 0), highlight="recall", **NOTES),
    "infinite": _of_counts(counts(7, 1, 0, 10**9), highlight="lr_positive", **NOTES),
    "long names": _of_counts(counts(1, 0, 3, 4), positive_name="W" * 200, negative_name="가" * 200),
    "rare": _of_rates(prevalence=4e-5, recall=0.999, specificity=0.9999, convention="medical"),
    "rarest": _of_rates(total=10**12, prevalence=1e-12, highlight="npv", intervals=True),
    "four models": _of_scores(COMPANIES["bankrupt"], FOUR_MODELS, 123_456_789.5, 10**6, **NAMES),
    "one class": _of_scores(
        LABELS * 0, PROBABILITIES, 10**12, 10**12, ("scores", "post_test", "pr", "roc", "cost")
    ),
    "tiny": _of_scores([0, 1, 1], [-1.2e-7, 3e-9, 12345.6], 1e-9, 3e-12, threshold=1e300),
    "thirds": _of_scores(*HARD["an outlier"], show=("roc", "post_test", "cost", "scores", "pr")),
    **{name: _of_scores(*data) for name, data in HARD.items()},
}
