"""The usual ways to get a live confusion matrix, which the panel is measured against."""

import io

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from sklearn.metrics import ConfusionMatrixDisplay

from cmwidget import ConfusionMatrixWidget
from tests.learner import frame_size

NAMES = ["Accuracy", "Recall", "Precision", "Specificity", "False positive rate"]
DPI = 150
PIXELS = frame_size(ConfusionMatrixWidget())


def rates(tp, fn, fp, tn):
    shares = (
        (tp + tn, tp + fn + fp + tn),
        (tp, tp + fn),
        (tp, tp + fp),
        (tn, tn + fp),
        (fp, tn + fp),
    )
    return [top / (bottom or 1) for top, bottom in shares]


def new_figure(tp, fn=10, fp=6, tn=215):
    """The matrix and five labelled bars, with as many pixels as the default panel."""
    figure, (left, right) = plt.subplots(1, 2, figsize=np.divide(PIXELS, DPI), dpi=DPI)
    matrix = ConfusionMatrixDisplay(np.array([[tp, fn], [fp, tn]]), display_labels=["Yes", "No"])
    matrix.plot(ax=left, colorbar=False)
    bars = right.barh(NAMES, rates(tp, fn, fp, tn))
    labels = right.bar_label(bars, fmt="{:.1%}")
    right.set_xlim(0, 1.2)
    figure.tight_layout()
    return figure, matrix, bars, labels


def new_png(*cells):
    figure, *_ = new_figure(*cells)
    figure.savefig(io.BytesIO(), format="png")
    plt.close(figure)


def slider():
    return ipywidgets.IntSlider(56, max=1000, layout={"width": "400px"})


def with_interact():
    def redraw(tp):
        new_figure(tp)
        plt.show()

    ipywidgets.interact(redraw, tp=slider())


def with_ipympl():
    """One figure, whose artists are updated in place."""
    with plt.ioff():
        figure, matrix, bars, labels = new_figure(56)

    def redraw(change):
        matrix.im_.set_data([[change.new, 10], [6, 215]])
        matrix.text_[0, 0].set_text(str(change.new))
        for bar, label, rate in zip(bars, labels, rates(change.new, 10, 6, 215), strict=True):
            bar.set_width(rate)
            label.set_text(f"{rate:.1%}")
            label.xy = rate, label.xy[1]
        figure.canvas.draw_idle()

    control = slider()
    control.observe(redraw, "value")
    display(control, figure.canvas)


def with_a_label():
    """The floor: a round trip to the kernel that draws nothing."""
    control, label = slider(), ipywidgets.Label("56")
    control.observe(lambda change: setattr(label, "value", str(change.new)), "value")
    display(control, label.add_class("floor"))
