"""Gives the match its commands, from people and from the computer, and keeps what can be undone."""

from collections.abc import Callable, Iterable

from game.ai.players import DEFAULT_PLAYER
from game.match import Match
from game.model import commands as cmd
from game.model import events as ev
from game.model.commands import Command
from game.model.sides import BySide, Side
from game.model.world import World
from game.rules import turns
from game.rules.battle import Battle
from game.rules.questions import options
from game.rules.refusal import why_not
from game.ui.battle import thinking
from game.ui.board.view import BoardView
from game.ui.worker import Job, Worker

HUMAN = "human"
_EVENTS_AHEAD = 6
"""The computer thinks while its last moves are still being shown, but gets no further ahead than this."""


class Conductor:
    def __init__(
        self,
        match: Match,
        players: BySide[str],
        board: BoardView,
        changed: Callable[[], None],
        notify: Callable[[str], None],
    ) -> None:
        self.match, self.players, self._board, self._changed, self._notify = match, players, board, changed, notify
        self.queue: list[Command] = []
        """The rest of a click that gave several commands."""
        self.delegated: set[Side] = set()
        """Sides whose people have left their deployment to the computer."""
        self._undoable: list[Battle] = []
        self._job: Job[Command] | None = None
        self._tidy = True

    @property
    def world(self) -> World:
        return self.match.battle.world

    @property
    def person(self) -> Side | None:
        """The side to act, if a person is to choose for it."""
        decision = self.world.decision
        if decision.side is None or self.players[decision.side] != HUMAN:
            return None
        return None if decision.waiting_for == "deploy" and decision.side in self.delegated else decision.side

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
        self.match.battle, self.queue, self._tidy = self._undoable.pop(), [], False
        self._board.skip()
        self._board.show(self.world)
        self._board.journal.rewind(sum(len(step.events) for step in self.match.battle.history))
        self._changed()

    def concede(self) -> None:
        self._apply(cmd.Concede())

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, worker: Worker, scripted: Callable[[], Command | None]) -> bool:
        """Take the next step that needs no person. Returns whether there was one."""
        side = self.world.decision.side
        if side and self.person:
            return not self._board.busy and (self._go_on() or self._end_spent_unit())
        if side is None or len(self._board.animation.waiting) > _EVENTS_AHEAD:
            return False
        if self._job is None and self.players[side] != HUMAN and (command := scripted()):
            self._apply(command)
            return True
        if self._job is None:
            level = DEFAULT_PLAYER if self.players[side] == HUMAN else self.players[side]
            self._job = worker.submit(thinking.choose, self.match, level)
        if not self._job.done:
            return False
        job, self._job = self._job, None
        self._apply(job.result())
        return True

    def _apply(self, command: Command, new_step: bool = False) -> None:
        before = self.match.battle.copy() if new_step else None
        side, rolled = self.world.decision.side, self.match.battle.dice.count
        events = self.match.apply(command)
        if self.world.decision.side != side or self.match.battle.dice.count != rolled:
            self._undoable.clear()
        elif before:
            self._undoable.append(before)
        if self.queue:
            self._stop_if_suppressed(events)
        self._tidy = True
        self._board.play(events)
        self._changed()

    def _stop_if_suppressed(self, events: Iterable[ev.Event]) -> None:
        """The preview took the activation's test to be passed. If it was not, the player chooses again."""
        actor = getattr(self.queue[0], "squad", None)
        failed = any(isinstance(each, ev.StaminaTested) and each.squad == actor and not each.passed for each in events)
        hindered = any(isinstance(each, cmd.Shoot | cmd.Suppress | cmd.Charge | cmd.Order) for each in self.queue)
        if actor and failed and hindered:
            self.queue = []
            self._notify(
                f"{self.world.squad(actor).name} failed its stamina test and is Suppressed, so choose again (S2)"
            )

    def _go_on(self) -> bool:
        applied = False
        while self.queue and self.person and not self._pauses_for_a_shot(self.queue[0]):
            command = self.queue.pop(0)
            if reason := self.match.battle.refusal(command):
                self.queue = []
                self._notify(reason)
            else:
                self._apply(command)
                applied = True
        return applied

    def _pauses_for_a_shot(self, command: Command) -> bool:
        """A formation waits while a squad that has moved could still fire, as the next to move would end that (A4)."""
        world = self.world
        if not isinstance(command, cmd.Move) or not world.activation.taken:
            return False
        if world.decision.waiting_for != "action":
            return True
        last = world.squad(world.activation.taken[-1][0])
        return last.id != command.squad and why_not(options.check_possible, world, last, "shoot") is None

    def _end_spent_unit(self) -> bool:
        """A unit with nothing left to do ends by itself, unless that would take away the chance to undo."""
        world, tidy, self._tidy = self.world, self._tidy, False
        waiting = world.decision.waiting_for
        if not tidy or waiting not in ("action", "landed") or options.still_able(world):
            return False
        if turns.ends_the_go(world) if waiting == "action" else self._undoable:
            return False
        self._apply(cmd.Done())
        return True
