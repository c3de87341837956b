"""Run a notebook in a kernel of its own, beside its files."""

import logging
import warnings
from pathlib import Path
from tempfile import TemporaryFile

from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbclient.output_widget import OutputWidget
from nbformat.v4 import new_code_cell

from . import BuildError, reporter
from .documents import Document
from .outputs import strip_ansi

SET_UP = Path(__file__).with_name("in_kernel.py")
REMEDIES = {
    "FileNotFoundError": "Notebooks run in a copy of their folder, so keep their files inside it.",
    "ModuleNotFoundError": "Install the package in the environment that builds the pages.",
}
USUAL_REMEDY = "Mend the cell, or tag it raises-exception if it is meant to fail."


class KeptOutput(OutputWidget):
    def sync_state(self) -> None:
        """Tell the kernel nothing: sending during a cell can leave nbclient waiting for ever."""


def run_all(documents: list[Document]) -> None:
    """Fill in the notebooks' outputs."""
    for number, document in enumerate(documents, start=1):
        print(f"Notebook {number} of {len(documents)}: {document.name}", flush=True)
        language = document.code_language
        if "python" not in language.lower():
            reporter(document.name)(f"it is in {language}, so its saved outputs are shown.")
        elif any(cell.cell_type == "code" for cell in document.notebook.cells):
            document.notebook.cells.append(new_code_cell("%cmwidget_ending"))
            _run(document)
            for output in document.notebook.cells.pop().outputs:
                document.ending |= output.get("data", {}).get("application/json", {})


def _run(document: Document) -> None:
    set_up = f"__import__('runpy').run_path({str(SET_UP)!r})"
    client = NotebookClient(
        document.notebook,
        kernel_name="python3",
        extra_arguments=[f"--IPKernelApp.code_to_run={set_up}", "--log-level=ERROR"],
        resources={"metadata": {"path": document.path.parent}},
    )
    # With no folder to look in, python3 is this environment, whatever else has that name.
    client.create_kernel_manager().kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = KeptOutput
    number = 0
    # The log matters only if the kernel fails: one that ran every cell can still crash as it exits.
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as log, warnings.catch_warnings():
        # On Windows, zmq warns that it needs a thread of its own, and then works.
        warnings.filterwarnings("ignore", "Proactor event loop", RuntimeWarning)
        try:
            # client.execute() would catch Ctrl-C itself, and then fail with a traceback.
            with client.setup_kernel(stderr=log):
                for number, cell in enumerate(document.notebook.cells, start=1):
                    client.execute_cell(cell, number - 1)
                client.set_widgets_metadata()
        except KeyboardInterrupt:
            logging.disable()  # or asyncio would list the tasks that were cut short
            raise
        except CellExecutionError as error:
            raise BuildError(
                f"{document.name}, cell {number}, failed.\n"
                f"{strip_ansi(error.traceback).strip()}\n{REMEDIES.get(error.ename, USUAL_REMEDY)}"
            ) from error
        except RuntimeError as error:
            problem = (
                f"{document.name}, cell {number}, stopped its kernel. Try it in Jupyter."
                if number
                else f"The kernel for {document.name} did not start. Try the notebook in Jupyter."
            )
            log.seek(0)
            raise BuildError(f"{problem}\n{log.read() or error}".strip()) from error
