"""A map as the rules see it, reloaded whenever Tiled saves, with its warnings and its playtest."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

import pygame

from game.analysis.playtest import Findings, playtest, trial_on, usual_batch
from game.art.table import TableArt
from game.formats.folders import MAPS
from game.formats.map_report import Survey, facts
from game.formats.maps import find_map, is_map
from game.formats.scenarios import Terms
from game.ui import desktop, theme
from game.ui.board.map_labels import draw_map_labels
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps.faults import MUST_BE_MENDED, draw_error, draw_flaws
from game.ui.maps.heat_map import draw_findings, heat_picture
from game.ui.maps.mission_view import draw_synopsis
from game.ui.maps.rules_view import draw_legend, rules_picture
from game.ui.maps.watch import WatchedMap
from game.ui.scene import Scene
from game.ui.worker import Job

MapView = Literal["rules", "painted", "playtest"]
_LOOK_EVERY = 0.2
_VIEWS: dict[MapView, str] = {"rules": "Rules’ view", "painted": "Painted", "playtest": "Results"}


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
        self.view: MapView = "rules"
        self.findings: Findings | None = None
        self._on_choose, self._wants_playtest = on_choose, playtest_at_once
        self._trial: Job[Findings] | None = None
        self._picture: tuple[object, pygame.Surface] | None = None
        """The flat picture last drawn, after all that it was drawn from."""
        self._art: TableArt | None = None
        self._tiled = desktop.find_tiled()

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
        self._follow_the_file(ui)
        self._follow_the_playtest()
        good = self.map.good
        title = good.loaded.battlefield.title if good else self.map.path.name
        area, back = ui.page(title, facts(good.loaded.battlefield) if good else "")
        column = area.take_right(364, 16)
        self._draw_table(ui, area)
        self._draw_buttons(ui, column.take_bottom(2 * theme.BUTTON_HEIGHT + theme.GUTTER, theme.GUTTER))
        self.view = ui.choice(column.take_top(36, theme.GUTTER), _VIEWS, self.view)
        if not ui.cramped:
            self._draw_error(ui, column)
        with ui.scroll(self.view, ui.panel(column)) as rows:
            if ui.cramped:
                self._draw_error(ui, rows)
            if good and self.view == "playtest":
                self._draw_playtest(ui, rows, is_mission=good.loaded.drawn is not None)
            elif good:
                self._draw_notes(ui, rows, good)
        if back:
            self.app.close(self)

    def _draw_error(self, ui: Ui, area: Box) -> None:
        if self.map.error:
            draw_error(ui, area, self.map.error, "Showing the last good save" if self.map.good else "")

    def _follow_the_file(self, ui: Ui) -> None:
        ui.animate(_LOOK_EVERY)
        before = self.map.good
        self.map.poll(self._reader, ui.now, _LOOK_EVERY / 2)
        if not (before and (now := self.map.good)) or now is before:
            return
        if before.loaded != now.loaded:
            self._art = None
        if (before.loaded.battlefield, before.loaded.drawn) != (now.loaded.battlefield, now.loaded.drawn):
            stale = self._trial or self.findings
            self._stop_playtest()
            self.findings = None
            self.view = "rules" if self.view == "playtest" else self.view
            self.app.toast("Reloaded. The playtest was of the earlier save." if stale else "Reloaded", 2)

    def _follow_the_playtest(self) -> None:
        if self._wants_playtest and (good := self.map.good):
            self._wants_playtest, self.findings, self.view = False, None, "playtest"
            self._trial = self.app.background(playtest, trial_on(good.loaded, Terms()))
        if self._trial and self._trial.done:
            job, self._trial = self._trial, None
            self.findings, self.view = job.result(), "playtest"

    def _stop_playtest(self) -> None:
        if self._trial:
            self._trial.cancel()
        self._trial = None

    def _draw_table(self, ui: Ui, area: Box) -> None:
        if not (good := self.map.good):
            waiting = "Mend the map and save it: it will appear here." if self.map.error else "Reading the map…"
            ui.text(waiting, area, theme.PROSE, theme.MUTED, "centre")
        elif self.view == "painted":
            self._draw_painted(ui, area, good)
        else:
            self._draw_flat(ui, area, good)

    def _draw_painted(self, ui: Ui, area: Box, good: Survey) -> None:
        self._art = self._art or TableArt(good.loaded.battlefield, good.loaded.scenery)
        view, (width, height) = ui.pixels(area), good.loaded.battlefield.size
        scale = min(view.w / (width + 1), view.h / (height + 1))
        origin = view.centerx - width * scale / 2, view.centery - height * scale / 2
        self._art.draw(ui.surface, view, origin, scale)
        with ui.clipped(area):
            draw_map_labels(ui.surface, good.loaded.scenery.labels, origin, scale, self._art.tone)
        if self._art.busy:
            ui.later(self._art.refine)

    def _draw_flat(self, ui: Ui, area: Box, good: Survey) -> None:
        findings, size = self.findings if self.view == "playtest" else None, ui.pixels(area).size
        subject = good, findings, size, ui.scale
        if not self._picture or self._picture[0] != subject:
            if findings:
                self._picture = subject, heat_picture(findings, size, ui.scale)
            else:
                self._picture = subject, rules_picture(good, size, ui.scale)
        ui.image(self._picture[1], area)

    def _draw_notes(self, ui: Ui, rows: Box, good: Survey) -> None:
        battlefield = good.loaded.battlefield
        draw_flaws(ui, rows, good.flaws)
        ui.divider(rows, 10)
        if good.synopsis:
            draw_synopsis(ui, rows, good.synopsis)
            ui.divider(rows, 10)
        draw_legend(ui, rows, battlefield)
        ui.divider(rows, 10)
        if battlefield.briefing:
            ui.paragraph(battlefield.briefing, rows, gap=10)
        ui.paragraph(f"Save {self.map.path.name} in Tiled, and this view follows.", rows, theme.NOTE, theme.MUTED)

    def _draw_playtest(self, ui: Ui, rows: Box, is_mission: bool) -> None:
        player, games = usual_batch(is_mission)
        if self.findings:
            ui.paragraph(self.findings.verdict, rows, theme.HEADING, theme.CHOICE, gap=12)
            draw_findings(ui, rows, self.findings)
        elif self._trial:
            ui.text(
                f"Played {round(self._trial.progress * games)} of {games} games", rows.take_top(24, 6), theme.HEADING
            )
            ui.progress(rows.take_top(8), self._trial.progress)
        else:
            ui.text("No playtest yet", rows.take_top(24), theme.HEADING)
        rows.take_top(12)
        how = f"as the {player} on both sides" if is_mission else "with the same army in both zones"
        about = f"In a playtest the computer plays {games} games, {how}."
        ui.paragraph(about, rows, theme.NOTE, theme.MUTED)

    def _draw_buttons(self, ui: Ui, area: Box) -> None:
        upper, lower = area.rows(2)
        good = self.map.good
        unready = MUST_BE_MENDED if self.map.error else None if good else "The map is still being read."
        edit, folder = upper.columns(2)
        shipped = (
            "This map ships with the game. New map makes one of your own." if self.map.path.parent == MAPS else None
        )
        lacking = None if self._tiled else "Tiled was not found. It is free, from mapeditor.org."
        if ui.button("Edit in Tiled", edit, "e", "edit", unavailable=shipped or lacking) and self._tiled:
            desktop.edit_in_tiled(self._tiled, self.map.path)
        if ui.button("Open folder", folder, "o", "folder", tip=str(self.map.path.parent)):
            desktop.open_folder(self.map.path.parent)
        test, main = lower.columns(2)
        if self._trial:
            if ui.button(f"Stop at {self._trial.progress:.0%}", test, "t", "close"):
                self._stop_playtest()
        elif ui.button("Playtest", test, "t", "chart", unavailable=unready):
            self._wants_playtest = True
        label = "Choose" if self._on_choose else "Play"
        if ui.button(label, main, "confirm", "play", lit=True, unavailable=unready) and good:
            (self._on_choose or self.app.go.setup)(good.loaded.battlefield.source)
