"""Writes `convention.json`, and reads it back after a person may have edited it."""

from pathlib import Path

from msgspec.structs import replace

from genkit.convention.model import FORMAT, Convention, Person, Place, Seat, Table
from genkit.convention.signup import Games
from genkit.core.errors import GenkitError, suggest
from genkit.core.words import listed
from genkit.inputs.decoding import convert, read_json, to_json
from genkit.inputs.spreadsheet import one_line

MOST_BYTES = 300_000_000


def dump_convention(convention: Convention) -> bytes:
    return to_json(convention)


def load_convention(path: Path, games: Games, house_rules: bool = False) -> Convention:
    """With `house_rules`, characters that break their game's rules are accepted."""
    convention = convert(read_json(path, MOST_BYTES, FORMAT), Convention, path)

    def typed(seat: Seat, game: str, place: str) -> Seat:
        _check_game(game, games, place)
        character = convert(seat.character, games[game].character_type, place)
        problems = [] if house_rules else games[game].problems(character)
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
        tables[table.place] = replace(table, seats=seats, gms=_gms(table))
    dropped = tuple(
        replace(kept, seat=typed(kept.seat, kept.game, f"{path}, dropped {number}"))
        for number, kept in enumerate(convention.dropped, 1)
    )
    return replace(convention, tables=tuple(tables.values()), dropped=dropped)


def _check_game(game: str, games: Games, place: str) -> None:
    if game not in games:
        raise GenkitError(f"{place}: there is no game {game!r}.{suggest(game, games)}")


def _gms(table: Table) -> tuple[Person, ...]:
    """`gm` is the key that people edit, so it outranks the records beside it."""
    written = one_line(table.gm or "")
    if written == listed(gm.player for gm in table.gms):
        return table.gms
    return (Person(player=written),) if written else ()
