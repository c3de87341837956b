from fractions import Fraction

from cmwidget._maths.cells import Cells
from cmwidget._maths.formulas import MeanOfRatios, Ratio
from cmwidget._maths.metrics import Metric
from cmwidget._text.explanation import symbols, without_tags


def test_a_mean_takes_in_every_ratio():
    groups = "positives", "predicted_positives", "total"
    mean = MeanOfRatios(*(Ratio(Cells(1, 0, 0, 0), group) for group in groups))
    assert mean.compute(Cells(1, 1, 2, 2)) == (Fraction(1, 2) + Fraction(1, 3) + Fraction(1, 6)) / 3
    assert without_tags(symbols(Metric("mean", mean))) == (
        "(TP / (TP + FN) + TP / (TP + FP) + TP / (TP + FN + FP + TN)) ÷ 3"
    )
