"""Put a finished build in its folder."""

import json
import shutil
from pathlib import Path

from .problems import BuildError

# Lists what the last build wrote, which is all that the next one may delete.
MANIFEST = ".cmwidget-files.json"

# A file's path in the result, and its text or the file to copy.
Files = dict[str, str | Path]


def check_destination(folder: Path, source: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder to build into.")
    holds_own_files = folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).exists()
    if source.is_relative_to(folder) or (folder.is_relative_to(source) and holds_own_files):
        raise BuildError(
            f"Building into {folder} could overwrite files of {source}. Name a new folder."
        )


def replace(files: Files, folder: Path) -> None:
    for name in _built(folder) - set(files):
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
                (folder / parent).rmdir()
    (folder / MANIFEST).unlink(missing_ok=True)
    add(files, folder)


def add(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, folder / name)
        else:
            (folder / name).write_text(content, encoding="utf-8")
    (folder / MANIFEST).write_text(json.dumps(sorted({*_built(folder), *files})), encoding="utf-8")


def _built(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    return set(json.loads(manifest.read_text(encoding="utf-8"))) if manifest.exists() else set()
