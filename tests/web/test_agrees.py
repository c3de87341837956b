"""In Chromium, the exported page draws and says exactly what the notebook widget does.

Each action goes through the controls of both, and is followed by a comparison of everything.
"""

import random
from math import inf

import numpy as np
import pytest

from cmwidget import ConfusionMatrixWidget, PrevalenceWidget, ThresholdWidget, examples
from tests.data.scores import LABELS, PROBABILITIES, Z
from tests.learner import ALL_METRICS, CELLS, counts
from tests.picture.hard import EVERY_PART, FOR_COUNTS, FOUR_MODELS, LONG, NOTES, PANELS
from tests.showcase import HOSTILE
from tests.web.twins import Twins

pytestmark = pytest.mark.browser

VOICES = {
    "textbook": {"positive_name": HOSTILE, "title": HOSTILE},
    "medical": {"language": "ko", "convention": "medical"},
    "sklearn": {"convention": "sklearn"},
}
EDGES = [
    (0, 0, 0, 0),
    (0, 0, 3, 4),
    (0, 5, 0, 4),  # LR+ is 0/0
    (3, 5, 0, 4),  # LR+ is infinite
    (3, 4, 0, 0),
    (3, 4, 5, 0),  # LR− is infinite
    (0, 0, 0, 9),
    (1, 15, 3, 13),  # 6.25% and 81.25%
    (1, 1999, 1999, 1),  # 0.05%, 99.95%
    (17, 15, 15, 17),  # MCC 0.0625
    (15, 17, 17, 15),
    (9, 1, 9, 91),  # on the goal's bounds
    (1234, 56_789, 345_678, 9_876_543),
    (1, 1, 1, 10**12),
    (10**12, 1, 1, 10**12),
    (1, 10**12, 10**12, 1),
    (10**12, 10**12, 10**12, 10**12 - 1),
]


@pytest.mark.parametrize("index", range(len(EDGES)), ids=lambda index: str(EDGES[index]))
def test_every_metric_of_edge_counts(tab, index):
    options = NOTES | list(VOICES.values())[index % 3] | {"metrics": ALL_METRICS}
    options |= {"pinned": counts(*EDGES[index - 1]), "highlight": ALL_METRICS[-index % 15]}
    Twins(tab, ConfusionMatrixWidget(counts(*EDGES[index]), show=FOR_COUNTS, **options))


@pytest.mark.parametrize("voice", VOICES)
def test_four_sliders(tab, voice):
    panel = ConfusionMatrixWidget(
        show=["matrix", "tree", "bars"],
        metrics=["f1"],
        goal={"lr_positive": (10, inf)},
        **VOICES[voice],
    )
    chance, twins = random.Random(voice), Twins(tab, panel)
    typed = ["2.9", "-1", "1.000", "1 820", "５６", "7.0", "", "1e3", str(10**12 + 1), "900", "0"]
    actions = [
        lambda: twins.type(
            chance.choice(CELLS), str(chance.randrange(10 ** chance.randint(1, 12)))
        ),
        lambda: twins.type(chance.choice(CELLS), chance.choice(typed)),
        lambda: twins.drag(chance.choice(CELLS), chance.random()),
        lambda: twins.choose("explain", chance),
        lambda: twins.choose("scenario", chance),
        lambda: twins.press(chance.choice(["lock", "pin", "pin", "reset"])),
    ]
    for action in chance.sample(actions * 3, 18):
        action()


@pytest.mark.parametrize(("voice", "total"), [*zip(VOICES, [10_000, 50, 10**12], strict=True)])
def test_base_rates(tab, voice, total):
    metrics = ["precision", "lr_positive", "lr_negative"]
    panel = PrevalenceWidget(
        total=total, show=FOR_COUNTS[1:], metrics=metrics, intervals=True, **VOICES[voice]
    )
    chance, twins, said = random.Random(total), Twins(tab, panel), set()
    for text in "29", "0,5 %", "0", "100", "101", "often", "0.0000000001", "0.004":
        twins.type("prevalence", text)
        said.add("cmw-warning" in tab.inner_html(".cmw-text"))
    assert said == {True, False}  # the rounding note came and went
    for name, share in ("specificity", 1), ("recall", 0), ("specificity", 0), ("recall", 1):
        twins.drag(name, share)
    twins.press("pin")
    for name in "specificity", "recall", "total", "prevalence":
        twins.drag(name, chance.random())
    twins.type("total", "0")
    twins.press("reset")


@pytest.mark.parametrize(
    ("voice", "study"), [*zip(VOICES, [(56, 10, 6, 215), (9, 0, 3, 4), (1, 5, 0, 2)], strict=True)]
)
def test_a_study(tab, voice, study):
    options = {"metrics": ALL_METRICS, "highlight": "npv", "show": ["post_test", "bars"]}
    twins = Twins(
        tab, PrevalenceWidget(study=counts(*study), intervals=True, **options, **VOICES[voice])
    )
    chance = random.Random(voice)
    for share in 0, 1, 0.6:
        twins.drag("prevalence", share)
        twins.choose("explain", chance)
    twins.type("total", "0")


def test_a_rounded_threshold_is_typed_back_as_it_is_printed(tab):
    twins = Twins(tab, ThresholdWidget([0, 1], [0.1, 0.2974123456789012], costs={"fn": 2, "fp": 1}))
    box = tab.locator(".cmw-threshold [type=text]")
    twins.press("cheapest")
    assert box.input_value() == "≈0.2974"
    twins.drag("threshold", 1)
    box.fill("≈0.2974")
    box.press("Enter")
    assert "True positive: 1." in tab.get_by_role("status").text_content()
    assert tab.locator(".cmw-notice").is_hidden()


def test_markers_that_point_different_ways(tab):
    heart = examples.heart()
    ways = {"max_heart_rate": "low", "st_depression": "high"}
    panel = ThresholdWidget(
        heart["disease"][:250],
        {name: heart[name][:250] for name in ways},
        positive_when=ways,
        score_name={"max_heart_rate": HOSTILE, "st_depression": None},
        costs={"fn": 3, "fp": 1},
        cases=range(250),
        publish_cases=True,
        intervals=True,
        show=["scores", "roc", "pr", "cost", "cases", "matrix"],
    )
    twins = Twins(tab, panel)
    for _ in ways:
        for share in 0, 0.4, 1:
            twins.drag("threshold", share)
        twins.press("cheapest")
        twins.choose("model", random.Random(0))


def test_a_rate_given_as_a_quotient_fits_its_box(tab):
    Twins(tab, PrevalenceWidget(prevalence=1 / 30_000, positive_name="Thrombocytopenia"))
    assert tab.locator(".cmw-prevalence input[type=text]").input_value() == "0.00333333"


def test_a_goal_missed_by_less_than_the_printed_digits(tab):
    Twins(tab, ConfusionMatrixWidget(counts(8999, 1001, 0, 5), goal={"recall": (0.9, 1)}))
    assert "missed by a hair" in tab.locator("svg").text_content()


@pytest.mark.parametrize("voice", ["textbook", "medical"])
def test_models_costs_and_cases(tab, voice):
    columns = PROBABILITIES, PROBABILITIES.round(1), 100 + Z + np.roll(Z, 1), np.exp(-9 * Z)
    panel = ThresholdWidget(
        LABELS[:200],
        {name: column[:200] for name, column in zip(FOUR_MODELS, columns, strict=True)},
        costs={"fn": 7, "fp": 0.3},
        cases=[f"{row} {(LONG, HOSTILE, '짧은 글')[row % 3]}" for row in range(200)],
        publish_cases=True,
        show=EVERY_PART,
        metrics=["recall", "lr_negative"],
        goal={"lr_negative": (0, 0.5)},
        **VOICES[voice],
    )
    chance, twins = random.Random(voice), Twins(tab, panel)
    for text in "0,3", "1,200", "half":
        twins.type("threshold", text)
    for share, cost in (0, "123456789.5"), (1, "0.000000001"), (0.37, "0"), (0.6, "2.5"):
        twins.drag("threshold", share)
        twins.choose("model", chance)
        twins.type("cost", cost)
        twins.press("cheapest")
        assert panel.threshold == panel.cheapest_threshold
    twins.drag("cost", 0.9)
    twins.press("reset")


@pytest.mark.parametrize(
    "name", ["four models", "one class", "near 1", "naive Bayes", "an outlier", "five rows", "tiny"]
)
def test_hard_scores(tab, name):
    panel = PANELS[name]()
    panel.publish_cases = True
    if panel.value.total > 300:  # the page would hold a sample of the cases
        panel.show = [part for part in panel.show if part != "cases"]
    twins = Twins(tab, panel)
    for share in 0, 0.7, 1:
        twins.drag("threshold", share)
    twins.press("cheapest")


@pytest.mark.parametrize("seed", range(1, 9))
def test_any_parts_in_any_order(tab, seed):
    chance, (labels, scores, cases) = random.Random(seed), examples.messages()
    show = chance.sample(EVERY_PART, seed)
    costs = {"fn": 1, "fp": 5}
    Twins(
        tab,
        ThresholdWidget(labels, scores, cases=cases, publish_cases=True, costs=costs, show=show),
    )
