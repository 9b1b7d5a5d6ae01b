"""The report of an unexpected error: what failed, and the match as it stood just before."""

import platform
import secrets
import time
import traceback
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from game.formats.files import write_atomically
from game.formats.folders import player_folder
from game.formats.saves import Saved, Writer
from game.rules.battle import Battle

_PACKAGES = ("base-contact", "esper", "msgspec", "numpy", "pygame-ce", "pymunk", "shapely")


class Report(NamedTuple):
    text: Path
    match: Path | None


def write_report(error: BaseException, saved: Saved | None, screens: str = "") -> Report:
    """`saved` is the match after its last whole command. Raises `BadInput` if the files cannot be written."""
    folder = player_folder("reports") / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"
    report = Report(folder / "report.txt", saved and folder / "match.json")
    lines = [
        ", ".join(f"{name} {_version(name)}" for name in _PACKAGES),
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Screens: {screens}",
        "",
        *(_to_reproduce(error, saved) if saved else ()),
        "".join(traceback.format_exception(error)),
    ]
    if saved and report.match:
        Writer().write(report.match, *saved)
    write_atomically(report.text, "\n".join(lines).encode(errors="backslashreplace"))
    return report


def _to_reproduce(error: BaseException, saved: Saved) -> list[str]:
    side = saved.battle.world.decision.side
    script = ["from game import Match, player", 'match = Match.load("match.json")']
    if (command := _command_under_way(error)) is not None:
        script.append(f"match.apply({command!r})")
    elif side and saved.about.players[side] not in ("", "human", "post"):
        script.append(f"match.apply(player({saved.about.players[side]!r}).choose(match))")
    recent = [f"    {step.command}" for step in saved.battle.history[-5:] if step.command]
    return [
        "To reproduce it, run `base-contact play match.json` in this folder, or this in Python:",
        *(f"    {line}" for line in script),
        "",
        "The last commands that were completed:",
        *recent,
        "",
    ]


def _command_under_way(error: BaseException) -> str | None:
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((str(frame.f_locals["command"]) for frame in frames if frame.f_code is Battle.apply.__code__), None)


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "unknown"
