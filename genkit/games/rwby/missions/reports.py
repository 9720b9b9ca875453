"""What `rwby mission` and `rwby simulate` give back."""

from msgspec import to_builtins

from genkit.core.document import Report
from genkit.core.words import counted, listed
from genkit.games.rwby.content import RwbyGame
from genkit.games.rwby.documents import RwbyOrder
from genkit.games.rwby.missions.odds import simulate
from genkit.games.rwby.missions.story import dossier_for, plan_for, story_of
from genkit.games.rwby.missions.view import Dossier, Fight


def mission_report(game: RwbyGame, order: RwbyOrder) -> Report:
    story, file = story_of(game, order), dossier_for(game, order)
    pieces = [piece for document in (*story.pages, *story.cutouts) for piece in document.pieces]
    document = story.pages[0]._replace(title=story.title, pieces=pieces)
    data = {
        "seed": order.seed,
        "difficulty": file.difficulty,
        **to_builtins(file.mission),
        "villain": to_builtins(file.villain),
        "rule": file.rule.text,
        "fights": [
            _fight_data("Skirmish", file.skirmish),
            _fight_data("Showdown", file.showdown) | {"phases": _phase_data(file)},
        ],
        "semblances": [
            {"hunter": move.sheet.name, "name": move.sheet.semblance.name, "use": move.text}
            for move in file.moves
        ],
    }
    return Report(_told(file), data, document)


def odds_report(game: RwbyGame, order: RwbyOrder, runs: int) -> Report:
    plan = plan_for(game, order)
    fights = simulate(game.rules, plan, order.seed, runs)
    lines = [
        f"{plan.mission.title}: {counted(len(plan.team), 'hunter')} against {plan.villain.name}, "
        f"{plan.difficulty} difficulty, {counted(runs, 'run')}.",
        "          Rounds   Won  Aura spent  Knocked out  Won with no stunts",
        *(
            f"{odds.name:<10}{odds.rounds:>6.1f}{odds.wins:>6.0%}{odds.aura_spent:>12.0%}"
            f"{odds.knocked_out:>13.0%}{odds.wins_without_cool:>20.0%}"
            for odds in fights
        ),
        f"The villain takes {fights[-1].villain_turns:.1f} turns, and three or more in "
        f"{fights[-1].villain_acts_three_times:.0%} of runs.",
    ]
    data = {
        "seed": order.seed,
        "title": plan.mission.title,
        "difficulty": plan.difficulty,
        "players": len(plan.team),
        "runs": runs,
        "fights": [odds._asdict() for odds in fights],
    }
    return Report("\n".join(lines), data)


def _fight_data(name: str, fight: Fight) -> dict[str, object]:
    enemies = [{"count": copies, **to_builtins(enemy)} for enemy, copies in fight.squads]
    return {"name": name, "site": fight.site, "clock": fight.clock, "enemies": enemies}


def _phase_data(file: Dossier) -> list[dict[str, object]]:
    return [{"actions": stage.actions, **to_builtins(stage.enemy)} for stage in file.stages]


def _told(file: Dossier) -> str:
    mission = file.mission
    checks = [f"{file.checks_scene}. {file.checks_title}. {mission.approach}"] + [
        f"  {check.task.task}: {check.task.pair} {check.task.threshold}. "
        f"On a failure: {check.task.failure} {setback}".rstrip()
        for check, setback, _ in file.trials
    ]
    phases = [
        f"  Phase {number}: Health {enemy.health}, Defense {enemy.defense}, "
        f"{counted(actions, 'attack')}. {enemy.attack.name} {enemy.attack.threshold} for "
        f"{enemy.attack.damage}; {enemy.special.name} {enemy.special.threshold} for "
        f"{enemy.special.damage}."
        for number, (enemy, actions, _) in enumerate(file.stages, 1)
    ]
    showdown = [
        *_fight_lines(file.showdown),
        f"  {file.villain.name} ({file.boss.name}). {file.villain.about}".rstrip(),
        *phases,
        f"  {file.rule.name}: {file.rule.text}",
        f"  Twist: {mission.twist} {file.twist}".rstrip(),
    ]
    ending = [f"Success: {mission.success}", f"Failure: {mission.failure}"]
    if mission.reward:
        ending.append(f"Reward: {mission.reward.name}. {mission.reward.text}")
    head = [mission.title, f"{mission.place}.", f"Client: {mission.client}.", mission.goal]
    parts = [head, [mission.briefing], *sorted([checks, _fight_lines(file.skirmish)])]
    return "\n\n".join("\n".join(lines) for lines in (*parts, showdown, ending))


def _fight_lines(fight: Fight) -> list[str]:
    foes = listed(f"{copies} × {enemy.name}" for enemy, copies in fight.squads)
    return [
        f"{fight.scene}. {fight.title}. {fight.text}",
        f"  {counted(fight.clock, 'round')}" + (f", with {foes}." if foes else "."),
    ]
