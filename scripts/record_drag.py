"""Record the README's animations from real drags in JupyterLab: python -m scripts.record_drag"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.driver import HANDLE, centre, chromium, jupyterlab

DOCS = Path(__file__).parents[1] / "docs"
COUNTS = """from cmwidget import ConfusionMatrixWidget
ConfusionMatrixWidget(highlight="recall", positive_name="Content", negative_name="Other")"""
COSTS = """from cmwidget import ThresholdWidget, examples
firms = examples.companies()
ThresholdWidget(
    firms["bankrupt"], {"Logistic": firms["logistic"], "Forest": firms["forest"]}, model="Forest",
    costs={"fn": 10, "fp": 1}, show=["scores", "roc", "pr", "cost", "bars"],
    metrics=["recall", "precision"], positive_name="Bankrupt", negative_name="Survived",
)"""
# Each animation's cell, and how far each slider is dragged.
FILMS = {
    # More true negatives flatter accuracy; then misses ruin recall while accuracy barely notices.
    "drag.gif": (COUNTS, {"tn": 140, "fn": 120}),
    "cost.gif": (COSTS, {"threshold": -190, "cost": 70}),
}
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


def record(lab, cell, drags):
    """Yield each screenshot, with how long it should show."""
    page = lab.run(cell, width=980, height=1300)
    panel = page.locator(".cmw-live")
    panel.locator("img").first.wait_for()
    page.evaluate(POINTER)
    for name, pixels in drags.items():
        x, y = centre(panel.locator(f".cmw-{name}").locator(HANDLE))
        page.mouse.move(x, y)
        page.mouse.down()
        for step in range(STEPS + 1):
            page.mouse.move(x + pixels * step / STEPS, y)
            lab.evaluate("None")  # the kernel answers in order, so the move has then been drawn
            page.wait_for_timeout(100)
            yield panel.screenshot(), STEP_MS if 0 < step < STEPS else PAUSE_MS
        page.mouse.up()


def save(path, shots, durations):
    frames = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
    # One palette for all frames, so that the GIF stores only what moves.
    palette = frames[STEPS].quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=list(durations), loop=0)


if __name__ == "__main__":
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        jupyterlab(browser, folder) as lab,
    ):
        for name, film in FILMS.items():
            save(DOCS / name, *zip(*record(lab, *film), strict=True))
