"""Writing files without ever leaving half of one, or half of a set."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Give each path its content, or delete it for None. After an error or Ctrl-C, undo it all.

    A file is written in place, so that its own permissions decide, and not its folder's.
    """
    with ExitStack() as undo:
        for path, content in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            # Noted first, since Ctrl-C may come between the two.
            undo.callback(_restore, path, _read(path))
            _put(path, content)
        undo.pop_all()


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _restore(path: Path, old: bytes | None) -> None:
    if _read(path) != old:
        _put(path.resolve(), old)


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
    elif not path.is_file():
        path.write_bytes(content)
    else:
        with path.open("r+b") as file:  # not emptied first: the old bytes keep their room on disk
            file.write(content)
            file.truncate()
