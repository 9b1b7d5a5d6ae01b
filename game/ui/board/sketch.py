"""Draws commands on the table before they are given: a player's next click, a hint, or a better move."""

import math
from collections.abc import Callable, Iterable

from game.model import commands as cmd
from game.model.squad import Squad
from game.model.world import World
from game.table.bases import gap
from game.table.measure import Point, Route, towards
from game.table.shapes import Shape
from game.ui import theme
from game.ui.board.pen import Pen, circle
from game.ui.theme import Colour

Ghost = Callable[[Squad, Point], None]

SCATTER = 2, 9, 16
"""The least, the likeliest and the most that 2d8 show (D3)."""


def draw_commands(pen: Pen, world: World, commands: Iterable[cmd.Command], ghost: Ghost, colour: Colour) -> None:
    """Each command starts from where the earlier ones left its squad."""
    moved: dict[str, Squad] = {}
    aimed = False

    def find(id: str) -> Squad:
        return moved.get(id) or world.squad(id)

    def walk(id: str, route: Route) -> None:
        squad = find(id)
        draw_route(pen, squad, route, colour)
        if id in moved:
            pen.ring(squad.at, 3 / pen.camera.length(1), colour, 4)
        moved[id] = squad.standing_at(route[-1])

    for command in commands:
        match command:
            case cmd.Move(squad, route):
                walk(squad, route)
            case cmd.Follow(route) if world.decision.follower:
                walk(world.decision.follower, route)
            case cmd.Charge(squad, target, via) | cmd.Embark(squad, target, via):
                one, two = find(squad), find(target)
                walk(squad, (*via, towards(two.at, via[-1] if via else one.at, one.radius + two.radius)))
                pen.brackets(two.at, two.radius, colour)
            case cmd.Shoot(squad, target) | cmd.Suppress(squad, target):
                draw_aim(pen, find(squad), find(target), colour, isinstance(command, cmd.Suppress), not aimed)
                aimed = True
            case cmd.Deploy(unit, spots):
                moved |= {each.id: each.standing_at(at) for each, at in zip(world.squads_of(unit), spots, strict=False)}
            case cmd.Disembark(squad, at) | cmd.Drop(squad, at):
                moved[squad] = find(squad).standing_at(at)
            case cmd.Order(squad, unit):
                for each in world.squads_of(unit):
                    if each.on_table:
                        draw_aim(pen, find(squad), each, colour, dashed=True, measured=False)
            case cmd.Load(transport=transport) if find(transport).on_table:
                pen.brackets(find(transport).at, find(transport).radius, colour)
            case cmd.Regroup(squad) if find(squad).on_table:
                pen.label("Regroup", find(squad).at, above=find(squad).radius, icon="regroup")
    for each in moved.values():
        ghost(each, each.at)
        pen.ring(each.at, each.radius, colour, 1.5, shadow=False)


def draw_route(pen: Pen, squad: Squad, route: Route, colour: Colour) -> None:
    start = towards(squad.at, route[0], min(squad.radius, math.dist(squad.at, route[0])))
    pen.arrow((start, *route), colour)


def draw_aim(
    pen: Pen, squad: Squad, target: Squad, colour: Colour, dashed: bool = False, measured: bool = True
) -> None:
    distance = max(0.0, gap(squad, target))
    ends = (
        towards(squad.at, target.at, squad.radius),
        towards(target.at, squad.at, target.radius + min(0.3, distance / 2)),
    )
    pen.arrow(ends, colour, dashed=dashed)
    pen.brackets(target.at, target.radius, colour)
    if measured and pen.camera.length(distance) > 90:
        along = (towards(*ends, distance * share) for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2))
        pen.caption(f"{distance:.1f}″", along, theme.INK, theme.WHITE, theme.BUTTON)


def draw_scatter(pen: Pen, aim: Point) -> None:
    least, likeliest, most = SCATTER
    for spread in (7, 4, 2):
        band = circle(aim, likeliest + spread)
        pen.wash([Shape(band.outline, (circle(aim, likeliest - spread).outline,))], theme.REACH, 0.09)
    for radius, text in (least, ""), (likeliest, f"most likely {likeliest}″"), (most, f"at most {most}″"):
        pen.ring(aim, radius, theme.REACH, 2 if radius == likeliest else 1.2, dashed=radius != likeliest)
        if text:
            middle = pen.camera.size[0] / 2 + 0.01, pen.camera.size[1] / 2
            pen.label(text, towards(aim, middle, radius), theme.REACH)
