"""The xGear sheet, from the same saved characters, through genkit and three other ways."""

import re
from collections import Counter
from pathlib import Path

import pypdfium2

from benchmarks.report import TARGET_HEADINGS, at_least, at_most, figure, table
from benchmarks.rivals.inputs import write_inputs
from benchmarks.timing import Command, Effort, genkit, python, race, run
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
_SPEED_TARGETS = (2000, FULL, 5), (2000, STAMPED, 2), (2000, PLATYPUS, 10), (200, FULL, 1.5)
_PAGES_COMPARED = 100
_WORD = re.compile(r"[A-Z]?[^\W\dA-Z]+|[A-Z]+|\d+")
"""A capital starts a word, since PDFium puts no space between texts that nearly touch."""
_PATIENCE = 12


def prepare(folder: Path, count: int) -> None:
    batch = api.generate("xgear", count, seed="bench")
    api.save(batch, folder / "saved.json")
    write_inputs(batch, folder)
    run(python("-m", _TYPST, "blank.typ", "blank.pdf"), folder)


def words_by_page(path: Path) -> dict[int, Counter[str]]:
    """The words of pages spread through the file, and of its last."""
    with pypdfium2.PdfDocument(path) as pdf:
        numbers = {*range(0, len(pdf), max(len(pdf) // _PAGES_COMPARED, 1)), len(pdf) - 1}
        texts = {number: pdf[number].get_textpage().get_text_range() for number in sorted(numbers)}
    return {number: Counter(_WORD.findall(text)) for number, text in texts.items()}


def differences(folder: Path) -> list[str]:
    """Where a way's PDF does not hold the same words as genkit's, as often, on the same page."""
    ours, found = words_by_page(folder / f"{OURS}.pdf"), []
    for way in (FULL, STAMPED, PLATYPUS):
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


def report(folder: Path, effort: Effort) -> str:
    prepare(folder, 1)
    race(WAYS, folder, 1, _PATIENCE)  # Warms up.
    costs, rows = {}, []
    for size in _SIZES:
        prepare(folder, effort.size(size))
        costs[size] = race(WAYS, folder, effort.repeats, _PATIENCE)
        if found := differences(folder):
            raise SystemExit("\n".join(["The ways print different words.", *found[:6]]))
        for way, (seconds, cpu, memory) in costs[size].items():
            kilobytes = (folder / f"{way}.pdf").stat().st_size / 1000
            figures = seconds, seconds / costs[size][OURS].seconds, cpu, memory, kilobytes
            rows.append((f"{effort.size(size):,}", way, *map(figure, figures)))
    targets = [
        at_least(
            f"{size:,} sheets: speed against {way}",
            costs[size][way].seconds / costs[size][OURS].seconds,
            limit,
        )
        for size, way, limit in _SPEED_TARGETS
    ]
    peak = {way: cost.megabytes for way, cost in costs[2000].items()}
    targets += [
        at_most(f"2,000 sheets: memory against {way}", peak[OURS] / peak[way], 0.2)
        for way in (FULL, STAMPED)
    ]
    headings = "Sheets", "Way", "Seconds", "Against genkit", "CPU seconds", "Peak MB", "File KB"
    return f"{table(headings, rows)}\n\n{table(TARGET_HEADINGS, targets)}"
