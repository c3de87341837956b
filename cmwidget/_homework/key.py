"""The answer key, key.csv: writing it, and holding a homework to the one that was handed out."""

import csv
import io
from collections.abc import Iterable, Set
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path

from .._maths.cells import CELLS
from .._questions.draws import identity
from .._questions.kinds import DrawnQuestion, NumberQuestion
from .._text.typed import read_decimal
from .roster import AS_TEXT, Assignment, plain, without_zeros

DIGITS = 3
FACTS = "metric", *CELLS, "answer"  # of one question
Facts = tuple[str, ...]


def rounded(value: Fraction, digits: int = DIGITS) -> Decimal:
    """To significant digits. Closing zeros stay, since 0.5 has too few digits to be right."""
    near = Context(digits, ROUND_HALF_UP).divide(value.numerator, value.denominator)
    return near.quantize(Decimal(1).scaleb(near.adjusted() + 1 - digits))


def facts(question: DrawnQuestion) -> Facts:
    if isinstance(question, NumberQuestion):
        return question.metric.key, *map(str, question.cells), f"{rounded(question.truth):f}"
    return question.kind, *[""] * len(CELLS), question.letter


def key_csv(assignments: Iterable[Assignment]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", *FACTS, "problem"])
    for student, questions in assignments:
        writer.writerows([student, *facts(each), n] for n, each in enumerate(questions, 1))
    return text.getvalue().encode("utf-8-sig")  # Excel takes a file without this mark for ANSI


class Key:
    """A key.csv of any release. The first release's has three decimals, and no problem numbers."""

    def __init__(self, place: Path) -> None:
        path = place / "key.csv" if place.is_dir() else place
        if not path.is_file():
            raise FileNotFoundError(
                f"There is no key at {path}. Pass the folder that `write` filled, or its key.csv."
            )
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            reader = csv.DictReader(file, restval="")
            if not {"student", *FACTS} <= set(reader.fieldnames or ()):
                raise ValueError(
                    f"{path} lacks a key's columns: student, {', '.join(FACTS)}. Pass the key.csv "
                    "that `write` made. If a spreadsheet saved it again, save it with commas."
                )
            rows = [row for row in reader if row["student"].strip()]
        self.ids = {plain(row["student"]): row["student"] for row in rows}
        self._facts: dict[str, list[Facts]] = {student: [] for student in self.ids}
        for row in sorted(rows, key=lambda row: row.get("problem", "").zfill(2)):
            stored = tuple(row[name].strip().removesuffix(".0") for name in FACTS)
            self._facts[plain(row["student"])].append(stored)

    def check(self, ids: list[str], assignments: Iterable[Assignment], submitted: Set[str]) -> None:
        """Refuse questions other than the key's. A student who has no answers need not be in it."""
        enrolled = set(map(plain, ids))
        others = {name: student for student, name in self.ids.items() if student not in enrolled}
        by_digits = {without_zeros(name): name for name in others}
        by_counts = {row[:-1]: name for name, s in others.items() for row in self._facts[s]}
        for student, questions in assignments:
            if plain(student) in self.ids:
                self._compare(student, questions, self.ids[plain(student)])
                continue
            numbers = [facts(each)[:-1] for each in questions if isinstance(each, NumberQuestion)]
            if numbers and all(counts in by_counts for counts in numbers):
                raise ValueError(
                    f"The key has the questions of {student!r} under {by_counts[numbers[0]]!r}, so "
                    "a spreadsheet has saved the key again and changed its IDs. Pass the key.csv "
                    f"that `write` made, or put its IDs back. {AS_TEXT}"
                )
            if other := by_digits.get(without_zeros(student)):
                raise ValueError(
                    f"The student {student!r} is {other!r} in the key, from problem 1 on. Either "
                    f"the roster or the key has lost its leading zeros. {AS_TEXT}"
                )
            if student in submitted:
                raise ValueError(
                    f"The student {student!r} has answers, but is not in the key. Pass the key "
                    "that was written with this student's sheet, or leave the answers out."
                )
        if len(others) == len(self.ids):
            raise ValueError("No student of the roster is in the key. Pass this class's key.")

    def _compare(self, student: str, questions: list[DrawnQuestion], in_key: str) -> None:
        stored = self._facts[plain(student)]
        same = list(map(_is_stored, questions, stored))
        if all(same) and len(stored) == len(questions):
            return
        place = [*same, False].index(False)
        remedy = "Use the arguments with which the homework was handed out, and the unedited key."
        if len(stored) != len(questions):
            cause = f"The key has {len(stored)} problems, and this homework has {len(questions)}."
        elif identity(f"phrase {in_key}") != identity(f"phrase {student}"):
            cause = f"The key has the ID as {in_key!r}, and another spelling draws other numbers."
        elif stored[place][0] == facts(questions[place])[0] == "choice":
            cause = "That Choice has another answer."
            remedy = "If you have corrected it, pass force=True. If not, put its old answer back."
        elif all(any(_is_stored(each, row) for each in questions) for row in stored):
            cause = "The problems are probably in another order."
        elif any(is_same and row[1] for is_same, row in zip(same, stored, strict=True)):
            cause = "Another problem's counts agree, so this problem or the topic has changed."
        else:
            cause = (
                "The likeliest cause is the phrase, in which even a closing space counts. "
                "If the phrase is right, check the problems and the topic."
            )
        raise ValueError(
            f"Problem {place + 1} of the student {student!r} is not the one in the key. "
            f"{cause} {remedy}"
        )


def _is_stored(question: DrawnQuestion, stored: Facts) -> bool:
    *asked, answer = facts(question)
    typed = read_decimal(stored[-1])
    if not (typed and isinstance(question, NumberQuestion)):
        return (*asked, answer) == stored
    is_near = abs(typed.value - question.truth) <= Fraction(1, 2000)  # at three decimals
    return tuple(asked) == stored[:-1] and (is_near or typed.value == Fraction(answer))
