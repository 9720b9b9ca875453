"""The commands of a game. Every game has the same ones, built from what it declares."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import click
from click.core import ParameterSource

from genkit import games
from genkit.cli import options as o
from genkit.cli.delivery import Result, deliver, printing_from, report, write_folder
from genkit.cli.terminal import progress, say, show_text
from genkit.core.document import PER_PAGE
from genkit.core.errors import UsageError
from genkit.core.print_options import CARD_LAYOUTS
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.games import AnyGame
from genkit.games.base import DEFAULT_LOCALE, Offering, Order, Subject, Tool
from genkit.inputs.decoding import to_json
from genkit.inputs.options import options_as, take
from genkit.jobs import job, saved
from genkit.jobs.batch import (
    PARTY,
    Batch,
    Generated,
    checked_count,
    checked_players,
    make_order,
    one_table,
    settings_for,
)

Options = dict[str, Any]


def game_group(key: str) -> click.Group:
    game = games.load(key)
    making = (o.SEED, o.PINS, o.PACKS, o.LOCALE)
    settings = o.record_options(game.settings_type)
    party = (
        click.Argument(["saved"], required=False, type=o.FILE, metavar="[SAVED.json]"),
        o.HOUSE_RULES,
    )
    players = o.count(f"How many players; {PARTY} by default.", "-n --players count")
    name = click.Argument(["name"], required=False, shell_complete=partial(_complete, game))
    commands = [_subject_command(game, subject) for subject in game.subjects.values()]
    commands += [
        o.command(
            "cards",
            "Make a card deck.\n\nWithout NAME, list the decks. "
            "A saved party fills those that show one.",
            f"genkit {key} cards {next(iter(game.decks))} --layout duplex",
            [
                name,
                *party,
                o.count("How many characters, or cards to deal."),
                *making,
                *settings,
                *o.output("pdf", "png"),
                *o.LOOK,
                *o.CARD_PRINTING,
            ],
            partial(_printable, key, job.deck_job, game.all_decks()),
            {"Decks": _about(game.all_decks())},
        ),
        o.command(
            "handout",
            "Make a reference handout.\n\nWithout NAME, list them. 'all' joins them into one.",
            f"genkit {key} handout all --layout booklet",
            [
                name,
                *party,
                o.SEED,
                o.PACKS,
                *o.output("pdf", "png"),
                *o.LOOK,
                o.LARGE_PRINT,
                o.PAGE_LAYOUT,
            ],
            partial(_printable, key, job.handout_job, game.handouts),
            {"Handouts": _about(game.handouts)},
        ),
        o.command(
            "kit",
            "Make a folder with all that one table needs.",
            f"genkit {key} kit --players 4 --paper a4",
            [
                *party,
                players,
                o.NAMES,
                *making,
                *settings,
                o.FOLDER,
                o.OPEN,
                *o.LOOK,
                o.LARGE_PRINT,
                o.one_of("--format", "Files to print, or pictures.", ("pdf", "png")),
                o.one_of("--layout", "How the cards lie.", CARD_LAYOUTS[:3]),
                *o.CARD_CUTTING,
            ],
            partial(_kit, key),
        ),
    ]
    for title, tool in game.tools.items():
        parameters = o.record_options(tool.options, arguments=tool.arguments)
        parameters += [*party, players, *making, *settings] if tool.party else [o.SEED, o.PACKS]
        printed = [*o.output("pdf", "json", "text", "png"), *o.LOOK, o.LARGE_PRINT]
        parameters += printed if tool.prints else o.output("text", "json")
        action = partial(_tool, key, title, tool)
        commands.append(o.command(title, tool.about, tool.example, parameters, action))
    example = f"\b\nExample:\n  genkit {key} sheets -n {game.table_size}"
    return click.Group(key, commands, help=f"Material for {game.title}.", epilog=example)


def _about(shelf: Mapping[str, Offering]) -> dict[str, str]:
    return {name: printable.about for name, printable in shelf.items()}


def _complete(game: AnyGame, context: click.Context, _: object, start: str) -> list[str]:
    names = (
        game.all_decks() if context.command.name == "cards" else [*game.handouts, job.ALL_HANDOUTS]
    )
    return [name for name in names if name.startswith(start)]


def _subject_command(game: AnyGame, subject: Subject) -> click.Command:
    parameters = [o.count(f"How many {subject.key}; by default, a page of them."), o.SEED, o.PINS]
    parameters += [
        *o.output("pdf", "json", "text", "png"),
        *o.LOOK,
        o.LARGE_PRINT,
        o.PACKS,
        o.LOCALE,
    ]
    if subject.key == "characters":
        parameters += [o.flag("--blank", "Empty sheets, to fill in at the table.")]
        parameters += [o.FILLABLE, o.NAMES]
    return o.command(
        subject.command,
        subject.about,
        f"genkit {game.key} {subject.command} -n {max(subject.group_size, 3)} --seed amber-otter",
        [*parameters, *o.record_options(game.settings_type, subject.settings)],
        partial(_generate, game.key, subject.key),
        {"Fields for --set": subject.help},
    )


def _game(key: str, options: Options) -> tuple[AnyGame, Options]:
    """The game, and those of its settings that were typed."""
    game = games.load(key, options["packs"], options.get("locale", DEFAULT_LOCALE))
    source = click.get_current_context().get_parameter_source
    settings = take(options, game.settings_type.__struct_fields__)
    return game, {n: v for n, v in settings.items() if source(n) != ParameterSource.DEFAULT}


def _order(
    key: str, options: Options, usual_count: int | None = None
) -> tuple[AnyGame, Order[Any, Any]]:
    game, typed = _game(key, options)
    path, count, names = options.get("saved"), options.get("count"), options.get("names", ())
    party = path and saved.read(path, options["packs"], game.locale, options["house_rules"])
    if count is None and not party:
        count = len(names) or usual_count
    settings, pins = settings_for(game, typed, party), options.get("pins", {})
    return game, make_order(game, options["seed"], settings, count, pins, party, names)


def _inputs(options: Options) -> list[Any]:
    return [options["saved"]] if options.get("saved") else []


def batch_result(batch: Batch, form: str = job.FORMS[0]) -> Result:
    made = job.batch_job(batch, form)
    return Result(made.name, batch.seed, lambda: made, partial(saved.dump, batch), batch.text)


def _generate(key: str, kind: str, options: Options) -> None:
    game, typed = _game(key, options)
    subject, count, names = game.subjects[kind], options["count"], options.get("names", ())
    if count is None:
        count = len(names) or PER_PAGE.get(subject.form, 1)
    players = checked_players(names, checked_count(count))
    if options.get("blank"):
        if options["pins"]:
            raise UsageError("A blank sheet has nothing to pin. Leave out --blank or --set.")
        blanks = job.blank_job(game, count, players)
        return deliver(Result(blanks.name, job=lambda: blanks), options)
    seed = settled_seed(options["seed"])
    items = Generated(subject, seed, count, settings_for(game, typed, None), options["pins"])
    return deliver(batch_result(Batch(game, subject, seed, items, players)), options)


def _printable(key: str, make: Any, shelf: Mapping[str, Offering], options: Options) -> None:
    if options["name"] is None:
        return show_text(o.columns(_about(shelf)))
    game, order = _order(key, options)
    made = make(game, options["name"], order)
    return deliver(Result(made.name, order.seed, lambda: made, inputs=_inputs(options)), options)


def _tool(key: str, title: str, tool: Tool, options: Options) -> None:
    own = options_as(tool.options, take(options, tool.options.__struct_fields__))
    game, order = _order(key, options, PARTY)
    text, data, document = tool.run(game, one_table(order) if tool.party else order, own)
    pages = document and partial(job.game_job, game, title, document)
    name = f"{key}-{title}-{order.seed}"
    deliver(
        Result(name, order.seed, pages, partial(to_json, data), lambda: text, _inputs(options)),
        options,
    )


def _kit(key: str, options: Options) -> None:
    from genkit.jobs.kit import make_kit

    printing = printing_from(options)
    game, order = _order(key, options, PARTY)
    with progress() as execution:
        kit = make_kit(game, order, printing, execution)
    content = kit.files(as_pictures=options["format"] == "png")
    # The saved party may be this folder's own: if it was edited, the edit is kept beside it.
    folder = write_folder(f"{key}-kit-{order.seed}", options["output"], content)
    report(folder, [counted(len(kit.party), "player"), f"seed {order.seed}"], options)
    for stem, printout in kit.printouts.items():
        say(f"  {stem}: {counted(len(printout.pages), 'page')}. {printout.advice()}")
    say("Start with the first page of 'paper'.", *kit.printouts["paper"].warnings())
