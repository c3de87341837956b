"""The three scales. A scale knows its bounds and ticks, and how to place and print a value."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import inf, log10
from sys import float_info

from .numbers import as_exact, as_rate
from .rounding import percent, short_number, significant, three_decimals

Value = Fraction | float  # the only float is infinity
POINT = Fraction(1, 100)


@dataclass(frozen=True)
class Linear:
    name: str
    lowest: int
    ticks: tuple[str, ...]  # evenly spaced
    printer: Callable[[Fraction], str]
    in_percent: bool  # it prints so, and an answer such as "81" means 81%
    highest: float = 1
    origin: int = 0  # where a bar starts

    def position(self, value: Value) -> float:
        """Along a bar, from 0 to 1."""
        return (float(value) - self.lowest) / (1 - self.lowest)

    def show(self, value: Value) -> str:
        return self.printer(Fraction(value))

    def show_bound(self, value: Value) -> str:
        if self.in_percent:
            return f"{short_number(float(value * 100))}%"
        return short_number(float(value))

    def show_change(self, before: Value, after: Value) -> str:
        return self.show(abs(Fraction(after - before)))

    def differ_by_a_point(self, one: Value, other: Value) -> bool:
        return abs(Fraction(one - other)) >= POINT

    def as_bound(self, name: str, bound: object) -> Value:
        as_rate(name, bound, self.lowest)
        return as_exact(name, bound)


@dataclass(frozen=True)
class Logarithmic:
    """Ratios around 1. The bar ends at the outer ticks, and the values do not."""

    name: str = "logarithmic"
    lowest: int = 0
    ticks: tuple[str, ...] = ("0.01", "0.1", "1", "10", "100")
    in_percent: bool = False
    highest: float = inf
    origin: int = 1

    def position(self, value: Value) -> float:
        decades = len(self.ticks) - 1
        return min(max(0.5 + log10(value) / decades, 0), 1) if value else 0

    def show(self, value: Value) -> str:
        if value == inf:
            return "∞"
        text = significant(Fraction(value))
        return "≈1.00" if text == "1.00" and value != 1 else text

    def show_bound(self, value: Value) -> str:
        return "∞" if value == inf else short_number(float(value))

    def show_change(self, before: Value, after: Value) -> str:
        """As a factor; there is none to or from 0 or infinity."""
        low, high = sorted((before, after))
        if low == 0 or high == inf:
            return ""
        return f"{'×' if after > before else '÷'} {self.show(high / low)}"

    def differ_by_a_point(self, one: Value, other: Value) -> bool:
        return one != other and max(one, other) >= min(one, other) * (1 + POINT)

    def as_bound(self, name: str, bound: object) -> Value:
        ratio = inf if bound == inf else as_exact(name, bound)
        if ratio < 0 or float_info.max < ratio < inf:
            raise ValueError(f"{name} must be a float from 0 to math.inf, not {bound}.")
        return ratio


Scale = Linear | Logarithmic

SHARE = Linear("share", 0, ("0%", "50%", "100%"), percent, in_percent=True)
SIGNED = Linear("signed", -1, ("−1", "0", "1"), three_decimals, in_percent=False)
LOGARITHMIC = Logarithmic()
