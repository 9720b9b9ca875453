"""Saved files: written plainly, and checked against the rules when they are read."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, defstruct, json, structs, to_builtins

from genkit import games
from genkit.core.errors import GenkitError, faults_at, squash, suggest
from genkit.core.files import relative_to
from genkit.core.records import Record
from genkit.core.seeds import LONGEST_SEED
from genkit.games.base import DEFAULT_LOCALE
from genkit.games.story import Session
from genkit.games.subject import Subject
from genkit.inputs.decoding import convert, read_json, to_json
from genkit.inputs.own_pictures import as_read, as_saved
from genkit.jobs.batch import MOST_ITEMS, Batch, checked_players
from genkit.jobs.orders import settings_for
from genkit.jobs.saved_packs import packs_in_force

FORMAT = 1
MOST_BYTES = 200_000_000
MOST_SESSIONS = 1_000
LONGEST_TEXT = 5_000
_MOST_REPORTED = 10
_Sessions = Annotated[tuple[Session, ...], Meta(max_length=MOST_SESSIONS)]
_PLAYER = "player"
_PLAYER_KEY = re.compile(_PLAYER, re.IGNORECASE)


class Wanted(NamedTuple):
    """What a request adds to a saved file. `typed` names the options given for this run."""

    packs: Sequence[str] = ()
    locale: str | None = None
    house_rules: bool = False
    typed: Collection[str] = ()


def dump(batch: Batch, folder: Path) -> bytes:
    """The file as it is kept in that folder, from which its packs and pictures are found."""
    game = batch.game
    heading: dict[str, object] = {"format": FORMAT, "game": game.key, "seed": batch.seed}
    if game.packs:
        heading["packs"] = [relative_to(folder, pack.folder) for pack in game.packs]
    if game.locale != DEFAULT_LOCALE:
        heading["locale"] = game.locale
    items = (as_saved(item, folder) for item in batch.items)
    entries = [
        {_PLAYER: player, **structs.asdict(item)} if player else item
        for item, player in zip_longest(items, batch.players)
    ]
    history = {"sessions": batch.sessions} if batch.sessions else {}
    return to_json({**heading, **batch.scene, batch.subject.key: entries, **history})


def _take_player(entry: object, place: str) -> str:
    """The player stands in the character's entry, so that an edit cannot part the two."""
    if isinstance(entry, dict) and (key := next(filter(_PLAYER_KEY.fullmatch, entry), None)):
        return convert(entry.pop(key), str, f"{place}: {_PLAYER}")
    return ""


def _check_lengths(value: object, place: str, field: str = "") -> None:
    """The page would refuse such a text too, but could not say whose it was."""
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_lengths(inner, place, f"{field}.{key}".lstrip("."))
    elif isinstance(value, list | tuple):
        for number, inner in enumerate(value, 1):
            _check_lengths(inner, place, f"{field} {number}")
    elif isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise GenkitError(f"{place}: {field}: is over {LONGEST_TEXT:,} characters. Shorten it.")


def with_packs(batch: Batch, packs: Sequence[str], locale: str | None) -> Batch:
    """A batch that a program holds, under further packs or another locale."""
    if not packs and locale is None:
        return batch
    own = [str(pack.folder.resolve()) for pack in batch.game.packs]
    in_force, _ = packs_in_force(Path("a batch"), own, packs, were_typed=True)
    game = games.load(batch.game.key, in_force, locale or batch.game.locale)
    return replace(batch, game=game, subject=game.subjects[batch.subject.key])


def _keys_of(raw: object) -> dict[str, Any]:
    return {squash(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}


def game_named_in(path: Path) -> str | None:
    if not path.is_file():
        return None
    return squash(str(_keys_of(read_json(path, MOST_BYTES, FORMAT)).get("game", "")))


def read(path: Path, wanted: Wanted) -> Batch:
    raw = read_json(path, MOST_BYTES, FORMAT)
    game, notices = _game_of(path, _keys_of(raw), wanted)
    saved: Any = convert(raw, _file_type(game), path)
    held = [subject for subject in game.subjects.values() if getattr(saved, subject.key)]
    if len(held) != 1:
        raise GenkitError(f"{path}: needs one list of {' or '.join(game.subjects)}, not empty.")
    subject, entries = held[0], getattr(saved, held[0].key)
    items, players = _items_and_players(path, subject, entries, wanted.house_rules)
    scene = {name: value for name in game.scene_settings if (value := getattr(saved, name))}
    with faults_at(path):
        settings_for(game, scene, None)
        players = checked_players(players, len(items))
    _check_lengths(to_builtins(list(saved.sessions)), str(path), "sessions")
    has_ids = any("id" in _keys_of(entry) for entry in entries)
    batch = Batch(game, subject, str(saved.seed), items, players, scene, notices, saved.sessions)
    return replace(batch, predates_sessions=not (has_ids or saved.sessions))


def _game_of(path: Path, keys: dict[str, Any], wanted: Wanted) -> tuple[games.AnyGame, list[str]]:
    """Under the file's packs and locale, with a notice for each pack that has moved."""
    if "tables" in keys:
        raise GenkitError(f"{path} is a convention. Print it with 'genkit convention'.")
    named = str(keys.get("game", ""))
    if squash(named) not in games.KEYS:
        raise GenkitError(f"{path}: 'game' must name a game.{suggest(named, games.KEYS)}")
    recorded = convert(keys.get("packs", ()), tuple[str, ...], f"{path}: packs")
    packs, notices = packs_in_force(path, recorded, wanted.packs, "packs" in wanted.typed)
    locale = wanted.locale or DEFAULT_LOCALE
    if "locale" in keys and "locale" not in wanted.typed:
        locale = str(keys["locale"])
    return games.load(named, packs, locale), notices


def _file_type(game: games.AnyGame) -> type[Any]:
    """Its entries are left raw, so that each can be blamed by its name."""
    entries = Annotated[list[Any], Meta(max_length=MOST_ITEMS)]
    fields: list[Any] = [
        ("format", int),
        ("game", str),
        ("seed", Annotated[str, Meta(max_length=LONGEST_SEED)] | int, ""),
        *((key, entries, []) for key in game.subjects),
        ("packs", tuple[str, ...], ()),
        ("sessions", _Sessions, ()),
        *((name, str, "") for name in ("locale", *game.scene_settings)),
    ]
    return defstruct("Saved", fields, bases=(Record,), frozen=True)


def _items_and_players(
    path: Path, subject: Subject, entries: Sequence[Any], house_rules: bool
) -> tuple[Sequence[Any], Sequence[str]]:
    """Goes on after a fault, so that one message names several."""
    items, players, faults, breaks_a_rule = [], [], list[str](), False
    for number, entry in enumerate(entries, 1):
        name = entry.get("name") if isinstance(entry, dict) else None
        place = f"{path}, {subject.noun} {number}" + (f" ({str(name)[:60]})" if name else "")
        try:
            if subject.key == "characters":
                players.append(_take_player(entry, place))
            items.append(as_read(convert(entry, subject.record, place), path.parent, place))
            if len(json.encode(entry)) > LONGEST_TEXT:  # Spares most entries the walk.
                _check_lengths(entry, place)
        except GenkitError as error:
            faults.append(str(error))
        else:
            for field, rule in () if house_rules else subject.problems(items[-1]):
                faults.append(f"{place}: {field}: {rule}")
                breaks_a_rule = True
        if len(faults) >= _MOST_REPORTED:
            break
    if breaks_a_rule:
        faults.append("To print it anyway, add --house-rules. If a pack made it, add --pack.")
    if faults:
        raise GenkitError("\n".join(faults))
    return items, players
