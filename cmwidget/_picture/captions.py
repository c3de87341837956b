"""The words that go with a panel's picture: its footnotes, and the picture as text."""

from typing import NamedTuple

from .._text.rates import longest_rounding_note, rounding_note, study_note
from .._text.readings import describe_counts
from .parts import PARTS
from .scene import RowNumbers, Scene


class Footnote(NamedTuple):
    text: str
    is_warning: bool = False
    room: str = ""  # a longer text that may take its place during a drag


def fixed_footnotes(scene: Scene) -> list[Footnote]:
    """Those that no drag can change."""
    notes = []
    for name, sweep, _ in scene.threshold_state.models if scene.threshold_state else ():
        if sweep.doubt:
            text = scene.say(f"threshold.{sweep.doubt}", other=sweep.direction.opposite)
            named = text if name is None else scene.say("threshold.of_model", model=name, text=text)
            notes.append(Footnote(named, is_warning=True))
    if "scores" in scene.view.show:
        notes.append(Footnote(scene.say("scores.heights")))
    if "cases" in scene.view.show and isinstance(scene.at_threshold.cases, RowNumbers):
        notes.append(Footnote(scene.say("cases.withheld")))
    if scene.study:
        notes.append(Footnote(study_note(scene.study, scene.wording)))
    if scene.rates and scene.view.intervals:
        notes.append(Footnote(scene.say("study.whiskers" if scene.study else "rates.hypothetical")))
    return notes


def footnotes(scene: Scene) -> list[Footnote]:
    if scene.rates is None:
        return fixed_footnotes(scene)
    note, room = rounding_note(scene.rates, scene.view), longest_rounding_note(scene.view)
    # It comes last, so that the room kept for it is no gap between the notes.
    return [
        *fixed_footnotes(scene),
        Footnote(note or scene.say("rates.expected"), bool(note), room),
    ]


def describe(scene: Scene) -> str:
    sentences = [describe_counts(scene.cells, scene.wording)]
    if scene.threshold_state:
        sentences.insert(0, f"{scene.threshold_label}.")
    sentences += [PARTS[name].describe(scene) for name in scene.view.show]
    return " ".join(filter(None, sentences))
