"""What every screen is, and all that it may ask of the window and of the navigator."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from game.campaign.keeping import KeptRun
from game.formats.challenges import Challenge
from game.formats.lessons import Lesson
from game.formats.settings import Settings
from game.match import Match
from game.model.commands import Command
from game.model.ruleset import Ruleset
from game.model.sides import BySide
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.worker import Job, Worker

T = TypeVar("T")


class Scene:
    """One screen on the window's stack. `draw` paints it and acts on input, every frame that it is shown."""

    app: "Shell"
    """Set when the scene is put on the stack, so use it from `opened` on and not in `__init__`."""
    overlay = False
    """Whether the scene below is still drawn, without input."""
    tab_focus = True
    """Whether Tab steps through its controls."""
    heavy = False
    """Whether it draws so much that the window should give the memory back once it has closed."""

    @property
    def ruleset(self) -> Ruleset | None:
        """The one that it shows or plays by, for the rulebook to speak of."""
        return None

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        """It has been put on the stack."""

    def resumed(self) -> None:
        """It is on top again."""

    def closed(self) -> None:
        """It has left the stack, or the window is closing: cancel its jobs here."""

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether the scene took it; otherwise `go.file` does."""
        return False


class Destinations(Protocol):
    """Each opens a screen on top of the stack, or `instead_of` one that is on it. `navigator.py` builds them."""

    def setup(self, map: str = "", hot_seat: bool = False, army: str = "") -> None: ...

    def battle(self, match: Match, players: BySide[str], names: BySide[str], instead_of: Scene | None = None) -> None:
        """Each of `players` is "human", "post" or a computer player's name."""

    def quick_battle(self, instead_of: Scene | None = None) -> None: ...

    def resume(self, match: Match, red: str | None = None, blue: str | None = None) -> None:
        """Go on with the match's own players, unless others are given."""

    def play_on(self, fork: Match, tried: Sequence[Command] = ()) -> None:
        """Go on from a moment of a record, beginning with any commands that are to be tried."""

    def saves(self) -> None: ...

    def replay(self, match: Match, moment: int = 0, playing: bool = False) -> None: ...

    def review(self, match: Match) -> None: ...

    def lessons(self) -> None: ...

    def lesson(self, lesson: Lesson) -> None: ...

    def challenges(self, chosen: Challenge | None = None, instead_of: Scene | None = None) -> None:
        """The list, in place of any that is open."""

    def challenge(self, challenge: Challenge, instead_of: Scene | None = None) -> None:
        """An attempt, with new dice."""

    def campaigns(self, instead_of: Scene | None = None) -> None: ...

    def run(self, kept: KeptRun, instead_of: Scene | None = None) -> None:
        """A campaign's run, wherever it stands. The screen closes its file."""

    def campaign_battle(self, kept: KeptRun, instead_of: Scene | None = None) -> None:
        """The one that the run has marched to."""

    def armies(self, faction: Path | None = None) -> None: ...

    def packs(self, file: Path | None = None) -> None:
        """The screen of packs, installing `file` if one is given."""

    def maps(self) -> None: ...

    def settings(self) -> None: ...

    def rule(self, number: str = "") -> None:
        """The rulebook at a rule such as "R2", or at its start."""

    def file(self, path: Path) -> None:
        """A map, a pack, a save or a position. Anything else raises `BadInput`, as the save that it is not."""


class Shell(Protocol):
    """The `App`, as a scene sees it."""

    go: Destinations
    scenes: list[Scene]
    settings: Settings
    ui: Ui
    worker: Worker

    def push(self, scene: Scene) -> None: ...
    def close(self, scene: Scene) -> None: ...
    def replace(self, scene: Scene, successor: Scene) -> None: ...
    def quit(self) -> None: ...
    def play(self, sound: str) -> None: ...
    def toast(self, text: Rich, seconds: float = 4) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def tell(self, title: str, text: Rich) -> None: ...
    def confirm(self, title: str, text: Rich, yes: str, act: Callable[[], object]) -> None: ...
    def background(self, work: Callable[..., T], *arguments: object) -> Job[T]: ...
    def new_worker(self) -> Worker: ...
    def wake(self) -> None: ...
