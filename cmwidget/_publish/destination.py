"""Put finished files in their folder: all of them or none, and never over someone else's."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from .errors import BuildError

# For each kind of build, the files that it wrote, each with the SHA-256 of what was written.
MANIFEST = ".cmwidget-files.json"
# The first manifests were a list of names, from builds of either kind.
UNKNOWN_KIND = "unknown"

Kind = Literal["site", "slides"]
Manifest = dict[str, dict[str, str]]
# A file's path in the result, and its text or the file to copy.
Files = dict[str, str | Path]


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if path.is_symlink():
        raise BuildError(f"{path} is a symbolic link. Move it away.")
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if isinstance(stored, list):
            stored = {UNKNOWN_KIND: dict.fromkeys(stored, "")}
        manifest = {kind: dict(files.items()) for kind, files in stored.items()}
        paths = [Path(name) for files in manifest.values() for name in files]
        if any(listed.anchor or ".." in listed.parts for listed in paths):
            raise ValueError("it lists a file outside its folder")
    except (ValueError, TypeError, AttributeError) as error:
        raise BuildError(
            f"{path} is damaged. Restore it, or delete it together with the built files."
        ) from error
    return manifest


def check_destination(pages: Iterable[str], folder: Path, kind: Kind, source: Path) -> None:
    """Refuse what is bound to be refused, before any notebook has run."""
    if folder == source:
        raise BuildError(f"{folder} holds the notebooks themselves. Name another with --out.")
    _refuse_obstacles(dict.fromkeys(pages, ""), folder, kind, read_manifest(folder))


def write_build(files: Files, folder: Path, kind: Kind) -> None:
    """A site replaces the last site. Slides join the decks that are there."""
    manifest = read_manifest(folder)
    digests = {name: _digest(content) for name, content in files.items()}
    _refuse_obstacles(digests, folder, kind, manifest)
    for name in files:
        manifest.get(UNKNOWN_KIND, {}).pop(name, None)
    last = manifest.pop(kind, {})
    stale = []
    if kind == "site":
        wanted = set(files).union(*manifest.values())
        stale = [name for name in last.keys() - wanted if _holds(folder, name, last[name])]
    manifest[kind] = digests if kind == "site" else last | digests
    text = json.dumps(manifest, indent=1, sort_keys=True)
    _change_together(files | {MANIFEST: text}, stale, folder)


def write_new(files: Files, folder: Path) -> None:
    for name in sorted(files):
        if obstacle := _obstacle(folder, name):
            raise BuildError(f"{obstacle} is there already. Name a new folder.")
    _change_together(files, [], folder)


def _refuse_obstacles(
    digests: dict[str, str], folder: Path, kind: Kind, manifest: Manifest
) -> None:
    for name, digest in digests.items():
        obstacle = _obstacle(folder, name)
        written = {by: files[name] for by, files in manifest.items() if name in files}
        if not obstacle:
            continue
        if obstacle.is_symlink():
            cause = "is a symbolic link"
        elif obstacle != folder / name or not obstacle.is_file() or not written:
            cause = "is in the way, and no build wrote it"
        # A site and a deck may show the same picture, which neither changes for the other.
        elif UNKNOWN_KIND in written or _digest(obstacle) in (written.get(kind), digest):
            continue
        elif kind in written:
            cause = "has been changed since it was built"
        else:
            cause = f"belongs to the {next(iter(written))} built there"
        raise BuildError(f"{obstacle} {cause}. Move it away, or name another folder with --out.")


def _obstacle(folder: Path, name: str) -> Path | None:
    """Whatever has this name, or stands where a real folder is needed on the way to it."""
    for step in reversed(Path(name).parents):
        path = folder / step
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return path
    path = folder / name
    return path if path.is_symlink() or path.exists() else None


def _holds(folder: Path, name: str, digest: str) -> bool:
    path = folder / name
    plain_file = _obstacle(folder, name) == path and path.is_file() and not path.is_symlink()
    return plain_file and _digest(path) == digest


def _digest(content: str | Path) -> str:
    if isinstance(content, str):
        return hashlib.sha256(content.encode()).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _change_together(files: Files, stale: list[str], folder: Path) -> None:
    """Write everything beside its place, then rename. After an error or Ctrl-C, rename back."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".cmwidget-", dir=folder) as scratch, ExitStack() as undo:
            staged = {name: Path(scratch, f"new-{number}") for number, name in enumerate(files)}
            for name, content in files.items():
                if isinstance(content, Path):
                    shutil.copyfile(content, staged[name])
                else:
                    staged[name].write_bytes(content.encode())
            for number, name in enumerate([*stale, *files]):
                if (folder / name).exists():
                    _move(folder / name, Path(scratch, f"old-{number}"), undo)
                if name in files:
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    _move(staged[name], folder / name, undo)
            undo.pop_all()
    finally:
        for name in [*stale, *files]:
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # it is not empty
                    (folder / parent).rmdir()


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    # Noted first, since Ctrl-C may come between the two.
    undo.callback(lambda: target.exists() and target.replace(source))
    source.replace(target)
