"""Walks a user's data beside its type, to respell its keys and to name its first fault plainly."""

import re
from collections.abc import Collection, Iterable, Sized
from typing import Any

import msgspec
from msgspec import inspect

from genkit.core.errors import squash, suggest

_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    tuple: "a list",
    dict: "a set of keys and values",
    type(None): "nothing",
}


class Fault(Exception):
    def __init__(self, place: str, words: str) -> None:
        super().__init__(f"{place.lstrip('. ')}: {words}" if place else words)


class WrongKind(Fault):
    def __init__(self, place: str, wanted: type, raw: object) -> None:
        found = _KINDS.get(type(raw), type(raw).__name__)
        super().__init__(place, f"expected {_KINDS[wanted]}, got {found}.")


def respelt(raw: Any, shape: inspect.Type, place: str = "", about: str = "") -> Any:
    """The data with its keys and fixed words spelt as the type spells them.

    `about` describes text that must match a pattern.
    """
    match shape:
        case inspect.Metadata(type=inner, extra=extra):
            return respelt(raw, inner, place, (extra or {}).get("expected", about))
        case inspect.UnionType():
            return _one_of(raw, shape, place, about)
        case inspect.LiteralType(values=values):
            words = {str(value): value for value in values}
            return words[_known(raw, words, "such word as", place)]
        case inspect.StructType(fields=fields):
            return _record(_of_kind(raw, dict, place), fields, place)
        case inspect.DictType(key_type=keys, value_type=kind):
            _check_length(_of_kind(raw, dict, place), shape, "a set", place)
            pairs = [(respelt(key, keys, place), value) for key, value in raw.items()]
            return _distinct([(k, respelt(v, kind, f"{place}.{k}")) for k, v in pairs], place)
        case inspect.CollectionType(item_type=kind):
            items = _of_kind(raw, list, place)
            _check_length(items, shape, "a list", place)
            return [respelt(item, kind, f"{place} {n}") for n, item in enumerate(items, 1)]
        case inspect.TupleType(item_types=kinds):
            items = _of_kind(raw, list, place)
            if len(items) != len(kinds):
                raise Fault(place, f"expected a list of length {len(kinds)}, got {len(items)}.")
            return [respelt(item, kinds[n], f"{place} {n + 1}") for n, item in enumerate(items)]
        case inspect.StrType(pattern=pattern):
            _check_length(_of_kind(raw, str, place), shape, "text", place)
            if pattern and not re.search(pattern, raw):
                raise Fault(place, f"expected {about or f'text that matches {pattern}'}.")
        case inspect.IntType() | inspect.FloatType():
            _check_number(raw, shape, place)
        case inspect.BoolType():
            _of_kind(raw, bool, place)
    return raw


def _of_kind(raw: object, kind: type, place: str) -> Any:
    try:
        return msgspec.convert(raw, kind, strict=False)
    except msgspec.ValidationError:
        raise WrongKind(place, kind, raw) from None


def _one_of(raw: object, shape: inspect.UnionType, place: str, about: str) -> Any:
    if raw is None and shape.includes_none:
        return None
    faults = []
    for member in shape.types:
        if not isinstance(member, inspect.NoneType):
            try:
                return respelt(raw, member, place, about)
            except Fault as fault:
                faults.append(fault)
    # The member of the right kind has most to say.
    raise min(faults, key=lambda fault: isinstance(fault, WrongKind))


def _record(raw: dict[Any, Any], fields: Collection[inspect.Field], place: str) -> dict[Any, Any]:
    types = {field.encode_name: field.type for field in fields}
    pairs = [(_known(key, types, "key", place), value) for key, value in raw.items()]
    record = _distinct([(k, respelt(v, types[k], f"{place}.{k}")) for k, v in pairs], place)
    for field in fields:
        if field.required and field.encode_name not in record:
            raise Fault(place, f"the key {field.encode_name!r} is missing. Add it.")
    return record


def _known(word: object, words: Iterable[str], what: str, place: str) -> str:
    for candidate in words:
        if squash(candidate) == squash(str(word)):
            return candidate
    raise Fault(place, f"there is no {what} {word!r}.{suggest(str(word), words)}")


def _distinct(pairs: list[tuple[Any, object]], place: str) -> dict[Any, Any]:
    if len(dict(pairs)) < len(pairs):
        raise Fault(place, "a key is given twice. Take one out.")
    return dict(pairs)


def _check_length(value: Sized, shape: Any, noun: str, place: str) -> None:
    if shape.min_length is not None and len(value) < shape.min_length:
        raise Fault(place, f"expected {noun} of length {shape.min_length} or more.")
    if shape.max_length is not None and len(value) > shape.max_length:
        raise Fault(place, f"expected {noun} of length {shape.max_length} or less.")


def _check_number(raw: object, shape: inspect.IntType | inspect.FloatType, place: str) -> None:
    kind = int if isinstance(shape, inspect.IntType) else float
    number, noun = _of_kind(raw, kind, place), _KINDS[kind]
    # Each test is negated, so that "nan" fails it.
    if shape.ge is not None and not number >= shape.ge:
        raise Fault(place, f"expected {noun} of {shape.ge:.10g} or more.")
    if shape.le is not None and not number <= shape.le:
        raise Fault(place, f"expected {noun} of {shape.le:.10g} or less.")
    if shape.gt is not None and not number > shape.gt:
        raise Fault(place, f"expected {noun} over {shape.gt:.10g}.")
    if shape.lt is not None and not number < shape.lt:
        raise Fault(place, f"expected {noun} under {shape.lt:.10g}.")
