"""A match by post: it stops whenever the other side must decide, and gives the file to send."""

import time
from pathlib import Path

from msgspec.structs import replace

from game.formats.errors import BadInput
from game.formats.file_names import file_stem
from game.formats.folders import player_folder
from game.formats.saves import Writer
from game.match import Match
from game.model.sides import SIDES, BySide, Side, other
from game.ui import theme
from game.ui.battle.companion import Companion, Host
from game.ui.battle.seats import HUMAN, POST
from game.ui.battle.wording import called
from game.ui.desktop import open_folder
from game.ui.dialogs import Dialog, Option
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


def far_side(players: BySide[str]) -> Side | None:
    """The side that is played by post, if either is."""
    return next((side for side in SIDES if players[side] == POST), None)


def write_letter(match: Match, to: Side) -> Path:
    """The match as the other player is to open it, with the seats exchanged. Load does not list it."""
    stem = file_stem(match.world.battlefield.title[:36], "match")
    path = player_folder("post") / f"{stem}-{match.battle.dice.seed % 1_000_000}-for-{to}.json"
    about = replace(match.about, players=BySide(POST, POST).but(to, HUMAN), saved=int(time.time()))
    Writer().write(path, match.battle, about)
    return path


def awaiting(scenes: list[Scene], reply: Match) -> Host | None:
    """The open battle that this match answers. The very file that it sent is refused."""
    for battle in scenes:
        if not isinstance(battle, Host) or not (far := far_side(battle.players)):
            continue
        if battle.match.battle.dice.seed == reply.battle.dice.seed and battle.match.armies == reply.armies:
            if reply.players[far] == HUMAN:
                raise BadInput("", "", f"This file is for {called(battle.names, far)}. Send it, and open the reply.")
            return battle
    return None


class ByPost(Companion):
    """Joins every battle, as a hot-seat match may go on by post."""

    def __init__(self) -> None:
        self._due = False

    def opened(self, battle: Host) -> None:
        self._due = self._theirs(battle)

    def changed(self, battle: Host) -> None:
        ended = battle.match.world.result.winner is not None
        self._due = self._theirs(battle) or (ended and far_side(battle.players) is not None)

    def _theirs(self, battle: Host) -> bool:
        side = battle.match.world.decision.side
        return side is not None and battle.players[side] == POST

    def draw(self, battle: Host, ui: Ui) -> None:
        if self._due and ui.live and not battle.busy:
            self._due = False
            _show_the_file(battle)

    def meanwhile(self, battle: Host) -> Option | None:
        waiting = self._theirs(battle) and not battle.busy
        return Option("The file to send", lambda: _show_the_file(battle), "confirm", "save") if waiting else None

    def menu(self, battle: Host) -> list[Option]:
        if battle.players == BySide(HUMAN, HUMAN) and battle.match.world.decision.side:
            return [Option("Go on by post", lambda: _ask_which_side(battle), "b", "people")]
        return []

    def ending(self, battle: Host) -> list[Option]:
        by_post = far_side(battle.players) is not None
        return [Option("The file to send", lambda: _show_the_file(battle), "f", "people")] if by_post else []


def _show_the_file(battle: Host) -> None:
    far = far_side(battle.players)
    assert far
    path, who = write_letter(battle.match, far), called(battle.names, far)
    then = "Drop the reply on this window. If you leave meanwhile, Continue comes back here."
    if battle.match.world.result.winner:
        then = "The match is over, and this shows them how it ended."
    text = [Span(str(path), theme.CHOICE, verbatim=True), Span(f"\n\n{then}")]
    options = [Option("Close", key="back"), Option("Open folder", lambda: open_folder(path.parent), "f")]
    battle.app.push(Dialog(f"Send this file to {who}", text, options))


def _ask_which_side(battle: Host) -> None:
    def keep(side: Side) -> Option:
        players = battle.players.but(other(side), POST)
        label = f"I am {called(battle.names, side)}"
        return Option(label, lambda: battle.app.go.battle(battle.match, players, battle.names, battle), side[0])

    text = "From now on you play one side only. Whenever the other must decide, the game gives you a file to send."
    battle.app.push(Dialog("Go on by post", text, [Option("Cancel", key="back"), *map(keep, SIDES)]))
