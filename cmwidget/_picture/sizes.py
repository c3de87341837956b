"""The layout numbers that parts share; each part has a SIZE of its own.

All of them go to the page as data, which is why their names are written the scripts' way.
"""

from types import SimpleNamespace

GRID = SimpleNamespace(
    width=780,  # two columns
    margin=12,
    column=366,
    gutter=24,
    bleed=7,  # how far a part may draw past its sides
    narrowest=558,  # pixels; below this, two columns would shrink their labels too far
    top=6,
    gap=10,  # between rows, and between parts in a column
    splitCost=150,  # the height that a break inside a list of bars must save
    comparing=("roc", "pr", "cost"),  # the parts that show every model, and so need their key
    pad=7,
    grip=36,  # what a finger can take hold of
    dotEdge=0.3,  # of the radius
)
FULL_WIDTH: float = GRID.width - 2 * GRID.margin

TYPE = SimpleNamespace(
    small=14,  # still 10 pixels in the narrowest notebook panel
    body=14,
    name=15,
    value=18,
    line=17,  # the height of a line of small text
    leading=1.2,
    drop=0.36,  # from the middle of a line to its baseline
    unbroken=9,  # below this size, breaking a word reads better than shrinking it
    average=0.56,  # the width of a letter
    firstWide=0x2E80,  # from this code point on, characters are about square
)

SCALE = 1.7  # image pixels per unit: 1.5 per CSS pixel when the panel is at its widest
