"""A notebook as one file of reveal.js slides."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template

from bs4 import BeautifulSoup

from .cells import Cell, cells
from .destination import Files
from .documents import Document
from .links import Links
from .pages import asset, page_name

REVEAL = Path(__file__).resolve().parents[2] / "node_modules/reveal.js/dist"


@dataclass
class Slide:
    heading: str = ""
    steps: list[str] = field(default_factory=lambda: [""])  # one more for each press of the clicker
    notes: str = ""

    def add(self, cell: Cell, kind: str) -> None:
        if kind == "notes":
            self.notes += str(cell.html)
            return
        if kind == "fragment":
            self.steps.append("")
        elif not self.heading and not any(self.steps) and _opens_with(cell, "h1", "h2", "h3"):
            self.heading = str(cell.html.find().extract())
        if str(cell.html).strip():
            tags = escape(" ".join(cell.metadata.get("tags", ())))
            self.steps[-1] += f'<div data-tags="{tags}">{cell.html}</div>'

    def html(self) -> str:
        first, *later = self.steps
        body = first + "".join(f'<div class="fragment">{step}</div>' for step in later)
        # Notes that open with their minutes set the pace on the speaker's timer.
        minutes = re.match(r"(\d+) ?(min|분)", _text(self.notes))
        timing = f' data-timing="{60 * int(minutes[1])}"' if minutes else ""
        return (
            f'<section{timing}><div class="sheet">{self.heading}'
            f'<div class="room"><div class="body">{body}</div></div></div>'
            f'<aside class="notes">{self.notes}</aside></section>'
        )


def _text(html: str) -> str:
    return BeautifulSoup(html, "html.parser").get_text().strip()


def _opens_with(cell: Cell, *tags: str) -> bool:
    first = cell.html.find()
    return first is not None and first.name in tags


def slides(shown: list[Cell]) -> list[Slide]:
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type", "") for cell in shown]
    by_heading = not {"slide", "subslide"} & set(kinds)
    result: list[Slide] = []
    for cell, kind in zip(shown, kinds, strict=True):
        if kind == "skip":
            continue
        heads = by_heading and kind != "notes" and _opens_with(cell, "h1", "h2")
        if not result or heads or kind in ("slide", "subslide"):
            result.append(Slide())
        result[-1].add(cell, kind)
    return [slide for slide in result if slide != Slide()]  # a cell of imports makes an empty one


def deck(document: Document) -> Files:
    """The deck of a notebook that has been run, and the files that it links to."""
    name = page_name(document.name)
    links = Links(document.root, {document.name: name})
    parts = slides(list(cells(document, links, "left out")))
    title = next((_text(slide.heading) for slide in parts if slide.heading), document.path.stem)
    # The plugin holds a whole page as text, tags and all, so it cannot stand inside a <script>.
    notes = b64encode((REVEAL / "plugin/notes.js").read_bytes()).decode()
    html = Template(asset("deck.html")).substitute(
        language=document.language,
        title=escape(title),
        style=_reveal("reveal.css") + asset("notebook.css") + asset("deck.css"),
        slides="\n".join(slide.html() for slide in parts),
        reveal=_reveal("reveal.js"),
        notes=notes,
        script=asset("formulas.js") + asset("deck.js"),
    )
    return links.files | {name: html}


def _reveal(name: str) -> str:
    return (REVEAL / name).read_text(encoding="utf-8")
