"""A map as the rules see it, reloaded whenever Tiled saves, with its warnings and its playtest."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

import pygame

from game.ai.playtest import Findings, Trial, playtest
from game.formats.folders import MAPS
from game.formats.map_report import armies_of, facts
from game.formats.maps import find_map, is_map
from game.ui import theme
from game.ui.art.table import TableArt
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps import outside
from game.ui.maps.heat_map import draw_findings, heat_picture
from game.ui.maps.rules_view import draw_legend, rules_picture
from game.ui.maps.sheets import draw_flaws
from game.ui.maps.watch import Survey, WatchedMap
from game.ui.scene import Scene
from game.ui.worker import Job

View = Literal["rules", "painted", "playtest"]
GAMES = 100
_LOOK_EVERY = 0.2
_VIEWS: dict[View, str] = {"rules": "Rules' view", "painted": "Painted", "playtest": "Results"}


class MapPreview(Scene):
    """With `on_choose`, its main button hands the map to that, in place of starting a match on it."""

    def __init__(
        self,
        map: str | Path,
        on_choose: Callable[[str], object] | None = None,
        known: Survey | None = None,
        playtest_at_once: bool = False,
    ) -> None:
        self.map = WatchedMap(find_map(map))
        self.map.good = known
        self.view: View = "rules"
        self.findings: Findings | None = None
        self._on_choose, self._wants_playtest = on_choose, playtest_at_once
        self._trial: Job[Findings] | None = None
        self._pictures: dict[tuple[View, tuple[int, int], float], pygame.Surface] = {}
        self._art: TableArt | None = None
        self._tiled = outside.find_tiled()

    def opened(self) -> None:
        self._reader = self.app.new_worker()

    def closed(self) -> None:
        self._reader.stop()
        self._stop_playtest()

    def dropped(self, path: Path) -> bool:
        if not is_map(path):
            return False
        self.app.replace(self, MapPreview(path, self._on_choose))
        return True

    def draw(self, ui: Ui) -> None:
        self._keep_up(ui)
        good = self.map.good
        title = good.loaded.battlefield.title if good else self.map.path.name
        area, back = ui.page(title, facts(good.loaded.battlefield) if good else "")
        column = area.take_right(364, 16)
        self._draw_table(ui, area)
        self._draw_buttons(ui, column.take_bottom(2 * theme.BUTTON_HEIGHT + theme.GUTTER, theme.GUTTER))
        self.view = ui.choice(column.take_top(36, theme.GUTTER), _VIEWS, self.view)
        if self.map.error:
            draw_error(ui, column, self.map.error, "Showing the last good save" if good else "")
        with ui.scroll(self.view, ui.panel(column)) as rows:
            if good and self.view == "playtest":
                self._draw_playtest(ui, rows)
            elif good:
                self._draw_notes(ui, rows, good)
        if back:
            self.app.close(self)

    def _keep_up(self, ui: Ui) -> None:
        ui.animate(_LOOK_EVERY)
        before = self.map.good
        if self.map.poll(self._reader, ui.now, _LOOK_EVERY / 2) and (good := self.map.good) and good is not before:
            self._pictures.clear()
            if not before or before.loaded != good.loaded:
                self._art = None
            if before and before.loaded.battlefield != good.loaded.battlefield:
                stale = self._trial or self.findings
                self._stop_playtest()
                self.findings = None
                self.view = "rules" if self.view == "playtest" else self.view
                self.app.toast("Reloaded. The playtest was of the earlier save." if stale else "Reloaded", 2)
        if self._wants_playtest and (good := self.map.good):
            self._wants_playtest, self.findings, self.view = False, None, "playtest"
            self._pictures.clear()
            trial = Trial(good.loaded.battlefield, armies_of(good.loaded).red, games=GAMES)
            self._trial = self.app.background(playtest, trial)
        if self._trial and self._trial.done:
            trial_job, self._trial = self._trial, None
            self.findings, self.view = trial_job.result(), "playtest"

    def _stop_playtest(self) -> None:
        if self._trial:
            self._trial.cancel()
        self._trial = None

    def _draw_table(self, ui: Ui, area: Box) -> None:
        if not (good := self.map.good):
            waiting = "Mend the map and save it: it will appear here." if self.map.error else "Reading the map…"
            ui.text(waiting, area, theme.PROSE, theme.MUTED, "centre")
            return
        battlefield, size = good.loaded.battlefield, ui.pixels(area).size
        if self.view == "painted":
            self._art = self._art or TableArt(battlefield, good.loaded.scenery)
            view = ui.pixels(area)
            scale = min(view.w / (battlefield.size[0] + 1), view.h / (battlefield.size[1] + 1))
            origin = view.centerx - battlefield.size[0] * scale / 2, view.centery - battlefield.size[1] * scale / 2
            self._art.draw(ui.surface, view, origin, scale)
            if self._art.busy:
                self._art.refine(0.015)
                ui.animate()
            return
        findings = self.findings if self.view == "playtest" else None
        key: tuple[View, tuple[int, int], float] = "playtest" if findings else "rules", size, ui.scale
        if key not in self._pictures:
            picture = (
                heat_picture(findings, size, ui.scale)
                if findings
                else rules_picture(battlefield, size, good.flaws, ui.scale)
            )
            self._pictures = {key: picture}
        ui.image(self._pictures[key], area)

    def _draw_notes(self, ui: Ui, rows: Box, good: Survey) -> None:
        battlefield = good.loaded.battlefield
        draw_flaws(ui, rows, good.flaws)
        ui.divider(rows, 10)
        draw_legend(ui, rows, battlefield)
        ui.divider(rows, 10)
        if battlefield.briefing:
            ui.paragraph(battlefield.briefing, rows, gap=10)
        ui.paragraph(f"Save {self.map.path.name} in Tiled, and this view follows.", rows, theme.NOTE, theme.MUTED)

    def _draw_playtest(self, ui: Ui, rows: Box) -> None:
        if self.findings:
            ui.paragraph(self.findings.verdict, rows, theme.HEADING, theme.CHOICE, gap=12)
            draw_findings(ui, rows, self.findings)
        elif self._trial:
            ui.text(
                f"Played {round(self._trial.progress * GAMES)} of {GAMES} games", rows.take_top(24, 6), theme.HEADING
            )
            ui.progress(rows.take_top(8), self._trial.progress)
        else:
            ui.text("No playtest yet", rows.take_top(24), theme.HEADING)
        rows.take_top(12)
        about = f"In a playtest the computer plays {GAMES} games, with the same army in both zones."
        ui.paragraph(about, rows, theme.NOTE, theme.MUTED)

    def _draw_buttons(self, ui: Ui, area: Box) -> None:
        upper, lower = area.rows(2)
        good = self.map.good
        unready = (
            "The map must be mended first." if self.map.error else None if good else "The map is still being read."
        )
        edit, folder = upper.columns(2)
        shipped = (
            "This map ships with the game. New map makes one of your own." if self.map.path.parent == MAPS else None
        )
        lacking = None if self._tiled else "Tiled was not found. It is free, from mapeditor.org."
        if ui.button("Edit in Tiled", edit, "e", "edit", unavailable=shipped or lacking) and self._tiled:
            outside.edit_in_tiled(self._tiled, self.map.path)
        if ui.button("Open folder", folder, "o", "folder", tip=str(self.map.path.parent)):
            outside.open_folder(self.map.path.parent)
        test, main = lower.columns(2)
        if self._trial:
            if ui.button(f"Stop at {self._trial.progress:.0%}", test, "t", "close"):
                self._stop_playtest()
        elif ui.button("Playtest", test, "t", "chart", unavailable=unready):
            self._wants_playtest = True
        label = "Choose" if self._on_choose else "Play"
        if ui.button(label, main, "confirm", "play", lit=True, unavailable=unready) and good:
            (self._on_choose or self.app.play_map)(good.loaded.battlefield.source)


def draw_error(ui: Ui, area: Box, error: str, note: str = "") -> None:
    """A refusal in a red panel, taken from the top of `area`."""
    height = ui.measure(error, area.w - 2 * theme.PADDING, lines=10)[1]
    inside = ui.panel(area.take_top(height + 46, theme.GUTTER), border=theme.PENALTY)
    row = inside.take_top(20, 4)
    ui.icon("warning", row.take_left(16, 6), theme.PENALTY, 16)
    ui.words("Cannot be read", row, theme.STRONG, theme.PENALTY)
    ui.text(note, row, theme.NOTE, theme.MUTED, "right")
    ui.paragraph(error, inside, lines=10)
