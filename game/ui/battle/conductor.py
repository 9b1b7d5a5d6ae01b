"""Gives the match its commands, from the seat of the side to act, and keeps what can be undone."""

from collections.abc import Callable, Iterable

from game.match import Match
from game.model import commands as cmd
from game.model import events as ev
from game.model.commands import Command
from game.model.sides import SIDES, BySide, Side
from game.model.world import World
from game.rules import turns
from game.rules.battle import Battle
from game.rules.questions import options
from game.rules.refusal import why_not
from game.ui.battle.seats import PersonSeat, Seat
from game.ui.battle.wording import to_act
from game.ui.board.view import BoardView
from game.ui.worker import Worker

_ANSWERS = cmd.Push, cmd.Hold, cmd.Follow, cmd.Stay
_EVENTS_AHEAD = 6
"""The computer thinks while its last moves are still being shown, but gets no further ahead than this."""


class Conductor:
    def __init__(
        self,
        match: Match,
        seats: BySide[Seat],
        board: BoardView,
        changed: Callable[[], None],
        notify: Callable[[str], None],
        veto: Callable[[Command], str | None],
    ) -> None:
        self.match, self.seats, self._board, self._changed, self._notify = match, seats, board, changed, notify
        self._veto = veto
        self.queue: list[Command] = []
        """The rest of a click that gave several commands."""
        self.people = [side for side in SIDES if isinstance(seats[side], PersonSeat)]
        self.hurrying = False
        """Whether all that comes before a person's next decision is being skipped."""
        self.taken_back: str | None = None
        """The squad whose commands have just been undone."""
        self._undoable: list[Battle] = []
        self._tidy = True

    @property
    def world(self) -> World:
        return self.match.battle.world

    @property
    def person(self) -> Side | None:
        """The side to act, if a person is to choose for it."""
        decision = self.world.decision
        return decision.side if decision.side and self.seats[decision.side].clicks(decision) else None

    @property
    def viewer(self) -> Side:
        """The side from which the screen is seen: the only person's, or else the one to act."""
        return self.people[0] if len(self.people) == 1 else to_act(self._board.world) or "red"

    @property
    def busy(self) -> bool:
        """Whether the table has yet to catch up with the match."""
        return self._board.busy

    @property
    def over(self) -> bool:
        """Whether the match has ended, and the table has shown it."""
        return self.world.result.winner is not None and not self.busy

    @property
    def why_no_undo(self) -> str | None:
        return None if self._undoable else "Nothing to undo: undo stops at the last die rolled, and at a change of side"

    def give(self, commands: Iterable[Command]) -> None:
        """Apply a person's commands as one step to undo."""
        first, *self.queue = commands
        self._apply(first, new_step=True)
        self._go_on()

    def carry_on(self) -> None:
        """Go on with a formation's moves without the shot that they paused for."""
        self.give(self.queue)

    def undo(self) -> None:
        undone = [step.command for step in self.match.battle.history[len(self._undoable[-1].history) :]]
        self.match.battle, self.queue, self._tidy = self._undoable.pop(), [], False
        units = (self.world.unit(each.unit).squads[0] for each in undone if isinstance(each, cmd.Activate))
        self.taken_back = next((each.squad for each in undone if each and hasattr(each, "squad")), next(units, None))
        self._board.skip()
        self._board.show(self.world)
        self._board.journal.rewind(sum(len(step.events) for step in self.match.battle.history))
        self._changed()

    def concede(self) -> None:
        self._apply(cmd.Concede())

    def delegate_deployment(self) -> None:
        if self.person and isinstance(seat := self.seats[self.person], PersonSeat):
            seat.delegate_deployment()

    def hurry(self) -> None:
        self.hurrying = True

    def skip(self) -> None:
        """Bring the table up to date at once."""
        self._board.skip()
        self.hurrying &= self.person is None and self.world.decision.side is not None

    def update(self, worker: Worker) -> bool:
        """Take the next step that needs no person. Returns whether there was one."""
        side = self.world.decision.side
        if side and self.person:
            return not self.busy and (self._go_on() or self._end_spent_unit())
        if side is None or len(self._board.animation.waiting) > _EVENTS_AHEAD:
            return False
        if command := self.seats[side].command(self.match, worker):
            self._apply(command)
        return command is not None

    def _apply(self, command: Command, new_step: bool = False) -> None:
        before = self.match.battle.copy() if new_step else None
        side, rolled = self.world.decision.side, self.match.battle.dice.count
        events = self.match.apply(command)
        if self.world.decision.side != side or self.match.battle.dice.count != rolled:
            self._undoable.clear()
        elif before:
            self._undoable.append(before)
        if self.queue:
            self._stop_if_overtaken(events)
        self._tidy, self.taken_back = True, None
        self._board.play(events)
        self._changed()

    def _stop_if_overtaken(self, events: Iterable[ev.Event]) -> None:
        """The player chooses again once a target has fallen, or a squad that was to attack is Suppressed."""
        attacks = [each for each in self.queue if isinstance(each, cmd.Shoot | cmd.Suppress | cmd.Charge | cmd.Order)]
        targets, actors = {getattr(each, "target", None) for each in attacks}, {each.squad for each in attacks}
        for event in events:
            match event:
                case ev.Destroyed(squad) if squad in targets:
                    self.queue = []
                    return
                case ev.StaminaTested(squad=squad, passed=False) if squad in actors:
                    fate = "failed its stamina test and is Suppressed"
                case ev.Suppressed(squad) if squad in actors:
                    fate = "is Suppressed"
                case _:
                    continue
            self.queue = []
            self._notify(f"{self.world.squad(squad).name} {fate}, so choose again (S2)")
            return

    def _go_on(self) -> bool:
        applied = False
        while self.queue and self.person and not self._pauses(self.queue[0]):
            command = self.queue.pop(0)
            if reason := self.match.battle.refusal(command):
                self.queue = []
                self._notify(reason)
            else:
                self._apply(command)
                applied = True
        return applied

    def _pauses(self, command: Command) -> bool:
        """For a decision, or while a formation's last squad could still fire, as the next Move would end that (A4)."""
        world = self.world
        if world.decision.waiting_for in ("push", "follow") and not isinstance(command, _ANSWERS):
            return True
        if not isinstance(command, cmd.Move) or not world.activation.taken:
            return False
        if any(isinstance(each, cmd.Shoot) for each in self.queue):
            return False
        last = world.squad(world.activation.taken[-1][0])
        return last.id != command.squad and why_not(options.check_possible, world, last, "shoot") is None

    def _end_spent_unit(self) -> bool:
        """A unit with nothing left to do ends by itself, unless that would take away the chance to undo."""
        world, tidy, self._tidy = self.world, self._tidy, False
        waiting = world.decision.waiting_for
        if not tidy or waiting not in ("action", "landed") or options.still_able(world):
            return False
        last = waiting == "action" and turns.ends_the_go(world)
        if (self._undoable and (last or waiting == "landed")) or (last and self._veto(cmd.Done())):
            return False
        self._apply(cmd.Done())
        return True
