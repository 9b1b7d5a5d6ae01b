"""What the controls draw on the table: reach, targets, threats, the click's plan, the ruler and the sight tool."""

import math
from functools import partial

from msgspec.structs import replace

from game.model import commands as cmd
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import odds, sight, targeting
from game.rules.movement import speed
from game.rules.orders import ORDER_RANGE
from game.rules.questions.marches import Area, Marcher
from game.rules.questions.options import Deed
from game.table.bases import gap, to_point
from game.table.measure import Point, on_bearing, towards
from game.ui import theme
from game.ui.battle.card import percent
from game.ui.battle.controls import Controls
from game.ui.battle.previews import attack_of
from game.ui.battle.stance import Plan, Stance
from game.ui.board import sketch
from game.ui.board.chores import Chore
from game.ui.board.pen import Pen
from game.ui.board.view import BoardView

_MOST_LABELS = 8
_AIMED: tuple[Deed, ...] = ("shoot", "suppress", "charge", "embark", "order")


def draw_reach(pen: Pen, stance: Stance, controls: Controls) -> None:
    squad = stance.squad
    if controls.tool or stance.barred or stance.waiting in ("deploy", "push"):
        return
    if stance.waiting == "drop":
        if controls.plan and controls.plan.arrival:
            sketch.draw_scatter(pen, controls.plan.arrival.at)
    elif controls.mode in ("shoot", "suppress") or (
        not stance.marcher and not stance.why_not("shoot") and not controls.mode
    ):
        _ring_with_label(pen, squad, squad.card.weapon.range, f"range {squad.card.weapon.range:g}″", theme.WHITE)
    elif controls.mode == "order":
        _ring_with_label(pen, squad, ORDER_RANGE, f"orders carry {ORDER_RANGE:g}″", theme.WHITE)
    elif stance.areas and (areas := stance.areas.poll(pen.ui, urgent=True)):
        shown = areas[:1] if controls.mode else areas
        stance.sheet.draw(
            pen, shown, [shape for area in shown for shape in area], partial(_paint_reach, areas=shown), theme.REACH
        )
    elif squad.inside and not stance.why_not("disembark"):
        transport = stance.world.squad(squad.inside)
        pen.ring(transport.at, transport.radius + squad.radius, theme.REACH, dashed=True)


def _paint_reach(pen: Pen, areas: list[Area]) -> None:
    pen.wash(areas[0], theme.REACH, 0.2)
    for number, area in enumerate(areas):
        pen.outline(area, theme.REACH, 1.5 if number else 2, dashed=bool(number))


def _label_reach(pen: Pen, stance: Stance) -> None:
    """On the side away from the pointer, where they hide nothing that the player is looking at."""
    side = 1 if pen.ui.mouse[0] > pen.camera.place(stance.squad.at)[0] else -1
    for number, area in enumerate((stance.areas and stance.areas.result) or ()):
        if corners := [corner for shape in area for corner in shape.outline[::3]]:
            at = min(
                corners, key=lambda each: side * each[0] + abs(each[1] - stance.squad.at[1] + 1.5 * (1 + number)) * 0.3
            )
            if number:
                pen.label("2 moves", at, theme.REACH, style=theme.SMALL)
            else:
                pen.label("1 move", at, theme.INK, theme.REACH, style=theme.SMALL)


def _ring_with_label(
    pen: Pen, squad: Squad, reach: float, text: str, colour: theme.Colour, dashed: bool = False
) -> None:
    pen.ring(squad.at, squad.radius + reach, colour, 1.2, dashed)
    width, height = pen.camera.size
    spots = (on_bearing(squad.at, degrees, squad.radius + reach) for degrees in range(10, 370, 20))
    if spot := next((spot for spot in spots if 2 < spot[0] < width - 2 and 1 < spot[1] < height - 1), None):
        pen.label(text, spot, colour, style=theme.SMALL)


class Threats:
    """How far a squad that is pointed at can move and shoot."""

    def __init__(self) -> None:
        self._of: Squad | None = None
        self._areas: Chore[list[Area]] | None = None

    def draw(self, pen: Pen, world: World, squad: Squad, brief: bool) -> None:
        """`brief` leaves out its movement, for when the player's own reach is on the table."""
        colour, reach = theme.SIDE_TEXT[squad.side], squad.card.weapon.range
        _ring_with_label(pen, squad, reach, f"its range: {reach:g}″", colour)
        if brief:
            return
        if squad != self._of:
            self._of, self._areas = squad, Chore(Marcher(world, squad, 1).trace())
        _ring_with_label(pen, squad, reach + speed(squad), "after a move, at most", colour, dashed=True)
        if self._areas and (areas := self._areas.poll(pen.ui, urgent=True)):
            pen.wash(areas[0], colour, 0.16)
            pen.outline(areas[0], colour, 1.5)
        for each in world.on_table(other(squad.side)):
            if targeting.can_shoot(world.table, squad, each):
                pen.brackets(each.at, each.radius, colour, 1.5)


def draw_choices(pen: Pen, board: BoardView, controls: Controls) -> None:
    """The selection, the plan under the pointer, and what else could be clicked."""
    world, stance, plan = controls.world, controls.stance, controls.plan
    if stance is None or stance.barred:
        for unit in controls.ready:
            for squad in world.squads_of(unit):
                if squad.on_table:
                    pen.ring(squad.at, squad.radius + 0.18, theme.CHOICE, 2.5)
    if stance is None:
        return
    base = world.squad(stance.squad.inside) if stance.squad.inside else stance.squad
    if base.on_table:
        pen.ring(base.at, base.radius + 0.1, theme.WHITE, 2.5)
    for mate in world.squads_of(stance.squad.unit):
        if mate.on_table and mate.id != base.id:
            pen.ring(mate.at, mate.radius + 0.12, theme.WHITE, 1, dashed=True, underlay=False)
    board.draw_commands(pen, controls.conductor.queue, theme.MUTED)
    if stance.marcher and stance.marcher.so_far:
        pen.line((stance.squad.at, *stance.marcher.so_far), theme.WHITE)
        pen.ring(stance.marcher.so_far[-1], 0.15, theme.WHITE, 4)
    if volley := world.decision.volley:
        sketch.draw_aim(pen, stance.squad, world.squad(volley.target), theme.WHITE)
    if plan:
        _draw_plan(pen, board, stance, plan, controls)
    if deed := next((each for each in _AIMED if each == controls.mode), None):
        _draw_targets(pen, stance, deed, controls)
    elif not controls.tool and not (plan and plan.commands):
        for target in stance.targets("shoot") if stance.waiting in ("action", "landed") else ():
            pen.brackets(target.at, target.radius, theme.REACH, 1)
    if not controls.mode and not controls.tool:
        _label_reach(pen, stance)


def _summary(stance: Stance, command: cmd.Command, target: Squad) -> str:
    attack = attack_of(stance, command)
    if attack and attack.how == "suppress":
        return f"{percent(odds.suppress_odds(stance.squad, target).suppressed)} Suppressed"
    if attack:
        return f"{attack.needed}+ to hit"
    if isinstance(command, cmd.Charge):
        return f"{percent(odds.charge_odds(stance.world, stance.squad, target).won)} to win"
    return ""


def _draw_targets(pen: Pen, stance: Stance, deed: Deed, controls: Controls) -> None:
    kinds = {"shoot": cmd.Shoot, "suppress": cmd.Suppress, "charge": cmd.Charge}
    for index, target in enumerate(stance.targets(deed)):
        if not (controls.plan and controls.plan.target == target):
            pen.brackets(target.at, target.radius, theme.REACH, 1.5)
            if deed in kinds and index < _MOST_LABELS:
                text = _summary(stance, kinds[deed](stance.squad.id, target.id), target)
                pen.label(text.partition(" ")[0], target.at, above=target.radius)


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
    if plan.arrival and controls.outlook and plan.intent != "drop":
        for attack in controls.outlook.shots[:_MOST_LABELS]:
            enemy = attack.target
            ends = towards(plan.arrival.at, enemy.at, squad.radius), towards(enemy.at, plan.arrival.at, enemy.radius)
            pen.line(ends, theme.REACH, 1, dashed=True, underlay=False)
            pen.label(f"{attack.needed}+", enemy.at, above=enemy.radius, style=theme.SMALL)
    board.draw_commands(pen, plan.commands)


def draw_sight(pen: Pen, world: World, one: Squad, two: Squad, refused: bool = False) -> None:
    """The line between two squads, with the piece that blocks it or the cover that it gives."""
    piece, reach = sight.blocker(world.table, one, two), one.card.weapon.range
    start, end = towards(one.at, two.at, one.radius), towards(two.at, one.at, two.radius)
    pen.line((start, end), theme.PENALTY if piece or refused else theme.WHITE, dashed=bool(piece or refused))
    if piece:
        pen.wash([piece.shape], theme.PENALTY, 0.3)
        pen.outline([piece.shape], theme.PENALTY)
        pen.label(f"No sight: {piece.kind}", two.at, theme.PENALTY, above=two.radius, icon="eye")
    elif not refused:
        cover = sight.cover(world.table, one, two)
        pen.label(f"In sight, {'no' if cover == 'none' else cover} cover", two.at, above=two.radius, icon="eye")
    elif gap(one, two) > reach:
        pen.cross(towards(one.at, two.at, one.radius + reach))
        pen.label("Out of range", two.at, theme.PENALTY, above=two.radius)


def draw_tool(pen: Pen, world: World, controls: Controls, point: Point | None, hovered: Squad | None) -> None:
    start = controls.anchor
    if isinstance(start, Squad):
        start = world.squad(start.id)
    if start is None:
        return
    origin = start.at if isinstance(start, Squad) else start
    pen.ring(origin, start.radius + 0.1 if isinstance(start, Squad) else 0.15, theme.WHITE, 3)
    if point is None or point == origin or hovered == start:
        return
    if controls.tool == "sight":
        # A bare point is looked at, or from, as if a squad on the ground stood there.
        model = world.squads()[0]
        stand_in = replace(model, card=replace(model.card, movement="infantry"), radius=0, sheltered=False)
        one = start if isinstance(start, Squad) else stand_in.standing_at(start)
        draw_sight(pen, world, one, hovered or stand_in.standing_at(point))
        return
    end = hovered.at if hovered else point
    if isinstance(start, Squad):
        length, origin = gap(start, hovered) if hovered else to_point(start, end), towards(origin, end, start.radius)
    else:
        length = to_point(hovered, start) if hovered else math.dist(start, end)
    end = towards(end, origin, hovered.radius) if hovered else end
    pen.arrow((origin, end), theme.WHITE)
    pen.label(f"{max(0, length):.1f}″", end, theme.INK, theme.WHITE, above=0.3, style=theme.BUTTON)
