"""What the selected squad could do at this moment, and what a click on the table would make of it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.squad import Squad
from game.rules import firefight, targeting, turns
from game.rules.attacks import Attack
from game.rules.battle import Battle
from game.rules.missions import exits
from game.rules.movement import route_cost, route_into_contact
from game.rules.phrases import counted
from game.rules.questions import forecasts, marches, options
from game.rules.questions.marches import Marcher
from game.rules.questions.options import ATTACKS, Verb
from game.rules.questions.reach import doorsteps
from game.rules.questions.sallies import Sallies
from game.rules.questions.salvos import salvo
from game.rules.questions.sequels import if_moved
from game.rules.questions.steps import Steps, at_once
from game.rules.questions.threats import Enemies
from game.rules.refusal import IllegalCommand, why_not
from game.rules.spots import room_for
from game.rules.words.omens import omens_of_a_kill, omens_of_a_move
from game.table.bases import to_point
from game.table.measure import Point
from game.ui.battle.plan import AIMED, PLAINLY, Intent, Manner, Plan

_FORMATION_SLACK = 3.0
_DOORSTEP_SLACK = 5.0


def _verb(intent: Intent) -> Verb:
    return next(verb for verb in ATTACKS if verb == intent)


class Stance:
    """Good until the match or the selection changes."""

    def __init__(self, battle: Battle, squad: Squad) -> None:
        self._real, self.barred = battle, ""
        """Why its unit cannot act at all."""
        try:
            self.first, self.battle = options.prospect(battle, squad.unit)
        except IllegalCommand as refusal:
            self.first, self.battle, self.barred = (), battle, str(refusal)
        self.world = self.battle.world
        self.squad, self.waiting = self.world.squad(squad.id), self.world.decision.waiting_for
        self.states = forecasts.states(self.squad, tests=bool(self.first))
        self.enemies = Enemies(self.world)
        self.harm_levels: list[float] = []
        """The harm that each of the overlay's shades stands for, once that is known."""
        self._sallies: dict[str, Sallies] = {}
        self._firing_moves: dict[str, list[cmd.Move]] = {}
        self._reasons: dict[Verb, str | None] = {}
        self._targets: dict[Verb, list[Squad]] = {}
        self._mates: dict[tuple[str, int], Marcher] = {}
        self._charges: dict[str, Plan | None] = {}
        self.marcher: Marcher | None = None
        self.forget_waypoints()

    def why_not(self, verb: Verb) -> str | None:
        if verb not in self._reasons:
            after_a_move = verb in ATTACKS and not self.barred and options.might_move_and(self.world, self.squad, verb)
            reason = (
                None if after_a_move else self.barred or why_not(options.check_possible, self.world, self.squad, verb)
            )
            self._reasons[verb] = reason
        return self._reasons[verb]

    def targets(self, verb: Verb) -> list[Squad]:
        """From where it stands."""
        if verb not in self._targets:
            self._targets[verb] = [] if self.why_not(verb) else list(options.targets(self.world, self.squad, verb))
        return self._targets[verb]

    def sallies(self, squad: Squad) -> Sallies:
        return self._sallies.setdefault(squad.id, Sallies(self.world, squad))

    def prepare(self) -> Steps[bool]:
        """Do now what pointing at an enemy would wait for."""
        for squad in sorted(self.world.squads_of(self.squad.unit), key=lambda each: each.id != self.squad.id):
            if not self.barred and options.might_move_and(self.world, squad, "shoot"):
                yield from self.sallies(squad).prepare()
        return True

    def shot_at(self, intent: Intent, target: Squad, moved: Squad | None = None, boost: bool = False) -> Attack:
        if intent == "suppress":
            return targeting.suppressing_shot(moved or self.squad, target)
        return targeting.shot(self.world, moved or self.squad, target, boost)

    def charge_at(self, target: Squad) -> Plan | None:
        """By the shortest way, with a Move first if it needs one. None too until `find_charges` has been done."""
        return self._charges.get(target.id)

    def find_charges(self, targets: Sequence[Squad]) -> Steps[bool]:
        sallies = self.sallies(self.squad)
        for target in () if self.why_not("charge") else targets:
            if target.id not in self._charges and not why_not(firefight.check_charge, self.squad, target):
                yield from sallies.prepare()
                if sallies.via(self.squad, target) is None:
                    yield from sallies.to_charge(target)
                yield
                plan = self.plan("charge", target.at, target)
                self._charges[target.id] = None if plan.refusal else plan
                yield
        return True

    @cached_property
    def warning(self) -> str:
        """What acting with this squad would cost the others."""
        if self.barred or self.waiting != "action":
            return ""
        losers = options.cut_short_by(self._real.world, self.squad)
        names = " and ".join(each.name for each, _ in losers)
        lost = counted(sum(count for _, count in losers), "unused action")
        return f"{names} will lose {lost} (A4)" if losers else ""

    @cached_property
    def _usual_attack(self) -> Verb:
        """A shot, unless the unit's slots leave only Suppressing Fire (A5)."""
        shoots, suppresses = (not why_not(options.check_able, self.world, self.squad, verb) for verb in ATTACKS[:2])
        return "suppress" if suppresses and not shoots else "shoot"

    @cached_property
    def movers(self) -> list[Squad]:
        """The squads that a move in formation would take."""
        if self.waiting != "action" or self.why_not("move"):
            return []
        return [each for each in self.world.squads_of(self.squad.unit) if options.moves_left(self.world, each)]

    def forget_waypoints(self) -> None:
        self._charges = {}
        if self.waiting == "follow":
            self.marcher = Marcher(self.world, self.squad, 1, free=True)
        elif self.waiting == "action" and not self.why_not("move"):
            self.marcher = Marcher(self.world, self.squad, options.moves_left(self.world, self.squad))

    def add_waypoint(self, point: Point) -> None:
        if self.marcher:
            self.marcher, self._charges = self.marcher.through(point), {}

    def intent(self, mode: Intent | None, hovered: Squad | None) -> Intent | None:
        """What a click means: the chosen mode, or else the ground to move and an enemy to shoot. None is to select."""
        if self.waiting in ("drop", "follow"):
            return "drop" if self.waiting == "drop" else "follow"
        if self.waiting == "push" or self.barred:
            return None
        if hovered and hovered.side == self.squad.side:
            return mode if mode in ("embark", "order", "load") and hovered.id != self.squad.id else None
        if self.waiting == "deploy":
            return None if mode or self.squad.place != "undeployed" else "deploy"
        if hovered:
            return mode if mode in ("suppress", "charge") else "shoot" if mode else self._usual_attack
        if mode in AIMED:
            return None
        return "disembark" if self.squad.inside else "move" if self.waiting == "action" else None

    def plan(self, intent: Intent, point: Point, target: Squad | None, manner: Manner = PLAINLY) -> Plan:
        plan = Plan(intent, target=target if intent in AIMED else None)
        try:
            if intent not in ("deploy", "load", "drop", "follow"):
                options.check_able(self.world, self.squad, intent)
            if plan.target and intent in ATTACKS:
                self._attack(plan, plan.target, manner)
            elif plan.target:
                plan.commands = [self._aimed(intent, self.squad, plan.target)]
            elif intent == "move" and manner.together and len(self.movers) > 1:
                self._in_formation(plan, point)
            else:
                self._at_a_spot(plan, point)
            self.battle.check(plan.commands[0])
        except IllegalCommand as refusal:
            return Plan(intent, refusal=str(refusal), target=plan.target)
        if not (plan.salvo and plan.salvo.shares[0].squad.id != self.squad.id):
            plan.warning = plan.warning or self.warning
        self._foresee(plan)
        plan.may_shoot = not plan.moves or (self.waiting == "action" and self._shoots_after(plan))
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
        via = fixed or self.sallies(self.squad).via(squad, target) or ()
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
        plan.attack = self.shot_at(plan.intent, target, squad, manner.boost)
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
            return [move] if (move := at_once(self.sallies(self.squad).to_charge(target))) else []
        if target.id not in self._firing_moves:
            self._firing_moves[target.id] = list(self.sallies(self.squad).to_shoot(target))
        return self._firing_moves[target.id]

    def _all_fire(self, plan: Plan, target: Squad, own: cmd.Move | None, manner: Manner) -> None:
        """The others move first only if the unit does (A5): as a paused formation would, or else to a proposed spot."""
        moving = own is not None or "move" in self.world.activation.slots

        def moves(squad: Squad) -> Iterator[cmd.Move]:
            if squad.id == self.squad.id:
                yield from filter(None, [own])
            elif queued := [each for each in manner.queued if each.squad == squad.id]:
                yield from queued
            elif moving and options.may_move_and(self.world, squad, "shoot"):
                sallies = self.sallies(squad)
                yield from () if sallies.stands_best(target) else sallies.to_shoot(target)

        found = salvo(self.battle, self.squad, target, moves, bool(self.first), manner.boost)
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
        begun = [each for each in self.movers if self.world.activation.taken_by(each.id)]
        rest = sorted(set(self.movers) - {self.squad, *begun}, key=lambda each: (math.dist(each.at, point), each.id))
        own, ahead, plan.commands = plan.commands, self.battle.copy(seed=0), []
        for mate in dict.fromkeys([*begun, self.squad, *rest]):
            if not (moves := min(plan.moves, options.moves_left(ahead.world, mate))):
                continue
            commands = own
            if mate != self.squad or ahead.refusal(own[0]) or begun not in ([], [mate]):
                if (key := (mate.id, moves)) not in self._mates:
                    self._mates[key] = Marcher(self.world, mate, moves, slack=_FORMATION_SLACK)
                try:
                    goal = mate.at[0] + shift[0], mate.at[1] + shift[1]
                    routes = self._mates[key].march(goal, ahead.world)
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
