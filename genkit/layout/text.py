"""Text: wraps, shrinks to a floor, then continues. Nothing is clipped or dropped."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from genkit.layout import direction
from genkit.layout.frames import Frame
from genkit.layout.node import ACROSS, DOWN, SLACK, Node, Split
from genkit.layout.style import Style, Width
from genkit.layout.theme import LARGE_PRINT_SIZE
from genkit.layout.typeface import Pen, Typeface

_BASELINE_BELOW_MIDDLE = 0.34
ICON = "\ufffc"
_ICON_SIZE, _ICON_TOP = 1.1, 0.9
_SHRINK_STEP = 0.94
_UNIT = re.compile(r" [A-Za-z]{2}\b")
_DAGGERS_AFTER_A_WORD = re.compile(r"(?<=[^\s(\[“‘†])†+")
_RAISED_SHARE, _SMALLEST_RAISED = 0.68, 7
_TOP_OF_RAISED, _TOP_OF_A_DAGGER = 0.84, 0.72
_FINE_PRINT = 7.5
"""Labels and footers of up to this size do not grow with the rest."""


class Span(NamedTuple):
    text: str
    typeface: Typeface
    color: str
    raised: bool = False
    icon: Node | None = None
    """Drawn in place of the text, which is then `ICON`."""


class Wrapped(NamedTuple):
    size: float
    lines: list[tuple[int, int]]
    """Where each line starts and ends in the text."""


class Text(Node):
    def __init__(self, style: Style, width: Width, spans: Sequence[Span]) -> None:
        super().__init__(style, width)
        self.missing: set[str] = set()
        self.spans: list[Span] = []
        self.text = ""
        advances: list[float] = []
        for span in spans:
            if span.icon:
                self.spans.append(span)
                self.text += ICON
                advances.append(_ICON_SIZE)
                continue
            text = span.typeface.clean(span.text.upper() if style.caps else span.text, self.missing)
            if text is not span.text:
                span = span._replace(text=text)
            for part in _with_daggers_raised(span, self.text) if "†" in text else (span,):
                self.spans.append(part)
                widths = part.typeface.advances(part.text)
                if part.raised:
                    share = self._raised(style.size)[0] / style.size
                    widths = [width * share for width in widths]
                advances += widths
            self.text += text
        self._order = direction.order_of(self.text)
        if style.spacing:
            advances = [advance + style.spacing / style.size for advance in advances]
        # How far along the text each character starts, for type of size 1.
        self._edges = [0.0, *accumulate(advances)]
        self._wrapped: dict[tuple[float, float], Wrapped] = {}

    def _size(self, scale: float) -> float:
        size = self.style.size
        return max(size if size <= _FINE_PRINT and scale > 1 else size * scale, self.style.min)

    def content_width(self, scale: float) -> float:
        widest = self._edges[-1]
        if "\n" in self.text:
            lines, _ = self._break_lines(float("inf"))
            widest = max(self._edges[end] - self._edges[start] for start, end in lines)
        return widest * self._size(scale)

    def longest_word(self) -> float:
        return self._longest_word

    @cached_property
    def _longest_word(self) -> float:
        longest, start = 0.0, 0
        for end in range(1, len(self.text) + 1):
            if end == len(self.text) or _may_break(self.text, end) or self.text[end] == "\n":
                longest, start = max(longest, self._edges[end] - self._edges[start]), end
        return longest * self.style.size

    def wrap(self, width: float, scale: float) -> Wrapped:
        """The largest type that keeps words whole and to the wished number of lines."""
        wrapped = self._wrapped.get((width, scale))
        if wrapped is None:
            size, most = self._size(scale), self.style.lines
            while True:
                lines, cut_a_word = self._break_lines((width + SLACK) / size)
                if size <= self.style.min or not (cut_a_word or 0 < most < len(lines)):
                    break
                size = max(size * _SHRINK_STEP, self.style.min)
            wrapped = self._wrapped[width, scale] = Wrapped(size, lines)
        return wrapped

    def _break_lines(self, measure: float) -> tuple[list[tuple[int, int]], bool]:
        text, edges = self.text, self._edges
        if edges[-1] <= measure and "\n" not in text:
            return [(0, len(text))] if text else [], False
        lines, start, cut_a_word = [], 0, False
        while start < len(text):
            end = max(bisect_right(edges, edges[start] + measure, start) - 1, start + 1)
            if (newline := text.find("\n", start, end + 1)) >= 0:
                end = newline
            elif end < len(text):
                at = end
                while at > start and not _may_break(text, at):
                    at -= 1
                cut_a_word |= at == start
                end = end if at == start else at
            lines.append((start, end))
            start = end + 1 if text[end : end + 1] in (" ", "\n") else end
        return lines, cut_a_word

    def content_height(self, width: float, scale: float) -> float:
        size, lines = self.wrap(width, scale)
        return len(lines) * size * self.style.leading

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        style, edges = self.style, self._edges
        size, lines = self.wrap(width, scale)
        pitch = size * style.leading
        y -= (height - len(lines) * pitch) * DOWN[style.valign]
        y -= pitch / 2 + _BASELINE_BELOW_MIDDLE * size
        frame.missing |= self.missing
        across = ACROSS[style.align]
        if self._order and style.align == "left" and len(lines) > 1:
            # Lines of right-to-left prose start from the right.
            across = ACROSS["right" if self._order[0].in_right_to_left_prose else "left"]
        spacing = style.spacing * size / style.size
        for start, end in lines:
            left = x + (width - (edges[end] - edges[start]) * size) * across
            for span, backwards, wide in self._from_the_left(start, end):
                text, typeface, color, raised, icon = span
                if icon:
                    icon.paint(frame, left, y + _ICON_TOP * size, wide * size, wide * size, 1)
                else:
                    own_size, rise = self._raised(size) if raised else (size, 0)
                    pen = Pen(own_size, color, spacing, backwards)
                    typeface.show(frame, text, pen, left, y + rise)
                left += wide * size
            y -= pitch

    def _raised(self, size: float) -> tuple[float, float]:
        """The size of a raised mark, which stays readable, and how far it is raised."""
        floor = LARGE_PRINT_SIZE if self.style.min >= LARGE_PRINT_SIZE else _SMALLEST_RAISED
        small = min(size, max(_RAISED_SHARE * size, floor))
        return small, _TOP_OF_RAISED * size - _TOP_OF_A_DAGGER * small

    def _from_the_left(self, start: int, end: int) -> list[tuple[Span, bool, float]]:
        """A line's spans as they are seen, with whether each runs backwards, and its width."""
        order, edges = self._order, self._edges
        seen: list[tuple[Span, bool, float]] = []
        stretches = direction.stretches(order, start, end) if order else [(start, end, False)]
        for first, last, backwards in stretches:
            spans, at = [], first
            for span in self._between(first, last):
                spans.append((span, backwards, edges[at + len(span.text)] - edges[at]))
                at += len(span.text)
            seen += reversed(spans) if backwards else spans
        return seen

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        size, lines = self.wrap(width, scale)
        fitting = min(int((room + SLACK) / (size * self.style.leading)), len(lines))
        if not force:  # No line stands alone, before or after the break.
            fitting = min(fitting, len(lines) - 2)
        if fitting < (1 if force else 2):
            return None, self
        if fitting == len(lines):
            return self._part(0, len(self.text), size, scale), None
        head = self._part(0, lines[fitting - 1][1], size, scale)
        return head, self._part(lines[fitting][0], len(self.text), size, scale)

    def _part(self, start: int, end: int, size: float, scale: float) -> "Text":
        """Some of the lines, which keep their size."""
        unscaled = size / max(scale, 1)
        spacing = self.style.spacing * unscaled / self.style.size
        style = replace(self.style, h=0, lines=0, size=unscaled, min=size, spacing=spacing)
        part = Text(style, self.width, self._between(start, end))
        part.missing, part._order = self.missing, self._order[start:end]
        return part

    def _between(self, start: int, end: int) -> list[Span]:
        if end - start == len(self.text):
            return self.spans
        spans = []
        for text, typeface, color, raised, icon in self.spans:
            if end > 0 and start < len(text):
                spans.append(Span(text[max(start, 0) : end], typeface, color, raised, icon))
            start, end = start - len(text), end - len(text)
        return spans


def _with_daggers_raised(span: Span, before: str) -> Iterator[Span]:
    """The span, with each dagger that follows a word in a span of its own."""
    text = before[-1:] + span.text
    start = len(text) - len(span.text)
    for daggers in _DAGGERS_AFTER_A_WORD.finditer(text):
        yield span._replace(text=text[start : daggers.start()])
        yield span._replace(text=daggers[0], raised=True)
        start = daggers.end()
    yield span._replace(text=text[start:])


def _may_break(text: str, at: int) -> bool:
    """Whether a line may end before this character."""
    before, after = text[at - 1], text[at]
    if after == " ":  # A short unit stays with its number.
        return not (before.isdigit() and _UNIT.match(text, at))
    if before in "-–—/" and after.isalpha():
        return True
    return "\u3040" <= after <= "\u9fff" or "\uff66" <= after <= "\uff9d"
