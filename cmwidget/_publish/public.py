"""The public part of a notebook. Pages, links and downloads are made from that part alone."""

import re
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from nbformat import NotebookNode, from_dict

from . import Report
from .documents import Document
from .outputs import public_outputs
from .prose import heading_level, without_comments, without_hidden_elements
from .words import composed

# Any other tag or metadata may be the author's own remark, and is dropped.
TAGS = """columns hide-cell hide-input hide-output jupyter-only raises-exception show-code vote
    your-turn"""
METADATA = "cellView", "collapsed", "format", "id", "raw_mimetype"
COLLAPSED_HEADING = "jp-MarkdownHeadingCollapsed"


def public_part(document: Document, *, with_notes: bool = False) -> Document:
    """A notebook of the same length, in which each private cell has become a blank one.

    Code that a page must not show is still there, collapsed, because a download needs it to run.
    """
    original = document.notebook
    cells = []
    for number, cell in enumerate(original.cells, start=1):
        if why_private(cell, with_notes=with_notes):
            public = _blank(cell, document)
        else:
            public = _public(cell, document, document.reporter(number))
        cells.append(public | _only(cell, "id"))
    metadata = _only(original.metadata, "kernelspec")
    metadata["language_info"] = {"name": document.code_language}
    if sections := _only(original.metadata.get("colab", {}), "collapsed_sections"):
        metadata["colab"] = sections
    notebook = _only(original, "nbformat", "nbformat_minor") | {"metadata": metadata}
    return replace(document, notebook=from_dict(notebook | {"cells": cells}), ending={})


def tags_of(cell: NotebookNode) -> set[str]:
    return {re.sub(r"[\s_]+", "-", tag.strip().lower()) for tag in cell.metadata.get("tags", ())}


def slide_type(cell: NotebookNode) -> str:
    return str(cell.metadata.get("slideshow", {}).get("slide_type", ""))


def why_private(cell: NotebookNode, *, with_notes: bool = False) -> str | None:
    tags, kind = tags_of(cell), slide_type(cell)
    if "remove-cell" in tags:
        return "the tag remove-cell"
    if "remove-input" in tags and cell.cell_type != "code":
        return "the tag remove-input"
    if kind == "skip" or (kind == "notes" and not with_notes):
        return f"the slide type {kind.title()}"
    return None


def _only(entries: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: entries[key] for key in keys if key in entries}


def _outline(cell: NotebookNode, document: Document) -> dict[str, Any]:
    """The metadata by which a cell starts a slide or folds a section."""
    metadata: dict[str, Any] = {}
    if kind := slide_type(cell):
        metadata["slideshow"] = {"slide_type": kind}
    in_colab = document.notebook.metadata.get("colab", {}).get("collapsed_sections", ())
    if cell.metadata.get(COLLAPSED_HEADING) or cell.metadata.get("id") in in_colab:
        metadata[COLLAPSED_HEADING] = True
    return metadata


def _blank(cell: NotebookNode, document: Document) -> dict[str, Any]:
    """A private cell still starts its slide, and the section that it folds stays folded."""
    metadata = _outline(cell, document) | {"tags": ["jupyter-only"]}
    level = heading_level(cell.source) if COLLAPSED_HEADING in metadata else 0
    if slide_type(cell) in ("skip", "notes"):
        del metadata["slideshow"]
    source = "#" * level + " …" if level else ""
    return {"cell_type": "markdown", "source": source, "metadata": metadata}


def _public(cell: NotebookNode, document: Document, report: Report) -> dict[str, Any]:
    tags = tags_of(cell)
    folds = _only(cell.metadata.get("jupyter", {}), "source_hidden", "outputs_hidden")
    metadata = _only(cell.metadata, *METADATA) | _outline(cell, document)
    metadata |= {"tags": sorted(tags.intersection(TAGS.split())), "jupyter": folds}
    public = {"cell_type": cell.cell_type, "metadata": metadata}
    if cell.cell_type != "code":
        source = without_comments(cell.source, markdown=cell.cell_type == "markdown")
        if cell.cell_type == "markdown":
            source = without_hidden_elements(source)
        for name, forms in cell.get("attachments", {}).items():
            if f"attachment:{composed(unquote(name))}" in composed(unquote(source)):
                public.setdefault("attachments", {})[name] = forms
        return public | {"source": source}
    holds_answer = cell.source in document.ending.get("questions", ()) and "show-code" not in tags
    if holds_answer or "remove-input" in tags:
        folds["source_hidden"] = True
    silent = tags & {"jupyter-only", "remove-output", "your-turn"}
    outputs = [] if silent else list(public_outputs(cell.outputs, document, report))
    return public | {"source": cell.source, "outputs": outputs, "execution_count": None}
