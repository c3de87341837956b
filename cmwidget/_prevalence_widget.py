"""The base-rate panel: a fixed test in populations where the condition is rarer or commoner."""

from typing import Any

from ._controls import nearest
from ._counts import Counts, as_counts
from ._draw_people import ACROSS, DOWN, MOST_DOTS, draw_people, people_sentence
from ._metrics import Cells
from ._numbers import as_count, as_decimal, as_rate, plain_number
from ._options import Option, View, as_metrics
from ._panel import Panel
from ._picture import RIGHT, Picture
from ._typed import read_percentage

# The sliders' positions in hundredths of a percent. Prevalence gives each power of ten a
# similar stretch of track, so that 0.1% is as easy to reach as 50%.
_TEST_STOPS = [*range(0, 10_000, 100), 9_950, 9_990, 10_000]
STOPS = {
    "prevalence": [
        *range(10),
        *range(10, 100, 5),
        *range(100, 1000, 50),
        *range(1000, 10_001, 500),
    ],
    "recall": _TEST_STOPS,
    "specificity": _TEST_STOPS,
}


def _as_given_rate(name: str, rate: float) -> float:
    as_rate(name, rate)
    return rate


class PrevalenceWidget(Panel):
    """Hold a test fixed, drag the prevalence, and see what a positive result is worth.

    >>> PrevalenceWidget(prevalence=0.01, recall=0.9, specificity=0.91)
    PrevalenceWidget(Counts(tp=90, fn=10, fp=891, tn=9009))
    """

    total = Option(10_000, as_count, "How many people are tested.")
    prevalence = Option(0.01, _as_given_rate, "The share who have the condition, from 0 to 1.")
    recall = Option(0.9, _as_given_rate, "The share of real cases that the test finds.")
    specificity = Option(0.91, _as_given_rate, "The share of the others that it clears.")
    metrics: Option[tuple[str, ...]] = Option(
        ("precision", "npv", "accuracy"), as_metrics, View.class_traits()["metrics"].help
    )
    value = Option(Counts(tp=0, fn=0, fp=0, tn=0), as_counts, "Expected counts.", read_only=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._build(list(STOPS))

    def _counts(self) -> Counts:
        return Counts.from_rates(total=self.total, **{name: getattr(self, name) for name in STOPS})

    def _dragged(self, name: str, position: int) -> None:
        setattr(self, name, STOPS[name][position] / 10_000)

    def _typed(self, name: str, text: str) -> None:
        rate = read_percentage(text)
        self._accept(name, None if rate is None else float(rate), self._say("typed.percent"))

    def _percentage(self, name: str) -> str:
        return plain_number(as_decimal(name, getattr(self, name)) * 100)

    def _show_controls(self, changed: set[str]) -> None:
        for name, control in self._controls.items():
            position = nearest(STOPS[name], float(getattr(self, name)) * 10_000)
            control.show(position, len(STOPS[name]) - 1, self._percentage(name))
            if changed & {"language", "convention"}:
                control.label("", f"{self._say(f'{name}.name')} (%)")

    def _draw_above(self, picture: Picture, cells: Cells) -> tuple[float, float]:
        return 6, draw_people(picture, RIGHT, 4, cells, self)

    def _describe_above(self, cells: Cells) -> str:
        return people_sentence(cells, self)

    def _footnote(self) -> str:
        keys = ["expected", "hypothetical"] if self.intervals else ["expected"]
        return " ".join(self._say(f"people.{key}") for key in keys)

    def _page(self) -> tuple[str, dict[str, Any], str]:
        rates = {name: as_decimal(name, getattr(self, name)) for name in STOPS}
        start = {"rates": rates, "texts": {name: self._percentage(name) for name in STOPS}}
        dots = {"across": ACROSS, "down": DOWN, "most": MOST_DOTS}
        data = {"start": start, "total": self.total, "stops": STOPS, "dots": dots}
        return self._panel_page("people", data)
