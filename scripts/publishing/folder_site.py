"""The site of any folder of notebooks."""

import posixpath
from html import escape
from itertools import groupby
from pathlib import Path

from .destination import Files
from .documents import Document, composed, name_in, read
from .links import Links
from .pages import INDEX, Page, page_name

# The first of these that the folder has opens the index, and names the site.
OPENINGS = ("index.ipynb", "index.md", "README.md", "readme.md")


def folder_site(root: Path, notebooks: list[Document], title: str | None) -> Files:
    """The files of the site, from notebooks that have been run."""
    by_name = {document.name: document for document in notebooks}
    opening = next((name for name in OPENINGS if (root / name).is_file()), None)
    lessons = [document for document in notebooks if document.name != opening]
    taken = {INDEX, *map(page_name, by_name)}
    texts = {name_in(root, path): path for path in root.rglob("*.md")}
    texts = {n: path for n, path in texts.items() if n != opening and page_name(n) not in taken}
    names = {name: page_name(name) for name in (*by_name, *texts)} | {".": INDEX}
    links = Links(root, names | ({opening: INDEX} if opening else {}))
    pages = [Page.of(document, links, "shown") for document in lessons]

    untitled = title or composed(root.name)
    if opening:
        document = by_name.get(opening) or read(root, root / opening)
        index = Page.of(document, links, "shown", untitled)
    else:
        index = Page(INDEX, pages[0].language, untitled, f"<h1>{escape(untitled)}</h1>")
    index.title = title or index.title
    for folder, group in groupby(pages, lambda page: posixpath.dirname(page.name)):
        index.main += f"<h2>{escape(folder)}</h2>" if folder else ""
        index.main += index.contents(list(group))

    files: Files = {INDEX: index.html(f"<b>{escape(index.title)}</b>")}
    for page in pages:
        files[page.name] = page.html(page.link(index), page.pager(pages))
    for name in links.reached:  # which grows, if one Markdown file links to another
        if name in texts:
            page = Page.of(read(root, texts[name]), links, "shown")
            files[page.name] = page.html(page.link(index))
    return links.files | files
