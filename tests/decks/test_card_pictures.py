"""The pictures that a user's card file names."""

import gc
import random
import re
import tracemalloc

import pikepdf
import pytest
from own_decks import RED, YELLOW, colours, single, stopped, stored_pictures
from PIL import Image
from printed import Pdf, genkit, pdf_of


def test_a_picture_is_cropped_scaled_and_stored_once(file, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (3000, 3000), RED).save(tmp_path / "art" / "a.png")
    pdf = single(file("Name,Art\nOne,art/a.png\nTwo,art\\a.png\nThree,a"))
    (stored,) = stored_pictures(pdf)
    assert stored.Width <= 830
    picture = pdf.picture(2).convert("RGB")
    assert [picture.getpixel(at) == RED for at in ((1, 1), (178, 124), (90, 200))] == [1, 1, 0]


def test_an_icon_stands_among_the_words(file, tmp_path):
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (9, 9), RED).save(tmp_path / "icons" / "coin.png")
    pdf = single(file("Name,Text\nToll,Pay {coin} or {luck}."))
    assert pdf.text(0) == "Toll Pay or {luck}." and RED in colours(pdf)


def test_bad_pictures_are_named_with_their_rows(file, tmp_path):
    Image.new("1", (6000, 6000)).save(tmp_path / "big.png")
    said = stopped(file("Name,Art\nOne,gone.png\nTwo,big.png\nThree,cards.csv"))
    assert re.search(r"row 2: .*gone.png.*\n.*row 3: .*pixels.*\n.*row 4: .*not a picture", said)


def test_memory_does_not_hold_the_pixels_of_every_picture(file, tmp_path):
    for k in range(24):
        Image.new("RGB", (800, 600), (10 * k, 0, 0)).save(tmp_path / f"{k}.jpg")
    path = file("Name,Art\n" + "".join(f"Card {k},{k}.jpg\n" for k in range(24)))
    pdf_of("cards --only 1", path)
    gc.disable()
    tracemalloc.start()
    try:
        data, (_, peak) = pdf_of("cards", path), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert len(stored_pictures(Pdf(data))) == 24
    assert peak < 24 * 800 * 600 * 3


@pytest.mark.parametrize("is_cut_out", [False, True])
def test_a_painted_png_is_stored_as_a_jpeg_and_a_flat_one_exactly(file, tmp_path, is_cut_out):
    grain = Image.frombytes("L", (150, 100), random.Random(1).randbytes(15_000)).resize((750, 500))
    painting = Image.merge("RGB", (Image.new("L", grain.size, 200), grain, grain.rotate(180)))
    if is_cut_out:
        painting.putalpha(255)
        painting.paste((0, 0, 0, 0), (0, 0, 375, 500))
    painting.save(tmp_path / "painting.png")
    Image.new("RGB", (750, 500), RED).save(tmp_path / "flat.png")
    pdf = single(file("Name,Art\nFog,painting.png\nFlag,flat.png\n"))
    streams = [each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream)]
    coloured = [each for each in streams if each.get("/ColorSpace") == "/DeviceRGB"]
    assert sorted(str(each.Filter[0]) for each in coloured) == ["/DCTDecode", "/FlateDecode"]
    left, right = (pdf.picture(0).convert("RGB").getpixel((x, 60)) for x in (30, 150))
    assert (left == (255, 255, 255)) == is_cut_out
    assert abs(right[0] - 200) < 25


def test_a_tall_picture_keeps_its_head(file, tmp_path):
    figure = Image.new("RGB", (100, 200), YELLOW)
    figure.paste(RED, (0, 40, 100, 55))
    figure.save(tmp_path / "figure.png")
    assert RED in colours(single(file("Name,Art\nGoblin,figure.png\n")))


@pytest.mark.parametrize("place", ["data/scans/major/Fool.PNG", "assets/cards/fool.png"])
def test_a_picture_is_sought_where_other_tools_keep_it(file, tmp_path, place):
    (tmp_path / "data").mkdir()
    (tmp_path / place).parent.mkdir(parents=True)
    Image.new("RGB", (9, 9), RED).save(tmp_path / place)
    cards = file("Name,Img\nThe Fool,fool.png", "data/cards.csv")
    assert RED in colours(single(cards))
    assert "Found pictures in " in genkit("cards -o -", cards).stderr


def test_of_two_pictures_with_one_name_neither_is_guessed(file, tmp_path):
    for folder, colour in (("old/big", YELLOW), ("new/big", RED)):
        (tmp_path / folder).mkdir(parents=True)
        Image.new("RGB", (9, 9), colour).save(tmp_path / folder / "a.png")
    assert "may be new/big/a.png or old/big/a.png" in stopped(file("Name,Art\nOne,a.png"))
    assert RED in colours(single(file("Name,Art\nOne,/new/big/a.png")))
