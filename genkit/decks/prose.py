"""A cell's Markdown and HTML as blocks of our markup. Whatever is neither prints as typed."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from html import unescape
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Literal, NamedTuple

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Icons = Callable[[str], str]
"""Gives the whole path of the picture of that name, or nothing."""

_MAY_BE_MARKED = re.compile(r"[*_<&\\|#\[{•]|:\w+:|^(?:-|\d+[.)] )", re.MULTILINE)
# Sums, blanks to fill in, and signs that only look like a list or a heading.
_NOT_MARKDOWN = re.compile(
    r"(?<=[^\W_])\*(?=[^\W_]|\()|(?<=\))\*(?=[\d(])|(?<=\d)\*\*(?=\d)"
    r"|_{3,}|^\+|^#(?= of\b)|^[-*#]$",
    re.MULTILINE,
)
_LETTERS_ACROSS = 36
_MINUS = re.compile(r"^-(?= \d)", re.MULTILINE)
_ICON = re.compile(r"(?<!\{)\{([\w -]{1,40})\}(?!\})|@?\[([\w -]{1,40})\]|:([\w-]{1,40}):")
_EMPHASIS = {"b": "b", "strong": "b", "u": "b", "i": "i", "em": "i", "cite": "i"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_WRAPPERS = {"a", "span", "font", "small", "big", "center", "code", "sup", "sub"}
_BREAKS = {"p", "div", "br", "blockquote", "caption", *_HEADINGS}
_STRUCTURE = {"ul", "ol", "li", "hr", "img", "table", "thead", "tbody", "tr", "th", "td"}
_LONGEST_HEAD = 600
"""A table's head repeats on each card and is never split, so a longer one could not print."""


class Block(NamedTuple):
    """A list's `item` has a `marker` and a `depth` from 0. A `table` has `rows`, the head first."""

    kind: Literal["paragraph", "heading", "item", "rule", "table"]
    text: Markup = Markup()
    marker: str = ""
    depth: int = 0
    rows: tuple[tuple[Markup, ...], ...] = ()

    @property
    def widths(self) -> str:
        """A table's columns share its width by how much they hold."""
        texts = [[cell.striptags() for cell in cells] for cells in zip(*self.rows, strict=True)]
        longest = [max(map(len, " ".join(cells).split()), default=1) for cells in texts]
        words = [min(letters, _LETTERS_ACROSS) + 1.5 for letters in longest]
        extras = [
            max(*map(len, cells), word) - word for cells, word in zip(texts, words, strict=True)
        ]
        # Each first gets room for its longest word.
        share = min(max(_LETTERS_ACROSS - sum(words), 0) / (sum(extras) or 1), 1)
        return " ".join(
            f"{word + extra * share:.1f}*" for word, extra in zip(words, extras, strict=True)
        )


def no_icons(name: str) -> str:
    return ""


def blocks(text: str, icons: Icons = no_icons) -> list[Block]:
    """Each line of the cell starts a paragraph."""
    if not _MAY_BE_MARKED.search(text):
        return [Block("paragraph", escape(line)) for line in text.splitlines() if line]
    source = re.sub(r"(?m)^[•●] *", "- ", _prepared(text))
    # A table stands apart, with or without blank lines round it.
    source = re.sub(r"(?m)(?:^\|.*\n?)+", r"\n\g<0>\n", source)
    return _Builder(source, icons).built(_parser().parse(source))


def inline(text: str, icons: Icons = no_icons) -> Markup:
    """For a title or a fact, which is one text."""
    if not _MAY_BE_MARKED.search(text):
        return Markup("<br/>").join(text.splitlines())
    source = _prepared(text)
    made = _Builder(source, icons).built(_parser().parseInline(source))
    parts = (part for block in made for part in (block.text, *sum(block.rows, ())) if part)
    return Markup("<br/>").join(parts)


def unmarked(text: str) -> str:
    """The words alone, on one line."""
    return unescape(re.sub(r"<[^>]*>", "", str(inline(text)).replace("<br/>", " ")))


def _prepared(text: str) -> str:
    text = text.replace("\\n", "\n").replace("\\q", '"')
    if len(re.findall(r"(?m)^- ", text)) == 1:
        text = _MINUS.sub(r"\\-", text)
    if text.count("*") % 2:
        text = re.sub(r"\S+", lambda word: _with_stars_as_typed(word[0]), text)
    return _NOT_MARKDOWN.sub(lambda found: "".join(f"\\{sign}" for sign in found[0]), text)


def _with_stars_as_typed(word: str) -> str:
    """Stars that open and close unevenly within a word, as in `$*B+**`, are a game's notation."""
    runs = re.findall(r"\*+", word)
    is_notation = len(runs) > 1 and word.count("*") % 2 and word[0] != "*" and "\\" not in word
    return word.replace("*", "\\*") if is_notation else word


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = "table list heading hr emphasis escape entity html_inline newline link image"
    return MarkdownIt("zero", {"html": True}).enable(rules.split())


class _Builder(HTMLParser):
    """Markdown's tokens are named by HTML's tags, so one set of handlers serves both."""

    def __init__(self, source: str, icons: Icons) -> None:
        super().__init__()
        self.icons, self.closed = icons, set(re.findall(r"</(\w+)\s*>", source.lower()))
        self.made: list[Block] = []
        self.pending, self.marker, self.is_heading = "", "", False
        self.emphases: list[str] = []
        self.lists: list[int | None] = []
        """The last number of each open list, or None for bullets."""
        self.rows: list[list[Markup]] | None = None

    def built(self, tokens: Iterable["Token"]) -> list[Block]:
        self._walk(tokens)
        self._end_table()
        self._end_block()
        return self.made

    def _walk(self, tokens: Iterable["Token"]) -> None:
        for token in tokens:
            if token.type == "inline":
                self._walk(token.children or ())
            elif token.type == "text":
                self.handle_data(token.content)
            elif token.type == "html_inline":
                self._html(token.content)
            elif token.type == "image":
                self._picture(str(token.attrs["src"]), token.content)
            elif token.nesting < 0:
                self.handle_endtag(token.tag)
            else:
                self.handle_starttag(token.tag, [])
                if token.tag == "li" and token.info:
                    self.marker = token.info + token.markup

    def _html(self, written: str) -> None:
        tag = re.split(r"[\s/>]", written.lstrip("</").lower())[0]
        is_paired = tag in self.closed and (tag in _EMPHASIS or tag in _WRAPPERS)
        if is_paired or tag in _BREAKS or tag in _STRUCTURE:
            self.feed(written)
        elif not written.startswith("<!--"):
            self.handle_data(written)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _EMPHASIS:
            self.emphases.append(_EMPHASIS[tag])
        elif tag == "img":
            self._picture(dict(attrs).get("src") or "", dict(attrs).get("alt") or "")
        elif tag == "table":
            self._end_table()
            self._end_block()
            self.rows = []
        elif self.rows is not None:
            self._in_table(tag, self.rows)
        elif tag not in _WRAPPERS:
            self._start_block(tag)

    def _in_table(self, tag: str, rows: list[list[Markup]]) -> None:
        if tag in ("tr", "td", "th"):
            self._end_cell(rows)
            if tag == "tr" or not rows:
                rows.append([])
            if tag != "tr":
                rows[-1].append(Markup())
        elif tag not in _WRAPPERS:
            self.pending += " "

    def _start_block(self, tag: str) -> None:
        self._end_block()
        self.is_heading = tag in _HEADINGS
        if tag in ("ul", "ol"):
            self.lists.append(0 if tag == "ol" else None)
        elif tag == "li" and self.lists and (last := self.lists[-1]) is not None:
            self.lists[-1], self.marker = last + 1, f"{last + 1}."
        elif tag == "li":
            self.marker = "•"
        elif tag == "hr":
            self.made.append(Block("rule"))

    def handle_endtag(self, tag: str) -> None:
        if tag in _EMPHASIS:
            del self.emphases[-1:]
        elif tag == "table":
            self._end_table()
        elif self.rows is None and tag not in _WRAPPERS and tag != "img":
            self._end_block()
            if tag in ("ul", "ol"):
                del self.lists[-1:]
            elif tag == "li" and self.marker[:1].isdigit():  # A number, and not a list.
                self.handle_data(self.marker)
                self.marker = ""
                self._end_block()

    def handle_data(self, data: str) -> None:
        marked, start = "", 0
        for found in _ICON.finditer(data):
            if path := self.icons(found[found.lastindex or 0]):
                marked += f"{escape(data[start : found.start()])}{_image(path)}"
                start = found.end()
        marked += str(escape(data[start:]))
        tag = min(self.emphases, default="")
        self.pending += f"<{tag}>{marked}</{tag}>" if tag and marked.strip() else marked

    def _picture(self, name: str, description: str) -> None:
        from urllib.parse import unquote

        path = self.icons(unquote(name))
        self.pending += _image(path) if path else str(escape(description))

    def _end_block(self) -> None:
        text, self.pending = Markup(self.pending.strip()), ""
        if not text:
            return
        if self.marker:
            self.made.append(Block("item", text, self.marker, max(len(self.lists) - 1, 0)))
        elif text.startswith("•"):
            self.made.append(Block("item", text[1:].lstrip(), "•"))
        else:
            self.made.append(Block("heading" if self.is_heading else "paragraph", text))
        self.marker, self.is_heading = "", False

    def _end_cell(self, rows: list[list[Markup]]) -> None:
        if rows and rows[-1]:
            rows[-1][-1] += Markup(self.pending.strip())
            self.pending = ""
        self._end_block()

    def _end_table(self) -> None:
        rows, self.rows = self.rows or [], None
        self._end_cell(rows)
        if sum(map(len, next(filter(None, rows), []))) > _LONGEST_HEAD:
            self.made += (Block("paragraph", cell) for row in rows for cell in row if cell)
        elif width := max(map(len, rows), default=0):
            even = ((*row, *[Markup()] * (width - len(row))) for row in rows if row)
            self.made.append(Block("table", rows=tuple(even)))


def _image(path: str) -> str:
    return f'<image src="{escape(path)}"/>'
