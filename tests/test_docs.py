"""The manual and the help say what the program does."""

import re
import shutil
from pathlib import Path

import click
import pytest
from places import ROOT
from printed import genkit

from genkit import api, games
from genkit.cli.main import cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS_PAGE = (ROOT / "docs" / "commands.md").read_text("utf-8")


def walk(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from walk(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(walk(cli))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def shown_commands(page):
    return re.findall(r"^genkit (.*?)(?:\s+# .*)?$", "".join(blocks(page, "sh")), re.M)


def flags(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def accepted(command):
    return {flag for each in command.params for flag in each.opts if flag.startswith("--")}


@pytest.fixture
def workplace(tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests/data/rosters/plain.csv", tmp_path / "signups.csv")
    shutil.copy(ROOT / "templates/samples/spells.csv", tmp_path)
    shutil.copytree(ROOT / "templates/samples/art", tmp_path / "art")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "launch", lambda path: 0)
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    monkeypatch.setattr("waitress.server.BaseWSGIServer.run", lambda server: None)


@pytest.mark.parametrize("page", [*filter(shown_commands, PAGES)], ids=lambda page: page.name)
def test_the_manuals_commands_run(page, workplace):
    for command in shown_commands(page):
        assert genkit(command).output, command


@pytest.mark.parametrize("name", COMMANDS)
def test_each_helps_example_runs(name, workplace):
    genkit("xgear sheets -n 3 -o party.json")
    if name == "pack check":
        genkit("pack new my-pack")
    (example,) = re.findall(r"Example:\s+genkit (.*)", genkit(f"{name} --help").stdout)
    assert example.startswith(name)
    assert genkit(example).output


def test_the_api_examples_run_and_every_function_is_documented(workplace):
    page = ROOT / "docs" / "api.md"
    exec("".join(blocks(page, "python")), {})
    assert {"sheets.pdf", "gear.pdf", "adventure.pdf", "kit", "spring"} <= {
        path.name for path in Path().iterdir()
    }
    own = (n for n, f in vars(api).items() if getattr(f, "__module__", "") == api.__name__)
    documented = re.findall(r"^\| `(\w+)\(", page.read_text("utf-8"), re.M)
    assert set(documented) == {name for name in own if name[0].islower()}


@pytest.mark.parametrize("name", COMMANDS)
def test_documented_and_accepted_options_match(name):
    rows = [line.split("|")[1:-1] for line in COMMANDS_PAGE.splitlines() if line.startswith("|")]
    titles = (f"`{name}`", re.sub(rf"^({'|'.join(games.KEYS)}) (.*)", r"`GAME \2`", name))
    ((*_, groups, own),) = (row for row in rows if len(row) == 4 and row[0].strip() in titles)
    shared = " ".join(row[1] for row in rows if row[0].strip() in re.findall(r"\w+", groups))
    documented, real = flags(f"{own} {shared}"), accepted(COMMANDS[name])
    # The manual gives these once, for whichever commands they matter to.
    settings = {"--wild", "--budget", "--level", "--district", "--difficulty"}
    assert documented - real <= {*settings, "--format", "--forget"}
    assert real <= documented


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_real_options_and_files(page):
    text = page.read_text("utf-8")
    options = [each for command in COMMANDS.values() for each in command.params]
    real = {"--help", *(flag for each in options for flag in (*each.opts, *each.secondary_opts))}
    of_benchmarks = {"--quick", "--repeats", "--write"} if page.stem == "performance" else set()
    assert flags(text) - of_benchmarks <= real
    prose = re.sub(r"`[^`\n]+`", "", text)
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
