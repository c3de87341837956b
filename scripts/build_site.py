"""Build both courses as static pages that work offline: in site/, or in the folder given."""

import os
import sys
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import nbformat
from latex2mathml.converter import convert
from nbclient import NotebookClient
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from cmwidget import ConfusionMatrixWidget

HERE = Path(__file__).parent
NOTEBOOKS = HERE.parent / "notebooks"
# Elsewhere the code that makes a panel is folded away, to keep the panel next to its task.
ABOUT_CODE = ("00_playground", "07_your_own_model")
WORDS = {
    "en": {
        "name": "English",
        "course": "How to judge a classifier",
        "about": "Short lessons on the confusion matrix and the metrics that come from it. "
        "Predict, drag, and check your answer.",
        "code": "Code",
        "previous": "Previous",
        "next": "Next",
        "note": "The panels work here. To run or change the code, open the lesson in Jupyter.",
    },
    "ko": {
        "name": "한국어",
        "course": "분류 모델을 평가하는 법",
        "about": "혼동 행렬과 그로부터 계산하는 지표를 다루는 짧은 강의입니다. "
        "먼저 예상하고, 슬라이더를 움직여 본 다음, 답을 확인합니다.",
        "code": "코드",
        "previous": "이전",
        "next": "다음",
        "note": "패널은 이 페이지에서 바로 작동합니다. "
        "코드를 실행하거나 바꾸려면 Jupyter에서 강의를 열어 보세요.",
    },
}


@dataclass
class Lesson:
    path: Path

    def __post_init__(self) -> None:
        self.notebook = nbformat.read(self.path, as_version=4)
        self.language, self.file = self.path.parent.name, f"{self.path.stem}.html"
        opening = next(cell for cell in self.notebook.cells if cell.cell_type == "markdown")
        self.title = escape(opening.source.splitlines()[0].removeprefix("# "))


class Renderer(IPythonRenderer):
    """Jupyter's Markdown, but with formulas as MathML, which needs no script and no font."""

    def inline_math(self, body: str) -> str:
        return convert(body)

    def block_math(self, body: str) -> str:
        return f'<span class="formula">{convert(body, display="block")}</span>'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        target = urlsplit(url)
        if target.scheme or not target.path:
            return super().link(text, url, title)
        if target.path.endswith(".ipynb"):
            return super().link(text, url.replace(".ipynb", ".html"), title)
        return text  # the rest of the repository is not part of the site


def markdown(source: str) -> str:
    return MarkdownWithMath(Renderer(escape=False)).render(source)


def output_html(output: nbformat.NotebookNode) -> str:
    data = output.get("data") or {"text/plain": output.text}
    if "text/html" in data:
        return data["text/html"]
    if "image/png" in data:
        picture = f"data:image/png;base64,{data['image/png']}"
        return f'<img alt="{escape(data["text/plain"])}" src="{picture}">'
    return f"<pre>{escape(data['text/plain'])}</pre>"


def cell_html(cell: nbformat.NotebookNode, lesson: Lesson) -> str:
    if cell.cell_type == "markdown":
        return markdown(cell.source)
    code = highlight(cell.source, PythonLexer(), HtmlFormatter())
    outputs = "".join(f'<div class="output">{output_html(out)}</div>' for out in cell.outputs)
    if "<iframe" in outputs and lesson.path.stem not in ABOUT_CODE:
        summary = f"<summary>{WORDS[lesson.language]['code']}</summary>"
        code = f'<details class="code">{summary}{code}</details>'
    return code + outputs


def page(language: str, title: str, header: str, main: str, footer: str = "") -> str:
    template = Template((HERE / "site.html").read_text(encoding="utf-8"))
    style = (HERE / "site.css").read_text(encoding="utf-8")
    return template.substitute(
        language=language, title=title, style=style, header=header, main=main, footer=footer
    )


def lesson_page(lesson: Lesson, course: list[Lesson]) -> str:
    words, position = WORDS[lesson.language], course.index(lesson)
    header = f'<a href="../index.html#{lesson.language}">{words["course"]}</a>'
    for language, other in WORDS.items():
        if language != lesson.language and (NOTEBOOKS / language / lesson.path.name).exists():
            header += f'<a lang="{language}" href="../{language}/{lesson.file}">{other["name"]}</a>'
    pager = "".join(
        f'<a class="{way}" href="{course[i].file}"><small>{words[way]}</small>{course[i].title}</a>'
        for way, i in (("previous", position - 1), ("next", position + 1))
        if 0 <= i < len(course)
    )
    cells = "\n".join(cell_html(cell, lesson) for cell in lesson.notebook.cells)
    # Long lines of code scroll sideways, which the keyboard can do only where it can focus.
    cells = cells.replace("<pre>", '<pre tabindex="0">')
    main = f'<p class="note">{words["note"]}</p>{cells}'
    return page(lesson.language, lesson.title, header, main, f"<nav>{pager}</nav>")


def index_page(courses: dict[str, list[Lesson]]) -> str:
    header = sections = ""
    for language, course in courses.items():
        words = WORDS[language]
        links = "".join(f'<li><a href="{language}/{x.file}">{x.title}</a></li>' for x in course)
        header += f'<a lang="{language}" href="#{language}">{words["name"]}</a>'
        sections += (
            f'<section id="{language}" lang="{language}">'
            f"<h2>{words['course']}</h2><p>{words['about']}</p><ul>{links}</ul></section>"
        )
    panel, _ = ConfusionMatrixWidget(highlight="recall")._repr_mimebundle_()
    main = (
        "<h1>Every metric is some cells divided by some cells</h1>"
        f'<div class="output">{panel["text/html"]}</div><div class="courses">{sections}</div>'
    )
    return page("en", WORDS["en"]["course"], f"<b>cmwidget</b>{header}", main)


def run(lessons: list[Lesson]) -> None:
    """Fill in the outputs. One kernel, emptied between lessons, saves most of the time."""
    cells = []
    for lesson in lessons:
        cells += [nbformat.v4.new_code_cell("%reset -f"), *lesson.notebook.cells]
    notebook = nbformat.v4.new_notebook()
    notebook.cells = cells
    with TemporaryDirectory() as folder:  # a lesson may write files
        NotebookClient(
            notebook,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
        ).execute()


def build(site: Path) -> None:
    courses = {
        language: [Lesson(path) for path in sorted((NOTEBOOKS / language).glob("*.ipynb"))]
        for language in WORDS
    }
    run([lesson for course in courses.values() for lesson in course])
    for language, course in courses.items():
        (site / language).mkdir(parents=True, exist_ok=True)
        for lesson in course:
            target = site / language / lesson.file
            target.write_text(lesson_page(lesson, course), encoding="utf-8")
    (site / "index.html").write_text(index_page(courses), encoding="utf-8")
    print(f"Open {site / 'index.html'}")


if __name__ == "__main__":
    os.environ["CMWIDGET_RENDERER"] = "html"
    build(Path(sys.argv[1]) if sys.argv[1:] else HERE.parent / "site")
