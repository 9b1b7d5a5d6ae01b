"""What every layout needs before it can be fought over: cover at the objectives, no firing lane, and even halves."""

import shapely

from game.formats.generator.forms import Block, Line, Vec, ray, snapped
from game.formats.generator.lanes import Lanes
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.layouts.parts import WALL, drop
from game.formats.generator.plan import HAIR, SOLID, Feature, Kind, Plan
from game.table.terrain import CLASSES

COVER_WITHIN = 3.8
"""Of an objective: a squad that stands there is near enough to hold it (G4)."""
_COVER = tuple(kind for kind, (_, cover, _) in CLASSES.items() if cover != "none")
_WORTH: dict[Kind, float] = {"scrub": 1, "woods": 1, "rock": 1, "ruins": 2, "building": 2, "wall": 3}
"""To the side whose half it is in, for each square inch."""
_GIVE = 0.3
"""How much of the gap between solid pieces the widest base can do without."""
_MOST_UNEVEN = 0.15
_LITTER_RADIUS = 1.25


def finish(plan: Plan, layout: Layout) -> bool:
    """False if this plan cannot be made good."""
    if _is_pinched(plan):
        return False
    if plan.spread > 1.3:
        _add_outposts(plan)
    is_sheltered = all(_shelter(plan, goal.at, layout.shelter) for goal in plan.goals)
    if not (is_sheltered and _close_lanes(plan, layout.screens)):
        return False
    for trimming in plan.trimmings:
        trimming()
    _dress(plan, layout)
    return _even_out(plan, layout.litter)


def _is_pinched(plan: Plan) -> bool:
    """A layout lays its chief pieces without asking for room."""
    solids = [each for each in plan.features if each.kind in SOLID]
    return any(plan.room(each.kind, [each.geometry], solids[:n])[0] < -_GIVE for n, each in enumerate(solids))


def _add_outposts(plan: Plan) -> None:
    """Two more objectives, for a large table."""
    for _ in range(60):
        at = plan.at(plan.lots.between(0.25, 0.6), plan.lots.about(0.8))
        pair = at, Vec(-at.x, at.y * plan.lots.sign())
        apart = all((each - goal.at).length > 14 for each in pair for goal in plan.goals)
        if apart and plan.room("ruins", shapely.points(snapped(pair)), plan.features).min() > 2.5:
            for each in pair:
                plan.goal("Outpost", each)
            return


def _shelter(plan: Plan, goal: Vec, kind: Kind) -> bool:
    """Each side gets cover on its own approach, if there is room."""
    is_bare = not _has_cover(plan, goal, COVER_WITHIN)
    for side in plan.sides():
        if is_bare or not _has_cover(plan, goal + Vec(3 * side, 0), 2.6):
            _add_cover(plan, goal, 90 - 90 * side, kind)
    return _has_cover(plan, goal, COVER_WITHIN)


def _has_cover(plan: Plan, at: Vec, within: float) -> bool:
    covers = [each.geometry for each in plan.features if each.kind in _COVER]
    return bool((shapely.distance(shapely.Point(snapped([at])[0]), covers) < within + HAIR).any())


def _add_cover(plan: Plan, goal: Vec, heading: int, kind: Kind) -> None:
    way = plan.lots.sign()
    swings = [swing * hand for swing in range(0, 90, 12) for hand in (way, -way)]
    spots = [(swing, distance) for distance in (2.8, 3.3, 3.8, 4.2) for swing in swings]
    middles = [goal + ray(heading + swing, distance) for swing, distance in spots]
    rooms = plan.room(kind, shapely.points(snapped(middles)), plan.features)
    for (swing, _), middle, room in zip(spots, middles, rooms, strict=True):
        if room > WALL / 2 and (_bush(plan, middle) if kind == "scrub" else _barricade(plan, middle, heading + swing)):
            return


def _bush(plan: Plan, at: Vec) -> bool:
    return plan.grow("scrub", Block(at, 4, 3.4, plan.lots.about(90)))


def _barricade(plan: Plan, at: Vec, facing: int) -> bool:
    """Across the approach if it can be, and else along it."""
    halves = (ray(degrees, plan.lots.between(1, 1.5)) for degrees in (facing + 90, 90, facing, 0))
    return any(plan.add("wall", Line([at - half, at + half], WALL)) for half in halves)


def _close_lanes(plan: Plan, screens: tuple[Kind, ...]) -> bool:
    """With pieces that stand apart while those do much good, and then by thickening the woods."""
    lanes = Lanes(plan)
    for _ in range(plan.many(20) + 12):
        if not lanes.any_open():
            return True
        side = _poorer_half(plan, 0) or plan.lots.sign()
        if not any(_screen(plan, lanes, kind, side) for kind in (plan.lots.pick(screens), "woods", "thicket")):
            break
    return False


def _screen(plan: Plan, lanes: Lanes, kind: Kind, side: int) -> bool:
    radius = 2 if kind == "building" else plan.size(*((2.2, 2.8) if kind == "thicket" else (3, 4.2)))
    for site in lanes.best_sites(kind, radius, side):
        outline = Block(site, 2 * radius, radius * plan.lots.between(1, 1.4), 90 + plan.lots.about(25))
        if drop(plan, kind, site) if kind == "building" else plan.grow(kind, outline):
            return True
    return False


def _dress(plan: Plan, layout: Layout) -> None:
    """A corner of each zone is overgrown, and the emptiest ground gets something small."""
    kind: Kind = "woods" if "woods" in layout.screens else "scrub"
    depth = plan.end - plan.reach
    for side in plan.sides():
        corner = Vec(side * (plan.end - 1), plan.lots.sign() * (plan.flank - plan.lots.between(0, 3)))
        plan.grow(kind, Block(corner, depth, depth), in_zone=True)
        for _ in range(plan.many(3)):
            _litter(plan, plan.lots.pick(layout.litter), side, plan.end / plan.reach - 0.15)


def _litter(plan: Plan, kind: Kind, side: int, depth: float) -> None:
    sites = [plan.at(side * plan.lots.between(0.1, depth), plan.lots.about(0.9)) for _ in range(24)]
    # In whole quarters of an inch, so that no last bit picks the site.
    rooms = (plan.room(kind, shapely.points(snapped(sites)), plan.features) * 4 // 1).tolist()
    if max(rooms) >= 4 * _LITTER_RADIUS:
        drop(plan, kind, sites[rooms.index(max(rooms))])


def _even_out(plan: Plan, litter: tuple[Kind, ...]) -> bool:
    """The half with less cover gets more."""
    covers = [kind for kind in litter if kind in _WORTH]
    for _ in range(plan.many(4) + 3):
        if not (side := _poorer_half(plan, _MOST_UNEVEN)):
            return True
        _litter(plan, plan.lots.pick(covers), side, 0.9)
    return False


def _poorer_half(plan: Plan, tolerance: float) -> int:
    """-1 or 1, or 0 if they differ by no more than that share."""
    left, right = (sum(_worth(plan, each, side) for each in plan.features if each.kind in _WORTH) for side in (-1, 1))
    return 0 if abs(left - right) <= tolerance * max(left, right) else -1 if left < right else 1


def _worth(plan: Plan, feature: Feature, side: int) -> int:
    """It is shared out between the halves as its corners are, and those off the field count for nothing."""
    form = feature.form
    area = feature.geometry.length * form.thickness if isinstance(form, Line) else feature.geometry.area
    corners = form.points
    inside = sum(0 < side * corner.x < plan.reach and abs(corner.y) < plan.flank for corner in corners)
    return int(_WORTH[feature.kind] * area * inside / len(corners) + HAIR)
