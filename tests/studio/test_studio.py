"""The studio's server: the same bytes as the command line, and nothing for strangers."""

import io
import json
import threading
import zipfile
from base64 import b64decode

import pytest
from PIL import Image, ImageChops, ImageStat
from places import DATA
from printed import Pdf, genkit
from studios import RunningStudio

from genkit import games

SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "genkit.toml").write_text('paper = "a4"')
    (folder / "private.svg").write_bytes(SVG)
    genkit("pack new", folder / "private-pack")
    with RunningStudio(folder) as running:
        yield running


def of(view):
    return {"saved": view["saved"]}


def texts(view, seat):
    return {field["key"]: field["text"] for field in view["seats"][seat]["fields"]}


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_it_listens_on_loopback_with_a_strict_policy(studio):
    assert studio.parts.hostname == "127.0.0.1"
    policy = studio.send("GET", "").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/", "/work", "/js/main.js", "/guess/work", "/%C3%A9/work"])
def test_no_token_no_answer(studio, path):
    assert studio.send("GET", path).status == 403


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(studio, headers):
    assert studio.send("PATCH", "work", '{"by": "stranger"}', headers).status == 403
    assert b"stranger" not in studio.send("GET", "work").data


def test_a_port_in_use_and_a_missing_file_are_plain_errors(studio, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert "is in use" in genkit(f"studio --no-open --port {studio.parts.port}", code=1).output
    assert "no file or folder" in genkit("studio nothing.csv --no-open", code=2).output


@pytest.mark.parametrize(
    "options",
    [
        {"file": "genkit.toml"},
        {"file": "given/a/../../../../genkit.toml"},
        {"file": "given/a/..\\..\\x.csv"},
        {"file": "own/000"},
        {"font": ["private.svg"]},
        {"pack": ["private-pack"]},
        {"template": "private.svg"},
        {"output": "given/a/deck.pdf"},
        {"o": "deck.pdf"},
    ],
)
def test_a_page_cannot_name_a_path(studio, options):
    file = studio.give("a/deck.csv", b"Title\nOwl\n")
    wish = {"command": "cards", "options": {"file": file, "layout": "duplex", **options}}
    assert "studio" in studio.do("make", 422, **wish)["error"]


@pytest.mark.parametrize("action", ["glimpse", "prove", "make"])
def test_an_upload_cannot_name_a_picture_elsewhere(studio, action):
    for name in (studio.folder / "private.svg", "../../../../private.svg"):
        file = studio.give("b/deck.csv", f"Title,Art\nOwl,{name}\n".encode())
        error = studio.do(action, 422, command="cards", options={"file": file})["error"]
        assert "not among the files" in error


def test_only_commands_that_leave_their_input_alone_are_run(studio):
    options = {**of(studio.deal("xgear")), "pins": {"sp": "5"}}
    assert "does not run" in studio.do("make", 422, command="advance", options=options)["error"]
    assert "does not run" in studio.do("make", 422, command="pack new")["error"]


def test_a_back_or_a_template_cannot_name_a_picture_elsewhere(studio):
    options = {"file": studio.give("b/plain.csv", b"Title\nOwl\n"), "layout": "duplex"}
    private = studio.folder / "private.svg"
    template = studio.give("b/own.xml", f'<page><image src="{private}"/></page>')
    for more in ({"back": "private.svg"}, {"back": str(private)}, {"template": template}):
        error = studio.do("prove", 422, command="cards", options={**options, **more})["error"]
        assert "private.svg" in error


def test_a_picture_dropped_without_its_folder_is_found(studio):
    file = studio.give("c/deck.csv", b"Title,Art\nOwl,art/owl.svg\n")
    studio.give("c/owl.svg", SVG)
    assert studio.do("prove", command="cards", options={"file": file})["files"][0]["pages"] == 1


def test_an_uploaded_party_brings_no_picture_or_pack_from_elsewhere(studio):
    party = json.loads((DATA / "saved/kobie-1.json").read_bytes())
    party["characters"][0]["picture"] = str(studio.folder / "private.svg")
    saved = studio.give("d/party.json", json.dumps(party))
    assert (
        "not among"
        in studio.do("glimpse", 422, command="render", options={"saved": saved})["error"]
    )
    view = studio.do("open", party={"saved": saved})
    assert texts(view, 0)["picture"] == "none"
    assert view["notices"] == ["private.svg did not come with the file."]
    pins = {"picture": str(studio.folder / "private.svg")}
    assert "not among" in studio.do("edit", 422, party=of(view), options={"pins": pins})["error"]

    party["packs"] = [str(studio.folder / "private-pack")]
    saved = studio.give("d/party.json", json.dumps(party))
    assert (
        "not among" in studio.do("make", 422, command="render", options={"saved": saved})["error"]
    )
    assert "private-pack" in studio.do("open", 422, party={"saved": saved})["error"]


def test_a_party_from_the_command_line_brings_its_own_pictures_and_no_others(tmp_path):
    party, file = json.loads((DATA / "saved/kobie-1.json").read_bytes()), tmp_path / "party.json"
    for name in ("mine.svg", "other.svg"):
        (tmp_path / name).write_bytes(SVG)
    file.write_text("{ not yet right")
    with RunningStudio(tmp_path, "party.json") as studio:
        own = {"saved": studio.do("menu")["start"]["handle"]}
        assert "line 1" in studio.do("open", 422, party=own)["error"]
        party["characters"][0]["picture"] = "mine.svg"
        file.write_text(json.dumps(party))
        view = studio.do("open", party=own)
        assert texts(view, 0)["picture"] == "mine.svg"
        studio.do("edit", 422, party=of(view), options={"pins": {"picture": "other.svg"}})
    assert json.loads(file.read_text()) == party


def test_uploads_stay_in_their_folder_and_within_the_limits(studio):
    for name in ("e/../../x.csv", "e/%2e%2e/x.csv", "e/.genkit.json", "../x.csv"):
        assert studio.send("PUT", f"given/{name}", b"x").status == 422
    assert studio.send("GET", "printed/work.json?folder=events/..").status == 422
    assert studio.send("GET", "printed/%2e%2e/%2e%2e/work.json?folder=events/e").status == 404
    assert b"over 20 MB" in studio.send("PUT", "given/e/x.csv", bytes(20_000_001)).data
    assert not list(studio.folder.rglob("x.csv"))


@pytest.mark.parametrize("game", games.KEYS)
def test_everything_on_offer_can_be_drawn(studio, game):
    (offer,) = (each for each in studio.do("menu")["games"] if each["key"] == game)
    sources = {"": {}}
    for key, subject in offer["subjects"].items():
        sources[key] = of(studio.do("deal", command=subject["command"], options={"count": 4}))
    names = {item["fixed"].get("name") for item in offer["items"]}
    assert names >= {*games.load(game).all_decks(), *games.load(game).handouts}
    for item in offer["items"]:
        if item["title"] != "Whole kit":
            options = {**sources[item["subject"]], **item["fixed"]}
            glimpse = studio.do("glimpse", command=item["command"], options=options, pixels=200)
            assert glimpse["picture"].startswith("data:image/jpeg"), item


def test_the_download_the_preview_and_the_shown_command_agree(studio):
    party = studio.deal("xgear")
    party = studio.do("players", party=of(party), players=["Zoë O'Neil", "", "", ""])
    wish = {"command": "render", "options": {**of(party), "ink_saver": True}}
    made, proof = studio.do("make", **wish), studio.do("prove", **wish)
    pdf = studio.send("GET", f"made/{made['id']}").data
    assert pdf == studio.typed(made["line"], "-o", "-")
    assert Pdf(pdf).holds("Zoë O'Neil", 0)
    assert round(Pdf(pdf).size()[0]) == 595  # The user's default of A4 applies.
    assert proof["line"] == made["line"]
    page = studio.send("GET", f"proof/{proof['id']}/0/2/600").data
    glimpse = studio.do("glimpse", seat=2, pixels=600, **wish)
    assert glimpse["index"] == 2
    printed = Pdf(pdf).picture(2, dpi=72 * 600 / Pdf(pdf).size()[1]).convert("L")
    for jpeg in (page, b64decode(glimpse["picture"].partition(",")[2])):
        shown = Image.open(io.BytesIO(jpeg)).convert("L")
        assert ImageStat.Stat(ImageChops.difference(shown, printed)).mean[0] < 2


def test_a_download_replaces_no_other_file(studio):
    wish = {"command": "kobie handout", "options": {"name": "rules", "seed": "mine"}}
    path = studio.folder / studio.do("make", **wish)["path"]
    path.write_text("my own notes")
    assert studio.folder / studio.do("make", **wish)["path"] != path
    assert path.read_text() == "my own notes"


def test_a_kit_is_the_commands_and_leads_to_the_next(studio):
    made = studio.do("make", command="kobie kit", options=of(studio.deal("kobie", 2)))
    archive = zipfile.ZipFile(io.BytesIO(studio.send("GET", f"made/{made['id']}").data))
    studio.typed(made["line"], "-o", "typed-kit")
    downloaded = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert json.loads(downloaded.pop(".genkit.json"))["job"] == "kobie kit"
    assert downloaded == files_in(studio.folder / "typed-kit")
    following = studio.do("make", command="kobie kit", options={**of(made["party"]), "next": True})
    first, second = following["party"]["sessions"]
    assert first == made["party"]["sessions"][0]
    assert second["title"] != first["title"]


@pytest.mark.parametrize("game", games.KEYS)
def test_locks_players_and_members_outlast_dealing_and_resizing(studio, game):
    party = studio.do("players", party=of(studio.deal(game)), players=["", "Mia"])
    dealing = {"command": f"{game} sheets", "party": of(party)}
    new = studio.do("deal", locks=["2.name"], **dealing)
    assert new["seats"][1]["name"] == party["seats"][1]["name"]
    assert new["seats"][1]["player"] == "Mia"
    assert new["seed"] != party["seed"]
    for count in (3, 5):
        sized = studio.do("resize", options={"count": count}, **dealing)
        assert len({seat["name"] for seat in sized["seats"]}) == count
        for seat in range(3):
            assert {**texts(sized, seat), "team": ""} == {**texts(party, seat), "team": ""}


def test_a_team_with_no_modifications_can_grow(studio):
    party = studio.do("edit", party=of(studio.deal("rwby")), options={"pins": {"1.DIS": "0"}})
    grown = studio.do("resize", party=of(party), command="rwby sheets", options={"count": 5})
    assert texts(grown, 0)["modifications"] == "none"


def test_a_move_shifts_nobody_else_and_may_outlast_its_person(studio):
    def places(**more):
        wish["options"] |= more
        tables = studio.do("seating", **wish)["overview"]["tables"]
        return {p["name"]: (t["name"], t["game"]) for t in tables for p in t["players"]}

    rows = ["Name,Game", *(f"Kid {letter},Kobie" for letter in "ABC"), "Ed,Go", "Flo,Go"]
    options = {
        "roster": [studio.give("f/list.csv", "\n".join(rows))],
        "seed": "a",
        "stories": False,
    }
    wish = {"command": "convention", "options": options, "folder": "events/f"}
    before = places()
    assert places(seats={"Kid A": before["Ed"][0]}) == {**before, "Kid A": before["Ed"]}
    assert "changes.pdf" not in studio.do("make", **wish)["files"]
    studio.give("f/list.csv", "\n".join(row for row in rows if row != "Kid A,Kobie"))
    assert set(places()) == set(before) - {"Kid A"}


def test_the_rules_explain_a_refusal(studio):
    party = of(studio.deal("xgear"))
    error = studio.do("edit", 422, party=party, options={"pins": {"1.hp": "99"}})["error"]
    assert "has 12 points" in error


def test_a_long_job_counts_its_progress_and_can_be_cancelled(studio):
    before, answers = set(studio.folder.glob("output/*")), []
    wish = {"command": "kobie sheets", "options": {"count": 50_000, "seed": "long"}}
    making = threading.Thread(target=lambda: answers.append(studio.do("make", 409, "long", **wish)))
    making.start()
    while not (progress := json.loads(studio.send("GET", "job/long").data)).get("done"):
        making.join(0.05)
        assert making.is_alive()
    assert progress["total"] == 50_000
    studio.send("DELETE", "job/long")
    making.join()
    assert answers[0]["cancelled"]
    assert set(studio.folder.glob("output/*")) == before
