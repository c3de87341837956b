"""A matrix of its own for each student."""

import hashlib
import unicodedata
from itertools import count
from numbers import Real

from .._maths.cells import Cells
from .._maths.metrics import METRICS, Metric
from .._text.settings import Wording
from .mistakes import mistakes


def random_cells(seed: object, metric: Metric) -> Cells:
    """A matrix in which every usual mistake lands well away from the right answer."""
    if isinstance(seed, bool) or not isinstance(seed, str | Real):
        raise TypeError(f"seed must be a number or a student ID as text, not {seed!r}.")
    if seed != seed or not str(seed).strip():
        raise ValueError(f"seed is missing ({seed!r}). Give a number or a student ID.")
    # An ID is the same ID whether it was typed, or read from a roster as a number.
    text = str(seed) if isinstance(seed, str) else str(seed).removesuffix(".0")
    identity = unicodedata.normalize("NFKC", text).strip().casefold()
    attempts = count()
    # The first eleven only, so that a metric added later changes no student's matrix.
    others = list(METRICS.values())[:11]
    while True:
        # A hash, because the `random` module does not promise the same draws in every release.
        digest = hashlib.sha256(f"{identity}|{metric.key}|{next(attempts)}".encode()).digest()
        a, b, c, d = (int.from_bytes(digest[start : start + 4]) for start in (0, 4, 8, 12))
        cells = Cells(30 + a % 120, 5 + b % 60, 5 + c % 60, 60 + d % 340)
        truth = metric.exact(cells)
        wrong = (mistake.value for mistake in mistakes(cells, metric, Wording(), others))
        if truth and truth > 0.05 and all(abs(value - truth) > 0.02 for value in wrong):
            return cells
