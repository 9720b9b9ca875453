"""JSON as rows: a list of objects, each flattened to the words that a card would show."""

import re
from ast import literal_eval
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from genkit.core.errors import GenkitError, squash
from genkit.decks import rpg_cards
from genkit.decks.wording import label
from genkit.inputs.decoding import parse_json, read_text
from genkit.inputs.rows import Line
from genkit.inputs.spreadsheet import MOST_BYTES, MOST_COLUMNS

_NAMES = ("name", "title", "label")
_TEXTS = ("desc", "description", "text", "effect", "entries")
_LINKS = ("index", "url", "slug", "id", "key")
_LONGEST_IN_A_LIST = 40
_DEEPEST = 12


def json_lines(path: Path) -> dict[str, Iterator[Line]]:
    """The rows of each list of cards in the file, under headings that stand in row 0."""
    lists = _lists(parse_json(read_text(path, MOST_BYTES), path))
    if not lists:
        raise GenkitError(
            f'{path} holds no cards. Make it a list of objects, as in [{{"title": "Rope"}}].'
        )
    return {name: _lines(cards, path) for name, cards in lists.items()}


def _lists(data: Any) -> dict[str, list[Any]]:
    if isinstance(data, list):
        return {"": data} if data else {}
    if not isinstance(data, dict):
        return {}
    lists = {key: value for key, value in data.items() if _holds_cards(value)}
    if lists:
        return lists
    if data and all(isinstance(value, dict) for value in data.values()):
        cards = [
            card if _key(card, _NAMES) else {"name": key, **card} for key, card in data.items()
        ]
        return {"": cards}
    return {"": [data]} if _key(data, _NAMES + _TEXTS) else {}


def _holds_cards(value: Any) -> bool:
    return bool(value) and isinstance(value, list) and all(isinstance(v, dict) for v in value)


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
    if value is None or depth > _DEEPEST:
        return ""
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
    details = {}
    for key, value in data.items():
        words = "" if key in (name_key, text_key, *_LINKS) else flattened(value, depth)
        # Beside a description, the rest mostly says it again for programs.
        is_repeat = text and (_is_nested(value) or not _has_new_number(words, text))
        if words and value is not False and not is_repeat:
            details[key] = _detail(key, words, value)
    amount = details.pop("value", "")
    more = f"{', '.join(details.values())} {amount}".strip()
    lead = f"{name} ({more})" if name and more else name or more
    return f"**{lead}.** {text}" if lead and text else lead or text


def _is_nested(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else ()
    return isinstance(value, list) or any(isinstance(each, list | dict) for each in inner)


def _has_new_number(words: str, text: str) -> bool:
    return not {*re.findall(r"\d+", words)} <= {*re.findall(r"\d+", text)}


def _detail(key: str, words: str, value: Any) -> str:
    if value is True:
        return label(key).lower()
    if (
        squash(key) in ("usage", "value")
        or squash(key).endswith("type")
        or (isinstance(value, dict) and "name" in value)
    ):
        return words
    return f"{key}: {words}" if key.isdigit() else f"{label(key).lower()} {words}"
