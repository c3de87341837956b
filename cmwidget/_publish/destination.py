"""Put finished files in their folder: all of them or none, and never over someone else's."""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from .._files import write_together
from . import BuildError, reporter

# For each kind of build, the files that it wrote, each with the SHA-256 of what was written.
MANIFEST = ".cmwidget-files.json"
# The first manifests were a list of names, which cannot tell whether a file has been edited.
# Version 0.3.0 carried those names into its own manifests, as this kind.
OLD = "unknown"

Kind = Literal["site", "slides"]
Manifest = dict[str, dict[str, str]]
Files = dict[str, bytes]  # by their paths in the result


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if path.is_symlink():
        raise BuildError(f"{path} is a symbolic link. Move it away.")
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if isinstance(stored, list):
            stored = {OLD: dict.fromkeys(stored, "")}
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


def write_build(
    files: Files, folder: Path, kind: Kind, kept: Callable[[Files], set[str]] = lambda _: set()
) -> None:
    """Replace the last build of this kind. `kept` picks those of its other files that stay."""
    manifest = read_manifest(folder)
    digests = {name: _digest(content) for name, content in files.items()}
    _refuse_obstacles(digests, folder, kind, manifest)
    old = _present(folder, manifest.pop(OLD, {}))
    last = manifest.pop(kind, {})
    others = _present(folder, last.keys() - files.keys())
    manifest[kind] = {name: last[name] for name in kept(others)} | digests
    withdrawn = others.keys() - set().union(*manifest.values())
    stale = {name for name in withdrawn if _digest(others[name]) == last[name]}

    places = (folder.with_name(f"{folder.name}-old-{number}") for number in count(1))
    aside = next(place for place in places if not (place.exists() or place.is_symlink()))
    changes: dict[Path, bytes | None] = {aside / name: content for name, content in old.items()}
    changes |= {folder / name: None for name in (*old, *stale)}
    changes |= {folder / name: content for name, content in files.items()}
    changes[folder / MANIFEST] = json.dumps(manifest, indent=1, sort_keys=True).encode()
    write_together(changes)

    for name in (*old, *stale):
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it is not empty
                (folder / parent).rmdir()
    if old:
        print(f"Moved the files that an early version of cmwidget built here to {aside}")
    for name in sorted(withdrawn - stale):
        reporter(str(folder / name))("it is withdrawn, but has been edited. Delete it yourself.")


def write_new(files: Files, folder: Path) -> None:
    for name in sorted(files):
        if obstacle := _obstacle(folder, name):
            raise BuildError(f"{obstacle} is there already. Name a new folder.")
    write_together({folder / name: content for name, content in files.items()})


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
        elif OLD in written or _digest(obstacle.read_bytes()) in (written.get(kind), digest):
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


def _present(folder: Path, names: Iterable[str]) -> Files:
    """Those of these files that are there, and not behind a symbolic link."""
    paths = {name: folder / name for name in names if _obstacle(folder, name) == folder / name}
    plain = {name: path for name, path in paths.items() if path.is_file() and not path.is_symlink()}
    return {name: path.read_bytes() for name, path in plain.items()}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
