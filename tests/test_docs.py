import doctest
import inspect
import os
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from traitlets import HasTraits

import cmwidget

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*.md")])
REFERENCE = [ROOT / f"docs/{page}.md" for page in ("api", "exercises", "practice", "homework")]
BLOCK = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```", re.DOTALL | re.MULTILINE)


def name(page):
    return page.relative_to(ROOT).as_posix()


def examples(page):
    """Each Python block's language, first line and code."""
    text = page.read_text(encoding="utf-8")
    return [
        (block[2], text.count("\n", 0, block.start(3)), re.sub(f"(?m)^{block[1]}", "", block[3]))
        for block in BLOCK.finditer(text)
        if block[2] in ("python", "pycon")
    ]


def failures(page):
    """Run a page's examples in one namespace, and report the outputs that differ."""
    namespace, report = {"__name__": "__main__"}, []
    for language, line, code in examples(page):
        if language == "python":
            exec(compile("\n" * line + code, page, "exec"), namespace)
        else:
            test = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), line)
            test.globs = namespace
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            runner.run(test, out=report.append, clear_globs=False)
    return "".join(report)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    named = set(re.findall(r'<\w+ (?:id|name)="([^"]+)"', prose(page)))
    return named | {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|(?:src|href)=")(?!\w+:)([^)"\s]+)', text):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            yield link


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", dict(os.environ))  # an example may choose a renderer
    assert failures(page) == ""


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_relative_links_resolve(page):
    assert list(broken_links(page)) == []


def test_a_wrong_page_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A title\n[a](#a-title) [b](#gone) [c](gone.md)\n"
        "```python\nx = 1\n```\n```pycon\n>>> x + 1\n3\n```\n"
    )
    assert "Got:\n    2" in failures(page)
    assert list(broken_links(page)) == ["#gone", "gone.md"]


def public_names():
    yield from (*cmwidget.__all__, *cmwidget.examples.__all__, "CMWIDGET_RENDERER")
    for kind in filter(callable, (getattr(cmwidget, name) for name in cmwidget.__all__)):
        yield from inspect.signature(kind).parameters
        for base in getattr(kind, "__mro__", ()):
            if base.__module__.startswith("cmwidget"):
                for member in {m for m in vars(base) if m[0] != "_"} - set(vars(HasTraits)):
                    yield member
                    if inspect.isroutine(method := getattr(kind, member)):
                        yield from set(inspect.signature(method).parameters) - {"self"}


def test_every_public_name_and_option_is_in_the_reference():
    quoted = re.findall(r"`([^`]*)`", "".join(map(prose, REFERENCE)))
    assert set(public_names()) - set(re.findall(r"\w+", " ".join(quoted))) == set()
