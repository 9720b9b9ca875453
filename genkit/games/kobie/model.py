"""What a saved kobie holds, and the tables that kobies and quests are drawn from."""

from typing import Annotated

from msgspec import Meta

from genkit.core.tables import Record, Table
from genkit.games.base import Character

Words = Annotated[tuple[str, ...], Meta(max_length=60)]


class Kobie(Character, frozen=True):
    """`portrait` is the seed of the picture; without one, the name serves."""

    background: str
    champion: str
    failure: str
    skilled: Words
    unskilled: Words
    rocks: Words = ()
    portrait: str = ""

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.champion, self.failure, *self.skilled, *self.unskilled)


class Skill(Record, frozen=True):
    """Near-synonyms share a `family`. Those with a `best` and `worst` line are in the deck."""

    name: str
    family: str = ""
    best: str = ""
    worst: str = ""


class Quest(Record, frozen=True):
    goal: str
    place: str = ""
    patron: str = ""
    obstacles: tuple[str, ...] = ()
    twist: str = ""
    win: str = ""


SKILLS = Table("skills", Skill, least=24)
BACKGROUNDS = Table("backgrounds", str, least=7)
NAME_STARTS = Table("name_starts", str, least=7)
NAME_MIDDLES = Table("name_middles", str, least=0)
NAME_ENDS = Table("name_ends", str)
ROCKS = Table("rocks", str, least=7)
QUESTS = Table("quests", Quest, least=3)
COMPLICATIONS = Table("complications", str)
WORLDS = Table("worlds", str)
CHALLENGES = Table("challenges", str)
QUEST_DEEDS = Table("quest_deeds", str)
QUEST_THINGS = Table("quest_things", str)
QUEST_PLACES = Table("quest_places", str)
TABLES = (
    *(SKILLS, BACKGROUNDS, NAME_STARTS, NAME_MIDDLES, NAME_ENDS, ROCKS, QUESTS),
    *(COMPLICATIONS, WORLDS, CHALLENGES, QUEST_DEEDS, QUEST_THINGS, QUEST_PLACES),
)
