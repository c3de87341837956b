"""Writing a file without ever leaving half of one."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(path: Path, content: bytes) -> None:
    """If writing fails, as on a full disk, a file that was there stays as it was."""
    if not path.is_file():
        path.write_bytes(content)
        return
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder) / target.name
        draft.write_bytes(content)
        shutil.copymode(target, draft)
        draft.replace(target)
