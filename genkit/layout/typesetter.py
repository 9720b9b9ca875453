"""Turns pieces into faces: template, markup, layout."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import TemplateNotFound, TemplateSyntaxError
from markupsafe import escape

from genkit.art.shapes import Art
from genkit.core.document import Piece
from genkit.core.errors import GenkitError, suggest
from genkit.inputs.decoding import parse_toml
from genkit.inputs.packs import Pack
from genkit.layout.fonts import bundled
from genkit.layout.ink import Ink, Missing, Need
from genkit.layout.markup import Markup, PagePart
from genkit.layout.node import Node
from genkit.layout.paginate import Area, Face, paginate
from genkit.layout.templates import Templates, template_source
from genkit.layout.theme import Theme

_MOST_PARTS = 20_000


class Look(NamedTuple):
    ink_saver: bool = False
    large_print: bool = False
    fillable: bool = False
    floor: float = 9
    fonts: tuple[str, ...] = ()


class Design(NamedTuple):
    """What a game gives the renderer. `folder` holds its templates and theme."""

    folder: str
    art: Mapping[str, Callable[[str], Art]]
    values: Mapping[str, object]
    packs: Sequence[Pack]


class Laid(NamedTuple):
    """A piece, laid out."""

    fronts: list[Face]
    backs: list[Face]
    bookmark: str
    copies: int


class Typesetter:
    def __init__(self, designer: Callable[[], Design], look: Look) -> None:
        """`designer` can be pickled, so that another process can build the same press."""
        self._recipe = designer, look
        design = designer()
        self.theme = _theme(design, look)
        logo = next((pack.logo for pack in reversed(design.packs) if pack.logo), None)
        self.markup = Markup(self.theme, design.art, logo)
        values = {**design.values, "large_print": look.large_print}
        self.templates = Templates(design.packs, values, self.markup.remember)
        self._back = lru_cache(maxsize=64)(self._lay_back)

    def __reduce__(self) -> tuple[type["Typesetter"], tuple[Any, ...]]:
        return Typesetter, self._recipe

    def lay(self, piece: Piece, frame: Area, seed: str, with_back: bool = True) -> Laid:
        if len(self.markup.parts) > _MOST_PARTS:
            self.markup.forget()
            self.templates.remembered.clear()
            self._back.cache_clear()
        with blamed_on(piece.template):
            fronts = self._faces(self._xml(piece, seed), frame)
        backs = []
        if piece.back and with_back:
            with blamed_on(piece.back.template):
                backs = self._back(self._xml(piece.back, seed), frame)
        return Laid(fronts, backs, piece.bookmark, piece.copies)

    def caption(self, text: str, width: float) -> Ink:
        """One line of small print, for a sheet's margin."""
        ink = Ink()
        self._words(text, "caption").paint(ink, 0, 0, width, 0, 1)
        return ink

    def undrawable(self, text: str) -> str:
        """The characters of the text that no font has."""
        needs: set[Need] = set()
        self.theme.typeface("body").clean(text, needs)
        return "".join(sorted(need.character for need in needs if isinstance(need, Missing)))

    def _xml(self, piece: Piece, seed: str) -> str:
        return self.templates.get_template(piece.template).render(piece.data, seed=seed)

    def _words(self, text: str, style: str) -> Node:
        return self.markup.parse(f'<text style="{style}">{escape(text)}</text>')[0]

    def _faces(self, xml: str, frame: Area) -> list[Face]:
        nodes = self.markup.parse(xml)
        if len(nodes) != 1 or not isinstance(nodes[0], PagePart) or nodes[0].tag != "page":
            raise GenkitError("a template makes exactly one <page>.")
        frame = frame._replace(tight=frame.tight or self.theme.large_print)
        return paginate(nodes[0], frame, lambda label: self._words(label, "folio"))

    def _lay_back(self, xml: str, frame: Area) -> list[Face]:
        """Backs repeat, so each is stored once."""
        return [face._replace(ink=face.ink.as_form()) for face in self._faces(xml, frame)]


@contextmanager
def blamed_on(template: str) -> Iterator[None]:
    """Names the template, and the line if known, in any error: users write templates too."""
    try:
        yield
    except TemplateSyntaxError as error:
        raise GenkitError(f"{error.name}, line {error.lineno}: {error.message}") from error
    except TemplateNotFound as error:
        raise GenkitError(f"{template}: there is no template {error.name!r}.") from error
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        inside = [frame for frame in frames if frame.filename.endswith(".xml")]
        place = f"{inside[-1].filename}, line {inside[-1].lineno}" if inside else template
        raise GenkitError(f"{place}: {error}") from error


def _theme(design: Design, look: Look) -> Theme:
    colors: dict[str, str] = {}
    fonts: dict[str, str] = {}
    lighter: dict[str, str] = {}
    styles: dict[str, dict[str, object]] = {}
    for folder in dict.fromkeys(("shared", design.folder)):
        name = f"{folder}/theme.toml"
        raw = parse_toml(template_source(name, ()) or "", name)
        colors |= raw.get("colors", {})
        fonts |= {role: bundled(file) for role, file in raw.get("fonts", {}).items()}
        lighter |= {bundled(old): bundled(new) for old, new in raw.get("lighter", {}).items()}
        for style, attributes in raw.get("styles", {}).items():
            styles[style] = styles.get(style, {}) | attributes
    for pack in design.packs:
        for changes in (pack.look, pack.changes(design.folder)):
            for what, given, known in (
                ("colour", changes.colors, colors),
                ("font", changes.fonts, fonts),
            ):
                for key in sorted(given.keys() - known.keys()):
                    raise GenkitError(
                        f"{pack.manifest}: no {what} is called {key!r}.{suggest(key, known)}"
                    )
            colors |= changes.colors
            fonts |= {role: str(pack.file(file)) for role, file in changes.fonts.items()}
    if look.ink_saver:
        fonts = {role: lighter.get(path, path) for role, path in fonts.items()}
    return Theme(colors, fonts, styles, look.fonts, *look[:4])
