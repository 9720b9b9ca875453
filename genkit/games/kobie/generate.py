"""Kobies by the table. Nothing is balanced: the mismatch is the joke."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from random import Random

from msgspec.structs import replace

from genkit.core.errors import GenkitError, UsageError
from genkit.core.seeds import stream
from genkit.games.base import Game, Pins, Settings
from genkit.games.kobie import model
from genkit.games.kobie.model import Kobie
from genkit.games.kobie.rules import Rules

FIELDS = {
    "name": "the kobie's name",
    "background": "what it was once",
    "champion": "its best skill",
    "failure": "its worst skill",
    "skilled": "skills, with commas between",
    "unskilled": "skills, with commas between",
    "rocks": "its special rocks, with commas between",
    "portrait": "any text, which seeds the picture",
}
_SKILL_FIELDS = ("champion", "failure", "skilled", "unskilled")
_MIDDLE_SHARE = 0.6


KobieGame = Game[Kobie, Rules, Settings]


@lru_cache(maxsize=8)
def families(game: KobieGame) -> dict[str, list[str]]:
    """The skills, with near-synonyms together."""
    found: dict[str, list[str]] = {}
    for skill in game.entries(model.SKILLS):
        found.setdefault(skill.family or skill.name.casefold(), []).append(skill.name)
    if len(found) <= game.rules.skill_count:
        raise GenkitError(
            f"The table 'skills' has {len(found)} families, and a kobie needs a choice of "
            f"more than {game.rules.skill_count}. Add skills of other families."
        )
    return found


class Generator(KobieGame):
    @property
    def families(self) -> dict[str, list[str]]:
        return families(self)

    @cached_property
    def _family_by_skill(self) -> dict[str, str]:
        return {s.casefold(): family for family, skills in self.families.items() for s in skills}

    def _family(self, skill: str) -> str:
        return self._family_by_skill.get(skill.casefold(), skill.casefold())

    def make_table(
        self, seed: str, number: int, settings: Settings, pins: Sequence[Pins]
    ) -> list[Kobie]:
        rules, rng = self.rules, stream(seed, "kobie", number)
        families = list(self.families.values())
        each, seats = rules.skill_count, self.table_size
        # While the families last, no two kobies at a table share even a similar skill.
        if len(families) >= each * seats and not settings.wild:
            drawn = rng.sample(families, each * seats)
        else:
            drawn = [family for _ in range(seats) for family in rng.sample(families, each)]
        skills = [family[int(rng.random() * len(family))] for family in drawn]
        table = []
        for seat in range(seats):
            k, own = number * seats + seat, skills[seat * each : (seat + 1) * each]
            rocks = range(k * rules.starting_rocks, (k + 1) * rules.starting_rocks)
            kobie = Kobie(
                name=self._name(seed, k, rng),
                background=self.dealt(model.BACKGROUNDS, seed, k),
                champion=own[0],
                failure=own[1],
                skilled=tuple(own[2 : 2 + rules.skilled]),
                unskilled=tuple(own[2 + rules.skilled :]),
                rocks=tuple(self.dealt(model.ROCKS, seed, rock) for rock in rocks),
                portrait=f"{rng.getrandbits(32):08x}",
            )
            table.append(kobie)
        return self._pinned(table, pins, stream(seed, "kobie pins", number)) if any(pins) else table

    def _name(self, seed: str, number: int, rng: Random) -> str:
        """Each lap of the first syllables meets the last ones a step further on."""
        lap, place = divmod(number, len(self.entries(model.NAME_STARTS)))
        middles = self.entries(model.NAME_MIDDLES) or ("",)
        middle = rng.choice(middles) if rng.random() < _MIDDLE_SHARE else ""
        start = self.dealt(model.NAME_STARTS, seed, place)
        end = self.dealt(model.NAME_ENDS, seed, place + lap)
        # Four syllables are more than a stranger will try to say.
        return start + middle * (len(re.findall("[aeiouy]+", end)) < 2) + end

    def _fresh_skill(self, own: Iterable[str], others: Iterable[str], rng: Random) -> str:
        """A skill like none of one's own, and if possible like none of the others'."""
        mine, theirs = set(map(self._family, own)), set(map(self._family, others))
        allowed = [family for family in self.families if family not in mine] or list(self.families)
        return rng.choice(
            self.families[rng.choice([f for f in allowed if f not in theirs] or allowed)]
        )

    def _pinned(self, table: Sequence[Kobie], pins: Sequence[Pins], rng: Random) -> list[Kobie]:
        """The table with its pins. A dealt skill gives way to any pinned one that is like it."""
        all_wanted = [self._wanted(pin) for pin in pins]
        pinned = [s for wanted in all_wanted for f in _SKILL_FIELDS for s in wanted.get(f, ())]
        taken, kobies = set(map(self._family, pinned)), []
        at_table = [*pinned, *(skill for kobie in table for skill in kobie.skills)]
        for kobie, pin, wanted in zip(table, pins, all_wanted, strict=True):
            places = {"champion": [kobie.champion], "failure": [kobie.failure]}
            places |= {"skilled": list(kobie.skilled), "unskilled": list(kobie.unskilled)}
            own = [*kobie.skills, *(s for field in places for s in wanted.get(field, ()))]
            for field, skills in places.items():
                given = wanted.get(field, [])
                skills[: len(given)] = given
                for index in range(len(given), len(skills)):
                    if self._family(skills[index]) in taken:
                        skills[index] = self._fresh_skill(own, at_table, rng)
                        own.append(skills[index])
                        at_table.append(skills[index])
            rocks = wanted.get("rocks", [])
            background = pin.get("background")
            kobies.append(
                Kobie(
                    pin.get("name", kobie.name),
                    re.sub("(?i)^(an?|the) ", "", background) if background else kobie.background,
                    places["champion"][0],
                    places["failure"][0],
                    tuple(places["skilled"]),
                    tuple(places["unskilled"]),
                    (*rocks, *kobie.rocks[len(rocks) :]),
                    portrait=pin.get("portrait", kobie.portrait),
                )
            )
        return kobies

    def _wanted(self, pins: Pins) -> dict[str, list[str]]:
        """The pinned skills and rocks, as a list for each field."""
        wanted = {field: [pins[field]] for field in ("champion", "failure") if field in pins}
        for field, most in self._list_sizes.items():
            if field in pins:
                wanted[field] = list(filter(None, map(str.strip, pins[field].split(","))))
                if not 0 < (count := len(wanted[field])) <= most:
                    raise UsageError(
                        f"{field} takes 1 to {most}, with commas between, not {count}."
                    )
        return wanted

    @property
    def _list_sizes(self) -> dict[str, int]:
        rules = self.rules
        return {
            "skilled": rules.skilled,
            "unskilled": rules.unskilled,
            "rocks": rules.starting_rocks,
        }

    def reroll(self, table: Sequence[Kobie], seat: int, field: str, rng: Random) -> Sequence[Kobie]:
        kobie, rules = table[seat], self.rules
        value: object
        if field in _SKILL_FIELDS:
            others, fresh = [skill for other in table for skill in other.skills], list[str]()
            for _ in range(self._list_sizes.get(field, 1)):
                fresh.append(self._fresh_skill([*kobie.skills, *fresh], others, rng))
            value = tuple(fresh) if field in self._list_sizes else fresh[0]
        elif field == "name":
            starts = self.entries(model.NAME_STARTS)
            free = [s for s in starts if not any(k.name.startswith(s) for k in table)] or starts
            value = rng.choice(free) + rng.choice(self.entries(model.NAME_ENDS))
            kobie = replace(kobie, portrait=kobie.portrait or kobie.name)
        elif field == "background":
            value = rng.choice(self.unused(model.BACKGROUNDS, {k.background for k in table}))
        elif field == "rocks":
            rocks = self.unused(model.ROCKS, {rock for k in table for rock in k.rocks})
            value = tuple(rng.sample(rocks, min(rules.starting_rocks, len(rocks))))
        else:
            value = f"{rng.getrandbits(32):08x}"
        return [*table[:seat], replace(kobie, **{field: value}), *table[seat + 1 :]]
