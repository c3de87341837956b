"""Rounding and printing exact numbers. A near miss is never passed off as 0 or 1."""

from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

TYPED_DIGITS = 12  # a number with more came out of float arithmetic


def half_up(number: Fraction, scale: int = 1) -> int:
    """Round number × scale, which is not negative, to the nearest whole; a tie goes up."""
    return (2 * number.numerator * scale + number.denominator) // (2 * number.denominator)


def decimals(number: Fraction, places: int) -> str:
    whole, rest = divmod(half_up(number, 10**places), 10**places)
    return f"{whole:,}.{rest:0{places}}" if places else f"{whole:,}"


def percent(share: Fraction) -> str:
    text = decimals(share * 100, 1)
    if text == "0.0" and share != 0:
        return "<0.1%"
    return ">99.9%" if text == "100.0" and share != 1 else f"{text}%"


def three_decimals(number: Fraction) -> str:
    text = decimals(abs(number), 3)
    if text == "0.000" and number != 0:
        return "≈0.000"
    if text == "1.000" and abs(number) != 1:
        return ">0.999" if number > 0 else "<−0.999"
    return f"−{text}" if number < 0 else text


def significant(number: Fraction) -> str:
    """Three significant digits, but two below 1 and every whole digit: 0.011, 3.75, 1,250."""
    if number == 0:
        return "0"
    places = next((places for places in (0, 1) if half_up(number, 10 ** (places + 1)) >= 1000), 2)
    while half_up(number, 10 ** (places + 1)) < 100:
        places += 1
    return decimals(number, places)


def fine_percent(share: Fraction) -> str:
    """Like `percent`, but a rare event keeps two significant digits."""
    return f"{significant(share * 100)}%" if 0 < share * 100 < 1 else percent(share)


def amount(number: Fraction) -> str:
    """A cost or an expected count: whole if it is, else to two decimals or significant digits."""
    text = decimals(number, 2) if number >= 1 else significant(number)
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return text if Fraction(text.replace(",", "")) == number else f"≈{text}"


def plain_number(number: float | Fraction) -> str:
    """Every digit that matters, written as JavaScript would, so that the page agrees."""
    text = repr(float(number) + 0.0)  # adding zero turns -0.0 into 0.0
    if 1e-6 <= abs(float(number)) < 1e21:
        text = f"{Decimal(text):f}"
    return text.removesuffix(".0").replace("e-0", "e-")


def short_number(number: float) -> str:
    """About six digits, marked as approximate where they are not the whole number."""
    rounded = number
    if len(plain_number(number)) > 10:
        shorter = (to_digits(number, digits) for digits in range(6, 17))
        # 0.9999999 says more than ≈1 does.
        rounded = next((each for each in shorter if to_digits(each, 2) != each), number)
    return _marked(rounded, number)


def short_threshold(threshold: float, keeps_counts: Callable[[float], bool]) -> str:
    """As it was typed, or else to four digits or more, rounded to a side that keeps the counts."""
    rounded = threshold
    if to_digits(threshold, TYPED_DIGITS) != threshold:
        ways = ROUND_HALF_UP, ROUND_FLOOR, ROUND_CEILING
        shorter = (to_digits(threshold, digits, way) for digits in range(4, 17) for way in ways)
        rounded = next(filter(keeps_counts, shorter), threshold)
    return _marked(rounded, threshold)


def to_digits(number: float, digits: int, way: str = ROUND_HALF_UP) -> float:
    return float(Context(digits, way).create_decimal_from_float(number))


def _marked(rounded: float, number: float) -> str:
    return ("" if rounded == number else "≈") + plain_number(rounded).replace("-", "−")


def round_up_to_step(number: Fraction) -> Fraction:
    """The smallest of …, 0.5, 1, 2, 5, 10, … that is at least this positive number."""
    power = Fraction(10) ** (len(str(number.numerator)) - len(str(number.denominator)) - 1)
    return next(power * step for step in (1, 2, 5, 10, 20, 50, 100) if power * step >= number)
