"""What several layouts are made of."""

from collections.abc import Sequence

from game.formats.generator.forms import CENTRE, Block, Line, Vec, curve, ray
from game.formats.generator.plan import Kind, Plan

WALL, TRACK, PAVED = 0.6, 1.6, 2.6
"""Thicknesses."""


def road(plan: Plan, points: Sequence[Vec], thickness: float, name: str = "") -> Line:
    plan.lay("road", line := Line(curve(points), thickness), name)
    return line


def main_road(plan: Plan) -> float:
    """Its thickness."""
    return TRACK if plan.is_cramped else PAVED


def off_the_end(plan: Plan, side: int, last: Vec) -> Vec:
    """Where a road that has come this far leaves the table, behind a zone."""
    return Vec(side * (plan.end + 1.5), last.y + plan.lots.about(2))


def off_the_flank(plan: Plan, last: Vec) -> Vec:
    return Vec(last.x + plan.lots.about(2), (plan.flank + 1.5) * (1 if last.y > 0 else -1))


def through_road(plan: Plan, bends: Sequence[Vec], thickness: float, name: str = "") -> Line:
    """From behind one zone to behind the other. The bends run from left to right."""
    return road(plan, [off_the_end(plan, -1, bends[0]), *bends, off_the_end(plan, 1, bends[-1])], thickness, name)


def dog_leg(plan: Plan, way: int) -> list[Vec]:
    """A road's bends, from near one flank to near the other. Like the next two, they leave no straight lane."""
    out = way * plan.lots.between(0.55, 0.68)
    left, right = ([plan.at(side * 0.3, side * out * 0.85, 0.6), plan.at(side, side * out, 1)] for side in (-1, 1))
    return [*left[::-1], CENTRE, *right]


def arch(plan: Plan, way: int, top: Vec = CENTRE) -> list[Vec]:
    """From near one flank to the top, and back."""
    drops = [way * plan.size(8, 12.5) for _ in range(2)]
    left, right = (
        [
            Vec(top.x + side * plan.reach * plan.lots.between(0.25, 0.45), top.y + drop * 0.25),
            Vec(side * plan.reach * 0.9, top.y + drop),
        ]
        for side, drop in zip((-1, 1), drops, strict=True)
    )
    return [*left[::-1], top, *right]


def serpent(plan: Plan, way: int) -> list[Vec]:
    """Out to one hand, and then to the other."""
    swing = way * plan.size(4.5, 6)
    left, right = (
        [plan.at(side * 0.45, 0, 0.6) + Vec(0, side * swing), plan.at(side * 1.05, 0, 1) - Vec(0, side * swing * 0.2)]
        for side in (-1, 1)
    )
    return [*left[::-1], CENTRE, *right]


def house(plan: Plan, at: Vec, degrees: float) -> Block:
    return Block(at, plan.size(3.6, 5), plan.size(3, 3.5), degrees)


def corner_wall(plan: Plan, yard: Block, along: int, across: int) -> Line:
    """Round one corner of the yard."""
    reach = plan.lots.between(0.15, 0.4)
    corner = [yard.at(along * reach, across), yard.at(along, across), yard.at(along, across * reach)]
    return Line(corner, WALL)


def drop(plan: Plan, kind: Kind, at: Vec) -> bool:
    """A small piece, of the shape that its kind usually has. What is built lines up with the nearest thing built."""
    if kind not in ("building", "ruins", "wall"):
        return plan.grow(kind, Block(at, plan.size(3.4, 5.4), plan.size(2.8, 3.8), plan.lots.about(90)))
    built = [each.form for each in plan.features if each.kind in ("building", "ruins") and isinstance(each.form, Block)]
    nearest = min(built, key=lambda block: (block.centre - at).length, default=None)
    degrees = nearest.degrees if nearest else plan.lots.about(20)
    across = (degrees + 45) % 90 + 45
    if kind == "wall":
        half = ray(across, plan.size(1.5, 2.4))
        return plan.add(kind, Line([at - half, at + half], WALL))
    return plan.build(kind, house(plan, at, across), within=1) is not None
