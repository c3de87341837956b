"""The view that the three panels share: controls, toolbar, picture and explanation."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets

from ._colours import MUTED
from ._controls import Control
from ._counts import Counts
from ._display import Display, html_part
from ._draw_bars import draw_bars
from ._draw_matrix import draw_matrix
from ._explanation import explain
from ._frames import frame
from ._goal import Condition
from ._metrics import METRICS, Cells
from ._options import View
from ._page import counts_table, panel_data
from ._picture import COLUMN, MARGIN, WIDTH, Picture
from ._readings import Reading, keys, read_all, summary
from ._toolbar import NOTHING, Toolbar


class Panel(Display, View):
    """A subclass supplies the counts and the controls that produce them."""

    def _build(self, controls: Sequence[str], *extras: Any, **tools: Callable[[Any], None]) -> None:
        self._controls = {name: Control(name, self._dragged, self._typed) for name in controls}
        self._rows = ipywidgets.Box(
            [control.row for control in self._controls.values()], _dom_classes=["cmw-controls"]
        )
        self._toolbar = Toolbar(
            {"explain": self._explain, "pin": self._pin, "reset": self._reset} | tools
        )
        self._notice, self._text = html_part("cmw-notice"), html_part("cmw-text")
        self._as_built = self._options()
        self._start(self._rows, self._toolbar.row, *extras, self._notice, self._image, self._text)

    # What a subclass supplies.

    def _counts(self) -> Counts:
        raise NotImplementedError

    def _dragged(self, name: str, position: int) -> None:
        raise NotImplementedError

    def _typed(self, name: str, text: str) -> None:
        raise NotImplementedError

    def _show_controls(self, changed: set[str]) -> None:
        raise NotImplementedError

    def _conditions(self) -> dict[str, Condition]:
        return {}

    def _draw_above(self, picture: Picture, cells: Cells) -> tuple[float, float]:
        """Draw whatever comes before the matrix and the bars, and return where each starts."""
        return 6, 6

    def _footnote(self) -> str:
        return ""

    def _describe_above(self, cells: Cells) -> str:
        return ""

    # The learner's actions.

    def _explain(self, key: str) -> None:
        self.highlight = key or None

    def _pin(self, _: object) -> None:
        self.pinned = self._counts() if self.pinned is None else None

    def _reset(self, _: object) -> None:
        self._notice.value = ""
        self._set_together(self._as_built)

    def _set_together(self, options: dict[str, Any]) -> None:
        """Several changes for the price of one redraw."""
        with self.hold_trait_notifications():
            for name, value in options.items():
                setattr(self, name, value)

    def _accept(self, name: str, value: object, complaint: str) -> None:
        """Set an option to what was typed or, if that was unreadable, say so."""
        self._notice.value = f'<p role="alert">{escape(complaint)}</p>' if value is None else ""
        try:
            if value is not None:
                setattr(self, name, value)
        finally:
            self._show_controls(set())  # the box goes back to the true value, tidily printed

    # Showing the state.

    def _readings(self, cells: Cells) -> list[Reading]:
        return read_all(cells, self, self._conditions())

    def _update(self, changed: set[str]) -> None:
        counts = self._counts()
        cells = counts._cells
        readings = self._readings(cells)
        # The picture goes first: it is what the learner is waiting for.
        self._image.format, self._image.value = frame(self._draw(cells, readings))
        self._text.value = self._html(cells, readings)
        self._notice.value = ""
        if changed & {"language", "convention", "toolbar", "pinned"}:
            self._toolbar.label(self)
        self._show_controls(changed)
        if "highlight" in changed:
            self._toolbar.show("explain", self.highlight or NOTHING)
        self._publish(counts)

    def _publish(self, counts: Counts) -> None:
        """Set the read-only traits. It comes last, since their observers may raise."""
        self.set_trait("value", counts)

    def _picture(self) -> Picture:
        cells = self._counts()._cells
        return self._draw(cells, self._readings(cells))

    def _draw(self, cells: Cells, readings: list[Reading]) -> Picture:
        picture = Picture()
        left, right = self._draw_above(picture, cells)
        left = draw_matrix(picture, MARGIN, left, cells, self, METRICS.get(self.highlight or ""))
        still, _ = picture.pens(MARGIN, 0)
        for line in keys(cells, self, bool(readings)):
            still.text(0, left + 10, line, 12.5, MUTED, room=COLUMN)
            left += 17
        bottom = draw_bars(picture, (left + 10, right), readings, self, self.highlight)
        if footnote := self._footnote():
            height = 32 if self.intervals else 16
            box = WIDTH - 2 * MARGIN, height
            still.paragraph(0, bottom + height / 2, footnote, 12.5, MUTED, box=box)
            bottom += height + 6
        picture.height = bottom
        return picture

    def _html(self, cells: Cells, readings: list[Reading]) -> str:
        names, above = self._class_names, self._describe_above(cells)
        spoken = f"{above} {summary(cells, readings, self)} {self._footnote()}"
        if self.highlight:
            # A sentence has a fixed number of lines, so that the height holds during a drag.
            lines = 1 + (len(names["positive"]) + len(names["negative"]) + 10) // 40
            html = explain(cells, METRICS[self.highlight], self, self.intervals).html
            card = f'<div class="cmw-card" style="--lines:{lines}">{html}</div>'
        elif "explain" in self._toolbar.visible(self):
            card = f'<div class="cmw-card cmw-caveat">{self._say("explain.choose")}</div>'
        else:
            card = ""
        spoken = f'<p class="cmw-spoken" role="status">{escape(spoken.strip())}</p>'
        return f'<div lang="{self.language}">{card}{spoken}</div>'

    def _panel_page(self, script: str, data: dict[str, Any]) -> tuple[str, dict[str, Any], str]:
        cells = self._counts()._cells
        shared = panel_data(self, self._conditions(), self._toolbar.visible(self))
        shared["footnote"] = self._footnote()
        extra = f"{self._describe_above(cells)} {self._footnote()}"
        return script, shared | data, counts_table(cells, self._readings(cells), self, extra)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._counts()})"
