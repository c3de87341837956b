"""Each case needs a new interpreter, since fonts are looked up and warned of only once."""

import matplotlib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.fresh import run

SCRIPT = """
import io, warnings, matplotlib.style
from matplotlib.font_manager import fontManager
from cmwidget import ConfusionMatrixWidget
from cmwidget._picture import fonts
from tests.learner import drawn, frame
fonts._installed_families = lambda: {families}
{set_up}
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always", UserWarning)
    panels = [ConfusionMatrixWidget(positive_name=name) for name in {names}]
    panels[0].to_figure().savefig(io.BytesIO())
    print(frame(panels[0]) != frame(panels[1]), {names}[0] in drawn(panels[0]))
for warning in caught:
    if warning.category is UserWarning:
        print(warning.message)
"""


def draw(names, families=(), set_up=""):
    return run(SCRIPT.format(names=names, families=list(families), set_up=set_up))


def write_font(path, characters):
    """A font in which each character is a triangle of its own height."""
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for index, character in enumerate(characters):
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((400, 300 + 200 * index))
        pen.lineTo((800, 0))
        pen.closePath()
        glyphs[f"u{ord(character):X}"] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(c): f"u{ord(c):X}" for c in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


def test_an_installed_font_that_has_the_characters_is_found(tmp_path):
    path = tmp_path / "triangles.ttf"
    write_font(path, "阳阴性")
    script = SCRIPT.replace("fonts._installed_families = lambda: {families}", "")
    set_up = f"fontManager.addfont({str(path)!r})"
    assert run(script.format(names=("阳性", "阴性"), set_up=set_up)) == ["True True"]


def test_without_such_a_font_each_remedy_is_given_once():
    _, other, korean = draw(("阳性", "阴性 🦠", "본문", "스팸"))
    assert "Install one that has them" in other
    assert "pip install koreanize-matplotlib" in korean


def test_a_matplotlib_that_reverses_hebrew_is_named():
    verdict, *warnings = draw(("חיובי", "שלילי"))
    assert verdict == "True True"
    assert ["matplotlib 3.11" in warning for warning in warnings] == (
        [True] if matplotlib.__version_info__ < (3, 11) else []
    )
