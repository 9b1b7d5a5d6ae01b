"""What has happened, as marks on the table: trails, lines of fire, and where squads fell.

Shape tells them apart: a move is dashed from a ring, a shot is a thin arrow, and a charge is a thick one.
"""

import math
from collections.abc import Iterable

from game.model import events as ev
from game.model.sides import Side
from game.model.squad import Squad
from game.model.world import World
from game.rules.questions.clashes import Clash, harm_in
from game.rules.questions.recap import Recap
from game.rules.words.recap import toll
from game.table.measure import Point, bearing, on_bearing, towards
from game.ui import theme
from game.ui.board.labels import hidden
from game.ui.board.pen import Pen
from game.ui.board.still import Mark, mark
from game.ui.kit.box import around

_CLEAR_OF_A_TOKEN = 1.3
UNSEEN_FATES = ("no_room", "transport")
"""Those that befall a squad off the table."""


def _pale(side: Side, share: float) -> theme.Colour:
    return theme.mix(theme.SIDE[side], theme.WHITE, share)


def graves(world: World, clashes: Iterable[Clash]) -> list[Mark]:
    events = (event for clash in clashes for event in clash.events)
    fallen = [
        world.squad(each.squad) for each in events if isinstance(each, ev.Destroyed) and each.by not in UNSEEN_FATES
    ]
    return [mark(_draw_grave, _grave_of(world, each), each.radius, each.side) for each in fallen if not each.alive]


def _grave_of(world: World, squad: Squad) -> Point:
    """Where it fell, or just beside an objective's token that it would hide."""
    under = next((at for at in world.battlefield.objectives if math.dist(at, squad.at) < _CLEAR_OF_A_TOKEN), None)
    return on_bearing(under, bearing(under, squad.at), _CLEAR_OF_A_TOKEN) if under else squad.at


def _draw_grave(pen: Pen, at: Point, radius: float, side: Side) -> None:
    """Smaller than a base and without its rim, as it is in nobody's way."""
    ui, size = pen.ui, round(max(12, min(40, pen.camera.length(radius * 1.1))))
    if not pen.camera.shows(at, radius):
        return
    box = around(pen.camera.place(at), size)
    ui.icon("dot", box, theme.mix(theme.INK, theme.SIDE_SHADE[side], 0.2))
    ui.icon("skull", box, theme.MUTED, size * 0.56)
    ui.emblem(side, box.move(size * 0.38, size * 0.34), max(7, size * 0.42))


def trails_and_shots(world: World, recap: Recap) -> list[Mark]:
    routes: list[tuple[str, list[Point]]] = []
    for event in recap.others:
        if isinstance(event, ev.Moved) and event.route:
            if not routes or (routes[-1][0], routes[-1][1][-1]) != (event.squad, event.start):
                routes.append((event.squad, [event.start]))
            routes[-1][1].extend(event.route)
    trails = [mark(_draw_trail, route, world.squad(id).side) for id, route in routes]
    return [*trails, *(mark(draw_clash, clash, _pale(clash.squad.side, 0.35)) for clash in recap.clashes)]


def tolls(world: World, recap: Recap) -> list[Mark]:
    """The names of the fallen, and a tag beside each of the side's squads that was hurt."""
    harm, fallen = harm_in(recap.events), [id for clash in recap.clashes for id in clash.fallen]
    hurt = [squad for squad in map(world.squad, harm) if squad.on_table and squad.side == recap.side]
    struck_from = {clash.target.id: clash.squad.at for clash in recap.clashes}
    return [
        *(mark(_name_the_fallen, world.squad(id)) for id in fallen),
        *(mark(_draw_toll, squad, toll(squad, harm[squad.id]), struck_from.get(squad.id, squad.at)) for squad in hurt),
    ]


def _name_the_fallen(pen: Pen, squad: Squad) -> None:
    """The skull keeps the name from being taken for that of a living squad beside it."""
    colour, under = theme.SIDE_TEXT[squad.side], -squad.radius / 3
    pen.label(squad.name, squad.at, colour, above=under, style=theme.SMALL, icon="skull", spare=True)


def _draw_toll(pen: Pen, squad: Squad, text: str, struck_from: Point) -> None:
    """Smaller than a label, and dark, so that it is not taken for the count of markers. It keeps off the arrow."""
    ui, (x, y) = pen.ui, pen.camera.place(squad.at)
    width, radius = ui.width(text, theme.SMALL) + 7, pen.camera.length(squad.radius)
    aside = math.copysign(radius + width / 2 - 4, squad.at[0] - struck_from[0])
    others = [base for base in pen.bases if not base.collidepoint(x, y)]
    centres = (x + aside, y + 2), (x, y - radius - 4), (x - aside, y + 2)
    box = min((around(centre, width, 15) for centre in centres), key=lambda each: hidden(each, others))
    ui.rect(box, theme.INK, theme.MARKER, 4)
    ui.text(text, box, theme.SMALL, theme.MARKER, "centre")
    pen.bases.append(box)


def _draw_trail(pen: Pen, route: list[Point], side: Side) -> None:
    pen.line(route, _pale(side, 0.6), 1, dashed=True, shadow=False)
    pen.ring(route[0], 4 / pen.camera.length(1), _pale(side, 0.6), 1, shadow=False)


def draw_clash(pen: Pen, clash: Clash, colour: theme.Colour) -> None:
    """A shot that did nothing has no head."""
    squad, target = clash.squad, clash.target
    if clash.how == "charge":
        if math.dist(squad.at, (route := clash.route or (squad.at,))[-1]) > 0.1:
            pen.ring(squad.at, 4 / pen.camera.length(1), colour, 3)
        tip = () if clash.stopped else (towards(target.at, route[-1], target.radius * 0.5),)
        pen.arrow((squad.at, *route, *tip), colour, 4)
        return
    reach = 0.6 if target.id in clash.fallen else 1
    ends = towards(squad.at, target.at, squad.radius), towards(target.at, squad.at, target.radius * reach)
    if clash.harm[target.id] or target.id in clash.suppressed:
        pen.arrow(ends, colour, 2)
    else:
        pen.line(ends, colour, 1)


def light(pen: Pen, world: World, squad: str, clash: Clash | None) -> None:
    """The squads of an entry in the log, where they are now, and its attack where it was made."""
    if clash:
        draw_clash(pen, clash, theme.WHITE)
    for each in map(world.squad, (squad, clash.target.id) if clash else (squad,)):
        if each.on_table or not each.alive:
            pen.brackets(each.at, each.radius)
