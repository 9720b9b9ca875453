"""Any text in any box is all there, and inside it: it wraps, shrinks, then continues."""

from collections import Counter

import pytest
from homemade import sheet_pack
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from printed import Pdf, pdf_of

# The furniture (page numbers, the notes that fill half a page) has none of these letters.
LETTERS = "ЖЩШбгдилюяΩλ"
WORDS = st.text(LETTERS, min_size=1, max_size=9) | st.text(LETTERS, min_size=30, max_size=60)
TEXTS = st.builds(
    lambda words, between, times: between.join(words * times),
    st.lists(WORDS, min_size=1, max_size=6),
    st.sampled_from([" ", " ", "-", "<br/>", " <b>Ж</b> "]),
    st.sampled_from([1, 1, 3, 25]),
)
TYPE = st.builds(
    'size="{}" lines="{}" align="{}" valign="{}" h="{}" spacing="{}"'.format,
    st.integers(6, 30),
    st.integers(0, 2),
    st.sampled_from(["left", "center", "right"]),
    st.sampled_from(["top", "middle", "bottom"]),
    st.sampled_from([0, 0, 10, 90]),
    st.sampled_from([0, 0, 1]),
)
BOX = st.builds(
    'pad="{}" gap="{}" keep="{}" w="{}"'.format,
    st.integers(0, 6),
    st.integers(0, 6),
    st.sampled_from(["", "", "whole", "next"]),
    st.sampled_from(["*", "*", "2*", "fit", "120", "900"]),
)


def boxed(tag, attributes, children):
    if tag == "table":
        rows = "".join(f"<tr><td>1</td>{child}</tr>" for child in children)
        return f"<table {attributes}><head><th>1</th><th>2</th></head>{rows}</table>"
    tag = "column" if tag == "flow" and "<flow" in "".join(children) else tag
    return f"<{tag} {attributes}>{''.join(children)}</{tag}>"


def boxes_of(children):
    tags = st.sampled_from(["column", "row", "grid", "flow", "table"])
    return st.builds(boxed, tags, BOX, st.lists(children, min_size=1, max_size=3))


TEXT = st.builds("<text {}>{}</text>".format, TYPE, TEXTS)
TREES = boxes_of(TEXT | boxes_of(TEXT))
seeded = settings(
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # Shrinking a failure takes minutes.
    suppress_health_check=list(HealthCheck),
)


def printed_letters(pdf):
    """Each of our letters, with its page and the box of its ink."""
    for number, page in enumerate(pdf.document):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if (letter := text.get_text_range(index, 1)) and letter in LETTERS:
                yield letter, number, text.get_charbox(index)


def page_of(folder, body, *options):
    pack = sheet_pack(folder, "")
    (pack / "templates/kobie/rules.xml").write_text(body, "utf-8")
    return Pdf(pdf_of("kobie handout rules --seed s --pack", pack, *options))


@pytest.mark.parametrize("options", [(), ("--large-print",)])
@seeded
@given(tree=TREES, width=st.integers(420, 560), height=st.integers(150, 700))
def test_all_text_is_printed_inside_its_box(tmp_path, options, tree, width, height):
    left, bottom = (612 - width) / 2, (792 - height) / 2
    pdf = page_of(tmp_path, f'<page pad="{bottom} {left}">{tree}</page>', *options)
    found = list(printed_letters(pdf))
    assert Counter(letter for letter, _, _ in found) == Counter(c for c in tree if c in LETTERS)
    for _, _, (x0, y0, x1, y1) in found:
        assert left - 2 <= x0 <= x1 <= left + width + 2
        assert bottom - 2 <= y0 <= y1 <= bottom + height + 2


@seeded
@given(text=TEXTS, look=TYPE, width=st.integers(40, 300))
def test_text_keeps_its_order_and_its_own_column(tmp_path, text, look, width):
    row = f'<row><space w="100"/><text w="{width}" {look}>{text}</text><space/></row>'
    found = list(printed_letters(page_of(tmp_path, f'<page pad="50">{row}</page>')))
    assert [letter for letter, _, _ in found] == [c for c in text if c in LETTERS]
    assert all(x0 >= 148 and x1 <= 152 + width for _, _, (x0, _, x1, _) in found)


def test_text_wraps_then_shrinks_then_continues(tmp_path):
    def laid(words):
        text = f'<text size="20" min="15" leading="1.25">{"Ж<br/>" * words}</text>'
        pdf = page_of(tmp_path, f'<page pad="46">{text}</page>')
        _, _, (_, low, _, high) = next(printed_letters(pdf))
        return len(pdf), high - low

    # 700 points hold 28 lines of 20 point type, and 37 of 15 point.
    (one, full), (still_one, shrunk), (more, least) = map(laid, (28, 32, 70))
    assert (one, still_one, more) == (1, 1, 2)
    assert full > shrunk > least >= 0.74 * full


@pytest.mark.parametrize(("zoom", "look"), [(1.5, ""), (1, 'size="30" lines="1" spacing="6"')])
def test_text_that_continues_keeps_its_size_and_spacing(tmp_path, zoom, look):
    flow = f'<flow cols="2"><text {look}>{"ЖЖЖ " * 150}</text></flow>'
    whole = f"<text {look}>{'ЖЖЖ ' * 150}</text>"

    def pitches(body):
        pdf = page_of(tmp_path, f'<page zoom="{zoom}" pad="50">{body}</page>')
        lefts = [box[0] for _, _, box in printed_letters(pdf)]
        return {round(b - a, 1) for a, b in zip(lefts[::3], lefts[1::3], strict=True)}

    assert pitches(flow) == pitches(whole)


def test_a_fitted_box_keeps_its_width_when_it_is_split(tmp_path):
    """Only what comes after the break is wide, and the row before it needs that width."""
    row = f'<row><text w="3*">Ж</text><text>{"ЖЖЖ " * 12}</text></row>'
    box = f'<column w="fit">{row * 20}<text>{"Ж" * 200}</text></column>'
    pdf = page_of(tmp_path, f'<page pad="250 50">{box}</page>')
    assert min(box[1] for _, _, box in printed_letters(pdf)) >= 250
