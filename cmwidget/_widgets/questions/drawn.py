"""Showing a question that was drawn from a problem."""

from ..._questions.kinds import DrawnQuestion, NumberQuestion
from .choice import Choice
from .exercise import Exercise


def widget_for(question: DrawnQuestion) -> Exercise | Choice:
    if isinstance(question, NumberQuestion):
        return Exercise._showing(question)
    return Choice._showing(question)
