"""What the usual wrong methods give."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from .._maths.cells import GROUPS, Cells, weigh
from .._maths.metrics import METRICS, Metric
from .._text.settings import Wording


class Mistake(NamedTuple):
    value: Fraction
    message: str


def mistakes(
    cells: Cells, metric: Metric, wording: Wording, others: Iterable[Metric] = METRICS.values()
) -> list[Mistake]:
    """What the usual wrong methods give for these counts, likeliest first."""
    found = []
    for other in sorted(others, key=lambda row: not _share_a_term(row, metric)):
        value = other.exact(cells)
        if other is metric or not isinstance(value, Fraction):
            continue
        if not (other.is_proportion and metric.is_proportion):
            kind = "other_metric"
        else:
            kind = (
                "other_top" if other.formula.divisors == metric.formula.divisors else "other_bottom"
            )
        name, top, bottom = (wording.say(f"{other.key}.{p}") for p in ("name", "top", "bottom"))
        name = name.lower() if name[1:].islower() and name[1].isalpha() else name  # "NPV" stays
        message = wording.say(f"exercise.{kind}", other=name, top=top, bottom=bottom)
        found.append(Mistake(value, message))
    slips = list(_slips(cells, metric))
    # Typed bare, a result above 1 is read as a percentage.
    slips += [(key, value / 100) for key, value in slips if value > 1]
    return found + [Mistake(value, wording.say(f"exercise.{key}")) for key, value in slips]


def _share_a_term(one: Metric, other: Metric) -> bool:
    return any(
        a[0] == b[0] or a[1] == b[1]
        for a in one.formula.ratios[:1]
        for b in other.formula.ratios[:1]
    )


def _slips(cells: Cells, metric: Metric) -> Iterator[tuple[str, Fraction]]:
    if metric.is_proportion:
        top, bottom = metric.formula.ratios[0].terms(cells)
        slips = {
            "upside_down": (bottom, top),
            "odds": (top, bottom - top),
            "complement": (bottom - top, bottom),
        }
        if metric.formula.divisors != ("total",):
            slips["over_total"] = (top, sum(cells))
        if metric.key == "prevalence":
            slips["predicted_share"] = (weigh(GROUPS["predicted_positives"], cells), bottom)
        yield from ((key, Fraction(*terms)) for key, terms in slips.items() if terms[1])
    precision, recall = (METRICS[key].exact(cells) for key in ("precision", "recall"))
    if metric.key == "f1" and precision is not None and recall is not None:
        yield "plain_mean", Fraction(precision + recall) / 2
