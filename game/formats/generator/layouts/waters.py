"""Places that water divides."""

from itertools import pairwise

from game.formats.generator.forms import Block, Line, Patch, Vec, curve
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import TRACK, WALL, arch, house, main_road, off_the_end, road, through_road
from game.formats.generator.plan import Plan

_CROSSING = 4.0
"""How wide a bridge or a ford is."""
_BAYS = (1.1, 1.15, 0.5, 0.3, 0.45), (0.6, 0.8, 0.95, 0.6, 0.15), (0.95, 0.55, 0.7, 0.6, 0.3)
"""How far inland each comes, from the headland outwards."""


def _river(plan: Plan) -> None:
    lots, half = plan.lots, min(plan.size(1.5, 1.8), 1.9)
    forded = lots.pick(((1,), (0, 2), (0,), (2,)) if plan.flank > 16 else ((1,), (0, 2)))
    # The river may run aslant only if its outer crossings are alike, since each is then nearer to one side.
    slant = lots.sign() * lots.between(0.15, 0.36) * min(plan.spread, 1) if (0 in forded) == (2 in forded) else 0
    outer = plan.at(slant, lots.between(0.62, 0.72))
    crossings = [outer * -1, Vec(0, lots.about(plan.flank / 12)), outer]
    _reaches(plan, crossings, forded, half)
    _cross(plan, crossings, forded, half)
    for side in plan.sides():
        mill = Vec(side * (half + 6.2), lots.sign() * plan.flank * 0.3)
        plan.build("building", house(plan, mill, 90 + lots.about(12)), "Mill" if side < 0 else "Inn", 4)
        for one, other in pairwise(crossings):
            bank = (one + other) * 0.5 + Vec(side * (half + 2.2), 0)
            plan.grow_later("scrub", Block(bank, 3, plan.size(4, 6)), "Reeds")


def _cross(plan: Plan, crossings: list[Vec], forded: tuple[int, ...], half: float) -> None:
    bridged = [number for number in range(3) if number not in forded]
    main = plan.lots.pick(bridged)
    for number, at in enumerate(crossings):
        # Two roads both bend towards the ford, and so never cross.
        way = plan.lots.sign() if len(bridged) == 1 else 1 if number < forded[0] else -1
        plan.goal("Ford" if number in forded else "Bridge", at)
        if number in forded:
            plan.lay("rough", Block(at, 2 * half, _CROSSING), "Shallows")
        else:
            plan.lay("bridge", Block(at, 2 * half + 2.4, _CROSSING), "Bridge")
            _approaches(plan, at, half + 1, main_road(plan) if number == main else TRACK, way)
        plan.lay("clearing", Block(at, 2 * half + 0.4, _CROSSING))


def _reaches(plan: Plan, crossings: list[Vec], forded: tuple[int, ...], half: float) -> None:
    """The river runs straight through each crossing, and bends between them. It stops at a ford."""
    straight, way = Vec(0, _CROSSING / 2), plan.lots.sign()
    source, mouth = (
        Vec(at.x * 1.4 + plan.lots.about(1.5), end * (plan.flank + 2))
        for at, end in zip(crossings[::2], (-1, 1), strict=True)
    )
    reaches = [[source]]
    for number, at in enumerate(crossings):
        last = reaches[-1][-1]
        if (length := at.y - straight.y - last.y) > 5:
            reaches[-1].append((last + at - straight) * 0.5 + Vec(way * min(length * 0.22, 5), 0))
        reaches[-1].append(at - straight)
        way = -way
        if number in forded:
            reaches.append([])
        reaches[-1].append(at + straight)
    reaches[-1].append(mouth)
    for reach in reaches:
        _water(plan, reach, half)


def _water(plan: Plan, reach: list[Vec], half: float) -> None:
    course = curve(reach, 1.5)
    across = [Vec(half * (1 if point in reach else plan.lots.between(0.95, 1.12)), 0) for point in course]
    left, right = ([point + out * side for point, out in zip(course, across, strict=True)] for side in (-1, 1))
    plan.lay("water", Patch(left + right[::-1]), "River")


def _approaches(plan: Plan, bridge: Vec, half: float, thickness: float, way: int) -> None:
    """The road bends away on each bank, so that nobody can see along it."""
    for side in plan.sides():
        bend = Vec(side * plan.reach * 0.9 + bridge.x * 0.7, bridge.y + way * plan.size(6.5, 8))
        points = [bridge + Vec(side * half, 0), bridge + Vec(side * (half + 3), way * 0.7), bend]
        road(plan, [*points, off_the_end(plan, side, bend)], thickness)
        parapet = [bridge + Vec(side * (half + out), -way * 2.7) for out in (-0.3, 2)]
        plan.lay("wall", Line(parapet, WALL), "Bridgehead")


RIVER = Layout(
    _river,
    ("{} Ford", "{} Bridge", "{} Crossing", "{} Mill", "{} Water"),
    "The river at {} has three crossings, and each is an objective. A bridge is quick and bare, and a ford is slow. "
    "Hover craft cross where they like.",
    ("temperate", "temperate", "snow", "snow", "desert", "night"),
)


def _shore(plan: Plan) -> None:
    lots, sea = plan.lots, plan.lots.sign()
    neck, bays = max(plan.size(4.4, 5.4), 4.5), lots.shuffled(_BAYS)
    for side in plan.sides():
        _bay(plan, side, sea, neck, bays.pop())
    light = Vec(lots.about(0.5), sea * (plan.flank - 2.1))
    plan.lay("building", Block(light, 3.6, 3.6, is_round=True), "Lighthouse")
    point, inland = Vec(0, light.y - sea * 4), plan.at(0, -sea * lots.between(0.6, 0.7))
    quay = (point + inland) * 0.5
    through_road(plan, arch(plan, -sea, quay), main_road(plan), "Coast road")
    road(plan, [quay, plan.near((quay + point) * 0.5, 0.6), point + Vec(0, sea * 2.2)], TRACK, "Lane")
    for name, at in ("The point", point), ("Turning", quay), ("Chapel", inland):
        plan.goal(name, at)
    plan.lay("ruins", house(plan, inland, lots.about(25)), "Chapel")
    for side in plan.sides():
        cottage = quay + Vec(side * lots.between(4.2, 7), sea * lots.between(2, 4))
        plan.build("building", house(plan, cottage, lots.about(30) + lots.pick((0, 90))), "Cottage", 2)
        plan.grow("woods", Block(quay + Vec(side * 2, -sea * 4.5), plan.size(4, 5), plan.size(5, 6)))


def _bay(plan: Plan, side: int, sea: int, neck: float, depths: tuple[float, ...]) -> None:
    """From the headland to behind a zone."""
    deep, span = plan.flank * plan.lots.between(0.36, 0.46), plan.end + 2 - neck
    beach = [
        Vec(side * (neck + 0.8 + span * out), sea * (plan.flank - deep * depth * plan.lots.between(0.88, 1.12)))
        for out, depth in zip((0.03, 0.01, 0.12, 0.32, 0.55, 0.78, 1), (-0.3, 0.3, *depths), strict=True)
    ]
    plan.lay("water", Patch([*curve(beach, 1.5), Vec(beach[-1].x, beach[0].y)]), "Bay")


SHORE = Layout(
    _shore,
    ("{} Point", "{} Head", "{} Light", "{} Sands", "{} Bay"),
    "The lighthouse at {} stands between two bays, and one lane leads out to it from the coast road. "
    "Hover craft can take the short way, over the water.",
    ("temperate", "temperate", "desert", "desert", "snow", "night"),
    screens=("woods", "woods", "rock"),
)
