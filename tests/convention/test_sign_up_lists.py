"""Lists as organisers really have them, each read to the seating that a person would make."""

import csv
import io
import re

import pytest
from printed import genkit
from seated import LISTS, PRIVATE, characters, plan_of, seating, seating_csv
from workbooks import save_workbook

from genkit.convention.saved import dump_convention
from genkit.core.errors import GenkitError

CHOOSE_KOBIE = ("ticket-type", "ticket-attendees", "club-rsvps")


RIGHT = {
    "attendee-number": ["/1 Kobie: Odile Farrow, Tam Brisk"],
    "badge": ["/1 Kobie: Moth, Pixel"],
    "nickname": ["/1 Kobie: Tamsin Brisk, Wren"],
    "parent": ["/1 Kobie: Kit Fenwick, Sam Fenwick"],
    "name-email": ["/1 Kobie: Ann Lee, Bob Ray"],
    "pronoun-question": ["/1 Kobie: Ann"],
    "approval-status": ["/1 Kobie: Odile Farrow"],
    "ticket-type": ["/1 Kobie: Odile Farrow, Tam Brisk"],
    "gm-names": ["/1 Kobie: Ann, Bob, GM Gwen", "/2 Kobie: Cy, Di, GM Si Brown"],
    "form-gm-question": ["/1 Kobie: GM Odile Farrow, Tam Brisk"],
    "two-dates": ["2027-03-06 10:00/1 Kobie: Ann, Bob", "2027-03-07 10:00/1 Kobie: Cy, Di"],
    "ticket-days": ["Sat 10:00/1 Kobie: Ann, Bob", "Sun 14:00/1 Kobie: Ann, Cy"],
    "two-slots": ["Sat 10:00/1 Kobie: Ann, Bob", "Sun 14:00/1 Kobie: Ann, Cy"],
    "checkbox": [
        "Saturday morning/1 Kobie: Ava Marlow, Ben Quill",
        "Saturday afternoon/1 Kobie: Ava Marlow, Cy Tran",
    ],
    "slot-spelling": ["Saturday 10am-1pm/1 Kobie: Ava Marlow, Wanda Walkin"],
    "overlap": ["Sat 10:00-14:00/1 Kobie: Odile Farrow"],
    "rooms": ["/1, Library Kobie: Ava Marlow, Ben Quill", "/1, Main Hall Kobie: Cy Tran, Di Tran"],
    "quantity": ["/1 Kobie: Ann, Guest 1 of Ann, Guest 2 of Ann"],
    "any-game": ["/1 Kobie: Ava Marlow, Bo Marlow, Cy Marlow"],
    "column-a-slot": [
        "Saturday morning/1 Kobie: Ava Marlow, Ben Quill",
        "Saturday afternoon/1 xGear: Ava Marlow, Ben Quill, Cy Tran",
        "Sunday morning/1 Kobie: Ava Marlow, Cy Tran",
    ],
    "ranked": ["/1 Kobie: Ben Quill", "/2 D&D: Cy Tran", "/3 xGear: Ava Marlow"],
    "ticket-orders": [
        "Saturday 10am/1 Kobie: Ada Quill, GM Ed Frost, Guest 1 of Ada Quill",
        "Saturday 2pm/1 xGear: Ben Marsh",
    ],
    "ticket-attendees": ["/1 Kobie: Ada Quill, Ben Marsh"],
    "guest-list": ["/1 Kobie: Ada Quill"],
    "club-rsvps": ["/1 Kobie: Ada Q., Ben, Guest 1 of Ben"],
    "office-form": ["Saturday AM/1 Kobie: Ada Quill", "Saturday PM/1 Kobie: Ada Quill, Ben Marsh"],
    "grid-form": [
        "Saturday morning/1 Kobie: Ben Marsh, Pixel",
        "Sunday afternoon/1 Kobie: Cy Vale, Pixel",
    ],
    "door-list": [
        "Sat 6 Mar 2027 10:00 AM/1 Kobie: Ada Quill, Kit Quill",
        "Sun 7 Mar 2027 2:00 PM/1 xGear: Ben Marsh",
    ],
    "game-calendar": ["Slot 1/1 Kobie: Ada Quill, GM Gwen Hale", "Slot 2/1 Pathfinder: Ada Quill"],
    "parents-form": ["Sat 10-1/1 Kobie: Kit Fenwick", "Sat 2-5/1 Kobie: Ben Marsh, Kit Fenwick"],
    "german": ["Samstag 10 Uhr/1, Room 12 Kobie: Anni, GM Jörg Weiß"],
    "french": [
        "samedi 14h-17h/1 Kobie: Benoît Lévy, Inès Faure",
        "dimanche 10h/1 Kobie: Inès Faure",
    ],
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_list_in_any_order_of_columns_gives_the_right_seats_and_nothing_private(tmp_path, name):
    path, game = LISTS / f"{name}.csv", "kobie" if name in CHOOSE_KOBIE else None
    first = plan_of(path, game=game)
    assert seating(first) == RIGHT[name]
    assert not PRIVATE.search((dump_convention(first.convention) + seating_csv(first)).decode())
    assert not any(plan_of(path, first).changes)

    text = path.read_text("utf-8")
    separator = max(",;\t", key=text.splitlines()[0].count)
    rows = [row[::-1] for row in csv.reader(io.StringIO(text), delimiter=separator)]
    assert seating(plan_of(save_workbook(tmp_path / "l.xlsx", One=rows), game=game)) == RIGHT[name]


def test_a_row_that_slid_sideways_stops_the_run(tmp_path):
    said = genkit("convention", LISTS / "shifted.csv", "-o", tmp_path / "out", code=1).stderr
    assert "row 2 has more cells than there are headings" in " ".join(said.split())
    assert not (tmp_path / "out" / "all.pdf").exists()


def test_statuses_that_could_mean_either_are_asked_about_together_and_can_be_answered():
    with pytest.raises(GenkitError) as stop:
        plan_of(LISTS / "status.csv")
    asked = re.findall(r'--value "([^"]*)=in"', str(stop.value))
    assert asked == ["N/A", "No payment due", "Waiting for payment"]
    answers = "--value N/A=in --value 'No payment due=in' --value 'waiting for payment=out'"
    shown = genkit(f"convention --dry-run {answers}", LISTS / "status.csv").stdout
    assert sorted(re.findall(r"^  (\w+):", shown, re.MULTILINE)) == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("heading", "cells", "remedy"),
    [
        ("Paid?", ["Yes", "No"], '--column status="Paid?"'),
        ("Willing to GM if needed?", ["Yes", "No"], "--column role="),
        ("Date", ["6 March", "7 March"], '--column slot="Date"'),
        ("Date", ["46452", "46453"], '--column slot="Date"'),
        ("Quantity", ["two", "one"], '--value "two=1"'),
        ("Registration", ["Approved", "Pending"], '--value "Pending=in"'),
        ("Status", ["Confirmed", "Off waitlist"], '--value "Off waitlist=in"'),
        ("Stage name", ["Pixel", "Moth"], '--column badge="Stage name"'),
        ("Wave", ["Early", "Late"], '--column slot="Wave"'),
        ("Location", ["Attic", "Attic", "Cellar", "Cellar"], '--column room="Location"'),
        ("Game 2", ["xGear", "RWBY"], "--column second-choice="),
        ("Role", ["Player", "Helper"], '--value "Helper=gm"'),
        ("Role", ["Player", "Either player or GM"], "Either player or GM=player"),
        ("Attending", ["x", ""], '--value "attending: blank=out"'),
        ("Large print", ["Yes", "Depends"], '--value "Depends=yes"'),
        ("Quantity", ["1", "1", "5000"], '--value "5000=1"'),
        ("Slot", ["Sat", "Sat but I have dialysis"], "does not look like a slot (row 3)"),
        ("Table", ["1", "1", "bo@example.org"], "does not look like a table (row 4)"),
        ("Table", ["1", "1", "07700 900123"], "does not look like a table (row 4)"),
        ("Nickname", ["Al", "ZoÃ«"], "--encoding"),
        ("Nickname", ["Al", "Îëüãà"], "--encoding"),
    ],
)
def test_what_may_decide_the_seating_stops_the_run_with_what_to_type(plan, heading, cells, remedy):
    lines = [f"Name,Game,{heading}", *(f"P{n},kobie,{cell}" for n, cell in enumerate(cells))]
    with pytest.raises(GenkitError, match=re.escape(remedy)):
        plan(*lines)
    ignoring = plan(*lines, columns={"ignore": "C"})
    assert len(characters(ignoring)) == len(cells)
    assert f'Columns not used: "{heading}".' in ignoring.notices


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Total paid", ["5.00", "0.00"]),
        ("Favourite game", ["xGear", "RWBY"]),
        ("Have you GMed before?", ["Yes", "No"]),
        ("Do you need lunch on Saturday?", ["Yes", "No"]),
        ("Date of birth", ["2015-03-06", "2014-01-02"]),
        ("Start time", ["2027-02-01 18:03:11", "2027-02-02 09:14:02"]),
        ("Checked in", ["Yes", "No"]),
    ],
)
def test_a_column_that_decides_nothing_is_only_listed(plan, heading, cells):
    seated = plan(f"Name,Game,{heading}", f"Al,kobie,{cells[0]}", f"Bo,kobie,{cells[1]}")
    assert seating(seated) == ["/1 Kobie: Al, Bo"]
    assert seated.notices == [f'Columns not used: "{heading}".']


@pytest.mark.parametrize("cell", ["1001", "al@example.org", "12 Mill Road", "Yes", "A-10293"])
def test_a_column_of_other_things_is_not_taken_for_names(plan, cell):
    with pytest.raises(GenkitError, match='under "Player" do not look like names'):
        plan("Player,Game", f"{cell},kobie")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Cy Lee / cy@example.org / 555 010 0199", "Cy Lee"),
        ("Di (di at example dot org)", "Di"),
        ("Fi Tel: +44 (0)7700 900123", "Fi"),
        ("Gus gus@gmail", "Gus"),
        ("Hal Roe https://example.org/hal", "Hal Roe"),
        ("Ida Lund - 12 Mill Road Leeds", "Ida Lund"),
        ("jo@example.org", "Name not given"),
        ("D@ve the 3rd", "D@ve the 3rd"),
    ],
)
def test_contact_details_are_taken_out_of_names(plan, typed, printed):
    assert set(characters(plan("Name,Game", "Al,kobie", f"{typed},kobie"))) == {"Al", printed}


def test_pronouns_are_printed_only_if_they_are_pronouns_and_may_be(plan):
    answers = ["she/her,Yes", "any,Yes", "he/they,No", "she/her but not near Dad,Yes"]
    rows = (f"P{n},kobie,{answer}" for n, answer in enumerate(answers))
    (table,) = plan("Name,Game,Pronouns,OK to print your pronouns?", *rows).tables
    assert {s.player: s.pronouns for s in table.players if s.pronouns} == {
        "P0": "she/her",
        "P1": "any",
    }


def test_large_print_is_heard_in_an_open_answer_that_is_not_kept():
    assert plan_of(LISTS / "access.csv").tables[0].players[0].large_print
    seats = plan_of(LISTS / "grid-form.csv").tables[0].players
    assert {seat.player: seat.large_print for seat in seats} == {"Pixel": True, "Ben Marsh": False}


@pytest.mark.parametrize(
    ("cell", "slots"),
    [
        ("Saturday, March 6, 10:00 AM - 1:00 PM", ["Saturday, March 6, 10:00 AM - 1:00 PM"]),
        ("Sat 9am, 2pm", ["Sat 9am", "Sat 2pm"]),
        ("Sat & Sun", ["Sat", "Sun"]),
        ("Sat/Sun", ["Sat", "Sun"]),
        ("Wave A; Wave B;", ["Wave A", "Wave B"]),
        ("Morning (9-12, upstairs), Evening", ["Morning (9-12, upstairs)", "Evening"]),
    ],
)
def test_the_slots_in_one_cell(plan, cell, slots):
    assert [t.slot for t in plan("Name,Game,Slot", f'Al,kobie,"{cell}"').tables] == slots


def test_both_either_and_neither(plan):
    days = ["Saturday", "Sat only", "Sunday", "Both", "Either", "Neither"]
    seated = plan("Name,Game,Day", *(f"P{n},kobie,{day}" for n, day in enumerate(days)))
    assert seating(seated) == ["Saturday/1 Kobie: P0, P1, P3, P4", "Sunday/1 Kobie: P2, P3"]
    assert seated.warnings == ["Row 6 (P4) chose no slot, and has Saturday."]


def test_slots_that_only_begin_alike_stay_apart(plan):
    slots = ["Sat 10am-1pm", "Sat 10am-4pm", "Sun 10am-1pm", "Sat 10pm"]
    assert (
        len(plan("Name,Game,Slot", *(f"P{n},kobie,{s}" for n, s in enumerate(slots))).tables) == 4
    )


def test_a_new_slot_does_not_unsettle_a_short_spelling(plan):
    lines = "Name,Game,Slot", "Al,kobie,Sat 10am-1pm", "Bo,kobie,Sat 10am"
    later = plan(*lines, "Cy,kobie,Sat 10am-4pm", earlier=plan(*lines))
    assert seating(later) == ["Sat 10am-1pm/1 Kobie: Al, Bo", "Sat 10am-4pm/1 Kobie: Cy"]


def test_sheets_named_for_days_are_slots_and_name_their_rows(tmp_path):
    head = ["Name", "Game"]
    days = {"Saturday": [head, ["Al", "kobie"]], "Sunday": [head, ["Bo", "kobie"], ["Cy", "Kobi"]]}
    seated = plan_of(save_workbook(tmp_path / "list.xlsx", **days), sheets=list(days))
    assert seating(seated) == ["Saturday/1 Kobie: Al", "Sunday/1 Kobie: Bo"]
    assert str(seated.not_seated[0]).startswith('Row 3 of "Sunday" (Cy)')


def test_an_orders_quantity_on_each_of_its_rows_makes_no_guests(plan):
    rows = "7,Al,kobie,2", "7,Bo,kobie,2", "8,Cy,kobie,0"
    assert seating(plan("Order #,Name,Game,Quantity", *rows)) == ["/1 Kobie: Al, Bo"]
