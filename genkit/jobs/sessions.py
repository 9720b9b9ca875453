"""Which of a saved party's sessions an order is for: the one in hand, or the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from genkit.core.errors import GenkitError, UsageError, squash, suggest
from genkit.core.seeds import LONGEST_SEED
from genkit.games import AnyGame
from genkit.games.base import Order
from genkit.games.story import Session
from genkit.jobs.batch import Batch

AnyOrder = Order[Any, Any]


def story_named(game: AnyGame, typed: str) -> str:
    """The story with that title, or the only one whose title has those words."""
    titles, words = game.story_titles(), squash(typed)
    names = game.story_names().items()
    found = [title for name, title in names if words == squash(name)][:1]
    found = found or [title for title in titles if words and words in squash(title)]
    found = found or [title for name, title in names if words and words in squash(name)]
    if len(found) == 1:
        return found[0]
    hint = f" It could be {' or '.join(map(repr, found[:6]))}." if found else suggest(typed, titles)
    raise UsageError(
        f"There is no story {typed!r}.{hint} 'genkit {game.key} stories' lists them all."
    )


def in_session(order: AnyOrder, party: Batch) -> AnyOrder:
    """The order for the party's last kit again, or for the story or seed that takes its place."""
    if not party.sessions:
        return order
    *earlier, last = party.sessions
    has_its_seed = order.seed == party.seed or not party.seed
    if order.story == last.title or (has_its_seed and not order.story):
        try:
            return replace(order, story=story_named(party.game, last.title), earlier=earlier)
        except UsageError as error:
            if party.predates_sessions:
                return order
            raise GenkitError(
                f"The party's story, {last.title!r}, is not in the game or its packs. "
                "Choose another with --story, or go on with 'kit --next'."
            ) from error
    # What was played stays on record.
    return replace(order, earlier=party.sessions if last.changes else earlier)


def next_session(order: AnyOrder, party: Batch, keeps_seed: bool) -> AnyOrder:
    """Each session has its own seed, as in `amber-2`, for a new map, shops and pictures."""
    so_far = len(party.sessions)
    if keeps_seed or not so_far:
        return replace(order, earlier=party.sessions)
    ending = f"-{so_far + 1}"
    stem = order.seed.removesuffix(f"-{so_far}") if so_far > 1 else order.seed
    return replace(order, seed=stem[: LONGEST_SEED - len(ending)] + ending, earlier=party.sessions)


def carried_over(before: Sequence[Session], now: Sequence[Session]) -> Sequence[Session]:
    """A reprint forgets neither what was played nor anything that a first printing used."""
    if len(before) != len(now) or squash(before[-1].title) != squash(now[-1].title):
        return now
    old, new = before[-1], now[-1]
    used = tuple(dict.fromkeys((*old.used, *new.used)))
    rewards = tuple(dict.fromkeys((*old.rewards, *new.rewards)))
    loot = tuple({str(item.get("name")): item for item in (*new.loot, *old.loot)}.values())
    new = structs.replace(new, used=used, rewards=rewards, loot=loot, changes=old.changes)
    return [*now[:-1], new]


def remarks(before: Sequence[Session], now: Sequence[Session], is_next: bool) -> list[str]:
    """What the user may not expect of the story that the kit holds."""
    *earlier, new = now
    said = []
    if is_next and not before:
        said.append("This party has had no kit yet, so this is its first.")
    if len(before) == len(now) and squash(before[-1].title) != squash(new.title):
        said.append(
            f"{new.title!r} takes the place of {before[-1].title!r}. "
            "To count a story as played, go on from it with --next."
        )
    if any(session.title == new.title for session in earlier):
        said.append(f"This party has played {new.title!r} before. A pack can add stories.")
    return said
