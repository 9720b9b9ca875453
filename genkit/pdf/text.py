"""Runs of text, set by ReportLab's text objects in the fonts that it embeds."""

import zlib
from functools import cache
from pathlib import Path
from typing import Final

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import ShapeData, ShapedStr, TTFont
from reportlab.pdfgen.canvas import Canvas

from genkit.core.errors import GenkitError
from genkit.layout.frames import Run, Transcript
from genkit.pdf import workarounds
from genkit.pdf.paths import channels

_INVISIBLE: Final = 3
_WITHOUT_ASCII = dict.fromkeys(range(128))
_MOST_KEPT = 20_000
_kept: dict[tuple[Run, str], str] = {}


@cache
def font_name(path: str) -> str:
    """The name under which ReportLab knows a font file."""
    try:
        digest = f"{zlib.crc32(Path(path).read_bytes()):08x}"
        font = TTFont(f"genkit-{digest}", path)
    except Exception as error:  # A damaged font can fail anywhere in the parser.
        raise GenkitError(
            f"Cannot load the font {path}: {error}. Use a TrueType (.ttf) file."
        ) from error
    workarounds.tell_apart(font, digest)
    workarounds.remember_subsets(font)
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class Texts:
    """The code for each run in one file."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._samples: dict[tuple[str, str], str] = {}

    def code(self, run: Run) -> str:
        """Labels repeat from page to page and from file to file, so their code is kept.

        ReportLab numbers fonts, and characters beyond ASCII, in the order that a file uses them.
        Setting a sample of them enters them in this file, and shows the numbers that they got.
        """
        rare = "" if run.text.isascii() else run.text.translate(_WITHOUT_ASCII)
        numbers = self._samples.get((run.font, rare))
        if numbers is None:
            sample = Run(f" {rare}", run.font, 10, "#000000")
            numbers = self._samples[run.font, rare] = _run_code(self.canvas, sample)
        code = _kept.get((run, numbers))
        if code is None:
            if len(_kept) > _MOST_KEPT:
                _kept.clear()
            code = _kept[run, numbers] = _run_code(self.canvas, run)
        return code


def _run_code(canvas: Canvas, run: Run) -> str:
    text = canvas.beginText()
    text.setFont(font_name(run.font), round(run.size, 2), 0)
    text.setFillColorRGB(*channels(run.color))
    if run.spacing:
        text.setCharSpace(round(run.spacing, 2))
    if run.kerning:
        steps = [ShapeData(0, round(1000 * kerning), 0, 0, 0, 0) for kerning in run.kerning]
        text.textLine(ShapedStr(run.text, steps))  # type: ignore[arg-type]
    else:
        text.textLine(run.text)
    return text.getCode()


def transcript_code(canvas: Canvas, transcript: Transcript) -> str:
    text = canvas.beginText()
    text.setFont(font_name(transcript.font), round(transcript.size, 2), 0)
    text.setTextRenderMode(_INVISIBLE)
    text.setHorizScale(round(100 * transcript.stretch, 1))
    text.textLine(transcript.text)
    return text.getCode()
