"""From a click on the table to a `Plan`: the commands that it would give, or the reason that it cannot."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.squad import Squad
from game.rules import firefight, turns
from game.rules.missions import exits
from game.rules.movement import route_cost, route_into_contact
from game.rules.questions import marches, options
from game.rules.questions.options import ATTACKS, Verb
from game.rules.questions.reach import doorsteps
from game.rules.questions.salvos import salvo
from game.rules.questions.sequels import if_moved
from game.rules.questions.steps import Steps, at_once
from game.rules.refusal import IllegalCommand, why_not
from game.rules.spots import room_for
from game.rules.words.omens import omens_of_a_kill, omens_of_a_move
from game.table.bases import to_point
from game.table.measure import Point
from game.ui.battle.plan import AIMED, PLAINLY, Intent, Manner, Plan
from game.ui.battle.stance import Stance

_DOORSTEP_SLACK = 5.0


def drafted(stance: Stance, intent: Intent, point: Point, target: Squad | None, manner: Manner = PLAINLY) -> Plan:
    return _Drafting(stance).plan(intent, point, target, manner)


def find_charges(stance: Stance, targets: Sequence[Squad]) -> Steps[bool]:
    sallies = stance.sallies(stance.squad)
    for target in () if stance.why_not("charge") else targets:
        if target.id not in stance.charges and not why_not(firefight.check_charge, stance.squad, target):
            yield from sallies.prepare()
            if sallies.via(stance.squad, target) is None:
                yield from sallies.to_charge(target)
            yield
            plan = drafted(stance, "charge", target.at, target)
            stance.charges[target.id] = None if plan.refusal else plan
            yield
    return True


def _verb(intent: Intent) -> Verb:
    return next(verb for verb in ATTACKS if verb == intent)


class _Drafting:
    def __init__(self, stance: Stance) -> None:
        self.stance, self.battle, self.world = stance, stance.battle, stance.world
        self.squad, self.marcher = stance.squad, stance.marcher

    def plan(self, intent: Intent, point: Point, target: Squad | None, manner: Manner) -> Plan:
        plan = Plan(intent, target=target if intent in AIMED else None)
        try:
            if intent not in ("deploy", "load", "drop", "follow"):
                options.check_able(self.world, self.squad, intent)
            if plan.target and intent in ATTACKS:
                self._attack(plan, plan.target, manner)
            elif plan.target:
                plan.commands = [self._aimed(intent, self.squad, plan.target)]
            elif intent == "move" and manner.together and len(self.stance.movers) > 1:
                self._in_formation(plan, point)
            else:
                self._at_a_spot(plan, point)
            self.battle.check(plan.commands[0])
        except IllegalCommand as refusal:
            return Plan(intent, refusal=str(refusal), target=plan.target)
        if not (plan.salvo and plan.salvo.shares[0].squad.id != self.squad.id):
            plan.warning = plan.warning or self.stance.warning
        self._foresee(plan)
        plan.may_shoot = not plan.moves or (self.stance.waiting == "action" and self._shoots_after(plan))
        if taken := options.actions_taken(self.world, plan.commands):
            plan.cubes, plan.kind, plan.slots = sum(each.cubes for each in taken), taken[-1].kind, taken[-1].slots
            plan.warning = plan.warning or self._binding_the_go(plan.slots)
        return plan

    def _shoots_after(self, plan: Plan) -> bool:
        own = [each for each in plan.commands if getattr(each, "squad", None) == self.squad.id]
        return options.able_after(self.world, own, self.squad, "shoot")

    def _foresee(self, plan: Plan) -> None:
        attacks = plan.target and plan.intent in ATTACKS
        steps = list(takewhile(lambda each: isinstance(each, cmd.Move), plan.commands)) if attacks else plan.commands
        if steps and (moved := if_moved(self.battle, steps)):
            plan.omens = omens_of_a_move(self.world, moved)
            plan.leaves = any(each.squad == self.squad.id for each in moved.at_once.exits)
            if moved.commands != steps:
                plan.commands = moved.commands
                self._measure(plan)
        if attacks and plan.target:
            plan.omens += omens_of_a_kill(self.world, plan.target.id)

    def _measure(self, plan: Plan) -> None:
        """The selected squad's part in a plan of moves."""
        here, plan.moves, plan.cost = self.squad, 0, 0
        for command in plan.commands:
            if isinstance(command, cmd.Follow) or (isinstance(command, cmd.Move) and command.squad == here.id):
                plan.cost += route_cost(self.world, here, command.route, isinstance(command, cmd.Follow))
                plan.moves, here = plan.moves + 1, here.standing_at(command.route[-1])
        plan.arrival = here if plan.moves or not plan.target else None
        ends = {each.squad: each.route[-1] for each in plan.commands if isinstance(each, cmd.Move)}
        plan.mates = [self.world.squad(id).standing_at(at) for id, at in ends.items() if id != here.id]

    def _binding_the_go(self, slots: tuple[Kind, ...]) -> str:
        """A warning, when filling both slots alike would leave the go's later squads only that."""
        if not turns.shares_slots(self.world) or turns.ends_the_go(self.world) or slots == self.world.activation.slots:
            return ""
        return f"The rest of this go could then only {slots[0].title()} (A5)" if slots[1:] == slots[:1] else ""

    def _aimed(self, intent: Intent, squad: Squad, target: Squad, boost: bool = False) -> Command:
        match intent:
            case "shoot":
                return cmd.Shoot(squad.id, target.id, boost)
            case "suppress":
                return cmd.Suppress(squad.id, target.id)
            case "order":
                return cmd.Order(squad.id, target.unit)
            case "load":
                return cmd.Load(squad.unit, target.id)
        fixed = self.marcher.so_far if self.marcher and squad == self.squad else ()
        via = fixed or self.stance.sallies(self.squad).via(squad, target) or ()
        return cmd.Charge(squad.id, target.id, via) if intent == "charge" else cmd.Embark(squad.id, target.id, via)

    def _attack(self, plan: Plan, target: Squad, manner: Manner) -> None:
        """From where it stands or after a Move, whichever of those ways the player has come to."""
        direct = self._aimed(plan.intent, self.squad, target, manner.boost)
        ways: list[cmd.Move | None] = [] if self.battle.refusal(direct) else [None]
        if (move := self._chosen_move(plan.intent, manner)) is not None:
            ways = [move]
        elif manner.way or not ways:
            ways += self._proposed_moves(plan.intent, target)
        move = ways[manner.way % len(ways)] if ways else None
        squad, plan.commands = self.squad, [direct]
        if move:
            squad = squad.standing_at(move.route[-1])
            if plan.intent == "charge":
                firefight.check_charge(squad, target)
            else:
                options.check_aim(self.world, squad, _verb(plan.intent), target)
            if exits.exit_under(self.world, squad) is not None:
                raise IllegalCommand(f"{squad.name} would leave the table there, and could not attack", "N5")
            plan.commands = [move, self._aimed(plan.intent, squad, target, manner.boost)]
            self._measure(plan)
            options.actions_taken(self.world, plan.commands)
        self.battle.check(plan.commands[0])
        if isinstance(charge := plan.commands[-1], cmd.Charge):
            plan.contact = route_into_contact(self.world, squad, target, charge.via)[-1]
            return
        plan.attack = self.stance.shot_at(plan.intent, target, squad, manner.boost)
        if manner.together and plan.intent == "shoot":
            self._all_fire(plan, target, move, manner)

    def _chosen_move(self, intent: Intent, manner: Manner) -> cmd.Move | None:
        """To the spot that the player has dragged the attack to, or to the last waypoint before a shot."""
        fixed = self.marcher.so_far if self.marcher and intent != "charge" else ()
        if not (
            self.marcher and (manner.spot or fixed) and options.may_move_and(self.world, self.squad, _verb(intent))
        ):
            return None
        routes = self.marcher.march(manner.spot) if manner.spot else [fixed]
        if len(routes) > 1:
            raise IllegalCommand(f"Getting there takes both actions of {self.squad.name}, and leaves no attack", "A4")
        return cmd.Move(self.squad.id, routes[0])

    def _proposed_moves(self, intent: Intent, target: Squad) -> Sequence[cmd.Move]:
        if not options.may_move_and(self.world, self.squad, _verb(intent)):
            return []
        if intent == "charge":
            return [move] if (move := at_once(self.stance.sallies(self.squad).to_charge(target))) else []
        return self.stance.firing_moves(target)

    def _all_fire(self, plan: Plan, target: Squad, own: cmd.Move | None, manner: Manner) -> None:
        """The others move first only if the unit does (A5): as a paused formation would, or else to a proposed spot."""
        moving = own is not None or "move" in self.world.activation.slots

        def moves(squad: Squad) -> Iterator[cmd.Move]:
            if squad.id == self.squad.id:
                yield from filter(None, [own])
            elif queued := [each for each in manner.queued if each.squad == squad.id]:
                yield from queued
            elif moving and options.may_move_and(self.world, squad, "shoot"):
                sallies = self.stance.sallies(squad)
                yield from () if sallies.stands_best(target) else sallies.to_shoot(target)

        found = salvo(self.battle, self.squad, target, moves, bool(self.stance.first), manner.boost)
        if len([each for each in found.commands if isinstance(each, cmd.Shoot)]) > 1 or manner.queued:
            plan.salvo, plan.commands = found, found.commands
            self._measure(plan)

    def _at_a_spot(self, plan: Plan, point: Point) -> None:
        world, squad = self.world, self.squad
        if plan.intent == "deploy":
            spots = marches.line_up(world, squad.unit, point)
            plan.commands, at = [cmd.Deploy(squad.unit, spots)], spots[0]
        elif plan.intent == "drop":
            at = room_for(world, squad).nearest(point) or point
            plan.commands = [cmd.Drop(squad.id, point if world.ruleset.drop == "unit" else at)]
        elif plan.intent == "disembark":
            near = squad.inside and to_point(world.squad(squad.inside), point) < _DOORSTEP_SLACK
            at = next(doorsteps(world, squad, point), point) if near else point
            plan.commands = [cmd.Disembark(squad.id, at)]
        else:
            assert self.marcher
            routes = self.marcher.march(point)
            plan.commands = [cmd.Follow(route) if self.marcher.free else cmd.Move(squad.id, route) for route in routes]
            self._measure(plan)
            return
        plan.arrival = squad.standing_at(at)

    def _in_formation(self, plan: Plan, point: Point) -> None:
        """Each squad keeps its place beside the selected one, as nearly as it can with as many Moves."""
        self._at_a_spot(plan, point)
        assert plan.arrival
        shift = plan.arrival.at[0] - self.squad.at[0], plan.arrival.at[1] - self.squad.at[1]
        begun = [each for each in self.stance.movers if self.world.activation.taken_by(each.id)]
        rest = sorted(
            set(self.stance.movers) - {self.squad, *begun}, key=lambda each: (math.dist(each.at, point), each.id)
        )
        own, ahead, plan.commands = plan.commands, self.battle.copy(seed=0), []
        for mate in dict.fromkeys([*begun, self.squad, *rest]):
            if not (moves := min(plan.moves, options.moves_left(ahead.world, mate))):
                continue
            commands = own
            if mate != self.squad or ahead.refusal(own[0]) or begun not in ([], [mate]):
                try:
                    goal = mate.at[0] + shift[0], mate.at[1] + shift[1]
                    routes = self.stance.in_formation(mate, moves).march(goal, ahead.world)
                except IllegalCommand:
                    plan.warning = f"{mate.name} cannot keep up, and will stay behind"
                    continue
                commands = [cmd.Move(mate.id, route) for route in routes]
            for command in commands:
                if ahead.world.squad(mate.id).on_table and not ahead.world.result.winner:
                    ahead.apply(command)
                    plan.commands.append(command)
        plan.commands = plan.commands or own
        self._measure(plan)
        if plan.moves == 1 and not plan.warning and self.world.activation.reason == "activated":
            plan.warning = "A squad with a shot will pause for it; one without gives up its other action (A4)"
