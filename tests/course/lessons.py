"""Reading the course's notebooks, and running them without a kernel."""

import ast
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import nbformat
import pytest

from cmwidget import ConfusionMatrixWidget, PrevalenceWidget, ThresholdWidget

COURSE = Path(__file__).parents[2] / "notebooks"
NAMES = sorted(path.stem for path in COURSE.glob("en/*.ipynb"))
LESSONS = NAMES[1:]
PANELS = (ConfusionMatrixWidget, PrevalenceWidget, ThresholdWidget)
DETAILS = re.compile(r"<details>\n<summary>.+?</summary>\n\n.+?\n\n</details>", re.DOTALL)
TRY_IT = {"en": "**Try it.**", "ko": "**해 보기.**"}

every_notebook = pytest.mark.parametrize("name", NAMES)
every_lesson = pytest.mark.parametrize("name", LESSONS)
both_languages = pytest.mark.parametrize("language", ["en", "ko"])


@cache
def read(name, language="en"):
    return nbformat.read(COURSE / language / f"{name}.ipynb", as_version=4)


def cells(name, kind, language="en"):
    return [cell for cell in read(name, language).cells if cell.cell_type == kind]


def wording(cell):
    """What a learner reads of a cell: its Markdown, or the question or story that it asks."""
    if cell.cell_type == "markdown":
        return cell.source
    lines = (line for line in ast.parse(cell.source).body if isinstance(line, ast.Assign))
    asked = (line for line in lines if ast.unparse(line.targets[0]) in ("question", "story"))
    return " ".join(ast.literal_eval(line.value) for line in asked)


def prose(name, language="en"):
    return "\n\n".join(filter(None, map(wording, read(name, language).cells)))


def code_blocks(name, language="en"):
    return re.findall(r"```python\n(.*?)```", prose(name, language), re.DOTALL)


def numbers(text):
    """The figures in some prose, leaving out headings, links, formulas, credits and numbering.

    0 and 1 are left out too: they are mostly the names of the classes and the ends of scales.
    """
    text = re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    text = re.sub(r"(?m)^(#.*|Source:.*|출처:.*|\*(About|약) .*|(> )?\d\. )", "", text)
    text = re.sub(r"\[[^\]]*\]\([^)]*\)|\$\$.*?\$\$|F1", "", text)
    return set(re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?%?", text)) - {"0", "1"}


class Shown(NamedTuple):
    """A widget that a cell displays, with its repr at that moment and what it was given."""

    widget: Any
    text: str
    position: int
    arguments: list


def execute(notebook_cells):
    """The variables that these cells leave, and `shown`: the widgets that they display."""
    variables, shown = {}, []
    for position, cell in enumerate(notebook_cells):
        if cell.cell_type == "code":
            tree = ast.parse(cell.source)
            last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
            exec(compile(tree, cell.id, "exec"), variables)
            result = last and eval(ast.unparse(last), variables)
            if hasattr(result, "to_figure"):
                given = [eval(ast.unparse(x), variables) for x in getattr(last, "args", ())]
                shown.append(Shown(result, repr(result), position, given))
    return SimpleNamespace(**variables, shown=shown)


@cache
def _run(name, language):
    return execute(read(name, language).cells)


def run(name, language="en"):
    """A notebook after Run All. Tests share it, so put back whatever you change."""
    return _run(name, language)


def shown(name, kind, language="en"):
    return [item for item in run(name, language).shown if isinstance(item.widget, kind)]


def widgets(name, kind, language="en"):
    return [item.widget for item in shown(name, kind, language)]
