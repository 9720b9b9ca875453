"""A card as its template sees it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from genkit.core.errors import squash
from genkit.decks.colours import colour_of
from genkit.decks.prose import Block, Icons, blocks, inline, unmarked
from genkit.decks.rows import Row
from genkit.decks.wording import TICKS, label, members

_LETTERS_A_LINE = 42
_LONGEST_PAIR = 37
_LONGEST_SMALL_PAIR = 44
"""A full card's type has shrunk."""
_LONGEST_UNBROKEN = 16
_CASTING = ("castingtime", "casttime", "range", "components", "duration")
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
    subject: str
    """The words that choose one of our emblems, the most telling first."""

    @property
    def is_bare(self) -> bool:
        return not (self.blocks or self.facts or self.stats)

    @property
    def fact_rows(self) -> list[tuple[Fact, ...]]:
        return _paired(self.facts, _LONGEST_PAIR)

    @property
    def casting_rows(self) -> list[tuple[Fact, ...]]:
        """What a player looks up before casting, in the order that spell books give it."""
        found = [fact for name in _CASTING for fact in self.facts if squash(fact.label) == name]
        return _paired(found, _LONGEST_SMALL_PAIR) if len(found) > 2 else []

    @property
    def lesser_facts(self) -> list[Fact]:
        casting = sum(self.casting_rows, ())
        return [fact for fact in self.facts if fact not in casting]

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
        lengths += [sum(fact.length for fact in row) - 4 for row in self.fact_rows]
        return sum(length // _LETTERS_A_LINE + 1 for length in lengths) + 3 * len(self.stat_rows)


def _paired(facts: Iterable[Fact], longest: int) -> list[tuple[Fact, ...]]:
    """Two to a row, where they fit."""
    rows: list[tuple[Fact, ...]] = []
    for fact in facts:
        if rows and len(rows[-1]) == 1 and rows[-1][0].length + fact.length <= longest:
            rows[-1] += (fact,)
        else:
            rows.append((fact,))
    return rows


def name_of(row: Row) -> str:
    """What bookmarks, file names and `--only` call the card."""
    if title := row.cell("title"):
        return unmarked(title)
    words = unmarked(row.cell("text")[:300])
    return words if 0 < len(words) <= 60 else f"{words[:59]}…" if words else f"Row {row.place}"


def card_of(row: Row, icons: Icons, pictures: Mapping[str, str]) -> Card:
    def facts(meaning: str) -> Iterator[Fact]:
        for heading, cell in row.details(meaning):
            yield Fact(_label(heading, meaning), inline(cell, icons))

    body = blocks(row.cell("text"), icons)
    for heading, cell in row.details("paragraphs"):
        body += _led_by(label(heading), blocks(cell, icons))
    kind, emblem = row.cell("type"), "" if pictures.get("emblem") else row.cell("emblem")
    # Its colour alone would not tell a card's faction in black and white.
    colour = row.cell("colour")
    named = f"{label(row.single['colour'].heading)} {colour}" if colour.isdecimal() else colour
    faction = [inline(named)] if colour and not colour_of(colour) else []
    return Card(
        title=inline(row.cell("title"), icons),
        type=inline(kind[:1].upper() + kind[1:] if kind.islower() else kind, icons),
        text=row.cell("text"),
        blocks=tuple(body),
        footer=inline(row.cell("footer"), icons),
        cost=next(facts("cost"), None),
        number=row.cell("number"),
        facts=tuple(facts("facts")),
        stats=tuple(facts("stats")),
        tags=(*faction, *_tags(row, icons)),
        art=pictures.get("art", ""),
        emblem=pictures.get("emblem", ""),
        subject="|".join((emblem, row.cell("title")[:80], kind[:80])),
    )


def _label(heading: str, meaning: str) -> str:
    return (
        label(heading) if meaning == "facts" else _SHORT_LABELS.get(squash(heading), label(heading))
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
