"""What the three panels share. Each supplies the counts, and the controls that produce them."""

import warnings
from collections.abc import Mapping
from difflib import get_close_matches
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from .._counts import Counts, as_counts, cells_of, counts_of
from .._maths.cells import CELLS, Cells
from .._maths.goals import Condition, condition
from .._maths.metrics import METRICS
from .._picture.captions import describe, footnotes
from .._picture.parts import FOR_ANY_PANEL
from .._picture.printed import printed
from .._picture.scene import Scene
from .._picture.sheet import Sheet
from .._text.checks import as_flag, as_literal, list_of, one_of, optional
from .._text.settings import View
from .._web.spec import panel_spec
from .._web.table import counts_table
from .arrivals import Action, Arrivals
from .controls import Setting
from .display import Display
from .face import Board, Face
from .options import GivenGoal, Goal, Names, Option, as_goal, as_metric, as_toolbar
from .toolbar import BUTTONS, NOTHING

USUAL_METRICS = ("accuracy", "recall", "precision", "specificity", "fpr")


def _remedy_for(name: str, options: tuple[str, ...]) -> str | None:
    """For an attribute that looks like an option and is none."""
    if name in CELLS or name in METRICS:
        return (
            "To change a count, write panel.value = panel.value.replace(tp=3) on a "
            "ConfusionMatrixWidget; the other panels' counts follow from their own options."
        )
    if name in ("y_true", "y_score", "pos_label", "cases"):
        return "For other data, make a new ThresholdWidget."
    alike = get_close_matches(name, options, n=1, cutoff=0.85)
    return f"Did you mean {alike[0]}?" if alike else None


class Panel(Display):
    show = Option[tuple[str, ...] | None, Names | None](
        None, optional(list_of(one_of(FOR_ANY_PANEL)))
    )
    """The parts to draw, in order; None is the panel's default."""
    title = Option[str | None, str | None](None, optional(as_literal))
    """Literal text above the panel."""
    metrics = Option[tuple[str, ...], Names](USUAL_METRICS, list_of(as_metric))
    """Which bars to show, in order."""
    highlight = Option[str | None, str | None](None, optional(as_metric))
    """The metric to explain."""
    baseline = Option[bool, bool](False, as_flag)
    """Mark what always predicting the larger class scores."""
    intervals = Option[bool, bool](False, as_flag)
    """Show 95% intervals as whiskers."""
    pinned = Option[Counts | None, Counts | None](None, optional(as_counts))
    """Counts to compare with."""
    toolbar = Option[bool | tuple[str, ...], bool | Names](True, as_toolbar)
    """True, False, or some of: explain, scenario, lock, cheapest, pin, reset."""
    goal = Option[Goal | None, GivenGoal | None](None, optional(as_goal))
    """Ranges to reach, such as {"recall": (0.9, 1)}."""
    goal_met = Option[bool, bool](False, as_flag, read_only=True)
    """Whether there is a goal and every condition holds. Read-only."""

    _KIND: ClassVar[str]  # the name of its script in scripts/panels
    _CONTROLS: ClassVar[tuple[str, ...]]
    _TOOLS: ClassVar[tuple[str, ...]] = ("explain", "pin", "reset")
    _IN_STATE: ClassVar[frozenset[str]] = frozenset(
        {"highlight", "pinned", "positive_name", "negative_name"}
    )
    _MEMORY: ClassVar[tuple[str, ...]] = ()  # attributes that Reset restores besides the options

    # What a subclass supplies. A learner's action returns its complaint, if it has one.

    def _cells(self) -> Cells:
        raise NotImplementedError

    def _scene(self) -> Scene:
        raise NotImplementedError

    def _settings(self) -> dict[str, Setting]:
        raise NotImplementedError

    def _dragged(self, name: str, position: int) -> str | None:
        raise NotImplementedError

    def _typed(self, name: str, text: str) -> str | None:
        raise NotImplementedError

    # The learner's actions.

    def _use(self, tool: str, value: Any) -> str | None:
        if tool == "explain":
            self.highlight = value or None
        elif tool == "pin":
            self.pinned = counts_of(self._cells()) if self.pinned is None else None
        elif tool == "reset":
            self._restore(self._as_built)
        return None

    def _save(self) -> dict[str, Any]:
        self._settle()
        return self._options() | {name: getattr(self, name) for name in self._MEMORY}

    def _restore(self, saved: Mapping[str, Any]) -> None:
        with self.hold_trait_notifications():  # options that depend on each other are checked last
            for name, value in saved.items():
                setattr(self, name, value)

    def _perform(self, control: str, action: Action) -> None:
        before, complaint = self._shown, None
        try:
            with self._together():
                complaint = self._arrivals.perform(control, action, is_click=control in BUTTONS)
        finally:
            if self._shown == before and self.comm:  # no redraw has put the controls right
                self._face.show_inputs(self._scene(), self._board())
            self._face.complain(complaint)
            self._arrivals.answered()

    def _adopt(self, edits: dict[str, Any]) -> None:
        if "resets" in edits:
            self._resets = edits["resets"]
            self._restore(self._as_built)
        if "highlight" in edits:
            self.highlight = edits["highlight"]
        if "pinned" in edits:
            self.pinned = edits["pinned"] and counts_of(Cells(*edits["pinned"]))
        if "names" in edits:
            self.positive_name, self.negative_name = edits["names"]

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __setattr__(self, name: str, value: object) -> None:
            is_stray = not name.startswith("_") and not hasattr(type(self), name)
            if is_stray and (remedy := _remedy_for(name, self._option_names)):
                warnings.warn(f"Setting {name} on a panel changes nothing. {remedy}", stacklevel=2)
            super().__setattr__(name, value)

    # Showing the state.

    def _start(self) -> None:
        self._resets = 0
        self._as_built = self._save()
        self._state_as_built = self._state()
        super()._start()

    def _conditions(self) -> tuple[Condition, ...]:
        return tuple(condition(METRICS[key], *bounds) for key, bounds in (self.goal or {}).items())

    def _settle(self) -> None:
        cells, goal = self._cells(), self._conditions()
        self.set_trait("value", counts_of(cells))
        self.set_trait("goal_met", bool(goal) and all(each.is_met(cells) for each in goal))

    def _view(self, *usual_parts: str) -> View:
        return View(
            self._wording,
            show=usual_parts if self.show is None else self.show,
            title=self.title,
            metrics=self.metrics,
            highlight=self.highlight,
            baseline=self.baseline,
            intervals=self.intervals,
            pinned=cells_of(self.pinned) if self.pinned else None,
            goal=self._conditions(),
        )

    def _tools(self) -> list[str]:
        wanted = self._TOOLS if self.toolbar is True else self.toolbar or ()
        return [name for name in self._TOOLS if name in wanted]

    def _board(self) -> Board:
        return Board(self._settings(), self._tools(), {"explain": self.highlight or NOTHING})

    def _build(self) -> list[Any]:
        self._arrivals = Arrivals(self._save, self._restore)
        self._face = Face(
            self._scene(),
            self._CONTROLS,
            self._TOOLS,
            dragged=lambda name, at: self._perform(name, partial(self._dragged, name, at)),
            typed=lambda name, text: self._perform(f"{name} box", partial(self._typed, name, text)),
            use=lambda tool, value: self._perform(tool, partial(self._use, tool, value)),
        )
        return self._face.children

    def _update(self, changed: set[str]) -> None:
        self._face.show(self._scene(), self._board())

    def _printed(self) -> Sheet:
        return printed(self._scene())

    def _describe(self) -> str:
        scene = self._scene()
        warnings = (note.text for note in footnotes(scene) if note.is_warning)
        return " ".join(filter(None, [self.title, describe(scene), *warnings]))

    def _outdates_spec(self, changed: set[str]) -> bool:
        return not changed <= self._IN_STATE

    def _spec(self) -> dict[str, Any]:
        spec = panel_spec(self._KIND, self._scene(), self._tools())
        return spec | {"asBuilt": self._state_as_built}

    def _state(self) -> dict[str, Any]:
        return {
            "highlight": self.highlight,
            "pinned": self.pinned and list(cells_of(self.pinned)),
            "names": [self.positive_name, self.negative_name],
            "resets": self._resets,
        }

    def _without_scripts(self) -> str:
        scene = self._scene()
        words = [self.title, *(note.text for note in footnotes(scene))]
        if scene.scoring:
            words.insert(1, f"{scene.threshold_label}.")
        caption = " ".join(filter(None, words))
        return counts_table(scene.cells, scene.readings, scene.wording, caption)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({counts_of(self._cells())})"
