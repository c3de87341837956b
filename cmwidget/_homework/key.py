"""The answer key, key.csv."""

import csv
import io
from collections.abc import Iterable

from .._maths.cells import CELLS
from .._questions.kinds import DrawnQuestion, NumberQuestion
from .digits import rounded
from .roster import Assignment

COLUMNS = "student", "metric", *CELLS, "answer"


def problem_key(assignments: Iterable[Assignment]) -> bytes:
    rows = (
        [student, *_solved(question), number]
        for student, questions in assignments
        for number, question in enumerate(questions, 1)
    )
    return _as_csv([[*COLUMNS, "problem"], *rows])


def _solved(question: DrawnQuestion) -> list[object]:
    if isinstance(question, NumberQuestion):
        return [question.metric.key, *question.cells, f"{rounded(question.truth):f}"]
    return [question.kind, *[""] * len(CELLS), question.letter]


def _as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel takes a file without this mark for ANSI
