"""Ways in which a panel, or what is joined to it, could be left showing something untrue."""

import ipywidgets
import pytest
import traitlets

from cmwidget import ConfusionMatrixWidget, Counts, examples
from tests.learner import box, choose, drag, frame, parts, press, redraws, slider, type_in
from tests.showcase import BLOCKS, KINDS

CONTROLS = [("matrix", "tp"), ("prevalence", "recall"), ("threshold", "threshold")]


@pytest.mark.parametrize("failing", ["goal_met", "own option"])
@pytest.mark.parametrize(("kind", "control"), CONTROLS)
def test_an_observer_that_raises_does_not_cut_a_link_on_another_trait(kind, control, failing):
    panel, follower = KINDS[kind](goal={"recall": (0.6, 0.95)}), ConfusionMatrixWidget()
    traitlets.dlink((panel, "value"), (follower, "value"))
    own = "value" if kind == "matrix" else control
    panel.observe(lambda _: 1 / 0, own if failing == "own option" else failing)
    heard, before = [], panel.value
    panel.observe(lambda change: heard.append(panel.goal_met), "value")
    with pytest.raises(ZeroDivisionError):
        slider(panel, control).value = 0
    assert follower.value == panel.value != before
    assert not panel.goal_met
    assert True not in heard


def test_an_observer_that_overrules_the_threshold_has_the_last_word():
    panel, follower = KINDS["threshold"](), ConfusionMatrixWidget()
    traitlets.dlink((panel, "value"), (follower, "value"))
    panel.observe(lambda change: setattr(panel, "threshold", min(change.new, 0.6)), "threshold")
    panel.threshold = 0.9
    assert follower.value == Counts.from_scores(*examples.tumour_scores(), threshold=0.6)


@pytest.mark.parametrize(("kind", "option"), CONTROLS[1:])
def test_the_counts_still_follow_after_closing(kind, option):
    closed = KINDS[kind](goal={"recall": (0, 0.5)})
    closed.close()
    setattr(closed, option, 0.45 if kind == "prevalence" else 0.9)
    assert closed.value == KINDS[kind](**{option: getattr(closed, option)}).value
    assert closed.goal_met


@pytest.mark.parametrize(
    ("kind", "name", "remedy"),
    [
        ("matrix", "tp", r"panel\.value\.replace"),
        ("matrix", "recall", r"panel\.value\.replace"),
        ("matrix", "ppv", r"panel\.value\.replace"),
        ("matrix", "counts", r"panel\.value\.replace"),
        ("matrix", "threshold", "The options are: baseline, "),
        ("threshold", "fn", r"panel\.value\.replace"),
        ("threshold", "treshold", "mean threshold"),
        ("threshold", "cases", "a new ThresholdWidget"),
        ("threshold", "auc", "The options are"),
        ("exercise", "metric", "a new Exercise"),
        ("exercise", "counts", "a new Exercise"),
        ("exercise", "highlight", "The options are"),
        ("prediction", "after", "a new Prediction"),
    ],
)
def test_setting_what_is_no_option_is_refused(kind, name, remedy):
    widget = KINDS[kind]()
    before = getattr(widget, name, None)
    with pytest.raises(AttributeError, match=f"^{name} cannot be set.*{remedy}"):
        setattr(widget, name, 3)
    assert getattr(widget, name, None) == before


def test_a_subclass_may_have_attributes_of_its_own():
    class Marked(ConfusionMatrixWidget):
        def __init__(self, student):
            super().__init__(title=student)
            self.student = student

    assert Marked("Kim").student == "Kim"


@pytest.mark.parametrize("error", [KeyError, traitlets.TraitError])
def test_the_counts_agree_with_the_options_after_an_error_among_held_changes(error):
    panel = KINDS["prevalence"]()

    def change_and_fail():
        with panel.hold_trait_notifications():
            panel.prevalence = 0.5
            raise error

    with pytest.raises(error):
        change_and_fail()
    assert panel.prevalence == (0.5 if error is KeyError else 0.01)  # as traitlets has it
    assert frame(panel) == frame(KINDS["prevalence"](prevalence=panel.prevalence))


def test_held_changes_are_checked_together_and_refused_together():
    panel, heard = KINDS["threshold"](), []
    panel.observe(lambda change: heard.append(change.name), ["value", "threshold"])

    def change(**options):
        with panel.hold_trait_notifications():
            for name, value in options.items():
                setattr(panel, name, value)

    with pytest.raises(ValueError, match="needs costs"):
        change(threshold=0.1, show=["cost"])
    assert (panel.threshold, panel.show, heard) == (0.5, None, [])
    with redraws(panel) as frames:
        change(threshold=0.1, show=["cost"], costs={"fn": 2, "fp": 1})
    assert (heard, len(frames)) == (["threshold", "value"], 1)


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [("matrix", "fp", "1200000000"), ("prevalence", "total", "9" * 12), ("threshold", "cost", "7")],
)
def test_an_edit_sends_nothing_to_another_box(kind, name, text):
    """The front end rewrites a box's text on any change, and the learner may be typing there."""
    panel = KINDS[kind](**({"costs": {"fn": 2, "fp": 1}} if kind == "threshold" else {}))
    changes = []
    for other in parts(panel):
        if isinstance(other, ipywidgets.Text) and other is not box(panel, name):
            other.observe(changes.append, other.keys)
    type_in(panel, name, text)
    press(panel, "pin")
    assert changes == []


@pytest.mark.parametrize("renderer", ["png", "html", "widget"])
def test_a_saved_picture_is_described(renderer, monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    _, metadata = ConfusionMatrixWidget(title="Blocks")._repr_mimebundle_()
    alt = metadata["image/png"]["alt"]
    assert alt.startswith("Blocks")
    assert "False negative: 10." in alt
    assert "Recall: 84.8%" in alt


@pytest.mark.parametrize("tool", ["reset", "pin", "scenario"])
def test_after_a_click_has_overtaken_a_drag_sliders_picture_and_value_agree(tool):
    panel = ConfusionMatrixWidget()
    drag(panel, "tp", 57)
    choose(panel, tool, "Liver scan") if tool == "scenario" else press(panel, tool)
    drag(panel, "tp", 80)
    value = (examples.LIVER_SCAN if tool == "scenario" else BLOCKS).replace(tp=80)
    assert panel.value == value
    assert Counts(**{cell: slider(panel, cell).value for cell in vars(value)}) == value
    kept = {name: getattr(panel, name) for name in ("pinned", "positive_name", "negative_name")}
    assert frame(panel) == frame(ConfusionMatrixWidget(value, **kept))
