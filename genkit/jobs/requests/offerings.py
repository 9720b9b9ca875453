"""`GAME cards` and `GAME handout`: one of the decks or handouts that a game offers."""

from collections.abc import Mapping
from dataclasses import dataclass

from genkit.core.errors import choose
from genkit.core.print_options import Execution
from genkit.core.words import two_columns
from genkit.games import AnyGame
from genkit.games.base import Offering
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.game_request import GameRequest
from genkit.jobs.job import ALL_HANDOUTS, deck_job, handout_job
from genkit.jobs.option import Option, record_options
from genkit.jobs.request import Command, Result


def _about(shelf: Mapping[str, Offering]) -> dict[str, str]:
    return {name: offering.about for name, offering in shelf.items()}


@dataclass(frozen=True, kw_only=True)
class OfferingRequest(GameRequest, DocumentRequest):
    """Without a name, it lists what is on offer."""

    name: str | None = None

    @property
    def job(self) -> str:
        return f"{self.command.words} {self.name}"

    def run(self, execution: Execution) -> Result:
        if self.name is not None:
            return super().run(execution)
        ((title, offered),) = self.command.lists.items()
        self.refuse(self.typed, f"without a NAME, this only lists the {title.lower()}.")
        return Result(data=two_columns(offered))


class DeckRequest(OfferingRequest):
    def product(self) -> Product:
        decks = self.game.all_decks()
        name = choose("deck", self.name or "", decks)
        self._refuse_unused(decks[name])
        order = self.order()
        job = deck_job(self.game, name, order)
        return Product(job.name, order.seed, job, notices=lambda: order.notices)

    def _refuse_unused(self, deck: Offering) -> None:
        self.refuse(self.game.scene_settings, "a deck is the same for every story.")
        if deck.uses in ("nothing", "saved party"):
            self.refuse(["count"], "this deck is printed whole.")
        has_party = deck.uses == "party" or (deck.uses == "count or party" and self.count is None)
        if not has_party:
            self.refuse(["pins", "locale", *self.character_settings], "no characters are made.")
        if self.batch:
            self.refuse(["locale"], "a saved party has its names.")


class HandoutRequest(OfferingRequest):
    def product(self) -> Product:
        if not self.batch:
            self.refuse(["names"], "only a saved party has players.")
        handouts = self.game.handouts
        name = choose("handout", self.name or "", [*handouts, ALL_HANDOUTS])
        chosen = handouts.values() if name == ALL_HANDOUTS else [handouts[name]]
        if all(handout.uses != "saved party" for handout in chosen):
            self.refuse(["names"], "no players are shown there.")
        order = self.order()
        job = handout_job(self.game, name, order)
        return Product(job.name, order.seed, job, notices=lambda: order.notices)


def cards_command(game: AnyGame) -> Command[DeckRequest]:
    decks = game.all_decks()
    return Command(
        f"{game.key} cards",
        "Make a card deck.\n\nWithout NAME, list the decks. "
        "A saved party fills those that show one.",
        f"genkit {game.key} cards {next(iter(game.decks))} --layout duplex",
        DeckRequest,
        [
            Option("name", "", "deck", metavar="NAME", choices=list(decks)),
            shared.SAVED,
            shared.HOUSE_RULES,
            shared.count("How many characters, or cards to deal."),
            *shared.MAKING,
            *record_options(game.settings_type, "settings"),
            *shared.output("pdf", "png"),
            *shared.LOOK,
            *shared.CARD_PRINTING,
        ],
        {"key": game.key},
        {"Decks": _about(decks)},
    )


def handout_command(game: AnyGame) -> Command[HandoutRequest]:
    return Command(
        f"{game.key} handout",
        "Make a reference handout.\n\nWithout NAME, list them. 'all' joins them into one.",
        f"genkit {game.key} handout all --layout booklet",
        HandoutRequest,
        [
            Option("name", "", "handout", metavar="NAME", choices=[*game.handouts, ALL_HANDOUTS]),
            shared.SAVED,
            shared.HOUSE_RULES,
            shared.NAMES,
            shared.SEED,
            shared.PACKS,
            *shared.output("pdf", "png"),
            *shared.LOOK,
            shared.LARGE_PRINT,
            shared.PAGE_LAYOUT,
        ],
        {"key": game.key},
        {"Handouts": _about(game.handouts)},
    )
