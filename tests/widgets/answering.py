"""Answering an exercise as a learner does."""

from tests.learner import CELLS, drawn, press, type_in, words


def answer(exercise, text):
    type_in(exercise, "answer", text)
    press(exercise, "check")


def solve(question):
    if hasattr(question, "options"):
        press(question, question._question.letter)
    else:
        answer(question, str(question.answer))


def miss(question):
    if hasattr(question, "options"):
        press(question, "B" if question._question.letter == "A" else "A")
    else:
        answer(question, "0.001")


def fill_in(table, *texts):
    for cell, text in zip(CELLS, texts, strict=True):
        type_in(table, cell, str(text))
    press(table, "check")


def everything_shown(widget):
    """The words of the live widget, its figure, its saved output and its page without scripts."""
    bundle, metadata = widget._repr_mimebundle_()
    page = widget.to_html()
    without_scripts = page[page.index("</style>") : page.index("<script")]
    saved = bundle["text/plain"], metadata["image/png"]["alt"]
    return " ".join([words(widget), *drawn(widget), *saved, without_scripts])
