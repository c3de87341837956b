"""Markdown as JupyterLab reads it: formulas are lifted out, and the rest is GitHub's."""

import re
from html import escape, unescape

from bs4 import BeautifulSoup, Comment
from cmarkgfm import Options, markdown_to_html_with_extensions
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from . import Report

EXTENSIONS = ["autolink", "strikethrough", "table", "tasklist"]
HEADINGS = "h1", "h2", "h3", "h4", "h5", "h6"
INVISIBLE = re.compile(r"(?i)display: *none|visibility: *hidden")
IN_PARAGRAPH = r"(?:(?!\n[ \t]*\n).)"
SPECIAL = re.compile(
    rf"""(?P<literal>
        ^[ \t>]*(?P<fence>```+|~~~+)[^`\n]*\n.*?(?:^[ \t>]*(?P=fence)|\Z)
        | (?<!`)(?P<ticks>`+)(?!`){IN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)
        | \\\\\$ | \\`
    ) | (?P<formula>
        \\\$ | @@\d+@@
        | \$\${IN_PARAGRAPH}+?\$\$
        | \$(?:\\.|(?![$\\`]){IN_PARAGRAPH})+\$
        | \\begin\{{(?P<name>[A-Za-z]+\*?)\}}{IN_PARAGRAPH}*?\\end\{{(?P=name)\}}
    ) | (?P<bracketed>
        \\\\\({IN_PARAGRAPH}+?\\\\\) | \\\\\[{IN_PARAGRAPH}+?\\\\\]
    ) | (?P<spaced_link>  # not strictly a link, but people type it and Jupyter has pasted it
        \]\((?=[^)\n]*[ ])(?:[^()<>"\n]|\([^()\n]*\))+\.[A-Za-z]\w*(?:\#[^()\s]*)?\)
    )""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


def markup(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _as_html(markdown: str) -> str:
    return str(markdown_to_html_with_extensions(markdown, Options.CMARK_OPT_UNSAFE, EXTENSIONS))


def heading_level(markdown: str) -> int:
    """The level of the highest heading, by which JupyterLab folds a cell's section, or 0."""
    return min((int(tag.name[1]) for tag in markup(_as_html(markdown))(HEADINGS)), default=0)


def without_comments(text: str, *, markdown: bool) -> str:
    """A parser finds the comments, because "<!--" in a code sample or a script starts none."""
    if markdown:
        text = re.sub(r"(?m)^ {0,3}\[[^]\n]*\]: *(#|<>) .*", "", text)  # [//]: # (a comment)
    if "<!--" not in text:
        return text
    numbered = re.sub("<!--", lambda opening: f"<!--{opening.start()}@", text)
    html = markup((_as_html(numbered) if markdown else numbered) + "-->")
    for comment in reversed(html.find_all(string=re.compile(r"^\d+@"))):
        if isinstance(comment, Comment):
            start = int(comment.partition("@")[0])
            text = text[:start] + text[start:].partition("-->")[2]
    return text


def without_hidden_elements(markdown: str) -> str:
    """JupyterLab runs no script in Markdown, so nothing could ever reveal such an element."""
    numbered = re.sub(r"<\w+(?=\s)", lambda tag: f"{tag[0]} cmw-at={tag.start()}", markdown)
    for element in reversed(markup(_as_html(numbered)).select("[cmw-at]")):
        if element.has_attr("hidden") or INVISIBLE.search(str(element.get("style"))):
            start = int(str(element["cmw-at"]))
            # Its own two tags, and those of any others of its kind inside it.
            count = 1 if element.is_empty_element else 2 + 2 * len(element(element.name))
            pieces = re.split(rf"(?i)</?{element.name}\b[^>]*>", markdown[start:], maxsplit=count)
            markdown = markdown[:start] + "".join(pieces[count:])
            element.extract()
    return markdown


def highlighted(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    return str(highlight(code, lexer, HtmlFormatter()))


def prose(markdown: str, report: Report) -> str:
    """HTML in which each formula is still the text that was typed."""
    formulas = []

    def lift(match: re.Match[str]) -> str:
        text = match[0]
        if match["literal"]:
            return text
        if match["spaced_link"]:
            return f"](<{text[2:-1].strip()}>)"
        if match["bracketed"]:
            text = text[1:-3] + text[-2:]
        if markdown[: match.start()].rpartition("\n")[2].lstrip().startswith(">"):
            text = re.sub(r"\n *>+", "\n", text)
        formulas.append(text)
        return f"@@{len(formulas) - 1}@@"

    def code_block(match: re.Match[str]) -> str:
        if match[1] == "mermaid":
            report("a Mermaid diagram is shown as its text. Save it as a picture instead.")
        return highlighted(unescape(match[2]), match[1])

    html = _as_html(SPECIAL.sub(lift, markdown))
    typed = dict(enumerate(map(escape, formulas)))
    html = re.sub(r"@@(\d+)@@", lambda mark: typed.get(int(mark[1]), mark[0]), html)
    return re.sub(r'(?s)<pre><code class="language-([^"]*)">(.*?)</code></pre>', code_block, html)
