"""Deciding which cases are positive, and counting them against predictions or scores."""

from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

import numpy as np

from .._maths.cells import Cells
from .columns import (
    SHOWN,
    Column,
    Mask,
    Rows,
    as_scalar,
    as_scores,
    is_missing,
)
from .spellings import (
    SCORES_HINT,
    Label,
    Spellings,
    as_label,
    blocks,
    find_spellings,
    list_frequencies,
)
from .thresholds import USUAL_THRESHOLD, as_direction, as_threshold, cutoff


def count_predictions(y_true: object, y_pred: object, pos_label: object) -> Cells:
    rows = Rows(y_true)
    predicted_column = rows.pair("y_pred", y_pred)
    actual = find_spellings("y_true", rows.labels)
    predicted = find_spellings("y_pred", predicted_column)
    for label in predicted.labels:
        if _is_fractional(label) and label not in actual.labels:
            raise ValueError(f"y_pred has {label}, which is not a label in y_true. {SCORES_HINT}")
    positive, _ = _split_classes({"y_true": actual, "y_pred": predicted}, pos_label)
    return _count(
        (actual.rows(positive, block), predicted.rows(positive, block))
        for block in blocks(rows.labels)
    )


def count_scores(
    y_true: object, y_score: object, threshold: object, pos_label: object, positive_when: object
) -> Cells:
    line = USUAL_THRESHOLD if threshold is None else as_threshold("threshold", threshold)
    turn = as_direction("positive_when", positive_when).turn
    rows = Rows(y_true)
    column = rows.pair("y_score", y_score)
    is_positive, _, _ = read_labels(rows.labels, pos_label)
    scores = as_scores(column)
    if threshold is None and (scores.min() < 0 or scores.max() > 1):
        raise ValueError(
            f"y_score runs from {scores.min()!s} to {scores.max()!s}, and only probabilities have "
            "a default threshold. Pass a threshold on the scores' own scale, such as threshold=0 "
            "for logits or for the output of decision_function."
        )
    return _count([(is_positive, turn(scores) >= cutoff(scores, turn(line)))])


def read_labels(column: Column, pos_label: object) -> tuple[Mask, str | None, str | None]:
    """Which rows are positive, and the two classes' names where the labels are text."""
    actual = find_spellings("y_true", column)
    positive, negative = _split_classes({"y_true": actual}, pos_label)
    return actual.rows(positive), _name(positive), _name(negative)


def _count(pairs: Iterable[tuple[Mask, Mask]]) -> Cells:
    tp = positives = flagged = total = 0
    for actual, predicted in pairs:
        tp += int(np.count_nonzero(actual & predicted))
        positives += int(np.count_nonzero(actual))
        flagged += int(np.count_nonzero(predicted))
        total += len(actual)
    return Cells(tp, positives - tp, flagged - tp, total - positives - flagged + tp)


def _split_classes(
    columns: dict[str, Spellings], pos_label: object
) -> tuple[list[Label], list[Label]]:
    """The spellings of the positive class and of the negative one; an absent class has none."""
    _refuse_text_with_numbers(columns)
    classes: dict[Label, list[Label]] = {}
    for label in dict.fromkeys(label for column in columns.values() for label in column.labels):
        classes.setdefault(_class_of(label), []).append(label)

    where = " and ".join(columns)
    if len(classes) > 2:
        raise ValueError(
            f"There are {len(classes)} labels in {where}, but there can be only two classes: "
            + "; ".join(f"{name} has {_frequencies(column)}" for name, column in columns.items())
            + f". {_remedy_for_extra_labels(columns)}"
        )
    spellings = next(iter(classes.values()))
    if len(classes) == 1 and len(spellings) > 1:
        raise ValueError(
            f"The labels in {where}, {', '.join(map(repr, spellings[:SHOWN]))}, differ only in "
            "letter case, surrounding spaces or Unicode form, so merging them would leave a single "
            "class. Rename one if they are two classes, or spell them alike if they are one."
        )
    positive = classes.pop(_positive_class(where, classes, as_scalar(pos_label)), [])
    return positive, next(iter(classes.values()), [])


def _positive_class(where: str, classes: dict[Label, list[Label]], pos_label: object) -> Label:
    labels = [spellings[0] for spellings in classes.values()]
    found = f"{where} hold{'s' * (where == 'y_true')} {' and '.join(map(repr, labels))}"
    if pos_label is None:
        if classes.keys() <= {0, 1} or classes.keys() <= {-1, 1}:
            return 1
        raise ValueError(
            f"{found}. Say which class is positive with pos_label; "
            "it may be left out only for labels 0/1, -1/1 or booleans."
        )
    if is_missing(pos_label):
        raise ValueError(f"pos_label must name the positive class, not be {pos_label!r}: {found}.")
    label = as_label("pos_label", pos_label)
    if isinstance(label, str) != isinstance(labels[0], str):
        raise ValueError(
            f"pos_label is {label!r}, but {found}: text never equals a number. "
            "Write pos_label the way the labels are written."
        )
    # Beside a single class, pos_label may name the other one, which this sample lacks.
    if len(classes) == 2 and _class_of(label) not in classes:
        raise ValueError(f"pos_label is {label!r}, but {found}. Choose one of those.")
    return _class_of(label)


def _refuse_text_with_numbers(columns: dict[str, Spellings]) -> None:
    examples: dict[bool, str] = {}
    for name, column in columns.items():
        for label in column.labels:
            kind = "text" if isinstance(label, str) else "numbers"
            examples.setdefault(isinstance(label, str), f"{name} has {kind} such as {label!r}")
    if len(examples) == 2:
        raise ValueError(
            f"{', but '.join(examples.values())}, and text never equals a number. "
            "Convert the labels so that all are text or all are numbers."
        )


def _remedy_for_extra_labels(columns: dict[str, Spellings]) -> str:
    if any(map(_is_fractional, columns["y_true"].labels)):
        return "y_true looks like scores: check that the true labels come first."
    remedy = "Correct the stray labels, or compare one class with the rest, as in labels == 'cat'."
    predicted = columns["y_pred"].labels if "y_pred" in columns else []
    might_be_scores = len(predicted) > 2 and not isinstance(predicted[0], str)
    return f"{remedy} {SCORES_HINT}" if might_be_scores else remedy


def _frequencies(column: Spellings) -> str:
    first_spelling: dict[Label, Label] = {}
    frequencies: Counter[Label] = Counter()
    for label in dict.fromkeys(column.labels):
        count = int(np.count_nonzero(column.rows([label])))
        frequencies[first_spelling.setdefault(_class_of(label), label)] += count
    return list_frequencies(frequencies)


def _class_of(label: Label) -> Label:
    """Spellings that differ in case, surrounding spaces or Unicode form name one class."""
    if isinstance(label, str):
        # Decomposed both before and after, as in Unicode's canonical caseless match.
        return normalize("NFD", normalize("NFD", label.strip()).casefold())
    return label


def _is_fractional(label: Label) -> bool:
    return not isinstance(label, str | int) and not float(label).is_integer()


def _name(spellings: list[Label]) -> str | None:
    return spellings[0].strip() if spellings and isinstance(spellings[0], str) else None
