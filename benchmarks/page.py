"""One update of the exported page, against an animation frame: python -m benchmarks.page

The exit status is 1 if a target is missed.
"""

from statistics import median, quantiles

from cmwidget import ConfusionMatrixWidget
from tests.driver import chromium
from tests.showcase import crowded

from .panels import fullest
from .targets import at_most, finish

# The script, the styles and the layout for each move, and the browser's own time between frames.
MOVE = """async (slider) => {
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


def fits_a_frame(name, page):
    slider = page.locator(":is(.cmw-tp, .cmw-prevalence, .cmw-threshold) [type=range]")
    work, frames = slider.evaluate(MOVE)
    slow = quantiles(work, n=20)[-1]
    return at_most(
        f"{name}: median {median(work):.1f} ms, 95% {slow:.1f} ms; in frames",
        slow / median(frames),
        1,
    )


def main():
    panels = {"default": ConfusionMatrixWidget()}
    panels |= {f"crowded {kind}": crowded(kind) for kind in ("matrix", "prevalence", "threshold")}
    panels["fullest"] = fullest()
    with chromium() as browser:
        for name, panel in panels.items():
            html, page = panel.to_html(), browser.new_page()
            page.set_content(html)
            yield fits_a_frame(f"{name}, {len(html.encode()) / 1000:.0f} KB", page)
            page.close()


if __name__ == "__main__":
    finish(main())
