"""Requests for one game's material, which may be made for a party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from genkit import games
from genkit.games import AnyGame
from genkit.games.base import DEFAULT_LOCALE, Order
from genkit.games.subject import Subject
from genkit.jobs import options as shared
from genkit.jobs import saved, sessions
from genkit.jobs.batch import Batch
from genkit.jobs.option import Option, record_options
from genkit.jobs.orders import PARTY, make_order, one_table, settings_for
from genkit.jobs.request import Request
from genkit.jobs.unrecorded import with_history


@dataclass(frozen=True, kw_only=True)
class SavedRequest(Request):
    """A request that may start from a saved file."""

    saved: str | Batch | None = None
    house_rules: bool = False
    seed: str | None = None
    packs: Sequence[str] = ()
    locale: str | None = None

    @cached_property
    def batch(self) -> Batch | None:
        """What was saved, under its own packs and those of this request."""
        if self.saved is None:
            self.refuse(["house_rules"], "it is for a saved file, and none is given.")
            return None
        if isinstance(self.saved, Batch):
            return saved.with_packs(self.saved, self.packs, self.typed.get("locale"))
        wanted = saved.Wanted(self.packs, self.locale, self.house_rules, frozenset(self.typed))
        return saved.read(Path(self.saved), wanted)

    @cached_property
    def played(self) -> Batch | None:
        """What was saved, with every session that it has had."""
        return self.batch and with_history(self.batch)

    def refuse_idle_locale(self, *subjects: Subject) -> None:
        if not any(subject.uses_locale for subject in subjects):
            self.refuse(["locale"], "these names come from the game's own tables.")


@dataclass(frozen=True, kw_only=True)
class GameRequest(SavedRequest):
    key: str
    count: int | None = None
    story: str | None = None
    names: Sequence[str] = ()
    pins: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, object] = field(default_factory=dict)

    @cached_property
    def game(self) -> AnyGame:
        if self.batch and self.batch.game.key == self.key:
            return self.batch.game
        return games.load(self.key, self.packs, self.locale or DEFAULT_LOCALE)

    @property
    def character_settings(self) -> Sequence[str]:
        return self.game.characters.settings

    def order(self, usual_count: int | None = None) -> Order[Any, Any]:
        count = self.count
        self.refuse_idle_locale(*self.game.subjects.values())
        if self.batch:
            reason = "a saved party is used as it is. To change it, use 'render --set'."
            self.refuse(self.character_settings, reason)
        elif count is None:
            count = len(self.names) or usual_count
        settings = settings_for(self.game, self.settings, self.batch)
        order = make_order(self.game, self.seed, settings, count, self.pins, self.batch, self.names)
        if self.story is not None:
            order = replace(order, story=sessions.story_named(self.game, self.story))
        return order

    def story_order(self) -> Order[Any, Any]:
        """For one table. A saved party has the story of its last kit, unless another is named."""
        order = one_table(self.order(PARTY))
        return sessions.in_session(order, self.played) if self.played else order


def party_options(game: AnyGame) -> list[Option]:
    """For a command that takes a saved party, or makes one."""
    return [
        shared.SAVED,
        shared.HOUSE_RULES,
        shared.count(f"How many players; {PARTY} by default.", "-n --players"),
        Option(
            "story",
            "--story",
            f"A story's title, or a part of it; 'genkit {game.key} stories' lists them.",
            metavar="NAME",
            remembered=False,
        ),
        *shared.MAKING,
        *record_options(game.settings_type, "settings"),
    ]
