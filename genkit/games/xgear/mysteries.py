"""An entry of the mysteries table: a story, and the crime at the heart of it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from genkit.core.records import Record

Shape = Literal["inquiry", "trail", "gathering", "race", "trial"]
Lines = Annotated[tuple[str, ...], Meta(min_length=1)]
SUSPECT_COUNT = 6


class Exhibit(Record, frozen=True, kw_only=True):
    """A clue card. `told` is the same fact from a witness, and `art` names its picture."""

    name: str
    text: str
    art: str = ""
    told: str = ""
    means: str = ""


class Knack(Exhibit, frozen=True, kw_only=True):
    """What the crime took. `means` follows "can"; the lines show a suspect who can or cannot."""

    told: str
    means: str
    can: Lines
    cannot: Lines


class Trace(Exhibit, frozen=True, kw_only=True):
    """What the culprit left on a tool. `marks` has words for each side of a trait, by its art."""

    told: str
    marks: Mapping[str, str] = {}


class Crime(Record, frozen=True):
    """`check` disproves the `lie`, `record` gives alibis, and `herring` proves nothing."""

    method: str
    motives: Annotated[tuple[str, ...], Meta(min_length=SUSPECT_COUNT)]
    lie: str
    knack: Knack
    trace: Trace
    hour: Exhibit
    check: Exhibit
    record: Exhibit
    herring: Exhibit
    claims: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        cards = (self.knack, self.trace, self.hour, self.check, self.record, self.herring)
        if len({card.name for card in cards}) < len(cards):
            raise ValueError("each of a crime's six clues needs a name of its own")
        if not (self.hour.told and self.check.told):
            raise ValueError("hour and check each need `told`, the same fact from a witness")


class Site(Record, frozen=True):
    """`art` is its landmark on the map, and `text` is read aloud there."""

    name: str
    art: str = ""
    text: str = ""


class Mystery(Record, frozen=True):
    """The finale is at the `lair`: a `chase`, the `boss` that `foe` brings on, and a `mend`."""

    title: str
    hook: str
    question: str
    ending: str
    failure: str
    motive: str = ""
    shape: Shape | None = None
    deadline: str = "the deadline"
    clock: tuple[str, str] = (
        "Your employer sends a child to ask if there is any news.",
        "A crowd has gathered to watch you fail, and someone is selling chestnuts.",
    )
    scene: Site = Site(
        "The Scene of the Crime",
        "manor",
        "A small crowd is treading on the evidence, and telling each other how it was done.",
    )
    lair: Site = Site(
        "The Old Warehouse",
        "quartermasters-stores",
        "The doors have been chained for years, but the chain is new.",
    )
    confession: str = "I hid the proof in the old warehouse, and left something to guard it."
    chase: str = "The way in is over rotten floors, and the crates are coming down."
    boss: str = ""
    foe: str = ""
    mend: str = "Get back across town with the proof, before it is too late."
    recap: str = ""
    crime: Crime | None = None
