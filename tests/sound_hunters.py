"""What a character and a team of Champion Quest must be, by the rules and by our own aims."""

from genkit import games
from genkit.games.rwby import content

GAME = games.load("rwby")
MELEE = {"aggressive": "END", "precise": "AGI", "elegant": "DIS"}
RANGED = {"heavy": "END", "accurate": "DIS", "energy": "WIL"}
VARIANT_OF = {
    entry.form: entry.variant
    for table in (content.MELEE_FORMS, content.RANGED_FORMS)
    for entry in GAME.entries(table)
}
HUE = {name.name: name.hue for name in GAME.entries(content.NAMES)}


def assert_legal(hunter):
    assert sorted(hunter.attributes.values()) == [0, 1, 2, 3, 4, 5]
    assert hunter.semblance.attribute != "WIL"
    names = {mod.name for mod in hunter.modifications}
    assert len(names) == len(hunter.modifications) == hunter.attributes["DIS"]
    assert "Mixed Capacity" not in names or sum(name.endswith(" Dust") for name in names) >= 2


def attacks(hunter):
    of, weapon = hunter.attributes, hunter.weapon
    return of["STR"] + of[MELEE[weapon.melee]], of["AGI"] + of[RANGED[weapon.ranged]]


def assert_playable(hunter):
    of, weapon = hunter.attributes, hunter.weapon
    for variant, seconds in ((weapon.melee, MELEE), (weapon.ranged, RANGED)):
        assert of[seconds[variant]] >= max(of[second] for second in seconds.values()) - 1
    assert max(attacks(hunter)) >= 6
    assert of["WIL"] + of[hunter.semblance.attribute] >= 3
    assert VARIANT_OF[weapon.melee_form] == weapon.melee
    assert VARIANT_OF[weapon.ranged_form] == weapon.ranged


def assert_complementary(team):
    for letter, hunter in zip(team[0].team, sorted(team, key=lambda h: h.place), strict=True):
        assert letter in [word[0] for word in hunter.name.split()]
    assert len({(h.team, h.team_word, h.academy) for h in team}) == 1
    for own in (
        lambda h: max(h.attributes, key=h.attributes.get),
        lambda h: h.semblance.name,
        lambda h: h.weapon.name,
        lambda h: h.weapon.melee_form,
        lambda h: h.weapon.ranged_form,
        lambda h: h.name.split()[0],
        lambda h: h.name.split()[1],
        lambda h: h.color,
        lambda h: h.drive,
    ):
        assert len(set(map(own, team))) == len(team)
