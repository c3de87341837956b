import pytest

from cmwidget import Choice, Feedback
from tests.learner import drawn, find, markup, press, state, words
from tests.showcase import BLOCKS, HOSTILE
from tests.widgets.answering import everything_shown

OPTIONS = {"Recall": "A lost block is gone.", "Precision": "An advert is easy to skip."}


def choice(options=OPTIONS, answer="Recall", **more):
    return Choice("Which do you watch?", options, answer=answer, **more)


@pytest.mark.parametrize(
    "answer",
    ["Precision", " precision. ", "B", "b", "(b)", "B.", "Ｂ", "B. Precision", "b) PRECISION"],
)
def test_an_option_is_named_by_its_text_or_its_letter(answer):
    assert choice().check(answer) == Feedback(
        False, "Not this one. An advert is easy to skip.", mistake="Precision"
    )
    assert choice(answer=answer).answer == "Precision"


@pytest.mark.parametrize("answer", ["C", "", "AB", "A. Precision", "Rec", None, 1])
def test_anything_else_is_unreadable(answer):
    feedback = choice(OPTIONS | {"None": "No."} if answer is None else OPTIONS).check(answer)
    assert (feedback.correct, feedback.readable) == (False, False)
    assert "letter from A to" in feedback.message


def test_a_wrong_choice_gets_its_reply_and_another_try():
    asked, heard = choice(counts=BLOCKS, tags=False), []
    asked.observe(lambda change: heard.append(change.new.correct), "feedback")
    before = state(asked)
    assert asked.check("A") == Feedback(True, "Right. A lost block is gone.")
    assert (state(asked), asked.feedback) == (before, None)
    for _ in range(2):
        press(asked, "B")
    assert "B. Precision ✗ Not this one. An advert is easy to skip." in words(asked)
    assert "lost block" not in everything_shown(asked)
    assert "TP" not in drawn(asked)
    press(asked, "A")
    assert "A. Recall ✓ Right. A lost block is gone." in words(asked)
    assert ["cmw-chosen" in find(asked, key)._dom_classes for key in "AB"] == [True, False]
    assert "TP" in drawn(asked)
    assert heard == [False, True]


def test_nothing_shown_depends_on_the_answer_or_the_replies():
    other = choice(dict.fromkeys(OPTIONS, "Hm."), "Precision", counts=BLOCKS)
    assert everything_shown(choice(counts=BLOCKS)) == everything_shown(other)


def test_paper_has_the_question_the_named_matrices_and_the_options():
    models = {f"Model {n}": BLOCKS.replace(tp=n) for n in (31, 32, 33)}
    asked = choice({HOSTILE: HOSTILE, "$x$": "No."}, "a", counts=models)
    assert {"Which do you watch?", *models, "31", "32", "33", "B. $x$"} <= set(drawn(asked))
    press(asked, "A")
    assert words(asked).count(HOSTILE) == 2
    assert "<img" not in markup(asked) + asked.to_html()


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"options": list(OPTIONS)}, "must be a dict"),
        ({"options": {"Recall": "Yes."}}, "from 2 to 6 options, not 1"),
        ({"options": dict.fromkeys("ABCDEFG", "No.")}, "not 7"),
        ({"options": OPTIONS | {0.5: "No."}}, "An option must be text"),
        ({"options": OPTIONS | {"F1": ""}}, "reply to 'F1' is blank"),
        ({"options": OPTIONS | {"recall": "No."}}, "could mean 'Recall' or 'recall'"),
        ({"options": {"B": "No.", "A": "Yes."}}, "could mean"),
        ({"answer": "F1"}, "one of the options: 'Recall', 'Precision'"),
        ({"counts": dict.fromkeys("abcd", BLOCKS)}, "at most 3"),
        ({"counts": {"Old": (1, 2, 3, 4)}}, r"counts\['Old'\] must be a Counts"),
    ],
)
def test_refused_when_built(arguments, error):
    with pytest.raises((TypeError, ValueError), match=error):
        choice(**arguments)
