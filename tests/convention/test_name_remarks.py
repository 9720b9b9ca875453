"""What people type beside a name stays off the paper, unless it is a part of the name."""

import json
import re

import pytest
from printed import Pdf, genkit
from tiny_games import GAMES

from genkit.convention.lists.remarks import printed_name
from genkit.convention.lists.roster import read_roster
from genkit.core.errors import GenkitError


@pytest.fixture
def roster(tmp_path):
    def roster(*lines, **options):
        (tmp_path / "list.csv").write_text("\n".join(lines), "utf-8")
        return read_roster(tmp_path / "list.csv", GAMES, **options)

    return roster


@pytest.mark.parametrize(
    "cell",
    [
        "Ann Lee (nut allergy)",
        "Ann Lee(Lupus)",
        "Ann Lee (Vegan)",
        "Ann Lee (PTSD)",
        "Ann Lee (9)",
        "Ann Lee (nuts/eggs)",
        "Ann Lee (keep away from Bo (ex))",
        "Ann Lee (tel 555 0100 123, anxious)",
        "Ann Lee (never closed",
        "Ann (no stairs) Lee",
        "(new) Ann Lee",
        "Ann Lee [owes £5]",
        "Ann Lee（ナッツアレルギー）",
        "Ann Lee - hasn't paid",
        "Ann Lee - Bursary",
        "Ann Lee -shy",
        "Ann Lee—Leaves Early",
        "Ann Lee; foster child",
        "Ann Lee: no photos",
        "Ann Lee / concession",
        "Ann Lee *check ID*",
        "Ann Lee, age 9",
        "Ann Lee, Diabetic",
        "Ann Lee, hard of hearing, Row A",
        "Ann Lee\nbring inhaler",
        "Ann Lee severe nut allergy",
        "Ann Lee NOT PAID",
        'Ann Lee "a bit loud"',
        "Ann Lee <ann@example.org> - shy",
        "Ann Lee (020) 7946 0000",
    ],
)
def test_a_remark_is_left_off(cell):
    assert printed_name(cell) == "Ann Lee"


@pytest.mark.parametrize(
    "name",
    [
        'Robert "Bob" Tran',
        "Ann “The Hammer” Lee",
        "Robert Tran (Bob)",
        "Wei (Sparky) Chen",
        'Ann Lee ("Sparks")',
        "Ann Lee (aka Sparks)",
        "Oluwaseun Ade (Seun)",
        "Wang Wei (王伟)",
        "王伟 (Wang Wei)",
        "Fenwick, Kit",
        "fenwick, kit",
        "García López, Xiomara",
        "Berg, Jan van der",
        "Martin King, Jr.",
        "Mary - Jane Smith",
        "Anne-Marie O'Neil-Ray",
        "Ann Lee (guest)",
        "Sam (2)",
        "Li, He",
        "[Bo",
        "Vegan Steve",
        "Paidin Needham",
    ],
)
def test_a_name_stays_whole(name):
    assert printed_name(name) == name


@pytest.mark.parametrize(
    "cell", ["Sam Ode (they/them)", "Sam Ode - they/them", "Sam Ode they/them"]
)
def test_pronouns_beside_a_name_are_its_pronouns(roster, cell):
    read = roster("Name,Game", f"{cell},Kobie")
    assert [(each.name, each.pronouns) for each in read.signups] == [("Sam Ode", "they/them")]
    assert not read.notices
    refused = roster("Name,Game,May we print your pronouns?", f"{cell},Kobie,No")
    assert [(each.name, each.pronouns) for each in refused.signups] == [("Sam Ode", "")]


def test_every_column_of_names_is_cleared(roster):
    def names(*lines):
        return sorted(each.name for each in roster(*lines).signups)

    assert names("First name,Last name,Game", "Ann (Lupus),Lee - shy,Kobie") == ["Ann Lee"]
    assert names("Name,Badge name,Game", "Ann Lee,Moth (small print),Kobie") == ["Moth"]
    assert names("Name,GM,Game", "Ann,Gwen Roe (running late),Kobie") == ["Ann", "Gwen Roe"]
    children = '"Kit (nuts, eggs), Sam and Jo - shy, age 6"'
    assert names("Parent,Child's name,Game", f"Pat,{children},Kobie") == ["Jo", "Kit", "Sam"]


def test_a_remark_still_counts(roster):
    read = roster("Name,Game", "Ann (large print please),Kobie", "Bo (cancelled),Kobie")
    assert not roster("Name,Game", "Cy (no),Kobie").signups[0].obstacle
    assert [(s.name, s.large_print) for s in read.signups if not s.obstacle] == [("Ann", True)]
    assert "rows 2 and 3" in read.notices[0]
    late = "Name,Game", "Cy - can't come until 11,Kobie"
    with pytest.raises(GenkitError, match="could mean coming or not"):
        roster(*late)
    (cy,) = roster(*late, values={"can't come until 11": "in"}).signups
    assert (cy.name, cy.obstacle) == ("Cy", "")


def test_no_file_holds_a_remark_even_if_an_earlier_run_saved_it(tmp_path):
    rows = ["Name,Game", "Ann Lee (nut allergy),Chess", "Bo - hasn't paid,Chess"]
    listed, folder = tmp_path / "list.csv", tmp_path / "event"
    listed.write_text("\n".join(rows))
    genkit("convention", listed, "-o", folder)
    saved = folder / "convention.json"
    saved.write_text(saved.read_text().replace('"Ann Lee"', '"Ann Lee (nut allergy)"'))
    listed.write_text("\n".join([*rows, "Cy,Chess"]))
    genkit("convention", listed, "-o", folder)
    (table,) = json.loads(saved.read_text())["tables"]
    assert sorted(seat["player"] for seat in table["seats"]) == ["Ann Lee", "Bo", "Cy"]
    assert Pdf(folder / "badges.pdf").holds("Ann Lee")
    for pdf in map(Pdf, folder.rglob("*.pdf")):
        assert not (pdf.holds("allergy") or pdf.holds("paid"))
    assert not re.search("allergy|paid", (folder / "seating.csv").read_text() + saved.read_text())


def test_an_age_may_have_a_word_before_it(roster):
    read = roster("Name,Game,Age", "Ann,Kobie,nearly 9", "Bo,Kobie,over 12", "Cy,Kobie,age 40")
    assert [each.is_child for each in read.signups] == [True, False, False]


def test_full_width_letters_name_the_same_game(plan):
    assert len(plan("Name,Game", "Ann,Chess", "Bo,Ｃｈｅｓｓ").tables) == 1


@pytest.mark.parametrize(
    ("cell", "name"),
    [("Tom Needs", "Tom Needs"), ("Tom Lee Needs a ramp", "Tom Lee"), ("Tom Lee owes", "Tom Lee")],
)
def test_a_surname_that_is_also_a_telling_word_is_kept(cell, name):
    assert printed_name(cell) == name
