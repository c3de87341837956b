"""Checking a student's function, and naming the likely confusion."""

from collections.abc import Callable
from decimal import Decimal
from itertools import permutations
from math import inf, isclose, isnan, nan
from numbers import Real
from typing import Any, NamedTuple

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._maths.scales import SHARE
from .._text.checks import as_language
from .._text.explanation import symbols, without_tags
from .._text.names import find_metric
from .._text.settings import Wording
from .feedback import Feedback
from .mistakes import Mistake, mistakes
from .trials import (
    LABEL_CELLS,
    SCORE_CASES,
    TELLING_CELLS,
    Case,
    Outcome,
    failing_line,
    label_case,
    pair_share,
    pairs,
    run,
)

TOLERANCE = 1e-6  # allows for 32-bit floats
KNOWN_ORDERS: dict[tuple[str, ...], str] = {
    ("tn", "fp", "fn", "tp"): "sklearn_order",
    ("tp", "fp", "fn", "tn"): "fn_for_fp",
}
# Any other reply's key is the name of its mistake too.
MISTAKE_BY_REPLY = {
    **dict.fromkeys(["zero", "undefined", "infinite", "defined"], "division_by_zero"),
    "rounded": "rounding",
    "wrong": "other",
}
Numbers = tuple[float, ...]  # the four counts, or one value with nan for undefined


class Trial(NamedTuple):
    case: Case
    expected: Numbers
    outcome: Outcome
    got: Numbers | None  # None if it raised, or returned the wrong kind of thing

    def gave(self, *numbers: float, within: float = TOLERANCE) -> bool:
        return self.got is not None and all(
            isclose(a, b, abs_tol=within) or (isnan(a) and isnan(b))
            for a, b in zip(self.got, numbers, strict=True)
        )

    @property
    def passed(self) -> bool:
        return self.gave(*self.expected)


def check_function(function: Callable[..., Any], task: str, *, language: str = "en") -> Feedback:
    """Try a student's function on fixed small cases, and show the smallest that it gets wrong.

    Parameters
    ----------
    function : callable
        It is given two short NumPy arrays, in which the labels are 0 and 1.
    task : str
        "counts": ``function(y_true, y_pred)`` returns ``(tp, fn, fp, tn)`` or a `Counts`.
        A metric's name: ``function(y_true, y_pred)`` returns its value, and nan or None for 0/0.
        "auc": ``function(y_true, y_score)`` returns the area under the ROC curve, likewise.
    language : {"en", "ko"}
        Of the message.

    Examples
    --------
    >>> check_function(lambda y_true, y_pred: (y_true == y_pred).mean(), "accuracy").correct
    True
    """
    wording, chosen = Wording(as_language("language", language)), _find_task(task)
    if not callable(function):
        return Feedback(False, wording.say("function.not_a_function"), readable=False)
    trials = []
    for case, expected in _cases(chosen):
        outcome = run(function, case)
        got = None if outcome.error else _read(outcome.returned, len(expected))
        trials.append(Trial(case, expected, outcome, got))
    failed = next((trial for trial in trials if not trial.passed), None)
    if failed is None:
        return Feedback(True, wording.say("function.right", cases=len(trials)))
    mistake, cause = _cause(chosen, failed, trials, wording)
    details = _details(function, failed, "y_score" if chosen == "auc" else "y_pred", wording)
    readable = failed.got is not None or failed.outcome.error is not None
    message = f"{cause} {wording.say('function.smallest')}\n{details}"
    return Feedback(False, message, readable, mistake if readable else None)


def _find_task(task: object) -> str | Metric:
    word = str(task).strip().lower()
    if word in ("counts", "auc"):
        return word
    try:
        return find_metric(task)
    except ValueError as error:
        raise ValueError(f"task must be 'counts', 'auc' or a metric. {error}") from None


def _cases(task: str | Metric) -> list[tuple[Case, Numbers]]:
    if isinstance(task, Metric):
        return [(label_case(cells), (task.value(cells),)) for cells in LABEL_CELLS]
    if task == "counts":
        return [(label_case(cells), tuple(cells)) for cells in LABEL_CELLS]
    shares = map(pair_share, SCORE_CASES)
    return [
        (case, (nan if share is None else float(share),))
        for case, share in zip(SCORE_CASES, shares, strict=True)
    ]


def _read(returned: object, size: int) -> Numbers | None:
    items = [nan if returned is None else returned] if size == 1 else returned
    if not isinstance(items, tuple | list) or len(items) != size:
        return None
    if any(isinstance(item, bool) or not isinstance(item, Real | Decimal) for item in items):
        return None
    try:
        return tuple(map(float, items))
    except (OverflowError, ValueError):
        return None


def _cause(
    task: str | Metric, failed: Trial, trials: list[Trial], wording: Wording
) -> tuple[str, str]:
    """The mistake's name, and what to say about it."""
    telling = list(zip(trials[-len(TELLING_CELLS) :], TELLING_CELLS, strict=True))
    if task == "counts" and (order := _other_order(telling)):
        key = KNOWN_ORDERS.get(order, "other_order")
        return key, wording.say(f"function.{key}", order=", ".join(order).upper())
    if isinstance(task, Metric) and (mistake := _usual_mistake(task, telling, wording)):
        return mistake.name, mistake.message
    key = _confusion(task, trials) or _fault(task, failed, trials)
    formula = without_tags(symbols(task)) if isinstance(task, Metric) else ""
    message = wording.say(f"function.{key}", formula=formula, expected=repr(failed.expected[0]))
    return MISTAKE_BY_REPLY.get(key, key), message


def _other_order(telling: list[tuple[Trial, Cells]]) -> tuple[str, ...] | None:
    for order in permutations(CELLS):
        if order != CELLS and all(t.gave(*(getattr(c, n) for n in order)) for t, c in telling):
            return order
    return None


def _usual_mistake(
    metric: Metric, telling: list[tuple[Trial, Cells]], wording: Wording
) -> Mistake | None:
    """The one that gives the function's result on each of the telling cases."""
    first, *others = (
        {m.name: m for m in mistakes(cells, metric, wording) if trial.gave(float(m.value))}
        for trial, cells in telling
    )
    return next((first[name] for name in first if all(name in other for other in others)), None)


def _confusion(task: str | Metric, trials: list[Trial]) -> str | None:
    """The phrase for a known wrong method that explains the function's results as a whole."""
    if all(trial.outcome.returned is None and not trial.outcome.error for trial in trials):
        return "no_return"
    if all(trial.outcome.returned is ... for trial in trials):
        return "unwritten"
    if task == "counts":
        return "nothing_counted" if all(trial.gave(0, 0, 0, 0) for trial in trials) else None
    finite = [trial for trial in trials if trial.expected[0] < inf]
    if all(trial.passed for trial in finite):
        return None
    if all(trial.gave(100 * trial.expected[0], within=0.5) for trial in finite):
        return "percent"
    if all(trial.gave(*trial.expected, within=0.051) for trial in finite):
        return "rounded"
    if isinstance(task, Metric):
        return "brackets" if _lacks_brackets(task, trials[-len(TELLING_CELLS) :]) else None
    return _auc_confusion(finite)


def _lacks_brackets(metric: Metric, telling: list[Trial]) -> bool:
    """Without brackets a share comes to more than 1. So does its numerator alone."""
    return metric.scale is SHARE and all(
        trial.got and trial.got[0] > 1 and not trial.gave(metric.formula.ratios[0].terms(cells)[0])
        for trial, cells in zip(telling, TELLING_CELLS, strict=True)
    )


def _auc_confusion(trials: list[Trial]) -> str | None:
    def with_labels(case: Case) -> float:
        return float(pair_share(Case(case.y_true, tuple(s > 0.5 for s in case.y_other))) or 0)

    untied = [trial for trial in trials if all(a != b for a, b in pairs(trial.case))]
    methods: dict[str, Callable[[Trial], float]] = {
        "ties": lambda trial: trial.expected[0],
        "reversed": lambda trial: 1 - trial.expected[0],
        "not_divided": lambda trial: trial.expected[0] * len(pairs(trial.case)),
        "thresholded": lambda trial: with_labels(trial.case),
    }
    for key, method in methods.items():
        if all(trial.gave(method(trial)) for trial in untied):
            return key
    return None


def _fault(task: str | Metric, failed: Trial, trials: list[Trial]) -> str:
    """The phrase for what went wrong in this one case."""
    error, expected = failed.outcome.error, failed.expected[0]
    if failed.got is None and error is None:
        return "not_counts" if task == "counts" else "not_a_number"
    # Only a function that is right on ordinary cases is told about 0/0.
    if trials[-1].passed and task != "counts":
        if expected == inf:
            return "infinite"
        if isnan(expected):
            return "zero" if failed.gave(0) else "undefined"
        if isinstance(task, Metric) and (failed.gave(nan) or isinstance(error, ZeroDivisionError)):
            return "defined"
    if error is None and failed.outcome.returned is None:
        return "returned_none"
    return "raised" if error else "wrong"


def _details(function: Callable[..., Any], failed: Trial, second: str, wording: Wording) -> str:
    outcome, expected = failed.outcome, failed.expected
    if isnan(expected[0]):
        wanted = wording.say("function.nan_or_none")
    else:
        wanted = repr(expected if len(expected) > 1 else expected[0])
    facts = {
        "expected": wanted,
        "error" if outcome.error else "got": "..." if outcome.returned is ... else outcome.shown,
        "line": failing_line(function, outcome.error) if outcome.error else "",
        "printed": outcome.printed,
    }
    return "\n".join(
        [
            f"{'y_true':{len(second)}} = {list(failed.case.y_true)}",
            f"{second} = {list(failed.case.y_other)}",
            *(wording.say(f"function.{key}", text=text) for key, text in facts.items() if text),
        ]
    )
