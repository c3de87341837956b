"""The trait that every option is, and the checks on options that only widgets have."""

import ast
import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, TypedDict, TypeVar, get_args

import numpy as np
from traitlets import HasTraits, TraitType

from .._maths.costs import as_cost
from .._maths.goals import condition
from .._maths.numbers import MAX_COUNT
from .._picture.parts import PartName, ScorePartName
from .._text.checks import Check, list_of, one_of
from .._text.names import find_metric

Stored = TypeVar("Stored")
Given = TypeVar("Given")
Constructor = TypeVar("Constructor", bound=Callable[..., None])

ToolName = Literal["explain", "scenario", "lock", "cheapest", "pin", "reset"]
Tools = bool | ToolName | Sequence[ToolName]
Parts = PartName | Sequence[PartName]
ScoreParts = ScorePartName | Sequence[ScorePartName]
Names = str | Sequence[str]
Goal = Mapping[str, tuple[float, float]]
GivenGoal = Mapping[str, Sequence[float]]


class Prices(TypedDict):
    """The cost of a miss and of a false alarm."""

    fn: float
    fp: float


class Option(TraitType, Generic[Stored, Given]):  # type: ignore[type-arg]
    # A trait whose check returns the clean value, or raises before anything has changed.

    def __init__(self, default: Stored, check: Check[Any], *, read_only: bool = False):
        super().__init__(default, read_only=read_only)
        self.check = check

    def validate(self, owner: HasTraits, value: object) -> Any:
        return self.check(str(self.name), value)

    def set(self, owner: Any, value: object) -> None:
        owner._assign(self, value)

    def store(self, owner: HasTraits, value: object) -> None:
        """Set it without that counting as an assignment."""
        super().set(owner, value)

    @property
    def __doc__(self) -> str | None:  # type: ignore[override]
        """For `help`: the text under the option in its class, where editors read it too."""
        assert self.this_class
        definition: Any = ast.parse(inspect.getsource(self.this_class)).body[0]
        for statement, following in pairwise(definition.body):
            if ast.unparse(statement).startswith(f"{self.name} = "):
                return ast.get_docstring(ast.Module([following], []))
        return None

    if TYPE_CHECKING:

        def __get__(self, owner: object, cls: object = None) -> Stored: ...  # type: ignore[override]
        def __set__(self, owner: HasTraits, value: Given) -> None: ...


def with_usage(usage: str) -> Callable[[Constructor], Constructor]:
    """For a constructor: arguments that do not fit get an error that shows a call that works."""

    def decorate(constructor: Constructor) -> Constructor:
        @wraps(constructor)
        def checked(self: object, *args: object, **keywords: object) -> None:
            try:
                inspect.signature(constructor).bind(self, *args, **keywords)
            except TypeError as error:
                raise TypeError(f"{type(self).__name__}: {error}. {usage}") from None
            constructor(self, *args, **keywords)

        return checked  # type: ignore[return-value]

    return decorate


class ReadOnlyDict(dict[str, Any]):
    """A change in place would skip both the checks and the redraw. A copy is a plain dict."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("This dict cannot be changed in place. Assign a new one to the option.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def as_metric(name: str, value: object) -> str:
    return find_metric(value).key


def as_toolbar(name: str, value: object) -> bool | tuple[str, ...]:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    return list_of(one_of(get_args(ToolName)))(name, value)


def as_goal(name: str, goal: object) -> Goal:
    example = "such as {'accuracy': (0.99, 1)}"
    if not isinstance(goal, Mapping):
        raise TypeError(f"{name} must map metrics to (low, high), {example}, not {goal!r}.")
    if not goal:
        raise ValueError(f"{name} is empty. Give a condition, {example}, or None for no goal.")
    ranges = {}
    for metric_name, bounds in goal.items():
        metric = find_metric(metric_name)
        if metric.key in ranges:
            raise ValueError(f"{name} names {metric.key} twice. Keep one range for it.")
        if isinstance(bounds, str) or not isinstance(bounds, Sequence) or len(bounds) != 2:
            raise TypeError(f"The goal for {metric.key} must be (low, high), not {bounds!r}.")
        condition(metric, *bounds)
        ranges[metric.key] = tuple(bounds)
    return ReadOnlyDict(ranges)


def as_costs(name: str, costs: object) -> Mapping[str, float]:
    need = f"{name} must give the cost of a miss and of a false alarm, as {{'fn': 10, 'fp': 1}}"
    if not isinstance(costs, Mapping):
        raise TypeError(f"{need}, not {costs!r}.")
    if sorted(str(cell).lower() for cell in costs) != ["fn", "fp"]:
        raise ValueError(f"{need}, but its keys are {list(costs)}.")
    prices = {cell.lower(): price for cell, price in costs.items()}
    for cell, price in prices.items():
        if not is_a_usable_cost(as_cost(f"{name}[{cell!r}]", price)):
            raise ValueError(
                f"{name}[{cell!r}] is {price}, but on a panel a cost must be above 0, from 1e-12 "
                "to 1e12: a mistake that is free makes the choice trivial. Change it or its unit."
            )
    return ReadOnlyDict(fn=prices["fn"], fp=prices["fp"])


def is_a_usable_cost(cost: Any) -> bool:
    return bool(cost * MAX_COUNT >= 1 and cost <= MAX_COUNT)
