"""Joins pages of finished PDFs into one file, which costs far less than drawing them again."""

import io
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from genkit.layout.frames import Bookmark
from genkit.pdf.forms import PREFIX, shown_in
from genkit.version import VERSION


class Leaf(NamedTuple):
    """A page of a file, by its number from 0, with the bookmarks that it is to have."""

    path: Path
    number: int
    bookmarks: Sequence[Bookmark] = ()


def join(leaves: Sequence[Leaf], title: str, subject: str, flip: str) -> bytes:
    """The files are `PartPainter`'s or joins of those, in which a form's name tells its content."""
    import pikepdf

    whole, file = pikepdf.new(), io.BytesIO()
    copier = _Copier(whole)
    for path, stretch in groupby(leaves, lambda leaf: leaf.path):
        with pikepdf.open(path, inherit_page_attributes=False) as source:
            copies = copier.pages(source, [leaf.number for leaf in stretch])
        whole.pages.extend(list(map(pikepdf.Page, copies)))
    pages = [page.obj for page in whole.pages]
    marks = [(mark, position) for position, leaf in enumerate(leaves) for mark in leaf.bookmarks]
    with whole.open_outline() as outline:
        levels: list[Any] = [outline.root]
        last: Bookmark = ()
        for bookmark, position in marks:
            for level, words in enumerate(bookmark):
                if level + 1 == len(bookmark) or bookmark[: level + 1] != last[: level + 1]:
                    place = pikepdf.Array([pages[position], pikepdf.Name.Fit])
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


class _Copier:
    """Copies pages with only the forms that they show, and each form and font once.

    qpdf copies all that an object refers to, so each is first cut off from its resources.
    """

    def __init__(self, whole: Any) -> None:
        self._whole = whole
        self._forms: dict[str, Any] = {}
        self._fonts: dict[tuple[bytes, bytes], Any] = {}
        self._font_lists: dict[tuple[int, int], Any] = {}
        """By their numbers in the file that is being read."""

    def pages(self, source: Any, numbers: Sequence[int]) -> list[Any]:
        self._font_lists = {}
        originals, copies = list(source.pages), {}
        for number in dict.fromkeys(numbers):
            page = originals[number].obj
            names = [f"/{PREFIX}{name}" for name in shown_in(page.Contents.read_bytes())]
            copies[number] = self._copy_of(page, names)
        return [copies[number] for number in numbers]

    def _copy_of(self, original: Any, names: Iterable[str]) -> Any:
        """Of a page or a form that shows the forms with these names."""
        own = original["/Resources"]
        del original["/Resources"]
        copy = self._whole.copy_foreign(original)
        copy["/Resources"] = self._resources(own, names)
        return copy

    def _resources(self, own: Any, names: Iterable[str]) -> Any:
        held, forms = own["/XObject"], {}
        for name in names:
            if name not in self._forms and name in held:
                self._forms[name] = self._form(held[name])
            if name in self._forms:
                forms[name] = self._forms[name]
        return {"/Font": self._font_list(own["/Font"]), "/XObject": forms}

    def _form(self, form: Any) -> Any:
        if "/Resources" not in form:  # A picture's pixels.
            return self._whole.copy_foreign(form)
        return self._copy_of(form, form["/Resources"]["/XObject"].keys())

    def _font_list(self, fonts: Any) -> Any:
        if fonts.objgen not in self._font_lists:
            copies = {name: self._font(font) for name, font in fonts.items()}
            self._font_lists[fonts.objgen] = self._whole.make_indirect(copies)
        return self._font_lists[fonts.objgen]

    def _font(self, font: Any) -> Any:
        likeness = font.FontDescriptor.FontFile2.read_raw_bytes(), font.ToUnicode.read_raw_bytes()
        if likeness not in self._fonts:
            self._fonts[likeness] = self._whole.copy_foreign(font)
        return self._fonts[likeness]


def page_texts(path: Path) -> list[str]:
    import pypdfium2

    document = pypdfium2.PdfDocument(path.read_bytes())
    return [page.get_textpage().get_text_range() for page in document]
