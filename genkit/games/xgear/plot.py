"""The secrets of an adventure: who did it, and where a sub boss is weak."""

from collections.abc import Sequence
from itertools import product

from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.people import dealt_name
from genkit.games.xgear.art.portraits import suspect_of
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import BOSSES, SUSPECTS, TRAITS, Boss, Location

CLUES, SUSPECT_COUNT = 3, 6


class Suspect(Record, frozen=True):
    """`looks` has one entry for each clue's trait. The art `portrait` takes `portrait`."""

    name: str
    role: str
    manner: str
    excuse: str
    looks: tuple[str, ...]
    portrait: str = ""


class Clue(Record, frozen=True):
    trait: str
    text: str
    means: str


class Whodunit(Record, frozen=True):
    suspects: tuple[Suspect, ...]
    clues: tuple[Clue, ...]
    culprit: Suspect


def whodunit(game: XGearGame, seed: str) -> Whodunit:
    """All the clues together fit one suspect, and any fewer fit at least two."""
    rng = stream(seed, "xgear whodunit")
    traits = [game.dealt(TRAITS, seed, number) for number in range(CLUES)]
    everyone = list(product((0, 1), repeat=CLUES))
    rng.shuffle(everyone)
    guilty = everyone[0]
    everyone.sort(key=lambda sides: sum(a != b for a, b in zip(sides, guilty, strict=True)))
    line_up = rng.sample(everyone[:SUSPECT_COUNT], SUSPECT_COUNT)
    suspects = []
    for number, sides in enumerate(line_up):
        witness = game.dealt(SUSPECTS, seed, number)
        name = dealt_name(game.locale, seed, "xgear suspects", number)
        shown = [trait.sides[side] for trait, side in zip(traits, sides, strict=True)]
        looks = tuple(side.looks for side in shown)
        face = suspect_of(f"{seed} {name}", (side.art or side.looks for side in shown))
        suspects.append(Suspect(name, witness.role, witness.manner, witness.excuse, looks, face))
    clues = (
        Clue(trait.name, trait.sides[side].clue, trait.sides[side].looks)
        for trait, side in zip(traits, guilty, strict=True)
    )
    return Whodunit(tuple(suspects), tuple(clues), suspects[line_up.index(guilty)])


def bosses_of(game: XGearGame, seed: str, district: str) -> Sequence[Boss]:
    """Those with the district's number of locations, in seeded order."""
    bosses = [game.dealt(BOSSES, seed, place) for place in range(len(game.entries(BOSSES)))]
    wanted = game.rules.boss_locations(district)
    return [boss for boss in bosses if len(boss.locations) == wanted] or bosses


def weak_spot(boss: Boss, seed: str) -> Location:
    return stream(seed, "xgear boss", boss.name).choice(boss.locations)
