"""The Korean course says what the English one does, and says it in Korean."""

import ast
import re

import pytest

from .lessons import (
    LESSONS,
    PANELS,
    cells,
    code_blocks,
    every_notebook,
    numbers,
    prose,
    read,
    run,
    widgets,
    wording,
)

HANGUL = re.compile("[가-힣]")
# Text for the learner has a capital, a space or Korean; names of options and metrics have none.
LEARNERS_TEXT = re.compile("^[A-Z][a-z]|[ 가-힣]")
# A plot that a lesson draws with matplotlib itself needs a font that has Korean letters.
KOREAN_FONT = re.compile(r"from importlib.*|font = distribution.*\n.*\n\)|, font=font")


def without_wording(source):
    tree = ast.parse(re.sub(r',\s*"language": "ko"', "", KOREAN_FONT.sub("", source)))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            node.keywords = [word for word in node.keywords if word.arg != "language"]
        if isinstance(node, ast.Constant) and LEARNERS_TEXT.search(str(node.value)):
            node.value = "" if isinstance(node.value, str) else node.value
    return ast.unparse(tree)


def outline(cell):
    if cell.cell_type == "code":
        return cell.metadata, without_wording(cell.source), numbers(wording(cell))
    marks = re.findall(r"(?m)^(?:> )?(?:#+ |<details>|\$\$|```|\||- |\d\. )", cell.source)
    return cell.metadata, marks, numbers(cell.source), re.findall(r"(\w+)\.ipynb", cell.source)


@every_notebook
def test_the_two_courses_are_in_step(name):
    for english, korean in zip(read(name).cells, read(name, "ko").cells, strict=True):
        assert outline(korean) == outline(english)
    assert code_blocks(name, "ko") == code_blocks(name)


@every_notebook
def test_the_korean_course_is_in_korean(name):
    for text in filter(None, map(wording, read(name, "ko").cells)):
        assert HANGUL.search(text)
    for widget, *_ in run(name, "ko").shown:
        assert widget.language == "ko"
        for class_name in widget.positive_name, widget.negative_name:
            assert class_name is None or HANGUL.search(class_name)
    for cell in cells(name, "code", "ko"):
        if "check_function(" in cell.source:
            (output,) = cell.outputs
            assert HANGUL.search(output.data["text/html"])


@every_notebook
def test_korean_says_that_positive_is_not_benign_wherever_tumours_appear(name):
    korean = prose(name, "ko")
    assert ("tumour" in prose(name)) == ("종양" in korean) == ("양성 종양(benign)" in korean)


@pytest.mark.parametrize("name", ["12_likelihood_ratios", "13_trusting_a_study"])
def test_the_health_lessons_do_not_call_a_class_patients(name):
    """There, 환자 is whoever comes to be tested, with or without the disease."""
    named = {(x.positive_name, x.negative_name) for x in widgets(name, PANELS, "ko")}
    assert named == {("질환 있음", "질환 없음")}


@pytest.mark.parametrize(
    "term",
    [
        *("혼동 행렬", "오차 행렬", "오분류표", "오분류율", "클래스 불균형", "조화 평균"),
        *("양성 우도비", "음성 우도비", "검사 전 확률", "검사 후 확률", "오즈"),
        *("정밀도-재현율 곡선", "평균 정밀도"),
        *("보정(calibration)", "데이터 누수", "교차 검증", "절단값", "유덴 지수"),
        *("참조 표준", "확인 비뚤림", "환자-대조군 연구"),
    ],
)
def test_the_korean_course_teaches_the_terms_that_exams_and_papers_use(term):
    assert any(term in prose(name, "ko") for name in LESSONS)
