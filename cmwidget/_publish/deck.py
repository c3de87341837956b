"""A notebook as one file of reveal.js slides."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template

from bs4 import BeautifulSoup

from .cells import Cell, cells
from .destination import Files, check_destination, write_build
from .documents import Document, notebooks, page_name, read, working_copy
from .errors import BuildError
from .links import Links
from .pages import asset
from .reveal import Reveal, fetch_reveal
from .running import run_all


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
        elif not self.heading and not any(self.steps) and 0 < cell.level <= 3:
            self.heading = str(cell.html.select("*")[0].extract())
        if str(cell.html).strip():
            tags = escape(" ".join(cell.metadata.get("tags", ())))
            self.steps[-1] += f'<div data-tags="{tags}">{cell.html}</div>'

    def html(self) -> str:
        first, *later = self.steps
        body = first + "".join(f'<div class="fragment">{step}</div>' for step in later if step)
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


def slides(shown: list[Cell]) -> list[Slide]:
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type", "") for cell in shown]
    by_heading = not {"slide", "subslide"} & set(kinds)
    result: list[Slide] = []
    for cell, kind in zip(shown, kinds, strict=True):
        if kind == "skip":
            continue
        heads = by_heading and kind != "notes" and cell.level in (1, 2)
        if not result or heads or kind in ("slide", "subslide"):
            result.append(Slide())
        result[-1].add(cell, kind)
    # A cell of imports makes an empty one.
    return [slide for slide in result if slide.heading or slide.notes or any(slide.steps)]


def deck(document: Document, reveal: Reveal) -> Files:
    """The deck of a notebook that has been run, and the files that it links to."""
    name = page_name(document.name)
    links = Links(document.root, {document.name: name})
    shown = list(cells(document, links, "left out"))
    for frame in (frame for cell in shown for frame in cell.html.select("iframe.cmwidget")):
        frame["srcdoc"] = f"{frame['srcdoc']}<script>{asset('deck_keys.js')}</script>"
    parts = slides(shown)
    title = next((_text(slide.heading) for slide in parts if slide.heading), document.path.stem)
    # The plugin holds a whole page as text, tags and all, so it cannot stand inside a <script>.
    notes = b64encode(reveal.notes.encode()).decode()
    html = Template(asset("deck.html")).substitute(
        language=document.language,
        title=escape(title),
        style=reveal.style + asset("notebook.css") + asset("deck.css"),
        slides="\n".join(slide.html() for slide in parts),
        reveal=reveal.script,
        notes=notes,
        script=asset("formulas.js") + asset("deck.js"),
    )
    return links.files | {name: html}


def build_slides(source: Path, out: Path) -> None:
    if not source.is_dir() and not (source.is_file() and source.suffix == ".ipynb"):
        raise BuildError(f"{source} is not a notebook. Name an .ipynb file, or a folder of them.")
    folder = source if source.is_dir() else source.parent
    with working_copy(folder) as root:
        talks = notebooks(root) if source.is_dir() else [read(root, root / source.name)]
        names = [page_name(talk.name) for talk in talks]
        check_destination(names, out, "slides", folder)
        reveal = fetch_reveal()
        run_all(talks)
        files: Files = {}
        for talk in talks:
            files |= deck(talk, reveal)
        write_build(files, out, "slides")
    for name in names:
        print(f"Open {out / name}")
