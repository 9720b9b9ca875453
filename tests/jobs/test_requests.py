"""One request for every front: the same abilities, and no option that does nothing."""

import json
import shutil
from pathlib import Path

import click
import pytest
from homemade import write_pack
from printed import Pdf, genkit, pdf_of

from genkit import api

STRONG_AURA = {"pack.toml": "[rwby.rules]\naura_base = 37"}

pytestmark = pytest.mark.usefixtures("empty_folder")


def test_the_api_and_the_command_line_write_the_same_kit():
    names = ["Mia", "Leo", "Zoë", "Ola", "Kit"]
    assert len(api.make_kit("kobie", "api", names=names, seed="same", paper="a4")) == 5
    genkit("kobie kit -o typed --seed same --paper a4", *(f"--for={name}" for name in names))
    for name in ("paper.pdf", "party.json", ".genkit.json"):
        assert Path("api", name).read_bytes() == Path("typed", name).read_bytes()


def test_any_command_gives_its_files_and_notices_to_a_program():
    Path("deck.csv").write_text("Title,Copies\nOwl,1\nEel,0\n")
    result = api.make("cards", file=Path("deck.csv"), output="deck.pdf")
    assert result.files == [Path("deck.pdf")] and Pdf(Path("deck.pdf")).holds("Owl")
    assert any("row 3" in notice for notice in result.notices)
    with pytest.warns(api.Notice, match="row 3"):
        api.deck_from_file("deck.csv")
    blank = api.make("kobie sheets", blank=True, n=2, output="-").data
    assert blank == pdf_of("kobie sheets --blank -n 2")


def test_a_misspelt_keyword_is_named():
    with pytest.raises(api.UsageError, match="Did you mean 'paper'"):
        api.make("kobie sheets", papr="a4")


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("xgear kit party.json --level 1", "--level"),
        ("xgear kit party.json --level 0", "--level"),
        ("xgear kit party.json --budget 90", "--budget"),
        ("xgear adventure party.json --wild", "--wild"),
        ("xgear simulate party.json --budget 0", "--budget"),
        ("xgear cards gear party.json --level 2", "--level"),
        ("xgear kit --house-rules", "--house-rules"),
        ("xgear kit --offset 1mm,1mm", "--offset"),
        ("xgear cards events --flip short", "--flip"),
        ("xgear cards events --layout tts --bleed 3mm", "--bleed"),
        ("xgear sheets --blank --level 1", "--level"),
        ("xgear sheets --large-print --format json", "--large-print"),
        ("xgear sheets --fillable --format png", "--fillable"),
        ("xgear sheets --seed one --seed two", "--seed"),
        ("render party.json --seed new", "--seed"),
        ("render party.json --size tarot", "--size"),
        ("render party.json --layout duplex", "--layout"),
        ("render party.json --as cards --large-print", "--large-print"),
        ("convention --players 4 --offset 1mm,0", "--offset"),
        ("convention --players 4 --encoding cp1250", "--encoding"),
    ],
)
def test_an_option_that_would_change_nothing_is_refused(command, option):
    genkit("xgear sheets -n 3 -o party.json")
    assert option in genkit(command, code=2).stderr
    assert [path.name for path in Path().rglob("*") if path.is_file()] == ["party.json"]


def test_a_default_applies_only_where_it_can():
    Path("genkit.toml").write_text('offset = "1mm,1mm"\nlarge_print = true\nsize = "tarot"')
    assert len(Pdf(pdf_of("rwby cards dust"))) > 1
    assert json.loads(genkit("kobie sheets --format json").stdout)["characters"]


def aura_is_the_packs(*command):
    hunter = json.loads(Path(command[1]).read_bytes())["characters"][0]["attributes"]
    perception = next(value for name, value in hunter.items() if name.lower().startswith("per"))
    return f"Aura {37 + perception}" in genkit(*command, "--format", "text").stdout


def test_a_saved_file_remembers_its_packs_wherever_it_is_read_from(monkeypatch):
    write_pack(Path("club/rules"), STRONG_AURA)
    genkit("rwby sheets -n 1 --seed p --pack club/rules -o club/saves/team.json")
    first = pdf_of("rwby sheets -n 1 --seed p --pack club/rules")
    shutil.move("club", "moved")
    assert pdf_of("render moved/saves/team.json") == first
    assert api.render(api.load("moved/saves/team.json")) == first
    monkeypatch.chdir("moved/saves")
    assert aura_is_the_packs("render", "team.json")


def test_a_pack_that_is_gone_stops_the_run_until_its_new_place_is_given():
    write_pack(Path("strong"), STRONG_AURA)
    genkit("rwby sheets -n 1 --pack strong -o team.json")
    shutil.move("strong", "renamed")
    for command in ("render team.json", "rwby kit team.json", "rwby handout tracker team.json"):
        assert "strong, which is gone" in genkit(command, code=1).stderr
    assert aura_is_the_packs("render", "team.json", "--pack", "renamed")


def test_a_further_pack_adds_to_those_of_the_file():
    write_pack(Path("strong"), STRONG_AURA)
    write_pack(Path("teal"), {"pack.toml": '[colors]\naccent = "#1f6f78"'})
    genkit("rwby sheets -n 1 --pack strong -o team.json")
    assert aura_is_the_packs("render", "team.json", "--pack", "teal")


def test_a_saved_file_remembers_its_locale():
    genkit("xgear sheets -n 2 --locale ru_RU -o party.json")
    rerolled = json.loads(genkit("render party.json --reroll name --format json").stdout)
    assert not any(character["name"].isascii() for character in rerolled["characters"])


def test_a_result_that_cannot_be_opened_says_so(monkeypatch):
    monkeypatch.setattr(click, "launch", lambda path: 1)
    assert "no program" in genkit("kobie sheets -o a.pdf --open", code=1).stderr
    assert Path("a.pdf").exists()
