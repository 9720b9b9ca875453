"""An adventure, as templates and JSON see it."""

from genkit.core.records import Record
from genkit.games.xgear.adventure.case import Clue, Suspect, Whodunit
from genkit.games.xgear.adventure.proof import Proof
from genkit.games.xgear.adventure.shapes import BELLS, COURT_OPENS, Find
from genkit.games.xgear.content import Boss, Location, Riddle
from genkit.games.xgear.model import Item, Vendor
from genkit.games.xgear.mysteries import Mystery, Shape
from genkit.games.xgear.simulate import Forecast


class Pay(Record, frozen=True):
    """In sp. The `advance` and `fee` are for each character, the rest for the party."""

    advance: int = 2
    card: int = 2
    strongbox: int = 4
    fee: int = 5


class Clock(Record, frozen=True):
    """`beats` are the bells at which the `clock` lines are read. The last brings a Setback."""

    bells: int = BELLS
    beats: tuple[int, int] = (4, 8)
    midgame: int = BELLS // 2
    court: int = COURT_OPENS
    wrong_name: int = 2


class Spot(Record, frozen=True):
    """What is here beside the card. A riddle guards the `loot`; a trail goes on to `leads_to`."""

    number: int
    name: str
    text: str
    art: str = ""
    vendor: bool = False
    suspects: tuple[Suspect, ...] = ()
    clue: Clue | None = None
    finder: str = ""
    riddle: Riddle | None = None
    loot: Item | None = None
    leads_to: int = 0
    passer_by: str = ""


class Adventure(Record, frozen=True):
    """Play starts at the first spot, and the finale is at the last. `finds` is by card name."""

    district: str
    mystery: Mystery
    shape: Shape
    spots: tuple[Spot, ...]
    whodunit: Whodunit
    finds: dict[str, Find]
    proof: Proof
    vendor: Vendor
    boss: Boss
    weak_spot: Location
    reward: Item
    pay: Pay = Pay()
    clock: Clock = Clock()
    risk: Forecast | None = None
