"""Reading a class's answers from a dict or a form's table, and naming every row that is bad."""

import re
from collections.abc import Collection, Iterable, Mapping, Set
from numbers import Integral
from typing import Any, NamedTuple

from .._data.columns import is_missing
from .roster import Roster, plain

MOST_EXPLAINED = 40  # rows; the search for a typo's nearest ID is slow in a large class
# Where a heading holds its problem's number. "Type 2 error rate" holds none.
NUMBERED = (
    r"(?i)(?<![a-z])(?:q|question|problem|exercise|response|answer|문제|문항)\W*(\d+)",  # Week 3 Q2
    r"^\W*(\d+)(?:\W*$|[.):]\D|번)",  # 2. The five tests
    r"^[^\W\d]+\W*(\d+)\W*$",  # Task 2
)
AN_ANSWER = re.compile(r"\s*(?:0?[.,]\d+|[\d.,]+ ?%|\d+ ?/ ?\d+)\s*")  # 0.85, 85% or 56/66


class Submission(NamedTuple):
    row: int  # as a spreadsheet numbers it, or its place in a dict
    student: object
    answers: object


def read_answers(
    answers: Any, roster: Roster, count: int, in_key: Collection[str]
) -> dict[str, list[Any]]:
    """Each student's `count` answers, under the ID as the roster has it.

    A student who is `in_key` but not in the roster has left the class, and is passed over.
    """
    if isinstance(answers, Mapping):
        submissions = [Submission(n, *entry) for n, entry in enumerate(answers.items(), 1)]
        keep_last = "keep one entry."
    else:
        submissions = _read_table(answers, roster, count)
        keep_last = (
            "spell the ID alike in both, and keep the last row with: "
            f"answers = answers.drop_duplicates({answers.columns[0]!r}, keep='last')"
        )
    found: dict[str, list[Any]] = {}
    faults: dict[int, str] = {}
    unknown: dict[int, object] = {}
    first_rows: dict[str, int] = {}
    repeats: dict[int, str] = {}
    for row, given, entry in submissions:
        if is_missing(given):
            faults[row] = "The ID is blank. Fill it in, or delete the row."
        elif (student := roster.get(given)) is None:
            if plain(given) not in in_key or roster.with_other_zeros(given):
                unknown[row] = given
        elif first_rows.setdefault(student, row) != row:
            repeats[row] = student
        else:
            found[student] = _as_list(student, entry, count)
            if len(found[student]) != count:
                faults[row] = (
                    f"The student {student!r} has {len(found[student])} answers for {count} "
                    "problems. Give one for each, with None for a blank."
                )
    # Keeping the last row would give a student the answers of one who mistyped their own ID.
    for place, (row, student) in enumerate(repeats.items()):
        near = roster.nearest(student, found) if place < MOST_EXPLAINED else None
        hint = f" {near!r} has no row." if near else ""
        faults[row] = (
            f"The ID {student!r} is repeated from row {first_rows[student]}. If either row is "
            f"another student's typo, correct it.{hint} If one student answered twice, {keep_last}"
        )
    for place, (row, given) in enumerate(unknown.items()):
        briefly = f"The ID {str(given)!r} is not in the roster."
        faults[row] = roster.explain(given, found) if place < MOST_EXPLAINED else briefly
    if faults:
        lines = [f"Row {row}: {faults[row]}" for row in sorted(faults)]
        raise ValueError("\n".join(["Nothing was marked. Mend these rows of the answers:", *lines]))
    return found


def _as_list(student: str, entry: object, count: int) -> list[Any]:
    if isinstance(entry, Mapping | Set):
        raise TypeError(f"The answers of {student!r} must be a list, in the problems' order.")
    if isinstance(entry, str) or not isinstance(entry, Iterable):
        return [None] * count if is_missing(entry) else [entry]
    return list(entry)


def _read_table(table: Any, roster: Roster, count: int) -> list[Submission]:
    if not hasattr(table, "columns"):
        raise TypeError(
            "answers must be a dict such as {'0041': ['73%', 'B']}, or a DataFrame, not a "
            f"{type(table).__name__}. Read a file with pandas.read_csv(path, dtype=str)."
        )
    order = _answer_columns(list(table.columns), roster, count)
    rows = list(table.iter_rows() if hasattr(table, "iter_rows") else table.itertuples(index=False))
    # pandas keeps a row's label when others are dropped, so the label still finds it in the file.
    labels = list(getattr(table, "index", ()))
    if len(set(labels)) != len(rows) or not all(isinstance(n, Integral) for n in labels):
        labels = list(range(len(rows)))
    first_row = 1 if _is_unnamed(table.columns) else 2
    return [
        Submission(first_row + label, row[0], [row[column] for column in order])
        for label, row in zip(labels, rows, strict=True)
        if not all(map(is_missing, row))
    ]


def _answer_columns(headings: list[object], roster: Roster, count: int) -> list[int]:
    """The place of each problem's column: by the numbers in the headings, or else in order."""
    first, in_order = headings[0] if headings else "", list(range(1, count + 1))
    if len(headings) == 1 and (separator := re.search(r"[;\t|,]", str(first))):
        raise ValueError(
            f"answers has a single column, {first!r}, since the file's separator is "
            f"{separator[0]!r}. Pass sep={separator[0]!r} to pandas.read_csv."
        )
    if len(headings) != 1 + count:
        advice = "Pick them with answers[[...]]."
        if len(headings) == count:
            advice = "If the index holds the IDs, call reset_index() first."
        raise ValueError(
            f"answers has the columns {headings}, but needs {1 + count}: the ID, then one for each "
            f"problem. {advice}"
        )
    is_an_id = not is_missing(first) and (plain(first).isdigit() or roster.get(first))
    has_answers = any(AN_ANSWER.fullmatch(str(heading)) for heading in headings[1:])
    if (is_an_id or has_answers) and not _is_unnamed(headings):
        raise ValueError(
            f"The headings of answers, {headings}, are a student's ID and answers. Add a row of "
            "headings to the file, or pass header=None to pandas.read_csv."
        )
    for pattern in NUMBERED:
        found = (re.search(pattern, str(heading)) for heading in headings[1:])
        numbers = [int(match[1]) for match in found if match]
        if sorted(numbers) == in_order:
            return [1 + numbers.index(number) for number in in_order]
    return in_order


def _is_unnamed(headings: Iterable[object]) -> bool:
    """Whether pandas numbered the columns itself, for a file with no row of headings."""
    return all(str(heading) == str(place) for place, heading in enumerate(headings))
