"""`GAME stories`: the names that `--story` takes."""

from dataclasses import dataclass

from genkit.games import AnyGame
from genkit.inputs.decoding import to_json
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.game_request import GameRequest
from genkit.jobs.request import Command


@dataclass(frozen=True, kw_only=True)
class StoriesRequest(GameRequest, DocumentRequest):
    def product(self) -> Product:
        notices = self.order().notices if self.batch else ()
        sessions = self.played.sessions if self.played else ()
        numbers = {
            name: number
            for number, session in enumerate(sessions, 1)
            for name in (session.title, *session.used)
        }
        titles = sorted(self.game.story_titles(), key=str.casefold)
        lines = [f"{t}  (session {numbers[t]})" if t in numbers else t for t in titles]
        data = {"stories": [{"title": title, "session": numbers.get(title)} for title in titles]}
        return Product(
            f"{self.key}-stories",
            json=lambda folder: to_json(data),
            text=lambda: "\n".join([f"Stories of {self.game.printed_title}", *lines]),
            notices=lambda: notices,
        )


def command(game: AnyGame) -> Command[StoriesRequest]:
    return Command(
        f"{game.key} stories",
        "List the stories that --story can name, and mark those that a saved party has had.",
        f"genkit {game.key} stories",
        StoriesRequest,
        [shared.SAVED, shared.HOUSE_RULES, shared.PACKS, *shared.output("text", "json")],
        {"key": game.key},
    )
