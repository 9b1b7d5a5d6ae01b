"""Random last turns in which a sure win is known, because random moves that need no dice have found it."""

import math
import random

from game import BadInput
from game.model import commands as cmd
from game.model import events as ev
from game.model.reducer import reduce
from game.rules import control, odds, turns
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.spots import check_legal_spot
from game.table.measure import on_bearing, towards
from tests.positions import box, scene, unit

TROOPS = ("rifles", "rifles", "skimmers", "captain", "captain", "tank", "walker", "dropship")


def planted(seed):
    """A position, as the arguments of `scene`, and the line that wins it by a single point. It may be None."""
    luck = random.Random(seed)

    def near(centre, most):
        x, y = on_bearing(centre, luck.uniform(0, 360), luck.uniform(1.5, most))
        return [round(min(max(x, 2), 46), 2), round(min(max(y, 2), 34), 2)]

    objectives = [near((24, 18), 14) for _ in range(luck.randint(1, 4))]
    corners = [near(luck.choice(objectives), 10) for _ in range(luck.randint(0, 5))]
    kinds = ("rock", "rock", "woods", "water", "building")
    terrain = [box(luck.choice(kinds), x, y, x + luck.uniform(1, 5), y + luck.uniform(1, 6)) for x, y in corners]
    units = []
    for number in range(luck.randint(2, 6)):
        card, centre = luck.choice(TROOPS), near(luck.choice(objectives), 16)
        count = luck.randint(1, 3) if card in ("rifles", "skimmers") else 1
        markers = [luck.choice((0, 0, 4)) for _ in range(count)]
        states = {"markers": markers, "suppressed": [bool(each) and luck.random() < 0.6 for each in markers]}
        spots = [near(centre, 3) for _ in range(count)]
        units.append(unit(f"r{number}", card, *spots, activated=number > 0 and luck.random() < 0.3, **states))
        if card == "dropship":
            units.append(unit(f"p{number}", "rifles", inside=f"r{number}.1", squads=luck.randint(1, 2)))
    units += [
        unit(f"b{n}", "rifles", near(luck.choice(objectives), 5), activated=True) for n in range(luck.randint(1, 4))
    ]
    keys = {"turn": 6, "objectives": objectives, "terrain": terrain, "energy": {"red": luck.randint(0, 3)}}
    keys["order"] = luck.choice(("alternating", "alternating", "strategy"))
    try:
        match = scene(*units, **keys)
    except BadInput:
        return None
    if any(why_not(check_legal_spot, match.world, squad, squad.at) for squad in match.world.on_table()):
        return None
    lead, line = max((_stumble(match.copy(), luck) for _ in range(6)), key=lambda each: each[0])
    if lead <= _lead(match.world):
        return None
    return units, keys | {"score": {"red": 6 - lead, "blue": 5}}, line


def _lead(world):
    """Counting no squad that might yet fail a test."""
    unsure = [each for each in world.squads() if not world.unit(each.unit).activated and odds.steady_chance(each) < 1]
    sure = [squad for squad in world.on_table() if squad not in unsure]
    held = [control.holder(world, sure, objective) for objective in world.battlefield.objectives]
    return held.count("red") - held.count("blue")


def _stumble(match, luck):
    """Two activations of random moves towards objectives, with every stamina test failed."""
    world, line = match.world, []

    def attempt(command):
        if legal := match.refusal(command) is None:
            match.apply(command)
            line.append(str(command))
        return legal

    for _ in range(2):
        if not (ready := turns.ready_units(world, "red")):
            break
        attempt(cmd.Activate((chosen := luck.choice(ready)).id))
        for squad in world.squads_of(chosen.id):
            if odds.steady_chance(squad) < 1:
                reduce(world, ev.Suppressed(squad.id))
        if luck.random() < 0.7:
            attempt(cmd.Order(chosen.squads[0], luck.choice(world.units("red")).id))
        regrouping = luck.random() < 0.5
        for id in world.unit(world.activation.unit).squads:
            goal = luck.choice(world.battlefield.objectives)
            if regrouping and world.squad(id).suppressed:
                attempt(cmd.Regroup(id))
            for _ in range(2):
                squad = world.squad(id)
                if squad.inside:
                    any(attempt(cmd.Disembark(id, door)) for door in reach.doorsteps(world, squad, goal))
                elif math.dist(squad.at, goal) > 3:
                    ahead = towards(squad.at, goal, min(speed(squad) * luck.uniform(0.6, 1), math.dist(squad.at, goal)))
                    route = reach.route_to(world, squad, on_bearing(ahead, luck.uniform(0, 360), luck.uniform(0, 2)))
                    if route:
                        attempt(cmd.Move(id, route))
        if not turns.yet_to_act(world, "red"):
            break
        attempt(cmd.Done())
    return _lead(world), line
