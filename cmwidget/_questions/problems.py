"""What an instructor sets, and the question that it becomes for one student."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from itertools import islice
from math import ceil, lcm

from .._maths.cells import Cells
from .._maths.metrics import METRICS, Metric
from .._maths.numbers import as_rate
from .._text.checks import as_class_name, as_flag, one_of, optional
from .._text.names import find_metric
from .._text.settings import Wording
from .draws import Draws, clearance, random_cells
from .kinds import ChoiceQuestion, DrawnQuestion, NumberQuestion, as_question_text
from .stock import KINDS, TOPICS
from .story import RATES, check_story, fill_story, names_in

MOST_PROBLEMS = 12
RAREST = Fraction(1, 10_000)
LARGEST_UNIT = 100_000  # a prevalence with up to five decimals is then met exactly
TRIES = 12

as_topic = optional(one_of([topic for topic in TOPICS if topic]))


@dataclass(frozen=True)
class Problem:
    """A number question of your own, for `Homework` or `Practice`. Its counts are drawn afresh.

    Parameters
    ----------
    metric : str
        What to work out, such as "npv".
    story : str, optional
        Text that comes before the question. The numbers that are drawn fill its {tp}, {fn}, {fp},
        {tn}, {positives}, {negatives}, {total}, {prevalence}, {sensitivity} and {specificity}.
        A rate is exact, and comes with its % sign. Write {{ for a brace.
    question : str, optional
        Literal text in place of the stock question, which names the metric.
    matrix : bool
        False hides the matrix. The story must then give enough numbers to rebuild it.
    tags : bool
        False hides the TP, FN, FP and TN tags.
    prevalence : float, optional
        The share of positives in every matrix, from 0.0001 to 0.9999.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> story = "A test finds {tp} of {positives} cases, and clears {tn} of {negatives} others."
    >>> Problem("PPV", story=story, matrix=False).metric
    'precision'
    """

    metric: str
    _: KW_ONLY
    story: str | None = None
    question: str | None = None
    matrix: bool = True
    tags: bool = True
    prevalence: float | None = None
    positive_name: str | None = None
    negative_name: str | None = None

    def __post_init__(self) -> None:
        vars(self).update(
            metric=find_metric(self.metric).key,
            story=optional(as_question_text)("story", self.story),
            question=optional(as_question_text)("question", self.question),
            matrix=as_flag("matrix", self.matrix),
            tags=as_flag("tags", self.tags),
            positive_name=as_class_name("positive_name", self.positive_name),
            negative_name=as_class_name("negative_name", self.negative_name),
        )
        check_story(self.story or "", self.question or "", self.matrix)
        if self.prevalence is not None:
            _as_prevalence(self.prevalence)
            given = as_rate("prevalence", self.prevalence)
            is_exact = abs(round(given, 5) - given) < 1e-12  # 0.1 + 0.2 is meant as 0.3
            if "prevalence" in names_in(self.story or "") and not is_exact:
                raise ValueError(
                    f"prevalence is {self.prevalence}, which {{prevalence}} cannot print exactly. "
                    "Round it to five decimals or fewer, or tell {positives} and {total} instead."
                )


CheckedProblem = Problem | ChoiceQuestion | str  # the text is the name of a stock kind


def _as_prevalence(given: object) -> Fraction:
    prevalence = as_rate("prevalence", given).limit_denominator(LARGEST_UNIT)
    if not RAREST <= prevalence <= 1 - RAREST:
        raise ValueError(
            f"prevalence is {given}, but a matrix needs both classes. Give from 0.0001 to 0.9999."
        )
    return prevalence


def as_problems(problems: object) -> list[CheckedProblem]:
    """A stock kind stays a name, and a metric's name becomes a Problem."""
    if isinstance(problems, str):
        problems = problems.split(",")
    elif not isinstance(problems, Iterable):
        problems = [problems]
    if isinstance(problems, Set | Mapping):
        raise TypeError(f"problems must be a list, such as ['recall', 'cost'], not {problems!r}.")
    listed = list(islice(problems, MOST_PROBLEMS + 1))
    if not 0 < len(listed) <= MOST_PROBLEMS:
        raise ValueError(
            f"problems must list from 1 to {MOST_PROBLEMS}. For more, set a second list."
        )
    return [_as_problem(problem) for problem in listed]


def _as_problem(problem: object) -> CheckedProblem:
    if isinstance(problem, Problem):
        return problem
    # A Choice is a widget, which this layer may not import, so it is known by its question.
    if isinstance(question := getattr(problem, "_question", None), ChoiceQuestion):
        return question
    if not isinstance(problem, str):
        raise TypeError(f"A problem is a name, a Problem(...) or a Choice(...), not {problem!r}.")
    if (kind := problem.strip().lower()) in KINDS:
        return kind
    try:
        return Problem(problem)
    except ValueError as error:
        raise ValueError(f"{error} The stock kinds are {', '.join(KINDS)}.") from None


def pose(
    problems: list[CheckedProblem], seed: str, wording: Wording, topic: str | None = None
) -> list[DrawnQuestion]:
    """A question rests on its own kind alone, so adding another kind changes none."""
    questions = []
    seen: Counter[str] = Counter()
    for problem in problems:
        kind = problem.metric if isinstance(problem, Problem) else str(problem)
        own_seed = f"{seen[kind]}|{seed.strip()}" if seen[kind] else seed
        seen[kind] += 1
        questions.append(draw_question(problem, own_seed, wording, topic))
    return questions


def draw_question(
    problem: CheckedProblem, seed: str, wording: Wording, topic: str | None
) -> DrawnQuestion:
    if isinstance(problem, str):
        return KINDS[problem](Draws(seed, problem), TOPICS[topic], wording)
    # The classes are the problem's own. The language and the convention are the whole set's.
    names = problem if isinstance(problem, Problem) else problem.wording
    wording = replace(wording, positive_name=names.positive_name, negative_name=names.negative_name)
    if isinstance(problem, ChoiceQuestion):
        return replace(problem, wording=wording)
    metric = METRICS[problem.metric]
    cells = _own_cells(problem, seed, metric)
    question = NumberQuestion(
        metric, cells, wording, problem.question, problem.tags, problem.matrix
    )
    if problem.story is None:
        return question
    return replace(question, own_text=f"{fill_story(problem.story, cells)} {question.text}")


def _own_cells(problem: Problem, seed: str, metric: Metric) -> Cells:
    draws = Draws(seed, metric.key)
    prevalence = None if problem.prevalence is None else _as_prevalence(problem.prevalence)
    if names_in(problem.story or "") & RATES:
        return _clearest(lambda: _with_whole_rates(draws, prevalence, metric), metric, 5 * TRIES)
    if prevalence is None:
        return random_cells(seed, metric)
    return _clearest(lambda: _with_prevalence(draws, prevalence), metric, TRIES)


def _clearest(draw: Callable[[], Cells], metric: Metric, tries: int) -> Cells:
    """None may be clear: with rare positives, accuracy is always close to specificity."""
    tried = {}
    for _ in range(tries):
        cells = draw()
        tried[cells] = clearance(cells, metric)
        if tried[cells] > 1:
            break
    return max(tried, key=tried.__getitem__)


def _with_whole_rates(draws: Draws, prevalence: Fraction | None, metric: Metric) -> Cells:
    """At least 1,000 cases, in which each rate that is drawn is a whole percentage."""
    # With few positives every NPV is close to 100%, which a student could guess.
    percentages = (20, 50) if metric.key == "npv" else (5, 35)
    prevalence = prevalence or Fraction(draws.between(*percentages), 100)
    tp = prevalence * draws.between(70, 97) / 100
    tn = (1 - prevalence) * draws.between(70, 97) / 100
    shares = tp, prevalence - tp, 1 - prevalence - tn, tn
    fewest = lcm(*(share.denominator for share in shares))
    return Cells(*(int(share * fewest * ceil(1000 / fewest)) for share in shares))


def _with_prevalence(draws: Draws, prevalence: Fraction) -> Cells:
    positives, negatives = prevalence.numerator, prevalence.denominator - prevalence.numerator
    times = ceil(draws.between(40, 160) / min(positives, negatives))
    positives, negatives = times * positives, times * negatives
    tp, tn = draws.share(positives, 60, 94), draws.share(negatives, 70, 96)
    return Cells(tp, positives - tp, negatives - tn, tn)
