"""Content tables: lists of entries in TOML, which packs may change."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

E = TypeVar("E")
Color = Annotated[
    str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z", extra={"expected": "a colour like #7a1f1f"})
]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of entries, rules and characters: unchanging, and strict about misspelt keys."""


@dataclass(frozen=True)
class ContentTable(Generic[E]):
    """The file `tables/NAME.toml` of a game, which holds `entries = [...]`.

    An entry is a `str` or a `Record`. A record's first field is its name: a plain string in a
    pack stands for a record with only that field. `least` is the fewest that the game can use.
    """

    name: str
    entry: type[E]
    least: int = 1
