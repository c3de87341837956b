"""Each layer imports only from those before it, late imports included."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "cmwidget"
# Each row's top-level names, and the libraries that it adds to those of the rows above.
LAYERS = [
    ({"_maths", "_files"}, set(sys.stdlib_module_names)),
    ({"_data"}, {"numpy"}),
    ({"_text"}, set()),
    ({"_questions"}, set()),
    ({"_counts", "examples"}, set()),
    ({"_picture"}, {"matplotlib", "PIL"}),
    ({"_web"}, set()),
    ({"_widgets"}, {"ipywidgets", "anywidget", "traitlets"}),
    ({"_homework"}, {"tqdm"}),
]
# The command may import anything, and no layer may import it.
COMMAND = {*PACKAGE.glob("_publish/**/*.py"), PACKAGE / "__main__.py"}
MODULES = sorted(set(PACKAGE.rglob("*.py")) - COMMAND - {PACKAGE / "__init__.py"})


def forbidden_imports(parts, source):
    """`parts` is the module's path in the package, such as ("_maths", "cells")."""
    row = next(index for index, (names, _) in enumerate(LAYERS) if parts[0] in names)
    own = {f"cmwidget.{name}" for names, _ in LAYERS[: row + 1] for name in names}
    allowed = own.union(*(libraries for _, libraries in LAYERS[: row + 1]))
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = ".".join(["cmwidget", *parts[:-1]])
            module = resolve_name("." * node.level + (node.module or ""), package)
            found += [f"{module}.{alias.name}" for alias in node.names]
    tops = {".".join(name.split(".")[: 2 if name.startswith("cmwidget") else 1]) for name in found}
    return tops - allowed


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_module_imports_only_from_the_rows_above(path):
    parts = path.relative_to(PACKAGE).with_suffix("").parts
    assert forbidden_imports(parts, path.read_text(encoding="utf-8")) == set()


def test_a_wrong_import_is_caught():
    source = "import numpy, math\nfrom . import cells\ndef late():\n    from .._text import colours"
    assert forbidden_imports(("_maths", "bad"), source) == {"numpy", "cmwidget._text"}
    assert forbidden_imports(("_text", "bad"), "from .. import Counts") == {"cmwidget.Counts"}


def test_every_part_has_a_twin_of_the_same_name():
    python, scripts = (
        {path.stem for path in PACKAGE.glob(pattern)} - {"__init__"}
        for pattern in ("_picture/parts/*.py", "_web/scripts/parts/*.js")
    )
    assert python == scripts
