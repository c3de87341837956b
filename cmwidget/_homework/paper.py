"""Homework on paper: each student's questions, on A4 pages of their own."""

from typing import NamedTuple

from .._picture import measure
from .._picture.fonts import drawable
from .._picture.marks import Pen, Picture
from .._picture.parts.matrix import draw_matrix
from .._picture.sheet import Sheet, Tile
from .._picture.sizes import FULL_WIDTH, GRID, TYPE
from .._questions.kinds import ChoiceQuestion, DrawnQuestion, NumberQuestion
from .._text.colours import EDGE, GHOST, MUTED
from .._text.settings import Wording
from .roster import Assignment

HEIGHT, HEADER, HEADING, ANSWER = 1100, 104, 24, 30
INDENT = 16  # keeps the right edge where a printer reaches, as the left one is
LEFT, FULL = GRID.margin + INDENT, FULL_WIDTH - 2 * INDENT
MOST_ROWS = 3
MOST_QUESTIONS = 2 * MOST_ROWS
LEAST_WORKING = 60  # a smaller box would be of no use
TALLEST_TEXT = 560  # leaves a page room for the matrix
STORY_HEIGHT = 5 * TYPE.body * TYPE.leading  # every stock story fits, so pages break alike for all


class Printed(NamedTuple):
    """A question without its room to answer. Places are from its top left corner."""

    question: DrawnQuestion
    tiles: list[Tile]
    room: tuple[float, float]  # where the working starts
    least_height: float


def homework_sheets(assignment: Assignment, wording: Wording) -> list[Sheet]:
    """Up to six stock questions on a metric share one page, in two columns if need be."""
    student, questions = assignment
    is_brief = len(questions) <= MOST_QUESTIONS and all(map(_is_brief, questions))
    columns = 2 if is_brief and len(questions) > MOST_ROWS else 1
    across = (FULL + GRID.gutter) / columns - GRID.gutter
    printed = [_print(number, question, across) for number, question in enumerate(questions, 1)]
    rows = [printed[start : start + columns] for start in range(0, len(printed), columns)]
    pages = [rows] if is_brief else _break_into_pages(rows)
    sheets = []
    for number, page in enumerate(pages, 1):
        folio = wording.say("homework.page", page=number, pages=len(pages)) if pages[1:] else ""
        header = Tile(LEFT, 0, _draw_header(student, folio, wording))
        sheets.append(Sheet(HEIGHT, [header, *_fill_page(page, across)], (), HEIGHT))
    return sheets


def _is_brief(question: DrawnQuestion) -> bool:
    wording = question.wording
    has_names = wording.positive_name or wording.negative_name
    return isinstance(question, NumberQuestion) and not (question.own_text or has_names)


def _break_into_pages(rows: list[list[Printed]]) -> list[list[list[Printed]]]:
    pages = [rows[:1]]
    for row in rows[1:]:
        if _spare_height([*pages[-1], row]) < 0:
            pages.append([])
        pages[-1].append(row)
    return pages


def _spare_height(page: list[list[Printed]]) -> float:
    return HEIGHT - HEADER - sum(row[0].least_height for row in page)


def _fill_page(page: list[list[Printed]], across: float) -> list[Tile]:
    tiles, y, spare = [], float(HEADER), _spare_height(page) / len(page)
    for row in page:
        down = row[0].least_height + spare
        for column, printed in enumerate(row):
            x = LEFT + column * (across + GRID.gutter)
            tiles.append(Tile(x, y, _draw_room(printed, across, down)))
            tiles += [Tile(x + tile.x, y + tile.y, tile.picture) for tile in printed.tiles]
        y += down
    return tiles


def _draw_header(student: str, folio: str, wording: Wording) -> Picture:
    picture = Picture(HEADER)
    pen, _ = picture.pens()
    pen.text(0, 24, wording.say("homework.title"), 20, bold=True)
    _draw_blank(pen, 0.6 * FULL, 24, 0.4 * FULL, wording.say("homework.name"))
    label = wording.say("homework.student", student=student)
    pen.paragraph(0, 54, label, TYPE.value, box=(0.85 * FULL, 30), bold=True)
    pen.text(FULL, 54, folio, TYPE.small, MUTED, align=1)
    pen.text(0, 80, wording.say("homework.instruction"), TYPE.small, MUTED, room=FULL)
    pen.box(0, 94, FULL, 1, EDGE)
    return picture


def _print(number: int, question: DrawnQuestion, across: float) -> Printed:
    """The working goes beside a lone matrix or a list of options, and else below."""
    words = _draw_words(number, question, across)
    half = (FULL - GRID.gutter) / 2
    figures = _draw_figures(question, half)
    tiles = [Tile(0, 0, words)]
    tiles += [Tile(x, words.height + y, picture) for x, y, picture in figures]
    bottom = max(tile.y + tile.picture.height for tile in tiles)
    is_beside = across > half and len(figures) == 1
    room = (half + GRID.gutter, words.height) if is_beside else (0, bottom)
    working = LEAST_WORKING * (1 if figures else 3) + ANSWER + 2 * GRID.gap
    unused = 0 if _is_brief(question) else max(STORY_HEIGHT + GRID.gap - words.height, 0)
    return Printed(question, tiles, room, max(bottom + ANSWER, room[1] + working) + unused)


def _draw_words(number: int, question: DrawnQuestion, across: float) -> Picture:
    picture, text = Picture(HEADING), f"{number}. {question.text}"
    pen, _ = picture.pens()
    if _is_brief(question):
        pen.text(0, HEADING / 2, text, TYPE.name, bold=True, room=across)
        return picture
    lines, size = measure.wrap(drawable(text), across, TALLEST_TEXT, TYPE.body, False)
    for index, line in enumerate(lines):
        pen.text(0, HEADING / 2 + index * size * TYPE.leading, line, size)
    picture.height = len(lines) * size * TYPE.leading + GRID.gap
    return picture


def _draw_figures(question: DrawnQuestion, width: float) -> list[Tile]:
    """Its matrices side by side, each under its name. Without any, its options."""
    tiles = []
    for index, (name, cells) in enumerate(question.matrices.items()):
        matrix = draw_matrix(width, cells, question.wording, None, tags=question.tags)
        matrix.pens()[0].text(0, -HEADING / 2, name, TYPE.name, bold=True)
        tiles.append(Tile(index * (width + GRID.gutter), HEADING if name else 0, matrix))
    if isinstance(question, ChoiceQuestion) and not tiles:
        options = Picture(HEADING * len(question.replies))
        for index, label in enumerate(question.labels.values()):
            options.pens()[0].text(INDENT, (index + 0.5) * HEADING, label, TYPE.body)
        tiles.append(Tile(0, 0, options))
    return tiles


def _draw_room(printed: Printed, across: float, down: float) -> Picture:
    (x, y), question, picture = printed.room, printed.question, Picture(down)
    pen, _ = picture.pens()
    say, is_choice = question.wording.say, isinstance(question, ChoiceQuestion)
    working = down - y - ANSWER - 2 * GRID.gap
    if round(working) >= LEAST_WORKING:
        label = say("homework.reason" if is_choice else "homework.working")
        pen.frame(x, y, across - x, working, GHOST)
        pen.text(x + GRID.pad, y + TYPE.body, label, TYPE.small, MUTED)
    label = say("homework.letter" if is_choice else "homework.answer")
    _draw_blank(pen, x, down - ANSWER + GRID.pad, across - x, label)
    return picture


def _draw_blank(pen: Pen, x: float, y: float, length: float, label: str) -> None:
    start = TYPE.body * measure.width(label) + GRID.pad
    pen.text(x, y, label, TYPE.body)
    pen.box(x + start, y + GRID.pad, length - start, 1, EDGE)
