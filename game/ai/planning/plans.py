"""One squad's plans, valued by the rules: every way that the dice could fall, and what each would leave."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.planning import ways
from game.ai.planning.ideas import Fits, Idea, Scouting, Verb, kinds_of
from game.ai.planning.levels import Level
from game.ai.planning.turnouts import Harm, likely, of_a_charge
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.events import Destroyed, Moved
from game.model.reducer import reduce
from game.model.squad import Squad
from game.rules import actions, energy, firefight, odds, targeting, transports, turns
from game.rules.abilities import hooks
from game.rules.movement import route_into_contact, speed
from game.rules.questions.reach import doorsteps, via_into_contact
from game.rules.refusal import why_not
from game.table.bases import gap
from game.table.measure import CONTACT, Point, Route, rounded
from game.table.routes import Reach

_EFFORT = 2e-6
"""What an action must gain, so that a squad which is well placed does not shuffle about."""
_FOLLOW_THROUGH = 0.6
"""The share of a shot that is left to a squad after its charge, or to the friends for whom it has prepared a target."""


class _Going(NamedTuple):
    """A move whose way is yet to be found."""

    at: Point


Leg = Command | _Going


class SquadPlan(NamedTuple):
    value: float
    squad: Squad
    kinds: tuple[Kind, ...]
    commands: tuple[Leg, ...]
    ending: Turnout
    """Where it leaves the squad, whatever becomes of its attacks."""


class _Valued(NamedTuple):
    verbs: tuple[Verb, ...]
    commands: tuple[Leg, ...]
    turnouts: list[Turnout]
    ending: Turnout


class SquadPlanner:
    def __init__(self, foresight: Foresight, squad: Squad, fits: Fits, level: Level, seed: int) -> None:
        self.foresight, self.world, self.squad, self._level = foresight, foresight.world, squad, level
        self.scouting = Scouting(foresight, squad, actions.actions_left(self.world, squad), fits, level, seed)

    def plans(self, every_kind: bool = False, first: Command | None = None) -> list[SquadPlan]:
        """The best first. With `every_kind`, each pair of actions has its best, for the unit to choose among.

        With `first`, which is an attack, they all begin with that.
        """
        ideas = sorted(self.scouting.ideas(), key=lambda idea: -round(idea.guess, 6))
        chosen, seen = [], set[tuple[Kind, ...]]()
        for rank, idea in enumerate(self._beginning_with(first, ideas) if first else ideas):
            kinds = tuple(sorted(kinds_of(idea.verbs)))
            if rank < self._level.shortlist or not kinds or (every_kind and kinds not in seen):
                chosen.append(idea)
            seen.add(kinds)
        valued = [each for idea in chosen for each in self._valued(idea)]
        valued += [*self._charges(getattr(first, "target", None)), *self._rides()]
        valued = [each for each in valued if not first or _is_like(each.commands, first)]
        values = self.foresight.values([likely(self._paid_for(each)) for each in valued])
        plans = [
            SquadPlan(round(value - _EFFORT * len(verbs), 8), self.squad, kinds_of(verbs), commands, ending)
            for value, (verbs, commands, _, ending) in zip(values, valued, strict=True)
        ]
        return sorted(plans, key=lambda plan: -plan.value)

    def spelt_out(self, plan: SquadPlan) -> tuple[Command, ...] | None:
        """Its commands, with the way that each move takes, if there is one."""
        world, squad, reach, commands = self.world, self.squad, self.scouting.reach, list(plan.commands)
        moves = [number for number, each in enumerate(commands) if isinstance(each, _Going)]
        if not moves or not reach:
            return _commands(commands)
        end = next(each.at for each in commands if isinstance(each, _Going))
        if squad.inside:
            door = end if len(moves) == 1 else next(doorsteps(world, squad, end), None)
            first: Command | None = door and cmd.Disembark(squad.id, door)
        else:
            route = reach.route(end) if len(moves) == 1 else self._first_of_two(reach, end)
            first, door = (cmd.Move(squad.id, route), route[-1]) if route else (None, None)
        if not first or not door:
            return None
        commands[moves[0]] = first
        if len(moves) > 1:
            onward = ways.reach_from(world, squad, door, speed(squad)).route(end)
            commands[moves[1] :] = [cmd.Move(squad.id, onward)] if onward else []
        return _commands(commands)

    def _first_of_two(self, reach: Reach, end: Point) -> Route | None:
        journey = self.foresight, self.squad, reach, end
        return (None if self._level.sparse else ways.stepping_stone(*journey)) or ways.first_of_two(*journey)

    def _beginning_with(self, first: Command, ideas: list[Idea]) -> list[Idea]:
        verb: Verb = "suppress" if isinstance(first, cmd.Suppress) else "shoot"
        target = self.world.squad(getattr(first, "target", ""))
        steps = [idea for idea in ideas if idea.verbs == ("move",)]
        thens: list[Idea] = [Idea(0, ()), Idea(0, ("shoot",)), Idea(0, ("suppress",)), *steps[:2]]
        thens += [Idea(0, ("regroup",))] * (self.scouting.mends is not None)
        made = [Idea(0, (verb, *each.verbs), each.spot, target) for each in thens]
        return [each for each in made if self._fits(each.verbs)]

    def _fits(self, verbs: tuple[Verb, ...]) -> bool:
        return len(verbs) <= self.scouting.left and self.scouting.fits(kinds_of(verbs))

    def _valued(self, idea: Idea) -> Iterator[_Valued]:
        """Unless the rules would refuse it. A shot comes with its boost too, if there are cubes for one."""
        spare = (
            self.world.tally.energy[self.squad.side] - self._cubes(len(idea.verbs)) if self.squad.card.powered else 0
        )
        for boosts in range(min(idea.verbs.count("shoot"), spare) + 1):
            if valued := self._played_out(idea, boosts):
                yield valued

    def _played_out(self, idea: Idea, boosts: int) -> _Valued | None:
        world, scouting, squad, target = self.world, self.scouting, self.squad, idea.target
        end, ending = (
            rounded(scouting.vantage.points[idea.spot]),
            scouting.ending_at(idea.spot, idea.verbs.count("regroup")),
        )
        harm, commands, ending = target and Harm(target), list[Leg](), ending._replace(cubes=boosts)
        for verb in idea.verbs:
            if verb == "move":
                squad = squad.standing_at(end)
                commands.append(_Going(end))
            elif verb == "regroup":
                squad = replace(squad, suppressed=False)
                commands.append(cmd.Regroup(squad.id))
            elif harm and target:
                check = targeting.check_target if verb == "shoot" else targeting.check_suppression_target
                if why_not(check, world.table, squad, target):
                    return None
                if verb == "shoot":
                    harm = harm.shot(world, squad, boosts > 0)
                    commands.append(cmd.Shoot(squad.id, target.id, boosts > 0))
                    boosts -= 1
                else:
                    harm = harm.suppressed(squad)
                    commands.append(cmd.Suppress(squad.id, target.id))
        if not harm or not target:
            return _Valued(idea.verbs, tuple(commands), [ending], ending)
        bonus = scouting.error_about(target) + (self._preparing(target) if "shoot" in idea.verbs else 0)
        spare = 0.0
        if idea.verbs == ("shoot", "shoot"):
            # If the first shot is enough, the second goes elsewhere.
            spare = scouting.spare_shot(target) * Harm(target).shot(world, squad).destroyed / (harm.destroyed or 1)
        turnouts = harm.turnouts(ending._replace(bonus=ending.bonus + bonus), spare)
        return _Valued(idea.verbs, tuple(commands), list(turnouts), ending)

    def _preparing(self, target: Squad) -> float:
        """What the squad's abilities leave on a target that it shoots at is worth to the friends who have yet to."""
        world, squad = self.world, self.squad
        attack = targeting.shot(world, squad, target)
        events = [event for ability in hooks.abilities_of(squad.card) for event in ability.on_shot(world, attack)]
        if not events:
            return 0.0
        waiting = {unit.id for unit in turns.yet_to_act(world, squad.side)}
        friends = [
            each
            for each in world.on_table(squad.side)
            if each.unit in waiting and targeting.can_shoot(world.table, each, target)
        ]

        def their_fire() -> float:
            return sum(2 * odds.attack_odds(targeting.shot(world, each, target)).expected for each in friends)

        before = their_fire()
        with world.trying():
            for event in events:
                reduce(world, event)
            share = min((their_fire() - before) / target.endurance, 1)
        return _FOLLOW_THROUGH * share * float(self.scouting.destroying[self.foresight.cast.seats[target.id][1]])

    def _charges(self, only: str | None) -> Iterator[_Valued]:
        scouting, squad = self.scouting, self.squad
        steadied = replace(squad, suppressed=False)
        if not squad.on_table or not scouting.reach or why_not(firefight.check_charger, steadied):
            return
        moves = min(scouting.moves(besides=squad.suppressed), self._level.moves_to_charge)
        prey = [
            (-self._appetite(each, float(scouting.destroying[row])), row, each)
            for row, each in enumerate(self.foresight.enemies)
            if each.on_table and gap(squad, each) <= moves * speed(squad) + CONTACT and only in (None, each.id)
            if not why_not(firefight.check_charge, steadied, each)
        ]
        found = 0
        for appetite, _, target in sorted(prey)[: self._level.shortlist]:
            if (appetite >= 0 and not only) or found > self._level.shortlist // 4:
                return
            charges = list(self._charges_at(target, moves))
            found += bool(charges)
            yield from charges

    def _appetite(self, target: Squad, prize: float) -> float:
        fire = firefight.fire_at_charger(self.world, self.squad, target)
        return round(prize * (max(odds.attack_odds(fire).markers[0] - 0.1, 0) if fire else 1), 6)

    def _charges_at(self, target: Squad, moves: int) -> Iterator[_Valued]:
        world, scouting, squad, id = self.world, self.scouting, self.squad, self.squad.id
        if not (way := self._way_to(target, moves)):
            return
        first, via = way
        charger = replace(squad.standing_at(first[-1]) if first else squad, suppressed=False)
        contact, charge = route_into_contact(world, charger, target, via)[-1], cmd.Charge(id, target.id, via)
        there, afterwards = self._after_a_charge(target, contact)
        preludes: list[tuple[tuple[Verb, ...], tuple[Command, ...], Harm]] = []
        if first:
            preludes.append((("move",), (cmd.Move(id, first),), Harm(target)))
        elif squad.suppressed:
            preludes.append((("regroup",), (cmd.Regroup(id),), Harm(target)))
            there, afterwards = (each._replace(pinned=((id, False),)) for each in (there, afterwards))
        else:
            preludes.append(((), (), Harm(target)))
            if scouting.left > 1 and targeting.can_shoot(world.table, squad, target):
                preludes.append((("shoot",), (cmd.Shoot(id, target.id),), Harm(target).shot(world, squad)))
                preludes.append((("suppress",), (cmd.Suppress(id, target.id),), Harm(target).suppressed(squad)))
        for before, commands, harm in preludes:
            if self._fits(verbs := (*before, "charge")):
                turnouts = of_a_charge(world, charger, harm, contact, there, afterwards)
                yield _Valued(verbs, (*commands, charge), list(turnouts), afterwards)
            if not before and self._fits(verbs := ("charge", "shoot")):
                shooting = afterwards._replace(bonus=afterwards.bonus + _FOLLOW_THROUGH * scouting.spare_shot(target))
                turnouts = of_a_charge(world, charger, harm, contact, there, shooting)
                yield _Valued(verbs, (charge,), list(turnouts), afterwards)

    def _way_to(self, target: Squad, moves: int) -> tuple[Route, Route] | None:
        """Any Move that must come first, and then the VIA into contact."""
        world, squad, reach = self.world, self.squad, self.scouting.reach
        if (via := via_into_contact(world, squad, target, reach)) is not None:
            return (), via
        return ways.approach(self.foresight, squad, target, reach) if moves > 1 and reach else None

    def _after_a_charge(self, target: Squad, contact: Point) -> tuple[Turnout, Turnout]:
        """The charger where it made contact, and at the spots of the winner's free move (F8)."""
        world, squad = self.world, self.squad
        with world.trying():
            reduce(world, Destroyed(target.id, "firefight"))
            reduce(world, Moved(squad.id, squad.at, (contact,), "charge"))
            points = ways.spots_about(self.foresight, squad, contact, 1, sparse=True)
            points = points[np.isfinite(ways.reach_from(world, squad, contact, speed(squad), True).costs(points))]
        vantage = self.foresight.vantage(squad, np.concatenate([[contact], points]))
        vantage.leaves[0] = False
        there = Turnout(vantage=vantage, spent=(squad.id,), bonus=self.scouting.error_about(target))
        (worth,) = self.foresight.odds(
            [there._replace(spots=np.arange(len(points) + 1), harmed=((target.id, target.endurance),))]
        )
        return there, there._replace(spots=np.array([worth.round(6).argmax()]))

    def _rides(self) -> Iterator[_Valued]:
        squad, scouting = self.squad, self.scouting
        moves = scouting.moves()
        for transport in self._transports if squad.on_table and moves else ():
            if gap(squad, transport) <= moves * speed(squad) + CONTACT and (way := self._way_to(transport, moves)):
                first, via = way
                aboard = Turnout(vantage=self.foresight.at(squad, transport.at, transport), spent=(squad.id,))
                embark = cmd.Embark(squad.id, transport.id, via)
                yield (
                    _Valued(("move", "embark"), (cmd.Move(squad.id, first), embark), [aboard], aboard)
                    if first
                    else _Valued(("embark",), (embark,), [aboard], aboard)
                )

    @cached_property
    def _transports(self) -> list[Squad]:
        carriers = (each for each in self.world.on_table(self.squad.side) if each.card.transport)
        return [each for each in carriers if not why_not(transports.check_seats, self.world, [self.squad], each)]

    def _cubes(self, count: int) -> int:
        taken = len(self.world.activation.taken_by(self.squad.id))
        return sum(energy.cubes_for(self.squad, number) for number in range(taken, taken + count))

    def _paid_for(self, valued: _Valued) -> list[Turnout]:
        cubes = self._cubes(len(valued.verbs))
        return [each._replace(cubes=each.cubes + cubes) for each in valued.turnouts] if cubes else valued.turnouts


def _is_like(commands: tuple[Leg, ...], first: Command) -> bool:
    if not commands or type(commands[0]) is not type(first):
        return False
    return all(
        getattr(commands[0], name, None) == getattr(first, name, None) for name in ("target", "transport", "boost")
    )


def _commands(steps: list[Leg]) -> tuple[Command, ...]:
    return tuple(each for each in steps if isinstance(each, Command))
