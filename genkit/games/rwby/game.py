"""Champion Quest, as the commands, kits and conventions see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from genkit.core.document import Document
from genkit.games.base import Game
from genkit.games.fields import with_tables_of
from genkit.games.npcs import NPC_TABLES, npcs_tool
from genkit.games.rwby import advance, documents, legality, model, pages, plain, rules, teams
from genkit.games.rwby.builds import highest
from genkit.games.rwby.content import MISSIONS, TABLES, RwbySettings
from genkit.games.rwby.documents import RwbyOrder
from genkit.games.rwby.fields import FIELDS
from genkit.games.rwby.generate import deal_team
from genkit.games.rwby.model import LARGEST_TEAM, TEAM_SIZE, Hunter
from genkit.games.rwby.npcs import people_met
from genkit.games.rwby.tools import TOOLS
from genkit.games.story import Story
from genkit.games.subject import Subject


class ChampionQuest(Game[Hunter, rules.Rules, RwbySettings]):
    key = "rwby"
    title = "Champion Quest"
    aliases = ("Champion Quest", "RWBY")
    credit = (
        "Unofficial fan material, after Andrew Diederich’s RWBY RPG. RWBY belongs to its owners."
    )
    gm_title = "QM"
    summary_title = documents.TRACKER
    party_sizes = range(TEAM_SIZE, LARGEST_TEAM + 1)
    rules_type, settings_type = rules.Rules, RwbySettings
    tables = with_tables_of(FIELDS, (*TABLES, *NPC_TABLES))
    tools: ClassVar = {**TOOLS, "npcs": npcs_tool(key, people_met)}
    scene_settings = ("difficulty",)
    decks, handouts = documents.DECKS, documents.HANDOUTS
    rules_are_shared = True
    gm_handouts = ("qm",)
    table_decks = ("enemies", "dust")

    def make_subjects(self) -> Sequence[Subject]:
        hunters = Subject(
            game=self,
            record=Hunter,
            declared=FIELDS,
            deal=deal_team,
            problems=partial(legality.problems, self.rules),
            describe=partial(plain.describe, self.rules),
            piece=self.sheet,
            group_size=TEAM_SIZE,
            largest_group=LARGEST_TEAM,
        )
        return [hunters]

    def settle_roles(self, party: Sequence[Hunter]) -> Sequence[Hunter]:
        return teams.settle_places(party)

    def tagline(self, character: Hunter) -> str:
        best = model.ATTRIBUTE_NAMES[highest(character.attributes or {"STR": 0})]
        return f"Team {character.team}; {best}; {character.semblance.name}"

    def template_values(self) -> Mapping[str, object]:
        from genkit.games.rwby.fight_use import fight_use

        return {
            **pages.template_values(self.rules),
            "winnings": partial(advance.winnings, self),
            "fight_use": partial(fight_use, self),
        }

    def story_titles(self) -> Sequence[str]:
        return [mission.title for mission in self.entries(MISSIONS)]

    def story(self, order: RwbyOrder) -> Story:
        from genkit.games.rwby.missions.story import story_of

        return story_of(self, order)

    def kit_pages(self, order: RwbyOrder) -> Sequence[Document]:
        return [self.handout("odds", order)]

    def kit_decks(self, order: RwbyOrder) -> Sequence[Document]:
        return [
            self.deck("dust", replace(order, saved=True)),
            self.deck("reference", order),
        ]


GAME = ChampionQuest
