"""Learn to judge a binary classifier by dragging its confusion matrix."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import examples
from ._counts import Counts
from ._questions.feedback import Feedback
from ._questions.functions import check_function
from ._questions.problems import Problem

__version__ = "0.4.0"
__all__ = [
    "Choice",
    "ConfusionMatrixWidget",
    "Counts",
    "Exercise",
    "Feedback",
    "Homework",
    "Practice",
    "Prediction",
    "PrevalenceWidget",
    "Problem",
    "TableExercise",
    "ThresholdWidget",
    "check_function",
    "examples",
]

if TYPE_CHECKING:
    from ._homework.homework import Homework
    from ._widgets.matrix import ConfusionMatrixWidget
    from ._widgets.prevalence import PrevalenceWidget
    from ._widgets.questions.choice import Choice
    from ._widgets.questions.exercise import Exercise
    from ._widgets.questions.practice import Practice
    from ._widgets.questions.prediction import Prediction
    from ._widgets.questions.table import TableExercise
    from ._widgets.threshold import ThresholdWidget
else:
    # Imported on first use, so that counting loads neither ipywidgets nor matplotlib.
    _WIDGETS = {
        "Choice": "._widgets.questions.choice",
        "ConfusionMatrixWidget": "._widgets.matrix",
        "Exercise": "._widgets.questions.exercise",
        "Homework": "._homework.homework",
        "Practice": "._widgets.questions.practice",
        "Prediction": "._widgets.questions.prediction",
        "PrevalenceWidget": "._widgets.prevalence",
        "TableExercise": "._widgets.questions.table",
        "ThresholdWidget": "._widgets.threshold",
    }

    def __getattr__(name: str) -> object:
        if name not in _WIDGETS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_WIDGETS[name], __name__), name)

    def __dir__() -> list[str]:
        return [*globals(), *_WIDGETS]
