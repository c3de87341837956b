"""Each question is solved from what the student receives, and the result is held to the key."""

import re
from fractions import Fraction
from typing import NamedTuple

import pandas as pd
import pytest
from pypdf import PdfReader

from cmwidget import Problem
from tests.homework.classes import KINDS, homework, own_choice
from tests.homework.test_platforms import every, exported, in_canvas, in_moodle, shown, text

PROBLEMS = ["recall", *KINDS, Problem("npv", tags=False, positive_name="Ill", negative_name="Well")]
STORY = "{prevalence} are ill. A test finds {sensitivity} of them, and clears {specificity}."
PROBLEMS += [Problem("ppv", story=STORY, matrix=False), own_choice(matrices=2, tags=False)]
CLASS = 2
SHARES = {"recall": "tp fn", "precision": "tp fp", "fnr": "fn tp", "npv": "tn fn"}
CELL = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}


class Seen(NamedTuple):
    story: str
    matrices: list  # each a dict from (actual class, predicted class) to a count
    options: list  # in the order of their letters
    has_tags: bool


def numbers(words):
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", words)]


def solve(seen, question):
    """A fraction or a letter. `question` lends only what the words mean, and no number."""
    names = question.wording.class_names
    matrices = [
        {
            CELL[actual == names["positive"], predicted == names["called_positive"]]: count
            for (actual, predicted), count in matrix.items()
        }
        for matrix in seen.matrices
    ]
    assert seen.has_tags == (question.tags and bool(matrices))
    if getattr(question, "kind", None) == "cost":
        miss, alarm, _ = numbers(seen.story)
        first, second = (miss * cells["fn"] + alarm * cells["fp"] for cells in matrices)
        return "A" if first < second else "B"
    if seen.options:
        return "ABCDEF"[seen.options.index(question.right)]
    if not matrices:
        ill, finds, clears = numbers(seen.story)
        well = 100 - ill
        tp, tn = ill * finds, well * clears
        matrices = [{"tp": tp, "fn": 100 * ill - tp, "fp": 100 * well - tn, "tn": tn}]
    part, rest = (matrices[0][cell] for cell in SHARES[question.metric.key].split())
    return Fraction(part, part + rest)


def as_in_key(solution):
    return solution if isinstance(solution, str) else f"{float(solution) + 1e-12:#.3g}"


@pytest.fixture(scope="module", params=["textbook", "medical"])
def issued(request, tmp_path_factory):
    """A homework, its folder, and each question with its answer in the key."""
    week, folder = homework(CLASS, PROBLEMS, convention=request.param), tmp_path_factory.mktemp("w")
    week.write(folder)
    questions = [question for _, asked in week._assign() for question in asked]
    answers = pd.read_csv(folder / "key.csv", dtype=str).answer
    return week, folder, list(zip(questions, answers, strict=True))


def by_axes(column_axis, row, column):
    """As (actual, predicted), from the title over the columns."""
    return (row, column) if column_axis in ("Predicted", "Test result") else (column, row)


class Word(NamedTuple):
    text: str
    x: float
    y: float
    size: float


def printed_questions(path):
    """The pieces of text under each question's number, from the top of the page down."""
    questions = []
    for page in PdfReader(path).pages:
        words = []

        def note(piece, matrix, _, __, size, words=words):
            if piece.strip() and matrix[5] < 742:  # below the header
                words.append(Word(piece.strip(), matrix[4], matrix[5], size))

        page.extract_text(visitor_text=note)
        for word in sorted(words, key=lambda word: (-word.y, word.x)):
            if re.match(r"\d\.( |$)", word.text):
                questions.append([])
            questions[-1].append(word)
    return questions


def read_printed_matrix(words):
    counts = [word for word in words if word.size > 14]
    top, left = counts[0].y, min(word.x for word in counts)
    above = [word for word in words if top + 25 < word.y < top + 80 and word.x > left - 40]
    axis, *columns = [word.text for word in above if word.text not in ("Total", "TP", "FN", "FP")]
    beside = [word for word in words if word.x < left - 20 and word.size > 10.5]
    rows = [" ".join(w.text for w in beside if abs(w.y - count.y) < 18) for count in counts[::2]]
    assert (len(columns), len(counts)) == (2, 4)
    return {
        by_axes(axis, rows[place // 2], columns[place % 2]): numbers(count.text)[0]
        for place, count in enumerate(counts)
    }


def read_printed(words):
    story = " ".join(word.text for word in words if word.x == words[0].x and " " in word.text)
    figure = [word for word in words if word.x != words[0].x]
    halves = [[word for word in figure if (word.x > 297) == side] for side in (False, True)]
    options = dict(word.text.split(". ", 1) for word in words if re.match(r"[A-F]\. ", word.text))
    return Seen(
        re.sub(r"^\d\. ", "", story),
        [read_printed_matrix(half) for half in halves if any(word.size > 14 for word in half)],
        [options[letter] for letter in sorted(options)],
        any(word.text in ("TP", "FN", "FP", "TN") for word in words),
    )


def test_the_paper_gives_the_keys_answers(issued):
    _, folder, key = issued
    printed = printed_questions(folder / "homework.pdf")
    for words, (question, answer) in zip(printed, key, strict=True):
        seen = read_printed(words)
        assert as_in_key(solve(seen, question)) == answer
        assert list(map(sorted, map(dict.values, seen.matrices))) == [
            sorted(cells) for cells in question.matrices.values()
        ]


def read_html(html, options):
    page, matrices = shown(html), []
    for table in page("table"):
        head, *rows, _ = table("tr")
        columns = [heading.text.split(": ") for heading in head("th")[:2]]
        matrices.append(
            {
                by_axes(axis, row.th.text.split(": ")[1], name): numbers(cell.text)[0]
                for row in rows
                for (axis, name), cell in zip(columns, row("td"), strict=False)
            }
        )
    return Seen(page.p.text, matrices, [shown(each).text for each in options], "(TP)" in page.text)


def read_moodle(entry):
    """What the student sees, and a function that says whether an answer gets the mark."""
    html = text(entry, "questiontext", "text")
    if entry.getAttribute("type") == "numerical":
        return read_html(html, []), lambda typed: in_moodle(entry, typed)[0]
    answers = dict(zip("ABCDEF", every(entry, "answer"), strict=False))
    seen = read_html(html, [text(answer, "text") for answer in answers.values()])
    return seen, lambda letter: answers[letter].getAttribute("fraction") == "100"


def read_canvas(item):
    html = text(item, "mattext")
    if every(item, "render_fib"):
        return read_html(html, []), lambda typed: in_canvas(item, typed)
    labels = dict(zip("ABCDEF", every(item, "response_label"), strict=False))
    rules = [rule for rule in every(item, "respcondition") if every(rule, "setvar")]
    scores = {text(rule, "varequal"): text(rule, "setvar") for rule in rules}
    seen = read_html(html, [text(label, "mattext") for label in labels.values()])
    return seen, lambda letter: scores.get(labels[letter].getAttribute("ident")) == "100"


@pytest.mark.parametrize(("name", "read"), [("week.xml", read_moodle), ("week.zip", read_canvas)])
def test_an_export_gives_the_keys_answers_and_marks_them_right(issued, name, read):
    week, folder, key = issued
    variants = {
        repr(pair): pair for start in range(len(PROBLEMS)) for pair in key[start :: len(PROBLEMS)]
    }
    entries = exported(week, folder / name)
    for entry, (question, answer) in zip(entries, variants.values(), strict=True):
        seen, scores = read(entry)
        solution = solve(seen, question)
        assert as_in_key(solution) == answer
        if seen.options:
            assert [each for each in "ABCDEF"[: len(seen.options)] if scores(each)] == [solution]
        else:
            assert scores(as_in_key(100 * solution))
