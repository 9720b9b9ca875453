"""Turns pieces into faces: template, markup, layout."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import TemplateNotFound, TemplateSyntaxError
from markupsafe import escape

from genkit.art.shapes import Art
from genkit.core.document import Piece
from genkit.core.errors import GenkitError
from genkit.inputs.packs import Pack
from genkit.layout.frames import Frame
from genkit.layout.markup import Markup, PagePart
from genkit.layout.node import Node
from genkit.layout.paginate import Area, Face, paginate
from genkit.layout.picture_files import PictureFiles
from genkit.layout.templates import Templates, advice_on_copies, template_place
from genkit.layout.theme import TypeOptions
from genkit.layout.theme_files import load_theme

_MOST_PARTS = 6_000
"""Each holds about 12 KB."""


class Design(NamedTuple):
    """What a game gives the renderer. `folder` holds its templates and theme."""

    folder: str
    art: Mapping[str, Callable[[str], Art]]
    values: Mapping[str, object]
    packs: Sequence[Pack]
    template: Path | None = None
    """A user's own, which pieces call `OWN_TEMPLATE`."""


class FaceSize(NamedTuple):
    """What a template knows of its room, in points. A tight face is laid out afresh."""

    width: float
    height: float
    is_tight: bool


class Laid(NamedTuple):
    """A piece, laid out."""

    fronts: list[Face]
    backs: list[Face]
    bookmark: str
    copies: int


class Typesetter:
    def __init__(self, designer: Callable[[], Design], options: TypeOptions) -> None:
        """`designer` can be pickled, so that another process can build the same typesetter."""
        self._recipe = designer, options
        design = designer()
        self.theme = load_theme(design.folder, design.packs, options)
        pictures = PictureFiles(design.folder, design.packs, design.template)
        self.markup = Markup(self.theme, design.art, pictures)
        values = {**design.values, "large_print": options.large_print}
        self.templates = Templates(design.packs, values, self.markup.remember, design.template)
        self._place = cache(partial(template_place, packs=design.packs, own=design.template))
        self._packs = design.packs
        self._back = lru_cache(maxsize=64)(self._faces)

    def __reduce__(self) -> tuple[type["Typesetter"], tuple[Any, ...]]:
        return Typesetter, self._recipe

    def lay(self, piece: Piece, area: Area, seed: str, with_back: bool = True) -> Laid:
        if len(self.markup.parts) > _MOST_PARTS:
            self.markup.forget()
            self.templates.memory.forget()
            self._back.cache_clear()
        with self._blamed_on(piece.template):
            fronts = self._faces(self._xml(piece, area, seed), area)
        backs = []
        if piece.back and with_back:
            with self._blamed_on(piece.back.template):
                backs = self._back(self._xml(piece.back, area, seed), area)
        return Laid(fronts, backs, piece.bookmark, piece.copies)

    def caption(self, text: str, width: float) -> Frame:
        """One line of small print, for a sheet's margin."""
        frame = Frame()
        self._words(text, "caption").paint(frame, 0, 0, width, 0, 1)
        return frame

    def undrawable(self, text: str) -> str:
        """The characters of the text that no font has."""
        missing: set[str] = set()
        self.theme.typeface("body").clean(text, missing)
        return "".join(sorted(missing))

    @contextmanager
    def _blamed_on(self, template: str) -> Iterator[None]:
        try:
            with blamed_on(self._place(template)):
                yield
        except GenkitError as error:
            raise GenkitError(f"{error}{advice_on_copies(template, self._packs)}") from error

    def _xml(self, piece: Piece, area: Area, seed: str) -> str:
        self.markup.pictures.page_data = piece.data
        face = FaceSize(*area.size, is_tight=area.tight or self.theme.large_print)
        return self.templates.get_template(piece.template).render(piece.data, seed=seed, face=face)

    def _words(self, text: str, style: str) -> Node:
        return self.markup.parse(f'<text style="{style}">{escape(text)}</text>')[0]

    def _faces(self, xml: str, area: Area) -> list[Face]:
        nodes = self.markup.parse(xml)
        if len(nodes) != 1 or not isinstance(nodes[0], PagePart) or nodes[0].tag != "page":
            raise GenkitError("a template makes exactly one <page>.")
        area = area._replace(tight=area.tight or self.theme.large_print)
        return paginate(nodes[0], area, lambda label: self._words(label, "folio"))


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
