"""A game's rule numbers and tables, with the changes that packs make to them."""

from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec

from genkit.core.errors import GenkitError, squash, suggest
from genkit.core.records import ContentTable, Record
from genkit.core.words import listed
from genkit.inputs.decoding import convert, parse_our_toml
from genkit.inputs.packs import Pack

E = TypeVar("E")
R = TypeVar("R", bound=Record)
_LONGEST_NAME = 500
_MOST_REPORTED = 10


def changed_rules(rules_type: type[R], game: str, packs: Sequence[Pack]) -> R:
    rules = rules_type()
    for pack in packs:
        if changes := pack.changes(game).rules:
            numbers = _merged(msgspec.to_builtins(rules), changes)
            rules = convert(numbers, rules_type, f"{pack.manifest}, [{game}.rules]")
    return rules


def read_table(
    table: ContentTable[E], source: Traversable, packs: Mapping[Pack, Mapping[str, str]]
) -> tuple[E, ...]:
    """Our entries, as changed by each pack's files, which may also name those in `reserve`."""
    ours = parse_our_toml(source.read_text("utf-8"), source)

    def by_key(part: str) -> dict[str, E]:
        found = convert(ours.get(part, []), list[table.entry], source)  # type: ignore[name-defined]
        return {_key(entry): entry for entry in found}

    entries = by_key("entries")
    known, faults, last = by_key("reserve") | entries, [], None
    for pack, files in packs.items():
        for path, action, items in pack.table_changes(files, table.name):
            last = path if items or action == "replace" else last
            entries = {} if action == "replace" else entries
            for place, item in items.items():
                try:
                    if action == "remove":
                        _remove(entries, item, known, place)
                    else:
                        entry = _entry(table, item, known, place)
                        entries[_key(entry)] = known[_key(entry)] = entry
                except GenkitError as error:
                    faults.append(str(error))
                if len(faults) == _MOST_REPORTED:
                    raise GenkitError("\n".join(faults))
    if not faults and len(entries) < table.least:
        faults.append(
            f"{last}: leaves {len(entries)} in the table '{table.name}', too few to draw from. "
            f"Add {table.least - len(entries)} more."
        )
    if faults:
        raise GenkitError("\n".join(faults))
    return tuple(entries.values())


def _name(entry: object) -> str:
    return str(getattr(entry, entry.__struct_fields__[0]) if isinstance(entry, Record) else entry)


def _key(entry: object) -> str:
    """Namesakes share a key, whatever their case, spacing and apostrophes."""
    return " ".join(normalize("NFC", _name(entry)).casefold().replace("’", "'").split())


def _remove(entries: dict[str, E], name: str, known: Mapping[str, E], place: str) -> None:
    """Two packs may well remove the same entry, so only a name that never was is a fault."""
    if _key(name) not in known:
        hint = suggest(name, map(_name, entries.values())) or " Take it off the list."
        raise GenkitError(f"{place}: there is no {name!r} to remove.{hint}")
    entries.pop(_key(name), None)


def _entry(table: ContentTable[E], item: object, known: Mapping[str, E], place: str) -> E:
    fields = msgspec.structs.fields(table.entry) if issubclass(table.entry, Record) else ()
    if fields and isinstance(item, str):
        if _key(item) in known:  # A bare name keeps all that we know of it.
            return known[_key(item)]
        if needed := [field.name for field in fields[1:] if field.required]:
            raise GenkitError(
                f"{place}: {item[:60]!r} needs more than a name. "
                f"Write it in {table.name}.toml, with {listed(needed)}."
            )
        item = {fields[0].name: item}
    elif fields and isinstance(item, dict) and fields[0].name in item:
        place += f" ({str(item[fields[0].name])[:60]})"
    entry = convert(item, table.entry, place)
    if not 0 < len(_key(entry)) <= _LONGEST_NAME:
        raise GenkitError(f"{place}: must be 1 to {_LONGEST_NAME} characters. Mend or remove it.")
    return entry


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    both, spelt = dict(old), {squash(key): key for key in old}
    for typed, value in new.items():
        key = spelt.get(squash(typed), typed)
        is_group = isinstance(value, dict) and isinstance(old.get(key), dict)
        both[key] = _merged(old[key], value) if is_group else value
    return both
