"""Showing questions that were drawn from problems: as widgets, or as data for the scripts."""

from collections.abc import Iterable
from typing import Any

from ..._questions.kinds import DrawnQuestion, NumberQuestion
from .button_question import buttons_spec
from .choice import Choice
from .exercise import Exercise, exercise_spec


def widget_for(question: DrawnQuestion, with_view: bool = True) -> Exercise | Choice:
    if isinstance(question, NumberQuestion):
        return Exercise._showing(question, with_view)
    return Choice._showing(question, with_view)


def spec_for(question: DrawnQuestion) -> dict[str, Any]:
    if isinstance(question, NumberQuestion):
        return exercise_spec(question)
    return buttons_spec(question)


def pack(specs: Iterable[tuple[int, dict[str, Any]]], shared: dict[str, Any]) -> dict[str, Any]:
    """Questions' specs by problem, less what is `shared`. Each value is held once."""
    values: list[object] = []
    questions: dict[int, list[dict[str, int]]] = {}
    for problem, spec in specs:
        places = {}
        for key, value in spec.items():
            if key != "phrases" and (key, value) not in shared.items():
                if value not in values:
                    values.append(value)
                places[key] = values.index(value)
        questions.setdefault(problem, []).append(places)
    return {"values": values, "questions": list(questions.values())}
