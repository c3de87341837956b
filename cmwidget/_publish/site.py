"""The site of any folder of notebooks."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from .cells import Code
from .colab import colab_ready
from .destination import Files, check_destination, write_build
from .documents import Document, name_in, notebooks, page_name, read, working_copy
from .errors import BuildError
from .index import complete, language_folder, tell_apart, tracks
from .links import Links, href
from .pages import INDEX, Page, markup
from .running import run_all
from .words import WORDS, composed, title_in

# The first of these that the folder has opens the index, and names the site.
OPENINGS = ("index.ipynb", "index.md", "README.md", "readme.md")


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
        documents = []
        for document in notebooks(root):
            if document.notebook.metadata.get("cmwidget", {}).get("slides_only"):
                print(f"Leaving out {document.name}, whose metadata says slides_only.")
            else:
                documents.append(document)
        if not documents:
            raise BuildError(f"{source} holds only slides. Build them with cmwidget slides.")
        check_destination([INDEX, *(page_name(d.name) for d in documents)], out, "site", source)
        run_all(documents)
        write_build(_site(root, documents, choices), out, "site")
    print(f"Open {out / INDEX}")


def _site(root: Path, documents: list[Document], choices: Choices) -> Files:
    """The files of the site, from notebooks that have been run."""
    by_name = {document.name: document for document in documents}
    opening = next((name for name in OPENINGS if (root / name).is_file()), None)
    taken = {INDEX, *map(page_name, by_name)}
    texts = {name_in(root, path): path for path in root.rglob("*.md")}
    texts = {n: path for n, path in texts.items() if n != opening and page_name(n) not in taken}
    names = {name: page_name(name) for name in (*by_name, *texts)} | {".": INDEX}
    links = Links(root, names | ({opening: INDEX} if opening else {}))
    code: Code = "folded" if choices.fold_code else "shown"
    lessons = {Page.of(d, links, code): d for d in documents if d.name != opening}
    pages = list(lessons)
    tell_apart(pages)

    untitled = choices.title or composed(root.name)
    if opening:
        index = Page.of(by_name.get(opening) or read(root, root / opening), links, code, untitled)
    else:
        index = Page(INDEX, pages[0].language, untitled, markup(f"<h1>{escape(untitled)}</h1>"))
    index.title = choices.title or index.title
    track_of = tracks(index, pages)
    complete(index, pages)

    files: Files = {INDEX: index.html(f"<b>{escape(index.title)}</b>")}
    for page, document in lessons.items():
        header = _header(page, index, pages)
        if choices.downloads:
            saved = document.saved
            files[document.name] = colab_ready(saved, choices.colab) if choices.colab else saved
            download = page.link(document.name, WORDS[page.language]["download"], "download")
            header += download
            for note in page.main.select(".your-turn"):
                note.append(markup(download))
        files[page.name] = page.html(header, page.pager(track_of[page]))
    for name in links.reached:  # which grows, if one Markdown file links to another
        if name in texts:
            page = Page.of(read(root, texts[name]), links, code)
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
