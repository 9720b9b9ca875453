"""The `genkit` command: finds a subcommand and reports errors."""

import gc
import io
import signal
import sys
from contextlib import suppress
from typing import Any

import click

from genkit import catalogue, games
from genkit.cli.commands import click_command
from genkit.cli.studio import studio
from genkit.cli.terminal import say
from genkit.core.errors import GenkitError, UsageError, choose
from genkit.version import VERSION


def _group(name: str, commands: catalogue.Commands, about: str) -> click.Group:
    example = f"\b\nExample:\n  {next(iter(commands.values())).example}"
    return click.Group(name, [*map(click_command, commands.values())], help=about, epilog=example)


class _Genkit(click.Group):
    """A command is built only when it is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*games.KEYS, *catalogue.GENERAL, "pack", "studio"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in games.KEYS:
            title = games.load(cmd_name).title
            return _group(cmd_name, catalogue.of_game(cmd_name), f"Material for {title}.")
        if cmd_name == "pack":
            about = "Start or check a folder of your own tables, rules and looks."
            return _group(cmd_name, catalogue.PACK, about)
        if cmd_name == "studio":
            return studio
        return click_command(catalogue.general(cmd_name)) if cmd_name in catalogue.GENERAL else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not args[0].startswith("-"):
            args = [choose("game or command", args[0], self.list_commands(ctx)), *args[1:]]
        return super().resolve_command(ctx, args)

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
        help="Print-ready sheets, cards and handouts for three tabletop games.",
        epilog="\b\nExample:\n  genkit studio\n  genkit demo\n  genkit kobie sheets -n 6 --open",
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
    gc.set_threshold(1_000_000, 50, 100)
    try:
        # On Windows, Click would expand $, % and * in every argument, a player's name included.
        cli(prog_name="genkit", windows_expand_args=False)
    finally:
        with suppress(OSError):  # A write that failed has been reported, and would be again.
            sys.stdout.close()
        gc.freeze()  # Spares the exit a last collection.
