"""Places where people lived and worked."""

from game.formats.generator.forms import CENTRE, Block, Line, Patch, Vec, ray
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import (
    PAVED,
    TRACK,
    WALL,
    corner_wall,
    dog_leg,
    house,
    main_road,
    off_the_flank,
    road,
    serpent,
    through_road,
)
from game.formats.generator.plan import Plan

_HEDGE = 1.8
_HEDGE_SPANS = (-1.0, 1.0), (-1.0, 0.0), (0.0, 1.0)
"""The parts of a field's side that are tried in turn."""


def _village(plan: Plan) -> None:
    lots, way = plan.lots, plan.lots.sign()
    bends = lots.pick((dog_leg, dog_leg, serpent))(plan, way)
    street, lanes = through_road(plan, bends, main_road(plan), "High street"), []
    plan.goal("Market cross", CENTRE, 2.6 * plan.scale)
    farm = plan.at(lots.between(0.25, 0.42) * min(plan.spread, 1), -way * lots.between(0.6, 0.7))
    for side, name in zip(plan.sides(), ("Home farm", "Glebe farm"), strict=True):
        at = farm * side
        lanes.append(road(plan, [CENTRE, plan.near(at * 0.5, 1.2), at, off_the_flank(plan, at)], TRACK, "Lane"))
        plan.goal(name, at)
    _line_with_houses(plan, street)
    for side in plan.sides():
        _farmyard(plan, farm * side)
    for lane in lanes:
        _line_with_houses(plan, lane)
    for side in plan.sides():
        hollow = plan.at(side * 0.75, -side * way * 0.5, 2)
        plan.grow_later("water", Block(hollow, plan.size(4, 6), plan.size(3, 4)), "Pond")


def _line_with_houses(plan: Plan, street: Line) -> None:
    """From the middle outwards, each with a garden behind it."""
    stations = [(at, heading) for at, heading in street.stations(0.9) if abs(at.x) < plan.reach]
    for at, heading in sorted(stations, key=lambda station: station[0].length):
        for hand in plan.sides():
            size, outwards = house(plan, at, heading), ray(heading + 90 * hand, 1)
            front = street.thickness / 2 + 0.6
            home = Block(at + outwards * (front + size.width / 2), size.length, size.width, heading)
            if plan.add("building", home):
                _garden(plan, home, hand)


def _garden(plan: Plan, home: Block, hand: int) -> None:
    garden = Block(home.at(0, hand * (1 + 3.4 / home.width)), home.length, 2.4, home.degrees)
    if plan.lots.chance(0.5):
        plan.add("scrub", garden, "Garden")
    else:
        plan.add_later("wall", corner_wall(plan, garden, plan.lots.sign(), hand), "Garden wall")


def _farmyard(plan: Plan, at: Vec) -> None:
    degrees, hand = plan.lots.about(15), 1 if at.y > 0 else -1
    plan.build("building", house(plan, at + ray(degrees, (2.4 + 1.8 * plan.scale) * hand), degrees + 90), "Farmhouse")
    if not plan.is_cramped:
        plan.build("ruins", house(plan, at - ray(degrees, (2.2 + 1.8 * plan.scale) * hand), degrees + 90), "Old barn")


VILLAGE = Layout(
    _village,
    ("{}", "{} Green", "{} Cross", "Little {}", "{} Market"),
    "The high street of {} winds between its houses to the market cross, and a lane runs out to a farm on either hand. "
    "The houses are for infantry. Vehicles must use the gaps between them.",
    ("temperate", "temperate", "snow", "night", "desert"),
    litter=("scrub", "scrub", "ruins"),
)


def _farm(plan: Plan) -> None:
    lots, tilt = plan.lots, plan.lots.sign() * plan.lots.between(6, 20)
    outer = Vec(0, plan.flank * lots.between(0.62, 0.7)).turned(tilt)
    road(plan, [outer * -1.8, outer * -1, CENTRE, outer, outer * 1.8], TRACK, "Drove")
    plan.goal("Farmyard", CENTRE, 2.2)
    for side, name in zip(plan.sides(), ("Top gate", "Bottom gate"), strict=True):
        plan.goal(name, outer * side)
        barn = Block(Vec(side * 4.3, side * lots.about(1)).turned(tilt), plan.size(5, 7), 3.2, tilt + 90)
        plan.add("building", barn, "Barn" if side < 0 else "Farmhouse")
    _patchwork(plan, tilt)


def _patchwork(plan: Plan, tilt: float) -> None:
    """Fields in courses, as bricks are laid, so that each hedge covers the gateway in the next."""
    larger = max(plan.scale, plan.spread)
    deep, wide = plan.lots.between(7.2, 8.2) * larger, plan.lots.between(9, 10.5) * larger
    rows, shift = int(plan.flank / wide) + 2, plan.lots.between(0, 1)
    for column in range(int(plan.end / deep)):
        for row in range(-rows, rows + 1):
            is_walled = plan.lots.chance(0.45)
            for side in plan.sides():
                middle = Vec(2 + deep * (column + 0.5), wide * (row + shift + column / 2)).turned(tilt) * side
                _field(plan, Block(middle, deep - 0.8, wide - 2.2, tilt + 90 - 90 * side), is_walled)


def _field(plan: Plan, field: Block, is_walled: bool) -> None:
    """Its hedge is on the side that faces the drove, and turns the corner if there is room."""
    inner, hand = 2 * _HEDGE / field.length - 1, plan.lots.sign()
    lip, arm = hand * (1 - 2 * _HEDGE / field.width), plan.lots.between(0.3, 0.9)
    cornered = [(-1, -hand), (inner, -hand), (inner, lip), (arm, lip), (arm, hand), (-1, hand)]
    straight = ([(-1, start), (inner, start), (inner, end), (-1, end)] for start, end in _HEDGE_SPANS)
    for hedge in [cornered, *straight]:
        if plan.add("woods", Patch([field.at(*corner) for corner in hedge]), "Hedge"):
            break
    inset = _HEDGE + 0.5
    middle = field.at(inset / field.length, -hand * inset / field.width)
    sown = Block(middle, field.length - inset, field.width - inset, field.degrees)
    if is_walled:
        plan.add_later("wall", corner_wall(plan, sown, 1, -hand), "Field wall")
    else:
        plan.add_later("scrub", Patch(sown.points), "Crop")


FARM = Layout(
    _farm,
    ("{} Farm", "{} Grange", "{} Acres", "The Fields of {}"),
    "Tall hedges cut the land at {} into small fields, and a drove runs past the farmyard. "
    "A squad in a hedge sees both sides of it, and is seen from both.",
    ("temperate", "temperate", "snow"),
    litter=("scrub",),
)


def _works(plan: Plan) -> None:
    lots, tilt = plan.lots, plan.lots.sign() * plan.lots.between(0, 16)
    hall = Block(CENTRE, plan.size(5.5, 6.5), plan.size(7, 9), tilt)
    plan.lay("ruins", hall, "Casting floor")
    plan.goal("Casting floor", CENTRE)
    gate = Vec(0, plan.flank * lots.between(0.66, 0.74)).turned(tilt)
    for side, name in zip(plan.sides(), ("Loading bay", "Weighbridge"), strict=True):
        plan.lay("road", Line([hall.at(0, side * 1.01), gate * (side * 1.7)], PAVED), "Works road")
        plan.goal(name, gate * side)
    _shops(plan, tilt, hall.length / 2 + 2.2)


def _shops(plan: Plan, tilt: float, first: float) -> None:
    """Sheds, fallen or standing, in two staggered rows, and tanks beyond them behind what is left of the fence."""
    pitch, rows = plan.size(10.5, 12), int(plan.flank / 9) + 1
    shift, apart = plan.lots.between(0.2, 0.3), 6.7 * max(plan.spread, 1)
    for column in range(int((plan.reach - first) / apart) + 1):
        for row in range(-rows, rows + 1):
            use = plan.lots.pick(("tank", "tank", "ruins", "heap")) if column else "shed"
            for side in plan.sides():
                at = Vec(first + apart * column, pitch * (row + shift + column / 2)).turned(tilt) * side
                _install(plan, use, Block(at, plan.lots.between(3, 3.3), pitch - plan.lots.between(3.6, 4.4), tilt))
                fence = [at + Vec(side * 3.3, side * pitch * share).turned(tilt) for share in (0.05, 0.5)]
                plan.add_later("wall", Line(fence, WALL), "Fence")


def _install(plan: Plan, use: str, plot: Block) -> None:
    if use == "tank":
        across = plan.size(3.6, 4.6)
        plan.build("building", Block(plot.centre, across, across, is_round=True), "Tank")
    elif use == "heap":
        plan.grow("rock", Block(plot.centre, plan.size(3.5, 4.5), plan.size(6, 8), plot.degrees), "Slag heap")
    else:
        plan.build("building" if use == "shed" else "ruins", plot, "Shed", 1.5)


WORKS = Layout(
    _works,
    ("{} Works", "{} Foundry", "{} Smelter", "{} Refinery", "The Old {} Works"),
    "The roof of the casting floor at {} fell in long ago, but its sheds and tanks still stand. "
    "The alleys between them are just wide enough for a vehicle.",
    ("barren", "barren", "night", "desert", "snow"),
    screens=("rock", "building"),
    litter=("rough", "ruins", "scrub"),
)
