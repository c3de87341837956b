"""What the usual wrong methods give, and what to say about each."""

from collections.abc import Iterator
from fractions import Fraction
from operator import le
from typing import NamedTuple

from .._maths.cells import GROUPS, Cells, group_size
from .._maths.formulas import Quotient
from .._maths.metrics import METRICS, Metric
from .._text.settings import Wording

# The chance of a result given the truth, which people take for that of the truth given the result.
CONVERSES = {"precision": "recall", "npv": "specificity"}
# What a story of rates gives, in one form or the other. Accuracy is often close to one by chance.
GIVEN_RATES = ("recall", "specificity", "prevalence", "fpr", "fnr")

# Each of these replies is about how a right value was written, and counts as the mistake beside it.
WRITING_SLIPS = {
    **dict.fromkeys(["more_digits", "truncated", "padded", "close", "other_rates"], "rounding"),
    **dict.fromkeys(["needs_percent", "extra_percent", "not_percent"], "percent"),
    "needs_brackets": "brackets",
}
MISTAKE_BY_REPLY = {
    **WRITING_SLIPS,
    **dict.fromkeys(["is_defined", "is_finite", "is_undefined"], "division_by_zero"),
    **dict.fromkeys(["not_infinite", "not_undefined"], "division_by_zero"),
    **dict.fromkeys(["sides_differ", "false_step"], "arithmetic"),
    "other_name": "other_name",
    "wrong": "other",
}

Slips = Iterator[tuple[str, Fraction | int, Fraction | int]]  # a phrase, a top and a bottom


class Mistake(NamedTuple):
    value: Fraction
    name: str  # another metric's key, or a slip's
    message: str


def mistakes(
    cells: Cells, metric: Metric, wording: Wording, in_words: bool = False, from_rates: bool = False
) -> list[Mistake]:
    """The other metrics' values and this one's slips, likeliest first."""
    describe = _its_question if in_words else _its_terms
    alike: list[Mistake] = []
    unlike: list[Mistake] = []
    given = GIVEN_RATES if from_rates else ()
    others = sorted(METRICS.values(), key=lambda other: not _share_a_term(other, metric))
    for other in sorted(others, key=lambda other: other.key not in given):
        value = other.exact(cells)
        if other is not metric and isinstance(value, Fraction):
            if from_rates and CONVERSES.get(metric.key) == other.key:
                message = wording.say(f"exercise.converse.{other.key}")
            elif other.key in given:
                name = name_in_a_sentence(other, wording)
                message = wording.say("exercise.given_rate", other=name)
            else:
                message = describe(other, metric, wording)
            group = alike if other.scale is metric.scale else unlike
            group.append(Mistake(value, other.key, message))
    own = [Mistake(v, key, wording.say(f"exercise.{key}")) for key, v in slips(cells, metric)]
    found = alike + own + list(_wrong_groups(cells, metric, wording)) + unlike
    return found + [m._replace(value=v) for m in found for v in misreadings(m.value, metric)]


def mistake_labels(wording: Wording) -> dict[str, str]:
    """A few words for the learner about each mistake in a number question or a stock choice."""
    return {
        key.removeprefix("mistake."): phrase
        for key, phrase in wording.phrases.items()
        if key.startswith("mistake.")
    } | {
        key: wording.say("exercise.confused_with", other=name_in_a_sentence(metric, wording))
        for key, metric in METRICS.items()
    }


def _wrong_groups(cells: Cells, metric: Metric, wording: Wording) -> Iterator[Mistake]:
    """The right cell out of its column instead of its row, where that is no other metric."""
    if not metric.is_proportion:
        return
    (ratio,) = metric.formula.ratios
    columns = {"predicted_positives": "precision.bottom", "predicted_negatives": "npv.bottom"}
    for group, name in columns.items():
        holds_it, size = all(map(le, ratio.numerator, GROUPS[group])), group_size(group, cells)
        if holds_it and size and group != ratio.group:
            message = wording.say("exercise.wrong_group", bottom=wording.say(name))
            yield Mistake(Fraction(ratio.terms(cells)[0], size), "wrong_group", message)


def misreadings(value: Fraction, metric: Metric) -> Iterator[Fraction]:
    """What a value becomes when it is typed without a % sign and read on this metric's scale."""
    if value > metric.scale.highest:
        yield value / 100
    elif 0 < value <= 1 < metric.scale.highest:
        yield value * 100


def name_in_a_sentence(metric: Metric, wording: Wording) -> str:
    name = wording.say(f"{metric.key}.name")
    return name.lower() if name[1:].islower() and name[1].isalpha() else name  # "NPV" stays


def _its_terms(other: Metric, metric: Metric, wording: Wording) -> str:
    if not (other.is_proportion and metric.is_proportion):
        kind = "other_metric"
    else:
        kind = "other_top" if other.formula.divisors == metric.formula.divisors else "other_bottom"
    top, bottom = (wording.say(f"{other.key}.{term}") for term in ("top", "bottom"))
    name = name_in_a_sentence(other, wording)
    return wording.say(f"exercise.{kind}", other=name, top=top, bottom=bottom)


def _its_question(other: Metric, metric: Metric, wording: Wording) -> str:
    name = name_in_a_sentence(other, wording)
    # "Balanced accuracy" would give "accuracy" away.
    kind = "unnamed_question" if name_in_a_sentence(metric, wording) in name else "other_question"
    return wording.say(f"exercise.{kind}", other=name, question=wording.say(f"{other.key}.asks"))


def _share_a_term(one: Metric, other: Metric) -> bool:
    pairs = zip(one.formula.ratios[:1], other.formula.ratios[:1], strict=False)
    return any(a.numerator == b.numerator or a.group == b.group for a, b in pairs)


def slips(cells: Cells, metric: Metric) -> list[tuple[str, Fraction]]:
    """Wrong methods that give no other metric, each under the key of its phrase.

    Students' matrices are chosen to keep clear of these, so a released metric's are fixed.
    """
    found = [
        *(_share_slips(cells, metric) if metric.is_proportion else ()),
        *(_quotient_slips(cells, metric.formula) if isinstance(metric.formula, Quotient) else ()),
        *(_OWN_SLIPS[metric.key](cells) if metric.key in _OWN_SLIPS else ()),
    ]
    return [(key, Fraction(top, bottom)) for key, top, bottom in found if bottom]


def _share_slips(cells: Cells, metric: Metric) -> Slips:
    (ratio,) = metric.formula.ratios
    top, bottom = ratio.terms(cells)
    yield "upside_down", bottom, top
    yield "odds", top, bottom - top
    yield "complement", bottom - top, bottom
    if ratio.group != "total":
        yield "over_total", top, sum(cells)


def _quotient_slips(cells: Cells, formula: Quotient) -> Slips:
    (a, positives), (b, negatives) = (ratio.terms(cells) for ratio in formula.ratios)
    yield "upside_down", b * positives, a * negatives
    yield "counts_for_rates", a, b
    yield "other_rate_below", a * negatives, (negatives - b) * positives
    yield "other_rate_above", (positives - a) * negatives, b * positives
    yield "odds_ratio", a * (negatives - b), b * (positives - a)


def _prevalence_slips(cells: Cells) -> Slips:
    yield "predicted_share", group_size("predicted_positives", cells), sum(cells)


def _f1_slips(cells: Cells) -> Slips:
    actual, called = (group_size(group, cells) for group in ("positives", "predicted_positives"))
    yield "plain_mean", cells.tp * (actual + called), 2 * actual * called


def _kappa_slips(cells: Cells) -> Slips:
    tp, fn, fp, tn = cells
    total, by_chance = sum(cells), (tp + fn) * (tp + fp) + (fp + tn) * (fn + tn)
    yield "chance_agreement", by_chance, total**2
    yield "not_rescaled", (tp + tn) * total - by_chance, total**2
    yield "chance_is_half", tp + tn - fn - fp, total


_OWN_SLIPS = {"prevalence": _prevalence_slips, "f1": _f1_slips, "kappa": _kappa_slips}
