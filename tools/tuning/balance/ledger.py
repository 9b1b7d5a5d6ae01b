"""The file that keeps each game as it finishes, a line each, so that a run resumes."""

from pathlib import Path

import msgspec

from game import BadInput
from game.analysis.cores import on_every_core
from tools.tuning.balance.trials import Outcome, Trial, play

_LINE_START = b'{"key":'


class Ledger:
    def __init__(self, path: Path | None = None, jobs: int | None = None) -> None:
        self._path, self._jobs = path, jobs
        self.outcomes = {each.key: each for each in _reopened(path)} if path else {}

    def played(self, trials: list[Trial]) -> list[Outcome]:
        """Each one's outcome. Those that the file lacks are played into it."""
        for outcome in on_every_core(play, [each for each in trials if each.key not in self.outcomes], self._jobs):
            self.outcomes[outcome.key] = outcome
            if self._path:
                with self._path.open("ab") as file:
                    file.write(msgspec.json.encode(outcome) + b"\n")
        return [self.outcomes[each.key] for each in trials]


def _reopened(path: Path) -> list[Outcome]:
    """Its games. A last line that an interruption cut short is dropped, but any other file is left as it is."""
    try:
        with path.open("a+b") as file:
            file.seek(0)
            *lines, cut = file.read().split(b"\n")
            outcomes = [msgspec.json.decode(line, type=Outcome) for line in lines]
            if not _LINE_START.startswith(cut[: len(_LINE_START)]):
                raise msgspec.DecodeError("its last line is not a game")
            file.truncate(file.tell() - len(cut))
            return outcomes
    except OSError as error:
        raise BadInput(path, "", f"games cannot be kept there: {error.strerror}") from None
    except msgspec.DecodeError as error:
        raise BadInput(path, "", f"it is not a file of this script's games ({error})") from None
