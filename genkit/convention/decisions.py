"""What an organiser has to decide, as data that any front can show."""

from collections.abc import Sequence
from typing import Any

from genkit.core.errors import GenkitError
from genkit.core.records import Record


class Answer(Record, frozen=True):
    """`options` are to be merged into the request's, such as `{"values": {"Pending": "in"}}`."""

    label: str
    options: dict[str, Any]


class Question(Record, frozen=True):
    """One that `stops` must be answered before anyone is seated. Some no option can answer."""

    text: str
    answers: tuple[Answer, ...] = ()
    stops: bool = False


class OpenQuestions(GenkitError):
    def __init__(self, message: str, questions: Sequence[Question] = ()) -> None:
        super().__init__(message)
        self.questions = questions
