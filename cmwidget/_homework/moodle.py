"""Moodle XML: a category for each problem, which holds the class's variants."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element

from .._questions.kinds import ChoiceQuestion, DrawnQuestion, NumberQuestion
from .._questions.mistakes import slips
from .._text.settings import Wording
from .key import rounded
from .online import (
    Range,
    accepted,
    add,
    as_xml,
    how_to_type,
    paragraph,
    question_html,
    unit,
    variant_name,
    within_rounding,
)

LIKELIEST = 6  # of the other metrics; a list of them all would swamp Moodle's editing form


def moodle_xml(
    name: str, fingerprint: str, problems: Iterable[Iterable[DrawnQuestion]], wording: Wording
) -> bytes:
    quiz = Element("quiz")
    own = f"{name.strip('/').replace('/', '//')} ({fingerprint})"  # one slash starts a subcategory
    for number, variants in enumerate(problems, 1):
        category = f"top/{own}/{wording.say('homework.problem', number=number)}"
        add(add(quiz, "question", type="category"), "category/text", category)
        for variant, question in enumerate(variants, 1):
            entry = add(quiz, "question")
            add(entry, "name/text", variant_name(question, number, variant))
            add(add(entry, "questiontext", format="html"), "text", question_html(question))
            add(entry, "defaultgrade", 1)
            if isinstance(question, NumberQuestion):
                _add_numbers(entry, question)
            else:
                _add_options(entry, question)
    return as_xml(quiz)


def refuses_fractions(question: DrawnQuestion) -> bool:
    """Moodle reads 78/110 as 78, which is a right answer if the recall is 78 out of 100."""
    if not isinstance(question, NumberQuestion):
        return True
    middle, tolerance = within_rounding(question.truth * unit(question))
    return all(abs(middle - numerator) > tolerance for numerator in (1, *question.cells))


def _add_numbers(entry: Element, question: NumberQuestion) -> None:
    """Moodle takes the first answer that matches, so the right ones lead and * comes last.

    The review shows the very first as the right answer, so that one has three digits.
    """
    entry.set("type", "numerical")
    say = question.wording.say
    shown, ranges = (rounded(question.truth * unit(question)), Decimal(0)), accepted(question)
    answers = [(*right, True, say("exercise.right")) for right in (shown, *ranges)]
    answers += [(*wrong, False, message) for wrong, message in _diagnoses(question, ranges)]
    for middle, tolerance, correct, message in answers:
        add(_add_answer(entry, middle, correct, message), "tolerance", tolerance)
    _add_answer(entry, "*", False, f"{say('exercise.wrong')} {how_to_type(question)}")
    if unit(question) == 100:  # Moodle refuses a typed % unless it is a unit of the question
        percent = add(entry, "units/unit")
        add(percent, "multiplier", 1)
        add(percent, "unit_name", "%")


def _diagnoses(question: NumberQuestion, right: list[Range]) -> Iterator[tuple[Range, str]]:
    own = {value for _, value in slips(question.cells, question.metric)}
    taken = [middle for middle, _ in right]
    for place, (value, message) in enumerate(question.mistakes()):
        middle, tolerance = within_rounding(value * unit(question))
        is_distinct = all(abs(middle - other) > 2 * tolerance for other in taken)
        if is_distinct and (place < LIKELIEST or value in own):
            taken.append(middle)
            yield (middle, tolerance), message
    middle, tolerance = right[0]
    yield (middle, 10 * tolerance), question.wording.say("homework.three_digits")


def _add_options(entry: Element, question: ChoiceQuestion) -> None:
    entry.set("type", "multichoice")
    add(entry, "single", "true")
    add(entry, "shuffleanswers", "false")  # they are shuffled already, and Model A must stay A
    add(entry, "answernumbering", "ABCD")
    for option in question.replies:
        verdict = question.check(option)
        answer = _add_answer(entry, paragraph(option), verdict.correct, verdict.message)
        answer.set("format", "html")


def _add_answer(entry: Element, text: object, correct: bool, message: str) -> Element:
    answer = add(entry, "answer", fraction="100" if correct else "0")
    add(answer, "text", text)
    add(add(answer, "feedback", format="html"), "text", paragraph(message))
    return answer
