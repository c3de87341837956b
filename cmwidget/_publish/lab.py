"""JupyterLab on a folder. A new folder gets a copy of the course."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from jupyterlab.labapp import LabApp

from . import BuildError
from .course import LESSONS, SYLLABUS, copy_course
from .documents import WIDGET_STATE


def open_lab(arguments: list[str], default_folder: str) -> None:
    named, options = _folders_and_options(arguments)
    if named[1:]:
        raise BuildError(f"cmwidget lab opens one folder, but was given {', '.join(named)}.")
    folder = Path(named[0] if named else default_folder).expanduser().resolve()
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Name the folder that holds it.")
    is_new = not folder.is_dir() or not any(folder.iterdir())
    ours = [
        "--allow-root",  # or Jupyter would refuse to start in a container
        f"--notebook-dir={folder}",
        f"--LabApp.app_settings_dir={LESSONS / '.jupyterlab'}",
    ]
    if is_new or (folder / SYLLABUS).is_file():
        # Unlike a file name, this also gets into the address printed where no browser opens.
        ours.append(f"--LabApp.default_url=/lab/tree/{SYLLABUS}")
    # Another kernel named python3, such as one of the user's own, may lack cmwidget.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    # JupyterLab may yet refuse an option, so the copy waits. But its folder has to exist.
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        server = LabApp.initialize_server(ours + options)
    except BaseException:
        for path in missing:
            path.rmdir()
        raise
    if is_new:
        copy_course(folder)
        for path in folder.rglob("*.ipynb"):  # an untrusted notebook reopens with dead panels
            server.contents_manager.notary.sign(nbformat.read(path, as_version=4))
    server.contents_manager.register_pre_save_hook(keep_shown_widgets)
    server.start()


def _folders_and_options(arguments: list[str]) -> tuple[list[str], list[str]]:
    """A word is a folder unless it is the value of the option before it: --log-level WARN."""
    folders: list[str] = []
    options: list[str] = []
    for before, word in zip(["", *arguments], arguments, strict=False):
        is_value = re.fullmatch("-[^=]+", before) and before.lstrip("-") not in LabApp.flags
        (options if is_value or word.startswith("-") else folders).append(word)
    return folders, options


def keep_shown_widgets(model: dict[str, Any], path: str, contents_manager: Any) -> None:
    """Before a notebook is saved, give it the state of the widgets in its outputs, and no others.

    JupyterLab would save each widget of each run of this kernel, and none from an earlier kernel.
    """
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or not (saved := notebook["metadata"].get("widgets", {}).get(WIDGET_STATE)):
        return
    known, saved["state"] = saved["state"], {}
    with suppress(OSError, ValueError, KeyError):  # the file is new, or holds no widgets
        before = json.loads(Path(contents_manager.root_dir, path.strip("/")).read_bytes())
        known = before["metadata"]["widgets"][WIDGET_STATE]["state"] | known
    holders = [notebook["cells"]]
    for holder in holders:  # which grows: a box names its children, and each child its layout
        for name in known.keys() & re.findall(r'"(?:IPY_MODEL_)?([\w-]+)(?=")', json.dumps(holder)):
            saved["state"][name] = known.pop(name)
            holders.append(saved["state"][name])
