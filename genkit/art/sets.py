"""Folders of drawings, each found by its name and read on first use."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from glob import iglob
from pathlib import Path
from unicodedata import normalize

from genkit.art.drawing import Drawing
from genkit.art.store import stored_drawing
from genkit.core.errors import choose, squash


class ArtSet(Mapping[str, Drawing]):
    """The SVG files of one folder, by name without the suffix, in alphabetical order."""

    # A plain mapping would read every file to compare itself, and could not key a cache.
    __hash__, __eq__ = object.__hash__, object.__eq__

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[str, Drawing] = {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted(name[:-4] for name in iglob("*.svg", root_dir=self.folder)))

    @cached_property
    def order(self) -> tuple[str, ...]:
        """The names in `order.txt`, if there is one: see `genkit.art.dealer`."""
        path = self.folder / "order.txt"
        lines = path.read_text("utf-8").splitlines() if path.exists() else []
        return tuple(name for name in lines if name in self)

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {squash(name): name for name in self.names}

    def __getitem__(self, name: str) -> Drawing:
        if name not in self._read:
            if name not in self.names:
                raise KeyError(name)
            self._read[name] = stored_drawing(self.folder / f"{name}.svg")
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def find(self, words: str) -> Drawing | None:
        """By its bare letters and digits: "Séance Board!" finds `seance-board.svg`."""
        name = self._by_key.get(squash(normalize("NFKD", words)))
        return None if name is None else self[name]

    def choose(self, what: str, words: str) -> Drawing:
        """As `find`, but a name that is not here is an error that suggests one that is."""
        return self.find(words) or self[choose(what, words, self.names)]
