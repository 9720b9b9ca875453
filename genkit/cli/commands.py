"""The commands that belong to no one game."""

from pathlib import Path
from typing import Any

import click

from genkit import games
from genkit.cli import options as o
from genkit.cli.delivery import (
    OUTPUT,
    Result,
    deliver,
    folder_named,
    format_of,
    printing_from,
    report,
    write_folder,
)
from genkit.cli.game_commands import batch_result
from genkit.cli.terminal import progress, say, show_text
from genkit.core.errors import GenkitError, UsageError
from genkit.core.files import slug, write_new_file
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.inputs.options import options_as, take
from genkit.inputs.packs import Pack
from genkit.jobs import saved
from genkit.jobs.batch import changes, picked, rerolled
from genkit.jobs.job import FORMS

Options = dict[str, Any]


def _render(options: Options) -> None:
    path = options["saved"]
    batch = before = saved.read(path, options["packs"], options["locale"], options["house_rules"])
    if options["rerolls"]:
        seed = batch.seed if options["seed"] is None else settled_seed(options["seed"])
        batch = rerolled(batch, options["rerolls"], options["only"], seed)
        say(*list(changes(before, batch)) or ["Nothing could change."])
    elif options["only"]:
        batch = picked(batch, options["only"])
    if options["form"] != "cards" and options["layout"] != "grid":
        raise UsageError("--layout is for cards. Add --as cards.")
    result = batch_result(batch, options["form"])._replace(inputs=[path])
    deliver(result, options)
    if options["rerolls"] and format_of(options) != "json":
        kept = write_new_file(OUTPUT / f"{slug(path.stem)}-rerolled.json", saved.dump(batch))
        say(f"Saved the result as {kept}; {path} is unchanged.")


def _own_cards(options: Options) -> None:
    from genkit.jobs.user_deck import user_deck_job

    path, packs = options["file"], [Pack(folder, games.KEYS) for folder in options["packs"]]
    job, notices = user_deck_job(
        path, options["sheet"], options["columns"], options["encoding"], packs
    )
    say(*notices)
    deliver(Result(job.name, job=lambda: job, inputs=[path]), options)


def _calibrate(options: Options) -> None:
    from genkit.jobs.calibrate import calibration

    printing = printing_from(dict(options))
    deliver(Result("calibrate", job=lambda: calibration(printing, options["landscape"])), options)


def _demo(options: Options) -> None:
    from genkit.jobs.samples import demo_files

    seed, printing = settled_seed(options["seed"]), printing_from(options)
    say("Making one of everything...")
    content = demo_files(seed, printing, options["packs"], options["locale"])
    folder = write_folder(f"demo-{seed}", options["output"], content)
    advice = "Start with sheets.pdf in each game's folder. Print at 100%; the decks are two-sided."
    report(
        folder, [counted(len(list(folder.rglob("*.pdf"))), "PDF"), f"seed {seed}"], options, advice
    )


def _convention(options: Options) -> None:
    from genkit.convention.run import Request, run_convention, seating_lines

    roster, players, target = options["roster"], options["players"], options["output"]
    if (roster is None) == (players is None):
        raise UsageError("Give either a sign-up list or --players N.")
    folder = (
        OUTPUT / slug(roster.stem if roster else "walk-ins")
        if target is None
        else folder_named(target)
    )
    printing = printing_from(options)
    request = options_as(Request, take(options, Request.__struct_fields__))
    with progress() as execution:
        outcome = run_convention(roster or players, folder, request, printing, execution)
    plan, counts = outcome.plan, outcome.page_counts
    if request.dry_run:
        pages = [f"{name}: {counted(count, 'page')}" for name, count in counts.items()]
        show_text("\n".join([*seating_lines(plan), "", *pages]))
    say(*outcome.notices, *(f"Not seated: {row}" for row in plan.not_seated))
    seated = sum(len(table.players) for table in plan.tables)
    facts = [f"{counted(seated, 'player')} at {counted(len(plan.tables), 'table')}"]
    facts += [f"{counted(counts['all.pdf'], 'page')} in all.pdf", f"seed {plan.convention.seed}"]
    if request.dry_run:
        return say(f"Nothing was written ({', '.join(facts)}).")
    if plan.changes is None:
        advice = "The first page of all.pdf says what to print on what."
    else:
        advice = "changes.pdf holds what is new." if outcome.has_changes else "Nothing changed."
    return report(folder, facts, options, advice, outcome.advice)


def _new_pack(options: Options) -> None:
    from genkit.jobs.packs import new_pack

    folder = options["folder"]
    new_pack(folder, options["example"])
    say(f"Wrote {folder}. Edit pack.toml and the lists, then add --pack {folder} to any command.")


def _check_pack(options: Options) -> None:
    from genkit.jobs.packs import pack_problems

    if problems := pack_problems(options["folder"]):
        raise GenkitError(
            "\n".join([f"{counted(len(problems), 'problem')} in the pack:", *problems])
        )
    say(f"{options['folder']} has no problems: every table loads and every document prints.")


_PACK_FOLDER = click.Argument(["folder"], type=click.Path(path_type=Path), metavar="DIR")
COMMANDS = [
    o.command(
        "demo",
        "Make a folder with a sample of everything.",
        "genkit demo --paper a4 --open",
        [o.SEED, o.FOLDER, o.OPEN, *o.LOOK, o.LARGE_PRINT, o.PACKS, o.LOCALE],
        _demo,
    ),
    o.command(
        "render",
        "Print saved characters or vendors again.\n\nTo choose a name or anything else yourself, "
        "edit the file in any text editor.",
        "genkit render party.json --reroll name --only 2",
        [
            click.Argument(["saved"], type=o.FILE, metavar="SAVED.json"),
            o.one_of("--as form", "What to print.", FORMS),
            o.option(
                "--reroll rerolls",
                "A field to roll again; repeatable.",
                metavar="FIELD",
                multiple=True,
            ),
            o.option(
                "--only",
                "Reroll only number N, or else print only it; repeatable.",
                type=int,
                metavar="N",
                multiple=True,
            ),
            *(o.SEED, o.HOUSE_RULES, *o.output("pdf", "json", "text", "png"), *o.LOOK),
            *(o.LARGE_PRINT, o.FILLABLE, *o.CARD_PRINTING, o.PACKS, o.LOCALE),
        ],
        _render,
    ),
    o.command(
        "cards",
        "Make a deck for any game from a spreadsheet.\n\nFILE is CSV, TSV, xlsx or ods. "
        "Its columns are title, type, text (with **bold** and *italic*), footer, colour, copies "
        'and back. Only a title is required. --column facts="Level,Range" prints others too.',
        "genkit cards spells.csv --size tarot --layout duplex",
        [
            click.Argument(["file"], type=o.FILE),
            *o.SPREADSHEET,
            *o.output("pdf", "png"),
            *o.LOOK,
            *o.CARD_PRINTING,
            o.PACKS,
        ],
        _own_cards,
    ),
    o.command(
        "convention",
        "Turn a sign-up list into a packet for every table.\n\nROSTER is CSV, TSV, xlsx or ods, "
        "with a column of names. Run it again into the same folder when the list changes: nobody "
        "else moves.",
        'genkit convention signups.csv -o spring --event "Spring Games Day"',
        [
            click.Argument(["roster"], type=o.FILE, required=False),
            o.count("Walk-ins, in place of a list.", "--players"),
            o.option("--event", "The event's name, for covers and sheets."),
            o.option("--date", "The event's date, printed as typed."),
            o.option("--game", "The game for rows that name none."),
            o.count("The most players at a table that genkit makes up.", "--table-size"),
            o.count("Spare characters at each table; 1 by default.", "--spares"),
            o.flag("--duplex", "Two-sided, with the rules behind each sheet."),
            o.flag("--dry-run", "Show the seating and page counts, and write nothing."),
            *(o.SEED, *o.SPREADSHEET, o.HOUSE_RULES, o.FOLDER, o.OPEN, *o.LOOK, o.LARGE_PRINT),
            *(o.OFFSET, o.PACKS, o.LOCALE),
        ],
        _convention,
    ),
    o.command(
        "calibrate",
        "Measure your printer's scale and two-sided drift.",
        "genkit calibrate --paper a4",
        [
            o.flag("--landscape", "For decks whose pages lie on their side."),
            o.FLIP,
            o.OFFSET,
            *o.output("pdf", "png"),
            *o.LOOK[:2],
        ],
        _calibrate,
    ),
    click.Group(
        "pack",
        [
            o.command(
                "new",
                "Write a small, commented starter pack.",
                "genkit pack new my-pack",
                [
                    _PACK_FOLDER,
                    o.flag("--example", "Write a whole reskin, Kobies in Space, instead."),
                ],
                _new_pack,
            ),
            o.command(
                "check",
                "Report each problem in a pack, with its remedy.",
                "genkit pack check my-pack",
                [_PACK_FOLDER],
                _check_pack,
            ),
        ],
        help="Start or check a folder of your own tables, rules and looks.",
        epilog="\b\nExample:\n  genkit pack new my-pack",
    ),
]
