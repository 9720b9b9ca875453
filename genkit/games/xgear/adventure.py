"""A one-shot: a map of spots where cards are turned, with a whodunit laid over it."""

from msgspec.structs import replace

from genkit.core.dice import dice_from, percent
from genkit.core.errors import squash
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.base import Order
from genkit.games.xgear import plot
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import MYSTERIES, RIDDLES, SPOTS, Boss, Location, Mystery, Riddle
from genkit.games.xgear.model import Item, Outcast, Vendor, XGearSettings, district_named
from genkit.games.xgear.simulate import Forecast, simulate
from genkit.games.xgear.vendors import describe_vendor, make_vendor, prizes
from genkit.games.xgear.view import describe_item

SPOT_COUNTS = range(12, 17)
_RUNS = 400


class Spot(Record, frozen=True):
    """What is here beside the card. A riddle guards the spot's `loot`."""

    number: int
    name: str
    text: str
    vendor: bool = False
    suspects: tuple[plot.Suspect, ...] = ()
    clue: plot.Clue | None = None
    riddle: Riddle | None = None
    loot: Item | None = None
    art: str = ""


class Adventure(Record, frozen=True):
    """The sub boss waits at the last spot. `risk` covers one card at each."""

    district: str
    mystery: Mystery
    spots: tuple[Spot, ...]
    whodunit: plot.Whodunit
    vendor: Vendor
    boss: Boss
    weak_spot: Location
    reward: Item
    risk: Forecast


def make_adventure(game: XGearGame, order: Order[Outcast, XGearSettings]) -> Adventure:
    seed, party, district = order.seed, order.party(), district_named(order.settings.district)
    rng = stream(seed, "xgear adventure")
    count = rng.choice(SPOT_COUNTS)
    places = rng.sample(game.entries(SPOTS), len(game.entries(SPOTS)))
    places.sort(key=lambda place: squash(place.district) not in ("", squash(district)))
    whodunit = plot.whodunit(game, seed)
    reward, *finds = prizes(game, seed, party)

    # Each third of the way holds two suspects, a riddle and a clue, so the case unfolds evenly.
    contents: dict[int, dict[str, object]] = {2: {"vendor": True}}
    between = range(3, count)
    for act, (clue, find) in enumerate(zip(whodunit.clues, finds, strict=False)):
        stretch = between[act * len(between) // plot.CLUES : (act + 1) * len(between) // plot.CLUES]
        meeting, puzzle, evidence = rng.sample(stretch, 3)
        contents[meeting] = {"suspects": whodunit.suspects[2 * act : 2 * act + 2]}
        contents[puzzle] = {"riddle": game.dealt(RIDDLES, seed, act), "loot": find}
        contents[evidence] = {"clue": clue}
    spots = tuple(
        replace(Spot(number, place.name, place.text, art=place.art), **contents.get(number, {}))
        for number, place in enumerate(places[:count], 1)
    )
    boss = plot.bosses_of(game, seed, district)[0]
    dice = dice_from(stream(seed, "xgear simulate"))
    return Adventure(
        district,
        game.dealt(MYSTERIES, seed, 0),
        spots,
        whodunit,
        make_vendor(game, seed, 0, district),
        boss,
        plot.weak_spot(boss, seed),
        reward,
        simulate(game.rules, party, dice, district, count, _RUNS),
    )


def describe(game: XGearGame, adventure: Adventure) -> str:
    mystery, boss, culprit = adventure.mystery, adventure.boss, adventure.whodunit.culprit
    lines = [f"{mystery.title} ({adventure.district})", mystery.hook, mystery.question, ""]
    for spot in adventure.spots:
        lines.append(f"{spot.number}. {spot.name}. {spot.text}")
        if spot.vendor:
            lines.append(f"  Vendor: {adventure.vendor.name}.")
        lines += [f"  Suspect: {s.name}, {s.role} ({', '.join(s.looks)})." for s in spot.suspects]
        if spot.clue:
            lines.append(f"  Clue: {spot.clue.text} ({spot.clue.means}.)")
        if spot.riddle and spot.loot:
            lines.append(f"  Riddle: {spot.riddle.question} ({spot.riddle.answer}.)")
            lines.append(f"  Prize: {describe_item(game.rules, spot.loot)}")
    lines += [
        f"  Sub boss: {boss.name}. {boss.question} ({adventure.weak_spot.name}.)",
        "",
        f"The culprit is {culprit.name}, the {culprit.role}. {mystery.motive}",
        f"Reward: {describe_item(game.rules, adventure.reward)}",
        f"Risk from the cards: {percent(adventure.risk.fell)} of characters reach 0 HP.",
        "",
        describe_vendor(game, adventure.vendor),
    ]
    return "\n".join(lines)
