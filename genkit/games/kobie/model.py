"""What a saved kobie holds, and the tables that kobies and quests are drawn from."""

from typing import Annotated

from msgspec import Meta

from genkit.core.records import ContentTable, Record
from genkit.games.base import Character
from genkit.games.keepsakes import Kept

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


class Quest(Record, frozen=True):
    goal: str
    place: str = ""
    patron: str = ""
    obstacles: tuple[str, ...] = ()
    twist: str = ""
    win: str = ""
    backdrop: str = ""
    art: str = ""


SKILLS = ContentTable("skills", Skill, least=24)
BACKGROUNDS = ContentTable("backgrounds", str, least=7)
NAME_STARTS = ContentTable("name_starts", str, least=7)
NAME_MIDDLES = ContentTable("name_middles", str, least=0)
NAME_ENDS = ContentTable("name_ends", str)
ROCKS = ContentTable("rocks", str, least=7)
QUESTS = ContentTable("quests", Quest, least=3)
COMPLICATIONS = ContentTable("complications", str)
WORLDS = ContentTable("worlds", str)
CHALLENGES = ContentTable("challenges", str)
QUEST_DEEDS = ContentTable("quest_deeds", str)
QUEST_THINGS = ContentTable("quest_things", str)
QUEST_PLACES = ContentTable("quest_places", str)
TABLES = (
    *(SKILLS, BACKGROUNDS, NAME_STARTS, NAME_MIDDLES, NAME_ENDS, ROCKS, QUESTS),
    *(COMPLICATIONS, WORLDS, CHALLENGES, QUEST_DEEDS, QUEST_THINGS, QUEST_PLACES),
)
