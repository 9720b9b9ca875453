"""Seating within the limits of tables and GMs, from lists with choices."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest
from places import DATA
from printed import Pdf, genkit
from seated import seating_csv
from tiny_games import GAMES

from genkit import catalogue
from genkit.convention.lists.roster import read_roster
from genkit.convention.seating.seating import Options, seat

LISTS = DATA / "sign-ups"
MM = 72 / 25.4


@pytest.fixture
def plan(tmp_path):
    def plan(*lists, earlier=None, **options):
        paths = [tmp_path / f"{number}.csv" for number in range(len(lists))]
        for path, lines in zip(paths, lists, strict=True):
            path.write_text("\n".join(lines), "utf-8")
        before = earlier and earlier.convention
        return seat(read_roster(paths, GAMES), GAMES, Options("s", **options), before)

    return plan


def games_of(plan):
    return {p.player: t.game for t in plan.tables for p in (*t.gms, *t.players)}


def tables_of(plan):
    return {(s.player, t.slot): (t.name, s.character) for t in plan.tables for s in t.players}


def waiting(plan):
    return [waiter.player for waiter in plan.convention.waiting]


def test_one_table_gives_everyone_the_game_that_they_share():
    plan = seat(read_roster(LISTS / "ranked.csv", GAMES), GAMES, Options("s", tables=1))
    assert games_of(plan) == dict.fromkeys(["Ava Marlow", "Ben Quill", "Cy Tran"], "kobie")


def by_brute_force(groups, gms, tables, size):
    """The most seats, then first choices, over every use of the tables and every seating."""
    offered, best = {game for offer in gms for game in offer}, (0, 0)
    for games in product([None, "kobie", "xgear", "rwby"], repeat=tables):
        needed = Counter(game for game in games if game in offered)
        if not any(needed <= Counter(running) for running in product(*gms)):
            continue
        open_to = [[None, *(t for t in range(tables) if games[t] in wants)] for _, wants in groups]
        for places in product(*open_to):
            seated = [(t, *group) for t, group in zip(places, groups, strict=True) if t is not None]
            loads = Counter(table for table, people, _ in seated for _ in range(people))
            if max(loads.values(), default=0) <= size:
                firsts = sum(people for table, people, wants in seated if games[table] == wants[0])
                best = max(best, (loads.total(), firsts))
    return best


@pytest.mark.parametrize("case", range(40))
def test_no_seating_has_more_seats_or_then_more_first_choices(plan, case):
    rng = Random(case)
    groups = [(rng.randint(1, 3), rng.sample(list(GAMES), rng.randint(1, 2))) for _ in range(6)]
    gms = [["xgear", "rwby"], *rng.sample([["xgear"], ["rwby"]], case % 2)] if case % 3 else []
    tables, size = rng.randint(1, 3), rng.randint(3, 5)
    rows = ["Name,Email,First choice,Second choice,Games you can run"]
    rows += [f'Gm {n},gm{n}@x,,,"{", ".join(offer)}"' for n, offer in enumerate(gms)]
    for n, (people, wants) in enumerate(groups):
        rows += [f"P{n} {m},{n}@x,{wants[0]},{''.join(wants[1:])}," for m in range(people)]
    seated = plan(rows, tables=tables, table_size=size)
    players = [(int(s.player[1]), table) for table in seated.tables for s in table.players]
    firsts = sum(groups[n][1][0] == table.game for n, table in players)
    assert (len(players), firsts) == by_brute_force(groups, gms, tables, size)
    assert len(seated.tables) <= tables and all(len(t.players) <= size for t in seated.tables)
    assert len({(n, table.name) for n, table in players}) == len({n for n, _ in players})
    assert all(table.gms for table in seated.tables if gms and table.game != "kobie")
    again = plan([rows[0], *rows[:0:-1]], earlier=seated, tables=tables)
    assert again.convention == seated.convention


def test_whoever_misses_out_in_one_slot_goes_first_in_the_next(plan):
    rows = ["Name,Sat,Sun", *(f"P{n},kobie,kobie" for n in range(12))]
    seated = plan(rows, tables=1)
    assert len({name for name, _ in tables_of(seated)}) == 12


def test_a_family_that_waited_is_seated_next_though_it_costs_first_choices(plan):
    rows = ["Name,Order #,Sat - first choice,Sun - first choice,Sun - second choice"]
    rows += [f"Solo{n},{n},kobie,kobie," for n in range(6)]
    rows += [f"{name} Lee,99,xgear,xgear,kobie" for name in ("Al", "Bo", "Cy", "Di")]
    seated = plan(rows, tables=1)
    assert len(tables_of(seated)) == 12 and max(Counter(waiting(seated)).values()) == 1


def test_someone_with_no_chance_on_sunday_gets_saturdays_seat(plan):
    rows = ["Name,Sat,Sun,Timestamp", *(f"P{n},kobie,kobie,2027-02-01" for n in range(6))]
    seated = plan([*rows, "Last,kobie,xgear,2027-02-09"], tables=1)
    assert len(tables_of(seated)) == 12 and max(Counter(waiting(seated)).values()) == 1


def test_the_wait_list_goes_by_time_and_a_rerun_promotes_from_its_head(plan):
    rows = ["Timestamp,Name,Game", *(f"2027-02-{28 - n},P{n},kobie" for n in range(9))]
    first = plan(rows, tables=1)
    assert waiting(first) == ["P2", "P1", "P0"] and b'"Waiting","P1"' in seating_csv(first)
    second = plan([*rows[:-1], "2027-01-01,Late,kobie"], earlier=first, tables=1)
    assert waiting(second) == ["P1", "P0", "Late"]
    assert all(
        tables_of(second)[key] == was for key, was in tables_of(first).items() if key[0] != "P8"
    )
    assert not waiting(plan(rows, earlier=second, tables=2))


def test_a_cancelled_gm_leaves_the_table_to_a_spare_one_or_is_missed(plan):
    players = ["Name,Game,Role", *(f"P{n},xgear," for n in range(7))]
    first = plan([*players, "Gwen,xgear,GM"])
    assert len(waiting(first)) == 1 and not waiting(
        plan([*players, "Gwen,xgear,GM"], gm_limit=False)
    )
    second = plan(players, earlier=first)
    assert tables_of(second) == tables_of(first) and "Table 1 has no GM" in second.warnings[0]
    (table,) = plan([*players, 'Hal,"rwby, xgear",GM'], earlier=second).tables
    assert (table.gm, table.story) == ("Hal", first.tables[0].story)


def test_a_child_sits_with_their_adult_even_late_or_with_other_choices(plan):
    rows = ["Name,Email,Age,Game", "Ma,f@x,4.1E+01,xgear", "Kit,f@x,8,kobie"]
    rows += [f"P{n},{n}@x,30,kobie" for n in range(4)]
    first = plan(rows)
    assert games_of(first)["Ma"] == "kobie" and "sits with a child" in first.warnings[0]
    (table,) = plan([*rows, "Sam,f@x,6,kobie"], earlier=first, tables=1).tables
    assert len(table.players) == 7


def test_a_person_in_two_lists_counts_once_and_a_refund_takes_their_seat(plan):
    form = ["Name,Email,Game", "Sam Roe,s@x,kobie", "Bo Ray,b@x,kobie", "Cy Lee,c@x,kobie"]
    tickets = ["Name,Email,Status", "Samuel Roe,s@x,Paid", "Bo Ray,dad@x,Paid"]
    seated = plan(form, [*tickets, "Cy Lee,c@x,Refunded", "Di Fox,d@x,Paid"])
    assert set(games_of(seated)) == {"Sam Roe", "Bo Ray"}
    assert [row.name for row in seated.not_seated] == ["Cy Lee", "Di Fox"]
    assert "Di Fox" in games_of(plan(form, [*tickets, "Di Fox,d@x,Paid"], game="any"))


def test_other_games_get_tables_without_characters_and_a_near_miss_is_queried(plan):
    titles = ["D&D 5e", "D&D 5e", "dnd 5E", "Blade Runner", "Kobi Quest", "Anything but D&D"]
    seated = plan(["Name,Sat,Sun", *(f"P{n},{title},kobie" for n, title in enumerate(titles))])
    others = {t.game: t for t in seated.tables if t.game not in GAMES}
    assert {key: len(t.players) for key, t in others.items()} == {
        "other: D&D 5e": 3,
        "other: Blade Runner": 1,
    }
    assert not any(t.story or t.gms or t.spares or t.seats[0].character for t in others.values())
    (question,) = (question for question in seated.questions if "Kobi Quest" in question.text)
    assert question.answers[0].options == {"values": {"Kobi Quest": "Kobie Quest"}}


def test_a_grid_of_ranks(plan):
    rows = ["Name,Rank them [xGear Quest],Rank them [Catan]", "Al,2nd choice,1st choice"]
    rows += ["Bo,1st choice,"]
    assert games_of(plan(rows)) == {"Al": "other: Catan", "Bo": "xgear"}
    assert games_of(plan(rows, tables=1)) == {"Al": "xgear", "Bo": "xgear"}


def test_a_player_meets_two_stories_and_a_gm_keeps_one(plan):
    rows = ["Name,Game,Slot,Role", 'Gwen,xgear,"Fri, Sat, Sun",GM', 'Al,xgear,"Fri, Sat",']
    friday, saturday, sunday = plan([*rows, "Bo,xgear,Sun,"]).tables
    assert friday.story == sunday.story and friday.story.title != saturday.story.title


def test_a_move_outranks_the_row_and_moves_nobody_else(plan):
    rows = ["Name,Game", *(f"P{n},kobie" for n in range(8)), "Xi,xgear"]
    first = plan(rows)
    table, character = tables_of(first)["P0", ""]
    other = "2" if table == "1" else "1"
    second = plan(rows, earlier=first, seats={"p0": other, "Xi": "Table 1"})
    after = tables_of(second)
    assert (after["P0", ""][0], after["P0", ""][1].name) == (other, character.name)
    assert games_of(second)["Xi"] == "kobie"
    assert plan(rows, seats={"p0": other, "Xi": "Table 1"}).tables == second.tables
    assert all(after[f"P{n}", ""][0] == tables_of(first)[f"P{n}", ""][0] for n in range(1, 8))
    assert not any(plan(rows, earlier=second, seats={"p0": other, "Xi": "Table 1"}).changes)


def test_a_preview_gives_the_questions_and_their_answers_as_options(tmp_path):
    options = {"roster": LISTS / "status.csv", "output": tmp_path / "out", "seed": "s"}
    stopped = catalogue.find("convention").request(options).preview()
    values = {k: v for q in stopped.questions for k, v in q.answers[0].options["values"].items()}
    assert len(values) == 3 and not stopped.tables
    (table,) = catalogue.find("convention").request({**options, "values": values}).preview().tables
    assert (len(table.players), table.free) == (4, 2) and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("stock", "paper", "corner", "label", "pitch", "count"),
    [
        ("5395", (612, 792), (49.5, 42), (243, 168), (270, 180), 8),
        (
            "L4785",
            (595.3, 841.9),
            (17.5 * MM, 13.5 * MM),
            (80 * MM, 50 * MM),
            (95 * MM, 55 * MM),
            10,
        ),
    ],
)
def test_each_badge_is_on_its_label(tmp_path, stock, paper, corner, label, pitch, count):
    names = [f"{chr(65 + n)}lexandria" for n in range(count)]
    rows = (
        f"{name} Featherstonehaugh-Smith,{'kobie' if name < 'C' else 'Catan'}" for name in names
    )
    (tmp_path / "list.csv").write_text("\n".join(["Name,Game", *rows]))
    genkit(f"convention --no-stories --badges {stock}", tmp_path / "list.csv", "-o", tmp_path / "o")
    badges = Pdf(tmp_path / "o" / "badges.pdf")
    assert len(badges) == 1 and badges.size() == pytest.approx(paper, abs=0.1)
    ink = badges.picture().convert("L").point(lambda grey: 255 * (grey < 250))
    for index, name in enumerate(names):
        left, top = corner[0] + index % 2 * pitch[0], corner[1] + index // 2 * pitch[1]
        (box,) = badges.find(name)
        assert left < box.left < box.right < left + label[0]
        assert top < paper[1] - box.top < paper[1] - box.bottom < top + label[1]
        ink.paste(
            0, tuple(map(round, (left + 6, top + 6, left + label[0] - 6, top + label[1] - 6)))
        )
    assert ink.getbbox() is None
    tables = json.loads((tmp_path / "o" / "convention.json").read_bytes())["tables"]
    assert not any(table["story"] for table in tables)
