"""What an author hides is in no file of a site, of its downloads or of a deck."""

import re
from base64 import b64decode, b64encode
from collections import defaultdict

import nbformat
import pytest

from cmwidget.__main__ import main
from tests.publishing.building import code, contents, parse, save, text, typed

COLLAPSED = {"jp-MarkdownHeadingCollapsed": True}


def pasted(marker):
    return {"image/png": b64encode(marker.encode()).decode()}


def raw(source, **metadata):
    return nbformat.v4.new_raw_cell(source, metadata=metadata)


def ran_before(source, **metadata):
    cell = code(source, **metadata)
    cell.outputs = [nbformat.v4.new_output("stream", name="stdout", text="SECRET_old_output")]
    return cell


def lesson():
    """SECRET_ marks what nobody may get, CODE_ what a download may, and NOTE_ what a deck may.

    `say(x)` is the marker SECRET_x, which so stands in an output and not in the code.
    """
    return [
        text("# SECRET_title", tags=["remove-cell"]),
        text("# Lesson\n\nSHOWN_text <!-- SECRET_comment [a](commented.csv) -->"),
        text("[//]: # (SECRET_reference)\n\n[b](shown.csv) [c](private/solutions.ipynb)"),
        text("[d](_draft.ipynb) <iframe src='_draft.ipynb'></iframe> [e](more.md)"),
        text("SECRET_removed [a](removed.csv)", tags=["remove_cell"]),
        text("SECRET_input ![](attachment:a)", {"a": pasted("SECRET_a")}, tags=["remove-input"]),
        text("<!-- ![](attachment:b) -->", {"b": pasted("SECRET_b"), "c": pasted("SECRET_c")}),
        text("![](attachment:d)", {"d": pasted("SHOWN_pasted")}),
        text("<div hidden><div>a</div>SECRET_div [a](hidden.csv)</div> SHOWN_after"),
        text("a <b style='display: none'>SECRET_style</b> <img hidden alt=SECRET_alt> SHOWN_b"),
        text("SECRET_case", tags=[" Remove Cell"]),
        typed("SECRET_skipped [a](skipped.csv)", "skip"),
        typed("NOTE_text [a](notes.csv) <!-- SECRET_note_comment -->", "notes"),
        text("CODE_jupyter [a](jupyter.csv)", tags=["jupyter-only"]),
        text("a", tags=["SECRET_tag"], remark="SECRET_metadata", jupyter={"a": "SECRET_jupyter"}),
        raw("SECRET_raw", tags=["remove-input"]),
        raw("<b>SHOWN_raw</b><!-- SECRET_raw_comment -->", format="text/html"),
        code(
            "from ipywidgets import *\nfrom IPython import display as d\nfrom cmwidget import *\n"
            "say = 'SECRET_{}'.format\nprint(say('set_up'))  # CODE_set_up",
            tags=["jupyter-only"],
        ),
        code("phrase = 'SECRET_phrase'\ndef f(): 1 / 0  # SECRET_quoted", tags=["remove-cell"]),
        code("print('SECRET_skipped_code')", slideshow={"slide_type": "skip"}),
        code("print(say('output'))", tags=["remove-output"]),
        code("HTML(say('widget_state'))", tags=["remove-output"]),
        code("print(say('your_turn'))", tags=["your-turn"]),
        ran_before("print('SHOWN_' + 'output')  # CODE_input", tags=["remove-input"]),
        code("1  # CODE_collapsed", jupyter={"source_hidden": True}),
        code("f()", tags=["raises-exception"]),
        code("import warnings\nwarnings.warn(say('warning') + '\\n' + say('second_line'))"),
        code("display(d.HTML(f'a<!--{say(1)}-->'), d.Markdown(f'<!--{say(2)}-->'))"),
        code("display({'image/png': 'AAAA', 'text/plain': say('alt')}, raw=True)"),
        code("display({'text/plain': 'a'}, metadata={'b': say('output_metadata')}, raw=True)"),
        code("VBox([Label('a'), HTML(say('hidden_widget'), layout={'display': 'none'})])"),
        code("changed = HTML(say('first_value'))\nchanged"),
        code("changed.value = 'b'"),
        code("Choice('a?', {'yes': 'c', 'no': 'e'}, answer='no')  # CODE_choice"),
        code("later = Choice('a?', {'yes': 'c', 'no': 'e'}, answer='no')  # CODE_made"),
        code("VBox([later])  # CODE_boxed"),
        code("Practice(['recall'])  # CODE_practice"),
        code("Exercise(examples.SCREENING, 'recall')  # SHOWN_code", tags=["show-code"]),
        code("panel = ConfusionMatrixWidget(title=say('first_title'))\npanel"),
        code("panel.title = 'SHOWN_' + 'last_title'"),
        text("## SECRET_heading", tags=["remove-cell"], **COLLAPSED),
        text("FOLDED_under_removed"),
        text("Try first.\n\n## Solutions", **COLLAPSED),
        text("### FOLDED_heading\n\nFOLDED_solution"),
        text("## SHOWN_next"),
    ]


def markers(folder):
    """The markers in the files of a build, also inside base64."""
    found = defaultdict(set)
    for held in contents(folder).values():
        for encoded in re.findall(rb'(?:base64,|data-copy="|"image/png": ")([\w+/]+=*)"', held):
            held += b" " + b64decode(encoded) + b" "
        for kind, marker in re.findall(rb"(SECRET|CODE|NOTE|SHOWN)_(\w+)", held):
            found[kind.decode()].add(marker.decode())
    return found


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    save(folder / "a.ipynb", *lesson(), authors=["SECRET_author"], colab={"name": "SECRET_name"})
    for name in "private/solutions", "_draft":
        save(folder / f"{name}.ipynb", text("# SECRET_notebook"), code("1 / 0"))
    for name in "commented", "removed", "hidden", "skipped", "notes", "jupyter":
        (folder / f"{name}.csv").write_text(f"SECRET_{name}_file")
    (folder / "shown.csv").write_text("SHOWN_file")
    (folder / "more.md").write_text("<!-- SECRET_markdown -->")
    (folder / "README.md").write_text("# Course\n\n<!-- SECRET_index -->")
    return folder


@pytest.mark.parametrize(
    "command",
    [["site"], ["site", "--notebooks"], pytest.param(["slides"], marks=pytest.mark.browser)],
    ids=" ".join,
)
def test_no_marker_is_published(source, tmp_path, capsys, command):
    main([*command, str(source), f"--out={tmp_path}"])
    found, said = markers(tmp_path), capsys.readouterr()
    is_deck, downloads = command == ["slides"], "--notebooks" in command
    assert found["SECRET"] == set()
    assert found["NOTE"] == ({"text"} if is_deck else set())
    kept = {"jupyter", "set_up", "input", "collapsed", "choice", "made", "boxed", "practice"}
    assert found["CODE"] == (kept if downloads else set())
    shown = {"text", "file", "pasted", "after", "b", "raw", "output", "last_title", "next"}
    assert found["SHOWN"] == (shown if is_deck else shown | {"code"})

    page = parse(tmp_path / "a.html")
    assert page.title.text == "Lesson"
    assert "CODE_" not in page.main.text
    folded = page.main.find_all(string=re.compile("FOLDED_|SHOWN_next"))
    assert [bool(words.find_parent("details")) for words in folded] == [True, True, True, False]
    assert "Python's UserWarning: SECRET_warning" in said.err
    assert re.findall(r"Leaving out (\S+)\. To include", said.out) == [
        "_draft.ipynb",
        "private/solutions.ipynb",
    ]
    dropped = re.findall(r"cell (\d+): the download .* has (.*?)\. .* jupyter-only", said.err)
    causes = [("19", "the tag remove-cell"), ("20", "the slide type Skip")]
    assert dropped == (causes if downloads else [])
    if downloads:
        download = nbformat.read(tmp_path / "a.ipynb", as_version=4)
        nbformat.validate(download)
        forms = {f for c in download.cells for o in c.get("outputs", ()) for f in o.get("data", ())}
        assert forms == {"text/plain", "text/html", "text/markdown", "image/png"}
        assert "<iframe class" not in str(download)


def published(source, out):
    main(["site", str(source), f"--out={out}"])
    return {name.removesuffix(".html") for name in contents(out) if name[0] != "."}


def test_a_site_holds_the_notebooks_that_visible_links_lead_to(tmp_path, capsys):
    source = tmp_path / "source"
    save(source / "a.ipynb", text("[](more.md)"), typed("[](solutions.ipynb)", "notes"))
    save(source / "week/_b.ipynb", text("[](../a.ipynb)"))
    (source / "solutions.ipynb").write_text("This one is not even read.")
    save(source / "talk.ipynb", text("[](solutions.ipynb)"), cmwidget={"slides_only": True})
    (source / "README.md").write_text("[](a.ipynb) [](talk.ipynb)")
    (source / "more.md").write_text("[](week/_b.ipynb)")
    assert published(source, tmp_path / "out") == {"index", "a", "more", "week/_b"}
    assert "Leaving out solutions.ipynb. To include it, link to it" in capsys.readouterr().out


def test_without_links_a_site_holds_the_notebooks_in_plain_view(tmp_path, capsys):
    for name in "a", "_a", "en/b", "ko/b", "ko/_b", "ko/old/b", "private/b":
        save(tmp_path / f"source/{name}.ipynb", text("# A"))
    (tmp_path / "source/README.md").write_text("[Open](gone.csv) a.ipynb in Jupyter.")
    assert published(tmp_path / "source", tmp_path / "out") == {"index", "a", "en/b", "ko/b"}
    said = capsys.readouterr()
    assert "are published: a.ipynb, en/b.ipynb, ko/b.ipynb\n" in said.out
    assert said.err.startswith("Warning: README.md: gone.csv")


@pytest.mark.parametrize(
    ("index", "named"),
    [
        ("[a](week3.ipynb)", "week3.ipynb"),
        ("[a](<week (3).ipynb>)", "week (3).ipynb"),
        ("<!-- [a](a.ipynb) -->", "a.ipynb"),
        ("<a href='A.IPYNB'>a</a>", "A.IPYNB"),
        ("[a]\n\n[a]: week3.ipynb", "week3.ipynb"),
        ("[a](more.md)", "week4.ipynb"),
    ],
)
def test_a_link_that_fails_does_not_publish_everything(tmp_path, index, named):
    save(tmp_path / "source/a.ipynb", text("# Solutions"))
    (tmp_path / "source/README.md").write_text(index)
    (tmp_path / "source/more.md").write_text("[a](week4.ipynb)")
    with pytest.raises(SystemExit, match=re.escape(f"The link to {named} is hidden, or leads")):
        published(tmp_path / "source", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_index_repeats_no_folded_heading(tmp_path):
    save(tmp_path / "source/a.ipynb", text("## Task"), text("# It is 42", tags=["hide-cell"]))
    published(tmp_path / "source", tmp_path / "out")
    assert parse(tmp_path / "out/index.html").select_one(".contents").text == "Task"


@pytest.mark.browser
def test_a_file_stays_only_while_some_deck_refers_to_it(tmp_path):
    def build(name, words):
        save(tmp_path / f"{name}.ipynb", text(words))
        main(["slides", str(tmp_path / f"{name}.ipynb"), f"--out={tmp_path / 'out'}"])
        return {name for name in contents(tmp_path / "out") if name[0] != "."}

    for name in "key.html", "표 1.csv":
        (tmp_path / name).write_text("a")
    build("a", "[](key.html) [](<표 1.csv>)")
    assert build("b", "[](<표 1.csv>)") == {"a.html", "b.html", "key.html", "표 1.csv"}
    assert build("a", "No link") == {"a.html", "b.html", "표 1.csv"}
    assert build("b", "[](a.ipynb)") == {"a.html", "b.html"}
