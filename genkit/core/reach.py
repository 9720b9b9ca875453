"""Which files a job may read. The command line sets no limit, and the studio does."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from genkit.core.errors import GenkitError

_roots = ContextVar[list[Path] | None]("roots", default=None)
# By its spelling first, since merely following a network path has Windows log in there.
_RESOLVERS: Sequence[Callable[[str | Path], str]] = (os.path.abspath, os.path.realpath)


@contextmanager
def confined_to(roots: Iterable[str | Path]) -> Iterator[None]:
    """Each root is a file, or a folder with all that it holds."""
    token = _roots.set([Path(resolve(root)) for root in roots for resolve in _RESOLVERS])
    try:
        yield
    finally:
        _roots.reset(token)


def within_reach(path: Path) -> Path:
    """Call this on a path that a user's file names, before looking to see whether it is there."""
    roots = _roots.get()
    if roots is None:
        return path
    for resolve in _RESOLVERS:
        if "\0" in str(path) or not any(map(Path(resolve(path)).is_relative_to, roots)):
            raise GenkitError(
                f"{path.name!r} is not among the files that the studio was given. Add it too."
            )
    return path
