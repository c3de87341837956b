"""What the three panels share. A panel holds one frozen `State`, and its traits mirror that state.

Every change takes the same way: `_edit` replaces the state, and `Display` then redraws once.
"""

from typing import Any, Generic, TypeVar

from .._counts import Counts, as_counts, counts_of
from .._maths.cells import CELLS
from .._picture.captions import describe, fixed_footnotes, footnotes
from .._picture.parts import FOR_ANY_PANEL, PartName
from .._picture.printed import printed
from .._picture.scene import Scene
from .._picture.sheet import Sheet
from .._text.checks import as_flag, as_literal, list_of, one_of, optional
from .._web.page import page
from .._web.table import counts_table
from .display import Display
from .options import (
    GivenGoal,
    Goal,
    Names,
    Option,
    Parts,
    ToolName,
    Tools,
    as_goal,
    as_metric,
    as_toolbar,
)
from .state import Edit, State
from .stock_view import StockView

S = TypeVar("S", bound=State)

USUAL_METRICS = ("accuracy", "recall", "precision", "specificity", "fpr")


class Panel(Display, Generic[S]):
    value = Option[Counts, Counts](Counts(tp=0, fn=0, fp=0, tn=0), as_counts, read_only=True)
    """The counts shown, which follow from the other options. Read-only."""
    show = Option[tuple[PartName, ...] | None, Parts | None](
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
    toolbar = Option[bool | tuple[ToolName, ...], Tools](True, as_toolbar)
    """True, False, or some of: explain, scenario, lock, cheapest, pin, reset."""
    goal = Option[Goal | None, GivenGoal | None](None, optional(as_goal))
    """Ranges to reach, such as {"recall": (0.9, 1)}."""
    goal_met = Option[bool, bool](False, as_flag, read_only=True)
    """Whether there is a goal and every condition holds. Read-only."""

    def __init__(self, state: S) -> None:
        self._now = self._as_built = state
        self._resets = 0  # how many the scripts have asked for
        super().__init__()
        self._mirror()
        self._start()

    @classmethod
    def _checked(cls, arguments: dict[str, Any]) -> Edit:
        """The clean values of those of a constructor's arguments that are options."""
        return {
            name: option.check(name, value)
            for name, value in arguments.items()
            if isinstance(option := getattr(cls, name, None), Option)
        }

    # The one way in, for the controls, the scripts and assignments.

    def _edit(self, edit: Edit) -> None:
        # Also when no option changes: a control whose value was refused must be put back.
        with self._one_redraw(always=True):
            changes = dict(edit)
            start = self._as_built if changes.pop("reset", False) else self._now
            try:
                self._now = start.edited(changes)
            finally:
                self._mirror()  # after an error, this puts an assigned option back

    def _on_assign(self, options: Edit) -> None:
        self._edit(options)

    def _on_edit(self, edits: dict[str, Any]) -> None:
        if "resets" in edits:
            self._resets = edits["resets"]
            self._edit({"reset": True})
        self._edit(self._now.from_scripts(edits))

    def _mirror(self) -> None:
        for name, option in self._options().items():
            value = counts_of(self._scene().cells) if name == "value" else getattr(self._now, name)
            if value != getattr(self, name):
                option.store(self, value)

    def _remedy_for(self, name: str) -> str:
        if name in ("counts", *CELLS) or hasattr(Counts, name):
            return (
                "To change a count, write panel.value = panel.value.replace(tp=3) on a "
                "ConfusionMatrixWidget. The other panels' counts follow from their own options."
            )
        return super()._remedy_for(name)

    # Showing the state.

    def _scene(self) -> Scene:
        return self._now.scene

    def _on_open(self) -> list[Any]:
        self._stock_view = StockView(self._now, self._edit)
        return self._stock_view.children

    def _on_redraw(self) -> None:
        self._stock_view.show(self._now)

    def _on_print(self) -> tuple[Sheet, str]:
        return _on_paper(self._scene())

    def _spec(self) -> dict[str, Any]:
        # The kernel supplies what a page must do without, so the page's note on that is left out.
        live = {
            "footnotes": fixed_footnotes(self._scene()),
            "asBuilt": self._as_built.for_scripts(),
        }
        return self._now.published().spec() | live

    def _state(self) -> dict[str, Any]:
        return self._now.for_scripts() | {"resets": self._resets}

    def _page(self) -> str:
        state = self._now.published()
        return page(state.spec(), state.for_scripts(), self._without_scripts())

    def _published_picture(self) -> tuple[Sheet, str]:
        return _on_paper(self._now.published().scene)

    def _without_scripts(self) -> str:
        scene = self._scene()
        words = [self.title, *(note.text for note in footnotes(scene))]
        if scene.threshold_state:
            words.insert(1, f"{scene.threshold_label}.")
        caption = " ".join(filter(None, words))
        return counts_table(scene.cells, scene.readings, scene.wording, caption)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value})"


def _on_paper(scene: Scene) -> tuple[Sheet, str]:
    warnings = (note.text for note in footnotes(scene) if note.is_warning)
    return printed(scene), " ".join(filter(None, [scene.view.title, describe(scene), *warnings]))
