import io
import json
import os
import re
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from homemade import SHEET, sheet_of, sheet_pack, write_pack
from PIL import Image
from places import DATA, ROOT
from printed import Pdf, genkit, pdf_of

from genkit import games
from genkit.games.kobie.model import ROCKS, SKILLS, Skill
from genkit.games.npcs import NPC_TABLES
from genkit.games.rwby.content import NAMES
from genkit.games.xgear.content import ITEMS

MANUAL = (ROOT / "docs" / "packs.md").read_text("utf-8")
SEVEN_ROCKS = [f"rock of {month}" for month in ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul")]


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda files, name="pack": write_pack(Path(name), files)


def entries(table, *packs):
    return games.load("kobie", packs).entries(table)


def saved(command, *arguments):
    return json.loads(genkit(command, *arguments, "--seed=s", "--format=json", "-o-").stdout)


def green_logo():
    picture = io.BytesIO()
    Image.new("RGB", (40, 40), (0, 255, 0)).save(picture, "PNG")
    return picture.getvalue()


def colors_of(pdf):
    return {color for _, color in pdf.picture().convert("RGB").getcolors(1 << 24)}


def test_the_manuals_first_pack(pack):
    genkit("pack new my-pack")
    skills = [f"Herding {n} geese" for n in range(10, 20)]
    manifest = Path("my-pack/pack.toml").read_text().replace("# logo", "logo")
    edits = {"pack.toml": manifest.replace("# budget", "budget"), "logo.png": green_logo()}
    folder = pack({**edits, "kobie/skills.txt": "\n".join(skills)}, "my-pack")
    deck = Pdf(pdf_of("kobie cards skills --pack", folder))
    assert all(map(deck.holds, skills))
    assert Pdf(pdf_of("xgear handout prices --pack", folder)).holds("Start with 60")
    for game in games.KEYS:
        assert (0, 255, 0) in colors_of(Pdf(pdf_of(f"{game} sheets -n 1 --pack", folder)))


def test_the_example_is_a_sound_reskin(pack):
    genkit("pack new space --example")
    assert "no problems" in genkit("pack check space").output
    sheet = sheet_of("space")
    assert all(map(sheet.holds, ["Kobies in Space", "start with 4", "spacewalk", "Champion of"]))
    assert (0x5A, 0x35, 0xB5) in colors_of(sheet)
    assert Pdf(pdf_of("kobie cards quests --pack space")).holds("Relight the sun")


def test_a_new_pack_overwrites_nothing(pack):
    folder = pack({"pack.toml": "mine"})
    assert "already in use" in genkit("pack new", folder, code=1).output
    assert (folder / "pack.toml").read_text() == "mine"


def test_lists_and_toml_replace_then_remove_then_add(pack):
    files = {
        "kobie/rocks.replace.txt": "\n".join(SEVEN_ROCKS),
        "kobie/rocks.toml": 'remove = ["ROCK of  jan"]\nadd = ["a flint", "Bob’s slate"]',
        "kobie/rocks.remove.txt": "bob's slate",
        "kobie/rocks.txt": "# mine\n\na geode, cracked\n",
    }
    folder, expected = pack(files), [*SEVEN_ROCKS[1:], "a flint", "a geode, cracked"]
    assert list(entries(ROCKS, folder)) == expected
    party = saved("kobie sheets -n 6 --pack", folder)["characters"]
    assert {rock for kobie in party for rock in kobie["rocks"]} == set(expected)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("kobie/rocks.txt", "\ufeffa café rock\r\na flint\r\n".encode()),
        ("kobie/rocks.txt", "a café rock\r\na flint".encode("utf-16")),
        ("kobie/rocks.txt", "a café rock\ra flint".encode("cp1252")),
        ("kobie/rocks.txt", "• a café\xa0rock\t\n  2. a flint".encode()),
        ("Kobie/Rocks.txt.txt", "a café rock\na flint".encode()),
        ("kobie/rocks.toml", "\ufeffAdd = ['a café rock', 'a flint']\r\n".encode()),
    ],
)
def test_files_as_editors_save_them(pack, name, data):
    folder = pack({name: data, "kobie/.DS_Store": b"\0", "kobie/Thumbs.db": b"\0"})
    assert entries(ROCKS, folder)[-2:] == ("a café rock", "a flint")


def test_a_bare_name_keeps_our_entry_and_a_full_one_replaces_it(pack):
    ours = entries(SKILLS)
    assert entries(SKILLS, pack({"kobie/skills.txt": "juggling"})) == ours
    changed = entries(SKILLS, pack({"kobie/skills.toml": '[[add]]\nname = "Juggling"'}, "other"))
    assert Skill("Juggling") in changed
    assert len(changed) == len(ours)


def test_later_packs_build_on_earlier_ones(pack):
    def one(name, rules):
        files = {"kobie/rocks.txt": name, "kobie/skills.remove.txt": "Juggling"}
        return pack({**files, "pack.toml": f"[kobie.rules]\n{rules}"}, name)

    both = one("first", "starting_rocks = 5\ndie = 12"), one("second", "Starting_Rocks = 6")
    assert entries(ROCKS, *both)[-2:] == ("first", "second")
    assert len(entries(SKILLS, *both)) == len(entries(SKILLS)) - 1
    sheet = sheet_of(both[0], "--pack", both[1])
    assert sheet.holds("start with 6")
    assert sheet.holds("Roll the d12")


def test_the_last_packs_template_wins(tmp_path):
    first, second = (sheet_pack(tmp_path / n, f"<h1>From {n}</h1>") for n in ("first", "second"))
    sheet = sheet_of(first, "--pack", second)
    assert sheet.holds("From second")
    assert not sheet.holds("From first")


def test_fonts_and_colours_for_one_game(pack):
    manifest = '[kobie.fonts]\ndisplay = "my/own.ttf"\n[kobie.colors]\ntint = "#00FFFF"'
    font = (files("genkit.fonts") / "Grenze-Bold.ttf").read_bytes()
    folder = pack({"pack.toml": manifest, "my/own.ttf": font})
    sheet = sheet_of(folder)
    names = " ".join(str(f.BaseFont) for f in sheet.objects.pages[0].Resources.Font.values())
    assert "Grenze" in names
    assert "Baloo" not in names
    assert (0, 255, 255) in colors_of(sheet)
    other = "rwby sheets -n 1 --seed s"
    assert pdf_of(other, "--pack", folder) == pdf_of(other)


def test_a_locale_names_people():
    party = saved("xgear sheets -n 3 --locale ru_RU")["characters"]
    assert all(re.fullmatch(r"[А-яЁё -]+", each["name"]) for each in party)
    assert "Did you mean 'de_DE'" in genkit("xgear sheets --locale de_DF -o -", code=2).output


def kit_text(game, folder):
    genkit(f"{game} kit --seed s --pack", folder, "-o", "kit")
    return " ".join(Pdf(path).text() for path in sorted(Path("kit").glob("*.pdf")))


def test_starting_rocks_change_on_every_document(pack):
    folder = pack({"pack.toml": "[kobie.rules]\nstarting_rocks = 7"})
    said = r"(?i)start with (\d+)|rocks: (\d+) each|(?:your|tent and) (\d+) rocks"
    found = ["".join(each) for each in re.findall(said, kit_text("kobie", folder))]
    assert set(found) == {"7"}
    assert len(found) > 10
    assert len(saved("kobie sheets --pack", folder)["characters"][0]["rocks"]) == 7


def test_xgear_points_and_prices_change_on_every_document(pack):
    manifest = "[xgear.rules]\npoints = 17\nbudget = 777\n[xgear.rules.prices]\ngood_weaponry = 123"
    folder = pack({"pack.toml": manifest})
    text = kit_text("xgear", folder)
    found = re.findall(r"(\d+) to share out|You have (\d+), and|Points: (\d+) each", text)
    assert set(map("".join, found)) == {"17"}
    assert all(map(any, zip(*found, strict=True)))
    assert "Start with 777" in text
    assert not re.search(r"Start with 40|40 sp each", text)
    for outcast in saved("xgear sheets -n 6 --pack", folder)["characters"]:
        assert sum(outcast["points"].values()) + sum(outcast["pips"].values()) == 17
    # Sian's toasting fork is Good Weaponry of one slot. It sells for half, rounded down.
    party = DATA / "saved/xgear-1.json"
    sheet = Pdf(pdf_of("render --house-rules --only 1 --pack", folder, party))
    assert "123 sp" in sheet.text()
    assert (
        "Sells for 61" in Pdf(pdf_of("xgear cards gear --house-rules --pack", folder, party)).text()
    )
    assert "123" in Pdf(pdf_of("xgear handout prices --pack", folder)).text()


def test_aura_changes_on_every_document(pack):
    folder = pack({"pack.toml": "[rwby.rules]\naura_base = 33"})
    assert set(re.findall(r"PER \+ (\d\d)", kit_text("rwby", folder))) == {"33"}
    party = DATA / "saved/rwby-1.json"  # Fuchsia has PER 4.
    for form in ("sheets", "cards --layout duplex"):
        text = Pdf(pdf_of(f"render --only 1 --as {form} --pack", folder, party))
        assert re.search(r"(?i)aura 37|37 aura", text.text())


TENT = "templates/kobie/tent.xml"
PROBLEMS = [
    ("pack.toml", "[kobie.rules]\nstarting_rock = 4", "[kobie.rules]", "mean 'starting_rocks'?"),
    ("pack.toml", "[kobie.rules]\nstarting_rocks = 40", "starting_rocks", "12 or less"),
    ("pack.toml", "[xgear.rules.prices]\ngood_weapon = 3", "prices", "mean 'good_weaponry'?"),
    ("pack.toml", "[xgear]\nbudget = 60", "'budget'", "under a heading like [xgear.rules]"),
    ("pack.toml", "\nname = “Mine”", "line 2", "straight quotes"),
    ("pack.toml", '[colors]\nink = "#000000"\naccent = "red"', "colors.accent", "like #7a1f1f"),
    ("pack.toml", '[kobie.colors]\nacent = "#000000"', "'acent'", "mean 'accent'?"),
    ("pack.toml", '[fonts]\nlarge = "pack.toml"', "fonts.large", "Use a TrueType"),
    ("pack.toml", '[rwby.fonts]\nbody = "gone.ttf"', "rwby.fonts.body", "Copy it in"),
    ("pack.toml", 'logo = "pack.toml"', "logo", "PNG or JPEG"),
    ("pack.toml", '# mine\rname =\xa0"Mine"', "line 2", "no-break spaces"),
    ("pack.toml.txt", "", "ignored", "mean 'pack.toml'?"),
    ("kobie/rocks.replace.txt", "a\nb", "leaves 2", "Add 5 more"),
    ("kobie/skills.remove.txt", "# out\nJugling", "line 2", "mean 'Juggling'?"),
    ("kobie/skils.txt", "Naps", "table", "mean 'skills.txt'?"),
    ("kobie/skills.rtf", "Naps", "table", "mean 'skills.txt'?"),
    ("xgear/items.txt", "Mop", "line 1", "in items.toml, with aspects"),
    ("xgear/items.toml", 'add = [{name="Mop", aspects=["Utilty"]}]', "1 (Mop)", "mean 'utility'?"),
    ("rwby/teams.txt", "Rose", "line 1", "4 capital letters"),
    ("templates/kobie/shet.xml", "", "replaces no", "mean 'kobie/sheet.xml'?"),
    (TENT, "<page>\n{% if false %}<txt/>{% endif %}</page>", "line 2", "mean 'text'?"),
    (TENT, '<page>\n<text sise="9"/></page>', "line 2", "mean 'size'?"),
    (TENT, "<page>\n<text>{{ playr }}</text></page>", "line 2", "mean 'player'?"),
    (
        SHEET,
        '{% extends "builtin/kobie/sheet.xml" %}\n{% block nam %}{% endblock %}',
        "2",
        "'name'?",
    ),
]


@pytest.mark.parametrize(("name", "content", "place", "remedy"), PROBLEMS)
def test_a_problem_has_its_file_place_and_remedy(pack, name, content, place, remedy):
    heading, problem = genkit("pack check", pack({name: content}), code=1).output.splitlines()
    assert "1 problem" in heading
    assert problem.startswith(str(Path("pack", name)))
    assert place in problem
    assert remedy in problem


def test_one_check_reports_every_problem(pack):
    files = {
        "pack.toml": "[kobie.rules]\ndice = 6",
        "kobie/skills.remove.txt": "Nothing\nNor this",
        "trades.txt": "eel wrestler",
    }
    output = genkit("pack check", pack(files), code=1).output
    assert "4 problems" in output
    assert "Move it into the folder xgear" in output


def test_a_check_finds_a_gap_that_few_seeds_meet(pack):
    names = [each.name for each in games.load("rwby").entries(NAMES) if each.name[0] == "X"]
    folder = pack({"rwby/teams.txt": "XXXX", "rwby/names.remove.txt": "\n".join(names)})
    assert "none beginning with X" in genkit("pack check", folder, code=1).output


def test_a_folder_that_is_no_pack_is_refused(pack):
    folder = pack({"inner/pack.toml": ""})
    assert "not a pack" in genkit("kobie sheets --pack", folder, code=1).output


@pytest.mark.parametrize("key", ["logo", "fonts.display"])
@pytest.mark.parametrize("path", ["../outside.png", "..\\outside.png", "{here}/outside.png"])
def test_a_path_cannot_leave_the_pack(pack, key, path):
    Path("outside.png").write_bytes(green_logo())
    folder = pack({"pack.toml": f"{key} = '{path.format(here=Path.cwd())}'"})
    assert "outside the pack" in genkit("kobie sheets --pack", folder, code=1).output


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
@pytest.mark.parametrize("link", ["pack.toml", "kobie", "kobie/rocks.txt", "templates", SHEET])
def test_a_link_cannot_leave_the_pack(pack, link):
    private = {"pack.toml": "private", "kobie/rocks.txt": "private", SHEET: "private"}
    outside, folder = pack(private, "outside"), pack({"rwby/drives.txt": ""})
    (folder / link).parent.mkdir(parents=True, exist_ok=True)
    (folder / link).symlink_to((outside / link).resolve())
    for command in ("kobie sheets --pack", "pack check"):
        output = genkit(command, folder, code=1).output
        assert "outside the pack" in output
        assert "private" not in output


@pytest.mark.skipif(os.name == "nt", reason="Needs named pipes and links.")
def test_pipes_loops_and_huge_files_are_refused(pack):
    folder = pack({"kobie/rocks.txt": "pebble\n" * 300_000})
    assert "limit of 2 MB" in genkit("kobie sheets --pack", folder, code=1).output
    manifest = folder / "pack.toml"
    os.mkfifo(manifest)
    assert "plain file" in genkit("kobie sheets --pack", folder, code=1).output
    manifest.unlink()
    manifest.symlink_to("pack.toml")
    assert "Cannot read" in genkit("kobie sheets --pack", folder, code=1).output


def test_the_manual_lists_every_table_and_number():
    def check_numbers(heading, numbers):
        row = next(line for line in MANUAL.splitlines() if line.startswith(f"| `[{heading}]`"))
        for key, value in numbers.items():
            if isinstance(value, dict):
                check_numbers(f"{heading}.{key}", value)
            else:
                assert f"`{key}` {str(value).lower()}" in row

    for game in map(games.load, games.KEYS):
        check_numbers(f"{game.key}.rules", msgspec.to_builtins(game.rules))
        for table in game.tables:
            folder = "GAME" if table in NPC_TABLES else game.key
            assert f"| `{folder}/{table.name}` | {table.least} |" in MANUAL


def test_the_manuals_examples_apply(pack):
    folder = pack(dict(re.findall(r"(?s)```toml\n# (\S+)\n(.*?)```", MANUAL)))
    assert sheet_of(folder).holds("Goblin Night")
    names = [item.name for item in games.load("xgear", [folder]).entries(ITEMS)]
    assert "Pocket thundercloud" in names
    assert "Toasting fork" not in names
