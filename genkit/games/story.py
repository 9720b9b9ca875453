"""What one table plays in one sitting, and what a party has played before."""

from collections.abc import Sequence
from typing import NamedTuple

from genkit.core.document import Document
from genkit.core.records import Record


class Session(Record, frozen=True, omit_defaults=True):
    """One kit, as its party's saved file records it. `used` is that of its story."""

    title: str
    used: tuple[str, ...] = ()


class Story(NamedTuple):
    """An adventure, mission or set of quests, built for one party."""

    title: str
    pages: Sequence[Document]
    cards: Sequence[Document] = ()
    cutouts: Sequence[Document] = ()
    """Whole pages for card stock, such as standees."""
    used: Sequence[str] = ()
    """The name of each riddle, clue, boss and reward, which later stories will not repeat."""
    rewards: Sequence[str] = ()
    """What the party can win."""
    recap: str = ""
    """A sentence for the next kit, which is true however this story ended."""
