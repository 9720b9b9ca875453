"""Packs and templates that a test writes for itself."""

from printed import Pdf, pdf_of

SHEET = "templates/kobie/sheet.xml"


def write_pack(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def sheet_pack(folder, body):
    """A pack whose kobie sheet is this page, or these elements in a page."""
    is_whole = body.startswith(("<page", "{% extends"))
    return write_pack(folder, {SHEET: body if is_whole else f"<page>\n{body}\n</page>"})


def sheet_of(pack, *options):
    return Pdf(pdf_of("kobie sheets -n 1 --seed own --pack", pack, *options))
