"""A game's own commands, such as `roll`, `simulate` and `adventure`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from genkit.core.document import Report
from genkit.games import AnyGame
from genkit.games.base import Order
from genkit.inputs.decoding import to_json
from genkit.inputs.options import options_as
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.game_request import GameRequest, party_options
from genkit.jobs.job import game_job
from genkit.jobs.option import record_options
from genkit.jobs.orders import PARTY
from genkit.jobs.request import Command


@dataclass(frozen=True, kw_only=True)
class ToolRequest(GameRequest, DocumentRequest):
    tool: str
    own: Mapping[str, object] = field(default_factory=dict)

    @cached_property
    def _order(self) -> Order[Any, Any]:
        return self.story_order() if self.game.tools[self.tool].party else self.order(PARTY)

    @cached_property
    def report(self) -> Report:
        tool = self.game.tools[self.tool]
        return tool.run(self.game, self._order, options_as(tool.options, self.own))

    def product(self) -> Product:
        report, seed = self.report, self._order.seed
        return Product(
            f"{self.key}-{self.tool}-{seed}",
            seed,
            report.document and game_job(self.game, self.tool, report.document),
            lambda folder: to_json(report.data),
            lambda: report.text,
            notices=lambda: self._order.notices,
        )


def command(game: AnyGame, name: str) -> Command[ToolRequest]:
    tool = game.tools[name]
    options = record_options(tool.options, "own", arguments=tool.arguments)
    options += party_options(game) if tool.party else [shared.SEED, shared.PACKS]
    if tool.prints:
        options += [*shared.output("pdf", "json", "text", "png"), *shared.LOOK, shared.LARGE_PRINT]
    else:
        options += shared.output("text", "json")
    fixed = {"key": game.key, "tool": name}
    return Command(f"{game.key} {name}", tool.about, tool.example, ToolRequest, options, fixed)
