"""Draws the manual's pictures from real output."""

import io
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from genkit import api

FOLDER = Path(__file__).parent / "images"
SEED, GAP, TABLE = "amber", 16, "#d9d2c5"


def page(pdf: bytes, index: int, dpi: float) -> Image.Image:
    picture: Image.Image = pypdfium2.PdfDocument(pdf)[index].render(scale=dpi / 72).to_pil()
    return ImageOps.expand(picture.convert("RGB"), 1, "#777")


def card(game: str, deck: str, index: int) -> Image.Image:
    return page(api.render(api.deck(game, deck, seed=SEED), layout="single"), index, 90)


def cover(command: str) -> Image.Image:
    """As tall as a card with its bleed."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "story.pdf")
        api.make(command, seed=SEED, output=path)
        return page(path.read_bytes(), 0, 90 * 3.75 / 11)


def spread(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    width = max(sum(each.width + GAP for each in row) for row in rows) + GAP
    table = Image.new("RGB", (width, sum(row[0].height + GAP for row in rows) + GAP), TABLE)
    top = GAP
    for row in rows:
        gap, left = (width - sum(each.width for each in row)) // (len(row) + 1), 0
        for each in row:
            table.paste(each, (left + gap, top))
            left += gap + each.width
        top += row[0].height + GAP
    return table


def studio() -> Image.Image:
    """A screenshot, for which Chromium must be on the PATH."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        genkit = [sys.executable, "-m", "genkit"]
        party = ["xgear", "sheets", "--seed", SEED, "-o", "party.json"]
        party += [word for name in ("Mia", "Leo", "Ada", "Sam") for word in ("--for", name)]
        subprocess.run([*genkit, *party], cwd=folder, check=True)
        words = [*genkit, "studio", "party.json", "--no-open"]
        with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                window = browser.new_page(viewport={"width": 1440, "height": 860})
                window.goto(server.stdout.readline() if server.stdout else "")
                window.get_by_text("Page 1 of").wait_for()
                return Image.open(io.BytesIO(window.screenshot(animations="disabled")))
            finally:
                server.terminate()


def main() -> None:
    games = ("kobie", "xgear", "rwby")
    sheets = [page(api.render(api.generate(game, 2, seed=SEED)), 0, 66) for game in games]
    cards_and_covers = [
        *(cover("kobie quest"), card("kobie", "characters", 4)),
        *(cover("xgear adventure"), card("xgear", "events", 22), card("xgear", "gear", 0)),
        *(cover("rwby mission"), card("rwby", "dust", 0)),
    ]
    FOLDER.mkdir(exist_ok=True)
    picture = spread([sheets, cards_and_covers]).quantize(method=Image.Quantize.FASTOCTREE)
    picture.save(FOLDER / "sample.png", optimize=True)
    studio().save(FOLDER / "studio.png", optimize=True)


if __name__ == "__main__":
    main()
