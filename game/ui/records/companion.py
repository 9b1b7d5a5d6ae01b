"""Joins every battle: autosaves it, and adds saving, the replay and the review to its menus."""

from game.formats.autosave import Autosave
from game.match import Match
from game.ui import theme
from game.ui.battle.companion import Companion, Host
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.records.post import far_side
from game.ui.records.save_dialog import SaveDialog


def draw_unsaved(ui: Ui, table: Box, why: str) -> None:
    pill = Box(table.right - 152, table.y + 12, 140, 28)
    ui.cover(pill)
    ui.rect(pill, theme.INK, theme.PENALTY, 14)
    ui.tooltip(pill, why, at_once=True)
    row = pill.inset(10, 0)
    ui.icon("warning", row.take_left(16, 6), theme.PENALTY)
    ui.text("Not autosaved", row, theme.STRONG, theme.PENALTY)


class Records(Companion):
    autosave: Autosave
    last: Match
    """The match after its last whole command, which an error in the next cannot spoil."""

    def __init__(self) -> None:
        self._warned = False

    def opened(self, battle: Host) -> None:
        match = battle.match
        match.players, match.names = battle.players, battle.names
        self.autosave, self.last = Autosave(match.battle, lambda: self._written(battle)), match.copy()
        self.keeps_match = True
        if far_side(battle.players):  # Who is by post, and what their file brought, must outlast the window.
            self.changed(battle)

    def _written(self, battle: Host) -> None:
        # An idle window is woken only when there is news.
        if self._warned != (self.autosave.fault is not None):
            battle.app.wake()

    def changed(self, battle: Host) -> None:
        self.last = battle.match.copy()
        self.autosave.keep(self.last.battle, self.last.about)

    def closed(self, battle: Host) -> None:
        if not hasattr(self, "autosave"):
            return
        self.autosave.wait()
        if self.autosave.fault:
            self.autosave.keep(self.last.battle, self.last.about)
        self.autosave.close()

    def draw(self, battle: Host, ui: Ui) -> None:
        fault = self.autosave.fault
        self.keeps_match = fault is None
        why = fault and f"The match could not be autosaved: {fault}. Play goes on, and any earlier save is whole."
        if self._warned != (fault is not None):
            self._warned = fault is not None
            battle.app.toast(why or "The match is being autosaved again.", 10 if why else 4)
        if why:
            draw_unsaved(ui, battle.table, why)
        if ui.pressed("ctrl+s"):
            self._save(battle)

    def menu(self, battle: Host) -> list[Option]:
        over = battle.match.world.result.winner is not None
        return [
            Option("Save", lambda: self._save(battle), "s", "save"),
            Option("Replay" if over else "Replay so far", lambda: battle.app.go.replay(self.last), "p", "play"),
            Option("Review" if over else "Review so far", lambda: battle.app.go.review(self.last), "r", "chart"),
        ]

    def ending(self, battle: Host) -> list[Option]:
        return self.menu(battle)[::-1]

    def _save(self, battle: Host) -> None:
        battle.app.push(SaveDialog(self.last))
