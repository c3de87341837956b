"""What Moodle and Canvas share: the variants, each as HTML, and the numbers it accepts."""

import hashlib
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from html import escape
from numbers import Integral
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .._questions.kinds import DrawnQuestion, NumberQuestion
from .._text.settings import Wording
from .._web.table import matrix_table
from .key import DIGITS, facts, rounded
from .roster import MOST_STUDENTS

Range = tuple[Decimal, Decimal]  # a middle and a tolerance
Variants = list[list[DrawnQuestion]]  # of each problem
# From a name, a fingerprint and each problem's variants, to a file's content.
Export = Callable[[str, str, Iterable[Iterable[DrawnQuestion]], Wording], bytes]

USUAL_VARIANTS = 200
LARGEST_UPLOAD = 2_000_000  # bytes; by default, PHP refuses an upload over 2 MiB
# Moodle's filters read $$, \(, {...} and [...] before the HTML is parsed, @@ as a file's address
# and _____ as the place for the answer box. XML cannot hold the control characters at all.
_SPECIAL = re.compile(r"[$\\{}\[\]@_\x00-\x1f\ufffe\uffff]")
_NOT_MATHS = "tex2jax_ignore mathjax_ignore"
_CELL = "border:1px solid #888;padding:4px 12px;text-align:center"  # a platform drops style sheets


def seeds_for(ids: list[str], variants: int | None) -> list[str]:
    """Whose questions an export draws. Spare IDs make up for repeats and for a small class."""
    if variants is None:
        return ids[:USUAL_VARIANTS]
    is_whole = isinstance(variants, Integral) and not isinstance(variants, bool)
    if not is_whole or variants not in range(1, MOST_STUDENTS + 1):
        raise ValueError(f"variants is {variants!r}. Give a whole number, 1 to {MOST_STUDENTS:,}.")
    draws = 2 * variants + 20
    return [*ids, *(f"spare {number}" for number in range(draws))][:draws]


def fit(content: Callable[[Variants], bytes], problems: Variants) -> bytes:
    """The file, with as few variants left out as will let a platform take it."""
    file, most = content(problems), max(map(len, problems))
    if len(file) <= LARGEST_UPLOAD or most == 1:
        return file
    return fit(content, [each[: most * LARGEST_UPLOAD // len(file) or 1] for each in problems])


def _inert(html: str) -> str:
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", html)


def paragraph(text: str) -> str:
    lines = "<br>".join(_inert(escape(line)) for line in text.splitlines())
    return f'<p class="{_NOT_MATHS}">{lines}</p>'


def question_html(question: DrawnQuestion) -> str:
    html = paragraph(question.text)
    for name, cells in question.matrices.items():
        table = matrix_table(cells, question.wording, name, tags=question.tags, cell_style=_CELL)
        html += f'<div class="{_NOT_MATHS}" style="margin-bottom:1em">{_inert(table)}</div>'
    if isinstance(question, NumberQuestion):
        html += paragraph(how_to_type(question))
    return html


def how_to_type(question: NumberQuestion) -> str:
    form = "as_percentage" if unit(question) == 100 else "as_decimal"
    return question.wording.say(f"homework.{form}")


def unit(question: NumberQuestion) -> int:
    """100 where the answer is asked for as a percentage."""
    return 100 if question.metric.scale.in_percent else 1


def within_rounding(value: Fraction) -> Range:
    """Takes in the value to three digits, or to any more."""
    middle = rounded(value, DIGITS + 5)
    half_a_digit = Decimal("0.5001").scaleb(middle.adjusted() + 1 - DIGITS)  # a tie goes either way
    return middle, half_a_digit


def accepted(question: NumberQuestion) -> list[Range]:
    """Where 73.4 is asked for, 0.734 is right too.

    The second form keeps clear of each usual mistake's percentage. It also keeps clear of 1,
    which is what Moodle makes of 1/7 and of 1%.
    """
    asked = within_rounding(question.truth * unit(question))
    if unit(question) == 1:
        return [asked]
    middle, tolerance = within_rounding(question.truth)
    wrong = [Decimal(1), *(rounded(100 * value) for value, _ in question.mistakes())]
    gap = min(abs(middle - value) for value in wrong)
    return [asked, (middle, tolerance if gap > tolerance else gap / 2)] if gap else [asked]


def fingerprint(name: str, problems: Variants) -> str:
    """Tells homeworks apart, since a platform merges or replaces what it imports under one name."""
    contents = [[vars(each) | {"metric": facts(each)} for each in asked] for asked in problems]
    return hashlib.sha256(repr((name, contents)).encode()).hexdigest()[:12]


def variant_name(question: DrawnQuestion, number: int, variant: int) -> str:
    return question.wording.say("homework.variant", number=number, variant=variant)


def add(parent: Element, path: str, text: object = None, /, **attributes: str) -> Element:
    """New elements, each inside the last. The innermost gets the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.attrib.update(attributes)
    if text is not None:
        parent.text = f"{text:f}" if isinstance(text, Decimal) else str(text)
    return parent


def as_xml(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))
