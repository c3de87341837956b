"""LaTeX as MathML, which needs no script and no font, in pieces that wrap on a narrow screen."""

import re
from html import escape, unescape
from unicodedata import category
from xml.etree.ElementTree import Element, tostring

from bs4 import BeautifulSoup
from bs4.element import NavigableString
from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol

from . import Report

RELATIONS, OPERATORS = set("=≈≠≤≥<>→⇒⟹⟺"), set("+−×·")
OPENING, CLOSING = set("([{"), set(")]}")

# Where MathJax finds formulas in a text, and where it does not look.
DELIMITED = re.compile(
    r"""\\\\?(?P<dollar>\$)
    | \$\$(?P<display>.+?)\$\$ | \\\[(?P<display_brackets>.+?)\\\]
    | \$(?P<inline>(?:\\.|[^$\\])+)\$ | \\\((?P<inline_brackets>.+?)\\\)
    | (?P<display_environment>\\begin\{(?P<name>[A-Za-z]+\*?)\}.*?\\end\{(?P=name)\})""",
    re.DOTALL | re.VERBOSE,
)
LITERAL = "code, pre, textarea, select, svg, math, .mathjax_ignore, .tex2jax_ignore"

# The converter accepts far more than this, but in MathML that browsers set wrongly and in silence.
# Add to these only what has been looked at. Any command that is one plain symbol is known too.
FUNCTIONS = "arccos|arcsin|arctan|arg|cosh?|cot|deg|det|dim|exp|gcd|lg|ln|log|Pr|sinh?|tanh?"
COMMANDS = r"""frac dfrac tfrac binom choose over sqrt left right middle big Big bigg Bigg bigl bigr
    Bigl Bigr text textrm textbf textit mathrm mathbf mathit mathbb mathcal boldsymbol operatorname
    lim max min sup inf limits displaystyle textstyle hat bar tilde vec dot overline underline
    underbrace overbrace overset underset color textcolor dots iff implies ne quad qquad
    , : ; { } | % ! $ & # _"""
ENVIRONMENTS = "align* array cases matrix bmatrix pmatrix"
FONTS = "normal", "bold", "italic", "bold-italic"  # which cells.css supplies
ARITIES = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)


def set_formulas(html: BeautifulSoup, report: Report) -> None:
    """Set the formulas in any text of a cell, as JupyterLab does once it has the HTML."""
    for text in html.find_all(string=re.compile(r"[$\\]")):
        # Comments, scripts and styles are subclasses.
        if type(text) is not NavigableString or (text.parent and text.parent.css.closest(LITERAL)):
            continue
        typeset, end = "", 0
        for match in DELIMITED.finditer(text):
            kind = str(match.lastgroup)
            typeset += escape(text[end : match.start()])
            if kind == "dollar":
                typeset += "$"
            else:
                typeset += formula(match[kind], report, display=kind.startswith("display"))
            end = match.end()
        text.replace_with(BeautifulSoup(typeset + escape(text[end:]), "html.parser"))


def _unknown(latex: str) -> str | None:
    """The first thing in a formula that is not known to be set rightly."""
    latex = re.sub(r"\\text\{[^{}\\]*\}", "", latex)
    environments = braces = 0
    for token in re.findall(r"\\(?:begin|end)\{[^}]*\}|\\[A-Za-z]+|\\.|[&{}]", latex, re.DOTALL):
        command, _, environment = token[1:].rstrip("}").partition("{")
        if token in "{}":
            braces += 1 if token == "{" else -1
            known = braces >= 0
        elif token in ("&", r"\\"):
            known = environments > 0
        elif command in ("begin", "end"):
            environments += 1 if command == "begin" else -1
            known = environment in ENVIRONMENTS.split()
        else:
            known = token[1:] in COMMANDS.split() or token[1:].isspace() or _is_symbol(token)
        if not known:
            return str(token)
    return "{" if braces else None


def _is_symbol(command: str) -> bool:
    code = convert_symbol(command)
    return code is not None and category(chr(int(code, 16)))[0] in "LPS"  # not an accent


def _converted(latex: str, display: bool) -> Element | None:
    try:
        row = convert_to_element(latex, display="block" if display else "inline")[0]
    except Exception:  # the converter's errors have no common base
        return None
    for element in row.iter():
        left_over = re.search(r"[\\$]", element.text or "")
        ruled = "solid" in element.get("columnlines", "")
        unset_font = element.get("mathvariant", "normal") not in FONTS
        incomplete = len(element) != ARITIES.get(element.tag, len(element))
        if left_over or ruled or unset_font or incomplete:
            return None
    return row


def formula(latex: str, report: Report, *, display: bool) -> str:
    # JupyterLab numbers no equation, and the converter knows the rest only by other names.
    plain = re.sub(r"\\(begin|end)\{equation\*?\}|\\label\{[^}]*\}|\\nonumber", "", latex)
    plain = re.sub(r"\\(begin|end)\{(aligned|align|split|eqnarray\*?)\}", r"\\\1{align*}", plain)
    plain = re.sub(rf"\\({FUNCTIONS})(?![A-Za-z])", r"\\operatorname{\1}", plain)
    unknown = _unknown(plain)
    row = None if unknown else _converted(plain, display)
    if row is None:
        what = f"{unknown} in the formula" if unknown else "the formula"
        report(f"{what} {latex.strip()} cannot be set, so it is shown as typed.")
        return f"<code>{escape(latex)}</code>"
    for function in row.iter("mo"):
        if (function.text or "").isalpha():
            function.attrib |= {"lspace": "0.17em", "rspace": "0.17em"}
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
    pieces: list[list[Element]] = [[]]
    depth = 0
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
