"""Runs in each notebook's kernel before the first cell, so that panels come out as pages.

A widget can change after it is displayed: a panel is set, a box filled, an answer hidden. So each
output names its widget, and a magic after the last cell says what became of it.
"""

import os
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Widget

Output = dict[str, Any]

shell: Any = get_ipython()
displayed: dict[str, Any] = {}
sources = [""]  # of the cells that have started
questions: list[str] = []  # the sources that made or showed a question, and may hold its answer


def before_cell(cell: Any) -> None:
    if cell.store_history:  # and so is not the inside of a magic, such as %%capture
        sources.append(cell.raw_cell)
    # A notebook may ask for a renderer that needs a kernel, which a page does not have.
    if os.environ.get("CMWIDGET_RENDERER") != "png":
        os.environ["CMWIDGET_RENDERER"] = "html"


def is_a(widget: Any, name: str) -> bool:
    return any(kind.__name__ == name for kind in type(widget).__mro__)


def is_hidden(widget: Any) -> bool:
    layout: Any = getattr(widget, "layout", None)
    unseen = is_a(layout, "Layout") and (layout.display == "none" or layout.visibility == "hidden")
    return unseen or widget.comm is None


def is_ours(widget: Any) -> bool:
    return any(kind.__module__.split(".")[0] == "cmwidget" for kind in type(widget).__mro__)


def note_questions(widget: Any) -> None:
    if is_a(widget, "QuestionWidget") or is_a(widget, "Practice"):
        questions.append(sources[-1])
    elif is_a(widget, "Box") and not is_ours(widget):
        for child in widget.children:
            note_questions(child)


def decline(widget: Any) -> None:
    """Left alone, ipywidgets 7 would display a widget without asking for its bundle."""
    raise NotImplementedError


def bundle(widget: Any) -> tuple[Output, Output]:
    note_questions(widget)
    if is_ours(widget) and os.environ.get("CMWIDGET_RENDERER") == "png":
        return own_bundle(widget)  # a picture, which Jupyter would not change either
    if widget.comm and hasattr(widget, "_handle_displayed"):  # starts an interact in ipywidgets 7
        widget._handle_displayed()
    displayed[str(id(widget))] = widget
    return {"text/plain": ""}, {"cmwidget_id": str(id(widget))}


def own_bundle(widget: Any) -> tuple[Output, Output]:
    if not hasattr(widget, "_repr_mimebundle_"):  # ipywidgets 7
        return {"application/vnd.jupyter.widget-view+json": {"model_id": widget.model_id}}, {}
    own = widget._repr_mimebundle_()
    return own if isinstance(own, tuple) else (own or {}, {})  # a jslink has none


def final_output(widget: Any) -> Output:
    if is_hidden(widget):
        return {}
    if is_ours(widget) or not is_a(widget, "Box"):
        data, metadata = own_bundle(widget)
        return {"data": data, "metadata": metadata | {"cmwidget_panel": is_ours(widget)}}
    children = []
    for position, child in enumerate(widget.children):
        selected = getattr(widget, "selected_index", None) == position
        if is_a(widget, "Stack") and not selected:
            continue
        titled = is_a(widget, "Tab") or is_a(widget, "Accordion")
        title = (widget.get_title(position) or str(position + 1)) if titled else ""
        children.append(final_output(child) | {"title": title, "selected": selected})
    return {"children": children}


def cmwidget_ending(line: str) -> None:
    os.environ["CMWIDGET_RENDERER"] = "html"
    widgets = {key: final_output(widget) for key, widget in displayed.items()}
    display({"application/json": {"widgets": widgets, "questions": questions}}, raw=True)


os.environ["CMWIDGET_RENDERER"] = "html"
Widget.on_widget_constructed(note_questions)
shell.events.register("pre_run_cell", before_cell)
shell.display_formatter.ipython_display_formatter.for_type(Widget, decline)
shell.display_formatter.mimebundle_formatter.for_type(Widget, bundle)
shell.register_magic_function(cmwidget_ending)
