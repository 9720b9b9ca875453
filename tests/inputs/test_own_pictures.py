"""A player's own picture, in place of the seeded portrait."""

import json
from pathlib import Path

import pytest
from PIL import Image
from printed import Pdf, genkit, pdf_of

MAGENTA = (255, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">'
SVG += '<path d="M0 0H9V3H0Z" fill="#f0f"/></svg>'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "a" / "faces").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "a")
    for name in ("me.png", "me.jpg"):
        Image.new("RGB", (60, 240), MAGENTA).save(f"faces/{name}")
    (tmp_path / "a" / "faces" / "me.svg").write_text(SVG)


def magenta_box(data):
    picture = Pdf(data).picture().convert("RGB")
    near = [
        band.point(lambda v, to=to: 255 if abs(v - to) < 9 else 0)
        for band, to in zip(picture.split(), MAGENTA, strict=True)
    ]
    return Image.merge("RGB", near).convert("L").point(lambda v: 255 if v == 255 else 0).getbbox()


def saved_with(picture):
    party = json.loads(genkit("kobie sheets -n 1 --seed a --format json").stdout)
    party["characters"][0]["picture"] = picture
    with open("party.json", "w") as file:
        json.dump(party, file)
    return "party.json"


@pytest.mark.parametrize("name", ["me.png", "me.jpg", "me.svg"])
def test_a_tall_or_wide_picture_is_cropped_to_the_window(name):
    left, top, right, bottom = magenta_box(pdf_of(f"kobie sheets --set 2.picture=faces/{name}"))
    assert top > 396 and 120 < right - left < 200 and 120 < bottom - top < 240


@pytest.mark.parametrize("game", ["kobie", "xgear", "rwby"])
@pytest.mark.parametrize("form", ["sheets", "cards", "tents"])
def test_it_survives_moving_with_its_saved_file(game, form, tmp_path, monkeypatch):
    genkit(f"{game} sheets -n 1 --set picture=faces/me.png -o saved/party.json")
    assert '"../faces/me.png"' in (tmp_path / "a/saved/party.json").read_text()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").rename(tmp_path / "b")
    assert magenta_box(pdf_of(f"render b/saved/party.json --as {form}"))
    genkit("render b/saved/party.json --set picture=none -o plain.json")
    assert not magenta_box(pdf_of(f"render plain.json --as {form}"))


def test_a_missing_picture_is_named():
    told = genkit("xgear sheets --set picture=faces/mee.png", code=2).output
    assert "faces/mee.png" in told and "'me.png'" in told
    told = genkit("render", saved_with("gone.jpg"), code=1).output
    assert "character 1" in told and "gone.jpg" in told


def test_a_screenshots_name_may_be_typed():
    name = "Screenshot at 9.41\u202fAM.png"
    Image.new("RGB", (9, 9), MAGENTA).save(name)
    assert magenta_box(pdf_of("kobie sheets --set", f"picture={name}"))


@pytest.mark.parametrize("name", ["diary.txt", "link.png", "text.png", "text.svg", "faces.png"])
def test_a_saved_file_can_have_nothing_but_a_picture_read(name, tmp_path):
    for each in ("diary.txt", "text.png", "text.svg"):
        (tmp_path / "a" / each).write_text("dear diary")
    (tmp_path / "a/link.png").symlink_to("diary.txt")
    (tmp_path / "a/faces.png").mkdir()
    told = genkit("render", saved_with(name), "-o", "out.pdf", code=1).output
    assert name in told and "dear diary" not in told


def test_a_packs_template_cannot_place_a_picture_that_nobody_gave(tmp_path):
    (tmp_path / "pack/templates/kobie").mkdir(parents=True)
    (tmp_path / "pack/pack.toml").write_text('name = "Nosy"')
    page = f'<page><art name="portrait" src="{tmp_path}/a/faces/me.png"/></page>'
    (tmp_path / "pack/templates/kobie/sheet.xml").write_text(page)
    told = genkit("kobie sheets -o out.pdf --pack", tmp_path / "pack", code=1).output
    assert "not the picture of anyone" in told


@pytest.mark.parametrize("game", ["kobie", "xgear", "rwby"])
def test_it_is_on_a_kits_cover(game):
    genkit(f"{game} kit -n 1 --set picture=faces/me.jpg -o kit")
    assert magenta_box(Path("kit/paper.pdf"))


def test_a_convention_keeps_a_picture_from_run_to_run():
    Path("list.csv").write_text("Name\nAda\nBo\nCy\n")
    command = "convention list.csv --game kobie -o con"
    genkit(command)
    saved = json.loads(Path("con/convention.json").read_text("utf-8"))
    saved["tables"][0]["seats"][0]["character"]["picture"] = "../faces/me.png"
    Path("con/convention.json").write_text(json.dumps(saved))
    genkit(command)
    assert '"../faces/me.png"' in Path("con/convention.json").read_text("utf-8")
    assert b"/Subtype /Image" in Path("con/all.pdf").read_bytes()
