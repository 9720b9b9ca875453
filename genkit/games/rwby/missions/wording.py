"""The house rules of a mission's fights, in words, from the numbers that the simulator uses."""

from collections.abc import Mapping

from genkit.core.words import counted, with_article
from genkit.games.rwby.combat import encounter as house
from genkit.games.rwby.combat.encounter import Objective
from genkit.games.rwby.content import Setback, Turn, Use
from genkit.games.rwby.rules import PAIRS, Rules


def semblance_uses(rules: Rules) -> Mapping[Use, str]:
    more = f"{house.SEMBLANCE_DICE}d{rules.damage_die}"
    return {
        "strike": f"Deal your damage dice and {more} more to any enemy in sight.",
        "sweep": f"Deal one roll of your damage dice to each of {house.SWEEP_TARGETS} enemies.",
        "dash": f"Go anywhere and make a melee attack, even on a flier, with +1d{rules.die}.",
        "bind": "An enemy in sight is Held and Staggered.",
        "dazzle": "An enemy in sight is Blinded and Confused.",
        "expose": f"An enemy in sight is Weakened, and the next hit on it deals {more} more.",
        "guard": "The next hit on anyone in the team this round does nothing.",
        "rally": f"Everyone in the team adds 1d{rules.die} to their next attack roll.",
        "mend": f"Anyone in the team regains {house.AURA_GIFT} Aura.",
    }


def setback(cost: Setback, reserve: str) -> str:
    """What a failed check does to the next fight."""
    return {
        "": "",
        "aura": f"Everyone starts {house.SETBACK_AURA} Aura down.",
        "capacity": "Everyone starts with no Capacity.",
        "ambush": "It is an ambush.",
        "foe": f"Add {with_article(reserve)}.",
    }[cost]


def twist(turn: Turn, villain: str, reserve: str) -> str:
    return {
        "": "",
        "cool": "The team gains a level of Cool at once.",
        "aura": f"Everyone still standing regains {house.AURA_GIFT} Aura.",
        "time": "The clock gains a round.",
        "stagger": f"{villain} is Staggered and Weakened.",
        "foes": f"{counted(house.TWIST_FOES, reserve)} join in.",
    }[turn]


def shape_rule(goal: Objective, stake: str, reserve: str) -> str:
    check = f"{goal.pair} {goal.threshold} ({'+'.join(PAIRS[goal.pair])})"
    return {
        "hunt": f"At the start of each phase the villain hides in {stake}. It can attack, but "
        f"cannot be attacked until someone finds it: {check}, in place of an attack.",
        "chase": f"The whole map is on the move. As each round starts, one hunter (take turns) "
        f"rolls {check} to lead the way past {stake}, for no action. On a failure the villain "
        "pulls ahead for that round: it has Cover, and is out of melee reach.",
        "defence": f"At the end of each round one hunter rolls {check} to protect {stake}, for no "
        f"action. Each failure marks a box under the map, and all {goal.marks} lose the fight. "
        f"After every even round, {with_article(reserve)} joins in.",
        "rescue": f"The villain shelters behind {stake}, and takes half damage (rounded down) "
        f"while any is held. The map marks {goal.marks}. To free one from within 3 squares, roll "
        f"{check} in place of an attack.",
        "duel": f"As each round starts the team names a champion, not last round’s unless alone. "
        f"They roll {check} to face down {stake}: success gives one more action and attack this "
        "round. The others make only one attack each. All the villain’s attacks but its Special "
        "go at the champion.",
        "infiltration": f"The map marks {counted(goal.marks, 'alarm')} ({stake}). As a round "
        f"ends, each live one brings {with_article(reserve)}. To silence one from within 3 "
        f"squares, roll {check} in place of an attack.",
    }[goal.shape]
