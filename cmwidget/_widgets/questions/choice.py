"""Choose among options that each have their own reply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..._counts import Counts, as_counts, cells_of
from ..._maths.cells import Cells
from ..._questions.choices import LETTERS, find_options
from ..._questions.feedback import Feedback
from ..._questions.kinds import ChoiceQuestion, as_question_text
from ..._text.checks import as_literal
from ..._text.settings import Convention, Wording
from ..options import Option, with_usage
from .button_question import ButtonWidget

MOST_MATRICES = 3


def _as_replies(options: object) -> dict[str, str]:
    if not isinstance(options, Mapping):
        raise TypeError(
            "options must be a dict that gives each option its reply, such as "
            f"{{'Recall': 'A miss is costly.', ...}}, not a {type(options).__name__}."
        )
    if not 2 <= len(options) <= len(LETTERS):
        raise ValueError(f"Give from 2 to {len(LETTERS)} options, not {len(options)}.")
    replies = {
        as_question_text("An option", text): as_question_text(f"The reply to {text!r}", reply)
        for text, reply in options.items()
    }
    for text in replies:
        if len(alike := find_options(text, replies)) > 1:
            raise ValueError(
                f"The answer {text!r} could mean {alike[0]!r} or {alike[1]!r}, since an option "
                "is named by its text or its letter, in any case. Reword or reorder them."
            )
    return replies


def _as_matrices(counts: object) -> dict[str, Cells]:
    if not isinstance(counts, Mapping):
        return {} if counts is None else {"": cells_of(as_counts("counts", counts))}
    if len(counts) > MOST_MATRICES:
        raise ValueError(f"counts has {len(counts)} matrices. Give at most {MOST_MATRICES}.")
    return {
        as_literal("A name in counts", name): cells_of(as_counts(f"counts[{name!r}]", each))
        for name, each in counts.items()
    }


class Choice(ButtonWidget[ChoiceQuestion]):
    """Ask a question with two to six options. A wrong choice gets its reply and another try.

    Parameters
    ----------
    question : str
        Literal text, as the options, their replies and the matrices' names are.
    options : dict
        For each option, in order, the reply to a learner who chooses it.
    answer : str
        The right option.
    counts : Counts or dict, optional
        A matrix to show, or up to three by name.
    tags : bool
        False hides the TP, FN, FP and TN tags and their colours until the learner is right.
    language : {"en", "ko"}
    convention : {"textbook", "sklearn", "medical"}
        The order of the cells, and the vocabulary.
    positive_name, negative_name : str, optional
        The classes, as literal text.

    Examples
    --------
    >>> options = {"Recall": "A lost block is gone.", "Precision": "An advert is easy to skip."}
    >>> Choice("Which metric do you watch?", options, answer="Recall").check("b").message
    'Not this one. An advert is easy to skip.'
    """

    question = Option[str, str]("?", as_question_text)
    """Literal text."""

    _FIELDS: ClassVar = {"question": "text", "tags": "tags"}

    @with_usage("Write Choice('Which?', {'This': 'A reply.', 'That': 'A reply.'}, answer='This').")
    def __init__(
        self,
        question: str,
        options: Mapping[str, str],
        answer: str,
        *,
        counts: Counts | Mapping[str, Counts] | None = None,
        tags: bool = True,
        language: str = "en",
        convention: Convention = "textbook",
        positive_name: str | None = None,
        negative_name: str | None = None,
    ) -> None:
        replies, matrices = _as_replies(options), _as_matrices(counts)
        if not (right := find_options(answer, replies)):
            choices = ", ".join(map(repr, replies))
            raise ValueError(f"answer cannot be {answer!r}. Give one of the options: {choices}.")
        wording = Wording(language, convention, positive_name, negative_name)
        super().__init__(ChoiceQuestion(question, replies, right[0], wording, matrices, tags))

    @property
    def options(self) -> dict[str, str]:
        """A copy of the options, with their replies."""
        return dict(self._question.replies)

    @property
    def answer(self) -> str:
        """The right option's text."""
        return self._question.right

    def check(self, answer: str) -> Feedback:
        """Mark an option's text, or its letter: A for the first. The widget does not change."""
        return self._question.check(answer)

    def _listed(self) -> list[str]:
        return list(self._question.labels.values())

    def __repr__(self) -> str:
        return f"Choice({self.question!r}, ...)"  # a notebook stores this, so no answer or reply
