"""What the player has selected and chosen, and the commands that clicks and keys become."""

from collections.abc import Callable, Sequence
from typing import Literal

from game.model import commands as cmd
from game.model.commands import Command
from game.model.squad import Squad
from game.model.world import World
from game.rules import deployment, drops, turns
from game.rules.questions import options
from game.rules.questions.outlook import Outlook, outlook
from game.rules.refusal import IllegalCommand
from game.table.measure import Point
from game.ui.battle.conductor import Conductor
from game.ui.battle.drafting import drafted, find_charges
from game.ui.battle.plan import Intent, Manner, Plan
from game.ui.battle.stance import Stance
from game.ui.board.chores import Chore
from game.ui.kit.inputs import LEFT
from game.ui.kit.widgets import Ui

Tool = Literal["ruler", "sight"]


class Controls:
    def __init__(
        self, conductor: Conductor, veto: Callable[[Command], str | None], refuse: Callable[[str], None]
    ) -> None:
        self.conductor, self._veto, self._refuse = conductor, veto, refuse
        self.selected: str | None = None
        self.stance: Stance | None = None
        self.mode: Intent | None = None
        self.boost = self.together = self.outlines = False
        self.offered = False
        """Whether the selection was made for the player."""
        self.gripped: Squad | None = None
        """The enemy on which the button went down. Dragging from it chooses the spot to attack from."""
        self.warned = ""
        """The button that has said what it would throw away, and will do so if it is chosen again."""
        self._way = 0
        self.tool: Tool | None = None
        self.anchor: Point | Squad | None = None
        """Where the ruler or the sight tool measures from."""
        self.plan: Plan | None = None
        self.outlook: Outlook | None = None
        self.ready: list[str] = []
        """The units that Tab steps through."""
        self.stale = True
        """Whether the match has changed since the selection was last looked at."""
        self._asked: object = None
        self._planned = False
        self._looking: Chore[Outlook] | None = None
        self._preparing: Chore[bool] | None = None
        self._charging: tuple[object, Chore[bool]] | None = None

    @property
    def world(self) -> World:
        return self.conductor.world

    @property
    def deciding(self) -> bool:
        """Whether a person is looking at the match as it stands, and may act."""
        return self.conductor.person is not None and not self.conductor.busy and not self.stale

    def refresh(self) -> None:
        """Select the squad that the player most likely wants next, once the table has caught up with the match."""
        self.stale, self.ready = False, self._ready_units()
        world, side = self.world, self.conductor.person
        decision, chosen = world.decision, None
        self.selected = self.conductor.taken_back or self.selected
        if side is None or decision.waiting_for in ("initiative", "react"):
            pass
        elif decision.waiting_for == "deploy":
            chosen = deployment.undeployed(world, side)[0].squads[0]
        elif decision.waiting_for in ("push", "follow"):
            chosen = decision.volley.squad if decision.volley else decision.follower
        elif world.activation.unit:
            able = drops.may_aim(world) or options.still_able(world)
            wanted = (*(squad for squad, _ in reversed(world.activation.taken)), self.selected)
            ids = [each.id for each in able]
            chosen = next((id for id in (*wanted, *ids) if id in ids), None)
        elif self.selected in [id for unit in turns.ready_units(world, side) for id in unit.squads]:
            chosen = self.selected
        if chosen is None and decision.waiting_for == "activate":
            self._offer_a_unit()
        else:
            self.select(chosen)

    def _offer_a_unit(self) -> None:
        afoot = sorted(self.ready, key=lambda each: not self.world.squads_of(each)[0].on_table)
        unit = next((each for each in afoot if not self._veto(cmd.Activate(each))), None)
        self.select(self.world.squads_of(unit)[0].id if unit else None)
        self.offered = unit is not None

    def select(self, id: str | None) -> None:
        """Selecting never activates."""
        self.selected, self.mode, self.warned = id, None, ""
        self.boost = self.together = self.offered = False
        self.stance = Stance(self.conductor.match.battle, self.world.squad(id)) if id else None
        self._preparing = Chore(self.stance.prepare()) if self.stance else None
        self.forget_plan()

    def forget_plan(self) -> None:
        self.plan = self.outlook = self._asked = self._looking = None

    @property
    def may_select(self) -> bool:
        return self.world.decision.waiting_for in ("deploy", "activate", "action", "landed")

    def _ready_units(self) -> list[str]:
        world, side = self.world, self.conductor.person
        if side is None or not self.may_select:
            return []
        if world.decision.waiting_for == "deploy":
            return [unit.id for unit in deployment.undeployed(world, side)]
        acting = [unit] if (unit := world.activation.unit) and options.still_able(world) else []
        if world.activation.unit and (world.decision.waiting_for == "landed" or turns.ends_the_go(world)):
            return acting
        return [*acting, *(unit.id for unit in turns.ready_units(world, side))]

    def select_unit(self, unit: str) -> None:
        able = [each for each in options.still_able(self.world) if each.unit == unit]
        if squads := able or self.world.squads_of(unit):
            self.select(squads[0].id)

    def next_unit(self, step: int = 1) -> None:
        if units := self.ready:
            now = self.stance.squad.unit if self.stance else None
            self.select_unit(units[(units.index(now) + step) % len(units) if now in units else 0])

    def next_squad(self) -> None:
        if self.stance and self.may_select:
            landing = self.world.decision.waiting_for == "landed"
            squads = options.still_able(self.world) if landing else self.world.squads_of(self.stance.squad.unit)
            if ids := [each.id for each in squads]:
                self.select(ids[(ids.index(self.selected) + 1) % len(ids) if self.selected in ids else 0])

    def choose(self, mode: Intent | None) -> None:
        self.mode, self.tool = None if mode == self.mode else mode, None
        self.forget_plan()

    def toggle_boost(self) -> None:
        self.boost = not self.boost
        self.forget_plan()

    def toggle_together(self) -> None:
        self.together, self.mode = not self.together, None
        self.forget_plan()

    def next_way(self) -> None:
        """Attack the enemy under the pointer from the next of the proposed spots."""
        self._way += 1

    def toggle_outlines(self) -> None:
        self.outlines = not self.outlines

    def use(self, tool: Tool) -> None:
        self.tool = None if tool == self.tool else tool
        self.anchor = self.stance.squad if self.stance and self.stance.squad.on_table else None
        self.forget_plan()

    def cancel(self, offer_too: bool = False) -> bool:
        """Step back from the player's latest choice. Returns whether there was one."""
        if self.warned:
            self.warned = ""
        elif self.tool:
            self.tool = None
        elif self.stance and self.stance.marcher and self.stance.marcher.so_far:
            self.stance.forget_waypoints()
        elif self.mode or self.together or self.conductor.queue:
            self.mode, self.together, self.conductor.queue = None, False, []
        elif self.stance and (self.stance.first or self.stance.barred) and (offer_too or not self.offered):
            self.select(None)
            if self.world.activation.unit:
                self.refresh()
        else:
            return False
        self.forget_plan()
        return True

    def grip(self, ui: Ui, hovered: Squad | None) -> None:
        inputs, stance = ui.inputs, self.stance
        if inputs.pressed == LEFT and self.deciding and stance and hovered and not self.tool:
            verb = next((each for each in options.ATTACKS if each == stance.intent(self.mode, hovered)), None)
            self.gripped = hovered if verb and options.may_move_and(stance.world, stance.squad, verb) else None
        elif inputs.pressed or inputs.key or LEFT not in (*inputs.buttons, inputs.released):
            self.gripped = None

    def hover(self, ui: Ui, point: Point | None, hovered: Squad | None) -> None:
        """Work out what a click here would do. Off the table, the last attack stays, so its rules can be clicked."""
        spot = point if self.gripped and hovered != self.gripped and ui.inputs.dragged else None
        stance, hovered = self.stance, self.gripped or hovered
        intent = stance.intent(self.mode, hovered) if stance and point and not self.tool else None
        if stance and point and intent:
            aim = hovered.id if hovered and intent not in ("drop", "follow") else point
            if not (self.plan and self.plan.target and self.plan.target.id == aim):
                self._way = 0
            manner = self._manner(ui.inputs.shift and intent == "shoot", spot)
            asked = intent, aim, manner
            # Under a moving pointer, one frame finds the route and the next tells of it in the panels.
            sweeping, planned, self._planned = any(ui.inputs.motion) and not ui.inputs.eventful, self._planned, False
            searching = intent == "move" and stance.marcher and not (stance.marcher.searched or ui.inputs.released)
            if asked != self._asked and (searching or (sweeping and planned)):
                self.plan = None if searching else self.plan
                ui.animate()
            elif asked != self._asked:
                self._asked, self.plan = asked, drafted(stance, intent, point, hovered, manner)
                self._planned = ui.laboured = sweeping
        elif not (self.plan and self.plan.target and (point is None or (self.mode and not hovered))):
            self.forget_plan()
        self._look_out(ui)
        self._find_charges(ui)
        if self._preparing:
            self._preparing.poll(ui)

    def _find_charges(self, ui: Ui) -> None:
        """At the enemy under the pointer, or at them all once Charge is chosen."""
        if not (stance := self.stance):
            return
        pointed = [self.plan.target] if self.plan and self.plan.target and self.plan.intent == "shoot" else []
        if (
            targets := options.possible_targets(stance.world, stance.squad, "charge")
            if self.mode == "charge"
            else pointed
        ):
            if not self._charging or self._charging[0] != (stance, stance.marcher, targets):
                self._charging = (stance, stance.marcher, targets), Chore(find_charges(stance, targets))
            self._charging[1].poll(ui, awaited=True)

    def _manner(self, together: bool = False, spot: Point | None = None) -> Manner:
        queued = tuple(each for each in self.conductor.queue if isinstance(each, cmd.Move))
        return Manner(self.boost, self.together or together, self._way, spot, queued)

    def _look_out(self, ui: Ui) -> None:
        """One outlook is finished before the next begins, so that they keep coming while the pointer moves."""
        if not (self.stance and self.plan and self.plan.arrival):
            self.outlook = self._looking = None
            return
        if self._looking and self._looking.result:
            self.outlook, self._looking = self._looking.result, None
        if self._looking is None and not (self.outlook and self.outlook.squad == self.plan.arrival):
            self._looking = Chore(outlook(self.stance.world, self.stance.enemies, self.plan.arrival, self.plan.mates))
        if self._looking:
            self._looking.poll(ui)

    def click(self, point: Point, hovered: Squad | None, waypoint: bool) -> None:
        stance, hovered = self.stance, self.gripped or hovered
        if self.tool:
            self.anchor = hovered or point
        elif stance and stance.marcher and waypoint and not (hovered and hovered.side != stance.squad.side):
            try:
                stance.add_waypoint(point)
            except IllegalCommand as refusal:
                self._refuse(str(refusal))
            self.forget_plan()
        elif stance and self.plan and stance.intent(self.mode, hovered):
            self._carry_out(self.plan)
        elif hovered and hovered.side == self.conductor.person and self.may_select:
            self.select(hovered.id)
        elif stance and stance.barred:
            self._refuse(stance.barred)
        elif stance and self.mode:
            self._refuse("Click one of the squads in brackets, or right-click to cancel")

    def pick(self, squad: Squad) -> None:
        """A unit is chosen in the roster: as the target of the chosen mode, or else to select it."""
        if (stance := self.stance) and self.mode and (intent := stance.intent(self.mode, squad)):
            self._carry_out(drafted(stance, intent, squad.at, squad, Manner(self.boost)))
        elif squad.side == self.conductor.person and self.may_select:
            self.select_unit(squad.unit)

    def _carry_out(self, plan: Plan) -> None:
        if plan.refusal:
            self._refuse(plan.refusal)
        else:
            self.act(plan.commands)

    def give_up(self, button: str, loss: Callable[[], str], act: Callable[[], None]) -> None:
        """Do it, unless something would be lost that the player has not yet been told of."""
        if self.warned != button and (warning := loss()):
            self.warned = button
            self._refuse(warning)
        else:
            act()

    def act(self, commands: Sequence[Command]) -> None:
        """Give commands for the selected squad, activating its unit first if need be."""
        assert self.stance
        self.give([*self.stance.first, *commands])

    def give(self, commands: Sequence[Command]) -> None:
        """A formation or a unit's fire that was paused goes on afterwards, unless these commands end the activation."""
        if reason := next(filter(None, map(self._veto, commands)), None):
            self._refuse(reason)
            return
        actors = {getattr(command, "squad", None) for command in commands}
        waiting = [each for each in self.conductor.queue if isinstance(each, cmd.Move) and each.squad not in actors]
        if self.world.decision.waiting_for == "push":
            commands, waiting = [*commands, *self.conductor.queue], []
        self.conductor.give(commands)
        if not self.conductor.queue and cmd.Done() not in commands:
            self.conductor.queue += waiting
        self.forget_plan()
