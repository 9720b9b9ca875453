"""From the XML that templates produce to layout nodes."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from msgspec.structs import replace

from genkit.art.shapes import Art
from genkit.core.errors import GenkitError, suggest
from genkit.layout.boxes import FLEXIBLE, PLAIN, Column, Flow, Layer, Once, Row, unwrapped
from genkit.layout.leaves import ArtFigure, BitmapFigure, Figure, Lines, StandIn, Ticks
from genkit.layout.node import Node
from genkit.layout.picture_files import PictureFiles
from genkit.layout.style import Style, Width, width_from
from genkit.layout.text import ICON, Span, Text
from genkit.layout.theme import PICTURE_TAGS, Theme

TEXT_TAGS = ("text", "h1", "h2", "h3", "td", "th")
BOX_TAGS = ("page", "column", "row", "grid", "flow", "table", "head", "tr", "layer")
PAGE_TAGS = ("footer", "continued", "break")
LEAF_TAGS = (*PICTURE_TAGS, "ticks", "lines", "space", "rule")
TAGS = (*TEXT_TAGS, *BOX_TAGS, *PAGE_TAGS, *LEAF_TAGS)
INLINE_TAGS = ("b", "i", "span", "br")
ATTRIBUTES = ("style", *Style.__struct_fields__)
LONGEST_TEXT = 20_000

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPACES = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")
_ONE_USE = re.compile(r'\s*<use n="\d+"/>\s*')
_EMPTY_TAGS = frozenset((*LEAF_TAGS, "break"))
_PAGE_LEVEL = frozenset(("page", *PAGE_TAGS))
_EMPHASIS = {"b": "bold", "i": "italic"}


def misspelling(tag: str, attributes: Iterable[str]) -> str:
    """What is wrong with a start tag's names, if anything."""
    if tag not in (*TAGS, *INLINE_TAGS):
        return f"there is no tag <{tag}>.{suggest(tag, TAGS) or ' See the markup manual.'}"
    known = ("color",) if tag in INLINE_TAGS else ATTRIBUTES
    for name in attributes:
        if name not in known:
            hint = suggest(name, known) or " See the markup manual."
            return f"<{tag}> has no attribute {name!r}.{hint}"
    return ""


class PagePart(Column):
    """A `<page>`, or its `<footer>`, `<continued>` or `<break>`."""

    tag = ""


class Grid(Column):
    """Rows of equal cells, which can be dealt out again in fewer columns."""

    def __init__(self, style: Style, width: Width, cells: Sequence[Node], columns: int) -> None:
        filled = [*cells, *[Node(PLAIN, FLEXIBLE)] * (-len(cells) % columns)]
        blank = Row(Style(gap=style.gap, grow=style.grow), FLEXIBLE, ())
        rows = [
            blank.having(filled[start : start + columns], [FLEXIBLE] * columns)
            for start in range(0, len(filled), columns)
        ]
        super().__init__(style, width, rows)
        self.cells = cells


class Markup:
    def __init__(
        self, theme: Theme, art: Mapping[str, Callable[[str], Art]], pictures: PictureFiles
    ) -> None:
        self.theme, self.art, self.pictures = theme, art, pictures
        self.parts: list[list[Node]] = []
        """What `<use n="INDEX"/>` stands for."""
        self._styles: dict[object, tuple[Style, Width]] = {}

    def parse(self, xml: str) -> list[Node]:
        xml = _NOT_XML.sub(" ", xml)
        try:
            # Inside a root of our own, a template cannot declare entities.
            root = fromstring(f"<root>{xml}</root>")
        except ParseError as error:
            line = xml.splitlines()[error.position[0] - 1 :][:1] or [""]
            near = line[0][max(error.position[1] - 60, 0) :][:100].strip()
            raise GenkitError(
                f"{ErrorString(error.code)} near {near!r}. Close each tag, quote each "
                "value, and write & as &amp; and < as &lt;."
            ) from error
        try:
            return self._children(root)
        except RecursionError:
            raise GenkitError("its elements are nested too deeply. Use fewer levels.") from None

    def remember(self, xml: str) -> str:
        """Parse a part now, and return the element that stands for it."""
        if _ONE_USE.fullmatch(xml):  # A component that only calls another.
            return xml
        nodes = self.parse(xml)
        self.parts.append([_once(node) for node in nodes])
        return f'<use n="{len(self.parts) - 1}"/>'

    def forget(self) -> None:
        self.parts.clear()
        self._styles.clear()

    def _children(self, parent: Element) -> list[Node]:
        nodes: list[Node] = []
        loose = parent.text
        for element in parent:
            if loose and not loose.isspace():
                break
            loose = element.tail
            if element.tag == "use":
                nodes += self._used(element)
            elif element.tag in _PAGE_LEVEL and parent.tag not in ("page", "root"):
                raise GenkitError(f"<{element.tag}> is in <{parent.tag}>. Move it to the <page>.")
            elif node := self._node(element):
                nodes.append(node)
        if loose and not loose.isspace():
            raise GenkitError(f"the words {loose.strip()[:40]!r} must be inside a <text>.")
        return nodes

    def _used(self, element: Element) -> list[Node]:
        try:
            return self.parts[int(element.attrib["n"])]
        except (LookupError, ValueError):
            raise GenkitError("<use> is made by components, and cannot be written.") from None

    def _style(self, element: Element) -> tuple[Style, Width]:
        key = element.tag, *element.items()
        found = self._styles.get(key)
        if found is None:
            if element.tag in INLINE_TAGS:
                raise GenkitError(f"<{element.tag}> must be inside a <text>.")
            if fault := misspelling(element.tag, element.attrib):
                raise GenkitError(fault)
            written = "".join(f' {name}="{value}"' for name, value in element.items())
            style = self.theme.style(
                element.tag, element.attrib, f"in <{element.tag}{written[:100]}>"
            )
            found = self._styles[key] = style, width_from(style.w)
        return found

    def _node(self, element: Element) -> Node | None:
        tag = element.tag
        # What art shows changes on every sheet; its style seldom does.
        subject = element.attrib.pop("of", "") if tag == "art" else ""
        style, width = self._style(element)
        if style.large == ("skip" if self.theme.large_print else "only"):
            return None
        if tag in TEXT_TAGS:
            return Text(style, width, self._spans(element, style))
        if tag in _EMPTY_TAGS and (len(element) or (element.text or "").strip()):
            raise GenkitError(f"<{tag}> holds nothing. Write it as <{tag}/>.")
        if tag in LEAF_TAGS:
            return self._leaf(tag, style, width, subject)
        nodes = self._children(element)
        layers = [node.content for node in nodes if type(node) is Layer]
        children = [node for node in nodes if type(node) is not Layer] if layers else nodes
        if layers and tag in ("table", "grid", "flow"):
            raise GenkitError(f"<{tag}> takes no <layer>. Put both inside a <column>.")
        if tag == "column":
            return Column(style, width, children, layers)
        if tag in ("row", "tr", "head"):
            return Row(style, width, children, layers)
        if tag == "layer":
            return Layer(Column(style, width, children, layers))
        if tag == "table":
            return _table(style, width, children)
        if tag == "grid":
            return Grid(style, width, children, style.cols)
        if tag == "flow":
            # Each level would multiply the time that balancing takes.
            if element.find(".//flow") is not None:
                raise GenkitError("a <flow> cannot hold another. Use a <column> or <grid>.")
            return Flow(
                replace(style, cols=1) if self.theme.large_print else style, width, children
            )
        part = PagePart(style, width, children, layers)
        part.tag = tag
        return part

    def _leaf(self, tag: str, style: Style, width: Width, subject: str) -> Node | None:
        if tag == "art":
            if style.name not in self.art:
                raise GenkitError(f"there is no art {style.name!r}.{suggest(style.name, self.art)}")
            art = self.art[style.name](subject)
            if not style.src:
                return ArtFigure(style, width, art, self.theme)
            plain = Style(fit="cover", color=style.color)
            picture = self._picture(plain, FLEXIBLE, self.pictures.own(style.src))
            return StandIn(style, width, (art.width, art.height), picture)
        if tag == "logo":
            return self._picture(style, width, self.pictures.logo) if self.pictures.logo else None
        if tag == "image":
            return self._picture(style, width, self.pictures.find(style.src))
        if tag == "ticks":
            return Ticks(style, width, self.theme)
        return Lines(style, width) if tag == "lines" else Node(style, width)

    def _picture(self, style: Style, width: Width, path: Path) -> Figure:
        if path.suffix.lower() == ".svg":
            return ArtFigure(style, width, self.pictures.drawing(path), self.theme)
        return BitmapFigure(style, width, path)

    def _spans(self, element: Element, style: Style) -> list[Span]:
        spans: list[Span] = []
        length, after_space = 0, True
        for text, emphasis, color in self._runs(element, "", style.color):
            if isinstance(text, Path):
                icon = self._picture(Style(color=color, align="center"), FLEXIBLE, text)
                spans.append(Span(ICON, self.theme.typeface(style.font), color, icon=icon))
                after_space = False
                continue
            if text is None:
                text = "\n"
            else:
                text = _SPACES.sub(" ", text)
                text = text.lstrip(" ") if after_space else text
            if text:
                spans.append(Span(text, self.theme.typeface(style.font, emphasis), color))
                length, after_space = length + len(text), text[-1] in " \n"
        if length > LONGEST_TEXT:
            raise GenkitError(f"a text is over the limit of {LONGEST_TEXT:,} characters.")
        if spans and after_space:
            spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
        return spans

    def _runs(
        self, element: Element, emphasis: str, color: str
    ) -> Iterator[tuple[str | Path | None, str, str]]:
        """Each run of text with its look; None for a line break, and a path for an icon."""
        yield element.text or "", emphasis, color
        for child in element:
            if child.tag == "br" and not (len(child) or child.text):
                yield None, emphasis, color
            elif child.tag == "image":
                yield self.pictures.find(child.get("src", "")), emphasis, color
            elif child.tag in ("b", "i", "span"):
                own = self.theme.text_color(child.attrib["color"]) if child.get("color") else color
                yield from self._runs(child, _EMPHASIS.get(child.tag, emphasis), own)
            else:
                raise GenkitError(f"a text holds <b>, <i>, <span> and <br/>, not <{child.tag}>.")
            yield child.tail or "", emphasis, color


def _once(node: Node) -> Node:
    if isinstance(node, Layer):
        return Layer(Once(node.content))
    if isinstance(node, PagePart):
        node.children = [_once(child) for child in node.children]
    return node if isinstance(node, PagePart | Once) else Once(node)


def _table(style: Style, width: Width, rows: Sequence[Node]) -> Column:
    widths = tuple(map(width_from, style.widths.split()))
    heads = int(bool(rows) and rows[0].style.keep == "next")
    fitted = [
        _fitted(row, widths, style.zebra if index >= heads and (index - heads) % 2 else "")
        for index, row in enumerate(rows)
    ]
    table = Column(style, width, fitted)
    table.is_table, table.heads = True, heads
    return table


def _fitted(row: Node, widths: tuple[Width, ...], fill: str) -> Node:
    """The row with the table's column widths and stripe."""
    if isinstance(row, Once):
        if (widths, fill) not in row.variants:
            row.variants[widths, fill] = Once(_fitted(unwrapped(row), widths, fill))
        return row.variants[widths, fill]
    if not isinstance(row, Row):
        return row
    if widths and len(widths) != len(row.children):
        raise GenkitError(
            f"a table of {len(widths)} widths has a row of {len(row.children)} cells."
        )
    style = replace(row.style, fill=row.style.fill or fill)
    return row.having(row.children, widths or [FLEXIBLE] * len(row.children), style)
