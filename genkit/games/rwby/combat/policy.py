"""How a sensible team and QM play a fight out. The manual states this policy in words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from genkit.games.rwby.combat import encounter as house
from genkit.games.rwby.combat.dice import fumble_gaps
from genkit.games.rwby.combat.encounter import Encounter
from genkit.games.rwby.combat.field import Field
from genkit.games.rwby.combat.fighters import Build, Fighter, Foe
from genkit.games.rwby.rules import Rules

_SEMBLANCE_ROUNDS = 3
_WEAK_SEMBLANCE = 6
_SPARE_AURA = 5


class Round(NamedTuple):
    """How things stand at a round's end. `aura_spent` is a share of the team's."""

    progress: int
    aura_spent: float


class Run(NamedTuple):
    """`villain_turns` counts those in which it attacked."""

    won: bool
    rounds: list[Round]
    villain_turns: int
    knocked_out: int


def play(
    rules: Rules,
    team: Sequence[Build],
    encounter: Encounter,
    rng: Random,
    runs: int,
    stunts: bool = True,
) -> Iterator[Run]:
    """Without `stunts`, only a natural 20 or the twist earns Cool."""
    goal = encounter.objective
    needs = {build: goal.threshold - build.bonus(goal.pair) if goal else 0 for build in team}
    seat_needs = [needs[build] for build in team]
    for fumbles in fumble_gaps(rng, rules.die, runs):
        yield _Fight(Field(rules, team, encounter, rng, fumbles), seat_needs, stunts).run()


class _Fight:
    """`needs` is what each hunter's dice must show for the check of the mission's shape."""

    def __init__(self, field: Field, needs: Sequence[int], stunts: bool) -> None:
        self.field, self.stunts = field, stunts
        self.needs = dict(zip(field.team, needs, strict=True))
        self.round = self.villain_turns = 0
        self.champion: Fighter | None = None
        self.may_stunt = self.earned_cool = self.champion_leads = False

    def run(self) -> Run:
        field, everyone = self.field, list(self.needs)
        whole_aura = sum([fighter.aura for fighter in everyone]) or 1
        is_ambush, rounds = self._set_back(), []
        while self.round < field.clock and field.team and not field.is_won:
            self.round += 1
            self._open_round()
            if is_ambush:
                self._enemies_turn()
            for seat, fighter in enumerate(everyone):
                if fighter.health and not field.is_won:
                    self._turn(fighter, seat)
            if not is_ambush:
                self._enemies_turn()
            if field.team and not field.is_won:
                self._close_round()
            left = sum([fighter.aura for fighter in everyone])
            rounds.append(Round(field.progress, 1 - left / whole_aura))
        return Run(field.is_won, rounds, self.villain_turns, len(everyone) - len(field.team))

    def _set_back(self) -> bool:
        """Applies what went wrong before the fight, and says whether it is an ambush."""
        field = self.field
        setbacks = [risk.setback for risk in field.encounter.risks if field.random() < risk.chance]
        for setback in setbacks:
            for fighter in field.team:
                if setback == "aura":
                    fighter.aura = max(fighter.aura - house.SETBACK_AURA, 0)
                elif setback == "capacity":
                    fighter.capacity = 0
        field.reinforce(setbacks.count("foe"))
        return "ambush" in setbacks

    def _open_round(self) -> None:
        field = self.field
        self.may_stunt, self.earned_cool, field.guards = self.stunts, False, 0
        if field.shape == "chase":
            field.is_ahead = field.check(self.needs[field.team[self.round % len(field.team)]]) < 0
        elif field.shape == "duel":
            rested = [fighter for fighter in field.team if fighter is not self.champion]
            self.champion = max(rested or field.team, key=lambda fighter: fighter.aura)
            self.champion_leads = field.check(self.needs[self.champion]) >= 0

    def _close_round(self) -> None:
        field = self.field
        if field.shape == "defence":
            if field.check(min([self.needs[fighter] for fighter in field.team])) < 0:
                field.marks -= 1
            if not field.marks:
                field.clock = self.round
            if self.round % 2 == 0:
                field.reinforce(1)
        elif field.shape == "infiltration":
            field.reinforce(field.marks)
        if self.earned_cool and field.cool < field.rules.soft_cap:
            field.cool += 1

    def _turn(self, fighter: Fighter, seat: int) -> None:
        field, rules, build = self.field, self.field.rules, fighter.build
        actions, attacks = rules.actions - 1 if fighter.slowed else rules.actions, rules.attacks
        if self.champion:
            attacks = attacks if fighter is self.champion else 1
            if fighter is self.champion and self.champion_leads:
                actions, attacks = actions + 1, attacks + 1
        if self.may_stunt and field.cool < rules.soft_cap and actions:
            actions -= 1
            self.earned_cool = field.check(house.STUNT_THRESHOLD - max(build.pairs)) >= 0
            self.may_stunt = not self.earned_cool
        if actions and self._works_on_objective(fighter):
            actions, attacks = actions - 1, attacks - 1
        is_due = (self.round + seat) % _SEMBLANCE_ROUNDS == 0 and fighter.spent_in != field.phase
        if is_due and actions and attacks and fighter.aura and not fighter.muted:
            actions, attacks = actions - 1, attacks - 1
            self._semblance(fighter)
        fighter.slowed = fighter.muted = False
        self._attacks(fighter, seat, actions, attacks)

    def _works_on_objective(self, fighter: Fighter) -> bool:
        field = self.field
        if field.is_hidden:
            field.is_hidden = field.check(self.needs[fighter]) < 0
            return True
        if field.marks and field.shape != "defence" and self.round > 1:
            if field.check(self.needs[fighter]) >= 0:
                field.marks -= 1
            return True
        return False

    def _target(self, seat: int) -> Foe | None:
        """Every second hunter clears the small fry, and the rest go for the villain."""
        field = self.field
        if field.foes and (seat % 2 or field.is_hidden or not field.villain):
            return field.foes[0]
        return None if field.is_hidden else field.villain

    def _attacks(self, fighter: Fighter, seat: int, actions: int, attacks: int) -> None:
        field, rules, build = self.field, self.field.rules, fighter.build
        may_close = self.round > 1 and build.melee + build.strength // 2 >= build.ranged
        beside, has_dusted = None, False
        while actions > 0 and attacks > 0 and fighter.health and not field.is_won:
            foe = self._target(seat)
            if foe is None:
                break
            is_melee = may_close and not (
                ("flies" in foe.enemy.traits and "Held" not in foe.statuses)
                or (field.is_ahead and foe is field.villain)
            )
            actions -= 1
            if is_melee and foe is not beside and (actions or fighter.capacity < rules.shot_cost):
                beside = foe
                continue
            is_melee = is_melee and foe is beside
            cost = 0 if is_melee else rules.shot_cost
            if fighter.capacity < cost:
                fighter.capacity = build.capacity
                continue
            dust = build.crystal if is_melee else build.round
            if dust and not has_dusted and fighter.capacity >= cost + rules.dust_cost:
                cost, has_dusted = cost + rules.dust_cost, True
            else:
                dust = ""
            fighter.capacity -= cost
            attacks -= 1
            field.attack(fighter, foe, is_melee, dust)
        if actions > 0:
            fighter.capacity = build.capacity

    def _semblance(self, fighter: Fighter) -> None:
        field, rules, build = self.field, self.field.rules, fighter.build
        foe = self._target(0)
        if foe is None:
            return
        empowers = not field.cool and build.semblance < _WEAK_SEMBLANCE
        empowers = empowers and fighter.aura >= _SPARE_AURA + rules.empower_cost
        if empowers:
            fighter.aura -= rules.empower_cost
        if field.check(house.SEMBLANCE_THRESHOLD - build.semblance, 1 if empowers else 0) < 0:
            fighter.aura = max(fighter.aura - rules.failed_semblance_cost, 0)
            return
        fighter.spent_in = field.phase
        match build.use:
            case "strike":
                field.hurt(foe, field.roll_damage(house.SEMBLANCE_DICE))
            case "sweep":
                others = [other for other in field.foes if other is not foe]
                damage = field.roll_damage()
                for each in [*others[: house.SWEEP_TARGETS - 1], foe]:
                    field.hurt(each, damage)
            case "dash":
                fighter.rallied = True
                field.attack(fighter, foe, True)
            case "bind":
                foe.suffer("Held")
                foe.suffer("Staggered")
            case "dazzle":
                foe.suffer("Blinded")
                foe.suffer("Confused")
            case "expose":
                foe.weakened = foe.exposed = True
            case "guard":
                field.guards += 1
            case "rally":
                for friend in field.team:
                    friend.rallied = True
            case "mend":
                field.restore(min(field.team, key=lambda friend: friend.aura))

    def _enemies_turn(self) -> None:
        field = self.field
        seat = field.anyone()
        if field.villain and not field.is_won:
            seat = self._villains_turn(field.villain, seat)
        for foe in field.foes[:]:
            if field.is_won:
                break
            enemy, seat = foe.enemy, seat + 1
            # Until it has closed in, an enemy that cannot both move and attack does nothing.
            if self.round > 1 or not foe.statuses & {"Held", "Staggered"}:
                field.strike_out(foe, enemy.attack if self.round % 2 else enemy.special, seat)
            foe.statuses.clear()

    def _villains_turn(self, villain: Foe, seat: int) -> int:
        """Its Special comes first. The end of a phase ends its turn."""
        field, enemy = self.field, villain.enemy
        actions = field.encounter.phases[field.phase].actions
        if "Staggered" in villain.statuses:
            actions = max(actions - 1, 1)
        self.villain_turns += 1
        for action in range(actions):
            if villain.health <= 0:
                break
            is_called_out = action and self.champion in field.team
            seat = field.team.index(self.champion) if self.champion and is_called_out else seat + 1
            field.strike_out(villain, enemy.attack if action else enemy.special, seat)
        villain.statuses.clear()
        if "mends" in enemy.traits and villain.health:
            villain.health = min(villain.health + house.MENDING, enemy.health)
        return seat
