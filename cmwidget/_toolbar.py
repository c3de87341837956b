"""The row of menus and buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from ._metrics import METRICS, MODELS
from ._options import View
from .examples import _SCENARIOS

NOTHING = ""  # a menu's first entry; None would mean that no entry is selected


class Toolbar:
    """Like a Control, it reports what the learner does and shows what it is told."""

    def __init__(self, actions: dict[str, Callable[[Any], None]]) -> None:
        kinds = {
            "explain": ipywidgets.Dropdown,
            "scenario": ipywidgets.Dropdown,
            "lock": partial(ipywidgets.Checkbox, indent=False),
            "pin": ipywidgets.Button,
            "reset": ipywidgets.Button,
        }
        self.tools = {name: kind() for name, kind in kinds.items() if name in actions}
        self.row = ipywidgets.HBox(list(self.tools.values()), _dom_classes=["cmw-toolbar"])
        self._showing = False
        for name, tool in self.tools.items():
            tool.add_class(f"cmw-{name}")
            act = actions[name]
            if isinstance(tool, ipywidgets.Button):
                tool.on_click(act)
            else:
                tool.observe(lambda change, act=act: self._showing or act(change.new), "value")

    def visible(self, view: View) -> list[str]:
        wanted = self.tools if view.toolbar is True else view.toolbar or ()
        return [name for name in self.tools if name in wanted]

    def label(self, view: View) -> None:
        menus = {
            "explain": [(view._say("tool.nothing"), NOTHING)]
            + [(view._say(f"{key}.name"), key) for key in METRICS],
            "scenario": [(view._say("tool.choose"), NOTHING)]
            + [(view._say(f"scenario.{key}.name"), key) for key in (*_SCENARIOS, *MODELS)],
        }
        visible = self.visible(view)
        self.row.layout.display = None if visible else "none"
        for name, tool in self.tools.items():
            tool.layout.display = None if name in visible else "none"
            is_pinned = name == "pin" and view.pinned is not None
            tool.description = view._say("tool.unpin" if is_pinned else f"tool.{name}")
            if name in menus and list(tool.options) != menus[name]:
                chosen = tool.value or NOTHING
                self.show(name, menus[name], "options")
                self.show(name, chosen)

    def show(self, name: str, value: object, trait: str = "value") -> None:
        self._showing = True
        try:
            setattr(self.tools[name], trait, value)
        finally:
            self._showing = False
