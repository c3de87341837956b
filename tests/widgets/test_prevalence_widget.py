import math
from fractions import Fraction

import pytest
import traitlets

from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget
from tests.learner import (
    TOOLS,
    box,
    counts,
    drag,
    drawn,
    frame_size,
    in_sight,
    press,
    redraws,
    slider,
    state,
    type_in,
    words,
)

RATES = ("prevalence", "recall", "specificity")


@pytest.fixture
def panel():
    return PrevalenceWidget()


def test_defaults(panel):
    assert (panel.total, *(getattr(panel, rate) for rate in RATES)) == (10_000, 0.01, 0.9, 0.91)
    assert (panel.value, panel.metrics) == (
        counts(90, 10, 891, 9009),
        ("precision", "npv", "accuracy"),
    )
    assert in_sight(panel, TOOLS) == ["explain", "pin", "reset"]
    for text in words(panel), " ".join(drawn(panel)):
        assert "90 of the 981 who test positive have the condition" in text


def test_precision_is_a_half_at_one_in_eleven():
    assert PrevalenceWidget(total=11_000, prevalence=Fraction(1, 11)).value.precision == 0.5


def test_a_tenth_of_a_percent_is_as_easy_to_reach_as_a_half(panel):
    last = slider(panel, "prevalence").max
    assert last <= 100  # several pixels a step
    places = []
    for rate in 0.001, 0.01, 0.1, 0.5:
        panel.prevalence = rate
        places.append(slider(panel, "prevalence").value)
        drag(panel, "prevalence", places[-1] - 1)
        assert panel.prevalence < rate
        drag(panel, "prevalence", places[-1])
        assert panel.prevalence == rate
    assert min(places[0], places[1] - places[0], places[2] - places[1]) > last / 10


@pytest.mark.parametrize("rate", RATES)
def test_each_slider_reaches_both_ends_and_holds_the_other_rates(panel, rate):
    rates, size = {name: getattr(panel, name) for name in RATES}, frame_size(panel)
    for position, end in (0, 0), (slider(panel, rate).max, 1):
        drag(panel, rate, position)
        assert {name: getattr(panel, name) for name in RATES} == rates | {rate: end}
        assert (box(panel, rate).value, frame_size(panel)) == (str(100 * end), size)


def test_typed_percentages_are_not_snapped(panel):
    typed = {"0.37": 0.0037, "29%": 0.29, "0,5": 0.005, " 12.3 % ": 0.123, "100": 1}
    for text, rate in typed.items():
        type_in(panel, "prevalence", text)
        assert (panel.prevalence, panel.value.positives) == (rate, round(rate * 10_000))
    panel.prevalence = 0.07
    assert box(panel, "prevalence").value == "7"  # as floats, 0.07 * 100 is not


def test_unreadable_percentages_change_nothing(panel):
    for text in "101", "-1", "", "rare", "nan":
        type_in(panel, "recall", text)
        assert (panel.recall, box(panel, "recall").value) == (0.9, "90")
        assert "from 0 to 100" in words(panel)


@pytest.mark.parametrize(
    ("name", "bad", "error"),
    [
        ("recall", 90, "For 90%, write 0.9"),
        ("prevalence", -0.1, "prevalence"),
        ("specificity", math.nan, "specificity"),
        ("prevalence", "1%", "prevalence"),
        ("total", 10.5, "total"),
        ("value", counts(1, 2, 3, 4), "value"),
    ],
)
def test_a_rejected_value_leaves_the_widget_as_it_was(panel, name, bad, error):
    before = getattr(panel, name), state(panel)
    with pytest.raises((TypeError, ValueError), match=error):
        PrevalenceWidget(**{name: bad})
    with pytest.raises((TypeError, ValueError, traitlets.TraitError), match=error):
        setattr(panel, name, bad)
    assert (getattr(panel, name), state(panel)) == before


def test_value_follows_with_one_event_and_can_drive_another_panel(panel):
    events, follower = [], ConfusionMatrixWidget()
    panel.observe(events.append, "value")
    traitlets.dlink((panel, "value"), (follower, "value"))
    with redraws(panel) as frames:
        panel.total = 1000
    assert (follower.value, len(events), len(frames)) == (counts(9, 1, 89, 901), 1, 1)


def test_the_panel_says_that_its_people_and_whiskers_are_notional(panel):
    assert "rounded to whole people" in " ".join(drawn(panel))
    assert "Exactly" not in words(panel)
    assert "hypothetical" not in " ".join(drawn(panel))
    panel.intervals = True
    assert "hypothetical sample" in " ".join(drawn(panel))


@pytest.mark.parametrize(
    ("options", "exact", "total"),
    [
        # Bayes: 4e-5 × 0.999 / (4e-5 × 0.999 + 0.99996 × 0.0001) = 0.28552
        ({"prevalence": 4e-5, "recall": 0.999, "specificity": 0.9999}, "Precision 28.6%", 10**8),
        ({"total": 800, "metrics": ["recall"]}, "Recall 90.0%", 1000),
        ({"recall": 0.999, "metrics": ["accuracy"]}, "FN 0.1", 100_000),  # only a cell is lost
    ],
)
def test_misleading_rounding_comes_with_exact_figures_and_a_remedy(options, exact, total):
    panel = PrevalenceWidget(**options)
    rates = {name: getattr(panel, name) for name in ("total", *RATES)}
    assert panel.value == Counts.from_rates(**rates)
    for text in words(panel), " ".join(drawn(panel)), panel.to_html().split("<script")[0]:
        assert exact in text
        assert f"such as {total:,}." in text
    height = panel.to_figure().get_figheight()
    panel.total = total
    assert "Exactly" not in words(panel)
    assert panel.to_figure().get_figheight() == height


def test_sensitivity_is_another_name_for_recall():
    panel, heard = PrevalenceWidget(sensitivity=0.8), []
    panel.observe(lambda change: heard.append((change.name, change.new)), ["recall", "sensitivity"])
    assert (panel.recall, panel.value.tp) == (0.8, 80)
    with redraws(panel) as frames:
        panel.sensitivity = 0.7
        type_in(panel, "recall", "60")
    assert (panel.sensitivity, panel.value.tp, len(frames)) == (0.6, 60, 2)
    assert heard == [("sensitivity", 0.7), ("recall", 0.7), ("recall", 0.6), ("sensitivity", 0.6)]
    press(panel, "reset")
    assert (panel.recall, panel.sensitivity) == (0.8, 0.8)
    with pytest.raises(TypeError, match="only one"):
        PrevalenceWidget(recall=0.9, sensitivity=0.9)
    with pytest.raises(ValueError, match=r"^sensitivity"):
        PrevalenceWidget(sensitivity=90)


def test_the_total_has_a_control(panel):
    drag(panel, "total", slider(panel, "total").value + 3)
    assert (panel.total, panel.value.total) == (100_000, 100_000)
    type_in(panel, "total", "12,345")
    type_in(panel, "total", "1.5")
    assert (panel.total, box(panel, "total").value) == (12_345, "12,345")
    assert "whole number" in words(panel)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"total": 0}, "Nobody tests positive"),
        ({"recall": 0, "specificity": 1}, "Nobody tests positive"),
        ({"total": 100}, "1 of the 10 who test positive has the"),
        ({"total": 100, "specificity": 1}, "One person tests positive, and has"),
        ({"total": 11}, "One person tests positive, and does not have"),
        ({"language": "ko"}, "981명 중 90명"),
    ],
)
def test_the_sentence(options, sentence):
    assert sentence in words(PrevalenceWidget(**options))


@pytest.mark.parametrize(
    "options",
    [{}, {"total": 100}, {"total": 10**12}, {"prevalence": 0.0001}, {"specificity": 0}],
    ids=str,
)
def test_the_dots_add_up_to_the_people(options):
    panel = PrevalenceWidget(**options)
    (key,) = (text for text in drawn(panel) if text.startswith("1 dot = "))
    unit = int(key.split()[3].replace(",", ""))
    dots = [line for line in panel.to_figure().axes[0].lines if line.get_marker() == "o"]
    whole = max(line.get_markersize() for line in dots)
    people = {False: -unit, True: -unit}  # less the two dots in the key
    for line in dots:
        is_hollow = line.get_markerfacecolor() != line.get_markeredgecolor()
        people[is_hollow] += unit * len(line.get_xdata()) * (line.get_markersize() / whole) ** 2
    assert (people[False], people[True]) == pytest.approx((panel.value.tp, panel.value.fp))
