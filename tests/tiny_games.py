"""Small games with the real ones' names and table sizes, for quick tests of seating."""

from msgspec.structs import replace

from genkit.core.records import Record
from genkit.games.base import Character, Game, Problem, Settings


class Pawn(Character, frozen=True):
    serial: str
    keeper: bool = False
    level: int = 1


class Tiny(Game):
    gm_title, table_size = "Referee", 6
    character_type, rules_type, settings_type = Pawn, Record, Settings
    describe = tagline = template_values = kit_pages = kit_decks = None

    def make_table(self, seed, number, settings, pins):
        assert len(pins) == self.table_size
        # All games share 60 names, so that repeats have to be guarded against.
        return [
            Pawn(pin.get("name", f"Pawn {number % 10}{n}"), f"{self.key} {number} {n}", n == 2)
            for n, pin in enumerate(pins)
        ]

    def reroll(self, table, seat, field, rng):
        return [*table[:seat], replace(table[seat], name=f"P{rng.random()}"), *table[seat + 1 :]]

    def problems(self, character):
        if character.level > 5:
            yield Problem("level", "The highest level is 5.")

    def settle_roles(self, party):
        holder = next((n for n, pawn in enumerate(party) if pawn.keeper), 0)
        return [replace(pawn, keeper=n == holder) for n, pawn in enumerate(party)]


class Kobie(Tiny):
    key, title, party_sizes = "kobie", "Kobie Quest", range(1, 7)


class XGear(Tiny):
    key, title, party_sizes = "xgear", "xGear Quest", range(3, 7)


class Rwby(Tiny):
    key, title, party_sizes = "rwby", "Champion Quest", range(4, 5)
    aliases, table_size = ("RWBY",), 4


GAMES = {game.key: game() for game in (Kobie, XGear, Rwby)}
