"""What ReportLab has no call for. Each has its reason here, and a test."""

import io
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache, partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, ttfonts
from reportlab.pdfgen.canvas import Canvas

from genkit.pdf.forms import PREFIX, Form, packed

_one_file_at_a_time = threading.RLock()
_character_map, _encoded = ttfonts.makeToUnicodeCMap, pdfdoc.pdfdocEnc
_PiecemealFile = pdfdoc.PDFFile
_MOST_PICTURE_BYTES_IN_MEMORY = 4_000_000
_EVERYWHERE = (-30_000, -30_000, 30_000, 30_000)


@contextmanager
def sole_use() -> Iterator[None]:
    """ReportLab's fonts and settings are global, and a font is read through one moving cursor.

    Its default of ASCII85 makes files a quarter larger, and only a global setting turns it off.
    """
    with _one_file_at_a_time:
        before = rl_config.useA85, ttfonts.makeToUnicodeCMap, pdfdoc.pdfdocEnc
        rl_config.useA85, ttfonts.makeToUnicodeCMap = 0, _character_map_in_utf16
        pdfdoc.pdfdocEnc = _quickly_encoded
        vars(pdfdoc)["PDFFile"] = _file_in_one_piece
        try:
            yield
        finally:
            rl_config.useA85, ttfonts.makeToUnicodeCMap, pdfdoc.pdfdocEnc = before
            vars(pdfdoc)["PDFFile"] = _PiecemealFile


def _file_in_one_piece(version: Any) -> Any:
    """ReportLab keeps a file's pieces and then joins them, which takes twice its size."""
    file, whole = _PiecemealFile(version), io.BytesIO()
    whole.writelines(file.strings)
    vars(file).update(write=whole.write, format=lambda document: whole.getvalue())
    return file


def _character_map_in_utf16(fontname: str, subset: Any) -> str:
    """ReportLab writes code points where PDF wants UTF-16, so an emoji would copy as rubbish."""
    units = [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset]
    return _character_map(fontname, units)


def _quickly_encoded(x: Any) -> Any:
    """ReportLab passes each name and number through a codec in Python: a third of saving."""
    return x.encode() if type(x) is str and x.isascii() else _encoded(x)


class LeanCanvas(Canvas):
    """ReportLab keeps each page unpacked until the end, with its own list of the forms on it.

    That is 25 KB a sheet, and half of the time. Here a page is packed as soon as it is done, and
    all pages share one list. A form's code comes ready packed, since files share it, and its
    heading, often longer than the form, loses its defaults.
    """

    _doc: Any

    @cached_property
    def _shared(self) -> Any:
        return _resources()

    @cached_property
    def _only_fonts(self) -> Any:
        return self._doc.Reference(_resources())

    def showPage(self) -> None:
        super().showPage()
        page = self._doc.Pages[-1]
        page.Contents = _stream(packed(page.stream.encode()))
        page.Resources = self._doc.Reference(self._shared)
        page.stream = page.Trans = page.Rotate = None

    def add_form(self, form: Form) -> None:
        if self.hasForm(form.name):
            return
        self.beginForm(form.name, *_EVERYWHERE)
        self.endForm()
        lean = self._doc.idToObject[PREFIX + form.name] = _stream(form.packed)
        inner = list(filter(self.hasForm, form.inner))
        lean.dictionary["Subtype"] = b"/Form"
        lean.dictionary["BBox"] = b"[%d %d %d %d]" % _EVERYWHERE
        lean.dictionary["Resources"] = (
            _resources(self._doc.xobjDict(inner)) if inner else self._only_fonts
        )
        self._share(form.name)

    def add_picture(self, name: str, bitmap: tuple[bytes, bytes]) -> None:
        """As a form on the unit square, since `drawImage` reads every pixel again at each use.

        ReportLab has no call for a JPEG's colours under a PNG's mask.
        """
        if self.hasForm(name):
            return
        file, colours = bitmap
        reader, drawn = ImageReader(io.BytesIO(file)), dict[str, Any](imgObj=None)
        self.beginForm(name, *_EVERYWHERE)
        self.drawImage(reader, 0, 0, 1, 1, "auto", extraReturn=drawn)
        self.endForm()
        vars(reader).clear()  # A JPEG's reader refers to itself, and so would keep all its pixels.
        picture = drawn["imgObj"]
        if colours and picture.streamContent:
            picture.loadImageFromJPEG(io.BytesIO(colours))
        self._shelve(picture)
        self._share(name)

    def _share(self, name: str) -> None:
        self._shared["XObject"][PREFIX + name] = pdfdoc.PDFObjectReference(PREFIX + name)

    @cached_property
    def _shelf(self) -> IO[bytes]:
        shelf = SpooledTemporaryFile(_MOST_PICTURE_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, shelf.close)
        return shelf

    def _shelve(self, picture: Any) -> None:
        """ReportLab would keep each picture in memory, beside its copy in the file."""
        if picture.streamContent:
            start, length = self._shelf.tell(), self._shelf.write(picture.streamContent)
            picture.streamContent = b""
            picture.format = partial(_formatted_from, self._shelf, start, length, picture)
        if mask := getattr(picture, "smask", None):
            self._shelve(self._doc.idToObject[mask.name])

    def getpdfdata(self) -> bytes:
        return bytes(super().getpdfdata())  # type: ignore[no-untyped-call]


def _resources(forms: Any = None) -> Any:
    fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
    return pdfdoc.PDFDictionary({"Font": fonts, "XObject": forms or pdfdoc.PDFDictionary()})


def _stream(code: bytes) -> Any:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": b"/FlateDecode"}), code)


def _formatted_from(shelf: IO[bytes], start: int, length: int, picture: Any, document: Any) -> Any:
    shelf.seek(start)
    picture.streamContent = shelf.read(length)
    formatted = type(picture).format(picture, document)
    picture.streamContent = b""
    return formatted


def tell_apart(font: Any, suffix: str) -> None:
    """ReportLab takes fonts of one PostScript name for one font, though their files differ."""
    font.face.name = font.face.name + f"-{suffix}".encode()


def remember_subsets(font: Any) -> None:
    """ReportLab cuts a font's subset anew for each file, and a convention has hundreds."""
    cut = lru_cache(maxsize=32)(font.face.makeSubset)
    font.face.makeSubset = lambda characters: cut(tuple(characters))


def share_field_parts(form: Any) -> None:
    """ReportLab stores a font for each text field, and draws six appearances for each box."""
    for name in ("makeFont", "checkboxAP", "txAP"):
        setattr(form, name, cache(getattr(form, name)))
