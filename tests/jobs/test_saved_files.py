import json
import re

import pytest
from places import DATA, ROOT
from printed import Pdf, genkit, pdf_of

from genkit.jobs import saved

SAMPLES = DATA / "saved"
"""Written by version 1.0. Never regenerate them: later versions must open them as they are."""
NAMES = ["kobie", "xgear", "rwby", "vendors"]
UNPRINTED = ("portrait", "emblem", "color", "signature", "speciality")


def sample(name):
    return json.loads((SAMPLES / f"{name}-1.json").read_text("utf-8"))


def written(tmp_path, data):
    path = tmp_path / "party.json"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data, indent=2).encode())
    return path


def edited(tmp_path, name, changes):
    """The sample, with changes to its last entry."""
    data = sample(name)
    entry = data.get("characters", data.get("vendors"))[-1]
    for place, value in changes.items():
        *parents, key = place.split(".")
        (entry[parents[0]] if parents else entry)[key] = value
    return written(tmp_path, data), entry["name"]


def reopened(path):
    return json.loads(genkit("render --format json -o -", path).stdout)


def refusal(path, *options):
    return genkit("render -o -", path, *options, code=1).output


def leaves(data, place=()):
    if not isinstance(data, dict | list):
        return {place: data}
    pairs = data.items() if isinstance(data, dict) else enumerate(data)
    return {at: leaf for key, inner in pairs for at, leaf in leaves(inner, (*place, key)).items()}


@pytest.mark.parametrize("name", NAMES)
def test_format_1_opens_whole(name):
    path, kept = SAMPLES / f"{name}-1.json", leaves(sample(name))
    del kept["format",]
    assert kept.items() <= leaves(reopened(path)).items()
    pdf = Pdf(pdf_of("render", path))
    for place, value in kept.items():
        if isinstance(value, str) and place[-1] not in UNPRINTED:
            assert pdf.holds(value), place


@pytest.mark.parametrize(
    ("command", "form"),
    [
        ("kobie sheets", "sheets"),
        ("xgear sheets --level 2 --locale el_GR", "sheets"),
        ("xgear vendors", "sheets"),
        ("rwby sheets --wild", "sheets"),
        ("rwby cards characters", "cards"),
    ],
)
def test_a_saved_file_prints_as_it_first_did(tmp_path, command, form):
    path, options = tmp_path / "party.json", "-n 3 --seed again"
    genkit(f"{command.replace('cards characters', 'sheets')} {options} -o", path)
    assert pdf_of(f"render --as {form}", path) == pdf_of(f"{command} {options}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_opens(tmp_path, encoding):
    text = (SAMPLES / "kobie-1.json").read_text("utf-8").replace("\n", "\r\n")
    assert "’" in text
    path = written(tmp_path, text.encode(encoding))
    assert reopened(path) == reopened(SAMPLES / "kobie-1.json")


def test_keys_words_and_numbers_as_people_type_them(tmp_path):
    path, _ = edited(tmp_path, "xgear", {"pips": {"Light Magic": "2", "LUCK": 1.0}})
    assert reopened(path) == reopened(SAMPLES / "xgear-1.json")


ANVIL = {"name": "Anvil", "slots": 2, "aspects": {"weaponry": "poor"}}
ILLEGAL = [
    ("xgear", {"points.hp": 6}, "points", "add up to 12 points, but 13"),
    ("xgear", {"gear": [ANVIL] * 3}, "gear", "overloaded"),
    ("rwby", {"attributes": {"STR": 5, "AGI": 5}}, "attributes", "each once"),
    ("kobie", {"skilled": ["Naps"]}, "skilled", "exactly 5"),
    ("kobie", {"failure": "tug of war"}, "failure", "all differ"),
]


@pytest.mark.parametrize(("game", "changes", "field", "rule"), ILLEGAL)
def test_an_illegal_edit_is_named_and_can_be_overruled(tmp_path, game, changes, field, rule):
    path, name = edited(tmp_path, game, changes)
    output = refusal(path)
    assert re.search(rf"character \d \({name}\): {field}: .*{rule}", output)
    assert "--house-rules" in output
    sheets = Pdf(pdf_of("render --house-rules", path))
    assert sheets.holds(rule)
    assert sheets.text().count("House rules.") == 1
    for form in ("cards --layout duplex", "tents"):
        pdf = Pdf(pdf_of(f"render --house-rules --as {form}", path))
        assert pdf.holds("House rules")


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("xgear", {"gaer": []}, "there is no key 'gaer'. Did you mean 'gear'?"),
        ("xgear", {"pips.lcuk": 1}, "pips: there is no such word as 'lcuk'. Did you mean 'luck'?"),
        ("xgear", {"pips.luck": -1}, "pips.luck: expected a whole number of 0 or more"),
        ("xgear", {"points.hp": 10**30}, "points.hp: expected a whole number of 99 or less"),
        ("xgear", {"gear": [{"name": "Mop"}]}, "gear 1: the key 'slots' is missing"),
        ("rwby", {"attributes.WIL": "high"}, "attributes.WIL: expected a whole number, got text"),
        ("rwby", {"color": "red"}, "color: expected a colour like"),
        ("kobie", {"champion": None}, "champion: expected text, got nothing"),
        ("kobie", {"rocks": ["flint", "x" * 5001]}, "rocks 2: is over 5,000 characters"),
        ("vendors", {"stock": 3}, "stock: expected a list"),
    ],
)
def test_a_mistyped_edit_is_named_even_under_house_rules(tmp_path, game, changes, message):
    path, name = edited(tmp_path, game, changes)
    assert f"({name}): {message}" in refusal(path, "--house-rules")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            b'{\n"format": 1,\n"characters": [1,\n]}',
            "line 3: is not valid JSON: take out the trail",
        ),
        (b'{\n"format": 1\n"game": "kobie"}', "line 3: is not valid JSON"),
        ('{\n"game": “kobie”}'.encode(), "Use straight quotes"),
        (b"{\n// mine\n}", "Take the comment out"),
        (b'{"name": "Bip", "sp": 1, "sp": 2}', "'sp' is given twice for Bip"),
        (b'{"format": 2, "whatever": "is new"}', "Upgrade genkit"),
        (b'{"format": 1, "game": "kobbie"}', "Did you mean 'kobie'?"),
        (b'{"format": 1, "game": "kobie", "characters": []}', "needs one list of characters"),
        (b'"\\ud800"', "not valid JSON"),
        (b"", "The file is empty"),
        (b"```json\n{}\n```", "Take out the lines"),
        (b'{"format": 1, "game": "kobie", "packs": ["a\\u0000"]}', "which is no path"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="deep"),
    ],
)
def test_a_broken_file_is_explained(tmp_path, data, message):
    assert message in refusal(written(tmp_path, data))


def test_a_format_written_with_a_point_opens(tmp_path):
    path = written(tmp_path, sample("kobie") | {"format": 1.0})
    assert reopened(path) == reopened(SAMPLES / "kobie-1.json")


def test_size_limits(tmp_path, monkeypatch):
    path = written(tmp_path, {"format": 1, "game": "kobie", "characters": [0] * 50_001})
    assert "50000 or less" in refusal(path)
    monkeypatch.setattr(saved, "MOST_BYTES", 100_000)
    assert "over the limit of 0.1 MB" in refusal(path)


def test_the_manuals_file_prints(tmp_path):
    manual = (ROOT / "docs" / "saved-files.md").read_text("utf-8")
    path = written(tmp_path, re.search(r"(?s)```json\n(.*?)```", manual)[1].encode())
    assert Pdf(pdf_of("render", path)).holds("Bippet")


def test_gear_without_aspects_prints_in_every_form(tmp_path):
    saved = json.loads(genkit("xgear sheets --seed plain --format json").stdout)
    saved["characters"][0]["gear"][0] |= {"name": "Mere keepsake", "aspects": {}}
    (path := tmp_path / "plain.json").write_text(json.dumps(saved))
    for command in ("render", "render --as cards --layout duplex", "xgear cards gear"):
        assert Pdf(pdf_of(f"{command} --house-rules", path)).holds("Mere keepsake")
