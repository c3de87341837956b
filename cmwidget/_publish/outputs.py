"""A code cell's outputs: what a reader sees of them in Jupyter, and that as HTML."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any

from . import Report
from .documents import WIDGET_STATE, Document
from .prose import prose, without_comments
from .words import WORDS

WIDGET = "application/vnd.jupyter.widget-view+json"
PICTURES = "image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp"
# Of the forms that an output has, Jupyter shows the first in this order.
FORMS = "text/html", "text/markdown", "text/latex", *PICTURES, "application/json"
PYTHON_WARNING = re.compile(r"(?m)^.*[^\d\n]:\d+: (\w+: .*)")  # path:line: Category: message

# An output as a notebook holds it. Two more kinds are ours: a "tab", and one that is "missing".
Output = dict[str, Any]


def public_outputs(outputs: list[Output], document: Document, report: Report) -> Iterator[Output]:
    """Each widget as it ended up, and each output in only the form that is seen."""
    for first in outputs:
        widget = first.get("metadata", {}).get("cmwidget_id")
        output = document.ending.get("widgets", {}).get(widget, first)
        if "children" in output:  # a box, from in_kernel.py
            for child in output["children"]:
                inside = list(public_outputs([child], document, report))
                tab = {"tab": child["title"], "selected": child["selected"], "outputs": inside}
                yield from [tab] if child["title"] and inside else inside
        elif output.get("name") == "stderr" and PYTHON_WARNING.search(output["text"]):
            for warning in PYTHON_WARNING.findall(output["text"]):
                report(f"the page leaves out Python's {warning}")
        elif "text" in output:
            yield output
        elif "traceback" in output:  # which quotes paths, and the code of other cells
            yield _display({"text/plain": f"{output['ename']}: {output['evalue']}"})
        elif WIDGET in output.get("data", {}):
            yield from _widget(output, document, report)
        elif output.get("data"):
            yield _seen_form(output, report)


def _display(data: dict[str, Any], metadata: dict[str, Any] | None = None) -> Output:
    return {"output_type": "display_data", "data": data, "metadata": metadata or {}}


def _widget(output: Output, document: Document, report: Report) -> Iterator[Output]:
    widgets = document.notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {})
    model = widgets.get("state", {}).get(output["data"][WIDGET]["model_id"], {})
    kind, state = model.get("model_name", "widget"), model.get("state", {})
    name = f"{kind.removesuffix('Model')} {state.get('description', '')}".strip()
    if kind == "OutputModel":
        yield from public_outputs(state.get("outputs", []), document, report)
    elif kind in ("HTMLModel", "HTMLMathModel", "LabelModel"):
        text = escape(state["value"]) if kind == "LabelModel" else state["value"]
        if kind == "HTMLModel":
            text = f'<div class="mathjax_ignore">{text}</div>'
        yield _seen_form({"data": {"text/html": f"{escape(state['description'])} {text}"}}, report)
    elif output["data"].keys() & FORMS:
        report(f"{name} needs a running notebook, so it is shown still.")
        yield _seen_form(output, report)
    else:
        yield _missing(name, report)


def _seen_form(output: Output, report: Report) -> Output:
    data, metadata = output["data"], output.get("metadata", {})
    forms = [form for form in FORMS if form in data]
    # Beside another kind of output, the text is only a name such as <Figure object>.
    if not forms and (others := sorted(set(data) - {"text/plain"})):
        return _missing(others[0], report)
    # A panel of ours keeps its picture beside its page, for a download.
    forms = forms[: 2 if metadata.get("cmwidget_panel") else 1] or ["text/plain"]
    seen = {form: data[form] for form in forms}
    for form in seen.keys() & {"text/html", "text/markdown", "image/svg+xml"}:
        seen[form] = without_comments(seen[form], markdown=form == "text/markdown")
    return _display(seen, {form: metadata[form] for form in forms if form in metadata})


def _missing(name: str, report: Report) -> Output:
    report(f"{name} needs a running notebook, so a note stands in its place.")
    return {"missing": name}


def saved_outputs(outputs: list[Output]) -> list[Output]:
    """Public outputs as a download holds them: a panel as its picture, and no other widget."""
    return [
        output | {"data": dict([*output["data"].items()][-1:])} if "data" in output else output
        for output in outputs
        if "output_type" in output
    ]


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


def outputs_html(outputs: list[Output], language: str, report: Report) -> str:
    """These outputs are public ones. What a page cannot show is said there."""
    html = ""
    for stream, run in groupby(outputs, lambda output: output.get("name")):
        if stream:
            text = _overwritten("".join(piece["text"] for piece in run))
            html += f'<div class="output">{printed(text)}</div>'
            continue
        for output in run:
            if "tab" in output:
                html += f'<details class="tab"{" open" * output["selected"]}>'
                html += f"<summary>{escape(output['tab'])}</summary>"
                html += f"{outputs_html(output['outputs'], language, report)}</details>"
            else:
                html += f'<div class="output">{_html(output, WORDS[language], report)}</div>'
    return html


def _html(output: Output, words: dict[str, str], report: Report) -> str:
    if "missing" in output:
        return f'<p class="missing">{words["missing"].format(name=escape(output["missing"]))}</p>'
    form, content = next(iter(output["data"].items()))
    if form in PICTURES:
        details = output["metadata"].get(form, {})
        alt = escape(details.get("alt") or words["output"])
        width = f' width="{details["width"]}"' if "width" in details else ""
        return f'<img alt="{alt}" src="{data_url(form, content)}"{width}>'
    if form == "text/html":
        return str(content)
    if form == "text/markdown":
        return prose(content, report)
    if form == "text/latex":
        return escape(content)
    if form == "application/json":
        content = json.dumps(content, ensure_ascii=False, indent=2)
    return printed(content)
