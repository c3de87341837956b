"""The site of our own course: two languages side by side, for readers who may have no Python."""

from pathlib import Path

from cmwidget import ConfusionMatrixWidget

from .destination import Files
from .documents import Document
from .links import Links, href
from .pages import INDEX, Page, page_name
from .words import WORDS

ABOUT_CODE = ("00", "07", "10")
# From this lesson on there are two paths, and only a lesson's own last lines know what is next.
FORK = "06"


def course_site(root: Path, lessons: list[Document]) -> Files:
    """The files of the site, from lessons that have been run."""
    syllabus = {path.name: INDEX for path in root.iterdir() if path.is_file()}
    links = Links(root, syllabus | {lesson.name: page_name(lesson.name) for lesson in lessons})
    pages = [
        Page.of(lesson, links, "shown" if lesson.path.name.startswith(ABOUT_CODE) else "folded")
        for lesson in lessons
    ]
    courses = {code: [page for page in pages if page.name.startswith(f"{code}/")] for code in WORDS}
    files = links.files | {INDEX: _index(courses)}
    for language, course in courses.items():
        for page in course:
            pager = page.pager(course) if page.name < f"{language}/{FORK}" else ""
            files[page.name] = page.html(_header(page, language, pages), pager)
    return files


def _header(page: Page, language: str, pages: list[Page]) -> str:
    header = f'<a href="{href(page.name, INDEX)}#{language}">{WORDS[language]["course"]}</a>'
    for other, words in WORDS.items():
        twin = other + page.name.removeprefix(language)
        if other != language and any(page.name == twin for page in pages):
            header += f'<a lang="{other}" href="{href(page.name, twin)}">{words["name"]}</a>'
    return header


def _index(courses: dict[str, list[Page]]) -> str:
    index = Page(INDEX, "en", WORDS["en"]["course"], "")
    header, sections = "<b>cmwidget</b>", ""
    for language, course in courses.items():
        words = WORDS[language]
        header += f'<a lang="{language}" href="#{language}">{words["name"]}</a>'
        sections += (
            f'<section id="{language}" lang="{language}">'
            f"<h2>{words['course']}</h2><p>{words['about']}</p>{index.contents(course)}</section>"
        )
    panel, _ = ConfusionMatrixWidget(highlight="recall")._repr_mimebundle_()
    index.main = (
        "<h1>Every metric is some cells divided by some cells</h1>"
        f'<div class="output">{panel["text/html"]}</div><div class="courses">{sections}</div>'
    )
    return index.html(header)
