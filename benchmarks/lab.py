"""Timing one cell's slider in a JupyterLab page and kernel of its own."""

import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.driver import HANDLE, Lab, centre, sway

WATCH = Path(__file__).with_name("watch.js").read_text()
SET_UP = f"""
import os, sys
sys.path.insert(0, {str(Path(__file__).parents[1])!r})
from benchmarks.usual import *
from tests.showcase import BLOCKS
"""
SLIDER = f"{HANDLE}, .cmw [type=range]"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


class Step(NamedTuple):
    ms: float
    on_screen: float
    messages: int


class Drag(NamedTuple):
    fps: float
    catch_up: float


class Subject:
    def __init__(self, server, cell):
        self.cell, self.lab = cell, Lab(server.browser, server.folder, server.url, server.token)
        self.page = self.lab.run(SET_UP, "")
        self.lab.evaluate("with_a_label")  # the imports are done, and no part of the first picture
        self.page.evaluate(WATCH)
        self.handle = self.page.locator(SLIDER).first

    def start(self):
        """Run the cell, and return the milliseconds until it shows something."""
        self.page.evaluate("shown.length = 0, lastInput = performance.now()")
        self.lab.run_in_last_cell(self.cell)
        self.handle.wait_for()
        return self._settle(400)[0][0]

    def steps(self, count, quiet_ms=100):
        """Each ends with the picture or the explanation, whichever comes later."""
        self.handle.focus()
        self.page.evaluate("stepping = true, shown.length = worded.length = presented.length = 0")
        for _ in range(count):
            self.page.evaluate("messages = 0")
            self.page.keyboard.press("ArrowRight")
            pictures, words, presented = self._settle(quiet_ms)
            messages = self.page.evaluate("messages")
            yield Step(max([pictures[0], *words[:1]]), max(presented), messages)
        self.page.evaluate("stepping = false")

    def drag(self, seconds):
        self.page.mouse.move(*centre(self.handle))
        self.page.mouse.down()
        start = time.monotonic()
        sway(self.page, self.handle, seconds)
        elapsed = time.monotonic() - start
        pictures, *_ = self._settle(700)
        self.page.mouse.up()
        return Drag(sum(at <= 0 for at in pictures) / elapsed, pictures[-1])

    @contextmanager
    def busy(self):
        """The kernel runs an endless loop meanwhile."""
        request = "{code: 'print(flush=True)\\nwhile True: pass', stop_on_error: false}"
        self.page.evaluate(
            f"""new Promise((begun) => {{
                window.loop = {KERNEL}.requestExecute({request});
                loop.onIOPub = ({{header}}) => header.msg_type === "stream" && begun();
            }})"""
        )
        yield
        stop = f"{KERNEL}.interrupt().then(() => loop.done).then(({{content}}) => content.ename)"
        assert self.page.evaluate(stop) == "KeyboardInterrupt", "The kernel was not busy."
        self.lab.evaluate("'caught up'")

    @contextmanager
    def delayed(self, ms):
        self.page.evaluate("delayMessages", ms)
        yield
        start = time.monotonic()
        self.lab.evaluate("'caught up'")
        assert time.monotonic() - start > ms / 1000, "The messages were not delayed."
        self.page.wait_for_timeout(ms)
        self.page.evaluate("delayMessages(0)")

    def _settle(self, quiet_ms):
        """Wait until nothing more comes; the times of what came count from the last input."""
        return self.page.evaluate("settle", quiet_ms)
