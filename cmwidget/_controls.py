"""A slider with its number box."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from html import escape

import ipywidgets

from ._colours import SLATE, SOLID


def nearest(stops: Sequence[float], value: float) -> int:
    after = min(bisect_left(stops, value), len(stops) - 1)
    return after - 1 if after and value - stops[after - 1] < stops[after] - value else after


class Control:
    """Reports what the learner does, and shows what it is told; it holds no state of its own.

    The box is a text box, because the sliders' own readout and IntText both change what is
    typed without a word: 950 becomes the maximum, and 2.9 becomes 2.
    """

    def __init__(
        self,
        name: str,
        dragged: Callable[[str, int], None],
        typed: Callable[[str, str], None],
    ) -> None:
        self.slider = ipywidgets.IntSlider(
            readout=False, style={"handle_color": SOLID.get(name, SLATE)}
        )
        self.box = ipywidgets.Text(continuous_update=False)
        self.row = ipywidgets.HBox(
            [self.slider, self.box], _dom_classes=["cmw-control", f"cmw-{name}"]
        )
        if self.slider.has_trait("description_allow_html"):  # ipywidgets 7 always allows it
            self.slider.description_allow_html = True
        self._showing = False
        self.slider.observe(lambda change: self._showing or dragged(name, change.new), "value")
        self.box.observe(lambda change: self._showing or typed(name, change.new), "value")

    def label(self, symbol: str, name: str) -> None:
        self.slider.description = f"<b>{symbol}</b> {escape(name)}" if symbol else escape(name)
        self.box.description = name  # hidden, but read by screen readers

    def show(self, position: int, last: int, text: str) -> None:
        self._showing = True
        try:
            if self.slider.max == last and not self.slider.disabled:
                self.slider.value = position
            else:
                self._set_range(position, last)
            self.box.value = text
        finally:
            self._showing = False

    def _set_range(self, position: int, last: int) -> None:
        # In one message, or the front end would clamp the new value to the old range.
        with self.slider.hold_sync():
            self.slider.max = max(last, 1)  # the front end refuses an empty range
            self.slider.value = position
            self.slider.disabled = last == 0
        self.box.layout.min_width = f"{len(f'{last:,}') + 1}ch"
