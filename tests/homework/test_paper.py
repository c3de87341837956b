import itertools
import logging

import pytest
from pypdf import PdfReader

from cmwidget import Problem
from cmwidget._homework.paper import FULL, HEIGHT, LEFT, Paper
from cmwidget._maths.metrics import METRICS
from cmwidget._picture import measure
from cmwidget._picture.marks import Box, Line, Text
from cmwidget._picture.sizes import GRID, TYPE
from tests.homework.classes import KINDS, MIXED, homework, own_choice, roster

LONG = Problem("npv", question="긴 질문입니다 " * 250, positive_name="long name " * 20)
CHOICES = [own_choice("a few words " * 40, 6, 3), own_choice("One\n\ntwo", 2, 1)]


def sheets(week, title="Title", names=()):
    paper = Paper(title, dict(names), week._wording, two_sided=False)
    return [list(paper.sheets([assignment])) for assignment in week._assign()]


def extent(text):
    length = text.size * measure.width(text.text, text.bold)
    start = text.x - text.align * length
    return start, text.y - 0.7 * text.size, start + length, text.y


@pytest.mark.parametrize(("language", "convention"), [("en", "medical"), ("ko", "textbook")])
@pytest.mark.parametrize(
    "problems",
    [MIXED, [LONG, "cost", LONG], CHOICES, *(list(METRICS)[:n] for n in (1, 3, 4, 6, 7))],
)
def test_no_text_leaves_the_page_or_meets_another(problems, language, convention):
    week = homework(1, problems, language=language, convention=convention)
    (pages,) = sheets(week, "A title " * 25, {"id0000": "A name " * 28})
    texts = [[m for m in page.marks() if isinstance(m, Text) and not m.turned] for page in pages]
    lines = [t for page in texts for t in page if t.text.split("(")[0].strip() in ("Answer", "답")]
    assert len(lines) == len(problems)
    for page in texts:
        boxes = [extent(text) for text in page]
        assert all(x0 >= LEFT - 1 and x1 <= LEFT + FULL + GRID.bleed for x0, _, x1, _ in boxes)
        assert all(y0 > 0 and y1 < HEIGHT for _, y0, _, y1 in boxes)
        for a, b in itertools.combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("convention", ["textbook", "medical"])
@pytest.mark.parametrize("topic", [None, "medicine"])
def test_every_student_has_as_many_pages_and_room_for_each_problem(language, convention, topic):
    week = homework(15, KINDS * 2, language=language, convention=convention, topic=topic)
    students = sheets(week)
    frames = {
        tuple(sum(isinstance(mark, Line) for mark in page.marks()) for page in pages)
        for pages in students
    }
    assert [sum(by_page) for by_page in frames] == [8]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_five_problems_take_two_pages_in_any_order(language):
    orders = list(itertools.permutations(["recall", *KINDS]))[::7]
    assert {len(*sheets(homework(1, order, language=language))) for order in orders} == {2}


def test_a_choice_taller_than_a_page_runs_on_with_all_its_text_at_full_size():
    (pages,) = sheets(homework(1, [own_choice("word " * 390, options=6, matrices=3)]))
    texts = [mark for page in pages for mark in page.marks() if isinstance(mark, Text)]
    assert len(pages) > 2
    assert sum(text.text.count("word") for text in texts if text.size == TYPE.body) == 7 * 390
    assert {"Ward 0", "Ward 1", "Ward 2", "11", "12", "13"} <= {text.text for text in texts}
    assert [text.text[0] for text in texts if text.text[1:4] == ". w"] == list("1ABCDEF")


def test_line_breaks_survive_and_no_number_runs_into_the_problems_own():
    ((page,),) = sheets(homework(1, [Problem("npv", question=q) for q in ("One\ntwo", "8% are")]))
    assert {"1. One", "two", "2.", "8% are"} <= {
        mark.text for mark in page.marks() if isinstance(mark, Text)
    }


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder, week = tmp_path_factory.mktemp("paper"), homework(2, language="ko", title="Title")
    heard = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = heard.append
    logging.root.addHandler(handler)
    week.write(folder)
    logging.root.removeHandler(handler)
    assert heard == []
    return sheets(week), PdfReader(folder / "homework.pdf").pages


def test_each_page_carries_its_students_id_in_searchable_text(written):
    students, pages = written
    owners = [student for student, own in zip(roster(2), students, strict=True) for _ in own]
    for student, page in zip(owners, pages, strict=True):
        assert f"학번: {student}" in page.extract_text()
        assert "swordfish" not in page.extract_text()
    assert "$5 or $$6$$ \\(x\\) {mlang}" in "".join(page.extract_text() for page in pages)


def test_every_mark_is_at_its_place_in_the_pdf(written):
    """A unit is 0.72 points, the sheet is centred on A4, and a PDF's y grows upwards."""
    ((sheet, *_), _), (page, *_) = written
    corners, baselines = [], []

    def note_corner(operator, operands, *_):
        if operator in (b"m", b"l"):
            corners.append(tuple(map(float, operands)))

    def note_text(text, matrix, *_):
        if text.strip():
            baselines.append(tuple(matrix[4:]))

    def is_at(x, y, places):
        across, up = 595.276 / 2 + 0.72 * (x - 390), 841.89 / 2 - 0.72 * (y - 550)
        return any(abs(across - a) + abs(up - b) < 0.1 for a, b in places)

    page.extract_text(visitor_operand_before=note_corner, visitor_text=note_text)
    marks = list(sheet.marks())
    assert {type(mark) for mark in marks} == {Box, Line, Text}
    for mark in marks:
        match mark:
            case Box(x, y, width, height):
                assert is_at(x, y, corners)
                assert is_at(x + width, y + height, corners)
            case Line(points):
                assert all(is_at(x, y, corners) for x, y in points)
            case Text(turned=False):
                assert is_at(extent(mark)[0], mark.y, baselines), mark
