"""Frames, drawn on ReportLab's canvas and read back."""

import io
import pickle
import re
import shutil

import pikepdf
import pytest
from PIL import Image
from printed import Pdf, genkit
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, ttfonts

from genkit.art.shapes import around, circle, polygon, rectangle
from genkit.core.fonts import bundled
from genkit.jobs import rendering
from genkit.layout.frames import Clipped, Field, Frame, Page, Run, Shape, Transformed, grouped
from genkit.pdf import paths, raster, workarounds, writer
from genkit.pdf.writer import Hints, write_pdf
from genkit.render import checks

FIRA, RED, WHITE = bundled("FiraSans-Regular.ttf"), (255, 0, 0), (255, 255, 255)


def star(x, y, outer, inner, points=5):
    return polygon(
        around(x, y, inner if i % 2 else outer, i * 180 / points) for i in range(2 * points)
    )


def page(*marks, fields=(), bookmarks=()):
    frame = Frame()
    frame.marks, frame.fields = list(marks), list(fields)
    return Page((100, 100), frame, bookmarks)


def written(*pages):
    return Pdf(write_pdf(pages, Hints("Test")))


def words(text, font=FIRA):
    return 5, 50, Run(text, font, 10, "#000000")


def colour_at(pdf, x, y, number=0):
    return pdf.picture(number).convert("RGB").getpixel((x, 100 - y))


def streams(pdf):
    return [each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream)]


@pytest.mark.parametrize(("nonzero", "middle"), [(False, WHITE), (True, RED)])
def test_fills_and_clips_follow_their_rule(nonzero, middle):
    rings = f"{circle(50, 50, 40)} {circle(50, 50, 20)}"
    clipped = Clipped(Shape(rectangle(0, 0, 100, 100), "#ff0000"), rings, nonzero)
    for graphic in Shape(rings, "#ff0000", nonzero=nonzero), clipped:
        pdf = written(page((0, 0, graphic)))
        assert [colour_at(pdf, x, 50) for x in (5, 20, 50)] == [WHITE, RED, middle]


def test_a_transformed_graphic_turns_about_where_it_is_placed():
    bar = Shape(rectangle(0, -5, 40, 10), "#ff0000")
    pdf = written(page((50, 50, Transformed(bar, (0, 1, -1, 0)))))
    assert [colour_at(pdf, 50, 80), colour_at(pdf, 80, 50)] == [RED, WHITE]


def test_a_part_of_many_different_groups_is_stored_once():
    part = grouped([(0, 0, Shape(star(0, 0, 12.34, 9, 60), "#ff0000"))])
    pages = [page((20 + n, 50, grouped([(0, 0, part), words(f"{n}")]))) for n in range(30)]
    pdf = written(*pages)
    assert sum(b"-12.34 m" in each.read_bytes() for each in streams(pdf)) == 1
    assert colour_at(pdf, 49, 50, 29) == RED


def test_a_group_is_the_same_object_after_pickling():
    group = grouped([words("one")])
    assert pickle.loads(pickle.dumps(page((0, 0, group)))).frame.marks[0][2] is group


def test_text_is_right_whatever_an_earlier_file_held():
    greek, other_font = words("Ωλ é"), words("plain", bundled("Grenze-Bold.ttf"))
    first = written(page(greek), page(words("Жя")), page(other_font), page(words("plain")))
    second = written(page(other_font), page(words("plain")), page(words("Жя")), page(greek))
    assert first.text() == "Ωλ é Жя plain plain"
    assert second.text() == "plain plain Жя Ωλ é"
    assert first.picture(2).tobytes() == second.picture(0).tobytes() != second.picture(1).tobytes()


def test_only_the_fonts_in_use_are_listed_and_each_is_embedded():
    pdf = written(page(words("a", bundled("Grenze-Bold.ttf"))))
    (font,) = pdf.objects.pages[0].Resources.Font.values()
    assert "Grenze" in str(font.BaseFont)
    assert "/FontFile2" in font.FontDescriptor


def test_bookmarks_nest_under_the_headings_that_they_share():
    marks = [("Sat", "One", "Ann"), ("Sat", "One", "Ann"), ("Sat", "Two"), ("Sun", "Two", "李")]
    toc = written(*(page(bookmarks=[mark]) for mark in marks)).document.get_toc()
    assert [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in toc] == [
        *[(0, "Sat", 0), (1, "One", 0), (2, "Ann", 0), (2, "Ann", 1), (1, "Two", 2)],
        *[(0, "Sun", 3), (1, "Two", 3), (2, "李", 3)],
    ]


def test_streams_are_binary_and_reportlab_is_left_as_it_was_found():
    before = rl_config.useA85, ttfonts.makeToUnicodeCMap
    assert b"ASCII85" not in written(page(words("a"))).data
    assert (rl_config.useA85, ttfonts.makeToUnicodeCMap) == before


def test_the_quick_encoding_changes_no_byte(monkeypatch):
    pages = [page(words("Ωλ (é) \\"), bookmarks=[("Zoë\t(1)",)])]
    quick = write_pdf(pages, Hints("Café €"))
    assert pdfdoc.pdfdocEnc is workarounds._encoded
    monkeypatch.setattr(workarounds, "_quickly_encoded", pdfdoc.pdfdocEnc)
    assert write_pdf(pages, Hints("Café €")) == quick


def test_pages_share_one_list_of_resources_and_are_packed():
    part = grouped([(0, 0, Shape(star(50, 50, 40, 30, 90), "#ff0000"))])
    pdf = written(page(words("a")), page((0, 0, part)), page((0, 0, part)))
    assert len({each.Resources.objgen for each in pdf.objects.pages}) == 1
    assert {str(each.Contents.Filter) for each in pdf.objects.pages} == {"/FlateDecode"}
    assert colour_at(pdf, 50, 50, 2) == RED


def test_a_form_lists_only_the_fonts_and_the_forms_that_it_shows():
    part = grouped([(0, 0, Shape(star(50, 50, 40, 30, 90), "#ff0000"))])
    whole = grouped([(0, 0, part), *(words("label") for _ in range(20))])
    pdf = written(page((0, 0, part)), *[page((0, 0, whole))] * 3)
    forms = list(pdf.objects.pages[0].Resources.XObject.values())
    assert {key for form in forms for key in form.keys()} == {  # noqa: SIM118
        *("/BBox", "/Filter", "/Length", "/Resources", "/Subtype")
    }
    assert sorted(len(form.Resources.XObject) for form in forms) == [0, 1]
    assert pdf.objects.check_pdf_syntax() == []
    assert "label" in pdf.text() and colour_at(pdf, 50, 70, 3) == RED


def test_a_big_job_written_as_it_goes_loses_nothing(monkeypatch):
    command = "kobie sheets -n 6 --seed big --set 3.name=กขค -o -"
    kept = genkit(command)
    monkeypatch.setattr(rendering, "_MOST_PIECES_KEPT", 0)
    monkeypatch.setattr(writer, "_LOOK_AHEAD", 2)
    streamed = genkit(command)
    assert "U+0E01" in streamed.stderr == kept.stderr
    one, other = Pdf(kept.stdout_bytes), Pdf(streamed.stdout_bytes)
    assert (one.text(), one.bookmarks()) == (other.text(), other.bookmarks())
    assert one.picture(2).tobytes() == other.picture(2).tobytes()


def test_an_emoji_copies_as_itself():
    assert written(page(words("🎲", bundled("NotoEmoji-Regular.ttf")))).text() == "🎲"


def test_two_fonts_of_one_name_are_both_embedded(tmp_path):
    twin = shutil.copy(FIRA, tmp_path / "twin.ttf")
    with twin.open("ab") as file:
        file.write(bytes(4))
    pdf = written(page(words("a"), words("b", str(twin))))
    assert len(pdf.objects.pages[0].Resources.Font) == 2


def test_a_subset_is_cut_once_for_many_files(monkeypatch):
    first = written(page(words("one")))
    monkeypatch.setattr(ttfonts, "TTFontMaker", None)
    assert written(page(words("one"))).data == first.data


def test_fields_share_their_font_and_appearances():
    fields = [Field("Note", 5, 90, 50, 12), Field("Wound", 5, 50, 10, 10, tick=True)]
    few, many = (written(page(fields=fields * count)).objects for count in (1, 21))
    assert len(many.Root.AcroForm.Fields) == 42
    assert len(many.objects) - len(few.objects) == 40
    assert not any("/MaxLen" in field for field in many.Root.AcroForm.Fields)


def test_too_many_fields_are_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(checks, "MOST_FIELDS", 200)
    result = genkit("xgear sheets -n 5000 --fillable -o", tmp_path / "many.pdf", code=1)
    assert "at most 200 fields" in result.stderr
    assert not list(tmp_path.iterdir())
    blank = genkit("kobie sheets -n 5000 --blank --fillable -o", tmp_path / "many.pdf", code=1)
    assert re.search(r"about [1-9]\d? of these sheets", blank.stderr)


def test_a_small_file_that_asks_for_a_vast_deck_is_refused(tmp_path):
    text = "The lantern gutters and the door swings wide. " * 100
    rows = [f"Saga {number},{text},999" for number in range(20)]
    (tmp_path / "deck.csv").write_text("\n".join(["Title,Text,Copies", *rows]))
    result = genkit("cards --layout single -o -", tmp_path / "deck.csv", code=1)
    assert "over 20,000 cards" in result.stderr
    assert "'Saga " in result.stderr


@pytest.mark.parametrize("dpi", [72, 101])
def test_a_png_holds_the_pixels_that_pdfium_drew(dpi):
    pdf = written(page((0, 0, Shape(star(50, 50, 40, 20), "#ff8000")), words("a")))
    (data,) = raster.pictures(pdf.data, dpi=dpi)
    Image.open(io.BytesIO(data)).verify()
    picture = Image.open(io.BytesIO(data))
    expected = pdf.document[0].render(dpi / 72 * (1 - 1e-6)).to_pil()
    assert (picture.size, picture.tobytes()) == (expected.size, expected.tobytes())
    assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)


def test_a_reordered_path_is_the_one_that_reportlab_builds():
    def steps(code):
        return [word if word.isalpha() else float(word) for word in code.split()]

    for path in (circle(3.5, -4, 20), star(0, 0, 9, 4) + " M 1 2 L -3 .5", "M1 2L3 4ZM5 6L7 8"):
        spaced = re.sub("([MLZ])", r" \1 ", path)
        assert steps(paths.reordered(path)) == steps(paths.built(spaced))


@pytest.mark.parametrize("step", ["L 1e-05 20", "Q 10 10 0 20", "L 0,20"])
def test_a_long_path_reaches_the_file_in_numbers_that_pdf_has(step):
    code = paths.shape_code(Shape(f"{circle(0, 0, 20)} M 0 0 {step}", "#000000"))
    assert re.fullmatch(r"(?:(?:-?[\d.]+|rg|[mlch]) )+f\*", code)
