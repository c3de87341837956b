"""Everything that a part may draw from, as plain data."""

from dataclasses import dataclass
from functools import cached_property

from .._data.cases import Cases
from .._data.models import Model
from .._maths.cells import Cells
from .._maths.costs import Costs
from .._maths.rates import Rates, Study
from .._text.readings import Reading, read_all
from .._text.settings import View, Wording


class RowNumbers(Cases):
    """What stands in for cases whose texts must not be published."""

    def __init__(self, count: int, wording: Wording) -> None:
        self._count, self._wording = count, wording

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, row: int) -> str:
        return self._wording.say("cases.row", row=row)


@dataclass(frozen=True)
class AtThreshold:
    """What a threshold panel has besides its counts."""

    models: tuple[Model, ...]
    chosen: Model
    threshold: float
    costs: Costs | None
    cases: Cases | None

    @property
    def position(self) -> float:
        """Of the slider's handle, from 0 to 1."""
        return self.position_of(self.threshold)

    @property
    def text(self) -> str:
        return self.chosen.axis.text(self.threshold)

    def position_of(self, threshold: float) -> float:
        axis = self.chosen.axis
        return axis.index(threshold) / (len(axis.stops) - 1)


@dataclass(frozen=True)
class Scene:
    cells: Cells
    view: View
    rates: Rates | None = None
    study: Study | None = None  # if the rates and the intervals are a study's
    threshold_state: AtThreshold | None = None

    @property
    def wording(self) -> Wording:
        return self.view.wording

    def say(self, key: str, /, **facts: object) -> str:
        return self.view.say(key, **facts)

    @cached_property
    def readings(self) -> list[Reading]:
        return read_all(self.cells, self.view, self.study)

    @property
    def at_threshold(self) -> AtThreshold:
        """For the parts that only a threshold panel may show."""
        assert self.threshold_state is not None
        return self.threshold_state

    @property
    def threshold_label(self) -> str:
        return self.say("threshold.line", threshold=self.at_threshold.text)
