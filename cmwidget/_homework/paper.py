"""Homework on paper: each student's questions, on A4 pages of their own."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from .._picture import measure
from .._picture.fonts import drawable, refuse_undrawable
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
HALF = (FULL - GRID.gutter) / 2
SECOND = HALF + GRID.gutter  # where the second column starts
MOST_ROWS = 3
MOST_QUESTIONS = 2 * MOST_ROWS
LINE = TYPE.body * TYPE.leading
STORY_LINES = 5  # every stock story fits, so pages break alike for all students
REASON, WORKING = 56, 110  # the least height of each box


class Band(NamedTuple):
    """A strip across the page, which no page break cuts."""

    height: float
    tiles: list[Tile]
    # Each question that is answered here, with the left edge of its box. The box takes spare room.
    boxes: tuple[tuple[DrawnQuestion, float], ...] = ()


@dataclass(frozen=True)
class Paper:
    title: str
    names: Mapping[str, str]
    wording: Wording
    two_sided: bool

    def check_fonts(self, assignments: list[Assignment]) -> None:
        """Stock stories have their language's letters, so one student's questions stand for all."""
        texts = [self.title, self.wording.say("homework.instruction"), *self.names.values()]
        for question in assignments[0].questions:
            options = question.replies if isinstance(question, ChoiceQuestion) else ()
            texts += question.text, *question.matrices, *options
            texts += question.wording.class_names.values() if question.matrices else ()
        for text in *texts, *(student for student, _ in assignments):
            refuse_undrawable(text)

    def sheets(self, assignments: Iterable[Assignment]) -> Iterator[Sheet]:
        for student, questions in assignments:
            pages = _lay_out(questions)
            for number, page in enumerate(pages, 1):
                folio = self.wording.say("homework.page", page=number, pages=len(pages))
                header = Tile(LEFT, 0, self._draw_header(student, folio if pages[1:] else ""))
                yield Sheet(HEIGHT, [header, *_fill_page(page)], (), HEIGHT)
            if self.two_sided and len(pages) % 2:
                yield Sheet(HEIGHT, [], (), HEIGHT)

    def _draw_header(self, student: str, folio: str) -> Picture:
        picture, say = Picture(HEADER), self.wording.say
        pen, _ = picture.pens()
        pen.paragraph(0, 20, self.title, 20, box=(0.85 * FULL, 36), bold=True)
        pen.text(FULL, 20, folio, TYPE.small, MUTED, align=1)
        label = say("homework.student", student=student)
        pen.paragraph(0, 54, label, TYPE.value, box=(HALF, 30), bold=True)
        if name := self.names.get(student):
            pen.paragraph(FULL, 54, name, TYPE.value, box=(HALF, 30), bold=True, align=1)
        else:
            _draw_blank(pen, SECOND, 54, HALF, say("homework.name"))
        pen.text(0, 80, say("homework.instruction"), TYPE.small, MUTED, room=FULL)
        pen.box(0, 94, FULL, 1, EDGE)
        return picture


def _lay_out(questions: list[DrawnQuestion]) -> list[list[Band]]:
    """A question stays on one page, unless it is taller than a page."""
    if MOST_ROWS < len(questions) <= MOST_QUESTIONS and all(map(_is_brief, questions)):
        numbered = list(enumerate(questions, 1))
        return [[_print_pair(numbered[start : start + 2]) for start in range(0, len(numbered), 2)]]
    pages: list[list[Band]] = [[]]
    for number, question in enumerate(questions, 1):
        bands = _print(number, question)
        for together in [bands] if _spare_height(bands) >= 0 else [[band] for band in bands]:
            if _spare_height(pages[-1] + together) < 0:
                pages.append([])
            pages[-1] += together
    return pages


def _is_brief(question: DrawnQuestion) -> bool:
    wording = question.wording
    has_names = wording.positive_name or wording.negative_name
    return isinstance(question, NumberQuestion) and not (question.own_text or has_names)


def _spare_height(page: list[Band]) -> float:
    return HEIGHT - HEADER - sum(band.height for band in page)


def _fill_page(page: list[Band]) -> Iterator[Tile]:
    y, spare = float(HEADER), _spare_height(page) / (sum(bool(band.boxes) for band in page) or 1)
    for height, tiles, boxes in page:
        height += spare if boxes else 0
        yield from (Tile(LEFT + tile.x, y + tile.y, tile.picture) for tile in tiles)
        for question, left in boxes:
            # Under a matrix, the box starts at the matrix's foot and is one column wide.
            top = max((t.y + t.picture.height for t in tiles if t.x == left), default=0)
            box = _draw_box(question, HALF if top else FULL - left, height - top - GRID.gap)
            yield Tile(LEFT + left, y + top, box)
        y += height


def _print(number: int, question: DrawnQuestion) -> list[Band]:
    """The box goes beside the matrix of a number question, and otherwise below everything."""
    space = "\n" if question.text.lstrip()[0].isdigit() else " "  # "3. 8% are ill" reads as 3.8%
    text, is_brief = f"{number}.{space}{question.text}", _is_brief(question)
    bands = [Band(HEADING, [_heading(text, FULL)])] if is_brief else _print_lines(text, 0, GRID.gap)
    unused = 0 if is_brief else max(STORY_LINES - len(bands), 0) * LINE
    matrices = _draw_matrices(question)
    for row in matrices[:2], matrices[2:]:
        tiles = [Tile(column * SECOND, 0, matrix) for column, matrix in enumerate(row)]
        bands += [Band(row[0].height, tiles)] if row else []
    if isinstance(question, NumberQuestion) and matrices:
        height, tiles, _ = bands.pop()
        return [*bands, Band(height + unused + GRID.gap, tiles, ((question, SECOND),))]
    if isinstance(question, ChoiceQuestion) and question.kind != "cost":  # there, Model A is A
        for label in question.labels.values():
            bands += _print_lines(label, INDENT, GRID.gap / 2)
    least = REASON if isinstance(question, ChoiceQuestion) else WORKING
    return [*bands, Band(least + unused + GRID.gap, [], ((question, 0),))]


def _print_pair(pair: list[tuple[int, DrawnQuestion]]) -> Band:
    """Two brief questions side by side, so that six fit on one page."""
    tiles, boxes = [], []
    for left, (number, question) in zip((0, SECOND), pair, strict=False):
        tiles.append(_heading(f"{number}. {question.text}", HALF)._replace(x=left))
        tiles.append(Tile(left, HEADING, *_draw_matrices(question)))
        boxes.append((question, left))
    return Band(HEADING + tiles[-1].picture.height + ANSWER, tiles, tuple(boxes))


def _heading(text: str, room: float) -> Tile:
    picture = Picture(HEADING)
    picture.pens()[0].text(0, HEADING / 2, text, TYPE.name, bold=True, room=room)
    return Tile(0, 0, picture)


def _print_lines(text: str, indent: float, gap: float) -> list[Band]:
    """A band for each line, and a gap after the last. The text's own line breaks are kept."""
    bands = []
    for paragraph in text.splitlines():
        lines, size = measure.wrap(drawable(paragraph), FULL - indent, inf, TYPE.body, False)
        for line in lines or [""]:
            picture = Picture(LINE)
            picture.pens()[0].text(indent, LINE / 2, line, size)
            bands.append(Band(LINE, [Tile(0, 0, picture)]))
    return [*bands[:-1], bands[-1]._replace(height=LINE + gap)]


def _draw_matrices(question: DrawnQuestion) -> list[Picture]:
    pictures = []
    for name, cells in question.matrices.items():
        matrix = draw_matrix(HALF, cells, question.wording, None, tags=question.tags)
        top = HEADING if name else 0
        marks = Sheet(0, [Tile(0, top, matrix)], (), 0).marks()
        pictures.append(picture := Picture(top + matrix.height, list(marks)))
        picture.pens()[0].paragraph(0, top / 2, name, TYPE.name, box=(HALF, HEADING), bold=True)
    return pictures


def _draw_box(question: DrawnQuestion, width: float, height: float) -> Picture:
    """Room for the working, with the line for the answer in its last corner."""
    picture, is_choice = Picture(height), isinstance(question, ChoiceQuestion)
    (pen, _), say = picture.pens(), question.wording.say
    if round(height) >= REASON:
        label = say("homework.reason" if is_choice else "homework.working")
        pen.frame(0, 0, width, height, GHOST)
        pen.text(GRID.pad, TYPE.body, label, TYPE.small, MUTED)
    label = say("homework.letter" if is_choice else "homework.answer")
    _draw_blank(pen, width - HALF + GRID.pad, height - LINE, HALF - 2 * GRID.pad, label)
    return picture


def _draw_blank(pen: Pen, x: float, y: float, length: float, label: str) -> None:
    start = TYPE.body * measure.width(label) + GRID.pad
    pen.text(x, y, label, TYPE.body)
    pen.box(x + start, y + GRID.pad, length - start, 1, EDGE)
