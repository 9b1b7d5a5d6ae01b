"""The small decisions: the initiative, a push, fire at a charger, the winner's free move and a landing."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.planning import ways
from game.ai.planning.turnouts import Harm, likely, of_a_charge
from game.ai.planning.units import Pick
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Onset, Volley
from game.model.events import InitiativeChosen
from game.model.reducer import reduce
from game.model.sides import Side, other
from game.model.squad import Squad
from game.rules import drops, odds, targeting
from game.rules.movement import speed
from game.rules.questions.reach import doorsteps
from game.rules.refusal import why_not
from game.table.lines import Floats
from game.table.measure import on_bearing, rounded

_RELUCTANCE = 1e-6


def ranked(foresight: Foresight, options: Sequence[tuple[Command, Sequence[Turnout]]]) -> list[Pick]:
    """The best first, and among equals the one given first."""
    values = foresight.values([likely(turnouts) for _, turnouts in options])
    choices = [Pick((command,), round(value, 7)) for (command, _), value in zip(options, values, strict=True)]
    return sorted(choices, key=lambda choice: -choice.value)


def first_or_second(foresight: Foresight) -> list[Pick]:
    world, side = foresight.world, foresight.side

    def value(first: Side) -> float:
        with world.trying():
            reduce(world, InitiativeChosen(side, first))
            return foresight.later().values([[Turnout()]])[0]

    return sorted(
        (Pick((cmd.Second(),), value(other(side))), Pick((cmd.First(),), value(side))), key=lambda each: -each.value
    )


def push_or_hold(foresight: Foresight, volley: Volley) -> list[Pick]:
    world = foresight.world
    held = Harm(world.squad(volley.target), odds.hold_odds(world, volley).markers)
    pushed = [
        turnout
        for each in odds.push_outcomes(world, volley)
        for turnout in Harm(world.squad(each.victim), each.markers, float(each.jammed)).turnouts(Turnout(each.chance))
    ]
    return ranked(foresight, [(cmd.Hold(), list(held.turnouts(Turnout()))), (cmd.Push(), pushed)])


def fire_or_wait(foresight: Foresight, onset: Onset) -> list[Pick]:
    world, contact = foresight.world, onset.route[-1]
    charger, target = world.squad(onset.squad), world.squad(onset.target)
    there = Turnout(vantage=foresight.at(charger, contact))
    answers = (cmd.Fire(), True), (cmd.Wait(), False)
    return ranked(
        foresight,
        [
            (each, list(of_a_charge(world, charger, Harm(target), contact, there, there, fired)))
            for each, fired in answers
        ],
    )


def follow_up(foresight: Foresight, squad: Squad) -> Iterator[Pick]:
    world = foresight.world
    reach = ways.reach_from(world, squad, squad.at, speed(squad), ignore_going=True)
    points = ways.spots_about(foresight, squad, squad.at, 1)
    points = np.concatenate([[squad.at], points[np.isfinite(reach.costs(points))]])
    values = values_at(foresight, squad, points) - _RELUCTANCE * (np.arange(len(points)) > 0)
    for spot in np.argsort(-values.round(7), kind="stable").tolist():
        if not spot:
            break
        if route := reach.route(rounded(points[spot])):
            yield Pick((cmd.Follow(route),), float(values[spot]))
    yield Pick((cmd.Stay(),), float(values[0]))


def values_at(foresight: Foresight, squad: Squad, points: Floats) -> Floats:
    """Of the squad at each point, after a move that costs it no action. The first is where it stands."""
    vantage = foresight.vantage(squad, points)
    vantage.leaves[0] = False
    return foresight.utility(foresight.odds([Turnout(vantage=vantage, spots=np.arange(len(points)))])[0])


def landing(foresight: Foresight) -> list[Pick]:
    world = foresight.world
    options: list[tuple[Command, Sequence[Turnout]]] = [(cmd.Done(), [Turnout()])]
    # Whoever fires or unloads gives up any activation that was still to come.
    spent = Turnout(spent=tuple(each.id for unit in drops.still_fresh(world) for each in world.squads_of(unit)))
    for squad in drops.landing_party(world):
        for enemy in foresight.enemies if not why_not(drops.landing_shot, world, squad) else ():
            if not why_not(targeting.check_target, world.table, squad, enemy):
                options.append((cmd.Shoot(squad.id, enemy.id), list(Harm(enemy).shot(world, squad).turnouts(spent))))
        for rider in world.passengers(squad.id):
            if rider.id in foresight.cast.seats and not why_not(drops.unloading, world, rider):
                aims = (on_bearing(squad.at, degrees, 50) for degrees in range(0, 360, 45))
                doors = [spot for aim in aims for spot in islice(doorsteps(world, rider, aim), 1)]
                vantage = foresight.vantage(rider, np.array(doors)) if doors else None
                options += [
                    (cmd.Disembark(rider.id, door), [spent._replace(vantage=vantage, spots=np.array([spot]))])
                    for spot, door in enumerate(doors)
                ]
    return ranked(foresight, options)
