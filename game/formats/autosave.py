"""One match's autosave. A lock keeps every other match, and every other running game, away from its file."""

import contextlib
import hashlib
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from filelock import BaseFileLock, Timeout
from msgspec.structs import replace

from game.formats.errors import BadInput
from game.formats.files import patiently, write_atomically
from game.formats.locks import lock_file, locked, unlock
from game.formats.records import folder_of, modified, read_record, saves_on
from game.formats.save_layout import About
from game.formats.saves import Writer
from game.rules.battle import Battle

FINISHED_KEPT = 20
_ABANDONED_AFTER = 3600


class Autosave:
    """Call `keep` after every command, and `close` at the end. The disk is waited for on another thread."""

    def __init__(self, battle: Battle, written: Callable[[], object] = lambda: None) -> None:
        """Takes over an earlier autosave only if this battle is that match, as far on or further."""
        self.path: Path | None = None
        """The file that holds the match, once one does."""
        self.fault: BadInput | None = None
        """Why the latest write failed, if it did."""
        self._written = written
        self._writer = Writer()
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[None] | None = None
        self._lock: BaseFileLock | None = None
        stem = _fingerprint(battle)
        self._name = f"{stem}-{secrets.token_hex(4)}.json"
        for path in saves_on("unfinished"):
            if path.name.startswith(stem) and self._take_over(path, battle):
                break
        # Spelt now, so that the first command does not wait for the whole history.
        self._writer.encode(battle, About())

    def keep(self, battle: Battle, about: About) -> None:
        """When this returns, every earlier call's match is on the disk, or `fault` says why not."""
        data = self._writer.encode(battle, replace(about, saved=int(time.time())))
        self.wait()
        self._writing = self._thread.submit(self._write, data, battle.world.decision.side is None)

    def wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def close(self) -> None:
        self.wait()
        self._thread.shutdown()
        self._release()

    def _take_over(self, path: Path, battle: Battle) -> bool:
        try:
            self._lock = locked(path)
        except OSError:
            return False
        saved = read_record(path).saved
        if saved and _leads_to(saved.battle, battle):
            self.path, self._name = path, path.name
        else:
            self._release()
        return self.path is not None

    def _write(self, data: bytes, over: bool) -> None:
        path = folder_of("finished" if over else "unfinished") / self._name
        try:
            if self._lock is None:
                # Where locks do not work, the name is still one that no other match has.
                with contextlib.suppress(OSError):
                    self._lock = locked(folder_of("unfinished") / self._name)
            write_atomically(path, data)
        except BadInput as error:
            self.fault = error
        else:
            earlier, self.path, self.fault = self.path, path, None
            if earlier != path:
                _tidy(earlier)
        self._written()

    def _release(self) -> None:
        unlock(self._lock)
        self._lock = None


def in_play(path: Path) -> bool:
    """Whether a running game is writing this autosave."""
    if not lock_file(path).exists():
        return False
    try:
        locked(path).release()
    except OSError as error:
        return isinstance(error, Timeout)
    return False


def _fingerprint(battle: Battle) -> str:
    """The same at every moment of a match, so that its autosave is found without reading the others."""
    return hashlib.sha256(ascii((battle.dice.seed, battle.world.battlefield.title)).encode()).hexdigest()[:8]


def _leads_to(earlier: Battle, later: Battle) -> bool:
    return earlier.scenario == later.scenario and earlier.history == later.history[: len(earlier.history)]


def _tidy(superseded: Path | None) -> None:
    """Remove the file that a write has replaced, old finished matches, and drafts that a killed game left."""
    drafts = [path for shelf in ("unfinished", "finished") for path in folder_of(shelf).glob(".*.tmp")]
    stale = [path for path in drafts if modified(path) < time.time() - _ABANDONED_AFTER]
    for path in filter(None, (superseded, *saves_on("finished")[FINISHED_KEPT:], *stale)):
        with contextlib.suppress(OSError):
            patiently(path.unlink)
