"""Saved files: written plainly, and checked against the rules when they are read."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, defstruct, json

from genkit import games
from genkit.core.decoding import convert, read_json, to_json
from genkit.core.errors import GenkitError, squash, suggest
from genkit.core.seeds import LONGEST_SEED
from genkit.core.tables import Record
from genkit.jobs.batch import MOST_ITEMS, Batch

FORMAT = 1
MOST_BYTES = 200_000_000
_LONGEST_TEXT = 5_000
_MOST_REPORTED = 10


def dump(batch: Batch) -> bytes:
    heading = {"format": FORMAT, "game": batch.game.key, "seed": batch.seed}
    return to_json({**heading, batch.subject.key: list(batch.items)})


def _check_lengths(value: object, place: str, field: str = "") -> None:
    """The page would refuse such a text too, but could not say whose it was."""
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_lengths(inner, place, f"{field}.{key}".lstrip("."))
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            _check_lengths(inner, place, f"{field} {number}")
    elif isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise GenkitError(f"{place}: {field}: is over {_LONGEST_TEXT:,} characters. Shorten it.")


def read(path: Path, packs: Sequence[str | PathLike[str]], locale: str, house_rules: bool) -> Batch:
    raw = read_json(path, MOST_BYTES, FORMAT)
    keys = {squash(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}
    if "tables" in keys:
        raise GenkitError(f"{path} is a convention. Print it with 'genkit convention'.")
    named = str(keys.get("game", ""))
    if squash(named) not in games.KEYS:
        raise GenkitError(f"{path}: 'game' must name a game.{suggest(named, games.KEYS)}")
    game = games.load(named, packs, locale)
    seed = Annotated[str, Meta(max_length=LONGEST_SEED)] | int
    lists: list[Any] = [
        (key, Annotated[list[Any], Meta(max_length=MOST_ITEMS)], []) for key in game.subjects
    ]
    fields: list[Any] = [("format", int), ("game", str), ("seed", seed, ""), *lists]
    heading: Any = convert(raw, defstruct("Saved", fields, bases=(Record,), frozen=True), path)
    held = [subject for subject in game.subjects.values() if getattr(heading, subject.key)]
    if len(held) != 1:
        raise GenkitError(f"{path}: needs one list of {' or '.join(game.subjects)}, not empty.")
    subject, items, faults, broken = held[0], [], list[str](), False
    for number, entry in enumerate(getattr(heading, subject.key), 1):
        name = entry.get("name") if isinstance(entry, dict) else None
        place = f"{path}, {subject.noun} {number}" + (f" ({str(name)[:60]})" if name else "")
        try:
            items.append(convert(entry, subject.record, place))
            if len(json.encode(entry)) > _LONGEST_TEXT:  # Spares most entries the walk.
                _check_lengths(entry, place)
        except GenkitError as error:
            faults.append(str(error))
        else:
            for field, rule in () if house_rules else subject.problems(items[-1]):
                faults.append(f"{place}: {field}: {rule}")
                broken = True
        if len(faults) >= _MOST_REPORTED:
            break
    if faults:
        advice = "To print it anyway, add --house-rules. If a pack made it, add that --pack."
        raise GenkitError("\n".join(faults + [advice] * broken))
    return Batch(game, subject, str(heading.seed), items)
