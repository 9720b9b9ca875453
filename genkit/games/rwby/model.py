"""What a saved character holds: choices and text. Every derived number comes from the rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from genkit.core.records import Color, Record
from genkit.games.base import Character

Attribute = Literal["STR", "AGI", "END", "PER", "WIL", "DIS"]
Melee = Literal["aggressive", "precise", "elegant"]
Ranged = Literal["heavy", "accurate", "energy"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
MELEE: tuple[Melee, ...] = get_args(Melee)
RANGED: tuple[Ranged, ...] = get_args(Ranged)
ATTRIBUTE_NAMES = dict(
    zip(
        ATTRIBUTES,
        ("Strength", "Agility", "Endurance", "Perception", "Willpower", "Discipline"),
        strict=True,
    )
)
ACADEMIES = {"Vale": "Beacon", "Mistral": "Haven", "Vacuo": "Shade", "Atlas": "Atlas"}
TEAM_SIZE = 4
NEUTRAL = "#4a5568"


class Weapon(Record, frozen=True):
    name: str
    melee: Melee
    ranged: Ranged
    melee_form: str = ""
    ranged_form: str = ""


class Semblance(Record, frozen=True):
    """`attribute` is the one that it favours beside WIL."""

    name: str
    attribute: Attribute
    text: str = ""


class Modification(Record, frozen=True, omit_defaults=True):
    """The rules word their own modifications; any other needs its `text`."""

    name: str
    text: str = ""
    variant: Literal[Melee, Ranged] | None = None


class Hunter(Character, frozen=True):
    """`place` is which of the team's letters is theirs, from 1 for the leader; 0 if unknown."""

    team: str
    attributes: dict[Attribute, Annotated[int, Meta(ge=0, le=20)]]
    weapon: Weapon
    semblance: Semblance
    modifications: Annotated[tuple[Modification, ...], Meta(max_length=40)]
    team_word: str = ""
    place: Annotated[int, Meta(ge=0, le=TEAM_SIZE)] = 0
    meaning: str = ""
    color: Color = NEUTRAL
    emblem: str = ""
    kingdom: str = ""
    academy: str = ""
    faunus: str = ""
    drive: str = ""
