"""Runs the command line, and reads back what a PDF really holds."""

import io
import re
import shlex
from typing import NamedTuple

import pikepdf
import pypdfium2
from click.testing import CliRunner

from genkit.cli.main import cli


def genkit(*arguments, code=0, env=None, input=None):
    """One string is split as a shell would. Further arguments are passed whole."""
    words = [*shlex.split(arguments[0]), *map(str, arguments[1:])]
    result = CliRunner().invoke(
        cli, words, input, env=env, catch_exceptions=False, prog_name="genkit"
    )
    assert result.exit_code == code, result.output
    return result


def pdf_of(*arguments):
    return genkit(*arguments, "-o", "-").stdout_bytes


def letters(text):
    """Text without case, spaces or punctuation, so that wrapping does not hide a match."""
    return re.sub(r"[\W_]+", "", text).casefold()


class Box(NamedTuple):
    """In points, from the page's bottom left."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2


class Pdf:
    def __init__(self, data):
        self.data = data if isinstance(data, bytes) else data.read_bytes()
        self.document = pypdfium2.PdfDocument(self.data)
        self.objects = pikepdf.open(io.BytesIO(self.data))
        self._texts = {}

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return self.document[page].get_size()

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page]
        return " ".join(" ".join(map(self._text_of, pages)).split())

    def _text_of(self, page):
        """Kept, since a test may look for hundreds of phrases in one file."""
        if page not in self._texts:
            self._texts[page] = self.document[page].get_textpage().get_text_range()
        return self._texts[page]

    def holds(self, words, page=None):
        return letters(words) in letters(self.text(page))

    def find(self, words, page=0):
        """The box round each place where the words stand."""
        text = self.document[page].get_textpage()
        search, boxes = text.search(words, match_case=True), []
        while found := search.get_next():
            edges = zip(*(text.get_charbox(found[0] + i) for i in range(found[1])), strict=True)
            pick = (min, min, max, max)
            boxes.append(Box(*(end(edge) for end, edge in zip(pick, edges, strict=True))))
        return boxes

    def bookmarks(self):
        return [mark.get_title() for mark in self.document.get_toc()]

    def picture(self, page=0, dpi=72):
        return self.document[page].render(scale=dpi / 72).to_pil()
