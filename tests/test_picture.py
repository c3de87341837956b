import io
import re
import unicodedata
from itertools import combinations, product

import ipywidgets
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

from cmwidget import ConfusionMatrixWidget, Exercise, Prediction, PrevalenceWidget, ThresholdWidget
from tests.learner import METRICS, counts, drawn, find, frame, press, slider, type_in
from tests.showcase import BLOCKS, HOSTILE, KINDS, crowded

HUGE = counts(10**12, 10**12 - 1, 888_888_888_888, 10**12)
LONG = "Patients with a histologically confirmed malignant neoplasm."


class Drawing:
    """A widget's figure, measured in its axes' units, with y growing downwards."""

    def __init__(self, widget, dpi=None):
        self.figure = widget.to_figure()
        self.figure.dpi = dpi or self.figure.dpi
        self.canvas = FigureCanvasAgg(self.figure)
        (self.axes,) = self.figure.axes
        self.texts = list(self.axes.texts)

    def at(self, words):
        return next(text for text in self.texts if text.get_text() == words).get_position()

    def ink(self, text):
        """In pixels. A text's own box includes the space between lines, so it is trimmed."""
        box = text.get_window_extent(self.canvas.get_renderer())
        if text.get_rotation():
            return box
        size = text.get_size() * self.figure.dpi / 72
        baseline = self.axes.transData.transform(text.get_position())[1]
        return Bbox.from_extents(box.x0, baseline - 0.18 * size, box.x1, baseline + 0.76 * size)

    def bar(self, name):
        """The boxes of the bar beneath this name, as (start, width, colour) on a scale of 1."""
        x, y = self.at(name)
        boxes = [
            box
            for box in self.axes.patches
            if box.get_x() >= x and y < box.get_y() < y + 15 and box.get_width() > 2
        ]
        length = max((box.get_x() + box.get_width() - x for box in boxes), default=1)
        return [((b.get_x() - x) / length, b.get_width() / length, b.get_fc()[:3]) for b in boxes]

    def pixels(self):
        self.canvas.draw()
        return np.array(self.canvas.buffer_rgba())[..., :3]


def luminance(colour):
    colour = np.asarray(colour)
    linear = np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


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
        behind = luminance(ground[int(box.y0) : int(box.y1), int(box.x0) : int(box.x1)] / 255)
        ratio = (behind + 0.05) / (luminance(to_rgb(text.get_color())) + 0.05)
        if np.quantile(np.maximum(ratio, 1 / ratio), 0.1) < 4.5:
            found.append(f"{text.get_text()!r} lacks contrast")
    return found


def test_the_default_picture():
    assert {
        *("Actual", "Predicted", "Positive", "Negative", "TP", "FN", "FP", "TN"),
        *("56", "10", "6", "215", "66", "221", "62", "225", "287"),
        *("271 / 287", "94.4%", "56 / 66", "84.8%", "56 / 62", "90.3%", "215 / 221", "97.3%"),
        *("6 / 221", "2.7%"),
    } <= set(drawn(ConfusionMatrixWidget()))


@pytest.mark.parametrize(
    ("convention", "order", "rows"),
    [
        ("textbook", "56 10 6 215", "Actual"),
        ("sklearn", "215 6 10 56", "Actual"),
        ("medical", "56 6 10 215", "Test result"),
    ],
)
def test_the_matrix_follows_the_convention(convention, order, rows):
    drawing = Drawing(ConfusionMatrixWidget(convention=convention))
    assert sorted(order.split(), key=lambda count: drawing.at(count)[::-1]) == order.split()
    assert [text.get_text() for text in drawing.texts if text.get_rotation()] == [rows]
    # The class named over the first column and beside the first row is that of the first cell.
    names = [text for text in drawing.texts if text.get_text() in ("Positive", "Negative")]
    columns, beside = np.split(np.array(sorted(names, key=lambda t: t.get_position()[::-1])), 2)
    first = "Negative" if convention == "sklearn" else "Positive"
    assert columns[0].get_text() == beside[0].get_text() == first


@pytest.mark.parametrize("convention", ["textbook", "sklearn", "medical"])
def test_the_outline_goes_round_the_denominator(convention):
    panel = ConfusionMatrixWidget(convention=convention, metrics=[])
    assert not Drawing(panel).axes.lines
    cells = {"recall": "56 10", "precision": "56 6", "fpr": "6 215", "accuracy": "56 10 6 215"}
    for panel.highlight, denominator in cells.items():
        drawing = Drawing(panel)
        corners = np.concatenate([line.get_xydata() for line in drawing.axes.lines])
        outline = Bbox([corners.min(axis=0), corners.max(axis=0)])
        inside = [n for n in ("56", "10", "6", "215") if outline.contains(*drawing.at(n))]
        assert inside == denominator.split()


def test_each_cell_fills_from_the_bottom_with_its_share():
    drawing = Drawing(ConfusionMatrixWidget(metrics=[]))
    for count in 56, 10, 6, 215:
        x, y = drawing.at(str(count))
        boxes = [box.get_bbox() for box in drawing.axes.patches[1:]]
        cell = next(box for box in boxes if box.contains(x, y))
        (fill,) = (b for b in boxes if b.x0 == cell.x0 and cell.y0 < b.y0 < cell.y1)
        assert (fill.y1, fill.height / cell.height) == pytest.approx((cell.y1, count / 287))


@pytest.mark.parametrize(
    ("metric", "name", "solid", "pale"),
    [
        ("accuracy", "Accuracy", {"tp": 56 / 287, "tn": 215 / 287}, [10 / 287, 6 / 287]),
        ("recall", "Recall", {"tp": 56 / 66}, [10 / 66]),
        ("precision", "Precision", {"tp": 56 / 62}, [6 / 62]),
        ("fpr", "False positive rate", {"fp": 6 / 221}, [215 / 221]),
        ("fnr", "False negative rate", {"fn": 10 / 66}, [56 / 66]),
        ("f1", "F1 score", {"tp": 112 / 128}, [10 / 128, 6 / 128]),
        (
            "balanced_accuracy",
            "Balanced accuracy",
            {"tp": 56 / 132, "tn": 215 / 442},
            [10 / 132, 6 / 442],
        ),
    ],
)
def test_a_bar_is_its_denominator_split_into_cells(metric, name, solid, pale):
    panel = ConfusionMatrixWidget(metrics=[metric])
    _, widths, colours = zip(*Drawing(panel).bar(name), strict=True)
    assert widths == pytest.approx([*solid.values(), *pale])
    assert list(colours[: len(solid)]) == [
        to_rgb(slider(panel, cell).style.handle_color) for cell in solid
    ]
    assert all(luminance(colour) > 0.6 for colour in colours[len(solid) :])
    assert any("lower is better" in text for text in drawn(panel)) == (metric in ("fpr", "fnr"))


@pytest.mark.parametrize(("cells", "start"), [((3, 1, 1, 3), 0.5), ((1, 3, 3, 1), 0.25)])
def test_mcc_has_its_own_scale(cells, start):
    panel = ConfusionMatrixWidget(counts(*cells), metrics=["mcc"])
    _, bar = Drawing(panel).bar("MCC")
    assert bar[:2] == pytest.approx((start, 0.25))
    assert "−1" in drawn(panel)
    assert not any("%" in text for text in drawn(panel))


def test_marks_lie_at_their_values_along_the_bar():
    def spans(**options):
        drawing = Drawing(ConfusionMatrixWidget(counts(81, 182, 0, 737), metrics="tpr", **options))
        (left, top), (right, bottom) = drawing.at("Recall"), drawing.at("100%")
        boxes = [box.get_bbox() for box in drawing.axes.patches]
        below = [box for box in boxes if box.x0 >= left and top + 25 < box.y0 < bottom]
        return [tuple(((box.intervalx - left) / (right - left)).round(4)) for box in below]

    assert (0.2553, 0.3662) in spans(intervals=True)
    assert (0, 0.75) in spans(pinned=counts(3, 1, 0, 0))
    assert (0.6, 0.8) in spans(goal={"recall": (0.6, 0.8)})
    drawing = Drawing(ConfusionMatrixWidget(metrics="accuracy", baseline=True))
    left, mark, right = (drawing.at(text)[0] for text in ("Accuracy", "▲", "100%"))
    assert (mark - left) / (right - left) == pytest.approx(221 / 287)


@pytest.mark.parametrize(
    ("cells", "name", "reason"),
    [
        ((0, 0, 0, 0), "Accuracy", "there are no cases"),
        ((0, 0, 6, 215), "Recall", "there are no actual positives"),
        ((0, 66, 0, 221), "Precision", "nothing was predicted positive"),
    ],
)
def test_undefined_has_a_reason_and_no_bar(cells, name, reason):
    panel = ConfusionMatrixWidget(counts(*cells), metrics=[name])
    assert Drawing(panel).bar(name) == []
    assert {"undefined", reason} <= set(drawn(panel))
    assert not {"0.0%", "100.0%"} & set(drawn(panel))


@pytest.mark.parametrize("count", [1_234_567, 10**12])
def test_a_large_count_prints_in_full_inside_its_cell(count):
    drawing = Drawing(ConfusionMatrixWidget(BLOCKS.replace(tp=count), metrics=[]))
    (ink,) = (drawing.ink(text) for text in drawing.texts if text.get_text() == f"{count:,}")
    boxes = (box.get_window_extent() for box in drawing.axes.patches[1:])
    assert any(box.contains(*ink.min) and box.contains(*ink.max) for box in boxes)


@pytest.mark.parametrize(
    "name", ["$$", "$x^2$", r"\frac{", "<b>&", "암 아님", "_hidden", LONG, "W" * 60, "가" * 200]
)
def test_class_names_are_drawn_whole_and_literally(name):
    panel = ConfusionMatrixWidget(positive_name=name, metrics=[])
    assert "".join(drawn(panel)).replace(" ", "").count(name.replace(" ", "")) == 2
    assert faults(panel) == []


@pytest.mark.parametrize("name", ["垃圾邮件", "🦠 virus", "two\nlines", "a\0b", "\u200b"])
def test_characters_that_no_font_has_raise_no_warning(name):
    panel = ConfusionMatrixWidget(positive_name=f"{name} too", metrics=[])
    Drawing(panel).pixels()  # a warning fails any test
    assert "too" in " ".join(drawn(panel))


@pytest.mark.parametrize(
    ("language", "convention"), list(product(["en", "ko"], ["textbook", "sklearn", "medical"]))
)
def test_every_option_at_once_is_legible(language, convention):
    value = {"textbook": BLOCKS, "sklearn": counts(0, 1, 0, 3), "medical": HUGE}[convention]
    options = {"language": language, "convention": convention, "pinned": HUGE}
    assert faults(crowded("matrix", value=value, **options)) == []


def test_the_key_mentions_bars_only_when_there_are_some():
    panel = ConfusionMatrixWidget(metrics=[])
    assert "Bars:" not in "".join(drawn(panel))
    panel.highlight = "recall"
    assert "Bars:" in "".join(drawn(panel))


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
        type_in(question, "answer", str(question.answer))
    return question


HARD = {
    "zeros": lambda **o: crowded("matrix", value=counts(0, 0, 0, 0), **o),
    "people": lambda **o: crowded("prevalence", total=10**12, prevalence=0.5, **o),
    "scores": lambda **o: crowded("threshold", **o),
    "tiny scores": lambda **o: ThresholdWidget([0, 1, 1], [-1.2e-7, 3e-9, 12345.6], **o),
    "rare": lambda **o: PrevalenceWidget(prevalence=0.0001, intervals=True, **o),
    "exercise": lambda **o: answered(Exercise(HUGE, "balanced_accuracy", **o)),
    "prediction": lambda **o: answered(Prediction(HUGE, counts(*[10**11] * 4), "fpr", **o)),
}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("case", HARD)
def test_hard_cases_are_legible(case, language):
    assert faults(HARD[case](language=language, positive_name=LONG, negative_name=HOSTILE)) == []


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


@pytest.mark.parametrize("kind", ["matrix", "prevalence", "threshold"])
def test_the_live_picture_is_the_figure(kind):
    def coarse(image):
        return np.asarray(image.convert("RGB").resize((60, 40), Image.Resampling.BOX), int)

    panel = KINDS[kind](highlight="recall")
    live, printed = Image.open(io.BytesIO(frame(panel))), Image.fromarray(Drawing(panel).pixels())
    assert abs(coarse(live) - coarse(printed)).max() < 70  # a misplaced bar differs by 200


@pytest.mark.parametrize("kind", KINDS)
def test_the_live_picture_keeps_the_colour_of_every_box(kind):
    widget = KINDS[kind]()
    drawing = Drawing(widget)
    wanted = {to_hex(box.get_fc()) for box in drawing.axes.patches if box.get_height() > 20}
    live = Image.open(io.BytesIO(frame(widget))).convert("RGB")
    assert len(wanted) >= 4
    assert wanted <= {f"#{bytes(colour).hex()}" for _, colour in live.getcolors()}


def test_the_image_names_its_format_as_the_picture_grows():
    panel = ConfusionMatrixWidget()
    image = find(panel, "picture", ipywidgets.Image)
    assert (image.format, Image.open(io.BytesIO(frame(panel))).format) == ("png", "PNG")
    panel.metrics, panel.baseline, panel.intervals = METRICS, True, True
    assert (image.format, Image.open(io.BytesIO(frame(panel))).format) == ("jpeg", "JPEG")


@pytest.mark.parametrize(("kind", "language"), list(product(KINDS, ["en", "ko"])))
def test_saving_for_print(kind, language, caplog):
    figure, saved = KINDS[kind](language=language).to_figure(), {}
    for format in "png", "svg", "pdf":
        saved[format] = io.BytesIO()
        figure.savefig(saved[format], format=format, dpi=50)
    assert Image.open(saved["png"]).convert("L").getextrema()[0] < 100
    assert b"<image" not in saved["svg"].getvalue()
    assert re.search(rb"^%PDF.*/Font", saved["pdf"].getvalue(), re.DOTALL)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_each_figure_is_new_and_shows_without_pyplot():
    panel = ConfusionMatrixWidget(metrics=[])
    figure = panel.to_figure()
    panel.value = counts(1, 2, 3, 4)
    assert isinstance(figure, Figure)
    assert "215" in [text.get_text() for text in figure.axes[0].texts]
    assert "215" not in drawn(panel)
    assert figure._repr_png_().startswith(b"\x89PNG")
