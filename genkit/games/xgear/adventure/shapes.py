"""The five shapes of adventure: where each card is found, when, and what must come first."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from genkit.core.records import Record
from genkit.games.xgear.adventure.case import Clue, Fact, Suspect, Whodunit
from genkit.games.xgear.mysteries import Shape

BELLS = 12
"""The clock. Each spot that the party goes to takes one bell."""
SCENE, SHOP = 1, 2
COURT_OPENS = 7
_TRAIL_STOPS = 8
# Three go at once, so the party cannot save them all.
_RACE_DEADLINES = (3, 3, 3, 5, 6)


class Find(Record, frozen=True):
    """A card, which is at its spot from bell `opens` to `closes`, once the card `after` is held."""

    name: str
    spot: int
    facts: tuple[Fact, ...]
    opens: int = 1
    closes: int = BELLS
    after: str = ""


class Ground(NamedTuple):
    """`free` has the spots between the shop and the lair, shuffled."""

    free: Sequence[int]
    lair: int
    rng: Random


class Layout(NamedTuple):
    spot_counts: range
    place: Callable[[Whodunit, Ground], list[Find]]


def lay_out(shape: Shape, case: Whodunit, rng: Random) -> tuple[int, list[Find]]:
    """The number of spots, and every card in the order that a party would seek them."""
    layout = _LAYOUTS[shape]
    count = rng.choice(layout.spot_counts)
    between = range(SHOP + 1, count)
    ground = Ground(rng.sample(between, len(between)), count, rng)
    return count, [_find(case.clues[0], SCENE), *layout.place(case, ground)]


def _find(
    card: Clue | Suspect, spot: int, opens: int = 1, closes: int = BELLS, after: str = ""
) -> Find:
    return Find(card.name, spot, card.facts, opens, closes, after)


def _scattered(case: Whodunit, rng: Random) -> list[Clue]:
    return rng.sample(case.clues[1:], len(case.clues) - 1)


def _paired(clues: Sequence[Clue], case: Whodunit, rng: Random) -> list[tuple[Clue, Suspect]]:
    """Each clue with a suspect who does not repeat it, so that no fact hangs on one card."""
    while True:
        suspects = rng.sample(case.suspects, len(clues))
        pairs = list(zip(clues, suspects, strict=True))
        if all(clue.topic != suspect.topic for clue, suspect in pairs):
            return pairs


def _inquiry(case: Whodunit, ground: Ground) -> list[Find]:
    """The suspects are at home, and five of them each know where a clue is."""
    spots = iter(ground.free)
    leads = {s.name: clue for clue, s in _paired(_scattered(case, ground.rng), case, ground.rng)}
    finds = []
    for suspect in case.suspects:
        finds.append(_find(suspect, next(spots)))
        if suspect.name in leads:
            finds.append(_find(leads[suspect.name], next(spots), after=suspect.name))
    return finds


def _trail(case: Whodunit, ground: Ground) -> list[Find]:
    """One stop leads to the next. The suspects come early, and most of the clues late."""
    stops = list(enumerate(ground.free[:_TRAIL_STOPS], SCENE + 1))
    clues = _scattered(case, ground.rng)
    suspects = ground.rng.sample(case.suspects, len(case.suspects))
    cards: list[tuple[Clue | Suspect, tuple[int, int]]] = [
        *zip(suspects, stops, strict=False),
        *zip(clues, [stops[1], stops[3], *stops[5:]], strict=True),
    ]
    finds = [_find(card, spot, opens=bell) for card, (bell, spot) in cards]
    return sorted(finds, key=lambda find: find.opens)


def _gathering(case: Whodunit, ground: Ground) -> list[Find]:
    """The suspects are held at the scene, and each talks only when shown a certain clue."""
    first = case.clues[0]
    finds = []
    pairs = _paired([first, *_scattered(case, ground.rng)], case, ground.rng)
    for (clue, suspect), spot in zip(pairs, ground.free, strict=False):
        if clue is not first:
            finds.append(_find(clue, spot))
        finds.append(_find(suspect, SCENE, after=clue.name))
    return finds


def _race(case: Whodunit, ground: Ground) -> list[Find]:
    """The clues are being carted away."""
    spots = iter(ground.free)
    doomed = zip(_scattered(case, ground.rng), _RACE_DEADLINES, strict=True)
    finds = [_find(clue, next(spots), closes=bell) for clue, bell in doomed]
    return finds + [_find(suspect, next(spots)) for suspect in case.suspects]


def _trial(case: Whodunit, ground: Ground) -> list[Find]:
    """The clues are gathered first. Then the court calls one suspect at each bell."""
    places = zip(_scattered(case, ground.rng), ground.free, strict=False)
    finds = [_find(clue, spot, closes=COURT_OPENS - 1) for clue, spot in places]
    called = enumerate(case.suspects, COURT_OPENS)
    return finds + [_find(suspect, ground.lair, opens=bell) for bell, suspect in called]


_LAYOUTS: Mapping[Shape, Layout] = {
    "inquiry": Layout(range(14, 17), _inquiry),
    "trail": Layout(range(13, 17), _trail),
    "gathering": Layout(range(12, 14), _gathering),
    "race": Layout(range(14, 17), _race),
    "trial": Layout(range(12, 14), _trial),
}
SHAPES = tuple(_LAYOUTS)
