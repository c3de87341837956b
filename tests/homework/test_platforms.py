"""Neither platform runs here. The files are read with minidom and Beautiful Soup, and marked by
the rules of the platforms' importers: in Moodle the first match decides, in Canvas any range."""

import io
import math
import re
from decimal import Decimal
from pathlib import Path
from xml.dom import minidom
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from cmwidget import Choice, Homework, Problem
from tests.homework.classes import AWKWARD, MIXED, homework, own_choice, roster

CLASS = 6
PROBLEMS = [*MIXED, own_choice(AWKWARD[:-1], options=6, matrices=3)]
WEEK = homework(CLASS, PROBLEMS)


def every(node, tag):
    return node.getElementsByTagName(tag)


def text(node, *path):
    for tag in path:
        node = every(node, tag)[0]
    return "".join(child.data for child in node.childNodes)


def shown(html):
    return BeautifulSoup(html, "html.parser")


@pytest.fixture(scope="module")
def widgets():
    """For each problem, its distinct variants in the roster's order."""
    by_problem = zip(*(WEEK.exercises(student) for student in roster(CLASS)), strict=True)
    return [
        list({repr([w.question, getattr(w, "options", 0) or w.counts]): w for w in row}.values())
        for row in by_problem
    ]


@pytest.fixture(scope="module")
def moodle(tmp_path_factory):
    """Each category's questions."""
    path = tmp_path_factory.mktemp("moodle") / "week 3.xml"
    WEEK.to_moodle(path)
    assert not re.search("swordfish|id00", path.read_text(encoding="utf-8"))
    categories = {}
    for question in every(minidom.parse(str(path)), "question"):
        if question.getAttribute("type") == "category":
            current = categories.setdefault(text(question, "category", "text"), [])
        else:
            current.append(question)
    return categories


@pytest.fixture(scope="module")
def canvas(tmp_path_factory):
    """The groups of the quiz that the manifest names."""
    path = tmp_path_factory.mktemp("canvas") / "week 3.zip"
    WEEK.to_canvas(path)
    with ZipFile(path) as archive:
        (resource,) = every(minidom.parseString(archive.read("imsmanifest.xml")), "resource")
        assert resource.getAttribute("type") == "imsqti_xmlv1p2"
        quiz = archive.read(every(resource, "file")[0].getAttribute("href"))
    assert not re.search(b"swordfish|id00", quiz)
    return every(minidom.parseString(quiz), "section")[1:]


def in_moodle(question, typed):
    typed = re.match(r"-?[\d.]+(e-?\d+)?", typed)[0]  # Moodle takes the rest for a unit
    for answer in every(question, "answer"):
        middle = text(answer, "text")
        if middle == "*" or abs(Decimal(typed) - Decimal(middle)) <= Decimal(
            text(answer, "tolerance")
        ):
            reply = shown(text(answer, "feedback", "text")).text
            return answer.getAttribute("fraction") == "100", reply
    raise AssertionError("No answer matches, not even *.")


def in_canvas(item, typed):
    number = round(Decimal(typed), 4)
    return any(
        Decimal(text(rule, "vargte")) <= number <= Decimal(text(rule, "varlte"))
        for rule in every(item, "respcondition")
        if text(rule, "setvar") == "100"
    )


def pairs(widgets, groups, choices):
    found = [
        (widget, node)
        for variants, nodes in zip(widgets, groups, strict=True)
        for widget, node in zip(variants, nodes, strict=True)
        if isinstance(widget, Choice) == choices
    ]
    assert found
    return found


def test_each_problem_is_a_category_or_a_group_of_which_one_is_drawn(moodle, canvas):
    names = [re.sub(r" \(\w{12}\)", "", name) for name in moodle]
    assert names == [f"top/week 3/Problem {n + 1}" for n in range(len(PROBLEMS))]
    assert [text(group, "selection_number") for group in canvas] == ["1"] * len(PROBLEMS)
    idents = [item.getAttribute("ident") for group in canvas for item in every(group, "item")]
    assert len(set(idents)) == len(idents) == sum(map(len, moodle.values()))


@pytest.fixture(params=["moodle", "canvas"])
def numerical(request, widgets):
    """Each number exercise, with its HTML and a function that marks as the platform would."""
    read = request.getfixturevalue(request.param)
    if request.param == "moodle":
        return [
            (w, text(q, "questiontext", "text"), lambda typed, q=q: in_moodle(q, typed)[0])
            for w, q in pairs(widgets, read.values(), choices=False)
        ]
    return [
        (w, text(item, "mattext"), lambda typed, item=item: in_canvas(item, typed))
        for w, item in pairs(widgets, [every(group, "item") for group in read], choices=False)
    ]


def test_a_number_is_accepted_within_rounding_in_the_form_asked_for(numerical):
    for widget, html, accepts in numerical:
        assert all(words in html for words in ("three significant digits", "decimal point"))
        asked = widget.answer * (100 if "with a percentage" in html else 1)
        assert all(accepts(f"{asked:.{digits}g}") for digits in (3, 4, 12))
        assert accepts(f"{widget.answer:.3g}")
        digit = 10 ** (math.floor(math.log10(asked)) - 2)
        assert not any(accepts(f"{asked + off * digit:.8g}") for off in (-0.7, 0.7))
        assert not accepts(f"{-asked:.3g}")


def test_the_matrix_is_a_table_unless_the_question_gives_rates(numerical):
    for widget, html, _ in numerical:
        c = widget.counts
        rows = [[cell.text for cell in row("td")] for row in shown(html)("tr")[1:]]
        counts = [[int(re.sub(r"\D", "", cell)) for cell in row] for row in rows]
        table = [[c.tp, c.fn, c.tp + c.fn], [c.fp, c.tn, c.fp + c.tn]]
        table += [[c.tp + c.fp, c.fn + c.tn, c.tp + c.fn + c.fp + c.tn]]
        assert counts == (table if widget.matrix else [])
        assert ("(TP)" in html) == (widget.tags and widget.matrix)


def test_users_text_stays_text(numerical):
    own = [html for widget, html, _ in numerical if widget.question == AWKWARD]
    assert len(own) == CLASS
    for html in own:
        assert not re.search(r"[$\\{}\[\]@]|__|<b>", html)
        assert shown(html).p.text.rstrip("\x01") == AWKWARD.rstrip("\x01")
        assert "Actual: <Ill $x$>" in [heading.text for heading in shown(html)("th")]


def test_moodle_gives_the_usual_mistakes_our_diagnoses(widgets, moodle):
    recall, _, rates, *_ = zip(widgets, moodle.values(), strict=True)
    for widget, question in zip(*recall, strict=True):
        c = widget.counts
        for wrong in c.precision, c.accuracy, 1 - c.recall, c.tp / c.fn:
            reply = widget.check(f"{wrong:.3%}").message
            assert in_moodle(question, f"{100 * wrong:.3g}") == (False, reply)
        assert text(question, "unit_name") == "%"
    for widget, question in zip(*rates, strict=True):
        c = widget.counts
        converse = c.recall if widget.answer == c.precision else c.specificity
        assert "runs the other way" in in_moodle(question, f"{100 * converse:.3g}")[1]


def test_a_choice_in_moodle_has_its_options_replies_and_one_right_answer(widgets, moodle):
    for widget, question in pairs(widgets, moodle.values(), choices=True):
        assert question.getAttribute("type") == "multichoice"
        answers = {shown(text(a, "text")).text: a for a in every(question, "answer")}
        assert list(answers) == list(widget.options)
        for option, answer in answers.items():
            assert answer.getAttribute("fraction") == ("100" if option == widget.answer else "0")
            assert shown(text(answer, "feedback", "text")).text == widget.check(option).message


def test_a_choice_in_canvas_has_its_options_replies_and_one_right_answer(widgets, canvas):
    for widget, item in pairs(widgets, [every(group, "item") for group in canvas], choices=True):
        labels, replies = (
            {
                node.getAttribute("ident"): shown(text(node, "mattext")).text
                for node in every(item, tag)
            }
            for tag in ("response_label", "itemfeedback")
        )
        assert list(labels.values()) == list(widget.options)
        (scored,) = [rule for rule in every(item, "respcondition") if every(rule, "setvar")]
        assert (labels[text(scored, "varequal")], text(scored, "setvar")) == (widget.answer, "100")
        assert replies == {f"{i}_fb": widget.check(label).message for i, label in labels.items()}


def exported(week, path, **options):
    """The Moodle questions or the Canvas items, by the file's suffix."""
    if path.suffix == ".zip":
        week.to_canvas(path, **options)
        with ZipFile(path) as archive:
            return every(minidom.parseString(archive.read(archive.namelist()[1])), "item")
    week.to_moodle(path, **options)
    found = every(minidom.parse(str(path)), "question")
    return [question for question in found if question.getAttribute("type") != "category"]


def test_moodles_review_shows_three_digits_and_an_unknown_answer_gets_a_reminder(widgets, moodle):
    for widget, question in pairs(widgets, moodle.values(), choices=False):
        is_percentage = bool(every(question, "unit_name"))
        asked = widget.answer * (100 if is_percentage else 1)
        assert text(question, "answer", "text") == f"{asked * (1 + 1e-12):#.3g}"
        correct, reply = in_moodle(question, "31100/40000")
        assert (correct, "with a percentage" in reply) == (False, is_percentage)
        assert "Do not type a fraction" in reply


@pytest.mark.parametrize("prevalence", [0.001, 0.04])
def test_near_100_percent_moodle_gives_no_marks_for_1_or_the_complement(tmp_path, prevalence):
    week = homework(40, [Problem("npv", prevalence=prevalence)])
    entries = exported(week, tmp_path / "week.xml")
    for (_, (question,)), entry in zip(week._assign(), entries, strict=True):
        npv = float(question.truth)
        assert not any(in_moodle(entry, t)[0] for t in ("1/7", "1%", f"{100 - 100 * npv:.3g}"))
        assert all(in_moodle(entry, t)[0] for t in (f"{100 * npv:.3g}", f"{npv:.7f}"))


def test_moodle_gets_no_variant_in_which_a_wrong_fraction_starts_with_the_answer(tmp_path):
    drawn = {student: asked[0].cells for student, asked in homework(600, ["recall"])._assign()}
    unlucky = next(student for student, c in drawn.items() if c.tp + c.fn == 100)
    week = Homework([unlucky, "id0000"], phrase="swordfish", problems="recall")
    (entry,) = exported(week, tmp_path / "week.xml")
    assert not in_moodle(entry, f"{drawn[unlucky].tp}/999")[0]


@pytest.mark.parametrize("metric", ["kappa", "precision"])
def test_canvas_accepts_a_small_answer_after_rounding_it(tmp_path, metric):
    week = homework(20, [Problem(metric, prevalence=0.001)])
    items = exported(week, tmp_path / "week.zip")
    for (_, (question,)), item in zip(week._assign(), items, strict=True):
        truth = float(question.truth)
        assert all(in_canvas(item, f"{truth:{form}}") for form in (".3g", ".4f", ".9f"))
        assert not in_canvas(item, f"{truth + 0.0002:.4f}")


@pytest.mark.parametrize("name", ["week.xml", "week.zip"])
def test_line_breaks_survive(tmp_path, name):
    (entry,) = exported(homework(1, [Problem("npv", question="One\r\n\nTwo")]), tmp_path / name)
    html = text(entry, "mattext") if "zip" in name else text(entry, "questiontext", "text")
    assert shown(html).p.decode_contents() == "One<br/><br/>Two"


def test_two_homeworks_with_one_name_share_no_category(tmp_path):
    def category(place, phrase):
        Homework(["s1"], phrase=phrase, title="1/2 term").to_moodle(tmp_path / place / "week.xml")
        return text(minidom.parse(str(tmp_path / place / "week.xml")), "category", "text")

    assert category("a", "one") == category("b", "one") != category("c", "two")
    assert category("d", "one").startswith("top/1//2 term (")


def test_a_large_class_draws_only_200_variants(tmp_path, monkeypatch):
    week, drawn = homework(5000, ["cost"]), []
    monkeypatch.setattr(week, "_pose", lambda s, pose=week._pose: drawn.append(s) or pose(s))
    assert len(exported(week, tmp_path / "week.zip")) == len(drawn) == 200


def test_the_default_fits_the_upload_limit_and_an_explicit_number_is_obeyed(tmp_path, monkeypatch):
    monkeypatch.setattr("cmwidget._homework.online.LARGEST_UPLOAD", 100_000)
    problems = ["recall", "rates"]
    assert len(exported(homework(30, problems), tmp_path / "fitted.xml")) < 2 * 30
    assert 80_000 < (tmp_path / "fitted.xml").stat().st_size <= 100_000
    for size, variants in (2, 25), (30, 3):
        path = tmp_path / f"{size}.xml"
        assert len(exported(homework(size, problems), path, variants=variants)) == 2 * variants


@pytest.mark.parametrize("variants", [0, 5001, 2.5, "9", True])
def test_a_bad_number_of_variants_is_refused(tmp_path, variants):
    with pytest.raises((TypeError, ValueError), match="variants"):
        WEEK.to_moodle(tmp_path / "week.xml", variants=variants)


@pytest.mark.parametrize("method", ["to_moodle", "to_canvas"])
def test_a_file_is_never_overwritten_nor_left_half_written(tmp_path, monkeypatch, method):
    export = getattr(homework(1, ["cost"]), method)
    (tmp_path / "old").write_text("earlier")
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    for name in "old", "link":
        with pytest.raises(FileExistsError, match=name):
            export(tmp_path / name)

    class FullDisk(io.FileIO):
        def write(self, content):
            super().write(content[:10])
            raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode: FullDisk(path, mode))
        with pytest.raises(OSError, match="No space"):
            export(tmp_path / "new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "old"]
    assert (tmp_path / "old").read_text() == "earlier"
