"""A metric spelt out in symbols, words and numbers.

One HTML template per metric serves the notebook, the exported page and, with its tags
removed, plain text.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape, unescape
from pathlib import Path

from .._maths.cells import Cells
from .._maths.formulas import Over, Written
from .._maths.metrics import Metric
from .._maths.rates import Study
from .colours import css_variables
from .readings import count_facts, interval_method, interval_note, read, table_for
from .settings import Wording


@dataclass(frozen=True, repr=False)
class Explanation:
    """Rich in a notebook; `str()` gives plain text."""

    html: str

    def __repr__(self) -> str:
        return without_tags(self.html)

    def _repr_html_(self) -> str:
        return card(self.html)


@cache
def card_style() -> str:
    return css_variables() + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


def card(html: str) -> str:
    """HTML that stands alone as a cell's output."""
    # The two "ignore" classes stop MathJax from reading dollars in a class name as TeX.
    classes = "cmw-card tex2jax_ignore mathjax_ignore"
    return f'<style>{card_style()}</style><div class="{classes}">{html}</div>'


def without_tags(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html.replace("</p>", "\n"))).strip()


def explain(
    cells: Cells,
    metric: Metric,
    wording: Wording,
    intervals: bool = False,
    study: Study | None = None,
) -> Explanation:
    escaped = {name: escape(fact) for name, fact in facts(cells, metric, wording, study).items()}
    return Explanation(template(metric, wording, intervals).format_map(escaped))


def facts(cells: Cells, metric: Metric, wording: Wording, study: Study | None) -> dict[str, str]:
    """What goes into the blanks of a metric's formula and template."""
    cells = table_for(metric, cells, study)
    reading = read(metric, cells, wording)
    found = count_facts(cells) | wording.class_names | {"value": reading.value}
    for index, ratio in enumerate(metric.formula.ratios):
        top, bottom = ratio.terms(cells)
        for name, term in ("top", top), ("bottom", bottom), ("rest", bottom - top):
            found[f"{name}{index}"] = f"{term:,}"
    if reading.reason:
        kind = "undefined" if reading.exact is None else "infinite"
        found["sentence"] = wording.say(f"explain.{kind}", reason=reading.reason)
    else:
        found["sentence"] = wording.say(f"{metric.key}.sentence", **found)
    if method := interval_method(metric, study):
        note = interval_note(metric, cells, wording, study)
        found["interval"] = note.text and wording.say(f"explain.{method}", range=note.text)
    else:
        found["interval"] = wording.say("study.no_interval" if study else "explain.no_interval")
    return found


def sentence_lines(wording: Wording) -> int:
    """How many lines to keep for the sentence, so that the height holds during a drag."""
    names = wording.class_names
    return 1 + (len(names["positive"]) + len(names["negative"]) + 10) // 40


def in_words(metric: Metric, wording: Wording) -> Over:
    return Over(wording.say(f"{metric.key}.top"), wording.say(f"{metric.key}.bottom"))


@lru_cache(maxsize=64)
def template(metric: Metric, wording: Wording, intervals: bool) -> str:
    def say(part: str) -> str:
        return escape(wording.phrases.get(f"{metric.key}.{part}", ""))

    is_long = len(metric.formula.ratios) != 1
    return "".join(
        [
            f'<p class="cmw-title"><b>{say("name")}</b><i>:</i> {say("also")}</p>',
            f'<p class="cmw-formula"><span>{symbols(metric)}</span>',
            f"<span> = {_stacked((Over(say('top'), say('bottom')),))}</span>",
            f'<span class="cmw-numbers{" cmw-long" if is_long else ""}">',
            f" = {_stacked(metric.formula.numbers)} = <b>{{value}}</b></span></p>",
            '<p class="cmw-sentence">{sentence}</p>',
            '<p class="cmw-bounds">{interval}</p>' if intervals else "",
            f'<p class="cmw-caveat">{say("note")}</p>' if say("note") else "",
        ]
    )


def symbols(metric: Metric) -> str:
    return _stacked(metric.formula.symbols)


def _stacked(written: Written) -> str:
    """The <i> parts show only in plain text and to screen readers."""
    return "".join(
        f'<span class="cmw-over"><span>{_bracketed(term.top)}</span><i> / </i>'
        f"<span>{_bracketed(term.bottom)}</span></span>"
        if isinstance(term, Over)
        else term
        for term in written
    )


def _bracketed(term: str) -> str:
    is_a_sum = re.search(" [+−] ", re.sub(r"\([^()]*\)", "", term))
    return f"<i>(</i>{term}<i>)</i>" if is_a_sum else term
