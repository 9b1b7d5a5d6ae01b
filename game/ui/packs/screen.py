"""The screen of packs: install one, see what it brought and remove it, or make one to give away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.ai.processes import WorkFailed
from game.formats.errors import BadInput, quoted
from game.formats.map_report import facts
from game.model.battlefield import Battlefield
from game.packs import installing
from game.packs.installing import Installation
from game.packs.loading import LoadedFile
from game.rules.phrases import counted
from game.ui import theme
from game.ui.armies.cards import draw_portrait
from game.ui.desktop import open_folder
from game.ui.dialogs import Dialog, Option
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.maps.paintings import Paintings
from game.ui.maps.rules_view import mark_objectives, scale_to_fit, thumbnail
from game.ui.packs.items import Details, Item, details_of, installed_items, own_items, share
from game.ui.scene import Scene
from game.ui.worker import Job

_INSTALLED, _OWN = "Installed", "Yours, to share"
_EMPTY = {
    _INSTALLED: "A pack is a map, a mission, an army, a faction or a campaign in one zip file, with all that it needs."
    "\nDrop one on this window to install it.",
    _OWN: "The maps, missions, armies and house rules that you make are listed here, each ready to pack for a friend.",
}
_ICONS = {
    "map": "map",
    "army": "people",
    "faction": "shield",
    "ruleset": "book",
    "theme": "terrain",
    "campaign": "flag",
}
_ROW, _CARD, _PAINTED = 58, 104, (720, 540)
_LOOK_EVERY = 2


class _Task(NamedTuple):
    job: Job[Any]
    doing: str
    failure: str
    then: Callable[[Any], None]


class PackScreen(Scene):
    def __init__(self) -> None:
        self.tab = _INSTALLED
        self.selected: Item | None = None
        self._items: dict[str, list[Item]] = {}
        self._details: tuple[Item, Job[Details] | Details] | None = None
        self._table: tuple[object, pygame.Surface] | None = None
        self._tasks: list[_Task] = []
        self._next_look = 0.0
        self._bring_into_view = False

    def opened(self) -> None:
        # A stranger's files are read in another process, so that none can stall the window.
        self._worker = self.app.new_worker()
        self._paintings = Paintings(self._worker, _PAINTED)

    def closed(self) -> None:
        self._worker.stop()
        if self._tasks:
            self.app.toast(f"Stopped before it was done: {self._tasks[0].doing}")

    def install(self, file: Path) -> None:
        job = self._worker.submit(installing.install, file)
        self._tasks.append(_Task(job, f"Checking {file.name}…", "Nothing was installed", self._installed))

    def _installed(self, done: Installation) -> None:
        self._look()
        self.tab = _INSTALLED
        self.selected = next((each for each in self._items[_INSTALLED] if each.pack == done.pack.folder), None)
        self._bring_into_view = True
        self.app.toast(" ".join(done.sentences()), 6)

    def _look(self) -> None:
        self._items = {_INSTALLED: installed_items(), _OWN: own_items()}

    def draw(self, ui: Ui) -> None:
        self._keep_up(ui)
        area, back = ui.page("Packs", "To install a pack that was sent to you, drop it on this window.")
        area = area.centred(min(area.w, 1400), area.h)
        left = area.take_left(max(340, area.w * 0.36), theme.GUTTER if ui.cramped else 16)
        labels = {tab: f"{tab} ({len(items)})" for tab, items in self._items.items()}
        self.tab = ui.choice(left.take_top(40, theme.GUTTER), labels, self.tab)
        if ui.pressed("right") or ui.pressed("left"):
            self.tab = _OWN if self.tab == _INSTALLED else _INSTALLED
        self._draw_list(ui, ui.panel(left).inset(-6, -4))
        inside = ui.panel(area).inset(4, 6)
        if self._tasks:
            _draw_notice(ui, inside, self._tasks[0].doing)
        elif self.selected:
            self._draw_chosen(ui, inside, self.selected)
        else:
            _draw_notice(ui, inside, _EMPTY[self.tab])
        if back:
            self.app.close(self)

    def _keep_up(self, ui: Ui) -> None:
        if ui.now >= self._next_look:
            self._next_look = ui.now + _LOOK_EVERY
            self._look()
        ui.animate(self._next_look - ui.now)
        if self._tasks and self._tasks[0].job.done:
            task = self._tasks.pop(0)
            ui.animate()
            try:
                task.then(task.job.result())
            except BadInput as error:
                cause = BadInput(Path(error.file).name, error.place, error.cause)
                self.app.tell(task.failure, [Span(str(cause), verbatim=True)])
            except WorkFailed:
                self.app.tell(task.failure, "The game failed to read it.")

    def _draw_list(self, ui: Ui, box: Box) -> None:
        items = self._items[self.tab]
        if self.selected not in items:
            self.selected = next(iter(items), None)
        if self.selected is None:
            ui.text("None yet", box, theme.PROSE, theme.MUTED, "centre")
            return
        step = ui.pressed("down", repeats=True) - ui.pressed("up", repeats=True)
        if step or self._bring_into_view:
            index = max(0, min(len(items) - 1, items.index(self.selected) + step))
            self.selected, self._bring_into_view = items[index], False
            ui.scroll_to(self.tab, (index + 0.5) * (_ROW + 4) - box.h / 2)
        with ui.scroll(self.tab, box) as rows:
            for item in items:
                if ui.visible(row := rows.take_top(_ROW, 4)):
                    if ui.row(item.title, row, item == self.selected):
                        self.selected = item
                    row = row.inset(10, 8)
                    ui.icon(_ICONS.get(item.kind, "warning"), row.take_left(34, 10), theme.MUTED, 26)
                    ui.text(item.title, row.take_top(23), theme.HEADING)
                    ui.text(item.note, row, theme.NOTE, theme.MUTED)

    def _details_of(self, item: Item) -> Details | None:
        """None while it is being read."""
        if not self._details or self._details[0] != item:
            if self._details and isinstance(self._details[1], Job):
                self._details[1].cancel()
            self._details = item, self._worker.submit(details_of, item)
        if isinstance(job := self._details[1], Job) and job.done:
            try:
                self._details = item, job.result()
            except WorkFailed:
                self._details = item, Details(None, "The game failed to read it.")
        return None if isinstance(details := self._details[1], Job) else details

    def _draw_chosen(self, ui: Ui, area: Box, item: Item) -> None:
        details = self._details_of(item)
        loaded = details and details.loaded
        self._draw_buttons(ui, area.take_bottom(theme.BUTTON_HEIGHT, 12), item, details)
        with ui.scroll(f"about {item.path}", area) as rows:
            ui.paragraph([Span(loaded.title if loaded else item.title, verbatim=True)], rows, theme.TITLE, lines=2)
            ui.paragraph(item.about, rows, theme.BODY, theme.MUTED, gap=8)
            if not details:
                ui.paragraph("Reading…", rows, theme.BODY, theme.SPENT)
            elif details.fault:
                ui.paragraph(details.fault, rows, theme.PROSE, theme.PENALTY)
            elif details.edits:
                ui.paragraph(f"{_edits(details.edits)}.", rows, theme.BODY, theme.MARKER, gap=8)
            if loaded:
                self._draw_loaded(ui, rows, loaded, area.h)

    def _draw_loaded(self, ui: Ui, rows: Box, loaded: LoadedFile, height: float) -> None:
        if loaded.text:
            ui.paragraph([Span(loaded.text, verbatim=True)], rows, theme.PROSE, gap=10)
        if field := loaded.battlefield:
            self._draw_table(ui, rows.take_top(min(rows.w * field.size[1] / field.size[0], height * 0.5), 4), field)
            ui.text(facts(field), rows.take_top(18, 10), theme.NOTE, theme.MUTED, "centre")
        across = max(1, int(rows.w // _CARD))
        for first in range(0, len(loaded.cards), across):
            cells = rows.take_top(_CARD - 10, 4).columns(across, 4)
            for card, cell in zip(loaded.cards[first : first + across], cells, strict=False):
                ui.rect(cell, theme.RAISED)
                ui.text(card.name, cell.take_bottom(24).inset(4, 0), theme.TAG, align="centre")
                draw_portrait(ui, card, "red", cell.inset(0, 3).move(0, 3))

    def _draw_table(self, ui: Ui, box: Box, field: Battlefield) -> None:
        painting, scale = self._paintings.of(field), scale_to_fit(field, ui.pixels(box).size)
        if not self._table or self._table[0] != (field, painting, scale):
            picture = thumbnail(field, painting, scale)
            mark_objectives(picture, field, ui.scale, zones=painting is not None)
            self._table = (field, painting, scale), picture
        ui.image(self._table[1], box)

    def _draw_buttons(self, ui: Ui, row: Box, item: Item, details: Details | None) -> None:
        broken = "It cannot be read" if details and details.fault else None
        first, folder, last = row.columns(3)
        if ui.button("Open folder", folder, "o", "folder"):
            open_folder(item.pack or item.path.parent)
        if not item.pack:
            if ui.button("Make a pack", first, "confirm", "pack", True, broken):
                job = self._worker.submit(share, item)
                self._tasks.append(_Task(job, f"Packing {item.title}…", "No pack was made", self._packed))
            return
        label, act = self._use_of(item)
        if ui.button(label, first, "confirm", "play", True, broken):
            act()
        if ui.button("Remove", last, "delete", "trash"):
            self._ask_to_remove(item.title, item.pack)

    def _use_of(self, item: Item) -> tuple[str, Callable[[], object]]:
        go, path = self.app.go, str(item.path)
        uses: dict[str, tuple[str, Callable[[], object]]] = {
            "map": ("Play", partial(go.setup, path)),
            "army": ("Play with it", partial(go.setup, army=path)),
            "faction": ("Build an army", partial(go.armies, item.path)),
            "campaign": ("Campaigns", go.campaigns),
        }
        return uses.get(item.kind, ("Set up a match", go.setup))

    def _packed(self, file: Path) -> None:
        text = f"{file}\nSend this file. Whoever gets it drops it on the game’s window."
        options = Option("Open folder", partial(open_folder, file.parent), "o"), Option("OK", key="confirm")
        self.app.push(Dialog("Your pack is ready", [Span(text, verbatim=True)], options))

    def _ask_to_remove(self, title: str, folder: Path) -> None:
        def remove() -> None:
            kept = installing.remove(folder)
            self.app.toast(
                f"Removed. Your changes are kept in {kept}" if kept else f"Removed “{title}”.", 8 if kept else 4
            )
            self._look()

        said = [f"“{title}” will leave the menus. Saved matches still open, without its pictures."]
        if edits := installing.changed(folder):
            said.append(f"{_edits(tuple(edits))}, so its folder will be moved to {installing.kept_folder()}.")
        if armies := installing.armies_needing(folder):
            said.append(f"These armies of yours use its cards, and cannot be played without it: {', '.join(armies)}.")
        self.app.confirm("Remove this pack?", [Span("\n".join(said), verbatim=True)], "Remove", remove)


def _edits(names: tuple[str, ...]) -> str:
    others = f" and {counted(len(names) - 1, 'other file')}" if names[1:] else ""
    return f"You have changed {quoted(names[0])}{others} in it"


def _draw_notice(ui: Ui, area: Box, text: str) -> None:
    area = area.centred(min(area.w, 440), 200)
    ui.icon("pack", area.take_top(80, 16), theme.EDGE, 80)
    ui.paragraph(text, area, theme.PROSE, theme.MUTED, "centre")
