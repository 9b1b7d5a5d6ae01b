"""What the selected squad could do at this moment, and what a click on the table would make of it."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.squad import Squad
from game.rules import turns
from game.rules.battle import Battle
from game.rules.movement import route_cost, route_into_contact
from game.rules.questions import marches, options
from game.rules.questions.marches import Marcher
from game.rules.questions.options import Verb
from game.rules.questions.reach import doorsteps, via_into_contact
from game.rules.questions.sequels import if_moved
from game.rules.refusal import IllegalCommand, counted, why_not
from game.rules.spots import room_for
from game.rules.words.omens import Omen, omens_of_a_kill, omens_of_a_move
from game.table.bases import to_point
from game.table.measure import Point

Intent = Verb | Literal["deploy", "load", "drop", "follow"]
AIMED: tuple[Intent, ...] = ("shoot", "suppress", "charge", "embark", "order", "load")
_FORMATION_SLACK = 3.0
_DOORSTEP_SLACK = 5.0


@dataclass
class Plan:
    """What a click would do, or why it cannot."""

    intent: Intent
    commands: list[Command] = field(default_factory=list)
    refusal: str = ""
    target: Squad | None = None
    arrival: Squad | None = None
    """The selected squad where it would end."""
    moves: int = 0
    cost: float = 0
    cubes: int = 0
    kind: Kind | None = None
    slots: tuple[Kind, ...] = ()
    """The kind of action that it takes, and the unit's slots afterwards (A5)."""
    warning: str = ""
    omens: list[Omen] = field(default_factory=list)
    leaves: bool = False
    """Whether the selected squad would leave the table."""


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
        self._reasons: dict[Verb, str | None] = {}
        self._targets: dict[Verb, list[Squad]] = {}
        self._mates: dict[tuple[str, int], Marcher] = {}
        self._charges: dict[str, cmd.Charge] = {}
        self._contacts: dict[cmd.Charge, Point] = {}
        self.marcher: Marcher | None = None
        self.forget_waypoints()

    def why_not(self, verb: Verb) -> str | None:
        if verb not in self._reasons:
            self._reasons[verb] = self.barred or why_not(options.check_possible, self.world, self.squad, verb)
        return self._reasons[verb]

    def targets(self, verb: Verb) -> list[Squad]:
        if verb not in self._targets:
            self._targets[verb] = [] if self.why_not(verb) else list(options.targets(self.world, self.squad, verb))
        return self._targets[verb]

    def charge_at(self, target: Squad) -> cmd.Charge:
        """By the shortest way."""
        if target.id not in self._charges:
            via = via_into_contact(self.world, self.squad, target) or ()
            self._charges[target.id] = cmd.Charge(self.squad.id, target.id, via)
        return self._charges[target.id]

    def contact(self, charge: cmd.Charge) -> Point:
        """Where a legal charge ends, which may give the charger cover (F4)."""
        if charge not in self._contacts:
            self._contacts[charge] = route_into_contact(
                self.world, self.squad, self.world.squad(charge.target), charge.via
            )[-1]
        return self._contacts[charge]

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
    def movers(self) -> list[Squad]:
        """The squads that a move in formation would take."""
        if self.waiting != "action" or self.why_not("move"):
            return []
        return [each for each in self.world.squads_of(self.squad.unit) if options.moves_left(self.world, each)]

    def forget_waypoints(self) -> None:
        if self.waiting == "follow":
            self.marcher = Marcher(self.world, self.squad, 1, free=True)
        elif self.waiting == "action" and not self.why_not("move"):
            self.marcher = Marcher(self.world, self.squad, options.moves_left(self.world, self.squad))

    def add_waypoint(self, point: Point) -> None:
        if self.marcher:
            self.marcher = self.marcher.through(point)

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
            return mode if mode in ("suppress", "charge") else "shoot"
        if mode in AIMED:
            return None
        return "disembark" if self.squad.inside else "move" if self.waiting == "action" else None

    def plan(
        self, intent: Intent, point: Point, target: Squad | None, boost: bool = False, formation: bool = False
    ) -> Plan:
        plan = Plan(intent, target=target if intent in AIMED else None)
        try:
            if intent not in ("deploy", "load", "drop", "follow"):
                options.check_able(self.world, self.squad, intent)
            if plan.target:
                plan.commands = [self._aimed(intent, plan.target, boost)]
            elif intent == "move" and formation and len(self.movers) > 1:
                self._in_formation(plan, point)
            else:
                self._at_a_spot(plan, point)
            self.battle.check(plan.commands[0])
        except IllegalCommand as refusal:
            return Plan(intent, refusal=str(refusal), target=plan.target)
        plan.warning = plan.warning or self.warning
        self._foresee(plan)
        if taken := options.actions_taken(self.world, plan.commands):
            plan.cubes, plan.kind, plan.slots = sum(each.cubes for each in taken), taken[-1].kind, taken[-1].slots
            plan.warning = plan.warning or self._binding_the_go(plan.slots)
        return plan

    def _foresee(self, plan: Plan) -> None:
        if moved := if_moved(self.battle, plan.commands):
            plan.omens = omens_of_a_move(self.world, moved)
            plan.leaves = any(each.squad == self.squad.id for each in moved.at_once.exits)
            if moved.commands != plan.commands:
                plan.commands = moved.commands
                self._measure(plan)
        elif plan.target and plan.intent in ("shoot", "suppress", "charge"):
            plan.omens = omens_of_a_kill(self.world, plan.target.id)

    def _measure(self, plan: Plan) -> None:
        """The selected squad's part in a plan of moves."""
        here, plan.moves, plan.cost = self.squad, 0, 0
        for command in plan.commands:
            if isinstance(command, cmd.Follow) or (isinstance(command, cmd.Move) and command.squad == here.id):
                plan.cost += route_cost(self.world, here, command.route, isinstance(command, cmd.Follow))
                plan.moves, here = plan.moves + 1, here.standing_at(command.route[-1])
        plan.arrival = here

    def _binding_the_go(self, slots: tuple[Kind, ...]) -> str:
        """A warning, when filling both slots alike would leave the go's later squads only that."""
        if not turns.shares_slots(self.world) or turns.ends_the_go(self.world) or slots == self.world.activation.slots:
            return ""
        return f"The rest of this go could then only {slots[0].title()} (A5)" if slots[1:] == slots[:1] else ""

    def _aimed(self, intent: Intent, target: Squad, boost: bool) -> Command:
        squad = self.squad
        match intent:
            case "shoot":
                return cmd.Shoot(squad.id, target.id, boost)
            case "suppress":
                return cmd.Suppress(squad.id, target.id)
            case "order":
                return cmd.Order(squad.id, target.unit)
            case "load":
                return cmd.Load(squad.unit, target.id)
        via = (self.marcher and self.marcher.so_far) or via_into_contact(self.world, squad, target) or ()
        return cmd.Charge(squad.id, target.id, via) if intent == "charge" else cmd.Embark(squad.id, target.id, via)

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
        if plan.moves == 1 and not plan.warning and self.world.activation.reason == "activated":
            plan.warning = "A squad with a shot will pause for it; one without gives up its other action (A4)"
