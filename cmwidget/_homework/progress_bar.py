"""A progress bar that a short run never makes, so that it leaves no output and no widget."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from time import monotonic
from typing import Any, TypeVar

from tqdm.auto import tqdm

T = TypeVar("T")
PATIENCE = 2  # seconds


class ProgressBar(ExitStack):
    """Call it on each of a method's loops in turn. They share one bar, which closes on exit."""

    def __init__(self) -> None:
        super().__init__()
        self._due = monotonic() + PATIENCE
        self._bar: Any = None

    def __call__(self, steps: Sequence[T]) -> Iterator[T]:
        if self._bar is not None:
            self._bar.reset(len(steps))
        for done, step in enumerate(steps, 1):
            yield step
            if self._bar is not None:
                self._bar.update()
            elif monotonic() > self._due:
                self._bar = self.enter_context(tqdm(initial=done, total=len(steps), leave=False))
