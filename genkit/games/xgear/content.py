"""The tables that xGear draws its words from, and the gear table sorted onto shelves."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from genkit.core.errors import suggest
from genkit.core.records import ContentTable, Record
from genkit.games.xgear.art.city.folders import LANDMARKS
from genkit.games.xgear.model import SIZES, Aspect, Item, Size
from genkit.games.xgear.mysteries import SUSPECT_COUNT, Mystery
from genkit.games.xgear.prices import Kind


class ItemEntry(Record, frozen=True):
    """A thing and what it is good for. Its quality is settled when it is bought or found."""

    name: str
    aspects: Annotated[tuple[Aspect, ...], Meta(min_length=1, max_length=2)]
    slots: Size = 1.0
    line: str = ""
    art: str = ""

    def __post_init__(self) -> None:
        if self.slots not in SIZES:
            raise ValueError(f"{self.name} must take 0.5, 1 or 2 slots")
        if len(set(self.aspects)) < len(self.aspects):
            raise ValueError(f"{self.name} names the same Aspect twice")

    def as_item(self, kind: Kind) -> Item:
        return Item(self.name, self.slots, dict(kind.profile), self.line, art=self.art)


class ShopEntry(Record, frozen=True):
    name: str
    speciality: Aspect | None = None
    sign: str = ""


class Seal(Record, frozen=True):
    """The picture for the trade or shop of this name."""

    name: str
    art: str


class FlairEntry(Record, frozen=True):
    name: str
    text: str = ""


class Encounter(Record, frozen=True):
    """`card` reads like `A hearts`."""

    card: str
    title: str
    text: str
    art: str = ""


class Location(Record, frozen=True):
    name: str
    clue: str


class Boss(Record, frozen=True):
    """`more_locations` are for a finale in a district whose sub bosses have more."""

    name: str
    text: str
    question: str
    locations: Annotated[tuple[Location, ...], Meta(min_length=2)]
    art: str = ""
    more_locations: tuple[Location, ...] = ()


class Riddle(Record, frozen=True):
    """`luck` tells how a lucky character stumbles on the answer."""

    question: str
    answer: str
    hint: str = ""
    luck: str = ""


class Witness(Record, frozen=True):
    """`not_in` has the titles of mysteries whose evidence this role would contradict."""

    role: str
    manner: str = ""
    excuse: str = ""
    secret: str = ""
    not_in: tuple[str, ...] = ()


class Side(Record, frozen=True):
    """How a suspect looks, the clue that such a culprit leaves, and the drawing that shows it.

    `seen` is what a witness glimpses, such as "a striped scarf".
    """

    looks: str
    clue: str
    art: str = ""
    seen: str = ""


class Trait(Record, frozen=True):
    name: str
    sides: tuple[Side, Side]


class Place(Record, frozen=True):
    name: str
    district: str = ""
    text: str = ""
    art: str = ""

    def __post_init__(self) -> None:
        if self.art and not LANDMARKS.find(self.art):
            hint = suggest(self.art, LANDMARKS.names)
            raise ValueError(f"{self.name} has no landmark {self.art!r} to show.{hint}")


# One more than a table has seats, so that a reroll always has somewhere to go.
TRADES = ContentTable("trades", str, least=7)
HOOKS = ContentTable("hooks", str, least=7)
ITEMS = ContentTable("items", ItemEntry, least=20)
TREASURES = ContentTable("treasures", ItemEntry)
SHOPS = ContentTable("shops", ShopEntry, least=2)
MANNERS = ContentTable("manners", str, least=2)
RUMOURS = ContentTable("rumours", str, least=2)
SEALS = ContentTable("seals", Seal, least=0)
FLAIR = ContentTable("flair", FlairEntry)
ENCOUNTERS = ContentTable("encounters", Encounter, least=0)
BOSSES = ContentTable("bosses", Boss)
RIDDLES = ContentTable("riddles", Riddle, least=3)
MYSTERIES = ContentTable("mysteries", Mystery)
SUSPECTS = ContentTable("suspects", Witness, least=SUSPECT_COUNT)
TRAITS = ContentTable("traits", Trait, least=3)
SPOTS = ContentTable("spots", Place, least=16)
TABLES = (
    *(TRADES, HOOKS, ITEMS, TREASURES, SHOPS, SEALS, MANNERS, RUMOURS, FLAIR),
    *(ENCOUNTERS, BOSSES, RIDDLES, MYSTERIES, SUSPECTS, TRAITS, SPOTS),
)

Shelves = Mapping[Kind, tuple[int, Sequence[ItemEntry]]]
"""For each kind that is sold, its shelf's number and entries. Qualities share a shelf."""
Stock = Callable[[Kind], Sequence[ItemEntry]]
"""The entries that one shopper may take for a kind."""


def shelve(entries: Iterable[ItemEntry], kinds: Iterable[Kind]) -> Shelves:
    by_use: dict[tuple[frozenset[Aspect], float], tuple[int, list[ItemEntry]]] = {}
    for entry in entries:
        use = frozenset(entry.aspects), entry.slots
        by_use.setdefault(use, (len(by_use), []))[1].append(entry)
    return {
        kind: by_use.get((frozenset(dict(kind.profile)), kind.slots), (0, [])) for kind in kinds
    }


def without(stock: Stock, taken: Iterable[Item]) -> Stock:
    names = {item.name for item in taken}
    return lambda kind: [entry for entry in stock(kind) if entry.name not in names]
