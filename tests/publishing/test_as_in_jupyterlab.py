"""A page shows what JupyterLab shows, and no more."""

import json

import nbformat
import pytest

from tests.publishing.building import cmwidget, code, parse, save, text

IMPORTS = "from ipywidgets import *\nfrom cmwidget import ConfusionMatrixWidget as Panel"
HIDDEN = [
    {"tags": ["hide-cell"]},
    {"tags": ["hide-output"]},
    {"collapsed": True},
    {"jupyter": {"outputs_hidden": True}},
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jupyterlab")
    source = folder / "source"
    save(
        source / "a.ipynb",
        text("# Twins"),
        code(IMPORTS),
        code("for name in 'AB':\n    print('Model', name)\n    display(Panel())"),
        *(code(f"print('fol' + 'ded', {n})", **hidden) for n, hidden in enumerate(HIDDEN)),
        code("folded = 'code'", tags=["hide-input"]),
        code("late = HTML('sec' + 'ret')\nlate"),
        code("late.layout.display = 'none'"),
        code(
            "import ipywidgets\nif hasattr(ipywidgets, 'Stack'):\n"
            "    display(Stack([Label('sec' + 'ret'), Label('chosen')], selected_index=1))"
        ),
        code("import pandas\npandas.DataFrame({'$p^2$': [1]}).style"),
        code("jslink((IntSlider(), 'value'), (IntSlider(), 'value'))"),
        code("import sys\nprint('12:30:01: INFO: ' + 'logged', file=sys.stderr)"),
        code("print(1)", tags=["your-turn"]),
    )
    save(source / "b.ipynb", text("# Twins"))
    save(source / "c.ipynb", text("## Only a section"))
    in_r = code("x <- 1")
    in_r.outputs = [nbformat.v4.new_output("stream", name="stdout", text="saved by R")]
    metadata = {"language_info": {"name": "R"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[in_r], metadata=metadata), source / "r.ipynb")
    (source / "loop").symlink_to(source)
    rival = folder / "jupyter/kernels/python3/kernel.json"
    rival.parent.mkdir(parents=True)
    rival.write_text(json.dumps({"argv": ["false"], "display_name": "Other", "language": "python"}))
    options = "--out", folder / "out", "--notebooks"
    result = cmwidget("site", source, *options, JUPYTER_PATH=str(folder / "jupyter"))
    assert result.returncode == 0, result.stderr
    return folder / "out", result


@pytest.fixture(scope="module")
def page(built):
    return parse(built[0] / "a.html").main


def test_each_caption_stands_above_its_own_panel(page):
    shown = [part.text.strip() or part.name for part in page.select("samp, iframe")]
    assert shown[:4] == ["Model A", "iframe", "Model B", "iframe"]


def test_what_the_author_hid_is_folded(page):
    folds = [fold.text for fold in page.select("details:not([open])")]
    for words in *(f"folded {n}" for n in range(len(HIDDEN))), "folded = 'code'":
        assert page.text.count(words) == sum(words in fold for fold in folds) == 1


def test_a_widget_out_of_sight_is_left_out(page):
    assert "secret" not in str(page)


def test_a_log_is_not_taken_for_a_warning(page):
    assert "INFO: logged" in page.text


def test_a_formula_in_a_styler_is_set(page):
    assert page.select_one(".output th math").text == "p2"


def test_a_cell_for_the_reader_to_run_leads_to_the_download(built, page):
    assert page.select_one(".your-turn a[download]")["href"] == "a.ipynb"
    assert (built[0] / "a.ipynb").is_file()


def test_the_index_lists_each_notebook_once_under_a_name_of_its_own(built):
    out, result = built
    entries = [link.text for link in parse(out / "index.html").select("main a")]
    assert entries == ["Twins (a)", "Twins (b)", "Only a section", "r"]
    assert "Notebook 4 of 4" in result.stdout
    assert "loop" in result.stderr


def test_a_notebook_in_another_language_is_not_run(built):
    out, result = built
    assert "saved by R" in parse(out / "r.html").text
    assert "r.ipynb" in result.stderr
