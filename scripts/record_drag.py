"""Record docs/drag.gif from a real drag in JupyterLab: python -m scripts.record_drag"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.driver import HANDLE, centre, chromium, jupyterlab

GIF = Path(__file__).parents[1] / "docs/drag.gif"
CELL = """from cmwidget import ConfusionMatrixWidget
ConfusionMatrixWidget(highlight="recall", positive_name="Content", negative_name="Other")"""
# More true negatives flatter accuracy; then misses ruin recall while accuracy barely notices.
DRAGS = ("tn", 140), ("fn", 120)
STEPS, STEP_MS, PAUSE_MS = 20, 70, 1300
# A screenshot has no pointer, so the page is given one that follows the real one.
POINTER = """() => {
    const pointer = document.body.appendChild(document.createElement("div"));
    pointer.style = `position:fixed;z-index:9999;pointer-events:none;width:15px;height:23px;
        background:#111;clip-path:polygon(0 0,100% 62%,58% 65%,82% 95%,62% 100%,40% 72%,0 90%)`;
    document.addEventListener("mousemove", ({clientX, clientY}) => {
        Object.assign(pointer.style, {left: `${clientX}px`, top: `${clientY}px`});
    }, true);
}"""


def record(page):
    """Yield each screenshot, with how long it should show."""
    panel = page.locator(".cmw-live")
    expect(panel.locator(".cmw-sentence")).to_be_visible(timeout=60_000)
    page.evaluate(POINTER)
    for cell, pixels in DRAGS:
        handle = panel.locator(f".cmw-{cell}").locator(HANDLE)
        x, y = centre(handle)
        page.mouse.move(x, y)
        page.mouse.down()
        for step in range(STEPS + 1):
            page.mouse.move(x + pixels * step / STEPS, y)
            count = handle.get_attribute("aria-valuetext")
            expect(panel.locator(f".cmw-{cell} input")).to_have_value(count)
            yield panel.screenshot(), STEP_MS if 0 < step < STEPS else PAUSE_MS
        page.mouse.up()


if __name__ == "__main__":
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(browser, folder) as lab,
    ):
        shots, durations = zip(*record(lab.run(CELL, width=980)), strict=True)
    frames = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
    # One palette for all frames, so that the GIF stores only what moves.
    palette = frames[STEPS].quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(GIF, save_all=True, append_images=rest, duration=list(durations), loop=0)
