"""What the exercises share: each shows a question, a row of controls, and the reply."""

from abc import abstractmethod
from dataclasses import replace
from html import escape
from typing import Any, ClassVar, Generic, Self, TypeVar

import ipywidgets
from traitlets import Bunch, Instance

from ..._picture.printed import draw_words
from ..._picture.sheet import Row, Sheet, across, stack
from ..._picture.sizes import TYPE
from ..._questions.feedback import Feedback, tick
from ..._questions.kinds import Question
from ..._text.checks import as_flag
from ..display import Display
from ..live import LivePicture, html_part, set_visible, unstyled
from ..options import Option

Q = TypeVar("Q", bound=Question)


class QuestionWidget(Display, Generic[Q]):
    tags = Option[bool, bool](True, as_flag)
    """Whether the cells carry their TP, FN, FP and TN tags and colours before the answer is out."""
    feedback = Instance(
        Feedback,
        allow_none=True,
        read_only=True,
        help="What the learner was told about their latest answer; None before the first.",
    )
    feedback.__doc__ = feedback.help  # for `help`; older traitlets does not do this itself

    _FIELDS: ClassVar[dict[str, str]]  # for each option, the field of the question that it sets
    _attempt: Any = None  # the learner's latest answer

    def __init__(self, question: Q, with_view: bool = True) -> None:
        self._as_given = question
        options = {option: getattr(question, field) for option, field in self._FIELDS.items()}
        super().__init__(**options, **vars(question.wording))
        if with_view:
            self._start()

    @classmethod
    def _showing(cls, question: Q, with_view: bool) -> Self:
        """A widget for a question that is made already."""
        widget: Self = cls.__new__(cls)
        QuestionWidget.__init__(widget, question, with_view)
        return widget

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        if not self._is_started and self.comm:  # a Practice has been drawing it
            self._start()
        return super()._repr_mimebundle_(**options)

    @property
    def _question(self) -> Q:
        fields = {field: getattr(self, option) for option, field in self._FIELDS.items()}
        return replace(self._as_given, wording=self._wording, **fields)

    # What a subclass supplies, besides what Display asks for.

    @abstractmethod
    def _draw(self) -> list[Row]:
        """The picture, which tells no more than the learner may know by now."""

    @abstractmethod
    def _spoken(self) -> str:
        """The picture in words."""

    def _listed(self) -> list[str]:
        """Lines that stand in for the controls on paper."""
        return []

    # Following the learner.

    def _mark(self, attempt: Any) -> Feedback:
        return self._question.check(attempt)

    def _verdict(self) -> Feedback | None:
        return None if self._attempt is None else self._mark(self._attempt)

    def _apply_edits(self, edits: dict[str, Any]) -> None:
        attempt, old = self._attempt, self.feedback
        super()._apply_edits(edits)
        if self._attempt == attempt:
            return
        new = self._verdict()
        self.set_trait("feedback", new)
        if new == old:  # traitlets keeps quiet then, but an observer may be counting attempts
            self.notify_change(Bunch(name="feedback", old=old, new=new, owner=self, type="change"))

    def _frame(self, middle: Any, *controls: Any) -> list[Any]:
        self._asking, self._reply = html_part("cmw-question"), html_part("cmw-reply")
        row = unstyled(ipywidgets.HBox)(controls, _dom_classes=["cmw-toolbar"])
        return [self._asking, middle, row, self._reply]

    def _paint(self, picture: LivePicture) -> None:
        if rows := self._draw():
            picture.show(stack(rows, narrow_copies=True), self._wording.say("title"))
        set_visible(picture.box, bool(rows))

    def _ask(self) -> None:
        spoken = f'<p class="cmw-spoken">{escape(self._spoken())}</p>'
        self._asking.value = self._in_language(f"<p>{escape(self._question.text)}</p>{spoken}")

    def _tell(self, feedback: Feedback | None, given: str, note: str = "", turn: int = 0) -> None:
        """The verdict quotes the answer `given`, since the box may hold another by now.

        A new `turn` replaces the markup, so that even the same reply flashes and is read out.
        """
        if feedback is not None:
            kind = "cmw-yes" if feedback.correct else "cmw-no"
            words = f'<q>{escape(given)}</q> <b aria-hidden="true">{tick(feedback)}</b> '
            words += escape(feedback.message)
        else:
            kind = words = ""
        words += f" <em>{escape(note)}</em>" if note else ""
        reply = f'<p class="cmw-feedback {kind}" role="alert" data-turn="{turn}">{words}</p>'
        self._reply.value = self._in_language(reply) if words else ""

    def _in_language(self, html: str) -> str:
        return f'<div lang="{self.language}">{html}</div>'

    def _on_print(self) -> tuple[Sheet, str]:
        heading = across(draw_words(self._question.text, TYPE.name, bold=True))
        words = " ".join(filter(None, [self._question.text, self._spoken(), *self._listed()]))
        listed = [across(draw_words(line, TYPE.name)) for line in self._listed()]
        return stack([heading, *self._draw(), *listed]), words
