"""The `genkit` command: finds a subcommand, applies the user's defaults, and reports errors."""

import gc
import io
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from genkit import games
from genkit.cli.commands import COMMANDS
from genkit.cli.game_commands import game_group
from genkit.cli.options import DEFAULTS
from genkit.cli.terminal import say
from genkit.core.errors import GenkitError, UsageError, choose, squash, suggest
from genkit.core.print_options import PrintOptions
from genkit.inputs.decoding import parse_toml, read_text
from genkit.inputs.options import options_as, take
from genkit.version import VERSION

CONFIG = Path("genkit.toml")
_LISTS = ("packs", "fonts")
# Checked on reading, so that the message blames the file and not an option that nobody typed.
_CHECKED = ("paper", "offset", "flip", "bleed", "size")


def _user_defaults() -> dict[str, Any]:
    spelt = {squash(name): name for name in DEFAULTS} | {"pack": "packs", "font": "fonts"}
    defaults = {}
    for key, value in (
        parse_toml(read_text(CONFIG, 100_000), CONFIG).items() if CONFIG.exists() else ()
    ):
        if not (name := spelt.get(squash(key))):
            raise GenkitError(f"{CONFIG}: there is no setting {key!r}.{suggest(key, DEFAULTS)}")
        values = [str(each) for each in (value if isinstance(value, list) else [value])]
        defaults[name] = values if name in _LISTS else ",".join(values)
    try:
        options_as(PrintOptions, take(dict(defaults), _CHECKED))
    except UsageError as error:
        raise GenkitError(f"{CONFIG}: {error}") from error
    return defaults


def _default_map(command: click.Command, defaults: dict[str, Any]) -> dict[str, Any]:
    """The same defaults for every subcommand."""
    if isinstance(command, click.Group):
        return {name: _default_map(each, defaults) for name, each in command.commands.items()}
    return defaults


class _Genkit(click.Group):
    """A game's commands are built only when it is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*games.KEYS, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return game_group(cmd_name) if cmd_name in games.KEYS else self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not args[0].startswith("-"):
            args = [choose("game or command", args[0], self.list_commands(ctx)), *args[1:]]
        name, command, rest = super().resolve_command(ctx, args)
        if name and command and not ctx.resilient_parsing:
            ctx.default_map = {name: _default_map(command, _user_defaults())}
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        """Every failure becomes one plain message."""
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            message, code = error.format_message(), 2
        except GenkitError as error:
            message, code = str(error), 2 if isinstance(error, UsageError) else 1
        except KeyboardInterrupt:
            message, code = "Stopped. No partial file was left.", 1
        except MemoryError:
            message, code = "Out of memory. Try a smaller job.", 1
        except BrokenPipeError:
            raise
        except OSError as error:
            message, code = f"{error.filename or 'Cannot go on'}: {error.strerror or error}.", 1
        say(f"Error: {message}")
        return ctx.exit(code)


cli = click.version_option(VERSION, message="genkit %(version)s")(
    _Genkit(
        "genkit",
        COMMANDS,
        help="Print-ready sheets, cards and handouts for three tabletop games.",
        epilog="\b\nExample:\n  genkit demo\n  genkit kobie sheets -n 6 --open",
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A polite kill then cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Layout makes many small objects and no cycles, so frequent collections find nothing.
    gc.set_threshold(100_000, 50, 100)
    try:
        cli(prog_name="genkit")
    finally:
        with suppress(OSError):  # A write that failed has been reported, and would be again.
            sys.stdout.close()
        gc.freeze()  # Spares the exit a last collection.
