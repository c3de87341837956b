"""Running code in a new interpreter, where nothing has been imported or cached."""

import subprocess
import sys
from pathlib import Path


def run(code):
    """The lines that it prints."""
    command = [sys.executable, "-X", "utf8", "-c", code]
    root = Path(__file__).parents[1]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=root)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()
