"""Finds games in what people type or tick."""

import re
from difflib import get_close_matches
from functools import lru_cache

from genkit.convention.lists.names import has_contact
from genkit.convention.other_games import OTHER, Games
from genkit.convention.signup import GameChoice
from genkit.convention.slots import without_when
from genkit.inputs.columns import plain, words_of

_ANY_GAME = re.compile(
    r"(any|anything|either|whatever|whichever)( (game|time|day|slot|table|one|of them|is fine))*"
    r"|surprise me|im easy|no pref(erence)?|(i )?dont (mind|care)|egal|peu importe|cualquiera"
)
_BUT = re.compile(r"\b(but|except|not|no|other than|apart from)\b")
_SEPARATOR = re.compile(r"(?:[,;\n]| or | / )(?![^()]*\))")
_NO_TITLE = re.compile(
    r"^(i|im|id|we|my|please|dont|not|no|yes|maybe|other|tbd|whatever|same as)\b|\b(if|please)\b"
    r"|^(unsure|undecided|lunch|dinner|breakfast|meal|pizza)\b|^[\d ]{0,3}$"
)
_AS_ITS_GM = re.compile(
    r"^(i will |i.ll )?([gd]m(ing)?|run(ning)?)\b[ :–—-]*|[ :–—-]*\(?\b(as )?[gd]m\)?$",
    re.IGNORECASE,
)
_RANKS = ("first|1st|top", "second|2nd|backup|alternat(e|ive)", "third|3rd", "fourth|4th")
_LONGEST_TITLE = 80
NO_GAME = "names no game that can be told"


def rank_in(text: str) -> int | None:
    """0 for `Game (1st choice)`, 1 for `Choice 2`, and so on."""
    for rank, words in enumerate(_RANKS):
        noun = "(choice|game|pref(erence)?|pick)"
        if re.search(rf"\b(({words}) {noun}|choice {rank + 1})\b|^({words})$", plain(text)):
            return rank
    return None


def offers_to_run(text: str) -> bool:
    """`GM: Catan` or `Catan (GM)`, but not `Blade Runner`."""
    return bool(_AS_ITS_GM.search(text))


def another_game(text: str) -> GameChoice:
    title = without_when(_AS_ITS_GM.sub("", text))
    return GameChoice(OTHER + title[:_LONGEST_TITLE]) if title else GameChoice()


class GameFinder:
    """Finds a game by its key, title or alias, alone or inside a longer title."""

    def __init__(self, games: Games) -> None:
        self._titles = {key: game.title for key, game in games.items()}
        self._keys = {
            "".join(words_of(name)): key
            for key, game in games.items()
            for name in (key, game.title, game.printed_title, *game.aliases)
        }
        self._any_name = re.compile("|".join(self._keys))
        self.named_in = lru_cache(maxsize=None)(self._named_in)
        self.find = lru_cache(maxsize=None)(self._find)
        self.choice = lru_cache(maxsize=None)(self._choice)
        self.near_miss = lru_cache(maxsize=None)(self._near_miss)

    @staticmethod
    def is_indifferent(text: str) -> bool:
        """`Any`, `No preference` and the like, of a game or of anything else."""
        return bool(_ANY_GAME.fullmatch(plain(text)))

    def _named_in(self, text: str) -> list[str]:
        if not self._any_name.search(plain(text).replace(" ", "")):
            return []
        return sorted({self._keys[phrase] for phrase in _phrases(text) if phrase in self._keys})

    def _find(self, text: str) -> GameChoice:
        """Of our games only."""
        wanted, *refused = _BUT.split(plain(text), maxsplit=1)
        keys = self.named_in(wanted)
        if not keys and (self.is_indifferent(text) or self._is_any_but(wanted, refused)):
            but = refused[-1] if refused else ""
            if any_of := tuple(key for key in self._titles if key not in self.named_in(but)):
                return GameChoice(any_of=any_of, is_open=True, but=but)
            return GameChoice(fault="wants none of these games")
        keys = keys or self.named_in(text)
        return GameChoice(keys[0]) if len(keys) == 1 else GameChoice(any_of=tuple(keys))

    def _choice(self, text: str) -> GameChoice:
        """What a cell of games asks for: ours, another, or any of a ticked list."""
        ours = self.find(text)
        if not text or ours.fault or ours.is_open:
            return ours
        parts = [part.strip() for part in _SEPARATOR.split(without_when(text))[:20]]
        titles = [part for part in parts if self._is_another_game(part)]
        others = [key for title in titles if (key := another_game(title).key)]
        if ours.is_made:
            return ours._replace(any_of=(*ours.any_of, *others))
        if near := self.near_miss(text):
            return GameChoice(fault=f"signed up for '{text[:80]}' (did you mean {near}?)")
        if not others or len(titles) < len(parts):
            return GameChoice(fault=NO_GAME)
        return GameChoice(others[0]) if len(others) == 1 else GameChoice(any_of=tuple(others))

    def _is_another_game(self, text: str) -> bool:
        is_talk = _NO_TITLE.search(plain(_AS_ITS_GM.sub("", text))) or len(text) > _LONGEST_TITLE
        return not (is_talk or self.named_in(text) or has_contact(text) or self.near_miss(text))

    def _is_any_but(self, wanted: str, refused: list[str]) -> bool:
        if not refused:
            return False
        if wanted.strip():
            return bool(_ANY_GAME.fullmatch(wanted.strip()))
        return refused[0] == "not" and bool(self.named_in(refused[1]))

    def _near_miss(self, text: str) -> str:
        """The title of the game that the text nearly names."""
        for phrase in _phrases(text, longest=2):
            cutoff = 0.75 if len(phrase) < 7 else 0.85
            if near := get_close_matches(phrase, self._keys, n=1, cutoff=cutoff):
                return self._titles[self._keys[near[0]]]
        return ""


def _phrases(text: str, longest: int = 6) -> list[str]:
    words = words_of(text)[:40]
    return [
        "".join(words[start : start + length])
        for length in range(1, longest + 1)
        for start in range(len(words) - length + 1)
    ]
