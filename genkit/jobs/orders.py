"""What a game is asked for: a seed, settings, and a party that is saved or still to be made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from genkit.core.errors import UsageError
from genkit.core.seeds import settled_seed
from genkit.games import AnyGame
from genkit.games.base import Order, Settings
from genkit.games.subject import Pins
from genkit.inputs.options import options_as
from genkit.jobs.batch import Batch, Generated, checked_players

PARTY, LARGEST_PARTY = 4, 12
"""The usual number of players, and the most that one table's material is made for."""


def settings_for(game: AnyGame, given: Mapping[str, object], saved: Batch | None) -> Settings:
    """A saved party stays in its scene, unless another is given."""
    scene = saved.scene if saved and saved.game.key == game.key else {}
    settings: Settings = options_as(game.settings_type, {**scene, **given})
    return settings


def make_order(
    game: AnyGame,
    seed: str | None,
    settings: Settings,
    count: int | None,
    pins: Pins,
    saved: Batch | None,
    players: Sequence[str] = (),
) -> Order[Any, Any]:
    """Without a seed, a saved party's serves."""
    seed = settled_seed(saved.seed if saved and saved.seed and seed is None else seed)
    if saved is None:
        size = game.table_size if count is None else count
        party = Generated(game.characters, seed, size, settings, pins)
        players = checked_players(players, size)
        return Order(seed, settings, lambda: party, count, players=players, notices=party.notices)
    if saved.game.key != game.key or saved.subject.key != "characters":
        held = f"{saved.game.title} {saved.subject.key}"
        raise UsageError(f"That file holds {held}, not {game.title} characters.")
    if pins or count is not None:
        raise UsageError(
            "A saved party is used as it is. Leave out --set and the number; to change a "
            "character, use 'genkit render --set'."
        )
    players = checked_players(players, len(saved)) or saved.players
    return Order(
        seed, settings, lambda: saved.items, saved=True, players=players, notices=saved.notices
    )


def plain_order(game: AnyGame, seed: str, count: int | None = None) -> Order[Any, Any]:
    """For a new party, with the usual settings and no pins."""
    return make_order(game, seed, game.settings_type(), count, {}, None)


def check_party_size(count: int) -> None:
    if count > LARGEST_PARTY:
        raise UsageError(f"A party has at most {LARGEST_PARTY} players, not {count:,}.")


def one_table(order: Order[Any, Any]) -> Order[Any, Any]:
    """The order with its party made, if that is small enough to sit together."""
    check_party_size(len(order.party()))
    party = list(order.party())
    return replace(order, party=lambda: party, count=None)
