"""Runs in each notebook's kernel before the first cell, so that panels come out as pages."""

import os

from IPython import get_ipython

shell = get_ipython()


def export_panels(*_: object) -> None:
    # A notebook may ask for a renderer that needs a kernel, which a page does not have.
    if os.environ.get("CMWIDGET_RENDERER") != "png":
        os.environ["CMWIDGET_RENDERER"] = "html"


def unpack(box):
    """A box as the outputs of its children, which ipywidgets would not ask for."""
    if any(kind.__module__.split(".")[0] == "cmwidget" for kind in type(box).__mro__):
        return box._repr_mimebundle_()
    titles = getattr(box, "titles", ())  # of tabs and accordions
    children = []
    for position, child in enumerate(box.children):
        if not (hasattr(child, "layout") and getattr(child.layout, "display", None) == "none"):
            data, metadata = shell.display_formatter.format(child)
            title = titles[position] if position < len(titles) else ""
            children.append({"title": title, "data": data, "metadata": metadata})
    return {"application/vnd.cmwidget.box+json": {"children": children}}


os.environ["CMWIDGET_RENDERER"] = "html"
shell.events.register("pre_run_cell", export_panels)
shell.display_formatter.mimebundle_formatter.for_type_by_name(
    "ipywidgets.widgets.widget_box", "Box", unpack
)
