"""Many sessions of one party against the event deck, and what became of it."""

from collections import Counter
from collections.abc import Sequence

from genkit.core.dice import Dice, percent
from genkit.core.records import Record
from genkit.core.words import counted
from genkit.games.xgear import mishaps
from genkit.games.xgear.events import DECK, Card
from genkit.games.xgear.model import ASPECTS, LABELS, Outcast
from genkit.games.xgear.play import Session
from genkit.games.xgear.policy import play_card, play_extra
from genkit.games.xgear.rules import Rules


class Risk(Record, frozen=True):
    """The share of runs in which one character ever reached 0 HP."""

    name: str
    fell: float


class Forecast(Record, frozen=True):
    """`fell` and `dead` are shares of characters: ever at 0 HP, and still so at the end.

    `wiped_out` is a share of runs. The rest are means for the whole party over one run.
    `damage` is by the Aspect that was missed, with "other" for what no roll dealt.
    """

    district: str
    cards: int
    runs: int
    fell: float
    dead: float
    wiped_out: float
    characters: tuple[Risk, ...]
    damage: dict[str, float]
    sp: float
    repairs: float
    items_lost: float
    expertise: float
    advances: float


def play_session(
    rules: Rules,
    party: Sequence[Outcast],
    dice: Dice,
    district: str,
    cards: int,
    extras: int = 0,
    escalate: int = 0,
    riddles: int = 0,
) -> Session:
    """One run. Extras and riddles are spaced evenly through it, and Escalate is rolled first."""
    session = Session(rules, party, dice)
    for _ in range(escalate):
        mishaps.escalate(session)
    deck: list[Card] = []
    for turned in range(cards):
        if (turned * extras) % cards < extras and session.living():
            play_extra(session)
        if not session.living():
            break
        deck = deck or list(DECK)
        play_card(session, deck.pop(dice(len(deck)) - 1), district)
        # Each riddle falls in the middle of its share of the cards.
        solved = [(2 * played * riddles + cards) // (2 * cards) for played in (turned, turned + 1)]
        session.lore += rules.lore.gain * (solved[1] - solved[0])
    return session


def simulate(
    rules: Rules,
    party: Sequence[Outcast],
    dice: Dice,
    district: str,
    cards: int,
    runs: int,
    extras: int = 0,
    escalate: int = 0,
    riddles: int = 0,
) -> Forecast:
    totals: Counter[str] = Counter()
    damage: Counter[str] = Counter()
    falls = [0] * len(party)
    for _ in range(runs):
        session = play_session(rules, party, dice, district, cards, extras, escalate, riddles)
        damage.update(session.damage)
        if not session.living():
            totals["wiped_out"] += 1
        for seat, (player, character) in enumerate(zip(session.players, party, strict=True)):
            if player.fell:
                falls[seat] += 1
            if not player.hp:
                totals["dead"] += 1
            totals["sp"] += player.sp - character.sp
            totals["advances"] += rules.advances(player.sp - character.sp)
            totals["repairs"] += sum(rules.repair_bill(k.original, k.current) for k in player.pack)
            totals["items_lost"] += player.items_lost
            totals["expertise"] += len(player.expertise - set(character.expertise))
    means = ("wiped_out", "sp", "repairs", "items_lost", "expertise", "advances")
    return Forecast(
        district=district,
        cards=cards,
        runs=runs,
        fell=round(sum(falls) / (runs * len(party)), 4),
        dead=round(totals["dead"] / (runs * len(party)), 4),
        characters=tuple(
            Risk(character.name, round(count / runs, 4))
            for character, count in zip(party, falls, strict=True)
        ),
        damage={cause: round(damage[cause] / runs, 4) for cause in (*ASPECTS, mishaps.OTHER)},
        **{key: round(totals[key] / runs, 4) for key in means},
    )


def describe_forecast(forecast: Forecast) -> str:
    causes = {str(aspect): label for aspect, label in LABELS.items()} | {mishaps.OTHER: "Other"}
    return "\n".join(
        [
            f"{counted(len(forecast.characters), 'character')} against "
            f"{counted(forecast.cards, 'card')} in {forecast.district}, "
            f"over {counted(forecast.runs, 'run')}.",
            "",
            f"{percent(forecast.fell, 1):>7}  of characters reach 0 HP at some point",
            f"{percent(forecast.dead, 1):>7}  of characters are dead at the end",
            f"{percent(forecast.wiped_out, 1):>7}  of runs wipe out the party",
            "",
            "Chance of reaching 0 HP:",
            *(f"{percent(risk.fell, 1):>7}  {risk.name}" for risk in forecast.characters),
            "",
            f"The party takes {sum(forecast.damage.values()):.1f} damage in an average run:",
            *(f"{mean:7.1f}  {causes[cause]}" for cause, mean in forecast.damage.items() if mean),
            "",
            "And ends it with:",
            f"{forecast.sp:+7.1f}  sp, before any loot",
            f"{forecast.repairs:7.1f}  sp of repairs to pay for",
            f"{forecast.items_lost:7.1f}  items destroyed",
            f"{forecast.expertise:7.1f}  Expertise gained",
            f"{forecast.advances:7.1f}  levels that the sp would buy",
        ]
    )
