"""The cells of a notebook that a reader sees, as HTML."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bs4 import BeautifulSoup
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from .documents import Document
from .links import Links
from .outputs import Outputs, printed
from .problems import Report, reporter
from .prose import prose
from .words import WORDS

# "folded" folds only the code that makes a panel, to keep the panel next to its task.
Code = Literal["shown", "folded", "left out"]


@dataclass
class Cell:
    html: BeautifulSoup
    metadata: NotebookNode


def cells(document: Document, links: Links, code: Code) -> Iterator[Cell]:
    for number, cell in enumerate(document.notebook.cells, start=1):
        if _tags(cell) & {"jupyter-only", "remove-cell"}:
            continue
        report = reporter(f"{document.name}, cell {number}")
        if cell.cell_type == "code":
            text = _code_cell(cell, document, code, report)
        else:
            text = _text_cell(cell, document, report)
        html = BeautifulSoup(text, "html.parser")
        links.mend(html, document.name, cell.get("attachments", {}), report)
        for heading in html.select(":is(h1, h2, h3, h4, h5, h6):not([id])"):
            heading["id"] = heading.get_text().strip().replace(" ", "-")  # as in Jupyter
        # What is too wide scrolls sideways, which the keyboard can do only where it can focus.
        for block in html.select("pre, .output table"):
            block["tabindex"] = "0"
        yield Cell(html, cell.metadata)


def _tags(cell: NotebookNode) -> set[str]:
    return {tag.replace("_", "-") for tag in cell.metadata.get("tags", ())}


def _collapsed(cell: NotebookNode) -> bool:
    """In Jupyter, or in Colab."""
    jupyter = cell.metadata.get("jupyter", {})
    return jupyter.get("source_hidden", False) or cell.metadata.get("cellView") == "form"


def _text_cell(cell: NotebookNode, document: Document, report: Report) -> str:
    if cell.cell_type == "markdown":
        html = prose(cell.source, report)
    elif "text/html" in (cell.metadata.get("format"), cell.metadata.get("raw_mimetype")):
        html = cell.source
    else:
        html = printed(cell.source)
    if _collapsed(cell):
        return f"<details><summary>{WORDS[document.language]['show']}</summary>{html}</details>"
    return html


def _code_cell(cell: NotebookNode, document: Document, code: Code, report: Report) -> str:
    outputs = "" if "remove-output" in _tags(cell) else Outputs(document, report).html(cell.outputs)
    hidden = code == "left out" or _collapsed(cell) or "remove-input" in _tags(cell)
    if hidden or not cell.source.strip():
        return outputs
    source = highlight(cell.source, PythonLexer(), HtmlFormatter())
    if code == "folded" and "<iframe" in outputs:
        summary = f"<summary>{WORDS[document.language]['code']}</summary>"
        return f'{outputs}<details class="code">{summary}{source}</details>'
    return source + outputs
