"""The site of any folder of notebooks."""

import re
from base64 import b64encode
from contextlib import redirect_stderr
from dataclasses import dataclass
from html import escape
from io import StringIO
from pathlib import Path

from . import BuildError
from .colab import add_install_cell, as_ipynb
from .destination import Files, check_destination, write_build
from .documents import Document, in_plain_view, name_in, notebooks, page_name, read, working_copy
from .links import Links, href
from .outputs import saved_outputs
from .pages import INDEX, Page, complete, language_folder, tell_apart, tracks
from .prose import markup
from .public import public_part, why_private
from .rendering import Code, cells
from .running import run_all
from .words import WORDS, composed, title_in

# The first of these that the folder has opens the index, and names the site.
OPENINGS = ("index.ipynb", "index.md", "README.md", "readme.md")
NOTEBOOK_LINK = re.compile(r"(?i)(?:\]\(|\]:|href=)[<\"' ]*((?:[^()\n]|\([^()\n]*\))*?\.ipynb)")


@dataclass(frozen=True)
class Choices:
    title: str | None = None
    fold_code: bool = False
    downloads: bool = False
    colab: str | None = None  # where the downloads install cmwidget from


def build_site(source: Path, out: Path, choices: Choices) -> None:
    if not source.is_dir():
        raise BuildError(f"{source} is not a folder. Name the folder that holds the notebooks.")
    with working_copy(source) as root:
        opening = next((name for name in OPENINGS if (root / name).is_file()), None)
        documents = []
        for document in (read(root, path) for path in _chosen(root, opening)):
            if document.slides_only:
                print(f"Leaving out {document.name}, whose metadata says slides_only.")
            else:
                documents.append(document)
        if not documents:
            raise BuildError(f"{source} holds only slides. Build them with cmwidget slides.")
        check_destination([INDEX, *(page_name(d.name) for d in documents)], out, "site", source)
        run_all(documents)
        if choices.downloads:
            _name_dropped_code([document for document in documents if document.name != opening])
        write_build(_site(root, opening, list(map(public_part, documents)), choices), out, "site")
    print(f"Open {out / INDEX}")


def _chosen(root: Path, opening: str | None) -> list[Path]:
    """The notebooks that the index leads to or, if it has no link to any, those in plain view."""
    found = notebooks(root)
    paths = found | {name_in(root, path): path for path in root.rglob("*.md")}
    links = Links(root, {name: page_name(name) for name in paths})
    links.reached += [opening] if opening in paths else []
    typed = []  # every link to a notebook, even one that is hidden or broken
    with redirect_stderr(StringIO()):  # the real build gives the warnings
        for name in links.reached:  # which grows
            document = read(root, paths[name])
            for cell in document.notebook.cells:
                typed += NOTEBOOK_LINK.findall(cell.source)
                cell.get("outputs", []).clear()  # an earlier run's links do not count
            if not document.slides_only:
                cells(public_part(document), links, "left out")
    if not found.keys() & links.reached[1:]:
        if typed:
            raise BuildError(
                f"The links from {opening} choose the notebooks to publish, but none of them "
                f"works. The link to {typed[0]} is hidden, or leads to no notebook in the folder. "
                "Add a visible link to each notebook that students should get."
            )
        chosen = in_plain_view(found, f"link to every lesson from {opening or 'a README.md'}")
        names = ", ".join(name_in(root, path) for path in chosen)
        print(f"No front page links to a notebook, so all of these are published: {names}")
        return chosen
    for name in found:
        if name not in links.reached:
            print(f"Leaving out {name}. To include it, link to it from {opening} or from a page.")
    return [path for name, path in found.items() if name in links.reached]


def _name_dropped_code(documents: list[Document]) -> None:
    for document in documents:
        for number, cell in enumerate(document.notebook.cells, start=1):
            if cell.cell_type == "code" and (cause := why_private(cell)):
                document.reporter(number)(
                    f"the download leaves out this code, which has {cause}. Keep it so if the "
                    "code holds a secret. If it is set-up that students may read, use the tag "
                    "jupyter-only instead."
                )


def _download(public: Document, colab: str | None) -> bytes:
    kept = [
        {**cell, "outputs": saved_outputs(cell.outputs)} if "outputs" in cell else cell
        for cell in public.notebook.cells
        if cell.source.strip() or cell.cell_type == "code"
    ]
    notebook = {**public.notebook, "cells": kept}
    if colab:
        add_install_cell(notebook, colab)
    return as_ipynb(notebook)


def _site(root: Path, opening: str | None, publics: list[Document], choices: Choices) -> Files:
    """The files of the site, from the public parts of notebooks that have been run."""
    by_name = {public.name: public for public in publics}
    taken = {INDEX, *map(page_name, by_name)}
    texts = {name_in(root, path): path for path in root.rglob("*.md")}
    texts = {n: path for n, path in texts.items() if n != opening and page_name(n) not in taken}
    names = {name: page_name(name) for name in (*by_name, *texts)} | {".": INDEX}
    links = Links(root, names | ({opening: INDEX} if opening else {}))
    code: Code = "folded" if choices.fold_code else "shown"
    lessons = {Page.of(d, links, code): d for d in publics if d.name != opening}
    pages = list(lessons)
    tell_apart(pages)

    untitled = choices.title or composed(root.name)
    if opening:
        front = by_name.get(opening) or public_part(read(root, root / opening))
        index = Page.of(front, links, code, untitled)
    else:
        index = Page(INDEX, pages[0].language, untitled, markup(f"<h1>{escape(untitled)}</h1>"))
    index.title = choices.title or index.title
    track_of = tracks(index, pages)
    complete(index, pages)

    files: Files = {INDEX: index.html(f"<b>{escape(index.title)}</b>")}
    for page, public in lessons.items():
        header = _header(page, index, pages)
        if choices.downloads:
            files[public.name] = _download(public, choices.colab)
            label, copy = WORDS[page.language]["download"], b64encode(files[public.name]).decode()
            header += page.link(public.name, label, f'download data-copy="{copy}"')  # download.js
            for note in page.main.select(".your-turn"):
                note.append(markup(page.link(public.name, label, "download")))
        files[page.name] = page.html(header, page.pager(track_of[page]))
    for name in links.reached:  # which grows, if one Markdown file links to another
        if name in texts:
            page = Page.of(public_part(read(root, texts[name])), links, code)
            files[page.name] = page.html(_header(page, index, pages))
    return links.files | files


def _header(page: Page, index: Page, pages: list[Page]) -> str:
    """A link to the index, and to the same page in each other language."""
    language = language_folder(page)
    if not language:
        return page.link(INDEX, index.title)
    section = WORDS[language]["name"]
    home = href(page.name, INDEX) + (f"#{section}" if index.main.find(id=section) else "")
    header = f'<a href="{home}">{escape(title_in(index.title, language))}</a>'
    for other, words in WORDS.items():
        twin = other + page.name.removeprefix(language)
        if other != language and any(twin == candidate.name for candidate in pages):
            header += page.link(twin, words["name"], f'lang="{other}"')
    return header
