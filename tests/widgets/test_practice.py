import itertools
import json

import ipywidgets
import pytest

from cmwidget import Choice, Exercise, Homework, Practice, Problem
from tests.learner import ALL_METRICS, press, words
from tests.widgets.answering import answer, everything_shown, miss, solve


def own_choice(**options):
    return Choice("<i>Which?</i>", {"recall": "No.", "<b>{x}</b>": "Yes."}, "B", **options)


def asked(practice):
    question = practice.question
    return question._question.metric.key if isinstance(question, Exercise) else "choice"


def facts(question):
    return question._question.text, *question._question.matrices.values()


def run_through(practice, many):
    seen = []
    for _ in range(many):
        seen.append(practice.question)
        practice.next()
    return seen


def test_a_miss_brings_the_same_problem_and_otherwise_the_unfinished_take_turns():
    practice, order = Practice(["recall", "npv", own_choice()], in_a_row=2), []
    for step in solve, miss, solve, solve, solve, miss, solve, solve:
        assert not practice.done
        order.append(asked(practice))
        step(practice.question)
        press(practice, "another")
    assert order == ["recall", "npv", "npv", "choice", "recall", "npv", "npv", "npv"]
    assert [each.correct for each in practice.results] == [1, 0, 1, 1, 1, 0, 1, 1]
    assert practice.done
    miss(practice.question)
    assert practice.done
    assert len(practice.results) == 9


def test_only_a_first_try_counts_and_moving_on_counts_for_nothing():
    practice = Practice("recall")
    solve(practice.question)
    practice.next()
    practice.next()
    answer(practice, "no idea")
    solve(practice.question)
    miss(practice.question)
    assert [each.correct for each in practice.results] == [True, True]
    assert "Recall: 2 of 3 in a row" in words(practice)
    practice.next()
    miss(practice.question)
    solve(practice.question)
    assert "Recall: 0 of 3 in a row" in words(practice)


def test_an_answer_copied_from_the_solution_is_no_first_try():
    practice = Practice("recall", in_a_row=1)
    answer(practice, "no idea")
    press(practice, "hint")
    press(practice, "solution")
    solve(practice.question)
    assert (practice.results, practice.done) == ((), False)


def test_the_end_names_each_mistake_that_was_made_more_than_once():
    practice = Practice(["recall", own_choice()], in_a_row=1, seed=1)
    for wrong in "precision", "fnr", "precision", None, None:
        answer(practice, str(getattr(practice.question.counts, wrong) if wrong else 0.001))
        practice.next()
    for step in solve, miss, miss:
        step(practice.question)
        assert "mistake that you made" not in words(practice)
        practice.next()
    solve(practice.question)
    _, precision, chosen = words(practice).split("A mistake that you made 2 times: ")
    assert "precision" in precision
    assert chosen == "Chose “recall”"
    assert "You have finished" in words(practice)


def test_observers_hear_of_each_question_each_result_and_the_end():
    practice, heard = Practice("recall", in_a_row=1), []
    practice.observe(lambda change: heard.append(change.name), ["question", "results", "done"])
    solve(practice.question)
    practice.next()
    assert heard == ["results", "done", "question"]


def test_a_seed_repeats_the_questions_but_never_those_of_a_homework():
    def drawn(seed):
        return [facts(each) for each in run_through(Practice(["recall", "cost"], seed=seed), 3)]

    assert drawn(7) == drawn("7") != drawn(8)
    assert drawn(None) != drawn(None)
    given = Homework(["0041"], phrase="swordfish", problems=["recall", "cost"]).exercises("0041")
    assert not set(map(facts, given)) & set(drawn("swordfish 0041"))


def test_no_story_comes_twice_until_all_have_come():
    seen = run_through(Practice("purpose", topic="medicine"), 9)
    assert len({question.question for question in seen[:8]}) == 8
    assert seen[8].question == seen[0].question


@pytest.mark.parametrize("renderer", ["widget", "browser"])
def test_no_widget_is_left_open(renderer, monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    practice = Practice(["recall", "cost"])
    at_first = sum(each.comm is not None for each in made)
    run_through(practice, 6)
    assert sum(each.comm is not None for each in made) == at_first > 0
    practice.close()
    assert not any(each.comm for each in made)
    with pytest.raises(RuntimeError, match="closed"):
        practice.next()


@pytest.mark.parametrize(("renderer", "kinds"), [("png", set()), ("html", {"text/html"})])
def test_without_a_kernel_it_is_a_picture_or_a_page(renderer, kinds, monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", renderer)
    practice = Practice("purpose")
    bundle, metadata = practice._repr_mimebundle_()
    assert set(bundle) == {"text/plain", "image/png", *kinds}
    assert metadata["image/png"]["alt"].startswith(practice.question.question)


def test_another_language_keeps_the_question_the_answer_and_the_progress():
    practice = Practice("words")
    solve(practice.question)
    counts = practice.question.counts
    practice.language = "ko"
    assert (practice.question.counts, len(practice.results)) == (counts, 1)
    assert practice.question.feedback.correct
    assert "연속 정답 1/3" in words(practice)
    assert "(가상의 사례)" in words(practice)


def test_nothing_names_the_metric_that_a_problem_leaves_to_the_learner():
    practice = Practice(Problem("npv", question="Cleared. Safe?"))
    assert "Problem 1: 0 of 3" in words(practice)
    assert "npv" not in everything_shown(practice).lower()


def test_the_browser_moves_on_by_itself_and_a_late_answer_is_not_marked(monkeypatch):
    monkeypatch.setenv("CMWIDGET_RENDERER", "browser")
    practice = Practice(["recall", "npv"], seed=1)
    blank = practice.question._state()
    practice._apply_edits({"shown": [1, 0, blank]})
    assert asked(practice) == "npv"
    right = blank | {"attempt": [str(practice.question.answer)]}
    practice._apply_edits({"shown": [1, 0, right]})
    practice.next()
    practice._apply_edits({"shown": [1, 0, blank | {"attempt": ["0.5"]}]})
    assert [each.correct for each in practice.results] == [True]
    assert (asked(practice), practice.question.feedback) == ("recall", None)
    assert practice.question.children == ()
    practice.question._repr_mimebundle_()
    assert practice.question.children != ()


@pytest.mark.parametrize(
    ("problems", "sizes"),
    [
        (["recall", "words", "rates"], [14, 13, 13]),
        (["purpose", own_choice, "mcc"], [14, 1, 25]),
        (["purpose"], [14]),
        ([*ALL_METRICS[-9:], "words", "rates", "cost"], [4] * 4 + [3] * 8),
    ],
)
def test_a_page_holds_forty_questions_or_all_that_there_are_in_250_kb(problems, sizes):
    problems = [each() if callable(each) else each for each in problems]
    page = Practice(problems, language="ko").to_html()
    pool = json.loads(page[page.rindex("\n{") : page.rindex(");")])["pool"]
    assert [len({json.dumps(each) for each in own}) for own in pool["questions"]] == sizes
    assert len(page.encode()) <= 250_000


def test_a_page_with_the_longest_stories_holds_fewer():
    story = "{tp} " + "가" * 1900
    assert len(Practice(Problem("npv", story=story), language="ko").to_html().encode()) <= 250_000


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"problems": itertools.repeat("cost")}, "from 1 to 12"),
        ({"topic": "law"}, "Choose from: medicine"),
        ({"in_a_row": 0}, "from 1 to 20"),
        ({"in_a_row": 2.5}, "whole number"),
        ({"seed": []}, "seed must be"),
        ({"language": "fr"}, "Choose from"),
    ],
)
def test_practice_refuses(options, error):
    with pytest.raises((TypeError, ValueError), match=error):
        Practice(**options)
