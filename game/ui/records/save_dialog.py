"""Asks for a name, and saves the match under it."""

import os
import time

from msgspec.structs import replace

from game.formats.errors import BadInput
from game.formats.records import LONGEST_TITLE, path_for, stage_of
from game.formats.saves import Writer
from game.match import Match
from game.ui import theme
from game.ui.kit.widgets import Ui
from game.ui.records.post import far_side
from game.ui.scene import Scene


class SaveDialog(Scene):
    overlay = True

    def __init__(self, match: Match) -> None:
        self.match = match
        self.title = f"{match.world.battlefield.title[:36] or 'Match'}, {stage_of(match.world)}"
        self._fault = ""

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(600, 280, "Save the match")
        title = ui.field("Name", area.take_top(42, 12), self.title, "A name for this save", LONGEST_TITLE, focus=True)
        if title != self.title:
            self.title, self._fault = title, ""
        buttons = area.take_bottom(theme.BUTTON_HEIGHT, 12)
        if self._fault:
            ui.paragraph(f"It was not saved: {self._fault}.", area, colour=theme.PENALTY, lines=5)
        else:
            own = "This is your own copy, and not the file to send." if far_side(self.match.players) else ""
            ui.paragraph(own or "One file holds the whole match. Send it to a friend, who can play on.", area, gap=6)
            ui.paragraph(str(path_for(self.title)), area, theme.NOTE, theme.MUTED, lines=3)
        nameless = None if self.title.strip() else "Give the save a name first"
        if ui.button("Save", buttons.take_right(150, theme.GUTTER), "confirm", "save", True, nameless):
            self._ask_or_save()
        if ui.button("Cancel", buttons.take_right(130), "back"):
            self.app.close(self)

    def _ask_or_save(self) -> None:
        if os.path.lexists(path := path_for(self.title)):
            self.app.confirm("Replace it?", f"There is already a save called “{path.stem}”.", "Replace", self._save)
        else:
            self._save()

    def _save(self) -> None:
        about = replace(self.match.about, title=self.title.strip(), saved=int(time.time()))
        try:
            Writer().write(path := path_for(self.title), self.match.battle, about)
        except BadInput as error:
            self._fault = str(error)
        else:
            self.app.close(self)
            self.app.toast(f"Saved as {path}", 6)
