"""An instructor's own story, with names in braces that the drawn numbers fill."""

from fractions import Fraction
from string import Formatter

from .._maths.cells import CELLS, Cells
from .kinds import LONGEST_TEXT

RATES = {"prevalence", "sensitivity", "specificity"}
# A story that holds one of these sets of names tells the whole matrix.
ENOUGH = [RATES, set(CELLS)] + [
    {"positives", "negatives", one, other} for one in ("tp", "fn") for other in ("fp", "tn")
]
WIDEST = Cells(10**7, 10**7, 10**7, 10**7)  # no count that is drawn has more digits


def _numbers(cells: Cells) -> dict[str, str]:
    positives, negatives = cells.tp + cells.fn, cells.fp + cells.tn
    counts = cells._asdict() | {"positives": positives, "negatives": negatives, "total": sum(cells)}
    rates = {
        "prevalence": Fraction(positives, sum(cells)),
        "sensitivity": Fraction(cells.tp, positives),
        "specificity": Fraction(cells.tn, negatives),
    }
    percentages = {name: f"{float(100 * rate):g}%" for name, rate in rates.items()}
    return {name: f"{count:,}" for name, count in counts.items()} | percentages


def fill_story(story: str, cells: Cells) -> str:
    return story.format_map(_numbers(cells))


def names_in(story: str) -> set[str]:
    """All that stands between each pair of braces."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "")
        for _, name, form, conversion in Formatter().parse(story)
        if name is not None
    }


def check_story(story: str, question: str, shows_matrix: bool) -> None:
    known = _numbers(WIDEST)
    remedy = f"The names are {', '.join(known)}. For a brace itself, write {{{{ or }}}}."
    try:
        names = names_in(story)
    except ValueError:
        raise ValueError(f"story has a brace that encloses no name. {remedy}") from None
    if unknown := names - set(known):
        raise ValueError(f"story holds {{{min(unknown)}}}, which names no number. {remedy}")
    if doubled := [name for name in sorted(names & RATES) if f"{{{name}}}%" in story]:
        raise ValueError(f"{{{doubled[0]}}} prints its own % sign. Delete the one that follows it.")
    if not shows_matrix and not any(names >= enough for enough in ENOUGH):
        raise ValueError(
            "matrix=False needs a story from which the matrix follows. Let it name {prevalence}, "
            "{sensitivity} and {specificity}; or {tp}, {fn}, {fp} and {tn}; or {positives}, "
            "{negatives} and one cell of each class, such as {tp} and {tn}."
        )
    room = LONGEST_TEXT - max(len(question) + 1, 60)  # the stock question is shorter than 60
    if story and len(fill_story(story, WIDEST)) > room:
        raise ValueError(
            f"With its numbers and its question, story may pass {LONGEST_TEXT:,} characters. "
            "Shorten it."
        )
