"""What one table plays in one sitting, and what a party has played before."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import field, to_builtins

from genkit.core.document import Document
from genkit.core.records import Record


class Session(Record, frozen=True, omit_defaults=True):
    """One kit, as its party's saved file records it. All but `changes` is from its `Story`."""

    title: str
    recap: str = ""
    used: tuple[str, ...] = ()
    rewards: tuple[str, ...] = ()
    loot: tuple[dict[str, Any], ...] = ()
    changes: dict[str, str] = field(default_factory=dict)
    """What each character gained and lost, under their `id`, as `advance` recorded it."""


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
    loot: Sequence[Record] = ()
    """Those rewards that have numbers, as a character would hold them."""
    picture: str = ""
    """The `of` of the art on the kit's cover, where the title is not enough."""

    @property
    def session(self) -> Session:
        loot = tuple(map(to_builtins, self.loot))
        return Session(self.title, self.recap, tuple(self.used), tuple(self.rewards), loot)
