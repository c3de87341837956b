"""The pages of a site, its front page, and the order in which that leads through the others."""

import posixpath
from collections import Counter
from copy import copy
from dataclasses import dataclass
from html import escape
from itertools import groupby
from string import Template
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from .documents import Document
from .links import Links, href
from .prose import HEADINGS, markup
from .rendering import Code, asset, cells
from .words import WORDS, composed, language_of

INDEX = "index.html"
UNFOLDED = ":not(details *)"  # only what is in plain sight may be repeated on another page


@dataclass(eq=False)
class Page:
    name: str
    language: str
    title: str
    main: BeautifulSoup

    @classmethod
    def of(cls, public: Document, links: Links, code: Code, untitled: str = "") -> "Page":
        main = markup("")
        main.extend([cell.html for cell in cells(public, links, code)])
        headings = main.select(f":is({', '.join(HEADINGS)}){UNFOLDED}")
        if headings:
            title = min(headings, key=lambda tag: tag.name != "h1").get_text().strip()
        else:
            title = untitled or composed(public.path.stem)
            main.insert(0, markup(f"<h1>{escape(title)}</h1>"))
        return cls(links.pages[public.name], public.language, title, main)

    def link(self, target: str, text: str, attributes: str = "") -> str:
        return f'<a href="{href(self.name, target)}" {attributes}>{escape(text)}</a>'

    def pager(self, track: list["Page"]) -> str:
        position, words = track.index(self), WORDS[self.language]
        links = "".join(
            f'<a class="{way}" href="{href(self.name, track[i].name)}">'
            f"<small>{words[way]}</small>{escape(track[i].title)}</a>"
            for way, i in (("previous", position - 1), ("next", position + 1))
            if 0 <= i < len(track)
        )
        return f"<nav>{links}</nav>"

    def html(self, header: str, footer: str = "") -> bytes:
        page = Template(asset("site.html")).substitute(
            language=self.language,
            title=escape(self.title),
            style=asset("cells.css") + asset("site.css"),
            script=asset("formulas.js") + asset("download.js"),
            header=header,
            main=self.main,
            footer=footer,
        )
        return page.encode()


def language_folder(page: Page) -> str:
    """The language that the page's top folder is named for, if any."""
    top = page.name.partition("/")[0]
    return top if top in WORDS else ""


def tell_apart(pages: list[Page]) -> None:
    titles = Counter((language_folder(page), page.title) for page in pages)
    for page in pages:
        if titles[language_folder(page), page.title] > 1:
            page.title += f" ({page.name.removesuffix('.html')})"


def _linked(anchors: list[Tag], pages: list[Page]) -> list[Page]:
    by_name = {page.name: page for page in pages}
    names = dict.fromkeys(unquote(urlsplit(str(a.get("href", ""))).path) for a in anchors)
    return [by_name[name] for name in names if name in by_name]


def tracks(index: Page, pages: list[Page]) -> dict[Page, list[Page]]:
    """For each page, those that Previous and Next lead through: the first table or list of the
    index that has it among others, or else all the pages. They never change language."""
    listed = [_linked(block.select("a"), pages) for block in index.main.select("table, ol, ul")]
    result: dict[Page, list[Page]] = {}
    for track in [*listed, pages]:
        for page in track:
            same = [other for other in track if language_folder(other) == language_folder(page)]
            if len(same) > 1 or track is pages:
                result.setdefault(page, same)
    return result


def complete(index: Page, pages: list[Page]) -> None:
    """Add to what its author wrote: a live panel if one is asked for, and the pages not linked."""
    if link := index.main.select_one("p > a.preview"):
        for page in _linked([link], pages):
            if panel := page.main.select_one(f".output:has(> .cmwidget){UNFOLDED}"):
                link.find_parents("p")[0].insert_after(copy(panel))
    linked = _linked(index.main.select("a"), pages)
    others = [page for page in pages if page not in linked]
    for folder, group in groupby(others, lambda page: posixpath.dirname(page.name)):
        name = escape(WORDS[folder]["name"] if folder in WORDS else folder)
        heading = f'<h2 id="{name}">{name}</h2>' if folder else ""
        items = "".join(f"<li>{index.link(page.name, page.title)}</li>" for page in group)
        index.main.append(markup(f'{heading}<ul class="contents">{items}</ul>'))
    if len({language_folder(page) for page in pages} - {""}) > 1:
        for block in index.main.find_all(recursive=False):
            block["lang"] = language_of(block.get_text())
