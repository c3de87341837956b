"""The panel and its rivals in real JupyterLab: python -m benchmarks.browser

The exit status is 1 if a target is missed.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.driver import HANDLE, centre, chromium, jupyterlab, sway

ROUNDS, KEY_PRESSES, DRAG_SECONDS = 3, 20, 5
SET_UP = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[1])!r})
from benchmarks.usual import *
from tests.showcase import BLOCKS
"""
PANEL, INTERACT, IPYMPL, FLOOR = "cmwidget", "interact, new figure", "ipympl, in place", "a Label"
CELLS = {
    PANEL: "ConfusionMatrixWidget(slider_max=1000)",
    "cmwidget, lock_totals": "ConfusionMatrixWidget(BLOCKS.replace(fn=944), lock_totals=True)",
    INTERACT: "with_interact()",
    IPYMPL: "%matplotlib widget\nwith_ipympl()",
    FLOOR: "with_a_label()",
}
# A picture has arrived once it is loaded, which is also when ipympl draws it on its canvas; the
# floor's label, once its text has changed. A dot added then is painted in the same frame, and
# the browser reports when that frame was presented.
WATCH = """() => {
    Object.assign(window, {shown: [], lastInput: 0, presented: []});
    const note = () => {
        shown.push(performance.now());
        if (!document.activeElement.matches(".stepping")) return;
        const dot = '<p elementtiming="dot" style="position:fixed;inset:0 auto;z-index:99">.</p>';
        document.body.insertAdjacentHTML("beforeend", dot);
    };
    new PerformanceObserver((dots) => {
        presented.push(...dots.getEntries().map((dot) => dot.renderTime - lastInput));
    }).observe({type: "element"});
    document.addEventListener("load", ({target}) => {
        if (target.matches?.(".jp-OutputArea img")) note();
    }, true);
    const {drawImage} = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        drawImage.apply(this, args);
        note();
    };
    new MutationObserver((changes) => {
        if (changes.some(({target}) => target.matches(".floor"))) note();
    }).observe(document.querySelector(".jp-Notebook"), {childList: true, subtree: true});
    for (const kind of ["keydown", "mousemove"]) {
        document.addEventListener(kind, (event) => { lastInput = event.timeStamp; }, true);
    }
    window.messages = 0;
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    kernel.anyMessage.connect(() => { messages += 1; });
}"""
SETTLED = "quiet => shown.length && performance.now() - Math.max(shown.at(-1), lastInput) > quiet"


class Result(NamedTuple):
    first: float
    step: float
    on_screen: float
    fps: float
    catch_up: float
    messages: float


def settle(page, quiet_ms):
    """Wait for the pictures to stop, and return when each came, counted from the last input."""
    page.wait_for_function(SETTLED, arg=quiet_ms, polling=50)
    return page.evaluate("shown.splice(0).map((time) => time - lastInput)")


def measure(lab, cell):
    page = lab.run(SET_UP, "")
    lab.evaluate("with_a_label")  # the imports are done, and are no part of the first picture
    page.evaluate(WATCH)
    page.evaluate("lastInput = performance.now()")
    lab.run_in_last_cell(cell)
    page.wait_for_selector(HANDLE)
    if cell == CELLS[FLOOR]:
        page.evaluate("shown.push(performance.now())")
    first = settle(page, 1500)[0]

    handle, steps = page.locator(HANDLE).first, []
    handle.focus()
    handle.evaluate("handle => handle.classList.add('stepping')")
    page.evaluate("messages = 0")
    for press in range(KEY_PRESSES):
        page.keyboard.press("ArrowLeft")
        arrived = settle(page, 200 if press else 600)[0]
        page.wait_for_function("presented.length")
        steps.append((arrived, page.evaluate("presented.splice(0)[0]")))
    messages = page.evaluate("messages") / KEY_PRESSES
    handle.evaluate("handle => handle.classList.remove('stepping')")

    page.mouse.move(*centre(handle))
    page.mouse.down()
    start = time.monotonic()
    sway(page, handle, DRAG_SECONDS)
    seconds = time.monotonic() - start
    pictures = settle(page, 1500)
    page.mouse.up()
    fps = sum(time <= 0 for time in pictures) / seconds
    return Result(first, *map(median, zip(*steps, strict=True)), fps, pictures[-1], messages)


def main():
    runs = {name: [] for name in CELLS}
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(browser, folder) as lab,
    ):
        for _ in range(ROUNDS):
            for name, cell in CELLS.items():
                runs[name].append(measure(lab, cell))
    results = {name: Result(*map(median, zip(*runs[name], strict=True))) for name in runs}
    titles = "first ms", "step ms", "on screen ms", "frames/s", "catch-up ms", "messages"
    print(" " * 24 + "".join(f"{title:>14}" for title in titles))
    for name, result in results.items():
        print(f"{name:24}" + "".join(f"{figure:14.1f}" for figure in result))
    ratio = {name: result.step / results[PANEL].step for name, result in results.items()}
    print(f"A step is {ratio[INTERACT]:.1f}x as quick as interact (target 4x),")
    print(f"{ratio[IPYMPL]:.1f}x as quick as ipympl (target 2.5x),")
    print(f"and takes {1 / ratio[FLOOR]:.2f}x the floor (aim 1.5x).")
    return ratio[INTERACT] >= 4 and ratio[IPYMPL] >= 2.5


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
