"""Which way a metric moves between two matrices, and why."""

from .._maths.cells import CELLS, Cells
from .._maths.formulas import Agreement, Quotient
from .._maths.metrics import Metric
from .._text.explanation import in_words, symbols, without_tags
from .._text.phrasebook import LANGUAGES, phrases
from .._text.readings import read
from .._text.settings import Wording
from .._text.typed import tidy
from .feedback import Feedback

MOVEMENTS = ("up", "down", "same")


def movement(before: Cells, after: Cells, metric: Metric) -> str:
    first, second = metric.exact(before), metric.exact(after)
    if first is None or second is None:
        name, cells = ("before", before) if first is None else ("after", after)
        raise ValueError(
            f"{metric.key} is undefined {name} the change ({read(metric, cells, Wording()).reason})"
            ", so it cannot go up, go down or stay. Choose other counts or another metric."
        )
    return "same" if first == second else "up" if second > first else "down"


def _changed(before: Cells, after: Cells) -> list[int]:
    return [index for index in range(len(CELLS)) if before[index] != after[index]]


def describe_change(before: Cells, after: Cells, wording: Wording) -> str:
    moves = [f"{CELLS[i].upper()} {before[i]:,} → {after[i]:,}" for i in _changed(before, after)]
    return ", ".join(moves) or wording.say("prediction.no_change")


def judge(guess: str, before: Cells, after: Cells, metric: Metric, wording: Wording) -> Feedback:
    def say(key: str, **facts: str) -> str:
        return wording.say(f"prediction.{key}", **facts)

    chosen = [way for way in MOVEMENTS if tidy(guess).removesuffix(".") in _words_for(way)]
    if not chosen:
        return Feedback(False, say("unreadable"), readable=False)
    answer = movement(before, after, metric)
    first, second = read(metric, before, wording), read(metric, after, wording)
    roles = {CELLS[index].upper(): _role(metric, index) for index in _changed(before, after)}
    top, bottom = in_words(metric, wording)
    sentences = [
        say("right" if chosen == [answer] else "wrong"),
        say(f"went_{answer}", name=first.name, before=first.value, after=second.value),
        f"{first.name} = {without_tags(symbols(metric))}.",
        *(
            [say("fractions", before=first.fraction, after=second.fraction)]
            if first.fraction
            else []
        ),
        *(say(role, cell=cell, top=top, bottom=bottom) for cell, role in roles.items()),
    ]
    if answer == "same" and set(roles.values()) - {"unused"}:
        sentences.append(say("balanced"))
    if answer != "same" and first.value == second.value:
        sentences.append(say("hidden"))
    mistake = None if chosen == [answer] else chosen[0]
    return Feedback(mistake is None, " ".join(sentences), mistake=mistake)


def _words_for(way: str) -> list[str]:
    """The movement's own name, and its button in any language."""
    buttons = (phrases(language, "textbook")[f"prediction.{way}"] for language in LANGUAGES)
    return [way, *map(tidy, buttons)]


def _role(metric: Metric, cell: int) -> str:
    formula = metric.formula
    if isinstance(formula, Agreement):
        return "counts_for" if CELLS[cell] in ("tp", "tn") else "counts_against"
    if isinstance(formula, Quotient):
        return "moves_top" if formula.ratios[0].denominator[cell] else "moves_bottom"
    if any(ratio.numerator[cell] for ratio in formula.ratios):
        return "both"
    return "bottom_only" if any(ratio.denominator[cell] for ratio in formula.ratios) else "unused"
