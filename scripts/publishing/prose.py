"""Jupyter's Markdown as HTML."""

import re
from html import escape
from urllib.parse import quote

from mistune import InlineParser, InlineState
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from .formulas import formula
from .problems import Report

# Strict Markdown has no link in [text](my file.png), but people type it and Jupyter has pasted it.
SPACED_LINK = (
    r"(?P<picture>!?)\[(?P<label>[^\[\]\n]*)\]"
    r"\((?=[^)\n]* )(?P<file>(?:[^()<>\"\n]|\([^()\n]*\))+\.[A-Za-z]\w*(?:#[^()\s]*)?)\)"
)


class Renderer(IPythonRenderer):
    def __init__(self, report: Report) -> None:
        super().__init__(escape=False, exclude_anchor_links=True)
        self.report = report

    def inline_math(self, body: str) -> str:
        return formula(body, self.report, display=False)

    def block_math(self, body: str) -> str:
        return formula(body, self.report, display=True)

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(f"\\begin{{{name}}}{body}\\end{{{name}}}")

    def block_mermaidjs(self, code: str) -> str:
        self.report("a Mermaid diagram is shown as its text. Save it as a picture instead.")
        return self.block_code(code)

    def image(self, text: str, url: str, title: str | None = None) -> str:
        # Attachments are looked up later, along with those in <img> tags.
        tooltip = f' title="{escape(title)}"' if title else ""
        return f'<img src="{escape(url)}" alt="{re.sub("<[^>]*>", "", text)}"{tooltip}>'


def _spaced_link(inline: InlineParser, match: re.Match[str], state: InlineState) -> int:
    label = state.copy()
    label.src, label.in_link = match["label"], True
    kind = "image" if match["picture"] else "link"
    url = quote(match["file"].strip(), safe="/:#%?=&")
    state.append_token({"type": kind, "children": inline.render(label), "attrs": {"url": url}})
    return match.end()


def prose(markdown: str, report: Report) -> str:
    parser = MarkdownWithMath(Renderer(report))
    parser.inline.register("spaced_link", SPACED_LINK, _spaced_link, before="link")
    return parser.render(markdown)
