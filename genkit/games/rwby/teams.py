"""Team names, and the colour names whose initials spell them."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError, squash
from genkit.core.seeds import stream
from genkit.games.base import Game, Pins, Settings
from genkit.games.rwby import content
from genkit.games.rwby.content import Name, Team
from genkit.games.rwby.model import TEAM_SIZE, Hunter
from genkit.games.rwby.rules import Rules

_LAPS = 4
"""A surname meets a different quarter of the given names on each of four laps of the surnames, so
no full name comes back within four times as many characters as there are surnames. Neighbouring
teams use different quarters too, so they share no given name."""


class Member(NamedTuple):
    name: str
    given: Name
    place: int


def initials(name: str) -> list[str]:
    """The Latin initials of a name's words, any of which may stand in a team's name."""
    firsts = [unicodedata.normalize("NFKD", word)[0].upper() for word in name.split()]
    return [first for first in firsts if "A" <= first <= "Z" and len(first) == 1]


class TeamNamer(Game[Hunter, Rules, Settings]):
    @cached_property
    def _by_initial(self) -> dict[str, list[Name]]:
        names: dict[str, list[Name]] = {}
        for name in self.entries(content.NAMES):
            names.setdefault("".join(initials(name.name)[:1]), []).append(name)
        return names

    def names_for(self, letter: str) -> list[Name]:
        if letter not in self._by_initial:
            raise GenkitError(
                f"The table 'names' has none beginning with {letter}, which a team needs. "
                "Add one, or remove the teams that use it."
            )
        return self._by_initial[letter]

    def name_team(self, seed: str, number: int, pins: Sequence[Pins]) -> tuple[Team, list[Member]]:
        rng = stream(seed, "rwby names", number)
        wished = [pin.get("name", "") for pin in pins]
        pinned = {self._team_named(pin["team"]) for pin in pins if "team" in pin}
        if len(pinned) > 1:
            raise UsageError(f"Every {TEAM_SIZE} characters share a team: give it one name.")
        team = pinned.pop() if pinned else self._team_for(wished, seed, number)
        places = _places(team.letters, wished)
        if places is None:
            raise UsageError(
                f"The initials of {' and '.join(filter(None, wished))} do not fit Team "
                f"{team.letters}: a given name or a surname supplies each letter. Change a name, "
                "or leave the team out to be given one that fits."
            )
        choices = []
        for seat, place in enumerate(places):
            lap, step = divmod(number * TEAM_SIZE + seat, len(self.entries(content.SURNAMES)))
            names = self.names_for(team.letters[place])
            share = names[(lap + step // TEAM_SIZE) % _LAPS :: _LAPS] or names
            turn = int(rng.random() * len(share))
            choices.append(share[turn:] + share[:turn])
        for seat, name in enumerate(wished):
            if name:
                choices[seat] = [self._as_given(name, choices[seat][0])]
        hues = (c for c in product(*choices) if len({n.hue or n.name for n in c}) == TEAM_SIZE)
        members = []
        for seat, given in enumerate(next(hues, [names[0] for names in choices])):
            surname = self.dealt(content.SURNAMES, seed, number * TEAM_SIZE + seat)
            members.append(
                Member(wished[seat] or f"{given.name} {surname}", given, places[seat] + 1)
            )
        return team, members

    def fresh_name(self, letter: str, taken: Collection[str], rng: Random) -> tuple[str, Name]:
        """A name with that initial that shares no word, and if possible no hue, with the team."""
        words = {word for name in taken for word in name.split()}
        hues = {name.hue for name in self.entries(content.NAMES) if name.name in words}
        names = [name for name in self.names_for(letter) if name.name not in words]
        given = rng.choice(
            [n for n in names if n.hue not in hues] or names or self.names_for(letter)
        )
        return f"{given.name} {rng.choice(self.unused(content.SURNAMES, words))}", given

    def _as_given(self, name: str, rolled: Name) -> Name:
        """A player's own name has a meaning only if we know it."""
        words = name.casefold().split()
        known = (entry for entry in self.entries(content.NAMES) if entry.name.casefold() in words)
        return next(known, Name(name, rolled.hue, rolled.color))

    def _team_named(self, typed: str) -> Team:
        for team in self.entries(content.TEAMS):
            if squash(typed) == squash(team.letters) or (
                len(typed) != TEAM_SIZE and squash(typed) == squash(team.word)
            ):
                return team
        found = re.fullmatch(r"([A-Za-z]{4})(?:[ :,(]+([^()]+)\)?)?", typed)
        # In 'Blue Moon' the first word is not the letters, but in 'BLMN Blue Moon' it is.
        if found and (not found[2] or found[1].isupper() or re.search("[:,(]", typed)):
            return Team(found[1].upper(), (found[2] or "").strip())
        if len(letters := _abbreviated(typed)) < TEAM_SIZE or "(" in typed:
            raise UsageError(
                f"A team is a word, or {TEAM_SIZE} letters and perhaps how to say them, like "
                f"Amber, AMBR or 'AMBR (Amber)', not {typed!r}."
            )
        return Team(letters, typed)

    def _team_for(self, wished: Sequence[str], seed: str, number: int) -> Team:
        """The team that is dealt, or the next that the wished-for names fit."""
        for step in range(len(self.entries(content.TEAMS))):
            team = self.dealt(content.TEAMS, seed, number + step)
            if _places(team.letters, wished) is not None:
                return team
        own = [initials(name)[:1] for name in wished]
        return Team("".join(a[0] if a else b for a, b in zip(own, team.letters, strict=True)))


def _abbreviated(word: str) -> str:
    """`Cranberry` as CRNB: its first letters, less any vowels that it can spare."""
    letters = re.findall("[A-Z]", unicodedata.normalize("NFKD", word).upper())
    for place in range(len(letters) - 1, 0, -1):
        if len(letters) > TEAM_SIZE and letters[place] in "AEIOU":
            del letters[place]
    return "".join(letters[:TEAM_SIZE])


def _places(letters: str, names: Sequence[str]) -> Sequence[int] | None:
    """Which letter each seat takes, as near to seat order as the names allow."""
    wanted = [initials(name) for name in names]
    for places in permutations(range(TEAM_SIZE)):
        if all(not own or letters[place] in own for place, own in zip(places, wanted, strict=True)):
            return places
    return None
