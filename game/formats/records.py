"""The player's saves folder: named saves, each match's autosave, and the last few finished matches."""

import time
from pathlib import Path
from typing import Literal, NamedTuple

from game.formats.errors import BadInput
from game.formats.file_names import file_stem
from game.formats.folders import player_folder
from game.formats.saves import Saved, read_save
from game.model.world import World

SaveFolder = Literal["named", "unfinished", "finished"]
LONGEST_TITLE = 60

_FOLDERS: dict[SaveFolder, str] = {"named": "", "unfinished": "unfinished", "finished": "finished"}


class Record(NamedTuple):
    """A save that has been read, or the reason why it cannot be."""

    path: Path
    saved: Saved | None
    when: float
    fault: str = ""

    @property
    def heading(self) -> str:
        """Such as "Crossroads, turn 3 of 6", or "Raid on Crossroads, turn 3 of 6"."""
        if not self.saved:
            return self.path.name
        world = self.saved.battle.world
        titles = dict.fromkeys(filter(None, (world.plot.mission.title[:60], world.battlefield.title[:60])))
        return f"{' on '.join(titles) or 'A position'}, {stage_of(world)}"

    @property
    def detail(self) -> str:
        """The armies, if the save names them."""
        armies = self.saved and self.saved.battle.scenario.armies
        return f"{armies.red} against {armies.blue}" if armies and armies.red and armies.blue else self.fault

    @property
    def date(self) -> str:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(self.when)).lstrip("0")


def stage_of(world: World) -> str:
    if winner := world.result.winner:
        return "drawn" if winner == "draw" else f"won by {winner.title()}"
    return "set-up" if world.decision.waiting_for == "deploy" else f"turn {world.clock.turn} of {world.clock.turns}"


def folder_of(shelf: SaveFolder) -> Path:
    return player_folder("saves") / _FOLDERS[shelf]


def saves_on(shelf: SaveFolder) -> list[Path]:
    """The newest first."""
    try:
        found = [path for path in folder_of(shelf).iterdir() if path.suffix.lower() == ".json"]
    except OSError:
        return []
    return sorted((path for path in found if not path.name.startswith(".")), key=modified, reverse=True)


def modified(path: Path) -> float:
    """0 for a file that has gone."""
    try:
        return max(path.stat().st_mtime, 0)
    except OSError:
        return 0


def read_record(path: Path) -> Record:
    try:
        saved = read_save(path)
    except BadInput as error:
        return Record(path, None, modified(path), f"{error.cause[:1].upper()}{error.cause[1:]}.")
    return Record(path, saved, saved.about.saved or modified(path))


def latest_unfinished() -> Record | None:
    """The match to continue: the autosave that was played last."""
    records = map(read_record, saves_on("unfinished"))
    return next((each for each in records if each.saved and each.saved.battle.world.decision.side), None)


def path_for(title: str) -> Path:
    return folder_of("named") / f"{file_stem(title, 'save')}.json"
