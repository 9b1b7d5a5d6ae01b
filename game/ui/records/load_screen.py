"""The load screen: named saves, each unfinished match's autosave, and the last finished matches."""

from pathlib import Path

from game.ai.processes import WorkFailed
from game.formats import files, records
from game.formats.autosave import FINISHED_KEPT, in_play
from game.formats.records import Record, SaveFolder
from game.formats.saves import Saved
from game.match import Match
from game.model.sides import SIDES, Side
from game.rules.phrases import counted
from game.ui import theme
from game.ui.battle.seats import HUMAN, POST
from game.ui.battle.wording import called
from game.ui.desktop import open_folder
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.records.resuming import players_of
from game.ui.records.thumbnails import Thumbnails
from game.ui.scene import Scene
from game.ui.worker import Job

_SHELVES: dict[SaveFolder, tuple[str, str]] = {
    "named": ("Saved", "Nothing is saved by name yet. In a battle, choose Menu and then Save."),
    "unfinished": ("Unfinished", "Every match is autosaved here after each command, until it is over."),
    "finished": ("Finished", f"Your last {FINISHED_KEPT} finished matches are kept here, to replay and review."),
}
_ROW = 96
_LOOK_EVERY = 2


class LoadScreen(Scene):
    def __init__(self) -> None:
        self.shelf: SaveFolder = "named"
        self.selected: Path | None = None
        self._paths: dict[SaveFolder, list[Path]] = {}
        self._stamps: dict[Path, float] = {}
        self._read: dict[Path, Record | Job[Record]] = {}
        self._next_look = 0.0

    def opened(self) -> None:
        # Files are read in another process, so that no save can stall the window.
        self._worker = self.app.new_worker()
        self._thumbnails = Thumbnails(self._worker)
        self._look()
        self.shelf = next((shelf for shelf in _SHELVES if self._paths[shelf]), "named")

    def resumed(self) -> None:
        self._look()

    def closed(self) -> None:
        self._worker.stop()

    def _look(self) -> None:
        self._paths = {shelf: records.saves_on(shelf) for shelf in _SHELVES}
        stamps = {path: records.modified(path) for paths in self._paths.values() for path in paths}
        self._read = {path: each for path, each in self._read.items() if stamps.get(path) == self._stamps.get(path)}
        self._stamps = stamps

    def _record(self, path: Path) -> Record | None:
        """None while it is being read."""
        if path not in self._read:
            self._read[path] = self._worker.submit(records.read_record, path)
        if isinstance(job := self._read[path], Job) and job.done:
            try:
                self._read[path] = job.result()
            except WorkFailed:
                self._read[path] = Record(path, None, records.modified(path), "The game failed to read it.")
        return record if isinstance(record := self._read[path], Record) else None

    def draw(self, ui: Ui) -> None:
        if ui.now >= self._next_look:
            self._next_look = ui.now + _LOOK_EVERY
            self._look()
        ui.animate(self._next_look - ui.now)
        area, back = ui.page("Load a match", "To open a save that was sent to you, drop it on this window.")
        area = area.centred(min(area.w, 1560), area.h)
        left = (
            area.take_left(area.w * 0.52, theme.GUTTER) if ui.cramped else area.take_left(max(520, area.w * 0.42), 16)
        )
        labels = {shelf: f"{label} ({len(self._paths[shelf])})" for shelf, (label, _) in _SHELVES.items()}
        self.shelf = ui.choice(left.take_top(40, theme.GUTTER), labels, self.shelf)
        if step := ui.pressed("right") - ui.pressed("left"):
            order = list(_SHELVES)
            self.shelf = order[(order.index(self.shelf) + step) % len(order)]
        if ui.button("Open folder", left.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER), "o", "folder"):
            open_folder(records.folder_of("named"))
        self._draw_list(ui, ui.panel(left).inset(-6, -4))
        if record := self.selected and self._record(self.selected):
            self._draw_chosen(ui, ui.panel(area).inset(4, 6), record)
        else:
            ui.icon("folder", ui.panel(area), theme.LINE, 96)
        if back:
            self.app.close(self)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        paths, name = self._paths[self.shelf], f"saves {self.shelf}"
        if self.selected not in paths:
            self.selected = next(iter(paths), None)
        if self.selected is None:
            ui.paragraph(_SHELVES[self.shelf][1], box.centred(box.w - 120, 60), theme.PROSE, theme.MUTED, "centre")
            return
        if step := ui.pressed("down", repeats=True) - ui.pressed("up", repeats=True):
            index = max(0, min(len(paths) - 1, paths.index(self.selected) + step))
            self.selected = paths[index]
            ui.scroll_to(name, (index + 0.5) * (_ROW + 4) - box.h / 2)
        with ui.scroll(name, box) as rows:
            for path in paths:
                if ui.visible(row := rows.take_top(_ROW, 4)):
                    if ui.row(path.stem, row, path == self.selected):
                        self.selected = path
                    self._draw_row(ui, row.inset(6), path)

    def _draw_row(self, ui: Ui, row: Box, path: Path) -> None:
        picture, record = row.take_left(112 if row.w > 480 else 72, 14), self._record(path)
        ui.rect(picture, theme.WELL)
        row = row.inset(0, 3)
        row.take_right(6)
        if record is None:
            ui.text("Reading…", row, theme.BODY, theme.SPENT)
            return
        ui.text(self._title(record), row.take_top(22), theme.HEADING)
        if record.saved:
            self._thumbnails.draw(ui, picture, record.saved.battle.world)
            ui.text(record.heading if self.shelf == "named" else _seats(record.saved), row.take_top(19))
            ui.text(record.detail, row.take_top(19), theme.BODY, theme.MUTED)
        else:
            ui.icon("warning", picture, theme.PENALTY, 30)
            ui.paragraph(record.fault, row.take_top(38), theme.BODY, theme.PENALTY, lines=2)
        ui.text(record.date, row, theme.NOTE, theme.SPENT)

    def _title(self, record: Record) -> str:
        if self.shelf != "named":
            return record.heading
        return (record.saved and record.saved.about.title) or record.path.stem

    def _draw_chosen(self, ui: Ui, area: Box, record: Record) -> None:
        if ui.cramped:
            lines = area.take_bottom(2 * 36 + theme.GUTTER, theme.GUTTER).rows(2)
            first, replay, review, delete = (box for line in lines for box in line.columns(2))
            with ui.scroll("chosen", area) as rows:
                self._draw_stacked(ui, rows, record)
        else:
            first, replay, review, delete = area.take_bottom(theme.BUTTON_HEIGHT, 12).columns(4)
            self._draw_spread(ui, area, record)
        saved = record.saved
        over, fault = bool(saved and saved.battle.world.result.winner), record.fault or None
        if ui.button("Result" if over else "Play", first, "r" if over else "confirm", "play", not over, fault):
            self.app.go.file(record.path)
        if ui.button("Replay", replay, "p", "again", unavailable=fault):
            self.app.go.replay(Match.load(record.path))
        if ui.button("Review", review, "confirm" if over else "r", "chart", over, fault):
            self.app.go.review(Match.load(record.path))
        if ui.button("Delete", delete, "delete", "trash"):
            self._ask_to_delete(record)

    def _draw_spread(self, ui: Ui, area: Box, record: Record) -> None:
        head = area.take_top(32)
        head.take_right(ui.text(record.date, head, theme.BODY, theme.MUTED, "right"), 16)
        ui.text(self._title(record), head, theme.TITLE)
        ui.text(str(record.path), area.take_top(18, 10), theme.NOTE, theme.SPENT)
        if saved := record.saved:
            self._draw_sides(ui, area.take_bottom(64, 12).columns(2), saved)
            self._thumbnails.draw(ui, area, saved.battle.world)
        else:
            _draw_fault(ui, area.centred(min(480, area.w), 150), record)

    def _draw_stacked(self, ui: Ui, rows: Box, record: Record) -> None:
        ui.paragraph(self._title(record), rows, theme.FIGURE, gap=6)
        if saved := record.saved:
            self._draw_sides(ui, rows.take_top(128, theme.GUTTER).rows(2, 6), saved)
            self._thumbnails.draw(ui, rows.take_top(200, theme.GUTTER), saved.battle.world)
        else:
            _draw_fault(ui, rows, record)
        ui.paragraph(str(record.path), rows, theme.NOTE, theme.SPENT)

    def _draw_sides(self, ui: Ui, cells: list[Box], saved: Saved) -> None:
        world = saved.battle.world
        for side, cell in zip(SIDES, cells, strict=True):
            leading = side in (world.decision.side, world.result.winner)
            ui.rect(cell, theme.WELL, theme.SIDE[side] if leading else theme.LINE, theme.CORNER)
            cell = cell.inset(14, 10)
            ui.emblem(side, cell.take_left(26, 10), 26)
            cell.take_right(ui.text(str(world.tally.score[side]), cell, theme.TITLE, theme.SIDE_TEXT[side], "right"), 8)
            line = cell.take_top(24)
            if leading:
                word = "won" if world.result.winner else "to play"
                line.take_right(ui.text(word, line, theme.LABEL, theme.CHOICE, "right"), 8)
            ui.text(_seat(saved, side), line, theme.HEADING)
            squads = world.squads(side)
            left = f"{sum(each.alive for each in squads)} of {counted(len(squads), 'squad')}"
            ui.text(", ".join(filter(None, (world.scenario.armies[side], left))), cell, theme.BODY, theme.MUTED)

    def _ask_to_delete(self, record: Record) -> None:
        def delete() -> None:
            files.delete(record.path)
            self._look()

        if in_play(record.path):
            self.app.refuse("This match is being played, perhaps in another window. Leave it there first.")
        else:
            self.app.confirm("Delete this save?", f"“{self._title(record)}” will be gone for good.", "Delete", delete)


def _draw_fault(ui: Ui, area: Box, record: Record) -> None:
    ui.icon("warning", area.take_top(48, 12), theme.PENALTY)
    ui.paragraph(f"{record.fault}\nThe file has been left as it is.", area, theme.PROSE, align="centre", gap=8)


def _seat(saved: Saved, side: Side) -> str:
    player = players_of(Match(*saved))[side]
    if player == POST:
        return f"{called(saved.about.names, side)} by post"
    return called(saved.about.names, side) if player == HUMAN else f"{side.title()} ({player})"


def _seats(saved: Saved) -> str:
    return " against ".join(_seat(saved, side) for side in SIDES)
