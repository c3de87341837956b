"""The style sheets and scripts that ship with the package."""

from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    return (Path(__file__).with_name("web") / name).read_text(encoding="utf-8")
