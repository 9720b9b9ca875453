"""Decks and handouts that the games make in the same way."""

from collections.abc import Sequence
from typing import Any

from genkit.core.document import Piece
from genkit.games.base import Game, Offering, Order


def topic_cards(topics: Sequence[str]) -> Offering:
    """A game's `reference` deck, with `-n` as the number of sets."""

    def pieces(game: Game[Any, Any, Any], order: Order[Any, Any]) -> list[Piece]:
        template, back = f"{game.key}/reference-card.xml", game.card_back("Rules")
        cards = [Piece(template, {"topic": topic}, topic.title(), back) for topic in topics]
        return cards * (order.count or 1)

    return Offering("Reference cards", "The rules that a player needs, a topic a card.", pieces)


def tracker(title: str, about: str) -> Offering:
    """A game's `tracker` handout, which is empty unless the party is a saved one."""

    def pieces(game: Game[Any, Any, Any], order: Order[Any, Any]) -> list[Piece]:
        party, players = (order.party(), order.players) if order.saved else ((), ())
        return [game.summary(party, players), *game.after_the_game(party, players)]

    return Offering(title, about, pieces, "saved party")
