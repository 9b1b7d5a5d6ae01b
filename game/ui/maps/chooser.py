"""The list of maps: those that ship with the game, the player's own, and those from packs."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.formats.folders import player_folder
from game.formats.installed import brought
from game.formats.map_report import facts
from game.formats.maps import LoadedMap, find_map, is_map, player_maps, shipped_maps
from game.formats.new_map import write_project
from game.rules.phrases import counted
from game.ui import desktop, theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.maps.faults import MUST_BE_MENDED, draw_error
from game.ui.maps.mission_view import draw_mission
from game.ui.maps.paintings import Paintings
from game.ui.maps.preview import MapPreview
from game.ui.maps.rules_view import mark_objectives, scale_to_fit, thumbnail
from game.ui.maps.watch import WatchedMap
from game.ui.origins import OWN, PACKED, READY
from game.ui.scene import Scene

_LOOK_EVERY = 1.0
_THUMBNAIL = 560, 420
_CARD_WIDTH = 250
_DROP = "Drop a Tiled map on this window to open it."


def _briefing(loaded: LoadedMap) -> list[Span]:
    """The map's own, or else what a mission tells its solo player."""
    mission = loaded.drawn and loaded.drawn.mission
    orders = mission.briefings[mission.player or "red"] if mission else ""
    return [Span(loaded.battlefield.briefing or orders, verbatim=True)]


class MapChooser(Scene):
    """With `on_choose` it closes, and calls that with a shipped map's name or a path. Without, it has Play."""

    def __init__(self, on_choose: Callable[[str], object] | None = None, selected: str | Path | None = None) -> None:
        self._on_choose = on_choose
        self._shipped = [find_map(name) for name in shipped_maps()]
        self._own: list[Path] = []
        self._packed: list[Path] = []
        self._elsewhere: list[Path] = []
        self._maps: dict[Path, WatchedMap] = {}
        self._pictures: dict[tuple[Path, bool], tuple[object, pygame.Surface]] = {}
        """By map, and by whether its mission is marked: the thumbnail, after all that it was drawn from."""
        self._next_look = 0.0
        self._columns = 1
        self._follow = True
        """Whether to bring the selected card into view."""
        self._scroll: float | None = None
        self.selected = self._shipped[0]
        if selected and (str(selected) in shipped_maps() or Path(selected).is_file()):
            self._include(find_map(selected))

    def opened(self) -> None:
        self._reader = self.app.new_worker()
        self._paintings = Paintings(self._reader, _THUMBNAIL)

    def closed(self) -> None:
        self._reader.stop()

    def dropped(self, path: Path) -> bool:
        if not is_map(path):
            return False
        self._include(find_map(path))
        self._preview()
        return True

    def _include(self, path: Path) -> None:
        if path not in self._shipped + self._elsewhere:
            self._elsewhere.append(path)
        self.selected, self._next_look, self._follow = path, 0, True

    def draw(self, ui: Ui) -> None:
        self._keep_up(ui)
        area, back = ui.page("Maps", "" if ui.cramped else _DROP, spare=536)
        bar = ui.page_bar
        if ui.button("Open folder", bar.take_right(176, theme.GUTTER), "o", "folder", tip=str(player_folder("maps"))):
            desktop.open_folder(player_folder("maps"))
        for kind, key, width in ("mission", "i", 184), ("map", "n", 160):
            tip = f"A starter {kind} and a Tiled project, in your folder"
            if ui.button(f"New {kind}", bar.take_right(width, theme.GUTTER), key, "plus", tip=tip):
                self._start(kind == "mission")
        column = area.take_right(max(300, min(440, area.w * 0.3)), 16)
        with ui.scroll("maps", area) as rows:
            top = rows.y
            for heading, paths in (READY, self._shipped), (PACKED, self._packed), (OWN, self._own):
                if paths or heading == OWN:
                    ui.text(heading, rows.take_top(16, 8), theme.LABEL, theme.MUTED)
                    self._draw_cards(ui, rows, paths, area, top)
            if not self._own:
                hint = "None yet. New map writes one to start from, and you draw the rest in Tiled."
                ui.paragraph(hint, rows, theme.BODY, theme.MUTED)
            if ui.cramped:
                ui.paragraph(_DROP, rows, theme.BODY, theme.MUTED)
        if self._scroll is not None:
            ui.scroll_to("maps", self._scroll)
        # A map made in this frame has no card yet.
        self._scroll, self._follow = None, self._follow and self.selected not in self._listed
        self._draw_selected(ui, column)
        if back:
            self.app.close(self)

    def _start(self, mission: bool) -> None:
        made = write_project(player_folder("maps"), mission)
        self._include(find_map(made.map))
        self._preview()
        for warning in made.warnings:
            self.app.toast(warning)

    @property
    def _listed(self) -> list[Path]:
        return self._shipped + self._packed + self._own

    def _keep_up(self, ui: Ui) -> None:
        ui.animate(_LOOK_EVERY)
        if ui.now >= self._next_look:
            self._next_look = ui.now + _LOOK_EVERY
            self._packed = brought("map")
            self._own = [each for each in dict.fromkeys(player_maps() + self._elsewhere) if each not in self._packed]
        order = self._listed
        index = order.index(self.selected) if self.selected in order else 0
        for key, step in ("left", -1), ("right", 1), ("up", -self._columns), ("down", self._columns):
            if ui.pressed(key, repeats=True):
                index, self._follow = max(0, min(len(order) - 1, index + step)), True
        self.selected = order[index]

    def _watched(self, ui: Ui, path: Path) -> WatchedMap:
        """Only maps that are looked at are read."""
        if path not in self._maps:
            self._maps[path] = WatchedMap(path)
        map = self._maps[path]
        before = map.good
        if map.poll(self._reader, ui.now, _LOOK_EVERY / 2) and before and map.good is not before:
            self._paintings.forget(before.loaded.battlefield)
        return map

    def _draw_cards(self, ui: Ui, rows: Box, paths: list[Path], view: Box, top: float) -> None:
        self._columns = columns = max(1, int(view.w // _CARD_WIDTH))
        for first in range(0, len(paths), columns):
            row = rows.take_top(round(min(view.w / columns * 0.7 + 50, view.h * 0.6)), theme.GUTTER)
            for path, card in zip(paths[first : first + columns], row.columns(columns), strict=False):
                if path == self.selected and self._follow and not view.contains(card):
                    self._scroll = card.y - top - 24 if card.y < view.y else card.bottom - top - view.h
                if ui.visible(card):
                    self._draw_card(ui, card, self._watched(ui, path))
        rows.take_top(8 if paths else 0)

    def _draw_card(self, ui: Ui, card: Box, map: WatchedMap) -> None:
        title = map.good.loaded.battlefield.title if map.good else map.path.stem
        ui.rect(card, theme.PANEL, theme.LINE)
        if ui.row(title, card, selected=map.path == self.selected):
            self.selected = map.path
        inside = card.inset(8)
        note = inside.take_bottom(18)
        ui.text(title, inside.take_bottom(22, 4), theme.HEADING)
        if map.error:
            ui.text("Cannot be read", note, theme.NOTE, theme.PENALTY)
        elif map.good:
            ui.text(facts(map.good.loaded.battlefield), note, theme.NOTE, theme.MUTED)
        else:
            ui.text("Reading…", note, theme.NOTE, theme.SPENT)
        self._draw_thumbnail(ui, inside, map, marked=False)

    def _draw_thumbnail(self, ui: Ui, box: Box, map: WatchedMap, marked: bool) -> None:
        ui.fill(box, theme.WELL)
        if not map.good:
            ui.icon("warning" if map.error else "map", box, theme.PENALTY if map.error else theme.LINE, 40)
            return
        battlefield = map.good.loaded.battlefield
        painting, scale = self._paintings.of(battlefield), scale_to_fit(battlefield, ui.pixels(box).size)
        key, subject = (map.path, marked), (battlefield, map.good.synopsis, painting, scale)
        if key not in self._pictures or self._pictures[key][0] != subject:
            picture = thumbnail(battlefield, painting, scale)
            if marked:
                mark_objectives(picture, battlefield, ui.scale, zones=painting is not None)
            if marked and map.good.synopsis:
                draw_mission(picture, battlefield.size, map.good.synopsis, ui.scale, named=False)
            self._pictures[key] = subject, picture
        ui.image(self._pictures[key][1], box)

    def _draw_selected(self, ui: Ui, column: Box) -> None:
        map = self._watched(ui, self.selected)
        upper, main = column.take_bottom(2 * theme.BUTTON_HEIGHT + theme.GUTTER, theme.GUTTER).rows(2)
        inside = ui.panel(column)
        self._draw_thumbnail(ui, inside.take_top(round(min(inside.w * 0.75, inside.h * 0.52)), 12), map, marked=True)
        with ui.scroll(f"about {map.path}", inside) as rows:
            if map.error:
                draw_error(ui, rows, map.error)
            if map.good:
                battlefield = map.good.loaded.battlefield
                ui.paragraph(battlefield.title, rows, theme.TITLE, lines=2)
                ui.paragraph(facts(battlefield), rows, theme.BODY, theme.MUTED, gap=8)
                ui.paragraph(_briefing(map.good.loaded), rows, theme.PROSE, gap=8)
                if map.good.flaws:
                    ui.paragraph(f"{counted(len(map.good.flaws), 'warning')}: see Preview.", rows, colour=theme.MARKER)
        broken = MUST_BE_MENDED if map.error else None
        preview, playtest = upper.columns(2)
        if ui.button("Preview", preview, "p", "eye", tip="The map as the rules see it, reloaded as you save it"):
            self._preview()
        if ui.button("Playtest", playtest, "t", "chart", unavailable=broken, tip="Have the computer test its fairness"):
            self._preview(playtest=True)
        if ui.button("Choose" if self._on_choose else "Play", main, "confirm", "play", lit=True, unavailable=broken):
            self._choose(map.path.stem if map.path in self._shipped else str(map.path))

    def _preview(self, playtest: bool = False) -> None:
        known = self._maps[self.selected].good if self.selected in self._maps else None
        self.app.push(MapPreview(self.selected, self._choose if self._on_choose else None, known, playtest))

    def _choose(self, map: str) -> None:
        if self._on_choose:
            self.app.close(self)
        (self._on_choose or self.app.go.setup)(map)
