"""The session that a party saved by 1.0.0 has had, though its file does not record it."""

from dataclasses import replace
from importlib.resources import files

from msgspec import structs

from genkit.core.errors import squash
from genkit.core.seeds import shuffled_order
from genkit.games.story import Session
from genkit.inputs.decoding import parse_our_toml
from genkit.jobs.batch import Batch


def with_history(party: Batch) -> Batch:
    """Such a party has had one session: the story that its seed dealt then."""
    if party.sessions or not (party.predates_sessions and party.seed):
        return party
    source = files("genkit.games") / "unrecorded-stories.toml"
    if not (table := parse_our_toml(source.read_text("utf-8"), source).get(party.game.key)):
        return party
    order = shuffled_order(party.seed, table["stream"], len(table["titles"]))
    known = {squash(name): title for name, title in party.game.story_names().items()}
    dealt = (table["titles"][place] for place in order[: table["dealt"]])
    title, *others = (known.get(squash(title), title) for title in dealt)
    for used in table.get("used", ()):
        others += _dealt_then(party, **used)
    return replace(party, sessions=[Session(title, used=tuple(others))])


def _dealt_then(party: Batch, table: str, size: int, dealt: int) -> list[str]:
    game = party.game
    entries = game.entries(next(each for each in game.tables if each.name == table))
    places = shuffled_order(party.seed, f"{game.key} {table}", size)[:dealt]
    return [structs.astuple(entries[place])[0] for place in places if place < len(entries)]
