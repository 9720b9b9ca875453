import json
import subprocess
import sys

import msgspec
import pikepdf
import pytest
from printed import Pdf, genkit, pdf_of

from genkit import api

GAMES = ["kobie", "xgear", "rwby"]
PAPERS = {"letter": (612, 792), "a4": (595.28, 841.89)}


def characters(game, options):
    return json.loads(genkit(f"{game} sheets --format json {options}").stdout)["characters"]


def words_of(game, c):
    if game == "kobie":
        return [c["background"], c["champion"], c["failure"], *c["skilled"], *c["unskilled"]]
    if game == "xgear":
        return [c["trade"], c["hook"], *(i[key] for i in c["gear"] for key in ("name", "line"))]
    return [c["drive"], c["weapon"]["name"], c["semblance"]["name"], c["semblance"]["text"]]


def page_of(game, index):
    return index // 2 if game == "kobie" else index


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES)
def test_each_character_is_whole_on_its_own_page(game, paper):
    people = characters(game, "-n 24 --seed fern")
    pdf = Pdf(pdf_of(f"{game} sheets -n 24 --seed fern --paper {paper}"))
    assert len(pdf) == (12 if game == "kobie" else 24)
    assert pdf.bookmarks() == [c["name"] for c in people]
    for index, c in enumerate(people):
        page = page_of(game, index)
        assert pdf.size(page) == pytest.approx(PAPERS[paper], abs=0.01)
        for words in (c["name"], "Player", "fern", *words_of(game, c)):
            assert pdf.holds(words, page), (c["name"], words)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_prints_within_a_quarter_inch_of_the_edge(game, paper):
    picture = Pdf(pdf_of(f"{game} sheets --seed rim --paper {paper}")).picture().convert("L")
    left, top, right, bottom = picture.point(lambda shade: 255 * (shade < 250)).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 17


def longest(values, count=1):
    return sorted(values, key=len, reverse=True)[:count]


def wordiest(game, loaded, c):
    """The character with the longest entry of each table that a sheet shows."""
    tables = {table.name: loaded.entries(table) for table in loaded.tables}

    def size(entry):
        return len(msgspec.json.encode(entry))

    if game == "kobie":
        skills = longest((skill.name for skill in tables["skills"]), 12)
        return c | {
            "background": longest(tables["backgrounds"])[0],
            "rocks": longest(tables["rocks"], 3),
            "champion": skills[0],
            "failure": skills[1],
            "skilled": skills[2:7],
            "unskilled": skills[7:],
        }
    if game == "xgear":
        lines = longest((item.line for item in tables["items"]), len(c["gear"]))
        names = longest((item.name for item in tables["items"]), len(c["gear"]))
        gear = [
            item | {"name": name, "line": line}
            for item, name, line in zip(c["gear"], names, lines, strict=True)
        ]
        trade = longest(getattr(trade, "name", trade) for trade in tables["trades"])[0]
        return c | {"gear": gear, "hook": longest(tables["hooks"])[0], "trade": trade}
    semblance = max(tables["semblances"], key=size)
    return c | {
        "drive": longest(tables["drives"])[0],
        "semblance": c["semblance"] | {"name": semblance.name, "text": semblance.text},
        "weapon": c["weapon"] | {"name": longest(tables["weapon_names"])[0]},
    }


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES)
def test_the_longest_entries_fit_on_one_sheet(game, paper, tmp_path):
    saved = json.loads(genkit(f"{game} sheets -n 12 --seed long --format json").stdout)
    loaded = api.generate(game).game
    saved["characters"] = [wordiest(game, loaded, c) for c in saved["characters"]]
    (path := tmp_path / "long.json").write_text(json.dumps(saved))
    pdf = Pdf(pdf_of(f"render --paper {paper}", path))
    assert len(pdf) == page_of(game, 11) + 1
    for index, c in enumerate(saved["characters"]):
        assert all(pdf.holds(words, page_of(game, index)) for words in words_of(game, c))


def test_text_too_long_for_a_sheet_continues(tmp_path):
    saved = json.loads(genkit("rwby sheets --seed more --format json").stdout)
    story = [f"tale{number}" for number in range(250)]
    saved["characters"][0]["modifications"] = [
        {"name": f"Gadget {start}", "text": " ".join(story[start : start + 10])}
        for start in range(0, 250, 10)
    ]
    (path := tmp_path / "more.json").write_text(json.dumps(saved))
    pdf = Pdf(pdf_of("render --house-rules", path))
    assert len(pdf) > 1
    assert set(story) <= set(pdf.text().split())


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_has_embedded_fonts_a_title_and_a_language(game):
    pdf = Pdf(pdf_of(f"{game} sheets --seed meta")).objects
    assert "sheets" in str(pdf.docinfo.Title).lower()
    assert str(pdf.Root.Lang).startswith("en")
    assert pdf.check_pdf_syntax() == []
    dictionaries = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
    fonts = [each for each in dictionaries if each.get("/Type") == "/Font"]
    assert fonts
    assert all("/FontFile2" in font.FontDescriptor for font in fonts)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_bytes_in_another_process(game):
    command = f"{game} sheets -n 5 --seed same"
    other = subprocess.run(
        [sys.executable, "-m", "genkit", *command.split(), "-o", "-"], capture_output=True
    )
    assert other.stdout == pdf_of(command) != pdf_of(command.replace("same", "other"))


@pytest.mark.parametrize("game", GAMES)
def test_each_further_sheet_adds_at_most_8_kb(game):
    few, many = (len(pdf_of(f"{game} sheets -n {n} --seed size")) for n in (1, 201))
    assert (many - few) / 200 <= 8000


@pytest.mark.parametrize("game", GAMES)
def test_blank_sheets_have_the_labels_and_no_character(game):
    pdf = Pdf(pdf_of(f"{game} sheets --blank -n 4"))
    assert len(pdf) == page_of(game, 3) + 1
    assert pdf.holds({"kobie": "Champion of", "xgear": "Weaponry", "rwby": "Semblance"}[game])
    assert not any(word in pdf.text().split() for word in ("None", "Seed"))


@pytest.mark.parametrize(
    "name", ["<b>Bo</b> & {{ 7*7 }}", "(Al) \\ 100% {% x %}", "Łódź Ωμέγα Юля", "Kɔfi Ɛsi Ἀθηνᾶ"]
)
@pytest.mark.parametrize("game", ["kobie", "xgear"])
def test_a_typed_name_prints_as_typed(game, name):
    assert name in Pdf(pdf_of(f"{game} sheets --seed typed --set", f"name={name}")).text()
