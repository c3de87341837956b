import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmwidget._maths.cells import Cells
from cmwidget._questions.tables import grade_table, grade_typed_table, table_hint
from cmwidget._text.settings import Wording

TRUTH = Cells(tp=9, fn=1, fp=89, tn=901)
NAMES = Wording(positive_name="Ill", negative_name="{well}")
tables = st.builds(Cells, *[st.integers(0, 4)] * 4)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ((9, 89, 1, 901), "transposed"),
        ((901, 89, 1, 9), "The classes are swapped"),
        ((1, 9, 901, 89), "The predictions are swapped"),
        ((89, 901, 9, 1), "The actual classes are swapped"),
        ((901, 1, 89, 9), "right four numbers"),
        ((10, 1, 89, 901), "actual “Ill”, predicted “Ill”. That number counts all that actually"),
        (
            (9, 1, 98, 892),
            "“{well}”, predicted “Ill”. That number counts all that were called “Ill”",
        ),
        ((9, 1, 89, 990), "all that actually are “{well}”"),
        ((9, 1, 89, 1000), "all the cases"),
        ((9, 1, 89, 911), "Look again at this one: actual “{well}”, predicted “{well}”"),
        ((9, 990, 89, 901), "Three cells are right"),  # 990 is a total, but not of this cell
        ((9, 2, 89, 911), "add up to 1,011"),
        ((9, 2, 89, 900), "how many cases each actual class has"),
        ((8, 2, 89, 901), "how it splits"),
    ],
)
def test_each_usual_slip_is_named(cells, cause):
    feedback = grade_table(Cells(*cells), TRUTH, NAMES)
    assert (feedback.correct, feedback.readable) == (False, True)
    assert cause in feedback.message


@given(tables, tables, st.sampled_from(["en", "ko"]), st.sampled_from(["textbook", "medical"]))
def test_only_the_table_itself_is_right(given, truth, language, convention):
    wording = Wording(language, convention)
    assert grade_table(truth, truth, wording).correct
    assert grade_table(given, truth, wording).correct == (given == truth)


def test_a_right_cell_that_equals_a_total_is_not_blamed():
    assert "Three cells" in grade_table(Cells(5, 0, 3, 8), Cells(5, 0, 3, 7), NAMES).message


def test_boxes_are_read_as_people_type_them():
    assert grade_typed_table([" 9", "１", "89.0", "+901"], TRUTH, NAMES).correct


@pytest.mark.parametrize(
    ("last", "reply"), [("", "all four"), (" ", "all four"), ("90.1", "whole"), ("-1", "whole")]
)
def test_a_box_that_cannot_be_read(last, reply):
    feedback = grade_typed_table(["9", "1", "89", last], TRUTH, NAMES)
    assert (feedback.correct, feedback.readable) == (False, False)
    assert reply in feedback.message


def test_the_hint_gives_the_class_totals():
    assert "“Ill” add up to 10, and the two that are “{well}” to 990" in table_hint(TRUTH, NAMES)
