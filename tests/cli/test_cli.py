import json
import shlex
from pathlib import Path

import pytest
from printed import Pdf, genkit, pdf_of

A4_WIDTH, LETTER_WIDTH = pytest.approx(595.28, abs=0.01), 612

pytestmark = pytest.mark.usefixtures("empty_folder")


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("kobi sheets", "kobie"),
        ("kobie shets", "sheets"),
        ("xgear cards evnts", "events"),
        ("rwby handout ods", "odds"),
        ("kobie sheets --papr a4", "--paper"),
        ("kobie sheets --paper leter", "letter"),
        ("kobie sheets --set champoin=Juggling", "champion"),
        ("kobie sheets --set champion", "FIELD=VALUE"),
        ("kobie sheets --set name=Mia --set name=Leo", "2.name"),
        ("kobie sheets --set name=Mia --set Name=Leo", "2.name"),
        ("kobie sheets --set name=Mia --set 1.name=Leo", "2.name"),
        ("kobie sheets -n 1 --for Mia --for Leo", "2 players' names for 1 character"),
        ("xgear vendors --district winesott", "Wine Sot"),
        ("kobie cards quests --size pokr", "poker"),
        ("kobie sheets -n 50001", "50,000"),
        ("kobie sheets -n 0", "50,000"),
        ("kobie sheets -n many", "integer"),
        ("kobie cards quests -o deck.json", "pdf or png"),
        ("convention", "--players"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_remedy(command, wanted):
    result = genkit(command, code=2)
    (line,) = result.stderr.splitlines()
    assert wanted in line
    assert result.stdout == ""
    assert list(Path().iterdir()) == []


def test_without_o_a_file_is_named_for_its_seed_and_replaces_nothing():
    genkit("kobie sheets --seed Amber")
    (first,) = Path("output").iterdir()
    kept = first.read_bytes()
    assert "amber" in first.name
    genkit("kobie sheets --seed Amber")
    assert list(Path("output").iterdir()) == [first]
    genkit("kobie sheets --seed Amber -n 6")
    assert len(list(Path("output").iterdir())) == 2
    assert first.read_bytes() == kept


def test_a_picked_seed_is_reported_and_repeats_the_result():
    first = genkit("xgear sheets -n 2 --format json")
    seed = json.loads(first.stdout)["seed"]
    assert seed in first.stderr
    assert genkit("xgear sheets -n 2 --format json --seed", seed).stdout == first.stdout


def test_a_seed_cannot_steer_the_file_name():
    genkit("kobie sheets --seed ../../nul:x")
    assert [path.parent for path in Path().rglob("*.pdf")] == [Path("output")]


@pytest.mark.parametrize(
    ("name", "start"), [("a.pdf", b"%PDF"), ("a.JSON", b"{"), ("a.png", b"\x89PNG")]
)
def test_the_format_follows_the_file_name(name, start):
    genkit("kobie sheets -o", name)
    assert Path(name).read_bytes().startswith(start)


def test_piped_text_is_plain():
    saved = json.loads(genkit("kobie sheets --format json").stdout)
    saved["characters"][0]["name"] = "Zoë \x1b[31mRed"
    Path("red.json").write_text(json.dumps(saved))
    text = genkit("render red.json --format text").stdout_bytes
    assert "Zoë".encode() in text
    assert b"\x1b" not in text


def test_an_option_outranks_the_environment_which_outranks_the_file():
    def width(*more, **env):
        return Pdf(genkit("kobie sheets -o -", *more, env=env).stdout_bytes).size()[0]

    assert width() == LETTER_WIDTH
    Path("genkit.toml").write_bytes(b'\xef\xbb\xbfPaper = "A4"\r\n')
    assert width() == A4_WIDTH
    assert width(GENKIT_PAPER="letter") == LETTER_WIDTH
    assert width("--paper", "a4", GENKIT_PAPER="letter") == A4_WIDTH


def test_the_file_sets_the_offset_and_packs():
    genkit("pack new space --example")
    command = "kobie cards characters --layout duplex --seed set"
    wanted = pdf_of(f"{command} --offset 1mm,-2mm --pack space")
    assert pdf_of(command) != wanted
    Path("genkit.toml").write_text('offset = "1mm,-2mm"\npacks = ["space"]')
    assert pdf_of(command) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [('papr = "a4"', "paper"), ("paper = a4", "line 1"), ('paper = "a9"', "a9")],
)
def test_a_bad_settings_file_is_named(text, wanted):
    Path("genkit.toml").write_text(text)
    message = genkit("kobie sheets", code=1).stderr
    assert "genkit.toml" in message and wanted in message


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("ko", "kobie"),
        ("xgear ven", "vendors"),
        ("xgear cards ev", "events"),
        ("rwby sheets --paper a", "a4"),
    ],
)
def test_shell_completion(typed, wanted):
    env = {
        "_GENKIT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"genkit {typed}",
        "COMP_CWORD": str(len(shlex.split(typed))),
    }
    assert f"plain,{wanted}" in genkit("", env=env).stdout.split()


def test_the_demo_has_everything_and_every_pdf_is_sound():
    genkit("demo --seed all --paper a4 -o demo")
    for game in ("kobie", "xgear", "rwby"):
        for name in ("sheets", "tents", "cards-reference", "handout-rules", "kit/paper"):
            assert Path(f"demo/{game}/{name}.pdf").exists()
    for path in Path("demo").rglob("*.pdf"):
        pdf = Pdf(path)
        assert pdf.objects.check_pdf_syntax() == [], path
        assert min(pdf.size()) == A4_WIDTH, path
        assert not any(mark in pdf.text() for mark in ("{{", "{%", "<b>", "&amp;")), path
