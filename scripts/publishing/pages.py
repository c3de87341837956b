"""What the pages of every site have in common."""

from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from .cells import Code, cells
from .documents import Document, composed
from .links import Links, href
from .words import WORDS

INDEX = "index.html"


def asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def page_name(document_name: str) -> str:
    return document_name.rpartition(".")[0] + ".html"


@dataclass
class Page:
    name: str
    language: str
    title: str
    main: str

    @classmethod
    def of(cls, document: Document, links: Links, code: Code, untitled: str = "") -> "Page":
        parts = [cell.html for cell in cells(document, links, code)]
        main = "\n".join(map(str, parts))
        headings = [heading for part in parts for heading in part.select("h1")]
        if headings:
            title = headings[0].get_text().strip()
        else:
            title = untitled or composed(document.path.stem)
            main = f"<h1>{escape(title)}</h1>{main}"
        return cls(links.pages[document.name], document.language, title, main)

    def link(self, other: "Page") -> str:
        return f'<a href="{href(self.name, other.name)}">{escape(other.title)}</a>'

    def contents(self, pages: list["Page"]) -> str:
        return f'<ul class="contents">{"".join(f"<li>{self.link(p)}</li>" for p in pages)}</ul>'

    def pager(self, pages: list["Page"]) -> str:
        position, words = pages.index(self), WORDS[self.language]
        links = "".join(
            f'<a class="{way}" href="{href(self.name, pages[i].name)}">'
            f"<small>{words[way]}</small>{escape(pages[i].title)}</a>"
            for way, i in (("previous", position - 1), ("next", position + 1))
            if 0 <= i < len(pages)
        )
        return f"<nav>{links}</nav>"

    def html(self, header: str, footer: str = "") -> str:
        return Template(asset("site.html")).substitute(
            language=self.language,
            title=escape(self.title),
            style=asset("notebook.css") + asset("site.css"),
            script=asset("formulas.js"),
            header=header,
            main=self.main,
            footer=footer,
        )
