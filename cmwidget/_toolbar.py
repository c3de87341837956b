"""The row of menus and buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from ._controls import Inputs
from ._metrics import METRICS, MODELS
from ._options import View
from .examples import _SCENARIOS

NOTHING = ""  # a menu's first entry; None would mean that no entry is selected


class Toolbar(Inputs):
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
        for name, tool in self.tools.items():
            tool.add_class(f"cmw-{name}")
            if isinstance(tool, ipywidgets.Button):
                tool.on_click(actions[name])
            else:
                self._report(tool, actions[name])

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
                with self._showing():
                    tool.options = menus[name]
                    tool.value = chosen

    def show(self, name: str, value: object) -> None:
        with self._showing():
            self.tools[name].value = value
