"""Kobie Quest, as the commands, kits and conventions see it."""

from collections.abc import Iterator, Mapping, Sequence

from genkit.core.document import Document, Piece
from genkit.core.words import with_article
from genkit.games.base import Problem, Settings
from genkit.games.kobie import documents, pages, rules
from genkit.games.kobie.documents import KobieOrder
from genkit.games.kobie.generate import FIELDS, Generator
from genkit.games.kobie.model import TABLES, Kobie
from genkit.games.kobie.tools import TOOLS

_QUESTS_IN_A_KIT = 3


class KobieQuest(Generator):
    key = "kobie"
    title = "Kobie Quest"
    aliases = ("Kobie Quest", "Kobies")
    credit = "Kobie Quest is by Kerfluffle."
    gm_title = "Host"
    summary_title = "Who’s who"
    table_size = 6
    party_sizes = range(1, 7)
    sheet_form = "half"
    sheet_back = "kobie/sheet-back.xml"
    character_type, rules_type, settings_type = Kobie, rules.Rules, Settings
    tables, fields, tools = TABLES, FIELDS, TOOLS
    decks, handouts = documents.DECKS, documents.HANDOUTS
    gm_handouts = ("mat", "world")
    table_decks = ("quests",)

    def problems(self, character: Kobie) -> Iterator[Problem]:
        return rules.problems(self.rules, character)

    def describe(self, character: Kobie) -> str:
        lines = [
            character.name,
            f"Was once {with_article(character.background)}.",
            f"  Champion of  {character.champion}",
            f"  Failure of   {character.failure}",
            f"  Skilled      {', '.join(character.skilled)}",
            f"  Unskilled    {', '.join(character.unskilled)}",
            f"  Rocks        {'; '.join(character.rocks) or self.rules.starting_rocks}",
        ]
        return "\n".join(lines)

    def tagline(self, character: Kobie) -> str:
        return f"Champion of {character.champion}; Failure of {character.failure}"

    def template_values(self) -> Mapping[str, object]:
        return pages.template_values(self.rules)

    def kit_pages(self, order: KobieOrder) -> Sequence[Document]:
        quests = documents.quests(self, order, _QUESTS_IN_A_KIT)
        page = Piece("kobie/quests.xml", {"quests": quests})
        return [
            Document("Today’s quests", "page", [page], order.seed),
            self.handout("tables", order),
        ]

    def kit_decks(self, order: KobieOrder) -> Sequence[Document]:
        return [self.deck("reference", order)]


GAME = KobieQuest
