"""The tables that Champion Quest draws from."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from genkit.core.errors import choose
from genkit.core.records import Color, ContentTable, Record
from genkit.games.base import Game, Settings
from genkit.games.rwby.model import NEUTRAL, Hunter, Melee, Modification, Ranged, Semblance
from genkit.games.rwby.rules import PAIRS, Rules

DIFFICULTIES = ("easy", "standard", "hard")


class RwbySettings(Settings, frozen=True):
    difficulty: Annotated[
        str,
        Meta(
            description=f"How hard a mission's fights are: {', '.join(DIFFICULTIES)}.",
            examples=[*DIFFICULTIES],
        ),
    ] = "standard"

    def __post_init__(self) -> None:
        force_setattr(self, "difficulty", choose("difficulty", self.difficulty, DIFFICULTIES))


RwbyGame = Game[Hunter, Rules, RwbySettings]
Number = Annotated[int, Meta(ge=0, le=500)]
Use = Literal["strike", "sweep", "dash", "bind", "dazzle", "expose", "guard", "rally", "mend"]
Tag = Literal["ranged", "area", "slows", "drains", "mutes", "tires"]
Trait = Literal["flies", "rooted", "cover", "mends", "steady", "eyeless", "swarms"]
ShapeName = Literal["hunt", "chase", "defence", "rescue", "duel", "infiltration"]
Setback = Literal["", "aura", "capacity", "ambush", "foe"]
Turn = Literal["", "cool", "aura", "time", "stagger", "foes"]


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


class SemblanceEntry(Semblance, frozen=True):
    """A Semblance, and its `use` in a fight. Without one, that follows from its attribute."""

    use: Use | None = None


class Attack(Record, frozen=True):
    """`tags` tell the simulator what the `text` tells the QM."""

    name: str
    threshold: Number
    damage: Number
    text: str = ""
    tags: tuple[Tag, ...] = ()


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
    traits: tuple[Trait, ...] = ()


class Task(Record, frozen=True):
    """`cost` is what a failure does to the next fight."""

    task: str
    pair: Literal[tuple(PAIRS)]  # type: ignore[valid-type]
    threshold: Number
    failure: str
    cost: Setback = ""


class Villain(Record, frozen=True):
    """`enemy` names the entry that it fights as. `phases` are read out as its later ones begin."""

    name: str
    enemy: str = ""
    about: str = ""
    phases: Annotated[tuple[str, ...], Meta(max_length=2)] = ()


class Site(Record, frozen=True):
    """Where a fight is: its `ground`, and a drawing for each piece of its scenery."""

    name: str
    ground: str = ""
    props: tuple[str, ...] = ()


class Reward(Record, frozen=True):
    name: str
    text: str = ""


class Mission(Record, frozen=True):
    """Its first fight has the first half of the `scenery`, and its showdown the rest.

    `pack` names the small enemy and then the larger. `stake` is what the shape's rule is about,
    `clock` what happens when time runs out, and `turn` what the twist does.
    """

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
    shape: ShapeName = "hunt"
    opens_fighting: bool = False
    villain: Villain | None = None
    pack: Annotated[tuple[str, ...], Meta(max_length=2)] = ()
    stake: str = ""
    clock: str = ""
    turn: Turn = ""
    sites: Annotated[tuple[Site, ...], Meta(max_length=2)] = ()
    reward: Reward | None = None


# One more than a team has seats, so that a reroll always has somewhere to go.
NAMES = ContentTable("names", Name, least=5)
SURNAMES = ContentTable("surnames", str, least=5)
TEAMS = ContentTable("teams", Team)
SEMBLANCES = ContentTable("semblances", SemblanceEntry, least=5)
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
