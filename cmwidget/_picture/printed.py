"""A panel on paper, where the words that are HTML in a notebook must be drawn too."""

from .._maths.formulas import Over, Written
from .._maths.metrics import Metric
from .._text.colours import BAD, INK, MUTED, PANEL
from .._text.explanation import facts, in_words
from . import measure
from .captions import footnotes
from .layout import arrange
from .marks import Pen, Picture
from .scene import Scene
from .sheet import Sheet, across, stack
from .sizes import FULL_WIDTH, GRID, TYPE

TITLE, FORMULA_LINE, INDENT = 20, 46, 14


def printed(scene: Scene) -> Sheet:
    rows = arrange(scene)
    if scene.view.title:
        rows.insert(0, across(draw_words(scene.view.title, TITLE, bold=True)))
    for text, is_warning, room in footnotes(scene):
        rows.append(across(draw_words(text, TYPE.small, BAD if is_warning else MUTED, room=room)))
    if metric := scene.view.highlighted:
        rows.append(across(_draw_explanation(scene, metric)))
    return stack(rows)


def draw_words(
    text: str, size: float, colour: str = INK, *, bold: bool = False, room: str = ""
) -> Picture:
    """A paragraph across the sheet, as tall as `room` would be if that is given."""
    lines = measure.rough_lines(room or text, size * (TYPE.leading if bold else 1), FULL_WIDTH)
    picture = Picture(lines * size * TYPE.leading + 2)
    still, _ = picture.pens(0, picture.height / 2)
    still.paragraph(0, 0, text, size, colour, box=(FULL_WIDTH, picture.height), bold=bold)
    return picture


def _draw_explanation(scene: Scene, metric: Metric) -> Picture:
    known, picture = facts(scene.cells, metric, scene.wording, scene.study), Picture()
    still, pen = picture.pens(INDENT, 0)
    width, name = FULL_WIDTH - 2 * INDENT, scene.say(f"{metric.key}.name")
    y = GRID.gap + TYPE.value / 2
    pen.text(0, y, name, TYPE.value, bold=True)
    x = TYPE.value * measure.width(name, True) + GRID.gap
    pen.text(x, y + 1, scene.say(f"{metric.key}.also"), TYPE.body, MUTED, room=width - x)
    numbers = [
        Over(*(half.format_map(known) for half in term)) if isinstance(term, Over) else term
        for term in metric.formula.numbers
    ]
    steps: list[Written] = [
        metric.formula.symbols,
        (" = ", in_words(metric, scene.wording)),
        (" = ", *numbers, f" = {known['value']}"),
    ]
    x, y = 0, y + GRID.gap + FORMULA_LINE / 2
    for step in steps:
        length = sum(map(_width, step))
        if x and x + TYPE.name * length > width:
            x, y = 0, y + FORMULA_LINE
        x = _draw_terms(pen, x, y, step, min(TYPE.name, width / length))
    y += FORMULA_LINE / 2
    interval = known["interval"] if scene.view.intervals else ""
    caveat = scene.wording.phrases.get(f"{metric.key}.note", "")
    for text, colour in (known["sentence"], INK), (interval, INK), (caveat, MUTED):
        if height := measure.rough_lines(text, TYPE.body, width) * (TYPE.line + 2):
            pen.paragraph(0, y + height / 2, text, TYPE.body, colour, box=(width, height))
            y += height
    picture.height = y + GRID.gap
    still.box(-INDENT, 0, FULL_WIDTH, picture.height, PANEL)
    return picture


def _width(term: str | Over) -> float:
    return max(map(measure.width, term)) + 0.5 if isinstance(term, Over) else measure.width(term)


def _draw_terms(pen: Pen, x: float, y: float, terms: Written, size: float) -> float:
    for term in terms:
        length = size * _width(term)
        if isinstance(term, Over):
            pen.text(x + length / 2, y - 0.75 * size, term.top, size, align=0.5)
            pen.box(x + 2, y - 0.5, length - 4, 1, INK)
            pen.text(x + length / 2, y + 0.75 * size, term.bottom, size, align=0.5)
        else:
            indent = size * measure.width(" ") * term.startswith(" ")
            pen.text(x + indent, y, term.strip(), size)
        x += length
    return x
