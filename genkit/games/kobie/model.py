"""What a saved kobie holds, and the tables that kobies and quests are drawn from."""

from typing import Annotated, Literal

from msgspec import Meta

from genkit.core.records import ContentTable, Record
from genkit.core.words import sentence_case
from genkit.games.base import Character
from genkit.games.keepsakes import Kept
from genkit.games.npcs import NPC_TABLES

Words = Annotated[tuple[str, ...], Meta(max_length=60)]


class Kobie(Character, frozen=True):
    background: str
    champion: str
    failure: str
    skilled: Words
    unskilled: Words
    rocks: Words = ()
    rewards: Kept = ()
    keepsakes: Kept = ()

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.champion, self.failure, *self.skilled, *self.unskilled)


class Skill(Record, frozen=True):
    """Near-synonyms share a `family`. Those with a `best` and `worst` line are in the deck."""

    name: str
    family: str = ""
    best: str = ""
    worst: str = ""
    art: str = ""


class Scene(Record, frozen=True):
    """What to try against one of a quest's obstacles. `rating` is a rung of the ladder."""

    attempt: str = ""
    rating: Literal["easy", "ordinary", "hard", "absurd"] = "ordinary"
    failure: str = ""
    skill: str = ""


class Local(Record, frozen=True):
    """The kobie to meet on a quest. `wearing` names a hat and a prop among the drawings."""

    name: str
    role: str = ""
    wearing: str = ""
    want: str = ""
    manner: str = ""


class Puzzle(Record, frozen=True):
    question: str
    answer: str


class Keepsake(Record, frozen=True):
    name: str
    power: str = ""


class World(Record, frozen=True):
    """A setting, and what it puts in the blank of a quest's `world` line."""

    name: str
    boss: str = ""
    ride: str = ""
    beast: str = ""
    treasure: str = ""


class Quest(Record, frozen=True):
    goal: str
    place: str = ""
    patron: str = ""
    obstacles: tuple[str, ...] = ()
    twist: str = ""
    win: str = ""
    backdrop: str = ""
    art: str = ""
    title: str = ""
    opening: str = ""
    world: str = ""
    scenes: tuple[Scene, ...] = ()
    meet: Local | None = None
    puzzle: Puzzle | None = None
    ending: str = ""
    lost: str = ""
    keepsake: Keepsake | None = None

    @property
    def name(self) -> str:
        return self.title or sentence_case(self.goal)


SKILLS = ContentTable("skills", Skill, least=24)
BACKGROUNDS = ContentTable("backgrounds", str, least=7)
NAME_STARTS = ContentTable("name_starts", str, least=7)
NAME_MIDDLES = ContentTable("name_middles", str, least=0)
NAME_ENDS = ContentTable("name_ends", str)
ROCKS = ContentTable("rocks", str, least=7)
QUESTS = ContentTable("quests", Quest, least=3)
COMPLICATIONS = ContentTable("complications", str)
WORLDS = ContentTable("worlds", World)
CHALLENGES = ContentTable("challenges", str)
QUEST_DEEDS = ContentTable("quest_deeds", str)
QUEST_THINGS = ContentTable("quest_things", str)
QUEST_PLACES = ContentTable("quest_places", str)
TABLES = (
    *(SKILLS, BACKGROUNDS, NAME_STARTS, NAME_MIDDLES, NAME_ENDS, ROCKS, QUESTS),
    *(COMPLICATIONS, WORLDS, CHALLENGES, QUEST_DEEDS, QUEST_THINGS, QUEST_PLACES),
    *NPC_TABLES,
)
