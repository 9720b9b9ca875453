"""The rules as they are printed, built from their numbers. A dagger marks a house rule."""

from collections.abc import Mapping
from typing import NamedTuple

from genkit.core.words import counted, listed
from genkit.games.xgear.events import FOES, Who
from genkit.games.xgear.model import ASPECTS, LABELS, Aspect, Profile
from genkit.games.xgear.prices import Row, rows
from genkit.games.xgear.rules import Rules


class Rule(NamedTuple):
    name: str
    text: str


class LoreUse(NamedTuple):
    cost: int
    text: str


class PriceLine(NamedTuple):
    key: str
    sp: int
    goods: str
    size: str


ROLLERS: Mapping[Who, str] = {
    "random": "One of you, by lot",
    "volunteer": "One volunteer",
    "everyone": "Everyone",
    "nobody": "Nobody rolls",
}
BARE_ESSENTIALS: Mapping[Aspect, tuple[str, ...]] = {
    "dark_magic": ("thorn", "tooth", "hank of hair"),
    "light_magic": ("flint", "marble chip", "prayer icon"),
    "luck": ("penny", "acorn", "memento"),
    "restoration": ("bandage", "bread crust", "socks"),
    "utility": ("twine", "sack", "gloves", "worn belt"),
    "weaponry": ("cudgel", "sharp rock", "yard of cord"),
}


def times(multiplier: int) -> str:
    return {1: "normal", 2: "double", 3: "triple"}.get(multiplier, f"{multiplier}×")


def share(percent: int) -> str:
    return "half" if percent == 50 else f"{percent}% of"


def size_words(slots: float) -> str:
    return "½ slot" if slots == 0.5 else counted(slots, "slot")


def profile_words(profile: Profile) -> str:
    """`Good Luck + Poor Weaponry`."""
    return " + ".join(f"{quality.title()} {LABELS[aspect]}" for aspect, quality in profile)


def effects(rules: Rules) -> Mapping[Aspect, str]:
    """What sets each Aspect apart, in 75 characters at most."""
    return {
        "dark_magic": "Can replace any test. Miss once and it is off for the session.",
        "light_magic": f"On a success, also heal\u00a0anyone\u00a0{rules.light_healing}\u00a0HP.",
        "luck": "On a miss a friend must try, until one succeeds or all have missed.",
        "restoration": f"A miss deals {rules.restoration_damage} damage.",
        "utility": f"On a success, also gain {rules.utility_sp} sp.",
        "weaponry": "Roll again until you succeed. Every miss hurts."
        if rules.weaponry_repeats
        else "Roll once, unless the Referee says that the fight goes on.",
    }


def extras(rules: Rules) -> tuple[Rule, ...]:
    """The Referee's five tools, which are on no card of the deck."""
    return (
        Rule("Decline Gear", "One item drops a step: Great, then Good, then Poor, then gone."),
        Rule("Flair", "One item gains a power. Roll for it on our Flair table.†"),
        Rule(
            "Setback",
            f"Everyone takes {times(rules.doubled_multiplier)} damage for the next "
            f"d{rules.setback_die} events. If two overlap, keep the longer.†",
        ),
        Rule("Peril", f"Choose: take d{rules.peril_die} damage, or test Restoration."),
        Rule(
            "Stop-Harm",
            "This event deals no damage and wears no gear, though the Referee may withhold "
            "its gains. It can be called after the rolls.†",
        ),
    )


def fate(rules: Rules) -> str:
    return (
        f"Choose an Aspect together. On the next {rules.fate_dice}d{rules.fate_die} cards it "
        "succeeds without a roll for anyone who carries gear for it. "
        "Such a pass earns no sp, healing or Expertise.†"
    )


def lore_gain(rules: Rules) -> str:
    return (
        f"The Lorekeeper starts with {counted(rules.lore.start, 'point')} and gains "
        f"{rules.lore.gain} for each riddle, clue or sub boss.†"
    )


def lore_costs(rules: Rules) -> tuple[LoreUse, ...]:
    lore = rules.lore
    return (
        LoreUse(lore.question, "Ask one question about the city.†"),
        LoreUse(lore.solve, "Solve a puzzle.†"),
        LoreUse(lore.stop_harm, "Call Stop-Harm on one event.†"),
        LoreUse(lore.expertise, "Give a character one Expertise.†"),
    )


def terms(rules: Rules) -> str:
    """What any vendor charges for repairs and pays for gear."""
    return (
        f"Repairs: {rules.repair_cost} sp mends a worn Good item. "
        f"Your gear sells for {share(rules.resale_percent)} its price, rounded down.†"
    )


def foes() -> tuple[Rule, ...]:
    return tuple(
        Rule(kind.title(), listed(LABELS[aspect] for aspect in tests))
        for kind, tests in FOES.items()
    )


def bad_fate(rules: Rules) -> tuple[Rule, ...]:
    """The results from 1 up, for whoever first misses at a sub boss's wrong location."""
    return (
        Rule("Diminished", "Lose one level for good. If you have none, lose all your sp.†"),
        Rule("Lost faith", "Hand a random item to a friend. You cannot use it this session.†"),
        Rule("Exposed", f"Take {times(rules.doubled_multiplier)} damage until the session ends."),
        Rule("Broken", "Pick one of your items. It is gone."),
        Rule("Worn", "A random item of yours drops a step in quality."),
        Rule("Rattled", "Your Pips add nothing this session, and their points stay locked."),
        Rule("Drained", f"Take {rules.make_roll_drain} damage for each Make-Roll you have used."),
        Rule("Catching", "Roll until you get another result. It strikes everyone.†"),
    )


def escalate(rules: Rules) -> tuple[Rule, ...]:
    """The results from 1 up, for a prime villain or a blunder. They last the session."""
    worse = rules.escalation
    return (
        Rule("Savage", f"A miss deals d{worse.damage_die} damage, if that is more than usual.†"),
        Rule("Robbed", f"The party loses {worse.sp_lost} sp in all, or as much as it has."),
        Rule("Exposed", f"Everyone takes {times(rules.doubled_multiplier)} damage."),
        Rule("Broken", "Everyone picks one of their items. It is gone."),
        Rule("Dear luck", f"A Make-Roll now costs {counted(worse.make_roll_cost, 'point')}."),
        Rule("Brittle", f"Gear that declines drops {counted(worse.decline_steps, 'step')}."),
        Rule("Dread", f"Every event has DefMod −{worse.defmod}, on top of any other."),
        Rule("Shared pain", "The damage from any miss hits everyone."),
    )


def rulings(rules: Rules) -> tuple[Rule, ...]:
    """The house rules that fill the game's gaps and are printed nowhere else."""
    worst = rules.miss_damage("restoration", improvised=True, doubled=True)
    return (
        Rule("Starting gear", f"{rules.budget} sp each. Keep the change; it cannot buy levels."),
        Rule("Naturals", f"A natural {rules.die} always succeeds, whatever the DefMod."),
        Rule(
            "Damage",
            f"Improvising multiplies the base by {rules.improvised_multiplier}, and any number of "
            f"doubling effects by {rules.doubled_multiplier} more: {worst} at worst.",
        ),
        Rule("Healing", "Each living member may try once between events."),
        Rule("No farming", "Light Magic heals and Utility pays only when a roll is called for."),
        Rule("Slots", "Coins and improvised things take none."),
        Rule("Trade", "Repairs and sales need a vendor. You set the price of what has none."),
        Rule("The deck", "No jokers. One card a spot. Reshuffle when it runs out."),
    )


def price_lines(rules: Rules) -> tuple[PriceLine, ...]:
    """The author's rows, in the author's order."""
    return tuple(
        PriceLine(row.key, row.sp, _goods(row), size_words(row.slots)) for row in rows(rules.prices)
    )


def _goods(row: Row) -> str:
    qualities = [quality.title() for quality in dict.fromkeys(row.qualities)]
    if len(row.qualities) == 1:
        return f"{qualities[0]} {listed((LABELS[aspect] for aspect in row.aspects), 'or')}"
    if len(qualities) == 2:
        return f"Two Aspects, one {qualities[0]} and one {qualities[1]}"
    barred = dict.fromkeys(LABELS[a].split()[-1] for a in ASPECTS if a not in row.aspects)
    return f"Two {qualities[0]} Aspects" + (f", no {listed(barred, 'or')}" if barred else "")
