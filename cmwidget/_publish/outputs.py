"""A code cell's outputs as HTML. What a page cannot show is said there, and reported."""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Any

from .documents import Document
from .errors import Report
from .prose import prose
from .words import WORDS

# These two come from in_kernel.py.
BOX = "application/vnd.cmwidget.box+json"
FINAL_WIDGETS = "application/vnd.cmwidget.final+json"
WIDGET = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")

Output = dict[str, Any]


def data_url(kind: str, content: str) -> str:
    """A notebook holds SVG as text, and other pictures in base64."""
    if kind == "image/svg+xml" and "<" in content:
        content = b64encode(content.encode()).decode()
    return f"data:{kind};base64,{''.join(content.split())}"


def strip_ansi(text: str) -> str:
    return re.sub(r"\x1b\[[0-?]*[@-~]", "", text)


def _overwritten(text: str) -> str:
    """A progress bar goes back over its line, and only what it wrote last remains."""
    lines = re.sub(r"\x08+", "\r", text).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def printed(text: str) -> str:
    # A parser drops the first line break after <pre>, which could be the text's own.
    return f"<pre><samp>{escape(strip_ansi(text))}</samp></pre>"


@dataclass
class Outputs:
    document: Document
    report: Report

    def html(self, outputs: list[Output]) -> str:
        html = ""
        for stream, run in groupby(outputs, lambda output: output.get("name")):
            if stream:
                text = "".join(piece["text"] for piece in run)
                html += self._output({"text": _overwritten(text)})
            else:
                html += "".join(map(self._output, run))
        return html

    def _output(self, output: Output) -> str:
        widget = output.get("metadata", {}).get("cmwidget_id")
        output = self.document.final_widgets.get(widget, output)
        data = output.get("data", {})
        if BOX in data:
            return "".join(map(self._child, data[BOX]["children"]))
        if "text" in output:
            html = printed(output["text"])
        elif "traceback" in output:
            html = printed(f"{output['ename']}: {output['evalue']}")
        elif WIDGET in data:
            html = self._widget(output)
        else:
            html = self._rich(output) or self._plain(data)
        return f'<div class="output">{html}</div>' if html else ""

    def _child(self, child: Output) -> str:
        html = self._output(child)
        if not child["title"] or not html:
            return html
        summary = f"<summary>{escape(child['title'])}</summary>"
        return f'<details class="tab"{" open" * child["selected"]}>{summary}{html}</details>'

    def _widget(self, output: Output) -> str:
        widgets = self.document.notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {})
        model = widgets.get("state", {}).get(output["data"][WIDGET]["model_id"], {})
        kind, state = model.get("model_name", "widget"), model.get("state", {})
        if kind == "OutputModel":
            return self.html(state.get("outputs", []))
        if kind in ("HTMLModel", "HTMLMathModel", "LabelModel"):
            text = escape(state["value"]) if kind == "LabelModel" else state["value"]
            if kind == "HTMLModel":
                text = f'<div class="mathjax_ignore">{text}</div>'
            return f"{escape(state['description'])} {text}"
        name = f"{kind.removesuffix('Model')} {state.get('description', '')}".strip()
        if still := self._rich(output):
            self.report(f"{name} needs a running notebook, so it is shown still.")
            return still
        return self._missing(name)

    def _rich(self, output: Output) -> str:
        data = output.get("data", {})
        if "text/html" in data:
            return str(data["text/html"])
        if "text/markdown" in data:
            return prose(data["text/markdown"], self.report)
        if "text/latex" in data:
            return escape(data["text/latex"])
        for kind in PICTURES:
            if kind in data:
                details = output.get("metadata", {}).get(kind, {})
                alt = escape(details.get("alt") or data.get("text/plain", ""))
                width = f' width="{details["width"]}"' if "width" in details else ""
                return f'<img alt="{alt}" src="{data_url(kind, data[kind])}"{width}>'
        if "application/json" in data:
            return printed(json.dumps(data["application/json"], ensure_ascii=False, indent=2))
        return ""

    def _plain(self, data: dict[str, Any]) -> str:
        # Beside another kind of output, the text is only a name such as <Figure object>.
        if others := sorted(set(data) - {"text/plain"}):
            return self._missing(others[0])
        return printed(data["text/plain"]) if data else ""

    def _missing(self, name: str) -> str:
        self.report(f"{name} needs a running notebook, so a note stands in its place.")
        note = WORDS[self.document.language]["missing"].format(name=escape(name))
        return f'<p class="missing">{note}</p>'
