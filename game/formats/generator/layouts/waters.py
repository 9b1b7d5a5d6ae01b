"""Places that water divides."""

from itertools import pairwise

from game.formats.generator.forms import Block, Line, Patch, Vec, curve
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import PAVED, TRACK, WALL, arch, house, off_the_end, road, through_road
from game.formats.generator.plan import Plan

_CROSSING = 4.0
"""How wide a bridge or a ford is."""


def _river(plan: Plan) -> None:
    luck, half = plan.luck, plan.size(1.5, 1.8)
    outer = plan.at(luck.about(0.25), luck.between(0.6, 0.7))
    crossings = [outer * -1, Vec(0, luck.about(plan.flank / 12)), outer]
    forded = luck.pick(((1,), (0, 2)) if plan.flank > 16 else ((0, 2),))
    _reaches(plan, crossings, forded, half)
    for number, at in enumerate(crossings):
        plan.goal("Ford" if number in forded else "Bridge", at)
        if number in forded:
            plan.lay("rough", Block(at, 2 * half, _CROSSING), "Shallows")
        else:
            plan.lay("bridge", Block(at, 2 * half + 2.4, _CROSSING), "Bridge")
            _approaches(plan, at, half + 1, PAVED if number < 2 else TRACK)
        plan.lay("clearing", Block(at, 2 * half + 0.4, _CROSSING))
    for side in plan.sides():
        mill = Vec(side * (half + 6.2), luck.sign() * plan.flank * 0.3)
        plan.build("building", house(plan, mill, 90 + luck.about(12)), "Mill" if side < 0 else "Inn", 4)
        for one, other in pairwise(crossings):
            plan.grow_later(
                "scrub", Block((one + other) * 0.5 + Vec(side * (half + 2.2), 0), 3, plan.size(4, 6)), "Reeds"
            )


def _reaches(plan: Plan, crossings: list[Vec], forded: tuple[int, ...], half: float) -> None:
    """The river runs straight through each crossing, and bends between them. It stops at a ford."""
    straight, way = Vec(0, _CROSSING / 2), plan.luck.sign()
    source, mouth = (
        Vec(at.x * 1.4 + plan.luck.about(1.5), end * (plan.flank + 2))
        for at, end in zip(crossings[::2], (-1, 1), strict=True)
    )
    reaches = [[source]]
    for number, at in enumerate(crossings):
        last = reaches[-1][-1]
        if (length := at.y - straight.y - last.y) > 5:
            reaches[-1].append((last + at - straight) * 0.5 + Vec(way * min(length * 0.16, 4), 0))
        reaches[-1].append(at - straight)
        way = -way
        if number in forded:
            reaches.append([])
        reaches[-1].append(at + straight)
    reaches[-1].append(mouth)
    for reach in reaches:
        course = curve(reach, 1.5)
        widths = [half * (1 if point in reach else plan.luck.between(0.95, 1.12)) for point in course]
        banks = [
            [point + Vec(side * width, 0) for point, width in zip(course, widths, strict=True)] for side in (-1, 1)
        ]
        plan.lay("water", Patch(banks[0] + banks[1][::-1]), "River")


def _approaches(plan: Plan, bridge: Vec, half: float, thickness: float) -> None:
    """The road bends away on each bank, so that nobody can see along it."""
    way = -1 if bridge.y > 0 else 1
    for side in plan.sides():
        bend = Vec(side * plan.reach * 0.9, bridge.y + way * plan.size(6.5, 8))
        points = [bridge + Vec(side * half, 0), bridge + Vec(side * (half + 3), way * 0.7), bend]
        road(plan, [*points, off_the_end(plan, side, bend)], thickness)
        parapet = [bridge + Vec(side * (half + out), -way * 2.7) for out in (-0.3, 2)]
        plan.lay("wall", Line(parapet, WALL), "Bridgehead")


RIVER = Layout(
    _river,
    ("{} Ford", "{} Bridge", "{} Crossing", "{} Mill", "{} Water"),
    "The river at {} has three crossings, and each is an objective. A bridge is quick and bare, and a ford is slow. "
    "Hover craft cross where they like.",
    ("temperate", "temperate", "snow", "night", "desert"),
)


def _shore(plan: Plan) -> None:
    luck, sea = plan.luck, plan.luck.sign()
    neck = plan.size(4.4, 5.4)
    for side in plan.sides():
        _bay(plan, side, sea, neck)
    light = Vec(luck.about(0.5), sea * (plan.flank - 2.1))
    plan.lay("building", Block(light, 3.6, 3.6, is_round=True), "Lighthouse")
    point, inland = Vec(0, light.y - sea * 4), plan.at(0, -sea * luck.between(0.6, 0.7))
    quay = (point + inland) * 0.5
    through_road(plan, arch(plan, -sea, quay), PAVED, "Coast road")
    road(plan, [quay, plan.near((quay + point) * 0.5, 0.6), point + Vec(0, sea * 2.2)], TRACK, "Lane")
    for name, at in ("The point", point), ("Turning", quay), ("Chapel", inland):
        plan.goal(name, at)
    plan.lay("ruins", house(plan, inland, luck.about(25)), "Chapel")
    for side in plan.sides():
        plan.build("building", house(plan, quay + Vec(side * 4.5, sea * 3.2), -side * sea * 15), "Cottage", 2)
        plan.grow("woods", Block(quay + Vec(side * 2, -sea * 4.5), plan.size(4, 5), plan.size(5, 6)))


def _bay(plan: Plan, side: int, sea: int, neck: float) -> None:
    """From the headland to behind a zone."""
    deep, span = plan.flank * plan.luck.between(0.36, 0.46), plan.end + 2 - neck
    depths = (0.03, -0.3), (0.01, 0.35), (0.12, 0.9), (0.35, 1), (0.6, 0.62), (0.8, 0.45), (1, 0.2)
    beach = [
        Vec(side * (neck + 0.8 + span * out), sea * (plan.flank - deep * depth * plan.luck.between(0.88, 1.12)))
        for out, depth in depths
    ]
    plan.lay("water", Patch([*curve(beach, 1.5), Vec(beach[-1].x, beach[0].y)]), "Bay")


SHORE = Layout(
    _shore,
    ("{} Point", "{} Head", "{} Light", "{} Sands", "{} Bay"),
    "The lighthouse at {} stands between two bays, and one lane leads out to it from the coast road. "
    "Hover craft can take the short way, over the water.",
    ("temperate", "night", "snow", "desert"),
    screens=("woods", "woods", "rock"),
)
