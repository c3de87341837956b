"""The course that comes with the package: where it is, and copying it."""

import json
import re
from pathlib import Path
from typing import Any

from .colab import add_install_cell, as_ipynb
from .destination import Files, write_new
from .words import WORDS, title_in

HERE = Path(__file__).parent
# A wheel holds the two folders here, and a clone at its top.
SHIPPED = HERE if (HERE / "notebooks").is_dir() else HERE.parents[1]
LESSONS = SHIPPED / "notebooks"
LECTURE = SHIPPED / "lecture"
SYLLABUS = "README.md"


def copy_course(folder: Path, language: str | None = None, colab: str | None = None) -> None:
    files: Files = {}
    for code in [language] if language else WORDS:
        paths = {f"{code}/{path.name}": path for path in (LESSONS / code).glob("*.ipynb")}
        paths |= {f"lecture/{path.name}": path for path in LECTURE.glob(f"{code}.ipynb")}
        for name, path in paths.items():
            notebook = json.loads(path.read_bytes())
            if language:
                _remove_translation_links(notebook)
            if colab:
                add_install_cell(notebook, colab)
            files[name] = as_ipynb(notebook)
    syllabus = (LESSONS / SYLLABUS).read_text(encoding="utf-8")
    files[SYLLABUS] = (_syllabus_in(syllabus, language) if language else syllabus).encode()
    write_new(files, folder)
    print(f"Copied the course to {folder}", flush=True)


def _remove_translation_links(notebook: dict[str, Any]) -> None:
    names = "|".join(words["name"] for words in WORDS.values())
    link = re.compile(rf"( · )?\[({names})\]\(\.\./[^)]*\)")
    for cell in notebook["cells"]:
        cell["source"] = [link.sub("", line) for line in cell["source"]]


def _syllabus_in(syllabus: str, language: str) -> str:
    """It has one title, an English half, and a Korean half under the name of that language."""
    korean = WORDS["ko"]["name"]
    title, _, body = syllabus.removeprefix("# ").partition("\n\n")
    halves = dict(zip(("en", "ko"), body.split(f"\n## {korean}\n"), strict=True))
    across = re.compile('[#"]korean')  # the link to the Korean half, and its anchor
    paragraphs = [p for p in halves[language].strip().split("\n\n") if not across.search(p)]
    return "\n\n".join([f"# {title_in(title, language)}", *paragraphs]) + "\n"
