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

from benchmarks import usual
from cmwidget import ConfusionMatrixWidget, Counts, PrevalenceWidget, ThresholdWidget
from tests.showcase import crowded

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


def threshold_panel(rows):
    labels = RANDOM.random(rows) < 0.3
    return ThresholdWidget(labels, RANDOM.beta(2 + 2 * labels, 4 - 2 * labels))


def cpu_ms(change, panel):
    start = time.process_time()
    change(panel)
    return 1000 * (time.process_time() - start)


def compare():
    few, many = "threshold, 1,000 rows", "threshold, 10,000,000 rows"
    cases = {
        "new figure per change": (new_figure, None, 1),
        "default panel": (new_counts, ConfusionMatrixWidget(), 12),
        "every option, 11 bars": (new_counts, crowded("matrix"), 8),
        "prevalence": (new_prevalence, PrevalenceWidget(), 8),
        few: (new_threshold, threshold_panel(1000), 8),
        "threshold, 1,000,000 rows": (new_threshold, threshold_panel(10**6), 8),
        many: (new_threshold, threshold_panel(10**7), 8),
    }
    times = {name: [] for name in cases}
    for _ in range(ROUNDS):  # taking turns spreads the machine's moods evenly
        for name, (change, panel, _) in cases.items():
            times[name] += [cpu_ms(change, panel) for _ in range(PER_ROUND if panel else 2)]
    typical = {name: median(times[name]) for name in cases}
    print(f"{'':28}{'ms':>7}{'speed':>8}{'target':>8}")
    for name, (*_, target) in cases.items():
        speed = typical["new figure per change"] / typical[name]
        print(f"{name:28}{typical[name]:7.1f}{speed:7.1f}x{target:7}x")
        yield speed >= target
    print(f"A move at 10,000,000 rows costs {typical[many] / typical[few]:.2f}x one at 1,000.")
    yield typical[many] / typical[few] < 1.2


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
    sys.exit(0 if all(met) else "A target was missed.")
