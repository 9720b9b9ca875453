"""People to meet: what every game's `npcs` command shares. A game supplies names and faces."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from genkit.core.document import Document, Piece, Report
from genkit.core.records import ContentTable, Record
from genkit.games.base import Game, Order, Tool

WANTS = ContentTable("npc_wants", str)
MANNERS = ContentTable("npc_manners", str)
OFFERS = ContentTable("npc_offers", str)
ROLES = ContentTable("npc_roles", str)
NPC_TABLES = (ROLES, WANTS, MANNERS, OFFERS)
_ON_A_PAGE = 6


class Npc(NamedTuple):
    """`portrait` seeds the face. `offer` is what they know or can give."""

    name: str
    portrait: str
    role: str
    want: str
    manner: str
    offer: str


class NpcOptions(Record, frozen=True):
    count: Annotated[int, Meta(ge=1, le=1000, description="How many people.")] = _ON_A_PAGE


def dealt_npc(game: Game[Any, Any, Any], seed: str, number: int, name: str) -> Npc:
    """Nothing repeats until its table has run out, and then it comes in new company."""
    words = []
    for table in NPC_TABLES:
        lap, place = divmod(number, len(game.entries(table)))
        words.append(game.dealt(table, f"{seed} {lap}", place))
    return Npc(name, f"{name} {seed}", *words)


def npcs_tool(key: str, people: Callable[[Any, str], Iterator[Npc]]) -> Tool:
    """`people` takes the game and a seed, and never runs out."""

    def run(game: Game[Any, Any, Any], order: Order[Any, Any], options: NpcOptions) -> Report:
        met = list(islice(people(game, order.seed), options.count))
        pages = [
            Piece(f"{key}/npcs.xml", {"people": met[first : first + _ON_A_PAGE]}, met[first].name)
            for first in range(0, len(met), _ON_A_PAGE)
        ]
        data = {"seed": order.seed, "npcs": [npc._asdict() for npc in met]}
        document = Document("People to meet", "page", pages, order.seed)
        return Report("\n\n".join(map(_described, met)), data, document)

    about = "Make people to meet, each with a face, a want, a manner and something to offer."
    return Tool(about, f"genkit {key} npcs -n 12 --seed amber-otter", NpcOptions, run, prints=True)


def _described(npc: Npc) -> str:
    return (
        f"{npc.name}, {npc.role}\n"
        f"  Wants   {npc.want}\n"
        f"  Manner  {npc.manner}\n"
        f"  Offers  {npc.offer}"
    )
