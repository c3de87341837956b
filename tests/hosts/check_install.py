"""Use an installed copy of cmwidget, in an environment with nothing else. .ci/run runs this."""

import sys
from pathlib import Path

import cmwidget

SOURCE = Path(__file__).parents[2] / "cmwidget"


def files(package):
    paths = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(package).as_posix() for path in paths}


installed = Path(cmwidget.__file__).parent
assert installed.is_relative_to(sys.prefix), installed
assert "py.typed" in files(installed)
assert files(installed) == files(SOURCE), files(installed) ^ files(SOURCE)

panel = cmwidget.ThresholdWidget(*cmwidget.examples.tumour_scores(), threshold=0.5)
before, _ = panel._repr_mimebundle_()
panel.threshold = 0
after, _ = panel._repr_mimebundle_()
assert panel.value == cmwidget.Counts(tp=212, fn=0, fp=357, tn=0), panel
assert before["image/png"] != after["image/png"]
assert '<html lang="en">' in panel.to_html()
assert "재현율" in str(panel.value.explain("recall", language="ko"))
print(f"{installed} works")
