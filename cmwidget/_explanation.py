"""A metric spelt out in symbols, words and numbers.

One HTML template per metric serves the notebook, the exported page and, with its tags
removed, plain text.
"""

import re
from dataclasses import dataclass
from html import escape, unescape

from ._assets import asset
from ._metrics import CELLS, GROUPS, MARGINS, Cells, Metric, Ratio, weigh
from ._options import Wording
from ._readings import interval_bounds, read


@dataclass(frozen=True, repr=False)
class Explanation:
    """Rich in a notebook; `str()` gives plain text."""

    html: str

    def __repr__(self) -> str:
        return as_text(self.html)

    def _repr_html_(self) -> str:
        # The two "ignore" classes stop MathJax from reading dollars in a class name as TeX.
        classes = "cmw-card tex2jax_ignore mathjax_ignore"
        return f'<style>{asset("explanation.css")}</style><div class="{classes}">{self.html}</div>'


def as_text(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html.replace("</p>", "\n"))).strip()


def explain(cells: Cells, metric: Metric, wording: Wording, intervals: bool = False) -> Explanation:
    reading = read(metric, cells, wording)
    facts = count_facts(cells) | wording._class_names | {"value": reading.value}
    for index, ratio in enumerate(metric.ratios):
        top, bottom = ratio.terms(cells)
        for name, term in ("top", top), ("bottom", bottom), ("rest", bottom - top):
            facts[f"{name}{index}"] = f"{term:,}"
    facts["interval"] = "" if metric.is_proportion else wording._say("explain.no_interval")
    if reading.exact is None:
        facts["sentence"] = wording._say("explain.undefined", reason=reading.reason)
    else:
        facts["sentence"] = wording._say(f"{metric.key}.sentence", **facts)
        if intervals and metric.is_proportion:
            facts["interval"] = wording._say("explain.interval", **interval_bounds(metric, cells))
    escaped = {name: escape(fact) for name, fact in facts.items()}
    return Explanation(template(metric, wording, intervals).format_map(escaped))


def count_facts(cells: Cells) -> dict[str, str]:
    """Each cell and each group of cells, printed, by name."""
    groups = {name: weigh(weights, cells) for name, weights in GROUPS.items()}
    counts = dict(zip(CELLS, cells, strict=True)) | groups
    return {name: f"{count:,}" for name, count in counts.items()}


def template(metric: Metric, wording: Wording, intervals: bool) -> str:
    def say(part: str) -> str:
        return escape(wording._phrases.get(f"{metric.key}.{part}", ""))

    return "".join(
        [
            f'<p class="cmw-title"><b>{say("name")}</b><i>:</i> {say("also")}</p>',
            f'<p class="cmw-formula"><span>{symbols(metric)}</span>',
            f"<span> = {_over(say('top'), say('bottom'))}</span>",
            f'<span class="cmw-numbers{"" if len(metric.ratios) == 1 else " cmw-long"}">',
            f" = {_numbers(metric)} = <b>{{value}}</b></span></p>",
            '<p class="cmw-sentence">{sentence}</p>',
            '<p class="cmw-bounds">{interval}</p>' if intervals else "",
            f'<p class="cmw-caveat">{say("note")}</p>' if say("note") else "",
        ]
    )


def symbols(metric: Metric) -> str:
    if metric.is_correlation:
        margins = "".join(f"({_sum(GROUPS[name])})" for name in MARGINS)
        return _over("TP × TN − FP × FN", f"√({margins})")
    return _mean([_ratio(ratio) for ratio in metric.ratios])


def _numbers(metric: Metric) -> str:
    if metric.is_correlation:
        margins = " × ".join(f"{{{name}}}" for name in MARGINS)
        return _over("{tp} × {tn} − {fp} × {fn}", f"√({margins})")
    return _mean([_over(f"{{top{i}}}", f"{{bottom{i}}}") for i in range(len(metric.ratios))])


def _ratio(ratio: Ratio) -> str:
    return _over(_sum(ratio.numerator), _sum(ratio.denominator))


def _sum(weights: Cells) -> str:
    terms = zip(weights, CELLS, strict=True)
    return " + ".join(f"{n if n > 1 else ''}{cell.upper()}" for n, cell in terms if n)


def _mean(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)}) ÷ {len(terms)}"


def _over(top: str, bottom: str) -> str:
    """A stacked fraction. The <i> parts show only in plain text and to screen readers."""
    top, bottom = (
        f"<i>(</i>{term}<i>)</i>" if re.search(" [+−] ", term) and term[0] != "√" else term
        for term in (top, bottom)
    )
    return f'<span class="cmw-over"><span>{top}</span><i> / </i><span>{bottom}</span></span>'
