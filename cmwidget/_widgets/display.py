"""What every widget shares: checked options, one refresh per change, export and closing."""

import os
import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from .._picture.frames import png
from .._picture.sheet import Sheet
from .._picture.sizes import GRID
from .._text.checks import as_class_name, as_convention, as_language
from .._text.settings import Wording
from .._web.page import iframe, page
from .files import write_whole
from .live import Box, inner_widgets, style_sheet
from .options import Option

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from .browser import BrowserView

RENDERERS = ("widget", "html", "png", "browser")


def _renderer() -> str:
    renderer = os.environ.get("CMWIDGET_RENDERER") or "widget"
    if renderer not in RENDERERS:
        raise ValueError(
            f"CMWIDGET_RENDERER cannot be {renderer!r}. Set it to one of: {', '.join(RENDERERS)}."
        )
    return renderer


class Display(Box):
    """A subclass's constructor passes its options here, and ends with `_start`."""

    language = Option[str, str]("en", as_language)
    """"en" or "ko"."""
    convention = Option[str, str]("textbook", as_convention)
    """"textbook" (TP first), "sklearn" (TN first) or "medical" (test result in rows)."""
    positive_name = Option[str | None, str | None](None, as_class_name)
    """The positive class, as literal text."""
    negative_name = Option[str | None, str | None](None, as_class_name)
    """The negative class, as literal text."""

    _ipython_display_ = None  # or ipywidgets 7 would ignore _repr_mimebundle_
    _option_names: tuple[str, ...] = ()
    _shown: dict[str, Any] | None = None  # the options last shown; None until started
    _held: dict[str, Any] | None = None  # changes that observers have yet to hear of
    _browser: "BrowserView | None" = None

    def __init__(self, **options: Any) -> None:
        self._in_browser = _renderer() == "browser"
        if self._in_browser:  # before any comm opens, so that a refusal leaves nothing behind
            from . import browser  # noqa: F401
        self._option_names = tuple(options)
        self._lock = threading.RLock()  # a kernel may run widget callbacks in a second thread
        super().__init__(
            _dom_classes=[]
            if self._in_browser
            else ["cmw", "cmw-live", "tex2jax_ignore", "mathjax_ignore"],
            **options,
        )

    # What a subclass supplies.

    def _settle(self) -> None:
        """Bring whatever follows from the options, such as read-only traits, into line."""

    def _build(self) -> list[Any]:
        """The ipywidgets that show it."""
        raise NotImplementedError

    def _update(self, changed: set[str]) -> None:
        """Bring those up to date, given the options that have changed."""
        raise NotImplementedError

    def _printed(self) -> Sheet:
        """The picture where it stands alone, as on paper."""
        raise NotImplementedError

    def _describe(self) -> str:
        """That picture in words."""
        raise NotImplementedError

    def _spec(self) -> dict[str, Any]:
        """What the scripts need, and no learner can change."""
        raise NotImplementedError

    def _state(self) -> dict[str, Any]:
        """What a learner can change, as the scripts hold it."""
        raise NotImplementedError

    def _adopt(self, edits: dict[str, Any]) -> None:
        """Take over the entries of the state that a learner changed in the browser."""
        raise NotImplementedError

    def _without_scripts(self) -> str:
        raise NotImplementedError

    # Following the options.

    @property
    def _wording(self) -> Wording:
        return Wording(self.language, self.convention, self.positive_name, self.negative_name)

    def _options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._option_names}

    def _start(self) -> None:
        self._settle()
        if self._in_browser:
            from .browser import BrowserView

            self._browser = BrowserView(self._spec(), self._state(), self._edited)
            self._shown, children = self._options(), [self._browser]
        else:
            self._shown, children = {}, [style_sheet(), *self._build()]
            self._refresh()
        self.children = children

    def _edited(self, edits: dict[str, Any]) -> None:
        with self._together():
            self._adopt(edits)
            self._settle()
            self._show(set())  # also when no option has changed, as when a typed value is refused

    def _refresh(self) -> None:
        self._settle()
        before, self._shown = self._shown or {}, self._options()
        if changed := {name for name, now in self._shown.items() if before.get(name, ...) != now}:
            self._show(changed)

    def _show(self, changed: set[str]) -> None:
        if self.comm is None:  # a closed widget's traits still follow, but it has nothing to draw
            return
        if self._browser:
            self._browser.show(
                self._spec() if self._outdates_spec(changed) else None, self._state()
            )
        else:
            self._update(changed)

    def _outdates_spec(self, changed: set[str]) -> bool:
        return bool(changed)

    @contextmanager
    def _together(self) -> Iterator[None]:
        """Changes made inside cost one redraw. Observers hear of them afterwards, so that they see
        a settled widget, and one that raises stops neither the redraw nor another trait's."""
        with ExitStack() as afterwards, self._lock:
            if self._held is not None:
                yield
                return
            held = self._held = {}
            try:
                yield
                self._refresh()
            finally:
                self._held = None
                for change in reversed(held.values()):
                    afterwards.callback(self._announce, change)

    def notify_change(self, change: Any) -> None:
        if self._shown is None or not isinstance(getattr(type(self), change["name"], None), Option):
            super().notify_change(change)
            return
        with self._together():
            assert self._held is not None
            self._held.setdefault(change["name"], change)["new"] = change["new"]

    def _announce(self, change: Any) -> None:
        # An observer that ran earlier may have changed it again, and announced that itself.
        if change["old"] != change["new"] == getattr(self, change["name"]):
            super().notify_change(change)

    # Leaving the notebook.

    def to_figure(self) -> "Figure":
        """A new matplotlib Figure of the current view, with ordinary artists and real text."""
        from .._picture.figure import figure  # most notebooks never need these slower imports

        return figure(self._printed())

    @overload
    def to_html(self, path: None = None) -> str: ...
    @overload
    def to_html(self, path: str | os.PathLike[str]) -> None: ...
    def to_html(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """The current view as a self-contained, live page: returned, or written to `path`."""
        text = page(self._spec(), self._state(), self._without_scripts())
        if path is None:
            return text
        write_whole(Path(path), text.encode())
        return None

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        renderer, sheet = _renderer(), self._printed()
        bundle = {"text/plain": repr(self), "image/png": b64encode(png(sheet)).decode()}
        alt, live = self._describe(), dict[str, Any]()
        if renderer == "html":
            title = self._wording.say("title")
            live["text/html"] = iframe(self.to_html(), title, sheet.height)
        elif renderer != "png":
            view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
            live["application/vnd.jupyter.widget-view+json"] = view
        return bundle | live, {"image/png": {"width": GRID.width, "alt": alt}}

    def _display_(self) -> Any:
        """What marimo shows. It can run anywidgets, but not the box around one."""
        return self._browser or self.to_figure()

    def close(self) -> None:
        """Close this widget and everything in it."""
        if self.comm is None:
            return
        inside = inner_widgets(self)
        self.children = ()
        super().close()
        for widget in inside:
            widget.close()
