"""What the game remembers between runs: the player's settings, last choices and progress."""

import contextlib
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.formats.errors import BadInput
from game.formats.files import MIB, decode, read_bytes, write_atomically
from game.formats.folders import player_folder

Speed = Literal["slow", "normal", "fast"]
SPEEDS: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.5}
SMALLEST_SCALE, LARGEST_SCALE = 0.75, 1.5

T = TypeVar("T")


class Settings(Struct, kw_only=True):
    version: Literal[1] = 1
    scale: Annotated[float, Meta(ge=SMALLEST_SCALE, le=LARGEST_SCALE)] = 1.0
    full_screen: bool = False
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    speed: Speed = "normal"
    reduced_motion: bool = False
    keys: dict[str, Annotated[str, Meta(min_length=1, max_length=40)]] = {}
    remembered: dict[str, Any] = {}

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
        return msgspec.json.decode(decode(read_bytes(path, MIB)), type=Settings), ""
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        cause = error.cause if isinstance(error, BadInput) else str(error)[:200]
    notice = f"Your settings could not be read ({cause}), so the usual ones are in use."
    with contextlib.suppress(OSError):
        names = (path.with_name(f"settings-damaged-{number}.json") for number in count(1))
        notice += f" The file is kept as {path.rename(next(name for name in names if not name.exists()))}."
    return Settings(), notice


def encoded(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"


def save_settings(settings: Settings) -> None:
    write_atomically(settings_file(), encoded(settings))
