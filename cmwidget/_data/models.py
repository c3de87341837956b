"""What a threshold panel is given: one or several models' scores."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from reprlib import repr as short_repr
from typing import Any, NamedTuple, TypeVar

from .axis import Axis
from .columns import Rows, as_scores, decoded
from .labels import read_labels
from .sweep import Sweep
from .thresholds import Direction

T = TypeVar("T")

MOST_MODELS = 4  # each needs a line style that can be told from the others


class Model(NamedTuple):
    name: str | None
    sweep: Sweep
    axis: Axis


class Models(NamedTuple):
    models: tuple[Model, ...]
    positive_name: str | None
    negative_name: str | None


def read_models(
    rows: Rows,
    columns: Mapping[str | None, object],
    pos_label: object,
    directions: Mapping[str | None, Direction],
    score_names: Mapping[str | None, str | None],
) -> Models:
    paired = {}
    for name, values in columns.items():
        with _blaming(name):
            paired[name] = rows.pair("y_score", values, name)
    is_positive, *class_names = read_labels(rows.labels, pos_label)
    models = []
    for name, column in paired.items():
        with _blaming(name):
            sweep = Sweep(is_positive, as_scores(column), directions[name])
        models.append(Model(name, sweep, Axis(sweep, score_names[name])))
    return Models(tuple(models), *class_names)


def for_each_model(
    models: Collection[str | None], name: str, given: object, check: Callable[[str, Any], T]
) -> dict[str | None, T]:
    """An argument that is one value for all models, or a mapping with one for each."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(models, check(name, given))
    if None in models:
        raise ValueError(f"{name} is a dict, but y_score is one column. Pass a single value.")
    if set(given) != set(models):
        raise ValueError(
            f"{name} names {list(given)}, but the models are {list(models)}. "
            "Give a value for each of those, or a single value for all."
        )
    return {model: check(f"{name}[{model!r}]", given[model]) for model in models}


def name_columns(y_score: Any) -> dict[str | None, object]:
    """`y_score` is one column, whose model has no name, or a mapping of names to columns."""
    if hasattr(y_score, "columns") and y_score.shape[1] > 1:
        raise ValueError(
            f"y_score is a table of shape {y_score.shape}. To compare its columns as models, pass "
            "dict(frame), or frame.to_dict() in polars. If they are one model's classes, pass the "
            "positive class's column, such as predict_proba(X)[:, 1]."
        )
    if not isinstance(y_score, Mapping):
        return {None: y_score}
    if not 1 <= len(y_score) <= MOST_MODELS:
        raise ValueError(
            f"y_score has {len(y_score):,} models, but a panel compares 1 to {MOST_MODELS}. Pass "
            'one column of scores, or a few by name, as in {"Logistic": a, "Forest": b}.'
        )
    for name in y_score:
        if not isinstance(name, str):
            raise TypeError(
                f"Each model in y_score needs text for a name, not the {type(name).__name__} "
                f'{short_repr(name)}. Write, for example, {{"Logistic": a, "Forest": b}}.'
            )
        if not name.strip():
            raise ValueError(f"A model in y_score has the blank name {name!r}. Give it a name.")
    return {decoded("y_score", name): values for name, values in y_score.items()}


@contextmanager
def _blaming(name: str | None) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        if name is not None:
            error.args = (f"Model {name!r}: {error}",)
        raise
