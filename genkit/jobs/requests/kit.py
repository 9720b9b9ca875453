"""`GAME kit`: a folder with all that one table needs."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from genkit.core.errors import UsageError
from genkit.core.files import slug
from genkit.core.folders import unused_folder
from genkit.core.manifest import MANIFEST
from genkit.core.print_options import Execution, idle_options
from genkit.core.words import counted
from genkit.games import AnyGame
from genkit.games.base import Order
from genkit.jobs import options as shared
from genkit.jobs import saved, sessions
from genkit.jobs.batch import Batch
from genkit.jobs.folder_request import OUTPUT, FolderRequest
from genkit.jobs.game_request import GameRequest, party_options
from genkit.jobs.option import Option
from genkit.jobs.replacing import PARTY_FILE
from genkit.jobs.request import Command, Options, Result


@dataclass(frozen=True, kw_only=True)
class KitResult(Result):
    party: Batch


@dataclass(frozen=True, kw_only=True)
class KitRequest(GameRequest, FolderRequest):
    format: str = "pdf"
    next: bool = False

    def owns(self, folder: Path, job: str) -> bool:
        if job == "kit":  # 1.0.0 did not record the game.
            return saved.game_named_in(folder / PARTY_FILE) in (self.key, None)
        return job == self.job

    @property
    def _making_options(self) -> set[str]:
        """Those that decide who is in the party."""
        scene = self.game.scene_settings
        settings = (option.name for option in self.command.options if option.group == "settings")
        return {"count", "pins", "seed", *(name for name in settings if name not in scene)}

    def remembered(self, folder: Path, options: Options) -> Options:
        """The folder's party, edits and all, plays on unless another is asked for."""
        asks_for_another = not (self.next or self._making_options.isdisjoint(self.typed))
        has_a_party = (folder / MANIFEST).is_file() and (folder / PARTY_FILE).is_file()
        if has_a_party and self.saved is None and not asks_for_another:
            return {**options, "saved": str(folder / PARTY_FILE)}
        return options

    def _for_its_party(self) -> "KitRequest":
        """A saved file says who plays, where and with what packs, whatever the folder recalls."""
        if self.saved is None:
            return self
        in_the_file = {*self._making_options, *self.game.scene_settings, "names"}
        standing = {name: value for name, value in self.standing.items() if name not in in_the_file}
        request: KitRequest = self.command.request(self.typed, standing)
        return request

    def story_order(self) -> Order[Any, Any]:
        if not self.next:
            return super().story_order()
        if self.played is None:
            raise UsageError(
                "--next needs the party that played. Give its party.json, or its folder with -o."
            )
        return sessions.next_session(self.order(), self.played, keeps_seed=self.seed is not None)

    def fill(self, folder: Path | None, execution: Execution) -> KitResult:
        from genkit.jobs.kit import make_kit

        idle = idle_options(self.printing, "card")
        del idle["large_print"], idle["fillable"]  # These are for the kit's paper.
        self.refuse_idle_printing(idle, self.format)
        request = self._for_its_party()
        order = request.story_order()
        kit = make_kit(request.game, order, self.printing, execution)
        before = request.played.sessions if request.played else ()
        played = sessions.carried_over(before, kit.party.sessions)
        kit = kit._replace(party=replace(kit.party, sessions=played))
        name = f"{self.key}-kit-{order.seed}"
        files = kit.files(
            folder or unused_folder(OUTPUT / slug(name)), as_pictures=self.format == "png"
        )
        packs = [str(pack.folder) for pack in request.game.packs]
        settled = {
            "saved": None,
            "seed": order.seed,
            "count": len(kit.party),
            "packs": packs or None,
        }
        written = self.write(folder, name, files, settled, precious=[PARTY_FILE])
        players = counted(len(kit.party), "player")
        summary = [f"Wrote {written.path} ({players}, seed {order.seed})."]
        summary.append(f"  Session {len(played)}: {played[-1].title}")
        for stem, printout in kit.printouts.items():
            summary.append(f"  {stem}: {counted(len(printout.pages), 'page')}. {printout.advice()}")
        summary.append("Start with the first page of 'paper'.")
        warnings = dict.fromkeys(w for each in kit.printouts.values() for w in each.warnings())
        remarks = sessions.remarks(before, played, self.next)
        return KitResult(
            path=written.path,
            files=written.files,
            seed=order.seed,
            notices=[*order.notices, *remarks, *warnings, *written.notices],
            summary=summary,
            party=kit.party,
        )


def command(game: AnyGame) -> Command[KitRequest]:
    return Command(
        f"{game.key} kit",
        "Make a folder with all that one table needs.\n\n"
        "Run it again into the same folder to reprint that party, with any edits to party.json.",
        f"genkit {game.key} kit --players 4 --paper a4",
        KitRequest,
        [
            *party_options(game),
            shared.flag("next", "The saved party's next session, with a new story.", False),
            shared.NAMES,
            *shared.FOLDER,
            Option("format", "--format", "Files to print, or pictures.", choices=("pdf", "png")),
            *shared.LOOK,
            shared.LARGE_PRINT,
            shared.FILLABLE,
            *shared.CARD_PRINTING,
        ],
        {"key": game.key},
    )
