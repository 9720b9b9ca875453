"""Who sits together once a list is read, and what reaches the paper."""

import json
import shutil
from random import Random

import pytest
from places import DATA
from printed import Pdf, genkit
from seated import LISTS, PRIVATE, characters, plan_of
from tiny_games import GAMES
from workbooks import save_workbook

from genkit.convention.lists.roster import walk_ins
from genkit.convention.seating.groups import share_out
from genkit.convention.seating.seating import Options, seat
from genkit.core.errors import GenkitError


@pytest.mark.parametrize("seed", "abcdefgh")
def test_a_family_shares_a_table(seed):
    places = characters(plan_of(LISTS / "family.csv", seed=seed))
    assert len({table for name, (table, _) in places.items() if "Fenwick" in name}) == 1


def test_friends_and_late_families_sit_together(plan):
    head = "Name,Email,Game,Who would you like to sit with?"
    rows = [f"P{n} Roe,{n}@x,kobie,{'P1 Roe and P2' if n == 9 else ''}" for n in range(10)]
    first = plan(head, *rows)
    assert len({characters(first)[f"P{n} Roe"][0] for n in (1, 2, 9)}) == 1
    late = characters(plan(head, *rows, "Ma,f@x,kobie,", "Kid,f@x,kobie,", earlier=first))
    assert late["Ma"][0] == late["Kid"][0] and characters(first).items() <= late.items()


@pytest.mark.parametrize("case", range(40))
def test_no_group_that_fits_a_table_is_parted_and_no_table_is_overfull(case):
    rng = Random(case)
    groups, capacity = [rng.choice([1, 1, 2, 3, 5, 9]) for _ in range(12)], rng.randint(1, 6)
    places = share_out(groups, -(-sum(groups) // capacity), capacity)
    seats = [table for group in places for table in group]
    assert list(map(len, places)) == groups and max(map(seats.count, seats)) <= capacity
    assert all(len(set(group)) == 1 for group in places if len(group) <= capacity)


def test_people_keep_table_and_character_when_their_slot_is_renamed_or_given_a_room(plan):
    rows = [f"P{n},kobie,10:00" for n in range(9)]
    first = plan("Name,Game,Time", *rows)
    renamed = plan("Name,Game,Time", *(f"P{n},kobie,Sat 11" for n in range(9)), earlier=first)
    assert {table.slot for table in renamed.tables} == {"Sat 11"}
    assert characters(renamed) == characters(first)
    with_room = plan("Name,Game,Time,Room", *(f"{row},Attic" for row in rows), earlier=first)
    assert characters(with_room) == {
        name: (f"{table}, Attic", pawn) for name, (table, pawn) in characters(first).items()
    }


def test_too_many_tables_are_refused_before_any_character_is_drawn():
    with pytest.raises(GenkitError, match="limits are 5,000 and 50,000"):
        seat(walk_ins(600), GAMES, Options("s", table_size=1, spares=100), advance=pytest.fail)


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("one-gm", "A further table has no GM, so 1 person waits for xGear Quest"),
        ("same-row-twice", "Rows 2, 3 and 4: Ann Lee has 3 places at the same time"),
        ("overlap", "Sat 12:00-16:00 clashes with their seat at Sat 10:00-14:00"),
    ],
)
def test_warnings_reach_the_terminal_the_first_page_and_the_front_desk(tmp_path, name, warning):
    said = genkit("convention --spares 0", LISTS / f"{name}.csv", "-o", tmp_path).stderr
    assert warning in " ".join(said.split())
    assert Pdf(tmp_path / "all.pdf").holds(warning, 0)
    assert Pdf(tmp_path / "seating.pdf").holds(warning)


def test_rooms_guests_and_nothing_private_on_paper(tmp_path):
    (tmp_path / "list.csv").write_text(
        "Name,Badge name,Game,Room,Table,Quantity,Access needs\n"
        "Ann Legalname,Pixel,kobie,Library,1,2,Epilepsy\n"
        "Bo Ray <bo@example.org> 555-010-0199,,kobie,Main Hall,1,1,\n"
    )
    genkit("convention --spares 0", tmp_path / "list.csv", "-o", tmp_path / "out")
    everything = Pdf(tmp_path / "out" / "all.pdf")
    assert all(map(everything.holds, ["Table 1, Library", "Table 1, Main Hall", "Pixel", "Bo Ray"]))
    assert not PRIVATE.search(" ".join([everything.text(), *everything.bookmarks()]))
    assert Pdf(tmp_path / "out" / "seating.pdf").holds("Guest 1 of Pixel")
    assert not Pdf(tmp_path / "out" / "tables" / "table-1-library-kobie.pdf").holds("Guest 1")


def test_a_remembered_encoding_does_not_hold_up_a_workbook(tmp_path):
    (tmp_path / "list.csv").write_bytes("Name,Game\nОльга,kobie".encode("cp1251"))
    options = "-o", tmp_path / "out"
    genkit("convention --spares 0 --encoding cp1251", tmp_path / "list.csv", *options)
    book = save_workbook(tmp_path / "list.xlsx", One=[["Name", "Game"], ["Ольга", "kobie"]])
    assert "Ольга" in genkit("convention --dry-run", book, *options).stdout


def test_a_folder_of_release_1_0_0_keeps_every_seat_and_character(tmp_path):
    def places(folder):
        tables = json.loads((folder / "convention.json").read_bytes())["tables"]
        return {
            seat["player"]: (t["slot"], t["name"], t["gm"], seat["character"]["name"])
            for t in tables
            for seat in t["seats"]
        }

    folder = shutil.copytree(DATA / "convention-1", tmp_path / "spring")
    before = places(folder)
    before["Pixel"] = before.pop("Ada Quill")
    before["Cy Vale"] = before.pop("Cy Vale <cy@example.org>")
    genkit("convention", folder / "signups.csv", "-o", folder)
    assert places(folder) == before
