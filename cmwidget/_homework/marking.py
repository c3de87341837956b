"""Marking a whole class's answers."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from .._data.columns import is_missing
from .._questions.feedback import Feedback
from .._questions.kinds import DrawnQuestion
from .roster import DROPPED_ZEROS, Assignment, Roster

COLUMNS = "student", "problem", "correct", "readable", "message"


def read_answers(answers: object, roster: Roster, count: int) -> dict[str, list[Any]]:
    """Each student's `count` answers, under the ID as the roster has it."""
    found: dict[str, list[Any]] = {}
    for given, row in _rows(answers, count):
        student = roster.find(given)
        if student in found:
            raise ValueError(
                f"The ID '{given}' is repeated in the answers. Keep one row for each student. "
                f"Or these are two students. {DROPPED_ZEROS}"
            )
        found[student] = _as_row(student, row, count)
    return found


def _rows(answers: Any, count: int) -> Iterator[tuple[object, object]]:
    if isinstance(answers, Mapping):
        yield from answers.items()
        return
    if not hasattr(answers, "columns"):
        raise TypeError(
            "answers must be a dict such as {'0041': ['73%', 'B']}, or a DataFrame, not a "
            f"{type(answers).__name__}. Read a file with pandas.read_csv(path, dtype=str)."
        )
    if len(answers.columns) != 1 + count:
        raise ValueError(
            f"answers has the columns {list(answers.columns)}, but needs {1 + count}: the ID, "
            "then one for each problem. Pick them, after reset_index() if the index is the ID."
        )
    rows = answers.iter_rows() if hasattr(answers, "iter_rows") else answers.itertuples(index=False)
    for row in rows:
        if not all(map(is_missing, row)):
            yield row[0], row[1:]


def _as_row(student: str, row: Any, count: int) -> list[Any]:
    if isinstance(row, Mapping | Set):
        raise TypeError(f"The answers of {student!r} must be a list, in the problems' order.")
    if isinstance(row, str) or not isinstance(row, Iterable):
        row = [None] * count if is_missing(row) else [row]
    if len(listed := list(row)) != count:
        raise ValueError(
            f"The student {student!r} has {len(listed)} answers for {count} problems. "
            "Give one for each, with None for a blank."
        )
    return listed


def mark_class(
    assignments: Iterable[Assignment], answers: dict[str, list[Any]]
) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {name: [] for name in COLUMNS}
    for student, questions in assignments:
        for index, question in enumerate(questions):
            verdict = _mark(question, answers[student][index] if student in answers else None)
            row = student, index + 1, verdict.correct, verdict.readable, verdict.message
            for name, value in zip(COLUMNS, row, strict=True):
                columns[name].append(value)
    return columns


def _mark(question: DrawnQuestion, answer: object) -> Feedback:
    if is_missing(answer):
        return Feedback(False, question.wording.say("homework.no_answer"), readable=False)
    return question.check(answer)
