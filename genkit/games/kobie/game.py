"""Kobie Quest, as the commands, kits and conventions see it."""

from collections.abc import Mapping, Sequence
from functools import partial

from genkit.core.document import Document
from genkit.core.words import with_article
from genkit.games import keepsakes
from genkit.games.base import Game, Order, Settings
from genkit.games.fields import with_tables_of
from genkit.games.kobie import advance, documents, pages, rules, stories
from genkit.games.kobie.documents import KobieOrder
from genkit.games.kobie.fields import FIELDS
from genkit.games.kobie.generate import deal_table
from genkit.games.kobie.model import QUESTS, TABLES, Kobie
from genkit.games.kobie.tools import TOOLS
from genkit.games.story import Story
from genkit.games.subject import Subject


class KobieQuest(Game[Kobie, rules.Rules, Settings]):
    key = "kobie"
    title = "Kobie Quest"
    aliases = ("Kobie Quest", "Kobies")
    credit = "Kobie Quest is by Kerfluffle."
    gm_title = "Host"
    needs_gm = False
    summary_title = "Who’s who"
    party_sizes = range(1, 7)
    sheet_back = "kobie/sheet-back.xml"
    rules_type, settings_type = rules.Rules, Settings
    tables, tools = with_tables_of(FIELDS, TABLES), TOOLS
    decks, handouts = documents.DECKS, documents.HANDOUTS
    gm_handouts = ("mat", "world")
    written_on = ("world",)
    table_decks = ("quests",)

    def make_subjects(self) -> Sequence[Subject]:
        kobies = Subject(
            game=self,
            record=Kobie,
            declared=FIELDS,
            deal=deal_table,
            problems=partial(rules.problems, self.rules),
            describe=self._describe,
            piece=self.sheet,
            group_size=6,
            form="half",
        )
        return [kobies]

    def _describe(self, character: Kobie) -> str:
        lines = [
            character.name,
            f"Was once {with_article(character.background)}.",
            f"  Champion of  {character.champion}",
            f"  Failure of   {character.failure}",
            f"  Skilled      {', '.join(character.skilled)}",
            f"  Unskilled    {', '.join(character.unskilled)}",
            f"  Rocks        {'; '.join(character.rocks) or self.rules.starting_rocks}",
            *keepsakes.described(character),
        ]
        return "\n".join(lines)

    def tagline(self, character: Kobie) -> str:
        return f"Champion of {character.champion}; Failure of {character.failure}"

    def template_values(self) -> Mapping[str, object]:
        return {
            **pages.template_values(self.rules),
            "winnings": partial(advance.winnings, self),
            "keepsake_powers": partial(advance.powers, self),
        }

    def story_titles(self) -> Sequence[str]:
        return [quest.name for quest in self.entries(QUESTS)]

    def titles_played(self, title: str, seed: str) -> Sequence[str]:
        order: KobieOrder = Order(seed, self.settings_type(), list, story=title)
        return [quest.name for quest in stories.chosen(self, order, stories.QUESTS_IN_A_KIT)]

    def story_names(self) -> Mapping[str, str]:
        return {name: quest.name for name, quest in stories.quests_by_name(self).items()}

    def story(self, order: KobieOrder) -> Story:
        return stories.story(self, order)

    def kit_pages(self, order: KobieOrder) -> Sequence[Document]:
        tables = documents.dice_tables(self, order, order.party())
        return [Document(self.handouts["tables"].title, "page", tables, order.seed)]

    def kit_decks(self, order: KobieOrder) -> Sequence[Document]:
        return [self.deck("reference", order)]


GAME = KobieQuest
