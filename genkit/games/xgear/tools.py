"""The commands that only xGear has: a roll explained, a party simulated, an adventure."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from genkit.core.dice import Dice, dice_from
from genkit.core.document import Report
from genkit.core.errors import UsageError
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.base import Order, Tool
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.model import (
    Outcast,
    XGearSettings,
    district_named,
)
from genkit.games.xgear.one_roll import RollOptions, roll

MOST_CARDS_IN_ALL = 2_000_000
_BARE_CARDS = 16
_ADVENTURE_RUNS = 200


class SimulateOptions(Record, frozen=True):
    cards: Annotated[
        Annotated[int, Meta(ge=1, le=200)] | None,
        Meta(description="Play this many bare event cards, in place of the seed's adventure."),
    ] = None
    runs: Annotated[int, Meta(ge=1, le=100_000, description="Sessions to play.")] = 2000
    extras: Annotated[
        int, Meta(ge=0, le=200, description="Cards that also bring Decline Gear, Setback or Peril.")
    ] = 0
    escalate: Annotated[
        int, Meta(ge=0, le=8, description="Rolls on the Escalate table before the first card.")
    ] = 0
    riddles: Annotated[
        int, Meta(ge=0, le=200, description="Riddles among bare cards, for the Lorekeeper.")
    ] = 0


def simulate_party(
    game: XGearGame, order: Order[Outcast, XGearSettings], options: SimulateOptions
) -> Report:
    from genkit.games.xgear.adventure.build import make_adventure
    from genkit.games.xgear.adventure.forecast import trial_of
    from genkit.games.xgear.simulate import Trial, describe_forecast, simulate

    if not (party := order.party()):
        raise UsageError("There is nobody in the party.")
    is_bare = options.cards is not None or options.riddles > 0
    if is_bare and order.story:
        raise UsageError("--cards and --riddles play bare cards, with no story. Drop --story.")
    if is_bare:
        district = district_named(order.settings.district)
        trial = Trial(district, options.cards or _BARE_CARDS, riddles=options.riddles)
    else:
        trial = trial_of(make_adventure(game, order))
    trial = trial._replace(extras=options.extras, escalate=options.escalate)
    if trial.extras > trial.cards:
        raise UsageError("A card brings one extra at most. Lower --extras or raise --cards.")
    if trial.cards * options.runs > MOST_CARDS_IN_ALL:
        raise UsageError(f"That is over {MOST_CARDS_IN_ALL:,} cards in all. Lower --runs.")
    forecast = simulate(game.rules, party, _dice(order), trial, options.runs)
    return Report(describe_forecast(forecast), {"seed": order.seed, **to_builtins(forecast)})


def _dice(order: Order[Outcast, XGearSettings]) -> Dice:
    return dice_from(stream(order.seed, "xgear simulate"))


def adventure(game: XGearGame, order: Order[Outcast, XGearSettings], options: Record) -> Report:
    from genkit.games.xgear.adventure.build import make_adventure
    from genkit.games.xgear.adventure.forecast import trial_of
    from genkit.games.xgear.adventure.pages import booklet, describe
    from genkit.games.xgear.simulate import simulate

    made = make_adventure(game, order)
    risk = simulate(game.rules, order.party(), _dice(order), trial_of(made), _ADVENTURE_RUNS)
    made = replace(made, risk=risk)
    data = {"seed": order.seed, **to_builtins(made)}
    return Report(describe(game, made), data, booklet(game, made, order.seed))


TOOLS: Mapping[str, Tool] = {
    "roll": Tool(
        "Roll one test, explain it and give its odds.",
        "genkit xgear roll weaponry --quality good --pips 1",
        RollOptions,
        roll,
        arguments=("aspect",),
    ),
    "simulate": Tool(
        "Play a party through its adventure many times, and report how it fares.",
        "genkit xgear simulate --players 4 --district legion",
        SimulateOptions,
        simulate_party,
        party=True,
    ),
    "adventure": Tool(
        "Make a one-shot whodunit, with a map, and suspect and clue cards.",
        "genkit xgear adventure --district 'Rain Edge' --players 5",
        Record,
        adventure,
        party=True,
        prints=True,
    ),
}
