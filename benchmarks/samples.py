"""Input files of any size: sign-up lists, spreadsheets of cards and saved parties."""

import csv
from collections.abc import Iterable, Sequence
from itertools import cycle
from pathlib import Path

from faker import Faker
from msgspec.structs import replace

from genkit import api, games

# Latin with diacritics, Cyrillic, Greek, Chinese, Japanese, Korean, Arabic and Hebrew.
_WORLD = "pl_PL", "vi_VN", "ru_RU", "el_GR", "zh_CN", "ja_JP", "ko_KR", "ar_AA", "he_IL"


def names(count: int, worldwide: bool) -> list[str]:
    fakers = [_faker(locale) for locale in (_WORLD if worldwide else ["en_US"])]
    return [fakers[number % len(fakers)].unique.name() for number in range(count)]


def roster(folder: Path, count: int, worldwide: bool = False) -> str:
    """Players spread evenly over the games. Like the others, it returns the file's name."""
    rows = zip(names(count, worldwide), cycle(games.KEYS))
    name = f"{'world' if worldwide else 'players'}-{count}.csv"
    return _write_csv(folder / name, [("Name", "Game"), *rows])


def cards(folder: Path, count: int) -> str:
    """Every card differs, with text from one sentence to a full card."""
    fake = _faker("en_US")
    rows = [
        (fake.catch_phrase(), fake.word(), f"**{fake.word()}** {fake.paragraph(1 + number % 8)}")
        for number in range(count)
    ]
    return _write_csv(folder / f"cards-{count}.csv", [("Title", "Type", "Text"), *rows])


def party(folder: Path, count: int, worldwide: bool = False) -> str:
    batch = api.generate("xgear", count, seed="wide")
    named = [replace(c, name=name) for c, name in zip(batch, names(count, worldwide), strict=True)]
    path = folder / f"{'world' if worldwide else 'party'}-{count}.json"
    return api.save(api.Batch(batch.game, batch.subject, batch.seed, named), path).name


def _faker(locale: str) -> Faker:
    fake = Faker(locale)
    fake.seed_instance(1)
    return fake


def _write_csv(path: Path, rows: Iterable[Sequence[str]]) -> str:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path.name
