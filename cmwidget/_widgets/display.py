"""What every widget shares: checked options, one redraw per change, export and closing."""

import os
import threading
from abc import abstractmethod
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from difflib import get_close_matches
from functools import cache
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from .._files import write_together
from .._picture.frames import png
from .._picture.sheet import Sheet
from .._picture.sizes import GRID
from .._text.checks import as_class_name, as_convention, as_language
from .._text.settings import Convention, Wording
from .._web.page import iframe, page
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
    """The language of every word shown: "en" or "ko"."""
    convention = Option[Convention, Convention]("textbook", as_convention)
    """The cells' order and names: "textbook" (TP first), "sklearn" (TN first) or "medical"."""
    positive_name = Option[str | None, str | None](None, as_class_name)
    """The positive class, as literal text."""
    negative_name = Option[str | None, str | None](None, as_class_name)
    """The negative class, as literal text."""

    _ipython_display_ = None  # or ipywidgets 7 would ignore _repr_mimebundle_
    _is_started = False
    _held: dict[str, Any] | None = None  # during a change, what observers have yet to hear of
    _browser: "BrowserView | None" = None

    def __init__(self, **options: Any) -> None:
        self._in_browser = _renderer() == "browser"
        if self._in_browser:  # before any comm opens, so that a refusal leaves nothing behind
            from . import browser  # noqa: F401
        self._assigned: dict[str, Any] = {}  # the options set during a change
        self._lock = threading.RLock()  # a kernel may run widget callbacks in a second thread
        super().__init__(
            _dom_classes=[]
            if self._in_browser
            else ["cmw", "cmw-live", "tex2jax_ignore", "mathjax_ignore"],
            **options,
        )

    # What a subclass supplies.

    def _on_assign(self, options: dict[str, Any]) -> None:
        """A program has assigned these options: set what follows from them, or raise."""

    @abstractmethod
    def _on_open(self) -> list[Any]:
        """Once, unless the browser draws: make the ipywidgets that show it."""

    @abstractmethod
    def _on_redraw(self) -> None:
        """After `_on_open`, and after each change: bring those widgets up to date."""

    @abstractmethod
    def _on_edit(self, edits: dict[str, Any]) -> None:
        """A learner has changed these entries of `_state`: take them over."""

    @abstractmethod
    def _on_print(self) -> tuple[Sheet, str]:
        """It is to stand alone, as on paper: give its picture, and that picture in words."""

    @abstractmethod
    def _spec(self) -> dict[str, Any]:
        """What the scripts need, and no learner can change."""

    @abstractmethod
    def _state(self) -> dict[str, Any]:
        """What a learner can change, as the scripts hold it."""

    @abstractmethod
    def _without_scripts(self) -> str:
        """The HTML that a page shows where scripts may not run."""

    # Following the options.

    @property
    def _wording(self) -> Wording:
        return Wording(self.language, self.convention, self.positive_name, self.negative_name)

    @classmethod
    @cache
    def _options(cls) -> dict[str, Option[Any, Any]]:
        return {name: each for name, each in cls.class_traits().items() if isinstance(each, Option)}

    def _start(self) -> None:
        self._is_started = True
        if self._in_browser:
            from .browser import BrowserView

            self._browser = BrowserView(self._spec(), self._state(), self._apply_edits)
            self.children = [self._browser]
        else:
            children = [style_sheet(), *self._on_open()]
            self._on_redraw()
            self.children = children

    def _apply_edits(self, edits: dict[str, Any]) -> None:
        # Of all that a learner does, only Reset can reach the options that are in the spec.
        with self._one_redraw(always=True, same_spec="resets" not in edits):
            self._on_edit(edits)

    def _assign(self, option: Option[Any, Any], value: object) -> None:
        # An assignment counts even if the value is the same, which traitlets would not report.
        with self._one_redraw():
            option.store(self, value)
            self._assigned[str(option.name)] = option.get(self)

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Options that are set inside this block make one change, and are checked together."""
        with self._one_redraw(), super().hold_trait_notifications():
            yield

    @contextmanager
    def _one_redraw(self, *, always: bool = False, same_spec: bool = False) -> Iterator[None]:
        """Changes made inside cost one redraw, if an option has changed or `always` asks for it.

        Observers hear of the changes afterwards, so they see a finished widget. An observer that
        raises stops neither the redraw nor another trait's observers.
        """
        with ExitStack() as afterwards, self._lock:
            if self._held is not None or not self._is_started:
                yield
                return
            held = self._held = {}
            self._assigned = {}
            try:
                yield
            finally:
                try:
                    if self._assigned:
                        self._on_assign(self._assigned)
                    if always or any(change.old != change.new for change in held.values()):
                        self._redraw(same_spec)
                finally:
                    self._held = None
                    for change in reversed(held.values()):
                        afterwards.callback(self._announce, change)

    def _redraw(self, same_spec: bool) -> None:
        if not self.comm:  # a closed widget's traits still follow each other
            return
        if self._browser:
            self._browser.show(None if same_spec else self._spec(), self._state())
        else:
            self._on_redraw()

    def notify_change(self, change: Any) -> None:
        if self._held is not None and change["name"] in self._options():
            self._held.setdefault(change["name"], change)["new"] = change["new"]
        else:
            super().notify_change(change)

    def _announce(self, change: Any) -> None:
        # An observer that ran earlier may have changed it again, and announced that itself.
        if change["old"] != change["new"] == getattr(self, change["name"]):
            super().notify_change(change)

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __setattr__(self, name: str, value: object) -> None:
            kind = type(self)
            is_stray = not hasattr(kind, name) or isinstance(getattr(kind, name), property)
            # A subclass of the user's own may have attributes of its own.
            if is_stray and not name.startswith("_") and kind.__module__.startswith("cmwidget."):
                remedy = self._remedy_for(name)
                raise AttributeError(f"{name} cannot be set on this {kind.__name__}. {remedy}")
            super().__setattr__(name, value)

    def _remedy_for(self, name: str) -> str:
        """What to do instead of setting an attribute that is no option."""
        if name in signature(type(self)).parameters:
            return f"To change {name}, make a new {type(self).__name__}."
        names = sorted(name for name, option in self._options().items() if not option.read_only)
        if alike := get_close_matches(name, names, n=1, cutoff=0.8):
            return f"Did you mean {alike[0]}?"
        return f"The options are: {', '.join(names)}."

    # Leaving the notebook.

    def _page(self) -> str:
        return page(self._spec(), self._state(), self._without_scripts())

    def _published_picture(self) -> tuple[Sheet, str]:
        """The picture that is saved behind a page. It must tell no more than the page does."""
        return self._on_print()

    def to_figure(self) -> "Figure":
        """A new matplotlib Figure of the current view, with ordinary artists and real text."""
        from .._picture.figure import figure  # most notebooks never need these slower imports

        return figure(self._on_print()[0])

    @overload
    def to_html(self, path: None = None) -> str: ...
    @overload
    def to_html(self, path: str | os.PathLike[str]) -> None: ...
    def to_html(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """The current view as a self-contained, live page: returned, or written to `path`."""
        text = self._page()
        if path is None:
            return text
        write_together({Path(path).expanduser(): text.encode()})
        return None

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        renderer = _renderer()
        sheet, words = self._published_picture() if renderer == "html" else self._on_print()
        bundle: dict[str, Any] = {"text/plain": repr(self)}
        bundle["image/png"] = b64encode(png(sheet)).decode()
        metadata: dict[str, Any] = {"image/png": {"width": GRID.width, "alt": words}}
        if renderer == "html":
            bundle["text/html"] = iframe(self.to_html(), self._wording.say("title"), sheet.height)
        elif renderer != "png" and self.comm:  # ipywidgets 7 asks even a closed widget
            view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
            bundle["application/vnd.jupyter.widget-view+json"] = view
            metadata |= self._browser.host_metadata() if self._browser else {}
        return bundle, metadata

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
