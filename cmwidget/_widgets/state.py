"""A panel as plain data. Nothing here is a widget, and nothing changes in place.

An edit is a dict, such as {"highlight": "recall"}. A slider, a menu, the scripts and an assignment
to an option each make one. `State.edited` gives the state that follows, and the picture, the
controls and the traits are all read from that state.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from .._counts import Counts, cells_of, counts_of
from .._maths.cells import Cells
from .._maths.goals import Condition, condition
from .._maths.metrics import METRICS
from .._picture.scene import Scene
from .._text.settings import View, Wording
from .._web.spec import panel_spec
from .options import Goal

Edit = dict[str, Any]


class Setting(NamedTuple):
    """What one slider and its number box show, and what they can be set to."""

    label: str
    stops: Sequence[float]  # the value at each position of the slider
    position: int
    text: str
    takes: str  # what may be typed, as a key of READERS
    letters: int = 0  # of the longest text along the slider, if that needs a wide box
    symbol: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class State(ABC):
    """The options of every panel. Each panel's own state adds what produces its counts."""

    KIND: ClassVar[str]  # the name of its twin in scripts/panels
    CONTROLS: ClassVar[tuple[str, ...]]
    TOOLS: ClassVar[tuple[str, ...]]

    language: str
    convention: str
    positive_name: str | None
    negative_name: str | None
    show: tuple[str, ...] | None
    title: str | None
    metrics: tuple[str, ...]
    highlight: str | None
    baseline: bool
    intervals: bool
    pinned: Counts | None
    toolbar: bool | tuple[str, ...]
    goal: Goal | None
    complaint: str | None = None  # why the learner's last edit was refused

    def edited(self, edit: Edit) -> Self:
        """Most keys are fields to replace. A subclass first turns its own keys into fields.

        "pin" presses that button. "dragged" says that a hand is on a slider. "unreadable" says
        what kind of number a box did not get. A learner's mistake gives a state with a complaint,
        and options that do not go together raise a ValueError.
        """
        if "unreadable" in edit:
            return self.refusing(f"typed.{edit['unreadable']}")
        changes: Edit = {"complaint": None} | edit
        changes.pop("dragged", None)
        if changes.pop("pin", False):
            changes["pinned"] = None if self.pinned else counts_of(self.scene.cells)
        return replace(self, **changes)

    def refusing(self, phrase: str, **facts: object) -> Self:
        return replace(self, complaint=self.wording.say(phrase, **facts))

    # What follows from the state.

    @property
    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def settings(self) -> dict[str, Setting]:
        """Those of the controls to show, in order."""

    @property
    def wording(self) -> Wording:
        return Wording(self.language, self.convention, self.positive_name, self.negative_name)

    @property
    def tools(self) -> list[str]:
        wanted = self.TOOLS if self.toolbar is True else self.toolbar or ()
        return [name for name in self.TOOLS if name in wanted]

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(condition(METRICS[key], *bounds) for key, bounds in (self.goal or {}).items())

    @property
    def goal_met(self) -> bool:
        return bool(self.goal) and all(each.is_met(self.scene.cells) for each in self.conditions)

    def view(self, *usual_parts: str) -> View:
        return View(
            self.wording,
            show=usual_parts if self.show is None else self.show,
            title=self.title,
            metrics=self.metrics,
            highlight=self.highlight,
            baseline=self.baseline,
            intervals=self.intervals,
            pinned=cells_of(self.pinned) if self.pinned else None,
            goal=self.conditions,
        )

    # To and from the scripts.

    def published(self) -> Self:
        """The state without whatever must stay in the kernel."""
        return self

    def spec(self) -> dict[str, Any]:
        """What no learner can change."""
        return panel_spec(self.KIND, self.scene, self.tools)

    def for_scripts(self) -> dict[str, Any]:
        """What a learner can change, under the scripts' names."""
        return {
            "highlight": self.highlight,
            "pinned": self.pinned and list(cells_of(self.pinned)),
            "names": [self.positive_name, self.negative_name],
            "resets": 0,
        }

    def from_scripts(self, changed: dict[str, Any]) -> Edit:
        """The edit that makes these changes to `for_scripts`."""
        edit = {}
        if "highlight" in changed:
            edit["highlight"] = changed["highlight"]
        if "pinned" in changed:
            edit["pinned"] = changed["pinned"] and counts_of(Cells(*changed["pinned"]))
        if "names" in changed:
            edit["positive_name"], edit["negative_name"] = changed["names"]
        return edit
