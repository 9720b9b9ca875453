"""Our templates stay readable, and components, scales, styles and images work from a pack."""

import io
import re
import tomllib

import pytest
from homemade import SHEET, sheet_of, sheet_pack, write_pack
from PIL import Image
from places import ROOT
from printed import Pdf, genkit, pdf_of

from genkit import api, games
from genkit.inputs.packs import SCALES, Pack
from genkit.layout.style import LENGTHS
from genkit.layout.templates import Templates

OURS = sorted(ROOT.glob("templates/**/*.xml"))
THEMES = sorted(ROOT.glob("templates/*/theme.toml"))
SHARED = tomllib.loads((ROOT / "templates/shared/theme.toml").read_text("utf-8"))
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def test_no_line_is_over_120_characters():
    long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in (*OURS, *ROOT.glob("templates/**/*.toml"))
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > 120
    ]
    assert OURS
    assert not long


def test_lengths_come_from_the_theme():
    """Name a step of a scale, or give the element a style. Only a table's `widths` are inline."""
    names = "|".join((*LENGTHS, "w", "pad", "leading"))
    measured = [
        f"{path.relative_to(ROOT)}: {found[0].strip()}"
        for path in OURS
        for found in re.finditer(rf'\s(?:{names})="([^"]*)"', path.read_text("utf-8"))
        if re.search(r"[1-9]", re.sub(r"\{\{.*?\}\}|[\d.]+\*", "", found[1]))
    ]
    assert not measured


def test_the_scales_are_short_and_hold_every_type_size():
    steps = [step for scale in SCALES for step in SHARED[scale]]
    assert len(steps) == len(set(steps))
    assert all(len(SHARED[scale]) <= 12 for scale in SCALES)
    for theme in THEMES:
        for name, style in tomllib.loads(theme.read_text("utf-8"))["styles"].items():
            assert {style.get("size", "body"), style.get("min", "body")} <= {*SHARED["sizes"]}, name


@pytest.mark.parametrize("key", games.KEYS)
def test_a_sheets_view_is_hashable_and_has_a_blank_form(key):
    batch = api.generate(key, count=1, seed="view")
    sheet, (character,) = batch.game.template_values()["sheet"], batch.items
    assert len({sheet(character), sheet(character), sheet(None)}) == 2
    assert (sheet(character).name, sheet(None).name) == (character.name, "")


@pytest.mark.parametrize("key", games.KEYS)
def test_the_box_that_a_sheets_comment_offers_can_be_pasted_in(tmp_path, key):
    source = (ROOT / f"templates/{key}/sheet.xml").read_text("utf-8")
    box, title = re.search(r"(<column.*<h3>(\w+)</h3>.*</column>) #\}", source).groups()
    changed = source.replace("  {% block how_to_play %}", box + "{% block how_to_play %}")
    write_pack(tmp_path, {f"templates/{key}/sheet.xml": changed})
    assert Pdf(pdf_of(f"{key} sheets -n 1 --seed box --pack", tmp_path)).holds(title, 0)


def made_parts(folder, source, *pages):
    """The XML of each part that is made, as the template is rendered with each page's values."""
    made = []
    pack = Pack(write_pack(folder, {SHEET: source}), games.KEYS)
    templates = Templates([pack], {"ranks": "global"}, lambda xml: made.append(xml) or "")
    for values in pages:
        templates.get_template("kobie/sheet.xml").render(values)
    return made


COMPONENTS = {
    "by argument": ("{% component f(a) %}{{ a }}{% endcomponent %}{{ f(x) }}{{ f(a=x) }}", "1 2"),
    "by outer name": ("{% component f() %}{{ x }}{% endcomponent %}{{ f() }}", "1 2"),
    "by default": ("{% component f(a=x) %}{{ a }}{% endcomponent %}{{ f() }}", "1 2"),
    "unchanging": ("{% component f() %}same{% endcomponent %}{{ f() }}{{ f() }}", "same"),
    "over a global": ("{% component f(ranks) %}{{ ranks }}{% endcomponent %}{{ f(x) }}", "1 2"),
    "through another": (
        "{% component f() %}{{ x }}{% endcomponent %}"
        "{% component g() %}g{{ f() }}{% endcomponent %}{{ g() }}",
        "1 g 2 g",
    ),
    "of a list": ("{% component f(a) %}{{ a[0] }}{% endcomponent %}{{ f([x]) }}", "1 1 2 1"),
    "once": ("{% once %}{{ x }}{% endonce %}", "1 2"),
}


@pytest.mark.parametrize("case", COMPONENTS)
def test_a_part_is_made_once_for_each_value_that_it_uses(tmp_path, case):
    source, expected = COMPONENTS[case]
    pages = [{"x": x} for x in (1, 1, 2, 1)]
    assert made_parts(tmp_path, source, *pages) == expected.split()


def test_a_component_wraps_whatever_calls_it(tmp_path):
    body = (
        "{% component box() %}<text>[{{ caller() }}]</text>{% endcomponent %}"
        "{% for word in ('one', 'two') %}{% call box() %}{{ word }}{% endcall %}{% endfor %}"
    )
    assert sheet_of(sheet_pack(tmp_path, body)).text().startswith("[one] [two]")


def capital_height(folder, manifest, body):
    write_pack(sheet_pack(folder, body), {"pack.toml": manifest})
    (box,) = sheet_of(folder).find("HHH")
    return box.top - box.bottom


@pytest.mark.parametrize(
    ("manifest", "body"),
    [
        ("", '<text size="xxl">HHH</text>'),
        ("[sizes]\nbody = 20", "<text>HHH</text>"),
        ('[kobie.sizes]\nbody = "7.0556mm"', "<text>HHH</text>"),
        ("[styles]\ntext = { size = 20 }", "<text>HHH</text>"),
        ("[styles.text]\nsize = 5\n[kobie.styles.text]\nsize = 20", "<text>HHH</text>"),
        ('[styles.shout]\nsize = "xxl"\ncaps = true', '<text style="shout">hhh</text>'),
    ],
)
def test_a_pack_sets_type_by_scale_and_by_style(tmp_path, manifest, body):
    wanted = capital_height(tmp_path / "plain", "", '<text size="20">HHH</text>')
    assert capital_height(tmp_path / "pack", manifest, body) == pytest.approx(wanted, abs=0.01)


def test_a_packs_style_reaches_our_templates(tmp_path):
    write_pack(tmp_path, {"pack.toml": "[kobie.styles]\nh1 = { caps = true }"})
    assert "WOBBLE" in sheet_of(tmp_path, "--set", "name=Wobble").text()


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("[styles]\npannel = { radius = 0 }", "no style is called 'pannel'. Did you mean 'panel'?"),
        (
            "[styles]\npanel = { radios = 0 }",
            "styles.panel: there is no key 'radios'. Did you mean",
        ),
        ("[rwby.styles]\ntab = { fill = 'acent' }", "rwby.styles.tab: 'acent' is not a colour"),
        ("[styles]\nh1 = { font = 'dispaly' }", "Did you mean 'display'?"),
        ("[styles]\nh1 = { size = 'titel' }", "Did you mean 'title'?"),
        ("[styles]\nh1 = { Size = 'title', Pad = 4 }\nh2 = { size = 2 }", "styles.h2: size"),
        ("[styles]\nh1 = { style = 'small' }", "cannot name another"),
        ("[sizes]\nbdy = 11", "Did you mean 'body'?"),
        ("[sizes]\nbody = 2", "sizes.body: expected from 4 to 200"),
        ("[xgear.spaces]\nm = 'wide'", "xgear.spaces.m: 'wide' is not a length"),
    ],
)
def test_a_check_explains_a_wrong_style_or_step(tmp_path, manifest, message):
    write_pack(tmp_path, {"pack.toml": manifest})
    _, problem = genkit("pack check", tmp_path, code=1).output.splitlines()
    assert problem.startswith(str(tmp_path / "pack.toml"))
    assert message in problem


def stripes(ending):
    """Three times as wide as it is tall: red, green and blue squares."""
    if ending == "svg":
        squares = "".join(
            f'<rect x="{30 * place}" width="30" height="30" fill="rgb{color}"/>'
            for place, color in enumerate((RED, GREEN, BLUE))
        )
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">{squares}</svg>'
    picture, file = Image.new("RGB", (90, 30)), io.BytesIO()
    for place, color in enumerate((RED, GREEN, BLUE)):
        picture.paste(color, (30 * place, 0, 30 * place + 30, 30))
    picture.save(file, "JPEG" if ending == "jpg" else "PNG", quality=95)
    return file.getvalue()


def colors_at(folder, *points):
    picture = sheet_of(folder).picture().convert("RGB")
    return [tuple(255 * round(part / 255) for part in picture.getpixel(at)) for at in points]


@pytest.mark.parametrize("ending", ["svg", "png", "jpg"])
@pytest.mark.parametrize(
    ("fit", "expected"),
    [("contain", [RED, BLUE, WHITE, WHITE]), ("cover", [GREEN, GREEN, GREEN, WHITE])],
)
def test_an_image_fits_or_fills_its_box(tmp_path, ending, fit, expected):
    page = f'<page pad="0"><image src="a.{ending}" w="90" h="90" fit="{fit}"/></page>'
    write_pack(tmp_path, {SHEET: page, f"a.{ending}": stripes(ending)})
    assert colors_at(tmp_path, (15, 45), (75, 45), (45, 10), (110, 45)) == expected


@pytest.mark.parametrize("folder", ["", "templates/kobie/", "templates/shared/"])
def test_an_image_lies_in_the_pack_or_beside_its_template(tmp_path, folder):
    page = '<page pad="0"><image src="art/a.svg" w="90"/></page>'
    write_pack(tmp_path, {SHEET: page, f"{folder}art/a.svg": stripes("svg")})
    assert colors_at(tmp_path, (15, 15)) == [RED]


def test_a_logo_may_be_svg(tmp_path):
    files = {"pack.toml": 'logo = "a.svg"', "a.svg": stripes("svg")}
    write_pack(tmp_path, {SHEET: '<page pad="0"><logo h="30"/></page>', **files})
    assert colors_at(tmp_path, (15, 15), (75, 15)) == [RED, BLUE]


@pytest.mark.parametrize(
    ("src", "message"),
    [
        ("crst.png", "there is no picture 'crst.png'. Did you mean 'crest.png'?"),
        ("", "needs an SVG, PNG or JPEG"),
        ("crest.gif", "needs an SVG, PNG or JPEG"),
        ("../outside.png", "outside the pack"),
        ("broken.svg", "broken.svg"),
        ("broken.png", "broken.png"),
    ],
)
def test_a_wrong_image_is_explained(tmp_path, src, message):
    write_pack(tmp_path, {"outside.png": stripes("png")})
    files = {"crest.png": stripes("png"), "broken.svg": "<svg", "broken.png": "words"}
    pack = write_pack(sheet_pack(tmp_path / "pack", f'<image src="{src}"/>'), files)
    assert message in genkit("kobie sheets -n 1 -o - --pack", pack, code=1).output


def test_a_component_may_set_a_name_inside_an_if(tmp_path):
    body = (
        "{% component shout(word) %}"
        "{% if word %}{% set loud = word | upper %}<text>{{ loud }}</text>{% endif %}"
        "{% endcomponent %}{{ shout('one') }}{{ shout('') }}{{ shout('two') }}"
    )
    assert sheet_of(sheet_pack(tmp_path, body)).text().startswith("ONE TWO")
