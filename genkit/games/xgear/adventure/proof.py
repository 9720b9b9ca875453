"""The checker. It knows only what players can find: the cards, where they are, and the looks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from genkit.core.errors import GenkitError
from genkit.core.records import Record
from genkit.games.xgear.adventure.case import Fact
from genkit.games.xgear.adventure.shapes import BELLS, SCENE, Find

Looks = Mapping[str, Collection[str]]
"""Each suspect's name, and their looks as `Trait: look`."""


class UnfairCase(GenkitError):
    """The players could not solve it, or could only with luck."""


class Visit(Record, frozen=True):
    spot: int
    cards: tuple[str, ...]


class Needed(Record, frozen=True):
    """A fact that the case cannot be solved without, and the cards that give it."""

    fact: Fact
    ways: tuple[str, ...]


class Proof(Record, frozen=True):
    """`cleared` has the tests that each other suspect fails. `route` has a visit for each bell."""

    culprit: str
    liar: str
    cleared: dict[str, tuple[str, ...]]
    needed: tuple[Needed, ...]
    route: tuple[Visit, ...]


class Verdict(NamedTuple):
    left: list[str]
    cleared: dict[str, tuple[str, ...]]


def prove(looks: Looks, finds: Sequence[Find]) -> Proof:
    """Show that the cards name one culprit in time, and still do with any one of them lost."""
    facts = _facts(finds)
    left, cleared = deduce(looks, facts)
    if len(left) != 1:
        raise UnfairCase(f"The evidence leaves {len(left)} suspects, and should leave one.")
    liars = [fact.who for fact in facts if fact.kind == "lie"]
    if len(liars) != 1:
        raise UnfairCase(f"{len(liars)} statements can be caught out, and one should be.")

    needed = [
        Needed(fact, tuple(find.name for find in finds if fact in find.facts))
        for fact in facts
        if fact.kind == "check" or deduce(looks, [f for f in facts if f != fact]).left != left
    ]
    for each in needed:
        if len(each.ways) < 2:
            raise UnfairCase(f"Only {each.ways[0]} gives a fact that the players need.")
    for lost in finds:
        held = _held(walk([find for find in finds if find is not lost]))
        if deduce(looks, _facts(find for find in finds if find.name in held)).left != left:
            raise UnfairCase(f"Without {lost.name}, the case cannot be solved in time.")
    return Proof(left[0], liars[0], cleared, tuple(needed), tuple(walk(finds)))


def deduce(looks: Looks, facts: Collection[Fact]) -> Verdict:
    """An alibi clears nobody until the hour is known, nor a weakness until the method is."""
    known = {fact.kind: fact.value for fact in facts if not fact.who}
    failed: dict[str, list[str]] = {name: [] for name in looks}
    for name, own in looks.items():
        if "look" in known and known["look"] not in own:
            failed[name].append("look")
    for fact in facts:
        is_unable = fact.kind == "unable" and "knack" in known
        if is_unable or (fact.kind == "alibi" and fact.value == known.get("hour")):
            failed[fact.who].append(fact.kind)
    cleared = {name: tuple(sorted(tests)) for name, tests in failed.items() if tests}
    return Verdict([name for name in looks if name not in cleared], cleared)


def walk(finds: Sequence[Find]) -> list[Visit]:
    """A party's way round: it goes next to what will vanish soonest, and is not to be had later."""
    lasting = set(_facts(find for find in finds if find.closes == BELLS))
    wanted = sorted(finds, key=lambda find: (find.closes, lasting.issuperset(find.facts)))
    held: set[str] = set()
    route: list[Visit] = []

    def is_ready(find: Find, bell: int) -> bool:
        is_unlocked = not find.after or find.after in held
        return is_unlocked and find.name not in held and find.opens <= bell <= find.closes

    for bell in range(1, BELLS + 1):
        ready = [find.spot for find in wanted if is_ready(find, bell)]
        # Play starts at the scene, and a party with nothing to do waits where it is.
        spot = SCENE if bell == 1 else next(iter(ready), route[-1].spot)
        cards = []
        for find in finds:
            if find.spot == spot and is_ready(find, bell):
                held.add(find.name)
                cards.append(find.name)
        route.append(Visit(spot, tuple(cards)))
    while len(route) > 1 and not route[-1].cards:
        route.pop()
    return route


def _facts(finds: Iterable[Find]) -> list[Fact]:
    return list(dict.fromkeys(fact for find in finds for fact in find.facts))


def _held(route: Iterable[Visit]) -> set[str]:
    return {name for visit in route for name in visit.cards}
