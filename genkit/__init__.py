"""Print-ready material for Kobie Quest, xGear Quest and Champion Quest. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from genkit.core.errors import GenkitError, UsageError
from genkit.version import VERSION

if TYPE_CHECKING:
    from genkit.api import (
        Batch,
        Job,
        deck,
        deck_from_file,
        generate,
        handout,
        load,
        make_convention,
        make_kit,
        pictures,
        render,
        reroll,
        run,
        save,
    )

__version__ = VERSION
__all__ = [
    "Batch", "GenkitError", "Job", "UsageError", "deck", "deck_from_file", "generate", "handout",
    "load", "make_convention", "make_kit", "pictures", "render", "reroll", "run", "save",
]  # fmt: skip


def __getattr__(name: str) -> object:
    """The API is loaded on first use, so that the command line starts quickly."""
    if name in __all__:
        return getattr(import_module("genkit.api"), name)
    raise AttributeError(f"module 'genkit' has no attribute {name!r}")
