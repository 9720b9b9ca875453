"""Kobie Quest's own commands, and one roll explained."""

import re
from typing import Annotated

from msgspec import Meta

from genkit.core.dice import dice_from, percent
from genkit.core.document import Report
from genkit.core.errors import UsageError
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.core.words import counted, listed
from genkit.games.base import Order, Settings, Tool
from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import Kobie
from genkit.games.kobie.npcs import locals_met
from genkit.games.kobie.quest_report import QuestOptions, quest_report
from genkit.games.kobie.rules import Rocks, pass_rocks, settled_rating
from genkit.games.npcs import npcs_tool


class RollOptions(Record, frozen=True):
    dr: Annotated[
        Annotated[int, Meta(ge=-100, le=100)] | None,
        Meta(description="The agreed Difficulty Rating. Without it, an ordinary one."),
    ] = None
    rocks: Annotated[int, Meta(ge=0, le=100, description="Rocks that the actor spends.")] = 0
    against: Annotated[int, Meta(ge=0, le=100, description="Rocks that others spend.")] = 0
    votes: Annotated[
        str, Meta(description="In a deadlock, everyone's rating in place of --dr, like 8,12,15.")
    ] = ""
    hands: Annotated[
        str, Meta(description="Rocks held, actor first, like 3,3,1: shows where spent rocks go.")
    ] = ""
    pot: Annotated[int, Meta(ge=0, le=100, description="Rocks waiting in the pot.")] = 0


def roll(game: KobieGame, order: Order[Kobie, Settings], options: RollOptions) -> Report:
    rules, dice = game.rules, dice_from(stream(order.seed, "kobie roll"))
    if options.pot and not options.hands:
        raise UsageError("--pot needs --hands, to show where its rocks go.")
    lines = []
    agreed = rules.ladder.ordinary if options.dr is None else options.dr
    if options.votes:
        if options.dr is not None:
            raise UsageError("Give --dr or --votes, not both.")
        agreed = settled_rating(_numbers("--votes", options.votes))
        lines.append(f"The middle vote, rounded up, is {agreed} (a house rule).")
    rating = rules.rating(agreed, options.rocks, options.against)
    chance, (face, success) = rules.chance(rating), rules.roll(rating, dice)
    shifts = (("-", options.rocks, "spent"), ("+", options.against, "against"))
    sums = "".join(
        f" {sign} {count * rules.rock_shift} ({counted(count, 'rock')} {why})"
        for sign, count, why in shifts
        if count
    )
    lines += [
        f"Difficulty Rating {agreed}{f'{sums} = {rating}' if sums else ''}.",
        f"Chance: {percent(chance)} ({chance}).",
        f"The d{rules.die} shows {face}: {'success' if success else 'failure'}.",
    ]
    data: dict[str, object] = {
        "seed": order.seed,
        "dr": agreed,
        "rocks": options.rocks,
        "against": options.against,
        "target": rating,
        "chance": float(chance),
        "roll": face,
        "success": success,
    }
    if options.hands:
        before = Rocks(tuple(_numbers("--hands", options.hands)), options.pot)
        after = pass_rocks(before, _spending(before, options), dice)
        lines.append(f"The players now hold {listed(after.hands)}, and the pot holds {after.pot}.")
        data |= after._asdict()
    elif sums:
        lines.append("Spent rocks go, one at a time, to whoever has fewest and spent none.")
    return Report("\n".join(lines), data)


def _spending(before: Rocks, options: RollOptions) -> list[int]:
    """Rocks against come from the next players round the table."""
    spent, owed = [options.rocks], options.against
    for held in before.hands[1:]:
        spent.append(min(held, owed))
        owed -= spent[-1]
    if owed or options.rocks > before.hands[0]:
        raise UsageError("More rocks are spent than --hands says are held.")
    return spent


def _numbers(option: str, text: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,2}([, ]+[0-9]{1,2}){0,30}", text.strip()):
        raise UsageError(f"{option} takes a number for each player, like 3,3,1, not {text!r}.")
    return [int(number) for number in re.findall(r"\d+", text)]


TOOLS = {
    "roll": Tool(
        "Roll against a Difficulty Rating, explain it and give its odds.",
        "genkit kobie roll --dr 14 --rocks 2 --against 1",
        RollOptions,
        roll,
    ),
    "quest": Tool(
        "Make a quest to play straight from its page.",
        "genkit kobie quest --story 'The Last Pickle' --world pirate",
        QuestOptions,
        quest_report,
        prints=True,
    ),
    "npcs": npcs_tool("kobie", locals_met),
}
