"""Checking the numbers that callers pass, and rounding and printing ours."""

from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational, Real
from typing import Any

MAX_COUNT = 10**12


def as_decimal(name: str, number: object) -> Fraction:
    """The decimal that the user wrote, so that 0.9 is 9/10 and not the float beside it."""
    if isinstance(number, bool) or not isinstance(number, Real | Decimal):
        raise TypeError(f"{name} must be a number, not the {type(number).__name__} {number!r}.")
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if not isfinite(number):
        raise ValueError(f"{name} must be a finite number, not {number}.")
    return Fraction(str(number))


def as_count(name: str, number: Any) -> int:
    exact = as_decimal(name, number)
    if exact > MAX_COUNT:
        raise ValueError(
            f"{name} is above the largest count, {MAX_COUNT:,}. Scale the counts down."
        )
    if exact < 0 or exact.denominator != 1:
        raise ValueError(f"{name} must be a whole number of cases, 0 or more, not {number}.")
    # From the value itself, since a large float32 prints only its first digits.
    return int(number)


def as_rate(name: str, number: object, lowest: int = 0) -> Fraction:
    rate = as_decimal(name, number)
    if not lowest <= rate <= 1:
        hint = f" For {number}%, write {float(rate / 100)}." if 1 < rate <= 100 else ""
        raise ValueError(f"{name} must be from {lowest} to 1, not {number}.{hint}")
    return rate


def half_up(number: Fraction, scale: int = 1) -> int:
    """Round number × scale, which is not negative, to the nearest whole; a tie goes up."""
    return (2 * number.numerator * scale + number.denominator) // (2 * number.denominator)


def percent(share: Fraction) -> str:
    """One decimal. Only an exact 0 or 1 prints as 0.0% or 100.0%."""
    tenths = half_up(share, 1000)
    if tenths == 0 and share != 0:
        return "<0.1%"
    if tenths == 1000 and share != 1:
        return ">99.9%"
    return f"{tenths // 10}.{tenths % 10}%"


def three_decimals(number: Fraction) -> str:
    """For MCC and AUC. Like `percent`, it never passes a near miss off as 0 or 1."""
    thousandths = half_up(abs(number), 1000)
    if thousandths == 0 and number != 0:
        return "≈0.000"
    if thousandths == 1000 and abs(number) != 1:
        return ">0.999" if number > 0 else "<−0.999"
    return f"{'−' if number < 0 else ''}{thousandths // 1000}.{thousandths % 1000:03}"


def plain_number(number: float | Fraction) -> str:
    """Every digit that matters, written as JavaScript would, so that the page agrees."""
    text = repr(float(number) + 0.0)  # adding zero turns -0.0 into 0.0
    if 1e-6 <= abs(float(number)) < 1e21:
        text = f"{Decimal(text):f}"
    return text.removesuffix(".0").replace("e-0", "e-")


def short_number(number: float) -> str:
    """At most six digits, marked as approximate where they are not the whole number."""
    text = f"{number + 0.0:.6g}"
    return ("" if float(text) == number else "≈") + text.replace("-", "−")


def round_up_to_step(number: Fraction) -> Fraction:
    """The smallest of …, 0.5, 1, 2, 5, 10, … that is at least this positive number."""
    power = Fraction(10) ** (len(str(number.numerator)) - len(str(number.denominator)) - 1)
    return next(power * step for step in (1, 2, 5, 10, 20, 50, 100) if power * step >= number)
