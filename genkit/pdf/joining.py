"""Joins pages of finished PDFs into one file, which costs far less than drawing them again."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from genkit.layout.frames import Bookmark
from genkit.version import VERSION

_DRAWN = re.compile(rb"(/FormXob\.\w+) Do")


class Leaf(NamedTuple):
    """A page of a file, by its number from 0, with the bookmarks that it is to have."""

    path: Path
    number: int
    bookmarks: Sequence[Bookmark] = ()


def join(leaves: Iterable[Leaf], title: str, subject: str, flip: str) -> bytes:
    import pikepdf

    whole, file = pikepdf.new(), io.BytesIO()
    # In memory, since a process may have only so many files open.
    sources: dict[Path, tuple[Any, list[Any]]] = {}
    add, marks = whole.pages.append, []
    for position, (path, number, bookmarks) in enumerate(leaves):
        if path not in sources:
            source = pikepdf.open(io.BytesIO(path.read_bytes()))
            sources[path] = source, list(source.pages)
        add(sources[path][1][number])
        marks += [(bookmark, position) for bookmark in bookmarks]
    pages = list(whole.pages)
    shared = _Shared()
    for page in pages:
        shared.use_in(page.obj)
    with whole.open_outline() as outline:
        levels: list[Any] = [outline.root]
        last: Bookmark = ()
        for bookmark, position in marks:
            for level, words in enumerate(bookmark):
                if level + 1 == len(bookmark) or bookmark[: level + 1] != last[: level + 1]:
                    place = pikepdf.Array([pages[position].obj, pikepdf.Name.Fit])
                    item = pikepdf.OutlineItem(words, place)
                    item.is_closed = True
                    levels[level].append(item)
                    levels[level + 1 :] = [item.children]
            last = bookmark
    whole.docinfo["/Title"], whole.docinfo["/Subject"] = title, subject
    whole.docinfo["/Creator"] = f"genkit {VERSION}"
    whole.Root.Lang = "en"
    whole.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=pikepdf.Name("/None"),
        Duplex=pikepdf.Name(f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"),
        DisplayDocTitle=True,
        PickTrayByPDFSize=True,
    )
    as_they_are = pikepdf.StreamDecodeLevel.none
    whole.save(
        file,
        min_version="1.7",
        deterministic_id=True,
        stream_decode_level=as_they_are,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return file.getvalue()


class _Shared:
    """Points pages at the first of each set of equal fonts and drawings. The rest are not saved."""

    def __init__(self) -> None:
        self._firsts: dict[object, Any] = {}
        self._nameless: dict[bytes, Any] = {}
        """Forms that name no font and no other form, which are known without unpacking them."""
        self._done: dict[tuple[int, int], Any] = {}

    def use_in(self, page: Any) -> None:
        """It keeps only the drawings that it shows, since its file's others may go elsewhere."""
        fonts = self._once(page.Resources.Font, self._fonts)
        drawings = self._drawings(page.Contents.read_bytes(), page.Resources)
        page.Resources = {"/Font": fonts, "/XObject": drawings}

    def _first(self, likeness: object, part: Any) -> Any:
        return self._firsts.setdefault(likeness, part)

    def _once(self, part: Any, share: Callable[[Any], Any]) -> Any:
        if (number := part.objgen) not in self._done:
            self._done[number] = share(part)
        return self._done[number]

    def _fonts(self, named: Any) -> Any:
        for name, font in list(named.items()):
            if "/ToUnicode" in font:
                about = font.FontDescriptor
                file = _hash(about.FontFile2.read_raw_bytes())
                about.FontFile2 = self._first(file, about.FontFile2)
                named[name] = self._first((file, _hash(font.ToUnicode.read_raw_bytes())), font)
        return self._first(named.unparse(resolved=True), named)

    def _drawings(self, code: bytes, resources: Any) -> dict[str, Any]:
        names = dict.fromkeys(name.decode() for name in _DRAWN.findall(code))
        return {name: self._once(resources.XObject[name], self._drawing) for name in names}

    def _drawing(self, drawing: Any) -> Any:
        """A form is known by its code, with what its names mean in its own file."""
        packed = _hash(drawing.read_raw_bytes())
        if packed in self._nameless:
            return self._nameless[packed]
        if drawing.Subtype == "/Image":
            layers = [drawing, drawing.SMask] if "/SMask" in drawing else [drawing]
            pixels = (_hash(layer.read_raw_bytes()) for layer in layers)
            return self._first((*pixels, int(drawing.Width), str(drawing.ColorSpace)), drawing)
        code, resources = drawing.read_bytes(), drawing.Resources
        resources.Font = fonts = self._once(resources.Font, self._fonts)
        inner = self._drawings(code, resources)
        if inner:
            resources.XObject = inner
            code = _DRAWN.sub(lambda name: b"%d Do" % inner[name[1].decode()].objgen[0], code)
        has_text = b"BT" in code
        if not (inner or has_text):
            return self._nameless.setdefault(packed, drawing)
        return self._first((_hash(code), fonts.objgen if has_text else None), drawing)


def _hash(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()


def page_texts(path: Path) -> list[str]:
    import pypdfium2

    document = pypdfium2.PdfDocument(path.read_bytes())
    return [page.get_textpage().get_text_range() for page in document]
