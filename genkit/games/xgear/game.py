"""xGear Quest, as the commands, kits and conventions see it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from genkit.core.document import Document
from genkit.games.base import Game
from genkit.games.fields import with_tables_of
from genkit.games.npcs import NPC_TABLES, npcs_tool
from genkit.games.story import Story
from genkit.games.subject import Subject
from genkit.games.xgear import documents, generate, pages, rules, vendors, view
from genkit.games.xgear.content import MYSTERIES, SEALS, TABLES
from genkit.games.xgear.documents import XGearOrder
from genkit.games.xgear.fields import FIELDS
from genkit.games.xgear.model import Outcast, Vendor, XGearSettings
from genkit.games.xgear.npcs import citizens_met
from genkit.games.xgear.tools import TOOLS
from genkit.games.xgear.vendor_fields import VENDOR_FIELDS


class XGear(Game[Outcast, rules.Rules, XGearSettings]):
    key = "xgear"
    title = "xGear Quest"
    aliases = ("xGear Quest", "Fantasy Citystate")
    credit = "xGear Quest was first posted on the spacegamer.com forum."
    gm_title = "Referee"
    party_sizes = range(3, 7)
    rules_type, settings_type = rules.Rules, XGearSettings
    tables = with_tables_of(FIELDS + VENDOR_FIELDS, (*TABLES, *NPC_TABLES))
    scene_settings = ("district",)
    tools: ClassVar = {**TOOLS, "npcs": npcs_tool(key, citizens_met)}
    decks, handouts = documents.DECKS, documents.HANDOUTS
    gm_handouts = ("referee", "prices")
    table_decks = ("events", "extras", "bosses")

    def make_subjects(self) -> Sequence[Subject]:
        outcasts = Subject(
            game=self,
            record=Outcast,
            declared=FIELDS,
            deal=generate.deal_table,
            problems=partial(rules.problems, self.rules),
            describe=partial(view.describe, self.rules),
            piece=self.sheet,
            group_size=6,
            settings=("wild", "budget", "level"),
        )
        shops = Subject(
            game=self,
            key="vendors",
            noun="vendor",
            command="vendors",
            about="Make vendors and their stock lists.",
            record=Vendor,
            declared=VENDOR_FIELDS,
            deal=vendors.deal_vendor,
            problems=partial(vendors.vendor_problems, self),
            describe=partial(vendors.describe_vendor, self),
            piece=partial(documents.vendor_page, self),
            group_size=1,
            settings=self.scene_settings,
        )
        return [outcasts, shops]

    def tagline(self, character: Outcast) -> str:
        return view.tagline(character)

    def settle_roles(self, party: Sequence[Outcast]) -> Sequence[Outcast]:
        return generate.settle_roles(party)

    def template_values(self) -> Mapping[str, object]:
        return pages.template_values(self.rules, self.entries(SEALS))

    def story_titles(self) -> Sequence[str]:
        return [mystery.title for mystery in self.entries(MYSTERIES)]

    def story(self, order: XGearOrder) -> Story:
        from genkit.games.xgear.adventure.pages import story

        return story(self, order)

    def kit_pages(self, order: XGearOrder) -> Sequence[Document]:
        shop = vendors.make_vendor(self, order.seed, 1, order.settings.district)
        page = documents.vendor_page(self, shop)
        return [Document("A second vendor", "page", [page], order.seed)]

    def kit_decks(self, order: XGearOrder) -> Sequence[Document]:
        return [
            self.deck("events", order),
            Document("Gear", "card", documents.starting_gear(self, order)),
            self.deck("extras", order),
            self.deck("reference", order),
        ]


GAME = XGear
