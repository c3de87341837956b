"""The cells of a notebook as a reader sees them, in HTML."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from .documents import Document
from .errors import Report, reporter
from .formulas import set_formulas
from .links import Links
from .outputs import Outputs, printed
from .prose import highlighted, prose
from .words import WORDS

# "folded" folds only the code that makes a panel, to keep the panel next to its task.
Code = Literal["shown", "folded", "left out"]
HEADINGS = "h1", "h2", "h3", "h4", "h5", "h6"


@dataclass
class Cell:
    html: BeautifulSoup
    metadata: NotebookNode

    @property
    def level(self) -> int:
        """Of the heading that it opens with, or 0."""
        first = self.html.select_one("*")
        return int(first.name[1]) if first and first.name in HEADINGS else 0


def cells(document: Document, links: Links, code: Code) -> Iterator[Cell]:
    """A cell that is left out comes empty, since it may still start a slide."""
    for number, cell in enumerate(document.notebook.cells, start=1):
        report = reporter(f"{document.name}, cell {number}")
        html = BeautifulSoup(_html(cell, document, code, report), "html.parser")
        for part in html.select(".jupyter-only"):
            part.extract()
        set_formulas(html, report)
        links.mend(html, document.name, cell.get("attachments", {}), report)
        for heading in html.find_all(HEADINGS, id=False):
            heading["id"] = heading.get_text().strip().replace(" ", "-")  # as in Jupyter
        # What is too wide scrolls sideways, which the keyboard can do only where it can focus.
        for block in html.select("pre, .output table"):
            block["tabindex"] = "0"
        yield Cell(html, cell.metadata)


def folded(html: str, label: str, kind: str = "note") -> str:
    return html and f'<details class="{kind}"><summary>{label}</summary>{html}</details>'


def _html(cell: NotebookNode, document: Document, code: Code, report: Report) -> str:
    tags = {tag.replace("_", "-") for tag in cell.metadata.get("tags", ())}
    if tags & {"jupyter-only", "remove-cell"}:
        return ""
    if cell.cell_type == "code":
        html = _code_cell(cell, tags, document, code, report)
    else:
        html = _text_cell(cell, report)
    hidden_text = cell.cell_type != "code" and (_input_collapsed(cell) or "hide-input" in tags)
    if hidden_text or "hide-cell" in tags:
        return folded(html, WORDS[document.language]["show"])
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
    if "your-turn" in tags:
        outputs = f'<p class="your-turn">{words["your_turn"]} </p>'
    elif "remove-output" in tags:
        outputs = ""
    else:
        outputs = Outputs(document, report).html(cell.outputs)
    shows_panel = '<iframe class="cmwidget"' in outputs
    if "hide-output" in tags or _output_collapsed(cell):
        outputs = folded(outputs, words["output"])
    left_out = code == "left out" or _input_collapsed(cell) or "remove-input" in tags
    if left_out or not cell.source.strip():
        return outputs
    source = highlighted(cell.source, document.code_language)
    if "hide-input" in tags or (code == "folded" and shows_panel and "show-code" not in tags):
        return outputs + folded(source, words["code"], "code")
    return source + outputs
