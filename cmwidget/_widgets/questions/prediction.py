"""Say which way a metric will move."""

from ..._counts import Counts, as_counts, cells_of, counts_of
from ..._maths.cells import Cells
from ..._questions.feedback import Feedback
from ..._questions.predictions import MOVEMENTS, describe_change, judge, movement
from ..._text.checks import optional
from ..._text.names import find_metric
from ..._text.settings import Convention
from ..options import Option
from .button_question import ButtonQuestion
from .question import as_question


class Prediction(ButtonQuestion):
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

    question = Option[str | None, str | None](None, optional(as_question))
    """Literal text in place of the stock question, or None."""

    _is_final = True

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
        self._cells = cells_of(as_counts("before", before)), cells_of(as_counts("after", after))
        self._metric = self._measured = find_metric(metric)
        self._answer = movement(*self._cells, self._metric)
        super().__init__(
            question=question,
            tags=tags,
            language=language,
            convention=convention,
            positive_name=positive_name,
            negative_name=negative_name,
        )
        self._start()

    @property
    def answer(self) -> str:
        """One of "up", "down" and "same", from exact fractions."""
        return self._answer

    def check(self, answer: str) -> Feedback:
        """Mark "up", "down" or "same". The widget does not change."""
        return judge(str(answer), *self._cells, self._metric, self._wording)

    def _question(self) -> str:
        say, change = self._wording.say, describe_change(*self._cells, self._wording)
        key = "prediction.question" if self.tags else "prediction.untagged"
        return self.question or say(key, change=change, name=say(f"{self._metric.key}.name"))

    def _labels(self) -> dict[str, str]:
        return {way: self._wording.say(f"prediction.{way}") for way in MOVEMENTS}

    def _matrices(self) -> dict[str, Cells]:
        names = (self._wording.say(f"prediction.{name}") for name in ("before", "after"))
        return dict(zip(names, self._cells, strict=True))

    def __repr__(self) -> str:
        # A notebook stores this, so it leaves out whatever the learner is to find.
        before, after = map(counts_of, self._cells)
        counts = f"{before}, {after}" if self.tags else "..."
        asked = f"question={self.question!r}" if self.question else repr(self._metric.key)
        return f"Prediction({counts}, {asked})"
