"""Build our lecture, or any notebook, as slides that work offline."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from publishing.deck import REVEAL, deck
from publishing.destination import add, check_destination
from publishing.documents import notebooks, read, working_copy
from publishing.pages import page_name
from publishing.problems import BuildError
from publishing.running import run

ROOT = Path(__file__).resolve().parents[1]


def build(out: Path, source: Path) -> None:
    if not REVEAL.is_dir():
        raise BuildError(f"reveal.js is not installed. Run npm ci in {ROOT}.")
    if not source.is_dir() and not (source.is_file() and source.suffix == ".ipynb"):
        raise BuildError(f"{source} is not a notebook. Name an .ipynb file, or a folder of them.")
    folder = source if source.is_dir() else source.parent
    check_destination(out, folder)
    with working_copy(folder) as root:
        talks = notebooks(root) if source.is_dir() else [read(root, root / source.name)]
        if not talks:
            raise BuildError(f"{source} holds no notebooks. Name a folder with .ipynb files.")
        files = {}
        for talk in talks:
            run(talk)
            files |= deck(talk)
        add(files, out)
    for talk in talks:
        print(f"Open {out / page_name(talk.name)}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "out", nargs="?", type=Path, default=ROOT / "slides", help="default: slides/"
    )
    parser.add_argument(
        "--source", type=Path, default=ROOT / "lecture", help="a notebook or a folder"
    )
    options = parser.parse_args()
    try:
        build(options.out.expanduser().resolve(), options.source.expanduser().resolve())
    except BuildError as error:
        sys.exit(f"{error}\nNothing was written to {options.out}.")
