"""What the cmwidget command is made of: copies of the course, and notebooks as offline pages."""

import sys
from collections.abc import Callable

# Is told of anything that the result lacks. The build goes on.
Report = Callable[[str], None]


class BuildError(Exception):
    """The build cannot go on. The message names the cause and the remedy."""


def reporter(place: str) -> Report:
    return lambda problem: print(f"Warning: {place}: {problem}", file=sys.stderr)
