"""What a saved character holds: choices and text. Every derived number comes from the rules."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta
from msgspec.structs import force_setattr

from genkit.core.records import Color, Record
from genkit.games.base import Character
from genkit.games.keepsakes import Kept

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
TEAM_SIZE, LARGEST_TEAM = 4, 6
NEUTRAL = "#4a5568"


class TeamName(NamedTuple):
    """`word` is how the letters are said."""

    letters: str
    word: str = ""

    def __str__(self) -> str:
        return f"{self.letters} ({self.word})" if self.word else self.letters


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
    """`place` is which of the team's letters is theirs, from 1 for the leader; 0 for none."""

    team: str
    attributes: dict[Attribute, Annotated[int, Meta(ge=0, le=20)]]
    weapon: Weapon
    semblance: Semblance
    modifications: Annotated[tuple[Modification, ...], Meta(max_length=40)]
    team_word: str = ""
    place: Annotated[int, Meta(ge=0, le=LARGEST_TEAM)] = 0
    meaning: str = ""
    color: Color = NEUTRAL
    emblem: str = ""
    kingdom: str = ""
    academy: str = ""
    faunus: str = ""
    drive: str = ""
    rewards: Kept = ()
    keepsakes: Kept = ()

    def __post_init__(self) -> None:
        if not self.emblem:
            force_setattr(self, "emblem", self.name)
        super().__post_init__()

    @property
    def team_name(self) -> TeamName:
        return TeamName(self.team, self.team_word)
