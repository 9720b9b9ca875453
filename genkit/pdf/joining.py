"""Joins pages of finished PDFs into one file, which costs far less than drawing them again."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from genkit.layout.frames import Bookmark
from genkit.version import VERSION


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
    whole.save(file, min_version="1.7", deterministic_id=True, stream_decode_level=as_they_are)
    return file.getvalue()


def page_texts(path: Path) -> list[str]:
    import pypdfium2

    document = pypdfium2.PdfDocument(path.read_bytes())
    return [page.get_textpage().get_text_range() for page in document]
