"""The two exercises that check themselves."""

from html import escape
from typing import Any, Self

import ipywidgets

from ._colours import MUTED
from ._counts import Counts, as_counts
from ._direction import DIRECTIONS, describe_change, direction, judge
from ._display import Display, html_part
from ._draw_bars import draw_bar
from ._draw_matrix import draw_matrix
from ._explanation import as_text, explain, symbols
from ._frames import frame
from ._grading import Feedback, grade, mistakes, random_cells, undefined_words
from ._metrics import Metric, find_metric
from ._page import counts_table
from ._picture import COLUMN, MARGIN, RIGHT, WIDTH, Picture
from ._readings import list_cells, read, summary


class Question(Display):
    """A question, a picture that gives nothing away, a row of controls and the feedback."""

    _metric: Metric

    def _build(self, *controls: Any) -> None:
        self._asking, self._reply = html_part("cmw-question"), html_part("cmw-text")
        row = ipywidgets.HBox(controls, _dom_classes=["cmw-toolbar"])
        self._start(self._asking, self._image, row, self._reply)

    def _question(self) -> str:
        raise NotImplementedError

    def _draw(self, picture: Picture, top: float) -> Picture:
        raise NotImplementedError

    def _picture(self) -> Picture:
        """On paper and on GitHub the picture stands alone, so there it includes the question."""
        picture = Picture()
        still, _ = picture.pens(MARGIN, 0)
        still.paragraph(0, 26, self._question(), 16, box=(WIDTH - 2 * MARGIN, 42), bold=True)
        return self._draw(picture, 54)

    def _show(self, spoken: str, feedback: Feedback | None, more: str = "") -> None:
        self._image.format, self._image.value = frame(self._draw(Picture(), 6))
        asking = f'<p>{escape(self._question())}</p><p class="cmw-spoken">{escape(spoken)}</p>'
        self._asking.value = f'<div lang="{self.language}">{asking}</div>'
        if feedback:
            kind, tick = ("cmw-yes", "✓") if feedback.correct else ("cmw-no", "✗")
            message = f'<b aria-hidden="true">{tick}</b> {escape(feedback.message)}'
            more = f'<p class="cmw-feedback {kind}" role="alert">{message}</p>{more}'
        self._reply.value = f'<div lang="{self.language}">{more}</div>' if more else ""

    @property
    def _name(self) -> str:
        return self._say(f"{self._metric.key}.name")


class Exercise(Question):
    """Show a matrix without its bars, and ask the learner to work a metric out.

    >>> exercise = Exercise(Counts(tp=56, fn=10, fp=6, tn=215), "precision")
    >>> exercise.check("90.3%").correct
    True
    >>> exercise.check("84.8%").message
    'That is recall: you divided by the actual positives.'
    """

    def __init__(self, counts: Counts, metric: str, **options: Any) -> None:
        self._counts, self._metric = as_counts("counts", counts), find_metric(metric)
        super().__init__(**options)
        self._attempt = ""
        self._help = 0  # 1 once the hint is out, 2 once the solution is
        self._box = ipywidgets.Text(continuous_update=False, _dom_classes=["cmw-answer"])
        self._check = ipywidgets.Button(_dom_classes=["cmw-check"])
        self._more = ipywidgets.Button(_dom_classes=["cmw-more"])
        self._box.observe(self._submit, "value")
        self._check.on_click(self._submit)
        self._more.on_click(self._give_help)
        self._build(self._box, self._check, self._more)

    @classmethod
    def random(cls, seed: float | str, metric: str, **options: Any) -> Self:
        """An exercise of its own for each seed or student ID, the same on every machine."""
        return cls(Counts._from_cells(random_cells(seed, find_metric(metric))), metric, **options)

    @property
    def counts(self) -> Counts:
        """The matrix that is shown."""
        return self._counts

    @property
    def answer(self) -> float:
        """The true value; nan when it is undefined."""
        return self._metric.value(self._counts._cells)

    def check(self, answer: str | float) -> Feedback:
        """Mark an answer such as "90.3%", "0.903" or "56/62". The widget does not change."""
        return grade(str(answer), self._counts._cells, self._metric, self)

    def _submit(self, _: object) -> None:
        self._attempt = self._box.value
        self._update(set())

    def _give_help(self, _: object) -> None:
        self._help += 1
        self._update(set())

    def _is_solved(self) -> bool:
        return self._help >= 2 or self.check(self._attempt).correct

    def _question(self) -> str:
        return self._say("exercise.question", name=self._name)

    def _hint(self) -> str:
        formula = as_text(symbols(self._metric))
        return self._say("exercise.hint_text", name=self._name, formula=formula)

    def _solution(self) -> str:
        return explain(self._counts._cells, self._metric, self).html

    def _draw(self, picture: Picture, top: float) -> Picture:
        cells, solved = self._counts._cells, self._is_solved()
        outlined = self._metric if solved or self._help else None
        picture.height = draw_matrix(picture, MARGIN, top, cells, self, outlined)
        if solved:
            reading = read(self._metric, cells, self)
            draw_bar(picture, RIGHT, top + 104, reading, self, chosen=False, scale=True)
        else:
            still, _ = picture.pens(RIGHT + COLUMN / 2, top + 142)
            still.text(0, 0, f"{self._name} = ?", 24, MUTED, align=0.5, room=COLUMN)
        return picture

    def _update(self, changed: set[str]) -> None:
        feedback = self.check(self._attempt) if self._attempt.strip() else None
        solved = self._is_solved()
        self._box.description = self._say("exercise.answer")
        self._box.placeholder = self._say("exercise.example")
        self._check.description = self._say("exercise.check")
        self._more.description = self._say("exercise.solution" if self._help else "exercise.hint")
        self._more.layout.display = None if feedback and not solved else "none"
        more = self._solution() if solved else escape(self._hint()) if self._help else ""
        spoken = summary(self._counts._cells, [], self)
        self._show(spoken, feedback, more and f'<div class="cmw-card">{more}</div>')

    def _page(self) -> tuple[str, dict[str, Any], str]:
        cells = self._counts._cells
        data = {
            "question": self._question(),
            "metric": self._metric.key,
            "spoken": summary(cells, [], self),
            "counts": cells,
            "mistakes": mistakes(cells, self._metric, self),
            "undefinedWords": undefined_words(),
            "hint": self._hint(),
            "solution": self._solution(),
        }
        return "exercise", data, counts_table(cells, [], self, self._question())

    def __repr__(self) -> str:
        return f"Exercise({self._counts}, {self._metric.key!r})"


class Prediction(Question):
    """Ask whether a metric will go up, go down or stay, and show why once the learner commits.

    >>> before = Counts(tp=56, fn=10, fp=6, tn=215)
    >>> Prediction(before, before.replace(fp=16), "recall").answer
    'same'
    """

    def __init__(self, before: Counts, after: Counts, metric: str, **options: Any) -> None:
        self._states = {"before": as_counts("before", before), "after": as_counts("after", after)}
        self._cells, self._metric = (before._cells, after._cells), find_metric(metric)
        self._answer = direction(*self._cells, self._metric)
        super().__init__(**options)
        self._guess: str | None = None
        self._buttons = {way: ipywidgets.Button(_dom_classes=[f"cmw-{way}"]) for way in DIRECTIONS}
        for way, button in self._buttons.items():
            button.on_click(lambda _, way=way: self._commit(way))
        self._build(*self._buttons.values())

    @property
    def answer(self) -> str:
        """One of "up", "down" and "same", from exact fractions."""
        return self._answer

    def check(self, answer: str) -> Feedback:
        """Mark "up", "down" or "same". The widget does not change."""
        return judge(str(answer), *self._cells, self._metric, self)

    def _commit(self, way: str) -> None:
        self._guess = self._guess or way
        self._buttons[self._guess].add_class("cmw-chosen")
        self._update(set())

    def _question(self) -> str:
        change = describe_change(*self._cells, self)
        return self._say("prediction.question", change=change, name=self._name)

    def _spoken(self) -> str:
        states = self._states.items()
        return " ".join(
            f"{self._say(f'prediction.{n}')}: {list_cells(c._cells)}." for n, c in states
        )

    def _draw(self, picture: Picture, top: float) -> Picture:
        for x, (name, counts) in zip((MARGIN, RIGHT), self._states.items(), strict=True):
            still, _ = picture.pens(x, top)
            still.text(0, 9, self._say(f"prediction.{name}"), 15, bold=True)
            outlined = self._metric if self._guess else None
            picture.height = draw_matrix(picture, x, top, counts._cells, self, outlined)
            if self._guess:
                reading = read(self._metric, counts._cells, self)
                end = draw_bar(picture, x, picture.height, reading, self, chosen=False, scale=True)
                picture.height = end
        return picture

    def _update(self, changed: set[str]) -> None:
        for way, button in self._buttons.items():
            button.description = self._say(f"prediction.{way}")
            button.disabled = self._guess is not None
        self._show(self._spoken(), self.check(self._guess) if self._guess else None)

    def _page(self) -> tuple[str, dict[str, Any], str]:
        data = {
            "question": self._question(),
            "metric": self._metric.key,
            "spoken": self._spoken(),
            "states": {name: counts._cells for name, counts in self._states.items()},
            "replies": {way: vars(self.check(way)) for way in DIRECTIONS},
        }
        tables = (
            counts_table(counts._cells, [], self, self._say(f"prediction.{name}"))
            for name, counts in self._states.items()
        )
        return "prediction", data, f"<p>{escape(self._question())}</p>{''.join(tables)}"

    def __repr__(self) -> str:
        before, after = self._states.values()
        return f"Prediction({before}, {after}, {self._metric.key!r})"
