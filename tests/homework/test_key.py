"""`mark` holds a homework to the key that was written with the paper."""

import csv
from pathlib import Path

import pandas as pd
import pytest

from cmwidget import Homework, Problem
from tests.homework.classes import own_choice

RELEASED = Path(__file__).parents[1] / "released"
STUDENTS = ["0041", "0042", 7, "202612345678"]
PROBLEMS = ["recall", "words", "cost"]
ANSWERS = {"0042": ["50%", "50%", "A"]}


def again(students=STUDENTS, phrase="swordfish", problems=PROBLEMS):
    return Homework(students, phrase=phrase, problems=problems)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("week")
    again().write(folder)
    return folder


@pytest.fixture
def resave(folder, tmp_path):
    def save(change, **options):
        change(pd.read_csv(folder / "key.csv", dtype=str)).to_csv(tmp_path / "key.csv", **options)
        return tmp_path

    return save


@pytest.mark.parametrize(
    ("name", "problems"),
    [
        ("key.csv", ["PPV", "recall", "LR+", "LR-", "mcc", "f1"]),
        (
            "key_with_problems.csv",
            [
                "PPV",
                "words",
                "rates",
                "cost",
                "purpose",
                Problem("kappa", prevalence=0.001),
                "LR+",
                "PPV",
            ],
        ),
    ],
)
def test_a_released_key_still_marks_its_class(name, problems):
    students = ["0041", "2024/17", 'O"Neil, $x$', 20241234, 7.0, " Kim ", "김하나"]
    answers = {}
    with (RELEASED / name).open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            answers.setdefault(row["student"], []).append(row["answer"])
    marks = again(students, problems=problems).mark(answers, key=RELEASED / name)
    assert marks["correct"] == [True] * len(students) * len(problems)
    with pytest.raises(ValueError, match=r"Problem 1 of the student '0041'.*the phrase"):
        again(students, "swordfisch", problems).mark(answers, key=RELEASED / name)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"phrase": "swordfish "}, "Problem 1 of the student '0041'.*phrase.*closing space"),
        ({"problems": ["recall", "cost", "words"]}, "Problem 2 of.*another order"),
        ({"problems": ["recall", "rates", "cost"]}, "Problem 2 of.*this problem or the topic"),
        ({"problems": ["npv", "words", "cost"]}, "Problem 1 of.*this problem or the topic"),
        ({"students": ["0042", 7.0]}, "Problem 1 of the student '7.0'.*the ID as '7'"),
        ({"students": ["41", "0042"]}, "'41' is '0041' in the key.*leading zeros"),
        ({"students": ["0041", "0042", "0043"], "problems": PROBLEMS[::-1]}, "another order"),
    ],
)
def test_other_questions_are_refused_with_the_likely_cause(folder, changes, error):
    with pytest.raises(ValueError, match=error) as refusal:
        again(**changes).mark(ANSWERS, key=folder)
    assert "swordfish" not in str(refusal.value)
    assert any(again(**changes).mark(ANSWERS, key=folder, force=True)["readable"])


def test_a_problem_more_or_fewer_is_refused(folder):
    with pytest.raises(ValueError, match=r"Problem 3 of.*has 3 problems, and this homework has 2"):
        again(problems=PROBLEMS[:2]).mark({}, key=folder)


def test_a_corrected_choice_needs_force(tmp_path):
    again(problems=own_choice("=Which", answer="A")).write(tmp_path)
    assert set(pd.read_csv(tmp_path / "key.csv").metric) == {"choice"}
    corrected, answers = again(problems=own_choice("=Which")), {"0041": "a", "0042": "b"}
    with pytest.raises(ValueError, match=r"Problem 1 of.*corrected it, pass force=True"):
        corrected.mark(answers, key=tmp_path)
    marks = corrected.mark(answers, key=tmp_path, force=True)
    assert (marks["correct"][:2], marks["mistake"][:2]) == ([False, True], ["'=Which 9", None])


def test_the_wording_may_differ(folder):
    problems = [Problem("recall", question="How many are found?", tags=False), *PROBLEMS[1:]]
    week = Homework(STUDENTS, phrase="swordfish", problems=problems, language="ko", title="Other")
    marks, usual = (each.mark(ANSWERS, key=folder / "key.csv") for each in (week, again()))
    assert marks["expected"] == usual["expected"]


def test_students_may_join_and_leave(folder):
    week = again(["0042", "0099"])
    marks = week.mark(ANSWERS | {"0041": ["1", "1", "A"]}, key=folder)
    assert marks["student"] == ["0042"] * 3 + ["0099"] * 3
    with pytest.raises(ValueError, match="'0099' has answers, but is not in the key"):
        week.mark({"0099": ["1", "1", "A"]}, key=folder)
    with pytest.raises(ValueError, match="No student of the roster is in the key"):
        again(["0099"]).mark(ANSWERS, key=folder)


def test_a_roster_without_its_zeros_is_not_taken_for_students_who_left(folder):
    with pytest.raises(ValueError, match="leading zeros"):
        again([41, 42]).mark(ANSWERS, key=folder, force=True)


def test_without_a_key_only_students_who_got_their_questions_are_marked(tmp_path):
    week = again()
    week.exercises("0041")
    week.to_moodle(tmp_path / "week.xml")
    with pytest.raises(ValueError, match=r"not handed questions to '0042'.*key="):
        week.mark({"0041": None} | ANSWERS)
    forced = week.mark(ANSWERS, force=True)
    week.write(tmp_path)
    assert week.mark(ANSWERS) == forced


def test_a_missing_key_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"no key at .*key\.csv"):
        again().mark(ANSWERS, key=tmp_path)


def test_a_key_may_be_sorted_and_its_numbers_reformatted(resave):
    def tidy_up(key):
        key = key.astype({"tp": float}).sort_values("answer")
        return key.assign(answer=key.answer.str.rstrip("0"))

    assert any(again().mark(ANSWERS, key=resave(tidy_up))["readable"])


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"student": {"0041": "41"}}, "'0041' under '41'.*spreadsheet"),
        ({"student": {"202612345678": "2.02612E+11"}}, "under '2.02612E.11'.*spreadsheet"),
        ({"answer": {"[AB]": "C"}}, "Problem 3 of the student '0041'"),
        ({"answer": {r"^0\.": "0.0"}}, "Problem 1 of the student '0041'"),
    ],
)
def test_a_changed_key_is_refused(resave, changes, error):
    with pytest.raises(ValueError, match=error):
        again().mark(ANSWERS, key=resave(lambda key: key.replace(changes, regex=True)))


def test_a_file_that_is_no_key_is_refused(resave):
    with pytest.raises(ValueError, match=r"lacks a key's columns.*commas"):
        again().mark(ANSWERS, key=resave(lambda key: key, sep=";"))
