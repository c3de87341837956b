"""Each notebook front end, as a page in which some cells have been run."""

import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.driver import free_port, jupyterlab, serve, wait_for_port, write_notebook

COLAB_PYTHON = Path(__file__).parents[2] / ".envs/colab/bin/python"
PATIENCE = 60_000


@contextmanager
def opened(browser, url):
    with browser.new_page(viewport={"width": 1100, "height": 1100}) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        yield page


@contextmanager
def jupyterlab_4(browser, folder, cells):
    with jupyterlab(browser, folder) as lab:
        yield lab.run(*cells)


@contextmanager
def notebook_7(browser, folder, cells):
    write_notebook(folder / "widgets.ipynb", cells)
    token = secrets.token_hex(16)
    arguments = "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"
    with (
        serve(folder, "notebook", *arguments, "--expose-app-in-browser") as url,
        opened(browser, f"{url}/notebooks/widgets.ipynb?token={token}") as page,
    ):
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        yield page


@contextmanager
def voila(browser, folder, cells):
    write_notebook(folder / "widgets.ipynb", cells)
    token = secrets.token_hex(16)
    with (
        serve(folder, "voila", "--Voila.ip=127.0.0.1", f"--token={token}", "widgets.ipynb") as url,
        opened(browser, f"{url}/?token={token}") as page,
    ):
        yield page


@contextmanager
def classic_notebook_on_colab_versions(browser, folder, cells):
    write_notebook(folder / "widgets.ipynb", cells)
    token = secrets.token_hex(16)
    arguments = "--allow-root", "--ip=127.0.0.1", f"--NotebookApp.token={token}"
    with (
        serve(folder, "notebook", *arguments, python=COLAB_PYTHON) as url,
        opened(browser, f"{url}/notebooks/widgets.ipynb?token={token}") as page,
    ):
        page.wait_for_function(
            """() => window.Jupyter?.notebook?.kernel?.info_reply.status === "ok"
                && Jupyter.notebook.kernel.widget_manager"""
        )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        yield page


@contextmanager
def marimo(browser, folder, cells):
    """The cells become one, whose last line is shown."""
    body = "".join(f"    {line}\n" for line in "\n".join(cells).splitlines())
    (folder / "app.py").write_text(
        f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n{body}"
    )
    port, token, log = free_port(), secrets.token_hex(16), folder / "server.log"
    arguments = "run", "app.py", "--headless", f"--port={port}", f"--token-password={token}"
    private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(folder))
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "marimo", *arguments],
            cwd=folder,
            env=os.environ | private | {"MARIMO_SKIP_UPDATE_CHECK": "1"},
            stdout=output,
            stderr=output,
        )
    try:
        wait_for_port(port, process, log)
        with opened(browser, f"http://127.0.0.1:{port}/?access_token={token}") as page:
            yield page
    finally:
        process.terminate()
        process.wait(30)
