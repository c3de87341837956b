"""Point links and pictures at files of the result, and gather those files."""

import posixpath
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from .destination import Files
from .documents import name_in
from .errors import Report
from .outputs import data_url
from .words import composed

# Per tag, the attributes that hold an address.
ADDRESSES = {
    "a": ["href"],
    "link": ["href"],
    "object": ["data"],
    "video": ["src", "poster"],
    **{tag: ["src"] for tag in ("audio", "embed", "iframe", "img", "script", "source", "track")},
}
Attachments = dict[str, dict[str, str]]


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

    def mend(self, html: BeautifulSoup, name: str, pasted: Attachments, report: Report) -> None:
        """Rewrite the addresses in a cell of the document with this name."""
        for tag in html.find_all(list(ADDRESSES)):
            for attribute in ADDRESSES[tag.name]:
                address = _address(tag, attribute)
                if address.startswith("attachment:"):
                    _attach(tag, attribute, pasted, report)
                elif address.startswith(("http:", "https:", "//")):
                    if tag.name != "a":
                        report(f"{address} loads only with a network. Save it in the folder.")
                elif re.match(r"file:|[A-Za-z]:", address):  # on the author's own disk
                    _give_up(tag, attribute, f"{address} is not a file inside the folder", report)
                elif not urlsplit(address).scheme and urlsplit(address).path:
                    self._point(tag, attribute, name, report)
        for script in html.find_all("script"):
            if library := re.search(r"https://(cdn|unpkg)[\w.-]*", script.string or ""):
                report(f"a script loads from {library[0]}, which needs a network.")

    def _point(self, tag: Tag, attribute: str, name: str, report: Report) -> None:
        url = urlsplit(_address(tag, attribute))
        path = composed(unquote(url.path)).replace("\\", "/")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if target in self.pages:
            if target not in self.reached:
                self.reached.append(target)
            target = self.pages[target]
        elif target not in self._found:
            _give_up(tag, attribute, f"{path} is not a file inside the folder", report)
            return
        elif target in self.pages.values():
            _give_up(tag, attribute, f"{path} has the name of a page that is being built", report)
            return
        else:
            self.files[target] = self._found[target]
        tag[attribute] = url._replace(path=href(self.pages[name], target)).geturl()


def _address(tag: Tag, attribute: str) -> str:
    return str(tag.get(attribute, "")).strip()


def _attach(tag: Tag, attribute: str, pasted: Attachments, report: Report) -> None:
    name = composed(unquote(_address(tag, attribute).removeprefix("attachment:")))
    bundle = {composed(unquote(key)): value for key, value in pasted.items()}.get(name)
    if bundle:
        tag[attribute] = data_url(*next(iter(bundle.items())))
    else:
        _give_up(tag, attribute, f"the cell has no attachment named {name}", report)


def _give_up(tag: Tag, attribute: str, cause: str, report: Report) -> None:
    if tag.name == "a":
        report(f"{cause}, so the link is left as plain text.")
        tag.name, tag.attrs = "span", {}
    else:
        report(f"{cause}, so it is not shown.")
        del tag[attribute]
