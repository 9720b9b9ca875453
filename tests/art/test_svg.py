"""The SVG reader. Expected colours are those that the SVG standard gives each point."""

import re

import pytest
from art_pictures import picture
from places import ROOT

from genkit.art.sets import ArtSet
from genkit.art.shapes import shapes_in
from genkit.art.svg import read_picture
from genkit.core import cache
from genkit.core.errors import GenkitError, UsageError

GAMES = ROOT / "genkit" / "games"
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SQUARE = '<rect width="50" height="50" {}/>'
RINGS = "M0 0H100V100H0Z M25 25H75V75H25Z"


def svg(body, root='viewBox="0 0 100 100"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {names} {root}>{body}</svg>"


def read(tmp_path, text):
    (tmp_path / "own.svg").write_bytes(text.encode() if isinstance(text, str) else text)
    return read_picture(tmp_path / "own.svg")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (SQUARE.format(""), {(25, 25): BLACK, (75, 75): WHITE}),
        (SQUARE.format('fill="blue" style="fill:#f00"'), {(25, 25): RED}),
        ("<style>g > .a{fill:red} .a{fill:blue}</style><g>" + SQUARE.format('class="a"') + "</g>",
         {(25, 25): RED}),
        (SQUARE.format('fill="rgb(255 0 0 / 100%)"'), {(25, 25): RED}),
        ('<path d="M0 0H9V9Z Q100 0 100 100H0" fill="blue"/>', {(60, 60): BLUE, (95, 5): WHITE}),
        (f'<path d="{RINGS}"/>', {(50, 50): BLACK}),
        (f'<path d="{RINGS}" fill-rule="evenodd"/>', {(50, 50): WHITE, (10, 50): BLACK}),
        ('<path d="m10 50a40 40 0 0180 0z" fill="red"/>', {(50, 15): RED, (15, 15): WHITE}),
        ('<rect width="100%" height="50%" rx="20" fill="red"/>', {(1, 1): WHITE, (90, 25): RED}),
        ('<g transform="translate(100) rotate(90)">' + SQUARE.format('transform="scale(2 1)"')
         + "</g>", {(75, 90): BLACK, (25, 25): WHITE}),
        ('<g transform="scale(10)"><line y1="5" x2="10" y2="5" stroke="red" stroke-width="2"/></g>',
         {(50, 42): RED, (50, 38): WHITE}),
        ("<defs>" + SQUARE.format('id="a"') + '</defs><use xlink:href="#a" x="50" fill="blue"/>',
         {(75, 25): BLUE, (25, 25): WHITE}),
        ('<symbol id="a" viewBox="0 0 2 2"><rect width="2" height="1"/></symbol>'
         '<use href="#a" y="50" width="50" height="50"/>', {(40, 60): BLACK, (40, 90): WHITE}),
        ('<clipPath id="c"><circle cx="50" cy="50" r="20"/></clipPath>'
         + SQUARE.format('clip-path="url(#c)"'), {(45, 45): BLACK, (20, 20): WHITE}),
        ('<g display="none">' + SQUARE.format("") + "</g>", {(25, 25): WHITE}),
        ('<g color="blue">' + SQUARE.format('fill="currentColor"') + "</g>", {(25, 25): BLUE}),
        ('<linearGradient id="s"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
         '</linearGradient><radialGradient id="g" href="#s"/>' + SQUARE.format('fill="url(#g)"'),
         {(25, 25): (128, 0, 128)}),
        (SQUARE.format('fill="red"') + '<circle cx="25" cy="25" r="9" opacity=".5"/>',
         {(25, 25): (128, 0, 0)}),
    ],
)  # fmt: skip
def test_a_file_draws_as_the_standard_says(tmp_path, body, expected):
    image = picture(read(tmp_path, svg(body)))
    assert {point: image.getpixel(point) for point in expected} == expected


def test_a_picture_is_as_large_as_its_file_says_and_is_cut_off_there(tmp_path):
    art = read(tmp_path, svg('<circle r="900"/>', 'width="20mm" height="1cm"'))
    assert art.width / art.height == pytest.approx(2)
    image = picture(art, margin=10)
    assert (image.getpixel((5, 5)), image.getpixel((15, 15))) == (WHITE, BLACK)
    moved = read(tmp_path, svg(SQUARE.format(""), 'viewBox="-50,-50,100,100"'))
    assert picture(moved).getpixel((75, 75)) == BLACK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_encoding_makes_no_difference(tmp_path, encoding):
    text = svg(SQUARE.format('id="é"'))
    assert read(tmp_path, text.encode(encoding)) == read(tmp_path, text)


DOUBLING = "".join(f'<g id="{n + 1}"><use href="#{n}"/><use href="#{n}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (svg("<text>Hi</text>"), "Object to Path"),
        (svg('<image href="other.png"/>'), "picture inside"),
        (svg('<use href="other.svg#a"/>'), "outside itself"),
        (svg(SQUARE.format('fill="url(other.svg#a)"')), "outside itself"),
        (svg('<pattern id="p"/>' + SQUARE.format('fill="url(#p)"')), "pattern fill"),
        (svg('<g id="a"><use href="#a"/></g>'), "repeats itself"),
        (svg(f'<defs><g id="0"/>{DOUBLING}</defs><use href="#30"/>'), "too detailed"),
        (svg(" " * 2_000_000), "over 2 MB"),
        (svg('<rect id="door" width="9" height="nan"/>'), '<rect id="door"> has a bad value'),
        (svg(SQUARE.format('fill="var(--brand)"')), "the colour 'var"),
        (svg("", ""), "has no size"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "other.svg">]>' + svg("&a;"), "not SVG"),
        ("<html/>", "not SVG"),
        ("", "not SVG"),
    ],
    ids=lambda value: value[-30:],
)
def test_what_cannot_be_drawn_is_refused_by_name(tmp_path, text, message):
    (tmp_path / "other.svg").write_text(svg(SQUARE.format('id="a"')))
    with pytest.raises(GenkitError, match=f"own.svg: .*{message}"):
        read(tmp_path, text)


@pytest.fixture
def hats(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path / "cache")
    brim = '<g id="brim" fill="#f00" class="fill-hat-band solid">' + SQUARE.format("") + "</g>"
    rest = '<circle id="top" cx="70" cy="60" r="9" fill="#222" class="fill-ink"/>'
    (tmp_path / "top-hat.svg").write_text(svg(brim + rest, 'viewBox="0 0 100 100" data-tall="1"'))
    return ArtSet(tmp_path)


def test_a_drawing_has_parts_points_and_colour_classes(hats):
    hat = hats.find("Top Hat!")
    assert (hat.points, hat.data) == ({"top": (70, 60)}, {"tall": "1"})
    assert [(shape.fill, shape.solid) for shape in hat.part("brim").parts] == [("#ff0000", True)]
    assert [shape.fill for shape in shapes_in(hat.part(hat_band="#0000ff"))] == ["#0000ff", "ink"]
    assert hat.part(hat_band="#0000ff") is hat.part(hat_band="#0000ff", unused="#ffffff")
    with pytest.raises(UsageError, match="Did you mean 'top-hat'"):
        hats.choose("hat", "top cat")


def test_the_cache_never_changes_a_drawing(hats):
    def read_again():
        hat = ArtSet(hats.folder)["top-hat"]
        return hat.art(), hat.part("brim"), hat.points, hat.data

    first = read_again()
    (entry,) = (hats.folder / "cache" / "art").iterdir()
    assert read_again() == first
    entry.write_text('[1, "damaged')
    assert read_again() == first
    (hats.folder / "top-hat.svg").write_text(svg(""))
    assert read_again() != first


def test_our_own_files_keep_to_the_conventions():
    banned = re.compile(
        r"<text|<image|<style|Gradient|opacity|<filter|<mask|dasharray|^.{121}", re.M
    )
    assert not [path for path in GAMES.rglob("*.svg") if banned.search(path.read_text("utf-8"))]
    for order in GAMES.rglob("order.txt"):
        assert set(order.read_text("utf-8").split()) <= set(ArtSet(order.parent)), order
