"""`--only`: some cards of a deck, by title or by place."""

import re
from collections.abc import Sequence

from genkit.core.errors import UsageError, squash, suggest


def picked(titles: Sequence[str], wanted: Sequence[str], groups: Sequence[str] = ()) -> list[int]:
    """Where the wanted cards lie, in the deck's order. `groups` has a deck's name for each card.

    A title that is asked for twice is printed twice.
    """
    places: dict[str, list[int]] = {}
    for names in (titles, groups):
        for at, name in enumerate(names):
            same = places.setdefault(_key(name), [])
            same += [] if same[-1:] == [at] else [at]
    found: list[int] = []
    for typed in wanted:
        for part in [typed] if _key(typed) in places else filter(str.strip, typed.split(",")):
            found += places.get(_key(part)) or _by_place_or_part(part.strip(), titles)
    if not found:
        raise UsageError('--only needs the title of a card, as in --only "Sock Thief".')
    return sorted(found)


def _key(title: str) -> str:
    return squash(title) or title.strip()


def _by_place_or_part(typed: str, titles: Sequence[str]) -> list[int]:
    if span := re.fullmatch(r"(\d{1,9})(?: *[-–] *(\d{1,9}))?", typed):
        first, last = int(span[1]), int(span[2] or span[1])
        if not 1 <= first <= last <= len(titles):
            raise UsageError(f"--only {typed}: the cards run from 1 to {len(titles):,}.")
        return list(range(first - 1, last))
    holding = [at for at, title in enumerate(titles) if _key(typed) in _key(title)]
    names = list(dict.fromkeys(titles[at] for at in holding))
    if len(names) == 1:
        return holding
    hint = suggest(typed, filter(None, names or titles)) or " Give a title, or a place such as 3."
    raise UsageError(f"--only: no card is called {typed!r}.{hint}")
