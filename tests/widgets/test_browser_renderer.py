"""The browser renderer's Python half, given the messages that its scripts send."""

import json
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget, examples
from tests.showcase import KINDS
from tests.web.visits import two_models

pytest.importorskip("anywidget")
BLOCKS = examples.CONTENT_BLOCKS
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(autouse=True)
def in_browser(monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", "browser")


class Scripts:
    """The other end of a panel's comm."""

    def __init__(self, panel):
        (self.view,) = panel.children
        self.edits, self.number, self.heard = {}, 0, []
        self.view._send = lambda message, **_: self.heard.append(message["state"])
        # ipywidgets 7 sends nothing over a comm that has no kernel.
        self.view.comm = Mock(spec=self.view.comm, kernel=True, comm_id=self.view.model_id)

    @property
    def state(self):
        return json.loads(json.dumps(self.view.known["state"]))

    def edit(self, **changes):
        self.number += 1
        self.edits = self.edits | {key: [self.number, value] for key, value in changes.items()}
        return self

    def send(self):
        self.heard.clear()
        self.view.set_state({"edits": self.edits})

    def finish(self):
        self.heard.clear()
        self.view._handle_custom_msg(self.edits, [])


def test_an_edit_reaches_observers_and_links_once_and_is_acknowledged():
    panel, other, seen = ConfusionMatrixWidget(), ConfusionMatrixWidget(), []
    panel.observe(lambda change: seen.append(change.new), "value")
    ipywidgets.link((panel, "value"), (other, "value"))
    scripts = Scripts(panel)
    scripts.edit(cells=[57, 10, 6, 215]).send()
    assert seen == [other.value] == [BLOCKS.replace(tp=57)]
    assert [list(message) for message in scripts.heard] == [["known"]]
    assert scripts.view.known["seen"] == 1
    assert Scripts(other).state["cells"] == [57, 10, 6, 215]


def test_a_finished_action_counts_once_although_its_held_back_trait_follows():
    panel, seen = ConfusionMatrixWidget(), []
    panel.observe(lambda change: seen.append(change.new.tp), "value")
    scripts = Scripts(panel)
    scripts.edit(cells=[57, 10, 6, 215]).send()
    scripts.edit(cells=[70, 10, 6, 215]).edit(cells=[80, 10, 6, 215]).finish()
    assert seen == [57, 80]
    panel.value = examples.SCREENING  # as a queued cell might
    scripts.send()
    assert (panel.value, scripts.heard) == (examples.SCREENING, [])


def test_an_old_edit_does_not_undo_what_python_set_since():
    panel = ConfusionMatrixWidget()
    scripts = Scripts(panel)
    scripts.edit(cells=[57, 10, 6, 215]).send()
    panel.value = examples.SCREENING
    scripts.edit(highlight="recall").send()
    assert (panel.value, panel.highlight) == (examples.SCREENING, "recall")


def test_an_observer_may_correct_an_edit():
    panel = KINDS["threshold"]()
    panel.observe(lambda c: setattr(panel, "threshold", min(c.new, 0.6)), "threshold")
    scripts = Scripts(panel)
    scripts.edit(cuts=[{"at": "0.9"}]).send()
    assert (panel.threshold, scripts.state["cuts"][0]["at"]) == (0.6, "0.6")
    assert scripts.view.known["seen"] == 1


def test_an_observer_that_raises_does_not_stop_the_acknowledgement():
    panel = ConfusionMatrixWidget()
    panel.observe(lambda _: 1 / 0, "value")
    scripts = Scripts(panel)
    with pytest.raises(ZeroDivisionError):
        scripts.edit(cells=[57, 10, 6, 215]).send()
    assert scripts.heard[-1]["known"]["seen"] == 1


@pytest.mark.parametrize("threshold", [0.4321, 0.1 + 0.2, 1e-243, -3.0, 1e22])
def test_a_threshold_is_exact_in_both_directions(threshold):
    panel = KINDS["threshold"](threshold=threshold, costs={"fn": 2, "fp": 1})
    scripts = Scripts(panel)
    (cut,) = scripts.state["cuts"]
    counts = Counts.from_scores(*examples.tumour_scores(), threshold=threshold)
    assert cut["cells"] == [counts.tp, counts.fn, counts.fp, counts.tn]
    panel.threshold = 0.5
    scripts.edit(cuts=[cut]).send()
    assert panel.threshold == threshold
    scripts.edit(cuts=[{"at": "0.3", "typed": "0.2987"}]).send()
    assert (panel.threshold, scripts.state["cuts"][0]["at"]) == (0.2987, "0.2987")


def test_provisional_counts_that_were_pinned_become_the_true_ones():
    panel = two_models()
    scripts = Scripts(panel)
    scripts.edit(pinned=[1, 2, 3, 4], pinnedAt={"at": "0.3", "typed": "0.2987", "model": 1})
    scripts.edit(cuts=[{"at": "0.9"}, {"at": "0.9"}]).send()
    assert panel.pinned == two_models(model="forest", threshold=0.2987).value
    assert scripts.state["pinnedAt"] is None


def test_edits_that_waited_for_a_busy_kernel_arrive_as_one_change():
    panel, seen = two_models(), []
    panel.observe(lambda change: seen.append(change.new), "value")
    scripts = Scripts(panel)
    scripts.edit(cuts=[{"at": "0.2"}, {"at": "0.5"}]).edit(model=1)
    scripts.edit(cuts=[{"at": "0.2"}, {"at": "0.3"}]).edit(costs=[["5", "2"], ["1", "1"]]).send()
    assert (panel.model, panel.threshold, panel.costs["fn"], len(seen)) == ("forest", 0.3, 2.5, 1)
    panel.model = "logistic"
    assert panel.threshold == 0.2


def test_reset_restores_every_option_and_keeps_a_later_edit():
    panel = PrevalenceWidget()
    scripts = Scripts(panel)
    built = scripts.state
    panel.language, panel.total = "ko", 500
    scripts.edit(specificity=["1", "2"]).edit(**built | {"resets": 1})
    scripts.edit(recall=["3", "4"]).send()
    assert (panel.language, panel.total, panel.specificity) == ("en", 10_000, 0.91)
    assert (panel.recall, panel.sensitivity) == (0.75, 0.75)
    assert scripts.view.spec["language"] == "en"


def test_only_an_option_that_no_learner_can_change_sends_a_new_spec():
    panel = two_models()
    scripts = Scripts(panel)
    panel.threshold, panel.model, panel.costs = 0.3, "forest", {"fn": 3, "fp": 2}
    panel.highlight, panel.pinned, panel.positive_name = "f1", BLOCKS, "Fails"
    assert [list(message) for message in scripts.heard] == [["known"]] * 6
    scripts.heard.clear()
    panel.costs = None
    assert [sorted(message) for message in scripts.heard] == [["known", "spec"]]


@pytest.mark.parametrize("kind", KINDS)
def test_a_saved_notebook_gets_a_picture_and_closing_leaves_nothing_open(kind):
    widget = KINDS[kind]()
    bundle, _ = widget._repr_mimebundle_()
    assert {"image/png", WIDGET} <= set(bundle)
    (view,) = widget.children
    json.dumps(view.get_state(), allow_nan=False)
    widget.close()
    widget.language = "ko"
    assert [each.comm for each in (widget, widget.layout, view, view.layout)] == [None] * 4


@pytest.mark.parametrize("kind", KINDS)
def test_on_colab_the_output_names_the_custom_widget_manager(kind, monkeypatch):
    widgets = SimpleNamespace(_installed_url="manager.js")
    output = SimpleNamespace(enable_custom_widget_manager=Mock(), _widgets=widgets)
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    _, metadata = KINDS[kind]()._repr_mimebundle_()
    named = metadata[WIDGET]
    assert named == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}
    assert metadata["image/png"]["alt"]


@pytest.mark.parametrize("renderer", ["widget", "browser"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_closed_widget_is_displayed_without_a_traceback(kind, renderer, monkeypatch, capsys):
    monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    widget = KINDS[kind]()
    widget.close()
    bundle, _ = DisplayFormatter().format(widget)
    assert bundle["text/plain"] == repr(widget)
    assert WIDGET not in bundle
    assert capsys.readouterr() == ("", "")


def test_without_anywidget_the_error_names_the_extra():
    code = "import sys, cmwidget; sys.modules['anywidget'] = None; cmwidget.PrevalenceWidget()"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "the extra cmwidget[browser]" in result.stderr.splitlines()[-1]
