"""Marking an answer to "work it out". Its twin is questions/grading.js."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import floor, inf, log10

from .._maths.cells import Cells
from .._maths.metrics import EXACT_DIGITS, Metric
from .._maths.scales import POINT, Scale, Value
from .._text.settings import Wording
from .._text.typed import read_count
from .answers import CLOSE, FLOAT_DIGITS, NOISE, RELATIVE_NOISE, Claim, read_answer
from .arithmetic import LEAST_DIGITS, NUMBER, Quantity
from .feedback import Feedback
from .mistakes import MISTAKE_BY_REPLY, WRITING_SLIPS, Mistake, mistakes


def grade(
    answer: object,
    cells: Cells,
    metric: Metric,
    wording: Wording,
    in_words: bool = False,
    from_rates: bool = False,
) -> Feedback:
    """`in_words` is for a question that leaves the learner to choose the metric, and `from_rates`
    for one that gives rates in place of any counts."""
    scale, truth = metric.scale, metric.exact(cells)
    read = read_answer(answer, cells, scale, from_rates)
    if read is None or not read.has_numbers:
        key = "exercise.needs_numbers" if read else "exercise.unreadable"
        return Feedback(False, wording.say(key, example=example(scale, wording)), readable=False)
    usual = mistakes(cells, metric, wording, in_words, from_rates)
    near = _in_two_digits(cells, metric) if from_rates else None
    # Working from rounded rates or rounded people is right, and so is the value that it gives.
    targets = [truth] + [
        claim.value
        for claim, *_ in read.sides
        if _divides_the_rates(claim, cells, metric) or _counts_whole_people(claim, near, usual)
    ]
    wrong = [
        side[0]
        for side in read.sides
        if not any(_is_right(claim, target, scale) for claim in side for target in targets)
    ]
    if wrong and read.is_hedged:
        return Feedback(False, wording.say("exercise.two_answers"), readable=False)
    cause: str | Mistake
    if not read.steps_are_true:
        cause = "false_step"
    elif wrong:
        cause = _cause(wrong[0], truth, scale, usual)
        if len(wrong) < len(read.sides) and cause not in WRITING_SLIPS:
            cause = "sides_differ"
    elif any(named is not metric for named in read.named):
        cause = "other_name"
    else:
        return Feedback(True, wording.say("exercise.right"))
    if isinstance(cause, Mistake):
        return Feedback(False, cause.message, mistake=cause.name)
    reply = "wrong_from_rates" if from_rates and cause == "wrong" else cause
    return Feedback(False, wording.say(f"exercise.{reply}"), mistake=MISTAKE_BY_REPLY[cause])


def tells_counts(text: str, cells: Cells) -> bool:
    """Whether a story gives a cell of each class, so that the learner has nothing to round."""
    told = {read_count(number.rstrip(",")) for number in re.findall(NUMBER, text)}
    return bool(told & {cells.tp, cells.fn} and told & {cells.fp, cells.tn})


def marking_spec(
    cells: Cells, metric: Metric, wording: Wording, in_words: bool, from_rates: bool
) -> dict[str, object]:
    """What grading.js needs to know about one question."""
    usual = mistakes(cells, metric, wording, in_words, from_rates)
    near = _in_two_digits(cells, metric) if from_rates else None
    return {
        "metric": metric.key,
        "counts": cells,
        "example": example(metric.scale, wording),
        "fromRates": from_rates,
        "near": near and [str(near.value), str(near.step)],
        "mistakes": [(str(mistake.value), mistake.name) for mistake in usual],
        "messages": {mistake.name: mistake.message for mistake in usual},
    }


def example(scale: Scale, wording: Wording) -> str:
    return wording.say(f"exercise.example.{scale.name}")


def _in_two_digits(cells: Cells, metric: Metric) -> Claim | None:
    """A share's true value, to two significant digits."""
    truth = metric.exact(cells)
    if not (metric.is_proportion and isinstance(truth, Fraction) and truth):
        return None
    step = min(POINT, Fraction(10) ** (floor(log10(truth)) - 1))
    return Claim(round(truth / step) * step, step)


def _counts_whole_people(claim: Claim, near: Claim | None, usual: list[Mistake]) -> bool:
    """Whether it is working in whole numbers that lands near the truth, as 9/59 does for 9/58.5."""
    if not (near and claim.working and isinstance(claim.value, Fraction)) or claim.step:
        return False
    return _rounds_to(near, claim.value) and all(claim.value != m.value for m in usual)


def _divides_the_rates(claim: Claim, cells: Cells, metric: Metric) -> bool:
    """Whether it is a likelihood ratio's own two rates, as proportions or as percentages."""
    terms = claim.working.terms if claim.working else ()
    if not terms or metric.scale.highest != inf or not isinstance(metric.exact(cells), Fraction):
        return False
    rates = [Fraction(*ratio.terms(cells)) for ratio in metric.formula.ratios]
    pairs = list(zip(terms, rates, strict=True))
    return any(all(_is_rate(term, rate, unit) for term, rate in pairs) for unit in (1, 100))


def _is_rate(term: Quantity, rate: Fraction, unit: int) -> bool:
    assert isinstance(term.value, Fraction)
    step = term.step
    if not step and term.value and term.value.denominator == 1:  # 90 is rounded too, and 9 is 9.0
        step = Fraction(1) if term.value >= 10 else Fraction(1, 10)
    return _rounds_to(Claim(term.value / unit, min(step / unit, POINT)), rate)


def _is_right(claim: Claim, truth: Value | None, scale: Scale) -> bool:
    if not isinstance(claim.value, Fraction) or not isinstance(truth, Fraction):
        return claim.value == truth
    if scale.highest == inf and (claim.has_percent or claim.working):
        return claim.value == truth and not claim.has_percent
    return (
        _matches(claim, truth)
        or (claim.goes_on and _is_cut_from(claim, truth))
        # A whole number's last zeros may only hold their places, as in 1300 for 1254.
        or (claim.step == 1 and _matches_without_zeros(claim, truth))
    )


def _cause(claim: Claim, truth: Value | None, scale: Scale, usual: list[Mistake]) -> str | Mistake:
    if truth is None:
        return "not_infinite" if claim.value == inf else "is_undefined"
    if not isinstance(truth, Fraction):
        return "not_undefined" if claim.value is None else "is_undefined"
    if not isinstance(claim.value, Fraction):
        return "is_defined" if claim.value is None else "is_finite"
    if scale.highest == inf and claim.has_percent and _matches(claim, truth):
        return "not_percent"
    if _rounds_to(claim, truth) and (claim.value or claim.step < 1):
        return "other_rates" if claim.working else "more_digits"
    if _is_cut_from(claim, truth):
        return "truncated"
    if claim.step and _matches(claim, truth / 100 if claim.has_percent else truth * 100):
        if scale.highest == inf:
            return "not_percent"
        return "extra_percent" if claim.has_percent else "needs_percent"
    for mistake in usual:
        if _matches(claim, mistake.value):
            return mistake
    if _matches_without_zeros(claim, truth):
        return "padded"
    if claim.working and not claim.working.terms and claim.value > scale.highest:
        return "needs_brackets"
    is_close = _gap(claim, truth) < max(claim.step, abs(truth) * CLOSE)
    return "close" if is_close and claim.digits >= LEAST_DIGITS else "wrong"


def _gap(claim: Claim, value: Fraction) -> Fraction:
    assert isinstance(claim.value, Fraction)
    return abs(claim.value - value)


def _rounds_to(claim: Claim, value: Fraction) -> bool:
    """An exact half may go either way: schools round it up, and Python to the even digit."""
    return 2 * _gap(claim, value) <= claim.step


def _is_cut_from(claim: Claim, value: Fraction) -> bool:
    return claim.digits >= LEAST_DIGITS and int(value / claim.step) * claim.step == claim.value


def _matches(claim: Claim, value: Fraction) -> bool:
    if claim.digits >= FLOAT_DIGITS:
        # The last digits of a float are noise, and more of them after 1 - specificity.
        return _gap(claim, value) < NOISE + abs(value) * RELATIVE_NOISE
    is_exact = _gap(claim, value) * 10**EXACT_DIGITS < 1  # an irrational value is held to so many
    if abs(value) < 1 == abs(claim.value or 0):  # 0.96 has two digits, and they are not 1.0
        claim = claim._replace(step=min(claim.step, POINT))
    return is_exact or (claim.digits >= LEAST_DIGITS and _rounds_to(claim, value))


def _matches_without_zeros(claim: Claim, value: Fraction) -> bool:
    return any(abs(value) >= 10 * c.step and _rounds_to(c, value) for c in _without_zeros(claim))


def _without_zeros(claim: Claim) -> Iterator[Claim]:
    """0.8500 as 0.850, and then as 0.85."""
    while claim.digits > LEAST_DIGITS and claim.value and claim.value % (10 * claim.step) == 0:
        claim = claim._replace(step=10 * claim.step, digits=claim.digits - 1)
        yield claim
