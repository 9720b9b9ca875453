"""Writes finished pages as a PDF, through ReportLab's document model.

ReportLab's canvas would encode text anew for each file. Pages here are already operators, so they
go straight into its objects, and every page shares one dictionary of resources.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from genkit.impose.pages import Page
from genkit.layout.ink import Need
from genkit.pdf.objects import Objects, text_string
from genkit.pdf.resources import add_resources
from genkit.version import VERSION

_TALLEST_LINE = 20
"""Viewers size typed text to its field, so a taller one would shout."""


class Hints(NamedTuple):
    """What the file says of itself. `flip` presets two-sided printing."""

    title: str
    subject: str = ""
    flip: str = ""


def write_pdf(pages: Sequence[Page], hints: Hints) -> bytes:
    document: Any = pdfdoc.PDFDocument(compression=1, invariant=1, lang="en", pdfVersion=(1, 7))
    objects = Objects(document)
    document.info.title, document.info.subject = hints.title, hints.subject
    document.info.creator, document.info.author = f"genkit {VERSION}", ""
    document.info.digest(document.signature)

    needs: set[Need] = set().union(*(page.needs for page in pages))
    resources = add_resources(objects, needs)
    tree, form = objects.reserve(), _Form(objects)
    kids = []
    for number, page in enumerate(pages, 1):
        document.signature.update(page.stream)
        width, height = page.size
        entries = f"/MediaBox[0 0 {width:.3f} {height:.3f}]/Contents {objects.stream(page.stream)}"
        if (bleed := page.bleed) is not None:
            entries += f"/BleedBox[0 0 {width:.3f} {height:.3f}]"
            entries += f"/TrimBox[{bleed:.3f} {bleed:.3f} {width - bleed:.3f} {height - bleed:.3f}]"
        if page.fields:
            entries += f"/Annots[{' '.join(form.add(page, number))}]"
        kids.append(objects.add(f"<</Type/Page/Parent {tree}/Resources {resources}{entries}>>"))
    objects.fill(tree, f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>")

    catalog = document.Catalog
    catalog.Pages = tree
    catalog.Outlines = _outline(objects, zip(pages, kids, strict=True))
    catalog.AcroForm = form.dictionary()
    sides = f"DuplexFlip{hints.flip.title()}Edge" if hints.flip else "Simplex"
    catalog.ViewerPreferences = (
        f"<</PrintScaling/None/Duplex/{sides}/DisplayDocTitle true/PickTrayByPDFSize true>>"
    )
    return bytes(document.format())


class _Entry(NamedTuple):
    reference: str
    title: str
    page: str
    children: list["_Entry"]


def _outline(objects: Objects, pages: Iterable[tuple[Page, str]]) -> str | None:
    top: list[_Entry] = []
    for page, reference in pages:
        for bookmark in page.bookmarks:
            level = top
            for depth, title in enumerate(bookmark, 1):
                if not level or level[-1].title != title or depth == len(bookmark):
                    level.append(_Entry(objects.reserve(), title, reference, []))
                level = level[-1].children
    if not top:
        return None

    def link(parent: str, entries: list[_Entry], sign: str) -> str:
        for index, entry in enumerate(entries):
            links = f"/Prev {entries[index - 1].reference}" if index else ""
            if index + 1 < len(entries):
                links += f"/Next {entries[index + 1].reference}"
            if entry.children:
                links += link(entry.reference, entry.children, "-")
            title, place = text_string(entry.title), f"[{entry.page}/Fit]"
            objects.fill(entry.reference, f"<</Title{title}/Parent {parent}/Dest{place}{links}>>")
        first, last = entries[0].reference, entries[-1].reference
        return f"/First {first}/Last {last}/Count {sign}{len(entries)}"

    root = objects.reserve()
    objects.fill(root, f"<</Type/Outlines{link(root, top, '')}>>")
    return root


class _Form:
    """The form fields. They are in reading order, which viewers take as the tab order."""

    def __init__(self, objects: Objects) -> None:
        self.objects = objects
        self.fields: list[str] = []
        self._tick_states = ""

    def add(self, page: Page, number: int) -> list[str]:
        added = []
        for index, (name, x, y, width, height, tick) in enumerate(page.fields, 1):
            if tick:
                kind = f"/FT/Btn/V/Off/AS/Off/MK<</CA(8)>>/AP<</N{self._ticks()}>>"
            elif height > 40:
                kind = "/FT/Tx/Ff 4096/DA(/Helv 11 Tf 0 g)"
            else:
                kind = "/FT/Tx/DA(/Helv 0 Tf 0 g)"
                spare = max(height - _TALLEST_LINE, 0)
                y, height = y - spare / 2, height - spare
            unique = text_string(f"{name.replace('.', ' ')} {number}-{index}")
            box = f"[{x:.2f} {y - height:.2f} {x + width:.2f} {y:.2f}]"
            widget = f"/Type/Annot/Subtype/Widget/F 4/Rect{box}/T{unique}/TU{text_string(name)}"
            added.append(self.objects.add(f"<<{widget}{kind}>>"))
        self.fields += added
        return added

    def _ticks(self) -> str:
        if not self._tick_states:
            entries = "/Subtype/Form/BBox[0 0 10 10]/Resources<<>>"
            on = self.objects.packed(b"1.2 w 1 J 2 2 m 8 8 l 2 8 m 8 2 l S", entries)
            self._tick_states = f"<</Yes {on}/Off {self.objects.packed(b'', entries)}>>"
        return self._tick_states

    def dictionary(self) -> str | None:
        if not self.fields:
            return None
        font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
        fonts = f"<</Font<</Helv {self.objects.add(font)}>>>>"
        return f"<</Fields[{' '.join(self.fields)}]/DA(/Helv 0 Tf 0 g)/DR{fonts}>>"
