"""A matrix as HTML: for a solution, a page with scripts off, Moodle and Canvas."""

from html import escape

from .._maths.cells import CELLS, Cells, group_size
from .._picture.fonts import HANGUL
from .._picture.parts.matrix import Side, sides
from .._text.readings import Reading
from .._text.settings import CONVENTIONS, Wording


def matrix_table(
    cells: Cells | None, wording: Wording, name: str = "", *, tags: bool, cell_style: str = ""
) -> str:
    """The 2 × 2 with its totals; or an empty one, if `cells` is None."""
    style = f' style="{cell_style}"' if cell_style else ""

    def heading(side: Side | None, scope: str) -> str:
        text = wording.say("matrix.total")
        if side:
            axis = wording.say(f"matrix.{side.axis}")
            text = f"<small>{axis}:</small><br> {escape(wording.class_names[side.name])}"
        return f'<th scope="{scope}"{style}>{text}</th>'

    def count(cell: str) -> str:
        text = f"{getattr(cells, cell):,}" if cells else "?"
        tag = f" ({cell.upper()})" if tags else ""
        return f'<td class="cmw-{cell}"{style}>{text}{tag}</td>'

    def total(group: str) -> str:
        return f"<td{style}>{f'{group_size(group, cells):,}' if cells else ''}</td>"

    (rows, columns), order = sides(wording.convention), CONVENTIONS[wording.convention]
    lines = [
        ["<td></td>", *(heading(side, "col") for side in (*columns, None))],
        [heading(rows[0], "row"), *map(count, order[:2]), total(rows[0].group)],
        [heading(rows[1], "row"), *map(count, order[2:]), total(rows[1].group)],
        [heading(None, "row"), *(total(side.group) for side in columns), total("total")],
    ]
    caption = f'<caption style="caption-side:top">{escape(name)}</caption>' if name else ""
    body = "".join(f"<tr>{''.join(line)}</tr>" for line in lines)
    table = f'<table style="border-collapse:collapse">{caption}{body}</table>'
    return f'<div class="cmw-axes">{table}</div>'


def axis_labels(wording: Wording) -> str:
    """What surrounds the four boxes of a table to fill in. Each box also has a name of its own."""
    rows, columns = sides(wording.convention)
    labels = {}
    for line, pair in ("row", rows), ("column", columns):
        labels[f"{line}s"] = wording.say(f"matrix.{pair[0].axis}")
        for number, side in enumerate(pair, 1):
            labels[f"{line}{number}"] = wording.class_names[side.name]
    span = '<span class="cmw-axis-{0}{1}" style="grid-area:{0}" aria-hidden="true">{2}</span>'
    upright = " cmw-upright" if HANGUL.search(labels["rows"]) else ""  # as Korean runs down a page
    return "".join(span.format(area, upright, escape(text)) for area, text in labels.items())


def counts_table(cells: Cells, readings: list[Reading], wording: Wording, caption: str) -> str:
    """A panel as a list: a row for each cell, and one for each metric."""
    rows = [
        (f"{cell.upper()} {wording.say(f'cell.{cell}')}", f"{count:,}", "")
        for cell, count in zip(CELLS, cells, strict=True)
    ]
    rows += [(reading.name, reading.value, reading.detail) for reading in readings]
    row = '<tr><th scope="row">{}</th><td>{}</td><td>{}</td></tr>'
    body = "".join(row.format(*map(escape, texts)) for texts in rows)
    caption = f"{caption} {wording.say('matrix.classes', **wording.class_names)}"
    return f"<table><caption>{escape(caption.strip())}</caption>{body}</table>"
