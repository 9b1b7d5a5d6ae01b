"""Places where nobody lives."""

from game.formats.generator.forms import CENTRE, Block, Line, Patch, Vec, ray
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import (
    TRACK,
    dog_leg,
    house,
    off_the_end,
    off_the_flank,
    road,
    serpent,
    through_road,
)
from game.formats.generator.plan import VEHICLE_GAP, Kind, Plan


def _wood(plan: Plan) -> None:
    lots, way = plan.lots, plan.lots.sign()
    glade = plan.at(lots.between(0.15, 0.4), way * lots.between(0.55, 0.65))
    through_road(plan, lots.pick((dog_leg, serpent))(plan, -way), TRACK, "Ride")
    plan.goal("Great clearing", CENTRE, 2.8)
    for side, name in zip(plan.sides(), ("Lodge", "Hermitage"), strict=True):
        at = glade * side
        plan.lay("ruins", house(plan, at + Vec(0, at.y * 0.12), lots.about(25)), name)
        plan.goal(name, at, plan.size(3.8, 4.4))
        road(plan, [CENTRE, plan.near(at * 0.45, 1.5), at * 0.9], TRACK, "Path")
    _plant(plan)


def _plant(plan: Plan) -> None:
    """Stands of trees that fill the field, and their eaves behind the zones."""
    lots = plan.lots
    step = 7 * plan.scale
    columns, rows = max(2, round(plan.reach / step)), round(2 * plan.flank / step)
    sites = [plan.at((x + 0.5) / columns * 0.92, 2 * (y + 0.5) / rows - 1) for x in range(columns) for y in range(rows)]
    for site in lots.shuffled(sites):
        for side in plan.sides():
            for _ in range(3):
                stand = Block(plan.near(site * side, 2), plan.size(10, 14), plan.size(8, 11), lots.about(90))
                if plan.grow("woods", stand):
                    break
    for side in plan.sides():
        for across in -0.8, -0.3, 0.3, 0.8:
            eaves = Vec(side * plan.end, across * plan.flank + lots.about(2))
            plan.grow("woods", Block(eaves, (plan.end - plan.reach) * abs(across) * 2, plan.size(7, 10)), in_zone=True)


WOOD = Layout(
    _wood,
    ("{} Wood", "{} Chase", "{} Forest", "{} Thicket", "The Glades of {}"),
    "One ride crosses the wood at {}, and paths join its three clearings. "
    "The trees hide everyone and slow everyone, so the fighting will be close.",
    ("temperate", "temperate", "temperate", "snow", "snow", "night"),
    litter=("scrub", "scrub", "rough", "rock"),
    shelter="scrub",
)


def _ridge(plan: Plan) -> None:
    """Its crags lie aslant and overlap, as tilted strata do, so that no gap can be seen through."""
    lots, way = plan.lots, plan.lots.sign()
    outer = plan.at(-way * lots.between(0, 0.15), lots.between(0.64, 0.7))
    slant = 90 - way * lots.between(34, 42)
    across = abs(outer.turned(-slant).y)
    for number in -1.5, -0.5, 0.5, 1.5:
        spine = ray(slant, min(outer.length * lots.between(0.62, 0.72), plan.reach * 0.8))
        middle = outer * number
        _crag(plan, middle - spine, middle + spine, min((across - VEHICLE_GAP) / 2 - 0.15, 2.8 * plan.scale))
        for side in plan.sides():
            foot = middle + spine * (side * 0.7) + ray(slant + 90, -side * way * 3.4)
            plan.grow_later(lots.pick(("rough", "scrub")), Block(foot, plan.size(5, 7), 3.2, slant))
    for side in plan.sides():
        mouth = ray(slant, side * way * outer.length * 0.55)
        bend = Vec(side * plan.reach, mouth.y * 1.3 + lots.about(1))
        road(plan, [mouth * -0.02, mouth, bend, off_the_end(plan, side, bend)], TRACK, "Pack road")
    for at, name in (outer * -1, "High gap"), (CENTRE, "The pass"), (outer, "Low gap"):
        plan.goal(name, at, 1.2)


def _crag(plan: Plan, start: Vec, end: Vec, girth: float) -> None:
    """A long rock, pointed at its ends."""
    spine = end - start
    count, across = round(spine.length / 1.5), ray(spine.heading + 90, girth)
    shares = [(number + 0.5) / count for number in range(count)]
    ribs = [(start + spine * share, across * min(1, 0.4 + 3 * min(share, 1 - share))) for share in shares]
    left, right = ([at + out * (side * plan.lots.between(0.75, 1)) for at, out in ribs] for side in (-1, 1))
    plan.lay("rock", Patch([start, *left, end, *right[::-1]]), "Crag")


RIDGE = Layout(
    _ridge,
    ("{} Ridge", "{} Edge", "{} Pass", "{} Scar", "The Teeth of {}"),
    "A spine of rock divides the ground at {}, and only flyers cross it. "
    "Whoever holds its three gaps chooses where the battle is fought.",
    ("barren", "snow", "desert", "temperate"),
    shelter="scrub",
    litter=("scrub", "scrub", "rough"),
)


def _stones(plan: Plan) -> None:
    lots, way = plan.lots, plan.lots.sign()
    count, radius = (6, lots.between(5.8, 6.2)) if plan.is_cramped else (8, max(plan.size(7.6, 8.6), 7.3))
    plan.lay("ruins", Block(CENTRE, 3.6, 3.6, is_round=True), "Altar")
    plan.goal("Altar", CENTRE, radius - 1.4)
    _ring(plan, count, radius, turn := lots.about(12))
    hollows: tuple[Kind, ...] = ("scrub",) if plan.is_cramped else ("water", "water", "woods", "scrub")
    hollow = lots.pick(hollows)
    barrow = plan.at(lots.between(0.2, 0.55), way * lots.between(0.68, 0.76))
    for side, name in zip(plan.sides(), ("King's barrow", "Queen's barrow"), strict=True):
        plan.lay("ruins", Block(barrow * side, plan.size(5, 6), 3.4, lots.about(40), is_round=True), name)
        plan.goal(name, barrow * side)
        _avenue(plan, ray(turn - way * 540 / count, radius) * side)
        tarn = plan.at(side * 0.75, -side * way * 0.4, 2)
        plan.grow(hollow, Block(tarn, plan.size(5, 8), plan.size(4, 6), lots.about(90)))


def _ring(plan: Plan, count: int, radius: float, turn: float) -> None:
    """Two opposite stones may have fallen."""
    step, fallen = 360 / count, plan.lots.pick(range(count))
    breadth = (ray(step, radius) - ray(0, radius)).length - VEHICLE_GAP - 0.35
    for number, degrees in enumerate(turn + step * number for number in range(count)):
        stone = Block(ray(degrees, radius), 2.6 * plan.scale, breadth, degrees)
        if number % (count // 2) == fallen and not plan.is_cramped:
            plan.lay("wall", Line([stone.at(-1, -0.7), stone.at(1, 0.7)], 1.0), "Fallen stone")
        else:
            plan.lay("rock", Patch(_menhir(plan, stone)), "Stone")


def _avenue(plan: Plan, gap: Vec) -> None:
    """From the altar, out between two stones and away to a flank."""
    bend = Vec(gap.x * 1.7, gap.y * 1.5)
    road(plan, [gap * 0.25, gap, bend, off_the_flank(plan, bend)], TRACK, "Avenue")


def _menhir(plan: Plan, within: Block) -> list[Vec]:
    corners = (-1, -0.6), (-0.5, -1), (0.5, -1), (1, -0.6), (1, 0.6), (0.5, 1), (-0.5, 1), (-1, 0.6)
    return [within.at(along * plan.lots.between(0.8, 1), across) for along, across in corners]


STONES = Layout(
    _stones,
    ("The {} Stones", "{} Ring", "{} Henge", "The Sisters of {}"),
    "Old stones stand in a ring at {}, with a barrow on either hand. "
    "The altar is good cover, but the ground round it has none.",
    ("temperate", "night", "snow", "barren", "desert"),
    litter=("scrub", "scrub", "rough"),
    shelter="scrub",
)
