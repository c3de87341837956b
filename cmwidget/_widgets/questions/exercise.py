"""Work a metric out from a matrix."""

from html import escape
from typing import Any, Self

import ipywidgets

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._marking.feedback import Feedback
from ..._marking.grading import grade, undefined_words
from ..._marking.mistakes import mistakes
from ..._marking.variants import random_cells
from ..._picture.questions import draw_exercise
from ..._picture.sheet import Row
from ..._text.explanation import as_text, explain, symbols
from ..._text.names import find_metric
from ..._text.readings import describe_counts
from ..._web.spec import as_pair, base_spec
from ..._web.table import counts_table
from ..live import set_visible
from .question import Question


class Exercise(Question):
    """Show a matrix without its bars, and ask the learner to work a metric out.

    >>> exercise = Exercise(Counts(tp=56, fn=10, fp=6, tn=215), "precision")
    >>> exercise.check("90.3%").correct
    True
    >>> exercise.check("84.8%").message
    'That is recall: you divided by the actual positives.'
    """

    def __init__(
        self,
        counts: Counts,
        metric: str,
        *,
        language: str = "en",
        convention: str = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        self._cells, self._metric = cells_of(as_counts("counts", counts)), find_metric(metric)
        super().__init__(
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )
        self._attempt = ""
        self._help = 0  # 1 once the hint is out, 2 once the solution is
        self._start()

    @classmethod
    def random(
        cls,
        seed: float | str,
        metric: str,
        *,
        language: str = "en",
        convention: str = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> Self:
        """An exercise of its own for each seed or student ID, the same on every machine."""
        counts = counts_of(random_cells(seed, find_metric(metric)))
        return cls(
            counts,
            metric,
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )

    @property
    def counts(self) -> Counts:
        """The matrix that is shown."""
        return counts_of(self._cells)

    @property
    def answer(self) -> float:
        """The true value; nan when it is undefined."""
        return self._metric.value(self._cells)

    def check(self, answer: str | float) -> Feedback:
        """Mark an answer such as "90.3%", "0.903" or "56/62". The widget does not change."""
        return grade(answer, self._cells, self._metric, self._wording)

    def _build(self) -> list[Any]:
        self._box = ipywidgets.Text(continuous_update=False, _dom_classes=["cmw-answer"])
        self._check = ipywidgets.Button(_dom_classes=["cmw-check"])
        self._more = ipywidgets.Button(_dom_classes=["cmw-more"])
        self._box.observe(self._submit, "value")
        self._check.on_click(self._submit)
        self._more.on_click(lambda _: self._edited({"help": self._help + 1}))
        return self._frame(self._box, self._check, self._more)

    def _submit(self, _: object) -> None:
        self._edited({"attempt": self._box.value})

    def _state(self) -> dict[str, Any]:
        return {"attempt": self._attempt, "help": self._help}

    def _adopt(self, edits: dict[str, Any]) -> None:
        self._attempt, self._help = (self._state() | edits).values()

    def _is_solved(self) -> bool:
        return self._help >= 2 or self.check(self._attempt).correct

    def _say_with_name(self, key: str, **facts: str) -> str:
        return self._wording.say(key, name=self._wording.say(f"{self._metric.key}.name"), **facts)

    def _question(self) -> str:
        return self._say_with_name("exercise.question")

    def _hint(self) -> str:
        return self._say_with_name("exercise.hint_text", formula=as_text(symbols(self._metric)))

    def _solution(self) -> str:
        return explain(self._cells, self._metric, self._wording).html

    def _spoken(self) -> str:
        return describe_counts(self._cells, self._wording)

    def _draw(self) -> Row:
        helped, solved = bool(self._help), self._is_solved()
        return draw_exercise(self._cells, self._metric, self._wording, helped, solved)

    def _update(self, changed: set[str]) -> None:
        feedback = self.check(self._attempt) if self._attempt.strip() else None
        solved, say = self._is_solved(), self._wording.say
        self._box.description = say("exercise.answer")
        self._box.placeholder = say("exercise.example")
        self._check.description = say("exercise.check")
        self._more.description = say("exercise.solution" if self._help else "exercise.hint")
        set_visible(self._more, bool(feedback) and not solved)
        more = self._solution() if solved else escape(self._hint()) if self._help else ""
        self._fill(feedback, more and f'<div class="cmw-card">{more}</div>')

    def _spec(self) -> dict[str, Any]:
        wrong = mistakes(self._cells, self._metric, self._wording)
        return base_spec("exercise", self._wording, ["matrix", "bars"], {"exercise"}) | {
            "question": self._question(),
            "metric": self._metric.key,
            "spoken": self._spoken(),
            "counts": self._cells,
            "mistakes": [[as_pair(each.value), each.message] for each in wrong],
            "undefinedWords": undefined_words(),
            "hint": self._hint(),
            "solution": self._solution(),
        }

    def _without_scripts(self) -> str:
        return counts_table(self._cells, [], self._wording, self._question())

    def __repr__(self) -> str:
        return f"Exercise({self.counts}, {self._metric.key!r})"
