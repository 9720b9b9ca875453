"""An option of a command, as every front knows it: its names, its help and its type."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import inspect

from genkit.core.errors import GenkitError, UsageError, choose
from genkit.inputs.decoding import convert

Kind = Literal["text", "number", "flag", "path", "pairs"]
Group = Literal["", "printing", "settings", "own"]
_TYPES: Mapping[Kind, Any] = {"text": str, "number": int, "flag": bool, "path": str}


@dataclass(frozen=True)
class Option:
    """`name` is the request's field, or the field of its `group`.

    An argument has no `flags`, and its `help` is a noun for it.
    """

    name: str
    flags: str
    help: str = ""
    kind: Kind = "text"
    metavar: str = ""
    choices: Sequence[str] = ()
    repeatable: bool = False
    required: bool = False
    group: Group = ""
    remembered: bool = True
    """Whether a folder keeps it for the next run."""
    examples: Sequence[str] = ()
    """For a form to offer, where the request reads other spellings too."""
    has_free_keys: bool = False
    """Whether a pair's key, and not its value, is the side that may hold an equals sign."""
    has_numbered_keys: bool = False
    """Whether a pair's key may say which character it is for, as `2.name` does."""

    @property
    def flag(self) -> str:
        """What a message calls it."""
        return self.flags.split()[-1].partition("/")[0] if self.flags else self.metavar

    @property
    def keywords(self) -> set[str]:
        """What the Python API calls it."""
        flags = (flag.partition("/")[0] for flag in self.flags.split())
        return {self.name, *(flag.lstrip("-").replace("-", "_") for flag in flags)}

    def checked(self, value: Any) -> Any:
        if self.kind == "pairs":
            if not isinstance(value, Mapping):
                raise UsageError(f"{self.flag} takes a dict of {self.metavar}.")
            return {str(key): str(each) for key, each in value.items()}
        if not self.repeatable:
            return self._checked_one(value)
        return tuple(map(self._checked_one, value if isinstance(value, list | tuple) else [value]))

    def _checked_one(self, value: Any) -> Any:
        if isinstance(value, os.PathLike):
            value = os.fspath(value)
        elif self.kind == "text" and type(value) in (int, float):
            value = str(value)
        try:
            value = convert(value, _TYPES[self.kind], self.flag)
        except GenkitError as error:
            raise UsageError(str(error)) from error
        noun = self.flag.lstrip("-") if self.flags else self.help
        return choose(noun, value, self.choices) if self.choices else value

    def pairs_in(self, words: Iterable[str]) -> dict[str, str]:
        """Its value, from each `KEY=VALUE` that was typed."""
        pairs: dict[str, str] = {}
        for word in words:
            key, equals, value = word.rpartition("=") if self.has_free_keys else word.partition("=")
            if not equals:
                raise UsageError(f"Write {self.flag} as {self.metavar}, not {word!r}.")
            if pairs.setdefault(key, value) != value:
                fault = f"{self.flag} has {key!r} twice."
                if self.has_numbered_keys:
                    fault += f" Number each one, as in {self.flag} 2.{key}=..."
                raise UsageError(fault)
        return pairs

    def words(self, value: Any) -> Iterator[str]:
        """What is typed on the command line to give it this value."""
        if self.kind == "flag":
            on, _, off = self.flags.partition("/")
            yield from filter(None, [on if value else off])
            return
        if self.kind == "pairs":
            value = [f"{key}={each}" for key, each in value.items()]
        for each in value if self.repeatable or self.kind == "pairs" else [value]:
            yield from [self.flag, str(each)] if self.flags else [str(each)]


def record_options(
    record: type[Any],
    group: Group,
    only: Sequence[str] | None = None,
    arguments: Sequence[str] = (),
) -> list[Option]:
    """An option for each field of a game's record, with the help of its `Meta`."""
    options = []
    for field in getattr(inspect.type_info(record), "fields", ()):
        if only is not None and field.name not in only:
            continue
        help, shape = field.type.extra_json_schema["description"], field.type.type
        shape = shape.types[0] if isinstance(shape, inspect.UnionType) else shape
        kind: Kind = "text"
        if isinstance(shape, inspect.BoolType):
            kind = "flag"
        elif isinstance(shape, inspect.IntType):
            kind = "number"
            if shape.ge is not None and shape.le is not None:
                help += f" From {shape.ge:,} to {shape.le:,}."
        if field.name in arguments:
            metavar = field.name.upper()
            options.append(Option(field.name, "", help, kind, metavar, required=True, group=group))
            continue
        if field.default and not field.required:
            help += f" By default, {field.default}."
        flags = "-n --count" if field.name == "count" else f"--{field.name.replace('_', '-')}"
        examples = field.type.extra_json_schema.get("examples", ())
        options.append(Option(field.name, flags, help, kind, group=group, examples=examples))
    return options
