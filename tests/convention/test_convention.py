"""What `genkit convention` really writes, on the first run and on the morning of the event."""

import csv
import io
import json
import re
import shutil

import pikepdf
import pypdfium2
import pytest
from printed import Pdf, genkit
from workbooks import save_workbook

from genkit import api
from genkit.convention.paper import packets
from genkit.convention.paper.folder import Folder
from genkit.core.installed import FONTS
from genkit.core.machine import can_fork
from genkit.layout.frames import Frame, Page, Run, grouped
from genkit.pdf.joining import Leaf, join
from genkit.pdf.parts import PartPainter
from genkit.pdf.writer import Hints, write_pdf

HEADINGS = ["Name", "Game", "Slot", "Email", "Pronouns", "Phone"]
GAMES = ["Kobie Quest"] * 7 + ["xGear Quest"] * 4 + ["RWBY"] * 4
ROWS = [
    [f"Player {chr(65 + n)}son", game, "Sat 10:00", f"p{n}@secret.example", "", "555-0199"]
    for n, game in enumerate(GAMES)
]
LATE = ["Late Larry", "RWBY", "Sat 10:00", "larry@secret.example", "he/him", ""]


def run(folder, rows, *options, headings=HEADINGS, code=0):
    roster = save_workbook(folder.with_suffix(".xlsx"), Signups=[headings, *rows])
    return genkit("convention --seed s", roster, "-o", folder, *options, code=code)


def seating(folder):
    with (folder / "seating.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["Name"]: (row["Table"], row["Character"]) for row in csv.DictReader(file)}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def saved(folder):
    return json.loads((folder / "convention.json").read_bytes())


def table_of(convention, game):
    return next(table for table in convention["tables"] if table["game"] == game)


def pages_with(pdf, words):
    return [page for page in range(len(pdf)) if pdf.holds(words, page)]


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first") / "spring"
    run(folder, ROWS, "--event", "Spring Games Day", "--date", "6 March")
    return folder


@pytest.fixture
def folder(first, tmp_path):
    return shutil.copytree(first, tmp_path / "spring")


def test_each_player_is_on_the_cover_summary_sheet_and_tent_of_one_packet(first):
    packets = [Pdf(path) for path in sorted((first / "tables").iterdir())]
    texts = [packet.text() for packet in packets]
    assert len(packets) == 4
    assert sorted(seating(first)) == [row[0] for row in ROWS]
    for name, (table, character) in seating(first).items():
        (packet,) = (pdf for pdf, text in zip(packets, texts, strict=True) if name in text)
        cover, summary, sheet, tent = pages_with(packet, name)
        assert (cover, summary) == (0, 1)
        assert packet.holds(f"Spring Games Day · 6 March · Table {table} (Sat 10:00)", sheet)
        assert packet.holds(character, tent)


def test_all_pdf_is_bookmarked_and_its_guide_counts_truly(first):
    everything = Pdf(first / "all.pdf")
    card, guide = Pdf(first / "all-card.pdf"), everything.text(0)
    for name, stock, pdf in (("all", "paper", everything), ("all-card", "card stock", card)):
        assert f"{name}.pdf {len(pdf)} sheets Letter {stock} {len(pdf)} pages, one-sided" in guide
    own = [first / f"{name}.pdf" for name in ("seating", "badges", "schedules")]
    shared = [*(first / "decks").iterdir(), *(first / "handouts").iterdir()]
    two_kobie_tables = [path for path in shared if "kobie" in path.name]
    files = [*own, *(first / "tables").iterdir(), *shared, *two_kobie_tables]
    assert len(everything) + len(card) == 1 + sum(len(Pdf(path)) for path in files)
    start = int(re.search(r"(\d+)–\d+ Table packets, Sat 10:00", guide)[1])
    assert everything.holds("Table 1", start - 1) and everything.holds("Collect", start - 1)
    marks = everything.bookmarks()
    assert {"Sat 10:00", "Table 1: Kobie Quest"} < set(marks)
    assert {f"{name}: {place[1]}" for name, place in seating(first).items()} < set(marks)


def test_each_packet_holds_its_story_and_the_wall_is_read_from_afar(first):
    tables = saved(first)["tables"]
    assert len({table["story"]["title"] for table in tables}) == 4
    for table in tables:
        packet = Pdf(first / "tables" / f"sat-10-00-table-{table['name']}-{table['game']}.pdf")
        assert len(pages_with(packet, table["story"]["title"])) >= len(["cover", "story", "sign"])
        assert packet.holds("Start here", 2)
    box = Pdf(first / "seating.pdf").find("P")[-1]
    assert box.top - box.bottom > 5 / 25.4 * 72


def test_joined_pages_look_as_they_did_and_hold_each_font_and_drawing_once(first):
    packets = sorted((first / "tables").iterdir())
    leaves = [Leaf(path, number) for path in packets for number in (0, 2, 3)]
    data = join(leaves, "", "", "")
    for page, (path, number, _) in zip(pypdfium2.PdfDocument(data), leaves, strict=True):
        alone = pypdfium2.PdfDocument(path.read_bytes())[number]
        assert bytes(page.render(0.5).buffer) == bytes(alone.render(0.5).buffer)
    with pikepdf.open(io.BytesIO(data)) as whole:
        streams = [each for each in whole.objects if isinstance(each, pikepdf.Stream)]
        codes = [each.read_bytes() for each in streams if "/BBox" in each or "/Length1" in each]
    plain = [code for code in codes if b" Do" not in code and b" Tf" not in code]
    assert len(plain) == len(set(plain)) > 20


def test_a_part_is_the_same_whatever_was_painted_before_it(tmp_path):
    """ReportLab numbers rare letters by their order in a file, so kept code may not fit."""
    font = str(FONTS / "FiraSans-Regular.ttf")

    def lines(word):
        return grouped([(50, 20 + 7 * n, Run(word, font, 6, "#000000")) for n in range(100)])

    def part(*groups):
        pages = [Page((200, 800), Frame()) for _ in groups]
        for page, group in zip(pages, groups, strict=True):
            page.frame.draw(group)
        return write_pdf(pages, Hints("Part"), PartPainter)

    greek, russian = lines("αβγ"), lines("где")
    alone = part(greek), part(russian)
    both = part(russian, greek)
    assert (part(greek), part(russian)) == alone
    paths = [tmp_path / f"{number}.pdf" for number in range(3)]
    for path, data in zip(paths, (*alone, both), strict=True):
        path.write_bytes(data)
    whole = Pdf(join([*(Leaf(path, 0) for path in paths), Leaf(paths[2], 1)], "", "", ""))
    assert [whole.text(page).split()[0] for page in range(4)] == ["αβγ", "где", "где", "αβγ"]


def test_a_late_row_remakes_only_its_own_table(folder, monkeypatch):
    made, cover = [], packets._cover
    monkeypatch.setattr(
        packets, "_cover", lambda *given: made.append(given[1].game) or cover(*given)
    )
    stories = [table["story"] for table in saved(folder)["tables"]]
    roster = save_workbook(folder.with_suffix(".xlsx"), One=[HEADINGS, *ROWS, LATE])
    api.make_convention(roster, folder, cores=1)
    assert made == ["rwby"]
    assert [table["story"] for table in saved(folder)["tables"]] == stories


def test_no_output_holds_an_email_or_an_unused_column(first):
    for name, data in contents(first).items():
        if name.endswith(".pdf"):
            pdf = Pdf(data)
            data = f"{pdf.text()} {pdf.bookmarks()} {pdf.objects.docinfo}".encode()
        assert b"secret.example" not in data, name
        assert b"555-0199" not in data, name


def test_a_dry_run_shows_the_true_page_counts_and_writes_nothing(first, tmp_path):
    shown = run(tmp_path / "dry", ROWS, "--dry-run").stdout
    assert not (tmp_path / "dry").exists()
    for name, data in contents(first).items():
        assert not name.endswith(".pdf") or f"{name}: {len(Pdf(data))} page" in shown
    assert all(f"{name}: {place[1]}" in shown for name, place in seating(first).items())


def test_a_resorted_list_changes_no_byte(first, folder):
    assert "Nothing changed." in run(folder, ROWS[::-1]).stderr
    assert contents(folder) == contents(first)


def test_late_changes_move_nobody_else_and_only_they_are_printed(first, folder):
    before, spare = seating(first), table_of(saved(first), "rwby")["seats"][-1]["character"]
    keeper = next(
        seat["player"]
        for seat in table_of(saved(first), "xgear")["seats"]
        if seat["character"]["lorekeeper"]
    )
    rows = [[*ROWS[0][:4], "xe/xem", ""], *(row for row in ROWS[1:] if row[0] != keeper), LATE]
    run(folder, rows)
    after = seating(folder)
    assert after.pop("Late Larry")[1] == spare["name"]
    assert after == {name: place for name, place in before.items() if name != keeper}
    seats = table_of(saved(folder), "xgear")["seats"]
    (heir,) = (seat["player"] for seat in seats if seat["character"]["lorekeeper"])
    earlier = [seat["character"] for seat in table_of(saved(first), "xgear")["seats"]]
    with_new_roles = {seat["player"] for seat in seats if seat["character"] not in earlier}
    assert heir in with_new_roles

    changes = Pdf(folder / "changes.pdf")
    sheets = {mark.partition(":")[0] for mark in changes.bookmarks()} & {*before, "Late Larry"}
    assert sheets == {ROWS[0][0], "Late Larry", *with_new_roles}
    assert len(changes) < len(Pdf(folder / "all.pdf")) / 3
    assert changes.holds("a new badge and schedule to Late Larry", 0)
    assert changes.holds(f"Take out the sheet and tent for {keeper}", 0)
    assert f"–{len(changes)}" in changes.text(0)

    run(folder, [*ROWS, LATE])
    assert seating(folder)[keeper] == before[keeper]


def test_a_new_table_asks_for_its_cards_and_a_closed_one_loses_its_file(folder):
    newcomers = [[f"New {n}", "xgear", "Sat 10:00", "", "", ""] for n in range(6)]
    run(folder, [*ROWS[:11], *newcomers])
    overview = Pdf(folder / "changes.pdf").text(0)
    assert "Set up this new table" in overview
    assert "Clear this table" in overview
    assert "decks/xgear-events.pdf 1" in overview
    assert "decks/kobie" not in overview
    assert not [name for name in contents(folder) if "rwby" in name]


def test_an_edit_to_the_saved_file_is_kept_and_printed(folder):
    convention = saved(folder)
    table = table_of(convention, "kobie")
    table["gm"], table["seats"][0]["character"]["name"] = "Gwen Ito", "Sir Wiggles"
    (folder / "convention.json").write_text(json.dumps(convention), "utf-8")
    run(folder, ROWS)
    player, changes = table["seats"][0]["player"], Pdf(folder / "changes.pdf")
    assert seating(folder)[player] == (table["name"], "Sir Wiggles")
    assert [mark for mark in changes.bookmarks() if "Player" in mark] == [f"{player}: Sir Wiggles"]
    assert changes.holds("Gwen Ito", 1)


@pytest.mark.parametrize("team", [None, "Q5"])
def test_spares_and_latecomers_are_in_their_tables_team(folder, team):
    convention = saved(folder)
    for seat in table_of(convention, "rwby")["seats"] if team else ():
        seat["character"]["team"] = team
    (folder / "convention.json").write_text(json.dumps(convention), "utf-8")
    run(folder, [*ROWS[11:], LATE], "--spares", 4, "--house-rules")
    members = [seat["character"] for seat in table_of(saved(folder), "rwby")["seats"]]
    assert len({member["name"] for member in members}) == 9
    assert len({(member["team"], member["academy"]) for member in members}) == 1
    assert [member["place"] for member in members].count(1) == 1


def test_an_interrupted_run_leaves_the_earlier_folder_whole(first, folder, monkeypatch):
    files = Folder.files

    def interrupted(self, earlier):
        yield next(files(self, earlier))
        raise KeyboardInterrupt

    monkeypatch.setattr(Folder, "files", interrupted)
    with pytest.raises(KeyboardInterrupt):
        api.make_convention(2, folder, same_event=True)
    assert contents(folder) == contents(first)


def test_files_that_genkit_did_not_write_are_never_touched(folder):
    (folder / "tables" / "map.pdf").write_text("mine")
    (folder / "changes.pdf").write_text("mine too")
    before = contents(folder)
    assert "changes.pdf was not written by genkit" in run(folder, ROWS[:3], code=1).stderr
    assert contents(folder) == before
    (folder / "changes.pdf").unlink()
    run(folder, ROWS[:3])
    assert (folder / "tables" / "map.pdf").read_text() == "mine"


def test_a_damaged_saved_file_stops_the_run_and_loses_nothing(folder):
    (folder / "convention.json").write_text('{"format": 1, "tables": [')
    before = contents(folder)
    assert "convention.json" in run(folder, ROWS, code=1).stderr
    assert contents(folder) == before


def test_text_from_the_list_stays_text(tmp_path):
    folder = tmp_path / "deep" / "out"
    folder.parent.mkdir()
    names = ["Bob <b>& Co", "{{ 7*7 }}", "=1+1", "Łucja", "Max"]
    run(folder, [[name, "xgear", "../../2"] for name in names], headings=["Name", "Game", "Table"])
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["out", "out.xlsx"]
    packet = Pdf(folder / "tables" / "table-2-xgear.pdf")
    for name in names[:3]:
        assert packet.text().count(name) == len(["cover", "summary", "sheet", "tent"])
    assert "'=1+1" in seating(folder)
    desk = Pdf(folder / "seating.pdf").text(2)
    assert desk.index("Bob") < desk.index("Łucja") < desk.index("Max")


def test_a_name_cannot_steer_the_terminal(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Game\n\x1b]0;x\x07Al\x9b2J,kobie\n\x1b[2JBo,go\n")
    result = genkit("convention --dry-run", tmp_path / "list.csv", "-o", tmp_path / "out")
    assert "Al" in result.output
    assert "Bo" in result.output
    assert not set("\x1b\x07\x9b") & set(result.output)


def test_duplex_puts_rules_behind_sheets_and_every_part_on_a_front(tmp_path):
    folder = tmp_path / "out"
    run(folder, ROWS[7:10], "--duplex", "--paper", "a4")
    everything = Pdf(folder / "all.pdf")
    starts = {
        mark.get_title(): mark.get_dest().get_index() for mark in everything.document.get_toc()
    }
    parts = [title for title in starts if title in ("Cover", "How to play") or "Player " in title]
    assert len(parts) == 5 and all(starts[title] % 2 == 0 for title in parts)
    for name, (_, character) in seating(folder).items():
        assert everything.holds("How to play", starts[f"{name}: {character}"] + 1)
    assert Pdf(folder / "all-one-sided.pdf").holds("Seating by name")
    assert len(Pdf(folder / "all-card-two-sided.pdf")) % 2 == 0
    assert everything.size() == pytest.approx((595.3, 841.9), abs=0.1)


def test_a_large_print_column_enlarges_only_that_players_sheet(tmp_path):
    rows = [["Ann Large", "xgear", "yes"], ["Bo Small", "xgear", ""]]
    run(tmp_path / "out", rows, headings=["Name", "Game", "Large print"])
    packet = Pdf(tmp_path / "out" / "tables" / "table-1-xgear.pdf")

    def capital_height(name):
        box = packet.find(name.split()[0], pages_with(packet, name)[2])[0]
        return box.top - box.bottom

    assert capital_height("Ann Large") > 0.65 * 16 > capital_height("Bo Small")


def test_walk_ins_get_unnamed_sheets_in_a_folder_that_keeps_its_seed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "output" / "walk-ins"
    genkit("convention --players 2 --game kobie")
    before = seating(folder)
    genkit("convention --players 3")
    assert before.items() < seating(folder).items()
    assert "Walk-in 1" not in Pdf(folder / "all.pdf").text()


@pytest.mark.skipif(not can_fork(), reason="Only Linux forks.")
def test_a_process_for_each_game_gives_the_same_files(tmp_path):
    for cores in (1, 2):
        api.make_convention(26, tmp_path / str(cores), seed="s", cores=cores)
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_spellings_of_a_time_are_one_slot(tmp_path):
    slots = ["Sat 10am", "Sat 10.00", "Saturday 10:00", "Sat 10"]
    rows = [[*row[:2], slot, *row[3:]] for row, slot in zip(ROWS, slots, strict=False)]
    run(tmp_path / "con", rows)
    sizes = [len(table["seats"]) - 1 for table in saved(tmp_path / "con")["tables"]]  # One spare.
    assert sizes == [4]
