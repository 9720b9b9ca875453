"""How much of the paper each document covers, by default and with --ink-saver."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import pypdfium2
from PIL import ImageStat

from benchmarks.report import table, verdict
from benchmarks.timing import Effort
from genkit import api, games

_DPI = 150
_MOST_FOR_DECKS = 0.5


def coverage(pdf: bytes) -> float:
    """The pages' mean darkness in grey, from 0 for bare paper to 1 for solid black."""
    with pypdfium2.PdfDocument(pdf) as pages:
        pictures = (page.render(scale=_DPI / 72, grayscale=True).to_pil() for page in pages)
        return 1 - mean(ImageStat.Stat(picture).mean[0] for picture in pictures) / 255


def _documents(key: str) -> Iterator[tuple[str, api.Batch | api.Job, dict[str, str]]]:
    game, party = games.load(key), api.generate(key, 4, seed="ink")
    yield "sheets", party, {}
    yield "tents", party, {"form": "tents"}
    for name in game.handouts:
        yield f"handout {name}", api.handout(key, name, seed="ink"), {}
    if "vendors" in game.subjects:
        yield "vendors", api.generate(key, 2, seed="ink", kind="vendors"), {}
    if "adventure" in game.tools and (adventure := api.run(key, "adventure", seed="ink")[1]):
        yield "adventure", adventure, {}
    for name in game.all_decks():
        yield f"cards {name}, duplex", api.deck(key, name, seed="ink"), {"layout": "duplex"}


def report(folder: Path, effort: Effort) -> str:
    rows = []
    for key in games.KEYS[: 1 if effort.quick else None]:
        for name, what, options in _documents(key):
            usual, saving = (
                coverage(api.render(what, None, ink_saver=saver, **options))
                for saver in (False, True)
            )
            result = verdict(saving <= _MOST_FOR_DECKS * usual) if "layout" in options else ""
            figures = f"{usual:.1%}", f"{saving:.1%}", f"{saving / usual:.2f}x"
            rows.append((f"{key} {name}", *figures, result))
    return table(("Document", "Default", "Ink saver", "Ratio", "At most half"), rows)
