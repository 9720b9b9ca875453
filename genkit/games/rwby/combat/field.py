"""One fight's state, and the rules that change it: checks, hits, defences and phases."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from random import Random

from genkit.games.rwby.combat import encounter as house
from genkit.games.rwby.combat.dice import totals
from genkit.games.rwby.combat.encounter import Encounter
from genkit.games.rwby.combat.fighters import FIERCE, Build, Fighter, Foe
from genkit.games.rwby.content import Attack
from genkit.games.rwby.rules import NATURAL_DICE, Rules, wounded

MISS = -1


class Field:
    """`progress` is the most Health that the villain has been down by, over all its phases."""

    def __init__(
        self,
        rules: Rules,
        team: Sequence[Build],
        encounter: Encounter,
        rng: Random,
        fumbles: Iterator[int],
    ) -> None:
        self.rules, self.encounter, self.random = rules, encounter, rng.random
        self._fumbles, self._until_fumble = fumbles, next(fumbles)
        self._best = 1 / (rules.die**NATURAL_DICE - 1)
        self._checks, self._damage = totals(rules.die, natural=True), totals(rules.damage_die)
        self.team = [Fighter(build) for build in team]
        self.foes = [Foe(squad.enemy) for squad in encounter.squads for _ in range(squad.copies)]
        self.villain = Foe(encounter.phases[0].enemy) if encounter.phases else None
        self.shape = encounter.objective.shape if encounter.objective else ""
        self.marks = encounter.objective.marks if encounter.objective else 0
        self.clock = encounter.clock
        self.is_hidden = self.shape == "hunt"
        self.is_ahead = self.is_won = False
        self.cool = self.phase = self.guards = self.progress = self._broken = 0

    def check(self, needed: int, extra: int = 0) -> int:
        """By how much the dice beat `needed`, which is below 0 on a failure."""
        self._until_fumble -= 1
        if not self._until_fumble:
            self._until_fumble, self.cool = next(self._fumbles), 0
            return MISS
        if self.random() >= self._best:
            return bisect(self._checks[self.cool + extra], self.random()) - needed
        if self.cool < self.rules.soft_cap:
            self.cool += 1
        others = bisect(totals(self.rules.die)[self.cool + extra], self.random())
        return max(NATURAL_DICE * self.rules.die + others - needed, 0)

    def roll_damage(self, extra: int = 0) -> int:
        return bisect(self._damage[self.rules.damage_dice + self.cool + extra], self.random())

    def attack(self, fighter: Fighter, foe: Foe, is_melee: bool, dust: str = "") -> None:
        rules, build, enemy = self.rules, fighter.build, foe.enemy
        needed = enemy.defense - (build.melee if is_melee else build.ranged)
        if foe.weakened:
            needed -= rules.status_shift
        if foe.cleaved:
            needed -= rules.status_shift
        if not is_melee and ("cover" in enemy.traits or (self.is_ahead and foe is self.villain)):
            needed += rules.status_shift
        margin = self.check(needed, 1 if fighter.rallied else 0)
        fighter.rallied = False
        if margin < 0:
            return
        steps, dice = margin // rules.threshold_step, rules.damage_dice + self.cool
        if steps >= 4 and foe is not self.villain:
            self.hurt(foe, foe.health)
            return
        if steps == 3 and not foe.cleaved and foe is self.villain:
            foe.cleaved, damage = True, self.roll_damage()
        elif steps >= 2 and dice * (rules.damage_die - 1) > enemy.bonus * (rules.damage_die + 1):
            damage = dice * rules.damage_die
        else:
            damage = self.roll_damage(enemy.bonus if steps else 0)
        if foe.exposed:
            damage += bisect(self._damage[house.SEMBLANCE_DICE], self.random())
        foe.weakened = foe.exposed = False
        if dust == FIERCE:
            damage += dice
        elif dust:
            foe.suffer(dust)
        self.hurt(foe, damage + build.strength if is_melee else damage)

    def hurt(self, foe: Foe, damage: int) -> None:
        if foe is not self.villain:
            foe.health -= damage
            if foe.health <= 0 and foe in self.foes:
                self.foes.remove(foe)
                self.is_won = self.is_won or not (self.foes or self.encounter.phases)
            return
        if self.marks and self.shape == "rescue":
            damage //= 2
        foe.health = foe.health - damage if foe.health > damage else 0
        progress = self._broken + foe.enemy.health - foe.health
        if progress > self.progress:
            self.progress = progress
        if not foe.health:
            self._end_phase(foe)

    def _end_phase(self, foe: Foe) -> None:
        phases = self.encounter.phases
        if self.phase + 1 == len(phases):
            self.is_won = True
            return
        self.phase += 1
        self._broken += foe.enemy.health
        self.villain = Foe(phases[self.phase].enemy)
        self.is_hidden = self.shape == "hunt"
        if self.phase + 1 == len(phases):
            self._twist(self.villain)
        self.strike_out(self.villain, self.villain.enemy.special, self.anyone())

    def _twist(self, villain: Foe) -> None:
        match self.encounter.turn:
            case "cool":
                self.cool += 1
            case "aura":
                for fighter in self.team:
                    self.restore(fighter)
            case "time":
                self.clock += 1
            case "stagger":
                villain.suffer("Staggered")
                villain.suffer("Weakened")
            case "foes":
                self.reinforce(house.TWIST_FOES)

    def reinforce(self, count: int) -> None:
        self.foes += [Foe(self.encounter.reserve) for _ in range(count)]

    def restore(self, fighter: Fighter) -> None:
        fighter.aura = min(fighter.aura + house.AURA_GIFT, fighter.build.aura)

    def wound(self, fighter: Fighter, damage: int) -> None:
        fighter.aura, fighter.health = wounded(fighter.aura, fighter.health, damage)
        if not fighter.health and fighter in self.team:
            self.team.remove(fighter)

    def anyone(self) -> int:
        return int(self.random() * len(self.team))

    def strike_out(self, foe: Foe, attack: Attack, seat: int) -> None:
        """An enemy's attack on the hunter in that seat. An area catches half the team, or two."""
        team = self.team
        if "area" in attack.tags:
            caught = min(max(len(team) // 2, 2), len(team))
            for fighter in [team[(seat + step) % len(team)] for step in range(caught)]:
                self._defend(fighter, foe, attack)
        elif team:
            self._defend(team[seat % len(team)], foe, attack)
        if "tires" in attack.tags:
            foe.weakened = True

    def _defend(self, fighter: Fighter, foe: Foe, attack: Attack) -> None:
        rules, build, tags = self.rules, fighter.build, attack.tags
        is_melee = "ranged" not in tags
        bonus = build.parry if is_melee and build.parry > build.dodge else build.dodge
        if fighter.aura and build.semblance_defence > bonus and not fighter.muted:
            bonus = build.semblance_defence
        if build.dust_defence > bonus and fighter.capacity >= rules.dust_cost:
            bonus = build.dust_defence
            fighter.capacity -= rules.dust_cost
        if not fighter.aura:
            bonus -= build.perception
        if ("Blinded" if attack is foe.enemy.attack else "Confused") in foe.statuses:
            bonus += rules.status_shift
        margin = self.check(attack.threshold - bonus)
        if margin >= rules.threshold_step:
            self._counter(fighter, foe, is_melee)
        elif margin < 0 and self.guards:
            self.guards -= 1
        elif margin < 0:
            is_swarming = "swarms" in foe.enemy.traits and len(self.foes) > len(self.team)
            self.wound(fighter, attack.damage + 1 if is_swarming else attack.damage)
            fighter.slowed = fighter.slowed or "slows" in tags
            fighter.muted = fighter.muted or "mutes" in tags
            if "drains" in tags and fighter.capacity:
                fighter.capacity -= 1

    def _counter(self, fighter: Fighter, foe: Foe, is_melee: bool) -> None:
        if foe.health <= 0 or (self.is_hidden and foe is self.villain):
            return
        if is_melee:
            self.attack(fighter, foe, True)
        elif fighter.capacity >= self.rules.shot_cost:
            fighter.capacity -= self.rules.shot_cost
            self.attack(fighter, foe, False)
