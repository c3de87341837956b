"""One update of the exported page, against an animation frame: python -m benchmarks.page

The exit status is 1 if a target is missed.
"""

import sys
from statistics import median, quantiles

from cmwidget import ConfusionMatrixWidget
from tests.driver import chromium
from tests.showcase import crowded

# The script, the styles and the layout for each move, and the browser's own time between frames.
MOVE = """async () => {
    const slider = document.querySelector("[type=range]");
    const nextFrame = () => new Promise(requestAnimationFrame);
    const [work, frames] = [[], []];
    for (let i = 0; i < 30; i++) frames.push(-(await nextFrame()) + (await nextFrame()));
    for (let i = 0; i < 300; i++) {
        await nextFrame();
        const start = performance.now();
        slider.value = (7 * i) % slider.max;
        slider.dispatchEvent(new Event("input", {bubbles: true}));
        document.body.offsetHeight;
        work.push(performance.now() - start);
    }
    return [work, frames];
}"""


def main():
    panels = {"default panel": ConfusionMatrixWidget()}
    panels |= {f"{k}, every option": crowded(k) for k in ("matrix", "prevalence", "threshold")}
    print(f"{'':26}{'KB':>6}{'median ms':>11}{'95% ms':>9}{'of a frame':>12}")
    with chromium() as browser:
        for name, panel in panels.items():
            html, page = panel.to_html(), browser.new_page()
            page.set_content(html)
            work, frames = page.evaluate(MOVE)
            page.close()
            slow = quantiles(work, n=20)[-1]
            share, size = slow / median(frames), len(html.encode()) / 1000
            print(f"{name:26}{size:6.0f}{median(work):11.1f}{slow:9.1f}{share:12.2f}")
            yield share < 1


if __name__ == "__main__":
    met = list(main())
    sys.exit(0 if all(met) else "A target was missed.")
