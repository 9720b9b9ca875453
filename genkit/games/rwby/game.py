"""Champion Quest, as the commands, kits and conventions see it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from genkit.core.document import Document
from genkit.games.base import Problem, Settings
from genkit.games.rwby import documents, legality, model, pages, reroll, rules, view
from genkit.games.rwby.content import TABLES
from genkit.games.rwby.documents import RwbyOrder
from genkit.games.rwby.generate import Generator, highest
from genkit.games.rwby.model import TEAM_SIZE, Hunter
from genkit.games.rwby.pins import FIELDS
from genkit.games.rwby.tools import TOOLS


class ChampionQuest(Generator):
    key = "rwby"
    title = "Champion Quest"
    aliases = ("Champion Quest", "RWBY")
    credit = (
        "Unofficial fan material, after Andrew Diederich’s RWBY RPG. RWBY belongs to its owners."
    )
    gm_title = "QM"
    summary_title = documents.TRACKER
    table_size = TEAM_SIZE
    party_sizes = range(TEAM_SIZE, TEAM_SIZE + 1)
    character_type, rules_type, settings_type = Hunter, rules.Rules, Settings
    tables, fields, tools = TABLES, FIELDS, TOOLS
    table_fields = ("team", "academy")
    decks, handouts = documents.DECKS, documents.HANDOUTS
    gm_handouts = ("qm",)
    table_decks = ("enemies", "dust")

    def reroll(
        self, table: Sequence[Hunter], seat: int, field: str, rng: Random
    ) -> Sequence[Hunter]:
        return reroll.reroll(self, table, seat, field, rng)

    def problems(self, character: Hunter) -> Iterator[Problem]:
        return legality.problems(self.rules, character)

    def describe(self, character: Hunter) -> str:
        return view.describe(self.rules, character)

    def tagline(self, character: Hunter) -> str:
        best = model.ATTRIBUTE_NAMES[highest(character.attributes or {"STR": 0})]
        return f"Team {character.team}; {best}; {character.semblance.name}"

    def template_values(self) -> Mapping[str, object]:
        return pages.template_values(self.rules)

    def kit_pages(self, order: RwbyOrder) -> Sequence[Document]:
        mission = Document("Mission", "page", [documents.mission_page(self, order)], order.seed)
        return [mission, self.handout("odds", order)]

    def kit_decks(self, order: RwbyOrder) -> Sequence[Document]:
        return [
            Document("The mission’s enemies", "card", documents.mission_cards(self, order)),
            self.deck("dust", replace(order, saved=True)),
            self.deck("reference", order),
        ]


GAME = ChampionQuest
