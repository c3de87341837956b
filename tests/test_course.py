"""The course: its two languages, its pattern, its secrets and its arithmetic.

nbval compares what the cells print. These tests cover what it cannot see.
"""

import ast
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from scipy.stats import binomtest

from cmwidget import ConfusionMatrixWidget, Counts, Exercise, Prediction, examples
from cmwidget._display import Display

ROOT = Path(__file__).parents[1]
COURSE = ROOT / "notebooks"
NAMES = sorted(path.stem for path in COURSE.glob("en/*.ipynb"))
LESSONS = NAMES[1:]
WORDING = {"language", "positive_name", "negative_name"}
DETAILS = re.compile(r"<details>\n<summary>.+?</summary>\n\n.+?\n\n</details>", re.DOTALL)

every_notebook = pytest.mark.parametrize("name", NAMES)
every_lesson = pytest.mark.parametrize("name", LESSONS)
both_languages = pytest.mark.parametrize("language", ["en", "ko"])


@cache
def read(name, language="en"):
    return nbformat.read(COURSE / language / f"{name}.ipynb", as_version=4)


def cells(name, kind, language="en"):
    return [cell for cell in read(name, language).cells if cell.cell_type == kind]


def prose(name, language="en"):
    return "\n\n".join(cell.source for cell in cells(name, "markdown", language))


@cache
def run(name, language="en"):
    """A notebook's variables, and `shown`: each widget with its repr when displayed."""
    variables, shown = {}, []
    for cell in cells(name, "code", language):
        tree = ast.parse(cell.source)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, name, "exec"), variables)
        result = last and eval(ast.unparse(last), variables)
        if isinstance(result, Display):
            shown.append((result, repr(result)))
    return SimpleNamespace(**variables, shown=shown)


def widgets(name, kind):
    return [widget for widget, _ in run(name).shown if isinstance(widget, kind)]


def panels(name):
    return [widget for widget in widgets(name, Display) if hasattr(widget, "metrics")]


def numbers(text):
    """The figures in some prose, leaving out headings, links, formulas, credits and numbering."""
    text = re.sub(
        r"^(#.*|Source:.*|출처:.*|\*(About|약) .*|(> )?\d\. )", "", text, flags=re.MULTILINE
    )
    text = re.sub(r"\[[^\]]*\]\([^)]*\)|\$\$.*?\$\$|F1", "", text)
    return set(re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?%?", text))


# The files.


@both_languages
def test_the_syllabus_lists_every_notebook(language):
    found = sorted(path.stem for path in COURSE.glob(f"{language}/*.ipynb"))
    syllabus = (COURSE / "README.md").read_text(encoding="utf-8")
    assert found == NAMES == sorted(set(re.findall(rf"\({language}/(\w+)\.ipynb\)", syllabus)))


@every_notebook
@both_languages
def test_a_notebook_can_be_read_without_running_it(name, language):
    notebook = read(name, language)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert notebook.metadata.kernelspec.name == "python3"
    assert (COURSE / language / f"{name}.ipynb").stat().st_size < 1_000_000
    code = cells(name, "code", language)
    # nbval compares nothing in a cell without a count.
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    pictures = [output.data for output in outputs if "image/png" in output.get("data", ())]
    assert [data["text/plain"] for data in pictures] == [text for _, text in run(name).shown]
    assert all(data.keys() == {"image/png", "text/plain"} for data in pictures)


@every_notebook
@both_languages
def test_a_notebook_links_only_to_notebooks_and_to_the_next_one(name, language):
    links = re.findall(r"\]\(([^)]+)\)", prose(name, language))
    for link in links:
        assert link.endswith(".ipynb")
        assert (COURSE / language / link).is_file()
    assert links[-1] == f"{NAMES[(NAMES.index(name) + 1) % len(NAMES)]}.ipynb"


@pytest.mark.parametrize("page", ["notebooks/README.md", "README.ko.md", "docs/teaching.md"])
def test_the_links_of_a_page_resolve(page):
    path = ROOT / page
    links = re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_nbval_fails_a_notebook_with_a_wrong_number(tmp_path):
    right = (COURSE / "en/06_small_samples.ipynb").read_text(encoding="utf-8")
    wrong = nbformat.reads(right.replace("71.1% – 86.7%", "71.2% – 86.7%"), as_version=4)
    nbformat.write(wrong, tmp_path / "wrong.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--color=no", "wrong.ipynb"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert re.search(rb"\b1 failed, \d+ passed", result.stdout), result.stdout
    assert b"71.2%" in result.stdout


# The two languages.


def without_wording(source):
    tree = ast.parse(re.sub(r"^names = .*", "", source, flags=re.MULTILINE))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            node.keywords = [word for word in node.keywords if word.arg not in WORDING]
    return ast.unparse(tree)


def outline(cell):
    if cell.cell_type == "code":
        return without_wording(cell.source)
    marks = re.findall(r"^(?:> )?(?:#+ |<details>|\$\$|```|\||- |\d\. )", cell.source, re.MULTILINE)
    return marks, numbers(cell.source), re.findall(r"(\w+)\.ipynb", cell.source)


@every_notebook
def test_the_two_courses_are_in_step(name):
    for english, korean in zip(read(name).cells, read(name, "ko").cells, strict=True):
        assert outline(korean) == outline(english)


@every_notebook
def test_the_korean_course_is_in_korean(name):
    for cell in cells(name, "markdown", "ko"):
        assert re.search("[가-힣]", cell.source)
    for widget, _ in run(name, "ko").shown:
        assert widget.language == "ko"
        for class_name in widget.positive_name, widget.negative_name:
            assert class_name is None or re.search("[가-힣]", class_name)


# The pattern, and what must stay hidden.


@every_lesson
def test_a_lesson_follows_the_pattern(name):
    text = prose(name)
    teaching, exercises, summary = re.split("^## (?:Exercises|Summary)$", text, flags=re.MULTILINE)
    assert re.match(r"# .+\n\n\*\*.+\?\*\*\n", text), "it opens with a question"
    assert "**Predict.**" in teaching
    assert widgets(name, Prediction)
    assert re.search(r"\*\*Try it\.\*\*.*[Dd]rag \*\*", teaching, re.DOTALL)
    assert "<summary>What you should have seen</summary>" in teaching
    assert summary.count("\n- ") == 3
    count = exercises.count("### Exercise ")
    assert count >= 2
    for widget, _ in run(name).shown[-count:]:
        assert isinstance(widget, Exercise | Prediction) or widget.goal


@every_lesson
@both_languages
def test_run_all_gives_no_answer_away(name, language):
    visible = DETAILS.sub("", prose(name, language))
    assert "details>" not in visible, "without its blank lines, a block's Markdown is not rendered"
    for cell in cells(name, "code", language):
        visible += "".join(output.get("text", "") for output in cell.outputs)
    bars = {(p.value, m) for p in panels(name) for m in p.metrics}
    bars |= {(p.value, m) for p in widgets(name, ConfusionMatrixWidget) for m in p.goal or ()}
    for exercise in widgets(name, Exercise):
        assert percent(exercise.answer) not in numbers(visible)
        assert (exercise.counts, exercise._metric.key) not in bars
        assert not exercise._is_solved()
    for prediction in widgets(name, Prediction):
        assert (prediction._states["after"], prediction._metric.key) not in bars
        assert prediction._guess is None
    assert not any(panel.goal_met for panel in widgets(name, ConfusionMatrixWidget))
    for widget, as_shown in run(name).shown:
        assert repr(widget) == as_shown, "a later cell changed it"


# For each goal, in order, the slider moves that meet it.
SOLUTIONS = {
    "00_playground": [{"fp": 3}],
    "02_five_metrics": [{"tp": 50, "fp": 50}],
    "03_accuracy_misleads": [{"tn": 1528}, {"tp": 0, "tn": 400}],
    "04_base_rates": [{"fp": 45}],
    "06_small_samples": [{"tp": 11}],
}


@every_notebook
def test_every_goal_can_be_reached_with_the_sliders(name):
    goals = [panel for panel in widgets(name, ConfusionMatrixWidget) if panel.goal]
    for panel, moves in zip(goals, SOLUTIONS.get(name, []), strict=True):
        start = panel.value
        for cell, count in moves.items():
            panel._controls[cell].slider.value = count  # stops at the slider's end, as a drag does
        is_met, panel.value = panel.goal_met, start
        assert is_met


def test_lesson_7_writes_files_only_when_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = run.__wrapped__("07_your_own_model")
    assert not list(tmp_path.iterdir())
    (snippet,) = re.findall(r"```python\n(.*?)```", prose("07_your_own_model"), re.DOTALL)
    assert snippet in prose("07_your_own_model", "ko")
    exec(snippet, vars(lesson))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["report.html", "report.pdf"]


def test_no_score_in_lesson_7_is_near_enough_to_a_threshold_to_vary_between_machines():
    n = run("07_your_own_model")
    for rows, threshold in (n.X_val, 0.5), (n.X_val, 0.21), (n.X_val, 0.2), (n.X_test, n.chosen):
        assert abs(n.model.predict_proba(rows)[:, 0] - threshold).min() > 5e-4


# The figures. Each function is named after a lesson, takes its variables and returns, for each
# "##" section, every figure that the section states. A bare number is an input that the prose
# itself chooses, such as where to drag a slider.


def percent(value, digits=1):
    return f"{value:.{digits}%}"


def whole(value):
    return percent(value, 0)


def rates(counts, *metrics):
    return [percent(getattr(counts, metric)) for metric in metrics]


def interval(found, out_of):
    counts = Counts(tp=found, fn=out_of - found, fp=0, tn=0)
    return [found, out_of, *(percent(end) for end in counts.interval("recall") if end < 1)]


def four(c):
    return [c.tp, c.fn, c.fp, c.tn]


def right(c):
    return [c.tp + c.tn, c.total]


def flagged(c):
    return [c.tp, c.tp + c.fp]


def first_to_reach(recall, at):
    """The threshold at which a drag to the left first gives this recall."""
    return next(step / 100 for step in range(100, 0, -1) if at(step / 100).recall >= recall)


def playground(n):
    return {}


def four_cells(n):
    english, korean = (
        re.findall(r"\| ([01]) \| ([01]) \|$", prose("01_four_cells", language), re.MULTILINE)
        for language in ("en", "ko")
    )
    assert english == korean
    day = Counts.from_predictions(*zip(*english, strict=True), pos_label="1")
    week, stricter = n.week, n.stricter
    halfway = stricter.replace(fp=week.fp, tn=week.tn)
    assert right(week) == right(stricter)
    return {
        "": [day.fn + day.fp],
        "Sort a dozen messages": [*four(day), day.total, day.positives, day.negatives],
        "Same score, different mistakes": [
            *(stricter.tp - week.tp, stricter.fp - week.fp, stricter.tp, stricter.fp),
            *(week.positives, week.negatives, *right(week)),
            *(percent(halfway.accuracy), percent(stricter.accuracy)),
        ],
        "One matrix, three layouts": [week.fn],
    }


def five_metrics(n):
    spam, more = n.spam, n.spam.replace(fp=15)
    return {
        "": [whole(spam.recall), percent(spam.specificity)],
        "Out of what?": [
            *(*four(spam), *right(spam), *flagged(spam), spam.positives, spam.negatives),
            *rates(spam, "recall", "specificity"),
        ],
        "Ten more false alarms": [
            *(more.fp - spam.fp, spam.fp, more.fp, more.positives, *flagged(spam), *flagged(more)),
            *(percent(spam.precision), *rates(more, "precision", "specificity", "fpr")),
            whole(more.specificity + more.fpr),
        ],
        "Nothing to divide by": [spam.fp, spam.positives],
        "Exercises": [examples.LIVER_SCAN.total, spam.positives],
    }


def accuracy_misleads(n):
    blocks = n.blocks
    never = Counts(tp=0, fn=blocks.positives, fp=0, tn=blocks.negatives)
    always = Counts(tp=blocks.positives, fn=0, fp=blocks.negatives, tn=0)
    possible = [
        fp for fp in range(222) if 0.94 < blocks.replace(fp=fp, tn=221 - fp).accuracy < 0.95
    ]
    padded = next(c for tn in range(2000) if (c := blocks.replace(tn=tn)).accuracy >= 0.99)
    far = blocks.replace(tn=2000)
    return {
        "": [
            *(blocks.total, blocks.positives, blocks.negatives, blocks.tp, blocks.fn, blocks.fp),
            *("94%", "95%", *possible),
        ],
        "What does doing nothing score?": [
            *(*right(never), percent(never.accuracy), percent(blocks.accuracy)),
            *(whole(always.recall), *flagged(always), percent(always.precision)),
        ],
        "Easy negatives": [padded.fn, padded.tn, *right(padded), "99%", percent(padded.recall)],
        "Three summaries that are harder to fool": [
            *(far.tn, *rates(far, "accuracy", "f1", "balanced_accuracy"), f"{far.mcc:.3f}"),
            *(*rates(blocks, "f1", "balanced_accuracy"), f"{blocks.mcc:.3f}"),
            whole(never.balanced_accuracy),
        ],
        "Exercises": [
            whole(widgets("03_accuracy_misleads", Exercise)[0].counts.accuracy),
            percent(examples.CARD_FRAUD.accuracy),
            *(whole(n.goal["accuracy"][0]), whole(n.goal["recall"][1])),
            SOLUTIONS["03_accuracy_misleads"][1]["tn"],
        ],
    }


def base_rates(n):
    def tested(total=10_000, prevalence=0.01, recall=n.clinic.recall, specificity=0.91):
        return Counts.from_rates(
            total=total, prevalence=prevalence, recall=recall, specificity=specificity
        )

    rare, keen, careful = tested(), tested(recall=1), tested(specificity=0.99)
    even = next(k for k in range(2, 100) if tested(1000 * k, 1 / k).precision == 0.5)
    trial, fixed = n.trial, n.trial.replace(fp=n.trial.tp, tn=n.trial.negatives - n.trial.tp)
    return {
        "": [round(1 / rare.prevalence), whole(rare.recall), whole(n.clinic.specificity)],
        "The same test in two places": [
            *(n.clinic.total, whole(n.clinic.prevalence), whole(n.practice.prevalence))
        ],
        "Make the disease rare": [
            *(whole(n.clinic.prevalence), whole(rare.prevalence), *flagged(rare), rare.fp),
            *(rare.total, rare.positives, rare.negatives, whole(rare.fpr), whole(rare.recall)),
            *(*rates(rare, "precision", "npv"), even, percent(1 / even)),
        ],
        "Which improvement helps?": [
            *(whole(keen.prevalence), whole(keen.recall), *flagged(keen), percent(keen.precision)),
            *(whole(careful.recall), whole(careful.specificity), *flagged(careful)),
            percent(careful.precision),
        ],
        "Exercises": [
            *(examples.SCREENING.total, trial.total, whole(n.goal["recall"][0]), fixed.fp),
            *(percent(trial.specificity), percent(fixed.specificity), trial.positives),
            percent(trial.replace(tp=trial.positives, fn=0).precision),
        ],
    }


def thresholds(n):
    def at(threshold):
        return Counts.from_scores(n.y_true, n.y_score, threshold=threshold)

    def cheapest(miss):
        return min((miss * at(t).fn + at(t).fp, t) for t in [0.05, 0.1, 0.3, 0.5, 0.7])

    usual, stop = n.usual, first_to_reach(0.9, at)
    assert (n.lower, n.cautious, n.strict, n.stricter) == (at(0.3), at(0.1), at(0.8), at(0.9))
    return {
        "": [usual.total, usual.positives],
        "Lower the bar": [
            *(0.5, usual.fn, usual.fp, usual.positives, 0.3),
            *("90%", stop, at(stop).tp, at(stop).fn, at(stop).fp),
        ],
        "The ROC curve": [f"{panels('05_thresholds')[0].auc:.3f}"],
        "Choose by cost": [10, *cheapest(10), *cheapest(1), 10 * usual.fn + usual.fp, usual.total],
        "Exercises": [0.1, 0.8, 0.9, *flagged(n.strict), *flagged(n.stricter)],
    }


def small_samples(n):
    small, fraud = n.small, widgets("06_small_samples", Exercise)[0].counts
    dozen = n.dozen.positives
    (only,) = (tp for tp in range(dozen + 1) if 0.85 <= tp / dozen <= 0.95)
    splits = [(a, a + 88 - 80) for a in (0, 12)]
    return {
        "": [small.tp, small.positives, whole(small.recall)],
        "One case": [
            *(90, 100, f"{100 * (90 / 100 - 90 / 101):.1f}"),
            f"{100 * (small.recall - small.replace(fn=2).recall):.1f}",
        ],
        "A range instead of a number": [
            *("95%", whole(small.recall), "100%"),
            *(*interval(small.tp, small.positives), *interval(10, 10), *interval(90, 100)),
        ],
        "How many cases do you need?": [whole(n.tp / (n.tp + n.fn))],
        "What an interval cannot tell you": [
            *(*interval(80, 100), *interval(88, 100)),
            *(x for a, b in splits for x in (a, b, percent(binomtest(a, a + b).pvalue))),
        ],
        "Exercises": [
            *(fraud.total, *interval(*flagged(fraud)), *map(whole, n.goal["recall"])),
            *(*interval(only, dozen)[:3], percent(only / dozen), f"{100 / dozen:.1f}"),
        ],
    }


def your_own_model(n):
    def at(threshold):
        return Counts.from_scores(n.y_val, n.results["score"], threshold=threshold, pos_label=0)

    usual, stop, final = n.cancer_positive, first_to_reach(0.95, at), n.final
    assert usual == at(0.5)
    assert at(n.chosen) == at(stop), "the code chooses what the drag finds"
    return {
        "Split, then train": [len(n.y)],
        "First trap: which class is positive?": [
            *(percent(n.benign_positive.recall), *right(usual)),
            *(usual.tp, usual.positives, percent(usual.recall)),
        ],
        "Second trap: which cell is which?": [usual.fn, usual.tn],
        "Choose a threshold on the validation set": [
            *(0.5, usual.fp, percent(usual.precision), "95%", stop),
            *(
                at(stop).tp,
                at(stop).positives,
                at(stop).fp,
                *rates(at(stop), "recall", "precision"),
            ),
        ],
        "Measure once on the test set": ["5%", "95%", *interval(final.tp, final.positives)],
        "Exercises": [final.tn, final.tn + final.fn, final.positives, final.total],
    }


@every_notebook
def test_every_figure_in_the_prose_is_computed(name):
    """In English; being in step carries it over to Korean."""
    computed = globals()[name[3:]](run(name))
    opening, *rest = re.split(r"^## (.+)$", prose(name), flags=re.MULTILINE)
    sections = {"": opening} | dict(zip(rest[::2], rest[1::2], strict=True))
    assert computed.keys() <= sections.keys()
    labels = {"0", "1"}  # mostly the names of the classes and the ends of scales
    for heading, text in sections.items():
        figures = {x if isinstance(x, str) else f"{x:,}" for x in computed.get(heading, [])}
        assert numbers(text) - labels == figures - labels, heading
