"""A card as its template sees it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from genkit.core.errors import squash
from genkit.core.words import sentence_case
from genkit.decks.colours import colour_of
from genkit.decks.emblems import suggested
from genkit.decks.places import LONGEST_PAIR, Places, is_for_casting
from genkit.decks.prose import Block, Icons, blocks, inline, unmarked
from genkit.decks.rows import Row
from genkit.decks.wording import TICKS, is_nothing, label, members

_LETTERS_A_LINE = 42
_LONGEST_IN_LARGE_TYPE = 33
_MOST_MEASURED = 40
_LONGEST_UNBROKEN = 16
_MOST_STATS_ACROSS = 6
_SHORT_LABELS = {
    "hitpoints": "HP", "armorclass": "AC", "armourclass": "AC", "victorypoints": "VP",
    "strength": "STR", "dexterity": "DEX", "constitution": "CON", "intelligence": "INT",
    "wisdom": "WIS", "charisma": "CHA", "challengerating": "CR", "spelllevel": "Level",
}  # fmt: skip


class Fact(NamedTuple):
    label: str
    value: Markup

    @property
    def lead(self) -> str:
        """A short label stays on one line with the start of its value."""
        lead = f"{self.label}: "
        return lead.replace(" ", "\xa0") if len(lead) <= _LONGEST_UNBROKEN else lead

    @property
    def length(self) -> int:
        return len(self.label) + 2 + len(self.value.striptags())


class FactRow(NamedTuple):
    left: Fact | None
    right: Fact | None

    @property
    def length(self) -> int:
        return sum(fact.length for fact in self if fact)


class Card(NamedTuple):
    """docs/cards.md says what each holds. `art` and `emblem` are the whole paths of pictures."""

    title: Markup
    type: Markup
    text: str
    blocks: tuple[Block, ...]
    footer: Markup
    cost: Fact | None
    number: str
    facts: tuple[Fact, ...]
    stats: tuple[Fact, ...]
    tags: tuple[Markup, ...]
    art: str
    emblem: str
    drawing: str
    """The name of one of our emblems, if the card's words suggest one."""
    fact_rows: tuple[FactRow, ...]

    @property
    def is_bare(self) -> bool:
        return not (self.blocks or self.facts or self.stats)

    @property
    def initial(self) -> str:
        """Of the title's first real word. A code such as `F07` has none."""
        words = re.findall(r"\w\w+", self.title.striptags())
        named = (word for word in words if word.isalpha() and word.lower() not in ("the", "an"))
        return next(named, "")[:1].upper()

    @property
    def has_short_facts(self) -> bool:
        return all(row.length <= _LONGEST_IN_LARGE_TYPE for row in self.fact_rows)

    @property
    def casting_rows(self) -> list[FactRow]:
        """What a player looks up before casting."""
        return [
            row
            for row in self.fact_rows
            if any(fact and is_for_casting(fact.label) for fact in row)
        ]

    @property
    def lesser_facts(self) -> list[Fact]:
        return [fact for fact in self.facts if not is_for_casting(fact.label)]

    @property
    def stat_rows(self) -> list[tuple[Fact, ...]]:
        """Full rows come last, so that six abilities stay together."""
        across = _MOST_STATS_ACROSS if all(len(s.label) <= 5 for s in self.stats) else 4
        ends = range(len(self.stats), 0, -across)
        return [self.stats[max(end - across, 0) : end] for end in reversed(ends)]

    @property
    def lines(self) -> int:
        """Roughly how many lines of a poker card lie below the title."""
        texts = [self.footer, " ".join(self.tags), *(block.text for block in self.blocks)]
        texts += [" ".join(row) for block in self.blocks for row in block.rows]
        lengths = [len(re.sub("<[^>]*>", "", text)) for text in texts if text]
        lengths += [row.length - 4 for row in self.fact_rows]
        return sum(length // _LETTERS_A_LINE + 1 for length in lengths) + 3 * len(self.stat_rows)

    @property
    def run_on_lines(self) -> int:
        """The same, where the lesser facts run on."""
        letters = sum(fact.length + 3 for fact in self.lesser_facts)
        saved = len(self.fact_rows) - len(self.casting_rows) - ceil(letters / LONGEST_PAIR)
        return self.lines - max(saved, 0)


def usual_lines(rows: Sequence[Row], places: Mapping[str, Places]) -> int:
    """Five cards in six have no more `lines`, so a picture that leaves these suits the deck."""
    some = rows[:: len(rows) // _MOST_MEASURED + 1]
    lines = sorted(card_of(row, lambda _: "", {}, places[row.table.name]).lines for row in some)
    return lines[(len(lines) - 1) * 5 // 6]


def _fact_rows(row: Row, places: Places, icons: Icons) -> Iterator[FactRow]:
    """A fact keeps its side of the card, even where its neighbour is missing or too long."""
    for columns in places:
        cells = [(column.heading, column.cells[row.at]) for column in columns]
        left, right, *_ = [
            None if is_nothing(cell) else Fact(label(heading), inline(cell, icons))
            for heading, cell in [*cells, ("", "")]
        ]
        if left and right and left.length + right.length > LONGEST_PAIR:
            yield from (FactRow(left, None), FactRow(None, right))
        elif left or right:
            yield FactRow(left, right)


def name_of(row: Row) -> str:
    """What bookmarks, file names and `--only` call the card."""
    if title := row.cell("title"):
        return unmarked(title)
    words = unmarked(row.cell("text")[:300])
    if not words:
        return f"Row {row.place}"
    return words if len(words) <= 60 else f"{words[:59]}…"


def card_of(row: Row, icons: Icons, pictures: Mapping[str, str], places: Places) -> Card:
    def numbers(meaning: str) -> Iterator[Fact]:
        for heading, cell in row.details(meaning):
            yield Fact(_SHORT_LABELS.get(squash(heading), label(heading)), inline(cell, icons))

    body = blocks(row.cell("text"), icons)
    for heading, cell in row.details("paragraphs"):
        body += _led_by(label(heading), blocks(cell, icons))
    kind, emblem = row.cell("type"), "" if pictures.get("emblem") else row.cell("emblem")
    # Its colour alone would not tell a card's faction in black and white.
    colour = row.cell("colour")
    named = f"{label(row.single['colour'].heading)} {colour}" if colour.isdecimal() else colour
    faction = [inline(named)] if colour and not colour_of(colour) else []
    fact_rows = tuple(_fact_rows(row, places, icons))
    return Card(
        title=inline(row.cell("title"), icons),
        type=inline(sentence_case(kind) if kind.islower() else kind, icons),
        text=row.cell("text"),
        blocks=tuple(body),
        footer=inline(row.cell("footer"), icons),
        cost=next(numbers("cost"), None),
        number=row.cell("number"),
        facts=tuple(fact for pair in fact_rows for fact in pair if fact),
        stats=tuple(numbers("stats")),
        tags=(*faction, *_tags(row, icons)),
        art=pictures.get("art", ""),
        emblem=pictures.get("emblem", ""),
        drawing=suggested((emblem, row.cell("title")[:80], kind[:80])),
        fact_rows=fact_rows,
    )


def _led_by(name: str, body: list[Block]) -> list[Block]:
    if not (name and body):
        return body
    first, *rest = body
    if first.kind != "paragraph" or first.text.startswith("<b>"):
        return [Block("heading", Markup.escape(name)), *body]
    return [first._replace(text=Markup("<b>{}:</b> {}").format(name, first.text)), *rest]


def _tags(row: Row, icons: Icons) -> Iterator[Markup]:
    for heading, cell in row.details("tags"):
        if cell.casefold() in (*TICKS, "1", heading.casefold()):
            yield Markup.escape(label(re.sub(r"(?i)^is[ _]|\?$", "", heading)))
        else:
            yield from (inline(word, icons) for word in members(cell))
