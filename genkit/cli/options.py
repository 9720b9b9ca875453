"""The options that commands share, and options made from a game's own records."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from click import Option, Parameter
from msgspec import inspect

from genkit.core.errors import UsageError, choose
from genkit.core.lengths import CARDS, PAPERS
from genkit.core.print_options import CARD_LAYOUTS, FLIPS, PAGE_LAYOUTS
from genkit.games.base import DEFAULT_LOCALE

DEFAULTS = (
    *("paper", "offset", "packs", "flip", "bleed", "size"),
    *("ink_saver", "large_print", "fonts", "locale"),
)
"""The options that `genkit.toml` and `GENKIT_*` variables can set."""
FILE = click.Path(dir_okay=False, path_type=Path)


class OneOf(click.Choice[str]):
    """A choice in any letter case, with a suggestion for a near miss."""

    def convert(self, value: Any, param: Parameter | None, ctx: click.Context | None) -> str:
        try:
            return choose("choice", str(value), self.choices)
        except UsageError as error:
            self.fail(str(error), param, ctx)


def option(flags: str, help: str, **more: Any) -> Option:
    made = Option(flags.split(), help=help, **more)
    if made.name in DEFAULTS:
        made.envvar = f"GENKIT_{made.name.upper()}"
    return made


def flag(flags: str, help: str) -> Option:
    return option(flags, help, is_flag=True, default=False)


def assignments(flags: str, metavar: str, help: str, if_twice: str = "") -> Option:
    def as_mapping(
        context: click.Context, param: Parameter, given: Sequence[str]
    ) -> dict[str, str]:
        mapping: dict[str, str] = {}
        for each in given:
            key, equals, value = each.partition("=")
            if not equals:
                raise click.BadParameter(f"Write it as {metavar}, not {each!r}.")
            if key in mapping:
                raise click.BadParameter(f"{key!r} is given twice. {if_twice}".strip())
            mapping[key] = value
        return mapping

    return option(flags, help, metavar=metavar, multiple=True, callback=as_mapping)


def one_of(flags: str, help: str, choices: Iterable[str]) -> Option:
    """The first choice is the default."""
    listed = list(choices)
    return option(flags, help, type=OneOf(listed), default=listed[0], show_default=True)


SEED = option("--seed", "The same seed gives the same result. Without it, one is picked.")
PINS = assignments(
    "--set pins",
    "FIELD=VALUE",
    "Pin a field for all, or as 2.FIELD for one. A name pins the first.",
    "Number each one, as in --set 1.name=Mia --set 2.name=Leo.",
)
NAMES = option(
    "--for names",
    "A player's name to print; repeat it for each character in turn.",
    metavar="NAME",
    multiple=True,
)
PACKS = option(
    "--pack packs",
    "Apply a pack folder; repeatable.",
    multiple=True,
    type=click.Path(),
    metavar="DIR",
)
LOCALE = option("--locale", "Faker's locale for human names.", default=DEFAULT_LOCALE)
HOUSE_RULES = flag("--house-rules", "Print saved characters that break the rules, and mark them.")
OPEN = flag("--open opens", "Open the result.")
PAPER = one_of("--paper", "The paper to print on.", PAPERS)
LARGE_PRINT = flag("--large-print/--no-large-print", "At least 16 pt, over more pages.")
FILLABLE = flag("--fillable", "Make the places for a pencil into form fields.")
FLIP = one_of("--flip", "The edge that two-sided printing turns on.", FLIPS)
OFFSET = option("--offset", "Move the backs right and down.", metavar="X,Y", default="0,0")
PAGE_LAYOUT = one_of("--layout", "A booklet is folded and stapled.", PAGE_LAYOUTS)
LOOK = (
    PAPER,
    flag("--ink-saver/--no-ink-saver", "Black line art, with no fills."),
    option(
        "--font fonts",
        "A TrueType font for other scripts; repeatable.",
        multiple=True,
        type=click.Path(),
        metavar="FILE",
    ),
)
CARD_SIZE = option(
    "--size", f"{', '.join(CARDS)}, or like 63x88mm.", default="poker", show_default=True
)
BLEED = option(
    "--bleed", "Colour beyond each cut, like 3mm or 0.125in.", metavar="LENGTH", default="0"
)
CARD_CUTTING = (CARD_SIZE, FLIP, BLEED, OFFSET)
CARD_PRINTING = (one_of("--layout", "How cards lie on the page.", CARD_LAYOUTS), *CARD_CUTTING)
SPREADSHEET = (
    option("--sheet", "The workbook's sheet to read.", metavar="NAME"),
    assignments("--column columns", "MEANING=HEADING", "Say which column means what; repeatable."),
    option("--encoding", "The text's encoding, if not Unicode or Windows-1252.", metavar="NAME"),
)


def count(help: str, flags: str = "-n --count count", default: int | None = None) -> Option:
    return option(flags, help, type=int, metavar="N", default=default)


def output(*formats: str) -> tuple[Option, ...]:
    return (
        option("-o --output output", "Where to write; - is standard output.", metavar="PATH"),
        option("--format", f"By default, as -o ends, or {formats[0]}.", type=OneOf(formats)),
        OPEN,
    )


FOLDER = option("-o --output output", "The folder to write.", metavar="DIR")


def record_options(
    record: type[Any], only: Sequence[str] | None = None, arguments: Sequence[str] = ()
) -> list[Parameter]:
    """A parameter for each field, with the help and bounds of its `Meta`."""
    made: list[Parameter] = []
    for field in getattr(inspect.type_info(record), "fields", ()):
        if only is not None and field.name not in only:
            continue
        help, kind = field.type.extra_json_schema["description"], field.type.type
        kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
        flags = f"--{field.name.replace('_', '-')}"
        if field.name in arguments:
            made.append(click.Argument([field.name]))
        elif isinstance(kind, inspect.BoolType):
            made.append(flag(flags, help))
        else:
            shape = click.IntRange(kind.ge, kind.le) if isinstance(kind, inspect.IntType) else str
            shown = {"default": field.default, "show_default": bool(field.default)}
            made.append(
                option(flags, help, type=shape, metavar="TEXT" if shape is str else "N", **shown)
            )
    return made


def command(
    name: str,
    about: str,
    example: str,
    parameters: Iterable[Parameter],
    action: Callable[[dict[str, Any]], None],
    lists: Mapping[str, Mapping[str, str]] | None = None,
) -> click.Command:
    """`action` takes the options by name. `lists` are sections of the help, by their titles."""
    sections = [f"\b\n{title}:\n{columns(rows)}" for title, rows in (lists or {}).items()]
    return click.Command(
        name,
        help=about,
        short_help=about.partition("\n")[0],
        epilog="\n\n".join([*sections, f"\b\nExample:\n  {example}"]),
        params=list(parameters),
        callback=lambda **options: action(options),
    )


def columns(rows: Mapping[str, str]) -> str:
    width = max(map(len, rows))
    return "\n".join(f"  {name:<{width}}  {about}" for name, about in rows.items())
