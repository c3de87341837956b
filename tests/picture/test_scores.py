"""The histogram."""

import pytest

from cmwidget import ThresholdWidget
from cmwidget._text.colours import GHOST, INK, SOLID
from tests.data.scores import EVERY, HARD, count
from tests.learner import CELLS, drag, slider
from tests.picture.drawing import Drawing, number


class Histogram(Drawing):
    def __init__(self, panel):
        super().__init__(panel)
        self.axis = next(box for box in self.boxes if box.colour == GHOST)
        (line,) = (box for box in self.boxes if box.colour == INK)
        self.line = line.x + line.width / 2
        self.bars = {cell: [b for b in self.boxes if b.colour == SOLID[cell]] for cell in CELLS}

    def along(self, x):
        return (x - self.axis.x) / self.axis.width


@pytest.mark.parametrize("name", [*HARD, "forest", "ties", "all tiny", "19 positives, packed"])
def test_within_a_class_area_is_count(name):
    panel = ThresholdWidget(*EVERY[name], show="scores")
    handle = slider(panel, "threshold")
    for position in None, handle.max * 2 // 5, handle.max * 4 // 5 + 1:
        if position:
            drag(panel, "threshold", position)
        picture = Histogram(panel)
        cells = dict(zip(CELLS, count(*EVERY[name], panel.threshold), strict=True))
        areas = {cell: sum(b.width * b.height for b in bars) for cell, bars in picture.bars.items()}
        assert picture.along(picture.line) == pytest.approx(handle.value / handle.max)
        for below, above, is_upper in ("fn", "tp", True), ("tn", "fp", False):
            share = areas[above] / (areas[above] + areas[below])
            assert share == pytest.approx(cells[above] / (cells[above] + cells[below]))
            labels = [f"← {below.upper()} {cells[below]:,}", f"{above.upper()} {cells[above]:,} →"]
            assert picture.beside(labels[0]) == labels
            assert (picture.at(labels[0])[1] < picture.axis.y) == is_upper
            bars = picture.bars[below] + picture.bars[above]
            assert all((bar.y + bar.height / 2 < picture.axis.y + 0.5) == is_upper for bar in bars)
            # A piece of the cut bar may cross the line, where it would otherwise be too tall.
            assert all(bar.x < picture.line for bar in picture.bars[below])
            assert all(bar.x + bar.width > picture.line - 2 for bar in picture.bars[above])


def test_the_cut_bar_changes_colour_at_the_line():
    scores = [0.1] * 50 + [0.601] + [0.611] * 5
    panel = ThresholdWidget([1] * 56 + [0], [*scores, 0.99], threshold=0.61, show="scores")
    picture = Histogram(panel)
    (_, missed), (found,) = picture.bars["fn"], picture.bars["tp"]
    assert [missed.x + missed.width, found.x] == pytest.approx([picture.line] * 2)
    assert found.width * found.height == pytest.approx(5 * missed.width * missed.height)


def test_bars_stand_at_their_scores_by_the_ticks():
    scores = [0.005, 0.005, 0.005, 0.705, 0.305, 0.995]
    picture = Histogram(ThresholdWidget([0, 0, 0, 0, 1, 1], scores, show="scores"))
    ticks = picture.beside("1")
    assert len(ticks) > 2
    assert [picture.along(picture.at(t)[0]) for t in ticks] == pytest.approx([*map(number, ticks)])
    for cell, score in {"tn": 0.005, "fp": 0.705, "fn": 0.305, "tp": 0.995}.items():
        (bar,) = picture.bars[cell]
        assert picture.along(bar.x) < score < picture.along(bar.x + bar.width)
    assert picture.bars["tn"][0].height == pytest.approx(3 * picture.bars["fp"][0].height)
    assert picture.at("Positive")[1] < picture.axis.y < picture.at("Negative")[1]


@pytest.mark.parametrize(("name", "is_stretched"), [("tumours", False), ("near 1", True)])
def test_a_stretched_axis_says_so(name, is_stretched):
    words = Drawing(ThresholdWidget(*EVERY[name], show="scores")).words
    assert any("stretched" in text for text in words) == is_stretched


def test_a_lone_score_leaves_a_grey_trace():
    picture = Histogram(ThresholdWidget([0] * 5001 + [1], [0.1] * 5000 + [0.8, 0.9], show="scores"))
    (trace,) = (box for box in picture.boxes if box.colour == GHOST and box != picture.axis)
    (bar,) = picture.bars["fp"]
    assert trace.x == pytest.approx(bar.x)
    assert bar.height < 0.1 < 1 < trace.height
