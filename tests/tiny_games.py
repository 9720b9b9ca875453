"""Small games with the real ones' names and table sizes, for quick tests of seating."""

from msgspec.structs import replace

from genkit.core.records import Record
from genkit.games.base import Character, Game, Settings
from genkit.games.fields import Field
from genkit.games.subject import Problem, Subject


class Pawn(Character, frozen=True):
    serial: str
    keeper: bool = False
    level: int = 1


def deal_pawns(game, deal):
    # All games share 60 names, so that repeats have to be guarded against.
    return [
        Pawn(f"Pawn {deal.number % 10}{n}", f"{game.key} {deal.number} {n}", n == 2)
        for n in range(deal.size)
    ]


def problems(pawn):
    if pawn.level > 5:
        yield Problem("level", "The highest level is 5.")


class Tiny(Game):
    gm_title, seats = "Referee", 6
    rules_type, settings_type = Record, Settings
    story = tagline = template_values = kit_pages = kit_decks = None

    def make_subjects(self):
        pawns = Subject(
            game=self,
            record=Pawn,
            declared=[Field("name", "any name", draw=lambda edit: f"P{edit.rng.random()}")],
            deal=deal_pawns,
            problems=problems,
            describe=None,
            piece=None,
            group_size=self.seats,
        )
        return [pawns]

    def story_titles(self):
        return [f"{self.key} tale {number}" for number in range(8)]

    def settle_roles(self, party):
        holder = next((n for n, pawn in enumerate(party) if pawn.keeper), 0)
        return [replace(pawn, keeper=n == holder) for n, pawn in enumerate(party)]


class Kobie(Tiny):
    key, title, party_sizes = "kobie", "Kobie Quest", range(1, 7)
    needs_gm = False


class XGear(Tiny):
    key, title, party_sizes = "xgear", "xGear Quest", range(3, 7)


class Rwby(Tiny):
    key, title, party_sizes = "rwby", "Champion Quest", range(4, 7)
    aliases, seats = ("RWBY",), 4


GAMES = {game.key: game() for game in (Kobie, XGear, Rwby)}
