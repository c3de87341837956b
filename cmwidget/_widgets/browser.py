"""The browser renderer: the page's scripts in a notebook. Its twin is scripts/notebook.js."""

from collections.abc import Callable
from typing import Any

from traitlets import Dict, observe

from .._web.assets import notebook_script

try:
    from anywidget import AnyWidget
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "CMWIDGET_RENDERER=browser needs anywidget, which is the extra cmwidget[browser]. "
        'Run `pip install ".[browser]"` in cmwidget\'s folder, or unset the variable.',
        name="anywidget",
    ) from error


class BrowserView(AnyWidget):
    """Each trait has one writer, so nothing echoes. The browser numbers its `edits`, and shows
    those that `known` does not yet include on top of it."""

    _esm = notebook_script()
    spec = Dict().tag(sync=True)
    known = Dict().tag(sync=True)  # the state, and the number of the last edit that is in it
    edits = Dict().tag(sync=True, echo_update=False)  # for each key, a number and a value

    def __init__(
        self, spec: dict[str, Any], state: dict[str, Any], adopt: Callable[[dict[str, Any]], None]
    ) -> None:
        self._adopt, self._seen = adopt, 0
        super().__init__(spec=spec, known={"state": state, "seen": 0})

    def show(self, spec: dict[str, Any] | None, state: dict[str, Any]) -> None:
        with self.hold_sync():
            self.spec = spec or self.spec
            self.known = {"state": state, "seen": self._seen}

    @observe("edits")
    def _receive(self, change: Any) -> None:
        # Reset also restores options that the browser knows nothing of, and outdates older edits.
        reset = change.new.get("resets", [0])[0]
        fresh = {
            key: value
            for key, (number, value) in change.new.items()
            if number > self._seen and (key == "resets" or number > reset)
        }
        self._seen = max([self._seen, *(number for number, _ in change.new.values())])
        self._adopt(fresh)
