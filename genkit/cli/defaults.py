"""The user's own defaults, from `genkit.toml` and `GENKIT_*` variables."""

import os
from pathlib import Path
from typing import Any

import click

from genkit.core.errors import GenkitError, UsageError, squash, suggest
from genkit.core.print_options import PrintOptions
from genkit.inputs.decoding import parse_toml, read_text
from genkit.inputs.options import options_as

CONFIG = Path("genkit.toml")
_PRINTER = ("paper", "offset", "flip", "bleed", "size")
_LISTS = ("packs", "fonts")
_FLAGS = ("ink_saver", "large_print")
_SETTINGS = (*_PRINTER, *_LISTS, *_FLAGS, "locale")


def user_defaults() -> dict[str, Any]:
    defaults = _checked(_from_the_file(), CONFIG)
    for name in _SETTINGS:
        if text := os.environ.get(variable := f"GENKIT_{name.upper()}"):
            defaults |= _checked(
                {name: text.split(os.pathsep) if name in _LISTS else text}, variable
            )
    return defaults


def _from_the_file() -> dict[str, Any]:
    if not CONFIG.exists():
        return {}
    spelt = {squash(name): name for name in _SETTINGS} | {"pack": "packs", "font": "fonts"}
    defaults = {}
    for key, value in parse_toml(read_text(CONFIG, 100_000), CONFIG).items():
        if not (name := spelt.get(squash(key))):
            raise GenkitError(f"{CONFIG}: there is no setting {key!r}.{suggest(key, _SETTINGS)}")
        values = [str(each) for each in (value if isinstance(value, list) else [value])]
        defaults[name] = values if name in _LISTS else ",".join(values)
    return defaults


def _checked(defaults: dict[str, Any], source: object) -> dict[str, Any]:
    """So that a message blames the source, and not an option that nobody typed."""
    try:
        options_as(PrintOptions, {name: defaults[name] for name in _PRINTER if name in defaults})
        return defaults | {name: click.BOOL(defaults[name]) for name in _FLAGS if name in defaults}
    except (UsageError, click.BadParameter) as error:
        raise GenkitError(f"{source}: {error}") from error
