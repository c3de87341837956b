"""Learn to judge a binary classifier by dragging its confusion matrix."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import examples
from ._counts import Counts
from ._marking.feedback import Feedback
from ._marking.functions import check_function

__all__ = [
    "ConfusionMatrixWidget",
    "Counts",
    "Exercise",
    "Feedback",
    "Prediction",
    "PrevalenceWidget",
    "ThresholdWidget",
    "check_function",
    "examples",
]

if TYPE_CHECKING:
    from ._matrix_widget import ConfusionMatrixWidget
    from ._prevalence_widget import PrevalenceWidget
    from ._questions import Exercise, Prediction
    from ._threshold_widget import ThresholdWidget
else:
    # Imported on first use, so that counting loads neither ipywidgets nor matplotlib.
    _WIDGETS = {
        "ConfusionMatrixWidget": "._matrix_widget",
        "Exercise": "._questions",
        "Prediction": "._questions",
        "PrevalenceWidget": "._prevalence_widget",
        "ThresholdWidget": "._threshold_widget",
    }

    def __getattr__(name: str) -> object:
        if name not in _WIDGETS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_WIDGETS[name], __name__), name)

    def __dir__() -> list[str]:
        return [*globals(), *_WIDGETS]
