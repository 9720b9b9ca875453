"""What follows from a declared field: pins, edits, locks and controls."""

import json
from dataclasses import replace
from random import Random

import pytest
from msgspec.structs import asdict
from places import DATA
from printed import genkit
from sound_hunters import assert_complementary, assert_legal, assert_playable

from genkit import api, games
from genkit.games.fields import choice_field
from genkit.games.kobie.model import Kobie

pytestmark = pytest.mark.filterwarnings("ignore::genkit.api.Notice")
SAVED = DATA / "saved"
SUBJECTS = {
    (key, kind): subject for key in games.KEYS for kind, subject in games.load(key).subjects.items()
}
EVERY_FIELD = [(*name, field) for name, subject in SUBJECTS.items() for field in subject.fields]

# By the manual: the saved keys that setting a field may change, at its own seat and at the others.
SKILLS = "champion failure skilled unskilled"
RANKED = "attributes weapon semblance modifications"
BUILD = "points pips gear sp"
TEAM = "team team_word place"
REACH = {
    **{("kobie", field): (SKILLS, SKILLS) for field in SKILLS.split()},
    ("rwby", "name"): (f"name meaning color {TEAM}", TEAM),
    ("rwby", "team"): (f"{TEAM} name meaning color",) * 2,
    ("rwby", "academy"): ("academy", "academy"),
    **{
        ("rwby", f): (RANKED, "")
        for f in ["attributes", "STR", "AGI", "END", "PER", "WIL", "DIS", "modifications"]
    },
    **{("rwby", field): (RANKED, "weapon") for field in ("melee", "ranged")},
    ("rwby", "semblance"): (RANKED, "semblance"),
    ("xgear", "signature"): (f"signature healer {BUILD}",) * 2,
    **{("xgear", field): ("points pips", "") for field in ("hp", "make_rolls")},
    **{("xgear", field): (BUILD, "") for field in ("slots", "pips")},
    ("xgear", "gear"): (BUILD, "gear"),
    ("vendors", "name"): ("name sign", ""),
    ("vendors", "speciality"): ("speciality name sign stock", ""),
    ("vendors", "district"): ("district stock", ""),
}


def dealt(subject, seed, pins=(), wild=False):
    return subject.dealt(str(seed), 0, subject.game.settings_type(wild=wild), pins)


def strangers_text(subject, field, seed):
    """The field as another character has it. Of a pack, that is what a shop sells by name."""
    stranger = dealt(subject, f"stranger {seed}")[0]
    if field == "gear":
        return "; ".join(item.name for item in stranger.gear[:2])
    return subject.fields[field].text(stranger)


def changed_keys(old, new):
    return {key for key, value in asdict(old).items() if value != getattr(new, key)}


@pytest.mark.parametrize(("game", "kind", "field"), EVERY_FIELD)
def test_a_pin_takes_effect_and_changes_only_what_depends_on_it(game, kind, field):
    subject = SUBJECTS[game, kind]
    own, others = REACH.get((game if kind == "characters" else kind, field), (field, ""))
    for seed in range(20):
        seat, typed = seed % subject.group_size, strangers_text(subject, field, seed)
        if typed == "none":
            continue
        before = dealt(subject, seed)
        after = dealt(subject, seed, [*[{}] * seat, {field: typed}])
        shown = subject.fields[field].text(after[seat])
        if field in ("gear", "modifications"):
            separator = "; " if field == "gear" else ", "
            assert set(typed.split(separator)) <= set(shown.replace("Good ", "").split(separator))
        else:
            assert shown == typed
        for place, (old, new) in enumerate(zip(before, after, strict=True)):
            assert changed_keys(old, new) <= set((own if place == seat else others).split())
            assert not list(subject.problems(new))


@pytest.mark.parametrize("subject", SUBJECTS.values())
@pytest.mark.parametrize("wild", [False, True])
def test_sending_a_form_back_unchanged_changes_nothing(subject, wild):
    for seed in range(5):
        table = dealt(subject, seed, wild=wild)
        forms = [{c.key: c.text for c in subject.controls(table, s)} for s in range(len(table))]
        assert subject.edited(table, forms, "any") == table


@pytest.mark.parametrize("subject", SUBJECTS.values())
def test_any_run_of_changes_keeps_the_rules_the_locks_and_the_ids(subject):
    rng, keys, granted = Random(1), list(subject.fields), 0
    table = first = dealt(subject, "run")
    for step in range(150):
        seat, key = rng.randrange(len(table)), rng.choice(keys)
        locks = [set(rng.sample(keys, 2)) - {key} for _ in table]
        try:
            if step % 2:
                after = subject.rerolled(table, seat, key, str(step), locks)
            else:
                pins = [*[{}] * seat, {key: strangers_text(subject, key, step)}]
                after = subject.edited(table, pins, str(step), locks)
        except api.UsageError:
            continue
        for old, new, locked in zip(table, after, locks, strict=True):
            assert not list(subject.problems(new))
            assert all(subject.fields[k].text(old) == subject.fields[k].text(new) for k in locked)
        table, granted = after, granted + 1
    assert granted > 120
    assert [getattr(c, "id", "") for c in table] == [getattr(c, "id", "") for c in first]


def test_a_lock_that_forbids_an_edit_is_explained():
    team = api.generate("rwby", 4, seed="a", pins={"1.DIS": "1"})
    with pytest.raises(api.UsageError, match="need DIS 3"):
        api.edit(team, {"1.modifications": "Armor, Red, Blue"}, locks=["DIS"])
    with pytest.raises(api.UsageError, match="locked, so DIS stays 1"):
        api.edit(team, {"1.DIS": "4"}, locks=["1.modifications"])
    party = api.generate("xgear", 1, seed="a", pins={"hp": "5"})
    with pytest.raises(api.UsageError, match="has 12 points"):
        api.edit(party, {"hp": "6"}, locks=["slots", "make_rolls", "pips"])


def test_controls_give_choices_and_bounds():
    team = api.generate("rwby", 4, seed="a")
    controls = {control.key: control for control in team.subject.controls(team.items, 1)}
    assert (controls["STR"].label, controls["STR"].bounds) == ("Strength", range(6))
    assert controls["kingdom"].choices == ["Vale", "Mistral", "Vacuo", "Atlas"]
    assert [key for key, control in controls.items() if control.shared] == ["team", "academy"]
    assert controls["name"].text == team[1].name


def test_a_new_field_needs_only_an_attribute_and_a_declaration():
    class Moody(Kobie, frozen=True):
        mood: str = ""

    kobies, moods = SUBJECTS["kobie", "characters"], ("Glum", "Giddy", "Smug")
    moody = replace(
        kobies,
        record=Moody,
        declared=[choice_field("mood", "how it feels", moods)],
        deal=lambda game, deal: [
            Moody(**{**asdict(kobie), **deal.values(seat, Random(0))})
            for seat, kobie in enumerate(dealt(kobies, deal.seed))
        ],
    )
    table = dealt(moody, "a", [{"mood": "smug"}])
    assert table[0].mood == "Smug" and {kobie.mood for kobie in table} <= set(moods)
    assert moody.rerolled(table, 0, "mood", "b")[0].mood in ("Glum", "Giddy")
    assert moody.help == {"mood": "how it feels: Glum, Giddy, Smug"}


@pytest.mark.parametrize("game", games.KEYS)
def test_a_file_without_ids_gets_the_same_ones_and_a_rename_keeps_id_and_face(game, tmp_path):
    old = api.load(SAVED / f"{game}-1.json")
    assert len({character.id for character in old}) == len(old)
    renamed = api.edit(api.reroll(api.load(SAVED / f"{game}-1.json"), "name"), {"name": "Al Bo"})
    for before, after in zip(old, api.load(api.save(renamed, tmp_path / "a.json")), strict=True):
        assert before.name != after.name
        assert (before.id, before.portrait) == (after.id, after.portrait)


@pytest.mark.parametrize("game", games.KEYS)
def test_a_seed_deals_the_characters_that_it_did_in_the_first_release(game):
    saved = json.loads((SAVED / f"{game}-1.json").read_text("utf-8"))
    old = api.load(SAVED / f"{game}-1.json")
    keys_of_that_release = saved["characters"][0].keys() - {"portrait"}
    for before, now in zip(old, api.generate(game, len(old), seed=saved["seed"]), strict=True):
        assert not changed_keys(before, now) & keys_of_that_release


def test_render_sets_a_field_of_a_saved_character_and_says_what_changed(tmp_path):
    party = api.generate("xgear", 4, seed="a", pins={"hp": "5"})
    file, out = api.save(party, tmp_path / "a.json"), tmp_path / "b.json"
    told = genkit("render --set 2.hp=6 --lock pips", file, "-o", out).stderr
    after = api.load(out)
    assert f"2. {party[1].name}, hp: 5 -> 6" in told
    assert changed_keys(party[1], after[1]) == {"points"}
    assert [after[seat] for seat in (0, 2, 3)] == [party[seat] for seat in (0, 2, 3)]


@pytest.mark.parametrize("count", [4, 5, 6])
@pytest.mark.parametrize("name", ["Quill Harrow", "Xu", "Мария Иванова"])
def test_a_pinned_name_renames_no_teammate(count, name):
    for seed in "stuvw":
        plain = api.generate("rwby", count, seed=seed)
        pinned = api.generate("rwby", count, seed=seed, pins={"2.name": name})
        assert [h.name for h in pinned] == [name if h is plain[1] else h.name for h in plain]
        assert sorted(hunter.place for hunter in pinned) == list(range(1, count + 1))
        for hunter in pinned:
            initials = [word[0] for word in hunter.name.split()]
            assert hunter.team[hunter.place - 1] in initials or not hunter.name.isascii()
        assert bool(pinned.notices) == (pinned[0].team != plain[0].team)


def test_the_command_says_that_a_name_changed_the_team():
    typed = "rwby sheets -n 6 --seed s --format text --set"
    assert "the team changed: CELADN (Celadon) ->" in genkit(typed, "2.name=Quill Harrow").stderr


@pytest.mark.parametrize("count", [5, 6])
def test_a_fifth_and_sixth_player_are_on_the_team(count):
    for seed in range(15):
        team = api.generate("rwby", count, seed=str(seed))
        for after in (team, api.reroll(team, "name", "weapon"), api.reroll(team, "team")):
            assert len(after[0].team) == count
            assert_complementary(after.items)
            for hunter in after:
                assert_legal(hunter)
                assert_playable(hunter)


def test_a_pinned_team_keeps_every_letter_or_is_refused():
    assert_complementary((team := api.generate("rwby", 5, seed="s", pins={"team": "CLDNI"})).items)
    assert team[0].team == "CLDNI"
    assert api.generate("rwby", 5, pins={"team": "Silver"})[4].team == "SILVR"
    assert "5 letters, for 4" in genkit("rwby sheets -n 4 --set team=CLDNI", code=2).output


def test_two_saved_teams_stay_two():
    eight = api.generate("rwby", 8, seed="s")
    after = api.reroll(replace(eight, items=eight.items[:6]), "academy", only=[5])
    assert after.items[:4] == eight.items[:4]
    assert after[4].academy == after[5].academy != eight[4].academy
