"""LaTeX as MathML, which needs no script and no font, in pieces that wrap on a narrow screen."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

from .problems import Report

RELATIONS, OPERATORS = set("=≈≠≤≥<>→⇒"), set("+−×·")
OPENING, CLOSING = set("([{"), set(")]}")


def formula(latex: str, report: Report, *, display: bool) -> str:
    # Equations are not numbered here, and the converter knows aligned only by another name.
    known = re.sub(r"\\(begin|end)\{equation\*?\}|\\label\{[^}]*\}|\\nonumber", "", latex)
    known = re.sub(r"\\(begin|end)\{(aligned|align|eqnarray\*?)\}", r"\\\1{align*}", known)
    try:
        row = convert_to_element(known, display="block" if display else "inline")[0]
        understood = not re.search(r"\\[A-Za-z]", "".join(row.itertext()))
    except Exception:  # the converter's errors have no common base
        understood = False
    if not understood:
        report(f"the formula {latex.strip()} cannot be set, so it is shown as typed.")
        return f"<code>{escape(latex)}</code>"
    for words in row.iter("mtext"):
        words.tag = "mi"  # MathML takes text for spacing, and would not space the signs beside it
    # A line breaks between the sides of an equation if that is enough, and otherwise within them.
    sides = [
        "".join(_math(term, display) for term in _split(side, OPERATORS))
        for side in _split(list(row), RELATIONS)
    ]
    if not display:
        return "".join(sides)
    return f'<span class="formula">{"".join(f"<span>{side}</span>" for side in sides)}</span>'


def _split(elements: list[Element], signs: set[str]) -> list[list[Element]]:
    """Cut before each of these signs, and after a wide space, but never inside brackets."""
    symbols = [unescape(e.text or "") if e.tag in ("mo", "mi") else "" for e in elements]
    operands = [False, *(symbol not in RELATIONS | OPERATORS for symbol in symbols), False]
    pieces, depth = [[]], 0
    for position, (element, sign) in enumerate(zip(elements, symbols, strict=True)):
        joins_two = sign in RELATIONS or (operands[position] and operands[position + 2])
        if sign in signs and depth == 0 and joins_two:
            element.tag = "mo"
            element.set("form", "infix")  # or it would lose its spaces at the start of a piece
            pieces.append([])
        pieces[-1].append(element)
        if element.tag == "mspace" and element.get("width") in ("1em", "2em") and depth == 0:
            pieces.append([])
        depth += (sign in OPENING) - (sign in CLOSING)
    return [piece for piece in pieces if piece]


def _math(elements: list[Element], display: bool) -> str:
    math = Element("math", displaystyle=str(display).lower())
    math.extend(elements)
    # The converter writes character references as text.
    return tostring(math, encoding="unicode").replace("&amp;#", "&#")
