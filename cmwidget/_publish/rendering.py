"""The cells of a notebook's public part, in HTML."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

from . import Report
from .documents import Document
from .links import Links
from .mathml import set_formulas
from .outputs import outputs_html, printed
from .prose import HEADINGS, heading_level, highlighted, markup, prose
from .public import COLLAPSED_HEADING, slide_type, tags_of
from .words import WORDS

# "folded" folds only the code that makes a panel, to keep the panel next to its task.
Code = Literal["shown", "folded", "left out"]


@dataclass
class Cell:
    html: BeautifulSoup
    slide_type: str
    tags: set[str]


def asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")


def cells(public: Document, links: Links, code: Code) -> list[Cell]:
    """The cells under a collapsed heading come in a fold, as part of the heading's cell."""
    shown = []
    folds: list[tuple[int, Tag]] = []  # each with the level of its heading
    for number, cell in enumerate(public.notebook.cells, start=1):
        report, kind = public.reporter(number), slide_type(cell)
        html = markup(_html(cell, public, code, report))
        for part in html.select(".jupyter-only"):
            part.extract()
        set_formulas(html, report)
        links.mend(html, public.name, cell, report)
        for heading in html.find_all(HEADINGS, id=False):
            heading["id"] = heading.get_text().strip().replace(" ", "-")  # as in Jupyter
        # What is too wide scrolls sideways, which the keyboard can do only where it can focus.
        for block in html.select("pre, .output table"):
            block["tabindex"] = "0"

        level = heading_level(cell.source) if cell.cell_type == "markdown" else 0
        folds = [fold for fold in folds if not 0 < level <= fold[0]]
        place: Tag = html
        if folds and kind != "notes":
            place = folds[-1][1]
            place.append(html)
        else:
            shown.append(Cell(html, kind, tags_of(cell)))
        if level and cell.metadata.get(COLLAPSED_HEADING):
            fold = markup(_folded("\n", WORDS[public.language]["show"], "tab")).select("*")[0]
            place.append(fold)
            folds.append((level, fold))
    return shown


def _folded(html: str, label: str, kind: str = "note") -> str:
    return html and f'<details class="{kind}"><summary>{label}</summary>{html}</details>'


def _html(cell: NotebookNode, document: Document, code: Code, report: Report) -> str:
    tags = tags_of(cell)
    if "jupyter-only" in tags:
        return ""
    if cell.cell_type == "code":
        html = _code_cell(cell, tags, document, code, report)
    else:
        html = _text_cell(cell, report)
    hidden_text = cell.cell_type != "code" and (_input_collapsed(cell) or "hide-input" in tags)
    if hidden_text or "hide-cell" in tags:
        return _folded(html, WORDS[document.language]["show"])
    return html


def _input_collapsed(cell: NotebookNode) -> bool:
    """In Jupyter, or in Colab."""
    jupyter = cell.metadata.get("jupyter", {})
    return bool(jupyter.get("source_hidden") or cell.metadata.get("cellView") == "form")


def _output_collapsed(cell: NotebookNode) -> bool:
    jupyter = cell.metadata.get("jupyter", {})
    return bool(jupyter.get("outputs_hidden") or cell.metadata.get("collapsed"))


def _text_cell(cell: NotebookNode, report: Report) -> str:
    if cell.cell_type == "markdown":
        return prose(cell.source, report)
    if "text/html" in (cell.metadata.get("format"), cell.metadata.get("raw_mimetype")):
        return str(cell.source)
    return printed(cell.source)


def _code_cell(
    cell: NotebookNode, tags: set[str], document: Document, code: Code, report: Report
) -> str:
    words = WORDS[document.language]
    outputs = outputs_html(cell.outputs, document.language, report)
    if "your-turn" in tags:
        outputs = f'<p class="your-turn">{words["your_turn"]} </p>'
    shows_panel = '<iframe class="cmwidget"' in outputs
    if "hide-output" in tags or _output_collapsed(cell):
        outputs = _folded(outputs, words["output"])
    if code == "left out" or _input_collapsed(cell) or not cell.source.strip():
        return outputs
    source = highlighted(cell.source, document.code_language)
    if "hide-input" in tags or (code == "folded" and shows_panel and "show-code" not in tags):
        return outputs + _folded(source, words["code"], "code")
    return source + outputs
