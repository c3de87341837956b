"""What every lesson does: ask, have the learner predict and drag, and give nothing away."""

import re
from itertools import takewhile

import pytest

from cmwidget import ConfusionMatrixWidget, Exercise, Practice, Prediction, ThresholdWidget
from tests import learner

from .figures import percent
from .lessons import (
    DETAILS,
    PANELS,
    TRY_IT,
    both_languages,
    cells,
    every_lesson,
    every_notebook,
    numbers,
    prose,
    read,
    run,
    shown,
    widgets,
)

# For each goal, in order, the slider moves that meet it.
SOLUTIONS = {
    "00_playground": [{"fp": 3}],
    "02_five_metrics": [{"tp": 50, "fp": 50}],
    "03_accuracy_misleads": [{"tn": 1528}, {"tp": 0, "tn": 400}],
    "04_base_rates": [{"fp": 45}],
    "06_small_samples": [{"tp": 11}],
}


@every_lesson
def test_a_lesson_follows_the_pattern(name):
    text = prose(name)
    teaching, exercises, _ = re.split("(?m)^## (?:Exercises|Summary)$", text)
    assert teaching.count("\n## ") <= 4, "it teaches at most four ideas"
    assert re.match(r"# .+\n\n\*\*.+\?\*\*\n", text), "it opens with a question"
    assert "**Predict.**" in teaching
    assert re.search(r"\*\*Try it\.\*\*.*[Dd]rag \*\*", teaching, re.DOTALL)
    assert "<summary>What you should have seen</summary>" in teaching
    assert exercises.count("### Exercise ") >= 2


@every_lesson
def test_every_exercise_checks_itself(name):
    notebook, displayed = read(name).cells, run(name).shown
    checking = {x.position for x in displayed if hasattr(x.widget, "check")}
    checking |= {x.position for x in shown(name, PANELS) if x.widget.goal}
    for position, cell in enumerate(notebook):
        if "### Exercise " in cell.source:
            following = enumerate(notebook[position + 1 :], position + 1)
            code = takewhile(lambda item: item[1].cell_type == "code", following)
            assert any(at in checking or "check_function(" in x.source for at, x in code)


@pytest.mark.parametrize(
    "name", ["02_five_metrics", "03_accuracy_misleads", "04_base_rates", "12_likelihood_ratios"]
)
def test_a_lesson_that_teaches_a_sum_ends_with_practice(name):
    assert isinstance(run(name).shown[-1].widget, Practice)


@every_notebook
@both_languages
def test_the_invented_messages_are_shown_on_the_site(name, language):
    for cell in cells(name, "code", language):
        assert ("cases=subjects" in cell.source) == ("publish_cases=True" in cell.source)


def labels(panel):
    """Everything written on a panel's controls."""
    parts = list(learner.parts(panel, visible=True))
    options = [str(option) for part in parts for option in getattr(part, "options", ())]
    descriptions = [getattr(part, "description", "") for part in parts]
    return " ".join([*descriptions, *options, learner.words(panel)])


@every_lesson
@both_languages
def test_an_instruction_stands_just_above_its_panel_and_names_its_controls(name, language):
    panels = {item.position: item.widget for item in shown(name, PANELS, language)}
    for position, cell in enumerate(read(name, language).cells):
        _, found, instruction = cell.source.partition(TRY_IT[language])
        if found:
            assert not re.search("<details>|^#", instruction, re.MULTILINE)
            panel = panels[position + 1]
            named = set(re.findall(r"\*\*(.+?)\*\*", instruction))
            if panel.goal:  # this one appears only once the goal is met
                named -= {"Goal met", "목표 달성"}
            assert named
            assert [label for label in named if label not in labels(panel)] == []


@every_lesson
@both_languages
def test_run_all_prints_no_answer(name, language):
    visible = DETAILS.sub("", prose(name, language))
    assert "details>" not in visible, "without its blank lines, a block's Markdown is not rendered"
    for cell in cells(name, "code", language):
        visible += "".join(output.get("text", "") for output in cell.outputs)
    for exercise in widgets(name, Exercise):
        assert not {percent(exercise.answer), f"{exercise.answer:.2f}"} & numbers(visible)


@every_lesson
def test_run_all_draws_no_answer(name):
    panels = widgets(name, PANELS)
    bars = {
        (panel.value, getattr(panel.value, metric))
        for panel in panels
        for metric in (*panel.metrics, *(panel.goal or ()))
    }
    for exercise in widgets(name, Exercise):
        assert (exercise.counts, exercise.answer) not in bars
        assert exercise.feedback is None
    for prediction in shown(name, Prediction):
        _, after, metric = prediction.arguments
        assert (after, getattr(after, metric)) not in bars
        assert prediction.widget.feedback is None
    assert not any(panel.goal_met for panel in panels)
    for item in run(name).shown:
        assert repr(item.widget) == item.text, "a later cell changed it"


@every_notebook
@both_languages
def test_every_widget_has_its_picture_stored(name, language):
    outputs = (
        out.get("data", {}) for cell in cells(name, "code", language) for out in cell.outputs
    )
    pictures = [data["text/plain"] for data in outputs if "image/png" in data]
    stored = [text for text in pictures if not text.startswith("<Figure")]
    assert stored == [item.text for item in run(name, language).shown]


@every_notebook
def test_every_goal_can_be_reached_with_the_sliders(name):
    goals = [panel for panel in widgets(name, ConfusionMatrixWidget) if panel.goal]
    for panel, moves in zip(goals, SOLUTIONS.get(name, []), strict=True):
        start = panel.value
        for cell, count in moves.items():
            learner.drag(panel, cell, count)
        is_met, panel.value = panel.goal_met, start
        assert is_met


@every_notebook
def test_the_goal_of_a_threshold_is_wide_enough_for_a_finger_and_is_not_at_either_end(name):
    for panel in (panel for panel in widgets(name, ThresholdWidget) if panel.goal):
        slider, met = learner.slider(panel, "threshold"), []
        stops = range(slider.min, slider.max + 1)
        for stop in stops:
            learner.drag(panel, "threshold", stop)
            met.append(panel.goal_met)
        learner.press(panel, "reset")
        assert sum(met) >= len(stops) / 25
        assert not met[0]
        assert not met[-1]
