"""Forms: drawings that a file holds once, and shows by name."""

import re
from typing import NamedTuple

from zlib_ng import zlib_ng

PREFIX = "FormXob."
"""ReportLab begins each form's name so."""
_LEVEL = 3
"""Twice as fast as the usual level on drawings, and 3% larger."""
_SHOWN = re.compile(rb"/FormXob\.(\w+) Do")


class Form(NamedTuple):
    """`inner` names the forms that it shows."""

    name: str
    packed: bytes
    inner: list[str]


def form_of(name: str, code: bytes) -> Form:
    return Form(name, packed(code), shown_in(code))


def packed(code: bytes) -> bytes:
    """zlib-ng takes half the time of Python's own zlib."""
    return zlib_ng.compress(code, _LEVEL)


def showing(name: str) -> str:
    return f"/{PREFIX}{name} Do"


def shown_in(code: bytes) -> list[str]:
    """A user's text may look like one too, so a name need not be a form's."""
    return [name.decode() for name in dict.fromkeys(_SHOWN.findall(code))]
