import re

from . import figures
from .lessons import every_notebook, numbers, prose, run


@every_notebook
def test_every_figure_in_the_prose_is_computed(name):
    """In English; being in step carries it over to Korean."""
    computed = getattr(figures, name[3:])(run(name))
    opening, *rest = re.split(r"(?m)^## (.+)$", prose(name))
    sections = {"": opening} | dict(zip(rest[::2], rest[1::2], strict=True))
    assert computed.keys() <= sections.keys()
    for heading, text in sections.items():
        stated = {x if isinstance(x, str) else f"{x:,}" for x in computed.get(heading, [])}
        assert numbers(text) == stated - {"0", "1"}, heading
