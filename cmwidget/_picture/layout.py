"""Which parts share a row, and how wide each is. The twin of scripts/layout.js."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from .marks import Picture
from .model_key import draw_model_key
from .parts import PARTS
from .scene import Scene
from .sheet import Column, Row
from .sizes import FULL_WIDTH, GRID


def _share(count: int) -> float:
    """The width of each of so many in a row."""
    return float(FULL_WIDTH - (count - 1) * GRID.gutter) / count


def bands(show: tuple[str, ...]) -> list[tuple[str, list[str]]]:
    """The rows, each as its kind and its parts."""
    found: list[tuple[str, list[str]]] = []
    for shape, run in groupby(show, lambda name: PARTS[name].SHAPE):
        names = list(run)
        last = found[-1] if found else ("", [])
        if shape == "curve" and len(names) > 1:
            per_row = 2 if len(names) == 4 else 3
            found += [(shape, names[i : i + per_row]) for i in range(0, len(names), per_row)]
        elif shape == "wide":
            found.append((shape, names))
        elif last[0] == "flow" or (last[0] == "wide" and shape == "curve"):
            last[1].extend(names)
        else:
            found.append(("flow", names))
    return found


def _widths(kind: str, count: int) -> list[float]:
    if kind == "wide" and count == 2:
        return [FULL_WIDTH - GRID.gutter - _share(3), _share(3)]
    return [_share(count)] * count


def width_of(name: str, show: tuple[str, ...]) -> float:
    """Of a wide part, which always starts its row."""
    return next(_widths(kind, len(names))[0] for kind, names in bands(show) if name in names)


def _column(scene: Scene, name: str, width: float) -> Column:
    draw = partial(PARTS[name].draw, scene)
    return Column(width, draw(width), draw)


def _flow(scene: Scene, names: list[str]) -> list[Row]:
    drawn = {name: PARTS[name].draw(scene, GRID.column) for name in names}

    def shortest(names: list[str]) -> list[Row]:
        """All in one row, or the first two side by side if the rest then take less height."""
        blocks = [(name, block) for name in names for block in drawn[name]]
        if len(blocks) < 2:
            return [[_column(scene, name, FULL_WIDTH)] for name, _ in blocks]
        ways = [[_split(blocks)]]
        if len(names) > 2:
            ways.append(shortest(names[:2]) + shortest(names[2:]))
        return min(ways, key=lambda rows: sum(_height(row) + GRID.gap for row in rows))

    return shortest([name for name in names if drawn[name]])


def _height(row: Row) -> float:
    return max(column.height for column in row)


def _split(blocks: list[tuple[str, Picture]]) -> Row:
    """Down the left column and then the right, as evenly as the blocks allow."""

    def split(at: int) -> Row:
        return [Column(GRID.column, _spaced(half)) for half in (blocks[:at], blocks[at:])]

    def badness(at: int) -> float:
        is_inside_a_part = blocks[at - 1][0] == blocks[at][0]
        return _height(split(at)) + (GRID.splitCost if is_inside_a_part else 0)

    return split(min(range(1, len(blocks)), key=badness))


def _spaced(blocks: list[tuple[str, Picture]]) -> list[Picture]:
    following = [name for name, _ in blocks[1:] + blocks[-1:]]
    return [
        block if name == after else replace(block, height=block.height + GRID.gap)
        for (name, block), after in zip(blocks, following, strict=True)
    ]


def arrange(scene: Scene) -> list[Row]:
    rows = []
    needs_key = scene.threshold_state and scene.threshold_state.chosen.name is not None
    for kind, names in bands(scene.view.show):
        if kind == "flow":
            rows += _flow(scene, names)
        else:
            widths = zip(names, _widths(kind, len(names)), strict=True)
            rows.append([_column(scene, name, width) for name, width in widths])
        if needs_key and any(name in GRID.comparing for name in names):
            draw = partial(draw_model_key, scene)
            rows.append([Column(FULL_WIDTH, draw(FULL_WIDTH), draw)])
            needs_key = False
    return rows
