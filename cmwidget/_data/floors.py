"""Finding the threshold that meets a floor on recall, precision or specificity."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import count
from math import ceil, floor

import numpy as np

from .._maths.numbers import as_exact, as_rate
from .._maths.rounding import percent
from .thresholds import Classes


def meet_floor(classes: Classes, floors: Mapping[str, object]) -> float:
    """`floors` holds each argument of `threshold_for` by name, and all but one must be None."""
    given = {name: number for name, number in floors.items() if number is not None}
    if len(given) != 1:
        raise TypeError(
            f"threshold_for needs exactly one of {', '.join(floors)}, but was given "
            f"{' and '.join(given) or 'none'}. Write, for example, threshold_for(recall=0.95)."
        )
    ((name, number),) = given.items()
    as_rate(name, number)
    least = as_exact(name, number)

    # Lowering the threshold to any other score would add only false alarms.
    scores = np.append(classes.positives, classes.positives.dtype.type(classes.highest))
    tp, fp = (len(own) - own.searchsorted(scores) for own in classes)
    if name in ("recall", "sensitivity"):  # the strictest threshold comes first
        scores, right, among = scores[::-1], tp[::-1], np.full_like(tp, len(classes.positives))
    elif name == "specificity":
        right, among = len(classes.negatives) - fp, np.full_like(fp, len(classes.negatives))
    else:
        right, among = tp, tp + fp
    if not among.all():
        raise ValueError(f"{name} is undefined, as y_true has one class. Pass cases of both.")

    shares = right / among
    for at in np.flatnonzero(shares >= float(least)):  # floats sieve, and fractions decide
        if Fraction(int(right[at]), int(among[at])) >= least:
            return _shortest(classes, float(scores[at]))
    part, whole = (int(counts[shares.argmax()]) for counts in (right, among))
    raise ValueError(
        f"No threshold that flags a case reaches {name}={number}. The best {name} that these "
        f"scores give is {part}/{whole}, or {percent(Fraction(part, whole))}. Lower the floor."
    )


def _shortest(classes: Classes, score: float) -> float:
    """The number with the fewest decimal places that flags the same cases as this score does."""
    exact, cells = Fraction(score), classes.cells(score)
    nearby = (
        float(Fraction(units, scale))
        for scale in (10**places for places in count())
        for units in (round(exact * scale), floor(exact * scale), ceil(exact * scale))
    )
    return next(number for number in nearby if classes.cells(number) == cells)
