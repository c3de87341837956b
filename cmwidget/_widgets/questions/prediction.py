"""Say which way a metric will move."""

from html import escape
from typing import Any

import ipywidgets

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._marking.direction import DIRECTIONS, describe_change, direction, judge
from ..._marking.feedback import Feedback
from ..._picture.questions import draw_prediction
from ..._picture.sheet import Row
from ..._text.names import find_metric
from ..._text.readings import list_cells
from ..._web.spec import base_spec
from ..._web.table import counts_table
from .question import Question


class Prediction(Question):
    """Ask whether a metric will go up, go down or stay, and show why once the learner commits.

    >>> before = Counts(tp=56, fn=10, fp=6, tn=215)
    >>> Prediction(before, before.replace(fp=16), "recall").answer
    'same'
    """

    def __init__(
        self,
        before: Counts,
        after: Counts,
        metric: str,
        *,
        language: str = "en",
        convention: str = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        self._cells = cells_of(as_counts("before", before)), cells_of(as_counts("after", after))
        self._states = dict(zip(("before", "after"), self._cells, strict=True))
        self._metric = find_metric(metric)
        self._answer = direction(*self._cells, self._metric)
        super().__init__(
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )
        self._guess: str | None = None
        self._start()

    @property
    def answer(self) -> str:
        """One of "up", "down" and "same", from exact fractions."""
        return self._answer

    def check(self, answer: str) -> Feedback:
        """Mark "up", "down" or "same". The widget does not change."""
        return judge(str(answer), *self._cells, self._metric, self._wording)

    def _build(self) -> list[Any]:
        self._buttons = {way: ipywidgets.Button(_dom_classes=[f"cmw-{way}"]) for way in DIRECTIONS}
        for way, button in self._buttons.items():
            button.on_click(lambda _, way=way: self._edited({"guess": way}))
        return self._frame(*self._buttons.values())

    def _state(self) -> dict[str, Any]:
        return {"guess": self._guess}

    def _adopt(self, edits: dict[str, Any]) -> None:
        self._guess = self._guess or edits.get("guess")

    def _question(self) -> str:
        say, change = self._wording.say, describe_change(*self._cells, self._wording)
        return say("prediction.question", change=change, name=say(f"{self._metric.key}.name"))

    def _spoken(self) -> str:
        say, states = self._wording.say, self._states.items()
        return " ".join(f"{say(f'prediction.{name}')}: {list_cells(c)}." for name, c in states)

    def _draw(self) -> Row:
        return draw_prediction(self._states, self._metric if self._guess else None, self._wording)

    def _update(self, changed: set[str]) -> None:
        for way, button in self._buttons.items():
            button.description = self._wording.say(f"prediction.{way}")
            button.disabled = self._guess is not None
            if way == self._guess:
                button.add_class("cmw-chosen")
        self._fill(self.check(self._guess) if self._guess else None)

    def _spec(self) -> dict[str, Any]:
        return base_spec("prediction", self._wording, ["matrix", "bars"], {"prediction"}) | {
            "question": self._question(),
            "metric": self._metric.key,
            "spoken": self._spoken(),
            "states": self._states,
            "replies": {way: vars(self.check(way)) for way in DIRECTIONS},
        }

    def _without_scripts(self) -> str:
        tables = (
            counts_table(cells, [], self._wording, self._wording.say(f"prediction.{name}"))
            for name, cells in self._states.items()
        )
        return f"<p>{escape(self._question())}</p>{''.join(tables)}"

    def __repr__(self) -> str:
        before, after = map(counts_of, self._cells)
        return f"Prediction({before}, {after}, {self._metric.key!r})"
