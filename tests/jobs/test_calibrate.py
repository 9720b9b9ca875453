import pytest
from printed import Pdf, pdf_of

MM = 72 / 25.4
DPI = 144


def calibration(options=""):
    return Pdf(pdf_of(f"calibrate {options}"))


def darkest(pdf, page, start, end, upright):
    """Where the one line lies that crosses the path from `start` to `end`, in points."""
    picture, zoom = pdf.picture(page, DPI).convert("L"), DPI / 72
    (left, top), (right, bottom) = ((int(x * zoom), int(y * zoom)) for x, y in (start, end))
    ink = [255 - grey for grey in picture.crop((left, top, right + 1, bottom + 1)).tobytes()]
    middle = sum((at + 0.5) * amount for at, amount in enumerate(ink)) / sum(ink)
    return ((left if upright else top) + middle) / zoom


def x_mark(pdf, reading):
    """From the left of side 2."""
    label = pdf.find(f"X {reading}", 1)[0]
    y = pdf.size(1)[1] - label.centre[1]
    return darkest(pdf, 1, (label.centre[0] - 32, y), (label.left - 2, y), upright=True)


def y_mark(pdf, reading):
    """From the top of side 2. The Y ladder's labels are those level with the middle."""
    width, height = pdf.size(1)
    (label,) = (
        box
        for box in pdf.find(reading, 1)
        if abs(box.centre[1] - height / 2) < 45 and box.left > width / 2 + 50
    )
    x, y = label.centre[0], height - label.centre[1]
    return darkest(pdf, 1, (x, y - 26), (x, y - 16), upright=False)


@pytest.mark.parametrize("options", ["", "--paper a4", "--landscape", "--paper a4 --landscape"])
def test_the_cross_is_in_the_middle_so_that_any_flip_leaves_it_there(options):
    pdf = calibration(options)
    x, y = (side / 2 for side in pdf.size())
    assert len(pdf) == 2 and (x > y) == ("landscape" in options)
    assert darkest(pdf, 0, (x - 30, y - 60), (x + 30, y - 60), True) == pytest.approx(x, abs=0.4)
    assert darkest(pdf, 0, (x - 60, y - 30), (x - 60, y + 30), False) == pytest.approx(y, abs=0.4)


def test_a_mark_lies_as_far_right_or_down_as_it_says():
    pdf = calibration()
    assert x_mark(pdf, "2.5") == pytest.approx(306 + 2.5 * MM, abs=0.4)
    assert x_mark(pdf, "−1.5") == pytest.approx(306 - 1.5 * MM, abs=0.4)
    assert y_mark(pdf, "1.5") == pytest.approx(396 + 1.5 * MM, abs=0.4)


def test_the_offset_that_was_read_brings_the_marks_back():
    pdf = calibration("--offset=-2.5mm,-1.5mm")
    assert x_mark(pdf, "2.5") == pytest.approx(306, abs=0.4)
    assert y_mark(pdf, "1.5") == pytest.approx(396, abs=0.4)
    assert pdf.holds("already has the offset -2.5mm,-1.5mm", 1)


def test_the_metric_ruler_is_true():
    pdf = calibration()
    ten, fifteen = (min(pdf.find(number), key=lambda box: box.bottom) for number in ("10", "15"))
    assert fifteen.centre[0] - ten.centre[0] == pytest.approx(50 * MM, abs=0.5)


def test_the_page_asks_for_the_chosen_flip():
    pdf = calibration("--flip short")
    assert pdf.holds("flipping on the short edge", 0)
    assert pdf.objects.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
