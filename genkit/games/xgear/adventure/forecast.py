"""An adventure, as the simulator plays it."""

from genkit.games.xgear.adventure.model import Adventure
from genkit.games.xgear.simulate import Script, Stop, Trial


def trial_of(adventure: Adventure) -> Trial:
    script = _script_of(adventure)
    return Trial(adventure.district, len(script.stops), script=script)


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
