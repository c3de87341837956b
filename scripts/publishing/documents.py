"""Find and read the notebooks of a folder, in a copy that they are free to write to."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

import nbformat
from nbformat import NotebookNode

from .destination import MANIFEST
from .problems import BuildError

# What tools leave in a folder. _build is Jupyter Book's, and holds copies of the notebooks.
LITTER = ("__MACOSX", "__pycache__", "_build", "node_modules")
MAX_GIGABYTES = 2


def composed(name: str) -> str:
    """macOS may store a Hangul file name as separate letters, where a typed link has syllables."""
    return normalize("NFC", name)


def name_in(root: Path, path: Path) -> str:
    return composed(path.relative_to(root).as_posix())


@dataclass
class Document:
    """A notebook, or a Markdown file as a notebook of one cell."""

    root: Path
    path: Path
    notebook: NotebookNode

    @property
    def name(self) -> str:
        return name_in(self.root, self.path)

    @property
    def language(self) -> str:
        cells = [cell for cell in self.notebook.cells if cell.cell_type == "markdown"]
        prose = composed(" ".join(cell.source for cell in cells))
        hangul, latin = len(re.findall("[가-힣]", prose)), len(re.findall("[A-Za-z]", prose))
        # Korean lessons are full of English terms, and a syllable says more than a letter.
        return "ko" if 3 * hangul > latin else "en"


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


def notebooks(root: Path) -> list[Document]:
    """In reading order: a folder's own notebooks before its subfolders', and 2 before 10."""

    def order(path: Path) -> list[list[str]]:
        return [natural(path.parent.as_posix()), natural(path.stem)]

    def natural(name: str) -> list[str]:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), composed(name).lower()).split("/")

    return [read(root, path) for path in sorted(root.rglob("[!.]*.ipynb"), key=order)]


@contextmanager
def working_copy(source: Path) -> Iterator[Path]:
    size = 0

    def left_out(folder: str, names: list[str]) -> list[str]:
        nonlocal size
        litter = [name for name in names if _is_litter(Path(folder, name))]
        size += sum(Path(folder, name).stat().st_size for name in set(names) - set(litter))
        if size > MAX_GIGABYTES * 10**9:
            raise BuildError(
                f"{source} holds over {MAX_GIGABYTES} GB, and notebooks run in a copy of it. "
                "Give them a folder of their own, and open large files by their full paths."
            )
        return litter

    with TemporaryDirectory() as scratch:
        copy = Path(scratch, source.name).resolve()
        # Links are copied as files, so that nothing can be written through them.
        shutil.copytree(source, copy, ignore=left_out, copy_function=shutil.copyfile)
        yield copy


def _is_litter(path: Path) -> bool:
    if not path.is_dir():
        return not path.is_file()  # a broken link
    marks = MANIFEST, "pyvenv.cfg", "conda-meta"  # an earlier build, or a Python environment
    return path.name[0] == "." or path.name in LITTER or any((path / m).exists() for m in marks)
