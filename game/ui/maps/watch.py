"""A map kept up to date with its files. It is read in another process, so that no map can stall the window."""

from collections.abc import Iterable
from pathlib import Path

from game.ai.processes import WorkFailed
from game.formats.errors import BadInput
from game.formats.map_report import Survey, survey_of
from game.formats.maps import BadMap, load_map
from game.ui.worker import Job, Worker

Stamps = dict[Path, tuple[int, int] | None]
"""When each file was saved and how long it is; None for one that is missing."""


def stamps_of(files: Iterable[Path]) -> Stamps:
    def stamp(path: Path) -> tuple[int, int] | None:
        try:
            facts = path.stat()
        except (OSError, ValueError):
            return None
        return facts.st_mtime_ns, facts.st_size

    return {path: stamp(path) for path in files}


def survey(path: Path, known: Stamps) -> tuple[Survey | str, Stamps]:
    """The map or its refusal, and the files to watch. A save made during the reading shows as a change."""
    before = stamps_of(known)
    outcome: Survey | str
    try:
        loaded = load_map(path)
        files, outcome = loaded.files, survey_of(loaded)
    except BadInput as error:
        files = (path, *error.files) if isinstance(error, BadMap) else (path,)
        outcome = str(BadInput(path.name, error.place, error.cause))
    return outcome, {file: before.get(file, stamp) for file, stamp in stamps_of(files).items()}


class WatchedMap:
    """`good` is the last survey that succeeded, and `error` is why the latest one did not."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.good: Survey | None = None
        self.error = ""
        self._stamps: Stamps = {path: (0, -1)}
        self._job: Job[tuple[Survey | str, Stamps]] | None = None
        self._next_look = 0.0

    def poll(self, worker: Worker, now: float, every: float) -> bool:
        """Look at the files if it is time, and read them again if they changed. True when there is news."""
        if not self._job and now >= self._next_look:
            self._next_look = now + every
            if stamps_of(self._stamps) != self._stamps:
                self._job = worker.submit(survey, self.path, self._stamps)
        if not (self._job and self._job.done):
            return False
        try:
            outcome, self._stamps = self._job.result()
        except WorkFailed as failure:
            outcome = f"{self.path.name}: the game failed to read it ({str(failure).strip().splitlines()[-1]})"
            self._stamps = stamps_of(self._stamps)
        self._job = None
        self.good, self.error = (self.good, outcome) if isinstance(outcome, str) else (outcome, "")
        return True
