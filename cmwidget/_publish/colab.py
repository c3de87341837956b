"""A first cell with which a notebook installs cmwidget for itself."""

import json
import re
from argparse import ArgumentTypeError
from typing import Any

# A login before the host, other than ssh's git@, or a key among the parameters.
SECRET = (
    r"(?i)//[^/]*:[^/]*@|https?://[^/]*@|[?&#][\w-]*(auth|code|key|pass|secret|sig|token)[\w-]*="
)
CELL_ID = "install-cmwidget"
# No shell and no magic stands between the address and pip, so nothing in it is ever expanded.
CELL = """\
# Installs cmwidget where it is missing, as on Colab.
import importlib.util
import os
import subprocess
import sys

found = importlib.util.find_spec("cmwidget")
if not (found and found.origin):  # a mere folder of that name has no origin
    package = {package!r}
    pip = subprocess.run([sys.executable, "-m", "pip", "install", package], capture_output=True)
    if pip.returncode:
        raise RuntimeError("cmwidget did not install.\\n" + pip.stderr.decode(errors="replace"))
    importlib.invalidate_caches()
if "google.colab" in sys.modules:
    os.environ["CMWIDGET_RENDERER"] = "browser"  # so that a drag need not wait for the network"""


def install_url(text: str) -> str:
    url = text.strip()
    if re.search(SECRET, url):
        raise ArgumentTypeError(
            "this address holds a login or a token, and every student would get a copy. "
            "Give an address that anyone can open."
        )
    if not re.fullmatch(
        r"git\+(https?|ssh|git|file)://\S+|(https?|file)://\S+\.whl([?#]\S*)?", url
    ):
        raise ArgumentTypeError(
            f"students cannot install from {text!r}. Give a git URL, as in "
            "git+https://example.org/you/cmwidget.git, or the address of a .whl file, "
            "with %20 for any space."
        )
    return url


def add_install_cell(notebook: dict[str, Any], url: str) -> None:
    """Start a notebook with that cell, in place of any that it had."""
    source = CELL.format(package=f"cmwidget[browser,ko] @ {url}").splitlines(keepends=True)
    cell = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"tags": ["jupyter-only"]},
        "outputs": [],
        "source": source,
    }
    if notebook["nbformat_minor"] >= 5:  # earlier formats allow no id
        cell["id"] = CELL_ID
    others = [old for old in notebook["cells"] if not "".join(old["source"]).startswith(source[0])]
    notebook["cells"] = [cell, *others]


def as_ipynb(notebook: object) -> bytes:
    """As Jupyter saves it."""
    return f"{json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True)}\n".encode()
