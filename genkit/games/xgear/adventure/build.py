"""An adventure for one party: a story that it has not played, laid over a map."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from genkit.core.errors import choose, squash
from genkit.core.seeds import stream
from genkit.games.base import Order
from genkit.games.xgear import plot
from genkit.games.xgear.adventure.case import Suspect, Whodunit, whodunit
from genkit.games.xgear.adventure.model import Adventure, Spot
from genkit.games.xgear.adventure.proof import Proof, prove
from genkit.games.xgear.adventure.shapes import SCENE, SHAPES, SHOP, Find, lay_out
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import (
    BOSSES,
    ITEMS,
    MYSTERIES,
    RIDDLES,
    SPOTS,
    TREASURES,
    Boss,
    Place,
    Riddle,
)
from genkit.games.xgear.loot import prizes
from genkit.games.xgear.model import Item, Outcast, XGearSettings, district_named
from genkit.games.xgear.mysteries import Mystery
from genkit.games.xgear.vendors import make_vendor, with_good_bargains

E = TypeVar("E")
_FINDERS = (
    "A rag-picker got to it first, and wants to hear a joke.",
    "Two children are using it as a goalpost.",
    "A watchman has impounded it, and is glad of the shelf space.",
    "It is on a junk stall, marked “Genuine Clue”.",
    "An old woman has it under her chair, and wants her wool wound.",
    "A dustman is about to cart it off, and asks you to admire his horse.",
    "A rival sleuth has it, and has drawn quite the wrong conclusion.",
    "A carrier left it here by mistake, and needs a signature.",
    "A street preacher is using it to illustrate Sin.",
    "An artist is painting it, and will be done in a moment.",
)
_PASSERS_BY = (
    "A knife-grinder shouts directions over the wheel, with sparks for emphasis.",
    "An apprentice knows where you should be, and is scornful that you do not.",
    "A sweep leans out of a chimney, and points the way with a brush.",
    "A muffin seller draws you a map in flour, then sneezes.",
    "A flower seller gives directions entirely by smell.",
    "A retired burglar says where a professional would look, and sighs for the old days.",
    "A postie with sore feet tells you where to try, if you will take a parcel there.",
    "A fortune-teller sees your next call in the tea leaves, having overheard it at lunch.",
    "A ballad singer has the gossip already, and sings you the address.",
    "A window cleaner has seen something odd across town, purely by accident.",
    "A drover tells you the way by the pubs, while the geese inspect your laces.",
    "A very old soldier gives you a bearing, and waits to be saluted.",
)


def make_adventure(game: XGearGame, order: Order[Outcast, XGearSettings]) -> Adventure:
    used, district = order.used, district_named(order.settings.district)
    mystery = _mystery(game, order)
    # One seed gives each story a cast of its own, and a story played again a new culprit.
    seed = f"{order.seed} {mystery.title} {len(used)}"
    rng = stream(seed, "xgear adventure")
    shape = mystery.shape or rng.choice(SHAPES)
    case = whodunit(game, mystery, shape, seed)
    count, finds = lay_out(shape, case, rng)
    proof = prove(_looks(case), finds)

    pictured = {squash(clue.art) for clue in case.clues}
    gear = (*game.entries(ITEMS), *game.entries(TREASURES))
    lookalikes = {item.name for item in gear if squash(item.name) in pictured}
    reward, *loot = prizes(game, seed, used | lookalikes)
    riddles = _fresh(game.entries(RIDDLES), lambda riddle: riddle.question, used, rng)
    spots = _with_cards(_places(game, mystery, district, count, rng), case, finds, rng)
    _add_strongboxes(spots, proof, list(zip(riddles, loot, strict=False)))
    _add_passers_by(spots, stream(seed, "xgear passers-by"))
    if shape == "trail":
        for here, there in pairwise(proof.route):
            spots[here.spot - 1] = replace(spots[here.spot - 1], leads_to=there.spot)
    boss = _boss(game, mystery, district, used, rng)
    vendor = with_good_bargains(game, make_vendor(game, seed, 0, district), seed)
    if (premises := spots[SHOP - 1].name).lower().endswith("shop"):
        vendor = replace(vendor, name=premises, sign="")
    return Adventure(
        district=district,
        mystery=_as_told(mystery, case.culprit, boss),
        shape=shape,
        spots=tuple(spots),
        whodunit=case,
        finds={find.name: find for find in finds},
        proof=proof,
        vendor=vendor,
        boss=boss,
        weak_spot=plot.weak_spot(boss, order.seed),
        reward=reward,
    )


def _mystery(game: XGearGame, order: Order[Outcast, XGearSettings]) -> Mystery:
    """The one named; or else one that is new, with a new boss, in the shape least played."""
    mysteries, used = game.entries(MYSTERIES), order.used
    if order.story:
        titled = {mystery.title: mystery for mystery in mysteries}
        return titled[choose("story", order.story, titled)]
    played = Counter(mystery.shape for mystery in mysteries if mystery.title in used)
    spares = {boss.name for boss in game.entries(BOSSES) if boss.question in used}

    def staleness(each: Mystery) -> tuple[bool, bool, bool, int]:
        return each.title in used, each.boss in used, each.boss in spares, played[each.shape]

    return min(game.shuffled(MYSTERIES, order.seed), key=staleness)


def _as_told(mystery: Mystery, culprit: Suspect, boss: Boss) -> Mystery:
    """With this culprit's motive, unless the mystery has one for any culprit."""
    if mystery.motive:
        confession = f"“Yes, it was me. {mystery.confession}” {mystery.motive}"
    else:
        confession = f"“Yes, it was me. I {culprit.motive}. {mystery.confession}”"
    return replace(
        mystery,
        motive=mystery.motive or f"{culprit.name} {culprit.motive}.",
        confession=confession,
        foe=mystery.foe if boss.name == mystery.boss else "",
        crime=None,
    )


def _fresh(
    entries: Sequence[E], name: Callable[[E], str], used: Collection[str], rng: Random
) -> list[E]:
    """All the entries, shuffled, with those already used last."""
    return sorted(rng.sample(entries, len(entries)), key=lambda entry: name(entry) in used)


def _looks(case: Whodunit) -> dict[str, list[str]]:
    return {
        suspect.name: [f"{t}: {look}" for t, look in zip(case.traits, suspect.looks, strict=True)]
        for suspect in case.suspects
    }


def _places(
    game: XGearGame, mystery: Mystery, district: str, count: int, rng: Random
) -> list[Place]:
    """The story's scene and lair, and between them the district's own places."""
    ends = [
        Place(site.name, text=site.text, art=site.art) for site in (mystery.scene, mystery.lair)
    ]
    taken = {squash(word) for end in ends for word in (end.name, end.art) if word}
    places = rng.sample(game.entries(SPOTS), len(game.entries(SPOTS)))
    here = ("", squash(district))
    places.sort(key=lambda place: (squash(place.name) in taken, squash(place.district) not in here))
    return [ends[0], *places[: count - len(ends)], ends[1]]


def _with_cards(
    places: Sequence[Place], case: Whodunit, finds: Sequence[Find], rng: Random
) -> list[Spot]:
    spot_of = {find.name: find.spot for find in finds}
    clues = {spot_of[clue.name]: clue for clue in case.clues}
    finders = dict(zip(clues, rng.sample(_FINDERS, len(clues)), strict=True)) | {SCENE: ""}
    return [
        Spot(
            number,
            place.name,
            place.text,
            place.art,
            vendor=number == SHOP,
            suspects=tuple(each for each in case.suspects if spot_of[each.name] == number),
            clue=clues.get(number),
            finder=finders.get(number, ""),
        )
        for number, place in enumerate(places, 1)
    ]


def _add_strongboxes(spots: list[Spot], proof: Proof, boxes: Sequence[tuple[Riddle, Item]]) -> None:
    """Spread evenly along the way that a party is likely to go."""
    visited = dict.fromkeys(visit.spot for visit in proof.route)
    way = [number for number in visited if number not in (SCENE, len(spots))]
    for place, (riddle, loot) in enumerate(boxes):
        index = way[(2 * place + 1) * len(way) // (2 * len(boxes))] - 1
        spots[index] = replace(spots[index], riddle=riddle, loot=loot)


def _add_passers_by(spots: list[Spot], rng: Random) -> None:
    """Someone to point the way, at each spot between scene and lair that has nothing else."""
    bare = [spot for spot in spots[1:-1] if not (spot.vendor or spot.clue or spot.suspects)]
    for spot, words in zip(bare, rng.sample(_PASSERS_BY, len(bare)), strict=True):
        spots[spot.number - 1] = replace(spot, passer_by=words)


def _boss(
    game: XGearGame, mystery: Mystery, district: str, used: Collection[str], rng: Random
) -> Boss:
    """The story's own unless it has been met, with the district's number of locations."""
    bosses = _fresh(game.entries(BOSSES), lambda boss: boss.name, used, rng)
    boss = min(bosses, key=lambda boss: (boss.name in used, boss.name != mystery.boss))
    return plot.in_district(game, boss, district)
