import csv
import io

import pytest
from places import DATA
from seated import plan_of, seating_csv
from tiny_games import GAMES
from workbooks import save_workbook

from genkit.convention.saved import dump_convention
from genkit.core.errors import GenkitError

ROSTERS = DATA / "rosters"
ELEVEN = {
    "kobie": {"Inès Faure", "Tunde Bello", "Íñigo Peña"},
    "xgear": {"Síle O’Dea", "Ravi Menon", "Bjørn Ås", "Joy Hale"},
    "rwby": {"Jürgen Groß", "Mina Cho", "Benoît Lévy", "Una Webb"},
}


def players(plan):
    return {table.game: {seat.player for seat in table.players} for table in plan.tables}


@pytest.mark.parametrize("suffix", ["", ".xlsx", ".ods"])
@pytest.mark.parametrize(
    ("name", "encoding", "separator", "not_seated"),
    [
        ("plain.csv", "utf-8", ",", []),
        ("semicolons.csv", "cp1252", ";", []),
        ("unicode.txt", "utf-16", "\t", []),
        ("form.csv", "utf-8", ",", [7]),
        ("tickets.csv", "utf-8-sig", ",", [13, 14]),
    ],
)
def test_the_same_eleven(tmp_path, suffix, name, encoding, separator, not_seated):
    path = ROSTERS / name
    if suffix:
        rows = csv.reader(io.StringIO(path.read_text(encoding)), delimiter=separator)
        path = save_workbook(tmp_path / f"list{suffix}", One=list(rows))
    plan = plan_of(path)
    others = [table for table in plan.tables if table.game not in GAMES]
    assert ELEVEN.items() <= players(plan).items() and len(others) == (name == "tickets.csv")
    assert len(plan.tables) == 3 + len(others) and len(plan.not_seated) == len(not_seated)
    written = (dump_convention(plan.convention) + seating_csv(plan)).lower()
    assert b"example.org" not in written and b"leeds" not in written


def test_awkward_names_stay_as_typed():
    plan = plan_of(ROSTERS / "awkward.csv")
    assert [(t.name, t.gm, len(t.players)) for t in plan.tables] == [
        ("1", "Michał Żak", 4),
        ("../2", None, 4),
        ("1", None, 3),
    ]
    rows = list(csv.DictReader(io.StringIO(seating_csv(plan).decode("utf-8-sig"))))
    names = [row["Name"] for row in rows]
    assert {"'=2+2", "{{ 6*7 }}", "Tom <b>& Jerry"} <= set(names)
    assert (len(names), names.count("Jo Lee"), names.count("王芳")) == (12, 2, 2)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Bo,kobie,CANCELED", "cancelled"),
        ("Bo,kobie,No", "cancelled"),
        ("Bo,kobie,Wait-listed", "waiting list"),
        ("Bo,Kobie Quest (waitlist),", "waiting list"),
        ("Bo,Kobi Quest,", "did you mean Kobie Quest?"),
        ("Bo,Sat: RUBY for all,", "did you mean Champion Quest?"),
        ("Bo,I am not sure yet,", "names no game"),
        ("Bo,,", "names no game"),
        (",kobie,", "no name"),
    ],
)
def test_nobody_vanishes_silently(plan, row, reason):
    (left_out,) = plan("Name,Game,Status", "Al,R.W.B.Y.,Not checked in", row).not_seated
    assert left_out.row.number == 3 and reason in str(left_out)


def test_rows_that_name_no_game(plan):
    with pytest.raises(GenkitError, match=r'"Name" and "Choice".*--column game=.*--game'):
        plan("Name,Choice", "Al,the red one")
    first = plan("Name", "Al", game="xGear Quest")
    assert players(plan("Name", "Al", "Bo", earlier=first)) == {"xgear": {"Al", "Bo"}}
    (table,) = plan("Name,Game,Table,Role", "Al,,3.0,Referee", "Bo,kobie,Table 3,Player").tables
    assert table.gm == "Al"


@pytest.mark.parametrize(
    "lines",
    [
        ("Surname,Given name,Emergency contact name", "Lee,Jo,Al"),
        ("Name,Surname", "Jo,Lee"),
        ("First name,Name", "Jo,Jo Lee"),
        ("What is your character's name?,Your first and last name", ",Jo  Lee"),
    ],
)
def test_names_in_any_columns(plan, lines):
    assert players(plan(*lines, game="kobie")) == {"kobie": {"Jo Lee"}}


def test_day_and_time_make_one_slot_however_they_are_spelt(plan):
    rows = "Al,Sat,14:00", "Bo,saturday,2:00:00 PM", "Cy,Sun,14:00"
    tables = plan("Name,Day,Time", *rows, game="kobie").tables
    assert [len(table.players) for table in tables] == [2, 1] and tables[1].slot == "Sun 14:00"


def test_wishes_and_large_print(plan):
    rows = "Al,kobie,Sir Snout,Yes please", "Bo,kobie,n/a,No"
    (table,) = plan("Name,Game,Character name,Do you need large print?", *rows).tables
    seats = {s.player: (s.character.name[:4], s.large_print) for s in table.players}
    assert seats == {"Al": ("Sir ", True), "Bo": ("Pawn", False)}


def twice(later, sooner):
    return "Timestamp,Name,Email,Game", f'"{later}",Al,a@x,kobie', f'"{sooner}",al,A@X,rwby'


@pytest.mark.parametrize(
    ("later", "sooner"),
    [
        ("2027/03/01 1:00:00 PM GMT+1", "2027/03/01 11:00:00 AM GMT+1"),
        ("2027-03-02T09:00:00Z", "2027-03-02T10:00:00+02:00"),
        ("2027-03-01", "2027-02-12"),
        ("01.03.2027 08:00", "12.02.2027 08:00"),
        ("1/3/27", "28/2/27"),
        ("3/1/2027 8:00", "2/28/2027 9:00"),
        ("3/2/2027", "3/1/2027"),
        ("March 10, 2027 9:00am EST", "9 Mar 2027 10:00"),
        ("2027-03-01 09:00 PST", "2027-03-01 11:00 EST"),
        ("2027-03-01 09:00 (EST)", "2027-03-01 13:30 UTC"),
        ("2027-11-07 01:10 EST", "2027-11-07 01:50 EDT"),
        ("2027-03-01 10:00 XYZ", "2027-03-01 09:00 XYZ"),
        ("46447.5", "46447.25"),
        ("1803900001000", "1803900000"),
    ],
)
def test_the_latest_answer_wins(plan, later, sooner):
    seated = plan(*twice(later, sooner))
    assert players(seated) == {"kobie": {"Al"}}
    assert "changed answer: row 2" in seated.not_seated[0].reason


@pytest.mark.parametrize("zone", ["IST", "XYZ", ""])
def test_a_time_zone_that_could_decide_either_way_is_refused(plan, zone):
    with pytest.raises(GenkitError, match=r"rows 2 and 3.*one time zone"):
        plan(*twice(f"2027-03-01 12:00 {zone}", "2027-03-01 09:00 UTC"))


def test_day_and_month_are_settled_by_the_whole_column(plan):
    lines = twice("01/03/2027", "03/01/2027")
    with pytest.raises(GenkitError, match=r"rows 2 and 3.*the day or the month"):
        plan(*lines)
    assert players(plan(*lines, "13/01/2027,Bo,b@x,kobie")) == {"kobie": {"Al", "Bo"}}
    assert players(plan(*lines, "01/13/2027,Bo,b@x,rwby")) == {"rwby": {"al", "Bo"}}
    assert players(plan(*lines, columns={"timestamp": ""})) == {"rwby": {"al"}}
    with pytest.raises(GenkitError, match=r"row 2.*'soon'"):
        plan(*twice("soon", "2027-01-01"))


def test_without_timestamps_the_later_row_wins_but_a_seat_once_given_stays(plan):
    head, rows = "Name,Email,Game", ["Al,a@x,kobie", "Al,a@x,rwby"]
    first = plan(head, *rows)
    assert players(first) == {"rwby": {"Al"}}
    assert plan(head, *rows[::-1], earlier=first).tables == first.tables


def test_a_later_cancellation_takes_back_only_its_own_game(plan):
    rows = "Al,a@x,kobie,", "Al,a@x,kobie,Cancelled", "Bo,b@x,kobie,", "Bo,b@x,rwby,Cancelled"
    assert players(plan("Name,Email,Game,Status", *rows)) == {"kobie": {"Bo"}}
