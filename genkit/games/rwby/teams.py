"""Team names, and the colour names whose initials spell them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from random import Random

from msgspec.structs import replace

from genkit.core.errors import GenkitError, UsageError, squash
from genkit.core.seeds import stream
from genkit.core.words import listed
from genkit.games.fields import another
from genkit.games.rwby import content
from genkit.games.rwby.content import Name, RwbyGame
from genkit.games.rwby.model import LARGEST_TEAM, TEAM_SIZE, Hunter, TeamName

_LAPS = 4
"""A surname meets a different quarter of the given names on each of four laps of the surnames, so
no full name comes back within four times as many characters as there are surnames. Neighbouring
teams use different quarters too, so they share no given name."""
_LONGEST_WORD = 12
# Letters that we never make up: the show's own teams, and any that read as something rude.
_UNUSABLE = re.compile(
    "RWBY|JNPR|CRDL|CFVY|SSSN|ABRN|BRNZ|FNKI|STRQ|F[UV]?[CK]|[CK]U?NT|SHI?T|TWA?T|DI?C?K|CO?C?K|"
    "PI?SS|A[SR]S|AN[AU]?[LS]|CUM|FA?G|NI?GG?[AER]|SLU?T|TIT|KKK|NA?ZI|RAPE|PO?RN|WA?NK|SEX|POO|"
    "PE?NI?S|BI?TCH|COON|SPIC|PAKI|GOOK|JAP|HOMO|DYKE|KIKE|CRA?P|TU?RD|STD|WTF|DA?MN|BUM|HOE|MILF"
)


def initials(name: str) -> list[str]:
    """The Latin initials of a name's words, any of which may stand in a team's name."""
    firsts = [unicodedata.normalize("NFKD", word)[0].upper() for word in name.split()]
    return [first for first in firsts if "A" <= first <= "Z" and len(first) == 1]


def supplies(name: str, letter: str) -> bool:
    """A name in another alphabet may stand for any letter, and any name for no letter."""
    own = initials(name)
    return not own or not letter or letter.upper() in own


def own_letter(hunter: Hunter) -> str:
    return hunter.team[hunter.place - 1 : hunter.place]


@lru_cache(maxsize=8)
def _by_initial(game: RwbyGame) -> dict[str, list[Name]]:
    names: dict[str, list[Name]] = {}
    for name in game.entries(content.NAMES):
        names.setdefault("".join(initials(name.name)[:1]), []).append(name)
    return names


def _names_for(game: RwbyGame, letter: str) -> list[Name]:
    if letter not in _by_initial(game):
        raise GenkitError(
            f"The table 'names' has none beginning with {letter}, which a team needs. "
            "Add one, or remove the teams that use it."
        )
    return _by_initial(game)[letter]


@lru_cache(maxsize=8)
def _by_word(game: RwbyGame) -> dict[str, Name]:
    return {name.name.casefold(): name for name in game.entries(content.NAMES)}


def colour_name_in(game: RwbyGame, name: str) -> Name | None:
    """The entry for the name, or for the first of its words that the table knows."""
    words = name.casefold().split()
    parts = [" ".join(words[:-1]), *words]
    return next(filter(None, map(_by_word(game).get, parts)), None)


def dealt_given_names(game: RwbyGame, seed: str, number: int, letters: str) -> Sequence[Name]:
    """A name for each letter, all of different hues if that can be."""
    rng, choices = stream(seed, "rwby names", number), []
    for seat, letter in enumerate(letters):
        lap, step = divmod(number * TEAM_SIZE + seat, len(game.entries(content.SURNAMES)))
        names = _names_for(game, letter)
        share = names[(lap + step // TEAM_SIZE) % _LAPS :: _LAPS] or names
        turn = int(rng.random() * len(share))
        choices.append(share[turn:] + share[:turn])
    varied = (c for c in product(*choices) if len({n.hue or n.name for n in c}) == len(letters))
    return next(varied, [names[0] for names in choices])


def fresh_given_name(game: RwbyGame, letter: str, taken: Sequence[str], rng: Random) -> Name:
    """One with that initial, if any, that shares no word or hue with the names taken."""
    names = _names_for(game, letter) if letter else game.entries(content.NAMES)
    used = [entry for name in taken if (entry := colour_name_in(game, name))]
    hues = {entry.hue for entry in used}
    return another(rng, names, used, [name for name in names if name.hue in hues])


def fresh_surname(game: RwbyGame, taken: Sequence[str], rng: Random) -> str:
    return another(rng, game.entries(content.SURNAMES), " ".join(taken).split())


def read_team(game: RwbyGame, typed: str, members: int) -> TeamName:
    """Letters, a word to shorten, or both."""
    size = max(members, TEAM_SIZE)
    for team in game.entries(content.TEAMS):
        is_word = len(typed) != TEAM_SIZE and squash(typed) == squash(team.word)
        if squash(typed) == squash(team.letters) or (is_word and size == TEAM_SIZE):
            return TeamName(team.letters, team.word)
        if is_word:
            return TeamName(_shortened(team.word, size), team.word)
    found = re.fullmatch(rf"([A-Za-z]{{{TEAM_SIZE},}})(?:[ :,(]+([^()]+)\)?)?", typed)
    if found and _starts_with_letters(typed, found[1], found[2] or ""):
        letters = found[1].upper()
        if len(letters) > size:
            raise UsageError(
                f"Team {letters} has {len(letters)} letters, for {size} members. Make a character "
                f"for each letter (up to {LARGEST_TEAM}), or give a word to be shortened, like "
                f"{letters.title()}."
            )
        return TeamName(letters, (found[2] or "").strip())
    if len(letters := _shortened(typed, size)) < TEAM_SIZE or "(" in typed:
        raise UsageError(
            f"A team is a word, or {size} letters and perhaps how to say them, like "
            f"Amber, AMBR or 'AMBR (Amber)', not {typed!r}."
        )
    return TeamName(letters, typed)


def _starts_with_letters(typed: str, first: str, rest: str) -> bool:
    """In 'Blue Moon' the first word is not the letters, but in 'BLMN Blue Moon' it is."""
    if re.search("[:,(]", typed):
        return True
    if first.isupper():
        return len(first) <= LARGEST_TEAM
    return len(first) == TEAM_SIZE and not rest


def _letters(word: str) -> str:
    return "".join(re.findall("[A-Z]", unicodedata.normalize("NFKD", word).upper()))


def _shortened(word: str, size: int) -> str:
    """`Cranberry` as CRNB: its first letters, less any vowels that it can spare."""
    letters = list(_letters(word))
    for place in range(len(letters) - 1, 0, -1):
        if len(letters) > size and letters[place] in "AEIOU":
            del letters[place]
    return "".join(letters[:size])


@lru_cache(maxsize=8)
def _colour_words(game: RwbyGame) -> dict[str, str]:
    """Each word that a team could be named for, with its letters."""
    words = [team.word for team in game.entries(content.TEAMS) if team.word]
    words += [name.name for name in game.entries(content.NAMES)]
    return {word: _letters(word)[:_LONGEST_WORD] for word in words if _letters(word)}


def teams_spelt_by(game: RwbyGame, names: Sequence[str], size: int) -> Iterator[TeamName]:
    """Names of `size` letters, in which each of these names has one. The table's come first."""
    wanted = [set(own) for own in map(initials, names) if own]
    for team in game.entries(content.TEAMS) if size == TEAM_SIZE else ():
        if _can_spell(team.letters, wanted):
            yield TeamName(team.letters, team.word)
    found = []
    for word, letters in _colour_words(game).items():
        if _can_spell(letters, wanted):
            spellings = (letters[0] + "".join(rest) for rest in combinations(letters[1:], size - 1))
            found += [TeamName(each, word) for each in spellings if _can_spell(each, wanted)]
    for name in sorted(found, key=_unlikeness):
        if not _UNUSABLE.search(name.letters) and set(name.letters) <= _by_initial(game).keys():
            yield name


def _unlikeness(name: TeamName) -> tuple[int, int]:
    """Letters read as their word when they keep its consonants."""
    whole, kept = (re.sub("[AEIOU]", "", each) for each in (_letters(name.word), name.letters))
    return len(whole) - len(kept), len(name.word)


def _can_spell(letters: str, wanted: Sequence[Collection[str]]) -> bool:
    """Whether each of the wanted sets can have a letter of its own."""
    if not wanted:
        return True
    return any(
        _can_spell(letters.replace(letter, "", 1), wanted[1:])
        for letter in wanted[0]
        if letter in letters
    )


def team_for(game: RwbyGame, team: Sequence[Hunter]) -> TeamName:
    """The name nearest to the team's own that its members spell, with none of them renamed."""
    names, old = [hunter.name for hunter in team], team[0].team_name
    if _can_spell(old.letters, [own for own in map(initials, names) if own]):
        return old
    size = max(len(team), TEAM_SIZE)
    if found := next(teams_spelt_by(game, names, size), None):
        return found
    # No colour has these initials, so the team goes by its letters alone.
    padded = old.letters.ljust(size, old.letters[:1] or "A")
    options = [
        [letter] if supplies(name, letter) else initials(name)[:2]
        for name, letter in zip([*names, *[""] * size], padded, strict=False)
    ]
    spellings = ["".join(each) for choice in product(*options) for each in permutations(choice)]
    return TeamName(next((each for each in spellings if not _UNUSABLE.search(each)), spellings[0]))


def enlarged(game: RwbyGame, team: Sequence[Hunter], rng: Random) -> list[Hunter]:
    """Those with no name yet join the team, which takes a longer name that the others can keep."""
    names, old = [hunter.name for hunter in team[:TEAM_SIZE]], team[0].team_name
    for kept in range(TEAM_SIZE, 0, -1):
        if found := list(teams_spelt_by(game, names[:kept], len(team))):
            best = next((name for name in found if name.word == old.word), found[0])
            return spelling(game, team, best, range(kept), rng)
    return spelling(game, team, old, (), rng)


def spelling(
    game: RwbyGame, team: Sequence[Hunter], name: TeamName, fixed: Collection[int], rng: Random
) -> list[Hunter]:
    """The team under that name. As few as can be change their given name, and none in `fixed`."""
    places = _places(name.letters, team, fixed)
    names = [hunter.name for hunter in team]
    members = []
    for seat, (hunter, place) in enumerate(zip(team, places, strict=True)):
        hunter = replace(hunter, team=name.letters, team_word=name.word, place=place)
        if not hunter.name or not supplies(hunter.name, own_letter(hunter)):
            given = fresh_given_name(game, own_letter(hunter), names, rng)
            surname = hunter.name.partition(" ")[2] or fresh_surname(game, names, rng)
            names[seat] = f"{given.name} {surname}"
            hunter = replace(hunter, name=names[seat], meaning=given.meaning, color=given.color)
        members.append(hunter)
    return members


def _places(letters: str, team: Sequence[Hunter], fixed: Collection[int]) -> Sequence[int]:
    """Each member's letter, counted from 1, or 0 where the letters have run out."""
    places = [*range(1, len(letters) + 1), *[0] * (len(team) - len(letters))]
    misfits = [
        {place for place in places if not supplies(hunter.name, letters[place - 1 : place])}
        for hunter in team
    ]

    def cost(order: Sequence[int]) -> tuple[int, int, int]:
        renamed = [seat for seat, place in enumerate(order) if place in misfits[seat]]
        moved = sum(place != hunter.place for place, hunter in zip(order, team, strict=True))
        return sum(seat in fixed for seat in renamed), len(renamed), moved

    best = min(permutations(places[:LARGEST_TEAM], len(team)), key=cost)
    if cost(best)[0]:
        raise UsageError(
            f"The initials of {listed(team[seat].name for seat in fixed)} do not fit Team "
            f"{letters}: a given name or a surname supplies each letter. Change a name, "
            "or leave the team out to be given one that fits."
        )
    return best


def settle_places(party: Sequence[Hunter]) -> list[Hunter]:
    """A letter stays with its first holder. Whoever joins a full team has none."""
    settled: list[Hunter] = []
    for hunter in party:
        is_held = any((h.team, h.place) == (hunter.team, hunter.place) for h in settled)
        settled.append(replace(hunter, place=0) if is_held else hunter)
    return settled
