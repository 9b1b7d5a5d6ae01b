"""What the controls draw on the table: the selection, the targets and the plan of the click under the pointer."""

from game.model import commands as cmd
from game.model.squad import Squad
from game.rules import odds
from game.rules.questions.options import Verb
from game.table.measure import towards
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.instruments import draw_sight
from game.ui.battle.omens import label_omen
from game.ui.battle.previews import attack_of
from game.ui.battle.stance import Plan, Stance
from game.ui.battle.wording import percent
from game.ui.board import abilities, sketch
from game.ui.board.pen import Pen
from game.ui.board.still import Mark, mark
from game.ui.board.view import BoardView

_MOST_LABELS = 8
_AIMED: tuple[Verb, ...] = ("shoot", "suppress", "charge", "embark", "order")


def rings(controls: Controls) -> list[Mark]:
    """Round the selected squad and the rest of its unit, and round the units that could be selected instead."""
    world, stance, marks = controls.world, controls.stance, []

    def ring(squad: Squad, colour: theme.Colour, width: float, dashed: bool = False) -> None:
        if squad.on_table:
            marks.append(mark(Pen.ring, squad.at, squad.radius + 0.18, colour, width, dashed, shadow=not dashed))

    for unit in controls.ready if stance is None or stance.barred else ():
        for squad in world.squads_of(unit):
            ring(squad, theme.CHOICE, 2.5)
    if stance:
        ring(world.squad(stance.squad.inside or stance.squad.id), theme.WHITE, 2.5)
        for mate in world.squads_of(stance.squad.unit):
            if mate.id != stance.squad.id:
                ring(mate, theme.WHITE, 1, dashed=True)
    return marks


def draw_choices(pen: Pen, board: BoardView, controls: Controls) -> None:
    """The plan under the pointer, and what else could be clicked."""
    world, stance, plan = controls.world, controls.stance, controls.plan
    if onset := world.decision.onset:
        board.draw_commands(pen, [cmd.Charge(onset.squad, onset.target, onset.route[:-1])])
    if stance is None:
        return
    board.draw_commands(pen, controls.conductor.queue, theme.MUTED)
    if stance.marcher and stance.marcher.so_far:
        pen.line((stance.squad.at, *stance.marcher.so_far), theme.WHITE)
        pen.ring(stance.marcher.so_far[-1], 0.15, theme.WHITE, 4)
    if volley := world.decision.volley:
        sketch.draw_aim(pen, stance.squad, world.squad(volley.target), theme.WHITE)
    if plan:
        _draw_plan(pen, board, stance, plan, controls)
    if verb := next((each for each in _AIMED if each == controls.mode), None):
        _draw_targets(pen, stance, verb, controls)
    elif not controls.tool and not (plan and plan.commands):
        for target in stance.targets("shoot") if stance.waiting in ("action", "landed") else ():
            pen.brackets(target.at, target.radius, theme.REACH, 1)


def _summary(stance: Stance, command: cmd.Command, target: Squad) -> str:
    attack = attack_of(stance, command)
    if attack and attack.how == "suppress":
        return f"{percent(odds.suppress_odds(stance.squad, target).suppressed)} Suppressed"
    if attack:
        return f"{attack.needed}+ to hit"
    if isinstance(command, cmd.Charge):
        return f"{percent(odds.charge_odds(stance.world, stance.squad, target, stance.contact(command)).won)} to win"
    return ""


def _draw_targets(pen: Pen, stance: Stance, verb: Verb, controls: Controls) -> None:
    kinds = {"shoot": cmd.Shoot, "suppress": cmd.Suppress}
    for index, target in enumerate(stance.targets(verb)):
        if not (controls.plan and controls.plan.target == target):
            pen.brackets(target.at, target.radius, theme.REACH, 1.5)
            if verb in (*kinds, "charge") and index < _MOST_LABELS:
                command = kinds[verb](stance.squad.id, target.id) if verb in kinds else stance.charge_at(target)
                pen.label(_summary(stance, command, target).partition(" ")[0], target.at, above=target.radius)


def _draw_plan(pen: Pen, board: BoardView, stance: Stance, plan: Plan, controls: Controls) -> None:
    squad, target, pointer = stance.squad, plan.target, pen.camera.point(pen.ui.mouse)
    if plan.refusal:
        if target and squad.on_table and plan.intent in ("shoot", "suppress"):
            draw_sight(pen, stance.world, squad, target, refused=True)
        elif not target:
            pen.cross(pointer)
        return
    if target and (text := _summary(stance, plan.commands[0], target)):
        pen.label(text, target.at, above=target.radius)
    if plan.moves and plan.arrival:
        text = f"{plan.cost:.1f}″{', both actions' if plan.moves > 1 else ''}"
        pen.label(text, plan.arrival.at, theme.INK, theme.WHITE, above=squad.radius)
    if stance.warning and (near := target or plan.arrival):
        pen.label(stance.warning.removesuffix(" (A4)"), near.at, theme.PENALTY, above=-near.radius, icon="warning")
    if plan.omens and plan.arrival:
        label_omen(pen, plan.omens[0], plan.arrival, squad.side)
    if plan.arrival and controls.outlook and plan.intent != "drop" and not plan.leaves:
        for attack in controls.outlook.shots[:_MOST_LABELS]:
            enemy = attack.target
            ends = towards(plan.arrival.at, enemy.at, squad.radius), towards(enemy.at, plan.arrival.at, enemy.radius)
            pen.line(ends, theme.REACH, 1, dashed=True, shadow=False)
            pen.label(f"{attack.needed}+", enemy.at, above=enemy.radius, style=theme.SMALL)
    if plan.arrival and plan.moves:
        abilities.draw_auras(pen, [plan.arrival])
    board.draw_commands(pen, plan.commands)
