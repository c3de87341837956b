"""Point links and pictures at files of the result, and gather those files."""

import posixpath
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

from . import Report
from .destination import Files
from .documents import name_in
from .outputs import data_url
from .public import slide_type
from .words import composed

# Per tag, the attributes that hold an address.
ADDRESSES = {
    "a": ["href"],
    "link": ["href"],
    "object": ["data"],
    "video": ["src", "poster"],
    **{tag: ["src"] for tag in ("audio", "embed", "iframe", "img", "script", "source", "track")},
}


class Unreachable(Exception):
    """An address cannot lead anywhere in the result, for this reason."""


def href(page: str, target: str) -> str:
    """The address of one file of the result, as seen from another."""
    return quote(posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}")))


class Links:
    """Only files that a page refers to are published: a folder may also hold marks or answers."""

    def __init__(self, root: Path, pages: dict[str, str]) -> None:
        """`pages` has the page that each document, by name, turns into."""
        self.pages = pages
        self.files: Files = {}
        self.reached: list[str] = []  # the documents linked to so far
        self._found = {name_in(root, path): path for path in root.rglob("*") if path.is_file()}

    def mend(self, html: BeautifulSoup, name: str, cell: NotebookNode, report: Report) -> None:
        """Rewrite the addresses in the HTML of a cell, in the document with this name."""
        for tag in html.find_all(list(ADDRESSES)):
            for attribute in ADDRESSES[tag.name]:
                address = str(tag.get(attribute, "")).strip()
                try:
                    if address.startswith("attachment:"):
                        tag[attribute] = _attached(address, cell)
                    elif address.startswith(("http:", "https:", "//")):
                        if tag.name != "a":
                            report(f"{address} loads only with a network. Save it in the folder.")
                    elif re.match(r"file:|[A-Za-z]:", address):  # on the author's own disk
                        raise Unreachable(f"{address} is not a file inside the folder")
                    elif not urlsplit(address).scheme and urlsplit(address).path:
                        tag[attribute] = self._published(address, name, cell)
                except Unreachable as cause:
                    _give_up(tag, attribute, str(cause), report)
        for script in html.find_all("script"):
            if library := re.search(r"https://(cdn|unpkg)[\w.-]*", script.string or ""):
                report(f"a script loads from {library[0]}, which needs a network.")

    def _published(self, address: str, name: str, cell: NotebookNode) -> str:
        url = urlsplit(address)
        path = composed(unquote(url.path)).replace("\\", "/")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if target in self.pages:
            if target not in self.reached:
                self.reached.append(target)
            target = self.pages[target]
        elif target not in self._found:
            raise Unreachable(f"{path} is not a file inside the folder")
        elif target.lower().endswith((".ipynb", ".md")):  # a copy would hold its private parts
            raise Unreachable(f"{path} is not one of the pages that are being built")
        elif target in self.pages.values():
            raise Unreachable(f"{path} has the name of a page that is being built")
        elif slide_type(cell) == "notes":
            raise Unreachable(f"speaker notes publish no file, such as {path}")
        else:
            self.files[target] = self._found[target].read_bytes()
        return url._replace(path=href(self.pages[name], target)).geturl()


def _attached(address: str, cell: NotebookNode) -> str:
    name = composed(unquote(address.removeprefix("attachment:")))
    for key, forms in cell.get("attachments", {}).items():
        if composed(unquote(key)) == name:
            return data_url(*next(iter(forms.items())))
    raise Unreachable(f"the cell has no attachment named {name}")


def _give_up(tag: Tag, attribute: str, cause: str, report: Report) -> None:
    if tag.name == "a":
        report(f"{cause}, so the link is left as plain text.")
        tag.name, tag.attrs = "span", {}
    else:
        report(f"{cause}, so it is not shown.")
        del tag[attribute]
