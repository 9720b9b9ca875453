"""Writes pages as a PDF on ReportLab's canvas, with their boxes, outline and form fields."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from genkit.core.installed import FONTS
from genkit.layout.frames import Bookmark, Field, Page
from genkit.pdf import workarounds
from genkit.pdf.painter import Painter
from genkit.pdf.text import font_name
from genkit.version import VERSION

_FIRST_FONT = str(FONTS / "FiraSans-Regular.ttf")
_LOOK_AHEAD = 250
"""Enough pages for most of a game's drawings to repeat. One seen singly is stored twice."""
_TALLEST_LINE = 20
"""Viewers size typed text to its field, so a taller one would shout."""
_LEAST_FOR_LINES, _SIZE_IN_LINES, _SIZE_TO_FIT = 40, 11, 0
_UNDECORATED: dict[str, Any] = {"fillColor": None, "borderColor": None, "borderWidth": 0}


class Hints(NamedTuple):
    """What the file says of itself. `flip` presets two-sided printing."""

    title: str
    subject: str = ""
    flip: str = ""


def write_pdf(pages: Iterable[Page], hints: Hints, painter_type: type[Painter] = Painter) -> bytes:
    with workarounds.sole_use():
        canvas = _canvas(hints)
        painter, outline = painter_type(canvas), _Outline(canvas)
        for page in _announced(pages, painter):
            _set_boxes(canvas, page)
            canvas.addLiteral(painter.code(page.frame.marks))
            _add_fields(canvas, page.frame.fields)
            outline.add(page.bookmarks)
            canvas.showPage()
        return canvas.getpdfdata()


def _announced(pages: Iterable[Page], painter: Painter) -> Iterator[Page]:
    """The painter is shown all of a list beforehand, and a few at a time of pages still to come."""
    waiting, most = iter(pages), None if isinstance(pages, Sequence) else _LOOK_AHEAD
    while coming := list(islice(waiting, most)):
        painter.expect(mark for page in coming for mark in page.frame.marks)
        yield from coming


def _canvas(hints: Hints) -> workarounds.LeanCanvas:
    canvas = workarounds.LeanCanvas(
        io.BytesIO(),
        pageCompression=1,
        invariant=1,
        pdfVersion=(1, 7),
        lang="en",
        # The default is Helvetica, which would be listed in the file but not embedded.
        initialFontName=font_name(_FIRST_FONT),  # type: ignore[arg-type]
    )
    canvas.setTitle(_encodable(hints.title))
    canvas.setSubject(_encodable(hints.subject))
    canvas.setCreator(f"genkit {VERSION}")
    canvas.setAuthor("")
    sides = f"/DuplexFlip{hints.flip.title()}Edge" if hints.flip else "/Simplex"
    preferences = {"PrintScaling": "/None", "Duplex": sides}
    preferences |= {"DisplayDocTitle": "true", "PickTrayByPDFSize": "true"}
    canvas.setCatalogEntry("ViewerPreferences", preferences)
    return canvas


def _set_boxes(canvas: Canvas, page: Page) -> None:
    (width, height), bleed = page.size, page.bleed
    canvas.setPageSize(page.size)
    canvas.setBleedBox(None if bleed is None else (0, 0, width, height))
    canvas.setTrimBox(None if bleed is None else (bleed, bleed, width - bleed, height - bleed))


class _Outline:
    """A bookmark goes under the headings that it shares with the one before."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.count = canvas, 0
        self.last: Bookmark = ()

    def add(self, bookmarks: Sequence[Bookmark]) -> None:
        for bookmark in bookmarks:
            for level, title in enumerate(bookmark):
                if level + 1 == len(bookmark) or bookmark[: level + 1] != self.last[: level + 1]:
                    self.count += 1
                    self.canvas.bookmarkPage(str(self.count))
                    self.canvas.addOutlineEntry(_encodable(title), str(self.count), level, True)
            self.last = bookmark


def _add_fields(canvas: Canvas, fields: Sequence[Field]) -> None:
    """They are in reading order, which viewers take as the tab order."""
    if not fields:
        return
    form: Any = canvas.acroForm
    if not form.fields:
        workarounds.share_field_parts(form)
    for index, field in enumerate(fields, 1):
        label = _encodable(field.name)
        name = f"{label.replace('.', ' ')} {canvas.getPageNumber()}-{index}"
        is_line = not field.tick and field.height <= _LEAST_FOR_LINES
        height = min(field.height, _TALLEST_LINE) if is_line else field.height
        bottom = field.y - (field.height + height) / 2
        common = _UNDECORATED | {"name": name, "tooltip": label, "textColor": black}
        common |= {"x": round(field.x, 2), "y": round(bottom, 2)}
        if field.tick:
            form.checkbox(size=round(height, 2), buttonStyle="cross", fieldFlags="", **common)
            continue
        form.textfield(
            width=round(field.width, 2),
            height=round(height, 2),
            fontSize=_SIZE_TO_FIT if is_line else _SIZE_IN_LINES,
            fieldFlags="" if is_line else "multiline",
            maxlen=0,
            **common,
        )


def _encodable(text: str) -> str:
    """Without the half characters that a file name in another encoding can bring."""
    return text.encode("utf-8", "replace").decode()
