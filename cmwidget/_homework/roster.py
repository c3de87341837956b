"""A class's IDs: reading them, and finding a student by one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from .._questions.draws import check_seed, identity
from .._questions.kinds import DrawnQuestion
from .._text.checks import as_literal

MOST_STUDENTS = 5000
DROPPED_ZEROS = (
    "A likely cause is that leading zeros were dropped, so that 0041 became 41: read the IDs as "
    "text, as pandas.read_csv(path, dtype=str) does."
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_FORMULA = re.compile(r"(^|;)\s*[=+\-@]")


class Assignment(NamedTuple):
    student: str
    questions: list[DrawnQuestion]


def _read_ids(students: object, most: int) -> list[str]:
    """As text, and each with a seed of its own. Nothing past the first `most` is read."""
    if isinstance(students, str | bytes) or not isinstance(students, Iterable):
        raise TypeError(f"students must be a list of IDs, not {students!r}.")
    if len(getattr(students, "shape", ())) > 1:
        raise TypeError("students must be one column of IDs, such as roster['id'], not a table.")
    seen: dict[str, str] = {}
    for position, student in enumerate(islice(students, most)):
        text = _as_id(f"students[{position}]", student)
        if (seed := identity(f"phrase {text}")) in seen:
            raise ValueError(
                f"The IDs {seen[seed]!r} and {text!r} would get the same matrices, since a seed "
                "ignores letter case and closing spaces. Give each student one distinct ID."
            )
        seen[seed] = text
    if not seen:
        raise ValueError("students is empty. Pass at least one ID.")
    return list(seen.values())


def _as_id(name: str, student: object) -> str:
    check_seed(name, student)
    text = as_literal(name, f"{student}")
    if any(unicodedata.category(character) in ("Cc", "Cf") for character in text):
        raise ValueError(
            f"{name}, {text!r}, holds a line break or another character that does not print. "
            "Remove it: read a roster with encoding='utf-8-sig', and split it with splitlines()."
        )
    if _FORMULA.search(unicodedata.normalize("NFKC", text)):
        raise ValueError(
            f"A spreadsheet would run the ID {text!r} as a formula. "
            "Use an ID that does not start with =, +, - or @."
        )
    return text


class Roster:
    """IDs that stay distinct however a form or a spreadsheet hands them back."""

    def __init__(self, students: object) -> None:
        self.ids = _read_ids(students, MOST_STUDENTS + 1)
        if len(self.ids) > MOST_STUDENTS:
            raise ValueError(
                f"students has more than {MOST_STUDENTS:,} IDs. Set a homework for each section."
            )
        self._by_spelling: dict[str, str] = {}
        for student in self.ids:
            if (first := self._by_spelling.setdefault(_plain(student), student)) != student:
                raise ValueError(
                    f"The IDs {first!r} and {student!r} could not be told apart in marking, which "
                    "ignores surrounding spaces and a closing .0. Give each student one ID."
                )

    def find(self, student: object) -> str:
        """The ID as the roster has it."""
        check_seed("An ID", student)
        if _plain(student) not in self._by_spelling:
            raise ValueError(f"The ID '{student}' is not in the roster. {DROPPED_ZEROS}")
        return self._by_spelling[_plain(student)]


def _plain(student: object) -> str:
    return identity(str(student)).removesuffix(".0")
