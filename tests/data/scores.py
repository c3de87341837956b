"""Seeded scores of many kinds, and plain ways to count them."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.naive_bayes import GaussianNB

from cmwidget import examples
from cmwidget._data.columns import as_column, as_scores
from cmwidget._data.sweep import Sweep
from cmwidget._data.thresholds import Direction

RANDOM = np.random.default_rng(0)
LABELS = RANDOM.integers(0, 2, 1000)
Z = RANDOM.normal(LABELS - 0.5)
PROBABILITIES = expit(2 * Z)
RARE = np.arange(5000) < 19
FEATURES, BENIGN = load_breast_cancer(return_X_y=True)
COMPANIES = examples.companies()

# An even slider moves most of a class in one step of these, or misses most of their matrices.
HARD = {
    "near 1": (LABELS, expit(10 + 2 * Z)),
    "naive Bayes": (BENIGN, GaussianNB().fit(FEATURES, BENIGN).predict_proba(FEATURES)[:, 1]),
    "an outlier": (LABELS, np.append(100 + Z[1:], 10_000)),
    "five rows": ([0, 0, 1, 0, 1], [0.001, 0.9991, 0.9992, 0.9998, 0.9999]),
}
ORDINARY = {
    "tumours": examples.tumour_scores(),
    "messages": examples.messages()[:2],
    "logistic": (COMPANIES["bankrupt"], COMPANIES["logistic"]),
    "forest": (COMPANIES["bankrupt"], COMPANIES["forest"]),
    "probabilities": (LABELS, PROBABILITIES),
    "ties": (LABELS, PROBABILITIES.round(1)),
    "one large tie": (LABELS, np.where(abs(Z) < 0.5, 0, Z)),
    "float32": (LABELS, PROBABILITIES.astype(np.float32)),
    "float32 near 1": (LABELS, expit(14 + 2 * Z).astype(np.float32)),
    "float16": (LABELS, PROBABILITIES.astype(np.float16)),
    "big-endian": (LABELS, PROBABILITIES.astype(">f4")),
    "logits": (LABELS, 2 * Z),
    "0 to 100": (LABELS, np.round(100 * PROBABILITIES).astype(int)),
    "negative": (LABELS, -1000 - 50 * PROBABILITIES),
    "timestamps": (LABELS, 1.7e9 + 1000 * Z),
    "all tiny": (LABELS, 1e-12 * np.exp(Z)),
    "packed near 0": (LABELS, np.append(1e-5 * np.exp(Z[1:]), 0.99)),
    "packed, either sign": (LABELS, np.append(1e-4 * Z[2:], [-50, 70])),
    "many powers of ten": (LABELS, 10 ** (60 * Z)),
    "huge": (LABELS, Z * 1e298),
    "19 positives": (RARE, RANDOM.normal(RARE * 1.0)),
    "19 positives, packed": (RARE, np.exp(RANDOM.normal(RARE * 1.0, 5))),
    "19 negatives, tied": (~RARE, RANDOM.normal(~RARE * 1.0).round(2)),
    "predictions": (LABELS, Z > 0),
    "no positives": (LABELS * 0, PROBABILITIES),
    "no negatives": (LABELS * 0 + 1, PROBABILITIES),
    "one row": ([1], [0.3]),
    "all zero": ([0, 1], [0.0, -0.0]),
}
EXTREME = {
    "equal float32": ([0, 1], np.array([0.7, 0.7], np.float32)),
    "neighbours": ([0, 1], [1, np.nextafter(1, 2)]),
    "float16 near 1": (LABELS, expit(6 + Z).astype(np.float16)),
    "the smallest": ([0, 1], [0, 5e-324]),
    "twice the smallest": ([0, 1], [5e-324, 5e-324]),
    "the widest": ([0, 1], [-1e300, 1e300]),
    "the largest": ([0, 1], [1e300, 1e300]),
    "the widest float16": ([0, 1], np.array([-1, 1], np.float16) * np.finfo(np.float16).max),
    "the widest float32": ([0, 1], np.array([-1, 1], np.float32) * np.finfo(np.float32).max),
    "tiny and huge": ([0, 1] * 15, [*np.full(29, 1e-300), 1e300]),
    "tiny and minus huge": ([0, 1] * 15, [*np.full(29, 1e-300), -1e300]),
    "few floats between": (LABELS[:40], 2.0**49 + 2.5 * Z[:40]),
    "large integers": ([0, 1, 0], [2**53 - 2, 2**53 - 1, 2**53]),
}
EVERY = HARD | ORDINARY | EXTREME


@st.composite
def any_scores(draw):
    size = draw(st.integers(1, 40))
    width = draw(st.sampled_from([16, 32, 64]))
    largest = min(float(np.finfo(f"float{width}").max), 1e300)
    any_finite = st.floats(-largest, largest, width=width)
    kinds = [any_finite, st.floats(0, 1, width=width), st.integers(-4, 4)]
    elements = draw(st.sampled_from(kinds))
    return draw(arrays(bool, size)), draw(arrays(f"float{width}", size, elements=elements))


def sweep_of(labels, scores, positive_when="high"):
    scores = as_scores(as_column("y_score", scores))
    return Sweep(np.asarray(labels) == 1, scores, Direction(positive_when))


def flagged(scores, threshold):
    with np.errstate(over="ignore"):
        return np.asarray(scores) >= float(threshold)


def count(labels, scores, threshold):
    actual, predicted = np.asarray(labels) == 1, flagged(scores, threshold)
    cells = actual & predicted, actual & ~predicted, ~actual & predicted, ~actual & ~predicted
    return tuple(map(np.count_nonzero, cells))


def every_point(labels, scores):
    """The counts at each distinct score and above them all, from the top."""
    return [count(labels, scores, t) for t in [np.inf, *np.unique(scores)[::-1]]]
