from math import inf

import numpy as np
import pytest

from cmwidget import ThresholdWidget
from cmwidget._text.colours import CELL, INK, SOLID
from tests.data.scores import LABELS, PROBABILITIES
from tests.picture.drawing import Drawing, number
from tests.web.twins import Twins


def rows(panel):
    """From the top, as (cell, score, text), with None for the line."""
    drawing, cells = Drawing(panel), {colour: cell for cell, colour in CELL.items()}
    found = {box.y: None for box in drawing.boxes if box.colour == INK}
    for ground, tag in zip(drawing.boxes[::2], drawing.boxes[1::2], strict=True):
        if cell := cells.get(ground.colour):
            name, score, text = drawing.within(ground)
            assert (name, tag.colour, tag.y) == (cell.upper(), SOLID[cell], ground.y)
            found[ground.y] = cell, score, text
    return [found[y] for y in sorted(found)]


@pytest.mark.parametrize(("threshold", "above"), [(0.5, 6), (0.13, 6), (0, 12), (1, 0)])
def test_the_cases_beside_the_line_stand_in_order_in_their_colours(threshold, above):
    cases = [f"row {row}" for row in range(len(LABELS))]
    shown = rows(
        ThresholdWidget(LABELS, PROBABILITIES, threshold=threshold, cases=cases, show="cases")
    )
    assert shown.index(None) == above
    shown.remove(None)
    ranked, flagged = np.argsort(-PROBABILITIES), np.sum(threshold <= PROBABILITIES)
    for row, (cell, score, text) in zip(ranked[flagged - above :][:12], shown, strict=True):
        predicted = row in ranked[:flagged]
        assert cell == "ft"[int(predicted == LABELS[row])] + "np"[int(predicted)]
        assert text == f"row {row}"
        assert number(score) == pytest.approx(PROBABILITIES[row], rel=0.005)


def test_a_case_crosses_the_line_and_its_score_never_rounds_across():
    panel = ThresholdWidget([1, 0, 1], [0.9, 0.5, 0.49996], cases=["a", "b", "c"], show="cases")
    assert rows(panel) == [("tp", "0.9", "a"), ("fp", "0.5", "b"), None, ("fn", "0.49996", "c")]
    panel.threshold = 0.6
    assert rows(panel)[1:3] == [None, ("tn", "0.5", "b")]


@pytest.mark.parametrize(
    ("way", "kind"), [("high", float), ("low", float), ("high", np.float32), ("low", np.float16)]
)
def test_a_score_stays_on_its_side_of_the_line_as_that_is_printed(way, kind):
    scores = (PROBABILITIES - 0.5).astype(kind)
    panel = ThresholdWidget(LABELS, scores, positive_when=way, cases=range(1000), show="cases")
    sign = 1 if way == "high" else -1
    score = float(scores[0])
    for threshold in score, round(score, 3), round(score + sign * 1e-9, 10):
        panel.threshold = threshold
        (label,) = (word for word in Drawing(panel).words if word.startswith("↑"))
        line = number(label.split()[-1].lstrip("≈"))
        for cell, printed, row in filter(None, rows(panel)):
            assert (sign * number(printed) >= sign * line) == (cell in ("tp", "fp"))
            assert number(printed) == pytest.approx(float(scores[int(row)]), rel=0.005)


@pytest.mark.browser
@pytest.mark.parametrize(
    ("way", "kind", "threshold"), [("high", float, 0.269), ("low", np.float32, -inf)]
)
def test_a_page_rounds_the_scores_alike_as_its_line_moves(browser, way, kind, threshold):
    scores = np.array([-1, 0.26871, 0.26912, 0.2974123456789, 0.2977123456789, 0.3125, 1], kind)
    labels = np.array([0, 0, 0, 0, 1, 1, 1]) ^ (way == "low")
    options = {"threshold": threshold, "positive_when": way, "costs": {"fn": 1, "fp": 1}}
    panel = ThresholdWidget(
        labels, scores, cases=range(7), publish_cases=True, show="cases", **options
    )
    with browser.new_page(viewport={"width": 900, "height": 700}) as tab:
        twins = Twins(tab, panel)
        twins.press("cheapest")
        twins.drag("threshold", 0.63)


def test_text_is_literal_and_long_text_ends_in_an_ellipsis():
    cases = ["$x^2$ <b>&amp; {tp}", "two\n lines", "word " * 500, "가" * 500]
    panel = ThresholdWidget([1] * 4, [4, 3, 2, 1], threshold=0, cases=cases, show="cases")
    literal, joined, *long = (text for _, _, text in rows(panel)[:4])
    assert (literal, joined) == (cases[0], "two lines")
    drawing = Drawing(panel)
    edge = drawing.axes.patches[1].get_window_extent().x1
    for cut, whole in zip(long, cases[2:], strict=True):
        assert cut.endswith("…")
        assert whole.startswith(cut[:-1])
        assert 0.85 * edge < drawing.ink(drawing.texts[drawing.words.index(cut)]).x1 < edge
