import re
import tomllib

import pytest
from homemade import SHEET, sheet_of, sheet_pack, write_pack
from places import ROOT
from printed import genkit, pdf_of

from genkit import games
from genkit.inputs.packs import SCALES
from genkit.layout.markup import ATTRIBUTES, INLINE_TAGS, TAGS

MANUAL = (ROOT / "docs" / "markup.md").read_text("utf-8")
EXAMPLES = re.findall(r"(?s)```xml\n(.*?)```", MANUAL)


def fault_in(folder, body):
    return genkit("kobie sheets -n 1 -o - --pack", sheet_pack(folder, body), code=1).output


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_in_the_manual_prints_its_words(tmp_path, example):
    shown = re.sub(r"(?s)<continued>.*</continued>", "", example)
    words = [each for each in re.split(r"<.*?>|\{.*?[}%]\}", shown) if each.strip()]
    write_pack(
        tmp_path, {"crest.png": (ROOT / "templates/samples/example-pack/logo.png").read_bytes()}
    )
    for options in (["--fillable"], ["--fillable", "--large-print"]):
        sheet = sheet_of(sheet_pack(tmp_path, example), *options)
        assert all(map(sheet.holds, words))
        if "Wounds" in example:
            assert sum("Wounds" in str(box.T) for box in sheet.objects.Root.AcroForm.Fields) == 12


def test_the_manual_has_every_tag_attribute_and_picture():
    assert set(re.findall(r"<(\w+)", "".join(EXAMPLES))) == {*TAGS, *INLINE_TAGS}
    section = MANUAL.split("| On any element")[1].split("\n## ")[0]
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?`) \|", section))
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(ATTRIBUTES)
    art_section = MANUAL.split("| Names of art |")[1].split("\n## ")[0]
    for game in map(games.load, games.KEYS):
        rows = " ".join(re.findall(rf"(?m)^\| (?:All|`{game.key}`) \|(.*)", art_section))
        names = re.findall(r"`([\w-]+)`", re.sub(r"\(of .*?\)", "", rows))
        assert set(names) == set(game.art())


def test_the_manual_gives_the_themes_scales():
    theme = tomllib.loads((ROOT / "templates/shared/theme.toml").read_text("utf-8"))
    for scale in SCALES:
        row = re.search(rf"(?m)^\| `{scale}`.*? \|(.*)", MANUAL)[1]
        assert {step: float(n) for step, n in re.findall(r"`(\w+)` ([\d.]+)", row)} == theme[scale]


def test_the_manuals_filters_give_what_it_says(tmp_path):
    rows = re.findall(r"(?m)^\| `\w+` \| `(.* \\\| .*)` \| (.*) \|$", MANUAL)
    body = "".join("<text>[{{ " + use.replace("\\", "") + " }}]</text>" for use, _ in rows)
    text = sheet_of(sheet_pack(tmp_path, body)).text()
    assert len(rows) == 7
    assert re.findall(r"\[(.*?)\]", text) == [result for _, result in rows]


def test_values_are_never_markup(tmp_path):
    name = '<b>&amp; {{ 7*7 }} "x"'
    pack = sheet_pack(tmp_path, "<text>{{ c.name }} {{ c.name | rich }}</text>")
    assert sheet_of(pack, "--set", f"name={name}").text().count(name) == 2


@pytest.mark.parametrize("game", games.KEYS)
def test_a_copy_of_our_templates_prints_the_same(tmp_path, game):
    """A pack's templates are compiled with a meter, which must change nothing."""
    ours = [path for folder in (game, "shared") for path in ROOT.glob(f"templates/{folder}/*.xml")]
    write_pack(tmp_path, {path.relative_to(ROOT): path.read_bytes() for path in ours})
    for command in (f"{game} sheets -n 2 --seed s", f"{game} handout all --seed s"):
        assert pdf_of(command, "--pack", tmp_path) == pdf_of(command)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("loose words", "must be inside a <text>"),
        ("<b>loose</b>", "must be inside a <text>"),
        ("<text>Salt & pepper</text>", "write & as &amp;"),
        ("<text><row/></text>", "not <row>"),
        ("<lines>lost words</lines>", "Write it as <lines/>"),
        ("<grid><layer/></grid>", "Put both inside a <column>"),
        ("<column><break/></column>", "Move it to the <page>"),
        ("<flow><row><flow/></row></flow>", "cannot hold another"),
        ('<table widths="* *"><tr><td/></tr></table>', "2 widths has a row of 1"),
        ('<text size="big"/>', "in <text size=\"big\">: 'big' is not a length"),
        ('<text align="centre"/>', "Did you mean 'center'?"),
        ('<text style="pannel"/>', "Did you mean 'panel'?"),
        ('<text edges="top"/>', "letters trbl"),
        ('<art name="portrat"/>', "Did you mean 'portrait'?"),
        ("<text>{{ c.nam }}</text>", "line 2: there is no field 'nam'. Did you mean 'name'?"),
        ("<text>{{ 1 | uper }}</text>", "line 2: there is no filter 'uper'. Did you mean 'upper'?"),
        ("<text>{{ rules.dye | counted('pip') }}</text>", "Did you mean 'die'?"),
        ('{% extends "kobie/sheet.xml" %}', "write 'builtin/' before"),
        ("<page/><page/>", "exactly one <page>"),
        ('<space h="3000"/>', "does not fit"),
        pytest.param("<row>" * 2000 + "</row>" * 2000, "nested too deeply", id="deep"),
    ],
)
def test_a_mistake_is_explained(tmp_path, body, message):
    assert message in fault_in(tmp_path, body)


@pytest.mark.parametrize(
    "expression",
    [
        "c.__class__",
        "c['__class__']",
        "c | attr('__class__')",
        "[c] | map(attribute='__class__') | join",
        "range.__globals__",
        "rules.skill_count.to_bytes(9, 'big')",
        "'{0.__class__}'.format(c)",
        "self._TemplateReference__context",
        "c.name.center(9)",
        "[].append(1)",
    ],
)
def test_a_template_cannot_reach_python(tmp_path, expression):
    output = fault_in(tmp_path, f"<text>{{{{ {expression} }}}}</text>")
    assert re.search(r"line 2: a template (may not use|cannot call)", output)


@pytest.mark.parametrize("name", ["../../a/b.xml", "builtin/../../a/b.xml", "{folder}/a/b.xml"])
def test_a_template_includes_nothing_from_outside(tmp_path, name):
    write_pack(tmp_path, {"a/b.xml": "<text>private</text>"})
    body = f'{{% include "{name.format(folder=tmp_path.as_posix())}" %}}'
    assert "there is no template" in fault_in(tmp_path / "pack", body)


def test_a_template_declares_no_entity(tmp_path):
    body = '<!DOCTYPE page [<!ENTITY e "words">]><page><text>&e;</text></page>'
    pack = write_pack(tmp_path, {SHEET: body})
    assert "not well-formed" in genkit("kobie sheets -o - --pack", pack, code=1).output


@pytest.mark.parametrize(
    "body",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set n = namespace(s='x') %}{% for a in range(99) %}{% set n.s=n.s~n.s %}{% endfor %}",
        "{% set n = namespace(s=1) %}{% for a in range(99) %}{% set n.s=[n.s, n.s] %}{% endfor %}",
        "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(50) }}",
        "{{ 'x' * 999999 * 999999 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ [1] | batch(999999999, 0) | list }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d' | format(999999, 1) }}",
        "{{ ('x' * 99999) | replace('x', 'y' * 99999) }}",
        "{{ range(99999) | join('y' * 99999) }}",
        "<text>{{ 'word ' * 5000 }}</text>",
    ],
)
def test_a_runaway_template_is_stopped(tmp_path, body):
    assert re.search(r"too (much work|large|wide)|over the limit", fault_in(tmp_path, body))
