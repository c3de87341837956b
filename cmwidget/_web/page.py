"""The page as a file, and in a frame."""

import json
from html import escape
from typing import Any

from .assets import HERE, host_script, page_script, styles


def as_json(data: object) -> str:
    # Without a "<", no user's text can end the script or open a comment in it.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c")


def page(spec: dict[str, Any], state: dict[str, Any], without_scripts: str) -> str:
    script = page_script(spec["kind"], tuple(spec["show"]))
    sheets: tuple[str, ...] = (
        ("panel", "page") if "tools" in spec else ("panel", "questions", "page")
    )
    if spec["kind"] == "threshold":
        sheets += ("models",)
    return (
        (HERE / "page.html")
        .read_text(encoding="utf-8")
        .format(
            language=spec["language"],
            title=escape(spec.get("title") or spec["phrases"]["title"]),
            style=styles(*sheets),
            without_scripts=without_scripts,
            script=f"{script}startPage(\n{as_json(spec)},\n{as_json(state)});",
        )
    )


def iframe(html: str, title: str, picture_height: float) -> str:
    """The page in a sandbox. It reports its height, and a listener beside it fits the frame."""
    guess = round(picture_height) + 300  # stands until then, or for good where scripts are stripped
    return (
        f'<iframe class="cmwidget" sandbox="allow-scripts" title="{escape(title)}" '
        f'style="display:block;width:100%;max-width:900px;height:{guess}px;border:0" '
        f'srcdoc="{escape(html)}"></iframe><script>{host_script()}</script>'
    )
