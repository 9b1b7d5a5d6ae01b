"""Asks the worker what the veteran would do, and keeps its answer until the match changes."""

from collections.abc import Callable

from game.model.commands import Charge, Command, Shoot, Suppress
from game.model.squad import Squad
from game.ui.battle.thinking import Suggestion
from game.ui.worker import Job


class Hint:
    def __init__(self, ask: Callable[[], Job[Suggestion]]) -> None:
        self._ask = ask
        self.commands: tuple[Command, ...] = ()
        self.words = ""
        self.in_front = False
        """It gives way to the odds against an enemy that is pointed at after it was asked for."""
        self._target: Squad | None = None
        self._job: Job[Suggestion] | None = None

    @property
    def playable(self) -> tuple[Command, ...]:
        """As far as the first attack, since the rest of the plan depends on how its dice fall."""
        attacks = (number for number, each in enumerate(self.commands) if isinstance(each, Shoot | Suppress | Charge))
        return self.commands[: next(attacks, len(self.commands)) + 1]

    def toggle(self) -> None:
        if self.words:
            self.forget()
        else:
            self._job, self.words = self._ask(), "The veteran is looking at the table…"
            self.in_front = True

    def update(self, target: Squad | None) -> None:
        """`target` is that of the click which is being previewed."""
        if target != self._target:
            self._target, self.in_front = target, target is None
        if self._job and self._job.done:
            (self.commands, self.words), self._job = self._job.result(), None

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.commands, self.words = None, (), ""
