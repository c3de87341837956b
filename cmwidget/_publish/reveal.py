"""reveal.js, which npm fetches once into the user's cache."""

import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from .errors import BuildError

VERSION = "6.0.2"


class Reveal(NamedTuple):
    script: str
    style: str
    notes: str


def fetch_reveal() -> Reveal:
    package = user_cache_path("cmwidget") / f"reveal.js-{VERSION}.tgz"
    if not package.is_file():
        _download(package)
    with tarfile.open(package) as archive:

        def text(name: str) -> str:
            file = archive.extractfile(f"package/dist/{name}")
            assert file
            return file.read().decode()

        return Reveal(text("reveal.js"), text("reveal.css"), text("plugin/notes.js"))


def _download(package: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("Slides need npm, to fetch reveal.js once. Install Node.js, which has it.")
    print(f"Fetching reveal.js {VERSION}", flush=True)
    package.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=package.parent) as scratch:
        command = [npm, "pack", f"reveal.js@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
            raise BuildError("npm could not fetch reveal.js. Try again with a network.")
        Path(scratch, package.name).replace(package)
