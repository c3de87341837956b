"""One definition of a class's homework, and every destination."""

from __future__ import annotations  # so that help shows short names

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .._files import write_together
from .._questions.kinds import DrawnQuestion
from .._questions.problems import Problem, as_problems, as_topic, pose
from .._text.checks import as_flag, as_literal, checked_wording, optional, refuse_undecoded
from .._text.settings import Convention
from .._widgets.questions.choice import Choice
from .._widgets.questions.drawn import widget_for
from .._widgets.questions.exercise import Exercise
from .canvas import canvas_zip
from .key import Key, key_csv
from .marking import Marked, mark_class, refuse_strays
from .moodle import moodle_xml, refuses_fractions
from .online import Export, Variants, fingerprint, fit, seeds_for
from .paper import Paper
from .pdf import pdf
from .progress_bar import ProgressBar
from .roster import Assignment, Roster, file_name
from .submissions import read_answers

PathLike = str | os.PathLike[str]


class Homework:
    """Set a class the same problems, with other stories and numbers for each student.

    Hand the homework out with `write`, `to_moodle` or `to_canvas`. Preview it with `exercises`,
    and mark paper with `mark`. The same arguments give the same questions in every release.

    Parameters
    ----------
    students : list or dict
        Up to 5,000 IDs. A dict from ID to name also prints each student's name on the paper.
    phrase : str
        A secret for this assignment. Whoever knows it can work out everybody's answers.
    problems : list
        Up to 12. Each is a metric's name, a `Problem`, a `Choice`, or a stock kind: "words" (a
        story and a matrix), "rates" (no matrix), "cost" (which model?), "purpose" (which metric?).
    topic : {None, "medicine"}
        With "medicine", the stock kinds tell clinical stories.
    title : str, optional
        The heading of each page, and the name of an export's quiz or category.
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
        students: Iterable[str | float] | Mapping[str, str],
        *,
        phrase: str,
        problems: Iterable[str | Problem | Choice] | Problem | Choice = ("recall", "precision"),
        topic: str | None = None,
        title: str | None = None,
        language: str = "en",
        convention: Convention = "textbook",
    ) -> None:
        self._wording = checked_wording(language, convention)
        self._problems, self._phrase = as_problems(problems), _as_phrase(phrase)
        self._topic, self._title = as_topic("topic", topic), optional(as_literal)("title", title)
        self._roster = Roster(students)
        self._handed_out: set[str] = set()

    def exercises(self, student: str | float) -> list[Exercise | Choice]:
        """Preview one student's questions, as new widgets that hold the answers."""
        student = self._roster.find(student)
        with ProgressBar() as watch:
            widgets = [widget_for(question) for question in watch(self._pose(student))]
        self._handed_out.add(student)
        return widgets

    def write(self, folder: PathLike, *, two_sided: bool = False, separate: bool = False) -> None:
        """Write homework.pdf to hand out, and key.csv to keep. No file is ever overwritten.

        Parameters
        ----------
        folder : path
            It is made if need be.
        two_sided : bool
            True adds blank pages, so that each student starts on a new sheet of paper.
        separate : bool
            True writes a PDF for each student into the subfolder "students", and no homework.pdf.
        """
        place, roster = Path(folder).expanduser(), self._roster
        title = self._title or self._wording.say("homework.title")
        paper = Paper(title, roster.names, self._wording, as_flag("two_sided", two_sided))
        target = place / ("students" if as_flag("separate", separate) else "homework.pdf")
        _check_new(target, place / "key.csv")
        with ProgressBar() as watch:
            assignments = self._assign(watch)
            paper.check_fonts(assignments)
            if separate:
                files = {
                    target / file_name(each.student): pdf(paper.sheets([each]), title)
                    for each in watch(assignments)
                }
            else:
                files = {target: pdf(paper.sheets(watch(assignments)), title)}
        write_together({**files, place / "key.csv": key_csv(assignments)})
        self._handed_out.update(roster.ids)

    def to_moodle(self, path: PathLike, *, variants: int | None = None) -> None:
        """Write Moodle XML, with a category of variants for each problem.

        Parameters
        ----------
        path : path
            A new file, such as "week3.xml".
        variants : int, optional
            How many variants of each problem to write. The default is one for each student, but
            at most 200, and fewer if the file would pass 2,000,000 bytes.
        """
        self._export(path, variants, moodle_xml, refuses_fractions)

    def to_canvas(self, path: PathLike, *, variants: int | None = None) -> None:
        """Write a QTI 1.2 zip, such as "week3.zip". The parameters are those of `to_moodle`."""
        self._export(path, variants, canvas_zip, lambda question: True)

    def mark(
        self, answers: Any, *, key: PathLike | None = None, force: bool = False
    ) -> dict[str, list[Any]]:
        """Mark a class. Questions that are not the ones handed out are refused.

        Parameters
        ----------
        answers : dict or DataFrame
            A list of answers for each ID; or a table with the ID, then a column for each problem.
        key : path, optional
            The key.csv that `write` made, or its folder. The key is needed unless this very
            object handed the questions out.
        force : bool
            True marks even if the key disagrees, or the answers seem to be to other questions.

        Returns
        -------
        dict
            Columns for `pandas.DataFrame`, with a row for each student and problem: student,
            problem, correct, readable, message, submitted, given, expected and mistake.
        """
        force = as_flag("force", force)
        stored = None if key is None else Key(Path(key).expanduser())
        in_key = stored.ids if stored else ()
        found = read_answers(answers, self._roster, len(self._problems), in_key)
        unserved = [student for student in found if student not in self._handed_out]
        if unserved and not (stored or force):
            raise ValueError(
                f"This Homework object has not handed questions to {unserved[0]!r}, so it cannot "
                "tell that its questions are the ones answered. Pass key=, with the folder that "
                "`write` filled or its key.csv. If the key is lost, write the homework to a new "
                "folder, check its PDF against a sheet that you handed out, and pass that key."
            )
        with ProgressBar() as watch:
            assignments = self._assign(watch)
            if stored and not force:
                stored.check(self._roster.ids, watch(assignments), found.keys())
            rows = mark_class(watch(assignments), found)
        if not force:
            refuse_strays(rows, assignments[0].questions)
        return {name: [getattr(row, name) for row in rows] for name in Marked._fields}

    def _pose(self, student: str) -> list[DrawnQuestion]:
        return pose(self._problems, f"{self._phrase} {student}", self._wording, self._topic)

    def _assign(self, watch: Callable[[list[str]], Iterable[str]] = iter) -> list[Assignment]:
        return [Assignment(student, self._pose(student)) for student in watch(self._roster.ids)]

    def _export(
        self, path: PathLike, variants: int | None, export: Export, suits: Callable[..., bool]
    ) -> None:
        file = Path(path).expanduser()
        _check_new(file)
        name = "".join(filter(str.isprintable, self._title or file.stem))

        def content(kept: Variants) -> bytes:
            return export(name, fingerprint(name, kept), map(watch, kept), self._wording)

        with ProgressBar() as watch:
            drawn = zip(*map(self._pose, watch(seeds_for(self._roster.ids, variants))), strict=True)
            distinct = [list({repr(each): each for each in asked}.values()) for asked in drawn]
            problems = [(list(filter(suits, asked)) or asked)[:variants] for asked in distinct]
            write_together({file: content(problems) if variants else fit(content, problems)})

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves the phrase out.
        return f"<Homework: students={len(self._roster.ids)}, problems={len(self._problems)}>"


def _check_new(*paths: Path) -> None:
    """Refuse, before any slow work, paths in one folder that exist or cannot be made."""
    if taken := list(filter(os.path.lexists, paths)):
        raise FileExistsError(
            f"{taken[0]} exists, and may belong to homework that was handed out. "
            "Choose another place, or delete it first."
        )
    path = paths[0].resolve()
    existing = next(filter(os.path.exists, path.parents))
    try:
        with TemporaryDirectory(dir=existing) as rehearsal:
            (rehearsal / path.relative_to(existing)).mkdir(parents=True)
    except OSError as error:
        message = f"{paths[0]} cannot be made ({error.strerror}). Choose another place."
        raise type(error)(message) from None


def _as_phrase(phrase: object) -> str:
    if not isinstance(phrase, str):
        raise TypeError(f"phrase must be text, not {phrase!r}. Put it in quotes.")
    if not phrase.strip():
        raise ValueError("phrase is blank. Give a few words of your own, and keep them secret.")
    refuse_undecoded("phrase", phrase)
    return phrase
