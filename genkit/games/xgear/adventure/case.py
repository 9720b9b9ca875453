"""Who did it, and the cards that show it: six suspects and six clues."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import cycle, permutations, product
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.core.words import listed
from genkit.games.people import dealt_name
from genkit.games.xgear.adventure import plain
from genkit.games.xgear.art.places import clue_picture
from genkit.games.xgear.art.portraits import suspect_of
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import SUSPECTS, TRAITS, Side, Trait, Witness
from genkit.games.xgear.mysteries import SUSPECT_COUNT, Crime, Exhibit, Mystery, Shape, Trace

LOOKS = 3
HOURS = (2, 3, 4)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_GUILTY_LIAR_SHARE = 0.4
_ALIKE = 0.75

Topic = Literal["knack", "trace", "hour", "check", "record", "herring", "gossip"]
_TELLINGS: tuple[Topic, ...] = ("knack", "trace", "hour", "check", "record", "gossip")


class Fact(Record, frozen=True):
    """One thing that a card tells. `who` is a suspect; without one, it is about the crime."""

    kind: Literal["look", "knack", "hour", "check", "unable", "alibi", "lie"]
    value: str = ""
    who: str = ""


class Suspect(Record, frozen=True):
    """`excuse` is about the evening before, and may be the lie. `tells` is always true."""

    name: str
    role: str
    manner: str
    excuse: str
    looks: tuple[str, ...]
    portrait: str
    motive: str
    secret: str
    notice: str
    tells: str
    topic: Topic
    facts: tuple[Fact, ...]


class Clue(Record, frozen=True):
    """`means` is for the Referee. `rows` are the lines of a record of who was where."""

    name: str
    topic: Topic
    art: str
    text: str
    means: str
    facts: tuple[Fact, ...]
    rows: tuple[tuple[str, str], ...] = ()


class Whodunit(Record, frozen=True):
    """`traits` names each of a suspect's `looks`."""

    suspects: tuple[Suspect, ...]
    clues: tuple[Clue, ...]
    culprit: Suspect
    liar: str
    traits: tuple[str, ...]
    method: str


class Part(NamedTuple):
    """How one suspect stands to the three tests."""

    has_look: bool
    is_able: bool
    has_alibi: bool


# The culprit; three who each fail just one test, so that every test is needed; and two more.
_PARTS = (
    Part(True, True, False),
    Part(True, False, False),
    Part(True, True, True),
    Part(False, True, False),
    Part(False, False, True),
    Part(False, False, False),
)
_CULPRIT, _ONLY_UNABLE, _ONLY_ALIBI = 0, 1, 2


def whodunit(game: XGearGame, mystery: Mystery, shape: Shape, seed: str) -> Whodunit:
    """Lists are in the order of `_PARTS` until the last shuffle, which no look depends on."""
    rng, crime = stream(seed, "xgear whodunit"), mystery.crime or plain.CRIME
    names = _names(game.locale, seed)
    trait, trace = _traced(game, crime.trace, rng)
    traits, looks, guilty_side = _looks(game, trait, rng)
    evidence = _Evidence(
        crime, trace, guilty_side, f"{trait.name}: {guilty_side.looks}", names, rng
    )

    is_guilty_liar = shape == "trial" or rng.random() < _GUILTY_LIAR_SHARE
    liar = _CULPRIT if is_guilty_liar else rng.randrange(1, SUSPECT_COUNT)
    topics = rng.choice(_castings(liar))
    honest = [place for place in range(SUSPECT_COUNT) if place != liar]
    rng.shuffle(honest)
    claims = {liar: crime.lie, **dict(zip(honest, crime.claims, strict=False))}
    motives = rng.sample(crime.motives, SUSPECT_COUNT)
    notices = {
        True: cycle(rng.sample(crime.knack.can, len(crime.knack.can))),
        False: cycle(rng.sample(crime.knack.cannot, len(crime.knack.cannot))),
    }
    spare_secrets = rng.sample(plain.SECRETS, SUSPECT_COUNT)

    suspects = []
    for place, witness in enumerate(_witnesses(game, mystery, rng)):
        name, part = names[place], _PARTS[place]
        tells, facts = evidence.telling(topics[place], name)
        if not part.is_able:
            facts.append(Fact("unable", who=name))
        if place == liar:
            facts.append(Fact("lie", who=name))
        suspect = Suspect(
            name=name,
            role=witness.role,
            manner=witness.manner,
            excuse=claims.get(place) or witness.excuse or "I had a quiet evening.",
            looks=tuple(side.looks for side in looks[place]),
            portrait=suspect_of(
                f"{seed} {name}",
                (side.art or side.looks for side in looks[place]),
                # By the alphabet, which says nothing of guilt.
                rank=sorted(names).index(name),
            ),
            motive=motives[place],
            secret=witness.secret or spare_secrets[place],
            notice=next(notices[part.is_able]),
            tells=tells,
            topic=topics[place],
            facts=tuple(facts),
        )
        suspects.append(suspect)
    line_up = tuple(rng.sample(suspects, SUSPECT_COUNT))
    titles = tuple(each.name for each in traits)
    return Whodunit(
        line_up, evidence.clues(), suspects[_CULPRIT], names[liar], titles, crime.method
    )


def _names(locale: str, seed: str) -> list[str]:
    """Passing over a Jemma after a Gemma, since the evidence is read aloud."""
    dealt = [dealt_name(locale, seed, "xgear suspects", n) for n in range(2 * SUSPECT_COUNT)]
    firsts = [name.split()[0].casefold() for name in dealt]
    is_echo = {
        name: bool(get_close_matches(firsts[place], firsts[:place], cutoff=_ALIKE))
        for place, name in enumerate(dealt)
    }
    return sorted(dealt, key=is_echo.__getitem__)[:SUSPECT_COUNT]


def _witnesses(game: XGearGame, mystery: Mystery, rng: Random) -> list[Witness]:
    everyone = game.entries(SUSPECTS)
    shuffled = rng.sample(everyone, len(everyone))
    cast = sorted(shuffled, key=lambda witness: mystery.title in witness.not_in)[:SUSPECT_COUNT]
    return rng.sample(cast, SUSPECT_COUNT)


def _traced(game: XGearGame, trace: Trace, rng: Random) -> tuple[Trait, Trace]:
    """The trait that the crime's trace shows, or else any trait, with the clue that it brings."""
    for trait in game.entries(TRAITS):
        if all(side.art in trace.marks for side in trait.sides):
            return trait, trace
    return rng.choice(game.entries(TRAITS)), plain.TRACE


def _looks(
    game: XGearGame, traced: Trait, rng: Random
) -> tuple[list[Trait], list[tuple[Side, ...]], Side]:
    """No two look alike, and every trait splits them in half, so the traced one is not obvious."""
    others = rng.sample([trait for trait in game.entries(TRAITS) if trait != traced], LOOKS - 1)
    guilty, innocent = rng.sample(traced.sides, 2)
    # Each half leaves out one pair of the other traits' sides, and the two pairs are opposites.
    pairs = list(product(*(rng.sample(trait.sides, 2) for trait in others)))
    halves = {True: rng.sample(pairs[1:], 3), False: rng.sample(pairs[:-1], 3)}
    rows = [
        (guilty if part.has_look else innocent, *halves[part.has_look].pop()) for part in _PARTS
    ]
    order = rng.sample(range(LOOKS), LOOKS)
    traits = [[traced, *others][column] for column in order]
    return traits, [tuple(row[column] for column in order) for row in rows], guilty


@cache
def _castings(liar: int) -> list[tuple[Topic, ...]]:
    """The ways to give each part something to tell."""

    def can_tell(place: int, topic: Topic) -> bool:
        part = _PARTS[place]
        return {
            "knack": not part.has_alibi and place != _CULPRIT,
            "trace": not part.has_alibi and not part.has_look,
            "hour": not part.has_alibi,
            "check": place != liar,
            # Nobody's word clears themself.
            "record": place != _ONLY_ALIBI,
            "gossip": place != _ONLY_UNABLE,
        }[topic]

    return [
        topics
        for topics in permutations(_TELLINGS)
        if all(can_tell(place, topic) for place, topic in enumerate(topics))
    ]


class _Evidence:
    """A crime's words with this case's names, hour and look in them."""

    def __init__(
        self, crime: Crime, trace: Trace, side: Side, look: str, names: Sequence[str], rng: Random
    ) -> None:
        self.crime, self.side = crime, side
        hour, self.decoy_hour, last_hour = rng.sample(HOURS, len(HOURS))
        self.hour = hour
        parts = sorted(zip(names, _PARTS, strict=True))
        self.unable = [name for name, part in parts if not part.is_able]
        free = [name for name, part in parts if not part.has_alibi]
        rng.shuffle(free)
        self.alibis = {
            hour: [name for name, part in parts if part.has_alibi],
            self.decoy_hour: sorted(free[:2]),
            last_hour: sorted(free[2:]),
        }
        self.slots = {
            "hour": _NUMBERS[hour],
            "since": _NUMBERS[hour + 2],
            "left": _NUMBERS[6 - hour],
            "later": _NUMBERS[hour + 6],
            "mark": trace.marks.get(side.art, side.clue),
            "look": side.seen or side.looks.lower(),
            "name": rng.choice(names),
        }
        self.shown: Mapping[Topic, tuple[Exhibit, Fact]] = {
            "knack": (crime.knack, Fact("knack", crime.knack.means)),
            "trace": (trace, Fact("look", look)),
            "hour": (crime.hour, Fact("hour", _NUMBERS[hour])),
            "check": (crime.check, Fact("check", crime.check.means)),
        }

    def clues(self) -> tuple[Clue, ...]:
        """The first is the one at the scene."""
        crime = self.crime
        look = self.side.seen or f"this look: {self.side.looks.lower()}"
        meanings = {
            "knack": f"The culprit can {crime.knack.means}.",
            "trace": f"The culprit has {look}.",
            "hour": f"It was done at {_NUMBERS[self.hour]} o’clock.",
            "check": f"{crime.check.means or 'The claim cannot be true'}.",
        }
        cleared = f"At {_NUMBERS[self.hour]}, it clears {listed(self.alibis[self.hour])}."
        record = self._clue("record", crime.record, cleared, self._alibi_facts(self.alibis))
        rows = tuple((f"At {_NUMBERS[hour]}", listed(self.alibis[hour])) for hour in HOURS)
        return (
            *(
                self._clue(topic, exhibit, meanings[topic], [fact])
                for topic, (exhibit, fact) in self.shown.items()
            ),
            replace(record, rows=rows),
            self._clue("herring", crime.herring, f"A red herring. {crime.herring.means}", []),
        )

    def telling(self, topic: Topic, teller: str) -> tuple[str, list[Fact]]:
        if topic == "gossip":
            unable = [name for name in self.unable if name != teller]
            words = f"{listed(unable)} could not {self.crime.knack.means} to save their lives."
            return words, [Fact("unable", who=name) for name in unable]
        if topic == "record":
            seen = {
                hour: [name for name in self.alibis[hour] if name != teller]
                for hour in sorted((self.hour, self.decoy_hour))
            }
            when = "; ".join(f"{listed(who)} at {_NUMBERS[hour]}" for hour, who in seen.items())
            where = self.crime.record.means or "far from the scene"
            return f"My aunt saw them {where}: {when}.", self._alibi_facts(seen)
        exhibit, fact = self.shown[topic]
        return self._filled(exhibit.told), [fact]

    def _clue(self, topic: Topic, exhibit: Exhibit, means: str, facts: list[Fact]) -> Clue:
        art = clue_picture(exhibit.name, exhibit.art)
        return Clue(exhibit.name, topic, art, self._filled(exhibit.text), means, tuple(facts))

    @staticmethod
    def _alibi_facts(seen: Mapping[int, Sequence[str]]) -> list[Fact]:
        return [Fact("alibi", _NUMBERS[hour], name) for hour, who in seen.items() for name in who]

    def _filled(self, text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: self.slots.get(slot[1], slot[0]), text)
