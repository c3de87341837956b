"""Reading the phrases: one folder for each language."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("phrases")
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/panels.toml")))


@cache
def phrases(language: str, convention: str) -> dict[str, str]:
    """Every phrase under a dotted key, such as "recall.name"."""
    found: dict[str, str] = {}
    for path in sorted((FOLDER / language).glob("*.toml")):
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        medical = table.pop("medical", {})
        found.update(_flatten(table))
        found.update(_flatten(medical if convention == "medical" else {}))
    return found


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, entry
