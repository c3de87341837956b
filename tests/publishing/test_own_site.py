"""An instructor's folder of notebooks, as people really keep one, built into a site."""

from base64 import b64encode
from io import BytesIO
from types import SimpleNamespace
from unicodedata import normalize

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.driver import drag
from tests.publishing.building import (
    CUT_FORMULAS,
    PHONE,
    cmwidget,
    code,
    contents,
    frame_with,
    offline,
    parse,
    save,
    slider,
    text,
)

# The tests that read only the HTML are marked too, so that one marker spares the whole build.
pytestmark = pytest.mark.browser

WEEK_2, WEEK_10 = "2주차 혼동 행렬", "10 #1 100% sure"
WEEKS = f"[2]({WEEK_2}.ipynb) [R](extra/in R.ipynb)"
BAYES = (
    r"\text{PPV} = \frac{TP}{TP + FP} = \frac{\text{sensitivity} \times p}"
    r"{\text{sensitivity} \times p + (1 - \text{specificity}) \times (1 - p) + \text{nothing}}"
)


def png(width):
    file = BytesIO()
    Image.new("RGB", (width, 10), "teal").save(file, "png")
    return file.getvalue()


def fill(source):
    (source / "그림 모음").mkdir(parents=True)
    (source / normalize("NFD", "그림 모음/표 (1).png")).parent.mkdir(exist_ok=True)
    (source / normalize("NFD", "그림 모음/표 (1).png")).write_bytes(png(11))  # as macOS names it
    (source / "그림 모음/plain.png").write_bytes(png(12))
    (source / "검사 결과.csv").write_text("ill,test\n1,1\n1,0\n0,0\n", encoding="utf-8")
    (source / "marks.csv").write_text("s1,A\n")
    (source / "helper.py").write_text("WHERE = 'top'\n")
    (source / "README.md").write_text("# Tests & <i>trials</i>\n\nSee [the rules](rules.md).")
    (source / "rules.md").write_text("# Rules\n\nBe **kind**. [Home](README.md) " + WEEKS)
    (source / "solutions.md").write_text("# Solutions")
    save(
        source / f"{WEEK_2}.ipynb",
        text("# 혼동 행렬\n\n네 칸을 세어 봅니다. 그림과 표도 함께 살펴봅니다.\n\n## 둘째 절"),
        code("import helper, pandas as pd; print('set-up')", tags=["jupyter-only"]),
        text("Run All", tags=["jupyter-only"]),
        code("table = pd.read_csv('검사 결과.csv')\nprint(helper.WHERE, '<b>3</b>')\ntable"),
        code(
            "import matplotlib.pyplot as plt\nplt.plot([1, 2])\n"
            "plt.savefig('made.png', dpi=10)\ntable[:1].to_csv('검사 결과 2.csv')\n"
            "open('marks.csv', 'w').close()"
        ),
        code("secret = 'key'\nprint(6 * 7)", jupyter={"source_hidden": True}),
        text(
            "![a](그림 모음/표 (1).png) ![b](%EA%B7%B8%EB%A6%BC%20%EB%AA%A8%EC%9D%8C/plain.png) "
            '<img alt="c" src="그림 모음/plain.png"> ![d](attachment:화면 1.png) '
            '<img alt="e" src="attachment:화면%201.png"> ![f](made.png) [자료](<검사 결과.csv>)',
            attachments={"화면 1.png": {"image/png": b64encode(png(13)).decode()}},
        ),
        text("[다음](10%20%231%20100%25%20sure.ipynb) [부록](extra/more widgets.ipynb)"),
        kernel="conda-env-gone-py",
    )
    save(source / f"{WEEK_10}.ipynb", text(f"No heading.\n\n$${BAYES}$$\n\nInline ${BAYES}$"))
    save(source / ".ipynb_checkpoints/old-checkpoint.ipynb", code("1 / 0"))
    save(source / "extra/in R.ipynb", code("x <- 1"), kernel="ir", language="R")
    (source / "extra/helper.py").write_text("WHERE = 'extra'\n")
    save(
        source / "extra/more widgets.ipynb",
        text(
            f"# Widgets\n\n[Back](../{WEEK_2}.ipynb#둘째-절) [Gone](gone.ipynb) ![g](../../g.png)"
        ),
        code(
            "import helper, ipywidgets as w\nfrom cmwidget import *\nprint(helper.WHERE)\n"
            "%env CMWIDGET_RENDERER=widget"
        ),
        code(
            "unseen = w.HTML('Un' + 'seen', layout={'display': 'none'})\n"
            "row = w.HBox([ConfusionMatrixWidget(), w.IntSlider(description='Age'), unseen])\n"
            "tabs = w.Tab([Exercise(examples.SCREENING, 'recall')], titles=['Try'])\n"
            "w.VBox([w.Label('A <label>'), row, tabs])"
        ),
        code("@w.interact(n=3)\ndef square(n):\n    print('square', n * n)"),
        code("display({'application/vnd.plotly.v1+json': {}, 'text/plain': 'Figure'}, raw=True)"),
        code("int('x')", tags=["raises-exception"]),
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("우리 강의 "), tmp_path_factory.mktemp("site")
    fill(source)
    before = contents(source)
    result = cmwidget("site", source, "--out", site)
    assert result.returncode == 0, result.stderr
    return SimpleNamespace(source=source, before=before, site=site, warnings=result.stderr)


def test_the_source_is_unchanged_though_a_notebook_writes_files(built):
    assert contents(built.source) == built.before


def test_only_pages_and_the_files_they_link_to_are_published(built):
    assert {name for name in contents(built.site) if name[0] != "."} == {
        *("index.html", "rules.html", f"{WEEK_2}.html", f"{WEEK_10}.html"),
        *("extra/in R.html", "extra/more widgets.html"),
        *("그림 모음/표 (1).png", "그림 모음/plain.png", "made.png", "검사 결과.csv"),
    }


def test_the_index_has_the_readme_and_the_notebooks_in_order(built):
    index = parse(built.site / "index.html")
    assert index.title.text == "Tests & trials"
    listed = [item.text for item in index.select("main h2, .contents a")]
    assert listed == ["혼동 행렬", WEEK_10, "extra", "in R", "Widgets"]


def test_a_page_has_its_language_and_outputs_but_not_what_is_hidden(built):
    page = parse(built.site / f"{WEEK_2}.html")
    assert page.html["lang"] == "ko"
    assert [out.text for out in page.select("samp")] == ["top <b>3</b>\n", "42\n"]
    assert [cell.text for cell in page.select("td")] == list("111000")
    assert not any(hidden in page.main.text for hidden in ("secret", "set-up", "Run All"))


def test_every_picture_arrives(browser, built):
    with offline(browser, built.site / f"{WEEK_2}.html") as page:
        plot, *widths = page.locator("img").evaluate_all("all => all.map((i) => i.naturalWidth)")
    assert plot > 300
    assert widths == [11, 12, 12, 13, 13, 64]


def test_a_reader_follows_the_links(browser, built):
    with offline(browser, built.site / "index.html") as page:
        for link, title in [
            ("the rules", "Rules"),
            ("Home", "Tests & trials"),
            ("혼동 행렬", "혼동 행렬"),
            ("다음", WEEK_10),
            ("Previous 혼동 행렬", "혼동 행렬"),
            ("부록", "Widgets"),
            ("Back", "혼동 행렬"),
        ]:
            page.get_by_role("link", name=link, exact=True).click()
            expect(page).to_have_title(title)
        expect(page.locator(":target")).to_have_text("둘째 절")


def test_panels_inside_boxes_are_live(browser, built):
    with offline(browser, built.site / "extra/more widgets.html") as page:
        panel = frame_with(page, ".cmw-control")
        drag(page, slider(panel, "fn"), 400)
        expect(panel.get_by_role("status")).to_contain_text("Recall: 35.9%, 56 / 156.")
        page.locator("summary", has_text="Try").click()
        expect(frame_with(page, ".cmw-answer").get_by_role("textbox")).to_be_visible()


def test_other_widgets_are_shown_as_far_as_they_can_be(built):
    page = parse(built.site / "extra/more widgets.html")
    shown = [out.text.strip() for out in page.select(".output:not(:has(iframe, .output))")]
    assert shown == [
        "extra\nenv: CMWIDGET_RENDERER=widget",
        "A <label>",
        "Shown only in Jupyter: IntSlider Age",
        "Shown only in Jupyter: IntSlider n",
        "square 9",
        "Shown only in Jupyter: application/vnd.plotly.v1+json",
        "ValueError: invalid literal for int() with base 10: 'x'",
    ]


def test_all_that_is_missing_is_reported_with_its_place(built):
    warnings = [line for line in built.warnings.splitlines() if line.startswith("Warning")]
    place = "Warning: extra/more widgets.ipynb, cell"
    assert [warning.partition(", so ")[0] for warning in sorted(warnings)] == [
        "Warning: extra/in R.ipynb: it is in R",
        f"{place} 1: ../../g.png is not a file inside the folder",
        f"{place} 1: gone.ipynb is not a file inside the folder",
        f"{place} 3: IntSlider Age needs a running notebook",
        f"{place} 4: IntSlider n needs a running notebook",
        f"{place} 5: application/vnd.plotly.v1+json needs a running notebook",
    ]


def test_long_formulas_fit_a_phone(browser, built):
    with offline(browser, built.site / f"{WEEK_10}.html", **PHONE) as page:
        expect(page.locator("mfrac")).to_have_count(4)
        page.wait_for_function(f"({CUT_FORMULAS})().length === 0")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
