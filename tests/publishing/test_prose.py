"""Markdown and formulas, as people write them in Jupyter."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from cmwidget._publish.documents import Document
from cmwidget._publish.links import Links
from cmwidget._publish.mathml import set_formulas
from cmwidget._publish.outputs import outputs_html, public_outputs
from cmwidget._publish.prose import prose, without_comments, without_hidden_elements
from tests.publishing.building import text


def render(markdown):
    problems = []
    html = BeautifulSoup(prose(markdown, problems.append), "html.parser")
    set_formulas(html, problems.append)
    return html, problems


@pytest.mark.parametrize(
    ("latex", "pieces"),
    [
        ("a = b + c", ["a", "=b", "+c"]),
        ("LR+ = 10", ["LR+", "=10"]),
        ("a = -b", ["a", "=−b"]),
        (r"(1 - p) \times q", ["(1−p)", "×q"]),
        (r"P = 1 \qquad N = 2", ["P", "=1", "N", "=2"]),
        (r"\frac{a + b}{c}", ["a+bc"]),
        (r"\text{<b>&} < 1", ["<b>&", "<1"]),
    ],
)
def test_a_formula_may_wrap_only_at_its_outer_signs(latex, pieces):
    html, problems = render(f"$${latex}$$")
    assert ([math.text for math in html.select("math")], problems) == (pieces, [])


@given(st.lists(st.sampled_from("ab12+=<()"), min_size=1).map("".join))
def test_wrapping_loses_no_symbol(latex):
    html, _ = render(f"${latex}$")
    assert html.text.strip() == latex


@pytest.mark.parametrize(
    "markdown",
    [
        r"\begin{align} a &= 1 \\ b &= 2 \end{align}",
        r"$$\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}$$",
    ],
)
def test_aligned_equations_are_rows(markdown):
    html, problems = render(markdown)
    assert ([row.text for row in html.select("mtr")], problems) == (["a=1", "b=2"], [])


@pytest.mark.parametrize("latex", [r"\mymacro{x}", r"\left( x", "x^"])
def test_a_formula_that_cannot_be_set_is_kept_and_reported(latex):
    html, [problem] = render(f"${latex}$")
    assert html.code.text == latex
    assert latex in problem


@pytest.mark.parametrize(
    ("markdown", "links"),
    [
        ("[a](my file.csv) and [b](other file.csv)", ["my%20file.csv", "other%20file.csv"]),
        ('[a](file.csv "A title.txt")', ["file.csv"]),
        ("[![a](b c.png)](d.ipynb)", ["d.ipynb"]),
        ("`[a](my file.csv)` and [1](see above)", []),
    ],
)
def test_a_link_may_have_spaces(markdown, links):
    assert [link["href"] for link in render(markdown)[0].select("a")] == links


@pytest.mark.parametrize(
    ("markdown", "named"),
    [
        ("![](https://example.org/a.png)", "https://example.org/a.png"),
        ("<script>import('https://cdn.example.org/a.js')</script>", "https://cdn.example.org"),
        ("![](C:/Users/me/a.png)", "C:/Users/me/a.png"),
        ("![](/home/me/a.png)", "/home/me/a.png"),
        ("![](attachment:a.png)", "no attachment named a.png"),
    ],
)
def test_what_will_not_load_offline_is_reported_but_a_link_is_not(tmp_path, markdown, named):
    html, problems = render(f"{markdown}\n\n[b](https://example.org/b) [c](mailto:c) [d](#d)")
    Links(tmp_path, {"a.ipynb": "a.html"}).mend(html, "a.ipynb", text(""), problems.append)
    [problem] = problems
    assert named in problem


@pytest.mark.parametrize(
    ("kind", "content", "selector"),
    [
        ("text/markdown", "**a**", "strong"),
        ("text/latex", r"$\displaystyle \frac{1}{2}$", "mfrac"),
        ("image/svg+xml", "<svg/>", "img[src='data:image/svg+xml;base64,PHN2Zy8+']"),
        ("image/jpeg", "AAAA\n", "img[src='data:image/jpeg;base64,AAAA']"),
        ("application/json", {"a": 1}, "samp:-soup-contains('\"a\": 1')"),
    ],
)
def test_each_kind_of_output_is_shown(tmp_path, kind, content, selector):
    output = {"data": {kind: content, "text/plain": "<object>"}}
    public = public_outputs([output], Document(tmp_path, tmp_path / "a.ipynb", None), pytest.fail)
    html = outputs_html(list(public), "en", pytest.fail)
    shown = BeautifulSoup(html, "html.parser")
    set_formulas(shown, pytest.fail)
    assert shown.select(selector)


def test_a_table_survives_a_bar_in_a_formula_and_a_short_row():
    html, problems = render("| a | b |\n|--|--|\n| $P(D|T)$ | 1 |\n| short |")
    assert [cell.text for cell in html.select("td")] == ["P(D|T)", "1", "short", ""]
    assert (bool(html.select("td math")), problems) == (True, [])


@pytest.mark.parametrize("tag", ["div", "details"])
def test_a_formula_inside_html_is_set(tag):
    html, _ = render(f"<{tag}>\n$x_1$\n</{tag}>")
    assert html.select_one(f"{tag} math msub").text == "x1"


@pytest.mark.parametrize("dollar", [r"\$", r"\\$"])
def test_an_escaped_dollar_is_money(dollar):
    html, problems = render(f"From {dollar}500 to {dollar}600")
    assert (html.text.strip(), problems) == ("From $500 to $600", [])


@pytest.mark.parametrize(
    "latex", [r"a = 1 \\ b = 2", r"a \tag{1}", r"\cancel{a}", r"\boxed{a}", r"a \not= b"]
)
def test_what_would_be_set_wrongly_is_shown_as_typed_with_a_warning(latex):
    html, problems = render(f"$${latex}$$")
    assert (html.code.text, len(problems)) == (latex, 1)


def test_a_function_stands_apart_from_its_argument():
    html, problems = render(r"$\log p$")
    assert (html.select_one("mo[rspace]").text, problems) == ("log", [])


@pytest.mark.parametrize(
    ("markdown", "left"),
    [
        ("a <!-- x --> b <!-- y --> c", "a  b  c"),
        ("<!--\nx\n\n```\ny\n```\n-->\nb", "\nb"),
        ("<!-- x <!-- y --> b", " b"),
        ("a\n\n<!-- never closed\n\nx", "a\n\n"),
        ("<div>`<!-- x -->`</div>", "<div>``</div>"),
        ("`<!--` opens, <!-- x --> `-->` closes", "`<!--` opens,  `-->` closes"),
        ("$5 <!-- x --> $6", "$5  $6"),
        ("[//]: # (x)\n[comment]: <> (y)\n[a]: #top", "\n\n[a]: #top"),
        ("```html\n<!-- shown -->\n```", None),
        ("    <!-- shown -->", None),
        ("<script>'<!--'</script>", None),
    ],
)
def test_comments_go_but_what_only_looks_like_one_stays(markdown, left):
    assert without_comments(markdown, markdown=True) == (left or markdown)


@given(st.lists(st.sampled_from(["<!-- x -->", "a", " ", "\n", "<b>", "$", "*", "<div>", "> "])))
def test_no_comment_survives_outside_code(pieces):
    markdown = "".join(pieces)
    shown = render(markdown)[0]
    assert shown.code or "x" not in without_comments(markdown, markdown=True)


@pytest.mark.parametrize(
    ("markdown", "left"),
    [
        (
            "<div hidden>\n\n<div>x</div><div hidden>y</div>\n\nz</div>a<div>b</div>",
            "a<div>b</div>",
        ),
        ("a <B STYLE='color: red; Display:None'>x</B> b <img hidden src=x> c", "a  b  c"),
        ("a\n\n<p hidden>never closed", "a\n\n"),
        ("`<b hidden>a</b>` <img alt='a hidden layer'>", None),
    ],
)
def test_a_hidden_element_goes_with_all_that_is_in_it(markdown, left):
    assert without_hidden_elements(markdown) == (left or markdown)
