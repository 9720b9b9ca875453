"""`genkit studio`: starts the front in the browser."""

from pathlib import Path

import click

from genkit.cli.defaults import user_defaults
from genkit.cli.terminal import say


@click.command(
    short_help="Make everything in your browser, and see each page as you work.",
    epilog="\b\nExample:\n  genkit studio spells.csv",
)
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="0, the default, picks one.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def studio(file: Path | None, port: int, no_open: bool) -> None:
    """Make characters, kits, cards and conventions in your browser.

    FILE is a spreadsheet, a saved party, a pack, or the folder of a kit or a convention. The page
    redraws whenever it is saved.
    """
    import threading
    import webbrowser

    from genkit.studio.server import serve

    def announce(address: str) -> None:
        click.echo(address)
        say("The studio is open at that address, on this computer only. Ctrl-C closes it.")
        if not no_open:
            # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    user_defaults()  # A fault in them is told now, and not at the first click.
    serve(file, port, user_defaults, announce)
