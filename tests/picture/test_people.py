import pytest

from cmwidget import ConfusionMatrixWidget
from cmwidget._text.colours import SOLID, WHITE
from tests.learner import counts
from tests.picture.drawing import Drawing


@pytest.mark.parametrize(
    ("tp", "fp", "unit"),
    [
        (0, 0, 1),
        (3, 0, 1),
        (9, 191, 1),
        (9, 192, 2),
        (90, 891, 5),
        (10**12, 7 * 10**11 + 1, 10**10),
    ],
)
def test_the_area_of_the_dots_is_the_number_of_people(tp, fp, unit):
    drawing = Drawing(ConfusionMatrixWidget(counts(tp, 4, fp, 5), show="people"))
    real, alarm, *dots = drawing.dots  # the key comes first
    assert [dot.get_markerfacecolor() for dot in (real, alarm)] == [SOLID["tp"], WHITE]
    assert any(words.startswith(f"1 dot = {unit:,} pe") for words in drawing.words)
    for key, people in (real, tp), (alarm, fp):
        alike = [dot for dot in dots if dot.get_markerfacecolor() == key.get_markerfacecolor()]
        area = sum(len(dot.get_xydata()) * (dot.get_ms() / key.get_ms()) ** 2 for dot in alike)
        assert area * unit == pytest.approx(people)
    places = [(y, x) for dot in dots for x, y in dot.get_xydata()]
    assert places == sorted(set(places))  # in reading order, none on another
    assert all(y < real.get_ydata()[0] - 12 for y, _ in places)
