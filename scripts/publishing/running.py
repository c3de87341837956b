"""Run a notebook in a kernel of its own, beside its files."""

import atexit
from pathlib import Path
from tempfile import TemporaryFile

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbclient.output_widget import OutputWidget
from nbconvert.filters import strip_ansi

from .documents import Document
from .problems import BuildError, reporter

SET_UP = Path(__file__).with_name("in_kernel.py")
REMEDIES = {
    "FileNotFoundError": "Notebooks run in a copy of their folder, so keep their files inside it.",
    "ModuleNotFoundError": "Install the package in the environment that builds the pages.",
}
USUAL_REMEDY = "Mend the cell, or tag it raises-exception if it is meant to fail."


class KeptOutput(OutputWidget):
    def sync_state(self) -> None:
        """Tell the kernel nothing: sending during a cell can leave nbclient waiting for ever."""


def run(document: Document) -> None:
    """Fill in the notebook's outputs."""
    notebook = document.notebook
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if not language.lower().startswith("python"):
        reporter(document.name)(f"it is in {language}, so its saved outputs are shown.")
        return
    if not any(cell.cell_type == "code" for cell in notebook.cells):
        return
    print(f"Running {document.name}", flush=True)
    started = []
    set_up = f"__import__('runpy').run_path({str(SET_UP)!r})"
    client = NotebookClient(
        notebook,
        kernel_name="python3",  # this environment, whatever the author's was called
        extra_arguments=[f"--IPKernelApp.code_to_run={set_up}", "--log-level=ERROR"],
        coalesce_streams=True,
        resources={"metadata": {"path": document.path.parent}},
        on_cell_execute=lambda cell, cell_index: started.append(cell_index + 1),
    )
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = KeptOutput
    # The log matters only if the kernel fails: one that ran every cell can still crash as it exits.
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            client.execute(stderr=log)
        except CellExecutionError as error:
            raise BuildError(
                f"{document.name}, cell {started[-1]}, failed.\n"
                f"{strip_ansi(error.traceback).strip()}\n{REMEDIES.get(error.ename, USUAL_REMEDY)}"
            ) from error
        except RuntimeError as error:
            # After a failed start nbclient would clean up again at exit, with a traceback.
            atexit.unregister(client._cleanup_kernel)
            problem = (
                f"{document.name}, cell {started[-1]}, stopped its kernel. Try it in Jupyter."
                if started
                else f"The kernel for {document.name} did not start. Try the notebook in Jupyter."
            )
            log.seek(0)
            raise BuildError(f"{problem}\n{log.read() or error}".strip()) from error
