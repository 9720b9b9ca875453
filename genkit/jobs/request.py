"""A command is one typed request and one result, whichever front makes it."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from genkit.core.errors import IdleOptionError, UsageError, suggest
from genkit.core.print_options import Execution, PrintOptions
from genkit.inputs.options import options_as
from genkit.jobs.batch import Batch
from genkit.jobs.option import Option

Options = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a command made. `data` holds it where it went to no file."""

    path: Path | None = None
    files: Sequence[Path] = ()
    data: bytes | str | None = None
    seed: str = ""
    notices: Sequence[str] = ()
    """What the user should know about their input, or about their earlier files."""
    summary: Sequence[str] = ()
    """What was written, and how to print it."""


@dataclass(frozen=True, kw_only=True)
class Request(ABC):
    """Each field of a subclass is the option of that name. Build one with `Command.request`."""

    command: "Command[Any]"
    typed: Options
    """The options that were given for this run, and so must take effect or be refused."""
    standing: Options
    """Those from the user's defaults or the folder's memory, which apply where they can."""
    printing: PrintOptions = field(default_factory=PrintOptions)

    @abstractmethod
    def run(self, execution: Execution) -> Result: ...

    @property
    def in_force(self) -> Options:
        return self.command.merged(self.typed, self.standing)

    def recalling(self, remembered: Options) -> Self:
        """The request, with what a folder remembers in place of what was not typed."""
        request: Self = self.command.request(self.typed, {**self.standing, **remembered})
        return request

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """Stops if one of these options was typed, since it would change nothing."""
        unchanged = PrintOptions()
        for name in names:
            value, usual = self.typed.get(name), getattr(unchanged, name, None)
            if value is not None and value != usual and (value is not False or usual is True):
                flag = self.command.option(name).flag
                raise IdleOptionError(f"{flag} would change nothing: {reason}", name)


R = TypeVar("R", bound=Request, covariant=True)


@dataclass(frozen=True)
class Command(Generic[R]):
    """`fixed` holds the request's fields that the command's own words settle, such as the game."""

    words: str
    about: str
    example: str
    request_type: type[R]
    options: Sequence[Option]
    fixed: Options = field(default_factory=dict)
    lists: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Sections of the help, by their titles."""
    opening: str = ""
    """Said first, by a command that takes a while."""

    def option(self, keyword: str) -> Option:
        for option in self.options:
            if keyword in option.keywords:
                return option
        hint = suggest(keyword, (option.name for option in self.options))
        raise UsageError(f"'{self.words}' has no option {keyword!r}.{hint}")

    def request(self, typed: Options, standing: Options | None = None) -> R:
        """None stands for an option that was not given. A `Batch` may stand for its saved file."""
        names = {option.name for option in self.options}
        standing = self._checked({n: v for n, v in (standing or {}).items() if n in names})
        typed = self._checked(typed)
        in_force = self.merged(typed, standing)
        values: dict[str, Any] = dict(self.fixed)
        for option in self.options:
            if option.name in in_force:
                holder = values.setdefault(option.group, {}) if option.group else values
                holder[option.name] = in_force[option.name]
            elif option.required:
                raise UsageError(f"'{self.words}' needs {option.flag}.")
        values["printing"] = options_as(PrintOptions, values.get("printing", {}))
        return self.request_type(command=self, typed=typed, standing=standing, **values)

    def merged(self, typed: Options, standing: Options) -> dict[str, Any]:
        """A typed option takes the place of a standing one, but typed pairs join standing ones."""
        merged = {**standing, **typed}
        for option in self.options:
            if option.kind == "pairs" and option.name in typed:
                merged[option.name] = {**standing.get(option.name, {}), **typed[option.name]}
        return merged

    def _checked(self, options: Options) -> dict[str, Any]:
        checked = {}
        for keyword, value in options.items():
            if value is None or (isinstance(value, list | tuple | dict) and not value):
                continue
            option = self.option(keyword)
            checked[option.name] = value if isinstance(value, Batch) else option.checked(value)
        return checked

    def spelled(self, options: Options) -> str:
        """Those options, as they are typed on the command line."""
        given = (option for option in self.options if option.name in options)
        return shlex.join(word for option in given for word in option.words(options[option.name]))
