"""No text is clipped, overlaps other text or is faint, however hard the data."""

import unicodedata
from itertools import combinations, product

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from cmwidget import (
    ConfusionMatrixWidget,
    Exercise,
    Prediction,
    PrevalenceWidget,
    ThresholdWidget,
    examples,
)
from tests.learner import METRICS, counts, drawn, frame, press
from tests.picture.drawing import Drawing, luminance, size_of
from tests.picture.hard import EVERY_PART, FOR_COUNTS, HUGE, LONG, NAMES, PANELS
from tests.showcase import BLOCKS, crowded
from tests.widgets.answering import answer


def faults(widget):
    """Text that is clipped, overlaps other text, or has under 4.5:1 against what lies behind."""
    drawing = Drawing(widget)
    boxes = [(text, drawing.ink(text)) for text in drawing.texts]
    page = drawing.figure.bbox
    found = [
        f"{a.get_text()!r} overlaps {b.get_text()!r}"
        for (a, one), (b, other) in combinations([(t, box.extents) for t, box in boxes], 2)
        if one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
    ]
    for text in drawing.texts:
        text.set_visible(False)
    ground = drawing.pixels()[::-1]
    for text, box in boxes:
        if not (page.contains(*box.min) and page.contains(*box.max)):
            found.append(f"{text.get_text()!r} is clipped")
            continue
        if text.get_text() == "▲":  # a pointer, which may touch its curve
            continue
        behind = luminance(ground[int(box.y0) : int(box.y1), int(box.x0) : int(box.x1)] / 255)
        ratio = (behind + 0.05) / (luminance(to_rgb(text.get_color())) + 0.05)
        if np.quantile(np.maximum(ratio, 1 / ratio), 0.1) < 4.5:
            found.append(f"{text.get_text()!r} lacks contrast")
    return found


@pytest.mark.parametrize(
    "name", ["$$", "$x^2$", r"\frac{", "<b>&", "암 아님", "_hidden", LONG, "W" * 60, "가" * 200]
)
def test_class_names_are_drawn_whole_and_literally(name):
    panel = ConfusionMatrixWidget(positive_name=name, metrics=[])
    assert "".join(drawn(panel)).replace(" ", "").count(name.replace(" ", "")) == 2
    assert faults(panel) == []


@pytest.mark.parametrize("name", ["Cardiomyopathy", "Thrombocytopenia"])
def test_a_long_medical_word_is_not_broken(name):
    assert drawn(ConfusionMatrixWidget(positive_name=name, metrics=[])).count(name) == 2
    assert name in drawn(ThresholdWidget([0, 1], [0.2, 0.7], positive_name=name, show="scores"))


def test_billions_stay_on_one_line():
    value = counts(2 * 10**9, 5, 9 * 10**9, 9 * 10**9)
    assert "20,000,000,005" in drawn(ConfusionMatrixWidget(value, show=["matrix", "people"]))
    assert "2,000,000,000" in drawn(ConfusionMatrixWidget(value, show=["tree", "people"]))


@pytest.mark.parametrize("name", ["two\nlines", "a\0b", "\u200b"])
def test_unprintable_characters_raise_no_warning(name):
    panel = ConfusionMatrixWidget(positive_name=f"{name} too", metrics=[])
    Drawing(panel).pixels()  # a warning fails any test
    assert "too" in " ".join(drawn(panel))


@pytest.mark.parametrize(
    ("language", "convention"),
    [("en", "textbook"), ("ko", "sklearn"), ("ko", "medical")],
)
def test_every_option_at_once_is_legible(language, convention):
    value = {"textbook": BLOCKS, "sklearn": counts(0, 1, 0, 3), "medical": HUGE}[convention]
    options = {"language": language, "convention": convention, "pinned": HUGE}
    assert faults(crowded("matrix", value=value, **options)) == []


def test_text_keeps_its_place_at_a_low_resolution():
    # Hinting can widen small digits by a tenth.
    drawing = Drawing(ConfusionMatrixWidget(HUGE, metrics="prevalence", language="ko"), dpi=100)

    def columns(words):
        for artist in *drawing.texts, *drawing.axes.patches:
            artist.set_visible(artist in drawing.texts and words in artist.get_text())
        return np.flatnonzero(drawing.pixels().min(axis=(0, 2)) < 200)

    assert columns(" / ").min() - columns("양성 비율").max() > 5


def answered(question):
    if isinstance(question, Prediction):
        press(question, "up")
    else:
        answer(question, str(question.answer))
    return question


HARD = PANELS | {
    "scores": lambda **o: crowded("threshold", **NAMES, **o),
    "exercise": lambda **o: answered(Exercise(HUGE, "balanced_accuracy", **NAMES, **o)),
    "prediction": lambda **o: answered(
        Prediction(HUGE, counts(*[10**11] * 4), "fpr", **NAMES, **o)
    ),
}


IN_KOREAN = ("huge", "zeros", "infinite", "rare", "four models", "thirds", "prediction")


@pytest.mark.parametrize(
    ("case", "language"), [*product(HARD, ["en"]), *product(IN_KOREAN, ["ko"])]
)
def test_hard_cases_are_legible(case, language):
    assert faults(HARD[case](language=language)) == []


@pytest.mark.parametrize(("language", "convention"), [("en", "textbook"), ("ko", "medical")])
def test_ordinary_data_needs_no_small_type(language, convention):
    labels, scores, cases = examples.messages(language)
    options = {"language": language, "convention": convention, "intervals": True}
    for panel in (
        PrevalenceWidget(show=FOR_COUNTS, highlight="precision", baseline=True, **options),
        ThresholdWidget(
            labels, scores, cases=cases, costs={"fn": 10, "fp": 1}, show=EVERY_PART, **options
        ),
    ):
        assert [text.get_text() for text in Drawing(panel).texts if size_of(text) < 12.99] == []


def test_the_check_for_legibility_can_fail():
    class Bad:
        def to_figure(self):
            figure = Figure()
            axes = figure.add_subplot()
            for x, words, colour in (0.5, "a", "black"), (0.5, "b", "0.6"), (2, "c", "black"):
                axes.text(x, 0.5, words, color=colour)
            return figure

    assert faults(Bad()) == ["'a' overlaps 'b'", "'b' lacks contrast", "'c' is clipped"]


def test_hangul_has_real_glyphs():
    # Missing glyphs would all be the same box.
    one, other, decomposed = (
        ConfusionMatrixWidget(positive_name=name, language="ko", metrics=METRICS[:1])
        for name in ("본문", "스팸", unicodedata.normalize("NFD", "본문"))
    )
    assert frame(other) != frame(one) == frame(decomposed)
    assert (Drawing(one).pixels() != Drawing(other).pixels()).any()
    assert "□" not in "".join(drawn(crowded("threshold", language="ko")))
