"""A redraw in the kernel, against a new figure per change: python -m benchmarks.redraw

The exit status is 1 if a target is missed.
"""

import gc
import subprocess
import sys
import time
from statistics import median

import matplotlib
import numpy as np
import psutil

from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget
from tests.showcase import crowded

from . import usual
from .panels import COSTS, FIVE_PARTS, threshold_panel
from .targets import at_least, at_most, finish

ROUNDS, PER_ROUND = 20, 10
REDRAWS, MOST_GROWTH_MB = 5000, 5
RANDOM = np.random.default_rng(0)


def new_counts(panel):
    tp, fn, fp, tn = RANDOM.integers(1, 1000, 4)
    panel.value = Counts(tp=tp, fn=fn, fp=fp, tn=tn)


def new_prevalence(panel):
    panel.prevalence = int(RANDOM.integers(1, 10_000)) / 10_000


def new_threshold(panel):
    panel.threshold = round(RANDOM.random(), 4)


def new_figure(_):
    usual.new_png(*RANDOM.integers(1, 1000, 4))


def cpu_ms(change, panel):
    start = time.process_time()
    change(panel)
    return 1000 * (time.process_time() - start)


def compare():
    five = {"show": FIVE_PARTS, "costs": COSTS}
    few, many = "five parts, 1,000 rows", "five parts, 10,000,000 rows"
    diagnostic = PrevalenceWidget(show=["tree", "post_test", "bars"])
    study = PrevalenceWidget(study=Counts(tp=45, fn=5, fp=10, tn=40), intervals=True)
    cases = {
        "default panel": (new_counts, ConfusionMatrixWidget(), 12),
        "with the explanation": (new_counts, ConfusionMatrixWidget(highlight="recall"), 12),
        "every option, 11 bars": (new_counts, crowded("matrix"), 8),
        "prevalence": (new_prevalence, PrevalenceWidget(), 8),
        "prevalence, tree and post_test": (new_prevalence, diagnostic, 8),
        "prevalence, a study with intervals": (new_prevalence, study, 8),
        "threshold, 1,000 rows": (new_threshold, threshold_panel(1000), 8),
        few: (new_threshold, threshold_panel(1000, **five), 8),
        "five parts, 1,000,000 rows": (new_threshold, threshold_panel(10**6, **five), 8),
        many: (new_threshold, threshold_panel(10**7, **five), 8),
    }
    figures, times = [], {name: [] for name in cases}
    for _ in range(ROUNDS):  # taking turns spreads the machine's moods evenly
        figures += [cpu_ms(new_figure, None) for _ in range(2)]
        for name, (change, panel, _) in cases.items():
            times[name] += [cpu_ms(change, panel) for _ in range(PER_ROUND)]
    figure, typical = median(figures), {name: median(times[name]) for name in cases}
    print(f"a new figure per change: {figure:.1f} ms")
    for name, (*_, target) in cases.items():
        yield at_least(f"{name}: {typical[name]:.1f} ms; speed", figure / typical[name], target)
    yield at_most("a move at 10,000,000 rows, against 1,000", typical[many] / typical[few], 1.2)


def memory():
    def after(redraws):
        for _ in range(redraws):
            new_counts(panel)
        gc.collect()
        return psutil.Process().memory_info().rss / 1e6

    panel = ConfusionMatrixWidget(highlight="recall")
    start = after(500)  # the caches of text are bounded, and fill first
    growth = after(REDRAWS) - start
    print(f"Resident memory changed by {growth:+.1f} MB over {REDRAWS:,} redraws.")
    yield growth < MOST_GROWTH_MB


def start_up():
    script = (
        "import time; start = time.perf_counter(); {}; print(1000 * (time.perf_counter() - start))"
    )
    for code in (
        "import cmwidget",
        "import cmwidget; cmwidget.ConfusionMatrixWidget()",
        "import ipywidgets, matplotlib.pyplot",
    ):
        command = [sys.executable, "-c", script.format(code)]
        print(
            f"{median(float(subprocess.check_output(command)) for _ in range(5)):5.0f} ms  {code}"
        )


if __name__ == "__main__":
    matplotlib.use("agg")
    met = [*compare(), *memory()]
    start_up()
    finish(met)
