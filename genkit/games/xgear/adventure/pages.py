"""An adventure on paper, and as plain text."""

from genkit.art.shapes import subject_of
from genkit.core.dice import percent
from genkit.core.document import Cover, Document, Piece
from genkit.games.story import Story
from genkit.games.xgear import documents, plot
from genkit.games.xgear.adventure.build import make_adventure
from genkit.games.xgear.adventure.model import Adventure
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.vendors import describe_vendor
from genkit.games.xgear.view import describe_item


def story(game: XGearGame, order: documents.XGearOrder) -> Story:
    adventure = make_adventure(game, order)
    mystery, seed = adventure.mystery, order.seed
    prizes = [adventure.reward, *(spot.loot for spot in adventure.spots if spot.loot)]
    rewards = [item.name for item in prizes]
    spares = plot.spare_bosses(game, order, adventure.boss)
    bosses = documents.boss_pairs(game, [adventure.boss, *spares], seed)
    return Story(
        title=mystery.title,
        pages=[
            Document(f"Adventure: {mystery.title}", "page", _for_referee(adventure), seed),
            Document("The players’ map and shop", "page", _for_players(game, adventure), seed),
        ],
        cards=[
            Document("Sub bosses", "card", bosses, seed),
            Document("Loot", "card", [documents.gear_card(game, item) for item in prizes], seed),
        ],
        cutouts=[Document("Suspect, clue and riddle cards", "page", _props(adventure), seed)],
        used=[
            *(spot.riddle.question for spot in adventure.spots if spot.riddle),
            *(clue.name for clue in adventure.whodunit.clues),
            adventure.boss.name,
            # Not by name, which would bar each from its own story's finale.
            *(boss.question for boss in spares),
            *rewards,
        ],
        rewards=rewards,
        loot=prizes,
        picture=_picture(adventure),
        recap=mystery.recap or f"You took the case of {mystery.title}.",
    )


def booklet(game: XGearGame, adventure: Adventure, seed: str) -> Document:
    """The whole adventure in one document: the Referee's pages, then all of the players'."""
    title = adventure.mystery.title
    pieces = [*_for_referee(adventure), *_for_players(game, adventure), *_props(adventure)]
    cover = Cover(_picture(adventure), title, f"A mystery in {adventure.district}")
    return Document(f"Adventure: {title}", "page", pieces, seed, cover=cover)


def _picture(adventure: Adventure) -> str:
    return subject_of([adventure.mystery.title, adventure.district])


def _piece(template: str, adventure: Adventure, bookmark: str, **more: object) -> Piece:
    return Piece(f"xgear/{template}.xml", {"adventure": adventure, **more}, bookmark)


def _for_referee(adventure: Adventure) -> list[Piece]:
    return [
        _piece("adventure", adventure, "Referee: the case"),
        _piece("adventure-evidence", adventure, "Referee: suspects and clues"),
        _piece("adventure-spots", adventure, "Referee: the spots", is_overleaf=False),
        _piece("adventure-spots", adventure, "Referee: more spots", is_overleaf=True),
        _piece("adventure-finale", adventure, "Referee: the finale"),
    ]


def _for_players(game: XGearGame, adventure: Adventure) -> list[Piece]:
    shop = documents.vendor_page(game, adventure.vendor)
    return [_piece("adventure-map", adventure, "Players: the map"), shop]


def _props(adventure: Adventure) -> list[Piece]:
    return [
        _piece("adventure-suspects", adventure, "Players: suspect cards"),
        _piece("adventure-clues", adventure, "Players: clue and riddle cards"),
    ]


def describe(game: XGearGame, adventure: Adventure) -> str:
    mystery, boss, case = adventure.mystery, adventure.boss, adventure.whodunit
    lines = [f"{mystery.title} ({adventure.district})", mystery.hook, mystery.question]
    lines += [f"Shape: {adventure.shape}. {adventure.clock.bells} bells to {mystery.deadline}.", ""]
    for spot in adventure.spots:
        lines.append(f"{spot.number}. {spot.name}. {spot.text}".strip())
        if spot.vendor:
            lines.append(f"  Vendor: {adventure.vendor.name}.")
        if clue := spot.clue:
            rows = "".join(f" {hour}: {names}." for hour, names in clue.rows)
            lines.append(f"  Clue: {clue.name}. {clue.text}{rows} ({clue.means})")
        for each in spot.suspects:
            lines += [
                f"  Suspect: {each.name}, {each.role} ({', '.join(each.looks)}). {each.notice}",
                f"    Motive: {each.motive}. Secret: {each.secret}",
                f"    Claims: “{each.excuse}” Tells: “{each.tells}”",
            ]
        if spot.riddle and spot.loot:
            lines.append(f"  Riddle: {spot.riddle.question} ({spot.riddle.answer}.)")
            lines.append(f"  Prize: {describe_item(game.rules, spot.loot)}")
    lines += [
        "",
        f"The culprit is {case.culprit.name}, the {case.culprit.role}. {mystery.motive}",
        f"{case.method} The false claim is {case.liar}’s.",
        f"Confession: {mystery.confession}",
        f"Finale: {mystery.chase}",
        f"  Sub boss: {boss.name}. {boss.question} ({adventure.weak_spot.name}.)",
        f"  {mystery.mend}",
        f"Reward: {describe_item(game.rules, adventure.reward)}",
    ]
    if adventure.risk:
        lines.append(f"Risk: {percent(adventure.risk.fell)} of characters reach 0 HP.")
    return "\n".join([*lines, "", describe_vendor(game, adventure.vendor)])
