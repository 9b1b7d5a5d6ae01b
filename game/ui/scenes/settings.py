"""The settings screen. The window applies and saves each change by itself."""

from itertools import groupby

from game.formats.folders import player_folder
from game.formats.settings import SPEEDS
from game.ui import keys, theme
from game.ui.desktop import open_folder
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_SCALES = {scale: f"{scale:.0%}" for scale in (0.75, 0.9, 1.0, 1.1, 1.25, 1.5)}


class SettingsScreen(Scene):
    def __init__(self) -> None:
        self.rebinding = ""
        """The action that is waiting for its new key."""

    def draw(self, ui: Ui) -> None:
        if self.rebinding and ui.live:
            self._take_key(ui)
        area, back = ui.page("Settings", "Changes apply at once, and are kept")
        area = area.centred(min(area.w, 1248), area.h).take_top(min(area.h, 640))
        with ui.room("general", area.take_left(min(420, area.w * 0.45), 16), 604) as left:
            self._display(ui, ui.panel(left.take_top(184, theme.GUTTER), "Display"))
            self._sound_and_motion(ui, ui.panel(left.take_top(236, theme.GUTTER), "Sound and motion"))
            self._folder(ui, ui.panel(left, "Your folder"))
        self._keys(ui, ui.panel(area, "Keys", "Click an action, then press its new key"))
        if back:
            self.app.close(self)

    def _folder(self, ui: Ui, area: Box) -> None:
        if ui.button("Open folder", area.take_bottom(36).take_left(176), "o", "folder"):
            open_folder(player_folder())
        ui.paragraph(str(player_folder()), area, theme.STRONG, lines=2, gap=6)
        ui.paragraph("It holds your settings, saves, campaigns, maps, armies and packs.", area, colour=theme.MUTED)

    def _display(self, ui: Ui, area: Box) -> None:
        settings = ui.settings
        ui.text("Interface scale", area.take_top(26, 2), theme.BUTTON)
        settings.scale = ui.choice(area.take_top(36, 6), _SCALES, settings.scale)
        ui.text("It also grows with the window.", area.take_top(20), theme.NOTE, theme.MUTED)
        ui.divider(area)
        settings.full_screen = ui.toggle("Full screen", area.take_top(36), settings.full_screen, "full_screen")

    def _sound_and_motion(self, ui: Ui, area: Box) -> None:
        settings = ui.settings
        row = area.take_top(36)
        ui.text("Volume", row.take_left(90), theme.BUTTON)
        ui.text(f"{settings.volume:.0%}", row.take_right(48), theme.STRONG, theme.MUTED, "right")
        if (volume := ui.slider("Volume", row, settings.volume)) != settings.volume:
            settings.volume = volume
            self.app.play("click")
        ui.divider(area)
        ui.text("Animation speed", area.take_top(26, 2), theme.BUTTON)
        settings.speed = ui.choice(area.take_top(36, 4), {speed: speed.title() for speed in SPEEDS}, settings.speed)
        ui.divider(area)
        settings.reduced_motion = ui.toggle("Reduced motion", area.take_top(36), settings.reduced_motion)
        ui.paragraph("Squads step straight to their places, with no flashes or blasts.", area, theme.NOTE, theme.MUTED)

    def _keys(self, ui: Ui, area: Box) -> None:
        settings = ui.settings
        row = area.take_bottom(36, 8)
        usual = all(keys.bound(settings, name) == action.key for name, action in keys.ACTIONS.items())
        needless = "No key is changed" if usual else None
        room = not (self.rebinding and ui.cramped)
        if room and ui.button("Restore the usual keys", row.take_right(270), "ctrl+r", "undo", unavailable=needless):
            settings.keys.clear()
        if self.rebinding:
            ui.text("Press the new key, or click anywhere to leave it.", row, theme.STRONG, theme.CHOICE)
        with ui.scroll("keys", area) as rows:
            for group, actions in groupby(keys.ACTIONS.items(), lambda each: each[1].group):
                ui.text(group, rows.take_top(27).inset(8, 0), theme.HEADING)
                cells: list[Box] = []
                for name, action in actions:
                    cells = cells or rows.take_top(27).columns(2 if area.w > 660 else 1, 16)
                    cell = cells.pop(0)
                    if ui.row(action.label, cell, name == self.rebinding):
                        self.rebinding = name
                    cell = cell.inset(8, 0)
                    ui.keycap(name, cell, lit=name == self.rebinding)
                    ui.text(action.label, cell)

    def _take_key(self, ui: Ui) -> None:
        key, ui.inputs.key = ui.inputs.key, ""
        if ui.inputs.pressed or (key == "escape" and self.rebinding != "back"):
            self.rebinding = ""
        elif key and not ui.inputs.repeated:
            action, self.rebinding = self.rebinding, ""
            displaced = [name for name in keys.ACTIONS if name != action and keys.bound(ui.settings, name) == key]
            keys.rebind(ui.settings, action, key)
            for name in displaced:
                self.app.toast(f"“{keys.ACTIONS[name].label}” had that key, and now has {ui.key_of(name)}.")
