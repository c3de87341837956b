import datetime
import io
import math
from contextlib import nullcontext

import pandas as pd
import polars as pl
import pytest

from cmwidget import Choice, Homework
from cmwidget._homework.key import key_csv
from cmwidget._homework.marking import mark_class
from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.kinds import NumberQuestion
from cmwidget._text.settings import Wording
from tests.homework.classes import MIXED, homework

WEEK = Homework(["0041", "Kim", 7], phrase="swordfish", problems=["recall", "cost"])


@pytest.fixture(scope="module", autouse=True)
def handed_out(tmp_path_factory):
    WEEK.write(tmp_path_factory.mktemp("week"))


def right(student):
    number, choice = WEEK.exercises(student)
    return [f"{number.counts.tp}/{number.counts.tp + number.counts.fn}", choice.answer]


@pytest.mark.parametrize("problems", [MIXED, list(METRICS)[:8], list(METRICS)[8:]])
def test_the_key_gets_full_marks_as_text_and_as_numbers(problems, tmp_path):
    week = homework(25, problems)
    (tmp_path / "key.csv").write_bytes(key_csv(week._assign()))
    key = pd.read_csv(tmp_path / "key.csv", dtype=str)
    assert list(key.columns) == ["student", "metric", "tp", "fn", "fp", "tn", "answer", "problem"]
    is_choice = key.metric.isin(["cost", "purpose", "choice"])
    assert key.tp.isna().equals(is_choice)
    assert key.answer[is_choice].isin(["A", "B", "C"]).all()
    assert key.answer[~is_choice].str.fullmatch(r"0\.0*[1-9]\d\d|[1-9]\.\d\d|[1-9]\d\.\d").all()
    sheet = key.pivot(index="student", columns="problem", values="answer").reset_index()
    for answers in sheet, pd.read_csv(io.StringIO(sheet.to_csv(index=False))):
        marks = pd.DataFrame(week.mark(answers, key=tmp_path))
        assert len(marks) == 25 * len(problems)
        assert marks[~marks.correct].empty


def test_every_student_and_problem_has_a_row_in_the_rosters_order():
    c = WEEK.exercises("Kim")[0].counts
    marks = WEEK.mark({7: right(7), "Kim": [f"{c.tp}/{c.tp + c.fp}", "maybe"]})
    assert list(marks)[:5] == ["student", "problem", "correct", "readable", "message"]
    assert marks["submitted"] == [False, False, True, True, True, True]
    assert marks["given"][:4] == ["", "", f"{c.tp}/{c.tp + c.fp}", "maybe"]
    assert marks["expected"][2:4] == [f"{c.recall:.3f}", right("Kim")[1][-1]]
    assert marks["mistake"] == [None, None, "precision", None, None, None]
    assert marks["student"] == ["0041", "0041", "Kim", "Kim", "7", "7"]
    assert marks["problem"] == [1, 2] * 3
    assert marks["correct"] == [False, False, False, False, True, True]
    assert marks["readable"] == [False, False, True, False, True, True]
    assert marks["message"][0] == "No answer."
    assert marks["message"][2].startswith("That is precision")


@pytest.mark.parametrize(
    ("typed", "student"),
    [
        (" kIM ", "Kim"),
        (7.0, 7),
        ("7.0", 7),
        (" 7.0 ", 7),
        ("0041.0", "0041"),
        ("００４１", "0041"),
    ],
)
def test_an_id_matches_however_it_comes_back(typed, student):
    assert sum(WEEK.mark({typed: right(student)})["correct"]) == 2


@pytest.mark.parametrize("blank", ["", "  ", None, math.nan, pd.NA])
def test_a_blank_is_no_answer(blank):
    for row in [blank, blank], blank:
        marks = WEEK.mark({"Kim": row})
        assert set(marks["message"]) == {"No answer."}
        assert not any(marks["correct"] + marks["readable"])


def test_moodles_dash_is_no_answer():
    assert set(WEEK.mark({"Kim": ["-", " - "]})["message"]) == {"No answer."}


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_frame_is_read_by_position_and_an_empty_row_is_skipped(frame):
    number, choice = right("Kim")
    answers = frame({"who": ["kim", None], "b": [number, None], "a": [choice, None]})
    assert WEEK.mark(answers) == WEEK.mark({"Kim": [number, choice]})


@pytest.mark.parametrize(
    "headings",
    [
        [form.format(2), form.format(1)]
        for form in ("Problem {}", "Week 3 Q{} (1 point)", "{}. Of 9", "{}", "{}번 답", "Task {}")
    ],
)
def test_numbered_headings_say_which_problem_a_column_is(headings):
    answers = pd.DataFrame([["Kim", *right("Kim")[::-1]]], columns=["ID", *headings])
    assert sum(WEEK.mark(answers)["correct"]) == 2


@pytest.mark.parametrize(
    "headings",
    [
        *(["Q3", "Q2"], ["F1", "Cost"], ["Q1", "Q1"], ["Recall of test 2", "F1"]),
        *(["Type 2 error rate", "Type 1 error rate"], ["2 tests", "1 model"]),
    ],
)
def test_other_headings_leave_the_columns_in_order(headings):
    answers = pd.DataFrame([["Kim", *right("Kim")]], columns=["ID", *headings])
    assert sum(WEEK.mark(answers)["correct"]) == 2


def read(text, **options):
    return pd.read_csv(io.StringIO(text), dtype=str, **options)


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({41: ["1", "A"]}, "'41' is not in the roster.*'0041'.*leading zeros"),
        ({"Kim": ["1", "A"], "kim ": ["1", "A"]}, "Row 2: The ID 'Kim' is repeated from row 1"),
        (pd.DataFrame([[7, 1, "A"], [7, 1, "B"]]), "'7' is repeated"),
        ({"2.02612E+11": ["1", "A"]}, "shortened"),
        ({"Kim": ["1"]}, "'Kim' has 1 answers for 2"),
        ({"Kim": "1A"}, "'Kim' has 1 answers for 2"),
        ({"Kim": ["1", "A", "B"]}, "3 answers for 2"),
        ({"Kim": {1: "1", 2: "A"}}, "must be a list"),
        (pd.DataFrame({"a": [1], "b": ["A"]}, index=["Kim"]), "needs 3.*reset_index"),
        (read("kim,75%,A\n7,1,B"), "are a student's ID and answers"),
        (read("41,75%,A\n7,1,B"), "are a student's ID and answers"),
        (read("kin@example.org,75%,A\n7,1,B"), "are a student's ID and answers"),
        (read("7,1,B\n9999,1,B", header=None), "Row 2: The ID '9999'"),
        (read("id;Q1;Q2\n7;1;B"), "Pass sep=';'"),
        (read("id\tQ1\tQ2\n7\t1\tB"), r"Pass sep='\\t'"),
        ("answers.csv", "read_csv"),
    ],
)
def test_refusals(answers, error):
    with pytest.raises((TypeError, ValueError), match=error):
        WEEK.mark(answers)


def test_one_error_names_every_bad_row_with_its_own_cause():
    ids = ["test", "Kim", "0014", "Kim", "kim@example.org", "", "7"]
    answers = read("ID,Q1,Q2\n" + "".join(f"{each},1,A\n" for each in ids))
    with pytest.raises(ValueError, match="Nothing was marked") as refusal:
        WEEK.mark(answers)
    lines = dict(line.split(": ", 1) for line in str(refusal.value).splitlines()[1:])
    causes = {2: "No ID there", 4: "typo for '0041'", 5: "repeated", 6: "email", 7: "blank"}
    assert list(lines) == [f"Row {row}" for row in causes]
    assert all(cause in lines[f"Row {row}"] for row, cause in causes.items())
    assert "zeros" not in str(refusal.value)

    namespace = {"answers": answers}
    exec(lines["Row 5"].partition("with: ")[2], namespace)
    with pytest.raises(ValueError, match="Row 7: The ID is blank") as refusal:
        WEEK.mark(namespace["answers"])
    assert "repeated" not in str(refusal.value)


def test_a_repeated_id_may_be_a_typo_by_a_student_who_has_no_row():
    homework = Homework(["0041", "0048", "7777"], phrase="phrase", problems="recall")
    answers = read("id,Q1\n0041,70%\n7777,60%\n0041,80%")
    with pytest.raises(ValueError, match=r"Row 4: .* from row 2\. .*typo.*'0048' has no row"):
        homework.mark(answers)


@pytest.mark.parametrize(
    ("options", "returned"),
    [(["10%", "20%"], "10.00%"), (["0.60", "0.06"], 0.6), (["2", "3"], 2.0)],
)
def test_an_option_that_is_a_number_survives_a_spreadsheet(options, returned):
    for answer in options:
        choice = Choice("Which?", dict.fromkeys(options, "A reply."), answer=answer)
        marks = Homework(["a"], phrase="p", problems=choice).mark({"a": [returned]}, force=True)
        assert (marks["readable"], marks["correct"]) == ([True], [answer == options[0]])


def test_a_shortened_id_is_refused_when_pandas_has_made_it_a_float():
    with pytest.raises(ValueError, match="shortened"):
        Homework(pd.read_csv(io.StringIO("id\n2.02612E+11\n2.02613E+11"))["id"], phrase="p")
    assert Homework([202612345678.0], phrase="p").exercises(202612345678)


def marked(answer, cells):
    """The row for this answer to a question on recall."""
    question = NumberQuestion(METRICS["recall"], Cells(*cells), Wording())
    (row,) = mark_class([("s", [question])], {"s": [answer]})
    return row


@pytest.mark.parametrize(
    ("answer", "tp", "correct"),
    [
        *((answer, 7134, True) for answer in ("71.30%", "71.00%", "0.7130", "0,7100", "71.300")),
        *((answer, 7134, False) for answer in ("70.00%", "0.70", "0.7", "71.40%", "0.7200")),
        *((answer, 6030, True) for answer in ("0.6", ".6", "60.00%", 0.6)),
        *((answer, 504, True) for answer in ("5%", "5.00%", "0.05")),
        ("5%", 530, False),
    ],
)
def test_a_spreadsheets_zeros_cost_no_mark_and_win_none(answer, tp, correct):
    assert marked(answer, (tp, 10_000 - tp, 1111, 55_555)).correct == correct


def test_a_mistake_is_named_whatever_zeros_follow_it():
    assert marked("90.30%", (56, 10, 6, 215)).mistake == "precision"


@pytest.mark.parametrize(
    "date",
    [
        *("7/8/2026", "7/8/26", "2026-07-08", "2026. 7. 8.", "8.7.2026", "8-Jul", "07월 08일"),
        *("46211", 46211.0, pd.Timestamp("2026-07-08"), datetime.date(2026, 7, 8)),
    ],
)
def test_a_fraction_that_became_a_date_is_unreadable(date):
    row = marked(date, (7, 1, 2, 9))
    assert (row.correct, row.readable, row.mistake) == (False, False, None)


@pytest.mark.parametrize(
    ("answer", "given"),
    [
        ("=56/66", "'=56/66"),
        (" @A1", "' @A1"),
        ("-1+2", "'-1+2"),
        ("1;=A1", "1;'=A1"),
        ("-0.25", "-0.25"),
        (0.5, "0.5"),
        (None, ""),
    ],
)
def test_what_was_given_is_never_a_formula(answer, given):
    assert marked(answer, (56, 10, 6, 215)).given == given


def answered(size, solve):
    """A class, and each student's answer to its question on recall."""
    week = homework(size, ["recall"])
    rows = enumerate(week._assign())
    answers = {student: [solve(place, *asked[0].cells)] for place, (student, asked) in rows}
    week._handed_out.update(answers)
    return week, answers


def test_answers_to_other_questions_are_refused_unless_forced():
    week, answers = answered(100, lambda _, tp, fn, fp, tn: f"{tp / (tp + fn):.3f}")
    assert all(week.mark(answers)["correct"])
    shifted = dict(zip(list(answers)[1:], answers.values(), strict=False))
    with pytest.raises(ValueError, match=r"problem 1 seem to belong to other.*force=True"):
        week.mark(shifted)
    assert sum(week.mark(shifted, force=True)["readable"]) == 99


@pytest.mark.parametrize("usual", ["{0}/({0}+{1})", "{0}/({0}+{2})"], ids=["right", "precision"])
@pytest.mark.parametrize(
    ("size", "sharing", "is_refused"),
    [(19, 0, False), (20, 2, True), (20, 3, False), (40, 3, True), (40, 4, False)],
)
def test_a_weak_class_is_marked_if_a_tenth_and_three_agree(size, sharing, is_refused, usual):
    week, answers = answered(size, lambda n, *c: usual.format(*c) if n < sharing else "1/997")
    with pytest.raises(ValueError, match="other questions") if is_refused else nullcontext():
        week.mark(answers)
