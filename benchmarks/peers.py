"""The xGear sheet, from the same saved characters, through genkit and three other ways."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pypdfium2

from benchmarks.report import TARGET_HEADINGS, at_least, at_most, figure, table
from benchmarks.rivals.inputs import write_inputs
from benchmarks.timing import Command, Cost, Effort, genkit, python, race, run
from genkit import api

_TYPST, _PLATYPUS = "benchmarks.rivals.with_typst", "benchmarks.rivals.with_platypus"
OURS, FULL, STAMPED, PLATYPUS = "genkit", "Typst in full", "Typst stamped", "Platypus"
WAYS: dict[str, Command] = {
    OURS: genkit(f"render saved.json -o {OURS}.pdf"),
    FULL: python("-m", _TYPST, "full.typ", f"{FULL}.pdf"),
    STAMPED: python("-m", _TYPST, "stamped.typ", f"{STAMPED}.pdf"),
    PLATYPUS: python("-m", _PLATYPUS, f"{PLATYPUS}.pdf"),
}
_SIZES = 1, 200, 2000
_SPEED_TARGETS = (2000, FULL, 10), (2000, STAMPED, 2), (200, FULL, 3)
_MOST_IN_PLATYPUS = 200
_PAGES_COMPARED = 100
_WORD = re.compile(r"[A-Z]?[^\W\dA-Z]+|[A-Z]+|\d+")
"""A capital starts a word, since PDFium puts no space between texts that nearly touch."""
_PATIENCE = 8


def prepare(folder: Path, count: int) -> None:
    batch = api.generate("xgear", count, seed="bench")
    (folder / "saved.json").unlink(missing_ok=True)
    api.save(batch, folder / "saved.json")
    write_inputs(batch, folder)
    run(python("-m", _TYPST, "blank.typ", "blank.pdf"), folder)


def words_by_page(path: Path) -> dict[int, Counter[str]]:
    """The words of pages spread through the file, and of its last."""
    with pypdfium2.PdfDocument(path) as pdf:
        numbers = {*range(0, len(pdf), max(len(pdf) // _PAGES_COMPARED, 1)), len(pdf) - 1}
        texts = {number: pdf[number].get_textpage().get_text_range() for number in sorted(numbers)}
    return {number: Counter(_WORD.findall(text)) for number, text in texts.items()}


def differences(folder: Path, ways: Iterable[str] = WAYS) -> list[str]:
    """Where a way's PDF does not hold the same words as genkit's, as often, on the same page."""
    ours, found = words_by_page(folder / f"{OURS}.pdf"), []
    for way in (way for way in ways if way != OURS):
        theirs = words_by_page(folder / f"{way}.pdf")
        if theirs.keys() != ours.keys():
            found.append(f"{way} has {max(theirs) + 1} pages, not {max(ours) + 1}.")
            continue
        found += [
            f"{way}, page {number + 1}, lacks {[*(ours[number] - words)]} "
            f"and adds {[*(words - ours[number])]}."
            for number, words in theirs.items()
            if words != ours[number]
        ]
    return found


def _raced(folder: Path, effort: Effort, size: int) -> dict[str, Cost]:
    ways = {way: each for way, each in WAYS.items() if way != PLATYPUS or size <= _MOST_IN_PLATYPUS}
    prepare(folder, effort.size(size))
    costs = race(ways, folder, effort.repeats, _PATIENCE)
    if found := differences(folder, ways):
        raise SystemExit("\n".join(["The ways print different words.", *found[:6]]))
    for way, (seconds, cpu, memory) in costs.items():
        kilobytes = (folder / f"{way}.pdf").stat().st_size / 1000
        figures = map(figure, (seconds, cpu, memory, kilobytes))
        print("{}, {:,}: {} s, {} s of CPU, {} MB, file {} KB".format(way, size, *figures))
    return costs


def report(folder: Path, effort: Effort) -> str:
    costs = {size: _raced(folder, effort, size) for size in _SIZES}
    seconds = [
        (f"{size:,}", *(figure(own[way].seconds) if way in own else "" for way in WAYS))
        for size, own in costs.items()
    ]
    targets = []
    for size, way, limit in _SPEED_TARGETS:
        ours = costs[size][OURS].seconds
        speed = costs[size][way].seconds / ours
        targets.append(at_least(f"{size:,} against {way}", speed, limit, "x as fast", ours))
    ours, theirs = (costs[2000][way].megabytes for way in (OURS, FULL))
    targets.append(
        at_most(f"Memory for 2,000 ({figure(ours)} MB)", ours / theirs, 0.2, "x Typst's")
    )
    return f"{table(('Seconds for', *WAYS), seconds)}\n\n{table(TARGET_HEADINGS, targets)}"
