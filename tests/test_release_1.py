"""What the manual of 1.0.0 shows still works, and what that release saved still opens."""

import json
import shutil
import tomllib
from pathlib import Path

import click
import pytest
from homemade import write_pack
from places import ROOT
from printed import Pdf, genkit, pdf_of

from genkit import games
from genkit.inputs.packs import Pack
from genkit.jobs.pack_check import _inherited_blocks
from genkit.layout.templates import Templates

DATA = ROOT / "tests/data/release-1"
COMMANDS, NAMES, TABLES = (
    tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))
    for name in ("commands", "names", "tables")
)
STORIES = {"kobie": "quest", "xgear": "adventure", "rwby": "mission"}


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests/data/rosters/plain.csv", tmp_path / "signups.csv")
    shutil.copy(DATA / "spells.csv", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "launch", lambda path: 0)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def table_pack(action, entries_of):
    files = {
        f"{name}.toml": f"{action} = {as_toml(entries_of(table))}" for name, table in TABLES.items()
    }
    return write_pack(Path("pack"), files)


def entries(pack, name):
    key, table_name = name.split("/")
    game = games.load(key, [pack])
    (table,) = (each for each in game.tables if each.name == table_name)
    return [
        each if isinstance(each, str) else getattr(each, each.__struct_fields__[0])
        for each in game.entries(table)
    ]


@pytest.mark.parametrize("page", COMMANDS)
def test_the_commands_run(page):
    for command in COMMANDS[page]:
        assert genkit(command).output, command


@pytest.mark.filterwarnings("ignore:To suit the pins")
def test_the_python_examples_run():
    exec((DATA / "api.txt").read_text("utf-8"), {})
    made = {"sheets", "cards", "gear", "booklet", "spells", "adventure"}
    assert {path.stem for path in Path().glob("*.pdf")} == made


def test_a_kit_is_made_again_from_its_party():
    shutil.copytree(DATA / "kit", "kit")
    genkit("xgear kit kit/party.json -o kit")
    paper = Pdf(Path("kit/paper.pdf"))
    for character in json.loads((DATA / "kit/party.json").read_bytes())["characters"]:
        assert paper.holds(character["name"])
        assert all(paper.holds(item["name"]) for item in character["gear"])


def test_a_convention_keeps_every_seat_and_character():
    def seats():
        tables = json.loads(Path("spring/convention.json").read_bytes())["tables"]
        return {
            (table["slot"], table["name"], seat["player"], seat["character"]["name"])
            for table in tables
            for seat in table["seats"]
        }

    shutil.copytree(DATA / "spring", "spring")
    before = seats()
    genkit("convention", DATA / "spring.csv", "-o", "spring")
    assert seats() == before
    assert Pdf(Path("spring/seating.pdf")).holds("Spring Games Day")


@pytest.mark.parametrize("name", ["starter-pack", "example-pack"])
def test_its_own_packs_are_sound(name):
    assert genkit("pack check", DATA / name).output


@pytest.mark.parametrize("is_bare", [False, True])
def test_every_table_takes_an_entry_with_the_fields_shown(is_bare):
    def entry_of(table):
        if is_bare and "needs" in table:
            return [{key: table["entry"][key] for key in table["needs"]}]
        return [table["entry"]]

    pack = table_pack("add", entry_of)
    for name, table in TABLES.items():
        entry = table["entry"]
        assert (entry[table["needs"][0]] if "needs" in table else entry) in entries(pack, name)
    mystery, mission = (TABLES[n]["entry"]["title"] for n in ("xgear/mysteries", "rwby/missions"))
    goal = TABLES["kobie/quests"]["entry"]["goal"]
    for (key, command), story in zip(STORIES.items(), (goal, mystery, mission), strict=True):
        assert Pdf(pdf_of(f"{key} {command} --seed a --pack pack --story", story)).holds(story)


@pytest.mark.parametrize("action", ["remove", "add"])
def test_entries_go_by_their_names_in_that_release(action):
    pack = table_pack(action, lambda table: table["names"])
    for name, table in TABLES.items():
        found = entries(pack, name)
        assert all((each in found) == (action == "add") for each in table["names"]), name


def test_a_mystery_can_turn_on_traits_that_no_portrait_shows():
    write_pack(Path("pack"), {"xgear/traits.replace.txt": "Height\nFeet\nStains"})
    pages = Pdf(pdf_of("xgear adventure --seed a --pack pack"))
    assert pages.holds("Very tall") and pages.holds("Wears clogs")


@pytest.mark.parametrize("key", games.KEYS)
def test_every_rule_colour_font_style_and_picture_has_its_name(key):
    names = NAMES[key]
    pictures = [*names["art"].items(), *(("icon", icon) for icon in names["icons"].split())]
    body = [
        *(f'<art name="{name}" of="{of}" w="20" h="20"/>' for name, of in pictures),
        *(f'<text style="{style}">Aa</text>' for style in names["styles"].split()),
        "<text>{{ game.title }} {{ 'owl' | a }} {{ 'owl' | article }} {{ 3 | counted('rock') }}",
        "{{ ['ash', 'elm'] | listed }} {{ 0.25 | percent }}",
        "{{ '**so**' | sentence | rich }}</text>",
    ]
    files = {
        "pack.toml": (DATA / "pack.toml").read_bytes(),
        "font.ttf": (ROOT / "fonts/Grenze-Bold.ttf").read_bytes(),
        f"templates/{key}/sheet.xml": f"<page>{' '.join(body)}</page>",
    }
    sheet = Pdf(pdf_of(f"{key} sheets -n 1 --pack", write_pack(Path("pack"), files)))
    assert sheet.holds("Club Night an owl an 3 rocks ash and elm 25% so")


def test_every_block_can_still_be_filled():
    pack = Pack(DATA / "starter-pack", games.KEYS)
    engine = Templates([pack], {}, str)
    for name, blocks in NAMES["blocks"].items():
        child = engine.parse(f'{{% extends "builtin/{name}" %}}')
        assert set(blocks) <= set(_inherited_blocks(pack, engine, child)), name


def copied(name):
    source = (DATA / "templates" / name).read_bytes()
    return write_pack(Path("pack"), {f"templates/{name}": source})


@pytest.mark.parametrize(("name", "form"), [("sheet", "sheets"), ("tent", "tents")])
def test_a_kobie_template_copied_whole_prints(name, form):
    genkit("kobie sheets -n 1 --set name=Bippet -o party.json")
    pack = copied(f"kobie/{name}.xml")
    page = Pdf(pdf_of(f"render party.json --as {form} --pack", pack))
    assert page.holds("Bippet") and page.holds("Champion of")


@pytest.mark.parametrize("name", ["xgear/sheet.xml", "rwby/parts.xml"])
def test_a_copy_that_cannot_work_is_named_with_the_remedy(name):
    message = genkit(f"{name.split('/')[0]} sheets --pack", copied(name), code=1).stderr
    assert f"{Path('pack/templates', name)}: if this was copied from another version" in message


def test_pages_see_their_variables_and_a_check_names_the_one_file_without_effect():
    files = {"templates/shared/card.xml": "<page/>"}
    for path in (ROOT / "templates").glob("*/*.xml"):
        if path.parent.name in games.KEYS and path.stem in NAMES["variables"]:
            name = f"{path.parent.name}/{path.name}"
            seen = f"{NAMES['variables']['all']} {NAMES['variables'][path.stem]}".split()
            tries = "".join(f"{{% if {each} %}}{{% endif %}}" for each in seen)
            files[f"templates/{name}"] = f'{tries}{{% extends "builtin/{name}" %}}'
    output = genkit("pack check", write_pack(Path("pack"), files), code=1).output
    (problem,) = (line for line in output.splitlines() if ".xml" in line)
    assert "changes none of our cards" in problem
