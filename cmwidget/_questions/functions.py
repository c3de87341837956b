"""Checking a student's function, and naming the likely confusion."""

from collections.abc import Callable
from decimal import Decimal
from itertools import permutations
from math import inf, isclose, isnan, nan
from numbers import Real
from typing import Any, NamedTuple

from .._maths.cells import CELLS, Cells
from .._maths.metrics import Metric
from .._text.checks import as_language
from .._text.explanation import symbols, without_tags
from .._text.names import find_metric
from .._text.settings import Wording
from .feedback import Feedback
from .mistakes import mistakes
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
    cause = _confusion(chosen, trials, wording) or _fault(chosen, failed, trials, wording)
    details = _details(function, failed, "y_score" if chosen == "auc" else "y_pred", wording)
    readable = failed.got is not None or failed.outcome.error is not None
    return Feedback(False, f"{cause} {wording.say('function.smallest')}\n{details}", readable)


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


def _confusion(task: str | Metric, trials: list[Trial], wording: Wording) -> str | None:
    """A known wrong method that explains the function's results as a whole."""
    if all(trial.outcome.returned is None and not trial.outcome.error for trial in trials):
        return wording.say("function.no_return")
    if all(trial.outcome.returned is ... for trial in trials):
        return wording.say("function.unwritten")
    if task == "counts":
        return _counts_confusion(trials, wording)
    finite = [trial for trial in trials if trial.expected[0] < inf]
    if all(trial.passed for trial in finite):
        return None
    if all(trial.gave(100 * trial.expected[0], within=0.5) for trial in finite):
        return wording.say("function.percent")
    if all(trial.gave(*trial.expected, within=0.051) for trial in finite):
        return wording.say("function.rounded")
    if isinstance(task, Metric):
        return _metric_confusion(task, trials[-len(TELLING_CELLS) :], wording)
    return _auc_confusion(finite, wording)


def _counts_confusion(trials: list[Trial], wording: Wording) -> str | None:
    if all(trial.gave(0, 0, 0, 0) for trial in trials):
        return wording.say("function.nothing_counted")
    for order in permutations(CELLS):
        telling = zip(trials[-len(TELLING_CELLS) :], TELLING_CELLS, strict=True)
        if order != CELLS and all(t.gave(*(getattr(c, n) for n in order)) for t, c in telling):
            key = KNOWN_ORDERS.get(order, "other_order")
            return wording.say(f"function.{key}", order=", ".join(order).upper())
    return None


def _metric_confusion(metric: Metric, telling: list[Trial], wording: Wording) -> str | None:
    def explanations(trial: Trial, cells: Cells) -> list[str]:
        return [m.message for m in mistakes(cells, metric, wording) if trial.gave(float(m.value))]

    first, *others = map(explanations, telling, TELLING_CELLS)
    return next((message for message in first if all(message in other for other in others)), None)


def _auc_confusion(trials: list[Trial], wording: Wording) -> str | None:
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
            return wording.say(f"function.{key}")
    return None


def _fault(task: str | Metric, failed: Trial, trials: list[Trial], wording: Wording) -> str:
    """What went wrong in this one case."""
    error, expected = failed.outcome.error, failed.expected[0]
    if failed.got is None and error is None:
        return wording.say("function.not_counts" if task == "counts" else "function.not_a_number")
    # Only a function that is right on ordinary cases is told about 0/0.
    if trials[-1].passed and task != "counts":
        if expected == inf:
            return wording.say("function.infinite")
        if isnan(expected):
            return wording.say("function.zero" if failed.gave(0) else "function.undefined")
        if isinstance(task, Metric) and (failed.gave(nan) or isinstance(error, ZeroDivisionError)):
            return wording.say("function.defined", formula=without_tags(symbols(task)))
    if error is None and failed.outcome.returned is None:
        return wording.say("function.returned_none", expected=repr(expected))
    return wording.say("function.raised" if error else "function.wrong")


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
