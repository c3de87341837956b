"""What Moodle and Canvas share: a question as HTML, and the numbers that it accepts."""

import re
from decimal import Decimal
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .._questions.kinds import DrawnQuestion, NumberQuestion
from .._web.table import matrix_table
from .digits import within_rounding

# Moodle's filters read $$, \(, {...} and [...] before the HTML is parsed, @@ as a file's address
# and _____ as the place for the answer box. XML cannot hold the control characters at all.
_SPECIAL = re.compile(r"[$\\{}\[\]@_\x00-\x1f\ufffe\uffff]")
_NOT_MATHS = "tex2jax_ignore mathjax_ignore"
_CELL = "border:1px solid #888;padding:4px 12px;text-align:center"  # a platform drops style sheets


def _inert(html: str) -> str:
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", html)


def paragraph(text: str) -> str:
    return f'<p class="{_NOT_MATHS}">{_inert(escape(text))}</p>'


def question_html(question: DrawnQuestion) -> str:
    html = paragraph(question.text)
    for name, cells in question.matrices.items():
        table = matrix_table(cells, question.wording, name, tags=question.tags, cell_style=_CELL)
        html += f'<div class="{_NOT_MATHS}" style="margin-bottom:1em">{_inert(table)}</div>'
    if isinstance(question, NumberQuestion):
        form = "as_percentage" if unit(question) == 100 else "as_decimal"
        html += paragraph(question.wording.say(f"homework.{form}"))
    return html


def unit(question: NumberQuestion) -> int:
    """100 where the answer is asked for as a percentage."""
    return 100 if question.metric.scale.in_percent else 1


def accepted(question: NumberQuestion) -> list[tuple[Decimal, Decimal]]:
    """Middles and tolerances. 0.734 is as right as the 73.4 that was asked for."""
    forms = dict.fromkeys([question.truth * unit(question), question.truth])
    return [within_rounding(form) for form in forms]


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
