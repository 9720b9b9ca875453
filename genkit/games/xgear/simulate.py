"""Many sessions of one party against the event deck, and what became of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from genkit.core.dice import Dice, percent
from genkit.core.records import Record
from genkit.core.words import counted
from genkit.games.xgear import mishaps
from genkit.games.xgear.events import DECK, Card
from genkit.games.xgear.model import ASPECTS, LABELS, Item, Outcast
from genkit.games.xgear.play import Session
from genkit.games.xgear.policy import go_shopping, hand_over, play_card, play_extra
from genkit.games.xgear.rules import Rules


class Stop(NamedTuple):
    """What an adventure gives after one card. `lore` counts its clues and riddles."""

    sp: int
    lore: int
    loot: Item | None = None


class Script(NamedTuple):
    """An adventure: a card at each stop, then a finale. `advance` and `fee` are for each.

    `midgame` and `setback` are numbers of cards played.
    """

    title: str
    stops: Sequence[Stop]
    advance: int
    fee: int
    wares: Sequence[Item]
    midgame: int
    setback: int


class Trial(NamedTuple):
    """What a party is played through: so many cards, which a `script` makes an adventure."""

    district: str
    cards: int
    extras: int = 0
    escalate: int = 0
    riddles: int = 0
    script: Script | None = None


_FINALE = (False, True, False)
"""Whether each of a finale's scenes is a sub boss."""


class Risk(Record, frozen=True):
    """The share of runs in which one character ever reached 0 HP."""

    name: str
    fell: float


class Forecast(Record, frozen=True):
    """`fell` and `dead` are shares of characters: ever at 0 HP, and still so at the end.

    `wiped_out` is a share of runs. The rest are means for the whole party over one run.
    `damage` is by the Aspect that was missed, with "other" for what no roll dealt.
    With a `story`, `good_by_midgame` is the share of runs that have bought Good gear by then.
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
    story: str = ""
    good_by_midgame: float = 0
    spent: float = 0


def play_session(rules: Rules, party: Sequence[Outcast], dice: Dice, trial: Trial) -> Session:
    """One run. Extras and riddles are spaced evenly through it, and Escalate is rolled first."""
    district, cards, extras, escalate, riddles, script = trial
    session = Session(rules, party, dice)
    for _ in range(escalate):
        mishaps.escalate(session)
    deck = _shuffled(dice)
    wares = _good_wares(rules, script) if script else []
    if script:
        _pay_each(session, script.advance)
    for turned in range(cards):
        if (turned * extras) % cards < extras and session.living():
            play_extra(session)
        if not session.living():
            break
        play_card(session, next(deck), district)
        if script:
            _collect(session, script.stops[turned])
            go_shopping(session, wares)
            if turned < script.midgame:
                session.bought_by_midgame = bool(session.bought)
            if turned + 1 == script.setback:
                mishaps.setback(session)
        # Each riddle falls in the middle of its share of the cards.
        solved = [(2 * played * riddles + cards) // (2 * cards) for played in (turned, turned + 1)]
        session.lore += rules.lore.gain * (solved[1] - solved[0])
    if script:
        for is_sub_boss in _FINALE:
            if session.living():
                card = next(card for card in deck if not card.is_fate)
                play_card(session, card, district, is_sub_boss)
        _pay_each(session, script.fee)
    return session


def _shuffled(dice: Dice) -> Iterator[Card]:
    while True:
        deck = list(DECK)
        while deck:
            yield deck.pop(dice(len(deck)) - 1)


def _good_wares(rules: Rules, script: Script) -> list[tuple[int, Item]]:
    good = [ware for ware in script.wares if "good" in ware.aspects.values()]
    return [(price, ware) for ware in good if (price := rules.price(ware))]


def _pay_each(session: Session, sp: int) -> None:
    for player in session.living():
        player.sp += sp


def _collect(session: Session, stop: Stop) -> None:
    if living := session.living():
        min(living, key=lambda player: player.sp).sp += stop.sp
        session.lore += session.rules.lore.gain * stop.lore
        if stop.loot:
            hand_over(session, stop.loot)


def simulate(
    rules: Rules, party: Sequence[Outcast], dice: Dice, trial: Trial, runs: int
) -> Forecast:
    totals: Counter[str] = Counter()
    damage: Counter[str] = Counter()
    falls = [0] * len(party)
    for _ in range(runs):
        session = play_session(rules, party, dice, trial)
        damage.update(session.damage)
        totals["spent"] += rules.cost(session.bought)
        if session.bought_by_midgame:
            totals["good_by_midgame"] += 1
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
    means = ["wiped_out", "sp", "repairs", "items_lost", "expertise", "advances"]
    means += ["good_by_midgame", "spent"]
    return Forecast(
        district=trial.district,
        cards=trial.cards,
        runs=runs,
        story=trial.script.title if trial.script else "",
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
    trial, money = counted(forecast.cards, "card"), [f"{forecast.sp:+7.1f}  sp, before any loot"]
    if forecast.story:
        trial = f"{forecast.story} ({trial} and a finale)"
        money = [
            f"{forecast.spent:7.1f}  sp spent on Good gear, "
            f"the first by mid-game in {percent(forecast.good_by_midgame)} of runs",
            f"{forecast.sp:+7.1f}  sp, after its pay and its shopping",
        ]
    return "\n".join(
        [
            f"{counted(len(forecast.characters), 'character')} against "
            f"{trial} in {forecast.district}, "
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
            *money,
            f"{forecast.repairs:7.1f}  sp of repairs to pay for",
            f"{forecast.items_lost:7.1f}  items destroyed",
            f"{forecast.expertise:7.1f}  Expertise gained",
            f"{forecast.advances:7.1f}  levels that the sp would buy",
        ]
    )
