"""The one way through: a command is checked, its system yields events, and each is reduced before the next."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self

from game.model import commands as cmd
from game.model.commands import Command, NotationError, parse
from game.model.components import Waiting
from game.model.dice import Dice
from game.model.events import Event, Events, MatchEnded
from game.model.reducer import reduce
from game.model.scenario import Scenario
from game.model.world import Trying, World
from game.rules import deployment, drops, firefight, movement, orders, referee, shooting, stamina, transports, turns
from game.rules.refusal import IllegalCommand, why_not

System = Callable[[World, Dice, Any], Events]
"""It raises `IllegalCommand` before its first event, or not at all."""


class _Question(NamedTuple):
    task: str
    rule: str
    answers: dict[type[Command], System]


_QUESTIONS: dict[Waiting, _Question] = {
    "deploy": _Question(
        "deploy a unit",
        "G1",
        {cmd.Deploy: deployment.deploy, cmd.Reserve: deployment.reserve, cmd.Load: deployment.load},
    ),
    "initiative": _Question(
        "choose to go first or second", "G3", dict.fromkeys((cmd.First, cmd.Second), turns.choose_who_goes_first)
    ),
    "activate": _Question(
        "activate a unit or end the go", "A1", {cmd.Activate: turns.activate, cmd.Pass: turns.pass_go}
    ),
    "action": _Question(
        "act with the current unit, or be done with it",
        "A4",
        {
            cmd.Move: movement.move,
            cmd.Shoot: shooting.shoot,
            cmd.Suppress: shooting.suppress,
            cmd.Charge: firefight.charge,
            cmd.Regroup: stamina.regroup,
            cmd.Embark: transports.embark,
            cmd.Disembark: transports.disembark,
            cmd.Order: orders.order,
            cmd.Done: turns.done,
        },
    ),
    "push": _Question("push or hold", "R5", {cmd.Push: shooting.push, cmd.Hold: shooting.hold}),
    "react": _Question(
        "fire at the charger, or wait for it", "F3", {cmd.Fire: firefight.fire, cmd.Wait: firefight.wait}
    ),
    "follow": _Question(
        "take the winner's free move, or stay", "F8", {cmd.Follow: firefight.follow, cmd.Stay: firefight.stay}
    ),
    "drop": _Question("choose where to drop", "D3", {cmd.Drop: drops.drop}),
    "landed": _Question(
        "fire, unload or be done with the unit that landed",
        "D5",
        {cmd.Shoot: shooting.shoot, cmd.Disembark: transports.disembark, cmd.Done: turns.done},
    ),
}


class Step(NamedTuple):
    """A command and what came of it. The first step of a match has no command."""

    command: Command | None
    events: tuple[Event, ...]


class Battle:
    """A match in play. It touches no file.

    Folding the events of `history` into a new world of its scenario gives `world`.
    """

    def __init__(self, world: World, dice: Dice, history: Iterable[Step] = ()) -> None:
        self.world, self.dice, self.history = world, dice, list(history)

    @classmethod
    def begin(cls, scenario: Scenario, dice: Dice) -> Self:
        """Run from the opening to the first decision."""
        battle, opening = cls(world := World(scenario), dice), scenario.opening
        if opening.start == "setup":
            events = deployment.set_up(world, dice)
        elif opening.start == "turn":
            events = turns.begin_turn(world, dice, opening.turn)
        else:
            events = turns.begin_go(world, dice, opening.side)
        battle._run(None, events)
        return battle

    @property
    def scenario(self) -> Scenario:
        return self.world.scenario

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        """Apply a command, or its line, and return its events. A refused one changes nothing, the dice included."""
        command = self.read(command)
        system = self._system(command)
        if self.dice.script is not None:
            # Scripted dice may run out half way, and that must change nothing either.
            with self.trying():
                self._run(command, system(self.world, self.dice, command))
        return self._run(command, system(self.world, self.dice, command))

    def trying(self, seed: int | None = None) -> Trying:
        """Commands applied inside the block are taken back at its end, dice and all. Blocks may be nested.

        With a seed, they roll other dice than the match's, as a player who must not see those needs.
        """
        return _Rehearsal(self, self.dice.copy() if seed is None else Dice(seed))

    def check(self, command: Command | str) -> None:
        """Raise `IllegalCommand` if `apply` would. Nothing changes, and the match's dice are not looked at."""
        command = self.read(command)
        next(self._system(command)(self.world, Dice(), command), None)

    def refusal(self, command: Command | str) -> str | None:
        """Why the command would be refused, or None."""
        return why_not(self.check, command)

    def copy(self, seed: int | None = None) -> "Battle":
        """An independent battle with the same dice to come, or with those of another seed."""
        return Battle(self.world.copy(), self.dice.copy() if seed is None else Dice(seed), self.history)

    def read(self, command: Command | str) -> Command:
        if isinstance(command, Command):
            return command
        try:
            return parse(command if isinstance(command, str) else repr(command))
        except NotationError as error:
            question = _QUESTIONS.get(self.world.decision.waiting_for)
            raise IllegalCommand(str(error), question.rule if question else "G5") from None

    def _system(self, command: Command) -> System:
        decision = self.world.decision
        if decision.side is None:
            raise IllegalCommand("The match is over", "G5")
        if type(command) is cmd.Concede:
            return referee.concede
        question = _QUESTIONS[decision.waiting_for]
        if system := question.answers.get(type(command)):
            return system
        raise IllegalCommand(f"Not now: {decision.side.title()} must {question.task}", question.rule)

    def _run(self, command: Command | None, events: Events) -> tuple[Event, ...]:
        world, happened = self.world, []
        for event in referee.watch(world, events):
            reduce(world, event)
            happened.append(event)
            if type(event) is MatchEnded:
                break
        self.history.append(step := Step(command, tuple(happened)))
        return step.events


class _Rehearsal(Trying):
    def __init__(self, battle: Battle, dice: Dice) -> None:
        super().__init__(battle.world)
        self._battle, self._dice = battle, dice

    def __enter__(self) -> None:
        super().__enter__()
        battle = self._battle
        battle.dice, self._dice, self._steps = self._dice, battle.dice, len(battle.history)

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._battle.dice = self._dice
        del self._battle.history[self._steps :]
