"""What homework costs: python -m benchmarks.homework

Paper for 120 students is set against one PDF for each question. An export for 5,000 students is
set against one for 200. The exit status is 1 if a target is missed.
"""

import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from cmwidget import Homework

from .targets import at_most, finish

STUDENTS = [f"s{number:03}" for number in range(120)]
ROUNDS = 2
SIZES = 200, 5000
LIMITS = {"s": 1.5, "MB of memory": 1.1, "MB on disk": 1.1}  # equal, but for noise


def one_file_each(homework, folder):
    for student in STUDENTS:
        for number, exercise in enumerate(homework.exercises(student)):
            exercise.to_figure().savefig(folder / f"{student}-{number}.pdf")
            exercise.close()


def seconds(method, homework):
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        method(homework, Path(folder))
        return time.perf_counter() - start


def export_cost(method, homework):
    """Seconds, the peak of memory, and the size of the file."""
    taken = min(seconds(lambda h, f: method(h, f / "week"), homework) for _ in range(ROUNDS))
    with TemporaryDirectory() as folder:
        tracemalloc.start()
        method(homework, Path(folder) / "week")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return taken, peak / 1e6, (Path(folder) / "week").stat().st_size / 1e6


def exports():
    classes = [Homework(range(n), phrase="a phrase", problems="recall, rates, cost") for n in SIZES]
    for method in Homework.to_moodle, Homework.to_canvas:
        costs = [export_cost(method, homework) for homework in classes]
        for unit, small, large in zip(LIMITS, *costs, strict=True):
            what = f"{method.__name__}: {large:.2f} {unit}, against {small:.2f}"
            yield at_most(what, large / small, LIMITS[unit])


def paper():
    methods = one_file_each, Homework.write
    for problems in "recall, precision", "words, cost":
        homework = Homework(STUDENTS, phrase="a phrase", problems=problems)
        # In turns, and the quicker of each, so that neither pays for imports or a busy moment.
        rounds = [[seconds(method, homework) for method in methods] for _ in range(ROUNDS)]
        usual, ours = map(min, zip(*rounds, strict=True))
        yield at_most(f"{problems}: {ours:.1f} s, against {usual:.1f} s", ours / usual, 0.5)


if __name__ == "__main__":
    finish([*paper(), *exports()])
