"""A command as a page asks for it, and as it would be typed."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import msgspec

from genkit import catalogue
from genkit.core.errors import UsageError
from genkit.core.reach import confined_to
from genkit.jobs.folder_request import FolderRequest
from genkit.jobs.request import Command
from genkit.studio.workspace import Workspace


class Wish(msgspec.Struct, frozen=True):
    """From the page, so its files are handles. `folder` is the handle of a convention's."""

    command: str
    options: dict[str, Any] = {}
    folder: str = ""


class Task(msgspec.Struct, frozen=True):
    """All that a request is built from, in this process or another."""

    words: str
    typed: dict[str, Any]
    standing: dict[str, Any]
    reach: list[str]

    @property
    def command(self) -> Command[Any]:
        return catalogue.find(self.words)

    @property
    def line(self) -> str:
        return f"genkit {self.command.words} {self.command.spelled(self.typed)}".strip()

    def request(self) -> Any:
        return self.command.request(self.typed, self.standing)

    def having(self, **options: Any) -> "Task":
        typed = {n: value for n, value in {**self.typed, **options}.items() if value is not None}
        return msgspec.structs.replace(self, typed=typed)

    def as_pdf(self) -> "Task":
        """What a preview shows, in whatever form it will be downloaded."""
        return self.having(format="pdf", image_url=None)

    def confined(self) -> AbstractContextManager[None]:
        return confined_to(self.reach)


def task_for(wish: Wish, workspace: Workspace) -> Task:
    """The one place where what a page sent becomes a path."""
    command, typed, named = catalogue.find(wish.command), dict[str, Any](), list[Path]()
    # Given a file, `advance` would change it. The studio hands it a party that it holds instead.
    is_harmless = command.words == "advance" and set(wish.options) <= {"pins", "questions"}
    if not (is_harmless or issubclass(command.request_type, FolderRequest)):
        raise UsageError(f"The studio does not run '{command.words}'.")
    for keyword, given in wish.options.items():
        option = command.option(keyword)
        if option.name == "output":
            raise UsageError("The studio writes only in its own folder.")
        if given in (None, "", [], {}):
            continue
        value = option.checked(given)
        if option.kind == "path":
            paths = [*map(workspace.path, value if option.repeatable else [value])]
            texts = [path.as_posix() for path in paths]
            value, named = texts if option.repeatable else texts[0], named + paths
        typed[option.name] = value
    if wish.folder:
        folder = workspace.event_folder(wish.folder)
        # The page holds every option, so one that it has dropped must not be recalled.
        typed |= {"output": folder.as_posix(), "forget": True}
    return Task(command.words, typed, dict(workspace.defaults()), workspace.reach(named))
