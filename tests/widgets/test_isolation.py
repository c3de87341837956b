import base64
import gc
import io
import tracemalloc
import weakref
from collections import Counter

import matplotlib as mpl
import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets import Widget
from matplotlib.figure import Figure
from PIL import Image

from cmwidget import ConfusionMatrixWidget, Exercise, PrevalenceWidget
from cmwidget._widgets.live import inner_widgets
from tests.fresh import run
from tests.learner import drag, frame, parts, press, slider, state, type_in, words
from tests.showcase import BLOCKS, KINDS, crowded

VIEW = "application/vnd.jupyter.widget-view+json"


def pixels(widget):
    encoded = io.BytesIO()
    widget.to_figure().savefig(encoded, format="rgba", dpi=50)
    return encoded.getvalue()


def shown(widget):
    return DisplayFormatter().format(widget)[0]


def alive():
    """How many widgets, and how many figures."""
    gc.collect()
    kinds = Counter(map(type, gc.get_objects()))
    return [sum(kinds[k] for k in kinds if issubclass(k, base)) for base in (Widget, Figure)]


def test_only_what_is_needed_is_imported_and_no_setting_changes():
    assert run("""
import io, sys
def loaded(*names):
    print([name for name in names if name in sys.modules])

import cmwidget, cmwidget._questions.predictions, cmwidget._questions.grading
cmwidget.Counts.from_scores(*cmwidget.examples.tumour_scores()).explain("f1", language="ko")
loaded("ipywidgets", "matplotlib")

import matplotlib
settings = list(dict.items(matplotlib.rcParams))  # its own items() would import pyplot
from tests.showcase import KINDS
for build in KINDS.values():
    widget = build(language="ko")
widget.to_figure().savefig(io.BytesIO())
loaded("matplotlib.pyplot", "koreanize_matplotlib", "pandas", "polars", "scipy", "sklearn")
print(settings == list(dict.items(matplotlib.rcParams)))
""") == ["[]", "[]", "True"]


def test_a_style_set_before_the_first_frame_changes_nothing(tmp_path):
    path = tmp_path / "frame"
    run(f"""
import pathlib, matplotlib.style
matplotlib.style.use(["dark_background", "classic"])
matplotlib.rcParams.update({{"text.usetex": True, "font.family": "serif", "font.style": "italic"}})
from tests.fresh import run
from tests.learner import frame
from tests.showcase import crowded
pathlib.Path({str(path)!r}).write_bytes(frame(crowded("threshold")))
""")
    assert path.read_bytes() == frame(crowded("threshold"))


@pytest.mark.parametrize("style", ["dark_background", "usetex", "seaborn", "xkcd"])
def test_styles_and_the_panel_leave_each_other_alone(style):
    import matplotlib.pyplot as plt
    import seaborn

    plain = PrevalenceWidget()
    expected = frame(plain), pixels(plain)
    with mpl.rc_context():
        {
            "dark_background": lambda: plt.style.use("dark_background"),
            "usetex": lambda: mpl.rc("text", usetex=True),
            "seaborn": lambda: seaborn.set_theme("talk", font="serif"),
            "xkcd": plt.xkcd,
        }[style]()
        before = dict(mpl.rcParams), plt.get_fignums()
        styled = PrevalenceWidget()
        assert (frame(styled), pixels(styled)) == expected
        assert (dict(mpl.rcParams), plt.get_fignums()) == before


def test_two_panels_are_independent():
    one, other = ConfusionMatrixWidget(), ConfusionMatrixWidget()
    before = state(other)
    type_in(one, "tp", "5000")
    press(one, "pin")
    one.language = "ko"
    assert state(other) == before
    drag(other, "tp", 1)
    drag(other, "tp", 56)
    assert state(other) == before


def test_a_panel_shown_twice_is_one_model_with_a_current_picture(monkeypatch):
    monkeypatch.delenv("CMWIDGET_RENDERER", raising=False)
    panel = ConfusionMatrixWidget()
    first = shown(panel)
    drag(panel, "tp", 1)
    second = shown(panel)
    assert first[VIEW]["model_id"] == second[VIEW]["model_id"] == panel.model_id
    assert first["image/png"] != second["image/png"]


@pytest.mark.parametrize("kind", KINDS)
def test_each_renderer_emits_its_own_output(kind, monkeypatch):
    widget, bundles = KINDS[kind](), {}
    for renderer in "widget", "png", "html":
        monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
        bundles[renderer] = shown(widget)
        assert bundles[renderer].pop("text/plain") == repr(widget)
    assert [set(b) for b in bundles.values()] == [
        {VIEW, "image/png"},
        {"image/png"},
        {"text/html", "image/png"},  # the picture is for viewers that strip frames
    ]
    assert 'sandbox="allow-scripts"' in bundles["html"]["text/html"]
    with Image.open(io.BytesIO(base64.b64decode(bundles["png"]["image/png"]))) as image:
        darkest, lightest = image.convert("L").getextrema()
        assert (image.format, darkest < 80, lightest > 240) == ("PNG", True, True)


def test_any_other_renderer_is_an_error(monkeypatch):
    exercise = Exercise(BLOCKS, "recall")
    monkeypatch.setenv("CMWIDGET_RENDERER", "svg")
    for action in ConfusionMatrixWidget, exercise._repr_mimebundle_:
        with pytest.raises(ValueError, match=r"CMWIDGET_RENDERER.*'svg'.*widget, html, png"):
            action()


@pytest.mark.parametrize("kind", KINDS)
def test_close_releases_everything(kind):
    widget = KINDS[kind]()
    inside = list(parts(widget))
    inside += [part.layout for part in inside if part.layout]
    widget.close()
    widget.close()
    widget.language = "ko"
    assert [part for part in inside if part.comm is not None] == []
    gone = weakref.ref(widget)
    del widget, inside
    gc.collect()
    assert gone() is None


def test_two_hundred_widgets_leak_nothing():
    def cycle(times):
        for index in range(times):
            (ConfusionMatrixWidget, PrevalenceWidget)[index % 2](metrics=[]).close()

    def kept_by_four():
        tracemalloc.start()
        cycle(4)
        gc.collect()
        kept = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return kept

    before = alive()
    cycle(188)  # untraced, because tracing is slow and the caches have yet to fill
    # A leak shows every time; a shared table that happens to grow, only once.
    assert min(kept_by_four() for _ in range(3)) < 200_000
    assert alive() == before


def test_a_refused_or_forgotten_widget_leaves_no_figure():
    before = alive()
    for build in KINDS.values():
        with pytest.raises(ValueError, match="language"):
            build(language="fr")
    assert alive() == before
    Exercise(BLOCKS, "recall").to_figure()  # as when a cell is run again, nothing closes it
    assert alive()[1] == before[1]


@pytest.mark.parametrize(
    ("kind", "control"), [("matrix", "tp"), ("prevalence", "recall"), ("threshold", "threshold")]
)
def test_an_error_in_an_observer_does_not_freeze_the_panel(kind, control):
    panel, twin = KINDS[kind](), KINDS[kind]()
    panel.observe(lambda _: 1 / 0, "value")
    for position in 30, 40:
        with pytest.raises(ZeroDivisionError):
            slider(panel, control).value = position
        drag(twin, control, position)
        assert (panel.value, frame(panel), words(panel)) == (twin.value, frame(twin), words(twin))


def test_a_panel_opens_few_models_and_shares_none():
    """A distant kernel pays for each."""
    one, other = ({*inner_widgets(ConfusionMatrixWidget())} - {None} for _ in range(2))
    assert 20 < len(one) < 50
    assert not one & other
