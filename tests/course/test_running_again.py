"""A learner can go back to any cell, or any panel, and start it afresh."""

import symtable
from collections import Counter

from cmwidget import Practice
from tests import learner

from .lessons import PANELS, cells, every_notebook, read, run, run_cell, widgets


def seen(item):
    # Practice is meant to ask a new question on every run.
    return repr(item.widget) if isinstance(item.widget, Practice) else learner.state(item.widget)


@every_notebook
def test_every_cell_shows_the_same_when_run_again_in_reverse_order(name):
    """In English; being in step carries it over to Korean."""
    first = run(name)
    variables = dict(vars(first))
    for position in reversed(first.printed):
        shown, printed = run_cell(read(name).cells[position], variables, position)
        earlier = [item for item in first.shown if item.position == position]
        assert printed == first.printed[position]
        assert list(map(seen, shown)) == list(map(seen, earlier))


def names_set_by(cell):
    symbols = symtable.symtable(cell.source, cell.id, "exec").get_symbols()
    return [symbol.get_name() for symbol in symbols if symbol.is_assigned()]


@every_notebook
def test_no_name_is_set_by_two_cells(name):
    times = Counter(variable for cell in cells(name, "code") for variable in names_set_by(cell))
    assert [variable for variable in times if times[variable] > 1] == []


@every_notebook
def test_every_panel_has_reset(name):
    for panel in widgets(name, PANELS):
        assert learner.in_sight(panel, ["reset"])
