"""What users of card tools report going wrong, tried on the real PDF."""

import csv
import re

import pikepdf
import pytest
from PIL import Image
from printed import Pdf, genkit, pdf_of

MM = 72 / 25.4
WHITE = (255, 255, 255)


@pytest.fixture
def sheet(tmp_path):
    def sheet(rows, headings=("title", "text")):
        with (tmp_path / "deck.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([headings, *rows])
        return tmp_path / "deck.csv"

    return sheet


@pytest.fixture
def numbered(sheet):
    """Card 7 has the title F07 and the back B07."""
    return lambda count: sheet(
        [(f"F{k:02}", f"B{k:02}") for k in range(count)], headings=("title", "back")
    )


def deck(path, options=""):
    return Pdf(pdf_of(f"cards {options}", path))


def centre(pdf, words, page=0):
    (box,) = pdf.find(words, page)
    return box.centre


def is_upright(pdf, words, page):
    text = pdf.document[page].get_textpage()
    start, length = text.search(words, match_case=True).get_next()
    return text.get_charbox(start)[0] < text.get_charbox(start + length - 1)[0]


def pixel(pdf, page, x, y, dpi=72):
    picture = pdf.picture(page, dpi).convert("RGB")
    return picture.getpixel((int(x * dpi / 72), picture.height - 1 - int(y * dpi / 72)))


def crosses(pdf, page=0):
    """The points where a short level stroke and a short upright one share their middle."""
    middles, start = {True: set(), False: set()}, None
    for operands, operator in pikepdf.parse_content_stream(pdf.objects.pages[page], "m l"):
        x, y = map(float, operands)
        if str(operator) == "l" and abs(x - start[0]) + abs(y - start[1]) == pytest.approx(6):
            middles[y == start[1]].add((round((x + start[0]) / 2, 2), round((y + start[1]) / 2, 2)))
        start = x, y
    return middles[True] & middles[False]


@pytest.mark.parametrize("count", [1, 3, 10, 18])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("options", "per_sheet"), [("", 9), ("--paper a4 --bleed 1/8in", 8)])
def test_each_back_is_behind_its_front_and_the_same_way_up(
    numbered, count, flip, options, per_sheet
):
    pdf = deck(numbered(count), f"--layout duplex --flip {flip} {options}")
    width, height = pdf.size()
    assert len(pdf) == 2 * -(-count // per_sheet)
    assert (width > height) == (per_sheet == 8)
    turns_like_a_book = (flip == "long") == (height > width)
    for k in range(count):
        page = k // per_sheet * 2
        x, y = centre(pdf, f"B{k:02}", page + 1)
        through = (width - x, y) if turns_like_a_book else (x, height - y)
        assert through == pytest.approx(centre(pdf, f"F{k:02}", page), abs=2.5)
        assert is_upright(pdf, f"F{k:02}", page)
        assert is_upright(pdf, f"B{k:02}", page + 1) == turns_like_a_book


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_only_the_backs_right_and_down(numbered, flip):
    usual = deck(numbered(2), f"--layout duplex --flip {flip}")
    moved = deck(numbered(2), f"--layout duplex --flip {flip} --offset 2mm,1mm")
    x, y = centre(usual, "B01", 1)
    assert centre(moved, "B01", 1) == pytest.approx((x + 2 * MM, y - MM), abs=0.05)
    assert centre(moved, "F01") == centre(usual, "F01")


@pytest.mark.parametrize("bleed", ["0", "1/8in"])
@pytest.mark.parametrize("drift", ["1.5mm,1.5mm", "-1.5mm,-1.5mm"])
def test_drifted_backs_leave_no_white_sliver(numbered, bleed, drift):
    pdf = deck(numbered(4), f"--layout duplex --flip long --bleed {bleed} --offset={drift}")
    width, height = pdf.size()
    corners = crosses(pdf)
    assert len(corners) >= 10
    for x, y in corners:
        assert pixel(pdf, 1, *((width - x, y) if width < height else (x, height - y))) != WHITE


@pytest.mark.parametrize("bleed", ["0", "3mm"])
def test_a_folded_card_has_its_back_beside_its_front(numbered, bleed):
    pdf = deck(numbered(5), f"--layout fold --bleed {bleed}")
    assert len(pdf) == 2
    for k in range(5):
        x, y = centre(pdf, f"F{k:02}", k // 4)
        assert centre(pdf, f"B{k:02}", k // 4) == pytest.approx((x - 180, y), abs=2.5)
        assert is_upright(pdf, f"B{k:02}", k // 4)
    (left, bottom), (right, top) = min(crosses(pdf, 1)), max(crosses(pdf, 1))
    assert (right - left, top - bottom) == pytest.approx((360, 252))
    assert pixel(pdf, 1, left + 178, bottom + 99) != WHITE
    assert pixel(pdf, 1, left + 182, bottom + 99) == WHITE


@pytest.mark.parametrize(
    ("paper", "inches", "size", "card"),
    [
        ("letter", (8.5, 11), "poker", (180, 252)),
        ("a4", (8.268, 11.693), "poker", (180, 252)),
        ("legal", (8.5, 14), "bridge", (162, 252)),
        ("tabloid", (11, 17), "tarot", (198, 342)),
        ("a3", (11.693, 16.535), "mini", (126, 180)),
        ("letter", (8.5, 11), "index", (216, 360)),
        ("a4", (8.268, 11.693), "88x63mm", (88 * MM, 63 * MM)),
    ],
)
def test_the_paper_and_the_cuts_are_their_true_size(numbered, paper, inches, size, card):
    pdf = deck(numbered(1), f"--paper {paper} --size {size} --bleed 1mm")
    assert sorted(side / 72 for side in pdf.size()) == pytest.approx(inches, abs=0.001)
    (left, bottom), _, _, (right, top) = sorted(crosses(pdf))
    assert (right - left, top - bottom) == pytest.approx(card, abs=0.02)
    assert centre(pdf, "F00") == pytest.approx(((left + right) / 2, (bottom + top) / 2), abs=2.5)


def test_inner_corners_have_crosses_that_outlive_the_first_cut(numbered):
    pdf = deck(numbered(9))
    assert crosses(pdf) == {(x, y) for x in (36, 216, 396, 576) for y in (18, 270, 522, 774)}
    assert pixel(pdf, 0, 216, 272, dpi=144) != WHITE


@pytest.mark.parametrize(
    ("paper", "words", "points"), [("letter", "4 in", 288), ("a4", "100 mm", 100 * MM)]
)
def test_the_measuring_bar_is_as_long_as_it_says(numbered, paper, words, points):
    pdf = deck(numbered(9), f"--paper {paper}")
    (label,) = pdf.find(f"this bar is {words} long")
    picture = pdf.picture(0, 144).convert("L")
    if label.top - label.bottom > label.right - label.left:
        picture = picture.rotate(-90, expand=True)
    # The bar lies 19 pt from the edge. Letters share that line, but make no long run.
    line = picture.crop((0, picture.height - 38, picture.width, picture.height - 37)).tobytes()
    assert max(map(len, re.findall(rb"[\0-\xd0]+", line))) / 2 == pytest.approx(points, abs=1.5)


def test_no_bar_or_imprint_is_printed_on_a_card_that_fills_the_paper(numbered):
    pdf = deck(numbered(1), "--size 8x10.5in")
    assert pdf.text() == "F00"
    blank = pdf.picture().convert("L").crop((30, 792 - 22, 400, 792 - 18))
    assert blank.getextrema() == (255, 255)


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ("", "/Simplex"),
        ("--layout fold", "/Simplex"),
        ("--layout duplex", "/DuplexFlipLongEdge"),
        ("--layout duplex --flip short", "/DuplexFlipShortEdge"),
    ],
)
def test_the_print_dialog_is_preset(numbered, options, sides):
    pdf = deck(numbered(1), options)
    hints = pdf.objects.Root.ViewerPreferences
    assert (hints.PrintScaling, hints.Duplex) == ("/None", sides)


def test_a_print_house_gets_one_face_a_page_with_its_boxes(numbered):
    pdf = deck(numbered(2), "--layout single --bleed 1/8in")
    assert [pdf.text(page) for page in range(len(pdf))] == ["F00", "B00", "F01", "B01"]
    for page in pdf.objects.pages:
        assert list(page.TrimBox) == [9, 9, 189, 261]
        assert list(page.BleedBox) == list(page.MediaBox) == [0, 0, 198, 270]


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ("poker", (825, 1125)),
        ("bridge", (750, 1125)),
        ("tarot", (900, 1500)),
        ("mini", (600, 825)),
        ("index", (975, 1575)),
    ],
)
def test_pictures_for_a_print_house(numbered, tmp_path, size, pixels):
    options = f"cards --layout single --bleed 1/8in --format png --size {size}"
    genkit(options, numbered(1), "-o", tmp_path / "out")
    with Image.open(tmp_path / "out/001-f00-back.png") as back:
        assert back.size == pixels
        assert back.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert back.getpixel((0, 0)) == back.getpixel((-1, -1)) != WHITE


def test_equal_titles_and_slashes_make_pictures_of_their_own(sheet, tmp_path):
    path = sheet([("Fire/Ice", "one"), ("Fire/Ice", "two"), ("../Up", "three")])
    genkit("cards --layout single --format png --size mini", path, "-o", tmp_path / "out")
    fronts = sorted(tmp_path.rglob("*front.png"))
    assert [front.parent.name for front in fronts] == ["out"] * 3
    assert len({front.read_bytes() for front in fronts}) == 3


@pytest.mark.parametrize(
    ("count", "sheets"),
    [(69, [(10, 7, 69)]), (70, [(10, 7, 69), (2, 2, 1)]), (71, [(10, 7, 69), (2, 2, 2)])],
)
def test_tabletop_sheets(numbered, count, sheets):
    pdf = deck(numbered(count), "--layout tts --format pdf")
    assert len(pdf) == 2 * len(sheets)
    assert pdf.bookmarks() == [f"width {w} height {h} number {n}" for w, h, n in sheets]
    for number, (columns, rows, cards) in enumerate(sheets):
        page = 2 * number
        assert pdf.size(page) == pdf.size(page + 1) == (columns * 180, rows * 252)
        for cell in range(cards):
            place = (cell % columns + 0.5) * 180, (rows - cell // columns - 0.5) * 252
            for face, side in (("F", page), ("B", page + 1)):
                box = pdf.find(f"{face}{69 * number + cell:02}", side)[0]
                assert box.centre == pytest.approx(place, abs=2.5)
        assert centre(pdf, "?", page) == pytest.approx((columns * 180 - 90, 126), abs=9)
        assert "B" not in pdf.text(page)


def test_tabletop_pictures_are_named_for_the_import_and_fit_a_texture(numbered, tmp_path):
    genkit("cards --layout tts", numbered(15), "-o", tmp_path / "out")
    with Image.open(tmp_path / "out/001-width-4-height-4-number-15-front.png") as front:
        assert max(front.size) == 4096


@pytest.mark.parametrize(("count", "pages"), [(8, 1), (9, 1), (10, 2), (18, 2)])
def test_no_card_is_lost_and_no_page_is_blank(numbered, count, pages):
    pdf = deck(numbered(count))
    assert len(pdf) == pages
    assert re.findall(r"[FB]\d\d", pdf.text()) == [f"F{k:02}" for k in range(count)]


def test_a_thousand_cards(sheet):
    pdf = deck(sheet([("Rope", 999), ("Net", 1)], ("title", "copies")), "--layout duplex")
    assert len(pdf) == 224
    assert pdf.text().count("Rope") == 999 and pdf.holds("Net", 222)


@pytest.mark.parametrize("size", ["poker", "mini", "1.5x1.5in"])
def test_long_text_continues_on_numbered_cards(sheet, size):
    words = [f"w{k:04}" for k in range(300)]
    path = sheet([("Short", "Twenty letters long."), ("Saga", " ".join(words))])
    pdf = deck(path, f"--layout single --size {size}")
    short, *saga = (pdf.text(page) for page in range(len(pdf) - 1))
    assert short == "Short Twenty letters long."
    assert len(saga) > 1
    for number, text in enumerate(saga, 1):
        assert text.startswith("Saga") and text.endswith(f"{number}/{len(saga)}")
    assert re.findall(r"w\d+", " ".join(saga)) == words


def test_text_shrinks_to_8_points_and_stays_off_the_cuts(sheet):
    name, text = "Llanfair" * 7 + "gogo", "Roll again. " * 75
    pdf = deck(sheet([(name, text)]), "--layout single --bleed 0")
    assert len(pdf) == 2 and pdf.holds(name, 0) and pdf.text().count("again") == 75
    for box in pdf.find("a"):
        assert min(box.left, box.bottom, 180 - box.right, 252 - box.top) >= 9
    sizes = pikepdf.parse_content_stream(pdf.objects.pages[0], "Tf")
    assert min(size for (_, size), _ in sizes) >= 8


EVERY_CELL = ("title", "type", "text", "footer", "back", "Range")


@pytest.mark.parametrize(
    "typed",
    [
        *("D&D", "Bob <the Brave>", "<b>Bob", "{{ x }}", "{% if %}", "2*3*4", '"/>'),
        *("Łucja Woźniak", "Nguyễn Thị Hà", "Мария", "李雷", "김민준"),
    ],
)
def test_every_cell_prints_as_typed(sheet, typed):
    pdf = deck(sheet([[typed] * 6], EVERY_CELL), "--layout single --column facts=Range")
    initial, found, rest = pdf.text(0).partition(f"{typed} {typed} Range: {typed} {typed} {typed}")
    assert found and not rest and len(initial.strip()) <= 1
    assert pdf.text(1) == typed


def test_odd_spaces_are_spaces(sheet):
    pdf = Pdf(pdf_of("cards --layout single", sheet([("A\tB\xa0C", "Roll twice")])))
    assert pdf.text(0) == "A B C Roll twice"


def test_emphasis_changes_the_font_and_loses_its_stars(sheet):
    def fonts(pdf):
        return {str(font.BaseFont) for font in pdf.objects.pages[0].Resources.Font.values()}

    plain, marked = (deck(sheet([("Rope", text)])) for text in ("a b", "**a** *b*"))
    assert marked.text() == plain.text()
    assert any("Italic" in name for name in fonts(marked) - fonts(plain))


def test_further_columns_print_under_their_headings(sheet):
    path = sheet([("Zap", 0, "60 ft"), ("Ward", 2, "")], ("Name", "Level", "Spell range"))
    pdf = deck(path, "--layout single --column 'facts=spell range, Level'")
    assert (pdf.text(0), pdf.text(1)) == ("Z Zap Spell range: 60 ft Level: 0", "Ward Level: 2")


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("--size 9x12in", ["9 x 12 in", "8 x 10.5 in"]),
        ("--size 8x10in --bleed 0.25in", ["8.5 x 10.5 in", "with its bleed"]),
        ("--size 6x9in --layout fold", ["unfolded", "12 x 9 in"]),
    ],
)
def test_a_card_too_big_for_the_paper_is_refused_with_the_sizes(numbered, tmp_path, options, sizes):
    result = genkit(f"cards {options}", numbered(1), "-o", tmp_path / "out.pdf", code=2)
    assert all(size in " ".join(result.stderr.split()) for size in sizes)
    assert not (tmp_path / "out.pdf").exists()


def test_a_bad_row_is_named_and_the_old_file_kept(sheet, tmp_path):
    (tmp_path / "out.pdf").write_bytes(b"old")
    path = sheet([*[("Rope", "Long")] * 698, ("Long", "word " * 5000), ("Net", "Wide")])
    assert "row 700" in genkit("cards", path, "-o", tmp_path / "out.pdf", code=1).stderr
    assert (tmp_path / "out.pdf").read_bytes() == b"old"
