"""Say which way a metric will move."""

from __future__ import annotations

from typing import ClassVar

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._questions.feedback import Feedback
from ..._questions.kinds import PredictionQuestion, as_question_text
from ..._text.checks import optional
from ..._text.names import find_metric
from ..._text.settings import Convention, Wording
from ..options import Option, with_usage
from .button_question import ButtonWidget


class Prediction(ButtonWidget[PredictionQuestion]):
    """Ask whether a metric will go up, go down or stay, and show why once the learner commits.

    Parameters
    ----------
    before, after : Counts
        The two matrices. The metric must be defined in both.
    metric : str
        Such as "recall" or "LR+".
    question : str, optional
        Literal text in place of the stock question. Nothing then names the metric until the
        learner has committed.
    tags : bool
        False hides the TP, FN, FP and TN tags and their colours until then.
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> before = Counts(tp=56, fn=10, fp=6, tn=215)
    >>> Prediction(before, before.replace(fp=16), "recall").answer
    'same'
    """

    question = Option[str | None, str | None](None, optional(as_question_text))
    """Literal text in place of the stock question, or None."""

    _FIELDS: ClassVar = {"question": "own_text", "tags": "tags"}

    @with_usage("Write Prediction(before, after, 'recall'), with two Counts.")
    def __init__(
        self,
        before: Counts,
        after: Counts,
        metric: str,
        *,
        question: str | None = None,
        tags: bool = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        first, second = cells_of(as_counts("before", before)), cells_of(as_counts("after", after))
        self._predicted = find_metric(metric)
        wording = Wording(language, convention, positive_name, negative_name)
        super().__init__(
            PredictionQuestion(self._predicted, first, second, wording, question, tags)
        )

    @property
    def answer(self) -> str:
        """One of "up", "down" and "same", from exact fractions."""
        return self._question.right

    def check(self, answer: str) -> Feedback:
        """Mark "up", "down" or "same". The widget does not change."""
        return self._question.check(answer)

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves out whatever the learner is to find.
        question = self._question
        counts = f"{counts_of(question.before)}, {counts_of(question.after)}"
        asked = f"question={self.question!r}" if self.question else repr(question.metric.key)
        return f"Prediction({counts if self.tags else '...'}, {asked})"
