"""The sliders, menus and buttons. Each sends an edit, and shows what the state then says."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from html import escape
from typing import Any

from ipywidgets import Button, Checkbox, Dropdown, HBox, IntSlider, Text, ToggleButtons

from .. import examples
from .._data.models import Model
from .._maths.cells import MODELS
from .._maths.metrics import METRICS
from .._picture.scene import Scene
from .._text.typed import LONGEST_NUMBER, READERS, SHORT_NUMBER
from .live import set_visible, unstyled
from .state import Edit, Setting, State

Send = Callable[[Edit], None]

NOTHING = ""  # a menu's first entry; None would mean that no entry is selected
SCENARIOS = {
    "content_blocks": examples.CONTENT_BLOCKS,
    "screening": examples.SCREENING,
    "liver_scan": examples.LIVER_SCAN,
    "spam_filter": examples.SPAM_FILTER,
    "card_fraud": examples.CARD_FRAUD,
}
# The field of the state that each of these tools shows and edits. The other tools are buttons.
FIELDS = {"explain": "highlight", "scenario": "scenario", "lock": "lock_totals"}


def nearest(stops: Sequence[float], value: float) -> int:
    after = min(bisect_left(stops, value), len(stops) - 1)
    return after - 1 if after and value - stops[after - 1] < stops[after] - value else after


class Inputs:
    """Widgets that report what the learner does, but not what they are told to show."""

    _is_showing = False

    def _report(self, widget: Any, action: Callable[[Any], None]) -> None:
        def changed(change: Any) -> None:
            if not self._is_showing:
                action(change.new)

        widget.observe(changed, "value")

    @contextmanager
    def _showing(self) -> Iterator[None]:
        self._is_showing = True
        try:
            yield
        finally:
            self._is_showing = False


class Control(Inputs):
    """A slider with its number box.

    The box is a text box, because a slider's own readout and IntText both change what is typed
    without a word: 950 becomes the maximum, and 2.9 becomes 2.
    """

    def __init__(self, name: str, send: Send) -> None:
        self._name, self._send = name, send
        self._setting: Setting | None = None  # None while the control is hidden
        self._letters = 0
        self.slider = unstyled(IntSlider)(readout=False)
        self.box = unstyled(Text)(continuous_update=False)
        self.row = unstyled(HBox)(
            [self.slider, self.box], _dom_classes=["cmw-control", f"cmw-{name}"]
        )
        if self.slider.has_trait("description_allow_html"):  # ipywidgets 7 always allows it
            self.slider.description_allow_html = True
        self._report(self.slider, self._dragged)
        self._report(self.box, self._typed)

    # A message may have been on its way while the control was hidden, or its slider shortened.

    def _dragged(self, position: int) -> None:
        if setting := self._setting:
            value = setting.stops[min(position, len(setting.stops) - 1)]
            self._send({self._name: value, "dragged": True})

    def _typed(self, text: str) -> None:
        if setting := self._setting:
            value = READERS[setting.takes](text)
            self._send({"unreadable": setting.takes} if value is None else {self._name: value})

    def show(self, setting: Setting | None) -> None:
        shown, self._setting = (self._setting, self.slider.value, self.box.value), setting
        set_visible(self.row, setting is not None)
        if setting is None or shown == (setting, setting.position, setting.text):
            return
        label, symbol, last = escape(setting.label), setting.symbol, len(setting.stops) - 1
        self.slider.description = f"<b>{symbol}</b> {label}" if symbol else label
        self.box.description = setting.label  # hidden, but read by screen readers
        end = max(last, 1)  # the front end refuses an empty range
        with self._showing():
            # One message at a time, each with the value in range. Given both at once, the front
            # end may clamp the new value to the old range and report that as a drag.
            if end > self.slider.max:
                self.slider.max = end
            self.slider.value = setting.position
            self.slider.max = end
            self.slider.disabled = last == 0
            self.box.value = setting.text
        self._widen(min(max(setting.letters, len(setting.text)), LONGEST_NUMBER))

    def _widen(self, letters: int) -> None:
        """The box never narrows again, so that the track holds still.

        The classes go on the row. Any change to the box itself makes the front end rewrite the
        box's text, and the learner may be typing there.
        """
        if letters > self._letters:
            self.row.remove_class(f"cmw-letters-{self._letters}")
            self.row.add_class(f"cmw-letters-{letters}")
            self._letters = letters
            if letters > SHORT_NUMBER:
                self.row.add_class("cmw-lengthy")


class ModelSwitch(Inputs):
    def __init__(self, models: Sequence[Model], send: Send) -> None:
        names = [model.name for model in models]
        self.buttons = unstyled(ToggleButtons)(options=names, _dom_classes=["cmw-model"])
        self._report(self.buttons, lambda name: send({"model": name}))

    def show(self, scene: Scene) -> None:
        with self._showing():
            self.buttons.description = scene.say("threshold.model")
            self.buttons.value = scene.at_threshold.chosen.name


class Toolbar(Inputs):
    def __init__(self, names: tuple[str, ...], send: Send) -> None:
        self._send = send
        self._tools = {name: self._make(name).add_class(f"cmw-{name}") for name in names}
        self._labelled: object = None
        self.row = unstyled(HBox)(list(self._tools.values()), _dom_classes=["cmw-toolbar"])

    def _make(self, name: str) -> Any:
        if name in FIELDS:
            tool = unstyled(Checkbox)(indent=False) if name == "lock" else unstyled(Dropdown)()
            self._report(tool, partial(self._chosen, FIELDS[name]))
        else:
            tool = unstyled(Button)()
            tool.on_click(lambda _: self._send({name: True}))
        return tool

    def _chosen(self, field: str, value: object) -> None:
        self._send({field: None if value == NOTHING else value})

    def show(self, state: State) -> None:
        with self._showing():
            if self._labelled != (labels := (state.wording, state.pinned is None, state.tools)):
                self._labelled = labels
                self._label(state)
            for name in self._tools.keys() & FIELDS:
                value = getattr(state, FIELDS[name])
                self._tools[name].value = NOTHING if value is None else value

    def _label(self, state: State) -> None:
        say = state.wording.say
        menus = {
            "explain": [(say("tool.nothing"), NOTHING)]
            + [(say(f"{key}.name"), key) for key in METRICS],
            "scenario": [(say("tool.choose"), NOTHING)]
            + [(say(f"scenario.{key}.name"), key) for key in (*SCENARIOS, *MODELS)],
        }
        set_visible(self.row, bool(state.tools))
        for name, tool in self._tools.items():
            set_visible(tool, name in state.tools)
            is_pinned = name == "pin" and state.pinned is not None
            tool.description = say("tool.unpin" if is_pinned else f"tool.{name}")
            if name in menus and list(tool.options) != menus[name]:
                tool.options = menus[name]
