"""Run notebooks and store their outputs: all of them, or the ones named on the command line."""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
LIVE_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        store_widget_state=False,
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # It points into a kernel that is gone, and would hide the picture saved beside it.
            output.get("data", {}).pop(LIVE_VIEW, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ["CMWIDGET_RENDERER"] = "widget"
    every = [*ROOT.glob("notebooks/??/*.ipynb"), *ROOT.glob("tests/*.ipynb")]
    for path in map(Path, sys.argv[1:] or sorted(every)):
        print(path)
        refresh(path)
