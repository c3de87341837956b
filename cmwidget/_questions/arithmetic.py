"""A reader of + − × ÷ and brackets, in exact fractions. Its twin is questions/arithmetic.js."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import inf
from typing import NamedTuple

from .._maths.scales import Value
from .._text.typed import read_decimal

LEAST_DIGITS = 2
GROUPED = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?![0-9])(?:\.[0-9]+)?"
NUMBER = rf"(?:{GROUPED}|[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]+)?…?(?: ?%)?"
WORD = "[a-z가-힣][a-z가-힣_ ]*"
TOKEN = f"{NUMBER}|{WORD}|[^ ]"


class Quantity(NamedTuple):
    value: Value | None  # None is "undefined"
    step: Fraction = Fraction(0)  # twice as much as rounding its decimals can have moved it
    terms: tuple["Quantity", ...] = ()  # the top and the bottom, if it is a quotient


def work_out(text: str, look_up: Callable[[str], Value | None]) -> Quantity | None:
    """None if it is not arithmetic, or if `look_up` raises a KeyError for one of its words."""
    tokens = [*re.findall(TOKEN, text), "="]

    def read_sum() -> Quantity:
        total = read_product()
        while tokens[0] in ("+", "-"):
            total = _combine(total, tokens.pop(0), read_product())
        return total

    def read_product() -> Quantity:
        product = read_factor()
        while tokens[0] in ("*", "/", "(") or re.match(WORD, tokens[0]):
            sign = tokens.pop(0) if tokens[0] in ("*", "/") else "*"  # as in 2TP or 2(a + b)
            product = _combine(product, sign, read_factor())
        return product

    def read_factor() -> Quantity:
        token = tokens.pop(0)
        if token in ("+", "-"):
            return _combine(Quantity(Fraction(0)), token, read_factor())
        if token != "(":
            return Quantity(look_up(token)) if re.match(WORD, token) else _read_number(token)
        inner = read_sum()
        if tokens.pop(0) != ")":
            raise ValueError("A bracket is left open.")
        return inner

    try:
        result = read_sum()
    except (KeyError, ValueError):
        return None
    return result if tokens == ["="] else None


def _read_number(token: str) -> Quantity:
    plain = re.sub("[, ]", "", token) if re.match(GROUPED, token) else token
    typed = read_decimal(plain.replace("…", ""))
    if typed is None:
        raise ValueError("A number is due.")
    unit = 100 if typed.has_percent else 1
    value = typed.value / unit
    if value.denominator == 1:
        return Quantity(value)
    step = typed.step / 10 if typed.digits < LEAST_DIGITS else typed.step  # 0.9 means 0.90
    return Quantity(value, (2 * step if "…" in token else step) / unit)


def _combine(left: Quantity, sign: str, right: Quantity) -> Quantity:
    a, b = left.value, right.value
    if a is None or b is None:
        return Quantity(None)
    if not (isinstance(a, Fraction) and isinstance(b, Fraction)) or (sign == "/" and a < 0 == b):
        raise ValueError("Infinity can only be the result, and has no sign.")
    if sign in ("+", "-"):
        return Quantity(a + b if sign == "+" else a - b, left.step + right.step)
    if sign == "*":
        return Quantity(a * b, left.step * abs(b) + right.step * abs(a))
    if b == 0:
        return Quantity(inf if a else None)
    return Quantity(a / b, (left.step + right.step * abs(a / b)) / abs(b), (left, right))
