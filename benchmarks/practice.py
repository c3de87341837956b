"""Practice's next question against a slider's step, in JupyterLab: python -m benchmarks.practice

The exit status is 1 if a target is missed.
"""

import sys
import tempfile
from statistics import median

from tests.driver import chromium, jupyterlab

from .lab import Subject
from .targets import at_most, finish

PRESSES = 5
PANEL = "ConfusionMatrixWidget(slider_max=1000)"
# Each of these has a picture, whose arrival ends the step.
PRACTICE = "from cmwidget import Practice\nPractice(['recall', 'words', 'cost'])"


def next_questions(subject, count):
    subject.page.focus(".cmw-another")
    for _ in range(count):
        subject.page.evaluate("shown.length = 0")
        subject.page.keyboard.press("Enter")
        pictures, *_ = subject.page.evaluate("settle", 300)
        yield pictures[0]


def measure(server, renderer, turns):
    """The two take turns, which spreads the machine's moods evenly."""
    choose = f"os.environ['CMWIDGET_RENDERER'] = {renderer!r}\n"
    panel, practice = (Subject(server, choose + cell) for cell in (PANEL, PRACTICE))
    panel.start()
    practice.lab.run_in_last_cell(practice.cell)
    steps, questions = [], []
    for _ in range(turns):
        steps += (step.ms for step in panel.steps(PRESSES))
        questions += next_questions(practice, PRESSES)
    for subject in panel, practice:
        subject.lab.close()
    return median(steps), median(questions)


def main(turns=8):
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(browser, folder) as server,
    ):
        for renderer in "widget", "browser":
            step, question = measure(server, renderer, turns)
            print(f"{renderer} renderer: a step {step:.1f} ms, the next question {question:.1f} ms")
            yield at_most(f"{renderer} renderer: next question, against a step", question / step, 2)


if __name__ == "__main__":
    finish(main(*map(int, sys.argv[1:])))
