"""Champion Quest's own commands: one check explained, a mission, and its odds."""

from typing import Annotated

from msgspec import Meta

from genkit.core.document import Report
from genkit.core.records import Record
from genkit.games.base import Order, Tool
from genkit.games.rwby.content import RwbyGame, RwbySettings
from genkit.games.rwby.model import Hunter
from genkit.games.rwby.one_roll import RollOptions, roll


class SimulateOptions(Record, frozen=True):
    runs: Annotated[int, Meta(ge=1, le=20_000, description="Times to play each fight.")] = 1000


def mission(game: RwbyGame, order: Order[Hunter, RwbySettings], options: Record) -> Report:
    from genkit.games.rwby.missions.reports import mission_report

    return mission_report(game, order)


def simulate(
    game: RwbyGame, order: Order[Hunter, RwbySettings], options: SimulateOptions
) -> Report:
    from genkit.games.rwby.missions.reports import odds_report

    return odds_report(game, order, options.runs)


TOOLS = {
    "roll": Tool(
        "Roll one check, explain it and give its odds.",
        "genkit rwby roll --modifier 7 --threshold 20 --roc 1",
        RollOptions,
        roll,
    ),
    "mission": Tool(
        "Make a mission sized to a team, with battle maps and standees.",
        "genkit rwby mission --players 5 --difficulty hard",
        Record,
        mission,
        party=True,
        prints=True,
    ),
    "simulate": Tool(
        "Play a mission's fights many times, and say how the team fares.",
        "genkit rwby simulate --players 4 --seed amber-otter",
        SimulateOptions,
        simulate,
        party=True,
    ),
}
