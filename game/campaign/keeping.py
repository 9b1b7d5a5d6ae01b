"""A run's file. It holds the run and its battle together, so one write ends the battle and pays for it, or neither."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from filelock import BaseFileLock, Timeout

from game.campaign.aftermath import settle
from game.campaign.battles import match_of
from game.campaign.choices import Choice, choose
from game.campaign.run import Run
from game.formats.errors import BadInput
from game.formats.files import decode, delete, read_bytes, write_atomically
from game.formats.folders import player_folder
from game.formats.locks import locked, unlock
from game.formats.records import modified
from game.formats.saves import LARGEST, Writer, checksum, parse_save, plain
from game.match import Match

FORMAT = "base-contact run"
VERSION = 1


class _File(msgspec.Struct):
    format: str = ""
    version: int = 0
    checksum: str = ""
    """Of the run. The match has its own."""
    run: Any = None
    match: msgspec.Raw = msgspec.Raw(b"null")
    """A save, while there is a battle."""


class Listing(NamedTuple):
    path: Path
    run: Run | None
    fault: BadInput | None
    saved: float
    """Seconds since 1970."""


def kept_runs() -> list[Listing]:
    """The newest first."""
    return list(_listings())


def latest_run() -> Listing | None:
    """The one to continue."""
    return next((each for each in _listings() if each.run and each.run.stage != "over"), None)


def delete_run(path: Path) -> None:
    """Raises `BadInput` if it is being played, or cannot be deleted."""
    lock = _held(path)
    try:
        delete(path)
    finally:
        unlock(lock)


class KeptRun:
    """A run that is on the disk whenever a method returns, unless `fault` says why not."""

    def __init__(self, path: Path, lock: BaseFileLock | None, run: Run, match: Match | None = None) -> None:
        self.path, self.run, self.match = path, run, match
        self.fault: BadInput | None = None
        self._lock, self._writer = lock, Writer()
        self._spelt: tuple[Run, bytes] | None = None

    @classmethod
    def create(cls, run: Run) -> "KeptRun":
        path = player_folder("runs") / f"run-{secrets.token_hex(6)}.json"
        kept = cls(path, _held(path), run)
        kept._write()
        return kept

    @classmethod
    def open(cls, path: Path) -> "KeptRun":
        """Raises `BadInput` if it is refused, or is open in another window."""
        lock = _held(path)
        try:
            run, save = _read(path)
            return cls(path, lock, run, Match(*parse_save(save, path)) if run.marched else None)
        except BadInput:
            unlock(lock)
            raise

    def choose(self, choice: Choice) -> None:
        """Raises `Refused`, and then changes nothing."""
        run = choose(self.run, choice)
        self.run, self.match = run, (self.match or match_of(run)) if run.marched else None
        self._write()

    def keep(self, match: Match) -> None:
        """After every command. Once the battle is over and paid for, it has no more to do with that match."""
        if self.match and self.match.battle.dice.seed == match.battle.dice.seed:
            self.run = settle(self.run, match.battle)
            self.match = match if self.run.marched else None
            self._write()

    def close(self) -> None:
        if self.fault:
            self._write()
        unlock(self._lock)
        self._lock = None

    def _write(self) -> None:
        if not self._spelt or self._spelt[0] is not self.run:
            run = msgspec.json.encode(self.run)
            head = {"format": FORMAT, "version": VERSION, "checksum": checksum(msgspec.json.decode(run))}
            self._spelt = self.run, b'%s,\n"run": %s' % (msgspec.json.encode(head)[:-1], run)
        save = self._writer.encode(self.match.battle, self.match.about) if self.match else b"null"
        try:
            write_atomically(self.path, b'%s,\n"match": %s}\n' % (self._spelt[1], save))
            self.fault = None
        except BadInput as error:
            self.fault = error


def _held(path: Path) -> BaseFileLock | None:
    """None where locks do not work."""
    with contextlib.suppress(OSError):
        try:
            return locked(path)
        except Timeout:
            raise BadInput(path, "", "this run is open in another window") from None
    return None


def _listings() -> Iterator[Listing]:
    return map(_listing, sorted(player_folder("runs").glob("*.json"), key=modified, reverse=True))


def _listing(path: Path) -> Listing:
    try:
        return Listing(path, _read(path)[0], None, modified(path))
    except BadInput as error:
        return Listing(path, None, error, modified(path))


def _read(path: Path) -> tuple[Run, str]:
    """The run, and the text of its battle's save."""
    try:
        file = msgspec.json.decode(decode(read_bytes(path, LARGEST)), type=_File, strict=False)
        if file.format != FORMAT:
            raise BadInput(path, "", "this is not a campaign's run")
        if file.version > VERSION:
            cause = f"the run is too new: it has format version {file.version}, and this release reads up to {VERSION}"
            raise BadInput(path, "version", f"{cause}. Update the game to open it")
        if not isinstance(file.run, dict) or checksum(file.run) != file.checksum:
            raise BadInput(path, "checksum", "the run was edited or damaged after it was written")
        return msgspec.convert(plain(file.run), Run), bytes(file.match).decode()
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInput(path, "", f"the run is damaged or cut short: {str(error)[:120]}") from None
