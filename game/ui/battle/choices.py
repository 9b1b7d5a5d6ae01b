"""What the controls draw on the table: the selection, the targets and the plan of the click under the pointer."""

from game.model import commands as cmd
from game.model.squad import Squad
from game.rules.odds import SuppressOdds
from game.rules.phrases import counted, percent
from game.rules.questions import forecasts, options
from game.rules.questions.options import Verb
from game.rules.questions.outlook import Outlook
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.omens import label_omen
from game.ui.battle.plan import Plan
from game.ui.battle.previews import charge_odds, shot_odds
from game.ui.battle.stance import Stance
from game.ui.battle.tools import draw_sight
from game.ui.battle.wording import needed
from game.ui.board import auras, sketch
from game.ui.board.pen import Pen
from game.ui.board.still import Mark, mark
from game.ui.board.view import BoardView

_WORTH_A_LABEL = 0.05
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
    board.draw_commands(pen, [each for each in controls.conductor.queue if isinstance(each, cmd.Move)], theme.MUTED)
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


def _summary(stance: Stance, plan: Plan) -> str:
    if plan.salvo:
        shots = counted(sum(share.shots for share in plan.salvo.shares), "shot")
        chances = plan.salvo.odds
        deadly = chances.destroyed >= _WORTH_A_LABEL
        return f"{shots}: {f'{percent(chances.destroyed)} to destroy' if deadly else f'{chances.expected:.1f} harm'}"
    if plan.attack and isinstance(chances := shot_odds(stance.states, plan.attack), SuppressOdds):
        return f"{percent(chances.suppressed)} Suppressed"
    if plan.attack:
        return f"{needed(forecasts.versions(stance.states, plan.attack))} to hit"
    return f"{percent(charge_odds(stance, plan).won)} to win" if plan.contact else ""


def _draw_targets(pen: Pen, stance: Stance, verb: Verb, controls: Controls) -> None:
    direct = stance.targets(verb)
    for target in options.possible_targets(stance.world, stance.squad, verb) if verb == "charge" else direct:
        if controls.plan and controls.plan.target == target:
            continue
        if verb in ("shoot", "suppress"):
            text = _summary(stance, Plan(verb, attack=stance.shot_at(verb, target)))
        elif verb != "charge":
            text = ""
        elif plan := stance.charges.get(target.id):
            text = _summary(stance, plan)
        else:
            continue
        pen.brackets(target.at, target.radius, theme.REACH, 1.5)
        if text:
            pen.label(text.partition(" ")[0], target.at, above=target.radius)


def _draw_plan(pen: Pen, board: BoardView, stance: Stance, plan: Plan, controls: Controls) -> None:
    squad, target, pointer = stance.squad, plan.target, pen.camera.point(pen.ui.mouse)
    if plan.refusal:
        if controls.gripped and pen.ui.inputs.dragged:
            pen.cross(pointer)
        elif target and squad.on_table and plan.intent in ("shoot", "suppress"):
            draw_sight(pen, stance.world, squad, target, refused=True)
        elif not target:
            pen.cross(pointer)
        return
    if target and (text := _summary(stance, plan)):
        if plan.intent == "shoot" and not plan.salvo and (charge := stance.charges.get(target.id)):
            text += f", or charge {percent(charge_odds(stance, charge).won)}"
        pen.label(text, target.at, above=target.radius)
    if plan.moves and plan.arrival:
        text = f"{plan.cost:.1f}″{', both actions' if plan.moves > 1 else ''}"
        pen.label(text, plan.arrival.at, theme.INK, theme.WHITE, above=squad.radius)
    if stance.warning and plan.warning and (near := target or plan.arrival):
        pen.label(stance.warning.removesuffix(" (A4)"), near.at, theme.PENALTY, above=-near.radius, icon="warning")
    if plan.omens and plan.arrival:
        label_omen(pen, plan.omens[0], plan.arrival, squad.side)
    if controls.outlook and plan.intent != "drop" and not (plan.leaves or target):
        _draw_outlook(pen, plan, controls.outlook)
    if plan.arrival and plan.moves:
        auras.draw_auras(pen, [plan.arrival])
        auras.caption_auras(pen, [plan.arrival])
    board.draw_commands(pen, dict.fromkeys(plan.commands))


def _draw_outlook(pen: Pen, plan: Plan, outlook: Outlook) -> None:
    """Brackets on those that could be shot from there, and the odds of any deadly charge. The panel has the rest."""
    for attack in outlook.shots if plan.may_shoot else ():
        pen.brackets(attack.target.at, attack.target.radius, theme.REACH, 1)
    for enemy, deadly in ((each.enemy, each.deadly) for each in outlook.threats if each.deadly >= _WORTH_A_LABEL):
        text = f"charge {percent(deadly)}"
        pen.label(text, enemy.at, theme.PENALTY, above=enemy.radius, style=theme.SMALL, icon="warning")
