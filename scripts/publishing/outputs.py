"""A code cell's outputs as HTML. What a page cannot show is said there, and reported."""

import json
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import Any

from nbconvert.filters import strip_ansi

from .documents import Document
from .problems import Report
from .prose import prose
from .words import WORDS

BOX = "application/vnd.cmwidget.box+json"  # from in_kernel.py
WIDGET = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")

Output = dict[str, Any]


def data_url(kind: str, content: str) -> str:
    """A notebook holds SVG as text, and other pictures in base64."""
    if kind == "image/svg+xml" and "<" in content:
        content = b64encode(content.encode()).decode()
    return f"data:{kind};base64,{''.join(content.split())}"


def printed(text: str) -> str:
    # A parser drops the first line break after <pre>, which could be the text's own.
    return f"<pre><samp>{escape(strip_ansi(text))}</samp></pre>"


@dataclass
class Outputs:
    document: Document
    report: Report

    def html(self, outputs: list[Output]) -> str:
        return "".join(map(self._output, outputs))

    def _output(self, output: Output) -> str:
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
        if child["title"]:
            return (
                f'<details class="tab"><summary>{escape(child["title"])}</summary>{html}</details>'
            )
        return html

    def _widget(self, output: Output) -> str:
        widgets = self.document.notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {})
        model = widgets.get("state", {}).get(output["data"][WIDGET]["model_id"], {})
        kind, state = model.get("model_name", "widget"), model.get("state", {})
        if kind == "OutputModel":
            return self.html(state.get("outputs", []))
        if kind in ("HTMLModel", "LabelModel"):
            text = state["value"] if kind == "HTMLModel" else escape(state["value"])
            return f"{escape(state['description'])} {text}"
        name = f"{kind.removesuffix('Model')} {state.get('description', '')}".strip()
        if still := self._rich(output):
            self.report(f"{name} needs a running notebook, so it is shown still.")
            return still
        return self._missing(name)

    def _rich(self, output: Output) -> str:
        data = output["data"]
        if "text/html" in data:
            return data["text/html"]
        for kind in ("text/markdown", "text/latex"):
            if kind in data:
                return prose(data[kind], self.report)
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
