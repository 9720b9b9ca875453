"""JSON as rows: a list of objects, each flattened to the words that a card would show."""

import re
from ast import literal_eval
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from genkit.core.errors import GenkitError, squash
from genkit.decks import rpg_cards
from genkit.decks.wording import is_nothing, label
from genkit.inputs.columns import quoted
from genkit.inputs.decoding import parse_json, read_text
from genkit.inputs.rows import Line
from genkit.inputs.spreadsheet import MOST_BYTES, MOST_COLUMNS

_NAMES = ("name", "title", "label")
_TEXTS = ("desc", "description", "text", "effect", "entries")
_LINKS = ("index", "url", "slug", "id", "key")
_LONGEST_IN_A_LIST = 40
_DEEPEST = 12
_MOST_KEYS_OF_A_DECK = 6
_NUMBER_WORDS = "cantrip|cantrips one|a|an|once two|twice three four five six seven eight nine ten"


def json_lines(path: Path) -> tuple[dict[str, Iterator[Line]], list[str]]:
    """The rows of each list of cards in the file, under headings that stand in row 0."""
    lists, others = _lists(parse_json(read_text(path, MOST_BYTES), path))
    if not lists:
        raise GenkitError(
            f'{path} holds no cards. Make it a list of objects, as in [{{"title": "Rope"}}].'
        )
    notices = [f"Keys that hold no cards, and are not printed: {quoted(others)}."] if others else []
    return {name: _lines(cards, path) for name, cards in lists.items()}, notices


def _lists(data: Any) -> tuple[dict[str, list[Any]], list[str]]:
    """With the keys that lie outside them."""
    if not data or not isinstance(data, list | dict):
        return {}, []
    if isinstance(data, list):
        return {"": data}, []
    lists = {key: value for key, value in data.items() if value and isinstance(value, list)}
    others = [key for key, value in data.items() if value and key not in lists]
    if _is_one_card(data, lists, others):
        return {"": [data]}, []
    if lists or not all(isinstance(value, dict) for value in data.values()):
        return lists, others
    cards = [card if _key(card, _NAMES) else {"name": key, **card} for key, card in data.items()]
    return {"": cards}, []


def _is_one_card(data: dict[str, Any], lists: dict[str, list[Any]], others: list[str]) -> bool:
    """A monster has a name and a list of actions, but so has a deck a name and a list of cards."""
    if not lists:
        return bool(_key(data, _NAMES + _TEXTS))
    if not _key(data, _NAMES) or any(key.lower().endswith("cards") for key in lists):
        return False
    holds_objects = any(isinstance(each[0], dict) for each in lists.values())
    return not holds_objects or len(others) > _MOST_KEYS_OF_A_DECK


def _lines(cards: list[Any], path: Path) -> Iterator[Line]:
    objects = [card if isinstance(card, dict) else {"text": card} for card in cards]
    if rpg_cards.is_one(objects):
        objects = [rpg_cards.as_row(card) for card in objects]
    keys = list(dict.fromkeys(key for card in objects for key in card))
    if len(keys) > MOST_COLUMNS:
        raise GenkitError(f"{path} has over {MOST_COLUMNS:,} different keys. Keep those to print.")
    yield Line(0, keys)
    for number, card in enumerate(objects, 1):
        if any(cells := [flattened(card.get(key)) for key in keys]):
            yield Line(number, cells)


def unpacked(cell: str) -> str:
    """A cell into which a program wrote a whole list or object, as words."""
    if re.fullmatch(r"(?s)\[(['\"{].*)?\]|\{(['\"].*)?\}", cell):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return flattened(literal_eval(cell))
    return cell


def flattened(value: Any, depth: int = 0) -> str:
    if value is None:
        return ""
    if depth > _DEEPEST:
        return repr(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return _object({str(key): each for key, each in value.items()}, depth + 1)
    if isinstance(value, list):
        parts = [text for each in value if (text := flattened(each, depth + 1))]
        is_prose = any(len(part) > _LONGEST_IN_A_LIST or part[-1] == "." for part in parts)
        return ("\n" if is_prose else ", ").join(parts)
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _key(data: dict[str, Any], wanted: tuple[str, ...]) -> str:
    return next((key for key in data if key.lower() in wanted), "")


def _object(data: dict[str, Any], depth: int) -> str:
    name_key, text_key = _key(data, _NAMES), _key(data, _TEXTS)
    name, text = flattened(data.get(name_key), depth), flattened(data.get(text_key), depth)
    rest = {key: value for key, value in data.items() if key not in (name_key, text_key, *_LINKS)}
    if not text:
        return _with_details(name, rest, depth)
    # Beside a description, most of the rest says it again for programs.
    said = _words_said(f"{name} {text}")
    rest = _news(rest, said, depth)
    plain = {key: value for key, value in rest.items() if key == "usage" or not _is_nested(value)}
    lead = _with_details(name, plain, depth)
    nested = _with_details("", {key: rest[key] for key in rest if key not in plain}, depth)
    text = f"{text} ({' '.join(nested.split())})" if nested else text
    return f"**{lead}.** {text}" if lead else text


def _with_details(name: str, data: dict[str, Any], depth: int) -> str:
    details = {
        key: _detail(key, words, value)
        for key, value in data.items()
        if value is not False and (words := flattened(value, depth))
    }
    amount = details.pop("value", "")
    more = ", ".join(details.values())
    more = f"{amount} ({more})" if amount and "type" in details else f"{more} {amount}".strip()
    return f"{name} ({more})" if name and more else name or more


def _is_nested(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else ()
    return isinstance(value, list) or any(isinstance(each, list | dict) for each in inner)


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _words_said(text: str) -> set[str]:
    """Also as a program would put them: 2 for "twice", and "con" for "Constitution"."""
    words = _words_in(text)
    numbers = {
        str(number)
        for number, spellings in enumerate(_NUMBER_WORDS.split())
        if not words.isdisjoint(spellings.split("|"))
    }
    stems = {part for word in words if word.isalpha() for part in (word[:3], word.rstrip("s"))}
    return words | numbers | stems | set(re.findall(r"\d+", text))


def _news(value: Any, said: set[str], depth: int) -> Any:
    """Only the parts with a word that is not yet `said`, each with its name."""
    if depth > _DEEPEST:
        return value
    if isinstance(value, list):
        return [new for each in value if _is_filled(new := _news(each, said, depth + 1))]
    if not isinstance(value, dict):
        words = "" if is_nothing(str(value)) else flattened(value)
        return None if _words_in(words) <= said else value
    news = {
        key: new
        for key, each in value.items()
        if key not in _LINKS
        and not _is_structure(str(key), value)
        and _is_filled(new := _news(each, said, depth + 1))
    }
    names = {key: each for key, each in value.items() if str(key).endswith("name")}
    if "usage" in news:
        news["usage"] = value["usage"]
    return names | news if news else {}


def _is_filled(value: Any) -> bool:
    return value not in (None, [], {})


def _is_structure(key: str, owner: dict[str, Any]) -> bool:
    """The popular 5e-database tells a program which keys to expect, and what a name refers to."""
    is_a_reference = "action_name" in owner or "from" in owner
    return bool(re.fullmatch(r"(multiattack|option\w*)_type", key)) or (
        is_a_reference and key in ("type", "choose")
    )


def _detail(key: str, words: str, value: Any) -> str:
    match value:
        case {"type": str(period), "times": int(times), **others} if not others:
            return f"{times} {period}"
        case {"type": str(event), "dice": dice, "min_value": least, **others} if not others:
            return f"{event} of {least}+ on {dice}"
    if value is True:
        return label(key).lower()
    if (
        squash(key) in ("usage", "value")
        or squash(key).endswith(("type", "name"))
        or (isinstance(value, dict) and "name" in value)
    ):
        return words
    return f"{key}: {words}" if key.isdigit() else f"{label(key).lower()} {words}"
