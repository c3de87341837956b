"""A notebook as one file of reveal.js slides."""

import math
import re
import shutil
import subprocess
import tarfile
from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from bs4 import Tag
from platformdirs import user_cache_path

from . import BuildError, reporter
from .destination import Files, check_destination, write_build
from .documents import Document, in_plain_view, notebooks, page_name, read, working_copy
from .links import Links, href
from .prose import markup
from .public import public_part
from .rendering import Cell, asset, cells
from .running import run_all

REVEAL_VERSION = "6.0.2"
# In pixels, by deck.css. A slide shrinks to fit its room, and at half size it cannot be read.
ROOM, PANEL, PICTURE, LINE, LETTERS_IN_A_LINE = 600, 600, 400, 60, 60


@dataclass
class Slide:
    heading: str = ""
    steps: list[str] = field(default_factory=lambda: [""])  # one more for each press of the clicker
    notes: str = ""

    def add(self, html: Tag, cell: Cell) -> None:
        first = html.select_one("*")
        if first and first.name in ("h1", "h2", "h3") and not self.heading and self.steps == [""]:
            self.heading = str(first.extract())
        if str(html).strip():
            self.steps[-1] += f'<div data-tags="{" ".join(sorted(cell.tags))}">{html}</div>'

    def is_overfull(self) -> bool:
        """By an estimate, since only a browser can measure a slide."""
        body = markup("".join(self.steps))
        for unseen in body.select("details:not([open]) > :not(summary), script, style"):
            unseen.extract()
        blocks = [block.get_text() for block in body.select("p, li, tr, h3, h4, summary")]
        lines = sum(math.ceil(len(text) / LETTERS_IN_A_LINE) for text in blocks)
        lines += sum(block.get_text().count("\n") for block in body("pre")) // 2
        return lines * LINE + len(body("iframe")) * PANEL + len(body("img")) * PICTURE > 2 * ROOM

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
    return markup(html).get_text().strip()


def slides(shown: list[Cell]) -> list[Slide]:
    by_heading = not any(cell.slide_type in ("slide", "subslide") for cell in shown)
    result = [Slide()]
    for cell in shown:
        if cell.slide_type == "notes":
            result[-1].notes += str(cell.html)
            continue
        if cell.slide_type in ("slide", "subslide"):
            result.append(Slide())
        elif cell.slide_type == "fragment":
            result[-1].steps.append("")
        piece = markup("")
        for part in list(cell.html.children):
            if by_heading and isinstance(part, Tag) and part.name in ("h1", "h2"):
                result[-1].add(piece, cell)
                result.append(Slide())
                piece = markup("")
            piece.append(part)
        result[-1].add(piece, cell)
    # A cell of imports makes an empty one.
    return [slide for slide in result if slide.heading or slide.notes or any(slide.steps)]


def _deck(public: Document, links: Links, reveal: dict[str, bytes]) -> bytes:
    shown = cells(public, links, "left out")
    for frame in (frame for cell in shown for frame in cell.html.select("iframe.cmwidget")):
        frame["srcdoc"] = f"{frame['srcdoc']}<script>{asset('deck_keys.js')}</script>"
    parts = slides(shown)
    for number, slide in enumerate(parts, start=1):
        if slide.is_overfull():
            report = reporter(f"{public.name}, slide {number}")
            report("it is too full to read. Split it with a ## heading, or with slide types.")
    title = next((_text(slide.heading) for slide in parts if slide.heading), public.path.stem)
    html = Template(asset("deck.html")).substitute(
        language=public.language,
        title=escape(title),
        style=reveal["reveal.css"].decode() + asset("cells.css") + asset("deck.css"),
        slides="\n".join(slide.html() for slide in parts),
        reveal=reveal["reveal.js"].decode(),
        # The plugin holds a whole page as text, tags and all, so it cannot stand inside a <script>.
        notes=b64encode(reveal["plugin/notes.js"]).decode(),
        script=asset("formulas.js") + asset("deck.js"),
    )
    return html.encode()


def _decks_and_their_files(built: Files) -> set[str]:
    """Of the files from earlier builds, other talks stay, with whatever they still refer to."""
    decks = [name for name in built if b'<main class="reveal">' in built[name]]
    return set(decks) | {
        name
        for name in built
        for deck in decks
        if re.search(f'="{re.escape(href(deck, name))}["#?]'.encode(), built[deck])
    }


def _fetch_reveal() -> dict[str, bytes]:
    """The files of reveal.js, which npm fetches once into the user's cache."""
    package = user_cache_path("cmwidget") / f"reveal.js-{REVEAL_VERSION}.tgz"
    if not package.is_file():
        npm = shutil.which("npm")
        if not npm:
            raise BuildError("Slides need npm, to fetch reveal.js. Install Node.js, which has it.")
        print(f"Fetching reveal.js {REVEAL_VERSION}", flush=True)
        package.parent.mkdir(parents=True, exist_ok=True)
        command = [
            npm,
            "pack",
            f"reveal.js@{REVEAL_VERSION}",
            "--ignore-scripts",
            "--loglevel=error",
        ]
        with TemporaryDirectory(dir=package.parent) as scratch:
            if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
                raise BuildError("npm could not fetch reveal.js. Try again with a network.")
            Path(scratch, package.name).replace(package)
    with tarfile.open(package) as archive:
        names = "reveal.js", "reveal.css", "plugin/notes.js"
        files = {name: archive.extractfile(f"package/dist/{name}") for name in names}
        return {name: file.read() for name, file in files.items() if file}


def build_slides(source: Path, out: Path) -> None:
    if not source.is_dir() and not (source.is_file() and source.suffix == ".ipynb"):
        raise BuildError(f"{source} is not a notebook. Name an .ipynb file, or a folder of them.")
    folder = source if source.is_dir() else source.parent
    with working_copy(folder) as root:
        paths = [root / source.name]
        if source.is_dir():
            paths = in_plain_view(notebooks(root), "build it by its own name")
        talks = [read(root, path) for path in paths]
        pages = {talk.name: page_name(talk.name) for talk in talks}
        check_destination(pages.values(), out, "slides", folder)
        reveal = _fetch_reveal()
        run_all(talks)
        links = Links(root, pages)
        decks = {
            pages[t.name]: _deck(public_part(t, with_notes=True), links, reveal) for t in talks
        }
        write_build(links.files | decks, out, "slides", _decks_and_their_files)
    for name in decks:
        print(f"Open {out / name}")
