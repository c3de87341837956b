"""How a notebook's cells are dealt out to slides."""

import nbformat
import pytest
from bs4 import BeautifulSoup

from cmwidget._publish.deck import slides
from cmwidget._publish.documents import Document
from cmwidget._publish.links import Links
from cmwidget._publish.public import public_part
from cmwidget._publish.rendering import cells
from tests.publishing.building import code, text, typed


def slides_of(folder, *given):
    document = Document(folder, folder / "a.ipynb", nbformat.v4.new_notebook(cells=list(given)))
    public = public_part(document, with_notes=True)
    return slides(cells(public, Links(folder, {"a.ipynb": "a.html"}), "left out"))


def deal(folder, *given):
    return [BeautifulSoup(s.html(), "html.parser").section for s in slides_of(folder, *given)]


def test_slide_types_make_slides_steps_and_notes(tmp_path):
    first, second = deal(
        tmp_path,
        code("import secret"),
        typed("## A\n\none", "slide"),
        text("## Inside"),
        typed("two", "fragment"),
        text("three"),
        typed("**3분.** Say so.", "notes"),
        typed("unseen", "skip"),
        typed("four", "subslide"),
    )
    assert first.select_one(".sheet").text.split() == ["A", "one", "Inside", "two", "three"]
    assert first.select_one(".fragment").text.split() == ["two", "three"]
    assert (first.aside.text.strip(), first["data-timing"]) == ("3분. Say so.", "180")
    assert second.text.split() == ["four"]


def test_without_slide_types_headings_start_slides(tmp_path):
    dealt = deal(tmp_path, text("# A"), text("## B"), text("### C"), text("d"), text("## E"))
    assert [[*slide.stripped_strings] for slide in dealt] == [["A"], ["B", "C", "d"], ["E"]]


def test_a_removed_cell_still_starts_a_slide_and_an_empty_fragment_is_no_step(tmp_path):
    first, second = deal(
        tmp_path,
        typed("one", "slide"),
        code("x = 1", slideshow={"slide_type": "fragment"}),
        text("gone", tags=["remove-cell"], slideshow={"slide_type": "slide"}),
        text("two"),
    )
    assert (first.text.split(), second.text.split()) == (["one"], ["two"])
    assert not first.select(".fragment")


def test_a_heading_in_the_middle_of_a_cell_starts_a_slide(tmp_path):
    dealt = deal(tmp_path, text("# A\n\na\n\n## B\n\n```\n# b\n```"), text("c\n\nD\n---"))
    assert [[*slide.stripped_strings] for slide in dealt] == [["A", "a"], ["B", "# b", "c"], ["D"]]
    assert [slide.select_one(".sheet > *").name for slide in dealt] == ["h1", "h2", "h2"]


def test_a_collapsed_section_is_one_fold_and_its_notes_stay_notes(tmp_path):
    first, second = deal(
        tmp_path,
        text("# Solutions", **{"jp-MarkdownHeadingCollapsed": True}),
        text("## First\n\n42"),
        typed("Wait.", "notes"),
        text("# Next"),
    )
    assert first.select_one("details:not([open])").text.split() == ["Show", "First", "42"]
    assert (first.aside.text.strip(), second.text.strip()) == ("Wait.", "Next")


@pytest.mark.parametrize(("points", "is_overfull"), [(12, False), (25, True)])
def test_a_slide_is_overfull_when_it_would_shrink_to_half(tmp_path, points, is_overfull):
    [slide] = slides_of(tmp_path, text("## A\n\n" + "- a point\n" * points))
    assert slide.is_overfull() == is_overfull
