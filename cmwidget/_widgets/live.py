"""The ipywidgets that every live view is made of."""

from base64 import b64encode
from functools import cache
from typing import TYPE_CHECKING, Any
from zlib import crc32

import ipywidgets
from traitlets import HasTraits, Unicode

from .._picture.frames import frame
from .._picture.sheet import Sheet
from .._picture.sizes import GRID
from .._text.typed import LONGEST_NUMBER
from .._web.assets import around_panels, styles

if TYPE_CHECKING:

    class Box(HasTraits):
        """ipywidgets ships no types, and a class with an untyped base would accept any typo."""

        children: Any
        layout: Any
        comm: Any
        model_id: str
        box_style: str
        tooltip: str | None

        def add_class(self, name: str) -> Any: ...
        def remove_class(self, name: str) -> Any: ...
        def hold_sync(self) -> Any: ...
        def close(self) -> None: ...
else:
    Box = ipywidgets.VBox

STRIP: float = GRID.column + 2 * GRID.bleed


@cache
def unstyled(stock: type) -> Any:
    """A stock widget's class without its Layout and Style.

    Each of those is a widget of its own, for the kernel to send and the browser to build. The front
    end does without them, and the style sheets do their work.
    """
    return type(stock.__name__, (stock,), {"layout": None, "style": None, "__module__": __name__})


def html_part(name: str, value: str = "") -> Any:
    return unstyled(ipywidgets.HTML)(value, _dom_classes=[name])


def style_sheet() -> Any:
    counts = range(LONGEST_NUMBER + 1)
    box_widths = "".join(f".cmw-letters-{count}{{--letters:{count}}}" for count in counts)
    sheets = styles("panel", "questions", "notebook") + around_panels() + box_widths
    return html_part("cmw-style", f"<style>{sheets}</style>")


def set_visible(widget: Any, visible: bool) -> None:
    (widget.remove_class if visible else widget.add_class)("cmw-hidden")


def inner_widgets(widget: Any) -> list[Any]:
    """Every widget inside this one. Layouts and styles are widgets too, and stay open otherwise."""
    children = getattr(widget, "children", ())
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    return [*own, *children, *(inner for child in children for inner in inner_widgets(child))]


class NamedImage(unstyled(ipywidgets.Image)):  # type: ignore[misc]
    """Its tooltip names it for screen readers; the front end fails on one with no description."""

    description = Unicode().tag(sync=True)

    def close(self) -> None:
        super().close()
        self.value = b""


class LivePicture:
    """One image, so that a step is one message. A narrow panel shows it once for each of the
    sheet's strips, cropped to that strip, which stacks the parts without the kernel's knowing."""

    def __init__(self) -> None:
        self._image, self._rules = NamedImage(format="url"), html_part("cmw-style")
        self._shape: object = None
        self.box = unstyled(ipywidgets.VBox)([self._image, self._rules])

    def show(self, sheet: Sheet, name: str) -> None:
        # Given plain bytes, the front end makes a blob, which the browser is slower to load.
        self._image.value = b"data:image/png;base64," + b64encode(frame(sheet))
        self._image.tooltip = name
        if self._shape != (sheet.height, sheet.strips):
            self._shape = sheet.height, sheet.strips
            kind = f"cmw-sheet-{crc32(repr(self._shape).encode()):x}"
            self._rules.value = f"<style>{_crops(f'.cmw-live .{kind}', sheet)}</style>"
            self.box._dom_classes = ["cmw-picture", kind]
            self.box.children = [self._image] * max(len(sheet.strips), 1) + [self._rules]


def _crops(selector: str, sheet: Sheet) -> str:
    """Margins in percent are shares of the box's width, even the vertical ones."""
    hidden = (sheet.wide_height - sheet.height) / GRID.width
    narrow = ""
    for index, (x, y, width, height) in enumerate(sheet.strips, 1):
        right, below = GRID.width - x - width, sheet.height - y - height
        margins = -y, 0, -below, (STRIP - width) / 2 - x
        insets = y / sheet.height, right / GRID.width, below / sheet.height, x / GRID.width
        narrow += (
            f"{selector}>img.widget-image:nth-child({index}){{display:block;"
            f"width:{GRID.width / STRIP:.3%};"
            f"margin:{' '.join(f'{m / STRIP:.3%}' for m in margins)};"
            f"clip-path:inset({' '.join(f'{inset:.3%}' for inset in insets)})}}"
        )
    wide = f"{selector}>img.widget-image{{margin-bottom:{hidden:.3%}}}"
    return f"{wide}@container (width < {GRID.narrowest}px){{{narrow}}}"
