"""Places that were built to be fought over."""

from itertools import pairwise

from game.formats.generator.forms import CENTRE, Block, Line, Vec, ray
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import PAVED, TRACK, WALL, house, off_the_end, off_the_flank, road
from game.formats.generator.plan import Kind, Plan


def _fort(plan: Plan) -> None:
    lots, way = plan.lots, plan.lots.sign()
    radius, axis = max(plan.size(7.4, 8.6), 6.7), 90 - way * lots.between(14, 30)
    plan.lay("ruins", Block(CENTRE, plan.size(4, 4.8), plan.size(4, 4.8), axis, lots.chance(0.3)), "Keep")
    plan.goal("Keep", CENTRE, 2 if plan.is_cramped else radius * 0.6)
    _enceinte(plan, 6 if plan.is_cramped else lots.pick((4, 6)), radius, axis)
    outwork = plan.at(lots.between(0.3, 0.5), -way * lots.between(0.68, 0.76))
    for side, name in zip(plan.sides(), ("Magazine", "Stables"), strict=True):
        plan.goal(name, outwork * side)
        plan.lay("ruins", house(plan, outwork * side, axis + lots.about(20)), name)


def _enceinte(plan: Plan, count: int, radius: float, axis: float) -> None:
    """Towers and the walls between them, with a gate at each end of the axis."""
    towers = [ray(axis + 360 / count * (number - 0.5), radius) for number in range(count)]
    girth, is_round, fallen = 3.2 * max(plan.scale, 1), count > 4, plan.lots.pick(range(count))
    for number, (tower, following) in enumerate(pairwise([*towers, towers[0]])):
        opposite_pair = number % (count // 2)
        kind: Kind = "ruins" if opposite_pair == fallen and not plan.is_cramped else "building"
        plan.lay(kind, Block(tower, girth, girth, axis, is_round), "Tower")
        length = (following - tower).length
        if opposite_pair:
            _curtain(plan, tower, following, girth / 2, (length - girth / 2) * plan.lots.pick((1, 1, 0.75)))
        else:
            _gate_road(plan, (tower + following) * 0.5)
            _curtain(plan, tower, following, girth / 2, length / 2 - 1.5)
            _curtain(plan, following, tower, girth / 2, length / 2 - 1.5)


def _curtain(plan: Plan, tower: Vec, towards: Vec, start: float, end: float) -> None:
    along = ray((towards - tower).heading, 1)
    if end - start > 1.2:
        plan.lay("wall", Line([tower + along * start, tower + along * end], 0.8), "Curtain wall")


def _gate_road(plan: Plan, gate: Vec) -> None:
    side = 1 if gate.x > 0 else -1
    bend = Vec(side * plan.reach, gate.y * 1.35 + plan.lots.about(0.6))
    road(
        plan,
        [gate * 0.35, gate, Vec(gate.x + side * 2.6, gate.y * 1.3), bend, off_the_end(plan, side, bend)],
        TRACK,
        "Gate road",
    )


FORT = Layout(
    _fort,
    ("Fort {}", "{} Keep", "{} Castle", "The Towers of {}"),
    "Towers and walls still ring the fallen keep of {}, with a gate for each side. "
    "The walls are slow to climb, and an army that sits behind them gives up both outbuildings.",
    ("temperate", "desert", "desert", "snow", "barren", "night"),
    screens=("woods", "woods", "rock"),
)


def _front(plan: Plan) -> None:
    lots = plan.lots
    outer = plan.at(lots.about(0.15), lots.between(0.58, 0.68))
    posts = [outer * -1, CENTRE, outer]
    if lots.chance(0.5):
        road(plan, [off_the_flank(plan, posts[0]), *posts, off_the_flank(plan, posts[2])], PAVED, "Old road")
        plan.goal("Roadblock", CENTRE)
    else:
        plan.lay("ruins", Block(CENTRE, plan.size(4, 5), plan.size(5, 6.5), lots.about(20)), "Chapel")
        plan.goal("Chapel", CENTRE)
    for at, name in (posts[0], "Shell hole"), (posts[2], "Listening post"):
        plan.goal(name, at)
    for side in plan.sides():
        _trench(plan, side, outer.x / outer.y)
        for _ in range(plan.many(7)):
            crater = plan.at(side * lots.between(0.05, 0.35), lots.about(0.95))
            plan.grow("rough", Block(crater, plan.size(3, 5), plan.size(3, 4), lots.about(90)), "Craters")


def _trench(plan: Plan, side: int, lean: float) -> None:
    """Bunkers in a row, with a zigzag of breastworks from each towards the next."""
    bays = round(plan.flank / 6)
    step, depth = 2 * plan.flank / bays, max(plan.reach * 0.5, 6)
    for bay in range(bays):
        start = side * (step * bay - plan.flank + 0.4)
        along = [Vec(side * depth + lean * y, y) for y in (start + side * step * share / 12 for share in range(12))]
        plan.build("building", Block(along[2], 3, 3.6, plan.lots.about(8)), "Bunker", 1)
        zigzag = [at + Vec(side * (0.5 if number % 2 else -0.5), 0) for number, at in enumerate(along[4::2])]
        plan.lay("wall", Line(zigzag, WALL), "Breastwork")


FRONT = Layout(
    _front,
    ("The {} Line", "{} Salient", "The {} Front", "{} Trenches"),
    "Two lines of bunkers and breastworks face each other at {}, left from an older war. "
    "The prizes lie in the cratered ground between them.",
    ("barren", "barren", "snow", "desert"),
    litter=("rough", "rough", "scrub", "ruins"),
)
