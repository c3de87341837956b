"""The course that comes with the package: where it is, copying it and opening it."""

import json
import os
import re
from pathlib import Path

from .colab import as_ipynb, colab_ready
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
        for name, path in (paths | {f"lecture/{code}.ipynb": LECTURE / f"{code}.ipynb"}).items():
            text = path.read_text(encoding="utf-8")
            if language:
                text = _without_translation_links(text)
            files[name] = colab_ready(text, colab) if colab else text
    syllabus = (LESSONS / SYLLABUS).read_text(encoding="utf-8")
    files[SYLLABUS] = _syllabus_in(syllabus, language) if language else syllabus
    write_new(files, folder)
    print(f"Copied the course to {folder}", flush=True)


def _without_translation_links(saved: str) -> str:
    names = "|".join(words["name"] for words in WORDS.values())
    link = re.compile(rf"( · )?\[({names})\]\(\.\./[^)]*\)")
    notebook = json.loads(saved)
    for cell in notebook["cells"]:
        cell["source"] = [link.sub("", line) for line in cell["source"]]
    return as_ipynb(notebook)


def _syllabus_in(syllabus: str, language: str) -> str:
    """It has one title, an English half, and a Korean half under the name of that language."""
    korean = WORDS["ko"]["name"]
    title, _, body = syllabus.removeprefix("# ").partition("\n\n")
    halves = dict(zip(("en", "ko"), body.split(f"\n## {korean}\n"), strict=True))
    paragraphs = [p for p in halves[language].strip().split("\n\n") if f"(#{korean})" not in p]
    return "\n\n".join([f"# {title_in(title, language)}", *paragraphs]) + "\n"


def open_lab(folder: Path, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    if not folder.is_dir() or not any(folder.iterdir()):
        copy_course(folder)
    arguments = [
        "--allow-root",  # or Jupyter would refuse to start in a container
        f"--notebook-dir={folder}",
        f"--LabApp.app_settings_dir={LESSONS / '.jupyterlab'}",
    ]
    if (folder / SYLLABUS).is_file():
        # Unlike a file name, this also gets into the address printed where no browser opens.
        arguments.append(f"--LabApp.default_url=/lab/tree/{SYLLABUS}")
    # Another kernel named python3, such as one of the user's own, may lack cmwidget.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    LabApp.launch_instance(arguments + options)
