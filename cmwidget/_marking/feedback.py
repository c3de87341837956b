"""What a learner is told about an answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Feedback:
    """Whether an answer is right, and what to tell the learner."""

    correct: bool
    message: str
    readable: bool = True
