"""One definition of a class's homework, and every destination."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import tee
from pathlib import Path
from typing import Any

from .._files import write_together
from .._questions.kinds import DrawnQuestion
from .._questions.problems import Problem, as_problems, pose
from .._text.checks import checked_wording, refuse_undecoded
from .._text.settings import Convention, Wording
from .._widgets.questions.choice import Choice
from .._widgets.questions.drawn import widget_for
from .._widgets.questions.exercise import Exercise
from .canvas import canvas_zip
from .key import problem_key
from .marking import mark_class, read_answers
from .moodle import moodle_xml
from .paper import homework_sheets
from .pdf import pdf
from .roster import Assignment, Roster

PathLike = str | os.PathLike[str]
Export = Callable[[str, list[list[DrawnQuestion]], Wording], bytes]


class Homework:
    """The same problems for a class, with other stories and numbers for each student.

    A phrase, an ID and a list of problems give the same questions in every release. No method
    overwrites a file, or leaves half of one.

    Parameters
    ----------
    students : iterable of str or numbers
        Up to 5,000 IDs, which are written as given.
    phrase : str
        A secret for this assignment. Whoever knows it can work out everybody's answers.
    problems : list
        Up to 12. Each is a metric's name, a `Problem`, or a stock kind: "words" (a story and an
        untagged matrix), "rates" (no matrix), "cost" (which model?) or "purpose" (which metric?).
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.

    Examples
    --------
    >>> week3 = Homework(["0041", "0042"], phrase="swordfish", problems=["recall", "purpose"])
    >>> answers = [exercise.answer for exercise in week3.exercises("0041")]
    >>> week3.mark({"0041": answers})["correct"]
    [True, True, False, False]
    """

    def __init__(
        self,
        students: Iterable[str | float],
        *,
        phrase: str,
        problems: str | Problem | Iterable[str | Problem] = ("recall", "precision"),
        language: str = "en",
        convention: Convention = "textbook",
    ) -> None:
        self._wording = checked_wording(language, convention)
        self._problems, self._phrase = as_problems(problems), _as_phrase(phrase)
        self._roster = Roster(students)

    def exercises(self, student: str | float) -> list[Exercise | Choice]:
        """That student's questions as new widgets, in order."""
        return [widget_for(question) for question in self._pose(self._roster.find(student))]

    def write(self, folder: PathLike) -> None:
        """Write homework.pdf, in which each student starts on a new page, and key.csv."""
        place, title = Path(folder).expanduser(), self._wording.say("homework.title")
        for_paper, for_key = tee(self._assign())  # lazy, so a file in the way is refused at once
        sheets = (s for each in for_paper for s in homework_sheets(each, self._wording))
        _write_new(
            {
                place / "homework.pdf": lambda: pdf(sheets, title),
                place / "key.csv": lambda: problem_key(for_key),
            }
        )

    def to_moodle(self, path: PathLike) -> None:
        """Write Moodle XML. Each problem is a category, inside one that is named as the file is."""
        self._export(path, moodle_xml)

    def to_canvas(self, path: PathLike) -> None:
        """Write a QTI 1.2 zip: a quiz, named as the file is, with a group for each problem."""
        self._export(path, canvas_zip)

    def mark(self, answers: Any) -> dict[str, list[Any]]:
        """Mark a class. A blank, or a student who is absent, is neither correct nor readable.

        Parameters
        ----------
        answers : dict or DataFrame
            A list of answers for each ID; or the ID, then a column for each problem.

        Returns
        -------
        dict
            The columns student, problem, correct, readable and message, ready for
            `pandas.DataFrame`, with a row for each student of the roster and each problem.
        """
        return mark_class(self._assign(), read_answers(answers, self._roster, len(self._problems)))

    def _pose(self, student: str) -> list[DrawnQuestion]:
        return pose(self._problems, f"{self._phrase} {student}", self._wording)

    def _assign(self) -> Iterator[Assignment]:
        return (Assignment(student, self._pose(student)) for student in self._roster.ids)

    def _variants(self) -> list[list[DrawnQuestion]]:
        """For each problem, the class's questions without repeats."""
        by_problem = zip(*map(self._pose, self._roster.ids), strict=True)
        return [list({repr(each): each for each in asked}.values()) for asked in by_problem]

    def _export(self, path: PathLike, export: Export) -> None:
        file = Path(path).expanduser()
        title = "".join(filter(str.isprintable, file.stem))
        _write_new({file: lambda: export(title, self._variants(), self._wording)})

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves the phrase out.
        return f"<Homework: students={len(self._roster.ids)}, problems={len(self._problems)}>"


def _write_new(files: dict[Path, Callable[[], bytes]]) -> None:
    for path in files:
        if os.path.lexists(path):
            raise FileExistsError(
                f"{path} exists, and may belong to homework that was handed out. "
                "Choose another place, or delete that file first."
            )
    write_together({path: make() for path, make in files.items()})


def _as_phrase(phrase: object) -> str:
    if not isinstance(phrase, str):
        raise TypeError(f"phrase must be text, not {phrase!r}. Put it in quotes.")
    if not phrase.strip():
        raise ValueError("phrase is blank. Give a few words of your own, and keep them secret.")
    refuse_undecoded("phrase", phrase)
    return phrase
