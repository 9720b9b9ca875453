"""The state of a session, and how each rule changes it. Makes no choices for the players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from genkit.core.dice import Dice
from genkit.games.xgear.model import Aspect, Item, Outcast, Pool
from genkit.games.xgear.rolls import Check
from genkit.games.xgear.rules import Rules, best_items, declined, load


@dataclass(slots=True, eq=False)
class Kept:
    """An item as it was bought and as it is now. A natural 1 wears it once a session."""

    original: Item
    current: Item
    worn: bool = False


class Player:
    """A character in play. HP follows from damage taken, so that points can move."""

    def __init__(self, rules: Rules, character: Outcast) -> None:
        self.rules = rules
        self.points, self.pips = character.points, character.pips
        self.level, self.sp = character.level, character.sp
        self.pack = [Kept(item, item) for item in character.gear]
        self.best = best_items(character.gear)
        self.damage = self.make_rolls_used = self.items_lost = 0
        self.dark_off = self.doubled = False
        self.fell = not self.hp
        self.expertise: set[str] = set(character.expertise)

    @property
    def max_hp(self) -> int:
        return self.rules.max_hp(self.points)

    @property
    def hp(self) -> int:
        return self.max_hp - self.damage

    def hurt(self, amount: int) -> int:
        """The damage taken: HP stops at 0."""
        taken = min(amount, self.hp)
        self.damage += taken
        self.fell = self.fell or not self.hp
        return taken

    def heal(self, amount: int) -> None:
        self.damage = max(0, self.damage - amount)

    def move_point(self, source: Pool, to: Pool) -> bool:
        carried = load(kept.current for kept in self.pack)
        moved = self.rules.moved(self.points, source, to, self.damage, carried)
        self.points = moved or self.points
        return moved is not None

    def burn_make_roll(self, cost: int) -> bool:
        if self.points.make_rolls < cost or self.make_rolls_used >= self.rules.most_make_rolls:
            return False
        self.points = replace(self.points, make_rolls=self.points.make_rolls - cost)
        self.make_rolls_used += 1
        return True

    def wear(self, aspect: Aspect, steps: int) -> None:
        kept = next(kept for kept in self.pack if kept.current is self.best[aspect])
        if not kept.worn:
            kept.worn = True
            self.decline(kept, steps)

    def decline(self, kept: Kept, steps: int) -> None:
        if item := declined(kept.current, steps):
            kept.current = item
            self.repack(self.pack)
        else:
            self.lose(kept)

    def lose(self, kept: Kept) -> None:
        self.items_lost += 1
        self.repack([other for other in self.pack if other is not kept])

    def gain(self, item: Item) -> None:
        self.repack([*self.pack, Kept(item, item)])

    def has_room_for(self, item: Item) -> bool:
        carried = load(kept.current for kept in self.pack)
        return carried + item.slots <= self.rules.slots(self.points)

    def repack(self, pack: list[Kept]) -> None:
        self.pack, self.best = pack, best_items(kept.current for kept in pack)


class Session:
    """A party, and all that hangs over it. `fated` holds each Fate's remaining cards."""

    def __init__(self, rules: Rules, party: Sequence[Outcast], dice: Dice) -> None:
        self.rules, self.dice = rules, dice
        self.players = [Player(rules, character) for character in party]
        self.lore = rules.lore.start
        self.fated: dict[Aspect, int] = {}
        self.setback = self.defmod = self.damage_die = 0
        self.make_roll_cost = self.decline_steps = 1
        self.doubled = self.shared_pain = False
        self.damage: Counter[str] = Counter()
        self.bought: list[Item] = []
        self.bought_by_midgame = False

    def living(self) -> list[Player]:
        return [player for player in self.players if player.hp]

    def check(self, player: Player, aspect: Aspect, forced_dark: bool = False) -> Check:
        item = player.best.get(aspect)
        return Check(
            aspect,
            item.aspects[aspect] if item else None,
            player.pips.get(aspect, 0),
            self.defmod,
            self.doubled or player.doubled or self.setback > 0,
            forced_dark,
            self.damage_die,
        )

    def passes(self, player: Player, aspect: Aspect, expertise: str) -> bool:
        """Whether Expertise or Fate spares the player this roll of a card."""
        return expertise in player.expertise or (aspect in self.fated and aspect in player.best)

    def hurt(self, player: Player, amount: int, cause: str) -> None:
        self.damage[cause] += player.hurt(amount)

    def spend(self, sp: int) -> None:
        """From everyone's coins, pooled."""
        for player in self.players:
            share = min(sp, player.sp)
            player.sp, sp = player.sp - share, sp - share

    def end_card(self) -> None:
        self.setback = max(0, self.setback - 1)
        self.fated = {aspect: left - 1 for aspect, left in self.fated.items() if left > 1}

    def stop_harm(self, before: "Snapshot") -> None:
        """Undo the damage and wear since the snapshot."""
        self.damage = before.damage
        for player, (damage, fell, items_lost, pack) in zip(
            self.players, before.players, strict=True
        ):
            player.damage = min(player.damage, damage)
            player.fell = fell or not player.hp
            player.items_lost = items_lost
            player.repack(pack)


class Snapshot:
    """What Stop-Harm puts back."""

    def __init__(self, session: Session) -> None:
        self.damage = session.damage.copy()
        self.players = [
            (p.damage, p.fell, p.items_lost, [Kept(k.original, k.current, k.worn) for k in p.pack])
            for p in session.players
        ]
