"""Bitmaps in the PDF, and what clipping, cropping and bleeding do to a picture."""

import io

import pikepdf
import pytest
from homemade import sheet_of, sheet_pack, write_pack
from PIL import ExifTags, Image
from printed import Pdf, pdf_of

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def striped(size=(300, 100)):
    """Blue, with a red middle third."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (size[0] // 3, 0, 2 * size[0] // 3, size[1]))
    return picture


def with_logo(folder, data, name="logo.png"):
    return write_pack(folder, {name: data, "pack.toml": f'logo = "{name}"'})


def sheet(folder, body, data, name="logo.png"):
    page = f'<page pad="0" gap="0">{body}</page>'
    return sheet_of(sheet_pack(with_logo(folder, data, name), page))


def colours(pdf, *points):
    """From the top left of the first page."""
    picture = pdf.picture().convert("RGB")
    return [picture.getpixel(point) for point in points]


def images(pdf):
    found = [each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream)]
    return [each for each in found if each.get("/Subtype") == "/Image"]


def test_a_sixteen_bit_grey_logo_keeps_its_greys(tmp_path):
    pdf = sheet(tmp_path, '<logo h="100"/>', saved(Image.new("I;16", (9, 9), 0x4000)))
    assert colours(pdf, (50, 50)) == [(64, 64, 64)]


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_shows_the_page(tmp_path, mode):
    picture = Image.new("RGBA", (100, 100), (0, 0, 0, 0))
    picture.paste((0, 0, 0, 255), (0, 0, 50, 100))
    pdf = sheet(tmp_path, '<logo h="100" fill="#ff0000"/>', saved(picture.convert(mode)))
    assert colours(pdf, (25, 50), (75, 50)) == [(0, 0, 0), RED]


def test_a_picture_is_stored_once_at_300_dpi_for_its_largest_use(tmp_path):
    body = '<logo h="24"/><logo h="72"/><logo h="36"/>'
    pdf = sheet(tmp_path, "<break/>".join([body] * 4), saved(striped((2400, 800))))
    (image,) = images(pdf)
    assert (image.Width, image.Height) == (900, 300)


@pytest.mark.parametrize(("size", "stored"), [((300, 100), (300, 100)), ((1800, 600), (900, 300))])
def test_a_jpeg_stays_a_jpeg_and_loses_its_metadata(tmp_path, size, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "private person"
    data = saved(striped(size), "JPEG", exif=exif, comment="private place")
    pdf = sheet(tmp_path, '<logo h="72"/>', data, name="logo.jpg")
    (image,) = images(pdf)
    assert list(image.Filter) == ["/DCTDecode"]
    assert (image.Width, image.Height) == stored
    assert b"private" not in pdf.data


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_photo_taken_on_its_side_is_upright(tmp_path, mode):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = saved(striped().convert(mode), "JPEG", exif=exif)
    top, middle = colours(sheet(tmp_path, '<logo h="90"/>', data, name="a.jpg"), (9, 9), (9, 45))
    assert (top, middle) == (pytest.approx(BLUE, abs=9), pytest.approx(RED, abs=9))


def test_cover_fills_the_box_with_the_middle_and_goes_no_further(tmp_path):
    pdf = sheet(tmp_path, '<logo w="90" h="100" fit="cover"/>', saved(striped()))
    assert colours(pdf, (2, 2), (87, 97), (93, 50), (45, 103)) == [RED, RED, WHITE, WHITE]


def test_a_clip_follows_round_corners(tmp_path):
    body = '<column w="100" radius="50" clip="true"><space h="100" fill="#ff0000"/></column>'
    assert colours(sheet(tmp_path, body, saved(striped())), (5, 5), (50, 50)) == [WHITE, RED]


@pytest.mark.parametrize(
    "page",
    [
        '<page pad="0"><logo w="*" h="120" fit="cover" bleed="trl"/></page>',
        '<page pad="0"><space h="120" fill="#ff0000" bleed="trl"/></page>',
        '<page bleed="trbl"><layer><logo w="*" fit="cover" grow="1"/></layer></page>',
    ],
)
def test_art_runs_into_the_bleed_and_never_past_it(tmp_path, page):
    pack = with_logo(tmp_path / "pack", saved(Image.new("RGB", (9, 9), RED)))
    write_pack(pack, {"templates/shared/user-card.xml": page})
    (tmp_path / "deck.csv").write_text("Title\nOne\n")

    def deck(options):
        return Pdf(pdf_of(f"cards {options} --pack", pack, tmp_path / "deck.csv"))

    assert colours(deck("--layout single --bleed 1/8in"), (1, 1), (196, 60)) == [RED, RED]
    # With no bleed, the first card's cuts are 36 and 216 points across.
    assert colours(deck(""), (32, 60), (38, 60), (214, 60), (220, 60)) == [WHITE, RED, RED, WHITE]
