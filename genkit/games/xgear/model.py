"""What a saved file holds: choices and text. Every derived number comes from the rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

from genkit.core.errors import choose
from genkit.core.records import Record
from genkit.games.base import Character, Settings

Aspect = Literal["dark_magic", "light_magic", "luck", "restoration", "utility", "weaponry"]
Quality = Literal["poor", "good", "great"]
Pool = Literal["slots", "hp", "make_rolls"]
Expertise = Literal[
    "Morale", "Obstacle", "Monster", "A", "2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K"
]
"""A suit's tag, or a rank that calls for a roll."""
Profile = tuple[tuple[Aspect, Quality], ...]
"""An item's Aspects and their qualities, in the order of `ASPECTS`."""

ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
QUALITIES: tuple[Quality, ...] = get_args(Quality)
EXPERTISE: tuple[Expertise, ...] = get_args(Expertise)
POOLS: tuple[Pool, ...] = get_args(Pool)
LABELS: Mapping[Aspect, str] = {aspect: aspect.replace("_", " ").title() for aspect in ASPECTS}
HEALING: tuple[Aspect, ...] = ("light_magic", "restoration")
"""The two rolls of an attempt at healing."""
SIZES = (0.5, 1.0, 2.0)
DISTRICTS = ("Wine Sot", "Rain Edge", "Darksoul", "Legion", "Chancellery")
"""From the safest and poorest to the most dangerous and richest."""

# These bounds refuse the absurd. What is merely illegal loads, so that the rules can name it.
MOST_POINTS = 99
MOST_SP = 99_999
MOST_LEVEL = 30
MOST_GEAR = 60
Count = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Coins = Annotated[int, Meta(ge=0, le=MOST_SP)]
Size = Annotated[float, Meta(gt=0, le=20)]


@lru_cache(maxsize=32)
def district_named(typed: str) -> str:
    return choose("district", typed, DISTRICTS)


class Item(Record, frozen=True):
    """A piece of gear. `line` prompts its description in play; `flair` is an added power.

    `art` names its picture, where its own name would not find the right one. `aspects` are as
    they are today, and `worn_from` as a repair would make them.
    """

    name: str
    slots: Size
    aspects: dict[Aspect, Quality]
    line: str = ""
    flair: str = ""
    art: str = ""
    worn_from: dict[Aspect, Quality] | None = None

    @property
    def profile(self) -> Profile:
        # The Aspects' keys are in alphabetical order.
        return tuple(sorted(self.aspects.items()))


class Points(Record, frozen=True):
    """Points placed in each pool, not the slots or HP that they buy."""

    slots: Count
    hp: Count
    make_rolls: Count


class Outcast(Character, frozen=True):
    """A player character. `level` counts advances from 0; `pips` counts points, not bonuses."""

    points: Points
    pips: dict[Aspect, Count]
    gear: Annotated[tuple[Item, ...], Meta(max_length=MOST_GEAR)]
    sp: Coins
    trade: str = ""
    hook: str = ""
    signature: Aspect | None = None
    level: Count = 0
    points_lost: Count = 0
    lorekeeper: bool = False
    healer: bool = False
    expertise: Annotated[tuple[Expertise, ...], Meta(max_length=len(EXPERTISE))] = ()
    sp_earned: Coins = 0
    """How much of `sp` is not starting money, and so may buy levels."""


class Ware(Item, frozen=True):
    """An item on a vendor's shelf, and how many of it there are."""

    count: Annotated[int, Meta(ge=1, le=12)] = 1


class Vendor(Record, frozen=True):
    """A shop. `speciality` is the Aspect that it stocks most of, or None for a bit of all."""

    name: str
    district: str
    stock: Annotated[tuple[Ware, ...], Meta(max_length=200)]
    keeper: str = ""
    manner: str = ""
    rumour: str = ""
    speciality: Aspect | None = None
    sign: str = ""


class XGearSettings(Settings, frozen=True):
    budget: Annotated[
        Annotated[int, Meta(ge=0, le=MOST_SP)] | None,
        Meta(description="Sp each character has for starting gear, in place of the usual sum."),
    ] = None
    level: Annotated[
        int, Meta(ge=0, le=MOST_LEVEL, description="Advances already earned; each adds points.")
    ] = 0
    district: Annotated[
        str, Meta(description=f"Where play is set: {', '.join(DISTRICTS)}.", examples=[*DISTRICTS])
    ] = DISTRICTS[0]

    def __post_init__(self) -> None:
        district_named(self.district)
