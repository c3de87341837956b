"""A class's IDs and names: reading them, and finding a student by an ID."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from .._data.columns import is_missing
from .._questions.draws import check_seed, identity
from .._questions.kinds import DrawnQuestion
from .._text.checks import as_literal

MOST_STUDENTS = 5000
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
FORMULA = re.compile(r"(?:^|(?<=[;；]))(?=\s*[=+\-@＝＋－＠])")
SHORTENED = re.compile(r"\s*\d([.,]\d+)?e\+\d+\s*", re.IGNORECASE)  # 2.02612E+11
# Windows keeps a few names for devices, whatever follows the dot.
SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)\w[\w.@-]{0,49}", re.IGNORECASE)
AS_TEXT = "Keep the IDs as text in any spreadsheet, and pass dtype=str to pandas.read_csv."


class Assignment(NamedTuple):
    student: str
    questions: list[DrawnQuestion]


def plain(student: object) -> str:
    """An ID without what a form or a spreadsheet changes harmlessly: case, spaces and a last .0."""
    return identity(str(student)).removesuffix(".0")


def without_zeros(student: object) -> str:
    return plain(student).lstrip("0")


def file_name(student: str) -> str:
    """The ID itself where every system allows it. Otherwise a hash keeps altered IDs apart."""
    if SAFE_NAME.fullmatch(student):
        return f"{student}.pdf"
    letters = re.sub(r"\W", "_", student)[:50]
    return f"{letters}_{hashlib.sha256(student.encode()).hexdigest()[:8]}.pdf"


class Roster:
    """IDs that stay distinct however a form or a spreadsheet hands them back."""

    def __init__(self, students: object) -> None:
        if isinstance(students, str | bytes) or not isinstance(students, Iterable):
            raise TypeError(f"students must be a list of IDs, not {students!r}.")
        if len(getattr(students, "shape", ())) > 1:
            raise TypeError(
                "students must be one column of IDs, such as roster['id'], not a table."
            )
        listed = list(islice(students, MOST_STUDENTS + 1))
        if not listed:
            raise ValueError("students is empty. Pass at least one ID.")
        if len(listed) > MOST_STUDENTS:
            raise ValueError(
                f"students has more than {MOST_STUDENTS:,} IDs. Set a homework for each section."
            )
        self.ids = [_as_id(position, student) for position, student in enumerate(listed)]
        names = students.values() if isinstance(students, Mapping) else ()
        self.names = {
            student: as_literal(f"The name of {student!r}", name)
            for student, name in zip(self.ids, names, strict=False)
            if not is_missing(name)
        }
        self._by_spelling: dict[str, str] = {}
        for student in self.ids:
            if (first := self.get(student)) is not None:
                raise ValueError(
                    f"The IDs {first!r} and {student!r} could not be told apart in marking, which "
                    "ignores letter case, surrounding spaces and a closing .0. Give each student "
                    "one distinct ID."
                )
            self._by_spelling[plain(student)] = student
        self._by_digits = {without_zeros(student): student for student in self.ids}

    def get(self, given: object) -> str | None:
        """The ID as the roster has it."""
        return self._by_spelling.get(plain(given))

    def with_other_zeros(self, given: object) -> str | None:
        """The student whom an unknown ID would name with more, or fewer, leading zeros."""
        return self._by_digits.get(without_zeros(given))

    def find(self, given: object) -> str:
        check_seed("An ID", given)
        if (student := self.get(given)) is None:
            raise ValueError(self.explain(given))
        return student

    def nearest(self, given: object, apart_from: Collection[str] = ()) -> str | None:
        """The student who could most easily have mistyped their ID as this one."""
        spellings = [typed for typed, each in self._by_spelling.items() if each not in apart_from]
        near = get_close_matches(plain(given), spellings, 1)
        return self._by_spelling[near[0]] if near else None

    def explain(self, given: object, found: Collection[str] = ()) -> str:
        """Why an ID is unknown. A typo is likeliest to be by a student who was not `found`."""
        start, typed = f"The ID {str(given)!r} is not in the roster.", plain(given)
        if student := self.with_other_zeros(given):
            return f"{start} The roster has {student!r}, so leading zeros were lost. {AS_TEXT}"
        if SHORTENED.fullmatch(typed):
            return f"{start} A spreadsheet has shortened a long ID. {AS_TEXT}"
        if "@" in typed and not any("@" in student for student in self.ids):
            return f"{start} It is an email address: put the student's ID in its place."
        if near := self.nearest(given, found) or self.nearest(given):
            return f"{start} If it is a typo for {near!r}, correct it."
        return f"{start} No ID there is like it. Leave it out, or add the student to the roster."


def _as_id(position: int, student: object) -> str:
    name = f"students[{position}] (row {position + 2} of a file with headings)"
    if is_missing(student):
        raise ValueError(f"{name} is blank. Fill in the ID, or delete the row.")
    check_seed(name, student)
    text = as_literal(name, f"{student}")
    if any(unicodedata.category(character) in ("Cc", "Cf") for character in text):
        raise ValueError(
            f"{name}, {text!r}, holds a line break or another character that does not print. "
            "Remove it: read a roster with encoding='utf-8-sig', and split it with splitlines()."
        )
    if FORMULA.search(unicodedata.normalize("NFKC", text)):
        raise ValueError(
            f"A spreadsheet would run the ID {text!r} as a formula. "
            "Use an ID that does not start with =, +, - or @."
        )
    # pandas turns 2.02612E+11 into a float, unless it is told to read text.
    is_rounded = isinstance(student, float) and 1e11 <= student == float(f"{student:.6g}")
    if SHORTENED.fullmatch(text) or is_rounded:
        raise ValueError(
            f"{name} is {text!r}: a spreadsheet has shortened a long ID, and its last digits are "
            f"lost. Export the roster again. {AS_TEXT}"
        )
    return text
