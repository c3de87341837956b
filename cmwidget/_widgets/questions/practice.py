"""One question after another, until each is learnt. Its twin is scripts/questions/practice.js."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import Any

import ipywidgets

from ..._picture.sheet import Sheet
from ..._questions.answers import answer_rules
from ..._questions.feedback import Feedback
from ..._questions.problems import Problem, as_problems, as_topic
from ..._questions.progress import Progress, Series, as_in_a_row, practice_seed, take_turns
from ..._text.checks import checked_wording
from ..._text.settings import Convention
from ..._web.page import page
from ..._web.spec import base_spec
from ..display import Display
from ..live import html_part, unstyled
from ..options import Option, with_usage
from .choice import Choice
from .drawn import pack, spec_for, widget_for
from .exercise import Exercise
from .typed_question import UNANSWERED

POOL = 40  # questions on a page
LARGEST_PAGE = 250_000  # bytes; with very long stories, a page holds fewer questions
AHEAD = 3  # questions of each problem that the browser renderer can show without the kernel
UNSET: Any = None


def _unchecked(name: str, value: object) -> object:
    return value


class Practice(Display):
    """Ask fresh questions, one at a time, until each problem has had enough right in a row.

    Parameters
    ----------
    problems : list
        Up to 12. Each is a metric's name, a `Problem`, a `Choice`, or a stock kind: "words",
        "rates", "cost" or "purpose".
    topic : {None, "medicine"}
        "medicine" gives the stock kinds clinical stories.
    in_a_row : int
        How many first tries in a row must be right to finish a problem, from 1 to 20.
    seed : number or str, optional
        The same seed gives the same questions.
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.

    Examples
    --------
    >>> practice = Practice(["recall", "purpose"])
    >>> practice.next()
    >>> type(practice.question).__name__, practice.results, practice.done
    ('Choice', (), False)
    """

    question = Option[Exercise | Choice, Any](UNSET, _unchecked, read_only=True)
    """The `Exercise` or `Choice` on show. It is closed when the next one comes."""
    results = Option[tuple[Feedback, ...], Any]((), _unchecked, read_only=True)
    """The `Feedback` on each first try, in order."""
    done = Option[bool, bool](False, _unchecked, read_only=True)
    """Whether every problem has had enough right answers in a row."""
    positive_name = Option[Any, Any](None, _unchecked, read_only=True)
    """Always None, since each problem names its own classes."""
    negative_name = Option[Any, Any](None, _unchecked, read_only=True)
    """Always None, since each problem names its own classes."""

    @with_usage("Write Practice(['recall', 'words', 'rates']).")
    def __init__(
        self,
        problems: str | Problem | Choice | Iterable[str | Problem | Choice] = (
            "recall",
            "precision",
        ),
        *,
        topic: str | None = None,
        in_a_row: int = 3,
        seed: float | str | None = None,
        language: str = "en",
        convention: Convention = "textbook",
    ) -> None:
        wording = checked_wording(language, convention)
        self._progress = Progress(as_problems(problems), as_in_a_row(in_a_row))
        self._topic, self._seed = as_topic("topic", topic), practice_seed(seed)
        super().__init__(language=wording.language, convention=wording.convention)
        self._on_assign({"language": language})
        self._start()

    def next(self) -> None:
        """Show another question, as the "Another one" button does."""
        if self.comm is None:
            raise RuntimeError("This Practice is closed. Make a new one.")
        with self._one_redraw(same_spec=True):
            self._progress.move_to(self._progress.next_problem())
            self._show_question()

    def close(self) -> None:
        """Close this widget and its question."""
        super().close()
        if self.question is not None:
            self.question.close()

    def _on_assign(self, options: dict[str, Any]) -> None:
        if options.keys() & {"language", "convention"}:  # the same questions, in other words
            self._series = [
                Series(problem, f"{self._seed}|{index}", self._wording, self._topic)
                for index, problem in enumerate(self._progress.problems)
            ]
            self._show_question(None if self.question is None else self.question._state())

    def _show_question(self, answer: dict[str, Any] | None = None) -> None:
        old, problem = self.question, self._progress.problem
        drawn = self._series[problem][self._progress.numbers[problem]]
        new = widget_for(drawn, with_view=not self._in_browser)  # the scripts draw it themselves
        if answer:
            new._apply_edits(answer)
        new.observe(self._answered, "feedback")
        self.set_trait("question", new)
        if old is not None:
            if not self._in_browser:
                self._on_redraw()  # first, so that no gap shows between the two
            old.close()

    def _answered(self, change: Any) -> None:
        if change.owner is self.question:
            with self._one_redraw(always=True, same_spec=True):
                self._progress.record(change.new, had_help=bool(change.owner._state().get("help")))
                self.set_trait("results", tuple(feedback for _, feedback in self._progress.tries))
                self.set_trait("done", self._progress.done)

    # The stock widgets. The button comes first, so that it stays put as the questions change.

    def _on_open(self) -> list[Any]:
        self._lines, self._summary = html_part("cmw-progress"), html_part("cmw-summary")
        self._another = unstyled(ipywidgets.Button)(_dom_classes=["cmw-another"])
        self._another.on_click(lambda _: self.next())
        self._holder = unstyled(ipywidgets.VBox)()
        top = unstyled(ipywidgets.HBox)([self._lines, self._another], _dom_classes=["cmw-practice"])
        return [top, self._holder, self._summary]

    def _on_redraw(self) -> None:
        progress, wording = self._progress, self._wording
        self._holder.children = self.question.children[1:]  # less its copy of the style sheet
        self._another.description = wording.say("practice.another")
        lines = "".join(
            f'<li aria-current="{str(index == progress.problem).lower()}">{escape(line)}</li>'
            for index, line in enumerate(progress.lines(wording))
        )
        self._lines.value = f'<ul lang="{self.language}">{lines}</ul>'
        summary = "".join(f"<p>{escape(line)}</p>" for line in progress.summary(wording))
        self._summary.value = (
            summary and f'<div lang="{self.language}" role="status">{summary}</div>'
        )

    # The scripts. They move on by themselves, and tell Python which question is on show.

    def _spec(self) -> dict[str, Any]:
        spec = base_spec("practice", self._wording, ["matrix", "bars"], {"exercise", "practice"})
        return spec | answer_rules() | self._progress.spec(self._wording) | {"blank": UNANSWERED}

    def _state(self) -> dict[str, Any]:
        first = [max(number, 0) for number in self._progress.numbers]
        specs = (
            (problem, spec_for(series[first[problem] + step]))
            for step in range(1 + AHEAD)
            for problem, series in enumerate(self._series)
        )
        pool = pack(specs, self._spec()) | {"first": first}
        return self._progress.state(self.question._state()) | {"pool": pool}

    def _on_edit(self, edits: dict[str, Any]) -> None:
        problem, number, answer = edits["shown"]
        if number > self._progress.numbers[problem]:
            self._progress.move_to(problem, number)
            self._show_question()
        # An answer may arrive after `next` has taken its question away.
        if (problem, number) == (self._progress.problem, self._progress.numbers[problem]):
            self.question._apply_edits(answer)

    def _page(self) -> str:
        spec, start = self._spec(), Progress(self._progress.problems, self._progress.in_a_row)
        specs = [(problem, spec_for(each)) for problem, each in take_turns(self._series, POOL)]
        while True:
            state = start.state(UNANSWERED) | {"pool": pack(specs, spec)}
            html = page(spec, state, self._without_scripts())
            if len(html.encode()) <= LARGEST_PAGE or len(specs) == len(self._series):
                return html
            specs.pop()

    def _without_scripts(self) -> str:
        return self.question._without_scripts()

    def _on_print(self) -> tuple[Sheet, str]:
        return self.question._on_print()

    def __repr__(self) -> str:
        return f"<Practice: problems={len(self._progress.problems)}, done={self.done}>"
