"""A panel in stock ipywidgets: controls, toolbar, picture and explanation."""

from html import escape
from typing import Any

from ipywidgets import Box, Button, HBox

from .._picture.captions import describe, footnotes
from .._picture.layout import arrange, width_of
from .._picture.parts.scores import axis_span
from .._picture.scene import Scene
from .._picture.sheet import stack
from .._picture.sizes import GRID
from .._text.checklist import checklist
from .._text.explanation import explain, sentence_lines
from .controls import Control, ModelSwitch, Send, Toolbar
from .live import STRIP, LivePicture, html_part, set_visible, unstyled
from .state import State


class StockView:
    """It shows a state, and sends an edit for whatever the learner does."""

    def __init__(self, state: State, send: Send) -> None:
        self._controls = {name: Control(name, send) for name in state.CONTROLS}
        self._toolbar, self._picture = Toolbar(state.TOOLS, send), LivePicture()
        self._heading, self._checklist = html_part("cmw-heading"), html_part("cmw-checklist")
        self._text, self._complaint = html_part("cmw-text"), html_part("cmw-complaint")
        self._dismiss = unstyled(Button)(_dom_classes=["cmw-dismiss"])
        self._dismiss.on_click(lambda _: send({"complaint": None}))
        self._notice = unstyled(HBox)([self._complaint, self._dismiss], _dom_classes=["cmw-notice"])
        self._rows = unstyled(Box)(_dom_classes=["cmw-controls"])
        models = state.scene.threshold_state.models if state.scene.threshold_state else ()
        self._switch = ModelSwitch(models, send) if len(models) > 1 else None
        # The threshold's slider comes last, so that its handle is right above the histogram.
        lowest = [self._controls["threshold"].row] if models else []
        self.children = [
            *(self._heading, self._rows, self._toolbar.row, self._checklist, *lowest),
            *(self._notice, self._picture.box, self._text),
        ]

    def show(self, state: State) -> None:
        scene, view, complaint = state.scene, state.scene.view, state.complaint
        # The picture goes first: it is what the learner is waiting for.
        self._picture.show(stack(arrange(scene), narrow_copies=True), view.say("title"))
        self._text.value = _words(scene, "explain" in state.tools)
        self._checklist.value = checklist(scene.cells, view) if view.goal else ""
        self._heading.value = _heading(scene)
        self._dismiss.description = view.say("tool.dismiss")
        self._complaint.value = f'<p role="alert">{escape(complaint)}</p>' if complaint else ""
        set_visible(self._notice, bool(complaint))
        self._show_controls(state)
        self._toolbar.show(state)

    def _show_controls(self, state: State) -> None:
        settings = state.settings()
        for name, control in self._controls.items():
            control.show(settings.get(name))
        order = dict.fromkeys([*settings, *self._controls])
        rows = [self._controls[name].row for name in order if name != "threshold"]
        if self._switch:
            self._switch.show(state.scene)
            rows.insert(0, self._switch.buttons)
        self._rows.children = rows
        set_visible(self._rows, bool(self._switch) or set(settings) != {"threshold"})
        if "threshold" in settings:
            _align(self._controls["threshold"].row, state.scene.view.show)


def _align(row: Any, show: tuple[str, ...]) -> None:
    others = [name for name in row._dom_classes if not name.startswith("cmw-aligned")]
    row._dom_classes = others + (["cmw-aligned", _axis_class(show)] if "scores" in show else [])


def _axis_class(show: tuple[str, ...]) -> str:
    return f"cmw-aligned-{round(width_of('scores', show))}"


def _heading(scene: Scene) -> str:
    """The title, and the rule that lays the threshold's slider over the histogram's axis."""
    title, show = scene.view.title, scene.view.show
    html = f"<h3>{escape(title)}</h3>" if title else ""
    if "scores" not in show:
        return html

    def rule(width: float, margin: float, whole: float) -> str:
        start, length = axis_span(width)
        variables = (
            f"--axis-start:{(margin + start) / whole:.3%};--axis-length:{length / whole:.3%}"
        )
        return f".cmw-live .cmw-control.{_axis_class(show)}{{{variables}}}"

    wide = rule(width_of("scores", show), GRID.margin, GRID.width)
    narrow = rule(GRID.column, GRID.bleed, STRIP)
    return f"{html}<style>{wide}@container (width < {GRID.narrowest}px){{{narrow}}}</style>"


def _words(scene: Scene, has_menu: bool) -> str:
    view, html = scene.view, ""
    for text, is_warning, room in footnotes(scene):
        classes = "cmw-footnote cmw-warning" if is_warning else "cmw-footnote"
        html += f'<p class="{classes}" data-room="{escape(room)}"><span>{escape(text)}</span></p>'
    if metric := view.highlighted:
        card = explain(scene.cells, metric, view.wording, view.intervals, scene.study).html
        html += f'<div class="cmw-card" style="--lines:{sentence_lines(view.wording)}">{card}</div>'
    elif has_menu:
        html += f'<div class="cmw-card cmw-caveat">{view.say("explain.choose")}</div>'
    spoken = f'<p class="cmw-spoken" role="status">{escape(describe(scene))}</p>'
    return f'<div lang="{view.wording.language}">{html}{spoken}</div>'
