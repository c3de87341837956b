"""What an instructor sets, and the question that it becomes for one student."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from itertools import islice
from math import ceil

from .._maths.cells import Cells
from .._maths.metrics import METRICS, Metric
from .._maths.numbers import as_rate
from .._text.checks import as_class_name, as_flag, optional
from .._text.names import find_metric
from .._text.settings import Wording
from .draws import Draws, clearance, random_cells
from .kinds import DrawnQuestion, NumberQuestion, as_question_text
from .stock import KINDS

MOST_PROBLEMS = 12
RAREST = Fraction(1, 10_000)
LARGEST_UNIT = 100_000  # a prevalence with up to five decimals is then met exactly
TRIES = 12


@dataclass(frozen=True)
class Problem:
    """A number question of your own for `Homework`. Each student gets other counts.

    Parameters
    ----------
    metric : str
        What to work out, such as "npv".
    question : str, optional
        Literal text in place of the stock question. Leave numbers out: the counts differ.
    tags : bool
        False hides the TP, FN, FP and TN tags.
    prevalence : float, optional
        The share of positives in every student's matrix, from 0.0001 to 0.9999.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> Problem("PPV", question="A test is positive. Is the patient ill?", prevalence=0.02).metric
    'precision'
    """

    metric: str
    _: KW_ONLY
    question: str | None = None
    tags: bool = True
    prevalence: float | None = None
    positive_name: str | None = None
    negative_name: str | None = None

    def __post_init__(self) -> None:
        if self.prevalence is not None:
            _as_prevalence(self.prevalence)
        vars(self).update(
            metric=find_metric(self.metric).key,
            question=optional(as_question_text)("question", self.question),
            tags=as_flag("tags", self.tags),
            positive_name=as_class_name("positive_name", self.positive_name),
            negative_name=as_class_name("negative_name", self.negative_name),
        )


def _as_prevalence(given: object) -> Fraction:
    prevalence = as_rate("prevalence", given).limit_denominator(LARGEST_UNIT)
    if not RAREST <= prevalence <= 1 - RAREST:
        raise ValueError(
            f"prevalence is {given}, but a matrix needs both classes. Give from 0.0001 to 0.9999."
        )
    return prevalence


def as_problems(problems: object) -> list[Problem | str]:
    """A stock kind stays a name, and a metric's name becomes a Problem."""
    if isinstance(problems, str):
        problems = problems.split(",")
    elif isinstance(problems, Problem):
        problems = [problems]
    if not isinstance(problems, Iterable) or isinstance(problems, Set | Mapping):
        raise TypeError(f"problems must be a list, such as ['recall', 'cost'], not {problems!r}.")
    listed = list(islice(problems, MOST_PROBLEMS + 1))
    if not 0 < len(listed) <= MOST_PROBLEMS:
        raise ValueError(
            f"problems must list from 1 to {MOST_PROBLEMS}. For more, set a second homework."
        )
    return [_as_problem(problem) for problem in listed]


def _as_problem(problem: object) -> Problem | str:
    if isinstance(problem, Problem):
        return problem
    if not isinstance(problem, str):
        raise TypeError(f"A problem is a name or a Problem(...), not {problem!r}.")
    if (kind := problem.strip().lower()) in KINDS:
        return kind
    try:
        return Problem(problem)
    except ValueError as error:
        raise ValueError(f"{error} The stock kinds are {', '.join(KINDS)}.") from None


def pose(problems: list[Problem | str], seed: str, wording: Wording) -> list[DrawnQuestion]:
    """A question rests on its own kind alone, so adding another kind changes none."""
    questions: list[DrawnQuestion] = []
    seen: Counter[str] = Counter()
    for problem in problems:
        kind = problem if isinstance(problem, str) else problem.metric
        own_seed = f"{seen[kind]}|{seed.strip()}" if seen[kind] else seed
        seen[kind] += 1
        if isinstance(problem, str):
            questions.append(KINDS[kind](Draws(own_seed, kind), wording))
        else:
            questions.append(_own_question(problem, own_seed, wording))
    return questions


def _own_question(problem: Problem, seed: str, wording: Wording) -> NumberQuestion:
    metric = METRICS[problem.metric]
    if problem.prevalence is None:
        cells = random_cells(seed, metric)
    else:
        cells = _clearest(Draws(seed, metric.key), _as_prevalence(problem.prevalence), metric)
    named = replace(
        wording, positive_name=problem.positive_name, negative_name=problem.negative_name
    )
    return NumberQuestion(metric, cells, named, problem.question, problem.tags)


def _clearest(draws: Draws, prevalence: Fraction, metric: Metric) -> Cells:
    """None may be clear: with rare positives, accuracy is always close to specificity."""
    tried = {}
    for _ in range(TRIES):
        cells = _with_prevalence(draws, prevalence)
        tried[cells] = clearance(cells, metric)
        if tried[cells] > 1:
            break
    return max(tried, key=tried.__getitem__)


def _with_prevalence(draws: Draws, prevalence: Fraction) -> Cells:
    positives, negatives = prevalence.numerator, prevalence.denominator - prevalence.numerator
    times = ceil(draws.between(40, 160) / min(positives, negatives))
    positives, negatives = times * positives, times * negatives
    tp, tn = draws.share(positives, 60, 94), draws.share(negatives, 70, 96)
    return Cells(tp, positives - tp, negatives - tn, tn)
