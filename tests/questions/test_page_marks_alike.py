"""The page's marker, against Python's."""

import json
import random
from itertools import permutations

import pytest

from cmwidget import Exercise, TableExercise
from cmwidget._maths.cells import Cells
from cmwidget._maths.metrics import METRICS
from cmwidget._questions.mistakes import mistakes
from cmwidget._questions.tables import grade_typed_table
from cmwidget._text.settings import Wording
from cmwidget._web.assets import page_script
from tests.learner import CELLS, counts
from tests.questions import sentences, working
from tests.showcase import HOSTILE

# As strings, since Playwright is slow to carry many small values.
GRADE_ALL = """(given) => {
    const [spec, answers] = JSON.parse(given);
    return JSON.stringify(answers.map((answer) => grade(makeScene(spec, spec.counts), answer)));
}"""
# Types each attempt into the real boxes, presses Check, and reads the reply.
ANSWER_ALL = """([boxes, attempts]) => attempts.map((texts) => {
    boxes.forEach((box, i) => { document.querySelector(`.cmw-${box} input`).value = texts[i]; });
    document.querySelector(".cmw-check").click();
    const reply = document.querySelector(".cmw-feedback");
    return reply.textContent.slice(reply.firstChild.textContent.length + 1);
})"""
FIXED = [
    *("undefined", "정의되지 않음.", "0/0", "1/0", "-1/0", "∞", "무한대입니다", "Inf", "0", "1"),
    *("100", "-1/3", "–0.33", "1/(1-4)", "56/(56+6)", "(62 - 6) of 62", "62명 중 56명", "6/62"),
    *("0.9", ".90", "90,3%", "1,250", "1 300", "1e-2", "1e999", "９０％", "9⁰", "\u200b90\x85%"),
    *("½", "alert(1)", "$1", "constructor", "1+1", ".", "%", "=", "()/()", "9" * 130, "𝟗" * 70),
    *("0.9 = 9", "90.4", "0.9035", "0.908", "31.2", "31.4", "31.5"),  # near precision and LR+
    *("0.85/0.027", "85%/2.7%", "85 / 2.7", ".85/(1 - .973)", ".027/.85", "0.9/0", "0/0.5"),
    *("(56/66)/(6/221)", "(56/(56+10))/(1-215/221)", "(1-2)/0.5", "(1/0)/0.5", "1.000/2", "./."),
]
DRESSINGS = "{}", "≈{}", "{}.", "about {}", "{}...", "{}0", "-{}", "{}배", "{} percent", "{} = 0.85"


@pytest.fixture(scope="module")
def differences(browser):
    """A function that gives the answers on which the two markers differ."""

    def compare(exercise, answers):
        replies = json.loads(page.evaluate(GRADE_ALL, json.dumps([exercise._spec(), answers])))
        pairs = zip(answers, replies, strict=True)
        return {text: reply for text, reply in pairs if reply != vars(exercise.check(text))}

    with browser.new_page() as page:
        page.add_script_tag(content=page_script("exercise", ("matrix", "bars")))
        yield compare


def corpus(cells, metric, chance):
    """Right values and usual mistakes, written in many ways and with slips of the finger."""
    truth = metric.exact(cells)
    values = [mistake.value for mistake in mistakes(cells, metric, Wording())]
    values = chance.sample(values, min(len(values), 12))
    answers = chance.sample(FIXED, 15)
    if truth is not None and truth != float("inf"):
        values += [truth] * 12 + [truth * 100, truth / 100]
        answers += [f"{truth} = {float(truth):.{places}f}" for places in (1, 2)]
    for value in values:
        number, places = float(value), chance.randrange(5)
        cut = f"{number:.9f}"[: places - 8]
        forms = repr(number), f"{number:,.{places}f}", f"{number:.{places}%}", cut, str(value)
        for form in chance.sample([*forms, f"{100 * number:.{places}f}", f"{number:#.2g}"], 2):
            answers.append(chance.choice(DRESSINGS[:1] * 6 + DRESSINGS).format(form))
    answers += ["".join(chance.choices("0159.,/%e-+ ()=", k=4)) + "1" for _ in range(5)]
    return list(dict.fromkeys(answers))


EXERCISES = [
    *(((56, 10, 6, 215), key) for key in METRICS),
    *((cells, "lr_positive") for cells in [(5, 1, 0, 9), (0, 5, 0, 9), (627, 373, 1, 1999)]),
    *((cells, "recall") for cells in [(5, 3, 9, 40), (0, 0, 3, 4), (1, 10**12, 7, 10**12)]),
    *(((1, 2, 2, 1), key) for key in ("mcc", "kappa")),
]


@pytest.mark.parametrize(("cells", "key"), EXERCISES)
def test_numbers_are_marked_alike(differences, cells, key):
    chance = random.Random(f"{cells} {key}")
    language, question = chance.choice(["en", "ko"]), chance.choice([None, "Which?"])
    matrix = chance.choice([True, False])
    exercise = Exercise(counts(*cells), key, language=language, question=question, matrix=matrix)
    answers = corpus(Cells(*cells), METRICS[key], chance)
    assert differences(exercise, answers + FIXED * (key in ("precision", "lr_positive"))) == {}


@pytest.mark.parametrize(
    "answers",
    [working.RIGHT, working.WRONG, sentences.RIGHT, sentences.WRONG, sentences.UNREADABLE],
)
def test_working_and_words_are_marked_alike(differences, answers):
    for (cells, key), texts in answers.items():
        assert differences(Exercise(counts(*cells), key), texts) == {}


def test_jumbled_words_are_marked_alike(differences):
    chance = random.Random(0)
    texts = [*sentences.RIGHT[sentences.BLOCKS, "precision"], *sentences.WHOLE_PEOPLE, *FIXED]
    pieces = " ".join(texts).split()
    answers = [chance.choice(["", " ", " "]).join(chance.choices(pieces, k=3)) for _ in range(400)]
    assert differences(Exercise(counts(*sentences.BLOCKS), "precision"), answers) == {}


def test_answers_from_rates_are_marked_alike(differences):
    screening = Exercise(counts(*sentences.SCREENING), "ppv", question="Ill?", matrix=False)
    assert differences(screening, [*sentences.WHOLE_PEOPLE, "95%", "90%", "1%", "50%"]) == {}
    close = Exercise(counts(2360, 200, 240, 7200), "npv", question="Well?", matrix=False)
    assert differences(close, ["720/744", "71/73"]) == {}


@pytest.mark.parametrize(("language", "convention"), [("en", "sklearn"), ("ko", "medical")])
def test_tables_are_marked_alike(browser, language, convention):
    truth = Cells(9, 1, 89, 901)
    chance, wording = random.Random(language), Wording(language, convention, HOSTILE)
    pool = [*map(str, [*truth, 10, 98, 902, 990, 8, 2]), "1,000", "", "x", "９", "89명", "990-89"]
    pool += ["89 women", "not 89"]
    attempts = {tuple(map(str, order)) for order in permutations(truth)}
    attempts |= {("8", "2", "89", "901"), ("9", "2", "89", "900")}
    for _ in range(50):
        attempts.add(tuple(chance.choice([str(n), chance.choice(pool)]) for n in truth))
    attempts = sorted(attempts)
    options = {"language": language, "convention": convention, "positive_name": HOSTILE}
    with browser.new_page() as page:
        page.set_content(TableExercise(counts(*truth), "A story.", **options).to_html())
        replies = page.evaluate(ANSWER_ALL, [CELLS, attempts])
        assert page.locator("img").count() == 0
    marks = (grade_typed_table(texts, truth, wording) for texts in attempts)
    assert replies == [f"{'✓' if mark else '✗'} {mark.message}" for mark in marks]
