"""Build our course, or any folder of notebooks, as static pages that work offline."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from publishing.course_site import course_site
from publishing.destination import check_destination, replace
from publishing.documents import notebooks, working_copy
from publishing.folder_site import folder_site
from publishing.problems import BuildError
from publishing.running import run

ROOT = Path(__file__).resolve().parents[1]
COURSE = ROOT / "notebooks"


def build(site: Path, source: Path, title: str | None) -> None:
    if not source.is_dir():
        raise BuildError(f"{source} is not a folder. Name the folder that holds the notebooks.")
    check_destination(site, source)
    ours = source == COURSE and title is None
    with working_copy(source) as root:
        documents = notebooks(root)
        if ours:  # the index stands for the syllabus
            documents = [document for document in documents if document.path.parent != root]
        if not documents:
            raise BuildError(f"{source} holds no notebooks. Name a folder with .ipynb files.")
        for document in documents:
            run(document)
        replace(course_site(root, documents) if ours else folder_site(root, documents, title), site)
    print(f"Open {site / 'index.html'}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "site", help="default: site/")
    parser.add_argument("--source", type=Path, default=COURSE, help="a folder of notebooks")
    parser.add_argument("--title", help="default: its README's heading, or else its name")
    options = parser.parse_args()
    os.environ["CMWIDGET_RENDERER"] = "html"
    try:
        out, source = (path.expanduser().resolve() for path in (options.out, options.source))
        build(out, source, options.title)
    except BuildError as error:
        sys.exit(f"{error}\nNothing was written to {options.out}.")
