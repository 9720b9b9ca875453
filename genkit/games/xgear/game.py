"""xGear Quest, as the commands, kits and conventions see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from genkit.core.art import Art
from genkit.core.document import Document
from genkit.games.base import Order, Pins, Problem
from genkit.games.xgear import generate, reroll, rules, view
from genkit.games.xgear.catalogue import Catalogue
from genkit.games.xgear.model import Outcast, XGearSettings, district_named
from genkit.games.xgear.pins import FIELDS
from genkit.games.xgear.tools import TOOLS


class XGear(Catalogue):
    title = "xGear Quest"
    aliases = ("xGear Quest", "Fantasy Citystate")
    credit = "xGear Quest (Fantasy Citystate) was posted by its author on the spacegamer.com forum."
    gm_title = "Referee"
    party_sizes = range(3, 7)
    fields = FIELDS
    tools = TOOLS

    def make_table(
        self, seed: str, number: int, settings: XGearSettings, pins: Sequence[Pins]
    ) -> list[Outcast]:
        # Characters do not depend on the district, but a misspelt one should not pass unnoticed.
        district_named(settings.district)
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

    def art(self) -> Mapping[str, Callable[[str], Art]]:
        from genkit.games.xgear.art import ART

        return ART

    def template_values(self) -> Mapping[str, object]:
        return {}

    def kit_extras(self, order: Order[Outcast, XGearSettings]) -> Sequence[Document]:
        return ()
