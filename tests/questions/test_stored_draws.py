"""Homework that was handed out is marked by these draws. Never regenerate the stored files.

A story is known by the key of its phrase, so that it may be reworded.
"""

import json
import re
from pathlib import Path

from cmwidget import Problem
from cmwidget._maths.metrics import METRICS
from cmwidget._text.settings import Wording
from tests.homework.classes import KINDS, MIXED, homework

RELEASED = Path(__file__).parents[1] / "released"
STORIES = {
    key.removesuffix(".story"): max(re.split(r"\{\w+\}", text), key=len)
    for key, text in Wording().phrases.items()
    if key.endswith(".story")
}
THREE_RATES = "{prevalence} {sensitivity} {specificity}"
SINCE_0_4 = [
    *KINDS,
    *KINDS[:3],
    Problem("ppv", story=THREE_RATES, matrix=False),
    Problem("npv", story=THREE_RATES, prevalence=0.0125),
    Problem("accuracy", story="{sensitivity}", prevalence=0.01),  # no matrix is clear
    Problem("recall", story="{tp} {fn} {fp} {tn}", matrix=False),
    Problem("npv", story=THREE_RATES),
]

# homework.json knows a story by its opening words or its positive class, as 0.3.0 had them.
FIELD_OF_CLASS = {
    "Ill": "medicine",
    "Spam": "spam",
    "Fraud": "fraud",
    "Relevant": "search",
    "Faulty": "factory",
    "Content": "blocks",
}
STORY_OF_OPENING = {
    "A ward wants a model that warn": "medicine",
    "An office wants a spam filter ": "spam",
    "A web shop wants a model that ": "fraud",
    "A law firm wants a tool that p": "search",
    "A tile works wants a camera th": "factory",
    "An archive wants a model that ": "blocks",
    "A first test flags newborns wh": "screening",
    "From a large register, a model": "trial",
    "A filter flags email that may ": "phishing",
    "A bank’s model flags large tra": "transfers",
    "A marketplace’s model flags se": "closing",
    "A scanner flags brake discs th": "brakes",
    "Half of a farm’s apples are la": "apples",
    "Half of a help desk’s messages": "desks",
}
OPEN_ALIKE = {"Recall": "archiving", "Precision": "previews"}


def stored(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def facts(question):
    """What marking rests on: the story, the right answer, and the numbers."""
    story = next(
        (key.split(".")[1] for key, part in STORIES.items() if part in question.text), None
    )
    if hasattr(question, "cells"):
        return [question.metric.key, story, *question.cells]
    if question.kind == "purpose":
        return [question.letter, story, question.mistake_names[question.right]]
    prices = [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", question.text)]
    counts = [count for cells in question.matrices.values() for count in cells]
    return [question.letter, story, *sorted(prices), *counts]


def as_facts(row):
    if row[0] in METRICS:
        return [row[0], FIELD_OF_CLASS.get(row[1]), *row[2:]]
    letter, right, opening, *numbers = row
    story = STORY_OF_OPENING.get(opening) or OPEN_ALIKE[right]
    if not numbers:
        return [letter, story, right.lower()]
    return [letter, story, *sorted(numbers[:3]), *numbers[3:]]


def test_the_questions_of_0_3_are_the_same_in_every_release():
    work = homework(12, [*MIXED, *KINDS])
    pinned = stored("homework.json")
    assert list(pinned) == [student for student, _ in work._assign()]
    for student, asked in work._assign():
        assert list(map(facts, asked)) == list(map(as_facts, pinned[student]))


def test_clinical_and_own_stories_are_the_same_in_every_release():
    work = homework(12, SINCE_0_4, topic="medicine")
    drawn = {student: list(map(facts, asked)) for student, asked in work._assign()}
    assert drawn == stored("stories.json")
