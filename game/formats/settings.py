"""What the game remembers between runs: the player's settings, last choices and progress."""

import contextlib
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

from game.formats.challenges import ChallengeResult
from game.formats.errors import BadInput
from game.formats.files import MIB, decode, patiently, read_bytes, write_atomically
from game.formats.folders import player_folder

Speed = Literal["slow", "normal", "fast"]
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.5}
SMALLEST_SCALE, LARGEST_SCALE = 0.75, 1.5

LESSONS_DONE, BEST_RESULTS = "lessons done", "challenges"

T = TypeVar("T")


class Settings(Struct, kw_only=True, dict=True):
    version: Literal[1] = 1
    scale: Annotated[float, Meta(ge=SMALLEST_SCALE, le=LARGEST_SCALE)] = 1.0
    full_screen: bool = False
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    speed: Speed = "normal"
    reduced_motion: bool = False
    keys: dict[str, Annotated[str, Meta(min_length=1, max_length=40)]] = {}
    remembered: dict[str, Any] = {}

    @cached_property
    def as_saved(self) -> dict[str, Any]:
        """These settings when they were last read or written, to tell what this copy of the game has changed."""
        return _plain(Settings())

    def remember(self, name: str, value: object) -> None:
        """Keep a choice or some progress: anything that msgspec can write as JSON."""
        self.remembered[name] = msgspec.to_builtins(value)

    def recall(self, name: str, kind: type[T], default: T) -> T:
        """What was remembered, or the default when nothing of that kind was."""
        try:
            return msgspec.convert(self.remembered[name], kind)
        except (KeyError, msgspec.ValidationError):
            return default


def settings_file() -> Path:
    return player_folder("settings.json")


def load_settings() -> tuple[Settings, str]:
    """The saved settings, and a notice for the player when a damaged file had to be set aside."""
    path = settings_file()
    try:
        if not path.exists():
            return Settings(), ""
        settings = msgspec.json.decode(decode(read_bytes(path, MIB)), type=Settings)
        settings.as_saved.update(_plain(settings))
        return settings, ""
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        cause = error.cause if isinstance(error, BadInput) else str(error)[:200]
    notice = f"Your settings could not be read ({cause}), so the usual ones are in use."
    with contextlib.suppress(OSError):
        names = (path.with_name(f"settings-damaged-{number}.json") for number in count(1))
        notice += f" The file is kept as {patiently(path.rename, next(name for name in names if not name.exists()))}."
    return Settings(), notice


def encoded(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"


def save_settings(settings: Settings) -> None:
    """Write this copy's changes over what the file holds now, and take up any progress that another copy has made."""
    with _alone():
        theirs, fault = load_settings()
        if fault and settings_file().exists():
            raise BadInput(settings_file(), "", "the file can be neither read nor set aside")
        now = _plain(settings)
        there = _plain(theirs) if settings_file().exists() else now
        merged = msgspec.convert(_merged(settings.as_saved, now, there), Settings)
        for name, progress in _joint_progress(settings, theirs).items():
            merged.remember(name, progress)
            settings.remember(name, progress)
        write_atomically(settings_file(), encoded(merged))
    settings.as_saved.update(_plain(settings))


def _plain(settings: Settings) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(settings), type=dict[str, Any])


def _merged(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Theirs, with what I have changed. Each key's binding and each thing remembered counts by itself."""

    def changed(before: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in theirs.items() if name in mine or name not in before}
        return kept | {name: value for name, value in mine.items() if name not in before or value != before[name]}

    tables = {name: changed(before[name], mine[name], theirs[name]) for name in ("keys", "remembered")}
    return changed(before, mine, theirs) | tables


def _joint_progress(*copies: Settings) -> dict[str, object]:
    """Every lesson that either has finished, and the better result of each challenge."""
    done = sorted({name for each in copies for name in each.recall(LESSONS_DONE, list[str], [])})
    results = [
        result for each in copies for result in each.recall(BEST_RESULTS, dict[str, ChallengeResult], {}).items()
    ]
    return {name: kept for name, kept in ((LESSONS_DONE, done), (BEST_RESULTS, dict(sorted(results)))) if kept}


def _alone() -> contextlib.ExitStack:
    """Keeps other copies from writing meanwhile. Where locks do not work, the settings are still saved."""
    held = contextlib.ExitStack()
    with contextlib.suppress(OSError, ValueError, NotImplementedError):
        held.enter_context(FileLock(player_folder(".settings.lock"), timeout=2))
    return held
