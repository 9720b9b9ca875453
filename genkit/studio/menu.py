"""What the page offers, all read from the catalogue and the games."""

import dataclasses
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from genkit import catalogue, games
from genkit.convention.request import ConventionRequest
from genkit.convention.seating.seating import Options as SeatingOptions
from genkit.core.installed import TEMPLATES
from genkit.core.lengths import CARDS
from genkit.core.print_options import CARD_LAYOUTS, PAGE_LAYOUTS, PrintOptions
from genkit.core.words import sentence_case
from genkit.games import AnyGame
from genkit.games.base import Offering
from genkit.jobs.document_request import DocumentRequest
from genkit.jobs.job import ALL_HANDOUTS
from genkit.jobs.option import Option
from genkit.jobs.orders import LARGEST_PARTY, PARTY
from genkit.jobs.request import Command
from genkit.studio.wording import CHOICES, NOT_IN_FORMS, for_the_page, label_of
from genkit.studio.workspace import LIMITS, Workspace

_SUGGESTIONS = {"size": tuple(CARDS)}
_OF_A_CHANGE = ("form", "rerolls", "numbers", "locks", "seed", "count")


class Item(NamedTuple):
    """One thing to print. `subject` names the batch that it shows, if it shows one."""

    group: str
    title: str
    about: str
    command: str
    fixed: Mapping[str, object] = {}
    subject: str = ""
    hidden: Sequence[str] = ()
    layouts: Sequence[str] = PAGE_LAYOUTS
    is_dealt: bool = False
    """Whether another seed is sure to give something else."""


def menu(workspace: Workspace) -> dict[str, Any]:
    commands = [*map(catalogue.general, catalogue.GENERAL)]
    commands += [command for key in games.KEYS for command in catalogue.of_game(key).values()]
    defaults = {**msgspec.to_builtins(PrintOptions()), **workspace.defaults()}
    start = workspace.start
    return {
        "games": [_game(games.load(key)) for key in games.KEYS],
        "commands": {command.words: _command(command, defaults) for command in commands},
        "notInForms": NOT_IN_FORMS,
        "choices": CHOICES,
        "limits": LIMITS,
        "party": {"usual": PARTY, "most": LARGEST_PARTY},
        "start": start
        and {"handle": start.handle, "kind": start.kind, "name": Path(start.path).resolve().name},
    }


def _command(command: Command[Any], defaults: Mapping[str, object]) -> dict[str, Any]:
    fields = dataclasses.fields(command.request_type)
    own = {field.name: field.default for field in fields if isinstance(field.default, bool | str)}
    if command.request_type is ConventionRequest:
        own |= SeatingOptions._field_defaults
    defaults = {**own, **defaults}
    return {
        "isDocument": issubclass(command.request_type, DocumentRequest),
        "options": [_option(option, defaults.get(option.name)) for option in command.options],
    }


def _option(option: Option, default: object) -> dict[str, Any]:
    return {
        "name": option.name,
        "flag": option.flag,
        "label": label_of(option),
        "help": for_the_page(option.help),
        "kind": option.kind,
        "metavar": option.metavar,
        "choices": list(option.choices or option.examples),
        "suggestions": _SUGGESTIONS.get(option.name, ()),
        "repeatable": option.repeatable,
        "default": None if option.kind == "path" else default,
    }


def _game(game: AnyGame) -> dict[str, Any]:
    theme = tomllib.loads((TEMPLATES / game.key / "theme.toml").read_text("utf-8"))
    subjects = {
        key: {"noun": each.noun, "command": f"{game.key} {each.command}", "settings": each.settings}
        for key, each in game.subjects.items()
    }
    items = [{"id": f"{item.group}: {item.title}", **item._asdict()} for item in _items(game)]
    return {
        "key": game.key,
        "title": game.title,
        "credit": game.credit,
        "colors": theme["colors"],
        "font": theme["fonts"]["display"],
        "subjects": subjects,
        "items": items,
    }


def _first_line(about: str) -> str:
    return about.partition("\n")[0]


def _items(game: AnyGame) -> Iterator[Item]:
    commands, party = catalogue.of_game(game.key), game.characters
    making = (*party.settings, "locale")
    group = "For the table"
    about = "One each, with every number worked out."
    yield Item(group, "Character sheets", about, "render", {}, party.key, _OF_A_CHANGE)
    about = "All that one table needs: sheets, rules, a story, cards, tents and tokens."
    hidden = (*making, "count")
    yield Item(
        group, "Whole kit", about, commands["kit"].words, {}, party.key, hidden, CARD_LAYOUTS
    )
    for name, tool in game.tools.items():
        if tool.prints:
            about, words = _first_line(tool.about), commands[name].words
            title = "NPCs" if name == "npcs" else sentence_case(name)
            subject = party.key if tool.party else ""
            unused = hidden if tool.party else ()
            yield Item(group, title, about, words, {}, subject, unused, is_dealt=True)
    for key, other in game.subjects.items():
        if other is not party:
            about = _first_line(other.about)
            yield Item(group, sentence_case(key), about, "render", {}, key, _OF_A_CHANGE)
    about = "Folded, to stand in front of each player."
    tents = {"form": "tents"}
    yield Item(group, "Name tents", about, "render", tents, party.key, (*_OF_A_CHANGE, "layout"))
    about, words = "To fill in at the table.", commands[party.command].words
    yield Item(group, "Blank sheets", about, words, {"blank": True}, "", (*making, "seed"))
    for name, deck in game.all_decks().items():
        item = _offering(game, "Cards", commands["cards"], name, deck)
        yield item._replace(layouts=CARD_LAYOUTS)
    for name, handout in game.handouts.items():
        yield _offering(game, "Handouts", commands["handout"], name, handout)
    about, words = "Every handout, with page numbers.", commands["handout"].words
    yield Item("Handouts", "All in one book", about, words, {"name": ALL_HANDOUTS}, party.key)


def _offering(game: AnyGame, group: str, command: Command[Any], name: str, what: Offering) -> Item:
    hidden = [*game.characters.settings, *game.scene_settings, "locale"]
    if "count" not in what.uses:
        hidden += ["count", "seed"]
    subject = game.characters.key if "party" in what.uses else ""
    return Item(group, what.title, what.about, command.words, {"name": name}, subject, hidden)
