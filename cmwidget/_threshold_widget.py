"""The threshold panel: one model's scores, and every matrix they can give."""

from math import nan
from typing import Any

from numpy.typing import ArrayLike

from ._controls import nearest
from ._counts import Counts, as_counts
from ._data.labels import as_threshold, read_scored
from ._draw_scores import auc_label, axis_label, draw_scores, threshold_label
from ._metrics import Cells
from ._numbers import plain_number
from ._options import Option
from ._panel import Panel
from ._picture import Picture
from ._sweep import Sweep
from ._typed import read_number


class ThresholdWidget(Panel):
    """Drag a threshold over a model's scores. A case is positive when score >= threshold.

    `pos_label` may be left out only for labels 0/1, -1/1 or booleans.

    >>> panel = ThresholdWidget([0, 1, 0, 1], [0.2, 0.5, 0.5, 1.0])
    >>> panel.value, panel.auc
    (Counts(tp=2, fn=0, fp=1, tn=1), 0.875)
    """

    threshold = Option(0.5, as_threshold, "By default 0.5 for scores in 0 to 1, else the median.")
    value = Option(Counts(tp=0, fn=0, fp=0, tn=0), as_counts, "The counts.", read_only=True)

    def __init__(
        self,
        y_true: ArrayLike,
        y_score: ArrayLike,
        *,
        threshold: float | None = None,
        pos_label: object = None,
        **options: Any,
    ) -> None:
        scored = read_scored(y_true, y_score, pos_label)
        self._sweep = Sweep(scored)
        for name in "positive_name", "negative_name":
            if options.get(name) is None:
                options[name] = getattr(scored, name)
        threshold = self._sweep.default_threshold if threshold is None else threshold
        super().__init__(threshold=threshold, **options)
        self._build(["threshold"])

    @property
    def auc(self) -> float:
        """The exact area under the ROC curve, from all rows; nan if there is only one class."""
        return nan if self._sweep.auc is None else float(self._sweep.auc)

    def _counts(self) -> Counts:
        return Counts._from_cells(self._sweep.cells(self.threshold))

    def _dragged(self, name: str, position: int) -> None:
        self.threshold = self._sweep.stops[position]

    def _typed(self, name: str, text: str) -> None:
        self._accept(name, read_number(text), self._say("typed.number"))

    def _show_controls(self, changed: set[str]) -> None:
        control, stops = self._controls["threshold"], self._sweep.stops
        control.show(nearest(stops, self.threshold), len(stops) - 1, plain_number(self.threshold))
        if changed & {"language", "convention"}:
            control.label("", self._say("scores.threshold"))

    def _draw_above(self, picture: Picture, cells: Cells) -> tuple[float, float]:
        end = draw_scores(picture, 4, self._sweep, self.threshold, cells, self)
        return end, end

    def _footnote(self) -> str:
        return self._say("scores.heights")

    def _describe_above(self, cells: Cells) -> str:
        return f"{threshold_label(self.threshold, self)}, {auc_label(self._sweep, self)}."

    def _page(self) -> tuple[str, dict[str, Any], str]:
        sweep = self._sweep
        thresholds = sorted({*sweep.stops, self.threshold})
        stops = [
            [t, plain_number(t), threshold_label(t, self), sweep.position(t), sweep.cells(t)]
            for t in thresholds
        ]
        data = {
            "start": {"stop": thresholds.index(self.threshold)},
            "stops": stops,
            "histogram": sweep.histogram,
            "ticks": sweep.ticks,
            "axis": axis_label(sweep, self),
            "roc": " ".join(f"{100 * fpr:.1f},{100 - 100 * tpr:.1f}" for fpr, tpr in sweep.roc),
            "auc": auc_label(sweep, self),
        }
        return self._panel_page("scores", data)
