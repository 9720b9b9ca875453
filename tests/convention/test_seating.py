import json
from collections import Counter
from datetime import UTC, datetime
from itertools import pairwise
from random import Random

import pytest
from tiny_games import GAMES

from genkit.convention.lists.roster import walk_ins
from genkit.convention.saved import checked_convention, dump_convention, read_convention
from genkit.convention.seating.seating import Options, seat
from genkit.convention.signup import Roster, SignUp
from genkit.core.errors import GenkitError
from genkit.games import KEYS, load
from genkit.games.base import Order
from genkit.inputs.rows import RowPlace


def people(count, game="xgear", prefix="P", **details):
    return [SignUp(0, f"{prefix}{n}", game, **details) for n in range(count)]


def run(signups, earlier=None, **options):
    rows = [signup._replace(row=RowPlace(0, number)) for number, signup in enumerate(signups, 2)]
    options = Options(**{"seed": None if earlier else "s"} | options)
    return seat(Roster(rows), GAMES, options, getattr(earlier, "convention", earlier))


def sizes(plan):
    return [len(table.players) for table in plan.tables]


def places(plan):
    return {s.player: (t.name, s.character) for t in plan.tables for s in t.players}


def reprinted(plan):
    return [seat.player for reprint in plan.changes.reprints for seat in reprint.seats]


def load_convention(path, games, **options):
    return checked_convention(read_convention(path), path, games, **options)


@pytest.fixture
def edited(tmp_path):
    def edited(plan, edit, **options):
        saved = json.loads(dump_convention(plan.convention))
        edit(saved)
        (tmp_path / "convention.json").write_text(json.dumps(saved), "utf-8-sig")
        return load_convention(tmp_path / "convention.json", GAMES, **options)

    return edited


@pytest.mark.parametrize(
    ("game", "count", "table_size", "expected", "flags"),
    [
        ("kobie", 1, None, [1], 0),
        ("xgear", 13, None, [5, 4, 4], 0),
        ("xgear", 2, None, [2], 1),
        ("xgear", 12, 4, [4, 4, 4], 0),
        ("kobie", 8, 8, [8], 1),
        ("rwby", 12, 6, [4, 4, 4], 0),
        ("rwby", 11, None, [6, 5], 0),
        ("rwby", 5, None, [5], 0),
        ("rwby", 7, None, [4, 3], 1),
    ],
)
def test_even_tables(game, count, table_size, expected, flags):
    plan = run(people(count, game), table_size=table_size)
    assert (sizes(plan), len(plan.notices)) == (expected, flags)


def test_given_tables_are_kept_and_gms_are_shared_out():
    gms = people(2, prefix="G", is_gm=True) + people(1, "rwby", "R", is_gm=True)
    plan = run(people(8, table="1") + people(3, prefix="Q") + gms)
    assert sizes(plan) == [8, 3] and {table.gm for table in plan.tables} == {"G0", "G1"}
    assert [row.name for row in plan.not_seated] == ["R0"]
    (table,) = run(people(1, prefix="G", is_gm=True, table="Attic") + people(4)).tables
    assert (table.name, len(table.players)) == ("Attic", 4)


def test_natural_order():
    slots = ["Fri 19:00", "Saturday 9 AM", "Sat afternoon", "Sat 3:00 pm", "Sun 9:00"]
    wanted = [(slot, table) for slot in slots for table in ("2", "Table 3", "10")]
    plan = run([SignUp(0, "Al", "kobie", slot, table) for slot, table in reversed(wanted)])
    assert [(table.slot, table.name) for table in plan.tables] == wanted


def test_no_character_name_repeats():
    plan = run(people(500) + people(300, "rwby") + people(200, "kobie"), spares=2)
    names = [seat.character.name for table in plan.tables for seat in table.seats]
    assert len(set(names)) == len(names) == 1000 + 2 * len(plan.tables)


@pytest.mark.parametrize(
    ("count", "expected"), [(2, [2]), (7, [4, 3]), (16, [6, 4, 6]), (19, [5, 4, 4, 6])]
)
def test_walk_ins_make_sound_tables_and_stay_when_more_come(count, expected):
    first = seat(walk_ins(count), GAMES, Options())
    assert sizes(first) == expected and not first.notices
    assert first.tables[0].players[0].printed_name == ""
    more = seat(walk_ins(count + 9), GAMES, Options(), first.convention)
    assert places(first).items() <= places(more).items()
    assert {t.game for t in seat(walk_ins(9), GAMES, Options(game="RWBY")).tables} == {"rwby"}


def test_newcomers_take_spares_then_free_seats_then_new_tables():
    first = run(people(4))
    second = run(people(5), first)
    assert places(second)["P4"] == ("1", first.tables[0].spares[0].character)
    assert reprinted(second) == ["P4"] and not second.tables[0].spares
    third = run(people(9), second)
    assert sizes(third) == [6, 3] and third.changes.new_tables == [third.tables[1]]


def test_a_lone_latecomer_takes_the_spare_of_a_full_table():
    plan = run(people(5, "rwby"), run(people(4, "rwby")))
    assert sizes(plan) == [5] and not plan.notices


def test_a_role_passes_on_and_a_dropped_character_is_kept():
    first = run(people(4))
    keeper = next(seat for seat in first.tables[0].seats if seat.character.keeper)
    rest = [signup for signup in people(4) if signup.name != keeper.player]
    second = run(rest, first)
    assert [left.name for left in second.changes.left] == [keeper.player]
    assert reprinted(second) == [s.player for s in second.tables[0].seats if s.character.keeper]
    back = run(people(4), second)
    assert places(back)[keeper.player][1].serial == keeper.character.serial
    assert reprinted(back) == [keeper.player] and not back.convention.dropped
    assert reprinted(run([*rest, SignUp(0, "New", "xgear")], first)) == ["New"]


def test_an_edited_row_changes_only_that_person():
    rows = [SignUp(0, f"P{n}", "kobie", table="1", email=f"{n}@x") for n in range(3)]
    first = run(rows)
    for edit in ({"pronouns": "they"}, {"name": "Pia"}, {"wish": "Snout"}, {"email": "z@x"}):
        row = rows[0]._replace(**edit)
        second = run([row, *rows[1:]], first)
        assert places(second)[row.name][1].serial == places(first)["P0"][1].serial
        assert reprinted(second) == ([] if "email" in edit else [row.name])
    assert places(run([rows[0]._replace(table="2"), *rows[1:]], first))["P0"][0] == "2"


def test_a_namesake_can_move_to_the_others_table():
    one, two = (SignUp(0, "Jo", "kobie", table=table) for table in "12")
    assert sizes(run([one, one], run([one, two]))) == [2]


def test_edits_to_the_saved_file_are_kept_and_printed(edited):
    rows = people(4, table="1") + people(4, prefix="Q", table="2")
    first = run(rows, event="Fair")

    def edit(saved):
        one, two = (table["seats"] for table in saved["tables"])
        one[0]["character"]["name"] = "Renamed"
        one[1]["player"], two[1]["player"] = two[1]["player"], one[1]["player"]
        two.insert(0, one.pop(3))
        saved["tables"][0]["gm"] = "Gwen"

    earlier = edited(first, edit)
    second = run(rows, earlier)
    assert places(second) == places(earlier) and second.convention.event == "Fair"
    assert second.tables[0].gm == "Gwen" and len(reprinted(second)) == 4
    assert not run(rows, edited(second, len)).changes.reprints


def test_a_saved_file_needs_only_the_documented_keys(edited):
    def strip(saved):
        tables = saved["tables"]
        saved.clear()
        saved["tables"] = [
            {key: table[key] for key in ("name", "slot", "game", "gm")}
            | {"seats": [{key: s[key] for key in ("player", "character")} for s in table["seats"]]}
            for table in tables
        ]

    first = run(people(9, email="a@x"))
    second = run(people(20, email="a@x"), edited(first, strip), seed="s")
    assert places(first).items() <= places(second).items()
    assert not set(reprinted(second)) & set(places(first))
    assert len({character.name for _, character in places(second).values()}) == 20


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda saved: saved.update(format=2), "Upgrade"),
        (lambda saved: saved["tables"][0].update(game="xgaer"), "Did you mean 'xgear'"),
        (lambda saved: saved["tables"].append(saved["tables"][0]), "no other table"),
        (lambda s: s["tables"][0]["seats"][1]["character"].update(levl=1), "seat 2.*'level'"),
        (lambda s: s["tables"][0]["seats"][1]["character"].update(level=9), "seat 2.*highest"),
    ],
)
def test_a_broken_saved_file_says_where(edited, edit, message):
    with pytest.raises(GenkitError, match=message):
        edited(run(people(3)), edit)


def random_signup(rng):
    return SignUp(
        row=0,
        name=f"P{rng.randrange(25)}",
        game=rng.choice([*GAMES, *GAMES, ""]),
        slot=rng.choice(["Sat", "SAT", "Sun"]),
        table=rng.choice(["", "", "", "", "1", "Table 2", "Attic"]),
        is_gm=rng.random() < 0.1,
        pronouns=rng.choice(["", "they"]),
        wish=rng.choice([*[""] * 9, f"Wish {rng.random()}"]),
        email=rng.choice(["", "a@x", "b@x"]),
        answered=datetime.fromtimestamp(rng.randrange(10**9), UTC),
        obstacle=rng.choice([*[""] * 15, "another game"]),
    )


def seats_by_row(plan):
    found = Counter((gm.row_hash, t.place) for t in plan.tables for gm in t.gms)
    return found + Counter(
        (s.row_hash, t.place, s.character.serial, s.character.name)
        for t in plan.tables
        for s in t.players
    )


@pytest.mark.parametrize("case", range(100))
def test_every_row_is_accounted_for_and_nobody_else_moves(case):
    rng = Random(case)
    rows = [SignUp(0, "Al", "kobie"), *(random_signup(rng) for _ in range(rng.randrange(70)))]
    plan, removed = run(rows, spares=case % 3, table_size=rng.choice([None, None, 3, 8])), []
    for _ in range(5):
        before = plan
        plan = run(rng.sample(rows, len(rows)), before)
        assert plan.tables == before.tables and not any(plan.changes)

        rows = [rows[0], *rng.sample(rows[1:], len(rows) - 1)]
        cut = rng.randint(max(1, len(rows) - 8), len(rows))
        added = [random_signup(rng) for _ in range(rng.randrange(8))]
        rows, removed = rows[:cut] + added + removed[: rng.randrange(4)], rows[cut:]
        plan = run(rows, before)

        seated = [person for table in plan.tables for person in (*table.gms, *table.players)]
        seated += plan.convention.waiting
        numbers = {number for person in seated for number in plan.rows_of(person)}
        assert len(seated) == len(numbers)
        assert sorted([*numbers, *(row.row for row in plan.not_seated)]) == [
            RowPlace(0, number) for number in range(2, len(rows) + 2)
        ]
        old, new = seats_by_row(before), seats_by_row(plan)
        stayed = Counter(key[0] for key in (old & new).elements())
        for row_hash, count in Counter(key[0] for key in old.elements()).items():
            assert stayed[row_hash] >= min(count, len(plan.rows.get(row_hash, ())))
        for table in plan.tables:
            assert sum(s.character.keeper for s in table.players) == bool(table.players)
            assert not any(spare.character.keeper for spare in table.spares)


def test_the_first_run_does_not_depend_on_row_order():
    rng = Random(1)
    rows = [random_signup(rng) for _ in range(200)]
    assert run(rows).convention == run(rng.sample(rows, len(rows))).convention


@pytest.mark.parametrize("key", KEYS)
def test_the_real_games_survive_saving_and_a_rerun(tmp_path, key):
    games = {key: load(key)}
    rows = [SignUp(n, f"P{n}", key, wish="Zed" * (n == 0)) for n in range(9)]
    first = seat(Roster(rows), games, Options("s"))
    (tmp_path / "convention.json").write_bytes(dump_convention(first.convention))
    earlier = load_convention(tmp_path / "convention.json", games)
    assert earlier == first.convention and places(first)["P0"][1].name == "Zed"
    for gone in rows:
        plan = seat(Roster([row for row in rows if row != gone]), games, Options(), earlier)
        for table in plan.tables:
            keepers = [s.player for s in table.seats if getattr(s.character, "lorekeeper", False)]
            assert len(keepers) == (key == "xgear") and all(keepers)


def test_a_games_tables_share_three_stories_and_neighbours_differ():
    stories = [table.story for table in run(people(60)).tables]
    assert len(set(stories)) == 3 and len(stories) == 10
    assert all(left != right for left, right in pairwise(stories))


def test_kobie_players_meet_no_quest_twice():
    games = {"kobie": load("kobie")}
    signups = [
        SignUp(RowPlace(0, 100 * day + n), f"P{(n + 7 * day) % 40}", "kobie", slot=slot)
        for day, slot in enumerate(["Sat 10:00", "Sat 14:00", "Sun 10:00"])
        for n in range(30)
    ]
    met = Counter()
    for table in seat(Roster(signups), games, Options("s")).tables:
        order = Order(
            table.story.seed, games["kobie"].settings_type(), list, story=table.story.title
        )
        _, *quests = games["kobie"].story(order).pages[0].pieces
        met.update((seat.player, quest.bookmark) for seat in table.players for quest in quests)
    assert len(met) == 3 * len(signups)


@pytest.mark.parametrize("seed", "abcdef")
def test_a_latecomer_is_sent_to_a_story_that_is_new_to_them(seed):
    signups = people(15, slot="Sat") + people(15, prefix="Q", slot="Sun")
    first = run(signups, seed=seed)
    late = [people(15, slot="Sun")[0], *(SignUp(0, "Zed", "xgear", slot=s) for s in ("Sat", "Sun"))]
    plan = run(signups + late, first)
    for name in ("P0", "Zed"):
        titles = {t.story.title for t in plan.tables for s in t.players if s.player == name}
        assert len(titles) == 2
    assert [t.story for t in plan.tables] == [t.story for t in first.tables]
