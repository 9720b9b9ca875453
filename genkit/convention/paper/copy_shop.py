"""The copy shop's files: one for each kind of stock and sides, and the order sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from genkit.convention.model import digest
from genkit.convention.paper.press import Press, Section, Unit
from genkit.convention.paper.workshop import Made, Workshop
from genkit.pdf.joining import Leaf

BADGES = "badges.pdf"
_STEMS = {
    "paper": "all",
    "one-sided paper": "all-one-sided",
    "card": "all-card",
    "two-sided card": "all-card-two-sided",
}
_MOST_UNITS = 200
"""A larger event gets further files, of a size that a copy shop can open."""
_WARNINGS_SHOWN = 6


class Stretch(NamedTuple):
    title: str
    first: int
    last: int


class OrderLine(NamedTuple):
    file: str
    stock: str
    sides: str
    pages: int
    sheets: int
    parts: Sequence[Stretch]


class ShopFile(NamedTuple):
    name: str
    stock: str
    flip: str
    contents: list[tuple[str, list[Leaf]]]
    """Each part's title and pages."""
    recipe: str

    @property
    def leaves(self) -> list[Leaf]:
        return [leaf for _, leaves in self.contents for leaf in leaves]


def shop_files(workshop: Workshop, made: Sequence[Made], warnings: Sequence[str]) -> list[ShopFile]:
    """The first begins with the order sheet, whose page numbers depend on its own length."""
    press = workshop.press
    files = list(_by_stock(press, made))
    labels = sum(note.stock == "labels" for each in made for note in each.notes)
    shown, more = warnings[:_WARNINGS_SHOWN], len(warnings[_WARNINGS_SHOWN:])
    length = press.sides
    while True:
        lines = [_line(press, file, length if file is files[0] else 0) for file in files]
        if labels:
            stock = f"Avery {press.setup.badges} labels"
            lines.append(OrderLine(BADGES, stock, "one-sided", labels, labels, ()))
        unit = Unit("", "order sheet", _order_sheet, (lines, shown, more), "")
        (sheet,) = workshop.make([unit])
        if len(sheet.notes) <= length:
            break
        length = len(sheet.notes)
    contents = [("", sheet.leaves()), *files[0].contents]
    return [files[0]._replace(contents=contents, recipe=files[0].recipe + sheet.recipe), *files[1:]]


def _by_stock(press: Press, made: Sequence[Made]) -> Iterator[ShopFile]:
    for stock, stem in _STEMS.items():
        own = [each for each in made if any(note.stock == stock for note in each.notes)]
        flip = "long" if press.setup.duplex and stock in ("paper", "two-sided card") else ""
        for number, start in enumerate(range(0, len(own), _MOST_UNITS), 1):
            some = own[start : start + _MOST_UNITS]
            parts: dict[str, list[Leaf]] = defaultdict(list)
            for each in some:
                numbers = [n for n, note in enumerate(each.notes) if note.stock == stock]
                leaves = each.leaves(numbers, *each.unit.path)
                further = [leaf._replace(bookmarks=()) for leaf in leaves] * (each.unit.copies - 1)
                parts[each.unit.part] += leaves + further
            recipe = digest([(each.recipe, each.unit.path, each.unit.copies) for each in some])
            name = f"{stem}{f'-{number}' if number > 1 else ''}.pdf"
            yield ShopFile(name, stock, flip, list(parts.items()), recipe)


def _line(press: Press, file: ShopFile, pages_before: int) -> OrderLine:
    parts, last = [], pages_before
    for title, leaves in file.contents:
        parts.append(Stretch(title, last + 1, last + len(leaves)))
        last += len(leaves)
    stock = press.setup.printing.stock(is_card="card" in file.stock)
    sides = f"two-sided, flip on the {file.flip} edge" if file.flip else "one-sided"
    return OrderLine(file.name, stock, sides, last, last // 2 if file.flip else last, parts)


def _order_sheet(press: Press, content: tuple[Any, Any, int]) -> Iterator[Section]:
    files, warnings, more = content
    piece = press.piece("print-guide", "Order sheet", files=files, warnings=warnings, more=more)
    yield Section("paper", press.even("", press.pages("", [piece])))
