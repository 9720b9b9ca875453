"""The tables that Champion Quest draws from."""

from typing import Annotated, Literal

from msgspec import Meta

from genkit.core.records import Color, ContentTable, Record
from genkit.games.base import Game, Settings
from genkit.games.rwby.model import NEUTRAL, Hunter, Melee, Modification, Ranged, Semblance
from genkit.games.rwby.rules import PAIRS, Rules

RwbyGame = Game[Hunter, Rules, Settings]
Number = Annotated[int, Meta(ge=0, le=500)]


class Name(Record, frozen=True):
    """No two teammates share a `hue`."""

    name: str
    hue: str = ""
    color: Color = NEUTRAL
    meaning: str = ""


class Team(Record, frozen=True):
    letters: Annotated[str, Meta(pattern=r"^[A-Z]{4}\Z", extra={"expected": "4 capital letters"})]
    word: str = ""


class MeleeForm(Record, frozen=True):
    form: str
    variant: Melee


class RangedForm(Record, frozen=True):
    form: str
    variant: Ranged


class Attack(Record, frozen=True):
    name: str
    threshold: Number
    damage: Number
    text: str = ""


class Enemy(Record, frozen=True):
    """`roc` is the Rule of Cool level that it is meant for; `bonus` counts damage dice."""

    name: str
    kind: str
    roc: Number
    health: Number
    defense: Number
    bonus: Number
    attack: Attack
    special: Attack
    art: str = ""
    ability: str = ""
    text: str = ""


class Task(Record, frozen=True):
    task: str
    pair: Literal[tuple(PAIRS)]  # type: ignore[valid-type]
    threshold: Number
    failure: str


class Mission(Record, frozen=True):
    title: str
    client: str
    place: str
    goal: str
    briefing: str
    foes: str
    approach: str
    checks: tuple[Task, ...]
    skirmish: str
    showdown: str
    scenery: tuple[str, ...]
    twist: str
    success: str
    failure: str


# One more than a team has seats, so that a reroll always has somewhere to go.
NAMES = ContentTable("names", Name, least=5)
SURNAMES = ContentTable("surnames", str, least=5)
TEAMS = ContentTable("teams", Team)
SEMBLANCES = ContentTable("semblances", Semblance, least=5)
MELEE_FORMS = ContentTable("melee", MeleeForm)
RANGED_FORMS = ContentTable("ranged", RangedForm)
WEAPON_NAMES = ContentTable("weapon_names", str, least=5)
MODIFICATIONS = ContentTable("modifications", Modification, least=0)
FAUNUS_TRAITS = ContentTable("faunus_traits", str)
DRIVES = ContentTable("drives", str, least=5)
COOL_IDEAS = ContentTable("cool_ideas", str)
ENEMIES = ContentTable("enemies", Enemy)
MISSIONS = ContentTable("missions", Mission)
TABLES = (
    *(NAMES, SURNAMES, TEAMS, SEMBLANCES, MELEE_FORMS, RANGED_FORMS, WEAPON_NAMES),
    *(MODIFICATIONS, FAUNUS_TRAITS, DRIVES, COOL_IDEAS, ENEMIES, MISSIONS),
)
