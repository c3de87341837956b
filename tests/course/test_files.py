"""The notebooks as files: their stored outputs, their links and the syllabus."""

import re
import subprocess
import sys

import nbformat

from .lessons import COURSE, NAMES, both_languages, cells, every_notebook, prose, read

# The numbers of the notebooks that each one's last lines lead to. After 6 the paths part.
NEXT = {number: [number + 1] for number in range(13)} | {6: [7, 12], 11: [0], 13: [0]}


def links(text):
    return re.findall(r"""(?:\]\(|href=")([^)"#]+)""", text)


@both_languages
def test_the_syllabus_lists_every_notebook_by_its_title_and_length(language):
    syllabus = (COURSE / "README.md").read_text(encoding="utf-8")
    assert sorted(path.stem for path in COURSE.glob(f"{language}/*.ipynb")) == NAMES
    for name in NAMES[1:]:
        title = prose(name, language).splitlines()[0].removeprefix("# ")
        assert title.startswith(f"{int(name[:2])}. ")
        (minutes,) = re.findall(r"\*(?:About|약) (\d+)", prose(name, language))
        (row,) = (row for row in syllabus.splitlines() if f"({language}/{name}.ipynb)" in row)
        assert row.startswith(f"| [{title}]")
        assert row.endswith(f"| {minutes} |")


def test_the_syllabus_links_only_to_what_jupyterlab_can_reach():
    found = links((COURSE / "README.md").read_text(encoding="utf-8"))
    assert {(COURSE / link).resolve() for link in found} == set(COURSE.glob("??/*.ipynb"))


@every_notebook
@both_languages
def test_a_notebook_links_to_the_syllabus_and_along_its_path(name, language):
    found = links(prose(name, language))
    assert [link for link in found if not link.endswith(".ipynb")] == ["../README.md"]
    assert [link for link in found if not (COURSE / language / link).is_file()] == []
    ending = links(read(name, language).cells[-1].source.split("\n## ")[-1])
    assert [int(link[:2]) for link in ending] == NEXT[int(name[:2])]


@every_notebook
@both_languages
def test_a_notebook_can_be_read_without_running_it(name, language):
    notebook = read(name, language)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert notebook.metadata.kernelspec.name == "python3"
    assert (COURSE / language / f"{name}.ipynb").stat().st_size < 1_000_000
    code = cells(name, "code", language)
    # nbval compares nothing in a cell without a count.
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    pictures = [output.data for output in outputs if "image/png" in output.get("data", ())]
    assert pictures
    assert all(data.keys() == {"image/png", "text/plain"} for data in pictures)


@every_notebook
@both_languages
def test_advice_about_jupyter_is_kept_off_the_site(name, language):
    for cell in cells(name, "markdown", language):
        if "jupyter-only" not in cell.metadata.get("tags", ()):
            published = re.sub('<span class="jupyter-only">.*?</span>', "", cell.source)
            assert not re.search(r"Run All|Shift\+Enter", published)


def test_nbval_fails_a_notebook_with_a_wrong_number(tmp_path):
    right = (COURSE / "en/11_write_it_yourself.ipynb").read_text(encoding="utf-8")
    wrong = nbformat.reads(right.replace("Recall: 0.6", "Recall: 0.7"), as_version=4)
    nbformat.write(wrong, tmp_path / "wrong.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--color=no", "wrong.ipynb"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert re.search(rb"\b1 failed, \d+ passed", result.stdout), result.stdout
    assert b"Recall: 0.7" in result.stdout
