"""What every widget shares: checked options, one refresh per change, export and closing."""

import inspect
import os
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import ipywidgets
from traitlets import Unicode

from ._assets import asset
from ._frames import png
from ._options import Option, Wording
from ._page import iframe, page, style
from ._picture import WIDTH, Picture

if TYPE_CHECKING:
    from matplotlib.figure import Figure

RENDERERS = ("widget", "html", "png")


def _renderer() -> str:
    renderer = os.environ.get("CMWIDGET_RENDERER") or "widget"
    if renderer not in RENDERERS:
        raise ValueError(
            f"CMWIDGET_RENDERER cannot be {renderer!r}. Set it to one of: {', '.join(RENDERERS)}."
        )
    return renderer


def html_part(name: str) -> Any:
    return ipywidgets.HTML(_dom_classes=[name])


class NamedImage(ipywidgets.Image):
    """Its tooltip names it for screen readers; the front end fails on one with no description."""

    description = Unicode().tag(sync=True)


class Display(ipywidgets.VBox, Wording):
    _ipython_display_ = None  # or ipywidgets 7 would ignore _repr_mimebundle_
    _shown: dict[str, Any] | None = None  # the options last shown; None until built

    def __init_subclass__(cls) -> None:
        """List the options in the signature and the docstring, for Shift-Tab."""
        super().__init_subclass__()
        if "__init__" not in vars(cls) or cls.__module__.split(".")[0] != __package__:
            return
        _, *own, _ = inspect.signature(cls.__init__).parameters.values()
        options = cls._declared_options()
        own += [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option.default_value)
            for name, option in options.items()
            if name not in {parameter.name for parameter in own}
        ]
        cls.__signature__ = inspect.Signature([p.replace(annotation=p.empty) for p in own])
        lines = [f"{p.name}\n    {options[p.name].help}" for p in own if p.name in options]
        cls.__doc__ = "\n".join(
            [inspect.cleandoc(cls.__doc__ or ""), "", "Options", "-------", *lines]
        )

    @classmethod
    def _declared_options(cls) -> dict[str, Any]:
        # Not class_traits(), which is not ready while the class is being made.
        options: dict[str, Any] = {}
        for base in cls.__mro__:
            for name, member in vars(base).items():
                if isinstance(member, Option) and not member.read_only:
                    options.setdefault(name, member)
        return options

    def __init__(self, **options: Any) -> None:
        _renderer()
        known = self._declared_options()
        for name, value in options.items():
            if name not in known:
                raise TypeError(
                    f"{type(self).__name__} has no option {name!r}. "
                    f"Its options are: {', '.join(known)}."
                )
            # Checked before the first comm opens, so that a refusal leaves nothing behind.
            options[name] = known[name].validate(self, value)
        self._option_names = tuple(known)
        super().__init__(
            _dom_classes=["cmw", "cmw-live", "tex2jax_ignore", "mathjax_ignore"], **options
        )
        self._style = ipywidgets.HTML(
            f"<style>{style()}{asset('notebook.css')}</style>", _dom_classes=["cmw-style"]
        )
        self._image = NamedImage(_dom_classes=["cmw-picture"])

    def _start(self, *children: Any) -> None:
        """A constructor's last step."""
        self._shown = {}
        self._refresh()
        self.children = (self._style, *children)

    def _options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._option_names}

    def notify_change(self, change: Any) -> None:
        # Ahead of the user's observers, so that they see the new state and cannot hold it up.
        if self._shown is not None and change["name"] in self._option_names:
            options = self._options()
            if options != self._shown:
                self._refresh()
        super().notify_change(change)

    def _refresh(self) -> None:
        before, self._shown = self._shown or {}, self._options()
        changed = {name for name, now in self._shown.items() if before.get(name, ...) != now}
        self._image.tooltip = self._say("title")
        self._update(changed)

    def _update(self, changed: set[str]) -> None:
        """Bring the children up to date, given the options that have changed."""
        raise NotImplementedError

    def _picture(self) -> Picture:
        raise NotImplementedError

    def _page(self) -> tuple[str, dict[str, Any], str]:
        """The name of the exported page's script, its data, and what shows without scripts."""
        raise NotImplementedError

    def to_figure(self) -> "Figure":
        """A new matplotlib Figure of the current view, with ordinary artists and real text."""
        from ._figure import figure  # most notebooks never need matplotlib's slower imports

        return figure(self._picture())

    @overload
    def to_html(self, path: None = None) -> str: ...
    @overload
    def to_html(self, path: str | os.PathLike[str]) -> None: ...
    def to_html(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """The current view as a self-contained, live page: returned, or written to `path`."""
        text = page(self, *self._page())
        if path is None:
            return text
        Path(path).write_text(text, encoding="utf-8")
        return None

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        renderer = _renderer()
        bundle: dict[str, Any] = {"text/plain": repr(self)}
        picture = self._picture()
        if renderer == "html":
            return bundle | {"text/html": iframe(self.to_html(), self, picture.height)}, {}
        bundle["image/png"] = b64encode(png(picture)).decode()
        if renderer == "widget":
            view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
            bundle["application/vnd.jupyter.widget-view+json"] = view
        return bundle, {"image/png": {"width": WIDTH, "alt": repr(self)}}

    def close(self) -> None:
        """Close this widget and everything in it."""
        if self.comm is None:
            return
        self._shown = None
        parts = _parts(self)
        self.children = ()
        super().close()
        for part in parts:
            part.close()
        self._image.value = b""


def _parts(widget: Any) -> list[Any]:
    """Every widget inside this one. Layouts and styles are widgets too, and stay open otherwise."""
    children = getattr(widget, "children", ())
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    return [*own, *children, *(part for child in children for part in _parts(child))]
