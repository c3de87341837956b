"""Find and read the notebooks of a folder, in a copy that they are free to write to."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat import NotebookNode

from . import BuildError, Report, reporter
from .destination import read_manifest
from .words import WORDS, composed, language_of

# What tools leave in a folder. _build is Jupyter Book's, and holds copies of the notebooks.
LITTER = ("__MACOSX", "__pycache__", "_build", "node_modules")
MAX_GIGABYTES = 2
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"


def name_in(root: Path, path: Path) -> str:
    return composed(path.relative_to(root).as_posix())


def page_name(document_name: str) -> str:
    return document_name.rpartition(".")[0] + ".html"


@dataclass
class Document:
    """A notebook, or a Markdown file as a notebook of one cell."""

    root: Path
    path: Path
    notebook: NotebookNode
    ending: dict[str, Any] = field(default_factory=dict)  # see in_kernel.py

    @property
    def name(self) -> str:
        return name_in(self.root, self.path)

    @cached_property
    def language(self) -> str:
        cells = [cell for cell in self.notebook.cells if cell.cell_type == "markdown"]
        return language_of(" ".join(cell.source for cell in cells))

    @property
    def code_language(self) -> str:
        metadata = self.notebook.metadata
        named = metadata.get("kernelspec", {}).get("language")
        return str(named or metadata.get("language_info", {}).get("name") or "python")

    @property
    def slides_only(self) -> bool:
        return bool(self.notebook.metadata.get("cmwidget", {}).get("slides_only"))

    def reporter(self, cell_number: int) -> Report:
        has_cells = self.path.suffix == ".ipynb"
        return reporter(f"{self.name}, cell {cell_number}" if has_cells else self.name)


def read(root: Path, path: Path) -> Document:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix == ".md":
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
        else:
            notebook = nbformat.reads(text, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise BuildError(
            f"{path.relative_to(root)} cannot be read: {error}\n"
            "Save it again from Jupyter, or move it out of the folder."
        ) from error
    return Document(root, path, notebook)


def notebooks(root: Path) -> dict[str, Path]:
    """In reading order: a folder's own notebooks before its subfolders', and 2 before 10."""

    def order(path: Path) -> list[list[str]]:
        return [natural(path.parent.as_posix()), natural(path.stem)]

    def natural(name: str) -> list[str]:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), composed(name).lower()).split("/")

    if paths := sorted(root.rglob("[!.]*.ipynb"), key=order):
        return {name_in(root, path): path for path in paths}
    raise BuildError(f"{root.name} holds no notebooks. Name a folder with .ipynb files.")


def in_plain_view(found: dict[str, Path], other_way: str) -> list[Path]:
    """The notebooks that are published where no link chooses them. The others are named."""
    chosen = []
    for name, path in found.items():
        if name.rpartition("/")[0] in ("", *WORDS) and not path.name.startswith("_"):
            chosen.append(path)
        else:
            change = "drop the _" if path.name[0] == "_" else "move it to the top folder"
            print(f"Leaving out {name}. To include it, {change}, or {other_way}.")
    if not chosen:
        raise BuildError("Every notebook is left out. Name the folder that holds them.")
    return chosen


@contextmanager
def working_copy(source: Path) -> Iterator[Path]:
    size = 0
    built: set[Path] = set()

    def left_out(parent: str, names: list[str]) -> list[str]:
        nonlocal size
        folder = Path(parent)
        # A notebook that a build put there is a copy, and would be published twice.
        listed = (name for files in read_manifest(folder).values() for name in files)
        built.update(folder / name for name in listed if name.endswith(".ipynb"))
        paths = {folder / name for name in names}
        kept = {path for path in paths - built if not _is_litter(path) and not _loops(path, source)}
        size += sum(path.stat().st_size for path in kept)
        if size > MAX_GIGABYTES * 10**9:
            raise BuildError(
                f"{source} holds over {MAX_GIGABYTES} GB, and notebooks run in a copy of it. "
                "Give them a folder of their own, and open large files by their full paths."
            )
        return [path.name for path in paths - kept]

    with TemporaryDirectory() as scratch:
        copy = Path(scratch, source.name).resolve()
        # Links are copied as files, so that nothing can be written through them.
        shutil.copytree(source, copy, ignore=left_out, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(copy):
            os.chmod(folder, 0o700)  # the copy of a read-only folder is read-only too
        yield copy


def _is_litter(path: Path) -> bool:
    if not path.is_dir():
        return not path.is_file()  # a broken link
    marks = "pyvenv.cfg", "conda-meta"  # a Python environment
    return path.name[0] == "." or path.name in LITTER or any((path / m).exists() for m in marks)


def _loops(path: Path, source: Path) -> bool:
    loops = path.is_symlink() and path.resolve() in [above.resolve() for above in path.parents]
    if loops:
        reporter(name_in(source, path))("it links to a folder that holds it, so it is left out.")
    return loops
