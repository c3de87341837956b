"""Markdown as JupyterLab reads it: formulas are lifted out, and the rest is GitHub's."""

import re
from html import escape, unescape

from cmarkgfm import Options, markdown_to_html_with_extensions
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from .errors import Report

EXTENSIONS = ["autolink", "strikethrough", "table", "tasklist"]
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

    lifted = SPECIAL.sub(lift, markdown)
    html = markdown_to_html_with_extensions(lifted, Options.CMARK_OPT_UNSAFE, EXTENSIONS)
    typed = dict(enumerate(map(escape, formulas)))
    html = re.sub(r"@@(\d+)@@", lambda mark: typed.get(int(mark[1]), mark[0]), html)
    return re.sub(r'(?s)<pre><code class="language-([^"]*)">(.*?)</code></pre>', code_block, html)
