"""The exported page: Python's tables as data, beside the scripts in web/."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from html import escape
from typing import Any

from . import _colours
from ._assets import asset
from ._draw_matrix import LETTERS, outline, sides
from ._explanation import template
from ._goal import Condition
from ._metrics import CELLS, GROUPS, MARGINS, MCC_DIGITS, METRICS, MODELS, Cells, z_score
from ._numbers import MAX_COUNT
from ._options import CONVENTIONS, View, Wording
from ._readings import Reading
from ._typed import MAX_LENGTH, PATTERNS

# Per page: its scripts in order, and the sections of the phrase file that only it needs.
_EVERY = ("numbers", "readings", "draw")
_PANEL = (*_EVERY, "panel")
_QUESTION = (*_EVERY, "grading", "questions")
PAGES = {
    "counts": ((*_PANEL, "counts"), {"tool", "typed", "scenario", "goal"}),
    "people": ((*_PANEL, "people"), {"tool", "typed", "people"}),
    "scores": ((*_PANEL, "scores"), {"tool", "typed", "scores"}),
    "exercise": (_QUESTION, {"exercise"}),
    "prediction": (_QUESTION, {"prediction"}),
}
_SHARED_SECTIONS = {"cell", "matrix", "key", "bar", "empty", "explain"}


@cache
def style() -> str:
    """The styles that the notebook panel and the page share."""
    shades = {
        "solid": _colours.SOLID,
        "on-solid": _colours.ON_SOLID,
        "fill": _colours.FILL,
        "pale": _colours.PALE,
        "cell": _colours.CELL,
        "faint": _colours.FAINT,
    }
    greys = ("INK", "MUTED", "SLATE", "GHOST", "PANEL")
    rules = [".cmw{" + "".join(f"--{g.lower()}:{getattr(_colours, g)};" for g in greys) + "}"]
    for cell in CELLS:
        rules.append(f".cmw-{cell}{{{''.join(f'--{k}:{v[cell]};' for k, v in shades.items())}}}")
    return "\n".join([*rules, asset("explanation.css"), asset("panel.css")])


def page(wording: Wording, kind: str, data: dict[str, Any], without_scripts: str) -> str:
    scripts, sections = PAGES[kind]
    sections = sections | _SHARED_SECTIONS
    phrases = {
        key: phrase
        for key, phrase in wording._phrases.items()
        if key.split(".")[0] in sections or key.endswith((".name", ".sentence"))
    }
    everything = _tables(wording) | {"phrases": phrases} | data
    payload = json.dumps(everything, ensure_ascii=False, separators=(",", ":"), default=_exact)
    # Without a "<", no class name can end the script or open a comment in it.
    payload = payload.replace("<", "\\u003c")
    # The files are modules so that they can be linted; joined, they need no imports or exports.
    script = "".join(asset(f"{name}.js") for name in scripts)
    script = re.sub(r"^import [^;]*;\n|^export ", "", script, flags=re.MULTILINE)
    return asset("page.html").format(
        language=wording.language,
        title=escape(wording._say("title")),
        style=style() + asset("page.css"),
        without_scripts=without_scripts,
        script=f"const data = {payload};\n{script}",
    )


def _exact(number: Fraction) -> list[str]:
    """As text, because JavaScript would round a long number."""
    return [str(number.numerator), str(number.denominator)]


def _tables(wording: Wording) -> dict[str, Any]:
    metrics = {}
    for key, metric in METRICS.items():
        inside, edges = outline(metric, wording.convention)
        metrics[key] = {
            "ratios": metric.ratios,
            "divisors": metric.divisors,
            "proportion": metric.is_proportion,
            "lower": metric.lower_is_better,
            "inside": sorted(inside),
            "outline": "".join(f"M{a} {b}L{c} {d}" for (a, b), (c, d) in edges),
        }
    return {
        "cellNames": CELLS,
        "groups": GROUPS,
        "margins": MARGINS,
        "models": MODELS,
        "metrics": metrics,
        "order": CONVENTIONS[wording.convention],
        "sides": sides(wording.convention),
        "letters": LETTERS,
        "names": wording._class_names,
        "patterns": PATTERNS,
        "limits": {"count": MAX_COUNT, "length": MAX_LENGTH, "mccDigits": MCC_DIGITS},
    }


def panel_data(view: View, goal: Mapping[str, Condition], tools: list[str]) -> dict[str, Any]:
    explainable = METRICS if "explain" in tools else filter(None, [view.highlight])
    return {
        "bars": view.metrics,
        "highlight": view.highlight,
        "baseline": view.baseline,
        "intervals": view.intervals,
        "pinned": view.pinned and view.pinned._cells,
        "tools": tools,
        "z": z_score(0.95),
        "goal": {key: [c.low, c.high, c.describe(view)] for key, c in goal.items()},
        "templates": {key: template(METRICS[key], view, view.intervals) for key in explainable},
    }


def counts_table(cells: Cells, readings: list[Reading], wording: Wording, caption: str) -> str:
    """What a reader sees with scripts off."""
    rows = [
        (f"{cell.upper()} {wording._say(f'cell.{cell}')}", f"{count:,}", "")
        for cell, count in zip(CELLS, cells, strict=True)
    ]
    for reading in readings:
        details = [reading.reason or reading.fraction, *(note.text for note in reading.notes)]
        rows.append((reading.name, reading.value, ", ".join(filter(None, details))))
    row = '<tr><th scope="row">{}</th><td>{}</td><td>{}</td></tr>'
    body = "".join(row.format(*map(escape, texts)) for texts in rows)
    caption = f"{caption} {wording._say('matrix.classes', **wording._class_names)}"
    return f"<table><caption>{escape(caption.strip())}</caption>{body}</table>"


def iframe(html: str, wording: Wording, picture_height: float) -> str:
    """The page in a sandbox. It reports its height, and a listener beside it fits the frame."""
    guess = round(picture_height) + 300  # stands until then, or for good where scripts are stripped
    return (
        f'<iframe class="cmwidget" sandbox="allow-scripts" title="{escape(wording._say("title"))}" '
        f'style="display:block;width:100%;max-width:900px;height:{guess}px;border:0" '
        f'srcdoc="{escape(html)}"></iframe><script>{asset("fit.js")}</script>'
    )
