"""Who supplies a side's commands: a person at this screen, one by post, a computer player, or a script."""

from collections.abc import Callable

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.match import Match
from game.model.commands import Command
from game.model.components import Decision
from game.model.mission import Mission
from game.model.sides import BySide, Side
from game.ui.battle import thinking
from game.ui.worker import Job, Worker

HUMAN = "human"
POST = "post"
"""A person at another computer, who is sent the match as a file."""


class Seat:
    player = ""
    """What a save calls it."""

    def clicks(self, decision: Decision) -> bool:
        """Whether this decision is made with the screen's controls. If it is not, `command` is asked."""
        return False

    def command(self, match: Match, worker: Worker) -> Command | None:
        """Asked each frame until it has one."""
        raise NotImplementedError

    def sit(self, worker: Worker) -> None:
        """The battle is on the screen."""

    def leave(self) -> None:
        """The battle is leaving the screen."""


class ComputerSeat(Seat):
    def __init__(self, player: str) -> None:
        self.player = player
        self._job: Job[Command] | None = None

    def command(self, match: Match, worker: Worker) -> Command | None:
        job = self._job or worker.submit(thinking.choose, match, self.player)
        self._job = None if job.done else job
        return None if self._job else job.result()

    def sit(self, worker: Worker) -> None:
        worker.submit(thinking.warm_up, self.player)

    def leave(self) -> None:
        if self._job:
            self._job.cancel()


class PersonSeat(Seat):
    player = HUMAN

    def __init__(self) -> None:
        self._deploys, self._deputy = True, ComputerSeat(DEFAULT_PLAYER)

    def delegate_deployment(self) -> None:
        self._deploys = False

    def clicks(self, decision: Decision) -> bool:
        return self._deploys or decision.waiting_for != "deploy"

    def command(self, match: Match, worker: Worker) -> Command | None:
        return self._deputy.command(match, worker)

    def leave(self) -> None:
        self._deputy.leave()


class PostSeat(Seat):
    """Its commands come only in a file, which opens as a battle of its own."""

    player = POST

    def command(self, match: Match, worker: Worker) -> None:
        return None


class ScriptSeat(Seat):
    def __init__(self, next_command: Callable[[Match], Command]) -> None:
        self._next_command = next_command

    def command(self, match: Match, worker: Worker) -> Command:
        return self._next_command(match)


def solo_players(mission: Mission, person: Side = "red", level: str = DEFAULT_PLAYER) -> BySide[str]:
    """A person against the computer. A mission may name the person's side and the computer's level."""
    level = mission.opponent if mission.opponent in PLAYERS else level
    return BySide(level, level).but(mission.player or person, HUMAN)


def seats_for(players: BySide[str]) -> BySide[Seat]:
    """Each of `players` is "human", "post" or a computer player's name."""
    people: dict[str, Callable[[], Seat]] = {HUMAN: PersonSeat, POST: PostSeat}
    return BySide(*(people[name]() if name in people else ComputerSeat(name) for name in (players.red, players.blue)))
