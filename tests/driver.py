"""Real Jupyter servers on loopback, and Chromium to drive them.

The browser tests, the benchmarks and the README's recording all use this.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
HANDLE = ".noUi-handle, .ui-slider-handle"  # ipywidgets 8, and 7
QUIET_LAB = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    # Otherwise cells that are scrolled out of view are not in the page.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}
# Each message waits for its own delay and for the message before it, so the order is kept.
DELAY = """(milliseconds) => {
    const {send} = WebSocket.prototype;
    let sent = Promise.resolve();
    WebSocket.prototype.send = function (message) {
        const due = new Promise((resolve) => setTimeout(resolve, milliseconds));
        sent = Promise.all([sent, due]).then(() => send.call(this, message));
    };
    window.endDelay = async () => {
        for (let last; last !== sent; await last) last = sent;
        WebSocket.prototype.send = send;
    };
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        yield browser
        browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, process, log):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")


@contextmanager
def serve(folder, module, *arguments, python=sys.executable):
    """Run `python -m module` in a folder, away from the user's own Jupyter settings."""
    port, home = free_port(), Path(folder) / ".jupyter"
    for plugin, settings in QUIET_LAB.items():
        path = home / "lab/user-settings" / f"{plugin.replace(':', '/')}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    log = home / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [python, "-m", *module.split(), "--no-browser", f"--port={port}", *arguments],
            cwd=folder,
            env=os.environ | dict.fromkeys(private, str(home)),
            stdout=output,
            stderr=output,
        )
    try:
        wait_for_port(port, process, log)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait(30)


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


class Lab:
    """A running JupyterLab, with one notebook open at a time."""

    def __init__(self, browser, folder, url, token):
        self.browser, self.folder, self.url, self.token = browser, Path(folder), url, token
        self.page = None

    def run(self, *cells, **page_options):
        """Open a new notebook with these cells, run them all, and return the page."""
        name = f"{secrets.token_hex(4)}.ipynb"
        write_notebook(self.folder / name, cells)
        self.open(name, **page_options)
        self.command("notebook:run-all-cells")
        return self.page

    def open(self, name, width=1100, height=1100, **page_options):
        self.close()
        viewport = {"width": width, "height": height}
        self.page = self.browser.new_page(viewport=viewport, **page_options)
        self.page.set_default_timeout(60_000)
        workspace = secrets.token_hex(4)
        self.page.goto(f"{self.url}/lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        return self.page

    def run_in_last_cell(self, code):
        """Replace the last cell's code and output; this returns once the kernel has run it."""
        self.page.evaluate(
            """async (code) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = notebook.widgets.length - 1;
                notebook.activeCell.model.sharedModel.setSource(code);
                await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            code,
        )

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(script, [name, arguments])

    def evaluate(self, expression):
        """The repr of a Python expression in the notebook's kernel."""
        return self.page.evaluate(
            """async (answer) => {
                const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
                const request = {code: "", silent: true, user_expressions: {answer}};
                const reply = await kernel.requestExecute(request).done;
                const result = reply.content.user_expressions.answer;
                if (result.status !== "ok") throw new Error(result.evalue);
                return result.data["text/plain"];
            }""",
            expression,
        )

    def catch_up(self):
        """Wait until the kernel has answered every widget's message, held-back ones too."""
        self.page.wait_for_function(
            """() => {
                const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
                const waiting = [...kernel._futures.values()];
                return waiting.every(({msg}) => msg.header.msg_type !== "comm_msg");
            }"""
        )

    @contextmanager
    def delayed(self, milliseconds=400):
        """Meanwhile the kernel answers this much later, as one on a distant server does."""
        self.page.evaluate(DELAY, milliseconds)
        try:
            yield
        finally:
            self.page.evaluate("endDelay()")

    @contextmanager
    def busy(self):
        """Meanwhile the kernel runs a cell, and answers nothing."""
        code = (
            "import os, time\n"
            "open('busy', 'w').close()\n"
            "while os.path.exists('busy'): time.sleep(0.05)"
        )
        self.queue(code)
        while not (self.folder / "busy").exists():
            self.page.wait_for_timeout(50)
        try:
            yield
        finally:
            (self.folder / "busy").unlink()

    def queue(self, code):
        """Send code to the kernel, and do not wait for it."""
        self.page.evaluate(
            """(code) => void jupyterapp.shell.currentWidget.sessionContext.session.kernel
                .requestExecute({code})""",
            code,
        )

    def close(self):
        if self.page:
            self.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
            self.page.close()
            self.page = None


@contextmanager
def jupyterlab(browser, folder, python=sys.executable, module="jupyterlab"):
    token = secrets.token_hex(16)
    arguments = (
        "--allow-root",
        "--ip=127.0.0.1",
        "--expose-app-in-browser",
        f"--IdentityProvider.token={token}",
        "--LabApp.extension_manager=readonly",  # the default one would contact PyPI
    )
    with serve(folder, module, *arguments, python=python) as url:
        lab = Lab(browser, folder, url, token)
        yield lab
        lab.close()


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, handle, pixels, steps=15):
    """Drag a slider's handle sideways with the mouse."""
    x, y = centre(handle)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + pixels, y, steps=steps)
    page.mouse.up()


def sway(page, handle, seconds, pixels=90):
    """With the button held, move left and right at a steady pace, ending in mid-stroke."""
    x, y = centre(handle)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < seconds:
        strokes = 1.3 * elapsed
        page.mouse.move(x + pixels * (1 - abs(strokes % 2 - 1)), y)
