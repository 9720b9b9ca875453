"""Finds games in what people type or tick."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from genkit.convention.signup import Games
from genkit.core.words import listed
from genkit.inputs.columns import plain, words_of

_ANY_GAME = re.compile(
    r"(any|anything|either|whatever|whichever)( (game|time|day|slot|table|one|of them|is fine))*"
    r"|surprise me|im easy|no pref(erence)?|(i )?dont (mind|care)|egal|peu importe|cualquiera"
)
_BUT = re.compile(r"\b(but|except|not|no|other than|apart from)\b")


class GameChoice(NamedTuple):
    """A game's key, or the keys of which any will do, or else why there is no game."""

    key: str = ""
    any_of: tuple[str, ...] = ()
    fault: str = ""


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

    @staticmethod
    def is_indifferent(text: str) -> bool:
        """`Any`, `No preference` and the like, of a game or of anything else."""
        return bool(_ANY_GAME.fullmatch(plain(text)))

    def _named_in(self, text: str) -> list[str]:
        if not self._any_name.search(plain(text).replace(" ", "")):
            return []
        return sorted({self._keys[phrase] for phrase in _phrases(text) if phrase in self._keys})

    def _find(self, text: str) -> GameChoice:
        if not text:
            return GameChoice()
        wanted, *refused = _BUT.split(plain(text), maxsplit=1)
        keys = self.named_in(wanted)
        if not keys and (self.is_indifferent(text) or self._is_any_but(wanted, refused)):
            avoided = self.named_in(refused[-1]) if refused else []
            if any_of := tuple(key for key in self._titles if key not in avoided):
                return GameChoice(any_of=any_of)
            return GameChoice(fault="wants none of these games")
        keys = keys or self.named_in(text)
        if len(keys) == 1:
            return GameChoice(keys[0])
        if keys:
            titles = listed(self._titles[key] for key in keys)
            return GameChoice(fault=f"names more than one game: {titles}")
        return GameChoice(fault=f"signed up for another game, '{text[:80]}'{self.near_miss(text)}")

    def _is_any_but(self, wanted: str, refused: list[str]) -> bool:
        if not refused:
            return False
        if wanted.strip():
            return bool(_ANY_GAME.fullmatch(wanted.strip()))
        return refused[0] == "not" and bool(self.named_in(refused[1]))

    def near_miss(self, text: str) -> str:
        """A question in brackets, with a leading space, if the text nearly names a game."""
        for phrase in _phrases(text, longest=2):
            cutoff = 0.75 if len(phrase) < 7 else 0.85
            if near := get_close_matches(phrase, self._keys, n=1, cutoff=cutoff):
                return f" (did you mean {self._titles[self._keys[near[0]]]}?)"
        return ""


def _phrases(text: str, longest: int = 6) -> list[str]:
    words = words_of(text)[:40]
    return [
        "".join(words[start : start + length])
        for length in range(1, longest + 1)
        for start in range(len(words) - length + 1)
    ]
