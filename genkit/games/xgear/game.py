"""xGear Quest, as the commands, kits and conventions see it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random

from genkit.core.document import Document
from genkit.games.base import Pins, Problem, Subject
from genkit.games.xgear import (
    documents,
    generate,
    pages,
    reroll,
    rules,
    vendors,
    view,
)
from genkit.games.xgear.catalogue import Catalogue
from genkit.games.xgear.documents import XGearOrder
from genkit.games.xgear.model import (
    Outcast,
    Vendor,
    XGearSettings,
)
from genkit.games.xgear.pins import FIELDS
from genkit.games.xgear.tools import TOOLS


class XGear(Catalogue):
    title = "xGear Quest"
    aliases = ("xGear Quest", "Fantasy Citystate")
    credit = "xGear Quest was first posted on the spacegamer.com forum."
    gm_title = "Referee"
    party_sizes = range(3, 7)
    fields = FIELDS
    scene_settings = ("district",)
    decks, handouts, tools = documents.DECKS, documents.HANDOUTS, TOOLS
    gm_handouts = ("referee", "prices")
    table_decks = ("events", "extras", "bosses")

    def make_table(
        self, seed: str, number: int, settings: XGearSettings, pins: Sequence[Pins]
    ) -> list[Outcast]:
        return generate.make_table(self, seed, number, settings, pins)

    def reroll(
        self, table: Sequence[Outcast], seat: int, field: str, rng: Random
    ) -> Sequence[Outcast]:
        return reroll.reroll(self, table, seat, field, rng)

    def problems(self, character: Outcast) -> Iterator[Problem]:
        return rules.problems(self.rules, character)

    def describe(self, character: Outcast) -> str:
        return view.describe(self.rules, character)

    def tagline(self, character: Outcast) -> str:
        return view.tagline(character)

    def settle_roles(self, party: Sequence[Outcast]) -> Sequence[Outcast]:
        return generate.settle_roles(party)

    def other_subjects(self) -> Sequence[Subject]:
        shops = Subject(
            key="vendors",
            noun="vendor",
            command="vendors",
            about="Make vendors and their stock lists.",
            record=Vendor,
            fields=vendors.VENDOR_FIELDS,
            group_size=1,
            make_group=lambda seed, number, settings, pins: [
                vendors.make_vendor(self, seed, number, settings.district, pins[0])
            ],
            reroll=lambda group, _, field, rng: [vendors.reroll_vendor(self, group[0], field, rng)],
            problems=partial(vendors.vendor_problems, self),
            describe=partial(vendors.describe_vendor, self),
            piece=partial(documents.vendor_page, self),
            form="page",
            settings=self.scene_settings,
        )
        return [shops]

    def template_values(self) -> Mapping[str, object]:
        return pages.template_values(self.rules)

    def kit_pages(self, order: XGearOrder) -> Sequence[Document]:
        from genkit.games.xgear.adventure import make_adventure

        adventure = documents.adventure_pages(make_adventure(self, order), order.seed)
        # The adventure has the seed's first vendor.
        shop = vendors.make_vendor(self, order.seed, 1, order.settings.district, {})
        page = documents.vendor_page(self, shop)
        return [adventure, Document("A second vendor", "page", [page], order.seed)]

    def kit_decks(self, order: XGearOrder) -> Sequence[Document]:
        return [
            self.deck("events", order),
            Document("Gear and loot", "card", documents.kit_gear_cards(self, order)),
            Document("Sub bosses", "card", documents.kit_boss_cards(self, order)),
            self.deck("extras", order),
            self.deck("reference", order),
        ]


GAME = XGear
