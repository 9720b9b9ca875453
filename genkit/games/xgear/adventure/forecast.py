"""An adventure, played by the simulator."""

from collections.abc import Sequence

from genkit.core.dice import Dice
from genkit.games.xgear.adventure.model import Adventure
from genkit.games.xgear.model import Outcast
from genkit.games.xgear.rules import Rules
from genkit.games.xgear.simulate import Forecast, Script, Stop, simulate


def forecast_of(
    rules: Rules,
    adventure: Adventure,
    party: Sequence[Outcast],
    dice: Dice,
    runs: int,
    extras: int = 0,
    escalate: int = 0,
) -> Forecast:
    script = _script_of(adventure)
    cards = len(script.stops)
    return simulate(
        rules, party, dice, adventure.district, cards, runs, extras, escalate, 0, script
    )


def _script_of(adventure: Adventure) -> Script:
    """The checker's route, with every riddle on it solved."""
    pay, clues = adventure.pay, {clue.name for clue in adventure.whodunit.clues}
    stops = []
    for visit in adventure.proof.route:
        loot = adventure.spots[visit.spot - 1].loot
        sp, lore = pay.card * len(visit.cards), len(clues.intersection(visit.cards))
        stops.append(Stop(sp + pay.strongbox, lore + 1, loot) if loot else Stop(sp, lore))
    return Script(
        title=adventure.mystery.title,
        stops=stops,
        advance=pay.advance,
        fee=pay.fee,
        wares=adventure.vendor.stock,
        midgame=adventure.clock.midgame,
        setback=adventure.clock.beats[-1],
    )
