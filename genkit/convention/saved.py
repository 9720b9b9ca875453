"""Writes `convention.json`, and reads it back after a person may have edited it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from genkit.convention.model import FORMAT, Convention, Person, Place, Seat, Table
from genkit.convention.other_games import Games, is_other
from genkit.core.errors import GenkitError, suggest
from genkit.core.words import listed
from genkit.inputs.decoding import convert, read_json, to_json
from genkit.inputs.own_pictures import as_read, as_saved
from genkit.inputs.spreadsheet import one_line

SAVED = "convention.json"
MOST_BYTES = 300_000_000
_OPTIONS_OF_1_0 = "printed_with"


def dump_convention(convention: Convention, folder: Path = Path()) -> bytes:
    def saved(seat: Seat) -> Seat:
        return replace(seat, character=seat.character and as_saved(seat.character, folder))

    tables = [replace(table, seats=tuple(map(saved, table.seats))) for table in convention.tables]
    dropped = [replace(kept, seat=saved(kept.seat)) for kept in convention.dropped]
    return to_json(replace(convention, tables=tuple(tables), dropped=tuple(dropped)))


def options_printed_with(
    folder: Path, fonts: Sequence[str], packs: Sequence[str]
) -> dict[str, Any]:
    """The options in a folder from 1.0.0, which has only the names of its fonts and packs."""
    path = folder / SAVED
    options: dict[str, Any] = {}
    raw = read_json(path, MOST_BYTES, FORMAT) if path.is_file() else None
    typed = str(raw.get(_OPTIONS_OF_1_0) or "") if isinstance(raw, dict) else ""
    for option in filter(None, f" {typed}".split(" --")):
        name, _, value = option.partition(" ")
        if name not in ("font", "pack"):
            options[name.replace("-", "_")] = value or True
        elif not (fonts if name == "font" else packs):
            raise GenkitError(
                f"{folder} was made with the {name} {value}, but does not say where that is. "
                f"Give it once more with --{name}, or do without it by adding --forget."
            )
    return options


def read_convention(path: Path) -> Convention:
    """Its characters are plain data as yet, since its own packs say what they may hold."""
    raw = read_json(path, MOST_BYTES, FORMAT)
    if isinstance(raw, dict):
        raw.pop(_OPTIONS_OF_1_0, None)
    return convert(raw, Convention, path)


def checked_convention(
    convention: Convention, path: Path, games: Games, house_rules: bool = False
) -> Convention:
    """With `house_rules`, characters that break their game's rules are accepted."""

    def typed(seat: Seat, game: str, place: str) -> Seat:
        _check_game(game, games, place)
        if is_other(game):
            return replace(seat, player=one_line(seat.player or "") or None, character=None)
        character = convert(seat.character, games[game].characters.record, place)
        character = as_read(character, path.parent, place)
        problems = [] if house_rules else games[game].characters.problems(character)
        if problem := next(iter(problems), None):
            raise GenkitError(
                f"{place}: {one_line(character.name)}, {problem.field}: {problem.rule.rstrip('.')}."
                " Mend it, or print it anyway with --house-rules."
            )
        if player := one_line(seat.player or ""):
            return replace(seat, player=player, character=character)
        return Seat(player=None, character=character, printed=seat.printed)

    tables: dict[Place, Table] = {}
    for table in convention.tables:
        table = replace(table, name=one_line(table.name), slot=one_line(table.slot))
        place = f"{path}, {table.full_label}"
        _check_game(table.game, games, place)
        if not table.name or table.place in tables:
            raise GenkitError(f"{place}: needs a name that no other table in its slot has.")
        seats = tuple(
            typed(seat, table.game, f"{place}, seat {number}")
            for number, seat in enumerate(table.seats, 1)
        )
        if is_other(table.game):
            seats = tuple(seat for seat in seats if seat.player)
        tables[table.place] = replace(table, seats=seats, gms=_gms(table))
    dropped = tuple(
        replace(kept, seat=typed(kept.seat, kept.game, f"{path}, dropped {number}"))
        for number, kept in enumerate(convention.dropped, 1)
    )
    return replace(convention, tables=tuple(tables.values()), dropped=dropped)


def _check_game(game: str, games: Games, place: str) -> None:
    if game not in games and not is_other(game):
        raise GenkitError(f"{place}: there is no game {game!r}.{suggest(game, games)}")


def _gms(table: Table) -> tuple[Person, ...]:
    """`gm` is the key that people edit, so it outranks the records beside it."""
    written = one_line(table.gm or "")
    if written == listed(gm.player for gm in table.gms):
        return table.gms
    return (Person(player=written),) if written else ()
